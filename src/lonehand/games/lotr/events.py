"""The card game's log. `card` is always the id of the card on the table that a line is about.

`player` is the name of the player concerned, or empty where there is only one.
"""

from typing import NamedTuple

from lonehand.engine.events import Term, sum_text


def _listed(names: tuple[str, ...]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _does(player: str, verb: str) -> str:
    return f"{player} {verb}s" if player else f"You {verb}"


class RoundBegins(NamedTuple):
    round: int

    def text(self) -> str:
        return f"Round {self.round}"


class StageBegins(NamedTuple):
    card: str
    code: str
    name: str

    def text(self) -> str:
        return f"The quest stands at {self.name}."


class Drew(NamedTuple):
    code: str
    name: str
    player: str = ""

    def text(self) -> str:
        return f"{_does(self.player, 'draw')} {self.name}."


class Played(NamedTuple):
    card: str
    code: str
    name: str
    paid: tuple[Term, ...]
    player: str = ""

    def text(self) -> str:
        paid = f" ({sum_text(self.paid)})" if self.paid else ""
        return f"{_does(self.player, 'play')} {self.name}{paid}."


class Triggered(NamedTuple):
    card: str
    code: str
    name: str
    forced: bool
    player: str = ""

    def text(self) -> str:
        if self.forced:
            return f"{self.name} takes effect."
        return f"{_does(self.player, 'use')} {self.name}."


class Moved(NamedTuple):
    """`how` finishes a sentence that begins with the card's name."""

    card: str
    code: str
    name: str
    how: str

    def text(self) -> str:
        return f"{self.name} {self.how}."


class Revealed(NamedTuple):
    card: str
    code: str
    name: str

    def text(self) -> str:
        return f"Revealed: {self.name}."


class ShadowTurned(NamedTuple):
    card: str
    code: str
    name: str
    effect: str

    def text(self) -> str:
        return f"Shadow card: {self.name}. {self.effect or 'No shadow effect.'}"


class Declared(NamedTuple):
    """Characters commit, defend or attack."""

    cards: tuple[str, ...]
    names: tuple[str, ...]
    role: str
    player: str = ""

    def text(self) -> str:
        role = f"{self.role} ({self.player})" if self.player else self.role
        return f"{role}: {_listed(self.names) if self.names else 'nobody'}."


class Quested(NamedTuple):
    willpower: tuple[Term, ...]
    threat: tuple[Term, ...]
    margin: int
    stat: str = "willpower"  # what a Battle or a Siege counts instead

    def text(self) -> str:
        sides = [
            f"{sum(amount for _, amount in terms)} ({sum_text(terms)})" if terms else "0"
            for terms in (self.willpower, self.threat)
        ]
        gain = f"{self.margin} progress" if self.margin > 0 else f"threat +{-self.margin}"
        outcome = gain if self.margin else "a tie"
        return f"{self.stat.title()} {sides[0]} against threat {sides[1]}: {outcome}."


class Struck(NamedTuple):
    """An attack's sum. `card` takes the damage."""

    card: str
    name: str
    attack: tuple[Term, ...]
    defence: tuple[Term, ...]
    damage: int

    def text(self) -> str:
        defence = sum_text(self.defence)
        if len(self.defence) > 1:
            defence = f"({defence})"
        less = f" − {defence}" if self.defence else f", undefended against {self.name},"
        return f"{sum_text(self.attack)}{less} = {self.damage} damage."


class Changed(NamedTuple):
    """Tokens go on or off a card, or a lasting effect changes one of its numbers."""

    card: str
    name: str
    what: str
    amount: int
    source: str

    def text(self) -> str:
        amount = f"{'−' if self.amount < 0 else '+'}{abs(self.amount)}"
        return f"{self.name}: {self.what} {amount} ({self.source})."


class ThreatChanged(NamedTuple):
    amount: int
    threat: int
    source: str
    player: str = ""

    def text(self) -> str:
        way = "rises" if self.amount > 0 else "falls"
        whose = f"{self.player}'s" if self.player else "Your"
        return f"{whose} threat {way} by {abs(self.amount)} to {self.threat} ({self.source})."


class Eliminated(NamedTuple):
    player: str
    cause: str

    def text(self) -> str:
        return f"{self.player} is out of the game: {self.cause}."


class FirstPlayer(NamedTuple):
    player: str

    def text(self) -> str:
        return f"{self.player} is now the first player."


class Handle(NamedTuple):
    """What to do with the real cards. Only a player who keeps that deck is told."""

    instruction: str

    def text(self) -> str:
        return self.instruction
