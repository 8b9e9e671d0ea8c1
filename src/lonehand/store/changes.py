"""The difference between two JSON values, so that an undo history stays small."""

from collections.abc import Iterator
from typing import Any

# A path of keys and indexes, and the value that now stands there. The empty path is the whole.
Change = tuple[list[str | int], Any]


def changes(old: Any, new: Any) -> list[Change]:
    return list(_changes(old, new, []))


def changed(value: Any, changes: list[Change]) -> Any:
    """`value` with the changes made. Neither is altered, and the result shares their parts."""
    for path, part in changes:
        value = _replaced(value, path, part)
    return value


def _changes(old: Any, new: Any, path: list[str | int]) -> Iterator[Change]:
    # Key order can decide the order of options, so a reordered object is a new one.
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        for key in new:
            yield from _changes(old[key], new[key], [*path, key])
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        inner = [
            change
            for index in range(len(new))
            for change in _changes(old[index], new[index], [*path, index])
        ]
        shifted = len(inner) > 1 and len(repr(inner)) > len(repr(new))
        yield from [(path, new)] if shifted else inner
    elif isinstance(new, dict | list) or type(old) is not type(new) or old != new:
        yield path, new


def _replaced(value: Any, path: list[str | int], part: Any) -> Any:
    if not path:
        return part
    twin = value.copy()
    twin[path[0]] = _replaced(value[path[0]], path[1:], part)
    return twin
