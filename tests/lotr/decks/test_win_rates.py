"""Which deck is suggested for a quest."""

import pytest

from lonehand.games.lotr.decks import win_rates
from lonehand.games.lotr.decks.built_in import BUILT_IN
from lonehand.games.lotr.decks.win_rates import Result, suggestions
from lonehand.games.lotr.printed import PACKS, PRINTED, SPHERES
from lonehand.games.lotr.scenarios import SCENARIOS

CORE, WIDE, DWARVES = "road-and-hearth", "men-of-the-outlands", "dwarves-of-durin"


def suggested(monkeypatch, wins, owned):
    results = [Result(tuple(BUILT_IN[id] for id in ids), 100, won) for ids, won in wins.items()]
    monkeypatch.setattr(win_rates, "_results", lambda: {"quest": results})
    return [tuple(deck.id for deck in each.decks) for each in suggestions("quest", owned)]


@pytest.mark.parametrize(
    ("owned", "decks"),
    [(PACKS.values(), [(WIDE,)]), (["Core Set"], [(CORE,)]), (["Khazad-dûm"], []), ([], [])],
)
def test_the_best_deck_whose_cards_are_all_owned(monkeypatch, owned, decks):
    assert suggested(monkeypatch, {(CORE,): 40, (WIDE,): 70}, owned) == decks


def test_where_no_deck_has_won_the_best_elsewhere_is_suggested(monkeypatch):
    core, wide = (BUILT_IN[CORE],), (BUILT_IN[WIDE],)
    results = {"hard": [Result(core, 8, 0), Result(wide, 8, 0)], "easy": [Result(wide, 8, 5)]}
    monkeypatch.setattr(win_rates, "_results", lambda: results)
    assert [each.decks for each in suggestions("hard", PACKS.values())] == [wide]


def test_a_starter_box_is_enough_for_its_own_deck(monkeypatch):
    assert suggested(monkeypatch, {(DWARVES,): 40}, ["Dwarves of Durin"]) == [(DWARVES,)]


@pytest.mark.parametrize(("wins", "offered"), [(45, False), (60, True)])
def test_a_pair_is_offered_too_if_it_does_clearly_better(monkeypatch, wins, offered):
    found = suggested(monkeypatch, {(WIDE,): 40, (WIDE, DWARVES): wins}, PACKS.values())
    assert found == [(WIDE,)] + [(WIDE, DWARVES)] * offered


@pytest.mark.parametrize("quest", SCENARIOS)
def test_the_core_set_alone_has_a_deck_for_every_quest(quest):
    assert suggestions(quest, ["Core Set"]), "run scripts/fit_evaluation.py"


def test_the_splash_deck_has_cards_for_all_four_of_its_heroes():
    cards = BUILT_IN["four-hearths"].deck.cards
    for sphere in SPHERES:
        assert sum(copies for code, copies in cards.items() if PRINTED[code].sphere == sphere) >= 10
