"""Effects that several encounter and quest cards share."""

from collections.abc import Callable, Iterable
from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import TEXTS, Use
from lonehand.games.lotr.printed import (
    ATTACHMENT,
    HERO,
    Keyword,
)
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.enemy_attacks import immediate_attack
from lonehand.games.lotr.rules.entering import add_to_staging, return_to_staging
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import remove_progress
from lonehand.games.lotr.rules.reveal import reveal, reveal_this
from lonehand.games.lotr.rules.table import (
    by_id,
    choose,
    choose_code,
    choose_or_pass,
    current_quest,
    still_here,
)
from lonehand.games.lotr.rules.timing import announce, later
from lonehand.games.lotr.rules.using import is_controlled
from lonehand.games.lotr.state import ENCOUNTER_DECK, HELD, NOBODY, PRISON, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import ATTACK_ENDS, ENEMY_ATTACKED, SHADOW_STRENGTHENS
from lonehand.games.lotr.vocabulary.declare import delayed


def attacker(g: Game) -> Card:
    return g.state.cards[g.state.attack.enemy]


def defenders(g: Game) -> list[Card]:
    return still_here(g, g.state.attack.characters)


def undefended(g: Game) -> bool:
    return not g.state.attack.characters


def strengthen_attacker(g: Game, use: Use, bonus: int) -> None:
    lasting(g, f"{use.card.name} shadow", aspects.ATTACK, [attacker(g)], bonus, until=Period.ATTACK)
    if bonus > 0:
        announce(g, SHADOW_STRENGTHENS, attacker(g))


def attacker_falls_back(g: Game, use: Use) -> None:
    later(g, ENEMY_ATTACKED, fall_back, attacker(g))


@delayed("returns to the staging area")
def fall_back(g: Game, use: Use) -> None:
    return_to_staging(g, use.card)


def attacker_attacks_again(g: Game, use: Use) -> None:
    later(g, ATTACK_ENDS, strikes_again, attacker(g))


@delayed("attacks again")
def strikes_again(g: Game, use: Use) -> None:
    g.then(immediate_attack, use.card.id)


def damage_one(g: Game, use: Use, cards: Iterable[Card], points: int) -> None:
    prompt = f"{use.card.name}: who takes {points} damage?"
    deal_damage(g, choose(g, Kind.DAMAGE, prompt, cards, points), points, use.card.name)


def your_attachments(g: Game) -> list[Card]:
    """You control your own cards and claimed objectives, but never an attached treachery."""
    hostless = [c for c in g.state.staging + g.state.zones[HELD] if c.printed.type is ATTACHMENT]
    captives = by_id(g.state.zones[PRISON])
    borne = [c for c in g.state.attached if c.controller != NOBODY and c.host not in captives]
    attached = g.state.yours(borne + hostless)
    return [card for card in attached if is_controlled(card) and can_be_lost(card)]


def can_be_lost(attachment: Card) -> bool:
    """An objective that is on an enemy or on the quest is nobody's to lose."""
    if Keyword.PERMANENT in attachment.printed.keywords:
        return False
    had = attachment.printed.type is not HERO and attachment.controller != NOBODY
    return had and not TEXTS[attachment.code].inviolable


def discard_an_attachment(g: Game, use: Use, attachments: Iterable[Card]) -> None:
    prompt = f"{use.card.name}: discard an attachment"
    leave_play(g, choose(g, Kind.DISCARD_ATTACHMENT, prompt, filter(can_be_lost, attachments), use))


def set_quest_back(g: Game, use: Use, points: int) -> None:
    remove_progress(g, current_quest(g), points, use.card.name)


def take_out(g: Game, *codes: str) -> None:
    """Take cards out of the encounter deck at set-up, when none can be anywhere else."""
    piles.tell(g, ENCOUNTER_DECK, f"Take out of the encounter deck: {piles.names(codes)}.")
    for code in codes:
        g.state.encounter_deck.remove(code)
    piles.shuffle(g, ENCOUNTER_DECK)


def stage_from_deck(g: Game, *codes: str) -> list[Card]:
    take_out(g, *codes)
    return [add_to_staging(g, code) for code in codes]


def reveal_a_card(g: Game, use: Use) -> None:
    g.then(reveal)


def anyone_offers(
    g: Game, kind: Kind, prompt: str, find: Callable[[Game], list[Card]], about: Any
) -> Card | None:
    """Ask each player in turn for one of their own cards, until somebody gives one."""
    for seat in players(g):
        with g.as_seat(seat.number):
            if offered := choose_or_pass(g, kind, prompt, find(g), about):
                return offered
    return None


def scout_ahead(g: Game, count: int) -> None:
    """Look at the top encounter cards, reveal one of them and discard the rest."""
    g.then(piles.look_at_top, ENCOUNTER_DECK, count)
    g.then(reveal_one_seen)


@step
def reveal_one_seen(g: Game) -> None:
    state = g.state
    if not state.seen:
        return
    code = choose_code(g, Kind.REVEAL, "Reveal one; the others are discarded", state.seen)
    state.seen.remove(code)
    for other in state.seen:
        state.encounter_discard.append(other)
        log_code(g, other, "is discarded")
    state.seen.clear()
    reveal_this(g, code)
