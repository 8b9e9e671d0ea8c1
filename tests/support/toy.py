"""One-off games for the engine's tests: any steps, over a list of notes and a deck."""

from dataclasses import dataclass, replace

from lonehand.engine.deck import Deck
from lonehand.engine.questions import Moment
from lonehand.engine.setup import Setup
from lonehand.engine.steps import Steps
from support import pig


@dataclass
class Notes:
    notes: list
    deck: Deck

    def copy(self):
        return Notes(list(self.notes), self.deck.copy())

    def to_json(self):
        return {"notes": list(self.notes), "deck": self.deck.to_json()}

    def moment(self):
        return Moment(1, "test")

    def forget_hidden(self):
        self.deck.forget_hidden()


def rest(g):
    g.ask("rest", "Finished?", {"yes": 1, "no": 0})
    g.finish(True, "finished")


def toy_type(*steps, cards=""):
    """Its games run the first of `steps`, and then wait at a question of the kind "rest"."""

    def begin(g):
        g.then(steps[0])
        g.then(rest)

    return replace(
        pig.GAME,
        steps=Steps({step.__name__: step for step in (begin, rest, *steps)}),
        first_step=begin,
        chance_kinds={"die": "The die", "deck": "The deck"},
        new_state=lambda setup, rules: Notes([], Deck("deck", cards)),
        read_state=lambda data: Notes(list(data["notes"]), Deck.from_json(data["deck"])),
    )


def toy(*steps, cards="", seed=0, table=()):
    return toy_type(*steps, cards=cards).start(Setup("pig", seed=seed, table=table))
