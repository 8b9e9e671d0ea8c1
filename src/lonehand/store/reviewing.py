"""A finished game as its review reads it, and the copies in which a decision is played again."""

from itertools import islice

from lonehand.engine.errors import BadInput
from lonehand.games import load_game
from lonehand.lab.review import Position, Record
from lonehand.store import Store
from lonehand.store.database import new_id
from lonehand.store.errors import Stale
from lonehand.store.games import SECOND_TRY, insert_game
from lonehand.store.saved_game import SavedGame
from lonehand.store.timeline import Timeline


def finished(store: Store, id: str, version: int | None = None) -> SavedGame:
    saved = store.games.get(id, version)
    if saved.game.result is None:
        raise BadInput("This game is not over yet, and only a finished one can be reviewed.")
    return saved


def record_of(store: Store, saved: SavedGame) -> Record:
    def read(point: int) -> Position:
        with store.database.reading() as db:
            if store.games.version(saved.id) != saved.version:
                raise Stale("The game has moved on elsewhere.")
            timeline = Timeline(db, saved.id)
            return timeline.snapshot(point), timeline.events(point, point)

    with store.database.reading() as db:
        marks = Timeline(db, saved.id).marks()[: saved.point + 1]
    asked = [point for point, mark in enumerate(marks[:-1]) if not mark.skipped]
    return Record(saved.game, [mark.round for mark in marks], asked, read)


def play_again(store: Store, id: str, version: int, point: int) -> SavedGame:
    """A copy of the game up to that point. It belongs to no campaign and counts in no history."""
    with store.database.transaction() as db:
        saved = finished(store, id, version)
        if not 0 <= point < saved.point or saved.marks[point].skipped:
            raise BadInput(f"This game has no decision of yours at point {point}.")
        timeline, copy = Timeline(db, id), new_id()
        game, edited = load_game(timeline.snapshot(point)), saved.marks[point].edited
        preferences = {**saved.preferences, SECOND_TRY: True}
        insert_game(db, copy, game, point, preferences, replay=True, rewound=True, edited=edited)
        Timeline(db, copy).write_entries(0, islice(timeline, point + 1))
        return store.games.get(copy)
