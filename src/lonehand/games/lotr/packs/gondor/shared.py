"""Phrases that several of these encounter sets share."""

from collections.abc import Callable, Iterable

from lonehand.engine.deck import Deck
from lonehand.engine.words import listed
from lonehand.games.lotr.abilities import ITSELF, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.printed import HERO, PRINTED, CardType, Keyword, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.ending import lose
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.reveal import discard_top_encounter_card, gain_surge
from lonehand.games.lotr.rules.table import choose, current_quest
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.rules.travel import place_as_active
from lonehand.games.lotr.rules.using import resolve
from lonehand.games.lotr.state import (
    ACTIVE,
    ENCOUNTER_DECK,
    ENGAGED,
    GONE,
    QUEST,
    RESOLVING,
    Card,
)
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import LEAVES_PLAY, RETURNS, SKIPS_STAGING, SLAYS, STAGED
from lonehand.games.lotr.vocabulary.costs import ExhaustOne, PaidBy
from lonehand.games.lotr.vocabulary.declare import Declaration, Effect, card
from lonehand.games.lotr.vocabulary.groups import has_any
from lonehand.games.lotr.vocabulary.hardships import (
    able_to_exhaust,
    findable,
    follows_the_token,
    set_aside,
)
from lonehand.games.lotr.vocabulary.perils import (
    attacker,
    attacker_falls_back,
    discard_an_attachment,
    strengthen_attacker,
    undefended,
    your_attachments,
)
from lonehand.games.lotr.vocabulary.prices import Spend
from lonehand.games.lotr.vocabulary.who import FIRST_PLAYER, ITS_CONTROLLER

FALLS_BACK = "After attacking, the attacker goes back to staging."


def surges(g: Game, use: Use) -> None:
    gain_surge(g, use.card)


def cannot_be_cancelled(declared: Declaration) -> Declaration:
    declared.text.cancellable = False
    return declared


def adds_attack(declared: Declaration, bonus: int, if_undefended: int = 0) -> Declaration:
    """Its shadow effect."""

    def attack_shadow(g: Game, use: Use) -> None:
        strengthen_attacker(g, use, if_undefended if if_undefended and undefended(g) else bonus)

    otherwise = f", or +{if_undefended} if undefended" if if_undefended else ""
    declared.shadow(f"Attack +{bonus}{otherwise}.")(attack_shadow)
    return declared


def retreat_shadow(g: Game, use: Use) -> None:
    if attacker(g).zone == ENGAGED:
        attacker_falls_back(g, use)


def plunder_shadow(g: Game, use: Use) -> None:
    if undefended(g):
        leave_play(g, your_attachments(g))
    else:
        discard_an_attachment(g, use, your_attachments(g))


def if_it_slays(declared: Declaration, summary: str, effect: Effect) -> None:
    """A shadow effect that waits for the attack to destroy a character. "You" controlled it."""
    sequel = declared.sequel(who=ITS_CONTROLLER)(effect)

    def deadly_shadow(g: Game, use: Use) -> None:
        watch(g, SLAYS, sequel, use.card, Period.ATTACK, about=attacker(g).id)

    declared.shadow(f"If the attack kills a character, {summary}.")(deadly_shadow)


def allies_cannot_defend(g: Game, this: Card, fight: Fight) -> bool:
    return fight.enemy is this and fight.character.printed.type is not HERO


def on_entering_play(declared: Declaration, effect: Effect) -> None:
    """By way of the staging area or not, with the first player as "you"."""

    def was_out_of_play(g: Game, use: Use) -> bool:
        return use.event.how != RETURNS

    declared.forced(STAGED, ITSELF, who=FIRST_PLAYER, when=was_out_of_play)(effect)

    @declared.forced(SKIPS_STAGING, ITSELF, who=FIRST_PLAYER)
    def enters_directly(g: Game, use: Use) -> None:
        effect(g, use)


def in_battle_or_siege(g: Game) -> bool:
    return has_any(g, current_quest(g), Keyword.BATTLE, Keyword.SIEGE)


def the_stage(g: Game, this: Card, subject: Card) -> bool:
    """A keyword for "the current quest" goes to the main quest, never to a side quest."""
    return subject.zone == QUEST


def begin_at(g: Game, code: str) -> Card:
    """A stage makes a location from out of play the active one, and sees to its keywords."""
    location = g.state.create(code, RESOLVING)
    place_as_active(g, location, g.state.zones[ACTIVE])
    return location


def keep_aside(g: Game, *codes: str) -> None:
    set_aside(g, *codes)
    piles.tell(g, ENCOUNTER_DECK, f"Set aside {listed([PRINTED[code].name for code in codes])}.")


def fetch(g: Game, what: str, card_type: CardType, trait: Trait | None = None) -> None:
    """You search the encounter deck and its discard pile, and stage what you find."""
    wanted = findable(g, lambda card: card.type is card_type and trait in (None, *card.traits))
    piles.search(g, ENCOUNTER_DECK, wanted, what, discards=True)


@step
def discard_encounter_cards(
    g: Game, count: int, key: str, card_id: str, discarded: tuple[str, ...] = ()
) -> None:
    """As far as the deck lasts. The sequel with this key then has their codes as `chosen`."""
    if count and len(g.state.encounter_deck):
        discarded = (*discarded, discard_top_encounter_card(g))
        g.then(discard_encounter_cards, count - 1, key, card_id, discarded)
    else:
        g.then(resolve, key, card_id, ("",), 0, discarded)
        g.then(piles.check_encounter_deck)


def escort(code: str, summary: str) -> Declaration:
    """An objective ally who must live."""
    declared = card(code, f"Follows the first player; if he leaves play, you lose. {summary}")

    follows_the_token(declared)

    @declared.forced(LEAVES_PLAY, ITSELF, zone=GONE)
    def escort_is_lost(g: Game, use: Use) -> None:
        lose(g, f"{use.card.name} was lost")

    return declared


def could_be_on_top(deck: Deck) -> list[str]:
    """One entry for each card that it could be."""
    loose = list(deck.unaccounted().elements()) if deck.loose else []
    return list(deck.top[:1]) or loose or list(deck.bottom[:1])


def discard_randomly(g: Game, count: int) -> None:
    for _ in range(count):
        g.then(piles.discard_at_random)


def first_player_picks(g: Game, use: Use, kind: Kind, what: str, cards: list[Card]) -> list[Card]:
    with g.as_seat(None):
        return choose(g, kind, f"{use.card.name}: {what}", cards, use)


def with_most(cards: Iterable[Card], measure: Callable[[Card], int]) -> list[Card]:
    measured = {card: measure(card) for card in cards}
    return [card for card, value in measured.items() if value == max(measured.values())]


class AnyoneExhausts(ExhaustOne):
    """A Travel cost that names no player."""

    def _able(self, g: Game) -> list[Card]:
        return [card for card in able_to_exhaust(g, g.state.all_characters) if self.test(g, card)]


EACH_PAYS_ONE = PaidBy(players, Spend(1))
