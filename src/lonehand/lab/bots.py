"""The bots by name, and how each takes its turn in a game."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from lonehand import games
from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.game import Chooser, Game
from lonehand.engine.questions import Question
from lonehand.engine.random_bot import random_bot
from lonehand.search.bot import search_move

BOTS = ("random", "rules", "search")
ENEMY_BOTS = ("cards", *BOTS)
MOST_DECISIONS = 50_000
MOST_PLAYOUTS = 1_000_000

Moves = list[Sequence[str]]


class Stalemate(Exception):
    pass


class Bots(NamedTuple):
    """Who plays. `enemy` commands the goblins; `playouts` replaces the game's search budget."""

    player: str = "rules"
    enemy: str = "rules"
    playouts: int | None = None

    @staticmethod
    def named(player: str, enemy: str | None = None, playouts: int | None = None) -> "Bots":
        """`rules` and `search` face the same enemy by default, so that they can be compared."""
        enemy = enemy or ("random" if player == "random" else "rules")
        for name, known in ((player, BOTS), (enemy, ENEMY_BOTS)):
            if name not in known:
                raise unknown("bot", name, known)
        if playouts is not None and not 1 <= playouts <= MOST_PLAYOUTS:
            raise BadInput(f"The playouts must number from 1 to {MOST_PLAYOUTS:,}.")
        return Bots(player, enemy, playouts)

    @property
    def searches(self) -> bool:
        return "search" in (self.player, self.enemy)


def play(
    game: Game[Any],
    bots: Bots,
    moves: Moves | None = None,
    stop: Callable[[Question], bool] | None = None,
) -> None:
    """Play until the game ends or `stop` accepts a question. `moves` receives what was played."""
    player = _chooser(bots.player, game)
    enemy = player if bots.enemy == bots.player else _chooser(bots.enemy, game)

    def choose(game: Game[Any], question: Question) -> str | None:
        if game.decisions > MOST_DECISIONS:
            raise Stalemate(f"no end after {MOST_DECISIONS:,} decisions, at {question.prompt!r}")
        chooser = enemy if question.enemy else player
        if chooser is None or (stop is not None and stop(question)):
            return None
        option = chooser(game, question)
        if moves is not None and option is not None:
            moves.append((option,))
        return option

    game.play(choose)
    # Search copies the game, which it can do only while the game is paused.
    while (question := game.question) is not None and not (stop is not None and stop(question)):
        move = search_move(game, games.strategy(game.type.name), bots.playouts)
        if moves is not None:
            moves.append(move.options)
        game.answer_all(move.options)
        game.play(choose)


def _chooser(name: str, game: Game[Any]) -> Chooser | None:
    if name == "random":
        return random_bot(game.setup.seed)
    if name == "cards":
        strategy = games.strategy(game.type.name)
        return strategy.script or strategy.player()
    return games.strategy(game.type.name).player() if name == "rules" else None
