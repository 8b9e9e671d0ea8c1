"""Lonehand: a referee and house-rule lab for solo tabletop games."""

from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"
__all__ = [
    "BadInput",
    "Game",
    "HouseRule",
    "Setting",
    "compare",
    "house_rules",
    "load",
    "play",
    "save",
    "sim",
    "start",
]

if TYPE_CHECKING:
    from lonehand.python_api import (
        BadInput,
        Game,
        HouseRule,
        Setting,
        compare,
        house_rules,
        load,
        play,
        save,
        sim,
        start,
    )
else:

    def __getattr__(name: str) -> Any:
        """Import on first use, so that the command line starts quickly."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from lonehand import python_api

        return getattr(python_api, name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
