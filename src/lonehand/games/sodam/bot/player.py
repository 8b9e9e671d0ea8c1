"""The `rules` bot: it makes the best-looking whole move, an option at a time."""

from lonehand.engine.questions import Question
from lonehand.games.sodam.bot.choices import choices
from lonehand.games.sodam.state import Battle


class Player:
    """All that it remembers is the rest of the move that it is in the middle of."""

    def __init__(self) -> None:
        self._rest: tuple[str, ...] = ()
        self._given: list[tuple[str, str]] = []

    def __call__(self, g: Battle, question: Question) -> str | None:
        if question.chance:
            return None
        if not (self._rest and g.answers == self._given and self._rest[0] in question.options):
            self._rest = next(choices(g, question)).options
        option, self._rest = self._rest[0], self._rest[1:]
        self._given = [*g.answers, (question.kind, option)]
        return option
