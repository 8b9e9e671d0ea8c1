"""Groups of cards on the table, said as a card says them: HEROES.having(Trait.DWARF).yours."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Self

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Target, Use
from lonehand.games.lotr.printed import PRINTED, CardType, Keyword, Sphere, Tag, Trait
from lonehand.games.lotr.rules.damage import can_heal
from lonehand.games.lotr.rules.encounter import engagement_cost
from lonehand.games.lotr.rules.modifiers import affected, amount, because, has, your_threat
from lonehand.games.lotr.rules.paying import can_gain
from lonehand.games.lotr.rules.readying import can_exhaust, can_ready
from lonehand.games.lotr.rules.table import (
    all_allies,
    all_heroes,
    by_id,
    characters_in_play,
    enemies,
    engaged_enemies,
    is_yours,
    locations,
    still_here,
)
from lonehand.games.lotr.state import ACTIVE, STAGING, Card
from lonehand.games.lotr.steps import Game

Test = Callable[[Game, Card], object]


@dataclass(frozen=True)
class Group:
    """`noun` is one of them, in words: it makes prompts, and reasons why there is none."""

    find: Callable[[Game], Iterable[Card]]
    noun: str
    pools: bool = False  # they are meant as resource pools

    def __call__(self, g: Game) -> list[Card]:
        return list(self.find(g))

    def where(self, test: Test, noun: str = "{}") -> Self:
        """In `noun`, {} stands for the present words."""
        return replace(
            self,
            find=lambda g: [c for c in self.find(g) if test(g, c)],
            noun=noun.format(self.noun),
        )

    def having(self, *tags: Tag) -> Self:
        """With any of these, printed or gained."""
        words = " or ".join(tag[0].upper() + tag[1:] for tag in tags)
        if len(tags) == 1:
            return self.where(lambda g, card: has(g, card, tags[0]), f"{words} {{}}")
        return self.where(lambda g, card: has_any(g, card, *tags), f"{words} {{}}")

    def of_printed(self, sphere: Sphere) -> Self:
        return self.where(
            lambda g, card: has_printed_icon(g, card, sphere), f"{sphere.title()} {{}}"
        )

    def named(self, *names: str) -> Self:
        return self.where(lambda g, card: card.name in names, " or ".join(names))

    def or_else(self, other: "Group") -> "Group":
        return Group(lambda g: dict.fromkeys([*self(g), *other(g)]), f"{self.noun} or {other.noun}")

    @property
    def yours(self) -> Self:
        """Those that you control, or that are engaged with you."""
        return self.where(is_yours, "{} of yours")

    @property
    def ready(self) -> Self:
        """And able to exhaust."""
        return self.where(can_exhaust, "ready {}")

    @property
    def exhausted(self) -> Self:
        """And able to ready."""
        return self.where(can_ready, "exhausted {}")

    @property
    def wounded(self) -> Self:
        """And able to heal."""
        return self.where(can_heal, "wounded {}")

    @property
    def questing(self) -> Self:
        return self.where(lambda g, card: card.committed, "questing {}")

    @property
    def gaining(self) -> Self:
        """Able to gain resources."""
        return replace(self.where(can_gain), pools=True)

    @property
    def unique(self) -> Self:
        return self.where(lambda g, card: card.printed.unique, "unique {}")

    @property
    def non_unique(self) -> Self:
        return self.where(lambda g, card: not card.printed.unique, "non-unique {}")

    @property
    def staged(self) -> Self:
        return self.where(lambda g, card: card.zone == STAGING, "staged {}")

    @property
    def lacking(self) -> str:
        """Why an ability that needs one cannot be used."""
        return f"needs {a(self.noun)}"

    def target(self, verb: str = "choose", other: bool = False) -> Target:
        """With `other`, never the ability's own card, its host or what its cost took."""

        def find(g: Game, use: Use) -> list[Card]:
            barred = (use.card.id, use.card.host, use.chosen) if other else ()
            return [card for card in self.find(g) if card.id not in barred]

        return Target(f"{verb} {a(self.noun)}", find, self.lacking, self.pools)

    def exist(self, g: Game, use: Use) -> bool:
        """A condition: there is one that the ability can affect."""
        return bool(affected(g, self.find(g), use.card))

    def hold_subject(self, g: Game, use: Use) -> bool:
        """A condition: the occurrence befell one of these."""
        return any(card.id == use.event.id for card in self.find(g))

    def count(self, g: Game) -> int:
        return len(self(g))


def a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeioAEIOÉ' else 'a'} {noun}"


def befell_one_of(group: Group) -> Callable[[Game, Use], bool]:
    """As `hold_subject`, for an ability that must also be able to affect that card."""
    return lambda g, use: use.event.id in by_id(affected(g, group(g), use.card))


def has_any(g: Game, card: Card, *tags: Tag) -> bool:
    return any(has(g, card, tag) for tag in tags)


def has_printed_icon(g: Game, card: Card, sphere: Sphere) -> bool:
    return card.printed.sphere is sphere or bool(because(g, aspects.EVERY_PRINTED_ICON, card))


def traits_of(g: Game, card: Card) -> set[Trait]:
    """Printed and gained."""
    possible = {*card.printed.traits, *[trait for trait in Trait if trait in g.state.bent]}
    return {trait for trait in possible if has(g, card, trait)}


def with_player(cards: Iterable[Card], this: Card) -> list[Card]:
    """Those that the controller of `this` has. A constant effect must use it, and not `yours`."""
    return [card for card in cards if card.controller == this.controller]


def for_each_enemy(g: Game, this: Card, subject: Card) -> int:
    """A constant's amount: the enemies engaged with the controller of `this`."""
    with g.as_seat(this.controller):
        return len(g.state.your_engaged)


def threat_of(g: Game, this: Card) -> int:
    """Of the controller of `this`."""
    with g.as_seat(this.controller):
        return your_threat(g)


def outranks(g: Game, enemy: Card, this: Card) -> bool:
    """Whether the enemy's engagement cost is above the threat of the controller of `this`."""
    return engagement_cost(g, enemy) > threat_of(g, this)


def dwarves_with(g: Game, this: Card) -> int:
    dwarves = with_player(CHARACTERS.having(Trait.DWARF)(g), this)
    return len(dwarves) + sum(amount(g, aspects.COUNTS_TWICE, dwarf) for dwarf in dwarves)


def side_quests_won(g: Game) -> int:
    return sum(PRINTED[code].type is CardType.SIDE_QUEST for code in g.state.victory)


def _in_attack(by_player: bool) -> Callable[[Game], list[Card]]:
    def find(g: Game) -> list[Card]:
        attacks = g.state.attacks
        fighting = attacks and attacks[-1].by_player == by_player
        return still_here(g, attacks[-1].characters) if fighting else []

    return find


CHARACTERS = Group(lambda g: g.state.all_characters, "character")
WOUNDED = Group(characters_in_play, "character").wounded
HEROES = Group(all_heroes, "hero")
ALLIES = Group(all_allies, "ally")
RANGERS_AND_SCOUTS = CHARACTERS.having(Trait.RANGER, Trait.SCOUT)
ATTACHMENTS = Group(lambda g: [a for a in g.state.attached if not a.facedown], "attachment")
# Those that a card could discard.
CONDITIONS = ATTACHMENTS.having(Trait.CONDITION).where(
    lambda g, card: Keyword.PERMANENT not in card.printed.keywords
)
ENEMIES = Group(enemies, "enemy")
ENGAGED_ENEMIES = Group(engaged_enemies, "engaged enemy")
YOUR_ENEMIES = Group(lambda g: g.state.your_engaged, "enemy engaged with you")
OTHER_ENEMIES = ENEMIES.where(
    lambda g, card: card not in g.state.your_engaged, "{} not engaged with you"
)
LOCATIONS = Group(locations, "location")
# Those that a player's card can make active without travelling.
WAYS_ON = LOCATIONS.staged.where(
    lambda g, card: not because(g, aspects.CANNOT_BE_MADE_ACTIVE, card)
)
ACTIVE_LOCATIONS = Group(lambda g: g.state.zones[ACTIVE], "active location")
DEFENDERS = Group(_in_attack(by_player=False), "defending character")
ATTACKERS = Group(_in_attack(by_player=True), "attacking character")
FACEDOWN_SHADOWS = Group(lambda g: [s for s in g.state.shadows if s.ticket], "facedown shadow card")
