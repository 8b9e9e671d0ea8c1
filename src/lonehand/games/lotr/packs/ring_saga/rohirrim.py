"""What the Rohan cards of several boxes share."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.printed import ALLY, Trait
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.table import bearer
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.groups import HEROES
from lonehand.games.lotr.vocabulary.searching import Wanted

ROHAN_ALLY = Wanted("Rohan ally", (ALLY,), (Trait.ROHAN,))
ROHAN_HEROES = HEROES.having(Trait.ROHAN)


def hosts_willpower(g: Game, use: Use) -> int:
    return stat(g, aspects.WILLPOWER, bearer(g, use.card))
