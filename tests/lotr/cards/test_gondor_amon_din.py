"""Encounter at Amon Dîn."""

import pytest

from lonehand.games.lotr.rules.position import leave_play
from support.card_table import Table
from support.stopping import (
    GUARD,
    ORCS,
    PARTY,
    damage,
    defended,
    questing,
    reminders,
    resources,
    revealed,
    staging,
    stop_before,
    surged,
    table,
    through,
)

RESCUED, DEAD, ALCARON = "Rescued Villagers", "Dead Villagers", "06070"
FARMHOUSE, HAMLET = "Burning Farmhouse", "Gondorian Hamlet"


def hills(rescued=0, dead=0, stage="06067", staging=(), **position):
    """Every location has 3 villagers."""
    t = table(stage=stage, staging=[RESCUED, DEAD, *staging], **position)
    for card in t.state.cards.values():
        if card.printed.type == "location":
            card.resources = 3
    return t.set(RESCUED, resources=rescued).set(DEAD, damage=dead)


def tally(t):
    return t[RESCUED].resources, t[DEAD].damage


def test_amon_din_starts_with_villagers_on_the_stage_and_on_each_location():
    t = Table.dealt("encounter-at-amon-din", PARTY, encounter=[HAMLET])
    assert [t.quest.resources, *resources(t, FARMHOUSE, HAMLET)] == [5, 4, 3]
    assert (t.pile("aside"), t[ALCARON].zone) == (["Ghulat"], "party")
    assert "Villagers: 0 rescued, 0 dead" in reminders(t)


def test_progress_rescues_the_stages_villagers_and_the_last_brings_ghulat():
    def quested(villagers):
        t = hills(stage="06066", aside=["Ghulat"]).set("06066", resources=villagers)
        return questing(t, *PARTY)

    t = quested(5)
    assert (t.quest.resources, t.quest.progress, tally(t)) == (3, 0, (2, 0))
    t = quested(1)
    assert (t.quest.code, tally(t), "Ghulat" in t) == ("06067", (1, 0), True)


def test_an_explored_locations_villagers_count_even_as_the_game_ends():
    t = hills(dead=2, progress=14, active=HAMLET).set(HAMLET, progress=3)
    assert questing(t, *PARTY).result.won
    assert tally(t) == (3, 2)


def test_a_location_that_leaves_unexplored_loses_its_villagers():
    t = hills(staging=[HAMLET])
    stop_before(t, "begin_round").game.type.steps["lose_it"] = lambda g: leave_play(g, [t[HAMLET]])
    t.game.stack = [("begin_round", ()), ("lose_it", ())]
    t.game.ask_again()
    assert tally(t) == (0, 3)


def test_ghulat_keeps_the_game_going_and_grows_with_the_dead():
    t = hills(9, 3, progress=15, engaged=["Ghulat"]).set("Ghulat", damage=6)
    through(t, "combat").choose("Aragorn")
    assert (t["Aragorn"].damage, tally(t), t.result) == (2, (9, 4), None)
    assert t.attack("Ghulat", "Legolas", "Dúnhere").result.won


def test_an_undefended_attack_kills_rescued_villagers_as_far_as_they_last():
    t = defended(hills(3, engaged=["Marauding Orc"]), None)
    assert (tally(t), damage(t)) == ((0, 3), [0, 0, 0])


def test_the_farmhouse_burns_and_alcaron_may_move_the_villager():
    assert tally(through(hills(staging=[FARMHOUSE]), "refresh")) == (0, 1)
    t = through(hills(staging=[FARMHOUSE], active=HAMLET, allies=[ALCARON]), "refresh")
    t.choose("Use Lord Alcaron", HAMLET)
    assert (resources(t, FARMHOUSE, HAMLET), tally(t), t[ALCARON].exhausted) == (
        [2, 4],
        (0, 0),
        True,
    )


def test_alcaron_follows_the_first_player_and_must_live():
    assert through(hills(allies=[ALCARON]).seat(["Gimli"]), "refresh")[ALCARON].controller == 1
    t = defended(hills(allies=[ALCARON], engaged=["Craven Eagle"]), "Lord Alcaron")
    assert t.result.cause == "Lord Alcaron was lost"


def test_marauding_orc_adds_to_the_dead_with_each_kill():
    assert tally(defended(hills(allies=[GUARD], engaged=["Marauding Orc"]), GUARD)) == (0, 1)
    assert tally(defended(hills(engaged=["Marauding Orc"]))) == (0, 0)


@pytest.mark.parametrize("card", ["Marauding Orc", "Trapped Inside"])
def test_their_shadows_cost_a_rescued_villager_if_a_character_dies(card):
    assert tally(defended(hills(2, allies=[GUARD], engaged=[ORCS], encounter=[card]), GUARD)) == (
        1,
        1,
    )


def test_orc_ravager_takes_a_villager_or_surges():
    t = staging(hills(active=HAMLET, encounter=["Orc Ravager"]))
    assert (t[HAMLET].resources, tally(t), surged(t)) == (2, (0, 1), False)
    assert surged(staging(hills(encounter=["Orc Ravager"])))


def test_trapped_inside_takes_a_villager_for_each_player():
    t = staging(hills(active=HAMLET, encounter=["Trapped Inside"]).seat(["Gimli"])).commit()
    assert (t[HAMLET].resources, tally(t), t.threats) == (1, (0, 2), [27, 27])


def test_craven_eagle_takes_the_weakest_unless_three_cards_are_paid():
    assert GUARD not in revealed("Craven Eagle", allies=[GUARD], hand=[GUARD] * 2)
    t = revealed("Craven Eagle", allies=[GUARD], hand=[GUARD] * 3).choose("yes")
    assert (GUARD in t, t.pile("hand")) == (True, [])


def test_a_staged_hamlet_loses_a_villager_to_every_treachery():
    t = staging(hills(staging=[HAMLET], active=HAMLET, encounter=["Orc Assault"]))
    assert ([t.state.active.resources, t.state.staging[2].resources], tally(t)) == ([3, 2], (0, 1))


def test_secluded_farmhouse_has_2_villagers_and_costs_a_reveal():
    t = questing(hills(encounter=["Secluded Farmhouse", "Orc Rabble"]))
    t.choose("resume", "Secluded Farmhouse")
    assert (t.state.active.resources, "Orc Rabble" in t) == (2, True)


def test_burnt_homestead_raises_threat_by_the_dead():
    t = staging(hills(dead=3, encounter=["Burnt Homestead"]))
    assert (t.threat, surged(t)) == (28, True)
    assert defended(hills(dead=3, engaged=[ORCS], encounter=["Burnt Homestead"])).threat == 28


def test_panicked_sends_a_rescued_villager_back_for_each_player_or_surges():
    t = staging(
        hills(1, staging=[FARMHOUSE], encounter=["Panicked!", ORCS]).seat(["Gimli"])
    ).commit()
    assert (t[FARMHOUSE].resources, tally(t), surged(t)) == (4, (0, 0), False)
    assert surged(staging(hills(1, active=FARMHOUSE, encounter=["Panicked!"])))
    assert damage(defended(hills(dead=2, engaged=[ORCS], encounter=["Panicked!"]))) == [2, 0, 0]


def test_finishing_with_more_dead_than_rescued_loses():
    assert questing(hills(2, 3, progress=14), *PARTY).result.won is False


def test_a_village_that_a_player_card_makes_active_gets_its_villagers():
    t = hills(
        heroes=["Beravor"],
        hand=["Distant Stars"],
        encounter_discard=[HAMLET],
        active="Sewers",
        filler=0,
    )
    through(t, "planning").choose("Play Distant Stars", HAMLET)
    assert (t.zone("active"), t[HAMLET].resources) == ([HAMLET], 3)
