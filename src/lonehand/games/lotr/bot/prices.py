"""What the cost of an ability or of travel comes to, in points."""

from lonehand.games.former_names import keep_names
from lonehand.games.lotr.abilities import Cost, Use
from lonehand.games.lotr.bot import worth
from lonehand.games.lotr.bot.clock import future
from lonehand.games.lotr.bot.hand import cheapest_discard, keeping_worth, random_discard, wish
from lonehand.games.lotr.bot.purse import income, reserve, spending
from lonehand.games.lotr.bot.reading import is_forced_by
from lonehand.games.lotr.bot.seats import engagements, everyones_threat_cost
from lonehand.games.lotr.printed import ALLY, PRINTED, Printed
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.table import your_allies
from lonehand.games.lotr.state import HAND, PARTY, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import QUEST_RESOLVED
from lonehand.games.lotr.vocabulary import costs

EVENT_KEPT = 0.8  # the card itself, which could have waited for a better moment
SPENDING = 0.7  # of what the resources would otherwise buy
OWN_RESOURCE = 0.4
RANDOM_DISCARD = 0.8  # of an average card's worth in hand
EXTRA_REVEAL = 7.0
EXHAUSTING = 0.4  # a character, with no enemy engaged
EXHAUSTING_IN_DANGER = 3.0
FROM_HAND = 0.5  # the share of its worth that a card takes with it as it leaves the hand
SOON = 3  # the rounds of income that a card in hand can count on

# The costs that `cost_price` knows. An ability with another is priced by trial.
PRICED = (
    type(None),
    costs.DiscardAlly,
    costs.DiscardAtRandom,
    costs.DiscardFromHand,
    costs.ExhaustIt,
    costs.ExhaustOne,
    costs.GiveItUp,
    costs.OwnResource,
    costs.Requires,
    costs.RevealACard,
    costs.SphereResource,
    costs.Threat,
)


def is_priced(cost: Cost | None) -> bool:
    match cost:
        case costs.PaidBy(_, share):
            return is_priced(share)
    return isinstance(cost, PRICED)


def price_of(g: Game, use: Use) -> float:
    """Everything but the exhausting of the card itself, which its purpose weighs."""
    price = cost_price(g, use.ability.cost, use.card)
    if use.ability.played:
        printed = use.card.printed
        price += EVENT_KEPT + SPENDING * spending(g, printed.sphere, paying.price(g, printed))
        price += doom_price(g, printed)
    return price


def parting_cost(g: Game, code: str) -> float:
    """Of a card that leaves your hand, and will not stay in play."""
    return max(FROM_HAND * keeping_worth(g, code), _forgone(g, code))


def _forgone(g: Game, code: str) -> float:
    """What is lost with an ally from hand: all of it, unless better ones will take the money."""
    printed = PRINTED[code]
    pools = paying.pools_for(g, printed)
    if printed.type is not ALLY or not pools or is_forced_by(code, QUEST_RESOLVED):
        return 0.0
    held = [PRINTED[other] for other in g.state.hand]
    rivals = [card for card in held if card.type is ALLY and card.sphere == printed.sphere]
    due = sum([ally.cost for ally in rivals if _bargain(g, ally) >= _bargain(g, printed)])
    is_affordable = due <= paying.funds(pools) + SOON * income(g, pools)
    return wish(g, code) * future(g) * is_affordable


def _bargain(g: Game, ally: Printed) -> float:
    return wish(g, ally.code) / max(1, ally.cost)


def doom_price(g: Game, printed: Printed) -> float:
    return everyones_threat_cost(g, printed.doomed) if printed.doomed else 0.0


def own_resource_price(g: Game, hero: Card) -> float:
    return max(OWN_RESOURCE, spending(g, hero.printed.sphere, 1), reserve(g, [hero], 1))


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
            allies = [c for c in your_allies(g) if test(g, c)]
            return min([worth.character_worth(g, ally) for ally in allies], default=0.0)
        case costs.ExhaustOne():
            return EXHAUSTING_IN_DANGER if g.state.all_engaged or engagements(g) else EXHAUSTING
        case costs.RevealACard():
            return EXTRA_REVEAL
        case costs.PaidBy(payers, share):
            if any(seat is not g.state.you for seat in payers(g)):
                return -worth.NEVER  # another player's cards are not the bot's to spend
            return cost_price(g, share, card)
    return 0.0


keep_names(__name__, {"EVENT": "bot.prices:EVENT_KEPT"})
