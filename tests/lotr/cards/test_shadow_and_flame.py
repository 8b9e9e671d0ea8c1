"""Shadow and Flame: player cards."""

import pytest

from lonehand.games.lotr.printed import Sphere
from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table, code, names

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"


def test_elrond_pays_for_any_ally_and_for_nothing_else():
    t = Table(["Elrond"], hand=[GUARD, "Steward of Gondor"], resources=4).begin("planning")
    assert not t.offers("Steward of Gondor")
    assert t.choose(GUARD)["Elrond"].resources == 2


def test_elrond_adds_one_to_another_cards_healing():
    t = Table(["Elrond", "Gimli"]).attach("Self Preservation", "Gimli").set("Gimli", damage=4)
    t.begin("planning").choose("Use Self Preservation", "Use Elrond")
    assert (t["Gimli"].damage, t.kind) == (1, "commit")


def test_we_are_not_idle():
    t = Table(["Glóin", "Gimli", "Éowyn"], hand=["We Are Not Idle"]).begin("planning")
    t.choose("We Are Not Idle", "Glóin", "Gimli", "Éowyn")
    assert (t["Éowyn"].resources, t["Gimli"].exhausted, t.pile("hand")) == (2, True, [GUARD])


def test_hardy_leadership():
    t = Table(["Aragorn"]).seat(["Gimli"]).attach("Hardy Leadership", "Aragorn")
    assert (t.stat("Aragorn", "hit_points"), t.stat("Gimli", "hit_points")) == (5, 6)


def test_hands_upon_the_bow():
    t = Table(["Legolas"], hand=["Hands Upon the Bow"], staging=[SPAWN], resources=1)
    t.begin("planning").choose("Hands Upon the Bow")
    assert (t[SPAWN].damage, t.stat("Legolas", "attack")) == (3 + 1 - 2, 3)


@pytest.mark.parametrize(("enemy", "threat"), [(ORCS, 20), ("Hummerhorns", 40)])
def test_a_elbereth_gilthoniel(enemy, threat):
    t = Table(["Eleanor", "Gimli"], hand=["04132"], engaged=[enemy], threat=20).begin("combat")
    t.choose("Gimli", "Elbereth")
    assert (t.state.encounter_deck.bottom, t.threat) == ((code(enemy),), threat + 1)


def test_miruvor_gives_two_of_its_four_gifts():
    t = Table(["Gimli"]).attach("Miruvor", "Gimli").set("Gimli", exhausted=True).begin("planning")
    assert len(t.choose("Use Miruvor").options) == 6
    t.choose("ready+willpower")
    assert (t["Gimli"].exhausted, t.stat("Gimli", "willpower"), t.pile("discard")) == (
        False,
        3,
        ["Miruvor"],
    )
    t = (
        Table(["Gimli"])
        .attach("Miruvor", "Gimli")
        .begin("planning")
        .choose("Use Miruvor", "resource+keep")
    )
    assert (t["Gimli"].resources, t.state.deck.top, t.pile("discard")) == (
        1,
        (code("Miruvor"),),
        [],
    )


def test_master_of_the_forge():
    t = Table(["Gimli"], allies=["Master of the Forge"], deck=["Feint", "Miruvor"]).begin(
        "planning"
    )
    assert t.choose("Use Master of the Forge").options == ["miruvor", "done"]
    assert t.choose("Miruvor").pile("hand") == ["Miruvor"]


def test_peace_and_thought():
    t = Table(["Bifur", "Gimli"], hand=["Peace, and Thought"]).set("Bifur", resources=1)
    t.begin("refresh").choose("Peace")
    assert (len(t.pile("hand")), t["Bifur"].exhausted, t["Gimli"].exhausted) == (5 + 1, True, True)


def test_risk_some_light():
    t = Table(["Bifur"], hand=["Risk Some Light"], encounter=[SPAWN, ORCS, "Wargs"], threat=20)
    deck = t.begin("planning").choose("Risk Some Light", SPAWN, "Wargs").state.encounter_deck
    assert (names(deck.top), names(deck.bottom)) == (["Wargs", ORCS], [SPAWN])


def with_vilya(top):
    return (
        Table(["Elrond"], deck=[top]).attach("Vilya", "Elrond").begin("quest").choose("Use Vilya")
    )


@pytest.mark.parametrize("way", ["play", "put"])
def test_vilya_brings_an_ally_for_nothing_in_any_phase(way):
    t = with_vilya("Faramir").choose(way)
    assert ("Faramir" in t, t["Elrond"].exhausted, t.state.seen) == (True, True, [])
    assert has(t.game, t["Elrond"], Sphere.SPIRIT)


def test_vilya_buries_what_cannot_be_played_now():
    assert names(with_vilya("Feint").state.deck.bottom) == ["Feint"]
