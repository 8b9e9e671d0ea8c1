"""Other people's files, which are not ours to distribute."""

import json

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games import game_type
from lonehand.games.lotr.decks.reading import read_deck
from lonehand.games.lotr.decks.resolve import playable_deck

# Cards outside the sideboard, heroes and contracts included, and whether we play them all.
PLAYER_FILES = {
    "Player-Core-Leadership": (33, True),
    "Player-Core-Lore": (33, True),
    "Player-Core-Spirit": (34, True),
    "Player-Core-Tactics": (33, True),
    "seastan-s-single-core-set-solo-2.0": (53, True),
    "matttinsley-player-deck-1": (53, True),
    "twoprincesfrombgg": (52, False),
    "threes-company": (56, False),
    "the-one-deck-1.0": (53, False),
    "one-deck-to-rule-them-all-1.0": (53, False),
    "thercoonedeck-1.0": (53, False),
    "amodernonedeckorhowfriendshipconquersall-1.0": (55, False),
    "mormegilsultimatesolodeck-2.0": (53, False),
}


@pytest.mark.parametrize("name", PLAYER_FILES)
def test_every_card_of_a_real_deck_is_played_or_named(shared, name):
    reading = read_deck((shared / "lotr/decks/player" / f"{name}.o8d").read_bytes())
    played = reading.played_part()
    total = len(played.heroes) + played.size + sum(card.copies for card in reading.unplayed)
    assert (total, not reading.unplayed) == PLAYER_FILES[name]


def test_scenario_files_are_refused_as_such(shared):
    paths = list((shared / "lotr/decks/quests").iterdir())
    assert len(paths) == 18
    for path in paths:
        with pytest.raises(BadInput, match="scenario file"):
            read_deck(path.read_bytes())


def test_the_starter_decks_are_the_official_lists(shared):
    lists = json.loads((shared / "lotr/cards/starter-decks.json").read_text(encoding="utf-8"))
    for official in lists["core_starter_decks"]:
        deck = playable_deck(official["id"])
        assert list(deck.heroes) == [hero["code"] for hero in official["heroes"]]
        assert deck.cards == {card["code"]: card["quantity"] for card in official["cards"]}


@pytest.mark.parametrize("name", [name for name, (_, played) in PLAYER_FILES.items() if played])
def test_a_real_deck_plays_every_quest_to_the_end(shared, run_cli, name):
    path = shared / "lotr/decks/player" / f"{name}.o8d"
    for scenario in game_type("lotr").scenarios:
        flags = ("--scenario", scenario.id, "--bot", "random", "--games", 1, "--jobs", 1, "--json")
        result = run_cli("sim", "lotr", "--deck", path, "--seed", 1, *flags).json
        assert (result["games"], result["errors"]) == (1, 0)
