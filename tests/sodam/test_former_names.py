"""A plug-in written against the first release still finds what it imports."""

from importlib import import_module
from pathlib import Path

import pytest

from lonehand.games.sodam.skirmish import losses, morale

RELEASED = Path(__file__).parents[1] / "fixtures" / "dungeon-names-0.1.0.txt"


def test_every_released_name_is_still_there():
    missing = []
    for line in RELEASED.read_text().splitlines():
        path, *names = line.split()
        module = import_module(f"lonehand.games.sodam.{path}")
        missing += [f"{path}.{name}" for name in names if not hasattr(module, name)]
    assert missing == []


def test_a_moved_name_is_the_same_thing_and_a_wrong_one_is_still_an_error():
    assert morale.lose is losses.lose
    with pytest.raises(AttributeError, match="loose"):
        _ = morale.loose
