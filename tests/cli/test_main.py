import os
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
        ("resume \udcff", "There is no game"),
        ("serve --images nowhere", "nowhere"),
        ("--images nowhere", "image folder nowhere"),
        ("play lotr --deck decks/mine", "Cannot read decks"),
        ("play lotr --deck .", "Cannot read ."),
        ("play lotr --deck=", "empty"),
        ("play lotr --deck Gimli", "Unknown deck 'Gimli'"),
        ("deck check .", "Cannot read ."),
        ("play sodam --warband bands/mine", "Cannot read bands"),
        ("play sodam --warband=", "empty"),
        ("play sodam --content .", "Cannot read ."),
        ("dungeon --tiles 1 --out nowhere/map.svg", "Cannot use nowhere"),
        ("lab sweep sodam --over tiles=many", "1 to 200"),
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


def test_a_name_or_code_may_hold_a_slash(run_cli, store):
    store.documents.add("deck", "Spirit/Lore", {"heroes": ["01007"], "cards": {"01043": 3}})
    assert run_cli("deck", "check", "Spirit/Lore", "--json").json["heroes"] == ["01007"]
    assert run_cli("warband", "check", "v1Us/Them@G@", "--json").json["points"] == 30


def test_an_ascii_console_keeps_names_and_minus_signs_readable(home):
    def run(*arguments, typed=b""):
        command = [sys.executable, "-m", "lonehand", *arguments]
        environment = {**os.environ, "PYTHONIOENCODING": "ascii", "LONEHAND_HOME": str(home)}
        done = subprocess.run(
            command, input=typed, capture_output=True, env=environment, check=True
        )
        return done.stdout.decode("ascii")

    played = run("play", "lotr", typed=b"\xff\n")
    assert "Eowyn" in played
    assert "No option matches" in played
    compared = run(
        "lab", "compare", "lotr", "--with=ranged", "--games=1", "--jobs=1", "--bot=random"
    )
    assert "?" not in compared
    assert " -" in compared or "\n-" in compared


@pytest.mark.parametrize(
    ("experiment", "warned"),
    [
        ("compare lotr --rule ranged --with ranged", True),
        ("sweep lotr --over fourth-hero=Denethor,Beravor", True),
        ("sweep lotr --over fourth-hero=Denethor,Beravor --rule splash", False),
        ("compare lotr --with ranged", False),
    ],
)
def test_an_experiment_that_changes_nothing_says_so(run_cli, experiment, warned):
    run = run_cli("lab", *experiment.split(), "--games=1", "--jobs=1", "--bot=random")
    assert (run.code, "are the same game" in run.err) == (0, warned)
