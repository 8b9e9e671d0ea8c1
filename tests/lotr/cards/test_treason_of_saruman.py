"""The Treason of Saruman: player cards."""

import pytest

from lonehand.games.lotr.printed import Keyword
from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
THEODEN, TREEBEARD, GIMLI, LEGOLAS, HAMA = "143002", "143003", "143004", "143005", "143007"


def test_theoden_cheapens_one_rohan_ally_a_round():
    t = Table([THEODEN], hand=["Rider of the Mark"] * 2, resources=6).begin("planning")
    assert t.choose("Play Rider", "Play Rider")[THEODEN].resources == 6 - 2 - 3


def test_treebeard_trades_damage_for_strength_five_times():
    t = (
        Table([TREEBEARD])
        .attach("Ent Draught", TREEBEARD)
        .begin("quest")
        .choose(*["Use Treebeard"] * 5)
    )
    assert (t[TREEBEARD].damage, t.stat(TREEBEARD, "willpower"), t.stat(TREEBEARD, "attack")) == (
        5,
        7,
        8,
    )
    assert t.kind == "commit"


def test_gimli_readies_for_an_enemy():
    t = Table(["Éowyn"], allies=[GIMLI], encounter=["Wargs"]).begin("quest").commit("Gimli")
    assert not t.choose("Use Gimli")[GIMLI].exhausted


def test_legolas_draws_and_arod_explores_after_a_kill():
    t = Table(["Gimli"], allies=[LEGOLAS], engaged=[ORCS], staging=["Forest Gate"]).attach(
        "Arod", LEGOLAS
    )
    t.begin("combat").choose("Gimli").attack(ORCS).choose("Use Legolas")
    assert t.pile("hand") == [GUARD]
    assert t.choose("Use Arod")["Forest Gate"].progress == 1


@pytest.mark.parametrize(("answer", "state"), [("Use Quickbeam", (False, 1)), ("pass", (True, 0))])
def test_quickbeam_may_hurry(answer, state):
    t = (
        Table(["Bifur"], hand=["Quickbeam"], resources=2)
        .begin("planning")
        .choose("Quickbeam", answer)
    )
    assert (t["Quickbeam"].exhausted, t["Quickbeam"].damage) == state


def test_hama_makes_a_last_stand():
    t = Table(["Gimli"], allies=[HAMA], engaged=[SPAWN]).set(HAMA, exhausted=True).begin("combat")
    assert t.choose("Use Háma", "Háma")[HAMA].damage == 5 - 2 - 3
    assert t.until("commit").pile("discard") == ["Háma"]


def test_ent_draught_needs_an_ent():
    assert Table(["Ori"], hand=["Ent Draught"], resources=1).begin("planning").kind == "commit"
    t = Table(["Bifur"], allies=["Quickbeam"], hand=["Ent Draught"], resources=1).begin("planning")
    assert t.choose("Ent Draught", "Bifur").stat("Bifur", "hit_points") == 5


def test_herugrim_is_cheaper_on_theoden_and_adds_his_willpower():
    t = Table([THEODEN, "Gimli"], hand=["Herugrim"], engaged=[SPAWN], resources=2).begin("planning")
    t.choose("Herugrim").until("defend").choose("Gimli").attack(SPAWN).choose("Use Herugrim")
    assert t[SPAWN].damage == 3 + 2 - 2


def test_entmoot():
    t = Table(["Bifur"], allies=["Quickbeam"], hand=["Entmoot"], deck=["Skinbark", "Ent Draught"])
    t.begin("planning").choose("Entmoot", "Skinbark", "Ent Draught")
    assert t.pile("hand") == ["Skinbark", "Ent Draught"]


def test_helm_helm_waits_for_the_enemies_attacks():
    t = Table(
        ["Eleanor", "Gimli"],
        allies=["Snowbourn Scout"],
        hand=["Helm! Helm!"],
        engaged=[SPAWN],
        resources=2,
    )
    assert t.begin("combat").kind == "defend"
    t.choose("Gimli", "Helm! Helm!")
    assert (t["Gimli"].damage, SPAWN in t, "Snowbourn Scout" in t) == (3, False, False)


def test_shadowfax():
    t = (
        Table(["Gimli"], allies=["Gandalf"])
        .attach("Shadowfax", "Gandalf")
        .set("Gandalf", exhausted=True)
    )
    assert not t.begin("planning").choose("Use Shadowfax")["Gandalf"].exhausted
    assert has(t.game, t["Gandalf"], Keyword.RANGED) and has(t.game, t["Gandalf"], Keyword.SENTINEL)


def test_damage_that_is_cancelled_buys_treebeard_nothing():
    t = Table(["143003"], allies=["Honour Guard"]).begin("planning")
    t.choose("Use Treebeard", "Use Honour Guard")
    assert (t["Treebeard"].damage, t.stat("Treebeard", "attack")) == (0, 3)
