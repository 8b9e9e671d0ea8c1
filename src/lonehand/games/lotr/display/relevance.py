"""Whether an Action is worth a stop in this window, found by trial.

Each way of using it is played now and, on another copy, one window later. If waiting loses
nothing, it waits, and the next window is judged in its turn.
"""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from lonehand.engine.trial import Trial
from lonehand.games.lotr import records, terms
from lonehand.games.lotr.abilities import TEXTS, Ability, Use
from lonehand.games.lotr.difference import Difference, difference
from lonehand.games.lotr.display.legs import Act, Leg, Line, place_of, ways
from lonehand.games.lotr.printed import EVENT
from lonehand.games.lotr.rules.table import your_heroes
from lonehand.games.lotr.rules.using import option_id
from lonehand.games.lotr.state import ATTACHED
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.vocabulary.costs import ExhaustIt

PLANNING = terms.Window.PLANNING
AFTER_QUESTING = terms.Window.AFTER_QUESTING
AFTER_REFRESHING = terms.Window.AFTER_REFRESHING

# No step between these and the next window reads what an action could change.
_BEFORE_ANOTHER = (
    terms.Window.AFTER_RESOURCES,
    terms.Window.AFTER_TRAVEL,
    terms.Window.AFTER_DECLARING_ATTACKERS,
)

USUAL_COST = 2
MOST_REPEATS = 12
MOST_EFFORT = 100  # lines weighed in one window. Past that, stopping is quicker and as safe
WORTH_A_CARD = 2  # points of willpower, progress or damage that finish nothing


class Case(NamedTuple):
    """Why an option is worth using now, and the first way of using it that showed this."""

    reason: str = ""
    act: Act = ()


class Window:
    """The trials of the open action window. `muted` cards' Responses are not counted on."""

    def __init__(self, g: Game, muted: Collection[str] = ()) -> None:
        assert g.question is not None
        self.g, self.muted, self.options = g, muted, g.question.options
        self.place = place_of(g, g.question.about)
        self._effort = 0
        self._stops_next: dict[str, bool] = {}
        self._free: dict[str, bool] = {}
        self._small_gains: dict[str, Line] = {}

    @property
    def is_anothers_planning(self) -> bool:
        """Then the player's own turn has been, or is to come."""
        return self.place.window == PLANNING and self.place.turn != self.g.state.you.number

    @cached_property
    def passing(self) -> Leg:
        return self._leg(())

    @cached_property
    def _as_good_later(self) -> Collection[str]:
        """What the next window offers, if nothing at all happens before it."""
        passing = self.passing
        if self.place.window not in _BEFORE_ANOTHER or difference(self.g, passing) != Difference():
            return ()
        return Leg(passing, passing.end, until=passing.end).still_offered

    def reason(self, option: str) -> str:
        """What would be lost by not using this option here, or nothing."""
        return self.case_for(option).reason

    def case_for(self, option: str) -> Case:
        if self.passing.lost:
            return Case("a defeat", (option,))
        if self.place.window in self.options[option].ability.gamble_at:
            return Case("a gamble", (option,))
        if option in self._as_good_later:
            return Case()
        tried = set(self.options)
        for leg in ways(self.g, self.place, option, self.muted):
            if reason := self._weigh(leg, alone=True):
                return Case(reason, leg.played[0])
            for longer in self._sequels(leg, tried):
                if reason := self._weigh(longer):
                    return Case(reason, leg.played[0])
        return Case()

    def tip_together(self) -> bool:
        """Whether the options that gave no reason, each gaining a little, tip something as one."""
        if len(self._small_gains) < 2:
            return False
        return bool(self._weigh(self._leg(sum(self._small_gains.values(), ()))))

    def is_welcome(self, option: str) -> bool:
        """Whether an Action that nobody would decline does good here, and no harm."""
        if self.g.state.phase == Phase.REFRESH:  # its card would stay exhausted through the round
            return False
        change = difference(self.g, self._in_place(option))
        return bool(change.gains or change.readied) and not is_setback(change)

    def is_never_worse(self, option: str) -> bool:
        """Whether it is free, leaves no choice, and can only help whatever card comes next."""
        if self.g.state.phase == Phase.REFRESH or not self.is_free(option):
            return False
        for turned, passing in [("", self.passing), *self._futures.items()]:
            _, gap = self._waiting(self._leg(((option,),), turned), passing)
            if is_setback(gap) or gap.exhausted:
                return False
        return True

    def is_free(self, option: str) -> bool:
        """Whether it is pure gain, at no more cost than exhausting an attachment."""
        use = self.options[option]
        if use.ability.gamble_at:
            return False
        if use.card.zone != ATTACHED or not isinstance(use.ability.cost, ExhaustIt):
            return False
        if option not in self._free:
            leg = self._in_place(option)
            change = difference(self.g, leg)
            spares_the_rest = change.exhausted == (use.card.id,) and not leg.forks
            self._free[option] = spares_the_rest and is_pure_gain(change._replace(exhausted=()))
        return self._free[option]

    def _in_place(self, option: str) -> Leg:
        return Leg(self.g, self.place, ((option,),), self.muted, until=self.place)

    def _leg(self, line: Line, turned: str = "") -> Leg:
        return Leg(self.g, self.place, line, self.muted, turned)

    def _waiting(self, now: Leg, passing: Leg) -> tuple[Leg, Difference]:
        """The line played a window later, and what playing it now has over that."""
        later = self._later(now, passing)
        gap = difference(later, now)
        if gap.saved:  # cards off the top of a deck are only imagined
            ours = {card.code for card in self.g.state.cards.values()}
            gap = gap._replace(saved=tuple([code for code in gap.saved if code in ours]))
        return later, gap

    def _later(self, now: Leg, passing: Leg) -> Leg:
        if passing.end is None:
            return passing
        later = Leg(passing, passing.end, tuple(now.played), self.muted, until=now.end)
        later.choices |= passing.choices
        later.ready |= passing.ready
        later.feats |= passing.feats
        later.points += passing.points
        later.attackers |= passing.attackers
        later.quest += passing.quest
        later.shortfall += passing.shortfall
        later.unturned += passing.unturned
        return later

    def _sequels(self, leg: Leg, tried: set[str]) -> Iterator[Leg]:
        """The same act as often as it can be afforded, and whatever it has made possible."""
        line, change = tuple(leg.played), difference(self.passing, leg)
        if change.drawn > 0:  # those cards are only imagined
            return
        for option, use in leg.still_offered.items():
            if option == line[0][0]:
                if not change.moved:  # it would only move back
                    yield self._leg(line * MOST_REPEATS)
            elif option not in tried and not (isinstance(use, Use) and use.card.code in self.muted):
                tried.add(option)
                yield from ways(self.g, self.place, option, self.muted, line)

    def _weigh(self, now: Leg, alone: bool = False) -> str:
        passing = self.passing
        change = difference(passing, now)
        if change.result is not None:
            return "the game" if change.result.won else ""
        self._effort += 1
        if self._effort > MOST_EFFORT:
            return "too many ways to try"
        # A card that is spent only to make way for another must tip something.
        free = self.is_free(now.played[0][0])
        worthwhile = alone or free
        if (worthwhile or change.stage) and self._is_its_turn(change, now):
            return "its turn"
        # Someone who costs no card is worth having at hand, however little they add.
        if (free or (change.joined and not change.spent)) and now.ready - passing.ready:
            return "one more character"
        if not (change.gains or _lingers(change) or _fares_better(now, passing)):
            return self._against_the_next_card(now, deadly=True) if change.moved else ""
        later, gap = self._waiting(now, passing)
        if reason := _tipped(gap, now, later):
            return reason
        if worthwhile and (reason := _lost_by_waiting(change, gap, now, later)):
            return reason
        # A character who could still attack is not free to exhaust until the attacks are over.
        needed = passing.feats - now.feats or passing.points > now.points
        if worthwhile and gap.readied and change.gains and not needed:
            return "a use before refreshing"
        if (points := max(gap.progress, gap.damage)) > 0:
            if alone and (points >= WORTH_A_CARD or change.cleared or not change.costs):
                return "progress or damage"
            self._small_gains[now.played[0][0]] = tuple(now.played)
        if change.drawn > 0 or not (alone or change.gains):
            return ""
        return self._against_the_next_card(now)

    def _is_its_turn(self, change: Difference, now: Leg) -> bool:
        """What could wait for ever is offered at set times, so that it does not."""
        if change.stage and self.passing.end is not None:
            ends_the_round = self.passing.end.window == AFTER_REFRESHING
            if ends_the_round or self.place.window == AFTER_QUESTING:
                return True
        if self.place.window != PLANNING or not change.gains:
            return False
        if change.costs or not change.exhausted:
            for_planning = change.earned or (change.drawn > 0 and self._could_play_a_draw())
            return bool(for_planning) or not self._stops_next_for(now.played[0][0])
        # What only exhausts a card is offered before refreshing, unless it is of use sooner.
        rest = change._replace(wounds=0, drawn=0)
        return rest.gains or (change.drawn > 0 and self._could_play_a_draw())

    def _stops_next_for(self, option: str) -> bool:
        if option not in self._stops_next:
            ahead = Trial(self.passing)
            asked = ahead.question
            offered = asked is not None and asked.kind == Kind.ACTION and option in asked.options
            offered = offered and ahead.state.you.number == self.passing.actor
            soon = offered and ahead.state.phase == Phase.QUEST and ahead.chances == 0
            self._stops_next[option] = soon and bool(Window(ahead, self.muted).reason(option))
        return self._stops_next[option]

    def _could_play_a_draw(self) -> bool:
        """Drawing first is never worse, so a player who has played a card has declined it."""
        declined = records.PLAYS.times(self.g, None)
        return not declined and any(hero.resources >= USUAL_COST for hero in your_heroes(self.g))

    @cached_property
    def _futures(self) -> dict[str, Leg]:
        """Passing, with each card that could be turned next."""
        return {code: self._leg((), code) for code in self.passing.could_turn}

    @cached_property
    def _grave_futures(self) -> dict[str, Leg]:
        """The cards that end the game, take one of ours, or bring a test or a choice."""
        blank, grave = self.passing, {}
        for code, future in self._futures.items():
            harm, choices = difference(blank, future), frozenset(future.choices - blank.choices)
            if harm.result or harm.left or choices or future.end != blank.end:
                # Two cards that only bring the same test or choice are one case.
                case = code if harm.result or harm.left else (future.end, choices)
                grave[case] = code
        return {code: self._futures[code] for code in grave.values()}

    def _against_the_next_card(self, leg: Leg, deadly: bool = False) -> str:
        """`deadly`: try only the cards that would take one of ours."""
        if not self.passing.could_turn:
            return ""
        line = tuple(leg.played)
        # Something free is worth using even against a card that would only hurt.
        free = len(line) == 1 and self.is_free(line[0][0])
        for code, passing in (self._futures if free else self._grave_futures).items():
            if deadly and not (passing.lost or difference(self.passing, passing).left):
                continue
            self._effort += 1
            now = self._leg(line, code)
            change = difference(passing, now)
            if _saves(change, now, passing) or (free and change.wounds < 0):
                later, gap = self._waiting(now, passing)
                if _saves(gap, now, later) or (free and gap.wounds < 0):
                    return "the next card"
        return ""


def _lingers(change: Difference) -> bool:
    """Whether something has changed whose worth only later play can show."""
    return bool(change.effects or change.readied or change.shadows_known)


def _fares_better(leg: Leg, other: Leg) -> bool:
    return bool(
        leg.choices - other.choices
        or leg.ready - other.ready
        or other.attackers - leg.attackers
        or leg.quest > other.quest
        or leg.shortfall < other.shortfall
        or leg.unturned < other.unturned
        or leg.end != other.end
    )


def _saves(gap: Difference, now: Leg, later: Leg) -> bool:
    if now.lost:
        return False
    return bool(later.lost or gap.saved or now.choices - later.choices)


def _tipped(gap: Difference, now: Leg, later: Leg) -> str:
    if _saves(gap, now, later):
        return "a card or a choice"
    # A boost can wait until its character has been declared. A character cannot.
    adds = now.feats - later.feats or now.points - later.points >= WORTH_A_CARD
    if adds and now.ready - later.ready:
        return "one more character"
    if gap.cleared or gap.kept_away or later.attackers - now.attackers:
        return "an enemy or a location"
    if gap.stage or gap.tokens or now.quest > later.quest:
        return "the quest"
    if gap.threat < 0 or gap.wounds < 0:
        return "threat or wounds"
    return "a test" if now.shortfall < later.shortfall else ""


def _lost_by_waiting(change: Difference, gap: Difference, now: Leg, later: Leg) -> str:
    # An attacker that is destroyed turns no shadow card, but that was on offer a window ago.
    if (now.unturned < later.unturned and not change.cleared) or gap.shadows_known > 0:
        return "a look at the next card"
    if len(later.played) < len(now.played) and (gap.gains or gap.effects or gap.readied):
        return "its last window"
    return ""


def is_setback(change: Difference) -> bool:
    """Whether a player might regret it: it costs, brings a peril, turns a stage or ends it all."""
    return bool(change.costs or change.arrived or change.stage or change.result)


def is_pure_gain(change: Difference) -> bool:
    """Resources, readiness, progress or less threat, and nothing else at all."""
    rest = change._replace(resources=0, earned=0, readied=(), progress=0, threat=0)
    helps = change.earned or change.readied or change.progress or change.threat
    return bool(helps) and rest == Difference() and not change.costs and change.progress >= 0


def is_deployment(ability: Ability) -> bool:
    """Whether it is the playing of an ally or an attachment."""
    text = TEXTS[ability.code]
    return ability is text.play and text.printed.type is not EVENT


def could_matter(g: Game, use: Use, window: str) -> bool:
    """Whether this Action, on offer in the open window, is worth a stop there."""
    return is_deployment(use.ability) or bool(Window(g).reason(option_id(use)))


def is_understood(ability: Ability) -> bool:
    """A trial understands every Action. Plug-ins may still ask."""
    return True
