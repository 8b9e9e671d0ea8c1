"""Each clause of the dungeon."""

import pytest

from lonehand.engine.setup import Setup
from lonehand.games.sodam.bot.outlook import Outlook
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.events import CardRevealed
from lonehand.games.sodam.skirmish import quality
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.skirmish.targets import Attack, contest_of
from support.battle import activate, arrange, events
from support.choosing import choose
from support.workshop import NAME, at_most, clause, every, example, written


def rule(*clauses):
    return written(*clauses, game="sodam")


def modifiers(game, kind):
    [dwarf], [goblin] = game.state.sides
    contest = contest_of(game, Attack(kind, dwarf, goblin, False))
    return [sum(amount for name, amount in terms if name == "Trial") for terms in contest.terms]


@pytest.mark.parametrize(
    ("combats", "melee", "shot"), [("any", 2, 2), ("melee", 2, 0), ("shot", 0, 2)]
)
def test_combat_dice(combats, melee, shot):
    rules = rule(
        clause("combat", "always", side="dwarves", amount=2, combats=combats),
        clause("combat", "always", at_most("goblins", 0), side="goblins", amount=1),
    )
    game = arrange("Xg..", rules=rules)
    assert (modifiers(game, "melee"), modifiers(game, "shot")) == ([melee, 0], [shot, 0])


def test_the_bot_counts_the_modifier():
    def blow(rules):
        s = (game := arrange("Wg..", rules=rules)).state
        [dwarf], [goblin] = s.sides
        return Outlook(game, DWARVES).blow(dwarf, s.at[dwarf], goblin, False, edge=2 * (not rules))

    assert blow(rule(clause("combat", "always", side="dwarves", amount=2))) == blow(())


def test_quality_dice():
    game = arrange("W..g", rules=rule(clause("quality", "always", side="goblins", amount=-1)))
    [dwarf], [goblin] = game.state.sides
    printed = [figure.profile.quality for figure in game.state.figures]
    assert quality.number_needed(game, dwarf) == printed[dwarf]
    assert quality.number_needed(game, goblin) == printed[goblin] + 1
    assert quality.number_needed(game, goblin, quality.MORALE) == printed[goblin]


@pytest.mark.parametrize(("per_tile", "change", "limit"), [(3, 2, 14), (1, -10, 1), (0, 5, 0)])
def test_the_clock_at_set_up(per_tile, change, limit):
    rules = rule(
        clause("turn-limit", "setup", turns=per_tile), clause("clock", "setup", turns=change)
    )
    game = GAME.start(Setup("sodam", "clear", rules, options={"tiles": 4}))
    assert game.state.turn_limit == limit


def test_a_clock_that_loses_turns_runs_out_at_the_end_of_this_one():
    game = arrange("W...", turn_limit=9, rules=rule(clause("clock", "goblin-turn", turns=-10)))
    choose(game, "end-turn")
    assert (game.result.cause, game.state.turn) == ("time ran out", 1)


ROOMS = "\n".join(["........|........"] * 3 + [".......W|........"] + ["........|........"] * 4)


def test_wanderers_come_in_their_turns():
    rules = rule(clause("wanderers", "goblin-turn", every(2, 2), cards=1, place="next"))
    game = arrange(ROOMS, rules=rules, table=("encounter",))
    choose(game, "end-turn")
    assert (game.state.turn, game.question.kind) == (2, "activate")
    choose(game, "end-turn")
    assert game.question.kind == "encounter"
    game.answer(next(iter(game.question.options)))
    assert [event.tile for event in events(game, CardRevealed)][:1] == [1]
    assert game.rule_uses == {NAME: 1}


def test_a_turned_card_brings_more_and_winds_the_clock():
    rules = (
        *rule(clause("extra-cards", "card-turned", cards=2)),
        *example("torches-burn-low", "sodam"),
    )
    game = arrange(
        ROOMS, rules=rules, facedown=[1], turn_limit=5, table=("encounter", "dwarf-activation")
    )
    activate(game, "Warrior", 1)
    choose(game, "move:8,3")
    choose(game, "card:blank", "card:four-warriors", "card:troll")
    turned = [(event.tile, event.card) for event in events(game, CardRevealed)]
    assert turned == [(1, "blank"), (1, "four-warriors"), (1, "troll")]
    assert game.state.turn_limit == 5 + 2
