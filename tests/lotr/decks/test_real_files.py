"""Other people's files, which are not ours to distribute."""

import json
from collections import Counter

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.built_in import PLAYER_CARDS
from lonehand.games.lotr.decks.reading import read_deck
from lonehand.games.lotr.decks.report import deck_threat
from lonehand.games.lotr.decks.resolve import playable_deck
from lonehand.games.lotr.house_rules import RULEBOOK

SMEAGOL = "21072"
# Cards outside the sideboard, heroes and contracts included.
PLAYER_FILES = {
    "Player-Core-Leadership": 33,
    "Player-Core-Lore": 33,
    "Player-Core-Spirit": 34,
    "Player-Core-Tactics": 33,
    "seastan-s-single-core-set-solo-2.0": 53,
    "matttinsley-player-deck-1": 53,
    "twoprincesfrombgg": 52,
    "the-one-deck-1.0": 53,
    "one-deck-to-rule-them-all-1.0": 53,
    "thercoonedeck-1.0": 53,
    "amodernonedeckorhowfriendshipconquersall-1.0": 55,
    "mormegilsultimatesolodeck-2.0": 53,
}


def assert_plays(run_cli, path):
    flags = ("--bot", "random", "--games", 2, "--seed", 1, "--jobs", 1, "--json")
    result = run_cli("sim", "lotr", "--deck", path, *flags).json
    assert (result["games"], result["errors"]) == (2, 0), path


@pytest.mark.parametrize("name", PLAYER_FILES)
def test_a_real_deck_imports_whole_and_plays(shared, run_cli, name):
    path = shared / "lotr/decks/player" / f"{name}.o8d"
    deck, unplayed, _ = read_deck(path.read_bytes())
    assert (len(deck.heroes) + sum(deck.cards.values()), unplayed) == (PLAYER_FILES[name], [])
    assert_plays(run_cli, path)


def test_a_real_deck_of_fan_made_cards_names_each(shared):
    deck, unplayed, _ = read_deck((shared / "lotr/decks/player/threes-company.o8d").read_bytes())
    assert (len(unplayed), deck.size + sum(card.copies for card in unplayed)) == (20, 56)
    assert all("fan-made" in card.reason for card in unplayed)


def as_meant(reading):
    """The deck once every suggestion for a name that was not identified is taken."""
    cards = Counter(reading.deck.cards)
    for card in reading.unplayed:
        cards[card.suggestion] += card.copies
    return reading.deck._replace(cards=dict(cards))


def test_real_lists_with_later_cards_are_read_as_meant_and_play(shared, run_cli, tmp_path):
    folder = shared / "lotr/decks/later"
    lists = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    assert len(lists) == 12
    for expected in lists:
        reading = read_deck((folder / expected["file"]).read_bytes())
        assert list(reading.deck.heroes) == list(expected["heroes"]), expected["file"]
        deck = as_meant(reading)
        assert dict.fromkeys(deck.heroes, 1) | deck.cards == expected["heroes"] | expected["slots"]
        path = tmp_path / expected["file"]
        path.write_text(json.dumps(deck.to_json()), encoding="utf-8")
        assert_plays(run_cli, path)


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


def test_every_published_card_is_played_but_those_refused_for_a_reason(shared):
    path = shared / "lotr/cards/later/all-player-cards-text.json"
    cards = json.loads(path.read_text(encoding="utf-8"))["cards"]
    for_decks = [card for card in cards if card.get("deckbuilding", True)]
    codes = {card["code"] for card in for_decks if card["sphere"] not in ("baggins", "fellowship")}
    assert codes - {SMEAGOL} == PLAYER_CARDS.keys()


def test_scenario_files_are_refused_as_such(shared):
    paths = list((shared / "lotr/decks/quests").iterdir())
    assert len(paths) == 18
    for path in paths:
        with pytest.raises(BadInput, match="scenario file"):
            read_deck(path.read_bytes())


def test_the_later_starter_decks_are_the_official_lists(shared):
    path = shared / "lotr/cards/later/starter-decks-later.json"
    for official in json.loads(path.read_text(encoding="utf-8"))["starter_decks"]:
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
