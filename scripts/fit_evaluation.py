"""Let the `rules` bot play every quest, fit the evaluation to its games, and list its win rates.

    python scripts/fit_evaluation.py [--games N] [--jobs N] [--keep FILE] [DECK_FILE...]

It rewrites bot/evaluation.toml and decks/win_rates.csv. Run it after changing the bot, a built-in
deck or a quest. Decks that are given join the fitting, and not the win rates.
"""

import argparse
import csv
import json
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lonehand.cli.setup_flags import deck_option
from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Question
from lonehand.engine.setup import Setup
from lonehand.games.lotr.bot import evaluation
from lonehand.games.lotr.bot.measures import measures
from lonehand.games.lotr.bot.player import Player
from lonehand.games.lotr.decks import win_rates
from lonehand.games.lotr.decks.built_in import BUILT_IN
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.steps import Game
from lonehand.lab.bots import MOST_DECISIONS

# Decks and pairs. The others are kept back, to judge the evaluation on.
ON_EVERY_QUEST = ("road-and-hearth", "tower-and-forest")
WHERE_THOSE_FAIL = (
    "men-of-the-outlands",
    "hands-of-healing",
    "hidden-host",
    "stone-and-bough",
    "watchers-of-the-vale",
    "tower-and-forest bear-and-eagles",
)
# These games are short and often turn, so they teach the most for their time.
QUICK = ("passage-through-mirkwood", "journey-along-the-anduin", "conflict-at-the-carrock")
QUICK_TIMES = 6  # as many games, with the first deck and any that are given
ENOUGH = 0.5  # a win rate that needs no better deck
FEW = 10  # games, after which a table with no chance stops
UNLUCKY = 2  # wins by which a table may trail the best and go on
FIRST_SEED = 60_000_000  # apart from those that tuned the bot
PULL = 50.0  # how strongly the weights are drawn to 0, in standard units
TABLE_PULL, QUEST_PULL, FREE = 2.0, 6.0, 0.001  # and the offsets, and the constant
# Log odds for one standard deviation of any measure. Search would squander what counts for nothing.
LEAST = 0.05
EITHER_WAY = (evaluation.CONSTANT, "partners")
HINDSIGHT = 0.8  # the share of a round's target that comes from later rounds than the next
PASSES, NEWTON_STEPS = 3, 10
HELD_OUT = 5  # one game in this many checks the fit

Vector = NDArray[np.float64]
Job = tuple[str, str, int]  # a quest, a table and the number of the game


class Played(NamedTuple):
    scenario: str
    table: str  # its decks
    number: int
    won: bool
    rounds: list[dict[str, float]]  # the measures as each round began

    @property
    def match(self) -> str:
        return f"{self.scenario} with {self.table}"


def record(job: Job) -> Played | None:
    """None where the quest bars a card of these decks, or the game crashes."""
    scenario, table, number = job
    names = [table] if Path(table).exists() else table.split()
    deck, *partners = map(deck_option, names)
    options = {"deck": deck, "partners": partners}
    try:
        setup, rules = GAME.resolve(Setup(GAME.name, scenario, options=options))
    except BadInput:
        return None
    game = GAME.deal(setup._replace(seed=FIRST_SEED + number), rules, watched=False)
    player, rounds = Player(), list[dict[str, float]]()

    def choose(g: Game, question: Question) -> str | None:
        if len(rounds) < g.state.round:
            rounds.append({name: round(value, 3) for name, value in measures(g).items()})
        return player(g, question) if g.decisions < MOST_DECISIONS else None

    try:
        game.play(choose)
    except Exception as error:  # one fault in a card should not cost the whole run
        print(f"{job} crashed: {error!r}", flush=True)
        return None
    return Played(scenario, table, number, game.result is not None and game.result.won, rounds)


def batches(games: list[Played], decks: list[str], most: int) -> Iterator[list[Job]]:
    """One game for each table that is still worth playing. `games` grows between batches."""
    for tables in ((*ON_EVERY_QUEST, *decks), WHERE_THOSE_FAIL):
        for number in range(most):
            jobs = [(quest.id, table, number) for quest in GAME.scenarios for table in tables]
            wins = defaultdict[tuple[str, str], list[bool]](list)
            for game in games:
                wins[game.scenario, game.table].append(game.won)
            yield [job for job in jobs if is_wanted(job, wins)]
    played = {game[:3] for game in games}
    more = product(QUICK, (ON_EVERY_QUEST[0], *decks), range(QUICK_TIMES * most))
    yield [job for job in more if job not in played]


def is_wanted(job: Job, wins: dict[tuple[str, str], list[bool]]) -> bool:
    scenario, table, number = job
    own = wins[scenario, table]
    if len(own) != number or (number >= FEW and not any(own)):
        return False
    if table not in WHERE_THOSE_FAIL:
        return True
    best = max(fmean(wins[scenario, usual] or [0]) for usual in ON_EVERY_QUEST)
    return best < ENOUGH and (number < FEW or sum(own) + UNLUCKY > best * number)


def chances(x: Vector, weights: Vector, odds: Vector | float = 0.0) -> Vector:
    return np.asarray((1 + np.tanh((odds + x @ weights) / 2)) / 2)


def targets(games: list[Played], estimates: Vector) -> Vector:
    """Each round's result, steadied by the estimates of the rounds that followed it: TD(λ)."""
    aims, place = np.empty_like(estimates), len(estimates)
    for game in reversed(games):
        aim = float(game.won)
        for _ in game.rounds:
            place -= 1
            aims[place] = aim
            aim = HINDSIGHT * aim + (1 - HINDSIGHT) * estimates[place]
    return aims


def matrix(games: list[Played], names: list[str]) -> Vector:
    """A row a round. A quest's own column is 1 in its games, and so is a match's."""
    rows = [
        position | {evaluation.CONSTANT: 1.0, game.scenario: 1.0, game.match: 1.0}
        for game in games
        for position in game.rounds
    ]
    return np.array([[row.get(name, 0.0) for name in names] for row in rows])


def results(games: list[Played]) -> Vector:
    return np.array([float(game.won) for game in games for _ in game.rounds])


def regress(games: list[Played], names: list[str], quests: list[str]) -> Vector:
    """The weights of the measures, of which the constant is the first, then of the quests.

    Search needs to know what helps within one game. So each match of decks and quest has an offset
    while the measures are weighed, or they would stand for whatever strong decks happen to have.
    """
    matches = list(dict.fromkeys(game.match for game in games))
    x, count = matrix(games, names + matches), len(names)
    signed = np.array([name not in EITHER_WAY for name in names] + [False] * len(matches))
    floor = np.where(signed, LEAST / np.maximum(x.std(axis=0), 1.0), -np.inf)
    stiffness = PULL * np.maximum(x.var(axis=0), 0.1)
    stiffness[0], stiffness[count:] = FREE, TABLE_PULL
    weights, aims = np.maximum(0.0, floor), results(games)
    weights[0] = -(x @ weights).mean()
    for _ in range(PASSES):
        weights = newton(x, aims, weights, stiffness, floor)
        aims = targets(games, chances(x, weights))
    offsets = _offsets(games, x[:, :count] @ weights[:count], quests)
    weights[0] += offsets[0]
    return np.concatenate([weights[:count], offsets[1:]])


def _offsets(games: list[Played], odds: Vector, quests: list[str]) -> Vector:
    """What to add to these log odds for every game, and for each quest."""
    x = matrix(games, [evaluation.CONSTANT, *quests])
    stiffness = np.array([FREE] + [QUEST_PULL] * len(quests))
    start = np.zeros_like(stiffness)
    return newton(x, results(games), start, stiffness, start - np.inf, odds)


def newton(
    x: Vector,
    aims: Vector,
    weights: Vector,
    stiffness: Vector,
    floor: Vector,
    odds: Vector | float = 0.0,
) -> Vector:
    """Logistic regression on top of `odds`, with no weight below its floor."""
    for _ in range(NEWTON_STEPS):
        chance = chances(x, weights, odds)
        slope = x.T @ (chance - aims) + stiffness * weights
        curve = (x.T * (chance * (1 - chance))) @ x + np.diag(stiffness)
        weights = _bounded_step(weights, slope, curve, floor)
    return weights


def _bounded_step(weights: Vector, slope: Vector, curve: Vector, floor: Vector) -> Vector:
    """A weight that would pass its floor stops there, and the others are solved for again."""
    step, free = np.zeros_like(weights), (weights > floor) | (slope < 0)
    while True:
        rest = slope[free] + curve[np.ix_(free, ~free)] @ step[~free]
        step[free] = -np.linalg.solve(curve[np.ix_(free, free)], rest)
        if not (low := free & (weights + step < floor)).any():
            return np.maximum(weights + 0.7 * step, floor)
        step[low], free = (floor - weights)[low], free & ~low


def calibration(games: list[Played], names: list[str], quests: list[str]) -> Iterator[str]:
    """On games that the fit did not see: each fifth of the estimates, and what happened."""
    seen = [game for game in games if game.number % HELD_OUT]
    unseen = [game for game in games if not game.number % HELD_OUT]
    estimates = chances(matrix(unseen, names + quests), regress(seen, names, quests))
    for fifth in np.array_split(np.argsort(estimates), 5):
        yield f"estimated {estimates[fifth].mean():.0%}, won {results(unseen)[fifth].mean():.0%}"


def write_evaluation(games: list[Played]) -> None:
    names = [evaluation.CONSTANT, *next(game.rounds[0] for game in games if game.rounds)]
    quests = list(dict.fromkeys(game.scenario for game in games))
    print(f"{len(games)} games.", "; ".join(calibration(games, names, quests)))
    weights = dict(zip(names + quests, regress(games, names, quests).tolist(), strict=True))
    lines = ["# Written by scripts/fit_evaluation.py, in log odds."]
    for heading, keys in (
        ("# For each point of each measure.\n[measures]", names),
        ("# How much easier each is than its measures show.\n[quests]", quests),
    ):
        lines += ["", heading, *[f'"{key}" = {weights[key]:.4f}' for key in keys]]
    path = Path(evaluation.__file__).with_name(evaluation.WEIGHTS_FILE)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def write_win_rates(games: list[Played]) -> None:
    with Path(win_rates.__file__).with_name(win_rates.FILE).open("w", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(("scenario", "decks", "games", "wins"))
        tables = sorted({g.table for g in games if set(g.table.split()) <= BUILT_IN.keys()})
        for scenario in GAME.scenarios:
            for table in tables:
                if wins := [g.won for g in games if (g.scenario, g.table) == (scenario.id, table)]:
                    writer.writerow((scenario.id, table, len(wins), sum(wins)))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("decks", nargs="*")
    parser.add_argument("--games", type=int, default=40, help="for each quest and deck or pair")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--keep", type=Path, help="a file of the games so far, to go on from")
    given = parser.parse_args()
    kept = given.keep.read_text().splitlines() if given.keep and given.keep.exists() else []
    games = [Played(*json.loads(line)) for line in kept]
    with ExitStack() as stack:
        run = map if given.jobs == 1 else stack.enter_context(ProcessPoolExecutor(given.jobs)).map
        file = stack.enter_context(given.keep.open("a")) if given.keep else None
        for jobs in batches(games, given.decks, given.games):
            for game in filter(None, run(record, jobs)):
                games.append(game)
                if file:
                    print(json.dumps(game), file=file, flush=True)
    write_evaluation(games)
    write_win_rates(games)


if __name__ == "__main__":
    main()
