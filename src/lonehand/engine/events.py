"""Events: what happened, with its arithmetic. Text is made only when someone reads it."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol

from lonehand.engine.questions import Json

# One term of a sum: its source and its signed amount.
Term = tuple[str, int]


class Event(Protocol):
    """A named tuple of plain values that can say itself in a sentence."""

    def text(self) -> str: ...

    def _asdict(self) -> dict[str, Any]: ...


class Note(NamedTuple):
    """Something worth a line in the log that has no figures of its own."""

    message: str

    def text(self) -> str:
        return self.message


class Corrected(NamedTuple):
    change: str

    def text(self) -> str:
        return f"Correction: {self.change}."


class BotMoved(NamedTuple):
    """A bot partner says what it is doing."""

    seat: int
    words: str

    def text(self) -> str:
        return self.words


class SupplyChanged(NamedTuple):
    """`supplied` describes each kind of chance that the player now gives."""

    supplied: tuple[str, ...]

    def text(self) -> str:
        kinds = "; ".join(kind[0].lower() + kind[1:] for kind in self.supplied)
        return f"From here on you supply {kinds or 'no dice or cards'}."


class Ended(NamedTuple):
    won: bool
    cause: str
    score: int | None

    def text(self) -> str:
        score = "" if self.score is None else f" Score {self.score}."
        return f"{'Victory' if self.won else 'Defeat'}: {self.cause}.{score}"


def event_json(event: Event) -> Json:
    kind = re.sub(r"(?<=.)([A-Z])", r"-\1", type(event).__name__).lower()
    return {**event._asdict(), "type": kind, "text": event.text()}


def sum_text(terms: Iterable[Term]) -> str:
    """Write terms as a sum: "Hill Troll 6 − Gimli 2"."""
    parts = [f"{'−' if amount < 0 else '+'} {source} {abs(amount)}" for source, amount in terms]
    return " ".join(parts).removeprefix("+ ") or "0"
