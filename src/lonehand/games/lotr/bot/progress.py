"""What the result of a quest is worth."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.bot import worth
from lonehand.games.lotr.bot.goals import goal_of
from lonehand.games.lotr.rules.modifiers import because, stat
from lonehand.games.lotr.rules.table import enemies, staged
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game

PROGRESS = 0.65
IDLE_PROGRESS = 0.15  # while the party is not ready to finish the stage
STAGED_THREAT = 1.4  # a point of threat that would stay in the staging area
STAGE = 1.5
TOO_SOON = 6.0  # finishing a stage before the party is ready
URGENCY = 0.06  # the rise in progress's worth for each point of threat past tight
DREADED_ATTACK = 5
WAKING = 1.0  # for each round sooner that a dreaded enemy engages
WAKING_WITHIN = 5


def rounds_of_peace(g: Game) -> int | None:
    """The rise in threat that brings a dreaded enemy out of the staging area, if that is near."""
    if because(g, aspects.NO_ENGAGEMENT_CHECKS, None):
        return None
    gaps = [
        card.printed.engagement - g.state.threat
        for card in g.state.staging
        if card.printed.attack >= DREADED_ATTACK
    ]
    return min(gaps) if gaps and min(gaps) <= WAKING_WITHIN else None


class Stakes:
    """The worth of each margin of willpower over threat, as the table stands."""

    def __init__(self, g: Game) -> None:
        state, goal = g.state, goal_of(g)
        self.threat = state.threat
        self.peace = max(0, rounds_of_peace(g) or 0)
        self.must_succeed = goal.must_succeed
        ready = goal.ready(g)
        barred = any(goal.prey(enemy) for enemy in enemies(g))
        urgency = 1 + URGENCY * max(0, state.threat - worth.TIGHT_THREAT)
        self.rate = PROGRESS * goal.haste * urgency
        self.to_finish = state.quest.printed.quest_points - state.quest.progress
        self.quest_rate = self.rate if ready else IDLE_PROGRESS
        if barred or because(g, aspects.CANNOT_ADVANCE, None):
            self.finishing = 0.0
        elif ready:
            self.finishing = worth.GAME / 4 if goal.last else STAGE
        else:
            self.finishing = -worth.GAME / 2 if goal.last else -TOO_SOON
        self.to_explore, self.exploring = 0, 0.0
        if (active := state.active) is not None:
            self.to_explore = active.printed.quest_points - active.progress
            waiting = [stat(g, aspects.THREAT, card) for card in staged(g, "location")]
            self.exploring = 0.5 + PROGRESS * max(waiting, default=0) + 2 * goal.explores
        self._known: dict[int, float] = {}

    def of(self, margin: int) -> float:
        value = self._known.get(margin)
        if value is None:
            value = self._known[margin] = self._fail(-margin) if margin < 0 else self._gain(margin)
        return value

    def _fail(self, rise: int) -> float:
        if self.must_succeed:
            return -worth.GAME
        return -worth.threat_cost(self.threat, rise) - WAKING * min(rise, self.peace) - 0.25 * rise

    def _gain(self, points: int) -> float:
        if points < self.to_explore:
            return self.rate * points
        value = self.rate * self.to_explore + self.exploring
        if self.to_finish <= 0:
            return value
        points -= self.to_explore
        value += self.quest_rate * min(points, self.to_finish)
        return value + self.finishing if points >= self.to_finish else value


def exploring_worth(g: Game, location: Card, points: int) -> float:
    """Placing progress straight on a location."""
    if location.progress + points < location.printed.quest_points:
        return PROGRESS * points * (1.0 if location is g.state.active else 0.6)
    return PROGRESS * points + STAGED_THREAT * stat(g, aspects.THREAT, location)
