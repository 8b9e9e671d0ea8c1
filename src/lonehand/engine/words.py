"""Wording that every part of the program shares."""

import re
from collections.abc import Sequence


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 round", "2 rounds", "1,000 games"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(words: Sequence[str]) -> str:
    """As in a sentence: "A, B and C"."""
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def round_name(number: int, noun: str = "Round") -> str:
    """Whatever comes before the first round or turn is the set-up."""
    return f"{noun} {number}" if number else "Set-up"


def rule_in_words(label: str) -> str:
    """A house rule's label, with its settings as a page shows them: "first round 2"."""

    def worded(setting: re.Match[str]) -> str:
        name, value = setting[1].replace("_", " "), setting[2]
        return {"true": name, "false": f"{name} off"}.get(value, f"{name} {value}")

    return re.sub(r"(\w+)=([^,)]+)", worded, label)


def share_in_words(chance: float) -> str:
    """A percentage that reads as certain only when it is."""
    if 1e-9 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"
