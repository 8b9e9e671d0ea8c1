"""The time from a click to the painted answer, late in a game, measured inside the browser.

    python benchmarks/latency.py [--clicks N]

The `rules` bot plays the early rounds without the page, then chooses the moves that are clicked.
A time covers the request, the rules, the save to disk and the redraw; picks in a set, which
only ask for a preview, count too. This is wall-clock time, so run it on a quiet machine.
"""

import argparse
import statistics
import sys
from itertools import count
from pathlib import Path

from lonehand.games import strategy

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support.game_page import browsing, open_game, play_on, whole_move

# Each case: its set-up, and the round from which a game counts as late.
CASES = {
    "card game": ({"game": "lotr", "scenario": "the-hills-of-emyn-muil"}, 8),
    "dungeon": ({"game": "sodam", "scenario": "clear", "tiles": 8}, 25),
}

STOPWATCH = """
window.times = [];
addEventListener("click", ({ timeStamp }) => {
  const game = document.getElementById("game");
  const watch = new MutationObserver(() => {
    if (game.matches("[data-busy], [data-previewing]")) return;
    watch.disconnect();
    // A task queued from an animation frame runs once that frame is painted.
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
  });
  watch.observe(game, { attributes: true, childList: true, subtree: true });
}, true);
"""


def late_game(server, bot, setup, late):
    """Saved a move at a time, so that the game carries its whole undo history."""
    games = server.store.games
    saved = games.get(server.new_game(**setup)["id"])
    while saved.game.result is None and saved.summary.round < late:
        saved = games.answer(saved.id, saved.version, whole_move(saved.game, bot))
    return saved


def click_times(page, server, setup, late, wanted):
    times = []
    seeds = count(1)
    while len(times) < wanted:
        bot = strategy(setup["game"]).player()
        saved = late_game(server, bot, {**setup, "seed": next(seeds)}, late)
        if saved.game.result is None:
            open_game(page, saved.to_json())
            enough = f"times.length >= {wanted - len(times)}"
            play_on(
                page, server, saved.to_json(), bot, lambda _, enough=enough: page.evaluate(enough)
            )
            times += page.evaluate("times")
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--clicks", type=int, default=200)
    wanted = parser.parse_args().clicks
    with browsing(reduced_motion="reduce") as (page, server):
        page.add_init_script(STOPWATCH)
        for name, (setup, late) in CASES.items():
            times = click_times(page, server, setup, late, wanted)
            print(
                f"{name}, from round {late}: {len(times)} clicks, "
                f"median {statistics.median(times):.0f} ms, "
                f"95th percentile {statistics.quantiles(times, n=20)[-1]:.0f} ms, "
                f"slowest {max(times):.0f} ms"
            )


if __name__ == "__main__":
    main()
