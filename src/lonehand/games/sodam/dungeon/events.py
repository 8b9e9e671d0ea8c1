"""What the log says while the dungeon is laid. `tile` is an index into the layout."""

from typing import NamedTuple


class StartLaid(NamedTuple):
    tile: int
    name: str
    where: str

    def text(self) -> str:
        return f"The dwarves start {self.where}: {self.name}."


class Reached(NamedTuple):
    tile: int
    label: str

    def text(self) -> str:
        return f"{self.label} is reached, and what opens from it is laid."


class SideRolled(NamedTuple):
    tile: int
    label: str
    die: int
    side: str

    def text(self) -> str:
        return f"Rolled {self.die}: the dungeon goes on from the {self.side} side of {self.label}."


class TileLaid(NamedTuple):
    """`die` chose the joining side, or is 0. `best_fit` says why the dice were not followed."""

    tile: int
    label: str
    name: str
    onto: str
    side: str
    die: int
    row_zero: str
    best_fit: str

    def text(self) -> str:
        rolled = f"Rolled {self.die}: " if self.die else ""
        verb = "joins" if self.die else "closes"
        best_fit = f" Best fit: {self.best_fit}." if self.best_fit else ""
        return (
            f"{rolled}{self.label} ({self.name}) {verb} the {self.side} side of {self.onto}, "
            f"with row 0 to the {self.row_zero}.{best_fit}"
        )


class SidesJoined(NamedTuple):
    tile: int
    label: str
    side: str
    other: str

    def text(self) -> str:
        return f"The {self.side} side of {self.label} meets {self.other}, and they are joined."


class WalledUp(NamedTuple):
    tile: int
    label: str
    side: str

    def text(self) -> str:
        return f"No small tile fits the {self.side} side of {self.label}, so it is walled up."


class GoalMarked(NamedTuple):
    tile: int
    label: str
    what: str

    def text(self) -> str:
        return f"{self.what}: {self.label}."
