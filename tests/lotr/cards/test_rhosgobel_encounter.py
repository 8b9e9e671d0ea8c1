"""A Journey to Rhosgobel: quest and encounter cards."""

import pytest

from support.card_table import Table
from support.quests import in_both_modes, send_everyone, set_out

GUARD, ORCS, ROAD = "Guard of the Citadel", "Dol Guldur Orcs", "Old Forest Road"
EAGLE, REQUEST, GROVE = "Wilyador", "Radagast's Request", "Forest Grove"
IMLADRIS, INSECTS = "Lore of Imladris", "Swarming Insects"
FLIERS = ["Mirkwood Flock", "02071"]  # the second Black Forest Bats
PAIR = ["Gimli", "Legolas"]


def damage(t):
    return [character.damage for character in t.state.party]


@in_both_modes
def test_a_journey_to_rhosgobel_is_won(mode):
    t = send_everyone(set_out("a-journey-to-rhosgobel", mode)).reveal("Athelas", "Driven by Shadow")
    assert t.until("travel").quest.name == REQUEST
    t.choose("Rhosgobel").until("1.3").choose("Athelas", "Legolas")
    assert t[EAGLE].damage == 2 + 2
    assert send_everyone(t).reveal(GROVE).until("end").result.won


def test_the_wounded_eagle_starts_with_wilyador_and_rhosgobel():
    t = Table.dealt("a-journey-to-rhosgobel", PAIR)
    assert (t.zone("staging"), t[EAGLE].zone, t[EAGLE].damage) == (["Rhosgobel"], "party", 2)


def test_radagasts_request_wounds_wilyador_to_reveal_one_of_three():
    t = Table(PAIR, allies=[EAGLE], stage=REQUEST, encounter=[ROAD, "Wargs", GROVE]).begin("quest")
    t.choose("Use Radagast's Request", GROVE)
    assert (t[EAGLE].damage, t.zone("staging"), t.kind) == (1, [GROVE], "commit")
    assert t.pile("encounter_discard") == [ROAD, "Wargs"]


@pytest.mark.parametrize(
    ("stage", "pile"), [("The Wounded Eagle", "discard"), (REQUEST, "removed")]
)
def test_radagasts_request_removes_an_event_that_heals_wilyador(stage, pile):
    t = Table(["Bilbo Baggins"], allies=[EAGLE], stage=stage, hand=[IMLADRIS], resources=2)
    t.set(EAGLE, damage=8).begin("planning").choose(IMLADRIS)
    assert (t[EAGLE].damage, t.pile(pile)) == (8 - 5, [IMLADRIS])
    assert len(t.state.discard + t.state.removed) == 1


@pytest.mark.parametrize(("patient", "removed"), [(EAGLE, ["Glorfindel"]), ("Gimli", [])])
def test_radagasts_request_removes_even_a_hero_who_heals_wilyador(patient, removed):
    t = Table(["Glorfindel", "Gimli"], allies=[EAGLE], stage=REQUEST, resources=1)
    t.set(patient, damage=2).begin("planning")
    assert t.choose("Glorfindel").pile("removed") == removed


@pytest.mark.parametrize(
    ("wounds", "staging", "won"),
    [(10, [], True), (11, [], False), (1, ["Rhosgobel"], False)],
    ids=["healed", "too few herbs", "Rhosgobel is staged"],
)
def test_return_to_rhosgobel_heals_five_for_each_claimed_athelas(wounds, staging, won):
    t = Table(["Éowyn"], allies=[EAGLE], stage=REQUEST, progress=11, staging=["Athelas", *staging])
    t.attach("Athelas", "Éowyn").attach("Athelas", "Éowyn").set(EAGLE, damage=wounds)
    result = t.begin("quest").commit("Éowyn").result
    assert result.won == won
    assert won or result.cause == "Wilyador was not healed"


def test_athelas_is_claimed_by_exhausting_a_hero():
    t = Table(PAIR, staging=["Athelas"]).begin("planning").choose("Athelas", "Gimli")
    assert (t["Athelas"].host, t["Gimli"].exhausted) == ("gimli", True)


def test_athelas_cannot_be_claimed_while_guarded():
    t = Table(PAIR, encounter=["Athelas", ROAD]).begin("quest").commit()
    assert (t.kind, t["Athelas"].host) == ("travel", "old-forest-road")


def test_wilyador_takes_no_attachments():
    t = Table(["Bilbo Baggins"], allies=[EAGLE, GUARD], hand=["Self Preservation"], resources=3)
    t.begin("planning").choose("Self Preservation")
    assert t.options == ["bilbo-baggins", "guard-of-the-citadel"]


def test_wilyador_is_healed_of_at_most_five_by_radagast():
    t = Table(PAIR, allies=[EAGLE, "Radagast"]).set(EAGLE, damage=9).set("Radagast", resources=7)
    assert t.begin("planning").choose("Radagast").options == ["5", "4", "3", "2", "1"]


def test_wilyador_weakens_each_round_until_the_game_is_lost():
    t = Table(PAIR, allies=[EAGLE]).set(EAGLE, damage=16).begin("refresh")
    assert t[EAGLE].damage == 18
    assert t.until("end").result.cause == "Wilyador was lost"


def test_wilyador_loses_the_game_however_he_leaves_play():
    t = Table(PAIR, allies=[EAGLE], hand=["Meneldor's Flight"]).begin("planning")
    assert t.choose("Meneldor's Flight").result.cause == "Wilyador was lost"


@pytest.mark.parametrize(("zone", "heals"), [("staging", False), ("active", True)])
def test_rhosgobel_stops_wilyador_healing_while_staged(zone, heals):
    t = Table(["Bilbo Baggins"], allies=[EAGLE], hand=[IMLADRIS], resources=2).set(EAGLE, damage=2)
    t.put("Rhosgobel", zone)
    assert t.begin("planning").offers(IMLADRIS) == heals


@pytest.mark.parametrize(("stage", "offered"), [("The Wounded Eagle", False), (REQUEST, True)])
def test_rhosgobel_is_out_of_reach_in_the_first_stage(stage, offered):
    t = Table(PAIR, stage=stage, staging=["Rhosgobel", ROAD]).begin("travel")
    assert (t.offers("Rhosgobel"), t.stat("Rhosgobel", "threat")) == (offered, 1)


@pytest.mark.parametrize(
    "piles", [{"encounter": [ROAD, "Athelas"]}, {"encounter_discard": ["Athelas"]}]
)
def test_forest_grove_stages_an_unguarded_athelas(piles):
    t = Table(["Éowyn", "Gimli"], active=GROVE, **piles).begin("quest").commit("Éowyn", "Gimli")
    assert t.choose("Use Forest Grove")["Athelas"].zone == "staging"


def test_exhaustion():
    t = Table(PAIR, encounter=["Exhaustion"], staging=[ROAD]).begin("quest")
    assert damage(t.commit("Gimli")) == [2, 0]


def test_exhaustion_shadow():
    t = Table(PAIR, encounter=["Exhaustion"], engaged=[ORCS]).begin("combat")
    assert damage(t.choose("Gimli")) == [1, 0]


def test_swarming_insects():
    t = Table(PAIR, allies=[EAGLE], encounter=[INSECTS], staging=[ROAD])
    assert damage(t.attach("Athelas", "Gimli").begin("quest").commit()) == [0, 1, 1]


@pytest.mark.parametrize(("wounds", "after"), [(2, [0, 1, 5]), (1, [0, 1, 1])])
def test_swarming_insects_shadow_hurts_the_one_most_damaged(wounds, after):
    t = Table(PAIR, allies=[EAGLE], encounter=[INSECTS], engaged=[ORCS]).set("Legolas", damage=1)
    assert damage(t.set(EAGLE, damage=wounds).begin("combat").choose("Gimli")) == after


def test_festering_wounds():
    t = Table(PAIR, encounter=["Festering Wounds"], staging=[ROAD]).set("Gimli", damage=1)
    assert damage(t.begin("quest").commit()) == [3, 0]


@pytest.mark.parametrize(("defender", "more"), [("Gimli", 1), ("pass", 2)])
def test_festering_wounds_shadow(defender, more):
    t = Table(PAIR, encounter=["Festering Wounds"], engaged=[ORCS]).set("Legolas", damage=1)
    assert damage(t.begin("combat").choose(defender)) == [0, 1 + more]


@pytest.mark.parametrize("flier", FLIERS)
def test_mirkwood_flock_and_black_forest_bats_are_fought_by_eagles_and_archers(flier):
    t = Table(PAIR, allies=[EAGLE, GUARD], engaged=[flier]).begin("combat")
    assert t.options == ["legolas", "wilyador", "pass"]
    t.choose("pass", "Gimli", t[flier].id)
    assert t.options == ["legolas", "wilyador"]


@pytest.mark.parametrize("flier", FLIERS)
@pytest.mark.parametrize(("defender", "after"), [("pass", [0, 0, 2]), ("Legolas", [0, 1, 0])])
def test_mirkwood_flock_and_black_forest_bats_shadow(flier, defender, after):
    t = Table(PAIR, allies=[EAGLE], engaged=[ORCS], encounter=[flier]).begin("combat")
    assert damage(t.choose(defender)) == after
