"""Fit the card game's evaluation to games that the `rules` bot plays, and rewrite its weights.

    python scripts/fit_evaluation.py [--games N] [DECK_FILE...]

Run it after changing the bot or its measures. The decks are our own two and any files given.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lonehand.cli.setup_flags import deck_option
from lonehand.engine.questions import Question
from lonehand.engine.setup import Setup
from lonehand.games.lotr.bot import evaluation
from lonehand.games.lotr.bot.measures import measures
from lonehand.games.lotr.bot.player import Player
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.steps import Game

OWN_DECKS = ("bow-and-banner", "wings-over-mirkwood")
RULES = ((), ("ranged", "sentinel"), ("easy",))  # easy mode supplies wins on the hardest quests
SHARED_PULL = 2.0  # how strongly the weights that all quests share are drawn to 0
OWN_PULL = 15.0  # and each quest's own to the shared ones, in standard units
# Log odds for one standard deviation of any measure. Search would squander what counts for nothing.
LEAST = 0.08
HINDSIGHT = 0.75  # the share of a round's target that comes from later rounds than the next
PASSES, NEWTON_STEPS = 3, 8

Vector = NDArray[np.float64]


class Played(NamedTuple):
    rounds: list[dict[str, float]]  # the measures as each round began
    won: bool


def record(game: Game, setup_number: int) -> Played:
    player, rounds = Player(), list[dict[str, float]]()

    def choose(g: Game, question: Question) -> str | None:
        if len(rounds) < g.state.round:
            # A deck's own strength is fitted apart, so that no measure gets the credit for it.
            rounds.append({**measures(g), f"setup {setup_number}": 1.0})
        return player(g, question)

    game.play(choose)
    return Played(rounds, game.result is not None and game.result.won)


def play(decks: list[object], games: int, scenario: str) -> list[Played]:
    setups = [
        GAME.resolve(Setup(GAME.name, scenario, rules, options={"deck": deck}))
        for deck in decks
        for rules in RULES
    ]
    played = []
    for seed in range(games):
        setup, rules = setups[seed % len(setups)]
        played.append(
            record(GAME.deal(setup._replace(seed=seed), rules, False), seed % len(setups))
        )
    return played


def chances(x: Vector, weights: Vector) -> Vector:
    return np.asarray((1 + np.tanh(x @ weights / 2)) / 2)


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


def regress(games: list[Played], prior: dict[str, float], pull: float) -> dict[str, float]:
    """Logistic regression by Newton's method. Every measure counts in its own sense."""
    rounds = [position for game in games for position in game.rounds]
    names = list(dict.fromkeys(name for each in rounds for name, value in each.items() if value))
    x = np.array([[position.get(name, 0.0) for name in names] for position in rounds])
    start = np.array([prior.get(name, 0.0) for name in names])
    offsets = np.array([name.startswith(("stage", "setup")) for name in names])
    floor = np.where(offsets, -np.inf, LEAST / np.maximum(x.std(axis=0), 1.0))
    stages = np.array([name.startswith("stage") for name in names])
    stiffness = np.where(stages, 0.01, pull * np.maximum(x.var(axis=0), 0.1))
    aims = np.array([float(game.won) for game in games for _ in game.rounds])
    weights = np.maximum(start, floor)
    for _ in range(PASSES):
        for _ in range(NEWTON_STEPS):
            chance = chances(x, weights)
            slope = x.T @ (chance - aims) + stiffness * (weights - start)
            curve = (x.T * (chance * (1 - chance))) @ x + np.diag(stiffness)
            free = (weights > floor) | (slope < 0)
            weights[free] -= np.linalg.solve(curve[np.ix_(free, free)], slope[free]) / 2
            weights = np.maximum(weights, floor)
        aims = targets(games, chances(x, weights))
    return dict(zip(names, weights.tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="*")
    parser.add_argument("--games", type=int, default=600, help="for each quest")
    given = parser.parse_args()
    decks = [*OWN_DECKS, *map(deck_option, given.decks)]
    scenarios = [scenario.id for scenario in GAME.scenarios]
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(partial(play, decks, given.games), scenarios))
    shared = regress([game for games in played for game in games], {}, SHARED_PULL)
    lines = ["# Written by scripts/fit_evaluation.py: log odds for each point of each measure."]
    for scenario, games in zip(scenarios, played, strict=True):
        own = regress(games, shared, OWN_PULL)
        lines += ["", f"[{scenario}]"]
        lines += [f'"{name}" = {own[name]:.3f}' for name in own if not name.startswith("setup")]
    path = Path(evaluation.__file__).with_name(evaluation.WEIGHTS_FILE)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
