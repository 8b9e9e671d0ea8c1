"""The dungeon's house rules, one record a file. With all off, the manual's readings apply."""

from importlib import import_module
from pkgutil import iter_modules

from lonehand.engine.house_rules import Rulebook

RULEBOOK = Rulebook(
    import_module(f"{__name__}.{module.name}").RULE for module in iter_modules(__path__)
)
