"""The Watcher in the Water and The Long Dark."""

import pytest

from support.card_table import Table
from support.perils import GUARD, ORCS, PARTY, ROAD, defended, revealed, shadowed, staging, table

WATCHER, DOORS, LAKE, WRAPPED = "The Watcher", "Doors of Durin", "The Seething Lake", "Wrapped!"
GRASPING, THRASHING, STRIKING = "Grasping Tentacle", "Thrashing Tentacle", "Striking Tentacle"
SPIDER, PIT, TWISTING = "Forest Spider", "Journey in the Black Pit", "Twisting Passage"
SHADOWY = "Stair Falls"  # has a shadow effect
PASSING = "Silent Caverns"


def test_to_the_west_door_reveals_until_two_threat_a_player():
    t = Table.dealt("the-watcher-in-the-water", PARTY, encounter=["Makeshift Passage"] * 2)
    assert (t.pile("aside"), t.state.round, len(t.state.staging)) == ([WATCHER, DOORS], 1, 2)


def test_the_seething_lake():
    t = table(
        ["Éowyn", "Beravor"],
        stage="To the West-door",
        progress=12,
        aside=[WATCHER, DOORS],
        encounter=[ROAD],
        encounter_discard=[WRAPPED, SPIDER],
    )
    staging(t, "Éowyn").until("3.4")
    assert (t.zone("staging"), t.zone("active")) == ([ROAD, WATCHER], [DOORS])
    assert t.pile("encounter_discard") == [SPIDER]


def test_doors_of_durin_pass_progress_to_the_quest_which_waits_for_victory_points():
    t = staging(table(stage=LAKE, active=DOORS, progress=4, filler=0), "Gimli").until("3.4")
    assert (t.quest.progress, t[DOORS].progress, t.result) == (6, 0, None)


def test_a_players_card_puts_the_doors_progress_on_the_quest():
    t = table(
        ["Aragorn", "Beravor"], stage=LAKE, active=DOORS, hand=["Snowbourn Scout"], resources=1
    )
    assert t.begin("planning").choose("Snowbourn Scout", "Snowbourn Scout").quest.progress == 1


@pytest.mark.parametrize(("top", "opens"), [(GRASPING, True), (STRIKING, False)])
def test_the_doors_open_to_the_right_letter_once_a_round(top, opens):
    t = table(stage=LAKE, active=DOORS, progress=5, hand=["Gandalf", "Faramir"], encounter=[top])
    t.begin("planning").choose(f"Use {DOORS}", "Gandalf", "done")
    assert (t.result is not None) == opens
    assert opens or not t.offers(f"Use {DOORS}")


def test_stair_falls_tire_two():
    t = table(staging=["Stair Falls"], allies=[GUARD]).begin("travel")
    assert t.choose("Stair Falls", "Gimli", GUARD)[GUARD].exhausted


@pytest.mark.parametrize("shadow", ["Stair Falls", "Perilous Swamp"])
def test_the_lakesides_shadows_cost_progress(shadow):
    assert shadowed(shadow, progress=3).quest.progress == 2


def test_perilous_swamp_takes_one_progress_a_round_and_lets_none_past():
    t = table(
        ["Aragorn", "Beravor"],
        active="Perilous Swamp",
        hand=["Snowbourn Scout"],
        resources=1,
        filler=0,
    )
    t.begin("planning").choose("Snowbourn Scout", "Snowbourn Scout").commit("Aragorn").until("3.4")
    assert (t["Perilous Swamp"].progress, t.quest.progress) == (1, 0)
    assert t.commit("Aragorn").until("3.4").zone("active") == []
    assert t.quest.progress == 1


def test_makeshift_passage_is_a_short_cut():
    t = table(staging=["Makeshift Passage"]).begin("travel").choose("Makeshift Passage")
    assert (t.quest.progress, t["Makeshift Passage"].progress) == (2, 0)


@pytest.mark.parametrize(("top", "threat"), [(GRASPING, 30), (WRAPPED, 25)])
def test_stagnant_creek_may_hide_a_tentacle(top, threat):
    t = revealed("Stagnant Creek", top)
    assert (t.threat, top in t) == (threat, top == GRASPING)


def test_ill_purpose():
    t = staging(
        table(staging=[SPIDER, ROAD], encounter=["Ill Purpose"]).seat(["Legolas"], threat=30)
    )
    assert (t.engaged(1), t.threats) == ([SPIDER], [26, 31])
    assert shadowed("Ill Purpose").stat(ORCS, "attack") == 3
    assert shadowed("Ill Purpose", enemy=GRASPING).stat(GRASPING, "attack") == 6


@pytest.mark.parametrize(("other", "offered"), [(ORCS, True), (GRASPING, False)])
def test_the_watcher_hides_behind_its_tentacles(other, offered):
    assert table(staging=[WATCHER, other]).begin("encounter").offers(WATCHER) == offered


def test_the_watcher_lashes_out_from_the_lake_and_regenerates():
    t = (
        table(staging=[WATCHER])
        .set(WATCHER, damage=5)
        .begin("combat")
        .until("damage")
        .choose("Gimli")
    )
    assert (t["Gimli"].damage, t.until("7.4")[WATCHER].damage) == (3, 3)


def test_grasping_tentacle_seizes_its_attacker():
    t = table(engaged=[GRASPING], encounter=[ROAD, SHADOWY]).set(GRASPING, damage=1)
    defended(t.attach("Dwarven Axe", "Gimli").attach("Ranger Spikes", GRASPING), "Beravor").attack(
        GRASPING
    )
    assert (t[GRASPING].host, t[GRASPING].damage, t.engaged(0)) == ("gimli", 0, [])
    assert (t.stat("Gimli", "attack"), t.stat("Gimli", "defence"), t.pile("discard")) == (
        0,
        0,
        ["Ranger Spikes"],
    )


def test_a_tentacle_that_is_not_roused_is_hit():
    assert (
        shadowed(ROAD, ROAD, enemy=GRASPING, defender="Beravor").attack(GRASPING)[GRASPING].damage
        == 2
    )


def test_thrashing_tentacle_turns_the_blow():
    t = (
        shadowed(ROAD, GRASPING, enemy=THRASHING, defender="Beravor")
        .attack(THRASHING)
        .choose("Gimli")
    )
    assert (t["Gimli"].damage, t[THRASHING].damage) == (2, 0)


@pytest.mark.parametrize(("top", "kind"), [(SHADOWY, "damage"), (ROAD, "defend")])
def test_striking_tentacle_may_slip_past_defenders(top, kind):
    assert (
        table(["Gimli", "Dúnhere"], engaged=[STRIKING], encounter=[ROAD, top]).begin("combat").kind
        == kind
    )


def test_a_wrapped_hero_is_lost_as_the_round_ends():
    t = revealed(WRAPPED).choose("Gimli").until("planning")
    assert t.pile("discard") == ["Gimli"]


def test_a_free_hero_can_cut_a_wrapped_one_loose():
    t = table().attach(WRAPPED, "Gimli").begin("combat").choose(f"Use {WRAPPED}")
    assert (WRAPPED in t, "Beravor is exhausted." in t.log) == (False, True)


def test_journey_in_the_black_pit():
    t = Table.dealt("the-long-dark", PARTY, table=["encounter-deck"]).choose("Gimli")
    t.reveal("Fatigue", PASSING, purpose="mill")
    assert (t["03041"].host, t.zone("staging"), t.pile("encounter_discard")) == (
        "gimli",
        [PASSING],
        [],
    )
    assert t.stat(PASSING, "threat") == 2


@pytest.mark.parametrize("stage", [PIT, "Continuing Eastward"])
def test_failing_the_quest_sets_off_dwarven_forge(stage):
    t = revealed(stage=stage, staging=["Dwarven Forge"], hand=[GUARD])
    assert (t.pile("hand"), t.until("3.4").pile("hand")) == ([GUARD], [])


def test_continuing_eastward_begins_with_a_locate_test():
    t = table(
        ["Éowyn", "Beravor"],
        stage=PIT,
        progress=12,
        encounter=[ROAD, "Goblin Warlord"],
        allies=[GUARD],
    )
    assert (staging(t, "Éowyn").until("3.4").zone("staging"), t.pile("discard")) == (
        [ROAD, "Goblin Warlord"],
        [GUARD],
    )


def test_durins_greaves():
    assert revealed("Durin's Greaves").choose("Gimli").stat("Gimli", "defence") == 3


def test_abandoned_mine_brings_back_two_goblins():
    fallen = ["Goblin Scout", "Goblin Sneak", ORCS, "Stray Goblin"]
    t = revealed(stage=PIT, staging=["Abandoned Mine"], encounter_discard=fallen).until("3.4")
    assert t.pile("encounter_discard") == ["Goblin Scout", ORCS]


def test_silent_caverns_exhaust_everyone():
    t = revealed(stage=PIT, staging=[PASSING]).until("travel")
    assert t["Gimli"].exhausted and t["Beravor"].exhausted


@pytest.mark.parametrize(("answer", "progress"), [(GUARD, 2), ("pass", 0)])
def test_twisting_passage_takes_progress_only_after_a_locate_test(answer, progress):
    t = table(["Éowyn", "Beravor"], active=TWISTING, hand=[GUARD], encounter=[ROAD, PASSING]).set(
        TWISTING, progress=4
    )
    staging(t, "Éowyn").until("discard")
    assert "100% to pass" in t.game.question.prompt
    assert (t.choose(answer).quest.progress, TWISTING in t) == (progress, not progress)


def test_a_locate_test_turns_the_discard_pile_over_in_the_quest_phase():
    t = revealed("Foul Air", ROAD, hand=[GUARD, GUARD], filler=0, encounter_discard=[])
    assert t.choose(GUARD).kind == "discard"


def test_fatigue_surges_when_nobody_is_left_ready():
    assert ROAD not in revealed("Fatigue", ROAD).choose("Gimli")
    assert ROAD in revealed("Fatigue", ROAD, questers=["Gimli"])
    assert shadowed("Fatigue", allies=[GUARD]).choose(GUARD)[GUARD].exhausted


def test_foul_air():
    assert revealed("Foul Air")["Gimli"].damage == 2


def test_gathering_ground_settles_on_the_greatest_location_and_brings_more():
    t = revealed("Gathering Ground", SPIDER, "Forest Gate", staging=[ROAD, TWISTING], threat=10)
    assert t["Gathering Ground"].host == "twisting-passage"
    assert t.commit().until("3.3").zone("staging") == [ROAD, TWISTING, SPIDER, "Forest Gate"]


def test_vast_and_intricate():
    t = revealed("Vast and Intricate", progress=5)
    assert (t.threat, t.quest.progress) == (32, 0)


def test_cave_spider_empties_the_hand():
    t = revealed("Cave Spider", hand=[GUARD] * 3 + ["Gandalf"], deck=["Faramir"])
    assert t.choose(
        "guard-of-the-citadel", "guard-of-the-citadel-2", "guard-of-the-citadel-3", "Faramir"
    ).pile("hand") == ["Gandalf"]
    assert t.until("engage").choose("Cave Spider").pile("hand") == []


@pytest.mark.parametrize(("top", "seat"), [("Fatigue", 1), (ROAD, 0)])
def test_goblin_sneak_moves_on_for_a_treachery(top, seat):
    t = table(staging=["Goblin Sneak"], encounter=[top]).seat(["Legolas"]).begin("encounter")
    assert t.choose("Goblin Sneak").engaged(seat) == ["Goblin Sneak"]
    assert shadowed("Goblin Sneak").zone("staging") == ["Goblin Sneak"]


def test_goblin_warlords_shadow_sets_off_lost_effects():
    assert shadowed("Goblin Warlord", staging=["Dwarven Forge"], hand=[GUARD]).pile("hand") == []


@pytest.mark.parametrize(("defender", "kind"), [("Gimli", "attack"), ("Beregond", "commit")])
def test_rock_adder_can_be_attacked_once_it_has_bitten(defender, kind):
    assert (
        shadowed(enemy="Rock Adder", heroes=["Dúnhere", defender], defender=defender).kind == kind
    )


def test_rock_adders_shadow():
    assert "Gimli" not in shadowed("Rock Adder", defender=None).choose("Gimli")
    assert shadowed("Rock Adder").kind == "action"
