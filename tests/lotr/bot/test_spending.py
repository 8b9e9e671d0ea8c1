"""Cards and allies are not thrown away for a passing gain, and are spent when that is their use."""

import pytest

from support.card_bot import after_the_enemies, play_phase
from support.card_table import Table

RIDERS = ["Hirgon", "Lothíriel", "Éomer"]


def held(t):
    return len(t.state.hand)


@pytest.mark.parametrize(("ally", "kept"), [("West Road Traveller", 1), ("Escort from Edoras", 0)])
def test_an_ally_is_lent_to_one_quest_only_if_it_would_not_have_stayed(ally, kept):
    t = Table(RIDERS, hand=[ally], staging=["Necromancer's Pass", "Forest Gate"], threat=27)
    assert held(play_phase(t.begin("quest"))) == kept


@pytest.mark.parametrize(
    ("enemy", "stays"), [("Forest Spider", True), ("Ungoliant's Spawn", False)]
)
def test_a_last_charge_is_made_only_where_it_brings_the_kill(enemy, stays):
    t = Table(["Éomer"], allies=["Riddermark Knight"], engaged=[enemy])
    if not stays:
        t.set(enemy, damage=4)
    play_phase(after_the_enemies(t))
    assert not t.state.all_engaged
    assert ("Riddermark Knight" in t) == stays


def test_an_ally_is_not_discarded_to_engage_an_enemy_who_is_coming_anyway():
    t = Table(RIDERS, allies=["Westfold Outrider"], staging=["Forest Spider"], threat=27)
    assert "Westfold Outrider" in play_phase(t.begin("planning"))


def test_an_attachment_that_draws_round_after_round_is_played():
    t = Table(RIDERS, hand=["Horn of the Mark"], resources=1)
    assert "Horn of the Mark" in play_phase(t.begin("planning"))
