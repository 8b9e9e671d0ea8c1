"""What has happened since the player's last move, and how much of it their real table has copied.

A tick is kept on its event in the log. So every screen shares it, an export carries it, and it
goes with its event when the player undoes a move and makes another.
"""

from collections.abc import Collection, Sequence
from itertools import groupby

from lonehand.engine import holding
from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.store.reach import undo_targets
from lonehand.store.timeline import Mark, Timeline

LISTED = "listed"
_NO_MOVES = ("corrected", "supply-changed")


def mark_listed(events: Sequence[Json], marks: Sequence[Mark], point: int) -> int | None:
    """Mark the events since the last move, and return its point. A correction is no move."""
    openers = {event["point"]: event["type"] for event in reversed(events)}
    decision = undo_targets(marks, point)["decision"]
    while decision is not None and (
        openers.get(decision + 1) in _NO_MOVES or marks[decision].prompt == holding.PROMPT
    ):
        decision = undo_targets(marks, decision)["decision"]
    for event in events:
        if decision is None or event["point"] > decision:
            event[LISTED] = True
    return decision


def tick_off(timeline: Timeline, events: Sequence[Json], done: Collection[int]) -> None:
    """Leave ticks on just these of the listed events, which count from 0."""
    listed = [event for event in events if LISTED in event]
    ticked = set(done)
    if stray := ticked.difference(range(len(listed))):
        raise BadInput(f"Event {min(stray)} cannot be ticked off: {len(listed)} are listed.")
    for point, run in groupby(enumerate(listed), key=lambda entry: entry[1]["point"]):
        timeline.set_ticks(point, [place in ticked for place, _ in run])
