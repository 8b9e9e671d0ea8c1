"""What can go wrong with stored things. Every message is written for the player."""

from lonehand.engine.errors import BadInput


class NotFound(BadInput):
    """No stored thing has this id."""


class Stale(BadInput):
    """The thing has changed since the caller read it."""


class TooLarge(BadInput):
    """Input past one of the stated limits."""


class StorageFailed(Exception):
    """The data folder cannot be read or written. Nothing was changed."""


class RuleFault(Exception):
    """A rule raised an error. The game stays at its last good position."""

    def __init__(self, game_id: str, error: Exception) -> None:
        super().__init__(
            f"A rule failed ({type(error).__name__}: {error}). "
            "The game stays at its last good position."
        )
        self.game_id = game_id
