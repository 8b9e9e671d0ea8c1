"""Which resources are short, and which cards in hand can be paid for."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.bot.reading import ability_for, affects
from lonehand.games.lotr.cards.printed import PRINTED
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.modifiers import has
from lonehand.games.lotr.rules.table import blocked_as_unique
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import COMMITS

RESOURCE = 0.7
SPARE_RESOURCE = 0.2  # one that nothing in hand is waiting for
DECK_SHARE = 0.25  # how much a card still in the deck counts beside one in hand


def demand(g: Game, sphere: str) -> int:
    """What the cards of one sphere in hand would cost."""
    cards = [PRINTED[code] for code in g.state.hand]
    return sum([c.cost for c in cards if c.sphere == sphere and not blocked_as_unique(g, c)])


def income(g: Game, pools: list[Card]) -> int:
    coming = len(pools)
    for pool in pools:
        own = ability_for(pool.printed.code, "resources")
        coming += own is not None and own.trigger == COMMITS
    for attachment in g.state.attached:
        ability = ability_for(attachment.printed.code, "resources")
        if ability is not None and g.state.cards.get(attachment.host) in pools:
            coming += ability.size
    return coming


def shortfall(g: Game, hero: Card) -> float:
    """How badly this hero's sphere needs resources for the cards in hand."""
    pools = paying.matching_heroes(g, hero.printed.sphere) or [hero]
    return demand(g, hero.printed.sphere) - paying.funds(pools) - income(g, pools)


def appetite(g: Game, sphere: str) -> float:
    """What a sphere's cards will cost over the game, for each hero who can pay."""
    in_deck = sum(
        [
            PRINTED[code].cost * copies
            for code, copies in g.state.deck.unaccounted().items()
            if PRINTED[code].sphere == sphere
        ]
    )
    payers = sum([has(g, card, sphere) for card in g.state.party if card.printed.type == "hero"])
    return (demand(g, sphere) + DECK_SHARE * in_deck) / max(0.5, payers)


def resource_rate(g: Game, sphere: str) -> float:
    pools = paying.sphere_pools(g, sphere)
    if sphere == "neutral":
        wanted = sum([PRINTED[code].cost for code in g.state.hand])
    else:
        wanted = demand(g, sphere)
    return SPARE_RESOURCE if paying.funds(pools) > wanted else RESOURCE


def is_snare(code: str) -> bool:
    return PRINTED[code].type == "attachment" and affects(code, aspects.CANNOT_ATTACK)


def snare_is_at_hand(g: Game) -> bool:
    """Whether next round's planning can stop an engaged enemy for good."""
    for code in g.state.hand:
        if is_snare(code):
            pools = paying.pools_for(g, PRINTED[code])
            if paying.funds(pools) + income(g, pools) >= PRINTED[code].cost:
                return True
    return False
