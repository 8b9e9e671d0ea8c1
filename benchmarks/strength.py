"""How often the bots win, beside what they aim for.

    python benchmarks/strength.py [rules] [search] [--deck FILE] [--only GROUP...]

The card game's aims are set for Seastan's Single Core Set Solo deck, which is not distributed:
give its file as --deck. The groups `starters`, `others` and `suggested` bring their own decks.
Keep the default seed for measuring, and tune the bots on others.
`search` plays the same seeds as `rules`, and takes minutes a game; an interrupted run resumes.
"""

import argparse
import tempfile
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from lonehand.cli.setup_flags import deck_option
from lonehand.engine.setup import Setup
from lonehand.games.lotr.decks.win_rates import suggestions
from lonehand.games.lotr.printed import PACKS
from lonehand.games.lotr.scenarios import SCENARIOS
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


PASSAGE, ANDUIN = "passage-through-mirkwood", "journey-along-the-anduin"
FIRST_NINE = list(SCENARIOS)[:9]
STARTERS = (
    *("core-leadership", "core-tactics", "core-spirit", "core-lore"),
    *("dwarves-of-durin", "elves-of-lorien", "defenders-of-gondor", "riders-of-rohan"),
)
NEVER_TUNED_ON = ("wings-over-mirkwood", "shields-of-the-west", "bows-of-the-north")


class Trial(NamedTuple):
    setup: Setup
    aims: dict[str, float | None]  # by bot; None is to beat `rules`, and 0 is no aim
    decks: tuple[str, ...] = ()  # or else --deck


def quest(scenario: str, *decks: str, **aims: float) -> Trial:
    return Trial(Setup("lotr", scenario), dict(aims), decks)


def with_its_suggestion(scenario: str) -> Trial:
    best = suggestions(scenario, PACKS.values())[-1]
    return quest(scenario, *[deck.id for deck in best.decks], rules=0.30)


GROUPS = {
    "passage": [quest(PASSAGE, rules=0.88, search=0.97)],
    "anduin": [quest(ANDUIN, rules=0.65, search=0.85)],
    "carrock": [quest("conflict-at-the-carrock", rules=0.50, search=0.70)],
    "nine": [quest(scenario, rules=0) for scenario in FIRST_NINE],
    "starters": [quest(PASSAGE, deck, rules=0.85) for deck in STARTERS],
    "others": [quest(s, deck, rules=0) for s in (PASSAGE, ANDUIN) for deck in NEVER_TUNED_ON],
    "suggested": [with_its_suggestion(scenario) for scenario in SCENARIOS],
    "clear": [Trial(Setup("sodam", "clear", options={"tiles": 5}), {"rules": 0.80})],
    "escape": [Trial(Setup("sodam", "escape"), {"search": None})],
}
USUAL = ["passage", "anduin", "carrock", "clear", "escape"]
MEAN_OF_NINE = 0.55


def outcomes(plan: Plan, jobs: int | None) -> list[Outcome]:
    with start_workers(jobs) as workers, open_journal(HOME) as journal:
        run = begin(journal, plan)
        conduct(journal, run, plan, workers, lambda played: None)
        return list(journal.outcomes(run, 0, range(plan.games)))


def measure(plan: Plan, aim: float | None, jobs: int | None) -> tuple[float, list[str]]:
    played = outcomes(plan, jobs)
    result = summarise(plan.batches()[0], played)
    gain, met = "", aim is not None and (result["win_rate"] or 0) >= aim
    if plan.bots.searches:
        paired = contrast(outcomes(plan._replace(bots=Bots()), jobs), played)
        gain, met = difference_text(paired), met or (aim is None and paired["ci95"][0] > 0)
    return result["win_rate"] or 0, [
        result["scenario"],
        plan.bots.player,
        f"{result['games']:,} ({result['errors']} crashed)",
        f"{percent(result['win_rate'])} ({rate_range(result)})",
        gain,
        f"{result['cpu_seconds'] / result['games']:.3g}",
        *(["", ""] if aim == 0 else [aim_text(aim), "yes" if met else "NO"]),
    ]


def aim_text(aim: float | None) -> str:
    return "beat rules" if aim is None else f"{aim:.0%}"


def with_decks(setup: Setup, decks: tuple[str, ...]) -> Setup:
    if setup.game != "lotr" or not decks:
        return setup
    deck, *partners = map(deck_option, decks)
    return setup._replace(options={"deck": deck, "partners": partners})


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("bots", nargs="*", help="rules, search or both; rules by default")
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=USUAL)
    parser.add_argument("--deck", help="a deck's file or name; the default deck otherwise")
    parser.add_argument("--games", type=int, help="1,000 for rules and 40 for search by default")
    parser.add_argument("--playouts", type=int, help="search's budget for a decision")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    print("| Decks | Scenario | Bot | Games | Won | Over rules | CPU seconds a game | Aim | Met |")
    print("|---" * 9 + "|")
    for bot in given.bots or ["rules"]:
        bots = Bots.named(bot, playouts=given.playouts)
        games = given.games or (40 if bots.searches else 1000)
        for group in given.only:
            rates = []
            for setup, aims, decks in (trial for trial in GROUPS[group] if bot in trial.aims):
                setup = with_decks(setup, decks or (given.deck,) * bool(given.deck))
                plan = Plan("sim", setup._replace(seed=given.seed), bots, games)
                rate, cells = measure(plan, aims[bot], given.jobs)
                rates.append(rate)
                print(f"| {' + '.join(decks)} | {' | '.join(cells)} |", flush=True)
            if group == "nine" and rates:
                met = "yes" if fmean(rates) >= MEAN_OF_NINE else "NO"
                print(f"| | mean | {bot} | | {fmean(rates):.1%} | | | {MEAN_OF_NINE:.0%} | {met} |")


if __name__ == "__main__":
    main()
