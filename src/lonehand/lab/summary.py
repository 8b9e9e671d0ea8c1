"""The figures of a batch, and of two batches side by side."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import fmean

from lonehand import games
from lonehand.engine.house_rules import switches
from lonehand.engine.questions import Json
from lonehand.lab.batch import Batch, Outcome, game_seed
from lonehand.lab.stats import (
    Interval,
    Mean,
    difference_interval,
    mean_interval,
    rate_interval,
    z_for,
)
from lonehand.lab.uses import counts_uses

MOST_CRASHES_LISTED = 100


def summarise(batch: Batch, outcomes: Iterable[Outcome]) -> Json:
    """A crashed game counts among `games` and `errors`, and in no rate."""
    game_type = games.game_type(batch.setup.game)
    rules = game_type.rulebook.resolve(batch.setup.rules)
    wins = errors = decisions = 0
    seconds = 0.0
    lengths: Counter[int] = Counter()
    defeats: Counter[str] = Counter()
    uses = Counter(dict.fromkeys(rules.settings, 0))
    deaths: Counter[int] = Counter()
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    measures: defaultdict[str, Mean] = defaultdict(Mean)
    crashes = []
    for outcome in outcomes:
        seconds += outcome.cpu_seconds
        if outcome.won is None:
            errors += 1
            if errors <= MOST_CRASHES_LISTED:
                seed = game_seed(batch.setup.seed, outcome.number)
                crashes.append({"seed": seed, "error": outcome.cause})
            continue
        wins += outcome.won
        decisions += outcome.decisions
        lengths[outcome.rounds] += 1
        for name, value in measures_of(outcome).items():
            measures[name].add(value)
        if outcome.deaths is not None:
            deaths[outcome.deaths] += 1
        if outcome.rule_uses:
            uses.update(outcome.rule_uses)
        for what, counts in (outcome.tallies or {}).items():
            tallies[what].update(counts)
        if not outcome.won:
            defeats[outcome.cause] += 1
    finished = lengths.total()
    rounds = sum(length * count for length, count in lengths.items())
    dead, spread = mean_interval(deaths)
    idle = (
        game_type.idle_cards(batch.setup, rules, tallies)
        if game_type.idle_cards and tallies
        else {}
    )
    return {
        "label": batch.label,
        "name": batch.name or batch.label,
        "scenario": games.scenario_name(batch.setup.game, batch.setup.scenario),
        "party": game_type.party(batch.setup, rules),
        "rules": list(switches(batch.setup.rules)),
        "rule_names": rules.labels(),
        "games": finished + errors,
        "wins": wins,
        "win_rate": wins / finished if finished else None,
        "ci95": list(rate_interval(wins, finished)),
        "errors": errors,
        "decisions": decisions,
        "cpu_seconds": seconds,
        "rule_uses": dict(uses),
        "rule_titles": {rule.name: rule.title for rule, _ in rules.chosen},
        "not_counted": [r.name for r, _ in rules.chosen if not (uses[r.name] or counts_uses(r))],
        "measures": {
            name: {"mean": mean.value, "ci95": _listed(mean)} for name, mean in measures.items()
        },
        "mean_rounds": rounds / finished if finished else None,
        "rounds": {str(length): lengths[length] for length in sorted(lengths)},
        "defeats": dict(defeats.most_common()),
        "crashes": crashes,
        "arm": batch.arm,
        "first_game": batch.numbers.start,
        **idle,
    } | ({"deaths": dead, "deaths_ci95": list(spread)} if game_type.deaths else {})


def measures_of(outcome: Outcome) -> dict[str, int]:
    """What a finished game tells besides its result. Only a win has a score."""
    deaths = {} if outcome.deaths is None else {"deaths": outcome.deaths}
    return {"rounds": outcome.rounds, **deaths, **(outcome.measures or {})}


def contrast(base: Iterable[Outcome], variant: Iterable[Outcome], among: int = 1) -> Json:
    """The variant less the base, over the seeds on which neither crashed.

    `among` is the number of such differences that are read together.
    """
    paired = _Paired()
    for pair in zip(base, variant, strict=True):
        paired.add([pair])
    return paired.figures(paired.interval(), paired.interval(among))


def overall(rows: Iterable[tuple[Iterable[Outcome], Iterable[Outcome]]]) -> Json:
    """The mean of several rows' differences.

    Rows that share a seed may rise and fall together, so the interval also covers the spread of
    each seed's mean.
    """
    paired = _Paired()
    for pairs in zip(*(zip(*row, strict=True) for row in rows), strict=True):
        paired.add(pairs)
    ends = (*paired.interval(), *(paired.wins.interval() or ()))
    interval = max(-1.0, min(ends)), min(1.0, max(ends))
    return paired.figures(interval, interval)


class _Paired:
    """Games in pairs, taken a seed at a time."""

    def __init__(self) -> None:
        self.wins = Mean()
        self._results: Counter[tuple[bool | None, bool | None]] = Counter()
        self._measures: defaultdict[str, tuple[Mean, Mean]] = defaultdict(lambda: (Mean(), Mean()))

    def add(self, pairs: Iterable[tuple[Outcome, Outcome]]) -> None:
        ended = [(old, new) for old, new in pairs if None not in (old.won, new.won)]
        if not ended:
            return
        self._results.update((old.won, new.won) for old, new in ended)
        self.wins.add(fmean(bool(new.won) - bool(old.won) for old, new in ended))
        measured = defaultdict(list)
        for old, new in ended:
            before, after = measures_of(old), measures_of(new)
            for name in filter(after.__contains__, before):
                measured[name].append((before[name], after[name] - before[name]))
        for name, values in measured.items():
            for mean, column in zip(self._measures[name], zip(*values, strict=True), strict=True):
                mean.add(fmean(column))

    def interval(self, among: int = 1) -> Interval:
        return difference_interval(*self._counts(), z_for(among))

    def figures(self, interval: Interval, among_all: Interval) -> Json:
        gained, lost, pairs = self._counts()
        return {
            "difference": (gained - lost) / pairs if pairs else None,
            "ci95": list(interval),
            "within_noise": interval[0] <= 0 <= interval[1],
            "joint_ci95": list(among_all),
            "pairs": pairs,
            "only_variant_won": gained,
            "only_base_won": lost,
            "differences": {
                name: {"base": base.value, "difference": change.value, "ci95": _listed(change)}
                for name, (base, change) in self._measures.items()
            },
        }

    def _counts(self) -> tuple[int, int, int]:
        return self._results[False, True], self._results[True, False], self._results.total()


def _listed(mean: Mean) -> list[float] | None:
    interval = mean.interval()
    return None if interval is None else list(interval)
