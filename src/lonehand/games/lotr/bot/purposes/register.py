"""The register of purposes: the abilities that each fits, and the windows that suit it."""

from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import NamedTuple

from lonehand.games.former_names import keep_names
from lonehand.games.lotr.abilities import ACTION, RESPONSE, TEXTS, Ability, Use
from lonehand.games.lotr.bot.prices import PRICED
from lonehand.games.lotr.bot.seats import engagements
from lonehand.games.lotr.printed import CardType
from lonehand.games.lotr.state import IN_PLAY, PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase, Window
from lonehand.games.lotr.vocabulary.costs import ExhaustIt

# Between attacks.
LULLS = (Window.BEFORE_ENEMY_ATTACKS, Window.AFTER_ENEMY_ATTACK, Window.AFTER_YOUR_ATTACK)

# What an ability can be aimed at, beside the types of card.
NOTHING, CHARACTER = "nothing", "character"

FREE = 0.1  # a gain that is small but certain
AT_ONCE = 20.0  # a gain that nothing should wait for

# Given the use and its target, which is the card itself where there is none.
Gain = Callable[[Game, Use, Card], float]

Fit = Callable[[Ability], object]


class Shape(NamedTuple):
    """The abilities that a purpose's reckoning holds for."""

    aims: Collection[str] | None = None  # any at all, by default
    fits: Fit | None = None


GAINS: dict[str, Gain] = {}
SUITED_WINDOWS: dict[str, tuple[str, ...]] = {}  # where an Action of each purpose is considered
_SHAPES: dict[str, Shape] = {}


def purpose(
    name: str, *windows: str, aims: Collection[str] | None = None, fits: Fit | None = None
) -> Callable[[Gain], Gain]:
    def register(gain: Gain) -> Gain:
        GAINS[name], SUITED_WINDOWS[name], _SHAPES[name] = gain, windows, Shape(aims, fits)
        has_shortcut.cache_clear()
        return gain

    return register


@cache
def has_shortcut(ability: Ability) -> bool:
    """Whether its purpose can price it, as far as its declaration tells."""
    if ability.purpose not in GAINS or type(ability.cost) not in PRICED:
        return False
    if is_action(ability):
        endless = not (ability.played or ability.cost or ability.limit)
        if endless or not SUITED_WINDOWS.get(ability.purpose):
            return False
    aims, fits = _SHAPES.get(ability.purpose, Shape())
    if aims is not None and ability.target is None and NOTHING not in aims:
        return False
    return fits is None or bool(fits(ability))


def suits(ability: Ability, targets: Iterable[object]) -> bool:
    """Whether these targets are of the types that its purpose reckons with."""
    aims = _SHAPES.get(ability.purpose, Shape()).aims
    return aims is None or all(_aim(target) in aims for target in targets)


def _aim(target: object) -> str:
    if not isinstance(target, Card) or target.zone not in IN_PLAY:
        return ""
    return CHARACTER if target.zone == PARTY else target.printed.type


def is_action(ability: Ability) -> bool:
    return ability.kind == ACTION


def is_response(ability: Ability) -> bool:
    return ability.kind == RESPONSE


def is_on(ability: Ability, *types: CardType) -> bool:
    """Whether it is printed on a card of one of these types."""
    return TEXTS[ability.code].printed.type in types


def bearer(g: Game, card: Card) -> Card:
    return g.state.cards.get(card.host, card)


def tires(use: Use) -> bool:
    """Whether a character exhausts for this."""
    return isinstance(use.ability.cost, ExhaustIt) and use.card.zone == PARTY


def yet_to_engage(g: Game) -> list[Card]:
    return [] if g.state.phase == Phase.COMBAT else list(engagements(g))


keep_names(__name__, {"WINDOWS": "bot.purposes.register:SUITED_WINDOWS"}, "bot.former_names")
