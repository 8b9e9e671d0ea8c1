"""The numbered keywords of encounter cards that any quest may use: Archery and Prowl."""

from lonehand.engine.events import Note, Term, sum_text
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import TEXTS, Choice
from lonehand.games.lotr.printed import Keyword
from lonehand.games.lotr.rules.damage import deal_shares
from lonehand.games.lotr.rules.modifiers import (
    amount,
    because,
    hit_points_left,
    is_blank,
    modifiers,
    total,
)
from lonehand.games.lotr.rules.paying import discard_resources
from lonehand.games.lotr.rules.table import Shares, all_heroes, choose, your_heroes
from lonehand.games.lotr.state import IN_PLAY, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind


def keyword_amount(g: Game, card: Card, keyword: Keyword) -> int:
    """What is printed, its X included, and all that the card has gained."""
    gained = amount(g, aspects.tag(keyword), card)
    printed = card.printed.keywords and any(k.startswith(keyword) for k in card.printed.keywords)
    if not printed or card.facedown or is_blank(g, card):
        return gained
    x = TEXTS[card.code].keyword_x.get(keyword)
    return gained + (x(g) if x else card.printed.amount(keyword))


def archery_terms(g: Game) -> list[Term]:
    granted = Keyword.ARCHERY in g.state.bent
    terms = [
        (card.name, points)
        for card in g.state.cards.values()
        if not card.printed.sphere
        and (granted or card.printed.keywords)
        and card.zone in IN_PLAY
        and (points := keyword_amount(g, card, Keyword.ARCHERY))
    ]
    return [*terms, *modifiers(g, aspects.ARCHERY_TOTAL, None)]


@step
def archery(g: Game) -> None:
    if points := total(terms := archery_terms(g)):
        g.emit(Note(f"Archery: {points} damage ({sum_text(terms)})."))
        g.then(assign_archery, points, ())


@step
def assign_archery(g: Game, left: int, shares: Shares) -> None:
    """A point at a time, and all of it before any is dealt. Nobody takes more than kills them."""
    state, assigned = g.state, dict(shares)
    room = {
        card: spare
        for card in state.all_characters
        if (spare := hit_points_left(g, card) - assigned.get(card.id, 0)) > 0
        and not because(g, aspects.CANNOT_BE_DAMAGED, card)
    }
    room = {c: n for c, n in room.items() if because(g, aspects.TAKES_ARCHERY_FIRST, c)} or room
    if not (left and room):
        hit = [card for card in state.all_characters if card.id in assigned]
        deal_shares(g, [(card, assigned[card.id]) for card in hit], "Archery")
        return
    if left < sum(room.values()):
        options = {c.id: _one_more(c, assigned.get(c.id, 0), spare) for c, spare in room.items()}
        prompt = f"Archery, {left} to assign: who takes the next point?"
        room = {g.ask(Kind.ARCHERY, prompt, options).value[0]: 1}
    for card, points in room.items():
        assigned[card.id] = assigned.get(card.id, 0) + points
    g.then(assign_archery, left - sum(room.values()), tuple(assigned.items()))


def _one_more(card: Card, assigned: int, spare: int) -> Choice:
    fate = f"keeps {spare - 1}" if spare > 1 else "is destroyed"
    return Choice(card.name, (card, assigned), card.id, f"takes {assigned + 1} in all and {fate}")


@step
def lose_resources(g: Game, count: int, source: str, together: bool = False) -> None:
    """Your heroes, or `together` anyone's, discard this many in all, or as many as they have."""
    pools = [hero for hero in (all_heroes if together else your_heroes)(g) if hero.resources]
    if len(pools) == 1 or sum([hero.resources for hero in pools]) <= count:
        for hero in pools:
            discard_resources(g, hero, count, source)
        return
    prompt = f"{source}, {count} to discard: who loses a resource?"
    [hero] = choose(g, Kind.LOSE_RESOURCE, prompt, pools)
    discard_resources(g, hero, 1, source)
    if count > 1:
        g.then(lose_resources, count - 1, source, together)
