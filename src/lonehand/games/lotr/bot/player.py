"""The `rules` bot: each kind of question goes to the module that weighs it."""

from collections.abc import Callable

from lonehand.engine.questions import DONE, Question
from lonehand.games.lotr.bot import combat, encounter, questing, windows
from lonehand.games.lotr.bot.choices import SCORERS, choice_scores
from lonehand.games.lotr.bot.questing import Team
from lonehand.games.lotr.bot.shapes import is_as_expected
from lonehand.games.lotr.bot.trials import tried_scores
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind

# Questions whose options are weighed against each other.
WEIGHED: dict[str, Callable[[Game, Question], dict[str, float]]] = {
    Kind.ACTION: windows.action_scores,
    Kind.RESPONSE: windows.response_scores,
    Kind.TARGET: windows.target_scores,
    Kind.TRAVEL: encounter.travel_scores,
    Kind.ENGAGE: encounter.engage_scores,
    Kind.NEXT_ATTACKER: combat.next_attacker_scores,
    Kind.DEFEND: combat.defend_scores,
    Kind.ATTACK: combat.attack_scores,
}
# Sets of cards that are chosen as a whole. Each function ranks a few, best first.
TEAMS: dict[str, Callable[[Game, Question], list[Team]]] = {
    Kind.COMMIT: questing.commit_teams,
    Kind.ESCAPE: questing.escape_teams,
    Kind.DEFENDERS: combat.defender_teams,
    Kind.ATTACKERS: combat.attacker_teams,
    Kind.JOIN: combat.join_teams,
    Kind.VOLLEY: combat.volley_teams,
}
# Here the first option is as good as any.
_FIRST = frozenset((Kind.ORDER, Kind.ENGAGEMENT_ORDER, Kind.HEAL, Kind.PAY_TO_KEEP))
_ACTION = Kind.ACTION


def is_team(g: Game, question: Question) -> bool:
    return question.kind in TEAMS and is_as_expected(g, question)


def scores(g: Game, question: Question) -> dict[str, float]:
    """The options worth considering. Where no shortcut fits the question, each is tried."""
    kind = question.kind
    if kind in _FIRST or len(question.options) == 1:
        return dict.fromkeys(question.options, 0.0)
    if is_as_expected(g, question):
        if (weigh := WEIGHED.get(kind)) is not None:
            return weigh(g, question)
        if kind in SCORERS and (kind == Kind.PAY or not windows.is_tried(question.about)):
            return choice_scores(g, question)
    return tried_scores(g, question)


def _best(weighed: dict[str, float]) -> str:
    return max(weighed, key=weighed.__getitem__)


def next_member(question: Question, team: Team) -> str:
    """The answer that builds this team, in the order that the options are offered."""
    for option, card in question.options.items():
        if card in team:
            return option
    return DONE if DONE in question.options else next(iter(question.options))


class Player:
    """Every answer follows from the position. A team is remembered only to save working it out."""

    def __init__(self) -> None:
        self._team: Team = ()
        self._expected: tuple[object, ...] = ()

    def __call__(self, g: Game, question: Question) -> str | None:
        if question.chance:
            return None
        if question.kind == _ACTION:  # most are, so it goes the shortest way
            return _best(windows.action_scores(g, question))
        picked = question.picked or ()
        if self._expected != (g.state, g.decisions, question.kind, picked):
            if not is_team(g, question):
                return _best(scores(g, question))
            self._team = TEAMS[question.kind](g, question)[0]
        option = next_member(question, self._team)
        members = (*picked, question.options[option])
        self._expected = (g.state, g.decisions + 1, question.kind, members)
        return option
