"""What the cost of an ability or of travel comes to, in points."""

from lonehand.games.lotr.abilities import Cost, Use
from lonehand.games.lotr.bot import worth
from lonehand.games.lotr.bot.hand import cheapest_discard, random_discard
from lonehand.games.lotr.bot.purse import spending
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.encounter import due_to_engage
from lonehand.games.lotr.state import HAND, PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary import costs

EVENT = 0.8  # the card itself, which could have waited for a better moment
SPENDING = 0.7  # of what the resources would otherwise buy
OWN_RESOURCE = 0.4
RANDOM_DISCARD = 0.8  # of an average card's worth in hand
EXTRA_REVEAL = 7.0
EXHAUSTING = 0.4  # a character, with no enemy engaged
EXHAUSTING_IN_DANGER = 3.0


def price_of(g: Game, use: Use) -> float:
    """Everything but the exhausting of the card itself, which its purpose weighs."""
    price = cost_price(g, use.ability.cost, use.card)
    if use.ability.played:
        printed = use.card.printed
        price += EVENT + SPENDING * spending(g, printed.sphere, paying.price(g, printed))
    return price


def own_resource_price(g: Game, hero: Card) -> float:
    return max(OWN_RESOURCE, spending(g, hero.printed.sphere, 1))


def cost_price(g: Game, cost: Cost | None, card: Card) -> float:
    match cost:
        case costs.DiscardFromHand():
            return cheapest_discard(g)
        case costs.DiscardAtRandom(count):
            return count * RANDOM_DISCARD * random_discard(g)
        case costs.OwnResource():
            return own_resource_price(g, g.state.cards.get(card.host, card))
        case costs.SphereResource(sphere):
            return spending(g, sphere, 1)
        case costs.Threat(points):
            return worth.threat_cost(g.state.threat, points)
        case costs.GiveItUp(to) if card.zone == PARTY:
            return (
                card.printed.cost * OWN_RESOURCE if to == HAND else worth.character_worth(g, card)
            )
        case costs.GiveItUp():
            return worth.CARD
        case costs.DiscardAlly(_, test):
            allies = [c for c in g.state.party if c.printed.type != "hero" and test(g, c)]
            return min([worth.character_worth(g, ally) for ally in allies])
        case costs.ExhaustOne():
            return EXHAUSTING_IN_DANGER if g.state.engaged or due_to_engage(g) else EXHAUSTING
        case costs.RevealACard():
            return EXTRA_REVEAL
    return 0.0
