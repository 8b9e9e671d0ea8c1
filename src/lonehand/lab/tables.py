"""A result's tables, as text in cells. The page, the terminal and every file draw these."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lonehand.engine.questions import Json
from lonehand.engine.words import counted, rule_in_words
from lonehand.lab import verdict
from lonehand.lab.verdict import percent, points, reading

NOT_COUNTED = "not counted"
NOTHING = "–"
MEASURES = {
    "rounds": "Rounds",
    "heroes_lost": "Heroes lost",
    "deaths": "Dwarves lost",
    "final_threat": "Final threat",
    "score": "Score of a win",
    "ranged_attacks": "Ranged attacks",
    "sentinel_defences": "Sentinel defences",
}


class Cell(NamedTuple):
    """`detail` is set smaller: an interval, or a party."""

    text: str
    detail: str = ""

    def in_a_line(self) -> str:
        return f"{self.text} ({self.detail})" if self.detail else self.text


class Table(NamedTuple):
    """`name` is its file's. The first column names the rows, and the others hold figures."""

    name: str
    title: str
    columns: list[str]
    rows: list[list[Cell]]
    note: str = ""


def tables(result: Json) -> list[Table]:
    rows = verdict.rows(result)
    if verdict.in_rows(result):
        found = [differences(result), _beyond_wins(result), _changes_by_row(result), _uses(rows)]
    elif result["kind"] == "compare":
        found = [win_rates(result), _beyond_wins(result), _uses(rows)]
    elif result["kind"] == "deck":
        found = [win_rates(result), cards(result), _means(rows), _uses(rows)]
    else:
        found = [win_rates(result), _means(rows), _uses(rows)]
    return [table for table in found if table.rows and len(table.columns) > 1]


def setting(result: Json) -> str:
    """What all the set-ups have in common."""
    rows = verdict.rows(result)
    first = rows[0]
    one = {key: all(row[key] == first[key] for row in rows) for key in ("scenario", "party")}
    rules = ", ".join(map(rule_in_words, first.get("rule_names") or first["rules"])) or "none"
    whose = " of the base" if result["kind"] == "compare" else " of the first set-up"
    whose *= any(row["rules"] != first["rules"] for row in rows)
    sentences = [
        result["game_title"] + f": {first['scenario']}" * one["scenario"] + ".",
        f"Party: {first['party']}." * one["party"],
        f"House rules{whose}: {rules}.",
        f"Seed {result['seed']}.",
    ]
    if sure := result.get("until_sure"):
        games, width = counted(sure["games"], "game"), f"±{sure['points']:g} points"
        sentences.append(
            f"It took {games} of each set-up to reach {width}."
            if sure["reached"]
            else f"It stopped at {games} of each set-up, short of {width}."
        )
    return " ".join(filter(None, sentences))


def win_rates(result: Json) -> Table:
    rows = verdict.rows(result)
    contrasts = [row["contrast"] for row in rows if row["contrast"]]
    crashed = any(row["errors"] for row in rows)
    body = []
    for row, name in zip(rows, _names(rows), strict=True):
        against = _contrast(row["contrast"]) if row["contrast"] else [Cell("")] * 2
        cells = [name, _rate(row), *against * bool(contrasts), Cell(f"{row['games']:,}")]
        body.append(cells + [Cell(f"{row['errors']:,}")] * crashed)
    against_first = ["Points against the first", "Reading"] * bool(contrasts)
    first = "Quest" if result["kind"] == "deck" else "Set-up"
    columns = [first, "Win rate", *against_first, "Games", *["Crashed"] * crashed]
    note = "Ranges are 95% intervals."
    if len(rows) > 1 and result["kind"] != "deck":
        note += " The set-ups play the same seeds, so they share much of their luck."
    if result["kind"] == "tune":
        note += " The best was picked from the lower rows, which flatter it; trust the fresh seeds."
    return Table("win-rates", "Win rates", columns, body, note + _allowing(contrasts))


def differences(result: Json) -> Table:
    rows = result["rows"]
    body = [
        [Cell(row["name"]), _rate(row["base"]), _rate(row["variant"]), *_contrast(row)]
        for row in rows
    ]
    if len(rows) > 1:
        means = [Cell(percent(_mean(r[s]["win_rate"] for r in rows))) for s in ("base", "variant")]
        body.append([Cell("Mean of the rows"), *means, *_contrast(result)])
    games = counted(rows[0]["base"]["games"], "game")
    note = (
        f"Points are the variant's win rate less the base's, over {games} a side in each row, "
        "on the same seeds. Ranges are 95% intervals."
    )
    parties = [{row[side]["party"] for row in rows} for side in ("base", "variant")]
    if parties[0] != parties[1] and all(len(side) == 1 for side in parties):
        note = "Base: {}. Variant: {}. ".format(*(side.pop() for side in parties)) + note
    columns = ["", "Base", "Variant", "Points", "Reading"]
    return Table("differences", f"With {result['change']}", columns, body, note + _allowing(rows))


def cards(result: Json) -> Table:
    body = [
        [
            Cell(f"{card['name']} ×{card['copies']}"),
            *(Cell(_share(card[key])) for key in ("drawn", "played", "dealt")),
            *_contrast(card, "better", "worse"),
        ]
        for card in result["cards"]
    ]
    columns = ["Card", "Drawn", "Played", "In the first hand", "Points if dealt", "Reading"]
    note = (
        "Shares are of games; with partners, Drawn and Played count any player's copy. "
        "The points compare games whose first hand, before any mulligan, held the card "
        "with games of the same quest whose hand did not. Ranges are 95% intervals."
    )
    return Table("cards", "Cards", columns, body, note + _allowing(result["cards"]))


def _beyond_wins(result: Json) -> Table:
    """A measure a row, for one comparison or for the mean of several."""
    changes = result.get("differences", {})
    body = [
        [
            Cell(MEASURES.get(name, name)),
            Cell(f"{change['base']:.2f}"),
            Cell(f"{change['base'] + change['difference']:.2f}"),
            _change(change),
        ]
        for name, change in _in_order(changes)
    ]
    pairs = result.get("rows", [result])
    sides = [[_measures(pair[side]) for pair in pairs] for side in ("base", "variant")]
    one_sided = {name: None for side in sides for each in side for name in each}
    for name, _ in _in_order(one_sided):
        if name not in changes:
            means = [_mean(each[name]["mean"] for each in side if name in each) for side in sides]
            cells = [Cell(NOTHING if mean is None else f"{mean:.2f}") for mean in means]
            body.append([Cell(MEASURES.get(name, name)), *cells, Cell(NOTHING)])
    note = "Means of a game, and their paired difference with its own 95% interval."
    note += " Scores are compared on the seeds that both sides won." * ("score" in changes)
    columns = ["Measure", "Base", "Variant", "Difference"]
    return Table("beyond-wins", "Beyond wins", columns, body, note)


def _changes_by_row(result: Json) -> Table:
    rows = result["rows"] if len(result["rows"]) > 1 else []
    note = "The variant less the base, each ± its own 95% margin."
    figures = [row["differences"] for row in rows]
    return _grid("beyond-wins-by-row", "Beyond wins, by row", rows, figures, "difference", note)


def _means(rows: Sequence[Json]) -> Table:
    figures = list(map(_measures, rows))
    note = "Means of a game, each ± its own 95% margin."
    return _grid("beyond-wins", "Beyond wins", rows, figures, "mean", note)


def _measures(row: Json) -> Json:
    """An experiment of 0.1.0 kept only its length."""
    rounds = row["mean_rounds"]
    old = {} if rounds is None else {"rounds": {"mean": rounds, "ci95": None}}
    return row.get("measures") or old


def _grid(
    name: str, title: str, rows: Sequence[Json], figures: Sequence[Json], key: str, note: str
) -> Table:
    def cell(figure: Json | None) -> Cell:
        if figure is None:
            return Cell(NOTHING)
        text = _signed(figure[key]) if key == "difference" else f"{figure[key]:.2f}"
        return Cell(text, f"±{figure['ci95'][1] - figure[key]:.2f}" if figure["ci95"] else "")

    shown = [each for each, _ in _in_order({each: None for row in figures for each in row})]
    body = [
        [Cell(row["name"]), *(cell(measured.get(each)) for each in shown)]
        for row, measured in zip(rows, figures, strict=True)
    ]
    return Table(name, title, ["", *(MEASURES.get(each, each) for each in shown)], body, note)


def _uses(rows: Sequence[Json]) -> Table:
    using = [row for row in rows if row["rule_uses"] and row["win_rate"] is not None]
    titles = {rule: title for row in using for rule, title in rule_titles(row).items()}

    def cell(row: Json, rule: str) -> Cell:
        if rule not in row["rule_uses"]:
            return Cell("off")
        if rule in row.get("not_counted", ()):
            return Cell(NOT_COUNTED)
        uses = row["rule_uses"][rule]
        return Cell(f"{uses / (row['games'] - row['errors']):.2f}", f"{uses:,} in all")

    body = [[Cell(row["name"]), *(cell(row, rule) for rule in titles)] for row in using]
    return Table("rule-uses", "Uses of house rules", ["", *titles.values()], body, "Uses a game.")


def rule_titles(row: Json) -> dict[str, str]:
    return {rule: row.get("rule_titles", {}).get(rule, rule) for rule in row["rule_uses"]}


def _names(rows: Sequence[Json]) -> list[Cell]:
    """Under each name, whatever differs among the rows and is not in it."""
    differing = [key for key in ("scenario", "party") if len({row[key] for row in rows}) > 1]
    return [
        Cell(row["name"], "; ".join(row[key] for key in differing if row[key] not in row["name"]))
        for row in rows
    ]


def _allowing(contrasts: Sequence[Json]) -> str:
    if len(contrasts) < 2:
        return ""
    if "joint_ci95" not in contrasts[0]:
        return " Of many differences, about one in twenty will seem real by chance."
    return (
        f" Each reading allows for all {len(contrasts)} comparisons: "
        "“may be chance” would count as real alone, but not among so many."
    )


def _in_order(measures: Json) -> list[tuple[str, Json]]:
    return [(name, measures[name]) for name in {**MEASURES, **measures} if name in measures]


def _rate(row: Json) -> Cell:
    if row["win_rate"] is None:
        return Cell(NOTHING)
    return Cell(percent(row["win_rate"]), verdict.rate_range(row).replace("%", ""))


def _contrast(contrast: Json, *words: str) -> list[Cell]:
    known = contrast["difference"] is not None
    interval = " to ".join(map(points, contrast["ci95"])) if known else ""
    return [Cell(points(contrast["difference"]), interval), Cell(reading(contrast, *words))]


def _change(change: Json) -> Cell:
    return Cell(_signed(change["difference"]), " to ".join(map(_signed, change["ci95"] or ())))


def _signed(number: float) -> str:
    return f"{number:+z.2f}".replace("-", "−")


def _share(share: float | None) -> str:
    return NOTHING if share is None else f"{share:.0%}"


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None
