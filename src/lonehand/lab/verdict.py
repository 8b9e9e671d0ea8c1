"""A result in words: the sentence that leads every report, and the rows that follow it."""

from lonehand.engine.questions import Json
from lonehand.engine.words import counted, listed

MOST_NAMED = 4


def rows(result: Json) -> list[Json]:
    """Every batch of a result in a report's order, with any `contrast` to its base."""
    return [{"name": row["label"], **row} for row in _batches(result)]  # 0.1.0 had only labels


def _batches(result: Json) -> list[Json]:
    if result["kind"] == "sim":
        return [{**result, "contrast": None}]
    if result["kind"] == "deck":
        return [{**row, "scenario": row["name"], "contrast": None} for row in result["quests"]]
    if in_rows(result):
        by_arm = {}  # rows may share a base
        for row in result["rows"]:
            by_arm[row["base"]["arm"]] = {**row["base"], "contrast": None}
            by_arm[row["variant"]["arm"]] = {**row["variant"], "contrast": row}
        return list(by_arm.values())
    # The result of a comparison or a tuning is itself the contrast with its base.
    contrast = result if "base" in result else None
    led = [
        {**result[key], "contrast": None if key == "base" else contrast}
        for key in ("base", "variant", "best")
        if key in result
    ]
    if result["kind"] == "tune":
        for row in led:
            row |= {key: f"{row[key]} (fresh seeds)" for key in ("label", "name") if key in row}
    return led + [{**row, "contrast": row.get("against_first")} for row in result.get("rows", ())]


def in_rows(result: Json) -> bool:
    """Whether it is a comparison across several quests, decks or other values."""
    return result["kind"] == "compare" and "rows" in result


def reading(contrast: Json, up: str = "easier", down: str = "harder") -> str:
    """What a difference shows, allowing for the others that are read with it."""
    if contrast["difference"] is None:
        return "no result"
    low, high = contrast["ci95"]
    if low <= 0 <= high:
        return "within noise"
    low, high = contrast.get("joint_ci95") or contrast["ci95"]
    return "may be chance" if low <= 0 <= high else up if low > 0 else down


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
    kinds = {"sim": _sim, "compare": _compare, "sweep": _sweep, "tune": _tune, "deck": _deck}
    sentence = _across if in_rows(result) else kinds[result["kind"]]
    crashed = "1 game crashed and is" if errors == 1 else f"{errors:,} games crashed and are"
    return sentence(result) + (f" {crashed} left out of the rates." if errors else "")


def _sim(result: Json) -> str:
    return (
        f"The {result['bot']} bot won {percent(result['win_rate'])} of its games of "
        f"{result['scenario']}: {result['wins']:,} of {result['games'] - result['errors']:,} "
        f"(95% interval {rate_range(result)})."
    ) + (f" It lost {result['deaths']:.2f} dwarves a battle." if "deaths" in result else "")


def _compare(result: Json) -> str:
    base, variant = rows(result)
    if not result["pairs"]:
        return "No seed was played to the end on both sides, so they cannot be compared."
    figures = (
        f"the {result['bot']} bot won {percent(variant['win_rate'])} of its games against "
        f"{percent(base['win_rate'])} for the base, a difference of {difference_text(result)}"
    )
    if result["within_noise"]:
        return f"{variant['name']} the difference is within noise: {figures}."
    harder = "easier" if result["difference"] > 0 else "harder"
    return f"{variant['name']} the game is {harder}: {figures}."


def _across(result: Json) -> str:
    if not result["pairs"]:
        return "No seed was played to the end on both sides, so they cannot be compared."
    judged = reading(result)
    mean = "the difference is" if result["within_noise"] else "the game is"
    sentence = (
        f"With {result['change']} {mean} {judged} on average over "
        f"{counted(len(result['rows']), 'row')}: {difference_text(result)} "
        f"for the {result['bot']} bot."
    )
    found = [
        f"{way} for {_some(names, 'row')}"
        for way in ("easier", "harder")
        if (names := [row["name"] for row in result["rows"] if reading(row) == way])
    ]
    clear = f"It is clearly {', and '.join(found)}." if found else "No one row is beyond chance."
    return f"{sentence} {clear}" if len(result["rows"]) > 1 else sentence


def _deck(result: Json) -> str:
    quests = [row for row in result["quests"] if row["win_rate"] is not None]
    mean = sum(row["win_rate"] for row in quests) / len(quests)
    sentence = f"With {result['deck']} the {result['bot']} bot won {percent(mean)} of its games"
    if len(quests) == 1:
        sentence += f" of {quests[0]['name']}."
    else:
        best = max(quests, key=lambda row: row["win_rate"])
        never = sum(not row["wins"] for row in quests)
        sentence += f" over {len(quests)} quests"
        sentence += f", most often {best['name']} ({percent(best['win_rate'])})" * bool(mean)
        sentence += f", and never won {never} of them." if never and mean else "."
    found = [
        f"{way} with {_some(names, 'card')}"
        for way in ("better", "worse")
        if (names := [c["name"] for c in result["cards"] if reading(c, "better", "worse") == way])
    ]
    if found:
        return f"{sentence} A first hand is clearly {', and '.join(found)}."
    return f"{sentence} No one card in the first hand makes a difference beyond chance."


def _some(names: list[str], noun: str) -> str:
    return listed(names) if len(names) <= MOST_NAMED else counted(len(names), noun)


def _sweep(result: Json) -> str:
    measured = [row for row in rows(result) if row["win_rate"] is not None]
    worst, best = (pick(measured, key=lambda row: row["win_rate"]) for pick in (min, max))
    if best["win_rate"] == worst["win_rate"]:
        return f"The {result['bot']} bot won {percent(best['win_rate'])} with every set-up."
    sentence = (
        f"The {result['bot']} bot won most often with {best['name']} "
        f"({percent(best['win_rate'])}) and least often with {worst['name']} "
        f"({percent(worst['win_rate'])})."
    )
    readings = {reading(row["against_first"]) for row in result["rows"][1:]}
    if readings == {"within noise"}:
        sentence += " Every difference from the first set-up is within noise."
    elif not readings & {"easier", "harder"}:
        sentence += " Among so many, every difference from the first set-up may be chance."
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
        f"Nearest to {aim} is {best.get('name', best['label'])}: on fresh seeds the "
        f"{result['bot']} bot won {percent(best['win_rate'])} {figures}, which {judgement} the aim."
    )
