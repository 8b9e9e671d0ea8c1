"""Rewrites the card game's older snapshots. Names are spelt out, since the code's may change."""

import json

from lonehand.engine.questions import Json


def to_format_2(saved: Json) -> Json:
    saved = json.loads(json.dumps(saved))  # a copy, in which every tuple is a list
    _close_window_after_the_deal(saved)
    _make_gollum_an_ally(saved)
    return {**saved, "format": 2}


def _close_window_after_the_deal(saved: Json) -> None:
    """An escape test had a second window."""

    def is_that_window(step: list[object]) -> bool:
        return step[0] in ("escape_window", "action_window") and step[1] == ["test.2"]

    if saved["stack"] and is_that_window(saved["stack"][-1]):
        saved["answers"] = []
    saved["stack"] = [step for step in saved["stack"] if not is_that_window(step)]


def _make_gollum_an_ally(saved: Json) -> None:
    for card in saved["state"]["cards"]:
        if card["zone"] == "held":
            card["zone"] = "party"
    for step in saved["stack"]:
        if step[0] == "resolve_in_order":
            for key, _, event in step[1][0] or ():
                if key == "02130:gollum_is_killed":
                    event[:] = ["leaves-play", *event[1:7], "destroyed"]


MIGRATIONS = (to_format_2,)
