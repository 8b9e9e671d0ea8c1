"""CPU time of the store: answers through the routes, and the lists with 2,000 games stored."""

import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from fastapi.testclient import TestClient

from lonehand.engine import snapshot
from lonehand.engine.random_bot import random_bot
from lonehand.engine.setup import Setup
from lonehand.games import NAMES, game_type
from lonehand.store import Store
from lonehand.web.app import create_app

STORED_GAMES = 2000
ANSWERS = 300


def timed(request: Callable[[], Any]) -> tuple[float, Any]:
    start = time.process_time()
    reply = request()
    spent = time.process_time() - start
    reply.raise_for_status()
    return spent * 1000, reply


def fill(store: Store) -> None:
    """Finished and unfinished card games, over every scenario."""
    kind = game_type("lotr")
    with store.transaction():
        for seed in range(STORED_GAMES):
            game = kind.start(
                Setup("lotr", kind.scenarios[seed % len(kind.scenarios)].id, seed=seed)
            )
            if seed % 10:
                game.play(random_bot(seed))
            store.games.create_replay([(snapshot.save(game), game.events)])
        store.database.rows("UPDATE games SET replay = 0")


def answer_times(client: TestClient, name: str) -> list[float]:
    random = Random(1)
    times: list[float] = []
    while len(times) < ANSWERS:
        game = client.post("/api/games", json={"game": name, "seed": len(times)}).json()
        while game["question"] and len(times) < ANSWERS:
            option = random.choice(game["question"]["options"])["id"]
            body = {"version": game["version"], "options": [option]}
            spent, reply = timed(
                partial(client.post, f"/api/games/{game['id']}/answers", json=body)
            )
            times.append(spent)
            game = reply.json()
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as home, Store(Path(home)) as store:
        fill(store)
        with TestClient(create_app(store), "http://127.0.0.1") as client:
            for path in ("/", "/history", "/data"):
                times = [timed(partial(client.get, path))[0] for _ in range(21)]
                print(f"GET {path}: median {statistics.median(times):.1f} ms")
            for name in NAMES:
                cuts = statistics.quantiles(answer_times(client, name), n=20)
                print(f"{name} answer: median {cuts[9]:.1f} ms, 95th percentile {cuts[18]:.1f} ms")


if __name__ == "__main__":
    main()
