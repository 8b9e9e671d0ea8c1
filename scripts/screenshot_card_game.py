"""Take docs/images/card-game.png: the fullest table that the `rules` bot meets in some games."""

import sys
from pathlib import Path

from lonehand.engine.setup import Setup
from lonehand.games import game_type, strategy
from lonehand.games.lotr.aspects import WILLPOWER
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.quest import staging_threat
from lonehand.games.lotr.rules.table import still_here

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from support.game_page import browsing, open_game, pick_only, whole_move  # noqa: E402

SCENARIOS = ("passage-through-mirkwood", "journey-along-the-anduin", "conflict-at-the-carrock")
RULES = ("ranged", "sentinel", "splash")
SEEDS = range(1, 13)


def fullness(state):
    """Each zone counts most at the number of cards that fills it, and first of all for any."""
    zones = [
        (state.zones["active"], 1),
        (state.staging, 4),
        (state.all_engaged, 3),
        (state.all_characters, 7),
        (state.attached, 3),
        (set(state.hand), 6),
    ]
    filled = sum(min(len(cards), 2 * room - len(cards)) / room**0.5 for cards, room in zones)
    return sum(bool(cards) for cards, _ in zones), filled


def positions(scenario, seed):
    """Each quest of one game that could go either way, with the moves up to and including it."""
    game = game_type("lotr").start(Setup("lotr", scenario, RULES, seed))
    bot, moves = strategy("lotr").player(), []
    while game.question is not None:
        if (skip := game.type.routine(game, {})) is not None:
            game.answer(skip)
            continue
        moves.append(whole_move(game, bot))
        if game.question.kind == "commit":
            questers = still_here(game, moves[-1])
            willpower = sum(stat(game, WILLPOWER, card) for card in questers)
            if 2 <= willpower - staging_threat(game) <= 5 and len(game.state.all_characters) <= 8:
                yield fullness(game.state), scenario, seed, list(moves)
        game.answer_all(moves[-1])


def main():
    found = (p for scenario in SCENARIOS for seed in SEEDS for p in positions(scenario, seed))
    _, scenario, seed, (*moves, questers) = max(found)
    with browsing(reduced_motion="reduce") as (page, server):
        games = server.store.games
        saved = games.get(server.new_game(seed=seed, scenario=scenario, rules=list(RULES))["id"])
        for move in moves:
            saved = games.answer(saved.id, saved.version, move)
        open_game(page, saved.to_json())
        pick_only(page, saved, questers)
        page.mouse.move(0, 0)
        page.screenshot(path=ROOT / "docs" / "images" / "card-game.png")


if __name__ == "__main__":
    main()
