"""What a card is worth while it is still in hand."""

from functools import cache

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.bot import worth
from lonehand.games.lotr.bot.reading import is_guest
from lonehand.games.lotr.cards.printed import PRINTED
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.table import blocked_as_unique
from lonehand.games.lotr.steps import Game

# An event, by its purpose.
EVENTS = {"cancel": 3.0, "threat": 5.0, "ally": 3.0, "stop-attack": 3.0, "draw": 2.5}
OTHER_EVENT = 1.5
# A constant effect of an attachment, by its aspect.
CONSTANTS = {aspects.CANNOT_ATTACK.name: 8.0, aspects.WILLPOWER.name: 3.0}
OTHER_CONSTANT = 1.5
GUEST = 8.0
USELESS = 0.1
KEEPING = 0.7  # the share of a card's worth in play that it has in hand
SURPLUS = 0.6  # what is left of that for a second copy


@cache
def promise(code: str) -> float:
    """A card's worth once played, whatever the table."""
    text = TEXTS[code]
    if text.printed.type == "event":
        return max([EVENTS.get(a.purpose, OTHER_EVENT) for a in text.abilities], default=0.0)
    if text.printed.type == "attachment":
        constants = sum([CONSTANTS.get(c.aspect, OTHER_CONSTANT) for c in text.constants])
        return constants + sum([worth.ability_worth(ability) for ability in text.abilities])
    return GUEST if is_guest(code) else worth.printed_worth(code) + worth.CARD / 2


def keeping_worth(g: Game, code: str) -> float:
    printed, hand = PRINTED[code], g.state.hand
    pools = paying.pools_for(g, printed)
    spare = hand.count(code) > 1 and not is_guest(code)
    if not pools or (printed.unique and not is_guest(code) and blocked_as_unique(g, printed)):
        return USELESS
    if spare and printed.unique:
        return 2 * USELESS
    wait = max(0, printed.cost - paying.funds(pools)) / len(pools)
    crowding = min(1.0, worth.FULL_HAND / (len(hand) + 2))
    return KEEPING * promise(code) * crowding * (SURPLUS if spare else 1) / (1 + wait / 4)


def cheapest_discard(g: Game) -> float:
    return min([keeping_worth(g, code) for code in set(g.state.hand)], default=0.0)
