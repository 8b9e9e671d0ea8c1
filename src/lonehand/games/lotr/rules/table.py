"""Finding cards on the table, and asking the player to choose among them."""

from collections.abc import Iterable, Iterator
from typing import Any

from lonehand.games.former_names import keep_names
from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import Choice
from lonehand.games.lotr.printed import (
    ENEMY,
    HERO,
    LOCATION,
    PRINTED,
    CardType,
    Printed,
)
from lonehand.games.lotr.state import ACTIVE, HELD, IN_PLAY, PRISON, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase

PASS = "pass"

# How much falls to each card, by id.
Shares = tuple[tuple[str, int], ...]


def your_heroes(g: Game) -> list[Card]:
    return [card for card in g.state.your_characters if card.printed.type is HERO]


def your_allies(g: Game) -> list[Card]:
    return [card for card in g.state.your_characters if card.printed.type is not HERO]


def all_heroes(g: Game) -> list[Card]:
    return [card for card in g.state.all_characters if card.printed.type is HERO]


def all_allies(g: Game) -> list[Card]:
    return [card for card in g.state.all_characters if card.printed.type is not HERO]


def is_yours(g: Game, card: Card) -> bool:
    return card.controller == g.state.you.number


def staged(g: Game, card_type: CardType) -> list[Card]:
    found = []  # the rules call this constantly, and a loop costs half of a comprehension
    for card in g.state.staging:
        if card.printed.type == card_type:
            found.append(card)
    return found


def enemies(g: Game) -> list[Card]:
    return g.state.all_engaged + staged(g, ENEMY)


def engaged_enemies(g: Game) -> list[Card]:
    """With anyone, those that are only considered to be included."""
    state = g.state
    highest = max([seat.threat for seat in state.seats if not seat.eliminated], default=0)
    return state.all_engaged + state.considered_engaged(highest)


def locations(g: Game) -> list[Card]:
    found = g.state.zones[ACTIVE] + staged(g, LOCATION)
    return found + controlled_locations(g) if g.state.zones[HELD] else found


def controlled_locations(g: Game) -> list[Card]:
    """Those that lie in front of any player."""
    return [card for card in g.state.zones[HELD] if card.printed.type is LOCATION]


def current_quest(g: Game) -> Card:
    """The side quest chosen for this phase while it is in play, or else the main quest."""
    state = g.state
    return (state.notes and state.cards.get(records.SIDE_QUEST.read(g))) or state.quest


def side_quests(g: Game) -> list[Card]:
    return staged(g, CardType.SIDE_QUEST)


def questers(g: Game) -> list[Card]:
    """With the allies in the staging area whose text commits them."""
    committed = [card for card in g.state.all_characters if card.committed]
    return committed + staged_characters(g) if g.state.phase == Phase.QUEST else committed


def staged_characters(g: Game) -> list[Card]:
    """Allies who quest from the staging area, under nobody's control."""
    state = g.state
    return [state.cards[id] for id, _ in state.constants.get(aspects.QUESTS_FROM_STAGING.name, ())]


def characters_in_play(g: Game) -> list[Card]:
    return g.state.all_characters + staged_characters(g)


def ready_ones(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if not card.exhausted]


def exhausted_ones(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.exhausted]


def attachments_on(g: Game, card: Card) -> list[Card]:
    return [attachment for attachment in g.state.attached if attachment.host == card.id]


def host_of(g: Game, card: Card) -> Card:
    return g.state.cards[card.host]


def bearer(g: Game, card: Card) -> Card:
    """An attachment's host, or any other card itself."""
    return g.state.cards.get(card.host, card)


def still_here(g: Game, ids: Iterable[str]) -> list[Card]:
    cards = g.state.cards
    return [cards[card_id] for card_id in ids if card_id in cards]


def in_play(g: Game, name: str) -> list[Card]:
    return [
        card
        for card in g.state.cards.values()
        if card.name == name and card.zone in IN_PLAY and not card.facedown
    ]


def blocked_as_unique(g: Game, printed: Printed) -> bool:
    """One card of a title for the whole table. A prisoner still counts."""
    if not printed.unique:
        return False
    state, name = g.state, printed.name
    if state.apart is not None:
        return any(card.name == name and _counts_as_unique(card) for card in state.every_card())
    prison = state.zones[PRISON]
    return bool(in_play(g, name) or (prison and any(card.name == name for card in prison)))


def _counts_as_unique(card: Card) -> bool:
    return card.zone in (*IN_PLAY, PRISON) and not card.facedown


def by_id(cards: Iterable[Card]) -> dict[str, Card]:
    return {card.id: card for card in cards}


def choose(
    g: Game, kind: Kind, prompt: str, cards: Iterable[Card], about: Any = None
) -> list[Card]:
    """One of `cards`, or none if there are none."""
    options = by_id(cards) if cards else None
    return [g.ask(kind, prompt, options, about)] if options else []


def choose_or_pass(
    g: Game, kind: Kind, prompt: str, cards: Iterable[Card], about: Any = None
) -> Card | None:
    options: dict[str, Card | None] = {card.id: card for card in cards} if cards else {}
    if not options:
        return None
    options[PASS] = None
    return g.ask(kind, prompt, options, about)


def choose_code(g: Game, kind: Kind, prompt: str, codes: Iterable[str], about: Any = None) -> str:
    """One of the cards in a hand or a pile. Copies are one option."""
    return g.ask(kind, prompt, {PRINTED[code].slug: PRINTED[code] for code in codes}, about).code


def choose_codes(
    g: Game, kind: Kind, prompt: str, codes: Iterable[str], least: int, most: int, about: Any = None
) -> list[str]:
    """Some of the cards in a hand or a pile. A second copy is "name-2"."""
    if least == most == 1:
        return [choose_code(g, kind, prompt, codes, about)]
    options: dict[str, Printed] = {}
    for code in codes:
        printed = PRINTED[code]
        earlier = list(options.values()).count(printed)
        if earlier < most:
            options[f"{printed.slug}-{earlier + 1}" if earlier else printed.slug] = printed
    return [card.code for card in g.ask_set(kind, prompt, options, least, most, about)]


def agrees(g: Game, kind: Kind, prompt: str, yes: str, no: str, about: Any = None) -> bool:
    return bool(g.ask(kind, prompt, {"yes": Choice(yes, True), "no": Choice(no)}, about).value)


def choose_number(g: Game, kind: Kind, prompt: str, most: int, about: Any = None) -> int:
    numbers = {str(number): Choice(str(number), number) for number in range(most, 0, -1)}
    return int(g.ask(kind, prompt, numbers, about).value)


def splits(limits: Shares, total: int) -> Iterator[Shares]:
    """Every way to share out `total` within these limits. A share of 0 is left out."""
    if not total:
        yield ()
    elif limits:
        card_id, most = limits[0]
        for share in range(min(most, total) + 1):
            for rest in splits(limits[1:], total - share):
                yield ((card_id, share), *rest) if share else rest


keep_names(__name__, {"heroes": "rules.table:your_heroes", "allies": "rules.table:your_allies"})
