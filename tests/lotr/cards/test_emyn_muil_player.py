"""The Hills of Emyn Muil: player cards."""

import pytest

from support.card_table import Table, names

GUARD, ORCS, ROAD = "Guard of the Citadel", "Dol Guldur Orcs", "Old Forest Road"
TOOK, DESCENDANT, FINEST = "Keen-eyed Took", "Descendant of Thorondor", "The Riddermark's Finest"
GILDOR, COUNSEL, BILBO = "Gildor Inglorion", "Gildor's Counsel", "Bilbo Baggins"


def test_brand_son_of_bain_readies_nobody_in_solo():
    t = Table(["Brand son of Bain", "Gimli"], engaged=[ORCS]).attach("Forest Snare", ORCS)
    t.set("Gimli", exhausted=True).begin("combat").attack(ORCS)
    assert (ORCS in t, t.kind, t.state.round) == (False, "commit", 2)


def test_keen_eyed_took_shows_your_top_card_and_returns_to_discard_it():
    t = Table(["Glóin"], hand=[TOOK], resources=2).begin("planning").choose(TOOK, f"Use {TOOK}")
    assert names(t.state.deck.top) == [GUARD]
    t.choose(f"Use {TOOK}")
    assert (t.pile("hand"), t.pile("discard")) == ([TOOK], [GUARD])


def test_rear_guard_discards_a_leadership_ally_for_each_questing_heros_willpower():
    allies = [GUARD, "Wandering Took"]
    t = Table(["Glóin", "Gimli", "Legolas"], allies=allies, hand=["Rear Guard"], resources=1)
    assert t.begin("planning").kind == "commit"
    t.commit("Glóin", "Gimli", "Wandering Took").choose("Rear Guard")
    assert (t.quest.progress, t.pile("discard")) == (3 + 3 + 1 - 2, [GUARD, "Rear Guard"])


def test_descendant_of_thorondor_strikes_on_entering_and_on_leaving():
    t = Table(["Glóin"], hand=["Sneak Attack", DESCENDANT], staging=["Louis"], engaged=[ORCS])
    t.set("Glóin", resources=1).begin("planning").choose("Sneak Attack", f"Use {DESCENDANT}")
    assert t["Louis"].damage == 2
    assert (t.choose(f"Use {DESCENDANT}")["Louis"].damage, t[ORCS].damage) == (4, 0)


def test_meneldors_flight_returns_an_eagle_ally():
    t = Table(["Gimli"], allies=[GUARD, "Landroval"], hand=["Meneldor's Flight"]).begin("planning")
    assert t.choose("Meneldor's Flight").pile("hand") == ["Landroval"]


def test_the_riddermarks_finest_places_two_progress_on_any_location():
    t = Table(["Gimli"], allies=[FINEST], staging=[ROAD], active="Forest Gate").begin("planning")
    assert (t.choose(FINEST, ROAD)[ROAD].progress, t.pile("discard")) == (2, [FINEST])


def test_the_riddermarks_finest_must_be_ready():
    t = Table(["Gimli"], allies=[FINEST], staging=[ROAD]).set(FINEST, exhausted=True)
    assert t.begin("planning").kind == "commit"


def test_ride_to_ruin_discards_a_rohan_ally_for_three_progress():
    t = Table(["Dúnhere"], allies=[GUARD, "Snowbourn Scout"], hand=["Ride to Ruin"], resources=1)
    t.put("Forest Gate", "staging")
    assert t.begin("planning").choose("Ride to Ruin")["Forest Gate"].progress == 3
    assert t.zone("party") == ["Dúnhere", GUARD]


def test_gildor_inglorion_swaps_a_card_and_restacks_the_three():
    t = Table([BILBO], allies=[GILDOR], hand=["Feint"], deck=["Gandalf", "Beorn", "Faramir"])
    t.begin("planning").choose(GILDOR, "Beorn", "Faramir", "Feint")
    assert (t.pile("hand"), t[GILDOR].exhausted) == (["Beorn"], True)
    assert names(t.state.deck.top) == ["Faramir", "Feint", "Gandalf"]


def test_gildor_inglorion_only_looks_when_your_hand_is_empty():
    deck = ["Gandalf", "Beorn", "Faramir"]
    t = Table([BILBO], allies=[GILDOR], deck=deck).begin("planning").choose(GILDOR)
    assert (t.kind, names(t.state.deck.top)) == ("commit", deck)


@pytest.mark.parametrize("more", [{"stage": "Anduin Passage"}, {"rules": ["splash"], "round": 3}])
def test_gildors_counsel_reveals_one_card_fewer(more):
    t = Table([BILBO], hand=[COUNSEL], resources=3, **more).begin("quest").choose(COUNSEL)
    assert len(t.commit().zone("staging")) == 1


def test_gildors_counsel_cannot_go_below_one_card():
    assert Table([BILBO], hand=[COUNSEL], resources=3).begin("quest").kind == "commit"


def test_gildors_counsel_is_too_late_after_committing():
    t = Table([BILBO], hand=[COUNSEL], resources=3, stage="Anduin Passage").begin("quest")
    assert t.commit().kind == "travel"
