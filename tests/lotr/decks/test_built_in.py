import pytest

import lonehand
from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.built_in import BUILT_IN, DEFAULT
from lonehand.games.lotr.decks.partners import shared_uniques
from lonehand.games.lotr.decks.reading import Reading
from lonehand.games.lotr.decks.report import report
from lonehand.games.lotr.decks.resolve import playable_deck, suggested_fourth_hero
from lonehand.games.lotr.house_rules import RULEBOOK
from lonehand.games.lotr.printed import PRINTED, SPHERES

PAIR = ("shields-of-the-west", "bows-of-the-north")


@pytest.mark.parametrize("sphere", SPHERES)
def test_a_starter_deck_is_its_spheres_three_heroes_and_thirty_cards(sphere):
    deck = playable_deck(f"core-{sphere}")
    assert [PRINTED[code].sphere for code in deck.heroes] == [sphere] * 3
    assert (deck.size, deck.cards["01073"]) == (30, 1)


@pytest.mark.parametrize("deck_id", ["bow-and-banner", "wings-over-mirkwood", *PAIR])
def test_our_own_decks_are_legal_and_suit_all_three_house_rules(deck_id):
    deck = playable_deck(deck_id)
    assert (deck.size, max(deck.cards.values())) == (50, 3)
    keywords = {word for code in (*deck.heroes, *deck.cards) for word in PRINTED[code].keywords}
    assert {"Ranged", "Sentinel"} - keywords <= ({"Ranged"} if deck_id == PAIR[0] else set())
    party = (*deck.heroes, suggested_fourth_hero(deck))
    assert sorted(PRINTED[code].sphere for code in party) == sorted(SPHERES)


@pytest.mark.parametrize(
    "deck_id",
    [
        "hands-of-healing",
        "hidden-host",
        "stone-and-bough",
        "watchers-of-the-vale",
    ],
)
def test_a_deck_for_one_quest_has_fifty_cards_within_their_limits(deck_id):
    deck = playable_deck(deck_id)
    assert deck.size == 50
    assert all(copies <= PRINTED[code].deck_limit for code, copies in deck.cards.items())


def test_allies_that_elrond_pays_for_bring_no_warning():
    reading = Reading(playable_deck("hidden-host"), [], [])
    assert report(reading, RULEBOOK.resolve([]))["warnings"] == []


def test_the_pair_shares_no_unique_card_even_with_eight_heroes():
    shields, bows = (BUILT_IN[deck_id] for deck_id in PAIR)
    assert (shields.partner, bows.partner) == (bows.id, shields.id)
    assert shared_uniques([shields.deck, bows.deck]) == []
    game = lonehand.start("lotr", deck=shields.id, partners=[bows.id], rules=["splash"])
    assert [len(seat.heroes) for seat in game.state.seats] == [4, 4]


def test_unique_cards_in_several_decks_are_named_with_their_players():
    decks = [playable_deck(name) for name in ("core-lore", PAIR[0], "core-spirit")]
    [warning] = shared_uniques(decks)  # Éowyn, a hero twice, is refused and not warned of
    assert warning.startswith("Players 1, 2 and 3 all have Gandalf.")


@pytest.mark.parametrize(
    "value", [None, "bow-and-banner", "BOW AND BANNER", DEFAULT.deck.to_json()]
)
def test_ways_to_name_the_default_deck(value):
    assert playable_deck(value) == BUILT_IN["bow-and-banner"].deck


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("core-tactic", "Did you mean 'core-tactics'"),
        ("decks/mine.o8d", "Unknown deck"),
        ("3x Feint", "no heroes"),
        (["01001"], "must be a name"),
        ({"heroes": ["01001"], "cards": {"01096": 1}}, "01096"),
    ],
)
def test_what_cannot_be_played(value, cause):
    with pytest.raises(BadInput, match=cause):
        playable_deck(value)
