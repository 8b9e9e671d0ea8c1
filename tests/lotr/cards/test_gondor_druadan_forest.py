"""The Drúadan Forest."""

import pytest

from lonehand.games.lotr.rules.quest import staging_threat
from support.card_table import Table
from support.stopping import (
    GUARD,
    ORCS,
    PARTY,
    damage,
    defended,
    enemies_attack,
    questing,
    reminders,
    resources,
    revealed,
    shadowed,
    staging,
    stop_before,
    surged,
    table,
    through,
)

CHIEF, ELITE, HUNTER, THIEF = "Drû-buri-Drû", "Drúadan Elite", "Drúadan Hunter", "Drúadan Thief"


def test_the_pursuit_sets_the_chieftain_aside_and_reveals_a_card_a_player():
    t = Table.dealt("the-druadan-forest", PARTY, partners=[["Gimli"]], encounter=[ELITE, HUNTER])
    assert (t.pile("aside"), t.zone("staging")) == ([CHIEF], [ELITE, HUNTER])


def test_prowl_takes_from_any_heroes_as_far_as_they_have():
    t = table(["Legolas"], encounter=[ELITE], resources=2).seat(["Gimli"], resources=2)
    assert resources(staging(t).commit().choose("Gimli", "Gimli"), "Legolas", "Gimli") == [2, 0]
    t = staging(table(encounter=["Stars in Sky"]).set("Legolas", resources=1))
    assert resources(t) == [0, 0, 0]


def test_the_thief_prowls_and_surges():
    t = revealed(THIEF, resources=1).choose("Dúnhere")
    assert (resources(t), surged(t)) == ([1, 1, 0], True)


def test_the_hunter_shoots_once_for_each_hero_without_a_resource():
    t = enemies_attack(table(staging=[HUNTER]).set("Legolas", resources=1))
    assert damage(t.choose("Aragorn", "Legolas")) == [1, 1, 0]


def test_a_drummer_raises_the_threat_of_staged_woses():
    t = table(staging=["Drúadan Drummer", THIEF, ORCS], engaged=[HUNTER])
    assert (staging_threat(t.game), t.stat(HUNTER, "threat")) == (2 + 4 + 2, 2)


def test_the_drummers_shadow_lasts_for_the_other_woses_attacks():
    t = table(engaged=[THIEF, "Drúadan Drummer"], encounter=["Drúadan Drummer"])
    enemies_attack(t).choose("Drúadan Drummer", "Aragorn", "Legolas")
    assert damage(t) == [0, 2, 0]


def test_any_player_may_pay_to_keep_the_attacker_engaged():
    t = table(["Aragorn"], engaged=[ORCS], encounter=[ELITE]).seat(["Gimli"], resources=1)
    defended(t).choose("Gimli")
    assert (t.zone("engaged"), t["Gimli"].resources) == ([ORCS], 0)


def test_ancestral_clearing_raises_costs_and_any_players_hero_opens_the_way():
    t = table(staging=["Ancestral Clearing"], hand=[GUARD], resources=3).seat(["Gimli"])
    assert t.begin("planning").choose(f"Play {GUARD}")["Aragorn"].resources == 0
    assert through(t, "travel").choose("Ancestral Clearing", "Gimli")["Gimli"].exhausted


def test_the_garden_of_poisons_stops_all_but_the_usual_income():
    t = table(["Aragorn"], staging=["Garden of Poisons"]).attach("Steward of Gondor", "Aragorn")
    stop_before(t.attach("Resourceful", "Aragorn"), "planning_phase").begin("resource")
    assert (t.kind, t["Aragorn"].resources) == ("waiting", 1)
    assert through(t, "travel").choose("Garden of Poisons")["Aragorn"].resources == 0


def test_the_glade_of_cleansing_arms_every_wose_and_threatens_like_the_best():
    t = enemies_attack(table(staging=["Glade of Cleansing", ELITE, THIEF, ORCS]))
    assert t.stat("Glade of Cleansing", "threat") == 3
    assert "Archery 4 as combat begins" in reminders(t)


def test_men_in_the_dark_take_a_resource_or_blood_and_surge_if_all_pay():
    t = staging(table(encounter=["Men in the Dark"]).set("Legolas", resources=2))
    assert (resources(t), damage(t), surged(t)) == ([0, 1, 0], [1, 0, 1], False)
    assert surged(revealed("Men in the Dark", resources=1))


def test_stars_in_sky_prowl_first_and_then_turn_back_those_who_cannot_pay():
    t = table(encounter=["Stars in Sky"], allies=[GUARD]).set("Legolas", resources=4)
    staging(t, "Legolas", "Dúnhere", GUARD)
    assert [t[name].committed for name in ("Legolas", "Dúnhere", GUARD)] == [True, False, True]
    assert t["Legolas"].resources == 1
    assert resources(shadowed("Stars in Sky", heroes=PARTY, resources=2)) == [0, 2, 2]


@pytest.mark.parametrize(("had", "left", "kept"), [(3, 1, 2), (1, 1, 0)])
def test_leaves_on_tree_ransom_all_attachments_or_none(had, left, kept):
    t = table(["Legolas"], encounter=["Leaves on Tree"], resources=had)
    staging(t.attach("Dwarven Axe", "Legolas").attach("Citadel Plate", "Legolas"))
    assert (t["Legolas"].resources, len(t.state.attached)) == (left, kept)


def test_leaves_on_trees_shadow_strips_the_defender():
    t = table(engaged=[ORCS], encounter=["Leaves on Tree"]).attach("Dwarven Axe", "Aragorn")
    assert defended(t.attach("Citadel Plate", "Legolas")).zone("attached") == ["Citadel Plate"]


def test_at_an_untimely_end_allies_take_the_arrows_while_they_last():
    t = enemies_attack(table(stage="06043", staging=[HUNTER], allies=[GUARD])).choose("Legolas")
    assert (t.pile("discard"), damage(t)) == ([GUARD], [0, 1, 0])


def test_the_passage_out_brings_the_chieftain_without_whom_nobody_wins():
    t = questing(table(stage="06043", progress=16, aside=[CHIEF]), *PARTY)
    assert (t.quest.code, t.zone("staging")[-1]) == ("06044", CHIEF)
    assert questing(table(stage="06044", progress=14), *PARTY).result is None


def test_the_chieftain_is_won_over_by_willpower_and_then_helps():
    t = table(["Aragorn", "Éowyn"], stage="06044", engaged=[CHIEF], active="Secluded Glade")
    through(t.set(CHIEF, progress=5), "combat").choose("Aragorn")
    [attack] = t.game.view()["asked"]["attacks"]
    assert attack["fatal"]
    t.attack(CHIEF)
    assert (t.pile("victory"), t.quest.progress) == ([CHIEF], 6 - 3)
    assert (t.stat("Éowyn", "willpower"), t.stat("Éowyn", "defence")) == (5, 2)
    assert "Attacks use willpower, and place progress" in reminders(t)
