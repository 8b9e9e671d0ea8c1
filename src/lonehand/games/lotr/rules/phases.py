"""How every phase begins and ends."""

from lonehand.games.lotr import hooks
from lonehand.games.lotr.rules.position import let_expire
from lonehand.games.lotr.rules.timing import (
    announce,
    awaited,
    end_watches,
    resolve_delayed,
    wake_watches,
)
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import PHASE_BEGINS, PHASE_ENDS, Occurrence


def begin_phase(g: Game, phase: Phase) -> None:
    g.state.phase = phase
    if g.rules.chosen:
        g.rules.apply(hooks.PHASE_BEGINS, None, g)
    announce(g, PHASE_BEGINS)


@step
def end_phase(g: Game) -> None:
    """What lasts until the end of the phase expires just before what happens at its end."""
    if g.state.effects:
        let_expire(g, Period.PHASE)
    if awaited(g, PHASE_ENDS):
        announce(g, PHASE_ENDS)
        g.then(close_phase)
    else:
        g.state.phase_uses.clear()


@step
def close_phase(g: Game) -> None:
    """An effect at the end of a phase can open a window, so whatever that began ends too."""
    let_expire(g, Period.PHASE)
    resolve_delayed(g, Occurrence(PHASE_ENDS))
    g.state.delayed.clear()
    wake_watches(g, [Occurrence(PHASE_ENDS)])
    end_watches(g, Period.PHASE)
    g.state.phase_uses.clear()
