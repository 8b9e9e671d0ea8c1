"""The March button against the `rules` bot's own moves, on the same seeds.

    python benchmarks/marching.py [--scenario ID] [--games N]

First on an empty map: no card is dealt and the clock is long, so that only the walk counts. Then
in whole battles, where one player marches whenever the button is offered and the bot does the rest.
"""

import argparse
import statistics
from contextlib import suppress

from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games import strategy
from lonehand.games.sodam import destinations, marching
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.events import OrderGiven
from lonehand.games.sodam.skirmish.grid import square_at

LONG_CLOCK = 60


def by_bot(game):
    game.play(strategy("sodam").player())


def by_march(game):
    bot = strategy("sodam").player()
    while game.question:
        square = (destinations.suggestion(game) or {}).get("square")
        with suppress(BadInput):  # the band can get no nearer
            if square:
                marching.march(game, square_at(*square))
                continue
        game.answer(bot(game, game.question))


def played(scenario, seed, player, empty):
    game = GAME.start(Setup("sodam", scenario, seed=seed))
    if empty:
        game.state.facedown.clear()
        game.state.turn_limit = LONG_CLOCK
    player(game)
    return game


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scenario", choices=["escape", "recovery"], default="escape")
    parser.add_argument("--games", type=int, default=100)
    given = parser.parse_args()
    for empty, title in ((True, "Empty map"), (False, "Whole battles")):
        for name, player in (("bot", by_bot), ("March", by_march)):
            games = [played(given.scenario, seed, player, empty) for seed in range(given.games)]
            turns = statistics.mean(game.state.turn for game in games)
            won = sum(game.result.won for game in games)
            orders = sum(isinstance(event, OrderGiven) for game in games for event in game.events)
            print(
                f"{title}, {name}: {turns:.2f} turns, won {won} of {len(games)}, "
                f"{orders / len(games):.1f} group orders a battle",
                flush=True,
            )


if __name__ == "__main__":
    main()
