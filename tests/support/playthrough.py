"""A game as text: its set-up, then each question with its answer and what followed."""

import json
from random import Random

from lonehand.engine.setup import Setup
from lonehand.games import game_type, strategy

MOST_LISTED = 12  # a dungeon move can have hundreds of options
WHIM = 0.1  # how often a recording strays from the bot, to reach what the bot avoids


def write(setup, choose, most):
    """Play up to `most` answers. `choose` may return None to stop."""
    game = game_type(setup.game).start(setup)
    lines = [json.dumps(setup.to_json(), ensure_ascii=False)]
    for _ in range(most):
        lines += [f"    {event.text()}" for event in game.events]
        game.events.clear()
        if (question := game.question) is None:
            break
        options = list(question.options)
        offered = " ".join(options) if len(options) <= MOST_LISTED else f"{len(options)} options"
        lines.append(f"{question.kind}: {offered}")
        if (answer := choose(game, question)) not in options:
            break
        lines.append(f"> {answer}")
        game.answer(answer)
    return "\n".join(lines) + "\n"


def record(setup, most):
    bot, random = strategy(setup.game).player(), Random(setup.seed)

    def choose(game, question):
        if question.picked is None and random.random() < WHIM:
            return random.choice(list(question.options))
        return bot(game, question)

    return replay(write(setup, choose, most))


def replay(text):
    """Give the recorded answers, so that a change to a bot changes no playthrough."""
    header, *lines = text.splitlines()
    answers = [line.removeprefix("> ") for line in lines if line.startswith("> ")]
    waiting = iter(answers)
    setup = Setup.from_json(json.loads(header))
    return write(setup, lambda game, question: next(waiting, None), len(answers) + 1)
