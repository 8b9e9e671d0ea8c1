"""Lonehand's speed beside catanatron's, under random play on one core.

    python -m pip install -r benchmarks/requirements.txt
    python benchmarks/speed.py [decisions copies rules tiles jobs memory] [--seconds 5]

Both engines count only decisions with two or more options, and time whole games, set-up included.
Times are CPU time, taken in alternating slices so that a busy machine slows both sides alike.
Only `jobs` uses the clock, and needs two idle cores.
"""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, NamedTuple

from lonehand import games
from lonehand.engine.setup import Setup
from lonehand.lab.bots import Bots, play

SLICES = 5
POSITIONS = 10
RANDOM = Bots.named("random")
PASSAGE = Setup("lotr", "passage-through-mirkwood")

# Does one piece of work, given a seed, and returns how many units it held.
Work = Callable[[int], int]


class Figure(NamedTuple):
    name: str
    measured: str
    ratio: float
    aim: str
    met: bool


class Rate(NamedTuple):
    units: float  # both for each second of CPU time
    pieces: float


def dungeon(tiles: int = 5) -> Setup:
    return Setup("sodam", "clear", options={"tiles": tiles})


def rates(seconds: float, *works: Work) -> list[Rate]:
    totals = [[0.0, 0.0, 0.0] for _ in works]
    seeds = [count(2) for _ in works]
    for work in works:
        work(1)  # imports and tables that are built once
    for _ in range(SLICES):
        for work, total, seed in zip(works, totals, seeds, strict=True):
            began = time.process_time()
            while (spent := time.process_time() - began) < seconds / SLICES:
                total[0] += work(next(seed))
                total[1] += 1
            total[2] += spent
    return [Rate(units / spent, pieces / spent) for units, pieces, spent in totals]


def lonehand_games(setup: Setup, bots: Bots = RANDOM) -> Work:
    game_type = games.game_type(setup.game)
    resolved, rules = game_type.resolve(setup)

    def work(seed: int) -> int:
        game = game_type.deal(resolved._replace(seed=seed), rules, watched=False)
        play(game, bots)
        return game.decisions

    return work


def new_catan(seed: int) -> Any:
    try:
        from catanatron import Color, Game, RandomPlayer
    except ImportError:
        sys.exit("Install the rival first: python -m pip install -r benchmarks/requirements.txt")
    return Game([RandomPlayer(colour) for colour in Color], seed=seed)


def catan_game(seed: int) -> int:
    decisions = 0

    def decide(player: Any, game: Any, actions: list[Any]) -> Any:
        nonlocal decisions
        decisions += len(actions) > 1
        return player.decide(game, actions)

    new_catan(seed).play(decide_fn=decide)
    return decisions


def catan_midgame(seed: int) -> Any:
    whole = new_catan(seed)
    whole.play()
    game = new_catan(seed)
    while len(game.state.actions) < len(whole.state.actions) // 2 and not game.winning_color():
        game.play_tick()
    return game


def lonehand_midgame(setup: Setup, seed: int) -> Any:
    """Halfway through a game of the `rules` bot, whose table is fuller than a random player's."""
    game = games.game_type(setup.game).start(setup._replace(seed=seed))
    whole = game.copy()
    play(whole, Bots())
    play(game, Bots(), stop=lambda _: game.decisions >= whole.decisions // 2)
    return game


def copying(positions: list[Any]) -> Work:
    """Each copy is dropped before the next is made, as in a search."""
    return lambda _: sum(game.copy() is not game for game in positions * 10)


def decisions(seconds: float) -> Iterator[Figure]:
    works = catan_game, lonehand_games(PASSAGE), lonehand_games(dungeon())
    theirs, *ours = rates(seconds, *works)
    for name, rate, aim in zip(("Card game", "Dungeon"), ours, (4, 2), strict=True):
        ratio = rate.units / theirs.units
        measured = f"{rate.units:,.0f} against {theirs.units:,.0f}"
        yield Figure(f"{name}: decisions a second", measured, ratio, f">= {aim}", ratio >= aim)


def copies(seconds: float) -> Iterator[Figure]:
    seeds = range(1, POSITIONS + 1)
    positions = [[lonehand_midgame(s, seed) for seed in seeds] for s in (PASSAGE, dungeon())]
    theirs, *ours = rates(seconds / 3, *map(copying, [list(map(catan_midgame, seeds)), *positions]))
    for name, rate in zip(("Card game", "Dungeon"), ours, strict=True):
        ratio = theirs.units / rate.units
        measured = f"{1e6 / rate.units:.1f} against {1e6 / theirs.units:.1f}"
        yield Figure(f"{name}: microseconds a copy", measured, ratio, "< 0.33", ratio < 1 / 3)


def rules(seconds: float) -> Iterator[Figure]:
    theirs, ours = rates(seconds, catan_game, lonehand_games(PASSAGE, Bots()))
    ratio = ours.pieces / theirs.pieces
    measured = f"{ours.pieces:.1f} against {theirs.pieces:.1f}"
    yield Figure("`rules` bot on Passage: games a second", measured, ratio, ">= 3", ratio >= 3)


def tiles(seconds: float) -> Iterator[Figure]:
    small, large = rates(seconds, lonehand_games(dungeon(5)), lonehand_games(dungeon(50)))
    ratio = small.units / large.units
    measured = f"{1e6 / large.units:.1f} against {1e6 / small.units:.1f}"
    yield Figure("Microseconds a decision, 50 tiles and 5", measured, ratio, "<= 2", ratio <= 2)


@contextmanager
def sim(game: str, batch: int, processes: int) -> Iterator[subprocess.Popen[bytes]]:
    """The real command, start-up and journal included."""
    program = "from lonehand.cli.main import main; main()"
    flags = ["--bot", "random", "--games", str(batch), "--jobs", str(processes), "--json"]
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-c", program, "sim", game, *flags]
        environment = {**os.environ, "LONEHAND_HOME": home}
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
            yield process
    if process.returncode:
        sys.exit(f"`lonehand sim {game}` failed.")


def games_in(seconds: float, setup: Setup) -> int:
    return max(10, round(seconds * rates(1, lonehand_games(setup))[0].pieces))


def jobs(seconds: float) -> Iterator[Figure]:
    batch = games_in(6 * seconds, PASSAGE)
    times = []
    for processes in (1, 2):
        began = time.perf_counter()
        with sim("lotr", batch, processes):
            pass
        times.append(time.perf_counter() - began)
    ratio = times[0] / times[1]
    measured = f"{times[0]:.1f} against {times[1]:.1f}"
    yield Figure(
        f"Seconds for {batch:,} games, 1 job and 2", measured, ratio, ">= 1.8", ratio >= 1.8
    )


def peak_megabytes(game: str, batch: int) -> float:
    """The most that any one process of the run held."""
    import psutil

    peak = 0
    with sim(game, batch, 2) as process:
        parent = psutil.Process(process.pid)
        while process.poll() is None:
            try:
                peak = max(peak, *(p.memory_info().rss for p in (parent, *parent.children(True))))
            except psutil.NoSuchProcess:
                continue
            time.sleep(0.05)
    return peak / 2**20


def memory(seconds: float) -> Iterator[Figure]:
    for name, setup in (("Card game", PASSAGE), ("Dungeon", dungeon())):
        batch = games_in(seconds, setup)
        few, many = (peak_megabytes(setup.game, size) for size in (batch, 10 * batch))
        title = f"{name}: peak MB, {10 * batch:,} games and {batch:,}"
        met = many <= 1.1 * few and many < 150
        yield Figure(title, f"{many:.0f} against {few:.0f}", many / few, "<= 1.1, < 150 MB", met)


PARTS = {part.__name__: part for part in (decisions, copies, rules, tiles, jobs, memory)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--seconds", type=float, default=5, help="for each side of a figure")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()!r}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Figure | Measured | Ratio | Aim | Met |\n|---|---|---|---|---|")
    for part in arguments.parts or PARTS:
        for name, measured, ratio, aim, met in PARTS[part](arguments.seconds):
            print(f"| {name} | {measured} | {ratio:.2f} | {aim} | {'yes' if met else 'NO'} |")
            sys.stdout.flush()


if __name__ == "__main__":
    main()
