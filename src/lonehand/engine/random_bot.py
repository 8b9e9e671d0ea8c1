"""The bot that picks any legal option. It finds faults in the rules and times the engine."""

from random import Random
from typing import Any

from lonehand.engine.game import Chooser, Game
from lonehand.engine.questions import Question


def random_bot(seed: int) -> Chooser:
    # Only random() is promised to give the same numbers in every Python release.
    random = Random(seed).random

    def choose(game: Game[Any], question: Question) -> str:
        options = list(question.options)
        return options[int(random() * len(options))]

    return choose
