"""Core Set: Sauron's Reach."""

import pytest

from support.card_table import Table

GUARD, ORCS, CROWS = "Guard of the Citadel", "Dol Guldur Orcs", "Eastern Crows"
PURSUED, FOG = "Pursued by Shadow", "Treacherous Fog"


def test_eastern_crows_surge():
    t = Table(["Gimli"], encounter=[CROWS, "Wargs"]).begin("quest").commit()
    assert t.zone("staging") == [CROWS, "Wargs"]


def test_eastern_crows_are_shuffled_back_when_defeated():
    t = Table(["Gimli"], engaged=[CROWS], filler=0).begin("combat").choose("pass").attack(CROWS)
    assert (t.pile("encounter_discard"), t.state.encounter_deck.unaccounted()) == ([], {"01115": 1})


@pytest.mark.parametrize(("threat", "bonus"), [(34, 1), (35, 2)])
def test_eastern_crows_shadow_grows_with_threat_and_is_discarded(threat, bonus):
    t = Table(["Gimli"], engaged=[ORCS], encounter=[CROWS], threat=threat).begin("combat")
    assert (t.choose("Gimli")["Gimli"].damage, t.pile("encounter_discard")) == (bonus, [CROWS])


@pytest.mark.parametrize(("threat", "damage"), [(34, 0), (35, 1)])
def test_evil_storm_strikes_everyone_from_threat_35(threat, damage):
    t = Table(["Gimli"], allies=[GUARD], encounter=["Evil Storm"], threat=threat).begin("quest")
    assert (t.commit("Gimli")["Gimli"].damage, t[GUARD].damage) == (damage, damage)


def test_pursued_by_shadow_counts_those_who_stay_behind():
    t = Table(["Gimli", "Éowyn"], allies=[GUARD], staging=["Forest Gate"], encounter=[PURSUED])
    assert t.begin("quest").commit("Éowyn").threat == 25 + 2


def test_pursued_by_shadow_shadow_returns_an_exhausted_ally():
    t = Table(["Gimli"], allies=[GUARD, "Veteran Axehand"], engaged=[ORCS], encounter=[PURSUED])
    t.set(GUARD, exhausted=True).begin("combat").choose("Gimli")
    assert (t.pile("hand"), t.threat) == ([GUARD], 25)


def test_pursued_by_shadow_shadow_otherwise_raises_threat():
    t = Table(["Gimli"], allies=[GUARD], engaged=[ORCS], encounter=[PURSUED]).begin("combat")
    assert (t.choose("Gimli").threat, GUARD in t) == (25 + 3, True)


def test_treacherous_fog_thickens_staged_locations_for_the_phase():
    t = Table(
        ["Gimli"], staging=["Forest Gate", "Wargs"], encounter=[FOG], hand=["Feint"], threat=34
    )
    t.begin("quest").commit()
    assert (t.threat, t.stat("Forest Gate", "threat"), t.pile("hand")) == (34 + 3 + 2, 2, ["Feint"])


def test_treacherous_fog_takes_a_card_from_threat_35():
    t = Table(
        ["Gimli"], staging=["Forest Gate"], encounter=[FOG], hand=["Feint", "Beorn"], threat=35
    )
    assert t.begin("quest").commit().choose("Beorn").pile("hand") == ["Feint"]


def test_treacherous_fog_takes_no_card_with_no_location_staged():
    t = Table(["Gimli"], staging=["Wargs"], encounter=[FOG], hand=["Feint", "Beorn"], threat=35)
    assert (t.begin("quest").commit().kind, t.pile("hand")) == ("engage", ["Feint", "Beorn"])
