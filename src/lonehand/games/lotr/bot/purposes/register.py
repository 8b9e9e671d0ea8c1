"""The register of purposes, and the windows in which each is considered."""

from collections.abc import Callable

from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.rules.encounter import due_to_engage
from lonehand.games.lotr.state import PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.costs import ExhaustIt

AFTER_INCOME = "1.3"
PLANNING, BEFORE_QUEST, BEFORE_STAGING, AFTER_STAGING = "2.2", "3.1", "3.2", "3.3"
AFTER_QUEST, AFTER_TRAVEL, BEFORE_COMBAT = "3.4", "4.2", "6.2"
BEFORE_BLOW, AFTER_BLOW, BEFORE_STRIKE, AFTER_STRIKE = "6.4.2", "6.4.3", "6.8.2", "6.8.3"
LULLS = (BEFORE_COMBAT, AFTER_BLOW, AFTER_STRIKE)  # between attacks

FREE = 0.1  # a gain that is small but certain
AT_ONCE = 20.0  # a gain that nothing should wait for

# Given the use and its target, which is the card itself where there is none.
Gain = Callable[[Game, Use, Card], float]


GAINS: dict[str, Gain] = {}
WINDOWS: dict[str, tuple[str, ...]] = {}  # where an Action of each purpose is considered


def purpose(name: str, *windows: str) -> Callable[[Gain], Gain]:
    def register(gain: Gain) -> Gain:
        GAINS[name], WINDOWS[name] = gain, windows
        return gain

    return register


def bearer(g: Game, card: Card) -> Card:
    return g.state.cards.get(card.host, card)


def tires(use: Use) -> bool:
    """Whether a character exhausts for this."""
    return isinstance(use.ability.cost, ExhaustIt) and use.card.zone == PARTY


def yet_to_engage(g: Game) -> list[Card]:
    return [] if g.state.phase == "combat" else due_to_engage(g)
