"""Fit the weights in games/sodam/bot/evaluation.py to battles of the `rules` bot, and print them.

    python scripts/fit_dungeon_evaluation.py

Run it after changing the bot or the rules. It takes about two minutes.
"""

from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from lonehand.engine.questions import Question
from lonehand.engine.setup import Setup
from lonehand.games.sodam.bot import evaluation
from lonehand.games.sodam.bot.aims import Aim
from lonehand.games.sodam.bot.player import Player
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.state import ESCAPED, Battle
from lonehand.games.sodam.warband import default_warband

TIMED = {"clear": 200, "escape": 800, "recovery": 400}  # battles
UNTIMED = 120
RIDGE = 2.0
NEWTON_STEPS = 25

Measures = Callable[[Battle, Aim], list[float]]


def depleted(goal: str, seed: int, fewest: int, per_tile: int) -> Setup:
    """A battle for part of the band: the whole of it is too seldom beaten to learn from."""
    random = Random(seed)
    band = default_warband(built_in())
    members = random.sample(band.members, random.randint(fewest, len(band.members)))
    options = {"warband": band._replace(members=tuple(members)).to_json()}
    return Setup("sodam", goal, (f"turn-limit.per_tile={per_tile}",), seed, options=options)


def positions(setup: Setup) -> Iterator[tuple[Battle, bool]]:
    """The start of each turn that says something of the result, with whether it was a win."""
    game, player = GAME.deal(*GAME.resolve(setup), watched=False), Player()
    seen: list[Battle] = []

    def for_one_turn(g: Battle, question: Question) -> str | None:
        return player(g, question) if g.state.turn == seen[-1].state.turn else None

    while game.question is not None:
        seen.append(game.copy())
        game.play(for_one_turn)
    assert game.result is not None
    if not game.state.turn_limit:
        seen = [position for position in seen if ESCAPED not in position.state.fates]
    elif game.result.cause == "no dwarf is left":
        seen = []
    return ((position, game.result.won) for position in seen)


def fitted(samples: list[tuple[Battle, bool]], measures: Measures) -> tuple[float, ...]:
    """Logistic regression that lets no weight but the constant's be negative.

    A weight of the wrong sign may fit as well, but search would then seek out bad positions.
    """
    x = np.array([measures(g, Aim(g.state, DWARVES)) for g, _ in samples])
    won = np.array([won for _, won in samples])
    while True:
        weights = np.zeros(x.shape[1])
        for _ in range(NEWTON_STEPS):
            chance = 1 / (1 + np.exp(-x @ weights))
            curvature = (x.T * (chance * (1 - chance))) @ x + RIDGE * np.eye(len(weights))
            weights += np.linalg.solve(curvature, x.T @ (won - chance) - RIDGE * weights)
        if weights[1:].min() >= 0:
            return tuple(round(float(weight), 2) for weight in weights)
        x[:, 1 + weights[1:].argmin()] = 0


def battles(goal: str, clock: bool) -> list[Setup]:
    if not clock:
        return [depleted(goal, seed, 2, 0) for seed in range(UNTIMED)]
    return [depleted(goal, seed, 6, 3 + seed % 2) for seed in range(TIMED[goal])]


def main() -> None:
    tables: list[tuple[str, Measures]] = [
        ("IN_TIME", evaluation.clock_measures),
        ("LASTING", evaluation.strength_measures),
    ]
    for table, measures in tables:
        print(table)
        for goal in getattr(evaluation, table):
            setups = battles(goal, clock=table == "IN_TIME")
            samples = [sample for setup in setups for sample in positions(setup)]
            print(f"    {goal}: {fitted(samples, measures)}", flush=True)


if __name__ == "__main__":
    main()
