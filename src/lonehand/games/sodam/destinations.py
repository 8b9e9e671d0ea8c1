"""Whether the band may march, where it would go, and by which way."""

from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.games.sodam.scenarios.goals import CLEAR
from lonehand.games.sodam.skirmish.figures import DWARVES, GOBLINS
from lonehand.games.sodam.skirmish.grid import apart, xy
from lonehand.games.sodam.state import Battle, State

_MOVING = ("activate", "action", "follower", "group-dice")


def goblin_in_sight(s: State) -> bool:
    sees, at = s.board.sees, s.at
    return any(sees(at[d], at[foe]) for d in s.sides[DWARVES] for foe in s.sides[GOBLINS])


def refusal(g: Battle) -> str:
    """Why the band cannot be ordered to march now, or "" if it can."""
    question, s = g.question, g.state
    if question is None:
        return "The battle is over."
    if goblin_in_sight(s):
        return "The band cannot march with a goblin in sight."
    if question.kind not in _MOVING or question.enemy:
        return "Answer the open question before the band marches."
    return ""


def suggestion(g: Battle) -> Json | None:
    """Where a march would most likely go, or None while the band cannot march."""
    if refusal(g):
        return None
    s = g.state
    board = s.board
    goblins = [s.at[goblin] for goblin in s.sides[GOBLINS]]
    ahead = {square for tile in s.layout.unexplored for square in board.floors[tile]}
    wanted = board.goal or ahead
    if s.goal == CLEAR or not wanted:
        wanted = {*wanted, *goblins, *unentered(s)}
    near = board.bitmap.walk([s.at[dwarf] for dwarf in s.sides[DWARVES]], wanted, first=True)
    if not near:
        return {"square": None, "place": ""}
    square = min(near)
    place = s.layout.tiles[board.tile_of[square]].label
    if board.goal:
        place = "the exit" if s.layout.exits else "the mine" if s.layout.outdoor else "the marker"
    return {"square": list(xy(square)), "place": place}


def band_way(s: State, square: int) -> list[int]:
    """The squares from the nearest dwarf to this one, by explored ground where there is any."""
    band = [s.at[dwarf] for dwarf in s.sides[DWARVES]]
    for barred in (unentered(s), ()):
        steps = s.board.bitmap.walk([square], s.board.terrain, barred)
        if starts := [start for start in band if start in steps]:
            path = [min(starts, key=steps.__getitem__)]
            while path[-1] != square:
                onward = [q for q in s.board.contacts(path[-1]) if q in steps]
                path.append(min(onward, key=lambda q: (steps[q], apart(q, square))))
            return path
    raise BadInput("There is no way to that square.")


def unentered(s: State) -> set[int]:
    """The squares of tiles still to be explored or to have a card turned, but none with a dwarf."""
    held = {s.board.tile_of[s.at[dwarf]] for dwarf in s.sides[DWARVES]}
    return {
        square
        for tile in {*s.facedown, *s.layout.unexplored} - held
        for square in s.board.floors[tile]
    }
