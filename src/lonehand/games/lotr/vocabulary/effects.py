"""Effects that several player cards share."""

from collections import Counter
from collections.abc import Iterable

from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.printed import ATTACHMENT, PRINTED, Printed, Sphere
from lonehand.games.lotr.records import Record
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import prevent_damage
from lonehand.games.lotr.rules.entering import attach, can_enter_play, put_into_play
from lonehand.games.lotr.rules.quest import commit, may_commit
from lonehand.games.lotr.rules.table import agrees, bearer
from lonehand.games.lotr.state import DISCARD, ENCOUNTER_DECK, HAND, PLAYER_DECK, Card, printed_of
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import Occurrence
from lonehand.games.lotr.vocabulary.costs import DISCARD_A_CARD, OWN_RESOURCE, SphereResource
from lonehand.games.lotr.vocabulary.declare import Declaration, card
from lonehand.games.lotr.vocabulary.targets import A_HERO, ANOTHER_HERO

_RECLAIMED = Record[Occurrence](lambda event: f"{event.id} reclaimed", Period.PHASE)


def signal(code: str, benefit: str) -> Declaration:
    """A Dúnedain attachment that its hero can pay to pass on."""
    declared = card(code, f"On a hero: {benefit}. That hero may pay 1 to pass it to another.")
    declared.attach_to(A_HERO).action("move", cost=OWN_RESOURCE, target=ANOTHER_HERO)(pass_on)
    return declared


def pass_on(g: Game, use: Use) -> None:
    attach(g, use.card, use.target)


def song(code: str, sphere: Sphere) -> None:
    summary = f"On a hero: that hero also counts as {sphere.title()}, resources included."
    card(code, summary).attach_to(A_HERO).grants(sphere)


def peek(g: Game, deck: str = ENCOUNTER_DECK) -> None:
    g.then(piles.look_at_top, deck, 1)
    g.then(piles.put_back, deck)


def next_encounter_card(g: Game) -> Printed:
    """After a `peek`."""
    return PRINTED[g.state.encounter_deck.top[0]]


def draws_a_card(g: Game, use: Use) -> None:
    piles.draw(g, 1)


def discards_a_card(g: Game, use: Use) -> None:
    if g.state.hand:
        DISCARD_A_CARD.pay(g, use.card, DISCARD_A_CARD.choose(g, use))


def search_top(g: Game, count: int, trait: str = "", card_type: str = "", most: int = 1) -> None:
    """Look at the top of your deck, take what fits, and shuffle."""
    g.then(piles.look_at_top, PLAYER_DECK, count)
    g.then(take_seen, trait, card_type, most, True)
    g.then(piles.shuffle_back, PLAYER_DECK)


@step
def take_seen(
    g: Game, trait: str, card_type: str, most: int, optional: bool, owner: int | None = None
) -> None:
    """Into your hand, or into that of the `owner` of the deck."""
    options = {}
    for place, code in enumerate(g.state.seen):
        printed = PRINTED[code]
        if (not trait or trait in printed.traits) and card_type in ("", printed.type):
            earlier = g.state.seen[:place].count(code)
            if not earlier or most > 1:
                options[f"{printed.slug}-{earlier + 1}" if earlier else printed.slug] = printed
    for taken in g.ask_set(Kind.TAKE, "Take into your hand", options, 0 if optional else 1, most):
        g.state.seen.remove(taken.code)
        with g.as_seat(g.seat if owner is None else owner):
            piles.add_to_hand(g, taken.code)


def recover(g: Game, code: str) -> None:
    """From your discard pile to your hand."""
    piles.take_from_pile(g.state.discard, code)
    piles.add_to_hand(g, code)


def _where_it_went(g: Game, use: Use) -> list[str]:
    if not printed_of(use.event.code).sphere:
        return g.state.encounter_discard if use.event.to == DISCARD else []
    owner = g.state.seats[use.event.owner]
    places: dict[str, list[str]] = {HAND: owner.hand, DISCARD: owner.discard}
    return [] if owner.eliminated else places.get(use.event.to, [])


def can_reclaim(g: Game, use: Use) -> bool:
    """Whether the card that just left play or a deck lies where it went. No other copy will do."""
    return not _RECLAIMED.times(g, use.event) and use.event.code in _where_it_went(g, use)


def reclaim(g: Game, use: Use) -> str:
    """Take up that card, and return its code."""
    _RECLAIMED.note(g, use.event)
    piles.take_from_pile(_where_it_went(g, use), use.event.code)
    return use.event.code


def still_discarded(g: Game, milled: Iterable[str]) -> list[str]:
    """Of the cards just discarded from your deck, those that no Response has taken."""
    return [
        code
        for code, copies in Counter(milled).items()
        for event in piles.milled(g, code, copies)
        if not _RECLAIMED.times(g, event) and code in g.state.discard
    ]


def discarded_attachments(g: Game, use: Use) -> list[str]:
    return [code for code in g.state.discard if PRINTED[code].type == ATTACHMENT]


def pays_to_keep(g: Game, use: Use, sphere: Sphere) -> bool:
    """Offer to pay 1 resource of a sphere to keep a card."""
    cost = SphereResource(sphere)
    if cost.refusal(g, use.card) is not None:
        return False
    prompt = f"Pay 1 {sphere.title()} resource to keep {use.card.name}?"
    if not agrees(g, Kind.PAY_TO_KEEP, prompt, "Pay 1", "Discard it", use):
        return False
    cost.pay(g, use.card, cost.choose(g, use))
    return True


def went_to_discard(g: Game, use: Use) -> bool:
    """The card that just left play did, and lies there still."""
    return use.event.to == DISCARD and can_reclaim(g, use)


def spares_a_point(g: Game, use: Use) -> None:
    prevent_damage(g, use.event, 1)


def can_join(g: Game, use: Use) -> bool:
    return can_enter_play(g, use.card.printed)


def join_from_hand(g: Game, use: Use) -> list[Card]:
    """The ally whose ability this is comes to you from its user's hand, if it still can."""
    hand = g.state.seats[use.player].hand
    if use.card.code not in hand or not can_join(g, use):
        return []
    hand.remove(use.card.code)
    return [put_into_play(g, use.card.code, use.player)]


def joins_from_hand(g: Game, use: Use) -> None:
    join_from_hand(g, use)


CANNOT_JOIN_QUEST = "that character cannot join the quest"


def can_be_committed(g: Game, use: Use) -> bool:
    """The card, or for an attachment its host."""
    return may_commit(g, bearer(g, use.card))


def is_committed(g: Game, use: Use) -> None:
    if use.card.id in g.state.cards and can_be_committed(g, use):
        commit(g, [bearer(g, use.card)])
