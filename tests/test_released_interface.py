"""A program written against a release can still make each call that the release offered."""

import inspect
import re
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

import lonehand
from lonehand import plugins

RELEASES = sorted((Path(__file__).parent / "fixtures" / "interface").glob("*.txt"))


def fault(thing, arguments):
    """Why a call with these arguments, by position or by name, would now fail."""
    if arguments == "?":
        return None
    words = [word for word in arguments.split(",") if word]
    before_star = next((at for at, word in enumerate(words) if word[0] == "*"), len(words))
    named = [word.rstrip("=") for word in words if word[0] != "*"]
    signature = inspect.signature(thing)
    if list(signature.parameters)[:before_star] != named[:before_star]:
        return f"takes {signature}"
    needed = {word: None for word in words if word[0] != "*" and word[-1] != "="}
    try:
        signature.bind(*[None] * before_star, **dict.fromkeys(named[before_star:]))
        positional = [name for name in named[:before_star] if name in needed]
        signature.bind(*positional, **{name: None for name in needed if name not in positional})
    except TypeError as error:
        return str(error)
    return None


def test_a_renamed_or_a_new_argument_is_noticed():
    assert fault(lambda g, card, times=1: None, "g,card") is None
    assert fault(lambda g, hero: None, "g,card")
    assert fault(lambda g, card, times: None, "g,card")
    assert fault(lambda g, card: None, "g,card=")


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_call_still_fits(release):
    faults = []
    for line in release.read_text().splitlines():
        module = import_module(line.split()[0])
        for name, arguments in re.findall(r" ([\w.]+)\((\S*)\)", line):
            try:
                problem = fault(attrgetter(name)(module), arguments)
            except AttributeError:
                problem = "is gone"
            if problem:
                faults.append(f"{module.__name__}.{name}({arguments}): {problem}")
    assert faults == [], "\n".join(faults)


def test_a_plug_in_written_for_0_1_0_plays_alone_and_with_a_partner(monkeypatch):
    rulebook = lonehand.house_rules("lotr")
    monkeypatch.setattr(rulebook, "_rules", dict(rulebook._rules))
    monkeypatch.setattr(plugins, "_installed", {})
    plugins.load_plugins([RELEASES[0].with_name("grace_0_1_0.py")])
    options = {"rules": "old-grace.tokens=1", "deck": "core-tactics", "seed": 1}
    alone = lonehand.start("lotr", **options)
    alone.answer_all(["keep"])
    alone.answer("draw")
    assert alone.state.notes["seen"] == (29, 6 + 1, 3, 0, 0, 30 - 7)
    shared = lonehand.start("lotr", partners=["core-lore"], **options)
    for answer in ("keep", "keep", "gimli", "beravor"):
        shared.answer(answer)
    assert shared.state.notes["seen"] == (29, 6, 3, 0, 0, 30 - 6)
