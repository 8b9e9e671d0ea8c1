"""Pricing by trial: for an ability or a question that no shortcut fits."""

from collections.abc import Sequence

from lonehand.engine.questions import DONE, Question
from lonehand.engine.steps import planned
from lonehand.engine.trial import Trial, rest_of_step
from lonehand.games.lotr.abilities import Choice, Use
from lonehand.games.lotr.bot.appraisal import Appraisal, takes_from_another
from lonehand.games.lotr.bot.foresight import as_anyone_would, played_out
from lonehand.games.lotr.bot.purposes.support import harm_cancelled
from lonehand.games.lotr.bot.seats import COURTESY, is_anothers
from lonehand.games.lotr.bot.worth import NEVER, WHOLE_GAME
from lonehand.games.lotr.printed import ALLY
from lonehand.games.lotr.rules.using import begin
from lonehand.games.lotr.state import PARTY, RESOLVING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase

MOST_CHOICES = 3  # inside one ability, that are weighed ahead of using it
MOST_WAYS = 10  # tried at each of those
LONG_LIST = 3  # a choice that comes up this often in one ability is too slow to weigh ahead
MOST_OPTIONS = 60  # tried at a question that is really asked
NO_BETTER_MOMENT = 0.5  # an event that does its good in planning gains little by being kept
TRESPASS = 3 * WHOLE_GAME  # such an option is taken only where every option is one

_INCIDENTAL = frozenset((Kind.ACTION, Kind.RESPONSE, Kind.PAY, Kind.ORDER))


class _Attempt:
    """One use of an ability on a copy, costs and all. `line` answers your first choices in it."""

    def __init__(self, g: Game, use: Use, line: Sequence[str]) -> None:
        def using(trial: Game) -> None:
            card = trial.state.cards.get(use.card.id, use.card)
            begin(trial, Use(use.ability, card, use.event))

        self.line = line
        self.ways: list[str] = []  # the options at the next choice
        self._prompts: list[str] = []  # from that choice on
        self._seat, self._left = g.state.you.number, list(line)
        trial = Trial(g, [planned(using)], {using.__name__: using})
        self.table = played_out(g, trial, self._choose)
        if self.ways and self._prompts.count(self._prompts[0]) >= LONG_LIST:
            self.ways = []

    def _choose(self, g: Game, question: Question) -> str | None:
        if question.seat == self._seat and question.kind not in _INCIDENTAL:
            if self._left:
                return self._left.pop(0)
            self.ways = self.ways or _unlike(question)[:MOST_WAYS]
            self._prompts.append(question.prompt)
        return as_anyone_would(g, question)


def _unlike(question: Question) -> list[str]:
    """Copies of an ally in the same state are one option."""
    kinds: dict[object, str] = {}
    for option, card in question.options.items():
        is_plain = isinstance(card, Card) and card.printed.type is ALLY and card.zone == PARTY
        kind = (
            (card.code, card.controller, card.damage, card.exhausted, card.committed)
            if is_plain
            else option
        )
        kinds.setdefault(kind, option)
    return list(kinds.values())


def tried_gain(g: Game, use: Use, appraisal: Appraisal) -> float:
    """What the best way found of using an ability gains, net of all that it costs."""

    def gain(attempt: _Attempt) -> float:
        later = attempt.table
        if takes_from_another(g, later):
            return NEVER
        cancels = use.event.id in later.state.cancelled
        return appraisal.gain(later) + (harm_cancelled(g, use.event) if cancels else 0.0)

    best = _Attempt(g, use, ())
    gains = {} if best.ways else {best: gain(best)}
    while best.ways and len(best.line) < MOST_CHOICES:
        attempts = [_Attempt(g, use, (*best.line, way)) for way in best.ways]
        gains = {attempt: gain(attempt) for attempt in attempts}
        best = max(attempts, key=gains.__getitem__)
    return gains[best] + NO_BETTER_MOMENT * (use.ability.played and g.state.phase == Phase.PLANNING)


def tried_scores(g: Game, question: Question) -> dict[str, float]:
    """Each option is played to the end of the effect that asks it."""
    appraisal, imposed = Appraisal(g), _is_imposed(g, question)
    options = list(question.options)
    scores = {}
    for option in dict.fromkeys([*options[:MOST_OPTIONS], options[-1]]):  # declining comes last
        later = played_out(g, rest_of_step(g, (question.kind, option)), as_anyone_would)
        trespass = not imposed and takes_from_another(g, later)
        tie_break = COURTESY * _is_modest(g, option, question.options[option])
        scores[option] = appraisal.gain(later) - TRESPASS * trespass + tie_break
    return scores


def _is_imposed(g: Game, question: Question) -> bool:
    """Whether an encounter card asks, so that somebody may have to lose something."""
    about = question.about
    sources = [about.card] if isinstance(about, Use) else g.state.zones[RESOLVING]
    return any(not card.printed.sphere for card in sources)


def _is_modest(g: Game, option: str, value: object) -> bool:
    """Whether an option declines, or keeps to yourself."""
    value = value.value if isinstance(value, Choice) else value
    if isinstance(value, Card):
        return g.state.shared and not is_anothers(g, value)
    return value is None or value is g.state.you or option == DONE
