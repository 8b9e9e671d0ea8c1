"""Names that a release offered, which plug-ins may still import from their old place."""

import sys
from collections.abc import Mapping
from importlib import import_module
from typing import Any


def keep_names(module: str, homes: Mapping[str, str], successor: str = "") -> None:
    """Let `module` answer for names that have left it.

    A home is "module:name" within the same game. Any other name is looked for in `successor`.
    Nothing is imported until it is asked for, so an old name may live in a higher layer.
    """

    game = ".".join(module.split(".")[:3])

    def find(name: str) -> Any:
        home, _, new_name = homes.get(name, successor).partition(":")
        if not home or name.startswith("__"):
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        return getattr(import_module(f"{game}.{home}"), new_name or name)

    vars(sys.modules[module])["__getattr__"] = find
