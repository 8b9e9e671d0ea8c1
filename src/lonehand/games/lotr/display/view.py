"""What the player may see of a game."""

from collections.abc import Iterator

from lonehand.engine.deck import Deck
from lonehand.engine.questions import Json, Question
from lonehand.engine.words import counted
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import TEXTS, Use
from lonehand.games.lotr.display.faces import card_view, named
from lonehand.games.lotr.display.house_options import calls_for_care, house_options, spelt_out
from lonehand.games.lotr.display.options import CONFIRMING, FROM_HAND_KINDS, offer_id
from lonehand.games.lotr.display.ready_made import ready_made_attacks, sequel, suggested
from lonehand.games.lotr.display.reckoning import blows, is_due, reckoning
from lonehand.games.lotr.printed import PRINTED, Printed
from lonehand.games.lotr.rules import quest
from lonehand.games.lotr.rules.encounter import due_to_engage
from lonehand.games.lotr.rules.ending import victory_points
from lonehand.games.lotr.rules.escape import running_tests
from lonehand.games.lotr.rules.modifiers import because, hit_points_left, modifiers
from lonehand.games.lotr.rules.paying import price
from lonehand.games.lotr.rules.stages import stage_number
from lonehand.games.lotr.rules.threat import ELIMINATION
from lonehand.games.lotr.rules.using import in_hand
from lonehand.games.lotr.rules.why_not import why_not
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import (
    ACTIVE,
    ATTACHED,
    ENGAGED,
    HELD,
    PARTY,
    PLAYER_DECK,
    PRISON,
    QUEST,
    RESOLVING,
    STAGING,
    Card,
)
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import WOULD_RESOLVE_REVEALED, WOULD_RESOLVE_SHADOW

_ZONES = (QUEST, ACTIVE, STAGING, ENGAGED, PARTY, HELD, PRISON, RESOLVING)
_PILES = ("discard", "encounter_discard", "victory", "aside", "removed", "seen")


def view(g: Game) -> Json:
    state, question = g.state, g.question
    window = question.about if question is not None and question.kind == "action" else None
    reasons = why_not(g, window)
    attack = state.attacks[-1] if state.attacks else None
    return {
        "round": state.round,
        "phase": state.phase,
        "window": window,
        "house_rules": g.rules.labels(),
        "threat": state.threat,
        "threat_limit": ELIMINATION,
        "stage": stage_number(g) if state.zones[QUEST] else 0,
        "stages": len(SCENARIOS[g.setup.scenario].stages),
        "staging_threat": quest.staging_threat(g),
        "due_to_engage": [enemy.id for enemy in due_to_engage(g)],
        "extra_card": _extra_card(g),
        "reminders": list(_reminders(g)),
        **{zone: [card_view(g, card, reasons) for card in state.zones[zone]] for zone in _ZONES},
        "on_deck": [card_view(g, c, reasons) for c in state.attached if c.host == PLAYER_DECK],
        "hand": [_hand_card(g, code, reasons) for code in state.hand],
        **{pile: [named(code) for code in getattr(state, pile)] for pile in _PILES},
        "deck_size": len(state.deck),
        "encounter_deck_size": len(state.encounter_deck),
        "decks": {"deck": _deck(state.deck), "encounter_deck": _deck(state.encounter_deck)},
        "attack": attack
        and {"enemy": attack.enemy, "by_player": attack.by_player, "characters": attack.characters},
        "in_test": [card_id for test in running_tests(g) for card_id in test.characters],
        "asked": _asked(g, question) if question is not None else None,
    }


def _hand_card(g: Game, code: str, reasons: dict[str, str]) -> Json:
    card = in_hand(code)
    return {
        **named(code),
        "id": card.id,
        "cost": "X" if card.printed.x_cost else price(g, card.printed),
        "summary": TEXTS[code].summary,
        "why_not": reasons.get(card.id),
    }


def _deck(deck: Deck) -> Json:
    unseen = dict(sorted(deck.unaccounted().items()))
    return {"top": deck.top, "bottom": deck.bottom, "unseen": unseen}


def _extra_card(g: Game) -> str:
    """A house rule's extra reveal, announced a round ahead."""

    def has_extra(round_number: int) -> bool:
        return quest.added_by_house_rules(g, round_number) > 0

    now = g.state.round
    to_come = is_due(g, quest.quest_phase.__name__) or is_due(g, quest.resolve_quest.__name__)
    if to_come and has_extra(now):
        return "Extra card this round"
    return "Extra card next round" if has_extra(now + 1) else ""


def _reminders(g: Game) -> Iterator[str]:
    """What a quest turns on, and effects that sit on no card."""
    state = g.state
    clues = [card for card in state.cards.values() if "Clue" in card.printed.traits]
    if clues:
        yield f"Clues held: {sum(clue.zone == ATTACHED for clue in clues)} of {len(clues)} in play"
    for card in state.party:
        if not card.printed.sphere:
            yield f"{card.name}: {_life(g, card)}"
    for card in state.staging:
        if card.resources:
            yield f"Tokens on {card.name}: {card.resources}"
    if state.victory:
        yield f"Victory points: {victory_points(g)}"
    for source, threat in modifiers(g, aspects.STAGING_THREAT, None):
        yield f"Staging threat {threat:+} ({source})"
    if ban := because(g, aspects.CANNOT_DRAW, None):
        yield f"You cannot draw ({ban})"


def _life(g: Game, card: Card) -> str:
    return f"{counted(hit_points_left(g, card), 'hit point')} left"


def _asked(g: Game, question: Question) -> Json:
    """What the open question needs beside its options."""
    picked = [card for card in question.picked or () if isinstance(card, Card)]
    others = [card for card in question.options.values() if isinstance(card, Card)]
    is_set = question.picked is not None
    return {
        "occasion": _occasion(question),
        "offered": _offered(g, question),
        "suggested": suggested(g, question, others) if is_set and not picked else [],
        "attacks": ready_made_attacks(g, question),
        "blows": blows(g, question),
        "house_options": house_options(g, question),
        "spelt_out": spelt_out(question),
        "careful": calls_for_care(g, question),
        "confirm": CONFIRMING.get(question.kind, "Done") if is_set else None,
        "reckoning": reckoning(g, question, picked),
        "sequel": sequel(g, question),
        # A full set closes by itself, so a preview of one would be past this question.
        "with_all": {
            "reckoning": reckoning(g, question, picked + others),
            "sequel": sequel(g, question, others),
        }
        if is_set and not picked
        else None,
    }


def _occasion(question: Question) -> str:
    """The effect that a cancel would stop."""
    for use in question.options.values():
        if isinstance(use, Use) and use.event.trigger == WOULD_RESOLVE_REVEALED:
            return f"{PRINTED[use.event.code].name}. {TEXTS[use.event.code].summary}"
        if isinstance(use, Use) and use.event.trigger == WOULD_RESOLVE_SHADOW:
            return f"Shadow: {TEXTS[use.event.code].shadow_summary}"
    return ""


def _offered(g: Game, question: Question) -> list[Json]:
    """Cards to choose from that lie in a pile, or failing that those being looked at."""
    if question.kind not in FROM_HAND_KINDS and not question.chance:
        cards = {k: v for k, v in question.options.items() if isinstance(v, Printed)}
        if cards:
            return [{**named(card.code), "id": offer_id(key)} for key, card in cards.items()]
    return [{**named(code), "id": f"seen:{place}"} for place, code in enumerate(g.state.seen)]
