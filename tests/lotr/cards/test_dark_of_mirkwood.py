"""The Oath, The Goblins and The Caves of Nibin-Dûm."""

import pytest

from lonehand.games.lotr import aspects
from lonehand.games.lotr.display.reckoning import progress_needed, reckoning
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.vocabulary.goals import AIMS
from support.card_table import Table, code

RAID, FOREST, REARGUARD = "41001", "41002", "41003"
DARK, AMBUSH, CHASM, OATHKEEPERS = "41004", "41005", "41006", "41007"
TORCH, SNIPER = "41029", "41020"
THREE = ["Aragorn", "Gimli", "Éowyn"]
ORCS = "Dol Guldur Orcs"  # attack 2


def revealing(card, heroes=THREE, **table):
    return Table(heroes, encounter=[card, *table.pop("then", ())], **table)


def shadowed(shadow, enemy=ORCS, defender="Aragorn", **table):
    """Aragorn has 2 defence and 5 hit points."""
    t = Table(THREE, engaged=[enemy, *table.pop("others", ())], encounter=[shadow], **table)
    return t if defender is None else t.begin("combat").until("defend").choose(defender)


def quest_with(t, *questers):
    return t.begin("quest").commit(*questers)


def test_after_the_raid_stages_the_eaves_and_sets_the_troop_aside():
    t = Table.dealt("the-oath", THREE)
    assert (t.zone("staging"), t.pile("aside")) == (["The Eaves of Mirkwood"], ["Goblin Troop"])
    assert len(t.state.encounter_deck) == 31


def test_mirkwood_forest_has_each_player_stage_a_forest():
    t = Table(
        ["Éowyn"], stage=RAID, progress=8, filler=0, encounter=["41018", "41018", "Spider Den"]
    )
    t.state.encounter_discard.append(code("Goblin Trail"))
    t.seat(["Gimli"]).begin("planning")
    t.game.type.correct(t.game, {"what": "progress", "card": t.quest.id, "value": 9})
    t.choose("Spider Den")
    assert t.zone("staging")[:2] == ["Spider Den", "Goblin Trail"]


def test_mirkwood_forest_waits_for_a_goblin_trail_which_adds_its_progress():
    t = quest_with(Table(["Éowyn"], stage=FOREST, progress=12), "Éowyn")
    assert (t.quest.code, t.quest.progress) == (FOREST, 14)
    t = Table(["Éowyn"], stage=FOREST, progress=6, active="Goblin Trail", aside=["Goblin Troop"])
    quest_with(t.set("Goblin Trail", progress=4), "Éowyn").until("response").choose("Goblin Trail")
    assert (t.quest.code, t.pile("victory")) == (REARGUARD, ["Goblin Trail"])


def test_the_rearguard_stages_the_troop_and_a_goblin_for_each_other_player():
    t = Table(["Éowyn"], stage=FOREST, progress=11, aside=["Goblin Troop"], allies=["Faramir"])
    t.state.victory.append(code("Goblin Trail"))
    t.state.encounter_discard += [SNIPER, code("Wild Wargs")]
    quest_with(t.seat(["Gimli"]), "Éowyn", "Faramir").commit()
    assert t.zone("staging")[2:] == ["Goblin Troop", "Goblin Sniper"]


def test_the_rearguard_is_won_only_without_the_troop():
    t = Table(THREE, stage=REARGUARD, progress=6, engaged=["Goblin Troop"])
    t.set("Goblin Troop", damage=5).begin("combat").until("defend").choose("Éowyn")
    assert t.result is None
    assert t.attack("Goblin Troop", "Aragorn", "Gimli").result.won


def test_spiders_of_mirkwood_grow_with_your_exhausted_characters():
    t = Table(THREE, engaged=["Spiders of Mirkwood"]).seat(["Legolas"])
    t.set("Gimli", exhausted=True).set("Éowyn", exhausted=True).set("Legolas", exhausted=True)
    assert t.stat("Spiders of Mirkwood", "attack") == 4


@pytest.mark.parametrize(("defender", "damage"), [("Aragorn", 0), ("pass", 2)])
def test_spiders_of_mirkwood_shadow(defender, damage):
    t = shadowed("Spiders of Mirkwood", defender=defender).until("exhaust").choose("Gimli")
    assert (t["Gimli"].exhausted, t["Gimli"].damage) == (True, damage)


def test_great_spider_exhausts_a_character_and_its_shadow_bites_an_exhausted_one():
    t = Table(THREE, staging=["Great Spider"], threat=34).begin("encounter")
    assert t.until("exhaust").choose("Gimli")["Gimli"].exhausted
    assert shadowed("Great Spider")["Aragorn"].damage == 1


def test_tangled_grove_counts_staged_locations_and_costs_each_player_a_card():
    t = Table(["Gimli"], staging=["Tangled Grove", "Spider Den"], hand=["Gandalf"])
    assert t.stat("Tangled Grove", "threat") == 2
    t.seat(["Éowyn"], hand=["Faramir"]).begin("travel").choose("Tangled Grove")
    assert (t.pile("discard"), t.pile("discard", 1)) == (["Gandalf"], ["Faramir"])


def test_spider_den_is_discarded_by_whoever_engages_a_spider():
    t = Table(["Gimli"], staging=["Spider Den"], encounter_discard=["Spiders of Mirkwood"])
    t.seat(["Éowyn"]).begin("quest").choose("pass", "Spider Den")
    assert (t.engaged(1), t.pile("encounter_discard")) == (["Spiders of Mirkwood"], ["Spider Den"])
    t = Table(["Gimli"], staging=["Spider Den"]).begin("quest")
    assert t.kind == "commit"


def test_goblin_trail_and_goblin_dungeon_cost_a_reveal():
    for location in ("Goblin Trail", "Goblin Dungeon"):
        t = revealing("Great Spider", staging=[location]).begin("travel").choose(location)
        assert (t.zone("active"), t.zone("staging")) == ([location], ["Great Spider"])


@pytest.mark.parametrize(
    ("top", "own", "staged", "party"),
    [("Great Spider", "Beorn", ["Great Spider"], 2), ("Spider Den", "Feint", [], 1)],
)
def test_abandoned_camp_may_bring_an_enemy_and_an_ally(top, own, staged, party):
    t = revealing(top, ["Gimli"], staging=["Abandoned Camp"], deck=[own]).begin("travel")
    t.choose("Abandoned Camp").until("response").choose("Abandoned Camp")
    assert (t.zone("staging"), len(t.zone("party")), len(t.pile("discard"))) == (
        staged,
        party,
        2 - party,
    )


def test_surprising_speed_returns_an_enemy_of_each_player_or_surges_and_dooms():
    t = revealing("Surprising Speed", engaged=[ORCS]).seat(["Legolas"], engaged=["Great Spider"])
    quest_with(t, *THREE).commit("Legolas")
    assert (t.zone("staging")[:2], t.threats) == ([ORCS, "Great Spider"], [25, 25])
    t = quest_with(revealing("Surprising Speed"), *THREE)
    assert (len(t.zone("staging")), t.threat) == (1, 26)


def test_surprising_speed_shadow():
    t = shadowed("Surprising Speed")
    assert (t["Aragorn"].damage, t.zone("staging")) == (1, [ORCS])


def test_the_reprints_do_what_the_first_printings_do():
    t = quest_with(revealing("41016", staging=["Great Spider"]))  # Driven by Shadow
    assert t.threat == 25 + 3
    t = quest_with(revealing("41018", ["Gimli"]))  # Caught in a Web
    assert t["Caught in a Web"].host == "gimli"
    t = quest_with(revealing("41022", deck=["Gandalf"]))  # Goblintown Scavengers
    assert t.threat == 25 + 1 + 5
    t = Table(["Gimli"], staging=["41012"]).begin("travel").choose("Forest Gate", "Forest Gate")
    assert len(t.pile("hand")) >= 2
    assert Table(["Gimli"], staging=[SNIPER]).begin("combat")["Gimli"].damage == 1
    t = quest_with(revealing("41038", ["Éowyn"], deck=["Beorn"]))  # Crumbling Ruin
    assert t.result.cause == "all heroes are dead"


def test_goblin_troop_strengthens_only_the_goblins_beside_it():
    t = Table(THREE, engaged=["Goblin Troop", "Goblin Runners", "Wild Wargs"], staging=[SNIPER])
    t.seat(["Legolas"], engaged=["41022"])
    enemies = ["Goblin Troop", "Goblin Runners", "Wild Wargs", SNIPER, "41022"]
    assert [t.stat(each, "attack") for each in enemies] == [5, 4, 2, 2, 1]
    assert [t.stat(each, "defence") for each in enemies] == [3, 2, 1, 0, 0]
    assert shadowed("Goblin Troop")["Aragorn"].damage == 2


def test_goblin_runners_shadow_gives_a_second_attack_with_a_new_shadow():
    t = Table(THREE, engaged=[ORCS], encounter=["Goblin Runners", "Goblin Troop"]).begin("combat")
    t.until("defend").choose("Aragorn").until("defend").choose("Gimli")
    assert (t["Aragorn"].damage, t["Gimli"].damage) == (0, 2)


@pytest.mark.parametrize(("top", "more"), [(SNIPER, ["Goblin Sniper"]), ("Great Spider", [])])
def test_wild_wargs_bring_a_goblin(top, more):
    t = revealing(top, staging=["Wild Wargs"]).begin("encounter").choose("Wild Wargs")
    assert t.engaged(0) == ["Wild Wargs", *more]


def test_goblins_are_upon_you_engages_one_with_each_player_whatever_they_hold():
    t = revealing("Goblins are Upon You!", hand=["A Test of Will"], resources=1)
    t.state.encounter_discard += [SNIPER, code("Goblin Runners")]
    quest_with(t.seat(["Legolas"])).commit()
    while t.kind == "action":
        t.choose("pass")
    t.choose("Goblin Runners")
    assert (t.engaged(0), t.engaged(1)) == (["Goblin Runners"], ["Goblin Sniper"])


def test_a_goblin_that_cannot_engage_you_is_staged():
    t = revealing("Goblins are Upon You!", encounter_discard=[SNIPER])
    lasting(t.game, "a ban", aspects.CANNOT_ENGAGE)
    assert quest_with(t).zone("staging") == ["Goblin Sniper"]


def test_goblins_are_upon_you_shadow():
    t = shadowed("Goblins are Upon You!", "Goblin Runners", None, others=["Wild Wargs", "41022"])
    t.state.encounter_deck.put_on_top(*[code("Dry Watercourse")])
    t.begin("combat").choose("Goblin Runners")
    t.until("defend").choose("Aragorn")
    assert t["Aragorn"].damage == 3 + 2 - 2


def test_eyes_in_the_dark_costs_each_player_threat_or_a_quester():
    t = revealing("Eyes in the Dark").seat(["Legolas"], allies=["Faramir"]).seat(["Thalin"])
    quest_with(t, *THREE).commit("Faramir").commit().until("choice").choose("threat", "discard")
    assert (t.threats, t.pile("discard", 1)) == ([29, 26, 26], ["Faramir"])


@pytest.mark.parametrize(("defender", "lost"), [("Aragorn", []), ("pass", ["Beorn"])])
def test_eyes_in_the_dark_shadow(defender, lost):
    t = shadowed("Eyes in the Dark", defender=defender, allies=["Beorn"])
    assert t.until("damage" if lost else "attack").pile("discard") == lost


def test_obsidian_arrows_deal_two_or_as_a_shadow_one():
    t = quest_with(revealing("Obsidian Arrows")).until("damage").choose("Gimli")
    assert t["Gimli"].damage == 2
    assert shadowed("Obsidian Arrows").until("damage").choose("Gimli")["Gimli"].damage == 1


def test_the_dark_of_nibin_dum_gives_out_the_torch_and_a_different_location_each():
    t = Table.dealt("the-caves-of-nibin-dum", ["Aragorn", "Gimli"], partners=[["Éowyn"]])
    assert t.options == ["aragorn", "gimli"]
    t.choose("Gimli", "Collapsed Mine")
    assert (t.asked, t.offers("Collapsed Mine")) == (1, False)
    assert t.choose("Goblin Dungeon").zone("staging") == ["Collapsed Mine", "Goblin Dungeon"]
    assert (t[TORCH].host, t.pile("aside")) == ("gimli", ["Goblin Chieftain", "Cracked Pillar"])


def test_surprise_attack_brings_the_chieftain_and_a_different_enemy_each_and_all_engage():
    wargs = ["Cavern Warg", "Cavern Warg", "Great Cave-troll"]
    t = Table(["Éowyn"], stage=DARK, progress=7, aside=["Goblin Chieftain"], threat=10)
    t.state.encounter_discard += ["41031", "41031", "41030"]
    quest_with(t.seat(["Aragorn", "Gimli"], threat=10), "Éowyn").commit("Aragorn")
    t.until("search").choose("Cavern Warg")
    assert t.zone("staging")[2:] == ["Goblin Chieftain", *wargs[1:]]
    assert (t.stat(AMBUSH, "quest_points"), t.stat("Goblin Chieftain", "engagement")) == (12, 40)
    assert progress_needed(t.game) == 12
    t.until("engagement-order")
    while t.kind == "engagement-order":
        t.choose(t.options[0])
    assert (len(t.engaged(0)), len(t.engaged(1))) == (2, 1)


def test_surprise_attack_ends_when_an_enemy_dies_and_the_chasm_sets_the_chieftain_aside():
    t = Table(THREE, stage=AMBUSH, progress=7, engaged=["Goblin Chieftain", ORCS])
    t.state.aside.append(code("Cracked Pillar"))
    t.begin("combat").choose("Goblin Chieftain").until("defend").choose("Gimli", "progress")
    t.until("defend").choose("Éowyn").attack(ORCS)
    assert (t.quest.code, t.pile("aside")) == (CHASM, ["Goblin Chieftain"])
    assert (t.zone("staging"), t.state.shadows) == (["Cracked Pillar"], [])


@pytest.mark.parametrize(("rules", "cards"), [((), 2), (["splash"], 3)])
def test_the_chasm_reveals_one_more_and_splashs_card_comes_on_top(rules, cards):
    assert len(quest_with(Table(THREE, stage=CHASM, round=3, rules=rules)).zone("staging")) == cards


def test_cracked_pillar_is_attacked_by_the_first_player_and_others_ranged_join():
    t = Table(THREE, stage=CHASM, staging=["Cracked Pillar"]).seat(["Legolas", "Thalin"])
    t.begin("combat").until("attack").choose("Cracked Pillar", "Aragorn")
    [strike] = reckoning(t.game, t.game.question, [t["Aragorn"]])["strikes"]
    assert strike["outcome"] == "Cracked Pillar needs 3 more"
    t.choose("Gimli", "done")
    assert t.options == ["legolas", "done"]
    assert t.choose("Legolas")["Cracked Pillar"].damage == 3 + 2 + 3 - 2


def test_only_the_first_player_declares_an_attack_on_cracked_pillar():
    t = Table(["Gimli"], stage=CHASM, staging=["Cracked Pillar"]).seat(["Legolas"]).begin("combat")
    assert t.until("attack").choose("pass").state.round == 2


def test_cracked_pillar_takes_no_progress_while_staged_and_four_damage_to_reach():
    t = Table(THREE, stage=CHASM, staging=["Cracked Pillar"], allies=["Northern Tracker"])
    quest_with(t.set("Cracked Pillar", damage=3), "Northern Tracker").until("travel")
    assert (t["Cracked Pillar"].progress, t.offers("Cracked Pillar")) == (0, False)
    t.set("Cracked Pillar", damage=5).begin("travel").choose("Cracked Pillar")
    assert (t["Cracked Pillar"].zone, t["Cracked Pillar"].damage) == ("active", 1)


def test_exploring_the_pillar_leads_to_oathkeepers_and_the_chieftain():
    t = Table(THREE, stage=CHASM, active="Cracked Pillar", aside=["Goblin Chieftain"])
    quest_with(t, *THREE)
    assert (t.quest.code, t.quest.progress, t["Goblin Chieftain"].zone) == (
        OATHKEEPERS,
        0,
        "staging",
    )
    assert [t.stat("Goblin Chieftain", x) for x in ("threat", "attack", "defence")] == [4, 4, 4]


@pytest.mark.parametrize(("progress", "won"), [(11, False), (12, True)])
def test_goblin_chieftain_can_be_slain_only_at_eight_progress(progress, won):
    t = Table(THREE, stage=OATHKEEPERS, progress=progress, engaged=["Goblin Chieftain"])
    t.set("Goblin Chieftain", damage=7).begin("combat").until("defend").choose("Éowyn", "progress")
    t.attack("Goblin Chieftain", "Aragorn", "Gimli")
    assert bool(t.result and t.result.won) == won


def test_goblin_chieftain_returns_to_staging_if_the_quest_cannot_pay():
    t = Table(THREE, stage=OATHKEEPERS, progress=3, engaged=["Goblin Chieftain"]).begin("combat")
    t.until("defend").choose("Aragorn")
    assert (t.quest.progress, t["Goblin Chieftain"].zone) == (3, "staging")


def test_great_cave_troll_takes_its_excess_off_the_quest():
    t = Table(THREE, stage=DARK, progress=5, engaged=["41030"]).begin("combat")
    assert t.until("defend").choose("Éowyn").quest.progress == 5 - (6 - 1 - 3)


def test_cavern_warg_is_driven_off_by_the_torch_of_the_player_whom_it_attacks():
    t = Table(THREE, engaged=["Cavern Warg"]).attach(TORCH, "Gimli").begin("combat")
    t.until("response").choose("Cavern Warg")
    assert (t["Cavern Warg"].zone, t[TORCH].exhausted or t.state.round == 2) == ("staging", True)
    assert [t[hero].damage for hero in THREE] == [0, 0, 0]
    t = Table(THREE).attach(TORCH, "Gimli").seat(["Legolas"], engaged=["Cavern Warg"])
    assert t.begin("combat").kind == "defend"


@pytest.mark.parametrize(
    ("defender", "zone"), [("Snowbourn Scout", "staging"), ("Gimli", "engaged")]
)
def test_cavern_warg_shadow(defender, zone):
    assert shadowed("Cavern Warg", defender=defender, allies=["Snowbourn Scout"])[ORCS].zone == zone


def test_cavern_warg_shadow_when_the_attack_puts_a_player_out():
    t = Table(["Éowyn"], engaged=["Hill Troll"], encounter=["Cavern Warg"]).seat(["Gimli"])
    t.begin("combat").until("defend").choose("Éowyn")
    assert (t.state.seats[0].eliminated, t["Hill Troll"].zone) == (True, "staging")


def test_collapsed_mine_lets_four_progress_a_round_reach_the_quest():
    t = Table([*THREE, "Legolas"], stage=RAID, staging=["Collapsed Mine"] * 2, engaged=[ORCS])
    for ally in ("Faramir", "Gandalf"):
        t.put(ally, "party")
    quest_with(t, *THREE, "Faramir", "Gandalf")
    assert t.until("travel").quest.progress == 4
    t.until("defend").choose("pass").until("damage").choose("Aragorn").attack(ORCS)
    assert t.until("commit").quest.progress == 4


def test_collapsed_mine_shadow():
    assert shadowed("Collapsed Mine", "Hill Troll").until("attack").threat == 25 + 4


def test_goblin_dungeon_frees_an_ally_from_the_top_five():
    t = Table(THREE, active="Goblin Dungeon", deck=["Feint", "Beorn"])
    quest_with(t, *THREE).until("response").choose("Goblin Dungeon", "Beorn")
    assert t["Beorn"].zone == "party"


@pytest.mark.parametrize(("top", "active"), [("Spider Den", ["Spider Den"]), (SNIPER, [])])
def test_crumbling_stairs_may_lead_to_another_location(top, active):
    t = revealing("Dry Watercourse", then=[top], active="Crumbling Stairs")
    assert quest_with(t, *THREE).zone("active") == active


def test_crumbling_stairs_take_no_progress_while_staged():
    t = Table(THREE, staging=["Crumbling Stairs"], allies=["Northern Tracker"])
    assert quest_with(t, "Northern Tracker").until("travel")["Crumbling Stairs"].progress == 0


@pytest.mark.parametrize(("choice", "progress"), [("exhaust", 8 - 1 - 4), ("no-progress", 0)])
def test_lost_in_the_dark_asks_the_torchbearer(choice, progress):
    t = revealing("Lost in the Dark", then=["01088"] * 2, active="Forest Gate", stage=RAID)
    t.seat(["Legolas"]).attach(TORCH, "Legolas", seat=1)
    quest_with(t, *THREE).commit().until("choice")
    assert t.asked == 1
    t.choose(choice)
    assert (t.quest.progress, "Forest Gate" in t) == (progress, False)


def test_lost_in_the_dark_shadow():
    assert shadowed("Lost in the Dark")["Aragorn"].damage == 1


def test_the_bot_is_told_what_the_trail_and_the_pillar_are_worth():
    def merit(stage, **table):
        return AIMS[stage]["merit"](Table(THREE, stage=stage, **table).game)

    won = Table(THREE, stage=FOREST)
    won.state.victory.append(code("Goblin Trail"))
    trail = [
        merit(FOREST),
        merit(FOREST, staging=["Goblin Trail"]),
        merit(FOREST, active="Goblin Trail"),
    ]
    assert trail[0] < trail[1] < trail[2] < AIMS[FOREST]["merit"](won.game)
    assert merit(CHASM, staging=["Cracked Pillar"]) < merit(CHASM, active="Cracked Pillar")
