"""Sending one figure to a far square. It only gives answers that the player could give singly."""

from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Question
from lonehand.games.sodam.skirmish.actions import END, STAND, move_option
from lonehand.games.sodam.skirmish.grid import square_at
from lonehand.games.sodam.skirmish.routes import Leg, approach, route
from lonehand.games.sodam.state import Battle, State


def open_square(s: State, x: int, y: int) -> int:
    if s.layout.tile_at((x, y)) is None or square_at(x, y) not in s.board.terrain:
        raise BadInput(f"No figure can stand on {s.layout.place((x, y))}.")
    return square_at(x, y)


def way(g: Battle, figure: int, square: int) -> list[Leg]:
    """One figure's straight moves to a square, or into contact with whoever stands there."""
    s = g.state
    goal = s.board.contacts(square) if s.occupant.get(square, figure) != figure else [square]
    legs = route(g, figure, goal)
    if legs is None:
        leg = approach(g, figure, goal)
        return [leg] if leg else []
    return legs


def walk(g: Battle, square: int) -> None:
    """Move the figure now acting as far along its way as its actions go, or until dice fall."""
    s = g.state
    if g.question is None or g.question.kind != "action":
        raise BadInput("Activate a figure first: it needs actions to move with.")
    figure, chances, taken = s.actor, g.chances, 0
    if not way(g, figure, square):
        raise BadInput(f"{s.figures[figure].name} can get no nearer to that square.")
    began = s.turn, s.began
    while (question := g.question) and question.kind == "action" and g.chances == chances:
        legs = way(g, figure, square) if (s.actor, s.turn, s.began) == (figure, *began) else []
        option = next_move(g, question, legs)
        if option == END:
            break
        g.answer(option)
        taken += 1
    if not taken:
        raise BadInput(f"{s.figures[figure].name} has no move left that leads there.")


def next_move(g: Battle, question: Question, legs: list[Leg]) -> str:
    if STAND in question.options:
        return STAND
    if legs and move_option(legs[0].square) not in question.options:
        shorter = approach(g, g.state.actor, [legs[-1].square], g.state.actions)
        legs = [shorter] if shorter else []
    option = move_option(legs[0].square) if legs else END
    return option if option in question.options else END
