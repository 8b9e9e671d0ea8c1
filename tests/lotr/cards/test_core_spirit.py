"""Core Set: Spirit. Unless a test says otherwise, staging reveals a location of threat 2."""

import pytest

from support.card_table import Table

GUARD, ORCS, REACH = "Guard of the Citadel", "Dol Guldur Orcs", "The Necromancer's Reach"
GATE, ROAD, BIGHT = "Forest Gate", "Old Forest Road", "The East Bight"


def test_eowyn_turns_one_card_a_round_into_willpower_for_a_phase():
    t = Table(["Éowyn"], hand=["Feint", "Beorn"]).begin("quest").commit("Éowyn")
    t.choose("Use Éowyn", "Feint")
    assert (t.quest.progress, t.pile("discard"), t.stat("Éowyn", "willpower")) == (3, ["Feint"], 4)
    assert (t.until("action").state.round, t.offers("Use Éowyn")) == (2, True)


def test_eleanor_swaps_a_treachery_for_the_next_card():
    t = Table(["Eleanor", "Éowyn"], encounter=["Caught in a Web", GATE]).begin("quest")
    t.commit("Éowyn").choose("Use Eleanor")
    assert (t.pile("encounter_discard"), t.zone("staging")) == (["Caught in a Web"], [GATE])
    assert (t["Eleanor"].exhausted, t.zone("attached")) == (True, [])


@pytest.mark.parametrize(("revealed", "damage"), [(ORCS, 2), (REACH, 1)])
def test_eleanor_cancels_no_enemy_and_nothing_while_exhausted(revealed, damage):
    t = Table(["Eleanor", "Éowyn"], encounter=[revealed]).set(
        "Eleanor", exhausted=revealed == REACH
    )
    assert t.begin("quest").commit("Éowyn")["Éowyn"].damage == damage


def test_dunhere_alone_attacks_the_staging_area_with_a_bonus():
    t = Table(["Dúnhere", "Gimli"], staging=["Marsh Adder"]).begin("combat").attack("Marsh Adder")
    assert (t["Marsh Adder"].damage, t["Marsh Adder"].zone) == (2 + 1 - 1, "staging")


def test_wandering_took_has_nobody_to_wander_to():
    t = Table(["Éowyn"], hand=["Wandering Took"], resources=2).begin("planning")
    t.choose("Play Wandering Took")
    assert (t.kind, t.threat, t.why_not("Wandering Took")) == ("commit", 25, "needs another player")


def test_lorien_guide_explores_the_active_location():
    t = Table(["Éowyn"], allies=["Lórien Guide"], active=ROAD, staging=[GATE]).begin("quest")
    t.commit("Lórien Guide").choose("Use Lórien Guide")
    assert (t[ROAD].progress, t[GATE].progress, t.quest.progress) == (1, 0, 0)


def test_lorien_guide_does_nothing_without_one():
    t = Table(["Éowyn"], allies=["Lórien Guide"], staging=[GATE]).begin("quest")
    assert t.commit("Lórien Guide").kind == "travel"


def test_northern_tracker_explores_the_staging_area_before_the_reveal():
    staging = [GATE, "The Brown Lands"]
    t = Table(
        ["Éowyn"], allies=["Northern Tracker"], active=ROAD, staging=staging, encounter=[BIGHT]
    )
    t.begin("quest").commit("Northern Tracker").choose("Use Northern Tracker")
    assert [t[location].progress for location in (GATE, ROAD, BIGHT)] == [1, 0, 0]
    assert t.pile("encounter_discard") == ["The Brown Lands"]


@pytest.mark.parametrize(("before", "after"), [(25, 19), (4, 0)])
def test_the_galadhrims_greeting(before, after):
    t = Table(["Éowyn"], hand=["The Galadhrim's Greeting"], resources=3, threat=before)
    assert t.begin("planning").choose("Greeting").threat == after


def test_strength_of_will_exhausts_a_spirit_character_for_two_progress():
    t = Table(
        ["Gimli", "Eleanor"], allies=["Wandering Took"], staging=[BIGHT], hand=["Strength of Will"]
    )
    t.begin("travel").choose("Strength of Will")
    assert t.options == ["eleanor", "wandering-took"]
    assert t.choose("Wandering Took")[BIGHT].progress == 2


def test_strength_of_will_spills_nothing_onto_the_quest():
    t = Table(["Eleanor"], staging=[BIGHT], hand=["Strength of Will"]).set(BIGHT, progress=5)
    t.begin("travel").choose("Strength of Will")
    assert (BIGHT in t, t.quest.progress) == (False, 0)


def test_hasty_stroke_cancels_a_shadow_effect_once():
    cards = {"encounter": ["Ungoliant's Spawn"], "hand": ["Hasty Stroke"] * 2, "resources": 2}
    t = Table(["Eleanor", "Gimli"], engaged=[ORCS], **cards).begin("combat")
    t.choose("Eleanor", "Hasty Stroke")
    assert (t.threat, t.kind) == (25, "attack")


def test_will_of_the_west_returns_the_discards_but_not_a_dead_hero():
    t = Table(
        ["Eleanor"], hand=["Will of the West"], discard=["Feint", "Gimli", GUARD], resources=1
    )
    t.begin("planning").choose("Will of the West")
    assert (len(t.state.deck), t.pile("discard")) == (22, ["Gimli"])
    assert t.pile("removed") == ["Will of the West"]


def test_a_test_of_will_cancels_a_treachery_with_no_replacement():
    t = Table(["Eleanor"], hand=["A Test of Will"], encounter=[REACH, GATE], resources=1)
    t.begin("quest").commit("Eleanor").choose("A Test of Will")
    assert (t["Eleanor"].damage, t.zone("staging"), t.quest.progress) == (0, [], 1)


def test_a_test_of_will_cancels_the_surge_that_an_effect_would_give():
    t = Table(["Eleanor"], hand=["A Test of Will"], encounter=["Driven by Shadow"], resources=1)
    assert t.begin("quest").commit("Eleanor").choose("A Test of Will").zone("staging") == []


def test_stand_and_fight_costs_the_allys_cost():
    fallen = ["Beorn", GUARD, "Faramir", "Henamarth Riversong", "Feint"]
    t = Table(["Eleanor"], allies=["Henamarth Riversong"], hand=["Stand and Fight"], discard=fallen)
    t.set("Eleanor", resources=5).begin("planning").choose("Stand and Fight")
    assert t.options == ["guard-of-the-citadel", "faramir"]
    t.choose("Faramir").until("commit")
    assert (t["Eleanor"].resources, t["Faramir"].zone) == (5 - 4, "party")
    assert "Faramir" not in t.pile("discard")


def test_a_light_in_the_dark_sends_an_enemy_back_with_its_wounds():
    t = Table(["Eleanor"], engaged=[ORCS], hand=["A Light in the Dark"], resources=2)
    t.set(ORCS, damage=1).begin("combat").choose("A Light in the Dark")
    assert (t[ORCS].zone, t[ORCS].damage, t.kind) == ("staging", 1, "commit")


def test_dwarven_tomb_takes_back_a_spirit_card():
    discard = ["Hasty Stroke", "Feint", "Éowyn", "Lórien Guide"]
    t = Table(["Eleanor"], hand=["Dwarven Tomb"], discard=discard, resources=1).begin("planning")
    assert t.choose("Dwarven Tomb").options == ["hasty-stroke", "lorien-guide"]
    assert t.choose("Hasty Stroke").pile("hand") == ["Hasty Stroke"]


def test_fortune_or_fate_revives_a_hero_unhurt_and_penniless():
    t = Table(["Eleanor", "Gimli"], staging=["Hummerhorns"], hand=["Fortune or Fate"], resources=5)
    t.begin("encounter").choose("Hummerhorns", "Gimli", "Fortune or Fate")
    assert (t["Gimli"].damage, t["Gimli"].resources, t["Gimli"].exhausted) == (0, 0, False)
    assert (t.threat, t.pile("discard")) == (25, ["Fortune or Fate"])


def test_the_favor_of_the_lady():
    t = Table(["Eleanor"], allies=[GUARD], hand=["The Favor of the Lady"], resources=2)
    assert t.begin("planning").choose("Favor").stat("Eleanor", "willpower") == 1 + 1


def test_power_in_the_earth_weakens_a_location_but_never_below_zero():
    t = Table(["Eleanor"], staging=[ROAD], hand=["Power in the Earth"] * 2, resources=2)
    assert t.begin("planning").choose("Power in the Earth").stat(ROAD, "threat") == 0
    assert t.choose("Power in the Earth").commit().threat == 25 + 2


def test_power_in_the_earth_goes_to_your_discard_pile_with_its_location():
    t = Table(["Éowyn"], active=ROAD).attach("Power in the Earth", ROAD).set(ROAD, progress=2)
    assert t.begin("quest").commit("Éowyn").pile("discard") == ["Power in the Earth"]


def test_unexpected_courage_readies_a_quester_who_goes_on_questing():
    t = Table(["Éowyn"], hand=["Unexpected Courage"], resources=2).begin("planning")
    t.choose("Play Unexpected Courage").commit("Éowyn").choose("Use Unexpected Courage")
    assert (t["Éowyn"].exhausted, t["Unexpected Courage"].exhausted, t.quest.progress) == (
        False,
        True,
        4 - 2,
    )
