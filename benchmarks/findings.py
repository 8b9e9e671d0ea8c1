"""The card game's figures in docs/findings.md: every set-up on every quest, on paired seeds.

    python benchmarks/findings.py --games 11 --jobs 1

It prints Markdown. Finished games are kept in `--keep`, so a run can be resumed or made longer.
"""

import argparse
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import fmean
from tempfile import gettempdir

from lonehand.engine.setup import Setup
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.workshop import examples
from lonehand.lab.batch import Batch, Outcome
from lonehand.lab.bots import Bots
from lonehand.lab.journal import open_journal
from lonehand.lab.runner import Runner
from lonehand.lab.stats import Mean, rate_interval
from lonehand.lab.summary import contrast, measures_of
from lonehand.lab.verdict import points
from lonehand.lab.workers import code_version, start_workers

DECKS = Path(__file__).parents[1] / "examples" / "decks"
QUESTS = list(SCENARIOS)
LIGHTER = (examples("lotr")["lighter-volley"].definition("lighter-volley"), "lighter-volley")

Games = list[Outcome]


def setup(deck: str, *rules: str, partner: str = "") -> Setup:
    first, *partners = (
        (DECKS / name).read_text(encoding="utf-8") if name.endswith(".txt") else name
        for name in filter(None, (deck, partner))
    )
    return Setup("lotr", rules=rules, options={"deck": first, "partners": partners})


SIDES = {
    "Hearths, three heroes": setup("road-and-hearth"),
    "Hearths, Splash": setup("four-hearths", "splash"),
    "Hearths, Bond": setup("hearths-bond.txt"),
    "Hearths, two-handed": setup("road-and-hearth", partner="hearths-partner.txt"),
    "Tower, three heroes": setup("tower-and-forest"),
    "Tower, Splash": setup("tower-splash.txt", "splash"),
    "Tower, Bond": setup("tower-bond.txt"),
    "Tower, two-handed": setup("tower-and-forest", partner="bear-and-eagles"),
}
OTHER_SIDES = ("three heroes", "Bond", "two-handed")
SETTINGS = {
    spec: setup("four-hearths", *(f"splash.{each}" for each in spec.split()))
    for spec in ("every=2", "fourth_hero=1", "fourth_hero=0", "every=0")
}
KEYWORDS = {
    "Neither": setup("arrows-and-shields"),
    "Ranged": setup("arrows-and-shields", "ranged"),
    "Ranged, one less": setup("arrows-and-shields", *LIGHTER),
    "Ranged, no penalty": setup("arrows-and-shields", "ranged.penalty=0"),
    "Sentinel": setup("arrows-and-shields", "sentinel"),
    "Sentinel, any undefended": setup("arrows-and-shields", "sentinel.any_undefended=true"),
}
PRINTED = {"Shields and Bows": setup("shields-of-the-west", partner="bows-of-the-north")}
SETUPS = SIDES | SETTINGS | KEYWORDS | PRINTED
# These have seeds of their own, so that pooling them with the Hearths counts no luck twice.
APART = [name for name in SIDES if not name.startswith("Hearths")]


def play(games: int, seed: int, jobs: int | None, keep: Path) -> dict[str, Games]:
    """Game n is of quest n modulo their number, so no two quests share a seed."""
    resolved = {
        name: [
            GAME.resolve(each._replace(scenario=quest, seed=seed + (name in APART)))[0]
            for quest in QUESTS
        ]
        for name, each in SETUPS.items()
    }
    played = {}
    with open_journal(keep) as journal, start_workers(jobs) as workers:
        runners = {}
        for name, setups in resolved.items():
            run = journal.begin(f"{code_version()} {setups[0]}", name, 0, {})
            runners[name] = Runner(journal, run, workers, lambda _: None)
        for lap in range(games):
            for name, runner in runners.items():
                numbered = enumerate(resolved[name], lap * len(QUESTS))
                runner.play([Batch(0, name, one, Bots(), range(n, n + 1)) for n, one in numbered])
            print(f"{lap + 1} of {games} games a quest", file=sys.stderr)
        for name, runner in runners.items():
            played[name] = list(journal.outcomes(runner.run, 0, range(games * len(QUESTS))))
    return played


def ended(games: Games) -> Games:
    return [game for game in games if game.won is not None]


def rate(games: Games) -> str:
    wins, count = sum(bool(game.won) for game in games), len(ended(games))
    low, high = rate_interval(wins, count)
    return f"{wins / count:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def difference(base: Games, variant: Games) -> str:
    found = contrast(base, variant)
    return f"{points(found['difference'])} ({' to '.join(map(points, found['ci95']))})"


def in_100_games(games: Games, count: Callable[[Outcome], int]) -> str:
    mean = Mean()
    for game in ended(games):
        mean.add(100 * count(game))
    low, high = mean.interval() or (0, 0)
    return f"{mean.value:.0f} ({max(0, low):.0f} to {high:.0f})"


def table(*lines: Iterable[str]) -> None:
    heading, *rows = map(list, lines)
    for line in (heading, ["---"] * len(heading), *rows):
        print(f"| {' | '.join(line)} |")
    print()


def print_sides(played: dict[str, Games]) -> None:
    def row(name: str) -> list[str]:
        games = played[name]
        splash = played[f"{name.partition(',')[0]}, Splash"]
        means = (
            f"{fmean(measures_of(game)[key] for game in ended(games)):.1f}"
            for key in ("rounds", "heroes_lost")
        )
        return [name, rate(games), "" if games is splash else difference(games, splash), *means]

    table(["Set-up", "Won", "Splash less this", "Rounds", "Heroes lost"], *map(row, SIDES))

    def of(product: str, name: str) -> Games:
        quests = [SCENARIOS[quest].product for quest in QUESTS]
        return [g for g in played[name] if product in ("All", quests[g.number % len(quests)])]

    def both(product: str, side: str) -> Games:
        return of(product, f"Hearths, {side}") + of(product, f"Tower, {side}")

    rows = []
    for product in (*dict.fromkeys(quest.product for quest in SCENARIOS.values()), "All"):
        splash, *others = (both(product, side) for side in ("Splash", *OTHER_SIDES))
        rows.append([product, rate(splash), *(difference(other, splash) for other in others)])
    table(["Quests", "Splash won", *(f"Less {side}" for side in OTHER_SIDES)], *rows)


def print_settings(played: dict[str, Games]) -> None:
    others = [f"Hearths, {side}" for side in OTHER_SIDES]
    table(
        ["Settings", "Won", *(f"Less {other}" for other in others)],
        *(
            [name, rate(played[name]), *(difference(played[o], played[name]) for o in others)]
            for name in ("Hearths, Splash", *SETTINGS)
        ),
    )


def print_keywords(played: dict[str, Games]) -> None:
    def uses(games: Games, count: Callable[[Outcome], int]) -> list[str]:
        share = fmean(count(game) > 0 for game in ended(games))
        return [in_100_games(games, count), f"{share:.0%}"]

    def counter(key: str) -> Callable[[Outcome], int]:
        return lambda game: (game.rule_uses | measures_of(game)).get(key, 0)

    rows = [["Neither", "", "", rate(played["Neither"])]]
    for name in list(KEYWORDS)[1:]:
        rule = name.partition(",")[0].lower()
        gain = difference(played["Neither"], played[name])
        rows.append([name, *uses(played[name], counter(rule)), gain])
    for key in ("ranged_attacks", "sentinel_defences"):
        rows.append([f"Two-handed, {key}", *uses(played["Shields and Bows"], counter(key)), ""])
    table(["Rule", "Uses in 100 games", "Games with any", "Points gained"], *rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=11, help="of each set-up on each quest")
    parser.add_argument("--seed", type=int, default=18)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--keep", type=Path, default=Path(gettempdir(), "lonehand-findings"))
    arguments = parser.parse_args()
    played = play(arguments.games, arguments.seed, arguments.jobs, arguments.keep)
    print_sides(played)
    print_settings(played)
    print_keywords(played)
    every = [game for games in played.values() for game in games]
    print(f"{len(every):,} games, {sum(game.cpu_seconds for game in every) / 60:.1f} CPU minutes.")
    for name, games in played.items():
        for game in games:
            if game.won is None:
                print(f"Crashed: {name}, {QUESTS[game.number % len(QUESTS)]}: {game.cause}")


if __name__ == "__main__":
    main()
