"""Where the first release kept the cards. Plug-ins may still import them from here."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType

_GAME = __name__.rpartition(".")[0]
_VOCABULARY = ("costs", "declare", "effects", "perils", "targets")


def _home(name: str) -> str:
    path = name.removeprefix(f"{__name__}.")
    if path == "printed":
        return f"{_GAME}.printed"
    return f"{_GAME}.{'vocabulary' if path in _VOCABULARY else 'packs'}.{path}"


class _FormerPaths(MetaPathFinder, Loader):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.startswith(f"{__name__}.") and find_spec(_home(name)) is not None:
            return ModuleSpec(name, self)
        return None

    def exec_module(self, module: ModuleType) -> None:
        # The same module, not a copy, which would declare its cards twice.
        sys.modules[module.__name__] = import_module(_home(module.__name__))


sys.meta_path.insert(0, _FormerPaths())
