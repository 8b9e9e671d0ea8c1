"""Whether a hint's percentages come true.

    python benchmarks/calibration.py lotr|sodam [--hints N] [--playouts N] [--raw] [--keep FILE]

The `rules` bot plays a game on a seed that nothing was fitted to. At one of the player's stops,
taken at random, a hint is asked for. Its best move and one other are each made several times, and
the bot plays on to the end on luck that the hint did not see. The estimates are then sorted and
cut into fifths. A hint has the page's two seconds, counted as CPU time so that a busy machine
changes little, and ends sooner if it has had its playouts.
"""

import argparse
import json
import math
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple
from unittest.mock import patch

from lonehand import games
from lonehand.cli.setup_flags import deck_option
from lonehand.engine.errors import BadInput
from lonehand.engine.game import Game
from lonehand.engine.setup import Setup
from lonehand.games.lotr.bot import evaluation
from lonehand.lab.bots import Bots, Moves, play
from lonehand.search.adviser import Z95, advise

SEED = 9_000_002
AIM = 0.08
ENDINGS = {"lotr": 5, "sodam": 2}  # of each move
# The evaluation was fitted to none of these. Later cards make for slow games, so they come seldom.
DECKS = (
    *("wings-over-mirkwood", "arrows-and-shields", "shields-of-the-west") * 5,
    *("core-leadership", "core-tactics", "core-spirit", "core-lore"),
    *("four-friends", "defenders-of-gondor"),
)
PARTNERED = 0.15
LEVELS = ((), ("difficulty.level=hard",), ("difficulty.level=grim",))


class Estimate(NamedTuple):
    hint: int
    said: float
    happened: float
    is_best: bool


def dealt(name: str, random: Random) -> Game[Any]:
    """Half of the card games are in easy mode, or few estimates would be far from nothing."""
    game_type = games.game_type(name)
    while True:
        setup = Setup(name, random.choice(game_type.scenarios).id, seed=random.getrandbits(40))
        if name == "lotr":
            seats = 1 + (random.random() < PARTNERED)
            deck, *partners = map(deck_option, random.sample(DECKS, seats))
            options = {"deck": deck, "partners": partners}
            setup = setup._replace(rules=random.choice([(), ("easy",)]), options=options)
        else:
            setup = setup._replace(rules=random.choice(LEVELS))
        try:
            return game_type.deal(*game_type.resolve(setup), watched=False)
        except BadInput:  # the decks share a hero, or the quest bars one
            continue


def a_stop(name: str, random: Random) -> Game[Any]:
    while True:
        game = dealt(name, random)
        moves: Moves = []
        play(game.copy(), Bots(), moves)
        passed = random.randrange(len(moves))
        for number, [option] in enumerate(moves):
            question = game.question
            assert question is not None
            is_open = number >= passed and not (question.enemy or question.picked)
            if is_open and game.type.routine(game, {}) is None:
                return game
            game.answer(option)


def quest_unknown(hint: int) -> AbstractContextManager[object]:
    """For every other hint, the evaluation loses what it has learnt of each quest."""
    return patch.dict(evaluation._fitted()["quests"], clear=True) if hint % 2 else nullcontext()


def estimates(name: str, hint: int, playouts: int, raw: bool) -> Iterator[Estimate]:
    random, strategy = Random(f"{SEED} {hint}"), games.strategy(name)
    game = a_stop(name, random)
    with quest_unknown(hint), patch("time.monotonic", time.process_time):
        adviser = replace(strategy, finishes=0) if raw else strategy
        best, *others = advise(game, adviser, playouts)
    for row in (best, *random.sample(others, min(1, len(others)))):
        wins = 0
        for _ in range(ENDINGS[name]):
            ending = game.imagine(random.getrandbits(40))
            ending.answer_all(row.options)
            play(ending, Bots())
            wins += ending.result is not None and ending.result.won
        yield Estimate(hint, row.win_rate, wins / ENDINGS[name], row is best)


def line(title: str, rows: Sequence[Estimate]) -> str:
    """The two moves of one hint err together, so the interval counts hints."""
    gap = fmean([row.happened - row.said for row in rows])
    by_hint: dict[int, float] = {}
    for row in rows:
        by_hint[row.hint] = by_hint.get(row.hint, 0.0) + row.happened - row.said - gap
    margin = Z95 * stdev(by_hint.values()) * math.sqrt(len(by_hint)) / len(rows)
    cells = [
        title,
        f"{fmean([row.said for row in rows]):.1%}",
        f"{fmean([row.happened for row in rows]):.1%}",
        f"{100 * gap:+.1f} ± {100 * margin:.1f}",
        "yes" if abs(gap) <= AIM else "NO",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=games.NAMES)
    parser.add_argument("--hints", type=int, default=300, help="at least 20")
    parser.add_argument("--playouts", type=int, default=160, help="for each hint")
    parser.add_argument(
        "--raw", action="store_true", help="leave the race's own figures as they are"
    )
    parser.add_argument("--keep", type=Path, help="a file in which to gather, and resume from")
    given = parser.parse_args()
    if given.hints < 20:
        parser.error("fewer than 20 hints cannot be cut into fifths")
    kept = given.keep.read_text().splitlines() if given.keep and given.keep.exists() else []
    rows = [Estimate(*row) for hint in kept[: given.hints] for row in json.loads(hint)]
    for hint in range(len(kept), given.hints):
        found = list(estimates(given.game, hint, given.playouts, given.raw))
        rows += found
        if given.keep:
            with given.keep.open("a") as file:
                print(json.dumps(found), file=file)
    rows.sort(key=lambda row: row.said)
    print("| Estimates | Said | Happened | Points out | Within 8 |\n" + "|---" * 5 + "|")
    for fifth in range(5):
        part = rows[fifth * len(rows) // 5 : (fifth + 1) * len(rows) // 5]
        print(line(f"{part[0].said:.0%} to {part[-1].said:.0%}", part))
    print(line("Each hint's best move", [row for row in rows if row.is_best]))


if __name__ == "__main__":
    main()
