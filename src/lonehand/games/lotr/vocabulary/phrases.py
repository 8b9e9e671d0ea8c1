"""Phrases that recur on the players' cards."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ABILITIES, ANY, ITSELF, YOURS, Choice, Cost, Use
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.printed import ENEMY, PRINTED, CardType, Printed, Sphere, Tag
from lonehand.games.lotr.records import played_this_round
from lonehand.games.lotr.rules.entering import as_played, attach, lay_unattached
from lonehand.games.lotr.rules.leaving import take_off_table
from lonehand.games.lotr.rules.modifiers import affected, because, lasting
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import agrees, bearer, by_id, choose, still_here
from lonehand.games.lotr.rules.timing import cancel, watch
from lonehand.games.lotr.state import (
    DISCARD,
    NOBODY,
    STAGING,
    Card,
    LastingEffect,
    Zone,
    printed_of,
)
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import ENGAGES, PHASE_ENDS, ROUND_ENDS, STAGED
from lonehand.games.lotr.vocabulary.costs import DISCARD_A_CARD
from lonehand.games.lotr.vocabulary.declare import Declaration, card, delayed, lasting_rule
from lonehand.games.lotr.vocabulary.prices import Spend
from lonehand.games.lotr.vocabulary.searching import ANY_CARD, Wanted


def choose_one(g: Game, use: Use, options: Mapping[str, Choice]) -> Any:
    """The value of the chosen option. Offer only those that would do something."""
    return g.ask(Kind.CHOICE, f"{use.card.name}: choose one", options, use).value


def may(g: Game, use: Use, what: str) -> bool:
    return agrees(g, Kind.CHOICE, f"{use.card.name}: {what}?", "Yes", "No", use)


def may_pay(g: Game, use: Use, cost: Cost, what: str) -> bool:
    """Offer a further cost, and take it. Nothing can be asked afterwards in the same part."""
    if cost.refusal(g, use.card) is not None or not may(g, use, what):
        return False
    cost.pay(g, use.card, cost.choose(g, use))
    return True


def group_pays(g: Game, use: Use, count: int, sphere: Sphere, what: str) -> bool:
    """As `may_pay`, from every player's heroes. Whoever used the card answers for the table."""
    with g.as_seat(use.player):
        cost = Spend(count, sphere, together=True)
        return may_pay(g, use, cost, f"pay {count} {sphere.title()} to {what}")


def name_a_type(g: Game, use: Use, *types: CardType) -> CardType:
    options = {str(each): Choice(each.title(), each) for each in types}
    named: CardType = g.ask(Kind.CHOICE, f"{use.card.name}: name a type", options, use).value
    return named


def name_a_cost(g: Game, use: Use) -> int:
    """The costs in your deck, commonest first, and one that none of it has."""
    deck = g.state.deck
    costs = Counter(
        PRINTED[code].cost for code in (deck.contents() | deck.unaccounted()).elements()
    )
    numbers = [*dict(costs.most_common()), max(costs, default=0) + 1]
    options = {str(cost): Choice(str(cost), cost) for cost in numbers}
    return int(g.ask(Kind.CHOICE, f"{use.card.name}: name a cost", options, use).value)


def choose_up_to(g: Game, use: Use, cards: Iterable[Card], most: int, verb: str) -> list[Card]:
    """At least one, if there is one."""
    options = by_id(affected(g, cards, use.card))
    prompt = f"{use.card.name}: {verb} up to {most}"
    return g.ask_set(Kind.TARGETS, prompt, options, 1, most, use) if most > 0 else []


def boost(
    g: Game,
    use: Use,
    cards: Iterable[Card],
    willpower: int = 0,
    attack: int = 0,
    defence: int = 0,
    until: Period = Period.PHASE,
) -> None:
    cards = list(cards)
    changes = {aspects.WILLPOWER: willpower, aspects.ATTACK: attack, aspects.DEFENCE: defence}
    for aspect, change in changes.items():
        if change:
            lasting(g, use.card, aspect, cards, change, until)


def grant(g: Game, use: Use, cards: Iterable[Card], tag: Tag, until: Period = Period.PHASE) -> None:
    lasting(g, use.card, aspects.tag(tag), cards, until=until)


def stop_attacking(
    g: Game, use: Use, enemies: Iterable[Card], until: Period = Period.PHASE
) -> None:
    """They cannot attack the player that each is engaged with now, or if staged, you."""
    for enemy in list(enemies):
        seat = g.state.you.number if enemy.controller == NOBODY else enemy.controller
        lasting(g, use.card, aspects.CANNOT_ATTACK, [enemy], until=until, seat=seat)


@lasting_rule
def next_card_played(g: Game, effect: LastingEffect, played: Printed) -> int:
    theirs = effect.seat in (NOBODY, g.state.you.number)
    return effect.amount if theirs and Wanted(*json.loads(effect.other)).fits(played) else 0


def for_next_card(
    g: Game,
    use: Use,
    aspect: Aspect[Printed],
    change: int,
    wanted: Wanted = ANY_CARD,
    until: Period = Period.PHASE,
    anyones: bool = False,
) -> None:
    """A change to the cost, the Doomed or the need for a match of your next such card."""
    seat = NOBODY if anyones else g.state.you.number
    other = json.dumps(wanted)
    lasting(g, use.card, aspect, [""], change, until, other, seat, next_card_played, once=True)


def is_first_played(g: Game, wanted: Wanted, played: Printed, from_hand: bool = False) -> bool:
    """Whether this would be the first such card that you play this round."""
    return wanted.fits(played) and not any(map(wanted.fits, played_this_round(g, from_hand)))


@delayed("leaves play")
def time_is_up(g: Game, use: Use) -> None:
    if use.card.printed is printed_of(use.card.code):  # an ally who has become a hero stays
        leave_play(g, [use.card], use.chosen)


def leaves_at_end(g: Game, card: Card, period: Period, to: str = DISCARD) -> None:
    """If it is still in play when the phase or the round ends, it goes `to` a pile."""
    trigger = PHASE_ENDS if period is Period.PHASE else ROUND_ENDS
    watch(g, trigger, ABILITIES[f":{time_is_up.__name__}"], card, period, chosen=to)


def leaves_as_round_ends(declared: Declaration) -> Declaration:
    declared.forced(ROUND_ENDS, ANY)(is_discarded)
    return declared


def is_discarded(g: Game, use: Use) -> None:
    leave_play(g, [use.card])


def stays_for_a_card(g: Game, use: Use) -> None:
    """Either it is discarded, or a card from your hand is."""
    if not may_pay(g, use, DISCARD_A_CARD, "discard a card to keep it"):
        leave_play(g, [use.card])


def is_readied(g: Game, use: Use) -> None:
    """The card, or for an attachment its host."""
    ready(g, [bearer(g, use.card)], use.card)


def target_readies(g: Game, use: Use) -> None:
    ready(g, [use.target])


def cancel_it(g: Game, use: Use) -> None:
    cancel(g, use.event)


def cancel_revealed_card(g: Game, use: Use, to: str = DISCARD) -> None:
    """In answer to REVEALING: its keywords and its When Revealed go with it."""
    for revealed in still_here(g, [use.event.id]):
        take_off_table(g, revealed, to, by_rules=False)


def enters_exhausted(g: Game, card: Card) -> None:
    card.exhausted = True


def enters_wounded(g: Game, card: Card) -> None:
    card.damage = 1


def never_fights(declared: Declaration) -> Declaration:
    return declared.gives(aspects.CANNOT_ATTACK, ITSELF).gives(aspects.CANNOT_DEFEND, ITSELF)


def ent(code: str, summary: str = "") -> Declaration:
    """An Ent ally."""
    declared = card(
        code, f"Enters play exhausted. {summary} Nothing Restricted.".replace("  ", " ")
    )
    return declared.gives(aspects.NO_RESTRICTED, ITSELF).enters_play(enters_exhausted)


def trap(code: str, summary: str, zone: Zone = STAGING) -> Declaration:
    """It waits for the next enemy to enter the staging area, or with HELD to engage you."""

    def set_trap(g: Game, use: Use) -> None:
        lay_unattached(g, use.card, zone, *as_played(use))

    staged = zone is STAGING
    prey = "enter the staging area" if staged else "engage you"
    declared = card(code, f"Catches the next enemy to {prey}. {summary}").played_as(set_trap)
    waits = declared.forced(
        STAGED if staged else ENGAGES,
        ANY if staged else YOURS,
        zone=zone,
        when=_can_be_caught,
        passive=True,
    )
    waits(spring_trap)
    return declared


def _can_be_caught(g: Game, use: Use) -> list[Card]:
    arrivals = still_here(g, use.event.together or [use.event.id])
    return [
        enemy
        for enemy in affected(g, arrivals, use.card)
        if enemy.printed.type is ENEMY and not because(g, aspects.NO_ATTACHMENTS, enemy)
    ]


def spring_trap(g: Game, use: Use) -> None:
    with g.as_seat(None):
        caught = choose(g, Kind.TARGET, f"{use.card.name} catches", _can_be_caught(g, use), use)
    for enemy in caught:
        attach(g, use.card, enemy)
