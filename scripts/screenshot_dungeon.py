"""Take docs/images/dungeon.png: the liveliest fight that the `rules` bot meets in some battles."""

import sys
from pathlib import Path

from lonehand.engine.setup import Setup
from lonehand.games import game_type, strategy
from lonehand.games.sodam.skirmish.actions import KINDS
from lonehand.games.sodam.skirmish.grid import xy

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from support.dungeon_page import open_map  # noqa: E402
from support.game_page import browsing, whole_move  # noqa: E402

SCENARIO = "escape"
SEEDS = range(1, 41)
VIEW = 11  # squares across that are sure to be in the picture


def liveliness(game):
    """Many kinds of figure close together, some of them down or hurt, with room left to move."""
    s = game.state
    on_map = [*s.sides[0], *s.sides[1]]
    spread = max(max(axis) - min(axis) for axis in zip(*[xy(s.at[f]) for f in on_map], strict=True))
    kinds = {s.figures[f].profile.id for f in on_map}
    hurt = bool(s.fallen) + any(s.wounds[f] and f not in s.fallen for f in on_map)
    moves = min(len(game.question.options), 14) / 7
    return 2 * len(kinds) + min(len(on_map), 13) + hurt + moves - 2 * max(spread - VIEW, 0)


def positions(seed):
    """Each choice between two or four attacks in one battle, and the moves that led to it."""
    game = game_type("sodam").start(Setup("sodam", SCENARIO, seed=seed))
    bot, moves = strategy("sodam").player(), []
    while (question := game.question) is not None:
        attacks = [option for option in question.options if option.partition(":")[0] in KINDS]
        if len(attacks) in (2, 4) and not question.enemy and game.state.facedown:
            yield liveliness(game), seed, list(moves)
        moves.append(whole_move(game, bot))
        game.answer_all(moves[-1])


def main():
    _, seed, moves = max(position for seed in SEEDS for position in positions(seed))
    with browsing(color_scheme="dark", reduced_motion="reduce") as (page, server):
        game = server.new_game("sodam", seed=seed, scenario=SCENARIO)
        for move in moves:
            game = server.store.games.answer(game["id"], game["version"], move).to_json()
        open_map(page, game)
        page.keyboard.press("Shift+ArrowDown")  # the dice lie over the bottom of the map
        page.screenshot(path=ROOT / "docs" / "images" / "dungeon.png")


if __name__ == "__main__":
    main()
