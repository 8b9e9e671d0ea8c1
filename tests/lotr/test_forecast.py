"""The spread of threat that staging may add, against sums done by hand."""

import pytest

from lonehand.engine import snapshot
from lonehand.engine.deck import Deck
from lonehand.games.lotr.display.forecast import threat_spread
from support.card_table import Table, code


def spread(shuffled, reveals=1, questers=(), heroes=("Gimli",), **position):
    table = Table(heroes, **position).begin("quest").until("commit")
    deck = table.state.encounter_deck = Deck("encounter-deck", map(code, shuffled))
    deck.put_on_top(*map(code, position.get("encounter", ())))
    before = snapshot.save(table.game)
    chances = threat_spread(table.game, reveals, questers)
    assert snapshot.save(table.game) == before
    return pytest.approx(chances)


def test_each_card_adds_its_threat_and_a_treachery_none():
    cards = ["Forest Gate", "Forest Gate", "Necromancer's Pass", "Evil Storm"]
    assert spread(cards) == {0: 1 / 4, 2: 2 / 4, 3: 1 / 4}


def test_two_cards_are_drawn_without_replacement():
    cards = ["Old Forest Road", "Forest Gate", "Necromancer's Pass"]
    assert spread(cards, reveals=2) == {3: 1 / 3, 4: 1 / 3, 5: 1 / 3}


def test_surge_adds_the_next_card():
    assert spread(["Eastern Crows", "Necromancer's Pass"]) == {3: 1 / 2, 4: 1 / 2}


def test_a_cards_text_counts():
    assert spread(["Driven by Shadow"], staging=["Wargs", "Forest Gate"]) == {2: 1}


def test_thalin_kills_the_crows_before_they_surge():
    cards = ["Eastern Crows", "Necromancer's Pass"]
    assert spread(cards, questers=["thalin"], heroes=["Thalin"]) == {0: 1 / 2, 3: 1 / 2}


def test_a_known_top_card_is_certain():
    assert spread(["Forest Gate"], encounter=["Necromancer's Pass"]) == {3: 1}


def test_the_discard_pile_follows_the_last_card():
    discarded = ["Old Forest Road", "Necromancer's Pass"]
    assert spread(["Forest Gate"], 2, encounter_discard=discarded) == {3: 1 / 2, 5: 1 / 2}


def test_an_escape_test_on_the_decks_last_card_is_forecast_as_adding_no_threat():
    t = Table(["Gimli"], encounter=["Nightfall"], filler=0).begin("quest").until("commit")
    assert t.game.view()["asked"]["reckoning"]["spread"] == [(0, 1.0)]
