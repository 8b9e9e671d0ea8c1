"""The Hills of Emyn Muil: quest and encounter cards."""

import pytest

from support.card_table import Table, code
from support.quests import in_both_modes, send_everyone, set_out

GUARD, ORCS, ROAD = "Guard of the Citadel", "Dol Guldur Orcs", "Old Forest Road"
HILLS, HEN, LHAW, STAIR = "The Hills of Emyn Muil", "Amon Hen", "Amon Lhaw", "The North Stair"
RIDGE, SHORES, SLICK = "The Outer Ridge", "The Shores of Nen Hithoel", "Slick Footing"
CHASM, THIEVES = "Impassable Chasm", "Orc Horse Thieves"
PAIR = ["Gimli", "Legolas"]


@in_both_modes
def test_the_hills_of_emyn_muil_is_won(mode):
    t = set_out("the-hills-of-emyn-muil", mode)
    assert t.zone("staging") == [HEN, LHAW]
    reveals = [STAIR, STAIR, RIDGE, RIDGE, SLICK, SLICK]
    for revealed, journey in zip(reveals, [HEN, LHAW, STAIR, STAIR, RIDGE, RIDGE], strict=True):
        send_everyone(t).reveal(revealed).until("travel").choose(journey)
    assert send_everyone(t).reveal(SLICK, "Treacherous Fog").until("end").result.won
    assert t.pile("victory") == [HEN, LHAW, STAIR, STAIR, RIDGE, RIDGE]  # 20 points


@pytest.mark.parametrize(
    ("victory", "revealed", "won"),
    [([HEN] * 4, ROAD, True), ([HEN] * 4, RIDGE, False), ([HEN] * 3 + ["Hill Troll"], ROAD, False)],
    ids=["won", "a hill remains", "19 points"],
)
def test_the_hills_of_emyn_muil_needs_twenty_points_and_no_hill_left(victory, revealed, won):
    t = Table(["Éowyn"], stage=HILLS, encounter=[revealed])
    t.state.victory = [code(name) for name in victory]
    assert (t.begin("quest").commit("Éowyn").result is not None) == won


@pytest.mark.parametrize(("staged", "resolved"), [("Wargs", 2), (ROAD, 1)])
def test_the_hills_of_emyn_muil_gives_the_first_treachery_surge(staged, resolved):
    t = Table(PAIR, stage=HILLS, staging=[staged], encounter=[SLICK] * 3).begin("quest")
    assert t.commit().pile("encounter_discard") == [SLICK] * resolved


def test_amon_hen_and_amon_lhaw_have_two_threat():
    t = Table(PAIR, staging=[HEN, LHAW])
    assert (t.stat(HEN, "threat"), t.stat(LHAW, "threat")) == (2, 2)


@pytest.mark.parametrize(("zone", "allowed"), [("active", False), ("staging", True)])
def test_amon_hen_forbids_events_while_active(zone, allowed):
    t = Table(["Glóin"], hand=["Campfire Tales", GUARD], resources=2)
    t.put(HEN, zone)
    assert (t.begin("planning").offers("Campfire Tales"), t.offers(GUARD)) == (allowed, True)


def test_amon_lhaw_blanks_attachments_while_active():
    t = Table(PAIR, active=LHAW).attach("Steward of Gondor", "Gimli").attach("Dwarven Axe", "Gimli")
    assert (t.begin("planning").kind, t.stat("Gimli", "attack")) == ("commit", 2)


def test_amon_lhaw_kills_a_hero_who_lived_by_his_armour():
    t = Table(PAIR, staging=[LHAW]).attach("Citadel Plate", "Gimli").set("Gimli", damage=5)
    assert "Gimli" not in t.begin("travel").choose(LHAW)


def test_a_mathom_on_amon_lhaw_draws_when_it_is_explored():
    t = Table(["Éowyn"], active=LHAW).attach("Ancient Mathom", LHAW).set(LHAW, progress=4)
    t.begin("quest").commit("Éowyn").choose("Use Ancient Mathom")
    assert (len(t.state.hand), t.pile("victory")) == (3, [LHAW])


def test_nothing_can_be_played_on_amon_lhaw_while_it_is_active():
    t = Table(["Éowyn"], active=LHAW, staging=[HEN, ROAD], hand=["Ancient Mathom"], resources=1)
    assert t.begin("planning").choose("Ancient Mathom").options == ["amon-hen", "old-forest-road"]


def test_amon_lhaw_blanks_the_traits_of_attachments():
    t = Table(["Denethor"], active=LHAW, hand=["Miner of the Iron Hills"], resources=2)
    t.attach("Dark Knowledge", "Denethor").begin("planning").choose("Miner")
    assert t.kind != "response"


@pytest.mark.parametrize(
    ("played", "cost"), [(GUARD, 2 + 2), ("Snowbourn Scout", 1), ("Campfire Tales", 1)]
)
def test_the_east_wall_of_rohan_raises_the_cost_of_other_allies(played, cost):
    t = Table(["Glóin"], hand=[played], active="The East Wall of Rohan", resources=4)
    assert t.begin("planning").choose(played)["Glóin"].resources == 4 - cost


@pytest.mark.parametrize("enemy", [THIEVES, "Eastern Crows"])
def test_the_north_stair_stages_the_top_discard_without_its_keywords(enemy):
    t = Table(PAIR, staging=[STAIR], encounter_discard=[ROAD, enemy]).begin("travel").choose(STAIR)
    assert (t.zone("staging"), t.threat, t.pile("encounter_discard")) == ([enemy], 25, [ROAD])


def test_the_north_stair_resolves_a_treachery_that_eleanor_cannot_cancel():
    t = Table(["Eleanor"], staging=[STAIR, "Wargs"], encounter_discard=[CHASM]).begin("travel")
    t.choose(STAIR)
    assert (t.kind, t.zone("active"), t.pile("encounter_discard")) == ("engage", [], [CHASM])


def test_the_north_stair_reveals_nothing_for_a_gained_surge():
    t = Table(PAIR, staging=[STAIR], encounter_discard=["Driven by Shadow"]).begin("travel")
    assert (t.choose(STAIR).zone("staging"), t.state.surges) == ([], [])


def test_rauros_falls_commits_everyone_who_is_ready():
    t = Table(["Éowyn", *PAIR], allies=[GUARD], active="Rauros Falls", staging=["Wargs"])
    t.set("Legolas", exhausted=True).begin("quest")
    assert (t.kind, t["Rauros Falls"].progress) == ("engage", 4 + 2 + 1 - 4)


@pytest.mark.parametrize("shadow", ["Rauros Falls", SHORES, RIDGE])
def test_rauros_falls_the_shores_and_the_ridge_shadow_return_the_attacker(shadow):
    t = Table(PAIR, engaged=[ORCS], encounter=[shadow]).begin("combat").choose("Legolas")
    assert (t["Legolas"].damage, t.zone("staging")) == (1, [ORCS])


def test_the_shores_of_nen_hithoel_costs_an_event():
    assert not Table(PAIR, staging=[SHORES, ROAD], hand=[GUARD]).begin("travel").offers(SHORES)
    t = Table(PAIR, staging=[SHORES, "Wargs"], hand=[GUARD, "Feint"]).begin("travel").choose(SHORES)
    assert (t.zone("active"), t.pile("discard")) == ([SHORES], ["Feint"])


def test_the_outer_ridge_raises_staged_locations_threat_while_active():
    t = Table(PAIR, staging=[RIDGE, ROAD, "Wargs"])
    assert t.stat(ROAD, "threat") == 1
    t.begin("travel").choose(RIDGE)
    assert (t.stat(ROAD, "threat"), t.stat("Wargs", "threat")) == (2, 2)


def test_the_highlands_costs_a_reveal():
    t = Table(PAIR, staging=["The Highlands"], encounter=[THIEVES]).begin("travel")
    t.choose("The Highlands")
    assert (t.zone("active"), t.zone("staging"), t.threat) == (["The Highlands"], [THIEVES], 27)


def test_impassable_chasm_returns_the_active_location_without_its_progress():
    t = Table(PAIR, active=ROAD, encounter=[CHASM]).set(ROAD, progress=2).begin("quest").commit()
    assert (t.zone("staging"), t[ROAD].progress) == ([ROAD], 0)


def test_impassable_chasm_surges_with_no_active_location():
    assert Table(PAIR, encounter=[CHASM, ROAD]).begin("quest").commit().zone("staging") == [ROAD]


def test_rockslide_damages_questing_characters():
    t = Table(PAIR, staging=[ROAD], encounter=["Rockslide"]).set("Legolas", exhausted=True)
    t.begin("quest").commit("Gimli")
    assert (t["Gimli"].damage, t["Legolas"].damage) == (2, 0)


def test_rockslide_shadow_leaves_the_attack_undefended():
    t = Table(["Gimli"], allies=[GUARD], engaged=[ORCS], encounter=["Rockslide"]).begin("combat")
    t.choose(GUARD)
    assert (t["Gimli"].damage, t[GUARD].damage, t[GUARD].exhausted) == (2, 0, True)


def test_slick_footing_discards_a_card_for_each_progress_removed():
    t = Table(PAIR, staging=[HEN, LHAW, "Wargs"], active=ROAD, encounter=[SLICK])
    t.set(HEN, progress=3).set(ROAD, progress=1).begin("quest").commit()
    assert (t[HEN].progress, t[ROAD].progress, len(t.state.discard)) == (2, 0, 2)


def test_orc_horse_thieves_gain_attack_for_each_staged_location():
    t = Table(PAIR, engaged=[THIEVES], staging=[HEN, LHAW, "Wargs"], active=ROAD)
    assert t.stat(THIEVES, "attack") == 1 + 2
