"""Enemies that do more harm if they are left to come than if you go to meet them, or less."""

from functools import cache

from lonehand.engine.steps import planned
from lonehand.games.lotr.bot.foresight import after, loss
from lonehand.games.lotr.bot.reading import is_forced_by
from lonehand.games.lotr.bot.sample import or_else, sample_with
from lonehand.games.lotr.rules.encounter import engage
from lonehand.games.lotr.rules.entering import move
from lonehand.games.lotr.state import ENGAGED, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import BY_CHOICE, ENGAGES

USUAL_PURSE = 2  # resources on each hero of the sample table, so that a theft shows


def harm_of_engaging(g: Game, enemy: Card, chosen: bool) -> float:
    """What its text does to this table as it engages you."""

    def slip_in(table: Game) -> None:
        move(table, table.state.cards[enemy.id], ENGAGED, "")

    def arrive(table: Game) -> None:
        engage(table, [table.state.cards[enemy.id]], BY_CHOICE if chosen else "")

    quiet, real = (after(g, planned(f), stand_ins={f.__name__: f}) for f in (slip_in, arrive))
    return loss(quiet, real)


@cache
@or_else(0.0)
def usual_ambush(code: str) -> float:
    """How much worse it is for a usual party when an engagement check brings this enemy."""
    if not is_forced_by(code, ENGAGES):
        return 0.0
    g, enemy = sample_with(code, STAGING)
    for hero in g.state.all_characters:
        hero.resources = USUAL_PURSE
    return harm_of_engaging(g, enemy, False) - harm_of_engaging(g, enemy, True)


def ambush(g: Game, enemy: Card) -> float:
    """The same for this party."""
    if not usual_ambush(enemy.code):
        return 0.0
    return harm_of_engaging(g, enemy, False) - harm_of_engaging(g, enemy, True)
