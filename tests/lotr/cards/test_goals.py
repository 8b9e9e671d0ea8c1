"""What the first quests tell the bot of their stages. No rule reads this."""

import pytest

from lonehand.games.lotr.packs.gondor.cair_andros import SPARED
from lonehand.games.lotr.vocabulary.goals import AIMS
from support.card_table import Table

GUARD, PARTY = "Guard of the Citadel", ["Aragorn", "Gimli", "Éowyn"]


def told(part, table, *more):
    return AIMS[table.quest.code][part](table.game, *more)


@pytest.mark.parametrize(
    ("allies", "threat", "ready"), [(0, 30, False), (1, 30, True), (0, 45, True)]
)
def test_the_ambush_waits_for_two_characters_an_enemy_while_there_is_time(allies, threat, ready):
    t = Table(PARTY, allies=[GUARD] * allies, threat=threat, stage="01127")
    assert told("ready", t) is ready


@pytest.mark.parametrize(
    ("engaged", "threat", "ready"),
    [
        ([], 30, False),
        ([], 39, True),
        (["Forest Spider"], 39, False),
        (["Forest Spider"], 45, True),
    ],
)
def test_the_fork_waits_for_a_strong_party_with_its_hands_free(engaged, threat, ready):
    t = Table(PARTY, hand=[GUARD], engaged=engaged, threat=threat, stage="01120")
    assert told("ready", t) is ready


def test_the_fork_does_not_wait_for_allies_who_are_not_in_hand():
    assert told("ready", Table(PARTY, threat=30, stage="01120"))


def test_gollums_tokens_are_dealt_only_in_the_last_and_decisive_test():
    first, last = (
        Table(PARTY, staging=["02107"], stage=stage).set("02107", resources=4)
        for stage in ("02105", "02106")
    )
    assert (told("test", first), told("test", last)) == ((1, False), (4, True))
    assert told("test", Table(PARTY, stage="02105")) is None


def test_the_capture_suits_whoever_has_most_willpower_ready():
    t = Table(PARTY, stage="02106").set("Gimli", exhausted=True)
    assert told("keeper", t, t.state.seats[0]) == 2 + 4


@pytest.mark.parametrize(
    ("damage", "ready", "scouts"), [(5, True, False), (6, False, True), (17, False, False)]
)
def test_wilyador_scouts_until_the_athelas_suffices_or_he_is_too_weak(damage, ready, scouts):
    t = Table(PARTY, allies=["Wilyador"], stage="02061").set("Wilyador", damage=damage)
    t.attach("Athelas", "Aragorn")
    assert (told("ready", t), told("scouts", t)) == (ready, scouts)


def last_lord(damage, **position):
    t = Table(PARTY, stage="Last Lord of Moria", staging=["Durin's Bane"], **position)
    return t.set("Durin's Bane", damage=damage)


@pytest.mark.parametrize(
    ("damage", "threat", "cards", "ready"),
    [(0, 1, 30, False), (1, 1, 30, True), (0, 10, 30, True), (0, 1, 5, True)],
)
def test_a_weak_party_hides_from_the_balrog_while_it_can(damage, threat, cards, ready):
    assert told("ready", last_lord(damage, threat=threat, filler=cards)) is ready


@pytest.mark.parametrize(("damage", "wagers"), [(10, False), (16, True)])
def test_the_pit_is_tried_once_three_usual_cards_would_do(damage, wagers):
    assert told("wagers", last_lord(damage, deck=["Faramir"] * 3, filler=0)) is wagers


def way(stage, **position):
    return told("merit", Table(PARTY, stage=stage, **position))


def test_the_shadow_is_braved_only_when_it_is_too_late_to_dig():
    assert way("Blocked by Shadow", threat=25) < 0 < way("Blocked by Shadow", threat=38)
    assert way("Blocked by Shadow", threat=38, staging=["Abandoned Tools"]) < 0
    assert way("Blocked by Shadow", threat=25, progress=1) > 0


def test_narrow_paths_are_followed_until_the_tools_are_found():
    assert way("Narrow Paths", staging=["Abandoned Tools"]) < 0 < way("Narrow Paths")


@pytest.mark.parametrize(
    ("stage", "clues", "sought"), [("02011", 0, False), ("02012", 0, True), ("02012", 1, False)]
)
def test_the_hunt_looks_for_one_clue_and_not_before_the_second_stage(stage, clues, sought):
    assert told("seeks", Table(PARTY, staging=["Signs of Gollum"] * clues, stage=stage)) is sought


@pytest.mark.parametrize(
    ("spared", "threat", "ready"),
    [((), 30, False), ((3, 4), 30, False), ((2,), 30, True), ((), 45, True)],
)
def test_cair_andros_waits_on_the_walls_unless_the_banks_are_held(spared, threat, ready):
    t = Table(PARTY, threat=threat, stage="The Defense")
    SPARED.write(t.game, spared)
    assert told("ready", t) is ready
