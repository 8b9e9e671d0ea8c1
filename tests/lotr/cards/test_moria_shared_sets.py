"""Twists and Turns, Goblins of the Deep and Hazards of the Pit."""

import pytest

from support.card_table import names
from support.perils import GUARD, ORCS, ROAD, defended, revealed, shadowed, staging, table

TORCH, PATHS, PASSAGE, TUNNELS, EYES = "03041", "03036", "03037", "03063", "03062"
RUIN = "03049"


def with_torch(**position):
    return table(**position).attach(TORCH, "Gimli")


def test_goblin_follower_engages_the_last_player():
    t = staging(table(encounter=["Goblin Follower"]).seat(["Legolas"]))
    assert t.engaged(1) == ["Goblin Follower"]


def test_goblin_followers_shadow_is_worse_for_the_last_player():
    assert shadowed("Goblin Follower").stat(ORCS, "attack") == 4
    t = table(engaged=[ORCS], encounter=["Goblin Follower"]).seat(["Legolas"])
    assert defended(t, "Gimli").stat(ORCS, "attack") == 3


def test_branching_paths_darkens_every_dark_location():
    t = table(staging=[PATHS, "Zigil Mineshaft", ROAD])
    assert [t.stat(name, "threat") for name in (PATHS, "Zigil Mineshaft", ROAD)] == [2, 6, 1]
    assert table(active=PATHS, staging=["Zigil Mineshaft"]).stat("Zigil Mineshaft", "threat") == 5


def test_branching_paths_reveals_one_of_three_and_buries_the_others():
    t = with_torch(staging=[PATHS], encounter=["Cave In", ORCS, ROAD, "Forest Gate"])
    t.begin("planning").choose("Use Cave Torch", "3", ROAD)
    assert t.zone("staging") == [ROAD]
    assert names(t.state.encounter_deck.bottom) == [ORCS, "Forest Gate"]


def test_lightless_passage_needs_a_ready_torch():
    assert not table(staging=[PASSAGE, ROAD]).begin("travel").offers("Lightless Passage")
    t = with_torch(staging=[PASSAGE], encounter=[ORCS]).begin("travel").choose("Lightless Passage")
    assert (t.zone("active"), t.zone("staging")) == (["Lightless Passage"], [ORCS])
    assert t[TORCH].exhausted


def test_lightless_passages_shadow_stops_combat_damage():
    t = shadowed(PASSAGE, defender="Beravor", heroes=["Gimli", "Beravor", "Denethor"])
    assert t.attack(ORCS, "Gimli").until("6.8.3")[ORCS].damage == 0


def test_zigil_mineshaft_takes_progress_for_everyones_threat():
    t = table(staging=["Zigil Mineshaft"]).seat(["Legolas"]).begin("planning")
    assert t.choose("Use Zigil Mineshaft").threats == [26, 26]
    assert t["Zigil Mineshaft"].progress == 1


def test_many_roads_returns_only_locations():
    t = revealed("Many Roads", encounter_discard=[ROAD, ORCS, ROAD], filler=200)
    assert t.pile("encounter_discard") == [ORCS, "Many Roads"]


def test_burning_low_adds_threat_to_what_is_staged():
    t = revealed("Burning Low", staging=[ORCS, ROAD, PASSAGE])
    assert [t.stat(name, "threat") for name in (ORCS, ROAD, PASSAGE)] == [3, 2, 7]


@pytest.mark.parametrize(("answer", "threat"), [("yes", 1), ("no", 2)])
def test_a_torch_can_cancel_burning_low(answer, threat):
    t = staging(with_torch(encounter=["Burning Low"], staging=[ROAD])).choose(answer)
    assert (t.stat(ROAD, "threat"), t[TORCH].exhausted) == (threat, answer == "yes")


def test_burning_lows_shadow():
    assert shadowed("Burning Low").stat(ORCS, "attack") == 4


@pytest.mark.parametrize(("top", "staged"), [(ORCS, True), (ROAD, False)])
def test_cave_torch_lights_a_location_and_may_draw_an_enemy(top, staged):
    t = with_torch(staging=[TUNNELS], encounter=[top]).begin("planning")
    assert t.choose("Use Cave Torch", "3")[TUNNELS].progress == 3
    assert (top in t, t.pile("encounter_discard")) == (staged, [] if staged else [top])


def test_cave_torch_needs_a_dark_location():
    assert not with_torch(staging=[ROAD]).begin("planning").offers("Use Cave Torch")


def test_cave_torch_turns_over_an_empty_deck_in_the_quest_phase():
    t = with_torch(staging=[TUNNELS], filler=0).begin("quest")
    t.state.encounter_discard.append(t.put(ORCS, "resolving").code)
    t.state.drop(t[ORCS])
    assert ORCS in t.choose("Use Cave Torch", "3")


def test_a_lost_cave_torch_is_out_of_the_game():
    t = with_torch(engaged=[ORCS], encounter=["Cavern Guardian"])
    assert defended(t, "Gimli").pile("removed") == ["Cave Torch"]


@pytest.mark.parametrize(("threat", "offered"), [(24, True), (25, False)])
def test_goblin_scout_shuns_high_threat(threat, offered):
    t = table(staging=["Goblin Scout", "Hill Troll"], threat=threat).begin("encounter")
    assert t.offers("Goblin Scout") == offered


def test_goblin_swordsman_hits_harder_undefended():
    t = shadowed(enemy="Goblin Swordsman").until("6.4.3")
    assert t["Gimli"].damage == 1
    t = shadowed(enemy="Goblin Swordsman", defender=None).until("damage")
    assert t.game.question.about == 5


def test_goblin_swordsmans_shadow_joins_the_staging_area():
    assert shadowed("Goblin Swordsman").zone("staging") == ["Goblin Swordsman"]


def test_watchful_eyes_goes_on_a_hero_without_one():
    t = staging(table(encounter=[EYES]).attach(EYES, "Gimli"))
    assert [each.host for each in t.state.attached] == ["gimli", "beravor"]
    t = staging(table(["Beravor"], encounter=[EYES]).attach(EYES, "Beravor"))
    assert t.pile("encounter_discard") == ["Watchful Eyes"]


@pytest.mark.parametrize("exhausted", [True, False])
def test_watchful_eyes_reveals_a_card_for_an_exhausted_hero(exhausted):
    t = table(encounter=[ROAD]).attach(EYES, "Gimli").set("Gimli", exhausted=exhausted)
    assert (ROAD in t.begin("combat").until("refresh")) == exhausted


@pytest.mark.parametrize(("enemy", "left"), [("Goblin Follower", 2), ("Forest Spider", 3)])
def test_goblin_tunnels_costs_progress_for_a_goblin(enemy, left):
    assert revealed(enemy, staging=[TUNNELS], progress=3).quest.progress == left


@pytest.mark.parametrize(("enemy", "attack"), [(ORCS, 3), ("Goblin Scout", 4)])
def test_goblin_tunnels_shadow(enemy, attack):
    assert shadowed(TUNNELS, enemy=enemy).stat(enemy, "attack") == attack


def test_cave_in_buries_progress_or_surges():
    t = table(encounter=["Cave In", ORCS], active=ROAD, progress=4).set(ROAD, progress=2)
    assert (staging(t).quest.progress, t[ROAD].progress, ORCS in t) == (0, 0, False)
    assert "Forest Gate" in revealed("Cave In", "Forest Gate")


@pytest.mark.parametrize(("top", "survives"), [("Snowbourn Scout", True), (GUARD, False)])
def test_crumbling_ruin_compares_cost_with_hit_points(top, survives):
    t = revealed(RUIN, allies=[GUARD], deck=[top]).choose(GUARD)
    assert (GUARD in t) == survives
    assert t.pile("discard")[0] == top


@pytest.mark.parametrize(("active", "damage"), [(ROAD, 1), (TUNNELS, 2)])
def test_dark_and_dreadful_hurts_the_exhausted(active, damage):
    t = revealed("Dark and Dreadful", questers=["Gimli"], active=active)
    assert (t["Gimli"].damage, t["Beravor"].damage) == (damage, 0)


def test_dark_and_dreadfuls_shadow():
    assert shadowed("Dark and Dreadful")["Gimli"].damage == 1
    assert shadowed("Dark and Dreadful", defender=None).stat(ORCS, "attack") == 4


def test_sudden_pitfall_takes_a_quester_and_cannot_be_cancelled():
    t = table(
        ["Éowyn", "Gimli"], hand=["A Test of Will"], resources=1, encounter=["Sudden Pitfall"]
    )
    assert staging(t, "Gimli").pile("discard") == ["Gimli"]


def test_sudden_pitfalls_shadow_discards_the_defender():
    assert "Gimli" not in shadowed("Sudden Pitfall")


def test_dreadful_gap_displaces_the_active_location():
    t = revealed("Dreadful Gap", active=ROAD, allies=[GUARD])
    assert (t.zone("active"), t.zone("staging")) == (["Dreadful Gap"], [ROAD])
    assert t.stat("Dreadful Gap", "quest_points") == 3


@pytest.mark.parametrize(("answer", "surges"), [("yes", False), ("no", True)])
def test_fouled_well_surges_unless_a_card_is_given(answer, surges):
    t = revealed("Fouled Well", ROAD, hand=[GUARD]).choose(answer)
    assert (ROAD in t, t.pile("hand")) == (surges, [GUARD] if surges else [])


def test_fouled_well_needs_every_player():
    t = table(encounter=["Fouled Well", ROAD, "Forest Gate"], hand=[GUARD]).seat(["Legolas"])
    assert staging(t).choose("yes").zone("staging") == ["Fouled Well", ROAD, "Forest Gate"]
