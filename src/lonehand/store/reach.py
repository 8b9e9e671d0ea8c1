"""Where undo and redo can go from a point. Both pass over questions that were skipped."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from lonehand.engine.errors import BadInput, unknown
from lonehand.store.timeline import Mark

Targets = dict[str, int | None]

_STRETCHES: dict[str, Callable[[Mark], Hashable]] = {
    "phase": lambda mark: (mark.round, mark.phase),
    "round": lambda mark: mark.round,
}


def undo_targets(marks: Sequence[Mark], point: int) -> Targets:
    """A phase or round starts at its first decision. From there, undo goes to the one before."""
    earlier = decisions(marks, range(point - 1, -1, -1))
    if not earlier:
        return dict.fromkeys(["decision", *_STRETCHES, "start"])
    targets: Targets = {"decision": earlier[0]}
    for name, stretch in _STRETCHES.items():
        for number in earlier:
            if stretch(marks[number]) != stretch(marks[earlier[0]]):
                break
            targets[name] = number
    return {**targets, "start": earlier[-1]}


def redo_targets(marks: Sequence[Mark], point: int) -> Targets:
    later = decisions(marks, range(point + 1, len(marks)))
    if not later:
        return dict.fromkeys(["decision", *_STRETCHES, "end"])
    targets: Targets = {"decision": later[0]}
    for name, stretch in _STRETCHES.items():
        beyond = (number for number in later if stretch(marks[number]) != stretch(marks[point]))
        targets[name] = next(beyond, later[-1])
    return {**targets, "end": later[-1]}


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


def decisions(marks: Sequence[Mark], numbers: Iterable[int]) -> list[int]:
    return [number for number in numbers if not marks[number].skipped]
