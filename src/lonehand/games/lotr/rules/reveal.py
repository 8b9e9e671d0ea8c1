"""Revealing an encounter card, with its keywords and When Revealed."""

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.events import Revealed
from lonehand.games.lotr.printed import ENEMY, LOCATION, PRINTED, TREACHERY, Keyword
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.encounter import engage
from lonehand.games.lotr.rules.entering import move
from lonehand.games.lotr.rules.keywords import keyword_amount, lose_resources
from lonehand.games.lotr.rules.log import log, log_code
from lonehand.games.lotr.rules.modifiers import instead_of
from lonehand.games.lotr.rules.position import check_position
from lonehand.games.lotr.rules.threat import resolve_doomed as resolve_doomed
from lonehand.games.lotr.rules.timing import (
    announce,
    awaited,
    happen,
    occurrence,
    was_cancelled,
)
from lonehand.games.lotr.rules.using import resolve
from lonehand.games.lotr.state import (
    DISCARD,
    ENCOUNTER_DECK,
    ENGAGED,
    GUARDED,
    RESOLVING,
    STAGING,
    Card,
)
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.triggers import (
    REVEALED,
    REVEALING,
    STAGED,
    SURGES,
    WAS_REVEALED,
    WOULD_RESOLVE_REVEALED,
)

_BOUND_FOR = records.Memo[tuple[tuple[str, str], ...]]("revealed to", ())  # card ids, and where


@step
def reveal(g: Game, guarding: str = "") -> None:
    """Reveal the top card. `guarding` is the objective that it is to guard."""
    if piles.refill_encounter_deck(g):
        g.then(reveal, guarding)
    elif len(g.state.encounter_deck):
        prompt = "Reveal an encounter card. Which is it?"
        reveal_this(g, piles.take_top(g, ENCOUNTER_DECK, prompt, "reveal"), guarding)


@step
def reveal_to(g: Game, to: str) -> None:
    """The top card resolves in full. Then an enemy is ENGAGED with you, or any card DISCARDed."""
    if piles.refill_encounter_deck(g):
        g.then(reveal_to, to)
    elif len(g.state.encounter_deck):
        prompt = "Reveal an encounter card. Which is it?"
        card = reveal_this(g, piles.take_top(g, ENCOUNTER_DECK, prompt, "reveal"))
        _BOUND_FOR.write(g, (*_BOUND_FOR.read(g), (card.id, to)))


def reveal_this(g: Game, code: str, guarding: str = "") -> Card:
    card = g.state.create(code, RESOLVING)
    records.TYPES_REVEALED.note(g, card.printed.type)
    if card.printed.type is LOCATION:
        records.LOCATIONS_REVEALED.note(g, None)
    elif card.printed.type is ENEMY:
        records.ENEMIES_REVEALED.note(g, None)
    if g.watched:
        g.emit(Revealed(card.id, code, card.name))
    announce(g, REVEALING, card)
    g.then(resolve_keywords, card.id, guarding)
    if not len(g.state.encounter_deck):
        g.then(piles.check_encounter_deck)
    return card


def discard_top_encounter_card(g: Game) -> str:
    code = piles.take_top(g, ENCOUNTER_DECK, "Discard the top encounter card. Which is it?", "mill")
    piles.discard_taken_encounter_card(g, code)
    return code


@step
def reveal_if_enemy(g: Game) -> None:
    """Turn up the top card. Any but an enemy is discarded unresolved."""
    if piles.refill_encounter_deck(g):
        g.then(reveal_if_enemy)
    elif len(g.state.encounter_deck):
        code = piles.take_top(g, ENCOUNTER_DECK, "Reveal an encounter card. Which is it?", "reveal")
        if PRINTED[code].type is ENEMY:
            reveal_this(g, code)
        else:
            g.state.encounter_discard.append(code)
            log_code(g, code, "is no enemy, and is discarded unresolved")
            g.then(piles.check_encounter_deck)


def gain_surge(g: Game, card: Card) -> None:
    g.state.surges.append(card.id)


@step
def resolve_keywords(g: Game, card_id: str, guarding: str) -> None:
    card = g.state.cards.get(card_id)
    if card is None:  # killed as it was revealed
        return
    has_effect = TEXTS[card.code].when_revealed is not None
    if has_effect:
        announce(g, WOULD_RESOLVE_REVEALED, card)
    if card.printed.doomed:
        g.then(resolve_doomed, card.printed.doomed, card.name)
    if prowl := card.printed.keywords and keyword_amount(g, card, Keyword.PROWL):
        g.then_for(None, lose_resources, prowl, f"{card.name}, Prowl", True)
    if has_effect:
        g.then(resolve_when_revealed, card_id)
    g.then(place_revealed, card_id, guarding, card.printed.keywords.count(Keyword.SURGE))


@step
def resolve_when_revealed(g: Game, card_id: str) -> None:
    card = g.state.cards.get(card_id)
    cancelled = was_cancelled(g, card_id)
    if card is None:
        return
    if cancelled:
        log(g, card, "has its When Revealed cancelled")
    elif (ability := TEXTS[card.code].when_revealed) is not None:
        g.then_for(None if g.state.you.eliminated else g.seat, resolve, ability.key, card_id)


@step
def place_revealed(g: Game, card_id: str, guarding: str, surges: int) -> None:
    state = g.state
    card = state.cards.get(card_id)
    if (
        card is not None
        and card.zone == RESOLVING
        and not _goes_elsewhere(g, card)
        and not instead_of(g, aspects.BEING_STAGED, card)
    ):
        place(g, card)
        if card.zone == STAGING:
            _take_up_guard(g, card, state.cards.get(guarding))
            if awaited(g, REVEALED) or awaited(g, STAGED):
                happen(g, [occurrence(STAGED, card), occurrence(REVEALED, card)])
            if Keyword.GUARDED in card.printed.keywords:
                g.then(reveal, card.id)
    if card is not None and WAS_REVEALED in state.abilities:
        announce(g, WAS_REVEALED, card)
    resolve_surge(g, card_id, surges)


def _goes_elsewhere(g: Game, card: Card) -> bool:
    to = dict(_BOUND_FOR.read(g)).get(card.id)
    if to == DISCARD:
        g.state.drop(card)
        g.state.encounter_discard.append(card.code)
        log(g, card, "is discarded")
    elif to == ENGAGED and card.printed.type is ENEMY:
        engage(g, [card])
    return card.zone != RESOLVING


def resolve_surge(g: Game, card_id: str, printed_surges: int) -> None:
    gained = g.state.surges.count(card_id)
    if gained:
        g.state.surges = [other for other in g.state.surges if other != card_id]
    if printed_surges or gained:
        announce(g, SURGES)
    for _ in range(printed_surges + gained):
        g.then(reveal)


def place(g: Game, card: Card) -> None:
    """A resolved treachery is discarded; anything else goes to the staging area."""
    if card.printed.type == TREACHERY:
        g.state.drop(card)
        g.state.encounter_discard.append(card.code)
        piles.tell(g, ENCOUNTER_DECK, f"Put {card.name} on the encounter discard pile.")
    else:
        g.state.move(card, STAGING)
        if card.printed.type not in (ENEMY, LOCATION):
            g.then(check_position)


def _take_up_guard(g: Game, card: Card, objective: Card | None) -> None:
    if objective is None or objective.zone != STAGING:
        return
    if card.printed.type in (ENEMY, LOCATION):
        move(g, objective, GUARDED, f"is guarded by {card.name}", card.id)
    else:  # an objective cannot guard another
        g.then(reveal, objective.id)
