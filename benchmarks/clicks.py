"""Clicks a round in the card game, counted by the browser while the `rules` bot chooses the moves.

    python benchmarks/clicks.py [--deck FILE|NAME] [--partner FILE|NAME]... [--games N]

Every move is made with the mouse on the drawn table, under the default stops. Set-up is not a
round, and neither is the round in which the game ends, since it is cut short. With partners, one
person plays every hand on one screen.
"""

import argparse
import statistics
import sys
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

from lonehand.cli.setup_flags import deck_option
from lonehand.games import strategy

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support.game_page import CLICK_COUNTER, browsing, open_game, play_on

SCENARIOS = ("passage-through-mirkwood", "journey-along-the-anduin", "the-hunt-for-gollum")


def clicks_by_round(page, server, game):
    bot = strategy("lotr").player()
    saved = play_on(page, server, game, bot, lambda saved: saved.summary.round > 0)
    counts = []
    while saved.game.result is None:
        page.evaluate("clicks = 0")
        now = saved.summary.round
        saved = play_on(page, server, game, bot, lambda saved, now=now: saved.summary.round > now)
        if saved.summary.round > now:
            counts.append(page.evaluate("clicks"))
    return counts, saved.game.result


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deck", help="a deck's file or name; the default deck otherwise")
    parser.add_argument("--partner", action="append", default=[], help="another hand's deck")
    parser.add_argument("--games", type=int, default=5)
    given = parser.parse_args()
    deck = deck_option(given.deck) if given.deck else None
    partners = [deck_option(partner) for partner in given.partner]
    rounds, events = [], Counter()
    with browsing(reduced_motion="reduce") as (page, server):
        page.add_init_script(CLICK_COUNTER)
        for seed, scenario in enumerate(islice(cycle(SCENARIOS), given.games), 1):
            game = server.new_game(seed=seed, scenario=scenario, deck=deck, partners=partners)
            open_game(page, game)
            counts, result = clicks_by_round(page, server, game)
            print(
                f"{scenario}, seed {seed}, {'won' if result.won else 'lost'}: {counts}", flush=True
            )
            rounds += counts
            events.update(event["type"] for event in server.store.games.log(game["id"]))
    print(
        f"{len(rounds)} rounds: median {statistics.median(rounds):g} clicks, "
        f"mean {statistics.mean(rounds):.1f}, most {max(rounds)}. In all, {events['played']} cards "
        f"played, {events['quested']} quests and {events['struck']} attacks."
    )


if __name__ == "__main__":
    main()
