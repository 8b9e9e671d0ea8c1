"""What the quests of Gondor tell the bot of their stages. No rule reads this."""

import pytest

from lonehand.games.lotr.vocabulary.goals import AIMS
from support.card_table import Table

PARTY, ENT = ["Aragorn", "Gimli", "Éowyn"], "Wandering Ent"


def told(part, table, *more):
    return AIMS[table.quest.code][part](table.game, *more)


@pytest.mark.parametrize(
    ("allies", "others", "threat", "ready"),
    [
        (0, [], 25, False),
        (6, [], 25, True),
        (6, ["Morgul Bodyguard"], 25, False),
        (0, ["Morgul Bodyguard"], 29, True),
    ],
)
def test_murzag_waits_for_a_strong_party_with_its_hands_free(allies, others, threat, ready):
    staging = ["Murzag", *others]
    t = Table(PARTY, allies=[ENT] * allies, staging=staging, stage="06144", threat=threat)
    assert told("ready", t) is ready
    assert (told("prize", t, t["Murzag"]) < 0) is not ready


@pytest.mark.parametrize(
    ("position", "is_dear"),
    [
        ({"staging": ["Up in Flames"], "filler": 40}, True),
        ({"staging": ["Unholy Alliance"], "filler": 20}, False),
        ({"aside": ["Up in Flames"], "filler": 40}, False),
        ({"aside": ["Up in Flames"], "filler": 20}, True),
    ],
)
def test_the_deck_is_spared_if_it_burns_or_is_too_thin_to_risk_it(position, is_dear):
    assert (told("undrawn", Table(PARTY, stage="Conspiracy", **position)) > 0) is is_dear


def test_only_the_active_location_earns_a_token():
    t = Table(PARTY, active="Sewers", staging=["Storehouse"], stage="Conspiracy")
    assert told("prize", t, t["Sewers"]) > told("prize", t, t["Storehouse"]) == 0


def test_tokens_on_the_confrontation_are_worth_nothing():
    t = Table(PARTY, stage="The Confrontation")
    without = told("merit", t)
    t.quest.resources = 2
    assert told("merit", t) == without


@pytest.mark.parametrize(("stage", "counts"), [("05072", True), ("05073", False)])
def test_a_battleground_is_worth_holding_only_before_its_stage(stage, counts):
    t = Table(PARTY, staging=["The Banks", "Orc War Camp"], stage=stage)
    assert (told("prize", t, t["The Banks"]) > 0) is counts
    assert told("prize", t, t["Orc War Camp"]) == 0


def test_a_blow_to_the_walls_costs_no_more_than_the_battleground_that_it_fells():
    t = Table(PARTY, staging=["The Citadel", "The Approach"], stage="The Defense")
    assert 0 < told("breach", t, 2) < told("breach", t, 7) == told("breach", t, 12)
    assert told("breach", Table(PARTY, stage="The Defense"), 7) == 0


def test_a_bodyguard_matters_more_once_a_captain_will_not_wait():
    first, last = (Table(PARTY, staging=["06148"], stage=stage) for stage in ("06144", "06146"))
    assert 0 < told("prize", first, first["06148"]) < told("prize", last, last["06148"])


@pytest.mark.parametrize(("heroes", "hinders"), [(PARTY, True), (["Gimli"], False)])
def test_the_vanguard_is_worth_meeting_if_it_bars_a_purse(heroes, hinders):
    t = Table(heroes, staging=["Orc Vanguard"], stage="06144")
    assert (told("prize", t, t["Orc Vanguard"]) > 0) is hinders
