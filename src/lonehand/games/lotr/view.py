"""What the player may see of a game."""

from collections.abc import Mapping

from lonehand.engine.questions import Json
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.table import attachments_on
from lonehand.games.lotr.rules.using import in_hand
from lonehand.games.lotr.rules.why_not import why_not
from lonehand.games.lotr.state import (
    ACTIVE,
    ENGAGED,
    HELD,
    PARTY,
    PRISON,
    QUEST,
    RESOLVING,
    STAGING,
    Card,
    printed_of,
)
from lonehand.games.lotr.steps import Game

_STATS = {
    "character": (aspects.WILLPOWER, aspects.ATTACK, aspects.DEFENCE, aspects.HIT_POINTS),
    "enemy": (aspects.THREAT, aspects.ATTACK, aspects.DEFENCE, aspects.HIT_POINTS),
    "location": (aspects.THREAT,),
}


def view(g: Game) -> Json:
    state, question = g.state, g.question
    window = question.about if question is not None and question.kind == "action" else None
    reasons = why_not(g, window)
    on_table = {
        zone: [_card(g, card, reasons) for card in state.zones[zone]]
        for zone in (PARTY, STAGING, ENGAGED, ACTIVE, QUEST, HELD, PRISON, RESOLVING)
    }
    return {
        "round": state.round,
        "phase": state.phase,
        "window": window,
        "threat": state.threat,
        "house_rules": g.rules.labels(),
        **on_table,
        "hand": [{**face(code), "why_not": reasons.get(in_hand(code).id)} for code in state.hand],
        "discard": [face(code) for code in state.discard],
        "encounter_discard": [face(code) for code in state.encounter_discard],
        "victory": [face(code) for code in state.victory],
        "deck_size": len(state.deck),
        "encounter_deck_size": len(state.encounter_deck),
    }


def face(code: str) -> Json:
    printed = printed_of(code)
    return {
        "code": code,
        "name": printed.name,
        "type": printed.type,
        "summary": TEXTS[code].summary,
    }


def _card(g: Game, card: Card, reasons: Mapping[str, str]) -> Json:
    stats = _STATS.get("character" if card.zone == PARTY else card.printed.type, ())
    return {
        **face(card.code),
        "id": card.id,
        "damage": card.damage,
        "resources": card.resources,
        "progress": card.progress,
        "exhausted": card.exhausted,
        "committed": card.committed,
        "stats": {aspect.name: stat(g, aspect, card) for aspect in stats},
        "attachments": [_card(g, other, reasons) for other in attachments_on(g, card)],
        "why_not": reasons.get(card.id),
    }
