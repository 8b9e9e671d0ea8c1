"""Corrections for a real table that has drifted: move, fell, stand, wound, add or remove."""

from collections.abc import Mapping
from typing import Any

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.events import Corrected
from lonehand.games.sodam.content import content_of
from lonehand.games.sodam.events import counted
from lonehand.games.sodam.goblins import encounters
from lonehand.games.sodam.scenarios import goals
from lonehand.games.sodam.skirmish import placing
from lonehand.games.sodam.skirmish.figures import DWARVES, figure_of
from lonehand.games.sodam.skirmish.grid import NOWHERE
from lonehand.games.sodam.state import IN_PLAY, KILLED, NOBODY, REMOVED, Battle, State, step
from lonehand.games.sodam.walking import open_square

CHANGES = ("move", "fell", "stand", "add", "remove", "wounds")
MOST_FIGURES = 2000


def correct(g: Battle, change: Mapping[str, Any]) -> None:
    """`change` is {"type", "figure", "square": [x, y]}; to add, "profile" may replace "figure".

    The type "wounds" takes the number that the figure now has, as "wounds".
    """
    s = g.state
    if g.result is not None:
        raise BadInput("The battle is over. Undo the last answer to correct it.")
    if not s.figures:
        raise BadInput("There is nothing to correct until the map is laid.")
    kind = str(change.get("type"))
    if kind not in CHANGES:
        raise unknown("correction", kind, CHANGES)
    if kind == "add" and change.get("figure") is None:
        profiles, profile = content_of(g.setup).profiles, str(change.get("profile"))
        if profile not in profiles:
            raise unknown("profile", profile, profiles)
        if len(s.figures) >= MOST_FIGURES:
            raise BadInput(f"A battle holds at most {MOST_FIGURES} figures.")
        g.interrupt(add_figure, profile, _free_square(g, change))
        return
    name = str(change.get("figure"))
    figure = s.find(name)
    if figure == NOBODY:
        raise unknown("figure", name, (who.id for who in s.figures))
    name = s.figures[figure].name
    if (s.at[figure] >= 0) == (kind == "add"):
        raise BadInput(f"{name} is {'already' if kind == 'add' else 'not'} on the map.")
    if kind in ("fell", "stand") and (figure in s.fallen) == (kind == "fell"):
        raise BadInput(f"{name} is already {'fallen' if kind == 'fell' else 'standing'}.")
    if kind == "wounds":
        g.interrupt(correct_wounds, figure, _wounds(s, figure, change.get("wounds")))
        return
    square = _free_square(g, change) if kind in ("move", "add") else NOWHERE
    g.interrupt(correct_figure, kind, figure, square, change.get("killed") is True)


def _wounds(s: State, figure: int, wounds: object) -> int:
    who = s.figures[figure]
    most = who.most_wounds
    if type(wounds) is not int or not 0 <= wounds <= most:
        raise BadInput(f"{who.name} can have from 0 to {most} wounds. One more is a kill.")
    if wounds == s.wounds[figure]:
        raise BadInput(f"{who.name} already has {counted(wounds, 'wound')}.")
    return wounds


def _free_square(g: Battle, change: Mapping[str, Any]) -> int:
    s = g.state
    place = change.get("square")
    if not (isinstance(place, list | tuple) and [type(number) for number in place] == [int, int]):
        raise BadInput("A square is two whole numbers, [x, y].")
    x, y = place
    square = open_square(s, x, y)
    if square in s.occupant:
        raise BadInput(f"{s.figures[s.occupant[square]].name} stands on {s.board.place(square)}.")
    return square


@step
def correct_figure(g: Battle, kind: str, figure: int, square: int, killed: bool) -> None:
    s = g.state
    who, origin = s.figures[figure], s.at[figure]
    if kind == "remove":
        g.emit(Corrected(f"{who.name} is {'killed' if killed else 'removed'}"))
        s.take_off(figure, KILLED if killed else REMOVED)
        goals.judge(g)
    elif kind in ("fell", "stand"):
        g.emit(Corrected(f"{who.name} is {'fallen' if kind == 'fell' else 'standing'}"))
        s.fallen ^= {figure}
    else:
        g.emit(Corrected(f"{who.name} is on {s.board.place(square)}"))
        if kind == "move":
            s.put(figure, square)
        else:
            s.at[figure], s.occupant[square], s.fates[figure] = square, figure, IN_PLAY
            s.wounds[figure] = min(s.wounds[figure], who.most_wounds)
            s.sides[who.side] = tuple(sorted((*s.sides[who.side], figure)))
        placing.arrive(g, figure, origin)


@step
def correct_wounds(g: Battle, figure: int, wounds: int) -> None:
    g.state.wounds[figure] = wounds
    g.emit(Corrected(f"{g.state.figures[figure].name} has {counted(wounds, 'wound')}"))


@step
def add_figure(g: Battle, profile_id: str, square: int) -> None:
    s = g.state
    profile = content_of(g.setup).profiles[profile_id]
    if profile.kind == "dwarf":
        number = len(s.figures) + 1
        name = f"{profile.name} {number}"
        figure = s.add(figure_of(profile, f"{profile.id}.{number}", name, DWARVES), square)
    else:
        reaction = "shoot" if figure_of(profile).range else "melee"
        reaction = "command" if "leader" in profile.rules else reaction
        figure = encounters.add_goblin(g, profile, reaction, encounters.new_group(s), square)
    g.emit(Corrected(f"{s.figures[figure].name} is added on {s.board.place(square)}"))
    placing.arrive(g, figure, NOWHERE)
