"""Core Set: Escape from Dol Guldur, its cards and a win."""

import pytest

from support.card_table import Table

GUARD, ORCS, NAZGUL = "Guard of the Citadel", "Dol Guldur Orcs", "Nazgûl of Dol Guldur"
JAILOR, SHACKLES, UNDER = "Dungeon Jailor", "Iron Shackles", "Under the Shadow"
OBJECTIVES = MAP, TORCH, KEY = ["Gandalf's Map", "Dungeon Torch", "Shadow Key"]
TOWER, CAVERNS, OUT = "The Necromancer's Tower", "Through the Caverns", "Out of the Dungeons"
DOL_GULDUR = "escape-from-dol-guldur"


def test_dungeon_jailor_shuffles_away_one_unclaimed_objective():
    t = Table(["Gimli"], staging=[JAILOR, MAP, TORCH]).attach(KEY, "Gimli").begin("quest")
    assert t.commit().until("lose-objective").options == ["gandalfs-map", "dungeon-torch"]
    assert (MAP in t.choose(MAP), t.state.encounter_deck.unaccounted()["01108"]) == (False, 1)


def test_dungeon_jailor_is_harmless_once_engaged():
    t = Table(["Gimli"], engaged=[JAILOR], staging=[MAP]).begin("quest").commit().until("travel")
    assert (t.threat, MAP in t) == (25 + 2, True)


def test_dungeon_jailor_cannot_reach_an_objective_whose_guard_has_left_staging():
    t = Table(["Gimli"], staging=[JAILOR], engaged=[ORCS])
    t.put(MAP, "guarded", ORCS)
    assert MAP in t.begin("quest").commit()


def test_nazgul_of_dol_guldur_takes_a_character_after_a_shadow_effect():
    t = Table(["Gimli", "Éowyn"], allies=[GUARD], engaged=[NAZGUL], encounter=[ORCS])
    assert t.begin("combat").choose("Gimli").options == ["gimli", "eowyn", "guard-of-the-citadel"]
    assert (t.choose(GUARD).pile("discard"), t["Gimli"].damage) == ([GUARD], 4 + 1 - 2)


def test_nazgul_of_dol_guldur_ignores_another_enemys_shadow():
    t = Table(["Gimli"], allies=[GUARD], staging=[NAZGUL], engaged=[ORCS], encounter=["Wargs"])
    assert t.begin("combat").choose("Gimli").pile("discard") == []


def test_nazgul_of_dol_guldur_takes_no_attachment():
    t = Table(["Glorfindel"], engaged=[NAZGUL, ORCS], hand=["Forest Snare"], resources=3)
    assert t.begin("planning").choose("Forest Snare")["Forest Snare"].host == "dol-guldur-orcs"


def test_cavern_guardian_is_doomed():
    t = Table(["Éowyn"], encounter=["Cavern Guardian"]).begin("quest").commit("Éowyn")
    assert t.threat == 25 + 1


@pytest.mark.parametrize(("choices", "kept"), [(["Gimli", KEY], ["Dwarven Axe"]), (["pass"], [])])
def test_cavern_guardian_shadow_takes_one_attachment_or_all(choices, kept):
    t = Table(["Gimli", "Éowyn"], engaged=[ORCS], encounter=["Cavern Guardian"])
    t.attach("Dwarven Axe", "Gimli").attach(KEY, "Éowyn").begin("combat").choose(*choices)
    assert (t.zone("attached"), t.zone("staging"), t.threat) == (kept, [KEY], 25)


def test_under_the_shadow_adds_one_threat_for_the_phase():
    t = Table(["Éowyn"], encounter=[UNDER]).begin("quest").commit("Éowyn")
    assert t.quest.progress == 4 - 1
    assert t.commit("Éowyn").until("travel").quest.progress == 3 + 4 - 2


def test_under_the_shadow_shadow_counts_engaged_enemies():
    t = Table(["Gimli"], engaged=["Wargs", ORCS], staging=[JAILOR], encounter=[UNDER])
    t.put(GUARD, "party")
    assert t.begin("combat").choose("Wargs", "Gimli").threat == 25 + 2


def test_iron_shackles_take_the_place_of_the_next_draw():
    t = Table(["Gimli"], encounter=[SHACKLES]).begin("quest").commit()
    assert (t.state.round, t.pile("hand"), t.pile("encounter_discard")) == (2, [], [SHACKLES])
    assert t.commit().until("commit").pile("hand") == [GUARD]


def test_iron_shackles_twice_stop_two_draws():
    t = Table(["Gimli"], stage="Anduin Passage", encounter=[SHACKLES] * 2).begin("quest").commit()
    assert (t.zone("attached"), t.pile("hand")) == ([SHACKLES], [])


def test_iron_shackles_shadow():
    t = Table(["Gimli"], allies=[GUARD], engaged=[ORCS], encounter=[SHACKLES]).begin("combat")
    assert t.choose("Gimli")[SHACKLES].host == "player-deck"
    assert (t.until("commit").pile("hand"), t.pile("encounter_discard")) == ([], [SHACKLES])


def test_endless_caverns_are_doomed_and_surge():
    t = Table(["Éowyn"], encounter=["Endless Caverns", "Tower Gate"]).begin("quest").commit("Éowyn")
    assert (t.threat, t.zone("staging")) == (25 + 1, ["Endless Caverns", "Tower Gate"])


def test_tower_gate_makes_an_orc_guard_of_your_top_card():
    t = Table(["Gimli"], staging=["Tower Gate"], deck=["Faramir"]).begin("travel")
    t.choose("Tower Gate")
    stats = [t.stat("Orc Guard", stat) for stat in ("attack", "defence", "hit_points")]
    assert (t.zone("engaged"), stats, len(t.state.deck)) == (["Orc Guard"], [1, 1, 1], 20)
    assert t.choose("pass").attack("Orc Guard").pile("discard") == ["Faramir"]


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_each_objective_is_guarded_until_its_guard_is_gone(objective):
    t = Table(["Éowyn", "Aragorn"], encounter=[objective, "Hummerhorns"])
    t.attach("Citadel Plate", "Aragorn").begin("quest").commit("Éowyn")
    assert t.why_not(objective) == "guarded by Hummerhorns"
    t.choose("Hummerhorns", "Aragorn", "pass", "Aragorn").attack("Hummerhorns")
    t.choose(objective, "Aragorn")
    assert "Your threat rises by 2 to 27" in "".join(t.log)
    assert t[objective].host == "aragorn"


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_each_objective_returns_to_staging_when_its_bearer_dies(objective):
    t = Table(["Éowyn", "Gimli"], staging=["Hummerhorns"]).attach(objective, "Éowyn")
    assert t.begin("encounter").choose("Hummerhorns", "Éowyn").zone("staging") == [objective]


def test_gandalfs_map_keeps_its_bearer_out_of_combat():
    t = Table(["Gimli", "Thalin"], allies=[GUARD], engaged=[ORCS]).attach(MAP, "Gimli")
    assert t.begin("combat").options == ["thalin", "guard-of-the-citadel", "pass"]
    assert t.choose("Thalin").attack(ORCS)[ORCS].damage == 1


def test_dungeon_torch_costs_two_threat_a_round_once_claimed():
    assert Table(["Gimli"]).attach(TORCH, "Gimli").begin("refresh").threat == 25 + 1 + 2
    assert Table(["Gimli"], staging=[TORCH]).begin("refresh").until("commit").threat == 25 + 1


def test_shadow_key_wounds_its_bearer_each_round():
    t = Table(["Gimli", "Thalin"]).attach(KEY, "Thalin").begin("refresh")
    assert (t["Gimli"].damage, t["Thalin"].damage) == (0, 1)


def test_the_necromancers_tower_set_up():
    guards = ["Tower Gate", "Hummerhorns", JAILOR]
    t = Table.dealt(DOL_GULDUR, ["Gimli", "Thalin", "Legolas"], encounter=guards)
    assert (t.zone("staging"), t.zone("guarded"), t.pile("aside")) == (guards, OBJECTIVES, [NAZGUL])
    assert [hero.resources for hero in t.state.party + t.state.zones["prison"]] == [1, 1, 0]


def test_the_necromancers_tower_allows_one_ally_each_round():
    t = Table(
        ["Glóin"], stage=TOWER, hand=[GUARD, "Steward of Gondor"], deck=[GUARD] * 2, resources=9
    )
    t.begin("resource").choose(f"Play {GUARD}")
    assert t.options == ["play:steward-of-gondor", "pass"]
    assert t.commit().until("2.2").offers(f"Play {GUARD}")


def test_the_necromancers_tower_is_left_the_moment_an_objective_is_claimed():
    t = Table(["Éowyn"], stage=TOWER, progress=8, staging=[MAP]).begin("quest").commit("Éowyn")
    assert (t.until("3.4").quest.name, t.quest.progress) == (TOWER, 10)
    assert (t.choose(MAP).quest.name, t.quest.progress) == (CAVERNS, 0)


@pytest.mark.parametrize(
    ("held", "rescue", "stage"), [(3, CAVERNS, OUT), (2, CAVERNS, CAVERNS), (3, "pass", CAVERNS)]
)
def test_through_the_caverns_needs_the_prisoner_and_all_three_objectives(held, rescue, stage):
    t = Table(["Éowyn", "Gimli"], stage=CAVERNS, progress=14, aside=[NAZGUL])
    t.put("Thalin", "prison")
    for objective, hero in list(zip(OBJECTIVES, ["Éowyn", "Éowyn", "Gimli"], strict=True))[:held]:
        t.attach(objective, hero)
    assert t.begin("quest").commit("Éowyn").choose(rescue).quest.name == stage
    assert (NAZGUL in t, t["Thalin"].damage) == (rescue == CAVERNS, int(rescue == CAVERNS))


def test_out_of_the_dungeons_sends_a_guard_each_quest_phase_and_lifts_the_ally_limit():
    t = Table(["Glóin"], stage=OUT, hand=[GUARD] * 2, resources=4).begin("planning")
    assert t.choose(f"Play {GUARD}").zone("engaged") == []
    assert (t.choose(f"Play {GUARD}").kind, t.zone("engaged")) == ("commit", ["Orc Guard"])


def test_out_of_the_dungeons_waits_for_the_nazgul():
    t = Table(["Éowyn"], stage=OUT, progress=6, engaged=[NAZGUL]).begin("quest").commit("Éowyn")
    assert (t.quest.progress, t.result) == (8, None)


def test_escape_from_dol_guldur_is_won():
    heroes = ["Éowyn", "Eleanor", "Théodred"]  # threat 24
    guards = [UNDER, UNDER, "Eyes of the Forest"]
    t = Table.dealt(DOL_GULDUR, heroes, cards={"Beorn": 50}, table=["encounter-deck", "random"])
    t.reveal(*guards).until("random").choose("Théodred")
    helpers = ["Faramir", "Northern Tracker", "Brok Ironfist", "Lórien Guide", "Wandering Took"]
    for ally in [*helpers, "Beorn"]:
        t.put(ally, "party")
    t.commit("Éowyn", *helpers).reveal("Driven by Shadow").until("3.4")  # 11 against nothing
    assert t.choose(MAP, "Éowyn").quest.name == CAVERNS
    t.commit("Éowyn", "Eleanor", *helpers).reveal("Caught in a Web").choose("Eleanor")
    t.until("response").choose(CAVERNS)
    assert (t.quest.progress, t["Théodred"].damage, t[NAZGUL].zone) == (12, 1, "staging")
    t.commit("Éowyn", "Faramir", "Brok Ironfist").reveal("The Necromancer's Reach")  # 8 against 5
    assert t.until("3.4").choose(TORCH, "Éowyn", KEY, "Théodred").quest.name == OUT
    t.until("order").choose(TORCH)
    t.commit("Éowyn", "Théodred", *helpers[:1], *helpers[3:], "Brok Ironfist")  # 11 against 5
    t.reveal("Caught in a Web").choose("Eleanor").until("defend").choose("pass")
    t.shadow("Tower Gate").until("damage").choose("Eleanor")
    t.attack("Orc Guard", "Northern Tracker").until("order").choose(TORCH)
    assert (t.quest.progress, t.result) == (6, None)
    t.commit("Éowyn", "Faramir").reveal("Iron Shackles")  # 6 against 5
    assert (t.until("engage").quest.progress, t.result) == (7, None)
    t.choose(NAZGUL).until("next-attacker").choose(NAZGUL).until("defend").choose("Wandering Took")
    t.shadow("Tower Gate").until("defend").choose("Lórien Guide").shadow("Endless Caverns")
    t.until("6.4.3").choose("Use Beorn")
    t.attack(NAZGUL, "Beorn", "Brok Ironfist", "Northern Tracker")  # 8 + 2 + 2 − 3
    assert t.until("end").result.won
