"""Which of the legal abilities are worth a playout. It is found by trial, not by their price."""

from collections.abc import Iterable, Iterator

from lonehand.engine.questions import Question
from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.difference import difference
from lonehand.games.lotr.display import relevance
from lonehand.games.lotr.display.legs import Act, Leg, Place, ways
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind


def telling_acts(game: Game, question: Question, options: Iterable[str]) -> Iterator[Act]:
    """For each option that would do some good here, a way of using it that does."""
    window = relevance.Window(game) if question.kind == Kind.ACTION else None
    for option in options:
        use = question.options[option]
        if window is None or not isinstance(use, Use):
            yield from _better_than_passing(game, window.place if window else None, option)
        elif relevance.is_deployment(use.ability):
            yield (option,)
        elif (found := window.case_for(option)).reason:
            yield found.act


def _better_than_passing(game: Game, place: Place | None, option: str) -> list[Act]:
    """For a Response or a house rule's option, which may never be on offer again."""
    passing = Leg(game, place, ((PASS,),))
    for leg in ways(game, place, option):
        change = difference(passing, leg)
        lingers = change.stats or change.effects or change.readied or change.shadows_known
        if passing.lost or (not leg.lost and (change.gains or lingers)):
            return leg.played[:1]
    return []
