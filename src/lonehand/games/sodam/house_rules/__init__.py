"""The dungeon's house rules, one record a file. With all off, the manual's readings apply."""

from importlib import import_module
from pkgutil import iter_modules

from lonehand.engine.house_rules import Rulebook
from lonehand.games.sodam.house_rules.clauses import make_rule

RULEBOOK = Rulebook(
    [import_module(f"{__name__}.{m.name}").RULE for m in iter_modules(__path__) if not m.ispkg],
    make_rule,
)
