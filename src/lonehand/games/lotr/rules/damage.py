"""Damage and healing."""

from collections.abc import Iterable

from lonehand.engine.events import Term
from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import WHENEVER
from lonehand.games.lotr.aspects import Blow
from lonehand.games.lotr.printed import (
    ENEMY,
    LOCATION,
    Keyword,
)
from lonehand.games.lotr.rules.leaving import take_off_table
from lonehand.games.lotr.rules.log import log, log_change
from lonehand.games.lotr.rules.modifiers import (
    Source,
    affected,
    amount,
    because,
    has,
    hit_points_left,
    is_blank,
    name_of,
    total,
)
from lonehand.games.lotr.rules.position import follow_up
from lonehand.games.lotr.rules.table import choose, still_here
from lonehand.games.lotr.rules.timing import awaited, cancel, happen, occurrence, was_cancelled
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import (
    DAMAGED,
    DESTROYED,
    HEALED,
    KILLS,
    OVERKILL,
    SLAYS,
    WOULD_BE_DAMAGED,
    Occurrence,
)


def damage_of(attack: Iterable[Term], defence: Iterable[Term]) -> int:
    return max(0, total(attack) - total(defence))


def deal_damage(
    g: Game, cards: Iterable[Card], points: int, source: Source, attackers: tuple[str, ...] = ()
) -> None:
    """Damage cards together. `attackers` are given for the damage of an attack."""
    if points > 0:
        deal_shares(g, [(card, points) for card in affected(g, cards, source)], source, attackers)


def deal_shares(
    g: Game, shares: Iterable[tuple[Card, int]], source: Source, attackers: tuple[str, ...] = ()
) -> None:
    """As `deal_damage`, with an amount for each card."""
    blows: dict[Card, int] = {}
    for card, points in shares:
        victim = _who_suffers(g, card)
        if aspects.SHIELDS.name in g.state.constants and shields_of(g, victim):
            g.then_for(None, damage_a_shield, victim.id, points, name_of(source), attackers)
        elif not because(g, aspects.CANNOT_BE_DAMAGED, victim):
            blows[victim] = blows.get(victim, 0) + points
    if awaited(g, WOULD_BE_DAMAGED):
        by = attackers[0] if attackers else ""
        happen(g, [occurrence(WOULD_BE_DAMAGED, card, blow, by) for card, blow in blows.items()])
    if blows:
        dealt = tuple([(card.id, blow) for card, blow in blows.items()])
        g.then(take_damage, dealt, name_of(source), attackers)


def shields_of(g: Game, card: Card) -> list[Card]:
    """The cards of which one takes any damage in this card's place."""
    shields = []
    for card_id, constant in g.state.constants.get(aspects.SHIELDS.name, ()):
        shield = g.state.cards[card_id]
        if constant.amount(g, shield, card) and not is_blank(g, shield):
            shields.append(shield)
    return shields


@step
def damage_a_shield(
    g: Game, card_id: str, points: int, source: str, attackers: tuple[str, ...]
) -> None:
    for card in still_here(g, [card_id]):
        prompt = f"Who takes {points} damage for {card.name}?"
        shield = choose(g, Kind.DAMAGE, prompt, shields_of(g, card), points)
        deal_damage(g, shield or [card], points, source, attackers)


def damage_that_lands(g: Game, card: Card, points: int) -> int:
    return max(0, points - amount(g, aspects.DAMAGE_SPARED, Blow(card, points)))


def damage_to_come(g: Game, event: Occurrence) -> int:
    """What is left of the damage that a card would take."""
    return event.amount - g.state.cancelled.count(_a_point_on(event.id))


def prevent_damage(g: Game, event: Occurrence, points: int) -> None:
    """Cancel some of the damage that a card would take."""
    points = min(points, damage_to_come(g, event))
    g.state.cancelled += [_a_point_on(event.id)] * points
    for card in still_here(g, [event.id]):
        log(g, card, f"is spared {points} damage")
    if not damage_to_come(g, event):
        cancel(g, event)


def _a_point_on(card_id: str) -> str:
    return f"damage on {card_id}"


def _who_suffers(g: Game, card: Card) -> Card:
    if aspects.DAMAGE_GOES_ELSEWHERE.name not in g.state.bent:
        return card
    for effect in reversed(g.state.effects):
        redirects = effect.aspect == aspects.DAMAGE_GOES_ELSEWHERE.name
        if redirects and effect.target == card.id and effect.other in g.state.cards:
            return g.state.cards[effect.other]
    return card


@step
def take_damage(
    g: Game, blows: tuple[tuple[str, int], ...], source: str, attackers: tuple[str, ...]
) -> None:
    events: list[Occurrence] = []
    dying = []
    striking = still_here(g, attackers)
    for card_id, points in blows:
        card = g.state.cards.get(card_id)
        while g.state.cancelled and was_cancelled(g, _a_point_on(card_id)):
            points -= 1
        if was_cancelled(g, card_id) or card is None:
            continue
        if aspects.DAMAGE_SPARED.name in g.state.constants:
            points = damage_that_lands(g, card, points)
            for _ in range(points):
                records.DAMAGE_TAKEN.note(g, card)
            if not points:
                log(g, card, "can take no more damage")
                continue
        if g.state.attacks and (attackers or card_id in g.state.attack.characters):
            g.state.attack.harm += ((card_id, points),)
        card.damage += points
        log_change(g, card, "damage", points, source)
        events.append(occurrence(DAMAGED, card, points, attackers[0] if attackers else ""))
        left = hit_points_left(g, card)
        if (
            left <= 0
            and card.printed.type is not LOCATION
            and not has(g, card, Keyword.INDESTRUCTIBLE)
        ):
            dying.append(card)
            if card.printed.type == ENEMY:
                events += [occurrence(KILLS, attacker, -left, card_id) for attacker in striking]
                continue
            for attacker in striking:
                if left < 0:
                    events.append(occurrence(OVERKILL, attacker, -left))
                slain = occurrence(SLAYS, attacker, source=card_id, how=card.printed.type)
                events.append(slain._replace(seat=card.controller))
    for card in dying:
        events += take_off_table(g, card, DESTROYED)
    if dying or WHENEVER in g.state.abilities:
        follow_up(g, events)
    else:
        happen(g, events)


def can_heal(g: Game, card: Card) -> bool:
    return card.damage > 0 and not because(g, aspects.CANNOT_HEAL, card)


def most_healed(g: Game, card: Card) -> int:
    """The most that one effect can heal on this card."""
    return min(card.damage, amount(g, aspects.MOST_HEALED, card) or card.damage)


def heal(g: Game, cards: Iterable[Card], points: int | None, source: Card) -> None:
    """Heal up to `points` on each card; None heals everything."""
    events = []
    for card in affected(g, cards, source):
        if can_heal(g, card):
            healed = min(most_healed(g, card), card.damage if points is None else points)
            card.damage -= healed
            log_change(g, card, "damage", -healed, source.name)
            events.append(occurrence(HEALED, card, healed, source.id))
    happen(g, events)
