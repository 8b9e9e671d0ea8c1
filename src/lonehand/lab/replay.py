"""A game of a batch, played again with its log so that it can be stepped through."""

from collections.abc import Iterator
from contextlib import suppress

from lonehand import games
from lonehand.engine import snapshot
from lonehand.engine.errors import BadInput
from lonehand.engine.events import Event
from lonehand.engine.questions import Json
from lonehand.lab.batch import Batch, Outcome, game_seed
from lonehand.lab.bots import Moves, play

MOST_MOVES = 5000  # of a game that crashed: a stalemate goes on for far longer

Position = tuple[Json, list[Event]]


def positions(batch: Batch, outcome: Outcome) -> Iterator[Position]:
    """Each position that the bot faced, with the events that led to it.

    A game that crashed ends at its last good position.
    """
    game_type = games.game_type(batch.setup.game)
    setup = batch.setup._replace(seed=game_seed(batch.setup.seed, outcome.number))
    rules = game_type.rulebook.resolve(setup.rules)
    moves: Moves = outcome.moves or []
    if outcome.moves is None:
        with suppress(Exception):  # the same fault comes up below
            play(game_type.deal(setup, rules, watched=False), batch.bots, moves)

    game = game_type.deal(setup, rules)
    began = False
    try:
        game.advance()
        began = True
        for move in moves if outcome.won is not None else moves[:MOST_MOVES]:
            if game.question is not None and not game.question.picked:  # a set is one step
                yield snapshot.save(game), game.events
                game.events = []
            game.answer_all(move)
        yield snapshot.save(game), game.events
    except Exception as error:
        if not began:
            raise BadInput(f"This game crashes before its first question: {error!r}.") from error
        if outcome.won is None:
            return
    now = game.result and (game.result.won, game.result.cause, game.decisions)
    if outcome.won is not None and now != (outcome.won, outcome.cause, outcome.decisions):
        raise BadInput(
            "This game no longer plays as it did: the rules, a plug-in or the bot have changed. "
            "Run the experiment again."
        )
