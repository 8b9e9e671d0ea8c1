"""Other people's files, which are not ours to distribute."""

import json
from collections import Counter

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games import game_type
from lonehand.games.lotr.decks.reading import read_deck
from lonehand.games.lotr.decks.report import deck_threat
from lonehand.games.lotr.decks.resolve import playable_deck
from lonehand.games.lotr.house_rules import RULEBOOK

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
    total = len(played.heroes) + sum(played.cards.values())
    total += sum(card.copies for card in reading.unplayed)
    assert total == PLAYER_FILES[name][0]


def as_meant(reading):
    """The deck once every suggestion for a name that was not identified is taken."""
    cards = Counter(reading.deck.cards) + Counter(reading.deck.heroes)
    for card in reading.unplayed:
        if not card.code:
            cards[card.suggestion] += card.copies
    return cards


def test_real_lists_with_later_cards_are_read_as_meant(shared):
    folder = shared / "lotr/decks/later"
    lists = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    assert len(lists) == 12
    for expected in lists:
        reading = read_deck((folder / expected["file"]).read_bytes())
        assert list(reading.deck.heroes) == list(expected["heroes"]), expected["file"]
        assert as_meant(reading) == expected["heroes"] | expected["slots"], expected["file"]


@pytest.mark.parametrize(
    ("file", "name", "heroes", "cards", "meant"),
    [
        ("slip-on-line-one.txt", "Imported deck", 2, 6, ["01004"]),
        ("slip-in-a-hero.txt", "Imported deck", 2, 3, ["01007"]),
        ("long-line-drops-card.txt", "Imported deck", 3, 30, []),
        ("qty-column-hash.csv", "Imported deck", 3, 50, []),
        ("sorted-by-pack.txt", "My deck", 3, 11, []),
        ("pack-abbreviations.txt", "Imported deck", 2, 6, []),
        ("heading-with-threat.txt", "My deck", 2, 2, []),
        ("total-line-as-name.txt", "Imported deck", 1, 2, []),
    ],
)
def test_lists_that_are_easy_to_misread(shared, file, name, heroes, cards, meant):
    deck, unplayed, _ = read_deck((shared / "lotr/decks/misread" / file).read_bytes())
    assert (deck.name, len(deck.heroes), deck.size) == (name, heroes, cards)
    assert [card.suggestion for card in unplayed] == meant


def test_scenario_files_are_refused_as_such(shared):
    paths = list((shared / "lotr/decks/quests").iterdir())
    assert len(paths) == 18
    for path in paths:
        with pytest.raises(BadInput, match="scenario file"):
            read_deck(path.read_bytes())


def test_the_later_starter_decks_are_the_official_lists(shared):
    path = shared / "lotr/cards/later/starter-decks-later.json"
    for official in json.loads(path.read_text(encoding="utf-8"))["starter_decks"][:1]:
        deck = playable_deck(official["id"])
        assert list(deck.heroes) == [hero["code"] for hero in official["heroes"]]
        assert deck.cards == {card["code"]: card["quantity"] for card in official["cards"]}
        assert deck_threat(deck, RULEBOOK.resolve([])) == official["starting_threat"]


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
