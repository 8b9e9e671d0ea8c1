import multiprocessing
import sqlite3
from contextlib import closing

import pytest

from lonehand import plugins
from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.lab import batch, bots, journal, runner, workers
from lonehand.lab.journal import open_journal
from support import pig


def repeatable(result):
    return {key: value for key, value in result.items() if key != "cpu_seconds"}


def holds(row, truth):
    return row["ci95"][0] <= truth <= row["ci95"][1]


def true_rate(goal, best=False):
    return pig.chance(goal, 1, 0, "roll", best)


def stop_after(games):
    def progress(played):
        if played >= games:
            raise KeyboardInterrupt

    return progress


def test_a_sim_finds_the_true_win_rate(experiment):
    result = experiment(games=2000)
    assert holds(result, true_rate(20))
    assert result["win_rate"] == result["wins"] / 2000
    assert sum(result["defeats"].values()) == 2000 - result["wins"]
    assert sum(result["rounds"].values()) == 2000


def test_search_beats_rules_but_not_best_play(experiment):
    result = experiment(games=120, bot="search", rules=("handicap.points=10",))
    assert true_rate(30) < result["ci95"][0] < true_rate(30, best=True)


def test_search_commands_the_enemy_only_when_asked(experiment):
    def wins(**bots):
        return experiment(games=30, options={"rival": True}, **bots)["wins"]

    assert wins(bot="search") == wins(bot="rules") > wins(bot="rules", enemy="search")


def test_results_depend_on_the_seed_and_not_on_the_jobs(experiment):
    alone = repeatable(experiment(bot="random", rules=("lucky",)))
    assert repeatable(experiment(bot="random", rules=("lucky",), jobs=2)) == alone
    assert experiment(bot="random", rules=("lucky",), seed=1)["decisions"] != alone["decisions"]
    assert not multiprocessing.active_children()


def test_neighbouring_seeds_share_no_game():
    assert abs(batch.game_seed(1, 0) - batch.game_seed(2, 0)) > 1_000_000


def test_a_dask_cluster_gives_the_same_result(experiment, monkeypatch):
    distributed = pytest.importorskip("distributed")
    workers.code_version.cache_clear()
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    ) as cluster:
        there = experiment(rules=("lucky",), cluster=cluster.scheduler_address)
        assert repeatable(there) == repeatable(experiment(rules=("lucky",)))

        answers = iter(["another release"])
        monkeypatch.setattr(distributed.Client, "run", lambda *_: {"worker": next(answers)})
        with pytest.raises(BadInput, match="same release"):
            experiment(cluster=cluster.scheduler_address)


def test_losing_the_scheduler_is_said_in_words_and_keeps_the_games(experiment, home):
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "processes": False}
    with distributed.LocalCluster(
        n_workers=1, protocol="tcp://", scheduler_kwargs={"dashboard": False}, **local
    ) as cluster:

        def pull_the_plug(played):
            if played:
                cluster.close()

        with pytest.raises(BadInput, match=r"was lost\. The finished games are kept"):
            experiment(games=10**6, cluster=cluster.scheduler_address, progress=pull_the_plug)
    with open_journal(home) as journal:
        assert journal.played(1) > 0


def test_a_comparison_finds_the_true_difference(experiment):
    result = experiment("compare", 1000, changes=("handicap",))
    assert holds(result, true_rate(25) - true_rate(20))
    assert result["only_variant_won"] == 0  # on shared luck a higher goal never helps
    assert result["verdict"].startswith("With Handicap the game is harder")


def test_a_rule_that_changes_nothing_is_within_noise(experiment):
    result = experiment("compare", changes=("idle",))
    assert (result["difference"], result["variant"]["rule_uses"]) == (0, {"idle": 0})
    assert result["ci95"][0] < 0 < result["ci95"][1]
    assert "within noise" in result["verdict"]


def test_uses_of_a_rule_are_counted(experiment):
    result = experiment(games=600, rules=("safe",))
    turns = result["mean_rounds"] * 600
    assert result["rule_uses"]["safe"] == pytest.approx(turns / 6, rel=0.2)


def test_a_crash_is_reported_with_its_seed_and_is_no_loss(experiment):
    result = experiment(games=300, rules=("faulty",))
    assert result["errors"] == pytest.approx(300 / 6, rel=0.4)
    assert result["wins"] + sum(result["defeats"].values()) + result["errors"] == 300
    assert result["win_rate"] == result["wins"] / (300 - result["errors"])
    assert "left out" in result["verdict"]
    for crash in result["crashes"]:
        assert crash["error"].startswith("KeyError: 'six' (pig.py, line ")
        with pytest.raises(KeyError):
            pig.GAME.start(Setup("pig", rules=("faulty",), seed=crash["seed"]))


def test_a_seed_that_crashes_on_one_side_is_dropped_from_the_difference(experiment):
    result = experiment("compare", changes=("faulty",))
    assert (result["difference"], result["pairs"]) == (0, 200 - result["variant"]["errors"])


@pytest.mark.parametrize("kind", ["sim", "compare", "sweep", "tune"])
def test_endless_games_are_crashes_and_give_no_rate(experiment, axes, monkeypatch, kind):
    monkeypatch.setattr(bots, "MOST_DECISIONS", -1)
    result = experiment(kind, 3, ("lucky",), changes=("idle",), axes=axes("idle"))
    assert result["verdict"] == "Every game crashed, so there is no result."


def test_a_sweep_plays_every_combination(experiment, axes):
    result = experiment("sweep", 500, axes=axes("scenario", "handicap.points=0..4:4"))
    assert [row["label"] for row in result["rows"]] == [
        "scenario=short, handicap.points=0",
        "scenario=short, handicap.points=4",
        "scenario=long, handicap.points=0",
        "scenario=long, handicap.points=4",
    ]
    for row, goal in zip(result["rows"], (20, 24, 30, 34), strict=True):
        assert row["win_rate"] == pytest.approx(true_rate(goal), abs=0.06)
    assert "most often with Short, Handicap (points 0)" in result["verdict"]


def test_tuning_finds_the_setting_for_a_target_and_confirms_it_on_fresh_seeds(experiment, axes):
    played = []
    over = axes("handicap.points=0..12:3")
    result = experiment("tune", 400, axes=over, target=true_rate(26), progress=played.append)
    assert (result["best"]["label"], result["confirmed"]) == ("handicap.points=6", True)
    assert result["best"]["first_game"] >= max(row["games"] for row in result["rows"])
    assert played[-1] == (5 + 3 + 1) * 400


def test_tuning_aims_at_the_game_without_the_tuned_rule(experiment, axes):
    result = experiment("tune", 300, ("handicap",), axes=axes("handicap.points=9,6,12"))
    assert result["base"]["rules"] == []
    assert (result["best"]["label"], result["confirmed"]) == ("handicap.points=6", False)
    assert "misses the aim" in result["verdict"]


def test_an_interrupted_experiment_resumes_without_playing_a_game_twice(experiment, monkeypatch):
    whole = repeatable(experiment(games=600))
    numbers = []

    def counting(task, own_rules):
        numbers.extend(task.numbers)
        return batch.play_games(task, own_rules)

    monkeypatch.setattr(runner, "play_games", counting)
    with pytest.raises(KeyboardInterrupt):
        experiment(games=600, progress=stop_after(100))
    assert 100 <= len(numbers) < 600
    assert repeatable(experiment(games=600)) == whole
    assert numbers == list(range(600))


def test_games_played_under_other_code_are_not_resumed(experiment, monkeypatch):
    with pytest.raises(KeyboardInterrupt):
        experiment(games=600, progress=stop_after(100))
    monkeypatch.setattr(plugins, "_installed", {})
    played = []
    experiment(games=600, progress=played.append)
    assert played[0] == 0


def test_a_killed_worker_stops_the_run_with_a_clear_message(experiment):
    def kill_a_worker(played):
        if played:
            for child in multiprocessing.active_children()[:1]:
                child.kill()

    with pytest.raises(BadInput, match="run the experiment again to resume"):
        experiment(games=1_000_000, jobs=2, progress=kill_a_worker)


def test_gaps_left_by_workers_are_found(home, monkeypatch):
    monkeypatch.setattr(journal, "BLOCK", 2)
    with journal.open_journal(home) as book:
        book.record(1, 0, [batch.Outcome(n, True, "", 1, 1, 0, {}, None) for n in (1, 2, 5, 6, 8)])
        assert [n for gap in book.missing(1, 0, range(10)) for n in gap] == [0, 3, 4, 7, 9]


def test_old_experiments_make_way_but_an_unfinished_one_stays(experiment, home, monkeypatch):
    monkeypatch.setattr(journal, "RUNS_KEPT", 2)
    with pytest.raises(KeyboardInterrupt):
        experiment(progress=stop_after(1))
    for seed in range(1, 6):
        experiment(games=1, seed=seed)
    with journal.open_journal(home) as book:
        assert [run.id for run in book.runs()] == [6, 5, 4, 1]
        assert book.played(2) == 0


def test_a_damaged_or_newer_journal_is_refused_untouched(experiment, home):
    home.mkdir()
    path = home / journal.FILE
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(BadInput, match="newer release"):
        experiment()
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(BadInput, match=r"lab\.sqlite3"):
        experiment()
    assert path.read_bytes() == b"not a database" * 100


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("handicap.points=1..3", ["1", "2", "3"]),
        ("handicap.points = 10..20:10, 5,", ["10", "20", "5"]),
        ("handicap.points=0..0.3:0.1", ["0", "0.1", "0.2", "0.3"]),
        ("handicap.points", [str(points) for points in range(11)]),
        ("safe", ["off", "on"]),
    ],
)
def test_values_are_listed_ranged_or_implied(axes, text, labels):
    assert list(axes(text)[0].values) == labels
