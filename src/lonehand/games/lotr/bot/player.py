"""The `rules` bot: each kind of question goes to the module that weighs it."""

from collections.abc import Callable

from lonehand.engine.questions import DONE, Question
from lonehand.games.lotr.bot import combat, encounter, questing, windows
from lonehand.games.lotr.bot.choices import SCORERS
from lonehand.games.lotr.bot.questing import Team
from lonehand.games.lotr.steps import Game

# Questions whose options are weighed against each other.
WEIGHED: dict[str, Callable[[Game, Question], dict[str, float]]] = {
    "action": windows.action_scores,
    "response": windows.response_scores,
    "target": windows.target_scores,
    "travel": encounter.travel_scores,
    "engage": encounter.engage_scores,
    "next-attacker": combat.next_attacker_scores,
    "defend": combat.defend_scores,
    "attack": combat.attack_scores,
}
# Sets of cards that are chosen as a whole. Each function ranks a few, best first.
TEAMS: dict[str, Callable[[Game, Question], list[Team]]] = {
    "commit": questing.commit_teams,
    "escape": questing.escape_teams,
    "defenders": combat.defender_teams,
    "attackers": combat.attacker_teams,
    "volley": combat.volley_teams,
}


def scores(g: Game, question: Question) -> dict[str, float]:
    """The options worth considering. At a question of an unknown kind, all tie."""
    if (weigh := WEIGHED.get(question.kind)) is not None:
        return weigh(g, question)
    if (scorer := SCORERS.get(question.kind)) is not None:
        return {option: scorer(g, question, value) for option, value in question.options.items()}
    return dict.fromkeys(question.options, 0.0)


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
        rank = TEAMS.get(question.kind)
        if rank is None:
            weighed = scores(g, question)
            return max(weighed, key=weighed.__getitem__)
        picked = question.picked or ()
        if self._expected != (g.state, g.decisions, picked):
            self._team = rank(g, question)[0]
        option = next_member(question, self._team)
        self._expected = (g.state, g.decisions + 1, (*picked, question.options[option]))
        return option
