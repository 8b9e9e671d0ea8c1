"""The `rules` bot in every scenario of the dungeon, at every level and against every enemy.

    python benchmarks/dungeon.py [--games 500] [--jobs N]

It prints the table in docs/benchmarks.md, and fails if a battle crashes or stalls. Given again on
the same code, it goes on from the battle where it stopped. Keep the default seed for measuring,
and tune the bots and the levels on others.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games.sodam.content.packs import ENEMIES
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.house_rules.difficulty import LEVELS
from lonehand.lab.bots import Bots
from lonehand.lab.experiments import begin, conduct
from lonehand.lab.journal import Journal, open_journal
from lonehand.lab.plan import Plan
from lonehand.lab.workers import Workers, code_version, start_workers

SEED = 7_000_001
HOME = Path(tempfile.gettempdir()) / "lonehand-dungeon"  # apart from the player's experiments
STALLED = "the band withdrew"  # the bot does so only after 100 turns in which nothing happened

Cell = tuple[str, str, str]  # the enemy, the scenario and the level


def plans(games: int, seed: int) -> dict[Cell, Plan]:
    return {
        (enemy, scenario.id, level): Plan(
            "sim",
            Setup(
                GAME.name,
                scenario.id,
                (f"difficulty.level={level}",) if level in LEVELS else (),
                seed,
                options={"content": [enemy]} if enemy in ENEMIES else {},
            ),
            Bots(),
            games,
        )
        for enemy in ("goblins", *ENEMIES)
        for scenario in GAME.scenarios
        for level in ("off", *LEVELS)
    }


def measured(journal: Journal, plan: Plan, workers: Workers) -> Json:
    """The lab resumes an unfinished run, but would play a finished one again."""
    stored = json.loads(json.dumps(plan.to_json()))
    for run in journal.runs():
        if run.plan == stored and run.result:
            return run.result
    return conduct(journal, begin(journal, plan), plan, workers, lambda _: None)


def report(results: Mapping[Cell, Json]) -> bool:
    """Print the table, and say whether every battle came to a proper end."""
    levels = list(dict.fromkeys(level for _, _, level in results))
    print(f"| Enemy | Scenario | {' | '.join(f'{level}: won | deaths' for level in levels)} |")
    print("|---" * (2 + 2 * len(levels)) + "|")
    for enemy, scenario in dict.fromkeys(cell[:2] for cell in results):
        row = [results[enemy, scenario, level] for level in levels]
        figures = [f"{each['win_rate'] or 0:.0%} | {each['deaths'] or 0:.2f}" for each in row]
        print(f"| {enemy} | `{scenario}` | {' | '.join(figures)} |")
    games, errors, seconds = (
        sum(result[key] for result in results.values())
        for key in ("games", "errors", "cpu_seconds")
    )
    stalled = sum(result["defeats"].get(STALLED, 0) for result in results.values())
    print(
        f"\n{games:,} battles in {seconds:,.0f} CPU seconds: {errors} crashed, {stalled} stalled."
    )
    return not (errors or stalled)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=500, help="battles of each kind")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    results = {}
    with start_workers(given.jobs) as workers, open_journal(HOME / code_version()) as journal:
        for cell, plan in plans(given.games, given.seed).items():
            print(*cell, file=sys.stderr)
            results[cell] = measured(journal, plan, workers)
    sys.exit(not report(results))


if __name__ == "__main__":
    main()
