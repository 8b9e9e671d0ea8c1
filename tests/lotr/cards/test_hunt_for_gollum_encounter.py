"""The Hunt for Gollum: quest and encounter cards."""

import pytest

from lonehand.games.lotr.printed import PRINTED
from support.card_table import Table
from support.quests import in_both_modes, send_everyone, set_out

GUARD, ORCS, SCOUT = "Guard of the Citadel", "Dol Guldur Orcs", "Snowbourn Scout"
SIGNS, EAVES, NINGLOR = "Signs of Gollum", "The Eaves of Mirkwood", "River Ninglor"
EAST, WEST, HUNTERS = "The East Bank", "The West Bank", "Hunters from Mordor"
BANKS, ROAD = "Banks of the Anduin", "Old Forest Road"
PAIR = ["Gimli", "Legolas"]


@in_both_modes
def test_the_hunt_for_gollum_is_won(mode):
    t = set_out("the-hunt-for-gollum", mode, EAVES)
    assert t.zone("staging") == [EAVES]
    send_everyone(t).reveal(SIGNS, "Treacherous Fog", EAVES, EAST, WEST).choose(EAVES)
    assert t.choose("Use Signs", "Éowyn").quest.name == "A New Terror Abroad"
    send_everyone(t.reveal(NINGLOR, NINGLOR)).reveal(BANKS)
    assert t.until("travel").quest.name == "On the Trail"
    assert send_everyone(t).reveal(BANKS).until("end").result.won


def test_the_hunt_begins_reveals_one_of_three_before_progress_is_placed():
    t = Table(["Éowyn"], stage="The Hunt Begins", encounter=[ROAD, "Wargs", EAST, WEST])
    t.begin("quest").commit("Éowyn")
    assert (t.options, t.quest.progress) == (["wargs", "the-east-bank", "the-west-bank"], 0)
    t.choose(EAST)
    assert (t.zone("staging"), t.pile("encounter_discard")) == ([ROAD, EAST], ["Wargs", WEST])
    assert t.quest.progress == 4 - 1


def test_signs_that_the_hunt_begins_reveals_cannot_be_claimed_for_that_success():
    t = Table(["Éowyn"], stage="The Hunt Begins", encounter=[ROAD, SIGNS, EAST, WEST, "Despair"])
    t.begin("quest").commit("Éowyn").choose(SIGNS)
    assert (t.kind, t[SIGNS].zone, t.quest.progress) == ("travel", "staging", 4 - 1)


def test_the_hunt_begins_reveals_nothing_more_after_a_tie():
    t = Table(["Gimli"], stage="The Hunt Begins", encounter=[EAVES]).begin("quest")
    assert t.commit("Gimli").zone("staging") == [EAVES]


def test_the_hunt_begins_looks_only_at_what_is_left_of_the_deck():
    t = Table(
        ["Éowyn"],
        stage="The Hunt Begins",
        encounter=[ROAD, EAST, WEST],
        encounter_discard=["Wargs"],
        filler=0,
    )
    assert t.begin("quest").commit("Éowyn").options == ["the-east-bank", "the-west-bank"]
    assert len(t.choose(EAST).state.encounter_deck) == 2


def test_a_new_terror_abroad_reveals_one_of_two_before_characters_commit():
    t = Table(["Gimli"], stage="A New Terror Abroad", encounter=[EAST, WEST]).begin("quest")
    t.choose(WEST)
    assert (t.kind, t.zone("staging"), t.pile("encounter_discard")) == ("commit", [WEST], [EAST])


def test_on_the_trail_goes_back_at_once_without_a_clue():
    t = Table(["Éowyn"], stage="A New Terror Abroad", progress=9, encounter=[ROAD] * 3)
    t.begin("quest").commit("Éowyn")
    assert (t.quest.name, t.quest.progress) == ("A New Terror Abroad", 0)


@pytest.mark.parametrize(("clues", "stage"), [(1, "A New Terror Abroad"), (2, "On the Trail")])
def test_on_the_trail_goes_back_when_the_last_clue_is_lost(clues, stage):
    t = Table(PAIR, stage="On the Trail", progress=5, engaged=[ORCS])
    for hero in PAIR[:clues]:
        t.attach(SIGNS, hero)
    assert t.begin("combat").choose("pass", "Gimli").quest.name == stage


def test_signs_of_gollum_is_claimed_by_a_questing_hero_after_a_success():
    t = Table(["Éowyn", *PAIR], staging=[SIGNS]).begin("quest").commit("Éowyn", "Gimli")
    assert t.choose("Use Signs").options == ["eowyn", "gimli"]
    assert t.choose("Gimli")[SIGNS].host == "gimli"


def test_signs_of_gollum_cannot_be_claimed_while_guarded():
    t = Table(["Éowyn"], encounter=[SIGNS, ROAD]).begin("quest").commit("Éowyn")
    assert (t.kind, t[SIGNS].host) == ("travel", "old-forest-road")


@pytest.mark.parametrize("wounds", [0, 4], ids=["damaged", "killed"])
def test_signs_of_gollum_goes_back_on_top_of_the_deck(wounds):
    t = Table(PAIR, engaged=[ORCS]).attach(SIGNS, "Gimli").set("Gimli", damage=wounds)
    t.begin("combat").choose("pass", "Gimli")
    assert (SIGNS in t, t.state.encounter_deck.top) == (False, ("02014",))
    assert SIGNS not in t.pile("encounter_discard")


def test_signs_of_gollum_is_a_condition():
    t = Table(["Bilbo Baggins"], hand=["Miner of the Iron Hills"], resources=2)
    t.attach(SIGNS, "Bilbo Baggins").begin("planning").choose("Play Miner", "Use Miner")
    assert t.pile("encounter_discard") == [SIGNS]


def test_the_old_ford_has_threat_for_each_ally():
    t = Table(PAIR, allies=[GUARD, SCOUT, GUARD], staging=["The Old Ford"])
    assert t.stat("The Old Ford", "threat") == 3


def test_the_old_ford_shadow_discards_allies_cheaper_than_the_riverlands():
    places = {"active": EAST, "staging": [WEST, EAVES]}
    t = Table(PAIR, allies=[GUARD, SCOUT], engaged=[ORCS], encounter=["The Old Ford"], **places)
    assert t.begin("combat").choose("Gimli").pile("discard") == [SCOUT]


@pytest.mark.parametrize(("zone", "kind"), [("active", "engage"), ("staging", "response")])
def test_the_eaves_of_mirkwood_stops_cancels_while_active(zone, kind):
    t = Table(["Eleanor"], hand=["A Test of Will"], encounter=["Despair"], staging=["Wargs"])
    t.put(EAVES, zone)
    assert t.set("Eleanor", resources=1).begin("quest").commit().kind == kind


def test_the_eaves_of_mirkwood_stops_shadow_cancels():
    attack = {"engaged": [ORCS], "encounter": ["Gollum's Anguish"]}
    t = Table(["Denethor"], allies=["Dúnedain Watcher"], active=EAVES, **attack)
    t.attach("A Burning Brand", "Denethor").begin("combat").until("defend").choose("Denethor")
    assert (t.kind, t.threat) == ("attack", 25 + 4)


def test_the_eaves_of_mirkwood_does_not_stop_frodo():
    t = Table(["Frodo Baggins"], engaged=[ORCS], active=EAVES).begin("combat")
    assert t.choose("pass", "Use Frodo").threat == 25 + 2


@pytest.mark.parametrize(("zone", "lost"), [("active", 1), ("staging", 0)])
def test_river_ninglor_washes_progress_away_while_active(zone, lost):
    t = Table(["Gimli"], progress=3)
    t.put(NINGLOR, zone).progress = 2
    t.begin("refresh")
    assert (t[NINGLOR].progress, t.quest.progress) == (2 - lost, 3 - lost)


@pytest.mark.parametrize(("defender", "lost"), [("Gimli", 1), ("pass", 2)])
def test_river_ninglor_shadow(defender, lost):
    t = Table(PAIR, engaged=[ORCS], encounter=[NINGLOR], progress=3).begin("combat")
    assert t.choose(defender).quest.progress == 3 - lost


@pytest.mark.parametrize(
    ("bank", "played", "cost"),
    [
        (EAST, GUARD, 3),
        (EAST, "Campfire Tales", 1),
        (WEST, GUARD, 2),
        (WEST, "Campfire Tales", 2),
        (WEST, "Dúnedain Mark", 2),
    ],
)
def test_the_east_bank_and_the_west_bank_raise_costs(bank, played, cost):
    t = Table(["Glóin"], hand=[played], active=bank, resources=3).begin("planning")
    assert t.choose(played)["Glóin"].resources == 3 - cost


def test_the_east_bank_and_the_west_bank_raise_no_cost_while_staged():
    t = Table(["Glóin"], hand=[GUARD, "Dúnedain Mark"], staging=[EAST, WEST], resources=3)
    assert t.begin("planning").choose(GUARD, "Dúnedain Mark")["Glóin"].resources == 0


@pytest.mark.parametrize(("clue", "zone"), [(False, "staging"), (True, "engaged")])
def test_the_east_bank_shadow_returns_the_attacker_unless_you_hold_a_clue(clue, zone):
    t = Table(PAIR, engaged=[ORCS], encounter=[EAST])
    if clue:
        t.attach(SIGNS, "Gimli")
    t.begin("combat").choose("Legolas")
    assert (t[ORCS].zone, t["Legolas"].damage) == (zone, 1)


@pytest.mark.parametrize(("clue", "attack"), [(False, 2 * 2), (True, 2)])
def test_the_west_bank_shadow_doubles_the_attack_unless_you_hold_a_clue(clue, attack):
    t = Table(PAIR, engaged=[ORCS], encounter=[WEST])
    if clue:
        t.attach(SIGNS, "Legolas")
    assert t.begin("combat").choose("Gimli")["Gimli"].damage == attack - 2


def test_the_west_bank_shadow_doubles_only_the_base_attack():
    t = Table(PAIR, engaged=[HUNTERS], staging=[SIGNS], encounter=[WEST]).begin("combat")
    assert t.choose("Gimli")["Gimli"].damage == 2 * 2 + 2 - 2
    assert t.stat(HUNTERS, "attack") == 2 + 2


def test_goblintown_scavengers_gain_the_discarded_cards_cost_for_the_phase():
    t = Table(["Gimli"], deck=["Gandalf"], encounter=["Goblintown Scavengers"]).begin("quest")
    t.commit()
    assert (t.threat, t.pile("discard")) == (25 + 1 + 5, ["Gandalf"])
    assert t.stat("Goblintown Scavengers", "threat") == 1


def test_goblintown_scavengers_gain_nothing_from_an_empty_deck():
    t = Table(["Gimli"], encounter=["Goblintown Scavengers"], filler=0).begin("quest")
    assert t.commit().threat == 25 + 1


def test_hunters_from_mordor_count_claimed_free_and_guarded_clues():
    t = Table(PAIR, staging=[HUNTERS, SIGNS]).attach(SIGNS, "Gimli")
    t.put(SIGNS, "guarded", HUNTERS)
    assert (t.stat(HUNTERS, "attack"), t.stat(HUNTERS, "threat")) == (2 + 6, 2 + 6)


@pytest.mark.parametrize(("defender", "damage"), [("Gimli", 1), ("pass", 3)])
def test_hunters_from_mordor_shadow(defender, damage):
    t = Table(PAIR, engaged=[ORCS], encounter=[HUNTERS]).attach(SIGNS, "Legolas").begin("combat")
    t.choose(defender)
    assert (t["Legolas"].damage, t["Gimli"].damage) == (damage, 0)


def test_false_lead_shuffles_a_clue_of_your_choice_away():
    t = Table(["Gimli"], staging=[SIGNS, ROAD], encounter=["False Lead"]).attach(SIGNS, "Gimli")
    t.begin("quest").commit().choose("signs-of-gollum-2")
    assert (t.zone("attached"), t.zone("staging")) == ([], [SIGNS, ROAD])
    assert t.state.encounter_deck.unaccounted()["02014"] == 1


def test_false_lead_surges_with_no_clue_in_play():
    t = Table(["Gimli"], encounter=["False Lead", ROAD]).begin("quest")
    assert t.commit().zone("staging") == [ROAD]


def test_flooding_clears_riverland_locations_and_dooms_and_surges():
    t = Table(["Gimli"], staging=[EAVES], active=EAST, encounter=["Flooding", "Wargs"])
    t.set(EAVES, progress=1).set(EAST, progress=2).begin("quest").commit()
    assert (t[EAST].progress, t[EAVES].progress, t.threat) == (0, 1, 25 + 1 + 2 + 2)


def test_flooding_shadow_neither_dooms_nor_surges():
    t = Table(PAIR, engaged=[ORCS], staging=[EAST], encounter=["Flooding"]).set(EAST, progress=2)
    t.begin("combat").choose("Gimli")
    assert (t[EAST].progress, t.threat, t.zone("staging")) == (0, 25, [EAST])


def test_old_wives_tales_takes_a_resource_or_exhausts():
    t = Table(PAIR, staging=[ROAD], encounter=["Old Wives' Tales"]).set("Gimli", resources=2)
    t.begin("quest").commit()
    assert (t["Gimli"].resources, t["Gimli"].exhausted, t["Legolas"].exhausted) == (1, False, True)


def test_what_old_wives_tales_takes_was_not_spent():
    t = Table(["Glóin"], encounter=["Old Wives' Tales"], hand=["08086"], resources=4).begin("quest")
    assert t.commit().until("7.4").offers("play:" + PRINTED["08086"].slug)
