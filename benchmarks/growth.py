"""CPU time and memory of small and large jobs: a long game, a long campaign, junk, a large PDF."""

import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from fastapi.testclient import TestClient

from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games.sodam.campaign import aftermath, camp
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.dungeon.laying import lay_out
from lonehand.games.sodam.dungeon.layout import Layout
from lonehand.games.sodam.warband import read_warband
from lonehand.store import Store
from lonehand.store.campaigns import Campaigns
from lonehand.store.importing import import_file
from lonehand.store.limits import MEGABYTE
from lonehand.store.timeline import WHOLE_EVERY, Entry, Timeline
from lonehand.web.app import create_app


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def laid(tiles: int, seed: int = 1) -> Layout:
    return lay_out(Setup("sodam", seed=seed, options={"tiles": tiles}))[0]


def junk(store: Store) -> None:
    with tempfile.TemporaryFile() as file:
        file.write(b"[")
        for _ in range(49):
            file.write(b"[]," * (MEGABYTE // 3))
        before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        with suppress(BadInput):
            import_file(store, file, "junk.json")
        grown = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    megabytes = grown / (MEGABYTE if sys.platform == "darwin" else 1024)
    print(f"Refusing 49 MB of junk: {megabytes:.0f} MB more memory")


def answer(store: Store, points: int) -> None:
    """The opening position is repeated as one round of so many points."""
    saved = store.games.create(Setup("lotr", seed=1))
    with store.database.transaction() as db:
        timeline = Timeline(db, saved.id)
        mark, whole = saved.marks[saved.point], [([], timeline.snapshot(saved.point))]
        entries = (Entry(mark, [] if n % WHOLE_EVERY else whole, []) for n in range(points))
        timeline.write_entries(0, entries)
        db.execute("UPDATE games SET point = ? WHERE id = ?", (points - 1, saved.id))

    def mulligan() -> None:
        store.games.answer(saved.id, store.games.version(saved.id), ["mulligan"]).to_json()

    times = []
    for _ in range(15):
        times.append(cpu_seconds(mulligan))
        store.games.undo(saved.id, store.games.version(saved.id))
    print(f"An answer after {points:,} points: {1000 * statistics.median(times):.1f} ms")


def chronicle(store: Store, client: TestClient, battles: int) -> None:
    """Every other battle is won, so the last dungeon of 100 has 55 tiles."""
    campaign = camp.found(read_warband(None, built_in()), 1)
    for number in range(battles):
        report = aftermath.told_report(campaign, "clear", number % 2 == 0, [])
        campaign = aftermath.counted(campaign, report._replace(layout=laid(report.tiles, number)))
    path = f"/campaigns/{Campaigns(store).add('Long', campaign).id}/chronicle"
    size = len(client.get(path).content) / MEGABYTE
    seconds = cpu_seconds(partial(client.get, path))
    print(f"A chronicle of {battles} battles: {seconds:.2f} s, {size:.1f} MB")


def pdf(tiles: int) -> None:
    from lonehand.games.sodam.dungeon.pdf import printed

    content = built_in()
    arguments = (laid(tiles), content.scenarios["clear"], content, read_warband(None, content), "")
    print(f"A PDF of {tiles} tiles: {cpu_seconds(partial(printed, *arguments)):.1f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as home, Store(Path(home)) as store:
        junk(store)  # first, since it reads the process's peak
        for points in (62, 49_982):  # equally far from a whole snapshot
            answer(store, points)
        with TestClient(create_app(store), "http://127.0.0.1") as client:
            for battles in (10, 100):
                chronicle(store, client, battles)
    for tiles in (5, 50):
        pdf(tiles)


if __name__ == "__main__":
    main()
