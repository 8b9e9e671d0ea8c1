"""How a card's text is declared: `card(code, summary)`, then one decorator for each ability."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import replace
from typing import Any, Self, TypedDict, TypeVar, Unpack

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import (
    ABILITIES,
    ACTION,
    ANY,
    DELAYED,
    DEPARTING,
    FORCED,
    FROM_DISCARD,
    FROM_HAND,
    HOST,
    ITSELF,
    LASTING_RULES,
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
    CardType,
    Keyword,
    Tag,
    Trait,
)
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.encounter import ambush, can_ambush
from lonehand.games.lotr.rules.entering import can_bear, play_ally, play_attachment
from lonehand.games.lotr.rules.escape import running_tests
from lonehand.games.lotr.rules.modifiers import because
from lonehand.games.lotr.rules.playing import play
from lonehand.games.lotr.rules.table import still_here
from lonehand.games.lotr.rules.uniqueness import (
    has_a_namesake,
    namesake_makes_way,
    namesake_stands_down,
)
from lonehand.games.lotr.rules.using import resolve
from lonehand.games.lotr.rules.windows import forget_plays
from lonehand.games.lotr.state import (
    ATTACHED,
    DISCARD,
    GONE,
    HAND,
    TOKENS,
    Card,
    LastingEffect,
    Zone,
    printed_of,
)
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase, Window
from lonehand.games.lotr.triggers import ENTERS_PLAY, STAGED

T = TypeVar("T")
R = TypeVar("R", bound=Callable[[Game, LastingEffect, Any], int])
Effect = Callable[[Game, Use], None]
Condition = Callable[[Game, Use], object]

NEEDS_ANOTHER_PLAYER = "needs another player"
ONCE_AN_ATTACK = Limit(1, Period.ATTACK)
ONCE_A_GAME = Limit(1, Period.GAME)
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
    valour: bool
    passive: bool
    gamble_at: tuple[Window, ...]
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
        self.text.plain_price = not self.text.printed.secrecy
        forget_plays()
        if self.text.printed.type == ALLY:
            self._played(play_ally, "ally")
        if Keyword.AMBUSH in self.text.printed.keywords:
            self.forced(STAGED, ITSELF, when=can_ambush)(ambush)
        if self.text.printed.unique and self.text.printed.type.startswith(CardType.OBJECTIVE):
            self.forced(STAGED, ITSELF, when=has_a_namesake, passive=True)(namesake_makes_way)
            self.forced(ENTERS_PLAY, ITSELF, when=has_a_namesake, passive=True)(
                namesake_stands_down
            )

    def attach_to(self, hosts: Target, one_each: bool = False) -> Self:
        """`one_each` is a limit of one copy on each host."""
        self._played(play_attachment, "attachment", self.host_among(hosts, one_each))
        return self

    def host_among(self, hosts: Target, one_each: bool = False) -> Target:
        self.text.hosts, self.text.one_each = hosts, one_each

        def find(g: Game, use: Use) -> list[Card]:
            if use.chosen:  # before paying, since its price turned on it
                return still_here(g, [use.chosen])
            taken = [a.host for a in g.state.attached if a.code == self.code] if one_each else ()
            put_there = use.event.trigger == ENTERS_PLAY
            with nullcontext() if put_there else paying.while_playing(g, self.text.printed):
                eligible = hosts.find(g, use)
            return [
                host
                for host in eligible
                if host.id not in taken
                and can_bear(g, host, self.text.printed)
                and (
                    use.event.trigger == ENTERS_PLAY
                    or not because(g, aspects.NO_PLAYED_ATTACHMENTS, host)
                )
            ]

        return Target("attach to", find, hosts.lacking)

    def played_as(self, effect: Effect) -> Self:
        """For a card that is played in planning, but neither as an ally nor on a host."""
        self._played(effect, "")
        return self

    def playing_needs(self, cost: Cost, from_hand: bool = False) -> Self:
        """A further cost of playing an ally or an attachment, or with `Requires` a condition."""
        assert self.text.play is not None
        self.text.play.cost, self.text.play.cost_from_hand = cost, from_hand
        return self

    def also_played_from_discard(self) -> Self:
        assert self.text.play is not None
        again = replace(self.text.play, name="play_again", zone=DISCARD, label="from-discard")
        FROM_DISCARD.setdefault(ACTION, {})[self.code] = _registered(again)
        return self

    def costs(self, change: Callable[[Game], int]) -> Self:
        """What its own text adds to its cost: less than 0 for a reduction."""
        self.text.cost_change, self.text.plain_price = change, False
        return self

    def costs_on(self, change: Callable[[Game, Card], int]) -> Self:
        """As `costs`, given the host that it is played on."""
        self.text.cost_change_on = change
        return self

    def also_matches(self, test: Callable[[Game, Card], object]) -> Self:
        """Which other heroes count as having its sphere."""
        self.text.also_matches, self.text.plain_price = test, False
        return self

    def enters_play(self, how: Callable[[Game, Card], None]) -> Self:
        """`how` sets its tokens or exhausts it, and asks nothing."""
        self.text.entering = how
        return self

    def leaves_play(self, how: Callable[[Game, Card, str], None]) -> Self:
        """`how` sees to what lay on it or under it, ahead of all else, and asks nothing."""
        self.text.leaving = how
        return self

    def x_of(self, keyword: Keyword, value: Callable[[Game], int]) -> Self:
        """The X of a keyword such as Archery X."""
        self.text.keyword_x[keyword] = value
        return self

    def names_tokens(self, **names: str) -> Self:
        """What the "resources", "damage" or "progress" on it stand for: resources="villager"."""
        self.text.token_names.update(names)
        return self

    def reminds(self, line: Callable[[Game, Card], str]) -> Self:
        """What the table shows while it is in play, unless that is empty."""
        self.text.reminder = line
        return self

    def instead(
        self, happening: Aspect[T], of: str
    ) -> Callable[[Callable[[Game, Card, T], int]], Callable[[Game, Card, T], int]]:
        """The function acts in its place and returns True, or leaves it alone. It asks nothing."""
        return self.constant(happening, of)

    def sequel(self, **terms: Unpack[Terms]) -> Callable[[Effect], Ability]:
        """A later part of one of its abilities, for `carry_on` or `watch`."""

        def register(effect: Effect) -> Ability:
            return _registered(Ability(self.code, effect.__name__, DELAYED, effect, **terms))

        return register

    def action(self, purpose: str = "", **terms: Unpack[Terms]) -> Callable[[Effect], Effect]:
        return self._declare(ACTION, ACTION, ANY, purpose, terms)

    def response(
        self, trigger: str, of: str, purpose: str = "", **terms: Unpack[Terms]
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
        self.text.constants[-1].fixed = True
        return self

    def sets(
        self, statistic: Aspect[Card], of: str, value: Callable[[Game, Card, Card], int]
    ) -> Self:
        """The statistic is `value`, whatever else would change it. 0 leaves it; less makes it 0."""
        self.constant(statistic, of)(value)
        self.text.constants[-1].sets = True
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

    def early_setup(self, effect: Effect) -> Effect:
        self.text.early_setup = self._script(effect)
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
        ability.played, ability.start = True, play
        ability.when = lambda g, use: not (g.state.attacks or running_tests(g))
        ability.otherwise = "not during an escape test or an attack"
        self.text.play = _registered(ability)
        self.text.from_hand.insert(0, ability)

    def _declare(
        self, kind: str, trigger: str, of: str, purpose: str, terms: Terms
    ) -> Callable[[Effect], Effect]:
        def register(effect: Effect) -> Effect:
            ability = Ability(self.code, effect.__name__, kind, effect, trigger, of, **terms)
            ability.purpose = purpose
            if self.text.printed.type == EVENT and (kind == ACTION or not ability.zone):
                ability.zone = ability.zone or HAND
                ability.played, ability.start = True, play
            elif of is HOST and not ability.zone:
                ability.zone = ATTACHED
            if ability.zone == GONE:
                DEPARTING.setdefault(trigger, {})[self.code] = ability
            elif ability.zone == DISCARD:
                FROM_DISCARD.setdefault(trigger, {})[self.code] = ability
            elif ability.zone == HAND and kind == ACTION:
                self.text.play = self.text.play or ability
                self.text.from_hand.append(ability)
            elif ability.zone == HAND:
                FROM_HAND.setdefault(trigger, {})[self.code] = ability
            self.text.abilities.append(_registered(ability))
            return effect

        return register


def card(code: str, summary: str = "") -> Declaration:
    """Declare that a card is implemented, and say in our own words what it does."""
    return Declaration(code, summary)


def second_side(first: Declaration, summary: str) -> Declaration:
    code = f"{first.code}b"
    TOKENS[code] = replace(first.text.printed, code=code, front=first.code)
    return card(code, summary)


def delayed(label: str) -> Callable[[Effect], Effect]:
    """Declare an effect that `later` can set on a card."""

    def register(effect: Effect) -> Effect:
        _registered(Ability("", effect.__name__, DELAYED, effect, label=label))
        return effect

    return register


def carry_on(g: Game, use: Use, sequel: Ability, chosen: Any = "") -> None:
    """Go on with a later part of the ability, which may ask again. It keeps the event and `x`."""
    g.then(resolve, sequel.key, use.card.id, use.event, use.x, chosen)


def lasting_rule(rule: R) -> R:
    """Declare what a lasting effect gives each subject, for `lasting(..., rule=)`."""
    if LASTING_RULES.setdefault(rule.__name__, rule) is not rule:
        raise ValueError(f"Two lasting rules are named {rule.__name__}.")
    return rule


def _registered(ability: Ability) -> Ability:
    known = ABILITIES.setdefault(ability.key, ability)
    if known.effect is not ability.effect or known.trigger != ability.trigger:
        raise ValueError(f"Two abilities are named {ability.key}.")
    return known
