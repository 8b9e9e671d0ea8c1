"""The figures of a batch, and of two batches side by side."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from lonehand import games
from lonehand.engine.questions import Json
from lonehand.lab.batch import Batch, Outcome, game_seed
from lonehand.lab.stats import difference_interval, mean_interval, rate_interval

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
        "scenario": games.scenario_name(batch.setup.game, batch.setup.scenario),
        "party": game_type.party(batch.setup, rules),
        "rules": list(batch.setup.rules),
        "games": finished + errors,
        "wins": wins,
        "win_rate": wins / finished if finished else None,
        "ci95": list(rate_interval(wins, finished)),
        "errors": errors,
        "decisions": decisions,
        "cpu_seconds": seconds,
        "rule_uses": dict(uses),
        "mean_rounds": rounds / finished if finished else None,
        "rounds": {str(length): lengths[length] for length in sorted(lengths)},
        "defeats": dict(defeats.most_common()),
        "crashes": crashes,
        "arm": batch.arm,
        "first_game": batch.numbers.start,
        **idle,
    } | ({"deaths": dead, "deaths_ci95": list(spread)} if game_type.deaths else {})


def contrast(base: Iterable[Outcome], variant: Iterable[Outcome]) -> Json:
    """The variant's win rate less the base's, over the seeds on which neither crashed."""
    counts = Counter((old.won, new.won) for old, new in zip(base, variant, strict=True))
    gained, lost = counts[False, True], counts[True, False]
    pairs = gained + lost + counts[True, True] + counts[False, False]
    low, high = difference_interval(gained, lost, pairs)
    return {
        "difference": (gained - lost) / pairs if pairs else None,
        "ci95": [low, high],
        "within_noise": low <= 0 <= high,
        "pairs": pairs,
        "only_variant_won": gained,
        "only_base_won": lost,
    }
