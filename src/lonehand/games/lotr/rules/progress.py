"""Progress on locations and on the quest."""

from collections.abc import Iterable

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import Choice
from lonehand.games.lotr.rules.leaving import take_off_table
from lonehand.games.lotr.rules.log import log_change
from lonehand.games.lotr.rules.modifiers import Source, affected, name_of, stat
from lonehand.games.lotr.rules.position import follow_up
from lonehand.games.lotr.rules.table import Shares, current_quest, splits
from lonehand.games.lotr.rules.timing import occurrence
from lonehand.games.lotr.state import ACTIVE, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import EXPLORED, PROGRESS_PLACED, Occurrence


def left_to_explore(g: Game, location: Card) -> int:
    return stat(g, aspects.QUEST_POINTS, location) - location.progress


def can_place_progress(g: Game, source: Source) -> bool:
    """Whether progress that `source` aims at the quest would land anywhere."""
    active = g.state.zones[ACTIVE]
    return not active or bool(affected(g, active, source))


def advance_quest(g: Game, points: int, source: Source, detours: Iterable[Card] = ()) -> None:
    """Progress aimed at the quest fills every active location first. It may ask how to split it.

    Any of the rest may then go on the locations that are `detours`.
    """
    state, name = g.state, name_of(source)
    events: list[Occurrence] = []
    shares: Shares = ()
    if active := state.zones[ACTIVE]:
        shares = _ask_shares(g, affected(g, active, source), points)
        points = points - sum([share for _, share in shares]) if len(shares) == len(active) else 0
    for location in detours:
        if share := _ask_detour(g, location, points):
            shares, points = (*shares, (location.id, share)), points - share
    for location_id, share in shares:
        events += _place(g, state.cards[location_id], share, name)
    quest = current_quest(g)
    # A side quest that is already defeated leaves nothing to the main quest.
    if points and records.SIDE_QUEST.read(g) in ("", quest.id):
        quest.progress += points
        log_change(g, quest, "progress", points, name)
        events.append(occurrence(PROGRESS_PLACED, quest, points))
    follow_up(g, events)


def _ask_detour(g: Game, location: Card, points: int) -> int:
    shares = range(min(points, left_to_explore(g, location)), -1, -1)
    options = {str(share): Choice(str(share), share) for share in shares}
    prompt = f"How much of {points} progress goes on {location.name}?"
    return int(g.ask(Kind.CHOICE, prompt, options, location).value)


def _ask_shares(g: Game, locations: list[Card], points: int) -> Shares:
    room = tuple([(location.id, left_to_explore(g, location)) for location in locations])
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
    follow_up(g, [event for card in reached for event in _place(g, card, points, name_of(source))])


def _place(g: Game, location: Card, points: int, source: str) -> list[Occurrence]:
    location.progress += points
    log_change(g, location, "progress", points, source)
    if left_to_explore(g, location) > 0:
        return []
    return take_off_table(g, location, EXPLORED)


def remove_progress(g: Game, card: Card, points: int, source: str) -> int:
    removed = min(points, card.progress)
    if removed:
        card.progress -= removed
        log_change(g, card, "progress", -removed, source)
    return removed
