"""Plundering Goblins, Deeps of Moria and Misty Mountains."""

import pytest

from lonehand.games.lotr import aspects
from lonehand.games.lotr.rules.modifiers import lasting
from support.perils import GUARD, ORCS, ROAD, defended, revealed, shadowed, staging, table

CHIEFTAIN, ARMOURY, TROLL = "Chieftain of the Pit", "Plundered Armoury", "03042"
SPIDER, WARG = "Forest Spider", "Mountain Warg"


def test_chieftain_of_the_pit_is_fierce_for_a_round():
    t = revealed(CHIEFTAIN, threat=10)
    assert t.stat(CHIEFTAIN, "attack") == 8
    assert t.until("planning").stat(CHIEFTAIN, "attack") == 5


def test_the_chieftains_shadow_brings_a_second_attack_with_a_new_card():
    t = shadowed(CHIEFTAIN, "Burning Low").until("defend").choose("Beravor")
    assert t.log.count(f"{ORCS} attacks.") == 2
    assert (t["Gimli"].damage, t["Beravor"].damage) == (0, 2)


def test_goblin_spearman_is_a_footsoldier():
    assert shadowed(enemy="Goblin Spearman", defender=None).until("damage").game.question.about == 4
    assert shadowed("Goblin Spearman").zone("staging") == ["Goblin Spearman"]


def test_goblin_archer_shoots_when_an_enemy_is_revealed():
    assert revealed(SPIDER, staging=["Goblin Archer"]).choose("Gimli")["Gimli"].damage == 1
    assert revealed(ROAD, staging=["Goblin Archer"]).kind == "action"


def test_only_ranged_characters_reach_goblin_archer_and_they_combine():
    t = table(["Legolas", "Gimli"], staging=["Goblin Archer"]).seat(["Brand son of Bain"])
    assert t.begin("encounter").kind == "attack"
    assert "Goblin Archer" not in t.choose("Goblin Archer", "Brand son of Bain")
    assert not t["Gimli"].exhausted


def test_undisturbed_bones_counts_your_allies():
    t = revealed("Undisturbed Bones", allies=[GUARD, "Faramir"]).choose("Faramir")
    assert t["Faramir"].damage == 2


@pytest.mark.parametrize(("defender", "stays"), [(GUARD, False), ("Gimli", True)])
def test_undisturbed_bones_shadow_takes_only_an_ally(defender, stays):
    assert (defender in shadowed("Undisturbed Bones", allies=[GUARD], defender=defender)) == stays


def test_plundered_armoury_arms_enemies_while_staged():
    t = table(staging=[ARMOURY], engaged=[ORCS])
    assert (t.stat(ORCS, "attack"), t.stat("Gimli", "attack")) == (3, 2)


def test_plundered_armoury_gives_a_weapon_for_nothing():
    t = table(active=ARMOURY, hand=["Dwarven Axe", "Steward of Gondor"], filler=0)
    staging(t, "Gimli").until("response").choose(ARMOURY)
    assert t.options == ["dwarven-axe", "pass"]
    assert t.choose("Dwarven Axe", "Gimli")["Dwarven Axe"].host == "gimli"


def test_great_cave_troll_ignores_another_players_archers():
    t = table(["Legolas"], engaged=[TROLL]).seat(["Brand son of Bain"])
    lasting(t.game, "a test", aspects.CANNOT_ATTACK, [t[TROLL]])
    lasting(t.game, "a test", aspects.ATTACK, [t["Legolas"]], 2)
    assert t.begin("combat").attack("Great Cave-troll", "Brand son of Bain")[TROLL].damage == 2


def test_no_attachment_is_played_on_great_cave_troll():
    t = table(engaged=[TROLL], hand=["Forest Snare"], resources=3).begin("planning")
    assert not t.offers("Forest Snare")


def test_orc_drummer_rouses_every_enemy():
    t = table(staging=["Orc Drummer", ORCS, ROAD]).seat(["Legolas"])
    assert [t.stat(name, "threat") for name in ("Orc Drummer", ORCS, ROAD)] == [3, 4, 1]


def test_stray_goblin_and_the_mountains_roots_grow_with_the_players():
    t = table(staging=["Stray Goblin", "The Mountains' Roots"]).seat(["Legolas"])
    assert [t.stat("Stray Goblin", stat) for stat in ("threat", "attack")] == [2, 2]
    assert [t.stat("The Mountains' Roots", stat) for stat in ("threat", "quest_points")] == [2, 2]


@pytest.mark.parametrize("shadow", ["Stray Goblin", "Massing in the Deep", "The Mountains' Roots"])
def test_the_deeps_shadows_add_one_a_player(shadow):
    t = table(engaged=[ORCS], encounter=[shadow]).seat(["Legolas"])
    assert defended(t, "Gimli").stat(ORCS, "attack") == 4


def test_chance_encounter_raises_the_topmost_enemy_or_surges():
    t = revealed("Chance Encounter", encounter_discard=[SPIDER, ORCS, ROAD])
    assert (t.engaged(0), t.zone("staging")) == ([ORCS], [])
    assert ROAD in revealed("Chance Encounter", ROAD)


def test_chance_encounter_stages_an_enemy_that_cannot_engage():
    t = table(encounter=["Chance Encounter"], encounter_discard=[ORCS])
    lasting(t.game, "a test", aspects.CANNOT_ENGAGE)
    assert staging(t).zone("staging") == [ORCS]


def test_chance_encounters_shadow_is_worse_for_the_first_player():
    assert shadowed("Chance Encounter").stat(ORCS, "attack") == 5
    t = table(encounter=["Chance Encounter"]).seat(["Legolas"], engaged=[ORCS])
    assert defended(t, "Legolas").stat(ORCS, "attack") == 3


def test_massing_in_the_deep_reveals_more():
    t = revealed("Massing in the Deep", ROAD)
    assert (t.zone("staging"), t.threat) == ([ROAD], 26)


def test_black_uruks_strip_a_quester():
    t = table(encounter=["Black Uruks"]).attach("Dwarven Axe", "Gimli")
    staging(t.attach("Citadel Plate", "Beravor"), "Gimli")
    assert t.pile("discard") == ["Dwarven Axe"]


@pytest.mark.parametrize(("defender", "attack"), [(None, 6), ("Gimli", 2)])
def test_black_uruks_shadow_deals_two_more_if_undefended(defender, attack):
    t = shadowed("Black Uruks", "Burning Low", "Burning Low", defender=defender)
    assert t.stat(ORCS, "attack") == attack


@pytest.mark.parametrize(("shadow", "zone"), [(ROAD, "staging"), (WARG, "engaged")])
def test_mountain_warg_slinks_off_after_a_blank_shadow(shadow, zone):
    assert shadowed(shadow, enemy=WARG).until("6.4.3")[WARG].zone == zone


@pytest.mark.parametrize(("active", "attack"), [(ROAD, 3), ("Warg Lair", 4)])
def test_mountain_wargs_shadow(active, attack):
    assert shadowed(WARG, active=active).stat(ORCS, "attack") == attack


def test_bitter_wind_takes_resources():
    t = staging(table(encounter=["Bitter Wind"], resources=4).set("Gimli", resources=1))
    assert (t["Gimli"].resources, t["Beravor"].resources) == (0, 1)
    assert shadowed("Bitter Wind", resources=3)["Gimli"].resources == 1


def test_knees_of_the_mountain_strengthens_whoever_engages():
    t = table(staging=["Knees of the Mountain", ORCS]).begin("encounter").choose(ORCS)
    assert t.stat(ORCS, "attack") == 3


def test_turbulent_waters_forbids_engaging_by_choice():
    assert (
        table(active="Turbulent Waters", staging=["Hill Troll"]).begin("encounter").kind == "action"
    )


def test_warg_lair_fetches_a_warg_and_gives_cards():
    assert revealed("Warg Lair", encounter_discard=[WARG]).zone("staging") == [WARG, "Warg Lair"]
    t = staging(table(active="Warg Lair", filler=0, deck=[GUARD]), "Gimli", "Beravor")
    assert t.until("response").choose("Warg Lair").pile("hand") == [GUARD]
