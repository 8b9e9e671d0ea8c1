"""Where undo and redo can go from a point. Both pass over questions that were skipped."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import islice

from lonehand.engine.errors import BadInput, unknown
from lonehand.store import partner
from lonehand.store.timeline import Mark

Targets = dict[str, int | None]

_STRETCHES: dict[str, Callable[[Mark], Hashable]] = {
    "phase": lambda mark: (mark.round, mark.phase),
    "round": lambda mark: mark.round,
}


def undo_targets(marks: Sequence[Mark], point: int) -> Targets:
    """A phase or round starts at its first decision. From there, undo goes to the one before."""
    latest = _first_decision(marks, range(point - 1, -1, -1))
    if latest is None:
        return dict.fromkeys(["decision", *_STRETCHES, "start"])
    targets: Targets = {"decision": latest}
    for name, stretch in _STRETCHES.items():
        first = latest + 1 - _length(marks, range(latest, -1, -1), stretch)
        targets[name] = _first_decision(marks, range(first, point))
    return {**targets, "start": _first_decision(marks, range(point))}


def redo_targets(marks: Sequence[Mark], point: int) -> Targets:
    count = len(marks)
    following = _first_decision(marks, range(point + 1, count))
    if following is None:
        return dict.fromkeys(["decision", *_STRETCHES, "end"])
    end = _first_decision(marks, range(count - 1, point, -1))
    targets: Targets = {"decision": following}
    for name, stretch in _STRETCHES.items():
        beyond = point + _length(marks, range(point, count), stretch)
        targets[name] = _first_decision(marks, range(beyond, count)) or end
    return {**targets, "end": end}


def destination(verb: str, targets: Targets, within: range, to: str | int | None) -> int:
    """The point that `to` names: one of `targets`, or a number `within` reach."""
    if isinstance(to, str) and to.isdecimal() and len(to) < 10:
        to = int(to)
    if isinstance(to, int):
        if to not in within:
            raise BadInput(f"Cannot {verb} to point {to}.")
        return to
    if to is not None and to not in targets:
        raise unknown(f"place to {verb} to", to, targets)
    target = targets[to or "decision"]
    if target is None:
        raise BadInput(f"There is nothing to {verb}.")
    return target


def past_the_bot(verb: str, marks: Sequence[Mark], numbers: range) -> int:
    """The first of these points at which a person is asked."""
    for number in numbers:
        if marks[number].prompt != partner.PROMPT:
            return number
    raise BadInput(f"Cannot {verb} to point {numbers[0]}: that was the bot's choice.")


def decisions(marks: Sequence[Mark], numbers: Iterable[int], most: int | None = None) -> list[int]:
    return list(islice((number for number in numbers if not marks[number].skipped), most))


def _first_decision(marks: Sequence[Mark], numbers: range) -> int | None:
    return next(iter(decisions(marks, numbers, 1)), None)


def _length(marks: Sequence[Mark], numbers: range, stretch: Callable[[Mark], Hashable]) -> int:
    """How many of these points share the first one's stretch. One that has ended never returns."""
    here = stretch(marks[numbers[0]])

    def beyond(number: int) -> bool:
        return stretch(marks[number]) != here

    reach = 1
    while reach < len(numbers) and not beyond(numbers[reach]):
        reach *= 2
    return bisect_left(numbers, True, reach // 2, min(reach, len(numbers)), key=beyond)
