"""What the player may see of a game."""

from collections.abc import Iterator

from lonehand.engine.deck import Deck
from lonehand.engine.questions import Json, Question
from lonehand.engine.words import counted
from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import TEXTS, Use
from lonehand.games.lotr.display.faces import card_view, named
from lonehand.games.lotr.display.house_options import calls_for_care, house_options, spelt_out
from lonehand.games.lotr.display.options import (
    CONFIRMING,
    FROM_HAND_KINDS,
    offer_id,
    top_card_id,
    turns_up_top_card,
)
from lonehand.games.lotr.display.ready_made import across, ready_made_attacks, sequel, suggested
from lonehand.games.lotr.display.reckoning import blows, is_due, reckoning
from lonehand.games.lotr.display.remarks import remarks
from lonehand.games.lotr.display.same_window import same_window
from lonehand.games.lotr.printed import PRINTED, Printed, Trait
from lonehand.games.lotr.rules import quest
from lonehand.games.lotr.rules.areas import leaders
from lonehand.games.lotr.rules.encounter import due_to_engage
from lonehand.games.lotr.rules.ending import victory_points
from lonehand.games.lotr.rules.escape import running_tests
from lonehand.games.lotr.rules.keywords import archery_terms
from lonehand.games.lotr.rules.modifiers import because, hit_points_left, modifiers, total
from lonehand.games.lotr.rules.parties import decks_of
from lonehand.games.lotr.rules.paying import price
from lonehand.games.lotr.rules.piles import deck_name
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.stages import stage_number
from lonehand.games.lotr.rules.table import current_quest
from lonehand.games.lotr.rules.threat import elimination_level
from lonehand.games.lotr.rules.using import in_hand
from lonehand.games.lotr.rules.why_not import why_not
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import (
    ACTIVE,
    ATTACHED,
    ENGAGED,
    HELD,
    IN_PLAY,
    NOBODY,
    PARTY,
    PLAYER_DECK,
    PRISON,
    QUEST,
    RESOLVING,
    STAGING,
    Attack,
    Card,
    Seat,
    Zone,
)
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.triggers import WOULD_RESOLVE_REVEALED, WOULD_RESOLVE_SHADOW

_SHARED_ZONES = (QUEST, ACTIVE, STAGING, PRISON, RESOLVING, Zone.OUT_OF_PLAY, Zone.CAMPAIGN)
_OWN_ZONES = (ENGAGED, PARTY, HELD)
# What the top of the view repeats of the acting seat.
_YOURS = ("threat", "threat_limit", *_OWN_ZONES, "on_deck", "hand", "discard", "deck_size")
_PILES = ("encounter_discard", "victory", "aside", "removed", "seen")


def view(g: Game) -> Json:
    state, question = g.state, g.question
    window = question.about if question is not None and question.kind == Kind.ACTION else None
    reasons = why_not(g, window)
    seats = [_seat(g, seat, reasons) for seat in state.seats]
    acting = seats[state.you.number]
    return {
        "round": state.round,
        "phase": state.phase,
        "window": window,
        "house_rules": g.rules.labels(),
        "seat": state.you.number,
        "seats": seats,
        "planning_turn": state.turn if state.phase == Phase.PLANNING else None,
        **{name: acting[name] for name in _YOURS},
        "stage": stage_number(g) if state.zones[QUEST] else 0,
        "stages": len(SCENARIOS[g.setup.scenario].stages),
        "side_quest": _side_quest(g),
        "staging_threat": quest.staging_threat(g),
        "due_to_engage": [enemy.id for enemy in due_to_engage(g)],
        "extra_card": _extra_card(g),
        "reminders": list(_reminders(g)),
        **{z: [card_view(g, card, reasons) for card in state.zones[z]] for z in _SHARED_ZONES},
        **{pile: [named(code) for code in getattr(state, pile)] for pile in _PILES},
        "encounter_deck_size": len(state.encounter_deck),
        "decks": {"deck": acting["deck"], "encounter_deck": _deck(state.encounter_deck)},
        "attack": _attack(state.attack) if state.attacks else None,
        "in_test": [card_id for test in running_tests(g) for card_id in test.characters],
        "asked": _asked(g, question) if question is not None else None,
    }


def _seat(g: Game, seat: Seat, reasons: dict[str, str]) -> Json:
    """One player's side of the table."""
    state = g.state
    if seat is not state.you:
        waiting = f"it is {state.you.name}'s choice"
        reasons = {**reasons, **{in_hand(code, seat.number).id: waiting for code in seat.hand}}
    elsewhere = state.apart is not None and seat.number not in state.apart.here
    with g.as_seat(seat.number):
        on_deck = [card for card in state.yours(state.attached) if card.host == PLAYER_DECK]
        return {
            "number": seat.number,
            "id": seat.id,
            "name": seat.name,
            "deck_name": _deck_name(g, seat),
            "bot": seat.number in g.setup.bot_seats,
            "first": seat.number == (state.apart.token if state.apart else state.first),
            "eliminated": seat.eliminated,
            "elsewhere": elsewhere,
            "threat": seat.threat,
            "threat_limit": elimination_level(g),
            **{
                zone: [card_view(g, card, reasons) for card in state.yours(state.zones[zone])]
                for zone in _OWN_ZONES
            },
            "on_deck": [card_view(g, card, reasons) for card in on_deck],
            "hand": [_hand_card(g, code, reasons) for code in seat.hand],
            "top_card": _top_card(g, reasons),
            "discard": [named(code) for code in seat.discard],
            "deck_size": len(seat.deck),
            "deck": _deck(seat.deck),
        }


def _side_quest(g: Game) -> str | None:
    """The side quest that is being attempted in the stage's place."""
    attempted = current_quest(g) if g.state.zones[QUEST] else None
    return attempted.id if attempted and attempted.zone == STAGING else None


def _deck_name(g: Game, seat: Seat) -> str:
    """A position that was arranged, not dealt, has no deck lists."""
    return decks_of(g.setup)[seat.number]["name"] if "deck" in g.setup.options else ""


def _attack(attack: Attack) -> Json:
    return {
        "enemy": attack.enemy,
        "by_player": attack.by_player,
        "characters": attack.characters,
        "seat": None if attack.seat == NOBODY else attack.seat,
    }


def _hand_card(g: Game, code: str, reasons: dict[str, str]) -> Json:
    card = in_hand(code, g.state.you.number)
    return {
        **named(code),
        "id": card.id,
        "controller": g.state.you.number,
        "cost": "X" if card.printed.x_cost else price(g, card.printed),
        "summary": TEXTS[code].summary,
        "remarks": remarks(g, card),
        "why_not": reasons.get(card.id),
    }


def _top_card(g: Game, reasons: dict[str, str]) -> list[Json]:
    """The top card of your deck, if it lies faceup. Whatever turns it up says why it must wait."""
    state = g.state
    if not state.deck.top or state.seen or not because(g, aspects.TOP_CARD_FACEUP, None):
        return []
    turners = [card for card in state.yours(state.zones[PARTY]) if turns_up_top_card(card)]
    why = next((reasons.get(card.id) for card in turners), None)
    card = _hand_card(g, state.deck.top[0], reasons)
    return [{**card, "id": top_card_id(state.you.number), "why_not": why}]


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
    yield from _other_areas(g)
    yield from _quests_own(g)
    clues = [card for card in state.cards.values() if Trait.CLUE in card.printed.traits]
    if clues and not any(clue.printed.victory for clue in clues):  # those are scored, not held
        yield f"Clues held: {sum(clue.zone == ATTACHED for clue in clues)} of {len(clues)} in play"
    for card in state.all_characters:
        if not card.printed.sphere:
            yield f"{card.name}: {_life(g, card)}"
    for card in state.staging:
        if card.resources and not TEXTS[card.code].token_names:
            yield f"Tokens on {card.name}: {card.resources}"
    if state.victory:
        yield f"Victory points: {victory_points(g)}"
    for source, threat in modifiers(g, aspects.STAGING_THREAT, None):
        yield f"Staging threat {threat:+} ({source})"
    if ban := because(g, aspects.CANNOT_DRAW, None):
        yield f"{'Players' if state.shared else 'You'} cannot draw ({ban})"
    options = g.question.options.values() if g.question is not None else ()
    for use in options:
        if isinstance(use, Use) and records.is_overused(g, use.ability.key):
            times = records.USES.times(g, use.ability.key)
            yield f"{use.card.name}: used {times} times this phase. Stop when you like"


def _quests_own(g: Game) -> Iterator[str]:
    state = g.state
    if state.zones[QUEST] and (counts := quest.quest_stat(g)) is not aspects.WILLPOWER:
        yield f"{'Battle' if counts is aspects.ATTACK else 'Siege'}: quest with {counts.name}"
    if arrows := total(archery_terms(g)):
        yield f"Archery {arrows} as combat begins"
    for card in state.cards.values():
        reminder = card.zone in IN_PLAY and TEXTS[card.code].reminder
        if reminder and (line := reminder(g, card)):
            yield line
    for name, deck in state.decks.items():
        yield f"{deck_name(g, name).capitalize()}: {counted(len(deck), 'card')}"


def _other_areas(g: Game) -> Iterator[str]:
    if g.state.apart is None:
        return
    you, lines = players(g), []
    for leader in [seat for seat in leaders(g) if seat not in g.state.apart.here]:
        with g.as_seat(leader):
            stage = g.state.quest
            staged = ", ".join(card.name for card in g.state.staging) or "nothing"
            active = "".join(f"; active: {card.name}" for card in g.state.zones[ACTIVE])
            lines.append(
                f"{_names(players(g))}, apart at {stage.name} "
                f"({stage.progress}/{stage.printed.quest_points}). Staged: {staged}{active}"
            )
    yield from (f"This staging area is for {_names(you)}", *lines)


def _names(seats: list[Seat]) -> str:
    return " and ".join(seat.name for seat in seats)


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
        "across": across(g, question),
        "same_window": same_window(g, question),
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
