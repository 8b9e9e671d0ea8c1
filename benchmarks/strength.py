"""How often the bots win, beside what they aim for.

    python benchmarks/strength.py [rules] [search] [--deck FILE] [--only TRIAL...]

The card game's aims are set for Seastan's Single Core Set Solo deck, which is not distributed:
give its file as --deck. Keep the default seed for measuring, and tune the bots on others.
`search` plays the same seeds as `rules`, and takes minutes a game; an interrupted run resumes.
"""

import argparse
import tempfile
from pathlib import Path
from typing import NamedTuple

from lonehand.cli.setup_flags import deck_option
from lonehand.engine.setup import Setup
from lonehand.lab.batch import Outcome
from lonehand.lab.bots import Bots
from lonehand.lab.experiments import begin, conduct
from lonehand.lab.journal import open_journal
from lonehand.lab.plan import Plan
from lonehand.lab.summary import contrast, summarise
from lonehand.lab.verdict import difference_text, percent, rate_range
from lonehand.lab.workers import start_workers

SEED = 7_000_001
HOME = Path(tempfile.gettempdir()) / "lonehand-strength"  # apart from the player's experiments


class Trial(NamedTuple):
    setup: Setup
    aims: dict[str, float | None]  # by bot; None is to beat `rules`


TRIALS = {
    "passage": Trial(Setup("lotr", "passage-through-mirkwood"), {"rules": 0.85, "search": 0.95}),
    "anduin": Trial(Setup("lotr", "journey-along-the-anduin"), {"rules": 0.40, "search": 0.70}),
    "clear": Trial(Setup("sodam", "clear", options={"tiles": 5}), {"rules": 0.80}),
    "escape": Trial(Setup("sodam", "escape"), {"search": None}),
}


def outcomes(plan: Plan, jobs: int | None) -> list[Outcome]:
    with start_workers(jobs) as workers, open_journal(HOME) as journal:
        run = begin(journal, plan)
        conduct(journal, run, plan, workers, lambda played: None)
        return list(journal.outcomes(run, 0, range(plan.games)))


def measure(plan: Plan, aim: float | None, jobs: int | None) -> list[str]:
    played = outcomes(plan, jobs)
    result = summarise(plan.batches()[0], played)
    gain, met = "", aim is not None and (result["win_rate"] or 0) >= aim
    if plan.bots.searches:
        paired = contrast(outcomes(plan._replace(bots=Bots()), jobs), played)
        gain, met = difference_text(paired), met or (aim is None and paired["ci95"][0] > 0)
    return [
        result["scenario"],
        plan.bots.player,
        f"{result['games']:,} ({result['errors']} crashed)",
        f"{percent(result['win_rate'])} ({rate_range(result)})",
        gain,
        f"{result['cpu_seconds'] / result['games']:.3g}",
        "beat rules" if aim is None else f"{aim:.0%}",
        "yes" if met else "NO",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("bots", nargs="*", help="rules, search or both; rules by default")
    parser.add_argument("--only", nargs="+", choices=TRIALS, default=list(TRIALS))
    parser.add_argument("--deck", help="a deck's file or name; the default deck otherwise")
    parser.add_argument("--games", type=int, help="1,000 for rules and 40 for search by default")
    parser.add_argument("--playouts", type=int, help="search's budget for a decision")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    print("| Scenario | Bot | Games | Won | Over rules | CPU seconds a game | Aim | Met |")
    print("|---" * 8 + "|")
    for bot in given.bots or ["rules"]:
        bots = Bots.named(bot, playouts=given.playouts)
        for setup, aims in (TRIALS[name] for name in given.only if bot in TRIALS[name].aims):
            if setup.game == "lotr" and given.deck:
                setup = setup._replace(options={"deck": deck_option(given.deck)})
            games = given.games or (40 if bots.searches else 1000)
            plan = Plan("sim", setup._replace(seed=given.seed), bots, games)
            print(f"| {' | '.join(measure(plan, aims[bot], given.jobs))} |", flush=True)


if __name__ == "__main__":
    main()
