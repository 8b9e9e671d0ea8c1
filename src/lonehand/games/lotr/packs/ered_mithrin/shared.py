"""What several cards of the cycle have in common."""

from lonehand.games.lotr.abilities import Target
from lonehand.games.lotr.printed import ATTACHMENT, Sphere, Trait
from lonehand.games.lotr.state import HAND
from lonehand.games.lotr.vocabulary.groups import ALLIES, CHARACTERS
from lonehand.games.lotr.vocabulary.prices import GiveUp
from lonehand.games.lotr.vocabulary.searching import Wanted

AN_ITEM = Wanted("Item", (ATTACHMENT,), (Trait.ITEM,))
AN_ATTACHMENT = Wanted("attachment", (ATTACHMENT,))
SEND_A_SILVAN_HOME = GiveUp(ALLIES.having(Trait.SILVAN), HAND)


def on_a(*tags: Trait | Sphere) -> Target:
    return CHARACTERS.having(*tags).target()
