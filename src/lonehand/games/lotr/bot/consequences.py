"""A whole move played on a copy, as far as it takes to see what it does."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from lonehand.engine.errors import IllegalOption
from lonehand.engine.questions import DONE, WAITING, Move, Question
from lonehand.engine.trial import Trial
from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.bot.player import Player
from lonehand.games.lotr.display.reckoning import is_due
from lonehand.games.lotr.rules.combat import end_combat_phase
from lonehand.games.lotr.rules.encounter import engagement_check
from lonehand.games.lotr.rules.enemy_attacks import end_attack, next_enemy_attack
from lonehand.games.lotr.rules.escape import running_tests
from lonehand.games.lotr.rules.phases import end_phase
from lonehand.games.lotr.rules.piles import draw_cards
from lonehand.games.lotr.rules.player_attacks import (
    already_attacking,
    end_player_attack,
    next_player_attack,
    was_attacked,
)
from lonehand.games.lotr.rules.quest import (
    commit_characters,
    end_quest_phase,
    resolve_quest,
    staging_step,
)
from lonehand.games.lotr.rules.resource import collect_and_draw
from lonehand.games.lotr.rules.reveal import resolve_when_revealed
from lonehand.games.lotr.rules.round import PHASES, begin_round
from lonehand.games.lotr.rules.setting_up import hand_is_final
from lonehand.games.lotr.rules.shadows import begin_shadow_effect, facedown_shadows, turn_shadow
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.state import Card, State
from lonehand.games.lotr.steps import STEPS, Game
from lonehand.games.lotr.terms import Kind

MOST_QUESTIONS = 200  # more can only be a rule that loops
_TEAMS = (Kind.COMMIT, Kind.ESCAPE, Kind.DEFEND, Kind.DEFENDERS, Kind.ATTACKERS, Kind.JOIN)
_THE_ROUNDS_CHOICES = (*_TEAMS, Kind.QUEST, Kind.TRAVEL, Kind.ENGAGE, Kind.ATTACK, Kind.MULLIGAN)


class Consequences(Trial[State]):
    """It runs to the end of the effect, or of the attack, quest or engagement that is under way.

    Nobody takes an Action on the way, and the bot makes the choices that cannot be declined. An
    unseen shadow card stays facedown, drawn cards are only counted, and any other chance ends it.
    """

    def __init__(self, game: Game, move: Move) -> None:
        super().__init__(game, None, _STAND_INS, asks_chance=True)
        assert game.question is not None
        self.asked = game.question
        self.passes: bool = move.options == (PASS,)
        self.watched = True  # the log says in the rules' own words where each card went
        self.counted_on: list[str] = []  # characters whom the bot added to the move
        self.cancelled: list[str] = []
        self.shadow_unturned = False
        self.hand_is_imagined = False
        self._bot = Player()
        with suppress(IllegalOption):  # the move's last answers lie beyond where this stops
            self.answer_all(move.options)
        for _ in range(MOST_QUESTIONS):
            if self.question is None or (option := self._answer(self.question)) is None:
                break
            self.answer(option)
        self.state.sit(game.state.you.number)

    def _answer(self, question: Question) -> str | None:
        options = question.options
        if question.chance and self.stack[-1][0] == draw_cards.__name__:
            self.hand_is_imagined = True
            return next(iter(options))
        if question.chance or question.kind == WAITING:
            return None
        if question.kind == Kind.ACTION:
            return PASS if self.passes or self._is_under_way() else None
        if self.hand_is_imagined:
            return PASS if question.kind == Kind.RESPONSE else None
        if question.kind in _THE_ROUNDS_CHOICES and not self._follows_from_the_move(question):
            return None
        option = self._bot(self, question)
        chosen = options[option] if option else None
        if question.kind == Kind.RESPONSE and isinstance(chosen, Use):
            return option if chosen.ability.obvious or PASS not in options else PASS
        if question.kind in _TEAMS and isinstance(chosen, Card):
            self.counted_on.append(chosen.name)
        return option

    def _is_under_way(self) -> bool:
        if self.state.attacks or running_tests(self):
            return True
        if self.asked.kind == Kind.ENGAGE:
            return is_due(self, engagement_check.__name__)
        return is_due(self, resolve_quest.__name__) and not is_due(self, commit_characters.__name__)

    def _follows_from_the_move(self, question: Question) -> bool:
        """Later players' parts in it, and the choices that it leaves no way round."""
        asked, kind = self.asked, question.kind
        if question.seat != asked.seat:
            return asked.kind in _THE_ROUNDS_CHOICES and kind != Kind.MULLIGAN
        if kind in (Kind.DEFEND, Kind.DEFENDERS) and asked.kind == Kind.NEXT_ATTACKER:
            return True
        unfinished = bool(question.picked) and DONE in question.options
        return unfinished or kind == Kind.ATTACKERS or (kind == Kind.ATTACK and _owes_attack(self))

    def _turn_shadow(self) -> None:
        facedown = self.state.encounter_deck.facedown
        waiting = facedown_shadows(self, self.state.attack.enemy)
        if waiting and facedown[waiting[0].ticket] is None:
            self.shadow_unturned = True
        else:
            turn_shadow(self)


def _owes_attack(g: Game) -> bool:
    """As after a volley."""
    return any(already_attacking(g, e) and not was_attacked(g, e) for e in g.state.your_engaged)


def _stop_before(name: str, unless: Callable[[Consequences], object]) -> Callable[..., None]:
    def stand_in(trial: Consequences, *args: Any) -> None:
        is_asking = not trial.decisions or trial.answers
        if is_asking or unless(trial):
            STEPS[name](trial, *args)
        else:
            trial.wait("")

    return stand_in


def _noting_a_cancel(name: str) -> Callable[..., None]:
    def stand_in(trial: Consequences, card_id: str, *args: Any) -> None:
        if card_id in trial.state.cancelled and card_id in trial.state.cards:
            trial.cancelled.append(trial.state.cards[card_id].name)
        STEPS[name](trial, card_id, *args)

    return stand_in


def _never(trial: Consequences) -> bool:
    return False


# Each step that ends the trial, unless this holds. What a move has given expires at an end, so
# only passing goes through one.
_STOPS: dict[Callable[..., None], Callable[[Consequences], object]] = {
    **dict.fromkeys([*PHASES.values(), begin_round, hand_is_final], _never),
    **dict.fromkeys([collect_and_draw, staging_step, next_enemy_attack], _never),
    **dict.fromkeys([end_phase, end_quest_phase, end_combat_phase], lambda trial: trial.passes),
    end_attack: lambda trial: len(trial.state.attacks) > 1,
    end_player_attack: _owes_attack,
    next_player_attack: _owes_attack,
}
_STAND_INS = {
    **{step.__name__: _stop_before(step.__name__, unless) for step, unless in _STOPS.items()},
    **{
        step.__name__: _noting_a_cancel(step.__name__)
        for step in (resolve_when_revealed, begin_shadow_effect)
    },
    turn_shadow.__name__: Consequences._turn_shadow,
}
