import subprocess
import sys

import pytest

import lonehand
from lonehand.games import NAMES

HEAVY = {"fastapi", "httpx", "jinja2", "matplotlib", "numpy", "pydantic", "rich", "uvicorn", "dask"}


def test_help_loads_no_heavy_library_and_no_game():
    command = [sys.executable, "-X", "importtime", "-m", "lonehand", "--help"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & (HEAVY | {f"lonehand.games.{name}" for name in NAMES})
    assert all(f"  {name} " in run.stdout for name in ("serve", "play", "rules", "export"))


def test_the_version_is_printed(run_cli):
    assert run_cli("--version").out == f"lonehand {lonehand.__version__}\n"


def test_rules_lists_each_house_rule_with_its_settings(run_cli):
    rules = {rule["name"]: rule for rule in run_cli("rules", "lotr", "--json").json}
    assert {"ranged", "sentinel", "splash"} <= rules.keys()
    assert rules["splash"]["settings"]["every"]["default"] == 3
    assert "--rule splash.every=3" in run_cli("rules", "lotr").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("rules chess", "'chess'"),
        ("play lotr --rule splsh", "Did you mean 'splash'"),
        ("play lotr --rule splash.every=often", "splash.every"),
        ("play lotr --scenario mordor", "mordor"),
        ("play lotr --deck missing.o8d", "Cannot read missing.o8d"),
        ("play lotr --plugin missing.py", "missing.py"),
        ("play lotr --supply tarot", "tarot"),
        ("play sodam --tiles 999", "1 to 200"),
        ("play sodam --content missing.toml", "missing.toml"),
        ("resume nothing", "'nothing'"),
        ("serve --images nowhere", "nowhere"),
    ],
)
def test_bad_input_exits_2_with_its_cause(run_cli, arguments, cause):
    run = run_cli(*arguments.split())
    assert (run.code, run.out) == (2, "")
    assert cause in run.err


def test_a_file_past_the_limit_is_refused(run_cli, tmp_path):
    (tmp_path / "huge.txt").write_bytes(b"1 Gandalf\n" * 110_000)
    assert "limit of 1 MB" in run_cli("play", "lotr", "--deck", tmp_path / "huge.txt").err


def test_a_deck_comes_from_a_file_or_by_its_saved_name(run_cli, store, tmp_path):
    file = tmp_path / "Éored.txt"
    file.write_text("Éowyn\r\nThéodred\r\n3x Snowbourn Scout\r\n", encoding="utf-16")
    store.documents.add("deck", "Guards", {"heroes": ["01001"], "cards": {"01013": 3}})
    for deck in (file, "guards"):
        assert run_cli("play", "lotr", "--deck", deck).code == 0
    guards, riders = (store.games.get(game.id).game.setup for game in store.history.recent())
    assert (riders.options["deck"]["name"], guards.options["deck"]["name"]) == ("Éored", "Guards")
    assert sorted(riders.options["deck"]["heroes"]) == ["01002", "01007"]
