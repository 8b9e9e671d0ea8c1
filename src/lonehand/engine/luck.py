"""Keyed luck: each result is a hash of the seed and of what it is for.

Undo therefore never re-rolls, and two games on one seed keep sharing their luck after they part.
"""

import secrets
from collections.abc import Mapping
from functools import cache
from hashlib import blake2b
from itertools import product
from struct import Struct

_WORDS = Struct("<16I")


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)


def numbers(seed: int, key: str) -> tuple[int, ...]:
    """Sixteen 32-bit numbers, the same on every platform."""
    return _WORDS.unpack(blake2b(f"{seed}|{key}".encode()).digest())


def dice(seed: int, key: str, count: int) -> tuple[int, ...]:
    return tuple([number % 6 + 1 for number in numbers(seed, key)[:count]])


def dice_id(faces: tuple[int, ...]) -> str:
    return "-".join(map(str, faces))


@cache
def handfuls(count: int) -> Mapping[str, tuple[int, ...]]:
    """Every way that `count` dice can fall, by option id ("3-5")."""
    return {dice_id(faces): faces for faces in product(range(1, 7), repeat=count)}
