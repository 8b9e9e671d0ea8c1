"""The Morgul Vale."""

import pytest

from lonehand import BadInput
from lonehand.games.lotr.definition import GAME
from support.card_table import Table
from support.stopping import (
    GUARD,
    ORCS,
    PARTY,
    damage,
    defended,
    questing,
    reminders,
    shadowed,
    staging,
    surged,
    table,
    through,
)

TOWER, ALCARON, NAZGUL = "To the Tower", "06152", "Nazgûl of Minas Morgul"
BRIDGE, BODYGUARD = "The White Bridge", "Morgul Bodyguard"


def vale(progress=0, stage="06144", staging=(), **position):
    t = table(stage=stage, staging=[TOWER, *staging], aside=[ALCARON, NAZGUL, BRIDGE], **position)
    return t.set(TOWER, progress=progress)


def slay(t, enemy):
    """At a real table, with no blow struck."""
    t.begin("quest")
    GAME.correct(t.game, {"what": "damage", "card": t[enemy].id, "value": 7})
    return t


def test_the_vale_starts_with_murzag_and_no_faramir_in_any_deck():
    t = Table.dealt("the-morgul-vale", PARTY, cards={"Faramir": 2, GUARD: 20})
    assert t.zone("staging") == [TOWER, "Murzag", "Morgul Vale"]
    assert (t.pile("aside"), t.pile("removed")) == (
        ["Lord Alcaron", NAZGUL, BRIDGE],
        ["Faramir"] * 2,
    )
    assert reminders(t) == ["To the Tower: 0 of 10"]
    GAME.check(t.game)
    with pytest.raises(BadInput, match="Faramir cannot be a hero in The Morgul Vale"):
        Table.dealt("the-morgul-vale", ["06081"])


def test_faramir_cannot_be_brought_in_from_elsewhere():
    t = vale(hand=["Sneak Attack", "Faramir"], resources=1).begin("quest")
    assert not t.offers("Play Sneak Attack")


def test_each_captains_death_brings_the_next_and_the_last_wins():
    t = slay(vale(3, staging=["Murzag"]), "Murzag")
    assert (t.quest.code, t.zone("staging")) == ("06145", [TOWER, "Lord Alcaron"])
    assert slay(t, ALCARON).zone("staging") == [TOWER, NAZGUL, BRIDGE, "Dry Watercourse"]
    assert t.quest.name == "The Morgul Rider"
    assert (t.stat(BRIDGE, "threat"), t.stat(BRIDGE, "quest_points")) == (3, 3)
    assert slay(t, NAZGUL).result.won


def test_with_no_progress_on_the_tower_the_white_bridge_is_explored_at_once():
    assert BRIDGE in slay(vale(stage="06145", staging=[ALCARON]), ALCARON).pile("encounter_discard")


def test_terror_drives_them_and_at_10_the_game_is_lost():
    t = staging(vale(8, encounter=["Terror Drives Them"]))
    assert (t[TOWER].progress, surged(t), t.result) == (9, True, None)
    assert staging(vale(9, encounter=["Terror Drives Them"])).result.won is False


@pytest.mark.parametrize("card", ["Terror Drives Them", "The Dead City Looms"])
def test_their_shadows_add_the_towers_progress(card):
    assert damage(defended(vale(3, engaged=[ORCS], encounter=[card]))) == [3, 0, 0]


def test_the_dead_city_looms_by_the_towers_progress_or_surges():
    t = staging(vale(4, encounter=["The Dead City Looms"]))
    assert (t.threat, surged(t)) == (29, False)
    assert surged(staging(vale(encounter=["The Dead City Looms"])))


def test_one_bodyguard_takes_the_damage_that_gets_past_a_captains_defence():
    t = vale(staging=[BODYGUARD, BODYGUARD], engaged=[NAZGUL], allies=[GUARD])
    through(t, "combat").choose(GUARD).attack(NAZGUL, *PARTY).choose("morgul-bodyguard-2")
    assert damage(t, NAZGUL, "morgul-bodyguard", "morgul-bodyguard-2") == [0, 0, 8 - 4]


def test_the_bodyguards_shadow_sends_the_attacker_at_the_next_player_too():
    t = vale(heroes=["Legolas"], engaged=[ORCS], encounter=[BODYGUARD]).seat(["Dúnhere"])
    defended(t, "Legolas").choose("Dúnhere")
    assert (damage(t, "Legolas", "Dúnhere"), t.engaged(1), t.kind) == ([1, 1], [ORCS], "waiting")
    assert shadowed(BODYGUARD).kind == "waiting"


def test_the_sorcerer_gathers_shadow_cards_and_its_own_feeds_the_tower():
    t = staging(vale(staging=["Morgul Sorcerer"], encounter=["Impenetrable Fog"])).choose("tower")
    assert (t[TOWER].progress, [card.host for card in t.state.shadows]) == (3, ["morgul-sorcerer"])
    assert defended(vale(engaged=[ORCS], encounter=["Morgul Sorcerer"]))[TOWER].progress == 1


def test_impenetrable_fog_can_be_met_with_a_card_for_each_player():
    t = staging(vale(encounter=["Impenetrable Fog"]).seat(["Gimli"])).commit().choose("reveal")
    assert (t[TOWER].progress, t.zone("staging").count("Dry Watercourse")) == (0, 3)


@pytest.mark.parametrize(("choice", "progress"), [("Morgul Tracker", 1), ("pass", 0)])
def test_the_tracker_feeds_the_tower_only_if_engaged_by_choice(choice, progress):
    t = through(vale(staging=["Morgul Tracker"], threat=40), "encounter").choose(choice)
    assert (t.zone("engaged"), t[TOWER].progress) == (["Morgul Tracker"], progress)


def test_the_trackers_and_the_vales_shadows_feed_the_tower():
    t = vale(heroes=["Aragorn"], engaged=[ORCS], encounter=["Morgul Tracker"])
    assert defended(t, None)[TOWER].progress == 1
    t = vale(allies=[GUARD], engaged=[ORCS], encounter=["Morgul Vale"])
    assert defended(t, GUARD)[TOWER].progress == 1


def test_after_murzags_attack_an_enemy_joins_him_and_a_location_is_staged():
    t = defended(vale(engaged=["Murzag"], encounter=["Sewers", "Morgul Tracker"]))
    assert (t.zone("engaged"), t.kind, t[TOWER].progress) == (
        ["Murzag", "Morgul Tracker"],
        "defend",
        0,
    )
    assert surged(defended(vale(engaged=["Murzag"])))


def test_alcaron_attacks_again_for_each_blank_shadow_and_each_attack_feeds_the_tower():
    t = defended(vale(engaged=[ALCARON], encounter=["Sewers", "Uruk Soldier"])).choose("Legolas")
    assert (damage(t), t[TOWER].progress, t.kind) == ([2, 3, 0], 2, "waiting")


def test_the_nazgul_takes_1_damage_from_an_attack_and_no_attachment():
    t = vale(engaged=[NAZGUL], allies=[GUARD])
    through(t, "combat").choose(GUARD).choose(NAZGUL)
    [strike] = t.game.view()["asked"]["with_all"]["reckoning"]["strikes"]
    assert strike["outcome"] == f"{NAZGUL} keeps 4 hit points"
    assert t.choose(*PARTY)[NAZGUL].damage == 1
    t = vale(heroes=["Beravor"], engaged=[NAZGUL], hand=["Forest Snare"], resources=3)
    assert not t.begin("planning").offers("Play Forest Snare")


@pytest.mark.parametrize(("choice", "after"), [(TOWER, (1, 0)), (ORCS, (2, 1))])
def test_morgul_road_buys_time_or_wounds_an_enemy(choice, after):
    t = vale(2, active="Morgul Road", engaged=[ORCS]).set("Morgul Road", progress=4)
    questing(t, *PARTY).choose("Use Morgul Road", choice)
    assert (t[TOWER].progress, t[ORCS].damage) == after


def test_morgul_vale_recalls_one_enemy_of_each_player():
    t = vale(staging=["Morgul Vale"], engaged=[ORCS, "Murzag"]).seat(["Gimli"], engaged=[BODYGUARD])
    through(t, "refresh").choose("Murzag")
    assert t.zone("engaged") == [ORCS]


def test_sleepless_malice_takes_3_cards_from_whoever_has_them():
    t = vale(encounter=["Sleepless Malice"], hand=[GUARD] * 4).seat(["Gimli"], hand=[GUARD] * 2)
    staging(t).commit()
    assert [len(t.pile("hand", seat)) for seat in (0, 1)] == [1, 2]
    assert (t[TOWER].progress, t.threats) == (1, [27, 27])
