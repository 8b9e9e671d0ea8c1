"""Steps: pending work kept as plain data, so that it can be copied and saved."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

# A registered function's name and its arguments: None, numbers, strings and tuples of them.
# A third part is the seat that the step is for. Without one it is for whoever leads the table.
Step = tuple[str, tuple[Any, ...]] | tuple[str, tuple[Any, ...], int]

P = ParamSpec("P")
F = TypeVar("F", bound=Callable[..., None])


class Steps(dict[str, Callable[..., None]]):
    """One game's step functions by name. The names and their arguments are file format."""

    def register(self, function: F) -> F:
        name = function.__name__
        taken = self.get(name)
        if taken is not None and taken.__module__ != function.__module__:
            raise ValueError(f"The step name {name!r} is already taken by {taken.__module__}.")
        self[name] = function
        return function


def planned(step: Callable[Concatenate[Any, P], None], *args: P.args, **_: P.kwargs) -> Step:
    return (step.__name__, args)


def for_seat(step: Step, seat: int | None) -> Step:
    return step if seat is None else (step[0], step[1], seat)


def frozen(value: Any) -> Any:
    """Turn the lists of decoded JSON back into the tuples that were saved."""
    if isinstance(value, list | tuple):
        return tuple(frozen(item) for item in value)
    return value
