"""The Land of Shadow: player cards."""

import pytest

from lonehand.games.lotr.printed import Keyword
from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table, code, names

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
AMBUSH = "144009"
FARAMIR, DAMROD, ANBORN, MABLUNG, THEODEN = "144002", "144003", "144004", "144005", "143002"


def test_faramir_readies_one_ally_a_phase():
    t = Table([FARAMIR], allies=[GUARD, "Beorn"], staging=[ORCS, "Wargs"])
    t.set(GUARD, exhausted=True).set("Beorn", exhausted=True).begin("encounter")
    t.choose(ORCS, "Use Faramir", GUARD).until("next-attacker")
    assert (t[GUARD].exhausted, t["Beorn"].exhausted) == (False, True)


def test_damrod_cheapens_one_trap_and_draws_when_it_springs():
    t = Table([DAMROD], hand=[AMBUSH] * 2, encounter=["Wargs"], resources=2).begin("planning")
    assert (t.choose("Ambush")[DAMROD].resources, t.kind) == (1, "commit")
    assert t.commit().choose("Use Damrod").pile("hand") == ["Ambush", GUARD]


def test_anborn():
    t = (
        Table(["Gimli"], allies=[ANBORN], encounter=["Wargs"])
        .begin("quest")
        .commit()
        .choose("Use Anborn")
    )
    assert (t["Wargs"].damage, t.stat("Wargs", "engagement")) == (1, 25)


@pytest.mark.parametrize(
    ("where", "way", "zone"),
    [
        ("staging", "engage", "engaged"),
        ("engaged", "return", "staging"),
        ("staging", "stay", "staging"),
    ],
)
def test_mablung_moves_an_enemy(where, way, zone):
    t = Table(["Bifur"], hand=[MABLUNG], resources=2, **{where: [SPAWN]}).begin("planning")
    t.choose("Mablung", "Use Mablung", way)
    assert (t[SPAWN].zone, t.stat(SPAWN, "engagement")) == (zone, 37)


@pytest.mark.parametrize(("enemy", "damage"), [("Chieftan Ufthak", 4), (SPAWN, 2)])
def test_skinbark_ignores_an_orcs_defence(enemy, damage):
    t = Table(["Gimli"], allies=["Skinbark"], engaged=[enemy]).begin("combat")
    assert t.choose("Gimli").attack(enemy)[enemy].damage == damage


def test_gamling_recalls_the_discarded_but_not_the_slain():
    t = Table(["Gimli"], allies=["Gamling", "Grimbold"], engaged=[SPAWN]).begin("combat")
    assert t.choose("Use Grimbold", "Use Gamling").pile("hand") == ["Grimbold"]
    t = Table(["Gimli"], allies=["Gamling", "Snowbourn Scout"], engaged=[SPAWN]).begin("combat")
    assert t.choose("Snowbourn Scout").kind == "attack"


def test_staff_of_lebethron():
    t = Table(["Denethor"], engaged=[SPAWN], encounter=[ORCS]).attach(
        "Staff of Lebethron", "Denethor"
    )
    assert t.begin("combat").until("defend").choose("Denethor", "Use Staff")["Denethor"].damage == 2


def test_ambush_gives_the_engaged_player_an_extra_attack():
    t = (
        Table(["Eleanor"])
        .seat(["Legolas", "Gimli"], engaged=[SPAWN])
        .attach(AMBUSH, SPAWN)
        .begin("combat")
    )
    assert t.asked == 1
    t.choose("Use Ambush", "Legolas", "done")
    assert (t[SPAWN].damage, t.pile("discard"), t.kind) == (1, ["Ambush"], "defend")


@pytest.mark.parametrize(("rider", "restricted"), [(THEODEN, False), ("Éowyn", True)])
def test_snowmane(rider, restricted):
    t = (
        Table([rider, "Gimli"])
        .attach("Snowmane", rider)
        .begin("quest")
        .commit(names([code(rider)])[0], "Gimli")
    )
    assert not t.choose("Use Snowmane")[rider].exhausted
    assert has(t.game, t["Snowmane"], Keyword.RESTRICTED) == restricted


def test_taste_it_again():
    t = Table(["Aragorn"], hand=["Taste it Again!"], engaged=[SPAWN], resources=1).begin("combat")
    assert t.choose("Aragorn", "Taste it Again!").attack(SPAWN)[SPAWN].damage == 3 + 2 - 2


def test_in_the_shadows():
    t = Table(["Beravor"], hand=["In the Shadows"], engaged=[SPAWN, "Wargs"], resources=2).begin(
        "combat"
    )
    t.choose("In the Shadows")
    assert (t.stat(SPAWN, "attack"), t.stat(SPAWN, "defence"), t.stat("Wargs", "attack")) == (
        4,
        1,
        3,
    )


def test_gamling_recalls_an_ally_who_was_made_rohan():
    t = Table(["Éowyn"], allies=["Gamling", "Beorning Beekeeper"], staging=["King Spider"])
    t.attach("Nor am I a Stranger", "Beorning Beekeeper").begin("planning")
    assert t.choose("Use Beorning", "Use Gamling").pile("hand") == ["Beorning Beekeeper"]
