"""The four experiments. Each plays its batches and returns what `--json` prints."""

import json
import math
from collections.abc import Callable
from hashlib import sha256

from lonehand import games, plugins
from lonehand.engine.questions import Json
from lonehand.lab.batch import Batch
from lonehand.lab.journal import Journal
from lonehand.lab.plan import FINALISTS, Plan
from lonehand.lab.runner import Progress, Runner
from lonehand.lab.summary import contrast, summarise
from lonehand.lab.verdict import verdict
from lonehand.lab.workers import Workers, code_version


def begin(journal: Journal, plan: Plan) -> int:
    """Check a plan and return its run: an interrupted one, if plan and code are the same."""
    plan.batches()
    sources = [plugin.source for plugin in plugins.installed()]
    key = sha256(json.dumps([plan.to_json(), sources, code_version()]).encode()).hexdigest()
    return journal.begin(key, plan.title(), plan.total(), plan.to_json())


def conduct(journal: Journal, run: int, plan: Plan, workers: Workers, progress: Progress) -> Json:
    runner = Runner(journal, run, workers, progress)
    batches = plan.batches()
    runner.play(batches)
    result = {
        "kind": plan.kind,
        "game": plan.setup.game,
        "game_title": games.game_type(plan.setup.game).title,
        "bot": plan.bots.player,
        "enemy_bot": plan.bots.enemy,
        "seed": plan.setup.seed,
        **_EXPERIMENTS[plan.kind](runner, plan, batches),
    }
    result["verdict"] = verdict(result)
    journal.finish(run, result)
    return result


def _sim(runner: Runner, plan: Plan, batches: list[Batch]) -> Json:
    return _summary(runner, batches[0])


def _compare(runner: Runner, plan: Plan, batches: list[Batch]) -> Json:
    base, variant = batches
    return {
        "base": _summary(runner, base),
        "variant": _summary(runner, variant),
        **_contrast(runner, base, variant),
    }


def _sweep(runner: Runner, plan: Plan, batches: list[Batch]) -> Json:
    first, *others = batches
    rows = [
        {**_summary(runner, batch), "against_first": _contrast(runner, first, batch)}
        for batch in others
    ]
    return {"rows": [_summary(runner, first), *rows]}


def _tune(runner: Runner, plan: Plan, batches: list[Batch]) -> Json:
    """Try every set-up, give the nearest few as many games again, and confirm the best.

    The best of many noisy figures is flattered by its luck, so it is measured on fresh seeds.
    """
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
        result |= {"base": _summary(runner, confirmation[0]), **_contrast(runner, *confirmation)}
        return {**result, "confirmed": result["within_noise"] and result["pairs"] > 0}
    low, high = result["best"]["ci95"]
    measured = result["best"]["win_rate"] is not None
    return {**result, "confirmed": measured and low <= plan.target <= high}


def _distance(rate: float | None, aim: float | None) -> float:
    return math.inf if rate is None or aim is None else abs(rate - aim)


def _summary(runner: Runner, batch: Batch) -> Json:
    return summarise(batch, runner.outcomes(batch))


def _contrast(runner: Runner, base: Batch, variant: Batch) -> Json:
    return contrast(runner.outcomes(base), runner.outcomes(variant))


_EXPERIMENTS: dict[str, Callable[[Runner, Plan, list[Batch]], Json]] = {
    "sim": _sim,
    "compare": _compare,
    "sweep": _sweep,
    "tune": _tune,
}
