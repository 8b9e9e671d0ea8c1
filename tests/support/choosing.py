"""Choose options by name. A wrong choice prints the open question."""

import re
import unicodedata


def plain(text):
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if letter.isalnum())


def open_question(game):
    log = "".join(f"\n  | {event.text()}" for event in game.events[-8:])
    if game.question is None:
        return f"The game is over: {game.result}{log}"
    options = "".join(f"\n  {option.id}: {option.label}" for option in game.options()[:40])
    return f"[{game.question.kind}] {game.question.prompt}{options}{log}"


def find_option(game, name):
    """The id of the option with this id or label, or of the only one whose label holds `name`.

    "Move to 3,1" is the move to that x and y of a drawn position.
    """
    name = re.sub(r"^Move to (?=\d+,\d+$)", "move:", name)
    options = game.options()
    for test in (
        lambda option: option.id == name,
        lambda option: plain(option.label) == plain(name),
    ):
        if found := [option for option in options if test(option)]:
            return found[0].id
    found = [option for option in options if plain(name) in plain(option.label)]
    return found[0].id if len({option.label for option in found}) == 1 else None


def choose(game, *names):
    __tracebackhide__ = True
    for name in names:
        option = find_option(game, name)
        assert option is not None, f"No one option is {name!r}.\n{open_question(game)}"
        game.answer(option)
