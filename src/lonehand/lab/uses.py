"""Whether a house rule counts its uses, which tells "never came up" from "not counted"."""

from types import CodeType, FunctionType

from lonehand.engine.game import Game
from lonehand.engine.house_rules import HouseRule


def counts_uses(rule: HouseRule) -> bool:
    """Whether a hook, or a function of its file that it leads to, mentions `Game.used`.

    No rule has to declare it, so this holds for every plug-in that has been written.
    """
    if rule.definition:  # the workshop counts for its rules
        return True
    waiting = [hook for hook in rule.hooks.values() if isinstance(hook, FunctionType)]
    seen = set(waiting)
    while waiting:
        function = waiting.pop()
        names = _names(function.__code__)
        if Game.used.__name__ in names:
            return True
        for found in map(function.__globals__.get, names):
            if not isinstance(found, FunctionType) or found in seen:
                continue
            if found.__globals__ is function.__globals__:
                seen.add(found)
                waiting.append(found)
    return False


def _names(code: CodeType) -> set[str]:
    inner = (_names(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)
