"""How a card's text is declared: `card(code, summary)`, then one decorator for each ability."""

from collections.abc import Callable, Mapping
from typing import Any, Self, TypedDict, TypeVar, Unpack

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import (
    ABILITIES,
    ACTION,
    ANY,
    DELAYED,
    DEPARTING,
    FORCED,
    FROM_HAND,
    HOST,
    ITSELF,
    RESPONSE,
    SCRIPT,
    TEXTS,
    WHENEVER,
    Ability,
    Choice,
    Constant,
    Cost,
    Limit,
    Target,
    Text,
    Use,
    Who,
)
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.printed import (
    ALLY,
    EVENT,
    Keyword,
    Tag,
    Trait,
)
from lonehand.games.lotr.rules.entering import play_ally, play_attachment
from lonehand.games.lotr.rules.escape import running_tests
from lonehand.games.lotr.rules.modifiers import because
from lonehand.games.lotr.state import ATTACHED, GONE, HAND, Card, Zone, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase

T = TypeVar("T")
Effect = Callable[[Game, Use], None]
Condition = Callable[[Game, Use], object]

NEEDS_ANOTHER_PLAYER = "needs another player"
ONCE_A_PHASE = Limit(1, Period.PHASE)
ONCE_A_ROUND = Limit(1, Period.ROUND)


class Terms(TypedDict, total=False):
    """The optional parts of an ability; `Ability` explains each."""

    zone: Zone | None
    phase: Phase
    when: Condition
    otherwise: str
    cost: Cost
    limit: Limit
    target: Target
    who: Who
    anyone: bool
    x: Callable[[Game, int], Mapping[str, Choice]]
    label: str
    size: int
    obvious: bool


class Declaration:
    def __init__(self, code: str, summary: str) -> None:
        if code in TEXTS:
            raise ValueError(f"Card {code} is declared twice.")
        self.code = code
        self.text = TEXTS[code] = Text(printed_of(code), summary)
        if self.text.printed.type == ALLY:
            self._played(play_ally, "ally")

    def attach_to(self, hosts: Target) -> Self:
        restricted = Keyword.RESTRICTED in self.text.printed.keywords

        def find(g: Game, use: Use) -> list[Card]:
            return [
                host
                for host in hosts.find(g, use)
                if not because(g, aspects.NO_ATTACHMENTS, host)
                and not (restricted and because(g, aspects.NO_RESTRICTED, host))
            ]

        self._played(play_attachment, "attachment", Target("attach to", find, hosts.lacking))
        return self

    def action(self, purpose: str, **terms: Unpack[Terms]) -> Callable[[Effect], Effect]:
        return self._declare(ACTION, ACTION, ANY, purpose, terms)

    def response(
        self, trigger: str, of: str, purpose: str, **terms: Unpack[Terms]
    ) -> Callable[[Effect], Effect]:
        return self._declare(RESPONSE, trigger, of, purpose, terms)

    def forced(self, trigger: str, of: str, **terms: Unpack[Terms]) -> Callable[[Effect], Effect]:
        return self._declare(FORCED, trigger, of, "", terms)

    def whenever(
        self, condition: Condition, zone: Zone | None = None
    ) -> Callable[[Effect], Effect]:
        """The effect must end its own condition, or the game."""
        return self._declare(WHENEVER, WHENEVER, ANY, "", {"when": condition, "zone": zone})

    def constant(
        self, aspect: Aspect[T], of: str, zone: Zone | None = None
    ) -> Callable[[Callable[[Game, Card, T], int]], Callable[[Game, Card, T], int]]:
        """The function is given this card and the subject, and returns an amount or True."""

        def register(amount: Callable[[Game, Card, T], int]) -> Callable[[Game, Card, T], int]:
            where = ATTACHED if of is HOST else zone
            self.text.constants.append(Constant(aspect.name, amount, of, where))
            return amount

        return register

    def gives(
        self, aspect: Aspect[Any], of: str, amount: int = 1, zone: Zone | None = None
    ) -> Self:
        """A constant effect with no condition."""
        self.constant(aspect, of, zone)(lambda g, this, subject: amount)
        return self

    def grants(self, tag: Tag) -> Self:
        return self.gives(aspects.tag(tag), HOST)

    def counts_as_condition(self) -> Self:
        return self.gives(aspects.tag(Trait.CONDITION), ITSELF, zone=ATTACHED)

    def needs_another_player(self) -> Self:
        self.text.unusable = NEEDS_ANOTHER_PLAYER
        return self

    def travel_cost(self, cost: Cost) -> Self:
        self.text.travel = cost
        return self

    def setup(self, effect: Effect) -> Effect:
        self.text.setup = self._script(effect)
        return effect

    def setup_for(self, who: Who) -> Callable[[Effect], Effect]:
        def register(effect: Effect) -> Effect:
            self.text.setup = self._script(effect, who)
            return effect

        return register

    def when_revealed_for(self, who: Who) -> Callable[[Effect], Effect]:
        def register(effect: Effect) -> Effect:
            self.text.when_revealed = self._script(effect, who)
            return effect

        return register

    def when_revealed(self, effect: Effect) -> Effect:
        self.text.when_revealed = self._script(effect)
        return effect

    def shadow(self, summary: str, who: Who | None = None) -> Callable[[Effect], Effect]:
        def register(effect: Effect) -> Effect:
            self.text.shadow = self._script(effect, who)
            self.text.shadow_summary = summary
            return effect

        return register

    def instead_of_discard(
        self, effect: Callable[[Game, Card], None]
    ) -> Callable[[Game, Card], None]:
        self.text.instead_of_discard = effect
        return effect

    def _script(self, effect: Effect, who: Who | None = None) -> Ability:
        return _registered(Ability(self.code, effect.__name__, SCRIPT, effect, who=who))

    def _played(self, effect: Effect, purpose: str, target: Target | None = None) -> None:
        ability = Ability(
            self.code, "play", ACTION, effect, ACTION, zone=HAND, phase=Phase.PLANNING
        )
        ability.purpose = purpose
        ability.target = target
        ability.played = True
        ability.when = lambda g, use: not running_tests(g)
        ability.otherwise = "not during an escape test"
        self.text.play = _registered(ability)

    def _declare(
        self, kind: str, trigger: str, of: str, purpose: str, terms: Terms
    ) -> Callable[[Effect], Effect]:
        def register(effect: Effect) -> Effect:
            ability = Ability(self.code, effect.__name__, kind, effect, trigger, of, **terms)
            ability.purpose = purpose
            if self.text.printed.type == EVENT:
                ability.zone = HAND
                ability.played = True
            elif of is HOST and not ability.zone:
                ability.zone = ATTACHED
            if ability.zone == GONE:
                DEPARTING.setdefault(trigger, {})[self.code] = ability
            elif ability.zone == HAND and kind == ACTION:
                self.text.play = ability
            elif ability.zone == HAND:
                FROM_HAND.setdefault(trigger, {})[self.code] = ability
            self.text.abilities.append(_registered(ability))
            return effect

        return register


def card(code: str, summary: str = "") -> Declaration:
    """Declare that a card is implemented, and say in our own words what it does."""
    return Declaration(code, summary)


def delayed(label: str) -> Callable[[Effect], Effect]:
    """Declare an effect that `later` can set on a card."""

    def register(effect: Effect) -> Effect:
        _registered(Ability("", effect.__name__, DELAYED, effect, label=label))
        return effect

    return register


def _registered(ability: Ability) -> Ability:
    known = ABILITIES.setdefault(ability.key, ability)
    if known.effect is not ability.effect or known.trigger != ability.trigger:
        raise ValueError(f"Two abilities are named {ability.key}.")
    return known
