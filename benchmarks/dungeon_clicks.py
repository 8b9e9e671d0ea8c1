"""Clicks for one dwarf's activation in a fight, counted by the browser.

    python benchmarks/dungeon_clicks.py [--games N] [--dice-first]

A scripted player sends each dwarf at the nearest goblin, with the mouse on the drawn map. An
activation runs from the click that chooses the dwarf to the one that chooses the next, and every
click on the way counts but those for the goblins, for marching and for ending the turn.
`--dice-first` rolls before choosing a target, and then spends each action by hand.
"""

import argparse
import statistics
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support.dungeon_page import as_it_stands, fight_on, open_map
from support.game_page import CLICK_COUNTER, browsing

MOST_STEPS = 600


def clicks_by_activation(page, server, game, dice_first):
    counts = []
    for _ in range(MOST_STEPS):
        page.evaluate("clicks = 0")
        fight_on(page, game, dice_first)
        before, game = game["question"], as_it_stands(server, game)
        marched = any(event["new"] and event["type"] == "marched" for event in game["events"])
        if game["question"] and game["question"]["kind"] == "dice":
            counts.append(page.evaluate("clicks"))
        elif counts and not (marched or before["enemy"] or before["kind"] == "activate"):
            counts[-1] += page.evaluate("clicks")
        if game["result"]:
            break
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--dice-first", action="store_true")
    given = parser.parse_args()
    counts = []
    with browsing(reduced_motion="reduce") as (page, server):
        page.add_init_script(CLICK_COUNTER)
        for seed in range(1, given.games + 1):
            game = server.new_game("sodam", seed=seed, tiles=3)
            open_map(page, game)
            counts += clicks_by_activation(page, server, game, given.dice_first)
    print(
        f"{len(counts)} activations: median {statistics.median(counts):g} clicks, "
        f"mean {statistics.mean(counts):.1f}. By clicks: {dict(sorted(Counter(counts).items()))}"
    )


if __name__ == "__main__":
    main()
