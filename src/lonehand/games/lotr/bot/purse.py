"""Which resources are short, and what one more would buy."""

from lonehand.games.lotr.bot.hand import wish
from lonehand.games.lotr.bot.reading import ability_for, is_snare
from lonehand.games.lotr.printed import EVENT, NEUTRAL, PRINTED, Printed, Sphere
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.table import your_heroes
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import COMMITS
from lonehand.games.lotr.vocabulary.goals import is_guest

SPARE_RESOURCE = 0.25  # one that nothing in hand is waiting for
BUYING = 0.5  # the share of a card's worth that comes from having it sooner
DISTANT = 0.85  # what is left of that for each further resource that the card lacks
DECK_SHARE = 0.11  # how much a card still in the deck counts beside one in hand


def income(g: Game, pools: list[Card]) -> int:
    coming = len(pools)
    for attachment in g.state.attached:
        ability = ability_for(attachment.printed.code, "resources")
        if ability is not None and g.state.cards.get(attachment.host) in pools:
            coming += ability.size
    return coming


def windfall(g: Game) -> int:
    """The resources that questing can bring each round, to whichever hero needs them."""
    abilities = [ability_for(card.printed.code, "resources") for card in g.state.your_characters]
    return sum([a.size for a in abilities if a is not None and a.trigger == COMMITS])


def wishes(g: Game, sphere: Sphere) -> list[tuple[float, int]]:
    """The cards in hand that this sphere is saving for: worth for each resource, and cost."""
    wanted = []
    for code in set(g.state.hand):
        printed = PRINTED[code]
        if printed.sphere == sphere and printed.cost and not is_guest(code):
            share = 0.5 if printed.type is EVENT else 1.0
            wanted.append((share * wish(g, code) / printed.cost, printed.cost))
    return sorted(wanted, reverse=True)


def resource_worth(g: Game, sphere: Sphere, spent: int = 0) -> float:
    """One more resource by the next planning phase, after `spent` have gone."""
    if sphere == NEUTRAL:
        pools = [hero for hero in your_heroes(g) if hero.resources] or your_heroes(g)
        spheres = [hero for hero in pools if hero.printed.sphere != NEUTRAL]
        rates = [resource_worth(g, hero.printed.sphere, hero.resources) for hero in spheres]
        return sum(rates) / len(rates) if rates else SPARE_RESOURCE
    pools = paying.sphere_pools(g, sphere)
    budget = paying.funds(pools) + income(g, pools) - spent
    for rate, cost in wishes(g, sphere):
        budget -= cost
        if budget < 0:
            return max(SPARE_RESOURCE, BUYING * rate * DISTANT ** (-budget - 1))
    return SPARE_RESOURCE


def spending(g: Game, sphere: Sphere, cost: int) -> float:
    return cost * resource_worth(g, sphere, cost) if cost else 0.0


def appetite(g: Game, sphere: Sphere) -> float:
    """What a sphere's cards will cost over the game, for each hero who can pay."""
    in_deck = 0
    for code, copies in g.state.deck.unaccounted().items():
        if PRINTED[code].sphere == sphere:
            in_deck += PRINTED[code].cost * copies
    in_hand = sum([rate * cost for rate, cost in wishes(g, sphere)]) / 2
    return (in_hand + DECK_SHARE * in_deck) / max(0.5, len(paying.matching_heroes(g, sphere)))


def rounds_to_afford(g: Game, printed: Printed, spent: int = 0) -> int:
    pools = paying.pools_for(g, printed)
    lacking = printed.cost - paying.funds(pools) + spent
    return max(0, -(-lacking // max(1, income(g, pools) + windfall(g))))


def compete(g: Game, first: Printed, second: Printed) -> bool:
    """Whether paying for one card may leave too little for the other."""
    pools, others = paying.pools_for(g, first), paying.pools_for(g, second)
    shared = [pool for pool in others if pool in pools]
    return bool(shared) and paying.funds(others) - first.cost < second.cost


def snare_is_at_hand(g: Game) -> bool:
    """Whether next round's planning can stop an engaged enemy for good."""
    for code in g.state.hand:
        if is_snare(code):
            pools = paying.pools_for(g, PRINTED[code])
            if paying.funds(pools) + income(g, pools) >= PRINTED[code].cost:
                return True
    return False
