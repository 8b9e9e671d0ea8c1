"""Shadow and Flame."""

import pytest

from support.card_table import Table
from support.perils import GUARD, ORCS, PARTY, ROAD, defended, shadowed, staging, table

BANE, PIT, LAST = "Durin's Bane", "Dark Pit", "Last Lord of Moria"
AXE, SPELL = "Dwarven Axe", "Counter-Spell"


def facing(*encounter, wounds=0, staging=(), stage="Nearing the Gate", **position):
    t = table(stage=stage, staging=[BANE, *staging], encounter=encounter, **position)
    return t.set(BANE, damage=wounds)


def test_nearing_the_gate():
    t = Table.dealt("shadow-and-flame", PARTY, partners=[["Legolas"]], encounter=["Second Deep"])
    assert (t.threats, t.zone("staging"), t.pile("aside")) == ([0, 0], [BANE, "Second Deep"], [PIT])


def test_durins_bane_leaves_a_player_at_no_threat_alone():
    t = facing(threat=0, heroes=["Gimli"]).begin("encounter")
    assert (t.kind, t.state.round, t["Gimli"].damage) == ("commit", 2, 0)


def test_durins_bane_attacks_each_player_with_a_shadow_card_of_their_own():
    t = facing(ROAD, "Goblin Tunnels", allies=[GUARD]).seat(["Beregond"])
    defended(t, GUARD).until("defend")
    assert (t.asked, t.pile("encounter_discard"), len(t.state.shadows)) == (1, [ROAD], 1)
    assert t.choose("Beregond").until("6.4.3")["Beregond"].damage == 3
    assert t[BANE].zone == "staging"


def test_players_attack_durins_bane_apart_unless_ranged():
    t = facing(heroes=["Gimli", "Dúnhere"], allies=[GUARD], threat=1).seat(["Legolas"], threat=0)
    defended(t, GUARD).attack(BANE, "Gimli", "Dúnhere").choose("Legolas")
    assert t[BANE].damage == 7 - 3 - 3  # its defence, then Regenerate


def test_nothing_is_played_on_durins_bane_or_moves_it():
    t = facing(
        heroes=["Beravor", "Éowyn"], hand=["Forest Snare", "A Light in the Dark"], resources=3
    )
    assert not t.begin("planning").offers("Forest Snare")
    t.put("Ranger Spikes", "staging")
    assert t.choose("A Light in the Dark").zone("staging") == [BANE, "Ranger Spikes"]


@pytest.mark.parametrize(("quester", "progress"), [("Gimli", 4), (GUARD, 0)])
def test_the_rear_guard_advances_if_a_hero_has_quested(quester, progress):
    t = facing(stage="The Rear Guard", allies=[GUARD], active=ROAD)
    assert staging(t, quester).until("4.2").quest.progress == progress


def test_the_rear_guard_ends_when_the_balrog_has_no_hit_points():
    t = facing(stage="The Rear Guard", wounds=26, allies=[GUARD, GUARD], aside=[PIT])
    defended(t, "guard-of-the-citadel").attack(BANE, "Gimli", "Beravor")
    assert (t.quest.name, t.kind, t[BANE].damage) == (LAST, "defend", 27)
    assert t.choose(GUARD).zone("staging") == [BANE, PIT]


def test_progress_cannot_finish_the_last_lord_of_moria():
    t = staging(facing(stage=LAST, heroes=["Éowyn", "Glorfindel"], filler=0), "Éowyn", "Glorfindel")
    assert (t.quest.progress, t.result) == (3, None)


@pytest.mark.parametrize(("wounds", "won"), [(24, True), (23, False)])
def test_dark_pit_needs_costs_above_the_hit_points_left(wounds, won):
    t = facing(stage=LAST, active=PIT, wounds=wounds, deck=["Gandalf", GUARD], allies=[GUARD])
    t.begin("refresh").choose(f"Use {PIT}", "Gimli", GUARD, "done")
    assert (t.result is not None) == won


def test_second_hall_reveals_a_card_for_each_loss():
    t = shadowed(ROAD, "Forest Gate", active="Second Hall", allies=[GUARD], defender=GUARD)
    assert t.until("6.4.3").zone("staging") == ["Forest Gate"]


@pytest.mark.parametrize(("wounds", "progress"), [(0, 0), (1, 2)])
def test_second_deep_waits_for_a_wound(wounds, progress):
    t = facing(heroes=["Éowyn", "Gimli", "Beravor"], wounds=wounds, active="Second Deep", filler=0)
    staging(t, "Éowyn", "Gimli").until("3.4")
    assert (t["Second Deep"].progress, t.quest.progress) == (progress, 0)


def test_fires_in_the_deep():
    t = staging(facing("Fires in the Deep", ROAD, allies=[GUARD]))
    assert (GUARD in t, ROAD in t) == (False, False)
    assert ROAD in staging(facing("Fires in the Deep", ROAD))
    assert GUARD not in shadowed("Fires in the Deep", allies=[GUARD])


@pytest.mark.parametrize(("top", "hand", "threat"), [("Whip Lash", [], 25), (ROAD, [GUARD], 19)])
def test_counter_spell_may_cancel_an_event(top, hand, threat):
    t = facing(
        SPELL,
        top,
        heroes=["Dúnhere", "Beravor"],
        hand=["The Galadhrim's Greeting", GUARD],
        resources=3,
    )
    staging(t).choose("The Galadhrim's Greeting")
    assert (t.pile("hand"), SPELL in t, t.threat) == (hand, bool(hand), threat)


@pytest.mark.parametrize(("answer", "attack"), [("Gimli", 6), ("pass", 9)])
def test_inner_flame(answer, attack):
    t = staging(facing("Inner Flame"), "Gimli").choose(answer)
    assert (t.stat(BANE, "attack"), t["Gimli"].committed) == (attack, answer == "pass")


@pytest.mark.parametrize("shadow", ["Inner Flame", "Leaping Flame"])
def test_the_flames_shadows_serve_only_the_balrog(shadow):
    assert defended(facing(shadow), "Gimli").stat(BANE, "attack") == 9
    assert shadowed(shadow).stat(ORCS, "attack") == 2


@pytest.mark.parametrize(("answer", "wounds"), [("Gimli", 7), ("pass", 2)])
def test_inner_shadow(answer, wounds):
    assert staging(facing("Inner Shadow", wounds=7), "Gimli").choose(answer)[BANE].damage == wounds


def test_whip_lash():
    assert AXE not in staging(facing("Whip Lash").attach(AXE, "Gimli"))
    t = facing("Whip Lash").attach(AXE, "Gimli").attach("Citadel Plate", "Beravor")
    assert defended(t, "Gimli").zone("attached") == []


def test_leaping_flame_attacks_even_at_no_threat():
    t = staging(facing("Leaping Flame", threat=0, allies=[GUARD])).until("defend").choose(GUARD)
    assert (GUARD in t.until("3.3"), t.state.shadows) == (False, [])


def test_ranging_goblin_wounds_and_runs():
    assert staging(facing("Ranging Goblin")).choose("Gimli")["Gimli"].damage == 1
    t = shadowed(
        staging=["Ranging Goblin"],
        allies=[GUARD],
        defender=GUARD,
        encounter_discard=[ROAD, "Whip Lash"],
    )
    assert ("Ranging Goblin" in t.until("6.4.3"), t.pile("encounter_discard")) == (False, [ROAD])


def test_a_second_fiery_sword_is_discarded():
    t = staging(facing("Fiery Sword", "Fiery Sword").seat(["Legolas"]))
    assert (t.stat(BANE, "attack"), t.pile("encounter_discard")) == (9, ["Fiery Sword"])


def test_many_thonged_whip_costs_a_card_an_attack():
    t = staging(facing("Many Thonged Whip", hand=[GUARD])).until("defend")
    assert t.pile("discard") == [GUARD]
