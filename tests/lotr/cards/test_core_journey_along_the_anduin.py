"""Core Set: Journey Along the Anduin, its cards and a win."""

import pytest

from support.card_table import Table, names

GUARD, ORCS, TROLL = "Guard of the Citadel", "Dol Guldur Orcs", "Hill Troll"
GOBLINS, MASSING, BANKS = "Misty Mountain Goblins", "Massing at Night", "Banks of the Anduin"
ANDUIN, FIELDS, SHORE = "journey-along-the-anduin", "Gladden Fields", "Ambush on the Shore"


def test_misty_mountain_goblins_undo_progress_even_when_they_deal_no_damage():
    t = Table(["Gimli"], engaged=[GOBLINS], progress=5).begin("combat").choose("Gimli")
    assert (t["Gimli"].damage, t.quest.progress) == (0, 4)


@pytest.mark.parametrize(("defender", "left"), [("Gimli", 4), ("pass", 2)])
def test_misty_mountain_goblins_shadow(defender, left):
    t = Table(["Gimli"], engaged=[ORCS], encounter=[GOBLINS], progress=5).begin("combat")
    assert t.choose(defender).quest.progress == left


def test_massing_at_night_reveals_one_more():
    t = Table(["Gimli"], encounter=[MASSING, "Wargs", TROLL]).begin("quest").commit()
    assert (t.zone("staging"), t.pile("encounter_discard")) == (["Wargs"], [MASSING])


def test_massing_at_night_shadow_deals_one_more():
    t = Table(["Gimli"], engaged=[ORCS], encounter=[MASSING, "Wargs", "Wargs"]).begin("combat")
    assert t.choose("pass")["Gimli"].damage == 2 + 2


def test_banks_of_the_anduin_return_to_the_top_of_the_deck():
    t = Table(["Éowyn"], active=BANKS).set(BANKS, progress=2).begin("quest").commit("Éowyn")
    assert (names(t.state.encounter_deck.top), t.pile("encounter_discard")) == ([BANKS], [])


def test_banks_of_the_anduin_are_discarded_as_a_shadow_card():
    t = Table(["Gimli"], engaged=[ORCS], encounter=[BANKS]).begin("combat").choose("Gimli")
    assert t.pile("encounter_discard") == [BANKS]


@pytest.mark.parametrize(("place", "rise"), [({"active": FIELDS}, 2), ({"staging": [FIELDS]}, 1)])
def test_gladden_fields_cost_threat_while_active(place, rise):
    assert Table(["Gimli"], **place).begin("refresh").threat == 25 + rise


def test_gladden_fields_are_worth_victory_points():
    t = Table(["Éowyn"], active=FIELDS).set(FIELDS, progress=2).begin("quest").commit("Éowyn")
    assert t.pile("victory") == [FIELDS]


@pytest.mark.parametrize(("revealed", "staged"), [(ORCS, [ORCS, TROLL]), (TROLL, [TROLL])])
def test_to_the_river_set_up(revealed, staged):
    assert Table.dealt(ANDUIN, ["Gimli"], encounter=[revealed]).zone("staging") == staged


@pytest.mark.parametrize("zone", ["staging", "engaged"])
def test_to_the_river_waits_for_every_troll(zone):
    t = Table(["Éowyn"], stage="To the River...", progress=7, **{zone: [TROLL]}).begin("quest")
    assert t.commit("Éowyn").quest.name == "To the River..."


def test_anduin_passage_reveals_two_and_nothing_engages_unasked():
    t = Table(["Gimli"], stage="Anduin Passage", encounter=["Wargs", GOBLINS]).begin("quest")
    assert t.commit().choose("pass").zone("staging") == ["Wargs", GOBLINS]


def test_ambush_on_the_shore_is_won_at_once_if_it_brings_no_enemy():
    t = Table(["Éowyn", "Gimli"], stage="Anduin Passage", progress=15).begin("quest")
    assert (t.commit("Éowyn", "Gimli").result.won, len(t.zone("staging"))) == (True, 2 + 2)


def test_ambush_on_the_shore_skips_staging_but_not_the_quest():
    t = Table(["Gimli"], stage=SHORE, staging=["Marsh Adder"]).begin("quest").commit()
    assert (t.zone("staging"), t.threat) == (["Marsh Adder"], 25 + 3)


def test_journey_along_the_anduin_is_won():
    heroes = ["Éowyn", "Aragorn", "Glorfindel"]  # threat 33, willpower 9
    t = Table.dealt(ANDUIN, heroes, cards={"Feint": 50}, encounter=["Evil Storm"])
    t.put("Beorn", "party")
    t.put("Faramir", "party")
    t.commit("Éowyn").reveal("Despair")  # 4 against 1
    t.until("defend").choose("Aragorn").shadow(FIELDS).until("6.4.3").choose("Use Beorn")
    t.attack(TROLL, "Beorn", "Glorfindel", "Faramir").until("commit")  # 8 + 3 + 1 − 3
    assert (t.pile("victory"), t.quest.progress, t["Aragorn"].damage) == ([TROLL], 3, 4)
    t.commit(*heroes).reveal("Treacherous Fog")
    assert t.until("travel").quest.name == "Anduin Passage"
    t.commit(*heroes, "Faramir").reveal("Despair", BANKS)  # 11 against 1
    t.commit(*heroes, "Faramir").reveal(BANKS, "Pursued by Shadow")  # 11 against 2
    t.reveal("Goblin Sniper", "Pursued by Shadow")
    assert (t.quest.name, t.result) == (SHORE, None)
    t.until("engage").choose("Goblin Sniper").shadow(FIELDS).until("damage").choose("Glorfindel")
    t.commit("Éowyn").until("defend").choose("Faramir").shadow(FIELDS)
    t.attack("Goblin Sniper", "Glorfindel")
    # Round 5: threat 33 + 4, damage 4 + 2, and the Troll's 4 victory points.
    assert t.until("end").result == (True, "the quest is complete", 37 + 6 + 40 - 4)
