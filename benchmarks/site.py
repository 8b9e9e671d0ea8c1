"""The static site on a phone's screen: the first visit, later starts with no network, and clicks.

    scripts/site build/pages
    python benchmarks/site.py build/pages [--starts N] [--clicks N]

Each later start is made in a browser that has just been started. Clicks are timed as in
latency.py, in the same late games. This is wall-clock time, so run it on a quiet machine.
"""

import argparse
import statistics
import sys
import time
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from latency import CASES, STOPWATCH, late_game
from playwright.sync_api import sync_playwright

from lonehand.games import strategy
from lonehand.store.exporting import Export

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support.browser import LiveServer
from support.game_page import IDLE, play_on
from support.site import FileServer, Phone, Twin

# The milliseconds from asking for the site to the first paint of this in its frame.
ARRIVAL = """
new MutationObserver((_, watch) => {
  if (!document.querySelector(`%s`)) return;
  watch.disconnect();
  requestAnimationFrame(() => setTimeout(() => (top.arrived = top.performance.now())));
}).observe(document, { attributes: true, childList: true, subtree: true });
"""
REPLIES = """performance.getEntriesByType("resource")
  .filter(({ name }) => /answers$|preview$/.test(name)).map(({ duration }) => duration)"""


def cpu_seconds(phone):
    return sum(process["cpuTime"] for process in phone.processes())


def later_start(phone, address, awaited):
    """Seconds by the clock, and of CPU in all the browser's processes."""
    phone.close()
    phone.start()
    phone.context.add_init_script(ARRIVAL % awaited)
    before = cpu_seconds(phone)
    page = phone.open(address, ready=False).page
    arrived = page.wait_for_function("() => window.arrived", polling=200).json_value()
    return arrived / 1000, cpu_seconds(phone) - before


def brought_over(tab, server, saved):
    [part] = Export(server.store, [saved.id]).parts()
    with part:
        part.seek(0)
        sent = "(body) => fetch('/api/import', { method: 'POST', body }).then(({ ok }) => ok)"
        assert tab.page.evaluate(sent, part.read().decode())
    return Twin(server.store, saved, saved.to_json())


def click_times(tab, server, setup, late, wanted):
    painted, replies = [], []
    seeds = count(1)
    while len(painted) < wanted:
        bot = strategy(setup["game"]).player()
        saved = late_game(server, bot, {**setup, "seed": next(seeds)}, late)
        if saved.game.result is None:
            twin = brought_over(tab, server, saved)
            frame, enough = twin.open(tab), f"times.length >= {wanted - len(painted)}"
            frame.evaluate(f"() => {{ performance.setResourceTimingBufferSize(1e5); {STOPWATCH} }}")
            play_on(frame, twin, twin.game, bot, lambda _, f=frame, e=enough: f.evaluate(e), True)
            painted += frame.evaluate("times")
            replies += frame.evaluate(REPLIES)
    return painted, replies


def spread(times):
    high = statistics.quantiles(times, n=20)[-1]
    return f"median {statistics.median(times):.0f} ms, 95th percentile {high:.0f} ms"


def measure(phone, files, server, starts, clicks):
    began = time.monotonic()
    tab = phone.open()
    print(
        f"first visit: {files.bytes_sent / 1e6:.1f} MB, ready in {time.monotonic() - began:.1f} s "
        f"({cpu_seconds(phone):.1f} s of CPU)"
    )
    files.online = False
    pages = {"home page": ("/", ".boxes")}
    for name, (setup, _) in CASES.items():
        pages[name] = (f"/games/{tab.new_game(**setup)['id']}", IDLE)
    for name, page in pages.items() if starts else ():
        clock, cpu = zip(*[later_start(phone, *page) for _ in range(starts)], strict=True)
        print(
            f"later visit, {name}: median {statistics.median(clock):.2f} s, "
            f"slowest {max(clock):.2f} s ({statistics.median(cpu):.1f} s of CPU)"
        )
    for name, (setup, late) in CASES.items() if clicks else ():
        painted, replies = click_times(phone.tab.started(), server, setup, late, clicks)
        print(f"{name}, from round {late}: {len(painted)} clicks")
        print(f"  stored and answered: {spread(replies)}\n  painted: {spread(painted)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="what scripts/site has built")
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--clicks", type=int, default=150)
    given = parser.parse_args()
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        files, server = FileServer(given.folder), LiveServer(Path(scratch, "home"))
        phone = Phone(playwright, Path(scratch, "profile"), files.url)
        phone.start()
        try:
            measure(phone, files, server, given.starts, given.clicks)
        finally:
            phone.close()
            server.stop()
            files.close()
    sys.exit("\n".join(phone.errors) or None)


if __name__ == "__main__":
    main()
