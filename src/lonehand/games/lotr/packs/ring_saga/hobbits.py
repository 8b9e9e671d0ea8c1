"""What the Hobbit cards of several boxes share."""

from collections.abc import Iterable

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.printed import Trait
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, HEROES, outranks

HOBBITS = CHARACTERS.having(Trait.HOBBIT)
HOBBIT_HEROES = HEROES.having(Trait.HOBBIT)


def less_for_each_stealthy_hero(g: Game) -> int:
    return -HEROES.having(Trait.HOBBIT, Trait.RANGER).yours.count(g)


def stout_against_the_great(g: Game, this: Card, fight: Fight) -> int:
    return 2 * outranks(g, fight.enemy, this)


def harder_to_engage(g: Game, use: Use, enemies: Iterable[Card]) -> None:
    lasting(g, use.card, aspects.ENGAGEMENT, enemies, 5, Period.ROUND)
