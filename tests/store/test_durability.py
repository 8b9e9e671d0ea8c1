import json
import signal
import threading
from contextlib import suppress
from random import Random

import httpx
import pytest

from lonehand.games import NAMES
from lonehand.store import Store
from support.saves import server_process

LATEST_KILL = 0.08  # seconds after the first answer


def play_until_killed(process, address, game, random):
    """Returns the last reply that the server gave for each game."""
    replies = {}
    killer = threading.Timer(random.uniform(0, LATEST_KILL), process.kill)
    with (
        httpx.Client(base_url=address, trust_env=False, timeout=60, verify=False) as client,
        suppress(httpx.NetworkError, httpx.RemoteProtocolError),
    ):
        while True:
            if game is None or game["result"]:
                body = {"game": random.choice(NAMES), "seed": random.randrange(1000)}
                reply = client.post("/api/games", json=body)
            else:
                option = random.choice(game["question"]["options"])["id"]
                body = {"version": game["version"], "options": [option]}
                reply = client.post(f"/api/games/{game['id']}/answers", json=body)
            assert reply.status_code == 200, reply.text
            game = reply.json()
            if not replies:
                killer.start()
            replies[game["id"]] = game
    process.join()
    assert process.exitcode == -signal.SIGKILL
    return replies


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs SIGKILL")
def test_every_acknowledged_answer_survives_a_kill(home, soak_games):
    random = Random(9)
    game = None
    for kill in range(soak_games(20)):
        with server_process(home) as (process, address):
            replies = play_until_killed(process, address, game if kill % 5 else None, random)
        with Store(home) as store:
            assert store.database.rows("PRAGMA integrity_check")[0][0] == "ok"
            for id, acknowledged in replies.items():
                saved = store.games.get(id)
                if saved.version == acknowledged["version"] + 1:  # saved, but never acknowledged
                    saved = store.games.undo(id, saved.version)
                game = json.loads(json.dumps(saved.to_json()))
                for part in ("point", "view", "question", "events", "result"):
                    assert game[part] == acknowledged[part]
