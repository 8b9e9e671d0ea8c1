"""The Antlered Crown: player cards."""

import pytest

from support.card_table import Table
from support.playing import ORCS, ROAD, SPAWN, SPIDER, holding, play, played, wearing


def test_erkenbrands_wound_denies_the_days_rising():
    t = wearing("The Day's Rising", ["Erkenbrand"], engaged=[ORCS], encounter=[SPAWN]).begin(
        "combat"
    )
    t.choose("Erkenbrand", "Use Erkenbrand")
    assert (t["Erkenbrand"].damage, t.threat, t.state.round) == (1, 26, 2)


def test_the_days_rising():
    t = wearing("The Day's Rising", ["Erkenbrand", "Gimli"], engaged=[ORCS]).begin("combat")
    assert t.choose("Erkenbrand", "Use The Day's Rising")["Erkenbrand"].resources == 1


def test_warden_of_helms_deep():
    t = Table(["Gimli"], engaged=[SPIDER]).seat(["Glóin"], allies=["Warden of Helm's Deep"])
    assert t.begin("combat").choose("pass", "Warden")["Warden of Helm's Deep"].damage == 0


def test_captain_of_gondor():
    t = wearing("Captain of Gondor", ["Gimli"], staging=[ORCS]).begin("encounter")
    t.choose(ORCS, "Use Captain")
    assert (t.stat("Gimli", "attack"), t.stat("Gimli", "defence")) == (3, 3)


def test_booming_ent():
    t = Table(["Gimli"], allies=["Booming Ent", "Wandering Ent"]).set("Wandering Ent", damage=2)
    assert t.stat("Booming Ent", "attack") == 3


def test_ride_them_down():
    t = holding(
        "Ride Them Down",
        ["Eleanor", "Glorfindel"],
        allies=["Gandalf"],
        staging=[SPAWN],
        active=ROAD,
    )
    play(t.set(ROAD, progress=2).begin("quest"), "Ride Them Down").commit(
        "Eleanor", "Glorfindel", "Gandalf"
    )
    assert (ROAD in t, t[SPAWN].damage, t.quest.progress) == (False, 8 - 5 - 1, 0)


def test_shadows_give_way():
    t = played("Shadows Give Way", ["Eleanor", "Dúnhere", "Idraen"], phase="combat", engaged=[ORCS])
    assert (t.zone("shadows"), t["Idraen"].resources) == ([], 4)


def test_dont_be_hasty():
    t = holding("Don't Be Hasty!", ["Mirlonde"], encounter=["The Necromancer's Reach"])
    hero = play(t.begin("quest").commit("Mirlonde"), "Don't Be Hasty!")["Mirlonde"]
    assert (hero.damage, t.quest.progress) == (0, 0)


def test_waters_of_nimrodel():
    t = holding("Waters of Nimrodel", ["Mirlonde"]).seat(["Gimli"]).set("Gimli", damage=4)
    assert (play(t.begin("planning"), "Waters of Nimrodel")["Gimli"].damage, t.threats) == (
        0,
        [28, 28],
    )


def test_treebeard_pays_for_an_ent_and_wakes_it():
    t = Table(["Gimli"], allies=["Treebeard"], hand=["Wandering Ent"]).set("Treebeard", resources=3)
    play(t.begin("resource"), "Wandering Ent", "Use Treebeard")
    assert (t["Treebeard"].resources, t["Wandering Ent"].exhausted) == (0, False)


@pytest.mark.parametrize(("answer", "stings"), [("pass", 0), ("Use Mithril Shirt", 1)])
def test_erkenbrand_cancels_nothing_with_damage_that_he_is_spared(answer, stings):
    t = Table(["Erkenbrand", "Gimli"], engaged=["Black Forest Bats"], encounter=["Hummerhorns"])
    t.attach("Mithril Shirt", "Erkenbrand").begin("combat")
    assert (
        t.choose("Erkenbrand", "Use Erkenbrand", answer).until("attack")["Gimli"].damage == stings
    )


def test_erkenbrand_can_die_to_cancel_a_shadow():
    t = Table(["Erkenbrand", "Gimli"], engaged=["Black Forest Bats"], encounter=["Hummerhorns"])
    t.set("Erkenbrand", damage=3).begin("combat").choose("Erkenbrand", "Use Erkenbrand")
    assert ("Erkenbrand" in t, t["Gimli"].damage) == (False, 1)  # the Bats' own, undefended
