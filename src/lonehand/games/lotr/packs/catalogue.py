"""Importing this module declares every pack's cards."""

from importlib import import_module
from pkgutil import iter_modules

from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.printed import PRINTED, TABLES

for _folder in TABLES:
    _pack = import_module(f"{__package__}.{_folder}")
    for _module in iter_modules(_pack.__path__):
        import_module(f"{_pack.__name__}.{_module.name}")

# A row in a table with no declaration would otherwise be played as a blank.
if _missing := [f"{card.name} ({code})" for code, card in PRINTED.items() if code not in TEXTS]:
    raise ImportError(f"These cards have no declared text: {', '.join(_missing)}")


def summary(code: str) -> str:
    """What a card does, in our own words. Printed keywords are not repeated."""
    return TEXTS[code].summary


def shadow_summary(code: str) -> str:
    return TEXTS[code].shadow_summary
