"""Turning the quest's stages."""

from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.events import StageBegins
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.rules.ending import win
from lonehand.games.lotr.rules.leaving import take_off_table
from lonehand.games.lotr.rules.piles import RANDOM
from lonehand.games.lotr.rules.table import attachments_on
from lonehand.games.lotr.rules.using import resolve
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import DISCARD, QUEST
from lonehand.games.lotr.steps import Game, step


def stage_number(g: Game) -> int:
    code = g.state.quest.printed.front or g.state.quest.code
    return 1 + [code in codes for codes in SCENARIOS[g.setup.scenario].stages].index(True)


def begin_stage(g: Game, code: str, with_setup: bool = False) -> None:
    state, text = g.state, TEXTS[code]
    for old in state.zones[QUEST].copy():
        for attachment in attachments_on(g, old):
            take_off_table(g, attachment, DISCARD)
        state.drop(old)
    state.stage_open = False
    quest = state.create(code, QUEST)
    g.emit(StageBegins(quest.id, code, quest.name))
    if with_setup and text.setup is not None:
        g.then_for(None, resolve, text.setup.key, quest.id)
    if text.when_revealed is not None:
        g.then_for(None, resolve, text.when_revealed.key, quest.id)
    g.then(open_stage)


@step
def open_stage(g: Game) -> None:
    g.state.stage_open = True


def leave_stage(g: Game) -> None:
    """Go on to the next stage without defeating this one."""
    g.state.stage_open = False
    g.then_for(None, next_stage, g.state.quest.id)


@step
def next_stage(g: Game, defeated: str) -> None:
    if g.state.quest.id != defeated:  # its own text has sent the quest elsewhere
        return
    later = SCENARIOS[g.setup.scenario].stages[stage_number(g) :]
    if not later:
        win(g)
    paths = {PRINTED[code].slug: code for code in later[0]}
    prompt = "Take one of the next stage's cards at random. Which is it?"
    begin_stage(g, g.pick(RANDOM, prompt, paths, "path") if len(paths) > 1 else later[0][0])
