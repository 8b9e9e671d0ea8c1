import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.built_in import BUILT_IN, DEFAULT
from lonehand.games.lotr.decks.resolve import playable_deck, suggested_fourth_hero
from lonehand.games.lotr.printed import PRINTED, SPHERES


@pytest.mark.parametrize("sphere", SPHERES)
def test_a_starter_deck_is_its_spheres_three_heroes_and_thirty_cards(sphere):
    deck = playable_deck(f"core-{sphere}")
    assert [PRINTED[code].sphere for code in deck.heroes] == [sphere] * 3
    assert (deck.size, deck.cards["01073"]) == (30, 1)


@pytest.mark.parametrize("deck_id", ["bow-and-banner", "wings-over-mirkwood"])
def test_our_own_decks_are_legal_and_suit_all_three_house_rules(deck_id):
    deck = playable_deck(deck_id)
    assert (deck.size, max(deck.cards.values())) == (50, 3)
    keywords = {word for code in (*deck.heroes, *deck.cards) for word in PRINTED[code].keywords}
    assert {"Ranged", "Sentinel"} <= keywords
    party = (*deck.heroes, suggested_fourth_hero(deck))
    assert sorted(PRINTED[code].sphere for code in party) == sorted(SPHERES)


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
