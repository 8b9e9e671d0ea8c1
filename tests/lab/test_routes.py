import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from lonehand.engine import snapshot
from lonehand.lab.background import MOST_AT_ONCE
from support import pig

ENDLESS = 10_000_000


@pytest.fixture(autouse=True)
def _dice_game(dice_game):
    pass


def stored(store, **position):
    """A saved game in this position."""
    saved = store.games.create(pig.position().setup._replace(table=("die",)))

    def arrange(game):
        arranged = pig.position(**position)
        game.setup, game.state, game.stack = arranged.setup, arranged.state, arranged.stack
        game.ask_again()

    saved = store.games.apply(saved.id, saved.version, arrange)
    return f"/api/games/{saved.id}", saved.version


def start(client, kind="sim", games=30, rules=(), **more):
    body = {"kind": kind, "setup": {"game": "pig", "rules": rules}, "games": games, **more}
    return client.post("/api/lab/runs", json=body)


def wait_for(client, reply, reached=lambda run: run["status"] != "running"):
    address = f"/api/lab/runs/{reply.json()['id']}"
    while not reached(run := client.get(address).json()):
        assert run["status"] == "running", run
        time.sleep(0.05)
    return address, run


def test_advice_ranks_whole_moves_while_the_server_goes_on(client, store):
    game, version = stored(store, turn=3, banked=8, pot=9)
    with ThreadPoolExecutor() as threads:
        asked = threads.submit(client.get, f"{game}/advice")
        while not multiprocessing.active_children():
            assert not asked.done()
            time.sleep(0.005)
        moved = client.post(f"{game}/answers", json={"version": version, "options": ["bank"]})
        advice = asked.result().json()
    assert moved.json()["result"]["won"] is False
    assert advice["version"] == version
    roll, bank = advice["moves"]
    assert (roll["options"], roll["label"], bank["win_rate"]) == (["roll"], "Roll", 0)
    assert roll["ci95"][0] < 4 / 6 < roll["ci95"][1]  # a 3 or more wins; after a 2 the bot banks
    assert client.get(f"{game}/advice").json()["moves"] == []


def test_the_bot_plays_a_decision_and_stops_at_the_players_die(client, store):
    game, version = stored(store, table=("die",), turn=3, banked=8, pot=9)
    after = client.post(f"{game}/autoplay", json={"version": version}).json()
    assert after["question"]["chance"]
    assert client.post(f"{game}/autoplay", json={"version": version}).status_code == 409
    refused = client.post(f"{game}/autoplay", json={"version": after["version"], "span": "turn"})
    assert (refused.status_code, "yours to supply" in refused.text) == (422, True)


def test_a_turn_at_a_table_stops_at_the_first_die(client, store):
    game, version = stored(store, table=("die",), pot=2)
    after = client.post(f"{game}/autoplay", json={"version": version, "span": "turn"}).json()
    assert (after["question"]["chance"], after["view"]["pot"]) == (True, 2)


def test_the_bot_plays_a_turn_as_one_step_of_undo(client, store):
    game, version = stored(store, pot=2, options={"rival": True})
    before = client.get(game).json()["view"]
    after = client.post(f"{game}/autoplay", json={"version": version, "span": "turn"}).json()
    assert after["view"]["turn"] > 1
    assert after["view"]["rolls"] == 1
    assert client.post(f"{game}/undo", json={"version": after["version"]}).json()["view"] == before


@pytest.mark.parametrize("bot", ["random", "search"])
def test_any_game_of_a_batch_can_be_stepped_through_to_the_same_end(client, store, bot):
    address, run = wait_for(client, start(client, games=8, bot=bot))
    wins = 0
    for number in range(8):
        game = client.post(f"{address}/replays", json={"arm": 0, "number": number}).json()
        while game["result"] is None:
            redo = {"version": game["version"]}
            game = client.post(f"/api/games/{game['id']}/redo", json=redo).json()
        wins += game["result"]["won"]
    assert wins == run["result"]["wins"]
    assert client.post(f"{address}/replays", json={"arm": 0, "number": 8}).status_code == 404
    assert client.post(f"{address}/replays", json={"arm": 1, "number": 0}).status_code == 404
    assert store.history.tallies() == []


def test_a_game_that_no_longer_plays_the_same_is_refused(client, experiment, monkeypatch):
    experiment(games=1, rules=("lucky",))
    monkeypatch.setitem(pig.GOALS, "short", 99)
    reply = client.post("/api/lab/runs/1/replays", json={"arm": 0, "number": 0})
    assert (reply.status_code, "no longer plays" in reply.text) == (422, True)


def test_a_crashed_game_opens_up_to_its_last_good_position(client, store, experiment, monkeypatch):
    def end_turn(g):
        if g.state.turn == 2:
            raise KeyError("turn")
        pig.end_turn(g)

    monkeypatch.setitem(pig.STEPS, "end_turn", end_turn)
    assert experiment(games=1, rules=("lucky", "handicap.points=20"))["errors"] == 1
    game = client.post("/api/lab/runs/1/replays", json={"arm": 0, "number": 0}).json()
    last = store.games.redo(game["id"], game["version"], "end").game
    assert (last.state.turn, snapshot.save(last)["result"]) == (2, None)
    assert last.state.pot >= pig.BANK_AT


def test_experiments_are_limited_cancelled_and_resumed(client):
    first, *others = [start(client, games=ENDLESS - number) for number in range(MOST_AT_ONCE)]
    refused = start(client)
    assert (refused.status_code, "at once" in refused.text) == (429, True)
    for other in others:
        client.post(f"/api/lab/runs/{other.json()['id']}/cancel")
    address, _ = wait_for(client, first, lambda run: run["played"])
    stopped = client.post(f"{address}/cancel").json()
    assert (stopped["status"], multiprocessing.active_children()) == ("stopped", [])
    assert client.get(f"{address}/report.csv").status_code == 422
    resumed = client.post(f"{address}/resume").json()
    assert (resumed["id"], resumed["status"]) == (stopped["id"], "running")
    assert resumed["played"] >= stopped["played"] > 0


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"kind": "compare"}, "Name a house rule"),
        ({"kind": "sweep"}, "Name something to vary"),
        ({"games": ENDLESS + 1}, "games must number"),
        ({"setup": {"game": "lotr", "rules": ["nonesuch"]}}, "Unknown house rule"),
        ({"plugin": "rule.py"}, "plugin"),
        ({"cluster": "anywhere"}, "cluster"),
    ],
)
def test_a_bad_request_starts_nothing(client, body, cause):
    reply = start(client, **body)
    assert (reply.status_code, cause in reply.text) == (422, True)
    assert client.get("/api/lab/runs/1").status_code == 404
