"""The Drowned Ruins: player cards."""

import pytest

from support.card_table import Table, names

GUARD, ORCS, SPIDER = "Guard of the Citadel", "Dol Guldur Orcs", "King Spider"
ROAD, SPAWN, BIGHT = "Old Forest Road", "Ungoliant's Spawn", "The East Bight"


@pytest.mark.parametrize(("enemy", "threat", "damage"), [(ORCS, 0, 1), (SPAWN, 1, 0)])
def test_argalad(enemy, threat, damage):
    t = Table(["Argalad", "Gimli"], staging=[enemy]).begin("quest").choose("Use Argalad")
    assert (t.stat(enemy, "threat"), t[enemy].damage) == (threat, damage)


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_dwarven_sellsword_stays_while_someone_pays(answer):
    t = Table(["Gimli"], allies=["12083"]).seat(["Glóin"], resources=1).begin("refresh")
    assert ("12083" in t.choose(answer)) == (answer == "yes")


def test_dunedain_remedy_heals_each_hero_that_it_comes_to():
    t = Table(["Théodred", "Gimli"], hand=["12084"], resources=1)
    t.set("Théodred", damage=2).set("Gimli", damage=2).begin("planning")
    t.choose("Play Dúnedain Remedy", "Gimli", "heal", "Use Dúnedain Remedy", "heal")
    assert (t["Théodred"].damage, t["Gimli"].damage, t["Gimli"].resources) == (1, 1, 0)


def test_marksman_of_lorien_weakens_an_enemy_for_the_round():
    t = Table(["Gimli"], hand=["12085"], engaged=["Hill Troll"], resources=3).begin("planning")
    assert t.choose("Play Marksman", "Use Marksman").stat("Hill Troll", "defence") == 1


def test_battle_fury_attacks_and_then_quests():
    t = Table(["Legolas"], hand=["12086"], engaged=[SPIDER], resources=1)
    t.seat(["Eleanor"], resources=1).begin("quest").choose("Battle-fury", "yes")
    assert (t[SPIDER].damage, t["Legolas"].committed, t["Eleanor"].resources) == (2, True, 0)


@pytest.mark.parametrize(("location", "progress"), [(ROAD, 2), (BIGHT, 1)])
def test_woodland_courier(location, progress):
    t = Table(["Eleanor"], hand=["12087"], staging=[location], resources=2).begin("planning")
    assert t.choose("Play Woodland", "Use Woodland")[location].progress == progress


def test_hithlain_answers_any_players_silvan_ally():
    t = Table(["Glóin"], hand=[GUARD, "Silverlode Archer"], staging=[ROAD], resources=5)
    t.seat(["Eleanor"]).attach("Hithlain", ROAD, seat=1).begin("planning")
    assert t.choose(f"Play {GUARD}", "Play Silverlode", "Use Hithlain")[ROAD].progress == 1


def test_robin_smallburrow_raises_engagement_costs_by_quest_points():
    t = Table(["Gimli"], allies=["12089"], staging=[BIGHT, SPIDER]).seat(["Eleanor"], resources=1)
    assert t.begin("travel").choose("Use Robin").stat(SPIDER, "engagement") == 20 + 6


def test_interrogation_discards_one_and_keeps_the_order():
    t = Table(
        ["Rossiel"], hand=["12090"], staging=[SPAWN], encounter=[ROAD, ORCS, BIGHT], resources=1
    )
    t.attach("Entangling Nets", SPAWN).begin("planning").choose("Interrogation", ORCS)
    assert (names(t.state.encounter_deck.top), t.pile("encounter_discard")) == (
        [ROAD, BIGHT],
        [ORCS],
    )


@pytest.mark.parametrize(
    ("others", "allies", "exhausted", "willpower"),
    [(["Thalin"], 4, False, 2), (["Thalin", "Gimli"], 2, True, 4)],
)
def test_strider(others, allies, exhausted, willpower):
    t = Table(["Glóin", *others], allies=[GUARD] * allies).attach("12091", "Glóin").begin("quest")
    t.commit("Glóin")
    assert (t["Glóin"].exhausted, t.stat("Glóin", "willpower")) == (exhausted, willpower)
