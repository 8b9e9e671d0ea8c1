"""What both quests of The Dark of Mirkwood need."""

from collections.abc import Callable
from dataclasses import replace

from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.printed import ENEMY, PRINTED, Printed, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.state import ENCOUNTER_DECK, STAGING
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.vocabulary.hardships import findable, put_into_play_engaged

Fits = Callable[[Printed], object]


def reprint(code: str, original: str) -> None:
    """A card with an earlier one's text, none of which works from a pile."""
    TEXTS[code] = replace(TEXTS[original], printed=PRINTED[code])


def enemy_with(trait: Trait) -> Fits:
    return lambda printed: printed.type is ENEMY and trait in printed.traits


def search_for(g: Game, fits: Fits, what: str, to: str = STAGING) -> None:
    """In the encounter deck and its discard pile."""
    piles.search(g, ENCOUNTER_DECK, findable(g, fits), what, discards=True, to=to)


@step
def engage_what_was_found(g: Game) -> None:
    while g.state.seen:
        put_into_play_engaged(g, g.state.seen.pop())
