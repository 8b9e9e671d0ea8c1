"""Across the Ettenmoors: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, TEXTS, Use
from lonehand.games.lotr.packs.angmar_awakened.mount_gram import trophy_event
from lonehand.games.lotr.printed import ENEMY, EVENT, CardType, Keyword, Sphere, Trait
from lonehand.games.lotr.rules.damage import heal
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.table import still_here, your_heroes
from lonehand.games.lotr.state import GONE
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period
from lonehand.games.lotr.triggers import COMMITS, DEFENDS, DESTROYED, EXPLORED, READIED
from lonehand.games.lotr.vocabulary.costs import DISCARD_A_CARD, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, card
from lonehand.games.lotr.vocabulary.groups import (
    ACTIVE_LOCATIONS,
    CHARACTERS,
    HEROES,
    befell_one_of,
)
from lonehand.games.lotr.vocabulary.phrases import boost, ent, for_next_card, grant
from lonehand.games.lotr.vocabulary.prices import DiscardTop
from lonehand.games.lotr.vocabulary.searching import Wanted, search_deck
from lonehand.games.lotr.vocabulary.targets import A_LOCATION, DECK_IS_EMPTY, deck_has_cards
from lonehand.games.lotr.vocabulary.who import FIRST_PLAYER


def can_shield(g: Game, use: Use) -> bool:
    another_hero = use.event.id != use.card.id and befell_one_of(HEROES)(g, use)
    return another_hero and stat(g, aspects.DEFENCE, use.card) > 0


@card("10054", "When another hero defends, exhaust to lend him or her his defence.").response(
    DEFENDS, ANY, cost=EXHAUST_IT, when=can_shield
)
def dori(g: Game, use: Use) -> None:
    lent = stat(g, aspects.DEFENCE, use.card)
    boost(g, use, still_here(g, [use.event.id]), defence=lent, until=Period.ATTACK)


PROVISIONS = card(
    "10055", "On a location, one each. Once it is explored, the first player's heroes gain 1 each."
).attach_to(A_LOCATION, one_each=True)


@PROVISIONS.response(
    EXPLORED,
    HOST,
    zone=GONE,
    who=FIRST_PLAYER,
    when=lambda g, use: HEROES.yours.gaining(g),
    obvious=True,
)
def ranger_provisions(g: Game, use: Use) -> None:
    gain(g, your_heroes(g), 1, use.card)


@card("10056", "Fetch a side quest from your deck.").action(
    when=deck_has_cards, otherwise=DECK_IS_EMPTY
)
def dunedain_message(g: Game, use: Use) -> None:
    search_deck(g, use, Wanted("side quest", (CardType.SIDE_QUEST,)))


@card(
    "10057", "Action, once a phase, discard your top 2 cards: Sentinel and +1 defence this phase."
).action(cost=DiscardTop(2), limit=ONCE_A_PHASE)
def longbeard_sentry(g: Game, use: Use) -> None:
    grant(g, use, [use.card], Keyword.SENTINEL)
    boost(g, use, [use.card], defence=1)


STEED = card(
    "10059",
    "On a Spirit or Noldor hero. When that hero commits, discard a card: 2 progress on the "
    "active location.",
).attach_to(HEROES.having(Sphere.SPIRIT, Trait.NOLDOR).target())


@STEED.response(COMMITS, HOST, cost=DISCARD_A_CARD, target=ACTIVE_LOCATIONS.target())
def steed_of_imladris(g: Game, use: Use) -> None:
    explore(g, [use.target], 2, use.card)


WILFUL_ELVES = CHARACTERS.having(Trait.NOLDOR, Trait.SILVAN).where(
    lambda g, elf: stat(g, aspects.WILLPOWER, elf), "{} with willpower"
)


@card("10060", "This phase a Noldor or Silvan adds its willpower to its attack.").action(
    target=WILFUL_ELVES.target()
)
def fair_and_perilous(g: Game, use: Use) -> None:
    boost(g, use, [use.target], attack=stat(g, aspects.WILLPOWER, use.target))


@ent("10061", "When it readies: heal 1 on an Ent.").response(
    READIED, ITSELF, target=CHARACTERS.having(Trait.ENT).wounded.target("heal")
)
def wellinghall_preserver(g: Game, use: Use) -> None:
    heal(g, [use.target], 1, use.card)


trophy_event("10062", DESTROYED, ENEMY)

HOPE = card(
    "10063",
    "Your next Valour event this phase costs 2 less. Or, at threat 40 or more, take a Valour "
    "event from your top 10 cards, and shuffle.",
)


def valour_events() -> Wanted:
    valiant = [code for code, text in TEXTS.items() if any(each.valour for each in text.abilities)]
    return Wanted("Valour event", (EVENT,), codes=tuple(valiant))


@HOPE.action()
def hope_rekindled(g: Game, use: Use) -> None:
    for_next_card(g, use, aspects.COST, -2, valour_events())


@HOPE.action(valour=True, label="valour", when=deck_has_cards, otherwise=DECK_IS_EMPTY)
def hope_rekindled_in_valour(g: Game, use: Use) -> None:
    search_deck(g, use, valour_events(), top=10)
