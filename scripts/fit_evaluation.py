"""Fit the card game's evaluation to games that the `rules` bot plays, and rewrite its weights.

    python scripts/fit_evaluation.py [--games N] [DECK_FILE...]

Run it after changing the bot or its measures. The decks are our own two and any files given.
"""

import argparse
from pathlib import Path

import numpy as np

from lonehand.cli.setup_flags import deck_option
from lonehand.engine.setup import Setup
from lonehand.games.lotr.bot import evaluation
from lonehand.games.lotr.bot.measures import measures
from lonehand.games.lotr.bot.player import Player
from lonehand.games.lotr.definition import GAME

OWN_DECKS = ("bow-and-banner", "wings-over-mirkwood")
RULES = ((), ("ranged", "sentinel"), ("easy",))  # easy mode supplies wins on the hardest quests
SHARED_PULL = 2.0  # how strongly the weights that all quests share are drawn to 0
OWN_PULL = 25.0  # and each quest's own to the shared ones, in standard units
NEWTON_STEPS = 8

Sample = tuple[dict[str, float], bool]


def play(scenario: str, decks: list[str], games: int) -> list[Sample]:
    """The measures at the start of every round, and whether that game was won."""
    setups = [
        GAME.resolve(Setup(GAME.name, scenario, rules, options={"deck": deck}))
        for deck in decks
        for rules in RULES
    ]
    samples: list[Sample] = []
    for seed in range(games):
        setup, rules = setups[seed % len(setups)]
        game, player = GAME.deal(setup._replace(seed=seed), rules, watched=False), Player()
        seen = []
        game.play(lambda g, question: None if g.state.round else player(g, question))  # noqa: B023
        while game.result is None:
            # A deck's own strength is fitted apart, so that no measure gets the credit for it.
            seen.append({**measures(game), f"setup {seed % len(setups)}": 1.0})
            now = game.state.round
            game.play(lambda g, q: None if g.state.round > now else player(g, q))  # noqa: B023
        samples += [(position, game.result.won) for position in seen]
    return samples


def regress(samples: list[Sample], prior: dict[str, float], pull: float) -> dict[str, float]:
    """Logistic regression by Newton's method, with each weight drawn towards its prior."""
    names = list(dict.fromkeys(name for position, _ in samples for name in position))
    x = np.array([[position.get(name, 0.0) for name in names] for position, _ in samples])
    won = np.array([outcome for _, outcome in samples], dtype=float)
    start = np.array([prior.get(name, 0.0) for name in names])
    free = np.array([name.startswith("stage") for name in names])
    stiffness = np.where(free, 0.01, pull * np.maximum(x.var(axis=0), 0.1))
    weights = start.copy()
    for _ in range(NEWTON_STEPS):
        chance = (1 + np.tanh(x @ weights / 2)) / 2
        slope = x.T @ (chance - won) + stiffness * (weights - start)
        curve = (x.T * (chance * (1 - chance))) @ x + np.diag(stiffness)
        weights -= np.linalg.solve(curve, slope)
    return dict(zip(names, weights.tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="*")
    parser.add_argument("--games", type=int, default=600, help="for each quest")
    given = parser.parse_args()
    decks = [*OWN_DECKS, *map(deck_option, given.decks)]
    played = {scenario.id: play(scenario.id, decks, given.games) for scenario in GAME.scenarios}
    shared = regress([sample for samples in played.values() for sample in samples], {}, SHARED_PULL)
    lines = ["# Written by scripts/fit_evaluation.py: log odds for each point of each measure."]
    for scenario, samples in played.items():
        own = regress(samples, shared, OWN_PULL)
        lines += ["", f"[{scenario}]"]
        lines += [
            f'"{name}" = {weight:.3f}'
            for name, weight in own.items()
            if not name.startswith("setup") and any(position.get(name) for position, _ in samples)
        ]
    path = Path(evaluation.__file__).with_name(evaluation.WEIGHTS_FILE)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
