"""List the public functions, classes and methods of the importable Lonehand, with their arguments.

    python scripts/list_interface.py > tests/fixtures/interface/VERSION.txt

Run it once for each release. The tests hold every later release to each list.
"""

import inspect
import pkgutil
from collections.abc import Iterator
from importlib import import_module
from typing import Any

import lonehand

REACHED_OTHERWISE = ("lonehand.cli.commands.", "lonehand.web.routes.")  # by flags and routes


def arguments(thing: Any) -> str:
    """`a,b=,*,c=`: the names in order, with = after each that may be left out."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:  # a class that takes a built-in's arguments
        return "?"
    words = []
    for each in parameters:
        if each.kind is each.KEYWORD_ONLY and not any(word[0] == "*" for word in words):
            words.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        words.append(stars + each.name + "=" * (each.default is not each.empty))
    return ",".join(words)


def offered(module: Any) -> Iterator[str]:
    for name, thing in vars(module).items():
        if name[0] == "_" or getattr(thing, "__module__", None) != module.__name__:
            continue
        if inspect.isclass(thing) or inspect.isroutine(thing):
            yield f"{name}({arguments(thing)})"
        for member, value in vars(thing).items() if inspect.isclass(thing) else ():
            if member[0] != "_" and inspect.isfunction(value):
                yield f"{name}.{member}({arguments(value)})"


def main() -> None:
    for found in pkgutil.walk_packages(lonehand.__path__, "lonehand."):
        if not found.name.startswith(REACHED_OTHERWISE) and not found.name.endswith("__main__"):
            print(found.name, *offered(import_module(found.name)))


if __name__ == "__main__":
    main()
