"""The chance of winning from a position: a logistic curve over a few measures of the table."""

import math

from lonehand.games.lotr import aspects
from lonehand.games.lotr.bot.battle import foes
from lonehand.games.lotr.bot.goals import strength
from lonehand.games.lotr.rules.quest import staging_threat
from lonehand.games.lotr.rules.stages import stage_number
from lonehand.games.lotr.rules.table import heroes
from lonehand.games.lotr.steps import Game


def evaluate(g: Game) -> float:
    state = g.state
    if g.result is not None:
        return float(g.result.won)
    if not state.round:
        return 0.5
    score = 0.15 * strength(g, aspects.WILLPOWER) + 0.12 * strength(g, aspects.ATTACK)
    score += sum(1.2 - 0.2 * hero.damage for hero in heroes(g)) + 0.05 * len(state.hand)
    score -= 0.17 * state.threat + 0.2 * staging_threat(g)
    score -= 0.1 * sum(enemy.menace for enemy in foes(g, state.engaged))
    score += stage_number(g) + min(
        1, state.quest.progress / (state.quest.printed.quest_points or 1)
    )
    return 1 / (1 + math.exp(-score))
