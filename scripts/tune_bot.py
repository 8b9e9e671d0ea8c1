"""Tune the card game's `rules` bot, and rewrite the rates in its source.

    python scripts/tune_bot.py [--pairs N] [--jobs N] [--state FILE] [DECK...]

A rate is a float constant of a module in `bot/`. Each pair of games plays one seed twice, with
every rate nudged at random one way and then the other, and all move towards the better game (SPSA).
The new rates are written only if they then beat the old on fresh seeds.
The decks are `DECKS` and any given; naming one twice gives it twice the games.
"""

import argparse
import ast
import json
import math
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from lonehand.cli.setup_flags import deck_option
from lonehand.engine.setup import Setup
from lonehand.games.lotr import bot
from lonehand.games.lotr.bot import clock, hand, menace, player, questing, worth  # noqa: F401 (all its modules)
from lonehand.games.lotr.definition import GAME
from lonehand.lab.bots import Bots, play

# The other decks and quests are kept back, to judge the result on.
DECKS = ("bow-and-banner", "core-leadership", "core-lore", "core-spirit")
QUESTS = (
    *("passage-through-mirkwood", "journey-along-the-anduin", "the-hunt-for-gollum"),
    *("conflict-at-the-carrock", "the-hills-of-emyn-muil", "return-to-mirkwood"),
)
FIRST_SEED = 50_000_000
NUDGE = 0.4  # of a rate's logarithm, like the next three
STEP = 0.013
PULL = 0.03  # back to where it began, so that a rate that hardly matters does not wander
LEAST_CHANGE = 0.12
NEAR_MISS = 0.2  # what a lost game is worth if it got to the very end
BATCH = 10  # pairs
CHECK_EVERY = 4  # pairs of tuning, for each that checks the result
SURE = 1.65  # standard errors. Rates that are already good only wander, and would be no better

FOLDER = Path(bot.__file__).parent
# Those that most decisions turn on. More would need more games.
TUNED = {
    *("worth.THREAT", "worth.THREAT_SLOPE", "worth.HERO", "worth.FRAILTY", "worth.CARD"),
    *("worth.ALLY_WOUND", "menace.PRESENCE", "menace.BITE", "menace.WOUNDING", "menace.EFFORT"),
    *("menace.STRIKING", "foes.DENT", "battle.PILE", "foes.PREY", "progress.PROGRESS"),
    *("progress.IDLE_PROGRESS", "progress.STAGED_THREAT", "progress.WAKING", "progress.ROUSING"),
    *("progress.LURKING", "progress.MAKING_WAY", "encounter.LOOMING", "encounter.DETOUR"),
    *("progress.ROOTED", "worth.HERO_WOUND"),
    *("prices.EXTRA_REVEAL", "planning.WORTH_SAVING_FOR", "planning.GUEST_RESOURCE"),
    *("gifts.ASLEEP", "purse.BUYING", "support.VISIT_KEPT", "support.TEMPO"),
    *("hand.SQUEEZED", "planning.THRIFT"),
}
SHARES = {"DENT", "ASLEEP", "ALLY_WOUND"}


class Rate(NamedTuple):
    path: Path
    name: str
    node: ast.Constant
    value: float

    @property
    def id(self) -> str:
        return f"{self.path.stem}.{self.name}"

    def scaled(self, change: float) -> float:
        return min(self.value * math.exp(change), 1.0 if self.name in SHARES else math.inf)


class Match(NamedTuple):
    scenario: str
    deck: str


def _rates_in(path: Path) -> Iterator[Rate]:
    for line in ast.parse(path.read_text(encoding="utf-8")).body:
        match line:
            case ast.Assign([ast.Name(name)], ast.Constant(float(value)) as node):
                yield Rate(path, name, node, value)


@cache
def rates() -> list[Rate]:
    found = [rate for path in sorted(FOLDER.rglob("*.py")) for rate in _rates_in(path)]
    if missing := TUNED - {rate.id for rate in found}:
        sys.exit(f"The bot has no such rate: {', '.join(sorted(missing))}")
    return [rate for rate in found if rate.id in TUNED]


@cache
def _homes() -> list[list[dict[str, Any]]]:
    """For each rate: its own module's names, and those of every module that imports it."""
    spaces = {
        Path(module.__file__): vars(module)
        for name, module in sys.modules.items()
        if name.startswith(bot.__name__) and module.__file__
    }
    return [
        [space for space in spaces.values() if space.get(r.name) is spaces[r.path][r.name]]
        for r in rates()
    ]


def install(changes: list[float]) -> None:
    for rate, homes, change in zip(rates(), _homes(), changes, strict=True):
        for space in homes:
            space[rate.name] = rate.scaled(change)
    for module in (worth, hand, menace, questing):
        for function in vars(module).values():
            if hasattr(function, "cache_clear") and function.__module__ == module.__name__:
                function.cache_clear()


@cache
def _setup(match: Match) -> Any:
    options = {"deck": deck_option(match.deck)}
    return GAME.resolve(Setup(GAME.name, match.scenario, options=options))


def score(match: Match, seed: int, changes: list[float]) -> tuple[float, int]:
    """How well one game went, and how long it was."""
    install(changes)
    setup, rules = _setup(match)
    game = GAME.deal(setup._replace(seed=seed), rules, watched=False)
    play(game, Bots())
    assert game.result is not None
    return 1.0 if game.result.won else NEAR_MISS * clock.share_done(game), game.decisions


def play_pair(job: tuple[Match, int, list[float]]) -> tuple[list[int], float, float, int]:
    match, seed, changes = job
    signs = Random(seed).choices((-1, 1), k=len(changes))
    (up, length), (down, other) = (
        score(match, seed, [x + way * NUDGE * sign for x, sign in zip(changes, signs, strict=True)])
        for way in (1, -1)
    )
    return signs, up, down, length + other


def tune(
    matches: list[Match], pairs: int, run: Callable[..., Any], state: Path | None
) -> list[float]:
    """The mean of the later steps. Matches that are quick and often turn get the most games."""
    changes, summed, count = [0.0] * len(rates()), [0.0] * len(rates()), 0
    news = {match: [0.5, 1500.0] for match in matches}  # squared differences, and decisions
    random, recent = Random(0), 0.0
    for done in range(0, pairs, BATCH):
        chosen = random.choices(matches, [news[m][0] / news[m][1] for m in matches], k=BATCH)
        jobs = [(match, FIRST_SEED + done + n, changes) for n, match in enumerate(chosen)]
        for match, (signs, up, down, length) in zip(chosen, run(play_pair, jobs), strict=True):
            news[match][0] += (up - down) ** 2
            news[match][1] += length
            recent += (up + down) / 2
            changes = [
                x + STEP * (sign * (up - down) - 2 * NUDGE * PULL * x)
                for x, sign in zip(changes, signs, strict=True)
            ]
        if 2 * done >= pairs:
            summed, count = [a + b for a, b in zip(summed, changes, strict=True)], count + 1
        if (done + BATCH) % 100 == 0:
            print(f"{done + BATCH} pairs: mean score {recent / 100:.3f}", flush=True)
            recent = 0.0
            if state:
                mean = [total / count for total in summed] if count else changes
                state.write_text(json.dumps({r.id: x for r, x in zip(rates(), mean, strict=True)}))
    return [total / max(1, count) for total in summed]


def gain(job: tuple[Match, int, list[float]]) -> float:
    match, seed, changes = job
    return score(match, seed, changes)[0] - score(match, seed, [0.0] * len(changes))[0]


def is_better(
    changes: list[float], matches: list[Match], pairs: int, run: Callable[..., Any]
) -> bool:
    """Against the rates as they stand, on the seeds that follow those of `pairs` of tuning."""
    first = FIRST_SEED + pairs + BATCH
    seeds = range(first, first + max(2, pairs // CHECK_EVERY))
    jobs = [(match, seed, changes) for seed, match in zip(seeds, cycle(matches))]
    gains = list(run(gain, jobs))
    mean, error = fmean(gains), stdev(gains) / math.sqrt(len(gains))
    print(f"The new rates score {mean:+.3f} ± {error:.3f} over {len(gains)} fresh pairs.")
    return mean > SURE * error


def rewrite(changes: dict[str, float]) -> None:
    for rate in reversed(rates()):
        if abs(change := changes.get(rate.id, 0.0)) >= LEAST_CHANGE:
            lines = rate.path.read_bytes().split(b"\n")
            node, value = rate.node, float(f"{rate.scaled(change):.2g}")
            line = lines[node.lineno - 1]
            new = line[: node.col_offset] + repr(value).encode() + line[node.end_col_offset :]
            lines[node.lineno - 1] = new
            rate.path.write_bytes(b"\n".join(lines))
            print(f"{rate.id}: {rate.value} to {value}")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("decks", nargs="*")
    parser.add_argument("--pairs", type=int, default=6000, help="0 applies --state as it stands")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--state", type=Path, help="keep the changes here, and leave the source")
    given = parser.parse_args(arguments)
    if not given.pairs and given.state:
        rewrite(json.loads(given.state.read_text()))
        return
    matches = [Match(quest, deck) for quest in QUESTS for deck in (*DECKS, *given.decks)]
    with ExitStack() as stack:
        run = map if given.jobs == 1 else stack.enter_context(ProcessPoolExecutor(given.jobs)).map
        changes = tune(matches, given.pairs, run, given.state)
        changes = [change * (abs(change) >= LEAST_CHANGE) for change in changes]
        if not given.state and is_better(changes, matches, given.pairs, run):
            rewrite({rate.id: change for rate, change in zip(rates(), changes, strict=True)})


if __name__ == "__main__":
    main()
