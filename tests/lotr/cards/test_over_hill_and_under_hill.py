"""Over Hill and Under Hill: player cards."""

import pytest

from support.card_table import Table

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
AXEHAND, HOOD = "Veteran Axehand", "Spare Hood and Cloak"
BEORN, BOFUR, GANDALF = "131005", "131008", "131010"


@pytest.mark.parametrize(("allies", "extra"), [(2, 0), (3, 1)])
def test_thorin_and_ori_thrive_among_five_dwarves(allies, extra):
    t = (
        Table(["Thorin Oakenshield", "Ori"], allies=[AXEHAND] * allies)
        .seat(["Gimli"])
        .begin("resource")
    )
    assert (t["Thorin Oakenshield"].resources, t["Ori"].resources) == (1 + extra, 1)
    assert (len(t.pile("hand")), len(t.pile("hand", 1))) == (1 + extra, 1)


def test_nori_lowers_threat_for_a_dwarf_played():
    t = Table(["Nori"], hand=["Zigil Miner"], resources=2).begin("planning")
    assert t.choose("Zigil Miner", "Use Nori").threat == 24


def test_beorn_defends_again_and_again():
    t = Table([BEORN], engaged=[ORCS, "King Spider"]).begin("combat").choose(ORCS, "Beorn", "Beorn")
    assert (t[BEORN].damage, t.kind) == ((2 - 1) + (3 - 1), "attack")


@pytest.mark.parametrize(("played", "called"), [("Fili", "Kili"), ("Kili", "Fili")])
def test_fili_and_kili_call_each_other(played, called):
    t = Table(["Glóin", "Nori"], hand=[played], deck=[GUARD, called], resources=3).begin("planning")
    assert t.choose(played, f"Use {played}", called).zone("party")[2:] == [played, called]


def test_bofur_finds_a_weapon():
    t = Table(["Gimli"], allies=[BOFUR], deck=["Cram", "Dwarven Axe"]).begin("planning")
    assert t.choose("Use Bofur").options == ["dwarven-axe", "done"]


def test_dori_takes_a_heros_damage():
    t = Table(["Gimli"], allies=["131009"], engaged=["King Spider"]).begin("combat")
    t.choose("Gimli", "Use Dori")
    assert (t["Gimli"].damage, t["Dori"].damage) == (0, 3 - 2)


@pytest.mark.parametrize(("answer", "stays", "threat"), [("yes", True, 28), ("no", False, 26)])
def test_gandalf_quests_ready_and_stays_for_2_threat(answer, stays, threat):
    t = Table(["Gimli"], allies=[GANDALF]).begin("quest").commit("Gandalf")
    assert not t[GANDALF].exhausted
    assert (GANDALF in t.until("choice").choose(answer), t.threat) == (stays, threat)


def test_cram():
    t = Table(["Gimli"]).attach("Cram", "Gimli").set("Gimli", exhausted=True).begin("planning")
    assert (t.choose("Use Cram")["Gimli"].exhausted, t.pile("discard")) == (False, ["Cram"])


def test_spare_hood_and_cloak_passes_to_whom_it_readies():
    t = Table(["Gimli"], allies=[GUARD]).seat(["Eleanor"]).attach(HOOD, GUARD)
    t.set("Eleanor", exhausted=True).begin("planning").choose(f"Use {HOOD}")
    assert (t[GUARD].exhausted, t["Eleanor"].exhausted) == (True, False)
    assert (t[HOOD].host, t[HOOD].exhausted, t[HOOD].controller) == ("eleanor", True, 1)


def test_thrors_map_swaps_the_active_location():
    t = Table(["Gimli"], active="Forest Gate", staging=["Necromancer's Pass"])
    t.attach("Thrór's Map", "Gimli").begin("travel").choose("Use Thrór's Map")
    assert (t.zone("active"), t.zone("staging")) == (["Necromancer's Pass"], ["Forest Gate"])


def test_a_very_good_tale_keeps_within_the_tellers_cost():
    deck = ["Beorn", "Faramir", "Faramir", GUARD, "Gandalf"]
    t = Table(
        ["Glóin"], allies=[GUARD, "Brok Ironfist"], hand=["A Very Good Tale"], deck=deck, filler=0
    )
    t.begin("planning").choose("A Very Good Tale", "faramir")
    assert t.options == ["guard-of-the-citadel", "done"]
    assert t.choose(GUARD).zone("party")[3:] == ["Faramir", GUARD]


def test_foe_hammer():
    t = Table(["Legolas", "Gimli"], hand=["Foe-hammer"], engaged=[ORCS]).attach(
        "Dwarven Axe", "Gimli"
    )
    t.begin("combat").choose("Legolas").attack(ORCS).choose("Foe-hammer")
    assert sum(line.startswith("You draw") for line in t.log) == 3 + 1
    assert "Dwarven Axe is exhausted." in t.log


@pytest.mark.parametrize(("enemy", "damage"), [(SPAWN, 2), ("Chieftan Ufthak", 3)])
def test_goblin_cleaver(enemy, damage):
    t = Table(["Gimli"], hand=["Goblin-cleaver"], engaged=[enemy]).attach("Dwarven Axe", "Gimli")
    assert t.begin("combat").choose("Goblin-cleaver")[enemy].damage == damage


def test_late_adventurer_commits_after_staging():
    t = Table(["Éowyn"], hand=["Late Adventurer"]).begin("quest").commit().until("3.3")
    assert (t.choose("Late Adventurer").quest.progress, t["Éowyn"].exhausted) == (4 - 2, True)


def test_expecting_mischief_hits_only_the_first_enemy():
    t = Table(
        ["Ori"],
        hand=["Expecting Mischief"],
        encounter=["Forest Gate", "Wargs", "Hill Troll"],
        resources=1,
    )
    t.seat(["Gimli"]).seat(["Thalin"]).begin("quest").choose("Expecting Mischief").until("travel")
    assert (t["Wargs"].damage, t["Hill Troll"].damage) == (2, 0)


def test_expecting_mischief_leaves_thalin_nothing_to_hit():
    t = Table(["Ori", "Thalin"], hand=["Expecting Mischief"], encounter=["Wolf Rider"], resources=1)
    t.begin("quest").choose("Expecting Mischief").commit("Thalin")
    assert (t.pile("encounter_discard"), t.zone("staging")) == (["Wolf Rider"], [])
