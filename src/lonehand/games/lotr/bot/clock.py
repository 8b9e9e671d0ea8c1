"""How much of the game is still to come, and so what a lasting gain is worth."""

from functools import cache
from operator import mul
from statistics import fmean

from lonehand.games.lotr import aspects
from lonehand.games.lotr.bot.hazards import threat_each_round
from lonehand.games.lotr.bot.reading import affects, relief_of
from lonehand.games.lotr.bot.sample import scenario_of
from lonehand.games.lotr.rules.ending import ELIMINATION
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import PARTY, QUEST, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.goals import highest_threat

TASK = 10  # the quest points that stand for a stage's other conditions
PACE = 2.8  # quest points a round
THREAT_PACE = 1.4  # threat a round
USUAL_ROUNDS, MOST_ROUNDS = 6, 10
BARE_PACE, PACE_PER_WILLPOWER = 1.2, 0.2  # quest points a round, for a given party
PLAYED_IN_TIME, DRAWN_IN_TIME = 0.5, 0.3  # the shares that count of relief in hand and in the deck
USUAL_NEED = 0.55  # the share of the threat left that a quest takes
LEAST_PRESSURE, MOST_PRESSURE = 0.6, 3.0
FORESIGHT = 0.7  # below 1, since far rounds matter less than near ones


@cache
def _points(stage: str) -> int:
    printed = printed_of(stage).quest_points
    return printed + TASK * (not printed or affects(stage, aspects.CANNOT_ADVANCE))


@cache
def _points_from(stage: str) -> float:
    """Of this stage and all that follow."""
    scenario = scenario_of(stage)
    stages = scenario.stages if scenario else ((stage,),)
    place = [stage in codes for codes in stages].index(True)
    return _points(stage) + sum([fmean(map(_points, codes)) for codes in stages[place + 1 :]])


def points_to_go(g: Game) -> float:
    quest = g.state.quest
    points = stat(g, aspects.QUEST_POINTS, quest)
    done = min(1.0, quest.progress / points) if points else 0.0
    return _points_from(quest.code) - done * (quest.printed.quest_points or TASK)


def share_done(g: Game) -> float:
    whole = _points_from(SCENARIOS[g.setup.scenario].stages[0][0])
    return max(0.0, 1 - points_to_go(g) / whole)


def threat_pace(g: Game) -> float:
    """Threat a round for each player, with what the stage and the quest's own characters add."""
    state = g.state
    rise = threat_each_round(state.quest.code, QUEST)
    for card in state.all_characters:
        if not card.printed.sphere:
            rise += threat_each_round(card.code, PARTY)
    return THREAT_PACE + rise / len(state.seats)


def pressure(g: Game) -> float:
    """About 1 with time to spare. It rises as this party needs more of the threat that is left."""
    state = g.state
    if not state.zones[QUEST]:
        return 1.0
    willpower = sum([card.printed.willpower for card in state.your_characters])
    rounds = points_to_go(g) / (BARE_PACE + PACE_PER_WILLPOWER * willpower)
    deck = state.deck.unaccounted() if state.deck.hidden else state.deck.unseen
    in_deck = sum(map(mul, map(relief_of, deck), deck.values()))
    relief = PLAYED_IN_TIME * sum(map(relief_of, state.hand))
    relief += DRAWN_IN_TIME * in_deck * min(1, rounds / MOST_ROUNDS)
    need = threat_pace(g) * (1 + rounds) / max(1, ELIMINATION - highest_threat(g) + relief)
    return min(MOST_PRESSURE, max(LEAST_PRESSURE, need / USUAL_NEED))


def future(g: Game) -> float:
    """About 1 in the middle of a game. It falls as the quest or the time for it runs out."""
    if not g.state.zones[QUEST]:
        return 1.0
    time = max(1, ELIMINATION - highest_threat(g)) / THREAT_PACE
    rounds = min(1 + points_to_go(g) / PACE, time, MOST_ROUNDS)
    return float((rounds / USUAL_ROUNDS) ** FORESIGHT)
