"""Rulings on the quests of Khazad-dûm and the Dwarrowdelf cycle."""

import pytest

from lonehand.games.lotr import aspects
from lonehand.games.lotr.rules.modifiers import lasting
from support.card_table import code
from support.perils import GUARD, ORCS, ROAD, defended, revealed, staging, table

BANE, FEAR, TASKMASTER = "Durin's Bane", "The Nameless Fear", "Goblin Taskmaster"
FOLLOWER, THRASHING = "Goblin Follower", "Thrashing Tentacle"


def test_ranger_spikes_beat_ambush():
    t = revealed(TASKMASTER, staging=["Ranger Spikes"], threat=30)
    assert (t["Ranger Spikes"].host, t.stat(TASKMASTER, "threat")) == ("goblin-taskmaster", 0)
    assert (t.engaged(0), t.until("engage").offers(TASKMASTER)) == ([], True)


def patrolled(*encounter, **position):
    return table(stage="Goblin Patrol", engaged=[ORCS], encounter=encounter, **position)


def test_goblin_patrol_discards_a_revealed_enemy():
    assert staging(patrolled("Goblin Swordsman")).pile("encounter_discard") == ["Goblin Swordsman"]


@pytest.mark.parametrize(("answer", "stays"), [("pass", True), ("A Test of Will", False)])
def test_goblin_follower_gets_past_goblin_patrol_unless_cancelled(answer, stays):
    t = patrolled(FOLLOWER, heroes=["Dúnhere", "Beravor"], hand=["A Test of Will"], resources=1)
    assert (FOLLOWER in staging(t).choose(answer)) == stays


def test_cave_torchs_enemy_gets_past_goblin_patrol():
    t = patrolled("Goblin Scout", staging=["03063"]).attach("03041", "Gimli").begin("planning")
    assert t.choose("Use Cave Torch", "3")["Goblin Scout"].zone == "staging"


def test_goblin_archer_triggers_itself():
    assert revealed("Goblin Archer").choose("Gimli")["Gimli"].damage == 1


def test_the_nameless_fear_follows_the_victory_display():
    t = table(["Éowyn", "Gimli", "Beravor"], stage="A Wrong Turn", staging=[FEAR], encounter=[ROAD])
    t.state.victory = [code("A Presence in the Dark")]
    assert t.stat(FEAR, "attack") == 2
    assert staging(t, "Éowyn").until("3.4").stat(FEAR, "attack") == 4
    t = table(stage="Heading Up", staging=[FEAR], encounter=["A Foe Beyond"])
    t.state.victory = [code("A Presence in the Dark"), code("A Wrong Turn")]
    assert staging(t).choose("Gimli")["Gimli"].damage == 4


def test_dunhere_cannot_attack_the_nameless_fear():
    assert table(["Dúnhere"], staging=[FEAR]).begin("combat").kind == "commit"


def test_caradhras_comes_back_from_the_victory_display():
    t = table(stage="Snowdrifts", progress=10, filler=0)
    t.state.victory = [code("Caradhras")]
    assert (staging(t, "Gimli").until("3.4").zone("active"), t.pile("victory")) == (
        ["Caradhras"],
        [],
    )


def test_followed_by_night_may_choose_attacks_that_nobody_makes():
    t = revealed("Followed by Night", allies=[GUARD]).choose("attacks")
    assert (t[GUARD].damage, t.zone("staging"), t.game.question.about) == (0, [], "3.3")


def attacking_the_tentacle(*encounter):
    t = table(
        ["Gimli", "Glorfindel", "Beravor"],
        engaged=[THRASHING],
        encounter=[ROAD, *encounter],
        filler=0,
    )
    return defended(t, "Beravor").attack(THRASHING, "Gimli", "Glorfindel")


def test_thrashing_tentacle_turns_the_whole_attack():
    t = attacking_the_tentacle("Stair Falls")
    assert (t.kind, t.game.question.about) == ("damage", 5)
    assert ("Gimli" in t.choose("Gimli"), t[THRASHING].damage) == (False, 0)


def test_with_an_empty_deck_thrashing_tentacle_is_hit():
    assert THRASHING not in attacking_the_tentacle()


def test_a_locate_test_goes_on_until_pass():
    t = revealed("Foul Air", ROAD, "Silent Caverns", hand=[GUARD] * 3).choose(GUARD, GUARD)
    assert (t.pile("hand"), t["Gimli"].damage) == ([GUARD], 0)


def test_with_no_hand_foul_air_hurts_and_then_everyone_is_lost():
    t = revealed("Foul Air", staging=["Goblin Warlord"], allies=["Faramir"])
    assert (t["Gimli"].damage, t["Beravor"].damage, t.pile("discard")) == (2, 2, ["Faramir"])


def test_durins_bane_keeps_damage_beyond_its_hit_points():
    t = table(
        stage="Last Lord of Moria",
        staging=[BANE],
        active="Dark Pit",
        allies=[GUARD],
        deck=["Snowbourn Scout"],
    )
    lasting(t.game, "a test", aspects.ATTACK, [t["Gimli"]], 6)
    defended(t.set(BANE, damage=25), GUARD).attack(BANE, "Gimli")
    assert t.until("6.8.3")[BANE].damage == 30
    assert t.until("7.4")[BANE].damage == 27
    assert t.choose("Use Dark Pit", "Gimli", "done").result.won


def test_feint_protects_one_player_from_durins_bane():
    t = table(stage="Nearing the Gate", staging=[BANE], hand=["Feint"], resources=1).seat(
        ["Beregond"]
    )
    t.begin("combat").choose("Feint").until("defend")
    assert (t.state.attack.seat, t.log.count(f"{BANE} attacks Player 1.")) == (1, 0)


def test_being_considered_engaged_is_not_engaging_for_mablung():
    t = table(["Mablung", "Beravor"], stage="Nearing the Gate", staging=[BANE], threat=0)
    assert t.begin("refresh").kind == "action"
    assert (t.state.your_engaged, t["Mablung"].resources) == ([t[BANE]], 0)
