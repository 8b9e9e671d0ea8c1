"""What happens in a battle. `figure` is an id and `name` its name; squares are (x, y)."""

from typing import NamedTuple

from lonehand.engine.events import Term, sum_text

XY = tuple[int, int]

_NUMBERS = ("no", "one", "two", "three")
_RESULTS = {
    "recoils": "recoils",
    "falls": "falls",
    "spared": "would be killed, but only falls",
    "wounded": "is wounded",
    "killed": "is killed",
    "gruesome": "dies a gruesome death",
}


def counted(number: int, noun: str, plural: str = "") -> str:
    """ "one move", "two moves", "12 moves"."""
    word = _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)
    return f"{word} {noun if number == 1 else plural or noun + 's'}"


class TurnBegan(NamedTuple):
    turn: int
    side: str
    limit: int

    def text(self) -> str:
        return f"Turn {self.turn}{f' of {self.limit}' if self.limit else ''}: the {self.side}."


class Initiative(NamedTuple):
    dice: tuple[int, ...]
    first: str  # "" for a tie

    def text(self) -> str:
        verdict = f"the {self.first} go first" if self.first else "a tie, rolled again"
        return f"First turn: dwarves {self.dice[0]}, goblins {self.dice[1]}; {verdict}."


class QualityRolled(NamedTuple):
    """`terms` are added to each die. `automatic` is a Hero's success, which needs no die."""

    figure: str
    name: str
    purpose: str  # activation, group, morale, terror or greed
    dice: tuple[int, ...]
    quality: int
    terms: tuple[Term, ...]
    need: int
    automatic: int
    successes: int
    failures: int

    def text(self) -> str:
        who = f"The group, on {self.name}'s Quality," if self.purpose == "group" else self.name
        reason = "activation" if self.purpose == "group" else self.purpose
        terms = "".join(f", {source} {amount:+}".replace("-", "−") for source, amount in self.terms)
        need = f"{self.need}+ (Quality {self.quality}+{terms})" if terms else f"{self.need}+"
        dice = ", ".join([*map(str, self.dice), *["a Hero's success"] * self.automatic])
        successes = counted(self.successes, "success", "successes")
        return f"{who} rolls {dice} for {reason}, needing {need}: {successes}."


class Rerolled(NamedTuple):
    figure: str
    name: str
    source: str
    old: int
    new: int

    def text(self) -> str:
        return f"{self.name} re-rolls the {self.old} ({self.source}) and gets {self.new}."


class Turnover(NamedTuple):
    side: str
    ignored: bool
    upgrade: str = "the band's upgrade"  # what it is ignored by

    def text(self) -> str:
        if self.ignored:
            return f"Two failures, but with {self.upgrade} the turn goes on."
        return f"Turnover: the {self.side}' turn ends with this activation."


class Moved(NamedTuple):
    figure: str
    name: str
    how: str  # moves, flees, recoils, follows up, intercepts, deploys or is placed
    start: XY
    end: XY
    path: tuple[XY, ...]
    place: str = ""  # `end`, by tile, row and column

    def text(self) -> str:
        (x, y), (to_x, to_y) = self.start, self.end
        legs = [
            f"{abs(span)} {ways[span > 0]}"
            for span, ways in ((to_y - y, ("north", "south")), (to_x - x, ("west", "east")))
            if span
        ]
        place = self.place and f", to {self.place}"
        return f"{self.name} {self.how} {' and '.join(legs)}{place}."


class Stood(NamedTuple):
    figure: str
    name: str

    def text(self) -> str:
        return f"{self.name} stands up."


class Fell(NamedTuple):
    """A fall that no combat result announced."""

    figure: str
    name: str

    def text(self) -> str:
        return f"{self.name} has no room to recoil, and falls."


class Fought(NamedTuple):
    """Pairs hold the attacker's value and then the defender's. `loser` is an id, or ""."""

    kind: str  # melee, free hack or shot
    figures: tuple[str, str]
    names: tuple[str, str]
    dice: tuple[int, int]
    terms: tuple[tuple[Term, ...], tuple[Term, ...]]
    totals: tuple[int, int]
    loser: str
    result: str
    why: str

    def text(self) -> str:
        verb = {"melee": "attacks", "shot": "shoots at"}.get(self.kind, "takes a free hack at")
        sums = [
            f"{sum_text((('die', die), *terms))} = {total}"
            for die, terms, total in zip(self.dice, self.terms, self.totals, strict=True)
        ]
        result = "No effect"
        if self.loser:
            result = f"{self.names[self.figures.index(self.loser)]} {_RESULTS[self.result]}"
        why = f" ({self.why})" if self.why else ""
        return (
            f"{self.names[0]} {verb} {self.names[1]}: {sums[0]} against {sums[1]}. {result}{why}."
        )


class DieRolled(NamedTuple):
    figure: str
    name: str
    purpose: str  # ammunition or poison
    die: int
    result: str

    def text(self) -> str:
        return f"{self.name} rolls {self.die} for {self.purpose}: {self.result}."


class Wounded(NamedTuple):
    figure: str
    name: str
    quality: int

    def text(self) -> str:
        return f"{self.name} is now Quality {self.quality}+."


class Left(NamedTuple):
    figure: str
    name: str
    fate: str
    square: XY

    def text(self) -> str:
        ways = {"fled": "has fled the battle", "escaped": "gets away"}
        return f"{self.name} {ways.get(self.fate, 'is taken off the map')}."


class MoraleTested(NamedTuple):
    cause: str
    figures: tuple[str, ...]
    names: tuple[str, ...]

    def text(self) -> str:
        return f"Morale test for {self.cause}: {', '.join(self.names)}."


class OrderGiven(NamedTuple):
    figure: str
    name: str
    order: str
    figures: tuple[str, ...]
    names: tuple[str, ...]

    def text(self) -> str:
        return f"{self.name} orders a {self.order.replace('-', ' ')}: {', '.join(self.names)}."


class CardRevealed(NamedTuple):
    tile: int
    label: str
    card: str
    name: str

    def text(self) -> str:
        return f"Encounter card on {self.label}: {self.name}."


class CardDealt(NamedTuple):
    tile: int
    label: str

    def text(self) -> str:
        return f"{self.label} is not held, and gets a new facedown card."


class GoblinPlaced(NamedTuple):
    """`shifted` says that the square rolled was blocked. `ambushes` names whom it touches."""

    figure: str
    name: str
    tile: int
    label: str
    dice: tuple[int, ...]
    row: int
    column: int
    square: XY
    shifted: bool
    ambushes: tuple[str, ...]

    def text(self) -> str:
        rolled = f"rolled {self.dice[0]} and {self.dice[1]}{', which is blocked' * self.shifted}"
        place = f"{self.label}, row {self.row}, column {self.column} ({rolled})"
        ambush = f" Ambush on {', '.join(self.ambushes)}!" if self.ambushes else ""
        return f"{self.name} stands on {place}.{ambush}"


class Planned(NamedTuple):
    """A goblin's order, read off its card. `path` is where each of its moves would end."""

    figure: str
    name: str
    intent: str
    reason: str
    target: str
    path: tuple[XY, ...]
    dice: int

    def text(self) -> str:
        return f"{self.name} {self.intent} ({self.reason})."


class Overruled(NamedTuple):
    """The player's word at a real table, where the grid says otherwise."""

    figure: str
    warning: str

    def text(self) -> str:
        return f"Taking your word for it: on the grid, {self.warning}."
