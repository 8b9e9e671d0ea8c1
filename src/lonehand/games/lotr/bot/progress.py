"""What the result of a quest is worth."""

import math
from functools import cached_property

from lonehand.games.lotr import aspects
from lonehand.games.lotr.bot import hazards, worth
from lonehand.games.lotr.bot.clock import future, pressure
from lonehand.games.lotr.bot.goals import goal_of
from lonehand.games.lotr.bot.menace import party_of, printed_menace
from lonehand.games.lotr.bot.reading import ability_for, is_great
from lonehand.games.lotr.printed import ENEMY, LOCATION, PRINTED, Printed
from lonehand.games.lotr.rules.encounter import engagement_cost
from lonehand.games.lotr.rules.modifiers import because, stat
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.progress import left_to_explore
from lonehand.games.lotr.rules.table import current_quest, enemies, staged
from lonehand.games.lotr.rules.threat import ELIMINATION
from lonehand.games.lotr.state import ACTIVE, GUARDED, STAGING, Card, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.goals import highest_threat

PROGRESS = 0.36
IDLE_PROGRESS = 0.15  # while the party is not ready to finish the stage
STAGED_THREAT = 1.2  # a point of threat that would stay in the staging area
ROOTED = 1.8  # and a location's counts for more, since it never comes down by itself
AT_EASE = 0.5  # the share of the party's willpower that threat can take unnoticed
SQUEEZE = 0.7  # how fast staged threat grows dearer beyond that
HARASSING = 3.0  # for each point of harm that a staged card does each round
STAGE = 0.7
SPILLED = 3.0  # the progress lost next round, on a stage that lacks only a point or two
SIDE_QUEST = 4.0  # whatever defeating it brings
TOO_SOON = 10.0  # finishing a stage before the party is ready
URGENCY = 0.06  # the rise in progress's worth for each point of threat past tight
WAKING = 1.85  # for each round sooner that a dreaded enemy engages
WAKING_WITHIN = 5
USUAL_DREAD = 30  # the menace at which that holds
ROUSING = 0.4  # the share of its menace, for a staged enemy that more threat brings down at once
LURKING = 1.0  # and for one in the deck, times its chance of being the next card
FAILING = 0.25  # for each point, on top of the threat itself
CLEARING = 0.5  # exploring the active location
MAKING_WAY = 1.1  # for each point of threat of the location that can then be travelled to
WINNING = 25.0
PRESSED = 0.8  # how closely the worth of progress follows the pressure of time
VISIT = 15.0  # the rounds of waiting for another location to travel to
VISITS_AHEAD = 2  # staged locations that are kept to travel to, where the quest needs that
HALF_EXPLORED = 0.5  # the share of exploring's worth that progress short of it has


def _dreaded(g: Game) -> list[tuple[int, Printed]]:
    """The enemies to prepare for that are staged or set aside, with their engagement costs."""
    state = g.state
    found = [(engagement_cost(g, c), c.printed) for c in state.staging if is_great(c.code)]
    found += [
        (printed_of(code).engagement, printed_of(code)) for code in state.aside if is_great(code)
    ]
    return [] if found and because(g, aspects.NO_ENGAGEMENT_CHECKS, None) else found


def rounds_of_peace(g: Game) -> int | None:
    """The rise in threat that brings a dreaded enemy out of the staging area, if that is near."""
    if not (dreaded := _dreaded(g)):
        return None
    gap = min([cost for cost, _ in dreaded]) - highest_threat(g)
    return gap if gap <= WAKING_WITHIN else None


def waking_cost(g: Game) -> float:
    """For each round sooner that the dreaded enemies engage."""
    party, near = party_of(g), highest_threat(g) + WAKING_WITHIN
    menaces = [printed_menace(party, enemy) for cost, enemy in _dreaded(g) if cost <= near]
    return WAKING * math.sqrt(sum(menaces) / USUAL_DREAD)


def exposure(g: Game, low: int, high: int) -> float:
    """What the enemies that would engage at the higher threat, and not the lower, come to."""
    if high <= low or because(g, aspects.NO_ENGAGEMENT_CHECKS, None):
        return 0.0
    return Sleepers(g).between(low, high)


def rousing_cost(g: Game, rise: int) -> float:
    """The enemies that this much more threat brings on, now or sooner."""
    if rise <= 0:
        return 0.0
    threat, peace = highest_threat(g), max(0, rounds_of_peace(g) or 0)
    return exposure(g, threat, threat + rise) + waking_cost(g) * min(rise, peace)


class Sleepers:
    """The enemies, staged or still in the deck, by the threat at which they engage."""

    def __init__(self, g: Game) -> None:
        party = party_of(g)
        self.costs = [
            (engagement_cost(g, enemy), ROUSING * printed_menace(party, enemy.printed))
            for enemy in staged(g, ENEMY)
        ]
        for code, chance in hazards.outlook(hazards.unseen_pool(g)).enemies:
            printed = PRINTED[code]
            self.costs.append(
                (printed.engagement, LURKING * chance * printed_menace(party, printed))
            )

    def between(self, low: int, high: int) -> float:
        return sum([cost for level, cost in self.costs if low < level <= high])


def threat_per_willpower(g: Game, to_come: int) -> float:
    """By printed numbers, once staging has added that much."""
    threat = sum([card.printed.threat for card in g.state.staging]) + to_come
    return threat / max(1, sum([card.printed.willpower for card in g.state.all_characters]))


def _squeeze(g: Game) -> float:
    """Staged threat weighs more on a party that has little willpower to spare."""
    beyond = threat_per_willpower(g, hazards.VARIABLE_THREAT) - AT_EASE
    return 1 + SQUEEZE * min(1.0, max(0.0, beyond))


def staged_threat_worth(g: Game, card: Card) -> float:
    """Taking a card out of the staging area for good."""
    rate = STAGED_THREAT * max(goal_of(g).crowding, ROOTED if card.printed.type is LOCATION else 0)
    threat = rate * _squeeze(g) * stat(g, aspects.THREAT, card)
    return (threat + HARASSING * hazards.habits_of(card.code, STAGING).each_round) * future(g)


def prize_worth(g: Game, card: Card) -> float:
    """The objectives that come of defeating or exploring this card."""
    prizes = sum([guarded.host == card.id for guarded in g.state.zones[GUARDED]])
    prizes += ability_for(card.printed.code, "claim") is not None
    declared = goal_of(g).prize
    return worth.OBJECTIVE * prizes + (declared(g, card) if declared else 0.0)


class Stakes:
    """The worth of each margin of willpower over threat, as the table stands."""

    def __init__(self, g: Game) -> None:
        state, goal = g.state, goal_of(g)
        self.threat, self.threats = highest_threat(g), [seat.threat for seat in players(g)]
        self.peace = max(0, rounds_of_peace(g) or 0)
        self.g = g
        self.must_succeed = goal.must_succeed
        ready = goal.ready(g)
        barred = any(goal.prey(enemy) for enemy in enemies(g))
        urgency = 1 + URGENCY * max(0, self.threat - worth.TIGHT_THREAT)
        self.rate = PROGRESS * goal.haste * urgency * math.pow(pressure(g), PRESSED)
        quest = current_quest(g)
        self.to_finish = stat(g, aspects.QUEST_POINTS, quest) - quest.progress
        self.quest_rate = self.rate if ready or goal.last else IDLE_PROGRESS * goal.haste
        if quest is not state.quest:
            self.quest_rate, self.finishing = self.rate, SIDE_QUEST
        elif barred or because(g, aspects.CANNOT_ADVANCE, None):
            self.finishing = 0.0
        elif ready:
            self.finishing = WINNING if goal.last else STAGE + SPILLED * self.rate
        else:
            self.finishing = -worth.WHOLE_GAME / 2 if goal.last else -TOO_SOON
        if because(g, aspects.NO_PROGRESS, quest):
            self.to_finish = 0
        self.to_explore, self.exploring = 0, 0.0
        if (active := state.active) is not None and active.code == goal.arena:
            self.to_finish = left_to_explore(g, active)
            self.quest_rate, self.finishing = 0.0, -worth.WHOLE_GAME / 2
        elif active is not None:
            self.to_explore = left_to_explore(g, active)
            waiting = [stat(g, aspects.THREAT, card) for card in staged(g, LOCATION)]
            self.exploring = CLEARING * (1 + 4 * goal.explores) + MAKING_WAY * future(g) * max(
                waiting, default=0
            )
            self.exploring += (
                prize_worth(g, active) + hazards.habits_of(active.code, ACTIVE).each_round
            )
        self._known: dict[int, float] = {}

    def of(self, margin: int) -> float:
        value = self._known.get(margin)
        if value is None:
            value = self._known[margin] = self._fail(-margin) if margin < 0 else self._gain(margin)
        return value

    def _fail(self, rise: int) -> float:
        if self.must_succeed:
            return -worth.WHOLE_GAME
        cost = sum([worth.threat_cost(threat, rise) for threat in self.threats])
        cost += (FAILING + self.rate) * rise  # the time that is lost would have brought progress
        if min(self.threats) + rise >= ELIMINATION:
            return -worth.ruin(self.g) - cost
        if self._sleepers is not None:
            cost += self._sleepers.between(self.threat, self.threat + rise)
        return -cost - self._waking * min(rise, self.peace)

    @cached_property
    def _sleepers(self) -> Sleepers | None:
        return None if because(self.g, aspects.NO_ENGAGEMENT_CHECKS, None) else Sleepers(self.g)

    @cached_property
    def _waking(self) -> float:
        return waking_cost(self.g) if self.peace else 0.0

    def _gain(self, points: int) -> float:
        if points < self.to_explore:
            return (self.rate + HALF_EXPLORED * self.exploring / self.to_explore) * points
        value = self.rate * self.to_explore + self.exploring
        if self.to_finish <= 0:
            return value
        points -= self.to_explore
        value += self.quest_rate * min(points, self.to_finish)
        return value + self.finishing if points >= self.to_finish else value


def exploring_worth(g: Game, location: Card, points: int) -> float:
    """Placing progress straight on a location."""
    if points < left_to_explore(g, location):
        return PROGRESS * points * (1.0 if location is g.state.active else 0.6)
    return PROGRESS * points + staged_threat_worth(g, location) - visit_forgone(g, location)


def visit_forgone(g: Game, location: Card) -> float:
    """What is lost by exploring it in the staging area, where the quest needs it to be visited."""
    if location.zone != STAGING or not goal_of(g).visits:
        return 0.0
    return VISIT * (len(staged(g, LOCATION)) <= VISITS_AHEAD)
