"""The costs of abilities and of travel."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Cost, Use
from lonehand.games.lotr.printed import (
    HERO,
    PRINTED,
    Sphere,
)
from lonehand.games.lotr.rules import paying, piles
from lonehand.games.lotr.rules.modifiers import because, modifiers
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import can_exhaust, exhaust, exhaust_refusal, exhaust_to
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.table import by_id, choose_code, host_of, your_allies
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import DISCARD, Card, Seat
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind

Test = Callable[[Game, Card], object]


class ExhaustIt(Cost):
    def refusal(self, g: Game, card: Card) -> str | None:
        return exhaust_refusal(g, card)

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        exhaust_to(g, [card], "")


@dataclass
class GiveItUp(Cost):
    """Discard the card itself, or send it `to` the hand. `use.chosen` is what it was on."""

    to: str = DISCARD
    while_ready: bool = False

    def refusal(self, g: Game, card: Card) -> str | None:
        return "it is exhausted" if self.while_ready and card.exhausted else None

    def choose(self, g: Game, use: Use) -> str:
        return use.card.host

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        leave_play(g, [card], self.to)


class OwnResource(Cost):
    """One resource from the card's own pool, or for an attachment its hero's."""

    def refusal(self, g: Game, card: Card) -> str | None:
        pool = self._pool(g, card)
        return None if paying.spendable(g, pool) else f"{pool.name} has no resource to spend"

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        paying.add_resources(g, self._pool(g, card), -1, card.name)

    def _pool(self, g: Game, card: Card) -> Card:
        return host_of(g, card) if card.host else card


@dataclass
class SphereResource(Cost):
    sphere: Sphere

    def refusal(self, g: Game, card: Card) -> str | None:
        at_hand = paying.funds(paying.sphere_pools(g, self.sphere))
        return None if at_hand else f"needs a {self.sphere.title()} resource"

    def choose(self, g: Game, use: Use) -> str:
        return paying.ask_payment(g, use, paying.sphere_pools(g, self.sphere), 1)[0][0]

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        paying.add_resources(g, g.state.cards[chosen], -1, card.name)


def _holds_threat_up(g: Game, card: Card, points: int) -> str | None:
    limits = modifiers(g, aspects.MOST_THREAT_REDUCED, card)
    too_low = (source for source, most in limits if most < points)
    return because(g, aspects.CANNOT_REDUCE_THREAT, card) or next(too_low, None)


@dataclass
class Threat(Cost):
    points: int

    def refusal(self, g: Game, card: Card) -> str | None:
        if self.points < 0 and (ban := _holds_threat_up(g, card, -self.points)):
            return f"{ban} keeps your threat from falling so far"
        return None if g.state.threat + self.points >= 0 else f"needs a threat of {-self.points}"

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        change_threat(g, self.points, card)


@dataclass
class ExhaustOne(Cost):
    """Exhaust a character. `use.chosen` is its id."""

    what: str
    test: Test

    def refusal(self, g: Game, card: Card) -> str | None:
        return None if self._able(g) else f"needs a ready {self.what}"

    def choose(self, g: Game, use: Use) -> str:
        prompt = f"{use.card.name}: exhaust a {self.what}"
        return g.ask(Kind.EXHAUST, prompt, by_id(self._able(g)), use).id

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        exhaust(g, [g.state.cards[chosen]])

    def _able(self, g: Game) -> list[Card]:
        return [c for c in g.state.your_characters if can_exhaust(g, c) and self.test(g, c)]


@dataclass
class DiscardAlly(Cost):
    what: str
    test: Test

    def refusal(self, g: Game, card: Card) -> str | None:
        return None if self._able(g) else f"needs a {self.what} ally"

    def choose(self, g: Game, use: Use) -> str:
        prompt = f"{use.card.name}: discard a {self.what} ally"
        return g.ask(Kind.DISCARD_CHARACTER, prompt, by_id(self._able(g)), use).id

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        leave_play(g, [g.state.cards[chosen]])

    def _able(self, g: Game) -> list[Card]:
        return [ally for ally in your_allies(g) if self.test(g, ally)]


@dataclass
class DiscardFromHand(Cost):
    card_type: str = ""

    def refusal(self, g: Game, card: Card) -> str | None:
        if not self.card_type:
            return None if g.state.hand else "needs a card in hand"
        return None if self._able(g) else f"needs an {self.card_type} in hand"

    def choose(self, g: Game, use: Use) -> str:
        return choose_code(g, Kind.DISCARD, f"{use.card.name}: discard a card", self._able(g), use)

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        piles.discard_from_hand(g, chosen)

    def _able(self, g: Game) -> list[str]:
        return [code for code in g.state.hand if self.card_type in ("", PRINTED[code].type)]


@dataclass
class DiscardAtRandom(Cost):
    count: int

    def refusal(self, g: Game, card: Card) -> str | None:
        return None if len(g.state.hand) >= self.count else f"needs {self.count} cards in hand"

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        for _ in range(self.count):
            g.then(piles.discard_at_random)


class RevealACard(Cost):
    def refusal(self, g: Game, card: Card) -> str | None:
        return None if len(g.state.encounter_deck) else "the encounter deck is empty"

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        g.then(reveal)


@dataclass
class Requires(Cost):
    test: Test
    reason: str

    def refusal(self, g: Game, card: Card) -> str | None:
        return None if self.test(g, card) else self.reason


@dataclass
class PaidBy(Cost):
    """A Travel cost that each of these players must be able to pay."""

    payers: Callable[[Game], list[Seat]]
    cost: Cost

    def refusal(self, g: Game, card: Card) -> str | None:
        for seat in self.payers(g):
            with g.as_seat(seat.number):
                if reason := self.cost.refusal(g, card):
                    return f"{seat.name} {reason}" if g.state.shared else reason
        return None

    def choose(self, g: Game, use: Use) -> dict[int, Any]:
        chosen = {}
        for seat in self.payers(g):
            with g.as_seat(seat.number):
                chosen[seat.number] = self.cost.choose(g, use)
        return chosen

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        for seat, share in chosen.items():
            with g.as_seat(seat):
                self.cost.pay(g, card, share)


EXHAUST_IT = ExhaustIt()
DISCARD_IT = GiveItUp()
OWN_RESOURCE = OwnResource()
DISCARD_A_CARD = DiscardFromHand()
EXHAUST_A_HERO = ExhaustOne("hero", lambda g, card: card.printed.type == HERO)
