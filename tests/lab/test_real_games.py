"""The lab and the bots on the two real games."""

from pathlib import Path

import pytest

from lonehand import games, plugins
from lonehand.engine.deck import Deck
from lonehand.engine.setup import Setup
from lonehand.lab.bots import Bots, play
from lonehand.search.adviser import advise
from lonehand.search.bot import search_move

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "breather.py"
SETUPS = [
    Setup("lotr", "journey-along-the-anduin", ("ranged", "sentinel")),
    Setup("sodam", "clear", options={"tiles": 3}),
]
POSITIONS = 60
SEARCH_EVERY = 12


def decks(game):
    names = getattr(game.state, "__slots__", None) or vars(game.state)
    return [value for name in names if isinstance(value := getattr(game.state, name), Deck)]


def with_secrets(game, seed):
    """The same position as the player sees it, with another future and other facedown cards."""
    twin = game.copy()
    twin.setup = game.setup._replace(seed=seed)
    twin.state.forget_hidden()
    for deck in decks(twin):
        deck.settle(twin)
    return twin


def choices(game, searching):
    strategy = games.strategy(game.type.name)
    made = [strategy.player()(game, game.question), strategy.candidates(game)]
    made.append(strategy.evaluate(game))
    if searching:  # the adviser's figures would show a leak too small to change a move
        made += [search_move(game, strategy, 6), advise(game, strategy, 6, seconds=600)]
    return made


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.game)
def test_the_seed_and_the_hidden_cards_never_change_a_bots_choice(setup):
    compared = with_other_cards = searched = 0
    for seed in range(60):
        game = games.game_type(setup.game).start(setup._replace(seed=seed))
        while game.question is not None:
            one, other = with_secrets(game, 1000 + compared), with_secrets(game, 5000 + compared)
            moves = games.strategy(setup.game).candidates(game)
            # A search of a deck shows what it holds, and so what lies facedown.
            if one.question.options.keys() == other.question.options.keys():
                differ = [d.hidden for d in decks(one)] != [d.hidden for d in decks(other)]
                choice = differ and len(moves) > 1
                searching = choice and with_other_cards % SEARCH_EVERY == 0
                assert choices(one, searching) == choices(other, searching), game.question
                compared += 1
                with_other_cards += choice
                searched += searching
            if with_other_cards == POSITIONS:
                assert searched == POSITIONS // SEARCH_EVERY
                return
            game.answer_all(moves[0].options)
    pytest.fail(f"Only {with_other_cards} choices were made with a card facedown.")


@pytest.mark.parametrize("game", ["lotr", "sodam"])
@pytest.mark.parametrize("bot", ["random", "rules"])
def test_a_sim_ends_without_errors_and_the_same_on_two_jobs(run_cli, game, bot):
    one, two = (
        run_cli("sim", game, "--bot", bot, "--games", 4, "--jobs", jobs, "--json").json
        for jobs in (1, 2)
    )
    assert (one["games"], one["crashes"]) == (4, [])
    assert {**one, "cpu_seconds": 0} == {**two, "cpu_seconds": 0}


@pytest.mark.parametrize("game", ["lotr", "sodam --scenario escape --tiles 2"])
@pytest.mark.parametrize("bot", ["random", "search --playouts 4"])
def test_a_game_from_the_command_line_can_be_stepped_through(run_cli, client, game, bot):
    result = run_cli("sim", *f"{game} --bot {bot} --games 1 --jobs 1 --json".split()).json
    assert result["crashes"] == []
    start = client.post("/api/lab/runs/1/replays", json={"arm": 0, "number": 0}).json()
    to_end = {"version": start["version"], "to": "end"}
    end = client.post(f"/api/games/{start['id']}/redo", json=to_end).json()
    assert (start["result"], end["result"]["won"]) == (None, result["wins"] == 1)
    assert end["round"] == result["mean_rounds"]


@pytest.mark.parametrize("body", [{"game": "lotr"}, {"game": "sodam", "tiles": 1}], ids=str)
def test_a_hint_can_be_played_and_the_bot_finishes_the_game_turn_by_turn(client, body):
    game = client.post("/api/games", json={**body, "seed": 3}).json()
    address = f"/api/games/{game['id']}"
    best = client.get(f"{address}/advice").json()["moves"][0]
    answer = {"version": game["version"], "options": best["options"]}
    game = client.post(f"{address}/answers", json=answer).json()
    while game["result"] is None:
        turn = {"version": game["version"], "span": "turn"}
        before, game = game, client.post(f"{address}/autoplay", json=turn).json()
        assert game["point"] > before["point"]


def test_only_the_splash_side_has_the_fourth_hero(run_cli, tmp_path):
    report = tmp_path / "splash.html"
    flags = "--fourth-hero Beravor --with splash --bot random --games 3 --jobs 1 --json"
    result = run_cli("lab", "compare", "lotr", *flags.split(), "--report", report).json
    base, variant = result["base"]["party"], result["variant"]["party"]
    assert ("Beravor" in base, "Beravor" in variant) == (False, True)
    page = report.read_text(encoding="utf-8")
    assert (page.count("Legolas, Éowyn"), page.count("Éowyn, Beravor")) == (2, 1)


@pytest.mark.parametrize(
    ("game", "over"),
    [
        ("lotr", "deck=core-lore,core-spirit"),
        ("lotr --rule splash", "fourth-hero=Denethor,Beravor"),
        ("sodam", "tiles=1,3"),
    ],
)
def test_a_sweep_varies_decks_parties_and_tiles(run_cli, game, over):
    flags = f"{game} --over {over} --bot random --games 3 --jobs 1 --json"
    first, second = run_cli("lab", "sweep", *flags.split()).json["rows"]
    assert first["decisions"] != second["decisions"]


def test_the_manual_shows_the_example_rule_whole_in_under_30_lines():
    source = EXAMPLE.read_text(encoding="utf-8")
    assert source in (ROOT / "docs" / "own-rule.md").read_text(encoding="utf-8")
    assert len(source.splitlines()) < 30


def test_the_example_rule_holds_the_threat_for_a_round(no_plugins):
    def threat_after_one_round(*rules):
        game = games.game_type("lotr").start(Setup("lotr", rules=rules, seed=1))
        play(game, Bots.named("random"), stop=lambda _: game.state.round == 2)
        return game.state.threat

    plugins.load_plugins([EXAMPLE])
    usual = threat_after_one_round()
    assert threat_after_one_round("breather.every=1") == usual - 1
    assert threat_after_one_round("breather.every=2") == usual


def test_the_example_rule_reaches_the_workers_and_the_forms(no_plugins, run_cli, client):
    flags = "--with breather.every=1 --bot random --games 6 --jobs 2 --json"
    variant = run_cli("lab", "compare", "lotr", "--plugin", EXAMPLE, *flags.split()).json["variant"]
    assert variant["rule_uses"] == {"breather": round(variant["mean_rounds"] * 6)}
    assert "Breather" in client.get("/new/lotr").text
    assert "Breather" in client.get("/lab").text
