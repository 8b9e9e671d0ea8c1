"""What the cost of an ability or of travel comes to, in points."""

from lonehand.games.lotr.abilities import Cost, Use
from lonehand.games.lotr.bot import worth
from lonehand.games.lotr.bot.hand import cheapest_discard
from lonehand.games.lotr.bot.purse import RESOURCE, resource_rate
from lonehand.games.lotr.cards import costs
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.state import HAND, PARTY, Card
from lonehand.games.lotr.steps import Game

EVENT = 0.8  # the card itself, which could have waited for a better moment
EXTRA_REVEAL = 3.5
EXHAUSTING = 0.4  # a character, with no enemy engaged
EXHAUSTING_IN_DANGER = 2.0


def price_of(g: Game, use: Use) -> float:
    """Everything but the exhausting of the card itself, which its purpose weighs."""
    price = cost_price(g, use.ability.cost, use.card)
    if use.ability.played:
        printed = use.card.printed
        price += EVENT + paying.price(g, printed) * resource_rate(g, printed.sphere)
    return price


def cost_price(g: Game, cost: Cost | None, card: Card) -> float:
    match cost:
        case costs.DiscardFromHand():
            return cheapest_discard(g)
        case costs.DiscardAtRandom(count):
            return count * worth.CARD * min(1.5, worth.FULL_HAND / max(1, len(g.state.hand)))
        case costs.OwnResource():
            return RESOURCE
        case costs.SphereResource(sphere):
            return resource_rate(g, sphere)
        case costs.Threat(points):
            return worth.threat_cost(g.state.threat, points)
        case costs.GiveItUp(to) if card.zone == PARTY:
            return card.printed.cost * RESOURCE if to == HAND else worth.character_worth(g, card)
        case costs.GiveItUp():
            return worth.CARD
        case costs.DiscardAlly(_, test):
            allies = [c for c in g.state.party if c.printed.type != "hero" and test(g, c)]
            return min([worth.character_worth(g, ally) for ally in allies])
        case costs.ExhaustOne():
            return EXHAUSTING_IN_DANGER if g.state.engaged else EXHAUSTING
        case costs.RevealACard():
            return EXTRA_REVEAL
    return 0.0
