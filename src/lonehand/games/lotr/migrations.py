"""Rewrites the card game's older snapshots. Names are spelt out, since the code's may change."""

import json
from typing import Any

from lonehand.engine.questions import Json


def to_format_2(saved: Json) -> Json:
    saved = json.loads(json.dumps(saved))  # a copy, in which every tuple is a list
    _close_window_after_the_deal(saved)
    _widen_occurrences(saved["stack"])
    _make_gollum_an_ally(saved)
    _seat_the_player(saved["state"])
    return {**saved, "format": 2}


def _close_window_after_the_deal(saved: Json) -> None:
    """An escape test had a second window."""

    def is_that_window(step: list[object]) -> bool:
        return step[0] in ("escape_window", "action_window") and step[1] == ["test.2"]

    if saved["stack"] and is_that_window(saved["stack"][-1]):
        saved["answers"] = []
    saved["stack"] = [step for step in saved["stack"] if not is_that_window(step)]


def _widen_occurrences(stack: list[Any]) -> None:
    """Everything that a waiting effect answers had befallen the one player."""
    events: list[list[Any]] = []
    for name, args in stack:
        if name == "offer_responses":
            events += args[0] or ()
        elif name == "resolve_in_order":
            events += [event for _, _, event in args[0] or ()]
        elif name == "resolve" and len(args) > 2 and args[2]:
            events.append(args[2])
    for event in events:
        if len(event) == 7:
            event += ["", 0, 0, [0] * len(event[5])]


def _make_gollum_an_ally(saved: Json) -> None:
    for card in saved["state"]["cards"]:
        if card["zone"] == "held":
            card["zone"] = "party"
    for name, args in saved["stack"]:
        if name == "resolve_in_order":
            for key, _, event in args[0] or ():
                if key == "02130:gollum_is_killed":
                    event[0], event[7] = "leaves-play", "destroyed"


def _seat_the_player(state: Json) -> None:
    seat = {name: state.pop(name) for name in ("heroes", "deck", "threat", "hand", "discard")}
    state.update(seats=[{**seat, "eliminated": False}], first=0, turn=0, watches=[])


MIGRATIONS = (to_format_2,)
