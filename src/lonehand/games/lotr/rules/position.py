"""Cards leaving play, and all that the position demands at once as a result."""

from collections.abc import Iterable

from lonehand.games.former_names import keep_names
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import TEXTS, WHENEVER, Use
from lonehand.games.lotr.printed import (
    ALLY,
    HERO,
    PRINTED,
    CardType,
    Keyword,
)
from lonehand.games.lotr.records import Record
from lonehand.games.lotr.rules.elimination import eliminate_the_bereft
from lonehand.games.lotr.rules.leaving import VICTORY, take_off_table
from lonehand.games.lotr.rules.log import log
from lonehand.games.lotr.rules.modifiers import (
    amount,
    because,
    expire,
    has,
    hit_points_left,
    is_blank,
    stat,
)
from lonehand.games.lotr.rules.stages import next_stage
from lonehand.games.lotr.rules.table import choose, enemies, locations, still_here
from lonehand.games.lotr.rules.timing import announce, happen
from lonehand.games.lotr.rules.using import resolve
from lonehand.games.lotr.state import (
    DISCARD,
    NOBODY,
    PARTY,
    QUEST,
    REMOVED,
    Card,
)
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import (
    DESTROYED,
    EXPLORED,
    STAGE_DEFEATED,
    Occurrence,
)

MOST_RESTRICTED = 2
_DEFEATS = Record[Card](lambda side_quest: f"{side_quest.id} defeated", Period.GAME)
_NOW = Occurrence(WHENEVER)


def leave_play(g: Game, cards: Iterable[Card], to: str = DISCARD) -> None:
    """Discard cards together, or send them `to` the hand, their deck or out of the game."""
    events: list[Occurrence] = []
    for card in list(cards):
        if card.id not in g.state.cards:  # it has just gone with its host
            continue
        if to == DESTROYED or not because(g, aspects.CANNOT_LEAVE_PLAY, card):
            events += take_off_table(g, card, to)
    follow_up(g, events)


def follow_up(g: Game, events: list[Occurrence]) -> None:
    """After cards have changed: first what is immediate, then the abilities that they set off."""
    events = events + eliminate_the_bereft(g)
    g.then(check_position)
    happen(g, events)


def let_expire(g: Game, until: str) -> None:
    """End these lasting effects. A character may have been living on one of them."""
    if g.state.effects:
        expire(g, until)
        if _dying(g):
            g.then(check_position)


def _dying(g: Game) -> list[Card]:
    dying = []
    for card in g.state.all_characters:
        if card.damage and hit_points_left(g, card) <= 0:
            dying.append(card)
    return dying


@step
def check_position(g: Game) -> None:
    """Carry out one thing that the position demands, then look again."""
    state = g.state
    if dying := _dying(g):
        leave_play(g, dying, DESTROYED)
    elif aspects.HIT_POINTS.name in state.constants and (spent := _spent_enemies(g)):
        leave_play(g, spent, DESTROYED)
    elif (former := _no_longer_a_hero(g)) is not None:
        former.printed, former.resources = PRINTED[former.code], 0
        log(g, former, "is an ally again")
        follow_up(g, [])
    elif explored := _explored(g):
        leave_play(g, explored, EXPLORED)
    elif len(state.attached) >= MOST_RESTRICTED and (excess := _too_many_restricted(g)):
        prompt = "Too many Restricted attachments: discard one"
        with g.as_seat(excess[0].controller):
            leave_play(g, choose(g, Kind.DISCARD_ATTACHMENT, prompt, excess))
    elif (use := _condition_met(g)) is not None:
        seat = None if use.card.controller == NOBODY else use.card.controller
        g.then_for(seat, resolve, use.ability.key, use.card.id)
        g.then(check_position)
    elif _stage_is_defeated(g):
        state.stage_open = False
        announce(g, STAGE_DEFEATED, state.quest)
        g.then_for(None, next_stage, state.quest.id)
        g.then(check_position)
    elif state.staging and (side_quest := _side_quest_defeated(g)) is not None:
        _DEFEATS.note(g, side_quest)
        log(g, side_quest, "is defeated")
        announce(g, STAGE_DEFEATED, side_quest)
        g.then(claim_side_quest, side_quest.id)


def _spent_enemies(g: Game) -> list[Card]:
    """An enemy whose hit points are X can lose them without taking damage."""
    return [e for e in enemies(g) if not e.printed.hit_points and hit_points_left(g, e) <= 0]


def _side_quest_defeated(g: Game) -> Card | None:
    for card in g.state.staging:
        finished = card.progress and card.progress >= card.printed.quest_points
        if finished and card.printed.type is CardType.SIDE_QUEST and not _DEFEATS.times(g, card):
            return card
    return None


@step
def claim_side_quest(g: Game, card_id: str) -> None:
    for card in still_here(g, [card_id]):
        surplus = TEXTS[card.code].one_in_victory and card.code in g.state.victory
        leave_play(g, [card], REMOVED if surplus else VICTORY)


def _no_longer_a_hero(g: Game) -> Card | None:
    """An ally whom a card has made a hero is one only while that card says so."""
    for card in g.state.all_characters:
        promoted = card.printed.type is HERO and PRINTED[card.code].type is ALLY
        if promoted and not because(g, aspects.BECOMES_A_HERO, card):
            return card
    return None


def _explored(g: Game) -> list[Card]:
    """Quest points can fall, as when a card that raised them leaves."""
    return [
        card
        for card in locations(g)
        if card.progress and 0 < stat(g, aspects.QUEST_POINTS, card) <= card.progress
    ]


def _too_many_restricted(g: Game) -> list[Card]:
    borne: dict[str, list[Card]] = {}
    for attachment in g.state.attached:
        if has(g, attachment, Keyword.RESTRICTED):
            borne.setdefault(attachment.host, []).append(attachment)
    for host, restricted in borne.items():
        if len(restricted) > 1:
            bulk = sum([1 + amount(g, aspects.RESTRICTED_BULK, each) for each in restricted])
            if bulk > MOST_RESTRICTED + amount(g, aspects.RESTRICTED_PLACES, g.state.cards[host]):
                return restricted
    return []


def _condition_met(g: Game) -> Use | None:
    state = g.state
    for card_id, ability in state.abilities.get(WHENEVER, ()):
        use = Use(ability, state.cards[card_id], _NOW)
        waiting = use.card.zone == QUEST and not state.stage_open
        with g.as_seat(None if use.card.controller == NOBODY else use.card.controller):
            if not waiting and ability.when and ability.when(g, use) and not is_blank(g, use.card):
                return use
    return None


def a_characters_condition_holds(g: Game) -> bool:
    """One that reads a statistic can come true with no card moving, so windows look too."""
    state = g.state
    watchful = any(
        state.cards[id].zone in (PARTY, QUEST) or TEXTS[ability.code].watchful
        for id, ability in state.abilities[WHENEVER]
    )
    return watchful and _condition_met(g) is not None


def _stage_is_defeated(g: Game) -> bool:
    if not g.state.stage_open:
        return False
    quest = g.state.quest
    reached = quest.progress > 0 and 0 < stat(g, aspects.QUEST_POINTS, quest) <= quest.progress
    return reached and not because(g, aspects.CANNOT_ADVANCE, None)


keep_names(__name__, {"exhaust": "rules.readying", "ready": "rules.readying"}, "rules.entering")
