"""Core Set: Wilderlands."""

import pytest

from support.card_table import Table, names

GUARD, ORCS, TROLL = "Guard of the Citadel", "Dol Guldur Orcs", "Hill Troll"
RIDER, SNIPER, ADDER, BIGHT = "Wolf Rider", "Goblin Sniper", "Marsh Adder", "The East Bight"


def test_wolf_rider_surges():
    t = Table(["Gimli"], encounter=[RIDER, "Wargs"]).begin("quest").commit()
    assert t.zone("staging") == [RIDER, "Wargs"]


def test_wolf_rider_shadow_attacks_and_tops_the_deck_after_combat():
    t = Table(["Gimli", "Thalin"], engaged=[ORCS], encounter=[RIDER, "Wargs"]).begin("combat")
    t.choose("Gimli", "pass", "Thalin")
    assert (t["Gimli"].damage, t.pile("discard")) == (0, ["Thalin"])  # 2 + 2 undefended
    assert (names(t.state.encounter_deck.top), t.pile("encounter_discard")) == ([RIDER], ["Wargs"])


def test_wolf_rider_shadow_that_is_killed_stays_dead():
    t = Table(["Gimli", "Thalin"], engaged=[ORCS], encounter=[RIDER], hand=["Swift Strike"])
    t.set("Gimli", resources=2).begin("combat").choose("Gimli", "pass", "Thalin", "Swift Strike")
    assert (t.state.encounter_deck.top, RIDER in t.pile("encounter_discard")) == ((), True)


def test_hill_troll_turns_only_excess_damage_into_threat():
    t = Table(["Gimli", "Éowyn"], allies=[GUARD], engaged=[TROLL]).set(GUARD, damage=1)
    assert t.begin("combat").choose(GUARD).threat == 25 + 6 - 1
    t = Table(["Gimli", "Éowyn"], engaged=[TROLL]).set("Gimli", damage=1)
    assert (t.begin("combat").choose("Gimli").threat, "Gimli" in t) == (25, False)


def test_hill_troll_does_not_count_a_shadow_effects_damage():
    t = Table(
        ["Gimli", "Éowyn"], allies=["Snowbourn Scout"], engaged=[TROLL], encounter=["Hummerhorns"]
    )
    t.attach("Citadel Plate", "Gimli").begin("combat").choose("pass", "Gimli")
    assert (t.pile("discard"), t["Gimli"].damage, t.threat) == (["Snowbourn Scout"], 2 + 6, 25)


def test_goblin_sniper_hides_behind_other_enemies():
    t = Table(["Gimli"], staging=[SNIPER, ADDER]).begin("encounter")
    assert t.options == ["marsh-adder", "pass"]
    assert Table(["Gimli"], staging=[SNIPER, "Forest Gate"]).begin("encounter").offers(SNIPER)


def test_goblin_sniper_shoots_from_the_staging_area_once_a_round():
    t = Table(["Gimli"], allies=[GUARD], staging=[SNIPER]).begin("encounter").choose("pass", GUARD)
    assert (t[GUARD].damage, t.kind) == (1, "commit")
    t = Table(["Gimli"], engaged=[SNIPER]).begin("combat").choose("Gimli")
    assert (t["Gimli"].damage, t.kind) == (0, "commit")


def test_marsh_adder_raises_threat_as_it_attacks():
    t = Table(["Gimli"], engaged=[ADDER]).begin("combat")
    assert (t.kind, t.threat) == ("defend", 26)


@pytest.mark.parametrize(("shadow", "zone"), [("Forest Gate", "staging"), (ORCS, "engaged")])
def test_wargs_fall_back_after_a_blank_shadow(shadow, zone):
    t = Table(["Gimli"], engaged=["Wargs"], encounter=[shadow]).begin("combat").choose("Gimli")
    assert t["Wargs"].zone == zone


@pytest.mark.parametrize(("defender", "damage"), [("Gimli", 2 + 1 - 2), ("pass", 2 + 2)])
def test_wargs_shadow(defender, damage):
    t = Table(["Gimli"], engaged=[ORCS], encounter=["Wargs"]).begin("combat")
    assert t.choose(defender)["Gimli"].damage == damage


@pytest.mark.parametrize(("before", "after"), [(7, 3), (3, 0)])
def test_despair_removes_four_progress(before, after):
    t = Table(["Gimli"], progress=before, encounter=["Despair"]).begin("quest").commit()
    assert t.quest.progress == after


def test_despair_shadow_voids_the_defence_for_one_attack():
    t = Table(["Gimli"], engaged=[ORCS, "Black Forest Bats"], encounter=["Forest Gate", "Despair"])
    t.attach("Unexpected Courage", "Gimli").begin("combat").choose(ORCS, "Gimli")
    t.until("6.4.3").choose("Unexpected Courage", "Gimli")
    assert t["Gimli"].damage == 2 + 0


def test_the_brown_lands_are_explored_on_arrival():
    t = Table(["Gimli"], staging=["The Brown Lands"]).begin("travel").choose("The Brown Lands")
    assert (t.zone("active"), t.pile("encounter_discard")) == ([], ["The Brown Lands"])


def test_the_east_bight_must_be_travelled_to():
    assert Table(["Gimli"], staging=["Forest Gate", BIGHT]).begin("travel").zone("active") == [
        BIGHT
    ]
    t = Table(["Gimli"], staging=[BIGHT], active="Forest Gate").begin("travel")
    assert t.zone("staging") == [BIGHT]


def test_despair_shadow_voids_the_defence_of_every_defender():
    cards = {"hand": ["Stand Together"], "engaged": ["King Spider"], "encounter": ["Despair"]}
    t = Table(["Gimli", "Thalin", "Legolas"], **cards).begin("combat").choose("Stand Together")
    assert t.choose("Gimli", "Thalin", "done", "Gimli")["Gimli"].damage == 3
