"""Taking a card off the table, with all that hangs on it. `position` adds the consequences."""

from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.printed import HERO, CardType, Keyword
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.log import log, whose
from lonehand.games.lotr.rules.modifiers import is_blank
from lonehand.games.lotr.state import (
    ATTACHED,
    DECK,
    DISCARD,
    ENCOUNTER_DECK,
    GUARDED,
    HAND,
    HELD,
    PLAYER_DECK,
    REMOVED,
    SHADOWS,
    STAGING,
    Attack,
    Card,
    printed_of,
)
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import DESTROYED, DISCARDED, EXPLORED, LEAVES_PLAY, Occurrence

TOP = "top"  # of the card's own deck
BOTTOM = "bottom"
VICTORY = "victory"
LOST = "lost"  # into its deck, though it is a hero

_HOW = {
    DISCARD: "is discarded",
    HAND: "returns to {whose} hand",
    DECK: "is shuffled into its deck",
    TOP: "goes on top of its deck",
    BOTTOM: "goes to the bottom of its deck",
    REMOVED: "is removed from the game",
    VICTORY: "goes to the victory display",
    DESTROYED: "is destroyed",
    EXPLORED: "is explored",
}


def take_off_table(g: Game, card: Card, to: str, by_rules: bool = True) -> list[Occurrence]:
    """`to` is a place, DESTROYED or EXPLORED. Returns the occurrences, for the caller to raise.

    A correction is not `by_rules`: the card's own text cannot send it elsewhere.
    """
    state = g.state
    if card.zone is ATTACHED and Keyword.PERMANENT in card.printed.keywords:
        if card.host not in state.cards:
            to = REMOVED
        elif by_rules:  # it leaves only with its hero
            return []
    if to in (HAND, DECK, TOP, BOTTOM) and printed_of(card.code).type is HERO:
        to = DISCARD
    if to == LOST:
        to = DECK
    if to == HAND and not card.printed.sphere:
        to = DISCARD
    if card.printed.type is HERO and card.zone == ATTACHED:  # it only lent its text
        to = REMOVED
    dependants = [other for other in state.cards.values() if other.host == card.id]
    zone = card.zone
    state.drop(card)
    # After the drop, since a card that made them blank does so no more.
    codes, holders, borne = _what_it_bore(g, dependants) if dependants else ((), (), ())
    for attack in state.attacks:
        withdraw(g, attack, card)
    with g.as_seat(card.owner if card.printed.sphere or card.ticket else g.seat):
        if g.watched:
            log(g, card, _HOW[to].format(whose=whose(g)))
        place = _put_away(g, card, to, by_rules)
    if by_rules and not card.ticket and (leaving := TEXTS[card.code].leaving) is not None:
        leaving(g, card, to)
    for other in dependants:
        if other.zone == GUARDED and other.printed.sphere:  # its own text takes it from there
            state.move(other, HELD)
        elif other.zone == GUARDED:
            state.move(other, STAGING)
            log(g, other, "is free of its guard")
        elif other.zone == SHADOWS:
            discard_shadow(g, other)
        else:
            take_off_table(g, other, DISCARD)
    if card.facedown:
        return []
    how = to if to in (DESTROYED, EXPLORED) else DISCARDED if to == DISCARD else ""
    left = Occurrence(
        LEAVES_PLAY,
        card.id,
        card.code,
        attached=codes,
        to=place,
        how=how,
        seat=card.controller,
        owner=card.owner,
        holders=holders,
        zone=zone,
        borne=borne,
    )
    return [left._replace(trigger=how), left] if how == to else [left]


def _what_it_bore(
    g: Game, dependants: list[Card]
) -> tuple[tuple[str, ...], tuple[int, ...], tuple[tuple[str, int], ...]]:
    """An occurrence's `attached`, `holders` and `borne`."""
    attached = [d for d in dependants if d.zone == ATTACHED and not (d.facedown or is_blank(g, d))]
    return (
        tuple([each.code for each in attached]),
        tuple([each.controller for each in attached]),
        tuple([(d.code, d.owner) for d in dependants if d.zone in (ATTACHED, GUARDED)]),
    )


def withdraw(g: Game, attack: Attack, character: Card) -> None:
    """Take a character out of an attack. With no defender left, it is undefended."""
    if character.id in attack.characters:
        attack.characters = tuple([other for other in attack.characters if other != character.id])
        attack.removed += (character.id,)
        attack.shadow_took_defender = attack.in_shadow and not g.state.own_effects


def discard_shadow(g: Game, shadow: Card) -> None:
    g.state.drop(shadow)
    if shadow.ticket:
        g.then(piles.discard_unseen, ENCOUNTER_DECK, shadow.ticket, "an unused shadow card")
    else:
        g.state.encounter_discard.append(shadow.code)


def _put_away(g: Game, card: Card, to: str, by_rules: bool) -> str:
    state = g.state
    if card.ticket:  # one of the player's own cards, standing in for an enemy
        g.then(piles.discard_unseen, PLAYER_DECK, card.ticket, f"the {card.name}")
        return DISCARD
    deck = piles.deck_of(card.code)
    if card.printed.sphere and (state.you.eliminated or deck == ENCOUNTER_DECK):  # it has no pile
        to = REMOVED
    if card.printed.type is CardType.CONTRACT:
        state.removed.append(card.printed.front or card.code)
        return REMOVED
    if to == HAND:
        state.hand.append(card.code)
    elif to == DECK:
        piles.shuffle(g, deck, [card.code])
    elif to == TOP:
        piles.put_on_top(g, deck, card.code)
    elif to == BOTTOM:
        piles.put_below(g, deck, card.code)
    elif to == REMOVED:
        state.removed.append(card.code)
    elif to == VICTORY or (to != DISCARD and card.printed.victory and not card.printed.sphere):
        state.victory.append(card.code)
        piles.tell(g, deck, f"Put {card.name} in the victory display.")
    elif by_rules and (instead := TEXTS[card.code].instead_of_discard) is not None:
        instead(g, card)
    else:
        piles.discard_pile(g, deck).append(card.code)
        return DISCARD
    return to
