"""What the game remembers of this phase, this round or the whole game. Keys are file format."""

from collections.abc import Callable
from operator import attrgetter
from typing import Generic, TypeVar

from lonehand.games.lotr.printed import PRINTED, CardType, Printed
from lonehand.games.lotr.state import Card, State
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period

T = TypeVar("T")

# Where each period's counts are. These are read constantly, and a getter is quicker than a call.
COUNTS: dict[Period, Callable[[State], dict[str, int]]] = {
    period: attrgetter("game_uses") for period in Period
} | {Period.PHASE: attrgetter("phase_uses"), Period.ROUND: attrgetter("round_uses")}


def counts(state: State, period: Period) -> dict[str, int]:
    return COUNTS[period](state)


def yours(state: State, key: str) -> str:
    """The acting player's own form of a key."""
    return f"{key}@{state.you.number}" if state.you.number else key


class Record(Generic[T]):
    """How often something has happened to a `T`: at the table, or for each player."""

    def __init__(self, key: Callable[[T], str], period: Period, each_player: bool = False) -> None:
        self._key = key
        self._counts = COUNTS[period]
        self._each_player = each_player

    def times(self, g: Game, about: T) -> int:
        state, key = g.state, self._key(about)
        if self._each_player and state.shared:
            key = yours(state, key)
        return self._counts(state).get(key, 0)

    def note(self, g: Game, about: T) -> None:
        state, key = g.state, self._key(about)
        if self._each_player and state.shared:
            key = yours(state, key)
        kept = self._counts(state)
        kept[key] = kept.get(key, 0) + 1


class Memo(Generic[T]):
    """A value that a card or a rule keeps for the game: numbers, strings and plain tuples."""

    def __init__(self, name: str, default: T) -> None:
        self._name = name
        self._default = default

    def read(self, g: Game) -> T:
        value: T = g.state.notes.get(self._name, self._default)
        return value

    def write(self, g: Game, value: T) -> None:
        g.state.notes[self._name] = value


TYPES_PLAYED = Record[CardType](lambda type: f"played {type}", Period.ROUND)
USES = Record[str](lambda ability_key: f"used {ability_key}", Period.PHASE)
TYPES_REVEALED = Record[CardType](lambda type: f"revealed {type}", Period.PHASE)
LOCATIONS_REVEALED = Record[None](lambda _: "locations revealed", Period.ROUND)
ENEMIES_REVEALED = Record[None](lambda _: "enemies revealed", Period.ROUND)
REFILLS = Record[None](lambda _: "encounter deck refilled", Period.PHASE)
HEROES_COMMITTED = Record[None](lambda _: "heroes committed", Period.ROUND)
ATTACKS_ON_YOU = Record[Card](lambda enemy: f"{enemy.id} struck", Period.PHASE, each_player=True)
ATTACKS_BY = Record[Card](lambda enemy: f"{enemy.id} attacked", Period.PHASE)
ATTACKS_ON = Record[str](lambda enemy_id: f"attack on {enemy_id}", Period.ROUND, each_player=True)
ATTACKS_RESOLVED = Record[None](lambda _: "an attack has resolved", Period.PHASE)
ENEMIES_DONE = Record[None](lambda _: "enemies have attacked", Period.PHASE, each_player=True)
PLAYER_DONE = Record[None](lambda _: "player has attacked", Period.PHASE, each_player=True)
ATTACKS_BEGUN = Record[None](lambda _: "attacks begun", Period.PHASE)
ENGAGEMENTS = Record[None](lambda _: "engagements", Period.ROUND, each_player=True)
ENGAGEMENTS_THIS_PHASE = Record[None](lambda _: "engagements", Period.PHASE)
CARDS_PLAYED = Record[str](lambda code: f"card {code}", Period.ROUND, each_player=True)
PLAYED_FROM_A_PILE = Record[str](lambda code: f"piled {code}", Period.ROUND, each_player=True)
PLAYS = Record[None](lambda _: "plays", Period.ROUND, each_player=True)
DISCARDS = Record[str](lambda code: f"discarded {code}", Period.PHASE, each_player=True)
MILLED = Record[str](lambda code: f"milled {code}", Period.PHASE, each_player=True)
SPENDINGS = Record[Card](lambda pool: f"{pool.id} spent", Period.ROUND)
ARRIVALS = Record[Card](lambda card: f"{card.id} arrived", Period.ROUND)
RESTRICTED_PLAYED = Record[Card](lambda host: f"{host.id} armed", Period.ROUND, each_player=True)
DOOM_GAINED = Record[str](lambda card_id: f"{card_id} gained Doomed", Period.PHASE)
# Kept only while some card's text spares damage.
DAMAGE_TAKEN = Record[Card](lambda card: f"{card.id} damaged", Period.ROUND)
SIDE_QUEST = Memo("side quest", "")  # the id of the one chosen for this quest phase
BROUGHT_IN = Memo[tuple[str, ...]]("brought in", ())  # cards that began in no deck and no party


MOST_USES = 20  # of one ability in a phase, or reshuffles, before it counts as a loop


def starting_threat_change(g: Game) -> Memo[int]:
    """How far your starting threat was from the cost of the heroes that now stand for yours."""
    return Memo(f"starting threat of {g.state.you.id}", 0)


def is_overused(g: Game, ability_key: str) -> bool:
    return USES.times(g, ability_key) >= MOST_USES


def bring_into_the_game(g: Game, code: str) -> None:
    BROUGHT_IN.write(g, (*BROUGHT_IN.read(g), code))


def played_this_round(g: Game, from_hand: bool = False) -> list[Printed]:
    """The different cards that you have played, or only those `from_hand`."""
    suffix = yours(g.state, "")
    keys = [key.partition("@") for key in g.state.round_uses if key.startswith("card ")]
    codes = [key[5:] for key, at, seat in keys if at + seat == suffix]
    if from_hand:
        codes = [c for c in codes if CARDS_PLAYED.times(g, c) > PLAYED_FROM_A_PILE.times(g, c)]
    return [PRINTED[code] for code in codes]
