"""Progress on locations and on the quest."""

from collections.abc import Iterable

from lonehand.games.lotr.rules.leaving import take_off_table
from lonehand.games.lotr.rules.log import log_change
from lonehand.games.lotr.rules.position import follow_up
from lonehand.games.lotr.rules.timing import occurrence
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import EXPLORED, PROGRESS_PLACED, Occurrence


def advance_quest(g: Game, points: int, source: str) -> None:
    """Progress aimed at the quest fills the active location first."""
    events: list[Occurrence] = []
    if (active := g.state.active) is not None:
        buffered = min(points, active.printed.quest_points - active.progress)
        points -= buffered
        events += _place(g, active, buffered, source)
    if points:
        quest = g.state.quest
        quest.progress += points
        log_change(g, quest, "progress", points, source)
        events.append(occurrence(PROGRESS_PLACED, quest, points))
    follow_up(g, events)


def explore(g: Game, locations: Iterable[Card], points: int, source: str) -> None:
    """Progress aimed at locations. None spills over."""
    follow_up(g, [event for card in list(locations) for event in _place(g, card, points, source)])


def _place(g: Game, location: Card, points: int, source: str) -> list[Occurrence]:
    location.progress += points
    log_change(g, location, "progress", points, source)
    if location.progress < location.printed.quest_points:
        return []
    return take_off_table(g, location, EXPLORED)


def remove_progress(g: Game, card: Card, points: int, source: str) -> int:
    removed = min(points, card.progress)
    if removed:
        card.progress -= removed
        log_change(g, card, "progress", -removed, source)
    return removed
