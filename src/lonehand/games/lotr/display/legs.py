"""A leg: the trial that runs from the open question to the next action window.

It declines whatever it can on the way, and notes what the table at its end cannot show. An
unknown encounter card is left unturned unless the leg is told which it is. Only the player who
is asked acts: the others pass.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from lonehand.engine.questions import DONE, Question
from lonehand.engine.trial import Trial
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.display.musters import muster
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.rules.enemy_attacks import (
    attack_window,
    declare_defenders,
    enemy_in_attack,
)
from lonehand.games.lotr.rules.escape import (
    deal_for_escape_test,
    escape_sums,
    escape_window,
    resolve_escape_test,
)
from lonehand.games.lotr.rules.modifiers import amount, hit_points_left, total
from lonehand.games.lotr.rules.players import player_count
from lonehand.games.lotr.rules.quest import committed_willpower, resolve_quest, staging_threat
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.shadows import facedown_shadows, turn_shadow
from lonehand.games.lotr.rules.table import PASS, ready_ones
from lonehand.games.lotr.rules.windows import action_window
from lonehand.games.lotr.state import Card, State
from lonehand.games.lotr.steps import STEPS, Game
from lonehand.games.lotr.terms import Kind, Window
from lonehand.games.lotr.triggers import LEAVES_PLAY

# An option, and the answers to the choices that it raises. Those left out take the first.
Act = tuple[str, ...]
Line = tuple[Act, ...]  # several acts in one window

MOST_WAYS = 24  # of using one option
MOST_WINDOWS = 5  # that a leg runs through to catch up with another
MOST_QUESTIONS = 200  # in a leg; more can only be a rule that loops
_AFTER_AN_ATTACK = (Window.AFTER_ENEMY_ATTACK, Window.AFTER_YOUR_ATTACK)
_THE_ROUNDS_CHOICES = (
    *(Kind.COMMIT, Kind.TRAVEL, Kind.ENGAGE, Kind.DEFEND, Kind.DEFENDERS),
    *(Kind.ATTACK, Kind.JOIN, Kind.ESCAPE, Kind.QUEST),
)
# Choices whose first answer, the most or the fairest, tips whatever another would.
_FIRST_WILL_DO = (
    *(Kind.PAY, Kind.DISCARD, Kind.PUT_BACK, Kind.TAKE),
    *(Kind.ORDER, Kind.AMOUNT, Kind.HEAL),
)


class Place(NamedTuple):
    """A window. Each attack has its own, and so has each player's turn at planning."""

    window: str
    enemy: str
    turn: int = 0


def place_of(g: Game, window: str, opening: bool = False) -> Place:
    state = g.state
    turn = (state.you.number if opening else state.turn) if window == Window.PLANNING else 0
    return Place(window, state.attack.enemy if state.attacks else "", turn)


class Leg(Trial[State]):
    """Plays `line` at `start`, or at the open Response if that is None, and goes on to `until`.

    By default that is the next window. `turned` is the first unknown card to be turned.
    """

    def __init__(
        self,
        game: Game,
        start: Place | None,
        line: Line = (),
        muted: Collection[str] = (),
        turned: str = "",
        until: Place | None = None,
    ) -> None:
        super().__init__(game, None, _STAND_INS)
        self.actor: int = game.actor if isinstance(game, Leg) else game.state.you.number
        self._players: int = game._players if isinstance(game, Leg) else player_count(game)
        self.start, self.until, self.muted, self.turned = start, until, muted, turned
        self.end: Place | None = None  # None if the game ends first
        self.played: list[Act] = []
        self.forks: list[Act] = []  # other ways that the last act could have gone
        self.still_offered: Mapping[str, Any] = {}  # at `start`, after the line
        self.choices: set[tuple[str, str]] = set()  # that the player was offered on the way
        self.ready: set[str] = set()  # when characters were called on
        self.feats: set[str] = set()  # that those could have done
        self.points = 0  # of willpower or damage that they could have mustered
        self.attackers: set[tuple[str, int]] = set()  # enemies, and whom they attacked
        self.quest = 0  # 1 for a success, -1 for a failure
        self.shortfall = 0  # in a test, against the worst cards that could be dealt
        self.unturned = 0
        self.could_turn: list[str] = []  # as the first of those
        self._acts = list(line)
        self._act: Act = ()
        self._windows = 0
        self._undealt = 0
        self.run(lambda _, question: self._answer(question))

    @property
    def lost(self) -> bool:
        """The game, or one of its players."""
        if self.result is not None:
            return not self.result.won
        return player_count(self) < self._players

    def _answer(self, question: Question) -> str | None:
        options = question.options
        if self.decisions > MOST_QUESTIONS:
            return None
        if question.kind == Kind.ACTION and question.seat != self.actor:
            return PASS
        if question.kind == Kind.ACTION or (self.start is None and not self.played and self._acts):
            return self._next_act(options)
        if question.kind == Kind.RESPONSE and self.start is not None:
            for option, use in options.items():
                if isinstance(use, Use) and use.ability.obvious and use.card.code not in self.muted:
                    return option
        if question.kind in _THE_ROUNDS_CHOICES:
            self._act = ()
        if self._act:
            return self._follow_up(question)
        if (PASS in options or DONE in options) and question.kind != Kind.ENGAGE:
            self._note_choices(question)
        return self._least(question)

    def _note_choices(self, question: Question) -> None:
        options = question.options
        if (able := muster(self, question)) is not None:
            self.feats.update(able.feats)
            self.points += able.points
            self.ready.update([card.id for card in ready_ones(self.state.your_characters)])
            options = {key: task for key, task in options.items() if not isinstance(task, Card)}
        for option, value in options.items():
            # An ally who leaves one window sooner brings the same Responses sooner.
            if value is not None and not (
                isinstance(value, Use) and value.event.trigger == LEAVES_PLAY
            ):
                self.choices.add((question.kind, option))

    def _next_act(self, options: Mapping[str, Any]) -> str:
        while self._acts and not self._windows:
            act = self._acts.pop(0)
            if act[0] in options:
                self._act, self.forks = act, []
                self.played.append(act[:1])
                return act[0]
        if not self._windows:
            self.still_offered = options
        return PASS

    def _follow_up(self, question: Question) -> str:
        option = self._least(question)
        if question.kind in _FIRST_WILL_DO or question.picked is not None:
            return option
        so_far = self.played[-1]
        if len(so_far) >= len(self._act):
            self.forks += [(*so_far, other) for other in question.options if other != option]
        elif self._act[len(so_far)] in question.options:
            option = self._act[len(so_far)]
        self.played[-1] = (*so_far, option)
        return option

    def _least(self, question: Question) -> str:
        options = question.options
        for decline in (PASS, DONE):
            if decline in options:
                return decline
        if question.kind == Kind.DAMAGE and all(isinstance(c, Card) for c in options.values()):
            return max(options, key=lambda option: hit_points_left(self, options[option]))
        return next(iter(options))

    def _window(self, step: str, window: str, *args: Any) -> None:
        stopped = step == attack_window.__name__ and enemy_in_attack(self) is None
        if stopped and window not in _AFTER_AN_ATTACK:
            return
        self._act = ()
        going_round = bool(args and args[0])  # the order of turns, once the window is open
        here = place_of(self, window, opening=not going_round)
        if here != self.start or self._windows:
            self._windows += 1
            if self.until in (None, here, self.start) or self._windows > MOST_WINDOWS:
                self.end = here
                self.halt()
            return
        acts = len(self.played)
        acting = not self.state.shared or (going_round and self.state.you.number == self.actor)
        STEPS[step](self, window, *args)
        if here == self.until and acting and len(self.played) == acts:
            self.end = here
            self.halt()

    def _turn_unknown(self) -> str:
        """The card to turn now, if the leg has been told of one."""
        if not self.unturned:
            self.could_turn = list(self.state.encounter_deck.unaccounted())
        self.unturned += 1
        told = self.unturned == 1 and self.turned in self.could_turn
        return self.turned if told else ""

    def _stack(self, code: str) -> None:
        self.state.encounter_deck.remove(code)
        self.state.encounter_deck.put_on_top(code)

    def _top_is_unknown(self) -> bool:
        deck = self.state.encounter_deck
        return not deck.top and deck.loose > 0

    def _reveal(self, *args: Any) -> None:
        if self._top_is_unknown():
            if not (code := self._turn_unknown()):
                return
            self._stack(code)
        reveal(self, *args)

    def _turn_shadow(self) -> None:
        facedown = self.state.encounter_deck.facedown
        for shadow in facedown_shadows(self, self.state.attack.enemy)[:1]:
            if facedown[shadow.ticket] is None:
                if not (code := self._turn_unknown()):
                    return
                facedown[shadow.ticket] = code
        turn_shadow(self)

    def _deal_for_test(self, count: int) -> None:
        """Only the worst cards matter here: `shortfall` stands for all that lie between."""
        if count and self._top_is_unknown():
            unseen = self.state.encounter_deck.unaccounted().elements()
            worst = sorted(unseen, key=self._escape, reverse=True)[:count]
            if not self.unturned:
                self.could_turn = worst[:1]
            self.unturned += 1
            if not self.turned:
                self._undealt = sum(map(self._escape, worst))
                return
            self._stack(worst[0])
        deal_for_escape_test(self, count)

    def _escape(self, code: str) -> int:
        return PRINTED[code].escape + amount(self, aspects.ESCAPE, PRINTED[code])

    def _resolve_test(self) -> None:
        ours, theirs = escape_sums(self)
        self.shortfall += max(0, total(theirs) + self._undealt + 1 - total(ours))
        self._undealt = 0
        resolve_escape_test(self)

    def _resolve_quest(self) -> None:
        margin = committed_willpower(self) - staging_threat(self)
        self.quest = (margin > 0) - (margin < 0)
        resolve_quest(self)

    def _declare_defenders(self) -> None:
        if (enemy := enemy_in_attack(self)) is not None:
            self.attackers.add((enemy.id, self.state.attack.seat))
        declare_defenders(self)


def _at_window(step: str) -> Any:
    return lambda leg, *args: leg._window(step, *args)


_STAND_INS = {
    **{s.__name__: _at_window(s.__name__) for s in (action_window, attack_window, escape_window)},
    reveal.__name__: Leg._reveal,
    turn_shadow.__name__: Leg._turn_shadow,
    deal_for_escape_test.__name__: Leg._deal_for_test,
    resolve_escape_test.__name__: Leg._resolve_test,
    resolve_quest.__name__: Leg._resolve_quest,
    declare_defenders.__name__: Leg._declare_defenders,
}


def ways(
    g: Game, start: Place | None, option: str, muted: Collection[str] = (), after: Line = ()
) -> Iterator[Leg]:
    """A leg for each way of using an option: each target, each gift."""
    waiting: list[Act] = [(option,)]
    for _ in range(MOST_WAYS):
        if not waiting:
            return
        leg = Leg(g, start, (*after, waiting.pop(0)), muted)
        waiting += leg.forks
        yield leg
