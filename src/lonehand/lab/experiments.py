"""The experiments. Each plays its batches and returns what `--json` prints."""

import json
import math
from collections.abc import Callable
from hashlib import sha256

from lonehand import plugins
from lonehand.engine.questions import Json
from lonehand.lab.arms import Layout, changes_in_words
from lonehand.lab.batch import Batch
from lonehand.lab.command import command_of
from lonehand.lab.journal import Journal
from lonehand.lab.plan import FINALISTS, Plan
from lonehand.lab.runner import Progress, Runner
from lonehand.lab.summary import contrast, overall, summarise
from lonehand.lab.verdict import verdict
from lonehand.lab.workers import Workers, code_version

FIRST_LOOK = 50  # games of each set-up, when running until sure
GROWTH = 1.25  # from one look to the next


def begin(journal: Journal, plan: Plan) -> int:
    """Check a plan and return its run: an interrupted one, if plan and code are the same."""
    total = plan.total()
    sources = [plugin.source for plugin in plugins.installed()]
    decisive = [plan._replace(flags=None).to_json(), sources, code_version()]
    key = sha256(json.dumps(decisive).encode()).hexdigest()
    return journal.begin(key, plan.title(), total, plan.to_json())


def conduct(journal: Journal, run: int, plan: Plan, workers: Workers, progress: Progress) -> Json:
    runner = Runner(journal, run, workers, progress)
    layout, sure = _play(runner, plan)
    result = {
        "kind": plan.kind,
        "title": plan.title(),
        "game": plan.setup.game,
        "game_title": plan.game_type.title,
        "bot": plan.bots.player,
        "enemy_bot": plan.bots.enemy,
        "seed": plan.setup.seed,
        "command": command_of(plan),
        "warnings": plan.warnings(),
        **_EXPERIMENTS[plan.kind](runner, plan, layout),
    }
    if plan.until_sure is not None:
        games = len(layout.batches[0].numbers)
        result["until_sure"] = {"points": plan.until_sure, "games": games, "reached": sure}
    result["verdict"] = verdict(result)
    journal.finish(run, result)
    return result


def _play(runner: Runner, plan: Plan) -> tuple[Layout, bool]:
    """The games that count, and whether they reached the width that was asked for.

    It looks at fixed sizes, so that jobs and interruptions change nothing. It looks only at
    widths: stopping as soon as a difference seemed real would find many that are not.
    """
    whole = plan.layout()
    if plan.until_sure is None:
        runner.play(whole.batches)
        return whole, False
    games = FIRST_LOOK
    while True:
        batches = [batch._replace(numbers=batch.numbers[:games]) for batch in whole.batches]
        runner.play(batches)
        if whole.pairs:
            figures = [_contrast(runner, batches[p.base], batches[p.variant]) for p in whole.pairs]
        else:
            figures = [_summary(runner, batch) for batch in batches]
        margins = [100 * (high - low) / 2 for low, high in (each["ci95"] for each in figures)]
        sure = max(margins) <= plan.until_sure
        crashing = any(not each.get("pairs", each.get("rounds")) for each in figures)
        if sure or crashing or games >= plan.games:
            return whole._replace(batches=batches), sure
        games = math.ceil(games * GROWTH / 10) * 10


def _sim(runner: Runner, plan: Plan, layout: Layout) -> Json:
    return _summary(runner, layout.batches[0])


def _compare(runner: Runner, plan: Plan, layout: Layout) -> Json:
    """With several rows, the difference at the top is the mean of theirs."""
    batches, pairs, _ = layout
    summaries = [_summary(runner, batch) for batch in batches]
    rows = [
        {
            "base": summaries[pair.base],
            "variant": summaries[pair.variant],
            **_contrast(runner, batches[pair.base], batches[pair.variant], len(pairs)),
        }
        for pair in pairs
    ]
    change = {"change": changes_in_words(plan)}
    if not plan.axes:
        return change | rows[0]
    sides = [[runner.outcomes(batches[arm]) for arm in (p.base, p.variant)] for p in pairs]
    named = zip(pairs, rows, strict=True)
    return {
        **change,
        "rows": [{"label": pair.label, "name": pair.name, **row} for pair, row in named],
        **overall((base, variant) for base, variant in sides),
    }


def _sweep(runner: Runner, plan: Plan, layout: Layout) -> Json:
    first, *others = layout.batches
    rows = [
        {**_summary(runner, batch), "against_first": _contrast(runner, first, batch, len(others))}
        for batch in others
    ]
    return {"rows": [_summary(runner, first), *rows]}


def _deck(runner: Runner, plan: Plan, layout: Layout) -> Json:
    from lonehand.lab.deck_report import card_figures

    batches = layout.batches
    return {
        "deck": batches[0].setup.options["deck"]["name"],
        "quests": [{**_summary(runner, b), "scenario": b.setup.scenario} for b in batches],
        "cards": card_figures(batches[0].setup, map(runner.outcomes, batches)),
    }


def _tune(runner: Runner, plan: Plan, layout: Layout) -> Json:
    """Try every set-up, give the nearest few as many games again, and confirm the best.

    The best of many noisy figures is flattered by its luck, so it is measured on fresh seeds.
    """
    batches = layout.batches
    bases = batches[:1] if plan.target is None else []
    tried = {batch.arm: batch for batch in batches}

    def nearest(among: list[Batch]) -> list[Batch]:
        aim = _summary(runner, tried[0])["win_rate"] if bases else plan.target
        return sorted(among, key=lambda batch: _distance(_summary(runner, batch)["win_rate"], aim))

    finalists = nearest(batches[len(bases) :])[:FINALISTS]
    run_off = [batch._replace(numbers=range(2 * plan.games)) for batch in bases + finalists]
    runner.play(run_off)
    tried.update((batch.arm, batch) for batch in run_off)
    best = nearest(run_off[len(bases) :])[0]

    fresh = range(2 * plan.games, 3 * plan.games)
    confirmation = [batch._replace(numbers=fresh) for batch in (*bases, best)]
    runner.play(confirmation)
    result: Json = {
        "target": plan.target,
        "rows": [_summary(runner, batch) for batch in tried.values()],
        "best": _summary(runner, confirmation[-1]),
    }
    if bases:
        result |= {
            "base": _summary(runner, confirmation[0]),
            **_contrast(runner, confirmation[0], confirmation[1]),
        }
        return {**result, "confirmed": result["within_noise"] and result["pairs"] > 0}
    low, high = result["best"]["ci95"]
    measured = result["best"]["win_rate"] is not None
    return {**result, "confirmed": measured and low <= plan.target <= high}


def _distance(rate: float | None, aim: float | None) -> float:
    return math.inf if rate is None or aim is None else abs(rate - aim)


def _summary(runner: Runner, batch: Batch) -> Json:
    return summarise(batch, runner.outcomes(batch))


def _contrast(runner: Runner, base: Batch, variant: Batch, among: int = 1) -> Json:
    return contrast(runner.outcomes(base), runner.outcomes(variant), among)


_EXPERIMENTS: dict[str, Callable[[Runner, Plan, Layout], Json]] = {
    "sim": _sim,
    "compare": _compare,
    "sweep": _sweep,
    "tune": _tune,
    "deck": _deck,
}
