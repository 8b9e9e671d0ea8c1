"""What a stage asks for beyond progress, as advice to the bot. No rule reads it.

The bot finds out for itself which stage is the last, which enemies bar the way and whether a
failed quest loses. `aim` is for what it cannot see from one table: when to wait, and what for.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypedDict, Unpack

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import FORCED, TEXTS
from lonehand.games.lotr.printed import ALLY
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.state import Card, Seat
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import ROUND_ENDS

LAST_CALL = 42  # the threat at which even a weak party must press on
EACH_PARTNER = 3  # more willpower and attack are needed, for the further card that is revealed


class Test(NamedTuple):
    """An escape test that awaits those who stay at home in this quest phase."""

    cards: int
    decisive: bool = False


def always(g: Game) -> bool:
    return True


def no_enemy(enemy: Card) -> bool:
    return False


def any_enemy(enemy: Card) -> bool:
    return True


class Goal(NamedTuple):
    # Whether this enemy must die before the stage can end.
    prey: Callable[[Card], bool] = no_enemy
    # Whether the party should finish the stage now, rather than gather strength.
    ready: Callable[[Game], bool] = always
    # Whether to pay for a free objective now.
    claims: Callable[[Game], bool] = always
    haste: float = 1.0  # how much more than usual progress is worth
    crowding: float = 1.0  # how much more than usual it costs to leave threat in staging
    last: bool = False  # its progress can win the game
    must_succeed: bool = False  # a failed quest loses the game
    explores: bool = False  # locations are the goal
    visits: bool = False  # and count only if they are explored while active
    # Whether to reveal an objective, given the choice of another card.
    seeks: Callable[[Game], bool] = always
    # What the quest's own tokens and cards are worth as they lie. A resource is about 1.
    merit: Callable[[Game], float] | None = None
    # Whether to take the stage's offer to look at the encounter deck.
    scouts: Callable[[Game], bool] = always
    # How well a player suits the task that this quest gives to one of them.
    keeper: Callable[[Game, Seat], float] | None = None
    test: Callable[[Game], Test | None] | None = None
    # The location at which the game is won. The party goes there once ready, and stays.
    arena: str = ""
    # Whether to stake all that it may on the quest's own gamble now.
    wagers: Callable[[Game], bool] | None = None
    least_threat: int = 0  # that a player needs, once the party is ready, to get at the prey
    # What each card is worth while it stays in your deck, where the deck is a clock.
    undrawn: Callable[[Game], float] | None = None
    # What comes of exploring or defeating this card, beyond being rid of it.
    prize: Callable[[Game, Card], float] | None = None
    # The cost of an undefended attack of this strength, where no hero takes it.
    breach: Callable[[Game, int], float] | None = None


class Aims(TypedDict, total=False):
    """Any of the parts of a `Goal`."""

    prey: Callable[[Card], bool]
    ready: Callable[[Game], bool]
    claims: Callable[[Game], bool]
    haste: float
    crowding: float
    last: bool
    must_succeed: bool
    explores: bool
    visits: bool
    seeks: Callable[[Game], bool]
    merit: Callable[[Game], float]
    scouts: Callable[[Game], bool]
    keeper: Callable[[Game, Seat], float]
    test: Callable[[Game], Test | None]
    arena: str
    wagers: Callable[[Game], bool]
    least_threat: int
    undrawn: Callable[[Game], float]
    prize: Callable[[Game, Card], float]
    breach: Callable[[Game, int], float]


AIMS: dict[str, Aims] = {}


def aim(*stages: str, **aims: Unpack[Aims]) -> None:
    """Declare parts of the goal of the stages with these codes. A later call adds to an earlier."""
    for code in stages:
        AIMS.setdefault(code, {}).update(aims)


def named(*codes: str) -> Callable[[Card], bool]:
    return lambda enemy: enemy.code in codes


def highest_threat(g: Game) -> int:
    state = g.state
    if not state.shared:
        return state.you.threat
    return max([seat.threat for seat in players(g)], default=state.threat)


def has_the_progress(g: Game) -> bool:
    quest = g.state.quest
    return quest.progress >= stat(g, aspects.QUEST_POINTS, quest)


@cache
def is_guest(code: str) -> bool:
    """Whether this is an ally who stays for one round only."""
    text = TEXTS[code]
    leaves = any(a.kind == FORCED and a.trigger == ROUND_ENDS for a in text.abilities)
    return text.printed.type is ALLY and leaves


def strength(g: Game, aspect: aspects.Aspect[Card]) -> int:
    """The total of one number over the characters who will still be here next round."""
    return sum(
        [stat(g, aspect, card) for card in g.state.all_characters if not is_guest(card.code)]
    )


def mustered(willpower: int, attack: int, by_threat: int) -> Callable[[Game], bool]:
    """Ready once the party has these totals, or once threat leaves no time to wait."""

    def ready(g: Game) -> bool:
        seats = players(g)
        if highest_threat(g) >= by_threat or not any(len(seat.deck) for seat in seats):
            return True
        more = EACH_PARTNER * (len(seats) - 1)
        return (
            strength(g, aspects.WILLPOWER) >= willpower + more
            and strength(g, aspects.ATTACK) >= attack + more
        )

    return ready
