"""Return to Mirkwood: quest and encounter cards."""

import pytest

from support.card_table import Table
from support.quests import in_both_modes, send_everyone, set_out

GUARD, ORCS, ROAD = "Guard of the Citadel", "Dol Guldur Orcs", "Old Forest Road"
GOLLUM, RING, GLADE = "02130", "The Spiders' Ring", "Woodman's Glade"
DRY, PATH, ATTERCOP = "Dry Watercourse", "Wood Elf Path", "Attercop, Attercop"
HALLS = "To the Elvin King's Halls"
PAIR = ["Gimli", "Legolas"]


def guarding(**cards):
    t = Table(PAIR, stage="Through the Forest", **cards)
    t.put(GOLLUM, "party")
    return t


@in_both_modes
def test_return_to_mirkwood_is_won(mode):
    t = set_out("return-to-mirkwood", mode, DRY)
    assert (t[GOLLUM].zone, t.zone("staging")) == ("party", [DRY])
    for revealed, stage in [(DRY, "Escape Attempt"), (DRY, HALLS), (PATH, "Ambush")]:
        assert send_everyone(t).reveal(revealed).until("travel").quest.name == stage
    assert send_everyone(t).reveal(PATH).until("end").result.won
    assert t.threat == 29 + 3 * (1 + 3)


def test_escape_attempt_is_lost_by_a_failed_quest():
    t = Table(PAIR, stage="Escape Attempt").begin("quest")
    assert t.commit("Legolas").result.cause == "Gollum escaped"


def test_escape_attempt_lets_the_only_player_quest_and_survives_a_tie():
    assert Table(PAIR, stage="Escape Attempt").begin("quest").commit("Gimli").kind == "travel"


def test_to_the_elvin_kings_halls_forbids_playing_cards():
    hand = [GUARD, "Dúnedain Mark", "Campfire Tales", "A Test of Will"]
    t = Table(["Glóin", "Dúnhere"], stage=HALLS, hand=hand, resources=5, encounter=[ORCS])
    assert t.begin("planning").kind == "commit"
    assert t.commit().kind == "engage"


def test_ambush_engages_every_enemy_as_combat_begins():
    t = Table(PAIR, stage="Ambush", staging=["Goblin Sniper", "Marsh Adder"]).begin("combat")
    assert (t.zone("engaged"), len(t.state.shadows)) == (["Goblin Sniper", "Marsh Adder"], 2)


def test_ambush_is_won_when_the_last_enemy_falls():
    t = Table(["Éowyn", *PAIR], stage="Ambush", engaged=[ORCS]).begin("quest").commit("Éowyn")
    assert (t.quest.progress, t.result) == (2, None)
    assert t.until("defend").choose("Gimli").attack(ORCS).result.won


def test_gollum_takes_undefended_attacks():
    t = guarding(engaged=[ORCS]).begin("combat").choose("pass")
    assert (t[GOLLUM].damage, t.kind) == (2, "attack")


def test_gollum_loses_the_game_when_destroyed():
    t = guarding(engaged=["Ungoliant's Spawn"]).begin("combat")
    assert t.choose("pass").result.cause == "Gollum was killed"


def test_gollum_is_an_ally_who_neither_quests_nor_fights():
    t = guarding(engaged=[ORCS]).begin("quest")
    assert t.options == ["gimli", "legolas", "done"]
    assert t.commit().until("defend").options == ["gimli", "legolas", "pass"]
    assert t.choose("pass", ORCS).options == ["gimli", "legolas"]


def test_gollum_takes_an_ally_attachment_and_loses_the_game_however_he_leaves():
    t = guarding(hand=["Born Aloft"]).begin("planning").choose("Play Born Aloft")
    assert t.choose("Use Born Aloft").result.cause == "Gollum was lost"


def test_gollum_raises_threat_by_three_as_the_round_ends():
    assert guarding().begin("refresh").threat == 25 + 1 + 3
    assert guarding(threat=46).begin("refresh").result.cause == "threat reached 50"


def test_gollum_is_a_creature_that_radagast_can_heal():
    t = guarding(allies=["Radagast"]).set(GOLLUM, damage=2).set("Radagast", resources=1)
    assert t.begin("planning").choose("Radagast")[GOLLUM].damage == 1


@pytest.mark.parametrize(
    ("defender", "active", "staged"), [("pass", [RING], [ROAD]), ("Gimli", [ROAD], [])]
)
def test_the_spiders_ring_shadow_becomes_active_if_undefended(defender, active, staged):
    t = guarding(engaged=[ORCS], active=ROAD, encounter=[RING]).begin("combat").choose(defender)
    assert (t.until("commit").zone("active"), t.zone("staging")) == (active, staged)


@pytest.mark.parametrize("location", [RING, DRY, PATH])
def test_the_spiders_ring_dry_watercourse_and_wood_elf_path_do_nothing_in_solo(location):
    t = guarding(staging=[location, "Wargs"]).begin("travel").choose(location)
    assert (t.zone("active"), t.kind, t[GOLLUM].zone) == ([location], "engage", "party")


def test_woodmans_glade_costs_a_hero_and_lowers_no_threat_for_gollums_guard():
    t = guarding(staging=[GLADE, "Wargs"]).begin("travel").choose(GLADE, "Gimli")
    assert (t.zone("active"), t["Gimli"].exhausted) == ([GLADE], True)
    t = guarding(active=GLADE, encounter=[ROAD]).begin("quest").commit(*PAIR)
    assert (GLADE in t, t.kind, t.threat) == (False, "travel", 25)


def test_gollums_anguish():
    t = guarding(staging=[ROAD], encounter=["Gollum's Anguish"]).begin("quest")
    assert t.commit("Legolas").threat == 25 + 8


def test_gollums_anguish_shadow():
    t = guarding(engaged=[ORCS], encounter=["Gollum's Anguish"]).begin("combat")
    assert t.choose("Gimli").threat == 25 + 4


def test_gollums_bite():
    t = guarding(allies=[GUARD], staging=[ROAD], encounter=["Gollum's Bite"]).begin("quest")
    assert t.commit().options == ["gimli", "legolas"]
    assert t.choose("Gimli")["Gimli"].damage == 4


def test_gollums_bite_shadow():
    t = guarding(engaged=[ORCS], encounter=["Gollum's Bite"]).begin("combat")
    assert t.choose("Gimli", "Legolas")["Legolas"].damage == 2


@pytest.mark.parametrize(("deck", "lost"), [(20, 10), (7, 7)])
def test_wasted_provisions(deck, lost):
    t = guarding(staging=[ROAD], encounter=["Wasted Provisions"], filler=deck).begin("quest")
    assert len(t.commit().state.discard) == lost


def test_wasted_provisions_shadow():
    t = guarding(engaged=[ORCS], encounter=["Wasted Provisions"]).begin("combat")
    assert len(t.choose("Gimli").state.discard) == 5


def test_mirkwood_bats_damage_your_characters_and_gollum():
    t = guarding(allies=[GUARD], staging=["Mirkwood Bats"]).begin("encounter").choose("pass")
    assert ([card.damage for card in t.state.party], t[GOLLUM].damage) == ([1, 1, 1, 1], 1)


def test_attercop_attercop_engages_whatever_your_threat():
    t = guarding(staging=[ATTERCOP, ATTERCOP, "Marsh Adder"]).begin("encounter")
    assert (t.zone("engaged"), t.options) == ([ATTERCOP] * 2, ["marsh-adder", "pass"])
