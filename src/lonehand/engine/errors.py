"""Errors that are the input's fault. Their messages are written for the player."""

from collections.abc import Iterable

MOST_NAMES_LISTED = 20


class BadInput(ValueError):
    """Something a player supplied cannot be used; the message names the cause."""


class IllegalOption(BadInput):
    """An answer that the open question does not offer."""


class BadSetting(BadInput):
    """A value that a house rule's setting cannot take.

    The message names the setting as it is typed; `on_a_form` names it as a form shows it.
    """

    def __init__(self, message: str, on_a_form: str = "") -> None:
        super().__init__(message)
        self.on_a_form = on_a_form or message


class BadSave(BadInput):
    """A saved game that this release cannot open."""


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is probably a misspelling of."""
    from rapidfuzz import fuzz, process, utils

    match = process.extractOne(
        name, list(known), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=70
    )
    return match[0] if match else None


def unknown(what: str, name: str, known: Iterable[str]) -> BadInput:
    """The error for a name that is not among `known`, with a hint at what is."""
    names = list(known)
    message = f"Unknown {what} {name[:80]!r}."
    if guess := closest(name, names):
        message += f" Did you mean {guess!r}?"
    elif 0 < len(names) <= MOST_NAMES_LISTED:
        message += f" Choose from: {', '.join(names)}."
    return BadInput(message)
