"""Assault on Osgiliath."""

import pytest

from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.rules.quest import quest_stat
from lonehand.games.lotr.vocabulary.goals import AIMS
from support.card_table import Table, code
from support.stopping import (
    GUARD,
    ORCS,
    PARTY,
    damage,
    defended,
    enemies_attack,
    questing,
    reminders,
    revealed,
    staging,
    surged,
    table,
    through,
)

LIBRARY, BRIDGE, HARBOR = "The King's Library", "The Old Bridge", "Ancient Harbor"
SQUARE, TOWER, QUARTER = "Ruined Square", "Ruined Tower", "West Quarter"


def city(*held, **position):
    t = table(stage="Retake the City", **position)
    for location in held:
        t.put(location, "held")
    return t


def test_each_player_chooses_an_enemy_and_a_unique_location_to_face():
    t = Table.dealt("assault-on-osgiliath", PARTY, partners=[["Gimli"]])
    t.choose("Uruk Soldier", LIBRARY, "Uruk Soldier")
    assert (t.asked, len(t.options)) == (1, 3)
    assert t.choose(BRIDGE).zone("staging") == ["Uruk Soldier", LIBRARY, "Uruk Soldier", BRIDGE]
    assert reminders(t) == ["Osgiliath: 0 held, 2 to take"]


def test_the_first_player_takes_what_is_explored_and_wins_at_the_rounds_end():
    t = questing(city(active=LIBRARY).set(LIBRARY, progress=2), *PARTY)
    assert (t.zone("held"), t[LIBRARY].progress, t.result) == ([LIBRARY], 0, None)
    assert through(t, "refresh").result.won
    assert through(city(LIBRARY, staging=[BRIDGE]), "refresh").result is None


def test_player_cards_put_no_progress_on_staged_locations():
    t = staging(city(allies=["Northern Tracker"], staging=[LIBRARY]), "Northern Tracker")
    assert t.choose("Use Northern Tracker")[LIBRARY].progress == 0


def test_an_undefended_attack_loses_the_landmarks_and_with_them_the_tower():
    t = defended(city(LIBRARY, TOWER, QUARTER, heroes=["Aragorn"], engaged=[ORCS]), None)
    assert (t.zone("held"), t.zone("staging")) == ([QUARTER], [LIBRARY, TOWER])
    assert defended(city(LIBRARY, allies=[GUARD], engaged=[ORCS]), GUARD).zone("held") == [LIBRARY]


def test_another_players_undefended_attack_costs_you_nothing():
    t = enemies_attack(city(LIBRARY, heroes=["Legolas"]).seat(["Gimli"], engaged=[ORCS]))
    assert (t.choose("pass")["Gimli"].damage, t.zone("held")) == (2, [LIBRARY])


def test_an_eliminated_players_locations_return_to_staging():
    t = through(city(LIBRARY, staging=[BRIDGE], threat=49).seat(["Gimli"]), "refresh")
    assert t.zone("staging") == [BRIDGE, LIBRARY]


def test_a_correction_can_hand_a_location_to_a_player():
    t = city(staging=[LIBRARY]).seat(["Gimli"]).begin("quest")
    GAME.correct(t.game, {"what": "move", "card": t[LIBRARY].id, "to": "held", "to_seat": 1})
    assert (t[LIBRARY].zone, t[LIBRARY].controller) == ("held", 1)


def test_uruk_lieutenant_brings_back_the_topmost_orc():
    t = revealed("Uruk Lieutenant", encounter_discard=[ORCS, "Uruk Soldier", "Mûmak"])
    assert t.zone("staging") == ["Uruk Soldier", "Uruk Lieutenant"]


def test_uruk_soldier_takes_a_location_with_each_kill():
    t = defended(city(LIBRARY, QUARTER, allies=[GUARD], engaged=["Uruk Soldier"]), GUARD)
    assert t.choose(QUARTER).zone("held") == [LIBRARY]


def test_the_soldiers_and_the_phalanxs_shadows_count_your_locations():
    assert defended(city(LIBRARY, QUARTER, engaged=[ORCS], encounter=["Uruk Soldier"])).threat == 27
    t = city(LIBRARY, QUARTER, engaged=["Southron Phalanx"], encounter=["Southron Phalanx"])
    assert damage(defended(t)) == [1 + 2 + 2 - 2, 0, 0]


def test_southron_commander_attacks_only_those_who_hold_ground():
    t = city(heroes=["Legolas"], encounter=["Southron Commander"]).seat(["Gimli"])
    t.put(QUARTER, "held", seat=1)
    assert damage(staging(t).commit().choose("Gimli"), "Legolas", "Gimli") == [0, 3]


@pytest.mark.parametrize("card", [QUARTER, "East Quarter", "Pinned Down"])
def test_their_shadows_take_your_location_of_highest_threat_if_a_character_dies(card):
    t = city(BRIDGE, LIBRARY, allies=[GUARD], engaged=[ORCS], encounter=[card])
    assert defended(t, GUARD).zone("held") == [BRIDGE]


def test_west_gate_is_entered_by_revealing_another_location():
    t = through(city(staging=["West Gate"], encounter_discard=[LIBRARY]), "planning")
    t.choose("Use West Gate")
    assert (t.zone("active"), t.zone("staging")) == (["West Gate"], [LIBRARY])
    assert through(city(staging=["West Gate"]), "planning").kind == "waiting"


def test_the_kings_library_costs_a_reveal():
    assert surged(through(city(staging=[LIBRARY]), "travel").choose(LIBRARY))


def test_ancient_harbor_is_taken_by_heroes_in_combat():
    assert through(city(staging=[HARBOR, BRIDGE]), "travel").kind == "waiting"
    t = through(city(staging=[HARBOR]).set(HARBOR, progress=4), "combat")
    t.choose(f"Use {HARBOR}", "Legolas")
    assert (t.zone("held"), t["Legolas"].exhausted, t.kind) == ([HARBOR], True, "waiting")


@pytest.mark.parametrize(("others", "left"), [([], 0), ([QUARTER], 1)])
def test_the_old_bridge_is_bought_in_planning(others, left):
    t = through(city(heroes=["Legolas"], staging=[BRIDGE, *others], resources=2), "planning")
    t.choose(f"Use {BRIDGE}")
    assert (t[BRIDGE].progress, t["Legolas"].resources) == (1, left)


def test_the_quarters_change_what_is_quested_with_while_active():
    stats = [quest_stat(city(active=name).game).name for name in (QUARTER, "East Quarter")]
    assert stats == ["defence", "attack"]
    assert quest_stat(city(QUARTER, staging=["East Quarter"]).game).name == "willpower"


def test_ruined_square_gains_by_kills_and_is_lost_with_any_character():
    t = through(city(heroes=["Aragorn", "Glorfindel"], staging=[SQUARE], engaged=[ORCS]), "combat")
    t.choose("Aragorn").attack(ORCS).choose(f"Use {SQUARE}")
    assert t[SQUARE].progress == 1
    assert defended(city(SQUARE, allies=[GUARD], engaged=[ORCS]), GUARD).zone("staging") == [SQUARE]


def test_ruined_tower_can_be_a_second_active_location_but_not_a_third():
    t = through(city(staging=[TOWER, TOWER, LIBRARY], active=QUARTER), "travel")
    assert not t.offers(LIBRARY)
    t.choose("ruined-tower", "Legolas")
    assert (t.zone("active"), t["Legolas"].exhausted) == ([QUARTER, TOWER], True)
    assert through(t, "travel").kind == "waiting"
    assert through(city(staging=[TOWER]), "travel").choose(TOWER).kind == "waiting"


def test_two_locations_stay_active_when_ruined_tower_is_replaced():
    t = Table.dealt("assault-on-osgiliath", PARTY).choose("Uruk Soldier", LIBRARY)
    for location in (QUARTER, SQUARE):
        t.state.encounter_deck.remove(code(location))
        t.put(location, "active")
    GAME.check(t.game)


@pytest.mark.parametrize(("held", "surges"), [(3, True), (4, False)])
def test_pinned_down_adds_archery_for_the_ground_held(held, surges):
    t = staging(city(*[QUARTER] * held, encounter=["Pinned Down"]))
    assert (f"Archery {held} as combat begins" in reminders(t), surged(t)) == (True, surges)


def test_street_fighting_digs_for_a_location_that_a_hero_may_take():
    cards = ["Street Fighting", ORCS, SQUARE]
    t = staging(city(encounter=cards)).choose("Legolas")
    assert (t.zone("held"), t["Legolas"].exhausted, surged(t)) == ([SQUARE], True, False)
    t = city(encounter=cards).begin("quest")
    assert t.game.view()["asked"]["reckoning"]["spread"] == [(1, 1.0)]
    assert staging(t).choose("pass").zone("staging") == [SQUARE]


def test_street_fighting_goes_once_through_a_new_deck():
    t = staging(city(encounter=["Street Fighting", ORCS], encounter_discard=[TOWER], filler=0))
    assert t.choose("pass").zone("staging") == [TOWER]
    assert staging(city(encounter=["Street Fighting"], filler=2)).zone("staging") == []


def test_counter_attack_takes_the_worst_location_or_the_threat_of_all():
    def attacked(choice):
        return staging(city(BRIDGE, LIBRARY, encounter=["Counter-attack"])).choose(choice)

    assert (attacked("yield").zone("held"), attacked("threat").threat) == ([BRIDGE], 28)
    assert staging(city(encounter=["Counter-attack"])).threat == 25


def test_a_location_explored_out_of_another_players_hands_is_lost_to_them():
    t = city(heroes=["Glorfindel"]).seat(["Gimli"]).attach("Asfaloth", "Glorfindel")
    for location in (SQUARE, TOWER):
        t.put(location, "held", seat=1)
    through(t, "planning").choose("Use Asfaloth", SQUARE)
    assert (t[SQUARE].controller, t.zone("staging")) == (0, [TOWER])


def test_the_bot_is_told_that_less_ground_to_take_is_better():
    begun = city(staging=[BRIDGE]).set(BRIDGE, progress=2)
    positions = [city(staging=[BRIDGE]), begun, city(BRIDGE)]
    untouched, partly, taken = (AIMS["06091"]["merit"](t.game) for t in positions)
    assert untouched < partly < taken
