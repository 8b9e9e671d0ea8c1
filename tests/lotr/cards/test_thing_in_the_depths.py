"""The Thing in the Depths: player cards."""

import pytest

from support.card_table import Table

GUARD, ORCS, SPIDER = "Guard of the Citadel", "Dol Guldur Orcs", "King Spider"
ROAD, CROWS = "Old Forest Road", "Eastern Crows"


def test_lanwyn_answers_two_surges_a_phase():
    t = Table(["Lanwyn"], encounter=[CROWS] * 3).begin("quest").commit("Lanwyn")
    t.choose("Use Lanwyn", "ready", "Use Lanwyn")
    assert (t["Lanwyn"].exhausted, t.threat, t.kind) == (False, 25 + 3 + 2 - 4, "travel")


@pytest.mark.parametrize(("shadow", "defence"), [(ORCS, 4), (ROAD, 2)])
def test_eldahir_is_forewarned_by_any_player(shadow, defence):
    t = Table(["Glóin"], allies=["Eldahir"], engaged=[SPIDER], encounter=[shadow])
    t.seat(["Rossiel"], resources=2).begin("combat").choose("Use Eldahir")
    assert (t.stat("Eldahir", "defence"), t.kind) == (defence, "defend")
    assert f"{shadow} is the shadow card of {SPIDER}." in t.log


def test_captains_wisdom():
    t = Table(["Glóin", "Thalin"], hand=["12032"]).begin("resource").choose("Captain's Wisdom")
    assert (t["Glóin"].resources, t["Glóin"].exhausted) == (3, True)


def test_master_ironsmith_arms_the_one_hero_who_paid():
    t = Table(["Thalin", "Gimli"], hand=["12033", "Dwarven Axe"], discard=["Citadel Plate"])
    t.set("Gimli", resources=3).begin("planning").choose("Play Master", "Use Master", "Citadel")
    assert (t["Citadel Plate"].host, t.pile("discard")) == ("gimli", [])


def test_master_ironsmith_does_nothing_for_a_shared_payment():
    t = Table(["Thalin", "Gimli"], hand=["12033"], discard=["Citadel Plate"], resources=1)
    assert t.set("Gimli", resources=2).begin("planning").choose("Play Master").kind == "commit"


def test_raiment_of_war_fills_both_restricted_places():
    t = Table(["Thalin"], hand=["12034"], resources=2).attach("Horn of Gondor", "Thalin")
    t.begin("planning").choose("Raiment of War", "Horn of Gondor")
    assert [t.stat("Thalin", stat) for stat in ("attack", "defence", "hit_points")] == [3, 3, 6]
    assert t.pile("discard") == ["Horn of Gondor"]


def test_sam_gamgee_costs_one_beside_frodo():
    t = Table(["Frodo Baggins"], hand=["12035"], resources=1).begin("planning")
    assert "12035" in t.choose("Play Sam")


def test_sam_gamgee_is_roused_by_the_player_whose_threat_rose():
    t = Table(["Eleanor"], allies=["12035"], resources=1).set("12035", exhausted=True)
    t.seat(["Dúnhere"], resources=1).begin("quest").commit().commit().choose("pass")
    assert t.asked == 1
    t.choose("Use Sam")
    assert (t["12035"].exhausted, t.stat("12035", "attack"), t["Dúnhere"].resources) == (
        False,
        2,
        0,
    )


def test_elevenses_takes_hobbits_off_the_quest_after_staging():
    t = Table(["10001", "Frodo Baggins"], hand=["Elevenses"]).set("10001", resources=1)
    assert t.begin("quest").commit("Merry", "Frodo").game.question.about == "3.3"
    t.choose("Elevenses", "Merry", "done")
    assert (t.threat, t["10001"].exhausted, t.quest.progress) == (24, False, 0)


def test_mirkwood_explorer_stores_progress_and_spends_it():
    t = Table(["Glóin"], allies=["12037"], staging=[ROAD]).set("12037", progress=1).begin("quest")
    assert t.commit("Glóin", "Mirkwood Explorer").choose("Use Mirkwood")["12037"].progress == 2
    t.until("7.4").choose("Use Mirkwood", ROAD)
    assert (t[ROAD].progress, t["12037"].progress, t["12037"].exhausted) == (2, 0, True)


def test_guarded_ceaselessly():
    t = Table(["Aragorn", "Gimli"], staging=["Gladden Fields"]).attach("12038", "Gladden Fields")
    assert t.begin("quest").choose("Use Guarded").stat("Gladden Fields", "threat") == 1
