"""The campaign's dice procedure for laying a dungeon, as steps of one roll each.

The steps need nothing of the state but its `layout`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

from lonehand.engine.errors import BadInput
from lonehand.engine.events import Event, Note
from lonehand.engine.game import Game
from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.questions import Option, Question
from lonehand.engine.setup import Setup
from lonehand.engine.steps import Steps
from lonehand.engine.words import counted
from lonehand.games.sodam.content import content_of, resolve_content
from lonehand.games.sodam.content.drawings import SIDES
from lonehand.games.sodam.content.records import MOST_TILES, Scenario, Tile
from lonehand.games.sodam.dungeon import finishing, fitting
from lonehand.games.sodam.dungeon.events import (
    GoalMarked,
    SideRolled,
    SidesJoined,
    StartLaid,
    TileLaid,
    WalledUp,
)
from lonehand.games.sodam.dungeon.fitting import Door, Fit, Tiles
from lonehand.games.sodam.dungeon.layout import Layout, Placed

STEPS = Steps()
KIND = "layout"
LAYOUT_CHANCE = {KIND: "Picking tiles, and the dice that lay them"}

_JOINING = ("its right side", "its bottom side", "its left side")


class Choices(NamedTuple):
    """What a layout die chooses among, in equal shares, and the design waiting to be laid."""

    names: tuple[str, ...]
    design: str = ""


def tile_count(scenario: Scenario, wanted: Any = None) -> int:
    """How many large tiles a battle has."""
    if wanted is not None and (type(wanted) is not int or not 1 <= wanted <= MOST_TILES):
        raise BadInput(f"The number of tiles must be a whole number from 1 to {MOST_TILES}.")
    if wanted is None or scenario.fixed_tiles:
        return scenario.tiles
    return max(wanted, 4) if scenario.goal == "break-out" else int(wanted)


@STEPS.register
def lay_dungeon(g: Game[Any]) -> None:
    scenario = _scenario(g.setup)
    if scenario.map:
        ground = content_of(g.setup).maps[scenario.map]
        g.state.layout = finishing.open_ground(ground)
        g.emit(StartLaid(0, ground.name, "in the north-west corner"))
        return
    g.state.layout = Layout((start_tile(g),))
    left = tile_count(scenario, g.setup.options.get("tiles")) - _has_arms(g.state.layout.tiles)
    g.then(lay_side, left)


def start_tile(g: Game[Any]) -> Placed:
    centre = _scenario(g.setup).goal == "break-out"
    size = "large" if centre else "small"
    design = _pick(g, size, f"Pick a {size} tile for the dwarves to start on.")
    where = "in the centre" if centre else "on a small tile that opens north"
    g.emit(StartLaid(0, design.name, where))
    return fitting.first_tile(design)


@STEPS.register
def lay_side(g: Game[Any], left: int) -> None:
    """Find the side that the next large tile joins, with `left` of them still to lay."""
    tiles: Tiles = g.state.layout.tiles
    if not left:
        ends = fitting.arm_ends(tiles) if _has_arms(tiles) else []
        for door in dict.fromkeys(ends + fitting.unused_doors(tiles)):
            g.then(lay_cap, *door)
        g.then(lay_goal)
        return
    count = len(tiles)
    # The three arms of a break-out grow in turn.
    last = max(count - 3, 0) if _has_arms(tiles) else count - 1
    side = roll_side(g, last) if last else fitting.onward_sides(tiles[0])[count - 1]
    g.then(lay_pick, left, last, side)


def roll_side(g: Game[Any], index: int) -> int:
    tile = g.state.layout.tiles[index]
    sides = fitting.onward_sides(tile)
    names = tuple([SIDES[side] for side in sides])
    prompt = f"Roll for the side of {tile.label} that leads on: 1–3 {names[0]}, 4–6 {names[1]}."
    [die] = g.roll(KIND, prompt, 1, f"layout|side|{_next_number(g)}", Choices(names))
    g.emit(SideRolled(index, tile.label, die, SIDES[sides[die > 3]]))
    return sides[die > 3]


@STEPS.register
def lay_pick(g: Game[Any], left: int, onto: int, side: int) -> None:
    g.then(lay_join, left, onto, side, pick_large(g).id)


def pick_large(g: Game[Any]) -> Tile:
    return _pick(g, "large", f"Pick a large tile to be Tile {_next_number(g)}.")


@STEPS.register
def lay_join(g: Game[Any], left: int, onto: int, side: int, design_id: str) -> None:
    tiles: Tiles = g.state.layout.tiles
    design = content_of(g.setup).tiles[design_id]
    if join(g, onto, side, design, lambda sides: _best_fit(tiles, design, (onto, side), sides)):
        g.then(lay_side, left - 1)
    else:
        g.emit(Note(f"{design.name} fits nowhere, so the dungeon ends here."))
        g.then(lay_side, 0)


def join(
    g: Game[Any], onto: int, side: int, design: Tile, best_fit: Callable[[list[int]], Fit | None]
) -> bool:
    """Roll for the joining side, and lay the design if it fits. `best_fit` tries that first."""
    tiles: Tiles = g.state.layout.tiles
    number = _next_number(g)
    prompt = (
        f"Hold {design.name} with its closed side at the top, and roll for the side that joins: "
        "1–2 right, 3–4 bottom, 5–6 left."
    )
    [die] = g.roll(KIND, prompt, 1, f"layout|join|{number}", Choices(_JOINING, design.id))
    sides = fitting.joining_sides(design)
    sides.insert(0, sides.pop((die - 1) // 2))
    fit = best_fit(sides)
    if fit is None:
        return False
    reasons = []
    if fit.door != (onto, side):
        reasons.append(f"there was no room on the {SIDES[side]} side of {tiles[onto].label}")
    if fit.side != sides[0]:
        reasons.append("it is turned to another of its open sides")
    _place(g, fit, f"Tile {number}", "room", die, reasons)
    return True


@STEPS.register
def lay_cap(g: Game[Any], index: int, side: int) -> None:
    """Close one open side with a small tile."""
    tiles: Tiles = g.state.layout.tiles
    door, label = (index, side), tiles[index].label
    if fitting.has_room_for_cap(tiles, door):
        design = _pick(g, "small", f"Pick a small tile to close the {SIDES[side]} side of {label}.")
        if fit := next(fitting.fits(tiles, design, [door], fitting.joining_sides(design)), None):
            caps = [tile.role for tile in tiles].count("cap")
            _place(g, fit, f"Small tile {caps + 1}", "cap", 0, [])
            return
    other = fitting.met_through(tiles, door)
    if other is None:
        g.emit(WalledUp(index, label, SIDES[side]))
    elif other > index or tiles[other].size == "small":  # else it was told from the other side
        g.emit(SidesJoined(index, label, SIDES[side], tiles[other].label))


@STEPS.register
def lay_goal(g: Game[Any]) -> None:
    layout = g.state.layout = finishing.finished(g.state.layout, _scenario(g.setup).goal)
    for index in layout.exits:
        g.emit(GoalMarked(index, layout.tiles[index].label, "Exit"))
    if layout.goal and not layout.exits:
        index = layout.rooms[-1]
        g.emit(GoalMarked(index, layout.place(layout.goal[0]), "The marker"))


def describe_layout(g: Game[Any], question: Question, option: str) -> Option:
    outcome = question.options[option]
    if isinstance(outcome, Tile):
        return Option(option, outcome.name, f"design:{outcome.id}")
    names = question.about.names
    return Option(option, option, None, names[(outcome[0] - 1) * len(names) // 6])


def lay_out(setup: Setup) -> tuple[Layout, list[Event]]:
    """The layout of the game with this set-up, and the log of its laying."""

    def stop(g: Game[Any]) -> None:
        g.finish(True, "laid")

    options = {**setup.options, "content": resolve_content(setup.options.get("content"))}
    setup = setup._replace(scenario=setup.scenario or "clear", table=(), options=options)
    tile_count(_scenario(setup), options.get("tiles"))
    steps_only = cast(Any, SimpleNamespace(steps={**STEPS, "stop": stop}, seating=None))
    stack = [("stop", ()), ("lay_dungeon", ())]
    game: Game[Any] = Game(steps_only, setup, ActiveRules(), _Tabletop(Layout()), stack)
    game.advance()
    return game.state.layout, game.events[:-1]


@dataclass
class _Tabletop:
    layout: Layout


def _scenario(setup: Setup) -> Scenario:
    return content_of(setup).scenario(setup.scenario)


def _next_number(g: Game[Any]) -> int:
    return len(g.state.layout.rooms) + 1


def _has_arms(tiles: Tiles) -> bool:
    return tiles[0].size == "large"


def _pick(g: Game[Any], size: str, prompt: str) -> Tile:
    """Draw a design without replacement. An empty box is filled again."""
    tiles: Tiles = g.state.layout.tiles
    designs, height = content_of(g.setup).tiles, 8 if size == "large" else 4
    box = {key: designs[key] for key in sorted(designs) if len(designs[key].rows) == height}
    used = [tile.design for tile in tiles if tile.design in box]
    refilled = len(used) == len(box)
    for key in used[len(used) - len(used) % len(box) :]:
        box.pop(key, None)
    design = g.pick(KIND, prompt, box, f"layout|{size}|{len(used)}")
    if refilled:
        g.emit(Note(f"Every {size} tile is in use, so designs now repeat."))
    return design


def _best_fit(tiles: Tiles, design: Tile, rolled: Door, sides: list[int]) -> Fit | None:
    """Its other open sides, then the last tile's other side, then an earlier tile's."""
    fits = (
        fit
        for doors in _doors_to_try(tiles, rolled)
        for fit in fitting.fits(tiles, design, doors, sides)
    )
    first = next(fits, None)
    if first is None or not _has_arms(tiles) or _leaves_exits(tiles, first.tile):
        return first
    return next((fit for fit in fits if _leaves_exits(tiles, fit.tile)), first)


def _doors_to_try(tiles: Tiles, rolled: Door) -> Iterator[list[Door]]:
    last, side = rolled
    others = [other for other in fitting.onward_sides(tiles[last]) if other != side and last]
    yield [rolled, *[(last, other) for other in others]]
    arm_of = fitting.arms(tiles)
    earlier = [door for door in fitting.unused_doors(tiles) if door[0] != last]
    for door in sorted(earlier, key=lambda door: (arm_of[door[0]] != arm_of[last], -door[0])):
        yield [door]


def _leaves_exits(tiles: Tiles, tile: Placed) -> bool:
    return len(fitting.arm_ends((*tiles, tile))) == min(len(tiles), 3)


def _place(g: Game[Any], fit: Fit, label: str, role: str, die: int, reasons: list[str]) -> None:
    tiles: Tiles = g.state.layout.tiles
    tile = fit.tile._replace(label=label, role=role)
    g.state.layout = g.state.layout._replace(tiles=(*tiles, tile))
    if fit.slid:
        reasons.append(f"it is moved {counted(fit.slid, 'square')} along so that the openings meet")
    onto, side = tiles[tile.parent].label, SIDES[fit.door[1]]
    why = ", and ".join(reasons)
    g.emit(TileLaid(len(tiles), label, tile.name, onto, side, die, SIDES[tile.turns], why))
