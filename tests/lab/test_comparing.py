"""Any two set-ups, rows of them, and how sure the lab is."""

import json
import random

import pytest

import lonehand
from lonehand import games
from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games.lotr.decks.built_in import BUILT_IN
from lonehand.games.lotr.printed import PRINTED
from lonehand.lab import stats, summary, verdict
from lonehand.lab.axes import read_axes, read_choices
from lonehand.lab.batch import Outcome
from lonehand.lab.bots import Bots
from lonehand.lab.deck_report import card_figures
from lonehand.lab.plan import Plan
from lonehand.lab.uses import counts_uses
from lonehand.store import Store
from lonehand.store.decks import Decks
from support import pig
from support.card_table import Table, code

ONE = ("--bot", "random", "--games", 1, "--jobs", 1, "--json")
SHIELDS, BOWS = "shields-of-the-west", "bows-of-the-north"


def true_rate(goal):
    return pig.chance(goal, 1, 0, "roll", False)


def plan(game, kind="compare", changes=(), sets=(), over=(), rules=(), **options):
    game_type, setup = games.game_type(game), Setup(game, rules=rules, options=options)
    axes, variant = read_axes(game_type, over, {}, setup), read_choices(game_type, sets, {})
    return Plan(kind, setup, Bots(), 1, tuple(changes), tuple(axes), variant=tuple(variant))


def outcome(won, **more):
    return Outcome(0, won, "", 1, 1, 0, {}, None, **more)


@pytest.fixture
def four_heroes(home):
    """Bow and Banner has no Lore card, so its Lore hero is the one to spare."""
    deck = BUILT_IN["bow-and-banner"].deck
    with Store(home) as store:
        Decks(store).add(deck._replace(name="Fire, Foes", heroes=(code("Beravor"), *deck.heroes)))
    return "Fire, Foes"


def test_a_splash_deck_is_compared_with_a_deck_of_three(run_cli, four_heroes):
    flags = ("--deck", "core-lore", "--set", f"deck={four_heroes}", "--with", "splash")
    result = run_cli("lab", "compare", "lotr", *flags, *ONE).json
    assert result["base"]["party"] == "Core Set Lore (Denethor, Glorfindel, Beravor)"
    assert result["variant"]["party"] == "Fire, Foes (Beravor, Aragorn, Legolas, Éowyn)"
    assert result["warnings"] == []


def test_without_splash_a_deck_of_four_leaves_the_least_needed_hero_at_home(run_cli, four_heroes):
    run = run_cli("lab", "compare", "lotr", "--deck", four_heroes, "--with", "splash", *ONE)
    assert run.json["base"]["party"] == "Fire, Foes (Aragorn, Legolas, Éowyn)"
    assert "leaves Beravor at home" in run.err
    assert "has 4 heroes" in run_cli("sim", "lotr", "--deck", four_heroes, *ONE).err


@pytest.mark.parametrize("values", ["Fire, Foes,core-lore", '"Fire, Foes", Core Set Lore'])
def test_a_name_may_hold_a_comma(run_cli, four_heroes, values):
    flags = ("--fourth-hero", "Beravor", "--over", f"deck={values}")
    rows = run_cli("lab", "sweep", "lotr", *flags, *ONE).json["rows"]
    assert [row["name"] for row in rows] == ["Fire, Foes", "Core Set Lore"]


def test_two_handed_is_a_set_up_like_any_other():
    sets = [f"partner={BOWS}", "partner-fourth-hero=Frodo Baggins", "splash"]
    base, variant = plan("lotr", sets=sets, deck=SHIELDS).batches()
    [partner] = variant.setup.options["partners"]
    assert (partner["name"], partner["fourth_hero"]) == ("Bows of the North", code("Frodo Baggins"))
    assert ("partners" in base.setup.options, base.setup.rules) == (False, ())
    pair, alone = plan("lotr", sets=["partner=none"], deck=SHIELDS, partners=[BOWS]).batches()
    assert ["partners" in batch.setup.options for batch in (pair, alone)] == [True, False]


def test_upgrades_and_packs_are_varied():
    over = ["upgrade=none,Marching Song,Weapon Drill for Drar"]
    plain, singing, drilled = (
        batch.setup.options["warband"] for batch in plan("sodam", "sweep", over=over).batches()
    )
    assert (plain["upgrades"], singing["upgrades"]) == ([], ["marching-song"])
    before, after = (
        next(member for member in band["members"] if member["name"] == "Drar")
        for band in (plain, drilled)
    )
    assert after["profile"]["combat"] == before["profile"]["combat"] + 1
    assert len(plan("sodam", "sweep", over=["upgrade"]).batches()) > 7  # none, and six for a band
    orcs, goblins = plan("sodam", sets=["content=none"], content=["orcs"]).batches()
    usual = games.game_type("sodam").resolve(Setup("sodam"))[0]
    assert orcs.setup != goblins.setup == usual


def test_a_quest_that_bars_a_hero_is_left_out_by_name():
    deck = BUILT_IN["core-lore"].deck
    faramir = next(
        c for c, card in PRINTED.items() if (card.name, card.type) == ("Faramir", "hero")
    )
    report = plan("lotr", "deck", deck=deck._replace(heroes=(faramir,)).to_json())
    played = {batch.setup.scenario for batch in report.batches()}
    assert "the-blood-of-gondor" not in played
    assert "The Blood of Gondor is left out: Faramir cannot be a hero" in " ".join(
        report.warnings()
    )
    assert len(played) + len(report.warnings()) == len(games.game_type("lotr").scenarios)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("compare lotr", "--set WHAT=VALUE"),
        ("compare lotr --set deck", "as in deck=VALUE"),
        ("compare lotr --set dek=core-lore", "Did you mean 'deck'"),
        ("compare lotr --set deck=core-lore --set deck=core-spirit", "only one deck"),
        ("compare lotr --with ranged --over scenario=the-oath,the-oaf", "Unknown scenario"),
        ("compare lotr --with ranged --until-sure 0", "from 0.1 to 50"),
        ("compare lotr --with ranged --until-sure nan", "from 0.1 to 50"),
        ("compare sodam --set upgrade=Marching", "Unknown upgrade"),
        ("compare sodam --set content=elves", "Unknown tile set"),
        ("tune lotr --over ranged --until-sure 5", "fixed number"),
        ("deck sodam", "Only the card game"),
        ("deck --over ranged", "only the scenario"),
        ("show 7", "no experiment 7"),
    ],
)
def test_bad_input_names_its_cause(run_cli, command, cause):
    run = run_cli("lab", *command.split(), "--json")
    assert (run.code, run.out) == (2, "")
    assert cause in run.err


def test_each_row_has_its_own_base_and_difference(dice_game):
    result = lonehand.compare(
        "pig", with_rules="handicap", over={"scenario": ["short", "Long"]}, games=500
    )
    truths = [true_rate(goal + 5) - true_rate(goal) for goal in (20, 30)]
    for row, goal, truth in zip(result["rows"], (20, 30), truths, strict=True):
        assert row["base"]["win_rate"] == pytest.approx(true_rate(goal), abs=0.06)
        assert row["joint_ci95"][0] < row["ci95"][0] <= truth <= row["ci95"][1]
    assert result["ci95"][0] <= sum(truths) / 2 <= result["ci95"][1]


def test_rows_that_vary_the_compared_rule_share_a_base_without_it(dice_game):
    layout = plan("pig", changes=["handicap"], over=["handicap.points=1,2"]).layout()
    rules = [batch.setup.rules for batch in layout.batches]
    assert rules == [(), ("handicap.points=1",), ("handicap.points=2",)]
    assert [(pair.base, pair.variant) for pair in layout.pairs] == [(0, 1), (0, 2)]


def test_rows_that_rise_and_fall_together_count_as_one():
    base, variant = [outcome(False)] * 100, [outcome(number < 30) for number in range(100)]
    low, high = summary.overall([(base, variant)] * 20)["ci95"]
    assert (high - low) / 2 == pytest.approx(1.96 * (0.3 * 0.7 / 100) ** 0.5, rel=0.05)


def test_a_difference_that_is_real_alone_may_be_chance_among_many():
    base, variant = [outcome(False)] * 50, [outcome(number < 5) for number in range(50)]
    readings = [verdict.reading(summary.contrast(base, variant, among)) for among in (1, 20)]
    assert readings == ["easier", "may be chance"]  # McNemar's z is √5; 1.96 and 3.02 are needed


def test_measures_are_paired_and_a_score_needs_two_wins():
    base = [outcome(True, deaths=1, measures={"score": 100}), outcome(False, deaths=4)]
    variant = [outcome(True, deaths=n, measures={"score": s}) for n, s in ((2, 90), (7, 50))]
    changes = summary.contrast(base, variant)["differences"]
    assert changes["score"] == {"base": 100, "difference": -10, "ci95": None}
    assert changes["deaths"]["ci95"] == pytest.approx([2 - 12.706, 2 + 12.706])


@pytest.mark.parametrize(("count", "t"), [(6, 2.571), (11, 2.228), (121, 1.980)])
def test_a_mean_has_students_interval(count, t):
    mean = stats.Mean()
    for sample in range(count):
        mean.add(sample)
    assert mean.interval()[1] - mean.value == pytest.approx(t * ((count + 1) / 12) ** 0.5, rel=0.01)


def test_the_card_game_measures_heroes_lost_and_threat():
    table = Table(["Aragorn", "Gimli"], threat=31)
    table.game.state.you.heroes = (*table.game.state.you.heroes, code("Éowyn"))
    assert table.game.type.measures(table.game) == {"heroes_lost": 1, "final_threat": 31}


def test_until_sure_stops_at_the_first_look_that_is_narrow_enough(dice_game):
    result = lonehand.sim("pig", until_sure=5)
    rate, (low, high) = result["win_rate"], result["ci95"]
    assert (result["until_sure"]["reached"], high - low <= 0.1) == (True, True)
    assert result["games"] < 1.3 * 1.96**2 * rate * (1 - rate) / 0.05**2
    capped = lonehand.compare("pig", with_rules="handicap", until_sure=1, games=70)
    assert capped["until_sure"] == {"points": 1, "games": 70, "reached": False}


def test_a_deck_report_follows_the_contract(run_cli):
    flags = ("--deck", "core-lore", "--over", "scenario=passage-through-mirkwood,The Oath")
    result = run_cli("lab", "deck", *flags, *ONE, "--games", 6).json
    assert [q["scenario"] for q in result["quests"]] == ["passage-through-mirkwood", "the-oath"]
    assert [quest["first_game"] for quest in result["quests"]] == [0, 6]
    assert {card["code"] for card in result["cards"]} == set(BUILT_IN["core-lore"].deck.cards)
    assert all(0 <= card[key] <= 1 for card in result["cards"] for key in ("drawn", "played"))
    assert 3 <= sum(card["dealt"] for card in result["cards"]) <= 6  # the titles among six cards


def test_the_first_hand_is_the_one_before_the_mulligan():
    game_type = games.game_type("lotr")
    game = game_type.deal(*game_type.resolve(Setup("lotr")))
    game.tallies = {}
    game.advance()
    first = set(game.state.hand)
    game.answer("mulligan")
    assert set(game.tallies["dealt"]) == first != set(game.state.hand)


def test_a_cards_worth_is_not_confused_with_the_quests_it_came_up_in():
    good, lucky = code("Gandalf"), code("Faramir")
    dice = random.Random(1)

    def quest(rate, share_lucky):
        for _ in range(2000):
            hand = {
                c: 1 for c, share in ((good, 0.3), (lucky, share_lucky)) if dice.random() < share
            }
            yield outcome(dice.random() < rate + 0.2 * (good in hand), tallies={"dealt": hand})

    setup = Setup("lotr", options={"deck": {"cards": {lucky: 3, good: 3}}})
    first, second = card_figures(setup, [quest(0.1, 0.1), quest(0.7, 0.9)])
    assert (first["code"], first["ci95"][0] < 0.2 < first["ci95"][1]) == (good, True)
    assert second["ci95"][0] < 0 < second["ci95"][1] < 0.1


def test_a_rule_is_known_to_count_its_uses_before_it_comes_up():
    assert all(counts_uses(rule) for rule in lonehand.house_rules("lotr"))
    assert [counts_uses(rule) for rule in (pig.SAFE, pig.HANDICAP, pig.IDLE)] == [
        True,
        False,
        False,
    ]


def test_python_plays_a_game_a_batch_and_a_comparison_and_touches_no_file(home):
    game = lonehand.start("lotr", seed=1)
    assert lonehand.play(game, "random") == game.result is not None
    at_a_table = lonehand.start("sodam", tiles=1, table=True)
    assert (lonehand.play(at_a_table), at_a_table.question.chance) == (None, True)
    quick = {"deck": SHIELDS, "bot": "random", "games": 2}
    result = lonehand.compare("lotr", variant={"partners": [BOWS], "ranged": True}, **quick)
    assert result["variant"]["party"].startswith("2 players")
    assert result["base"]["decisions"] == lonehand.sim("lotr", **quick)["decisions"]
    assert json.loads(json.dumps(result)) == result
    assert not home.exists()
    with pytest.raises(BadInput, match="whole number"):
        lonehand.sim("lotr", games=2.5)
