"""Foundations of Stone: player cards."""

import pytest

from support.card_table import Table, code

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
GLORFINDEL, SCOUT = "04101", "Trollshaw Scout"


def test_glorfindel_raises_threat_unless_he_bears_the_light_of_valinor():
    assert Table([GLORFINDEL]).begin("quest").commit("Glorfindel").threat == 26
    t = (
        Table([GLORFINDEL])
        .attach("Light of Valinor", GLORFINDEL)
        .begin("quest")
        .commit("Glorfindel")
    )
    assert (t.threat, t[GLORFINDEL].exhausted, t.quest.progress) == (25, False, 3 - 2)


@pytest.mark.parametrize(("top", "progress"), [("Forest Gate", 1 + 4 - 2), ("Wargs", 3 - 2)])
def test_longbeard_elder_hopes_for_a_location(top, progress):
    t = Table(["Gimli"], allies=["Longbeard Elder"], encounter=[top]).begin("quest")
    assert t.commit("Gimli", "Elder").choose("Use Longbeard Elder").quest.progress == progress


def test_path_of_need_keeps_heroes_ready_while_active():
    t = Table(["Gimli"], allies=[GUARD], active="Forest Gate", engaged=["Forest Spider", ORCS])
    t.attach("Path of Need", "Forest Gate").begin("quest").commit("Gimli", GUARD)
    t.until("next-attacker").choose(ORCS, "Gimli", "Gimli").attack(ORCS)
    assert (t[ORCS].damage, t["Gimli"].exhausted, t[GUARD].exhausted) == (2, False, True)


def test_trollshaw_scout_attacks_ready_at_the_price_of_a_card():
    t = Table(["Gimli"], allies=[SCOUT], hand=[GUARD], engaged=[ORCS, "Black Forest Bats"])
    t.begin("combat").choose(ORCS, "Gimli", "pass").attack(ORCS).choose("yes")
    assert (t[SCOUT].exhausted, t.pile("discard")) == (False, [GUARD])
    assert SCOUT not in t.attack("Black Forest Bats")


def test_heavy_stroke_repeats_a_dwarfs_damage_once_a_phase():
    t = Table(["Thalin", "Gimli"], hand=["Heavy Stroke"] * 2, engaged=["Marsh Adder"])
    t.set("Thalin", resources=2).begin("combat").choose("Gimli").attack("Marsh Adder")
    assert t.choose("Heavy Stroke")["Marsh Adder"].damage == (2 - 1) * 2
    assert t.kind != "response"


def test_imladris_stargazer_restacks_five():
    t = Table(["Gimli"], allies=["Imladris Stargazer"], deck=[GUARD] * 4 + ["Feint"])
    t.begin("planning").choose("Use Imladris Stargazer", "Feint")
    assert t.state.deck.top == (code("Feint"), *[code(GUARD)] * 4)


def test_daerons_runes():
    t = Table(["Bifur"], hand=["Daeron's Runes"], deck=["Feint"]).begin("planning")
    assert t.choose("Daeron's Runes", "Feint").pile("hand") == [GUARD]


def test_healing_herbs():
    t = Table(["Bifur", "Gimli"]).attach("Healing Herbs", "Bifur").set("Gimli", damage=4)
    t.begin("planning").choose("Use Healing Herbs")
    assert (t["Gimli"].damage, t["Bifur"].exhausted, t.pile("discard")) == (
        0,
        True,
        ["Healing Herbs"],
    )


@pytest.mark.parametrize(("rider", "progress"), [("Legolas", 1), (GLORFINDEL, 2)])
def test_asfaloth(rider, progress):
    t = Table([rider], staging=["Forest Gate"]).attach("Asfaloth", rider).begin("planning")
    assert t.choose("Use Asfaloth")["Forest Gate"].progress == progress


def test_trollshaw_scout_looses_a_volley_ready_and_pays_once():
    t = Table(
        ["Gimli"], allies=[SCOUT], hand=[GUARD] * 2, engaged=[ORCS, "King Spider"], rules=["ranged"]
    )
    t.begin("combat").choose(ORCS, "Gimli", "pass", "Volley")
    assert not t[SCOUT].exhausted and not t.offers("Volley")
    assert t.choose(ORCS, "yes").pile("discard") == [GUARD]
