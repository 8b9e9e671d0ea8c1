"""What both quests of The Dark of Mirkwood need."""

from collections.abc import Callable
from dataclasses import replace

from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.printed import ENEMY, PRINTED, Printed, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.encounter import engage
from lonehand.games.lotr.rules.entering import add_to_staging
from lonehand.games.lotr.state import ENCOUNTER_DECK, RESOLVING, STAGING
from lonehand.games.lotr.steps import Game, step

Fits = Callable[[Printed], object]


def reprint(code: str, original: str) -> None:
    """A card with an earlier one's text, none of which works from a pile."""
    TEXTS[code] = replace(TEXTS[original], printed=PRINTED[code])


def enemy_with(trait: Trait) -> Fits:
    return lambda printed: printed.type is ENEMY and trait in printed.traits


def findable(g: Game, fits: Fits) -> list[str]:
    """Such cards that are in the encounter discard pile, or may be in the deck."""
    deck = g.state.encounter_deck
    codes = {*deck.contents(), *deck.unaccounted(), *g.state.encounter_discard}
    return [code for code in sorted(codes) if fits(PRINTED[code])]


def search_for(g: Game, fits: Fits, what: str, to: str = STAGING) -> None:
    """In the encounter deck and its discard pile."""
    piles.search(g, ENCOUNTER_DECK, findable(g, fits), what, discards=True, to=to)


def put_into_play_engaged(g: Game, code: str) -> None:
    """An enemy that cannot engage you is staged."""
    enemy = g.state.create(code, RESOLVING)
    engage(g, [enemy])
    if enemy.zone is RESOLVING:
        g.state.drop(enemy)
        add_to_staging(g, code)


@step
def engage_what_was_found(g: Game) -> None:
    while g.state.seen:
        put_into_play_engaged(g, g.state.seen.pop())
