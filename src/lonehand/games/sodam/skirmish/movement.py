"""Carrying a move out, and what it sets off: free hacks, Terror, cards and the goal."""

from lonehand.engine.events import Note
from lonehand.games.sodam import hooks
from lonehand.games.sodam.events import Moved, Stood
from lonehand.games.sodam.goblins import encounters
from lonehand.games.sodam.scenarios import goals
from lonehand.games.sodam.skirmish import dice, fights, morale, quality
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.skirmish.grid import line, xy
from lonehand.games.sodam.skirmish.reach import turns_cards
from lonehand.games.sodam.state import NOBODY, Battle, State, step


def is_players(s: State, figure: int) -> bool:
    """Whether the player decides for this figure: a dwarf, the commander or one in his command."""
    who = s.figures[figure]
    return (
        who.side == DWARVES or who.reaction == "command" or quality.leader_of(s, figure) != NOBODY
    )


def stand(g: Battle, figure: int) -> None:
    g.state.fallen.discard(figure)
    g.emit(Stood(g.state.figures[figure].id, g.state.figures[figure].name))


def move(g: Battle, figure: int, square: int) -> None:
    """A move that the figure has paid for. Terror or a free hack may still stop it."""
    s = g.state
    s.moved = True
    if not s.enemies(figure):
        shift(g, figure, square, "moves")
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
    shift(g, figure, square, "moves")
    if met and "terror" in s.figures[figure].rules:
        morale.shake(g, [foe for foe in met if "fearless" not in s.figures[foe].rules], "Terror")


def _met(s: State, figure: int, square: int) -> list[int]:
    """The enemies that a move to this square brings into contact."""
    before, after = s.board.contacts(s.at[figure]), s.board.contacts(square)
    return [foe for foe in s.enemies(figure) if s.at[foe] in after and s.at[foe] not in before]


def slide(g: Battle, figure: int, square: int, how: str) -> None:
    """Move the figure and nothing more."""
    s = g.state
    origin = s.at[figure]
    s.put(figure, square)
    if g.watched:
        who = s.figures[figure]
        path = tuple([xy(origin + offset) for offset in line(square - origin).path])
        g.emit(Moved(who.id, who.name, how, xy(origin), xy(square), path))


def shift(g: Battle, figure: int, square: int, how: str) -> None:
    """Move the figure, turning the card of a tile that it enters or reaching the goal."""
    origin = g.state.at[figure]
    slide(g, figure, square, how)
    arrive(g, figure, origin)


def arrive(g: Battle, figure: int, origin: int) -> None:
    s = g.state
    board, square = s.board, s.at[figure]
    tile = board.tile_of[square]
    if tile in s.facedown and tile != board.tile_of.get(origin) and turns_cards(s.figures[figure]):
        g.then(encounters.reveal_card, tile)
    if square in board.goal and s.figures[figure].side == DWARVES:
        goals.reach_goal(g, figure)
