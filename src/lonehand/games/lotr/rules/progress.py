"""Progress on locations and on the quest."""

from collections.abc import Iterable

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import Choice
from lonehand.games.lotr.rules.leaving import take_off_table
from lonehand.games.lotr.rules.log import log_change
from lonehand.games.lotr.rules.modifiers import (
    Source,
    affected,
    amount,
    because,
    modifiers,
    name_of,
    stat,
)
from lonehand.games.lotr.rules.position import follow_up
from lonehand.games.lotr.rules.table import Shares, current_quest, splits
from lonehand.games.lotr.rules.timing import happen, occurrence, was_cancelled
from lonehand.games.lotr.state import ACTIVE, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import (
    EXPLORED,
    PROGRESS_PLACED,
    TOOK_PROGRESS,
    WOULD_TAKE_PROGRESS,
    Occurrence,
)

_ON_QUESTS = "progress on quests"  # the key under which a round counts it
_PLACED = records.Record[Card](lambda location: f"progress on {location.id}", Period.ROUND)


def left_to_explore(g: Game, location: Card) -> int:
    return stat(g, aspects.QUEST_POINTS, location) - location.progress


def room_on(g: Game, location: Card) -> int:
    """The most progress that it can take now."""
    if because(g, aspects.NO_PROGRESS, location):
        return 0
    left = left_to_explore(g, location)
    if most := amount(g, aspects.MOST_PROGRESS, location):
        return min(left, most - _PLACED.times(g, location))
    return left


def buffers(g: Game) -> list[Card]:
    """The active locations that progress must fill before it reaches the quest."""
    return [card for card in g.state.zones[ACTIVE] if not because(g, aspects.PASSES_PROGRESS, card)]


def can_place_progress(g: Game, source: Source) -> bool:
    """Whether progress that `source` aims at the quest would land anywhere."""
    if active := buffers(g):
        return any(room_on(g, location) for location in affected(g, active, source))
    return not because(g, aspects.NO_PROGRESS, current_quest(g))


def advance_quest(g: Game, points: int, source: Source, detours: Iterable[Card] = ()) -> None:
    """Progress aimed at the quest fills every active location first. It may ask how to split it.

    Any of the rest may then go on the locations that are `detours`.
    """
    shares: Shares = ()
    if active := buffers(g):
        shares = _ask_shares(g, affected(g, active, source), points)
        needed = sum([left_to_explore(g, location) for location in active])
        points = points - needed if sum([share for _, share in shares]) == needed else 0
    for location in detours:
        if share := _ask_detour(g, location, points):
            shares, points = (*shares, (location.id, share)), points - share
    _share_out(g, shares, points, name_of(source))


def _share_out(g: Game, shares: Shares, rest: int, source: str) -> None:
    if WOULD_TAKE_PROGRESS in g.state.abilities:
        cards = g.state.cards
        happen(g, [occurrence(WOULD_TAKE_PROGRESS, cards[id], n) for id, n in shares if n])
        g.then(place_shares, shares, rest, source)
    else:
        place_shares(g, shares, rest, source)


@step
def place_shares(g: Game, shares: Shares, rest: int, source: str) -> None:
    """The `rest` goes on the quest, unless an active location has refused its share."""
    events: list[Occurrence] = []
    for location_id, share in shares:
        location = g.state.cards.get(location_id)
        if was_cancelled(g, location_id):
            rest = 0
        elif location is not None and because(g, aspects.PASSES_PROGRESS, location):
            rest += share
        elif location is not None:
            events += _place(g, location, share, source)
    quest = current_quest(g)
    # A side quest that is already defeated leaves nothing to the main quest.
    open_to_it = records.SIDE_QUEST.read(g) in ("", quest.id)
    rest = within_the_limit(g, rest)
    if rest and open_to_it and not because(g, aspects.NO_PROGRESS, quest):
        events.append(_on_quest(g, quest, rest, source))
    follow_up(g, events)


def within_the_limit(g: Game, points: int) -> int:
    """How many of these points the quest can still take in this round."""
    for _, most in modifiers(g, aspects.MOST_QUEST_PROGRESS, None):
        points = min(points, max(0, most - g.state.round_uses.get(_ON_QUESTS, 0)))
    return points


def bypass_locations(g: Game, quest: Card, points: int, source: Source) -> None:
    """Progress straight onto a quest, by a card that overrides whatever would stop it."""
    follow_up(g, [_on_quest(g, quest, points, name_of(source))])


def _on_quest(g: Game, quest: Card, points: int, source: str) -> Occurrence:
    quest.progress += points
    g.state.round_uses[_ON_QUESTS] = g.state.round_uses.get(_ON_QUESTS, 0) + points
    log_change(g, quest, "progress", points, source)
    return occurrence(PROGRESS_PLACED, quest, points)


def _ask_detour(g: Game, location: Card, points: int) -> int:
    shares = range(min(points, room_on(g, location)), -1, -1)
    options = {str(share): Choice(str(share), share) for share in shares}
    prompt = f"How much of {points} progress goes on {location.name}?"
    return int(g.ask(Kind.CHOICE, prompt, options, location).value)


def _ask_shares(g: Game, locations: list[Card], points: int) -> Shares:
    room = tuple([(location.id, room_on(g, location)) for location in locations])
    if points >= sum([left for _, left in room]):
        return room
    options = {}
    for shares in splits(room, points):
        label = ", ".join(f"{share} on {g.state.cards[id].name}" for id, share in shares)
        options[",".join(f"{id}={share}" for id, share in shares)] = Choice(label, shares)
    chosen: Shares = g.ask(Kind.PROGRESS, f"Place {points} progress", options).value
    return chosen


def explore(g: Game, locations: Iterable[Card], points: int, source: Source) -> None:
    """Progress aimed at locations. None spills over."""
    reached = affected(g, locations, source)
    if isinstance(source, Card) and source.printed.sphere:
        reached = [card for card in reached if not because(g, aspects.NO_PLAYER_PROGRESS, card)]
    _share_out(g, tuple([(location.id, points) for location in reached]), 0, name_of(source))


def _place(g: Game, location: Card, points: int, source: str) -> list[Occurrence]:
    if because(g, aspects.NO_PROGRESS, location) or because(g, aspects.MOST_PROGRESS, location):
        points = min(points, room_on(g, location))
        for _ in range(points):
            _PLACED.note(g, location)
    if not points:
        return []
    location.progress += points
    log_change(g, location, "progress", points, source)
    if left_to_explore(g, location) > 0:
        heard = TOOK_PROGRESS in g.state.abilities
        return [occurrence(TOOK_PROGRESS, location, points)] if heard else []
    return take_off_table(g, location, EXPLORED)


def remove_progress(g: Game, card: Card, points: int, source: str) -> int:
    removed = min(points, card.progress)
    if removed:
        card.progress -= removed
        log_change(g, card, "progress", -removed, source)
    return removed
