"""Core Set: Passage Through Mirkwood, its cards and both ways to win it."""

import pytest

from support.card_table import Table

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
SPIDER, ROAD, GATE = "Forest Spider", "Old Forest Road", "Forest Gate"
MIRKWOOD, PATH, BEORNS = "passage-through-mirkwood", "Don't Leave the Path!", "Beorn's Path"


def test_forest_spider_is_stronger_in_the_round_that_it_engages():
    t = Table(["Gimli"], staging=[SPIDER]).begin("encounter").choose("pass", "Gimli")
    assert (t["Gimli"].damage, t.state.round, t.stat(SPIDER, "attack")) == (3 - 2, 2, 2)


def test_forest_spider_shadow_takes_any_attachment_of_yours():
    t = Table(["Gimli", "Éowyn"], engaged=[ORCS], encounter=[SPIDER]).attach("Dwarven Axe", "Gimli")
    t.attach("The Favor of the Lady", "Éowyn").begin("combat").choose("Gimli", "Favor")
    assert (t.zone("attached"), t.pile("discard")) == (["Dwarven Axe"], ["The Favor of the Lady"])


@pytest.mark.parametrize(("defender", "damage", "rise"), [("Gimli", 1, 0), ("pass", 3, 3)])
def test_east_bight_patrol_shadow(defender, damage, rise):
    t = Table(["Gimli"], allies=[GUARD], engaged=[ORCS], encounter=["East Bight Patrol"])
    assert (t.begin("combat").choose(defender)["Gimli"].damage, t.threat) == (damage, 25 + rise)


def test_black_forest_bats_drive_off_a_quester():
    t = Table(["Gimli", "Éowyn"], encounter=["Black Forest Bats"]).begin("quest")
    t.commit("Gimli", "Éowyn").choose("Gimli")
    assert (t.quest.progress, t["Gimli"].exhausted) == (4 - 1, True)


def test_old_forest_road_readies_a_character():
    t = Table(["Éowyn"], allies=[GUARD], staging=[ROAD], encounter=["Wargs"]).begin("quest")
    t.commit("Éowyn", GUARD).choose(ROAD, f"Use {ROAD}", GUARD)
    assert (t[GUARD].exhausted, t["Éowyn"].exhausted) == (False, True)


@pytest.mark.parametrize(("response", "drawn"), [(f"Use {GATE}", 2), ("pass", 0)])
def test_forest_gate_may_draw_two(response, drawn):
    t = Table(["Gimli"], staging=[GATE, "Wargs"]).begin("travel").choose(GATE, response)
    assert len(t.pile("hand")) == drawn


def test_flies_and_spiders_set_up():
    t = Table.dealt(MIRKWOOD, ["Gimli"])
    assert (t.zone("staging"), len(t.state.encounter_deck)) == ([SPIDER, ROAD], 36 - 2)


def test_a_fork_in_the_road_leads_either_way():
    def path(seed):
        t = Table(["Éowyn"], stage="A Fork in the Road")
        t.game.setup = t.game.setup._replace(seed=seed)
        return t.begin("quest").commit("Éowyn").quest.name

    assert {path(seed) for seed in range(12)} == {PATH, BEORNS}


def test_dont_leave_the_path_is_not_won_by_progress_or_another_spider():
    t = Table(["Legolas"], stage=PATH, progress=30, engaged=["King Spider"])
    t.set("King Spider", damage=2).begin("combat").choose("pass").attack("King Spider")
    assert (t.choose("Use Legolas").quest.progress, t.result) == (32, None)


@pytest.mark.parametrize(("staging", "won"), [("Marsh Adder", True), (SPAWN, False)])
def test_beorns_path_is_barred_by_the_spawn_alone(staging, won):
    t = Table(["Éowyn", "Gimli"], stage=BEORNS, progress=9, staging=[staging]).begin("quest")
    assert (t.commit("Éowyn", "Gimli").result is not None) == won


def at_the_fork():
    """Threat 9 + 12 + 12 = 33, willpower 4 + 2 + 3 = 9. Stops as the path is chosen."""
    heroes = ["Éowyn", "Aragorn", "Glorfindel"]
    t = Table.dealt(MIRKWOOD, heroes, cards={"Feint": 50}, table=["encounter-deck", "random"])
    t.commit("Éowyn").reveal(ROAD)  # 4 against 2 + 1 + 1
    t.until("defend").choose("Aragorn").shadow(GATE).attack(SPIDER).until("commit")
    assert (t["Aragorn"].damage, t[SPIDER].damage, t.quest.progress) == (3 - 2, 3 - 1, 0)
    t.commit("Éowyn").reveal("Eyes of the Forest")  # 4 against 2
    t.until("defend").choose("Aragorn").shadow(GATE).attack(SPIDER).until("commit")
    assert (t.zone("engaged"), t.quest.progress) == ([], 2)
    t.commit(*heroes).reveal("Driven by Shadow")  # 9 against 2 + 2
    t.commit(*heroes).reveal("The Necromancer's Reach")
    assert (t.until("travel").quest.name, t.quest.progress) == ("A Fork in the Road", 0)
    t.commit(*heroes).reveal("Great Forest Web").until("random")
    return t


def test_passage_through_mirkwood_is_won_along_beorns_path():
    t = at_the_fork().choose(BEORNS)
    t.commit("Éowyn", "Aragorn", "Glorfindel").reveal("The Necromancer's Reach")  # 9 against 4
    assert (t.until("travel").quest.progress, t.result) == (5, None)
    t.commit("Éowyn", "Aragorn", "Glorfindel").reveal("Caught in a Web").choose("Éowyn")
    # Round 7: threat 33 + 6, and two Reaches on each hero beside Aragorn's spider bite.
    assert t.until("end").result == (True, "the quest is complete", 39 + 7 + 60)


def test_passage_through_mirkwood_is_won_by_killing_the_spawn():
    t = at_the_fork().choose(PATH, SPAWN)
    t.put("Beorn", "party")
    t.until("defend").choose("Beorn").shadow("Enchanted Stream")
    t.commit("Éowyn").reveal("Caught in a Web").choose("Éowyn")
    t.until("defend").choose("Aragorn").shadow("Enchanted Stream")
    t.until("6.4.3").choose("Use Beorn").attack(SPAWN, "Beorn", "Glorfindel")  # 8 + 3 − 2
    assert t.until("end").result.won
