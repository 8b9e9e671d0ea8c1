"""Random play that holds any game to the engine's contract."""

import json

from lonehand.engine import snapshot
from lonehand.engine.random_bot import random_bot

MOST_DECISIONS = 50_000


def position(game):
    """Everything that a save holds, as it would come back from disk."""
    return json.loads(json.dumps(snapshot.save(game)))


class Auditor:
    """Fails when a step changes anything before a question, or asks anything after chance."""

    def __init__(self, game):
        self.game = game
        game.witness = self

    def step_begins(self, step):
        self.step = step
        self.before = self.game.state.copy()
        self.events = len(self.game.events)
        self.chance_asked = False

    def asked(self, kind, chance):
        assert not self.chance_asked, f"{self.step} asks {kind!r} after chance"
        assert len(self.game.events) == self.events, f"{self.step} emits before asking {kind!r}"
        unchanged = self.game.state.to_json() == self.before.to_json()
        assert unchanged, f"{self.step} changes the state before asking {kind!r}"
        self.chance_asked = chance

    def answered(self, kind, option):
        pass


class Recorder:
    """Lists every answer and chance result, those that needed no asking included."""

    def __init__(self, game):
        self.answers = []
        self.kept = 0
        self.paused = False
        game.witness = self

    def step_begins(self, step):
        if self.paused:  # the step runs again, and its answers with it
            del self.answers[self.kept :]
        self.kept = len(self.answers)
        self.paused = False

    def asked(self, kind, chance):
        self.paused = True

    def answered(self, kind, option):
        self.answers.append((kind, option))
        self.paused = False


def play_checked(game_type, setup, audit=False, bot=None):
    """Play to the end with invariants checked at each decision. `audit` is slower and stricter."""
    game = game_type.deal(*game_type.resolve(setup))
    choose = bot or random_bot(setup.seed)
    if audit:
        Auditor(game)

    def checked(game, question):
        assert game.decisions < MOST_DECISIONS, f"stalemate at {question!r}"
        game_type.check(game)
        if audit:
            labels = [game_type.describe(game, question, o).label for o in question.options]
            assert all(labels), f"an option of {question!r} has no label"
        return choose(game, question)

    try:
        game.play(checked)
        assert game.result is not None
        assert all(event.text() for event in game.events)
    except Exception as error:
        error.add_note(f"{setup}\n" + "\n".join(event.text() for event in game.events[-12:]))
        raise
    return game


def assert_reloading_changes_nothing(game_type, setup):
    """A game saved and reloaded at every question ends exactly like the unbroken one."""
    unbroken = play_checked(game_type, setup)
    game = game_type.start(setup)
    choose = random_bot(setup.seed)
    log = list(game.events)
    while game.result is None:
        game = snapshot.load(game_type, position(game)).copy()
        json.dumps(game.view())
        game.answer(choose(game, game.question))
        log += game.events
    assert position(game) == position(unbroken)
    assert log == unbroken.events


def feed_to_table(game_type, setup, bot=None):
    """Play a game on the engine's luck, then again at a table given the same dice and cards."""
    rolled = game_type.deal(*game_type.resolve(setup))
    script = Recorder(rolled)
    rolled.play(bot or random_bot(setup.seed))

    by_hand = setup._replace(seed=setup.seed + 1, table=tuple(game_type.chance_kinds))
    table = game_type.deal(*game_type.resolve(by_hand))
    progress = Recorder(table)
    while table.question is not None:
        kind, option = script.answers[len(progress.answers)]
        assert kind == table.question.kind, f"{table.question!r} where the script has {kind}"
        table.answer(option)
    return rolled, table
