"""A result in words: the sentence that leads every report, and the rows that follow it."""

from lonehand.engine.questions import Json


def rows(result: Json) -> list[Json]:
    """Every batch of a result in a report's order, with any `contrast` to the first of them."""
    if result["kind"] == "sim":
        return [{**result, "contrast": None}]
    # The result of a comparison or a tuning is itself the contrast with its base.
    contrast = result if "base" in result else None
    led = [
        {**result[key], "contrast": None if key == "base" else contrast}
        for key in ("base", "variant", "best")
        if key in result
    ]
    if result["kind"] == "tune":
        led = [{**row, "label": f"{row['label']} (fresh seeds)"} for row in led]
    return led + [{**row, "contrast": row.get("against_first")} for row in result.get("rows", ())]


def percent(rate: float | None) -> str:
    return "–" if rate is None else f"{rate:.1%}"


def rate_range(row: Json) -> str:
    return " to ".join(map(percent, row["ci95"]))


def points(difference: float | None) -> str:
    return "–" if difference is None else f"{100 * difference:+.1f}".replace("-", "−")


def difference_text(contrast: Json) -> str:
    interval = " to ".join(map(points, contrast["ci95"]))
    return f"{points(contrast['difference'])} points (95% interval {interval})"


def caveat(result: Json) -> str:
    who = "picks any legal option" if result["bot"] == "random" else "is no expert"
    return (
        f"These are the results of the {result['bot']} bot, which {who}. "
        "A person may win more or less often, and may get more or less out of a rule."
    )


def verdict(result: Json) -> str:
    batches = rows(result)
    errors = sum(row["errors"] for row in batches)
    if all(row["win_rate"] is None for row in batches):
        return "Every game crashed, so there is no result."
    sentence = {"sim": _sim, "compare": _compare, "sweep": _sweep, "tune": _tune}[result["kind"]]
    crashed = "1 game crashed and is" if errors == 1 else f"{errors:,} games crashed and are"
    return sentence(result) + (f" {crashed} left out of the rates." if errors else "")


def _sim(result: Json) -> str:
    return (
        f"The {result['bot']} bot won {percent(result['win_rate'])} of its games of "
        f"{result['scenario']}: {result['wins']:,} of {result['games'] - result['errors']:,} "
        f"(95% interval {rate_range(result)})."
    ) + (f" It lost {result['deaths']:.2f} dwarves a battle." if "deaths" in result else "")


def _compare(result: Json) -> str:
    base, variant = result["base"], result["variant"]
    if not result["pairs"]:
        return "No seed was played to the end on both sides, so they cannot be compared."
    figures = (
        f"the {result['bot']} bot won {percent(variant['win_rate'])} of its games against "
        f"{percent(base['win_rate'])} without, a difference of {difference_text(result)}"
    )
    if result["within_noise"]:
        return f"{variant['label']} the difference is within noise: {figures}."
    harder = "easier" if result["difference"] > 0 else "harder"
    return f"{variant['label']} the game is {harder}: {figures}."


def _sweep(result: Json) -> str:
    measured = [row for row in result["rows"] if row["win_rate"] is not None]
    worst, best = (pick(measured, key=lambda row: row["win_rate"]) for pick in (min, max))
    if best["win_rate"] == worst["win_rate"]:
        return f"The {result['bot']} bot won {percent(best['win_rate'])} with every set-up."
    sentence = (
        f"The {result['bot']} bot won most often with {best['label']} "
        f"({percent(best['win_rate'])}) and least often with {worst['label']} "
        f"({percent(worst['win_rate'])})."
    )
    if all(row["against_first"]["within_noise"] for row in result["rows"][1:]):
        sentence += " Every difference from the first set-up is within noise."
    return sentence


def _tune(result: Json) -> str:
    best = result["best"]
    if result["target"] is None:
        aim = "the base game"
        figures = f"against {percent(result['base']['win_rate'])}, {difference_text(result)}"
    else:
        aim = f"a win rate of {percent(result['target'])}"
        figures = f"(95% interval {rate_range(best)})"
    judgement = "is within noise of" if result["confirmed"] else "misses"
    return (
        f"Nearest to {aim} is {best['label']}: on fresh seeds the {result['bot']} bot won "
        f"{percent(best['win_rate'])} {figures}, which {judgement} the aim."
    )
