"""A result as one self-contained HTML page, as Markdown, as CSV and as JSON."""

import csv
import json
from base64 import b64encode
from collections.abc import Callable
from io import StringIO

from jinja2 import Environment, PackageLoader, StrictUndefined

from lonehand.engine.questions import Json
from lonehand.hosting import IN_BROWSER
from lonehand.lab import verdict
from lonehand.lab.figures import charts, report_markdown
from lonehand.lab.tables import NOT_COUNTED, setting, tables

_COLUMNS = ("label", "scenario", "party", "games", "wins", "errors", "win_rate", "mean_rounds")

_templates = Environment(
    loader=PackageLoader("lonehand.lab"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters |= {
    "count": "{:,}".format,
    "image": lambda svg: "data:image/svg+xml;base64," + b64encode(svg.encode()).decode(),
}


def findings_html(result: Json, address: str = "") -> str:
    """The body of the report. With the run's address, each figure can be copied and saved."""
    return _render("findings.html", result, address)


def report_html(result: Json) -> str:
    return _render("report.html", result, "")


def _render(template: str, result: Json, address: str) -> str:
    return _templates.get_template(template).render(
        result=result,
        rows=verdict.rows(result),
        caveat=verdict.caveat(result),
        setting=setting(result),
        tables=tables(result),
        charts=None if IN_BROWSER else charts(result),
        address=address,
    )


def report_json(result: Json) -> str:
    return json.dumps(result, indent=2) + "\n"


def report_csv(result: Json) -> str:
    """One line for each batch. The mark at its start tells a spreadsheet that it is UTF-8."""
    lines = []
    for row in verdict.rows(result):
        line = {column: row[column] for column in _COLUMNS}
        line["ci95_low"], line["ci95_high"] = row["ci95"]
        line |= {"deaths": row["deaths"]} if "deaths" in row else {}
        line |= {"bot": result["bot"], "seed": result["seed"], "rules": " ".join(row["rules"])}
        if contrast := row["contrast"]:
            line["difference"] = contrast["difference"]
            line["difference_low"], line["difference_high"] = contrast["ci95"]
        line |= {f"defeats: {cause}": count for cause, count in row["defeats"].items()}
        line |= {f"uses: {rule}": count for rule, count in row["rule_uses"].items()}
        line |= {f"uses: {rule}": NOT_COUNTED for rule in row.get("not_counted", ())}
        line["name"] = row["name"]
        line |= {f"mean: {name}": each["mean"] for name, each in row.get("measures", {}).items()}
        lines.append({column: _inert(value) for column, value in line.items()})
    text = StringIO()
    writer = csv.DictWriter(text, list({column: None for line in lines for column in line}))
    writer.writeheader()
    writer.writerows(lines)
    return "\ufeff" + text.getvalue()


def _inert(value: object) -> object:
    """A spreadsheet would run a name that starts like a formula."""
    risky = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if risky else value


# By file suffix: the writer and its media type.
FORMATS: dict[str, tuple[Callable[[Json], str], str]] = {
    "html": (report_html, "text/html"),
    "md": (report_markdown, "text/markdown"),
    "csv": (report_csv, "text/csv"),
    "json": (report_json, "application/json"),
}
