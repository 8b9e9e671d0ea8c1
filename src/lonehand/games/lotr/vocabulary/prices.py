"""Costs that take several things, or things from a `Group`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from lonehand.engine.words import counted
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Cost, Use
from lonehand.games.lotr.printed import NEUTRAL, Sphere, Trait
from lonehand.games.lotr.rules import paying, piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.leaving import VICTORY
from lonehand.games.lotr.rules.modifiers import because
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import can_exhaust, exhaust, exhaust_refusal
from lonehand.games.lotr.rules.table import (
    Shares,
    bearer,
    by_id,
    choose_codes,
    host_of,
    still_here,
    your_heroes,
)
from lonehand.games.lotr.rules.threat import resolve_doomed
from lonehand.games.lotr.state import DISCARD, GONE, HAND, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT, GiveItUp, Requires
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, Group, a
from lonehand.games.lotr.vocabulary.searching import ANY_CARD, Wanted


@dataclass
class AllOf(Cost):
    """`use.chosen` holds what each of them chose."""

    costs: tuple[Cost, ...]

    def __init__(self, *costs: Cost) -> None:
        self.costs = costs

    def refusal(self, g: Game, card: Card) -> str | None:
        return next(filter(None, (cost.refusal(g, card) for cost in self.costs)), None)

    def choose(self, g: Game, use: Use) -> Any:
        return tuple([cost.choose(g, use) for cost in self.costs])

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        for cost, part in zip(self.costs, chosen, strict=True):
            cost.pay(g, card, part)

    def was_paid(self, g: Game, card: Card, chosen: Any) -> bool:
        parts = zip(self.costs, chosen, strict=True)
        return all(cost.was_paid(g, card, part) for cost, part in parts)


class ExhaustHost(Cost):
    """`use.chosen` is the host's id. Put it ahead of a cost that discards the card."""

    def refusal(self, g: Game, card: Card) -> str | None:
        host = host_of(g, card)
        return exhaust_refusal(g, host, host.name)

    def choose(self, g: Game, use: Use) -> str:
        return use.card.host

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        exhaust(g, [g.state.cards[chosen]])


@dataclass
class FromGroup(Cost):
    """Takes `count` cards of yours, or from `count` to `most`.

    `use.chosen` is the id, or the ids if there can be several.
    """

    group: Group
    count: int = 1
    most: int | None = None

    verb: ClassVar[str]
    kind: ClassVar[Kind]

    def able(self, g: Game) -> list[Card]:
        return g.state.yours(self.group(g))

    def refusal(self, g: Game, card: Card) -> str | None:
        if len(self.able(g)) >= self.count:
            return None
        lacking = self.group.lacking if self.count == 1 else f"needs {self.count} cards"
        return f"{lacking} to {self.verb}"

    def choose(self, g: Game, use: Use) -> Any:
        options = by_id(self.able(g))
        prompt = f"{use.card.name}: {self.verb} {a(self.group.noun)}"
        if (self.count, self.most) == (1, None):
            return g.ask(self.kind, prompt, options, use).id
        most = self.most or self.count
        return tuple(by_id(g.ask_set(self.kind, prompt, options, self.count, most, use)))

    def taken(self, g: Game, chosen: Any) -> list[Card]:
        return still_here(g, [chosen] if isinstance(chosen, str) else chosen)


class Exhaust(FromGroup):
    verb, kind = "exhaust", Kind.EXHAUST

    def able(self, g: Game) -> list[Card]:
        return [card for card in super().able(g) if can_exhaust(g, card)]

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        exhaust(g, self.taken(g, chosen))


@dataclass
class GiveUp(Cost):
    """Discard a card of yours from play, or send it `to` a pile. `use.chosen` is (id, code)."""

    group: Group
    to: str = DISCARD

    def refusal(self, g: Game, card: Card) -> str | None:
        return None if g.state.yours(self.group(g)) else self.group.lacking

    def choose(self, g: Game, use: Use) -> tuple[str, str]:
        verb = "return to hand" if self.to == HAND else "discard"
        prompt = f"{use.card.name}: {verb} {a(self.group.noun)}"
        kind = Kind.RETURN_ALLY if self.to == HAND else Kind.DISCARD_CHARACTER
        given = g.ask(kind, prompt, by_id(g.state.yours(self.group(g))), use)
        return given.id, given.code

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        leave_play(g, still_here(g, chosen[:1]), self.to)


@dataclass
class Spend(Cost):
    """Resources of a sphere from your heroes, or with NEUTRAL of any. `together`: from anyone's."""

    count: int
    sphere: Sphere = NEUTRAL
    together: bool = False

    def pools(self, g: Game) -> list[Card]:
        pools = []
        for seat in players(g) if self.together else [g.state.you]:
            with g.as_seat(seat.number):
                pools += paying.sphere_pools(g, self.sphere)
        return pools

    def refusal(self, g: Game, card: Card) -> str | None:
        if paying.funds(self.pools(g)) >= self.count:
            return None
        sphere = "" if self.sphere is NEUTRAL else f"{self.sphere.title()} "
        return f"needs {counted(self.count, f'{sphere}resource')}"

    def choose(self, g: Game, use: Use) -> Shares:
        return paying.ask_payment(g, use, self.pools(g), self.count)

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        for pool, share in chosen:
            paying.add_resources(g, g.state.cards[pool], -share, card.name)


@dataclass
class SpendOwn(Cost):
    """From the card's own pool, or for an attachment its hero's."""

    count: int

    def refusal(self, g: Game, card: Card) -> str | None:
        pool = bearer(g, card)
        enough = paying.spendable(g, pool) >= self.count
        return None if enough else f"{pool.name} needs {self.count} resources"

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        paying.add_resources(g, bearer(g, card), -self.count, card.name)


@dataclass
class DiscardCards(Cost):
    """`count` cards from hand, or from `count` to `most`, never the card itself.

    `use.chosen` is their codes.
    """

    count: int = 1
    most: int | None = None
    wanted: Wanted = ANY_CARD

    def able(self, g: Game, card: Card) -> list[str]:
        hand = list(g.state.hand)
        if card.zone == HAND and card.code in hand:
            hand.remove(card.code)
        return self.wanted.among(hand)

    def refusal(self, g: Game, card: Card) -> str | None:
        enough = len(self.able(g, card)) >= self.count
        return None if enough else f"needs {counted(self.count, 'card')} to discard"

    def choose(self, g: Game, use: Use) -> tuple[str, ...]:
        prompt, able = f"{use.card.name}: discard", self.able(g, use.card)
        most = self.most or self.count
        return tuple(choose_codes(g, Kind.DISCARD, prompt, able, self.count, most, use))

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        for code in chosen:
            piles.discard_from_hand(g, code)


@dataclass
class DiscardTop(Cost):
    """Cards off your deck. To see which they were, use `mill` in the effect instead."""

    count: int = 1

    def refusal(self, g: Game, card: Card) -> str | None:
        enough = len(g.state.deck) >= self.count
        return None if enough else f"needs {counted(self.count, 'card')} in your deck"

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        g.then(piles.discard_from_deck, self.count)


@dataclass
class Wound(Cost):
    """Damage on the card itself, or for an attachment on its host."""

    points: int = 1

    def refusal(self, g: Game, card: Card) -> str | None:
        ban = because(g, aspects.CANNOT_BE_DAMAGED, bearer(g, card))
        return ban and f"{ban} stops the damage"

    def choose(self, g: Game, use: Use) -> int:
        return bearer(g, use.card).damage

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        deal_damage(g, [bearer(g, card)], self.points, card.name)

    def was_paid(self, g: Game, card: Card, chosen: Any) -> bool:
        """Damage that is cancelled, or that another takes, pays for nothing."""
        victim = bearer(g, card)
        return victim.zone is GONE or bool(victim.damage >= chosen + self.points)


@dataclass
class GainsDoomed(Cost):
    points: int

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        g.then(resolve_doomed, self.points, card.name, True)


def only_if(group: Group) -> Cost:
    """You must control one of these."""
    return Requires(lambda g, card: g.state.yours(group(g)), group.yours.lacking)


def only_if_every_hero(test: Callable[[Game, Card], object], reason: str) -> Cost:
    return Requires(lambda g, card: all(test(g, hero) for hero in your_heroes(g)), reason)


def only_with_unique(one: Trait, other: Trait) -> Cost:
    """Two different unique characters of yours, one with each trait."""

    def test(g: Game, card: Card) -> bool:
        ones, others = (CHARACTERS.unique.yours.having(trait)(g) for trait in (one, other))
        return any(first is not second for first in ones for second in others)

    return Requires(test, f"needs a unique {one} and another unique {other}")


ANY_NUMBER = 999  # as the `most` of a cost
EXHAUST_HOST = ExhaustHost()
EXHAUST_BOTH = AllOf(EXHAUST_IT, EXHAUST_HOST)
TO_VICTORY_DISPLAY = GiveItUp(VICTORY)
