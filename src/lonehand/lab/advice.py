"""Hints and "play this for me". Search runs in worker processes, so a server stays responsive."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import ExitStack
from dataclasses import replace
from typing import Any, Literal, TypeVar

from lonehand import games, plugins
from lonehand.engine import snapshot
from lonehand.engine.errors import BadInput
from lonehand.engine.game import Game
from lonehand.engine.game_type import Strategy
from lonehand.engine.questions import Json, Move, Question
from lonehand.lab.bots import Bots, Moves, play
from lonehand.lab.review import Job, Review, do_job
from lonehand.lab.workers import Busy, processes
from lonehand.search.adviser import SECONDS, Advice, advise
from lonehand.search.bot import search_move
from lonehand.search.hope import loses, moves_to_rate, way_out

T = TypeVar("T")
Span = Literal["decision", "turn"]

WORKERS = 2
MOST_WAITING = 8


class Adviser:
    """Its workers start with the first request and stay until `close`."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._places = threading.BoundedSemaphore(MOST_WAITING)
        self._open = ExitStack()
        self._pool: Executor | None = None

    def advise(self, game: Game[Any]) -> list[Advice]:
        if game.question is None or game.question.chance:
            return []
        return self._in_worker(_advise, game, time.time())

    def hint(self, game: Game[Any]) -> list[Json]:
        """The advice, with a line on what each move `does`."""
        if game.question is None or game.question.chance:
            return []
        return self._in_worker(_hint, game, time.time())

    def review(self, game: Game[Any], job: Job) -> Review:
        return self._in_worker(do_job, game, job)

    def play_for(self, game: Game[Any], span: Span, bot: str) -> None:
        """Play for the side that is asked, and stop at any chance that the player supplies."""
        if game.question is None:
            raise BadInput("The game is over.")
        if game.question.chance:
            raise BadInput("This roll or card is yours to supply: a bot cannot choose it.")
        if bot == "search":
            moves = self._in_worker(_choose, game, span, bot)
        else:
            moves = _choose(game.copy(), span, bot)
        for move in moves:
            game.answer_all(move)

    def close(self) -> None:
        with self._lock:
            self._open.close()
            self._pool = None

    def _in_worker(self, task: Callable[..., T], game: Game[Any], *args: object) -> T:
        if not self._places.acquire(blocking=False):
            raise Busy("The adviser is busy. Try again in a few seconds.")
        try:
            with self._lock:
                if self._pool is None:
                    self._pool = self._open.enter_context(processes(WORKERS)).executor
                saved = snapshot.save(game)
                future = self._pool.submit(_on_saved, plugins.installed(), saved, task, *args)
            return future.result()
        except BrokenExecutor:
            self.close()
            raise Busy("The adviser was interrupted. Try again.") from None
        finally:
            self._places.release()


def _on_saved(
    own_rules: tuple[plugins.Plugin, ...], saved: Json, task: Callable[..., T], *args: object
) -> T:
    plugins.install(own_rules)
    return task(games.load_game(saved), *args)


def _advise(game: Game[Any], asked: float) -> list[Advice]:
    strategy = games.strategy(game.type.name)
    waited = time.time() - asked  # a new worker has had to start and import the game
    return advise(game, strategy, seconds=SECONDS - min(max(0.0, waited), SECONDS / 2))


def _hint(game: Game[Any], asked: float) -> list[Json]:
    outcome = games.strategy(game.type.name).outcome
    return [
        {**row._asdict(), "does": outcome(game, Move(row.options, row.label))}
        for row in _advise(game, asked)
    ]


def _choose(game: Game[Any], span: Span, bot: str) -> Moves:
    assert game.question is not None
    strategy = games.strategy(game.type.name)
    if span == "decision":
        return [_decide(game, strategy, bot)]
    enemy, turn = game.question.enemy, game.state.moment().round

    def handed_back(question: Question) -> bool:
        return question.chance or question.enemy != enemy or game.state.moment().round != turn

    moves: Moves = []
    player = strategy.player()
    while bot != "random" and (question := game.question) and not handed_back(question):
        if bot == "search":
            move = search_move(game, strategy).options
        else:
            move = (str(player(game, question)),)
        if loses(game, strategy, move):
            if (escape := way_out(game, strategy)) is None:
                break  # nothing is left to be careful about
            move = escape.options
        moves.append(move)
        game.answer_all(move)
    play(game, Bots(bot, bot), moves, handed_back)
    return moves


def _decide(game: Game[Any], strategy: Strategy[Any], bot: str) -> tuple[str, ...]:
    """Chosen from the moves that a hint would rate."""
    moves = moves_to_rate(game, strategy)
    if bot != "search":
        return moves[0].options
    rated = replace(strategy, candidates=lambda _: moves, overlooked=lambda _: [])
    return search_move(game, rated).options


Counsel = Adviser  # its name in 0.1.0
