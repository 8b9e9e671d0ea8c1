"""What goes on over several steps: lasting effects and attacks."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, NamedTuple, Self, SupportsIndex

from lonehand.games.lotr.state.seat import NOBODY


class LastingEffect(NamedTuple):
    """A lasting effect on a card, a player, a type of staged card or the whole game (no target)."""

    aspect: str
    target: str
    amount: int
    source: str
    until: str  # "phase", "round", or "attack" with the attack's depth
    other: str = ""  # a second card that it concerns
    seat: int = NOBODY  # it holds only while its target is this player's
    rule: str = ""  # a function that gives the amount for each subject, in place of `target`
    once: bool = False  # spent by the first card played that it applies to


class Effects(list[LastingEffect]):
    """A table's lasting effects. However one is added, its aspect joins `bent`."""

    __slots__ = ("_bent",)

    def __init__(self, effects: Iterable[LastingEffect], bent: set[str]) -> None:
        """`bent` must already hold the aspects of `effects`."""
        list.__init__(self, effects)
        self._bent = bent

    def append(self, effect: LastingEffect) -> None:
        super().append(effect)
        self._bent.add(effect.aspect)

    def insert(self, place: SupportsIndex, effect: LastingEffect) -> None:
        super().insert(place, effect)
        self._bent.add(effect.aspect)

    def extend(self, effects: Iterable[LastingEffect]) -> None:
        for effect in list(effects):
            self.append(effect)

    def __iadd__(self, effects: Iterable[LastingEffect]) -> Self:  # type: ignore[override,misc]
        self.extend(effects)
        return self

    def __setitem__(self, place: Any, value: Any) -> None:
        super().__setitem__(place, value)
        self._bent.update([effect.aspect for effect in self])

    def __reduce__(self) -> tuple[Any, ...]:
        return Effects, (list(self), self._bent)


class Watch(NamedTuple):
    """An effect that waits for a trigger."""

    trigger: str
    key: str  # of its ability
    card: str
    seat: int
    until: str
    about: str  # the id of the card that the trigger must befall, if any
    chosen: Any
    repeats: bool


@dataclass(slots=True)
class Attack:
    enemy: str
    by_player: bool
    characters: tuple[str, ...] = ()  # attackers or defenders
    joined: tuple[str, ...] = ()  # attackers who were in it before it was declared
    removed: tuple[str, ...] = ()  # taken out of this attack for good
    in_shadow: bool = False  # one of its shadow effects is resolving
    shadow_took_defender: bool = False
    blank_shadow: bool = False
    damage_dealt: bool = False
    seat: int = 0  # the player attacked, or the one whose enemy is attacked; NOBODY in staging
    code: str = ""  # the enemy's, for when it has left play
    number: int = 0  # among this phase's attacks
    ranged: bool = False  # made a ranged attack by a card
    harm: tuple[tuple[str, int], ...] = ()  # the damage that it placed, by card

    def copy(self) -> "Attack":
        return Attack(*_ATTACK_FIELDS(self))


_ATTACK_FIELDS = attrgetter(*[field.name for field in fields(Attack)])
