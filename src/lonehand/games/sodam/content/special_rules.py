"""The special rules, and the points formula that prices them."""

import tomllib
from collections.abc import Iterable, Mapping
from importlib.resources import files
from typing import Any, NamedTuple


class SpecialRule(NamedTuple):
    """`key` is the rule's name in a warband code; a `pool` rule may set points aside there."""

    id: str
    name: str
    key: str
    cost: int
    personality: bool = False
    takes_text: bool = False
    pool: bool = False
    summary: str = ""

    @property
    def played(self) -> bool:
        return bool(self.summary)


def own_text(name: str) -> str:
    """One of the TOML files that come with the game."""
    path = files("lonehand.games.sodam.content") / "data" / f"{name}.toml"
    return path.read_text(encoding="utf-8")


def own_data(name: str) -> dict[str, Any]:
    return tomllib.loads(own_text(name))


SPECIAL_RULES = {
    rule: SpecialRule(rule, **fields) for rule, fields in own_data("special_rules").items()
}
SHOOTERS = ("shooter-short", "shooter-medium", "shooter-long")


def points(quality: int, combat: int, rules: Iterable[str], costs: Mapping[str, int]) -> int:
    """(5 × C + rule costs) × (7 − Q) / 2, halves up. `costs` may reprice any rule."""
    base = (5 * combat or 1) + sum(costs.get(rule, SPECIAL_RULES[rule].cost) for rule in rules)
    return max(1, (base * (7 - quality) + 1) // 2)


def rule_name(rule: str, text: str = "") -> str:
    """A rule as a roster writes it: "Lethal (goblin)"."""
    name = SPECIAL_RULES[rule].name
    return f"{name} ({text})" if text and SPECIAL_RULES[rule].takes_text else name
