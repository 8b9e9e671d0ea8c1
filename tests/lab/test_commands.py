import base64
import csv
import json
import re

import pytest
from defusedxml import ElementTree

from lonehand.lab import report

SIM_KEYS = {"games", "wins", "win_rate", "ci95", "errors", "decisions", "cpu_seconds", "rule_uses"}
QUICK = ("--games", 40, "--jobs", 1)


@pytest.fixture(autouse=True)
def _dice_game(dice_game):
    pass


def test_sim_prints_the_promised_fields(run_cli):
    result = run_cli("sim", "pig", "--bot", "random", "--seed", 3, *QUICK, "--json").json
    assert result.keys() >= SIM_KEYS
    assert (result["games"], result["errors"], result["rule_uses"]) == (40, 0, {})


def test_each_side_of_a_comparison_is_the_sim_of_that_set_up(run_cli):
    both = run_cli("lab", "compare", "pig", "--with", "safe", *QUICK, "--json").json
    alone = run_cli("sim", "pig", "--rule", "safe", *QUICK, "--json").json
    assert all(both["variant"][key] == alone[key] for key in SIM_KEYS - {"cpu_seconds"})
    assert both["difference"] == pytest.approx(alone["win_rate"] - both["base"]["win_rate"])


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("sim pig --rule faulty", "Crashed, seed"),
        ("lab compare pig --with idle", "within noise"),
        ("lab sweep pig --over scenario", "least often with Long"),
        ("lab tune pig --over handicap.points=0,9", "(fresh seeds)"),
    ],
)
def test_the_terminal_says_what_was_found_and_by_whom(run_cli, command, words):
    run = run_cli(*command.split(), *QUICK)
    assert (run.code, run.err) == (0, "")
    assert words in " ".join(run.out.split())
    assert "results of the rules bot" in run.out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("sim chess", "Unknown game 'chess'"),
        ("sim pig --bot serch", "Did you mean 'search'"),
        ("sim pig --games 0", "games must number"),
        ("sim pig --jobs 0", "jobs must number"),
        ("sim pig --playouts 0", "playouts must number"),
        ("sim pig --scenario endless", "Unknown scenario"),
        ("sim pig --report out.pdf", ".html, .csv or .json"),
        ("sim pig --report no/such/folder.html", "folder that exists"),
        ("sim pig --cluster nonsense://", "No Dask scheduler"),
        ("lab compare pig --with handycap", "Did you mean 'handicap'"),
        ("lab sweep pig --over tiles=5", "Unknown thing to vary"),
        ("lab sweep pig --over safe=perhaps", "true or false"),
        ("lab sweep pig --over handicap.points=", "lists no values"),
        ("lab sweep pig --over handicap.points=5..1", "must rise"),
        ("lab sweep pig --over handicap.points=0..1e999999", "must rise"),
        ("lab sweep pig --over handicap.points=1,21", "from 0 to 20"),
        ("lab sweep pig --over handicap.points=1..150 --over safe", "300 set-ups"),
        ("lab tune pig --over safe --target 50", "from 0 to 1"),
        ("lab tune pig --over safe --target nan", "from 0 to 1"),
    ],
)
def test_bad_input_names_its_cause(run_cli, command, cause):
    run = run_cli(*command.split(), "--json")
    assert (run.code, run.out) == (2, "")
    assert cause in run.err


def test_reports_come_in_three_formats(run_cli, tmp_path):
    paths = [tmp_path / f"report.{suffix}" for suffix in ("html", "csv", "json")]
    flags = [word for path in paths for word in ("--report", path)]
    result = run_cli("lab", "compare", "pig", "--with", "safe", *QUICK, *flags, "--json").json
    page, table, data = (path.read_text(encoding="utf-8-sig") for path in paths)

    assert json.loads(data) == result
    base, variant = csv.DictReader(table.splitlines())
    assert int(base["wins"]) == result["base"]["wins"]
    assert float(variant["difference"]) == result["difference"]
    assert int(variant["uses: safe"]) == result["variant"]["rule_uses"]["safe"]

    assert page.index(result["verdict"]) < page.index("results of the rules bot")
    titles = ["Win rate", "Game length", "Causes of defeat", "House rules in use"]
    assert re.findall("<h2>(.*)</h2>", page) == titles
    for link in re.findall('(?:src|href)="(.*?)"', page):
        svg = base64.b64decode(link.removeprefix("data:image/svg+xml;base64,"))
        assert ElementTree.fromstring(svg).tag.endswith("svg")


def test_a_players_names_stay_text(experiment):
    name = '=cmd|<script>alert(1)</script> $\\frac{$ "龍"'
    result = {**experiment(games=5, options={"deck": name}), "label": name}
    page = report.report_html(result)
    assert "<script>" not in page
    assert "&lt;script&gt;" in page
    [line] = csv.DictReader(report.report_csv(result).removeprefix("\ufeff").splitlines())
    assert line["party"] == line["label"] == f"'{name}"
