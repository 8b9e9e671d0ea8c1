"""Carrying a move out, and what it sets off: free hacks, Terror, cards and the goal."""

from lonehand.engine.events import Note
from lonehand.games.former_names import keep_names
from lonehand.games.sodam import hooks
from lonehand.games.sodam.skirmish import dice, fights, losses, placing, quality
from lonehand.games.sodam.state import Battle, State, step


def move(g: Battle, figure: int, square: int) -> None:
    """A move that the figure has paid for. Terror or a free hack may still stop it."""
    s = g.state
    s.moved = True
    if not s.enemies(figure):
        placing.shift(g, figure, square, "moves")
    elif "fearless" not in s.figures[figure].rules and any(
        "terror" in s.figures[foe].rules for foe in _met(s, figure, square)
    ):
        dice.quality_test(g, figure, quality.TERROR, 1, brave_terror, square)
    else:
        _set_off(g, figure, square)


@step
def brave_terror(g: Battle, figure: int, successes: int, failures: int, square: int) -> None:
    if successes:
        _set_off(g, figure, square)
    else:
        g.emit(Note(f"{g.state.figures[figure].name} dares not go near, and loses the action."))


def _set_off(g: Battle, figure: int, square: int) -> None:
    if g.state.standing_foes(figure):
        g.rules.apply(hooks.HAPPENED, None, g, "leave-melee")
        fights.draw_free_hacks(g, figure)
        g.then(finish_move, figure, square)
    else:
        finish_move(g, figure, square)


@step
def finish_move(g: Battle, figure: int, square: int) -> None:
    s = g.state
    if s.at[figure] < 0 or figure in s.fallen or square in s.occupant:
        return
    met = _met(s, figure, square)
    s.charged += tuple(met)
    placing.shift(g, figure, square, "moves")
    if met and "terror" in s.figures[figure].rules:
        losses.shake(g, [foe for foe in met if "fearless" not in s.figures[foe].rules], "Terror")


def _met(s: State, figure: int, square: int) -> list[int]:
    """The enemies that a move to this square brings into contact."""
    before, after = s.board.contacts(s.at[figure]), s.board.contacts(square)
    return [foe for foe in s.enemies(figure) if s.at[foe] in after and s.at[foe] not in before]


keep_names(
    __name__,
    {
        "stand": "skirmish.placing",
        "slide": "skirmish.placing",
        "shift": "skirmish.placing",
        "arrive": "skirmish.placing",
        "is_players": "skirmish.quality",
    },
)
