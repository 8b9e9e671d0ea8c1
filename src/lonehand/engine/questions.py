"""Questions, their options, and what a game says about itself."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Json = dict[str, Any]

DONE = "done"  # closes a set
WAITING = "waiting"  # the kind of a question that only holds the game still
RESUME = "resume"  # its one option


class Question:
    """One choice. `options` maps each stable id to the thing it stands for.

    `about` is whatever the game's bots and pages need to know of the occasion. `picked` is None
    unless a set is being built. `enemy` marks a choice made on the other side's behalf.
    `seat` is the player who answers, counting from 0.
    """

    __slots__ = ("about", "chance", "enemy", "kind", "options", "picked", "prompt", "seat")

    def __init__(
        self,
        kind: str,
        prompt: str,
        options: Mapping[str, Any],
        about: Any = None,
        picked: tuple[Any, ...] | None = None,
        chance: bool = False,
        enemy: bool = False,
    ) -> None:
        self.kind = kind
        self.prompt = prompt
        self.options = options
        self.about = about
        self.picked = picked
        self.chance = chance
        self.enemy = enemy
        self.seat = 0

    def __repr__(self) -> str:
        return f"[{self.kind}] {self.prompt} ({', '.join(self.options)})"


class Option(NamedTuple):
    """An option in words. `subject` names the card, figure or square that stands for it."""

    id: str
    label: str
    subject: str | None = None
    detail: str = ""


class Move(NamedTuple):
    """A whole move: option ids in one canonical order, ending at or before any chance."""

    options: tuple[str, ...]
    label: str


class Moment(NamedTuple):
    """Where a game stands. Undo goes back to the start of either part."""

    round: int
    phase: str


class Result(NamedTuple):
    """How a game ended. `cause` is one of a few fixed phrases, so that the lab can count it."""

    won: bool
    cause: str
    score: int | None = None
