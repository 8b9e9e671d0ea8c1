"""Immunity and bans hold wherever an effect lands, whichever card it comes from."""

import pytest

from support.card_table import Table

CARROCK, ORCS, RIVER = "The Carrock", "Dol Guldur Orcs", "River Langflood"


def at_the_carrock(heroes, **cards):
    return Table(heroes, stage="Against the Trolls", active=CARROCK, **cards)


def with_two_active(heroes, **cards):
    t = at_the_carrock(heroes, **cards)
    t.put(RIVER, "active")
    return t


def test_progress_from_a_card_goes_nowhere_behind_the_carrock():
    t = at_the_carrock(["Legolas"], engaged=[ORCS]).attach("Blade of Gondolin", "Legolas")
    t.set(CARROCK, progress=5).begin("combat").attack(ORCS)
    assert (ORCS in t, t.kind) == (False, "commit")
    assert (t[CARROCK].progress, t.quest.progress, t.result) == (5, 0, None)


def test_progress_from_a_card_reaches_only_the_other_active_location():
    t = with_two_active(["Legolas"], engaged=[ORCS]).set(RIVER, progress=2)
    t.begin("combat").attack(ORCS).choose("Use Legolas")
    assert (t.zone("active"), t[CARROCK].progress, t.quest.progress) == ([CARROCK], 0, 0)


def test_questing_progress_is_split_freely_between_active_locations():
    t = with_two_active(["Éowyn"]).begin("quest").commit("Éowyn")
    t.choose("1 on The Carrock, 1 on River Langflood")
    assert (t[CARROCK].progress, t[RIVER].progress, t.quest.progress) == (1, 1, 0)


@pytest.mark.parametrize(("allies", "won"), [(3, False), (4, True)])
def test_every_active_location_buffers_the_quest(allies, won):
    t = with_two_active(["Éowyn", "Dáin Ironfoot"], allies=["Rivendell Minstrel"] * allies)
    t.begin("quest").commit(*t.options[:-1])  # 4 + 1 + 2 each, less 2 threat, against 6 + 3
    assert (t.zone("active"), t.result is not None) == ([], won)


def test_lorien_guide_and_west_road_traveller_reach_only_the_location_that_is_not_immune():
    cards = {
        "allies": ["Lórien Guide"],
        "hand": ["West Road Traveller"],
        "staging": ["Bee Pastures"],
    }
    t = with_two_active(["Éowyn"], resources=2, **cards).begin("planning")
    t.choose("Play West Road Traveller", "Use West Road Traveller")
    assert (t.zone("active"), t.zone("staging")) == ([CARROCK, "Bee Pastures"], [RIVER])
    t.commit("Lórien Guide").choose("Use Lórien Guide")
    assert (t[CARROCK].progress, t["Bee Pastures"].progress) == (0, 1)


def test_a_sacked_hero_gains_nothing_from_steward_of_gondor():
    t = Table(["Glóin", "Gimli"]).attach("Sacked!", "Glóin").attach("Steward of Gondor", "Glóin")
    assert (t.begin("planning").kind, t["Glóin"].resources) == ("commit", 0)


def test_a_sacked_hero_gains_nothing_from_the_horn_of_gondor():
    t = Table(["Glóin", "Gimli"], allies=["Snowbourn Scout"], engaged=[ORCS])
    t.attach("Sacked!", "Glóin").attach("Horn of Gondor", "Glóin")
    assert (t.begin("combat").choose("Snowbourn Scout").kind, t["Glóin"].resources) == ("attack", 0)


def test_parting_gifts_cannot_give_to_a_sacked_hero():
    t = Table(["Glóin", "Gimli"], hand=["Parting Gifts"], resources=1).attach("Sacked!", "Gimli")
    assert t.begin("planning").kind == "commit"
