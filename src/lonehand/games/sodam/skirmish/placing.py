"""Putting a figure on a square, whatever made it go: a move, a recoil or a flight."""

from lonehand.games.sodam.events import Moved, Stood
from lonehand.games.sodam.goblins import encounters
from lonehand.games.sodam.scenarios import exploring, goals
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.skirmish.grid import line, xy
from lonehand.games.sodam.skirmish.reach import turns_cards
from lonehand.games.sodam.state import Battle


def stand(g: Battle, figure: int) -> None:
    g.state.fallen.discard(figure)
    g.emit(Stood(g.state.figures[figure].id, g.state.figures[figure].name))


def slide(g: Battle, figure: int, square: int, how: str) -> None:
    """Move the figure and nothing more."""
    s = g.state
    origin = s.at[figure]
    s.put(figure, square)
    if g.watched:
        who = s.figures[figure]
        path = tuple([xy(origin + offset) for offset in line(square - origin).path])
        g.emit(Moved(who.id, who.name, how, xy(origin), xy(square), path, s.board.place(square)))


def shift(g: Battle, figure: int, square: int, how: str) -> None:
    """Move the figure, turning the card of a tile that it enters or reaching the goal."""
    origin = g.state.at[figure]
    slide(g, figure, square, how)
    arrive(g, figure, origin)


def arrive(g: Battle, figure: int, origin: int) -> None:
    s = g.state
    board, square = s.board, s.at[figure]
    tile = board.tile_of[square]
    if tile in s.layout.unexplored and turns_cards(s.figures[figure]):
        g.then(exploring.reach_tile, tile)
    if tile in s.facedown and tile != board.tile_of.get(origin) and turns_cards(s.figures[figure]):
        g.then(encounters.reveal_card, tile)
    if square in board.goal and s.figures[figure].side == DWARVES:
        goals.reach_goal(g, figure)
