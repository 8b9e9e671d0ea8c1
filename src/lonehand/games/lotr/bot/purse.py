"""Which resources are short, and what one more would buy."""

from dataclasses import replace
from functools import cache

from lonehand.games.lotr import aspects
from lonehand.games.lotr.bot.battle import Battle
from lonehand.games.lotr.bot.fighters import ready_fighters
from lonehand.games.lotr.bot.foes import coming_foes
from lonehand.games.lotr.bot.gifts import best_gift
from lonehand.games.lotr.bot.hand import promise, wish
from lonehand.games.lotr.bot.reading import ability_for, affects, brings_a_visitor, is_snare
from lonehand.games.lotr.printed import EVENT, NEUTRAL, PRINTED, Printed, Sphere
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.modifiers import amount
from lonehand.games.lotr.rules.table import your_heroes
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase
from lonehand.games.lotr.triggers import COMMITS
from lonehand.games.lotr.vocabulary.goals import is_guest

SPARE_RESOURCE = 0.25  # one that nothing in hand is waiting for
BUYING = 0.5  # the share of a card's worth that comes from having it sooner
DISTANT = 0.6  # what is left of that for each further resource that the card lacks
KEEPING_A_CANCEL = 4.5  # the worth that a card needs to take the last resource from a cancel
KEEPING_A_VISIT = 4.0  # or from an event that can bring a guest
KEEPING_A_TRICK = 0.9  # the share that counts of what stopping an attack would save
KEEPING_A_HERO = 7.0  # or from a hero who must pay to ready
PARRY = 2.5  # an event that stops an attack, and its cost
ANY_SPHERE = 3  # such a card counts for more, since it may have no other payer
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
        elif is_guest(code) and (need := wish(g, code) - promise(code)) > printed.cost:
            wanted.append((need / printed.cost, printed.cost))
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


def taken_from(some: list[Card], pools: list[Card], cost: int) -> int:
    """The least that `some` must give, when `pools` pay a cost."""
    return max(0, cost - paying.funds([pool for pool in pools if pool not in some]))


def reserve(g: Game, pools: list[Card], spent: int) -> float:
    """The worth of the best thing that this round calls for, and that `spent` would rule out."""
    state, best = g.state, 0.0
    if state.phase not in (Phase.PLANNING, Phase.QUEST):
        return best
    if aspects.PRICE_TO_READY.name in state.constants:
        dues = [min(pool.resources, amount(g, aspects.PRICE_TO_READY, pool)) for pool in pools]
        best = KEEPING_A_HERO * (0 <= paying.funds(pools) - spent < sum(dues))
    for code in set(state.hand):
        printed = PRINTED[code]
        if printed.type is EVENT and _is_kept_for_later(code):
            own = paying.pools_for(g, printed)
            funds = paying.funds(own)
            if funds - taken_from(own, pools, spent) < printed.cost <= funds:
                best = max(best, _call_for(g, code))
    return best


@cache
def _is_kept_for_later(code: str) -> bool:
    return any(ability_for(code, purpose) for purpose in ("cancel", "stop-attack", "ally"))


def _call_for(g: Game, code: str) -> float:
    if ability_for(code, "cancel"):
        return KEEPING_A_CANCEL * (g.state.phase == Phase.PLANNING)
    if ability_for(code, "ally"):
        has_guest = brings_a_visitor(code) and any(map(is_guest, g.state.hand))
        return max(KEEPING_A_VISIT, best_gift(g)) if has_guest else 0.0
    attackers = [enemy for enemy in coming_foes(g) if enemy.attacks]
    if not attackers:
        return 0.0
    battle, fighters = Battle(g), ready_fighters(g)
    worst = max(attackers, key=lambda enemy: enemy.attack)
    stopped = [replace(e, attacks=False) if e is worst else e for e in attackers]
    return KEEPING_A_TRICK * (
        battle.outcome(stopped, fighters) - battle.outcome(attackers, fighters)
    )


def parry_price(g: Game) -> float | None:
    """What it takes to stop one attack this round, if an event in hand can."""
    cards = [PRINTED[code] for code in g.state.hand if ability_for(code, "stop-attack")]
    events = [card for card in cards if card.type is EVENT]
    return PARRY if any(paying.payment_refusal(g, card) is None for card in events) else None


def appetite(g: Game, sphere: Sphere) -> float:
    """What a sphere's cards will cost over the game, for each hero who can pay."""
    in_deck = 0
    for code, copies in g.state.deck.unaccounted().items():
        if PRINTED[code].sphere == sphere:
            in_deck += PRINTED[code].cost * copies
    in_hand = sum([rate * cost for rate, cost in wishes(g, sphere)]) / 2
    return (in_hand + DECK_SHARE * in_deck) / max(0.5, len(paying.matching_heroes(g, sphere)))


def demand(g: Game, hero: Card) -> float:
    """The same for one hero, who may be able to pay for more than its own sphere's cards."""
    if not affects(hero.code, aspects.PAYS_FOR):
        return appetite(g, hero.printed.sphere)
    others = [(PRINTED[code], n) for code, n in g.state.deck.unaccounted().items()]
    more = sum(
        card.cost * n
        for card, n in others
        if card.sphere not in (hero.printed.sphere, NEUTRAL) and hero in paying.pools_for(g, card)
    )
    return appetite(g, hero.printed.sphere) + ANY_SPHERE * DECK_SHARE * more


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
