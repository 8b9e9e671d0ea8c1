"""The records that a card's text is made of, and the register of every card's text."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from lonehand.games.lotr.printed import Printed
from lonehand.games.lotr.terms import Period, Phase, Window

if TYPE_CHECKING:
    from lonehand.games.lotr.state import Card, LastingEffect, Seat, Zone
    from lonehand.games.lotr.steps import Game
    from lonehand.games.lotr.triggers import Occurrence

# Kinds of ability.
ACTION = "action"
RESPONSE = "response"
FORCED = "forced"
DELAYED = "delayed"
WHENEVER = "whenever"  # takes effect the moment that its condition holds
SCRIPT = "script"  # run by the rules at one point: Setup, When Revealed, Shadow

# Whom an ability is about.
ITSELF = "itself"
HOST = "host"
YOURS = "yours"  # its controller, or any card of theirs
ANY = "any"


class Limit(NamedTuple):
    times: int
    period: Period
    each_player: bool = False  # as a limit for the game is by default
    group: bool = False  # one count for all copies and all players


class Target(NamedTuple):
    prompt: str
    find: Callable[[Game, Use], list[Card]]
    lacking: str  # why the ability cannot be used when nothing is found
    pool: bool = False  # it chooses a resource pool, which is never immune


class Who(NamedTuple):
    """The players whom an effect is for. For each in turn, or the one `chosen`, it says "you"."""

    find: Callable[[Game, Use], list[Seat]]
    chosen: bool = False


class Choice(NamedTuple):
    """An option that is neither a card in play nor an ability."""

    label: str
    value: Any = None
    subject: str | None = None
    detail: str = ""


class Task(NamedTuple):
    """An option that a house rule adds to a question. Choosing it runs its step."""

    label: str
    subject: str
    detail: str
    step: Callable[..., None]
    args: tuple[Any, ...]
    prompt: str = ""  # what an action window asks while this is on offer, in place of its name


class Cost:
    """What must be done to use an ability. Choosing and paying are apart, as steps require."""

    def refusal(self, g: Game, card: Card) -> str | None:
        return None

    def choose(self, g: Game, use: Use) -> Any:
        return ""

    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        """Pay the cost. A cost that is only a requirement has nothing to do."""

    def was_paid(self, g: Game, card: Card, chosen: Any) -> bool:
        """Whether it went through. If a card has turned it aside, the ability does nothing."""
        return True

    def doom(self, chosen: Any) -> int:
        """What it adds to the Doomed of the card being played."""
        return 0


class Rebate(Cost):
    """A further cost of playing a card, which takes something off its price."""

    def most_off(self, g: Game, card: Card) -> int:
        raise NotImplementedError

    def choose_at_least(self, g: Game, use: Use, least: int) -> tuple[int, Any]:
        """How much comes off, and what was chosen. Less than `least` could not be paid for."""
        raise NotImplementedError


@dataclass(slots=True, eq=False)
class Ability:
    code: str
    name: str
    kind: str
    effect: Callable[[Game, Use], None]
    trigger: str = ""
    of: str = ANY
    zone: Zone | None = None  # where the card must be; anywhere in play by default
    phase: Phase | None = None
    when: Callable[[Game, Use], object] | None = None
    otherwise: str = "it would change nothing"
    cost: Cost | None = None
    limit: Limit | None = None
    target: Target | None = None
    # For a cost of X: given the resources at hand, choices whose values are (X, a card code).
    x: Callable[[Game, int], Mapping[str, Choice]] | None = None
    played: bool = False  # using it is playing its card, at the card's cost
    label: str = ""  # tells apart two abilities of one card
    # What it is for and how much of that it does, as a shortcut for the bot.
    purpose: str = ""
    size: int = 1
    obvious: bool = False  # a response that nobody would decline
    _: KW_ONLY
    who: Who | None = None  # its user by default. Only those count for whom `when` holds
    anyone: bool = False  # may use it, and not only its controller
    start: Callable[[Game, Use], None] | None = None  # how it is then played
    valour: bool = False
    # An Action that stakes something on a card not yet seen is beyond a trial's judging, so the
    # table stops for it in these windows, and never takes it unasked.
    gamble_at: tuple[Window, ...] = ()
    passive: bool = False  # it comes ahead of the Forced effects of the same moment
    cost_from_hand: bool = False  # its `cost` is due only when the card is played from hand
    key: str = field(init=False)  # its name in saves

    def __post_init__(self) -> None:
        self.key = f"{self.code}:{self.name}"


class Use:
    """One use, or possible use, of an ability."""

    __slots__ = ("ability", "card", "chosen", "event", "player", "target", "x")

    def __init__(
        self, ability: Ability, card: Card, event: Occurrence, x: int = 0, chosen: Any = ""
    ) -> None:
        self.ability = ability
        self.card = card
        self.event = event  # for an Action, its trigger is the number of the window
        self.x = x
        self.chosen = chosen  # whatever was picked in paying
        self.target = card
        self.player = card.controller  # once it resolves: who used it


@dataclass(slots=True, eq=False)
class Constant:
    """A standing effect on one aspect of the game. A ban is an amount above 0."""

    aspect: str
    amount: Callable[[Game, Card, Any], int]
    of: str
    zone: Zone | None
    fixed: bool = False  # its amount does not depend on the table
    sets: bool = False  # its amount, unless 0, is the statistic itself, whatever else applies


@dataclass(slots=True, eq=False)
class Text:
    """All that one card does."""

    printed: Printed
    summary: str
    abilities: list[Ability] = field(default_factory=list)
    constants: list[Constant] = field(default_factory=list)
    play: Ability | None = None  # how it is played from hand in an action window
    pools: int = 1  # the least number of resource pools that must share its cost
    unusable: str = ""  # why its printed ability can never be used with one player
    travel: Cost | None = None
    setup: Ability | None = None
    when_revealed: Ability | None = None
    cancellable: bool = True  # its When Revealed
    shadow: Ability | None = None
    shadow_summary: str = ""
    # Runs in place of discarding the card from play.
    instead_of_discard: Callable[[Game, Card], None] | None = None
    _: KW_ONLY
    from_hand: list[Ability] = field(default_factory=list)  # `play`, and its other Actions there
    hosts: Target | None = None  # what it can be attached to, as printed
    one_each: bool = False  # a host can have one copy
    one_in_victory: bool = False  # a second copy that would go there leaves the game
    inviolable: bool = False  # no card's effect reaches it
    # A contract's demands: given the heroes and the other cards, why the deck cannot have it.
    deck_rule: Callable[[list[Printed], Mapping[Printed, int]], str | None] | None = None
    most_heroes: int | None = None  # that a contract allows to start
    promotes: bool = False  # a contract that makes a hero of an ally
    early_setup: Ability | None = None  # of a card in a deck, ahead of the opening hand
    one_pool: bool = False  # must pay all of it
    plain_price: bool = True  # nothing of its own bends what it costs or who pays
    cost_change: Callable[[Game], int] | None = None
    cost_change_on: Callable[[Game, Card], int] | None = None  # given its host
    also_matches: Callable[[Game, Card], object] | None = None  # given a hero
    threat_cost_change: Callable[[list[Printed]], int] | None = None  # given the starting party
    entering: Callable[[Game, Card], None] | None = None  # how it enters play
    leaving: Callable[[Game, Card, str], None] | None = None  # how it leaves play, given where to
    keyword_x: dict[str, Callable[[Game], int]] = field(default_factory=dict)
    token_names: dict[str, str] = field(default_factory=dict)  # of tokens that its type has not
    reminder: Callable[[Game, Card], str] | None = None  # a line to show while it is in play
    can_be_controlled: bool = False  # a location that can lie in front of a player
    # For the forecast: the chance of each amount of threat that it adds, where luck decides.
    threat_by_chance: Callable[[Game], dict[int, float]] | None = None
    hides_from: str = ""  # the deck of the unseen cards under it; for a stage, with the players
    watchful: bool = False  # its `whenever` can come true with no card moving


TEXTS: dict[str, Text] = {}
ABILITIES: dict[str, Ability] = {}
# Abilities that work from a pile, or just after leaving play: by trigger, then card code.
FROM_HAND: dict[str, dict[str, Ability]] = {}
FROM_DISCARD: dict[str, dict[str, Ability]] = {}  # Actions too
DEPARTING: dict[str, dict[str, Ability]] = {}
# What the lasting effects that have a `rule` give, by its name. The names are file format.
LASTING_RULES: dict[str, Callable[[Game, LastingEffect, Any], int]] = {}
