"""What a game lets an author say: moments, conditions and effects, each with its blanks."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from lonehand.engine.questions import Json
from lonehand.engine.words import listed

# A phrase's blanks as they are filled in, with numbers in place of settings.
Said = Mapping[str, Any]

# No clause holds after this round, so that no rule can keep a game from ending.
LAST_ROUND = 100


class Number(NamedTuple):
    """`setting` and `label` are the name and description proposed when it is made a setting."""

    setting: str
    label: str
    default: int
    low: int
    high: int

    def to_json(self) -> Json:
        return self._asdict()


class Pick(NamedTuple):
    """A choice of words, by their ids. The first is the default."""

    label: str
    words: Mapping[str, str]

    @property
    def default(self) -> str:
        return next(iter(self.words))

    def to_json(self) -> Json:
        return {"label": self.label, "default": self.default, "words": dict(self.words)}


class Phrase(NamedTuple):
    """A condition or an effect. `form` has a {place} for each blank; `say` reads it back."""

    title: str
    form: str
    blanks: Mapping[str, Number | Pick]
    say: Callable[[Said], str]
    # An effect's moments, the likeliest first, its heading in a menu, and the rule it builds on.
    moments: tuple[str, ...] = ()
    topic: str = ""
    needs: str = ""

    def to_json(self) -> Json:
        blanks = {key: blank.to_json() for key, blank in self.blanks.items()}
        shown = {"title": self.title, "form": self.form, "topic": self.topic}
        return {**shown, "blanks": blanks, "moments": list(self.moments)}


class Moment(NamedTuple):
    words: str
    conditions: tuple[str, ...] = ()
    is_implied: bool = False  # a sentence with a condition leaves these words out


class Phrasebook(NamedTuple):
    """The ids of moments, phrases, blanks and words are file format."""

    game: str
    moments: Mapping[str, Moment]
    conditions: Mapping[str, Phrase]
    effects: Mapping[str, Phrase]

    def to_json(self) -> Json:
        return {
            "moments": {key: moment._asdict() for key, moment in self.moments.items()},
            "conditions": {key: phrase.to_json() for key, phrase in self.conditions.items()},
            "effects": {key: phrase.to_json() for key, phrase in self.effects.items()},
        }


# Conditions that any game can use. Each tests one number, which the game supplies.

EVERY, BETWEEN = "every", "between"
_ONE_OR_MANY = re.compile(r"\((.*?)\|(.*?)\)")
_COMPARISONS = Pick("More or less", {"at-least": "at least", "at-most": "at most"})


def every(noun: str) -> Phrase:
    def say(said: Said) -> str:
        gap, first = said["gap"], said["first"]
        if gap < 2:
            return f"from {noun} {first} on" if gap else f"in no {noun}"
        numbers = [str(first + gap * times) for times in range(3)]
        return f"in {noun}s {listed([*numbers, 'so on'])}"

    blanks = {
        "gap": Number("every", f"{noun.title()}s from one time to the next; 0 for never", 3, 0, 50),
        "first": Number(f"first_{noun}", f"The first {noun}", 3, 1, 50),
    }
    return Phrase(f"Every few {noun}s", f"every {{gap}} {noun}s from {noun} {{first}}", blanks, say)


def between(noun: str) -> Phrase:
    def say(said: Said) -> str:
        first, last = said["first"], said["last"]
        if first > last:
            return f"in no {noun}"
        return f"in {noun} {first}" if first == last else f"in {noun}s {first} to {last}"

    blanks = {
        "first": Number(f"from_{noun}", f"The first {noun}", 1, 1, LAST_ROUND),
        "last": Number(f"to_{noun}", f"The last {noun}", 3, 1, LAST_ROUND),
    }
    return Phrase(f"In certain {noun}s", f"in {noun}s {{first}} to {{last}}", blanks, say)


def compared(title: str, form: str, amount: Number) -> Phrase:
    """`form` holds {compare} and {amount}, and words such as "(card|cards)" that follow it."""

    def say(said: Said) -> str:
        words = form.format(compare=_COMPARISONS.words[said["compare"]], amount=said["amount"])
        return _ONE_OR_MANY.sub(r"\1" if said["amount"] == 1 else r"\2", words)

    blanks: dict[str, Number | Pick] = {"compare": _COMPARISONS, "amount": amount}
    return Phrase(title, _ONE_OR_MANY.sub(r"\2", form), blanks, say)


def is_met(kind: str, said: Said, number: int) -> bool:
    """Whether a condition made by `every`, `between` or `compared` holds of this number."""
    if kind == EVERY:
        since = number - said["first"]
        return bool(said["gap"] and since >= 0 and since % said["gap"] == 0)
    if kind == BETWEEN:
        return bool(said["first"] <= number <= said["last"])
    at_least = said["compare"] == "at-least"
    return bool(number >= said["amount"] if at_least else number <= said["amount"])


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
