"""Rulings on the player cards of the Dwarrowdelf cycle."""

import pytest

from lonehand.games.lotr import aspects
from lonehand.games.lotr.rules.modifiers import lasting
from support.card_table import Table, names

SPAWN = "Ungoliant's Spawn"


@pytest.mark.parametrize(("threat", "cost"), [(20, 1), (21, 4)])
def test_secrecy_works_up_to_threat_20(threat, cost):
    t = Table(["Gimli"], hand=["Resourceful"], threat=threat, resources=4).begin("planning")
    assert t.choose("Resourceful")["Gimli"].resources == 4 - cost


def test_secrecy_leaves_the_printed_cost_for_zigil_miner():
    t = Table(["Dwalin"], allies=["Zigil Miner"], deck=["Resourceful"], threat=20).begin("planning")
    assert t.choose("Use Zigil Miner", "4")["Dwalin"].resources == 1


def test_a_cost_of_0_by_secrecy_still_needs_its_sphere():
    t = Table(["Gimli"], hand=["04132"], engaged=["Dol Guldur Orcs"], threat=20).begin("combat")
    assert t.choose("Gimli").kind != "response"


def test_vilya_needs_no_sphere_and_makes_x_nothing():
    t = Table(["Elrond"], deck=["Steward of Gondor"]).attach("Vilya", "Elrond").begin("planning")
    assert "Steward of Gondor" in t.choose("Use Vilya", "play")
    t = Table(["Elrond"], deck=["Stand and Fight"], discard=["Faramir"], resources=4)
    t.attach("Vilya", "Elrond").begin("planning").choose("Use Vilya")
    assert names(t.state.deck.bottom) == ["Stand and Fight"]


def test_light_of_valinor_does_not_commit_an_exhausted_hero():
    t = Table(["Legolas", "Gimli"]).attach("Light of Valinor", "Legolas")
    assert t.set("Legolas", exhausted=True).begin("quest").options == ["gimli", "done"]


@pytest.mark.parametrize(("defence", "damage"), [(2, 3 + 2), (4, 1 + 1)])
def test_heavy_stroke_lets_the_defence_absorb_the_others_first(defence, damage):
    t = Table(["Aragorn", "Gimli"], hand=["Heavy Stroke"], engaged=[SPAWN], resources=1)
    lasting(t.game, "a test", aspects.DEFENCE, [t[SPAWN]], defence - 2)
    t.attach("Forest Snare", SPAWN).begin("combat").attack(SPAWN, "Aragorn", "Gimli")
    assert t.choose("Heavy Stroke")[SPAWN].damage == damage


def test_hands_upon_the_bow_is_no_ranged_attack():
    t = Table(["Legolas"], hand=["Hands Upon the Bow"], staging=[SPAWN], resources=1)
    t.attach("Rivendell Bow", "Legolas").begin("planning").choose("Hands Upon the Bow")
    assert t[SPAWN].damage == 4 - 2


def test_daerons_runes_with_one_card_left_draws_it_and_discards():
    t = Table(["Bifur"], hand=["Daeron's Runes"], deck=["Feint"], filler=0).begin("planning")
    assert t.choose("Daeron's Runes").pile("discard") == ["Feint", "Daeron's Runes"]
