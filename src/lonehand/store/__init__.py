"""SQLite: games, decks, campaigns and history."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

import platformdirs

from lonehand.engine.setup import Setup
from lonehand.store import saved_names
from lonehand.store.database import Database
from lonehand.store.documents import Documents
from lonehand.store.games import Games
from lonehand.store.history import History


def data_folder() -> Path:
    chosen = os.environ.get("LONEHAND_HOME")
    if chosen:
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("lonehand", appauthor=False)


class Store:
    """Everything that a player has saved. Threads and processes may share one data folder."""

    def __init__(self, home: Path | None = None) -> None:
        self.home = home or data_folder()
        self.database = Database(self.home)
        self.documents = Documents(self.database)
        self.games = Games(self.database, self.documents)
        self.history = History(self.database)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Save everything done inside it, or nothing. Transactions may nest."""
        with self.database.transaction():
            yield

    def resolve(self, setup: Setup) -> Setup:
        """The set-up with saved decks, tile sets and workshop rules in place of their names."""
        return saved_names.resolve(self.documents, setup)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
