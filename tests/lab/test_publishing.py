"""Tables and plots to publish, the command that repeats them, and the lab's records."""

import shlex
import time
from importlib import resources
from unittest.mock import Mock

import pytest
from defusedxml import ElementTree

import lonehand
from lonehand.games.lotr.decks.built_in import BUILT_IN
from lonehand.games.lotr.decks.export import to_text
from lonehand.lab import figures, report, runner
from lonehand.lab.batch import game_seed

QUICK = ("--games", 20, "--jobs", 1)
ONE = ("--bot", "random", "--games", 1, "--jobs", 1)
PNG = b"\x89PNG"


def repeatable(value):
    if isinstance(value, list):
        return list(map(repeatable, value))
    if isinstance(value, dict):
        return {key: repeatable(each) for key, each in value.items() if key != "cpu_seconds"}
    return value


def again(run_cli, result):
    return run_cli(*shlex.split(result["command"])[1:], "--jobs", 1, "--json").json


def test_each_table_and_plot_is_written_three_ways_with_its_command(dice_game, run_cli, tmp_path):
    flags = ("--with", "safe", "--over", "scenario", "--figures", tmp_path / "out", "--json")
    result = run_cli("lab", "compare", "pig", *flags, *QUICK).json
    names = {path.stem for path in (tmp_path / "out").iterdir()}
    assert {"differences", "beyond-wins", "rule-uses", "plot-difference"} <= names
    for name in names:
        markdown, png, svg = (tmp_path / "out" / f"{name}.{kind}" for kind in ("md", "png", "svg"))
        assert f"```sh\n{result['command']}\n```" in markdown.read_text(encoding="utf-8")
        assert png.read_bytes().startswith(PNG)
        assert ElementTree.parse(svg).getroot().tag.endswith("svg")
        assert "lonehand lab compare pig" in svg.read_text(encoding="utf-8")
    table = (tmp_path / "out" / "differences.md").read_text(encoding="utf-8")
    assert f"| Long | {result['rows'][1]['base']['win_rate']:.1%} (" in table


def test_a_deck_from_a_file_goes_by_its_name_and_its_command_repeats(run_cli, tmp_path):
    path = tmp_path / "my decks, old.txt"
    path.write_text(to_text(BUILT_IN["core-lore"].deck._replace(name="Old Lore")), encoding="utf-8")
    flags = ("--partner", path, "--over", "deck=core-spirit,core-tactics", "--set", "ranged")
    result = run_cli("lab", "compare", "lotr", *flags, *ONE, "--seed", 4, "--json").json
    assert repeatable(again(run_cli, result)) == repeatable(result)
    flags = ("--over", f"deck={path},core-spirit")
    result = run_cli("lab", "sweep", "lotr", *flags, *ONE, "--json").json
    assert repeatable(again(run_cli, result)) == repeatable(result)
    assert "| Old Lore (" in report.report_markdown(result)


def test_the_command_of_an_experiment_from_the_page_repeats_it(client, run_cli):
    partners = [{"deck": "bows-of-the-north", "fourth_hero": "none"}]
    body = {
        "kind": "compare",
        "setup": {"game": "lotr", "deck": "shields-of-the-west", "partners": partners, "seed": 2},
        "set": ["splash.every=2", "lighter-volley.free=2"],
        "over": [{"name": "scenario", "values": ["The Steward's Fear"]}],
        "bot": "random",
        "games": 1,
    }
    address = f"/api/lab/runs/{client.post('/api/lab/runs', json=body).json()['id']}"
    while (run := client.get(address).json())["status"] == "running":
        time.sleep(0.05)
    assert repeatable(again(run_cli, run["result"])) == repeatable(run["result"])
    assert client.get(f"{address}/figures/differences.png").content.startswith(PNG)
    assert client.get(f"{address}/figures/nonesuch.md").status_code == 422


def test_a_players_name_stays_text_in_every_figure(dice_game):
    name = "a|b <img src=x> [link](y) \x01"
    result = {**lonehand.sim("pig", games=3), "name": name}
    markdown = figures.figure(result, "win-rates", "md").decode()
    assert r"| a\|b \<img src=x\> \[link\](y)" in markdown
    drawn = ElementTree.fromstring(figures.figure(result, "win-rates", "svg"))
    assert name[:-2] in list(drawn.itertext())


def test_the_same_game_and_an_uncounted_rule_are_said_everywhere(dice_game, run_cli, client):
    run = run_cli("lab", "compare", "pig", "--rule", "handicap", "--with", "handicap", *QUICK)
    for text in (run.out, client.get("/lab/1").text, client.get("/api/lab/runs/1/report.md").text):
        assert "“Base” and “With Handicap” are the same game." in text
        assert "not counted" in text


def test_experiments_are_listed_and_shown_again(run_cli, client):
    result = run_cli("sim", "lotr", "--scenario", "the-oath", "--deck", "core-lore", *ONE, "--json")
    [entry] = run_cli("lab", "list", "--json").json
    for text in (run_cli("lab", "list").out, client.get("/lab").text):
        assert "The Oath · Core Set Lore · 1 game · " in text
        assert entry["began"][:10] in text
    assert run_cli("lab", "show", entry["id"], "--json").json == result.json


def test_an_experiment_is_resumed_by_its_number(experiment, run_cli):
    def stop(played):
        if played:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        experiment(games=2000, until_sure=8, progress=stop)
    assert "lab resume 1" in run_cli("lab", "show", 1).err
    run = run_cli("lab", "resume", 1, "--jobs", 1, "--json")
    assert "Resuming after" in run.err
    assert repeatable(run.json) == repeatable(experiment(games=2000, until_sure=8))


def test_a_logged_game_is_the_batchs_game_of_that_seed(run_cli):
    batch = lonehand.sim("lotr", games=1)
    game = run_cli("lab", "log", "lotr", "--seed", game_seed(0, 0), "--json").json
    assert (game["result"]["won"], game["error"]) == (batch["wins"] == 1, None)
    rounds = [line for line in game["log"] if line.startswith("Round ")]
    assert rounds[-1].startswith(f"Round {batch['mean_rounds']:.0f}")


def test_a_whole_round_of_a_replay_follows_the_bot_and_the_replay_can_be_deleted(run_cli, client):
    run_cli("sim", "lotr", *ONE)
    game = client.post("/api/lab/runs/1/replays", json={"arm": 0, "number": 0}).json()
    address, end = f"/api/games/{game['id']}", game["redo"]["end"]
    for span, stretch in (("decision", "decision"), ("turn", "round")):
        body, ahead = {"version": game["version"], "span": span}, game["redo"][stretch]
        game = client.post(f"{address}/autoplay", json=body).json()
        assert (game["point"], game["redo"]["end"]) == (ahead, end)

    assert game["id"] in run_cli("lab", "replays").out
    mine = client.post("/api/games", json={"game": "lotr"}).json()["id"]
    assert "no replay" in run_cli("lab", "replays", "--delete", mine).err
    assert run_cli("lab", "replays", "--delete", "all", "--json").json == []
    assert [client.get(a).status_code for a in (address, f"/api/games/{mine}")] == [404, 200]


def test_a_workshop_rule_is_compared_from_its_file_and_resumed_without_it(
    run_cli, tmp_path, monkeypatch
):
    path = tmp_path / "mine.toml"
    example = resources.files("lonehand.games.lotr.house_rules.clauses") / "examples"
    text = (example / "lighter-volley.toml").read_text(encoding="utf-8")
    path.write_text(text.replace("Lighter volley", "My volley"), encoding="utf-8")
    command = ("lab", "compare", "lotr", "--with", path, "--over", f"{path}.free=1,2", *ONE)
    result = run_cli(*command, "--json").json
    assert [row["name"] for row in result["rows"]] == ["My volley (free 1)", "My volley (free 2)"]
    assert result["rows"][1]["variant"]["rules"] == ["ranged.penalty=1", "my-volley.free=2"]
    assert repeatable(again(run_cli, result)) == repeatable(result)

    with monkeypatch.context() as patch:
        patch.setattr(runner.Runner, "play", Mock(side_effect=KeyboardInterrupt))
        assert run_cli(*command).code == 130
    path.unlink()
    resumed = run_cli("lab", "resume", 3, "--jobs", 1, "--json").json
    assert repeatable(resumed) == repeatable(result)
