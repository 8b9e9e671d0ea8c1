"""What the present stage asks for: as its quest declares, and else as the rules show."""

from functools import cache

from lonehand.engine.steps import planned
from lonehand.games.former_names import keep_names
from lonehand.games.lotr import aspects
from lonehand.games.lotr.bot.foresight import after
from lonehand.games.lotr.bot.reading import affects
from lonehand.games.lotr.bot.sample import or_else, sample_table, scenario_of
from lonehand.games.lotr.printed import ENEMY
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.modifiers import because, hit_points_left, stat
from lonehand.games.lotr.rules.players import player_count
from lonehand.games.lotr.rules.position import check_position
from lonehand.games.lotr.rules.quest import fail_quest
from lonehand.games.lotr.state import STAGING, Card, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.goals import AIMS, Goal, strength

ATTACK_HELD_BACK = 3  # the attack of those who defend and quest instead


def outmatches(g: Game, enemy: Card) -> bool:
    """Whether the party could kill this enemy in two rounds, and still defend and quest."""
    blow = (
        strength(g, aspects.ATTACK)
        - ATTACK_HELD_BACK * player_count(g)
        - stat(g, aspects.DEFENCE, enemy)
    )
    return 2 * blow >= hit_points_left(g, enemy)


@cache
@or_else(False)
def _bars_the_way(stage: str, code: str) -> bool:
    """Whether this enemy's death lifts a ban on advancing, ends the stage or wins."""
    g = sample_table(stage)
    enemy = g.state.create(code, STAGING)
    if after(g, planned(check_position)).state.quest.code != stage:
        return False  # without the cards of its set-up the stage ends, whoever dies

    def slay(table: Game) -> None:
        deal_damage(table, [table.state.cards[enemy.id]], hit_points_left(g, enemy), "a trial")

    later = after(g, planned(slay), stand_ins={slay.__name__: slay})
    if later.result is not None:
        return later.result.won
    barred, still = (because(table, aspects.CANNOT_ADVANCE, None) for table in (g, later))
    return later.state.quest.code != stage or bool(barred and not still)


@or_else(False)
def _failing_loses(stage: str) -> bool:
    result = after(sample_table(stage), planned(fail_quest, 1)).result
    return result is not None and not result.won


@cache
def _goal(stage: str) -> Goal:
    scenario = scenario_of(stage)
    is_last = scenario is not None and stage in scenario.stages[-1]
    found = Goal(
        prey=lambda enemy: enemy.printed.type is ENEMY and _bars_the_way(stage, enemy.code),
        last=is_last
        and (printed_of(stage).quest_points > 0 or affects(stage, aspects.QUEST_POINTS)),
        must_succeed=_failing_loses(stage),
    )
    return found._replace(**AIMS.get(stage, {}))


def goal_of(g: Game) -> Goal:
    return _goal(g.state.quest.code)


def merit(g: Game) -> float:
    measure = goal_of(g).merit
    return 0.0 if measure is None else measure(g)


keep_names(
    __name__, {"eagle_can_scout": "packs.rhosgobel.encounter:eagle_can_scout"}, "vocabulary.goals"
)
