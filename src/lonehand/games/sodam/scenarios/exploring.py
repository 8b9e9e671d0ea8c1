"""Laying a dungeon during the battle, one hall ahead of whoever is exploring it.

The dice are those of `dungeon.laying`. A hall's unused sides are closed at once, so the dungeon
cannot branch from an earlier hall, and each tile is fitted so as to leave a way on.
"""

from lonehand.engine.events import Note
from lonehand.games.sodam import hooks
from lonehand.games.sodam.content import content_of
from lonehand.games.sodam.content.drawings import SIDES
from lonehand.games.sodam.dungeon import finishing, fitting, laying
from lonehand.games.sodam.dungeon.events import GoalMarked, Reached, WalledUp
from lonehand.games.sodam.dungeon.fitting import Fit, Tiles
from lonehand.games.sodam.dungeon.layout import Layout
from lonehand.games.sodam.goblins import encounters
from lonehand.games.sodam.scenarios import dealing, goals
from lonehand.games.sodam.skirmish.board import board_of
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.state import ENCOUNTER, Battle, State, step

# Squares keep their numbers as the map grows, so it starts far enough in never to go below 0.
FARTHEST_START = 1000
ARMS = 3


@step
def lay_start(g: Battle) -> None:
    scenario = content_of(g.setup).scenario(g.setup.scenario)
    planned = laying.tile_count(scenario, g.setup.options.get("tiles"))
    margin = min(8 * (planned + 2), FARTHEST_START)
    first = laying.start_tile(g)._replace(x=margin, y=margin)
    g.state.layout = Layout((first,), planned=planned)
    for side in fitting.onward_sides(first):
        g.then(pick_hall, 0, side)
    g.then(open_up, 0)


@step
def reach_tile(g: Battle, tile: int) -> None:
    """Lay what opens from a hall that has just been entered."""
    s = g.state
    if tile not in s.layout.unexplored:
        return
    s.layout = s.layout._replace(unexplored=tuple([t for t in s.layout.unexplored if t != tile]))
    s.board = board_of(s.layout)
    s.revealing += 1  # the dungeon is not cleared while more of it is being laid
    g.emit(Reached(tile, s.layout.tiles[tile].label))
    g.rules.apply(hooks.HAPPENED, None, g, "tile-reached")
    if _halls_beyond(s.layout, s.layout.tiles, tile):
        g.then(roll_way_on, tile)
    g.then(close_sides, tile)
    g.then(open_up, tile)


@step
def roll_way_on(g: Battle, tile: int) -> None:
    g.then(pick_hall, tile, laying.roll_side(g, tile))


@step
def pick_hall(g: Battle, onto: int, side: int) -> None:
    g.then(join_hall, onto, side, laying.pick_large(g).id)


@step
def join_hall(g: Battle, onto: int, side: int, design_id: str) -> None:
    s = g.state
    tiles = s.layout.tiles
    others = [other for other in fitting.onward_sides(tiles[onto]) if other != side and onto]
    doors = [(onto, each) for each in (side, *others)]
    design = content_of(g.setup).tiles[design_id]

    def best_fit(sides: list[int]) -> Fit | None:
        fits = [fit for fit in fitting.fits(tiles, design, doors, sides) if _on_table(fit)]
        halls = (*s.layout.unexplored, len(tiles))
        return min(fits, key=lambda f: _dead_ends(s.layout, (*tiles, f.tile), halls), default=None)

    if laying.join(g, onto, side, design, best_fit):
        s.layout = s.layout._replace(unexplored=(*s.layout.unexplored, len(tiles)))
        _survey(s)
    else:
        g.emit(Note(f"{design.name} fits nowhere, so the dungeon ends here."))


@step
def close_sides(g: Battle, tile: int) -> None:
    for door in fitting.unused_doors(g.state.layout.tiles):
        if door[0] == tile:
            g.then(close_side, *door)


@step
def close_side(g: Battle, tile: int, side: int) -> None:
    """Wall a side up rather than let a small tile there block another hall's way on."""
    layout = g.state.layout
    tiles, unexplored = layout.tiles, layout.unexplored
    capped = (*tiles, fitting.space_for_cap(tiles[tile], side))
    leads_on = any(placed.parent == tile for placed in tiles)
    if leads_on and _dead_ends(layout, capped, unexplored) > _dead_ends(layout, tiles, unexplored):
        g.emit(WalledUp(tile, tiles[tile].label, SIDES[side]))
    else:
        laying.lay_cap(g, tile, side)
        _survey(g.state)


@step
def open_up(g: Battle, tile: int) -> None:
    """Mark a goal that has come to light, and deal the new tiles their cards."""
    s = g.state
    new = [index for index, placed in enumerate(s.layout.tiles) if placed.parent == tile]
    _mark_goal(g, tile, new)
    s.layout = s.layout._replace(finished=True)
    _survey(s)
    if not tile:  # the start's neighbours are dealt theirs with the rest of the set-up
        return
    wanted = g.rules.apply(hooks.TILES_WITH_CARDS, list(s.layout.rooms), s.layout)
    dealt = [index for index in new if index in wanted and encounters.deal_card(g, index)]
    if dealt and ENCOUNTER in g.setup.table:
        g.emit(dealing.deal_onto([s.layout.tiles[index].label for index in dealt]))
    for dwarf in s.sides[DWARVES]:
        if s.at[dwarf] in s.board.goal:  # a hall with no room for a small tile is itself the exit
            goals.reach_goal(g, dwarf)
    g.then(encounters.card_played)


def _mark_goal(g: Battle, tile: int, new: list[int]) -> None:
    s = g.state
    layout, tiles = s.layout, s.layout.tiles
    halls = [index for index in new if tiles[index].role == "room"]
    if s.goal == goals.RECOVERY and not layout.goal:
        last = halls[0] if halls else tile
        if not (halls and _halls_beyond(layout, tiles, last)):
            s.layout = finishing.with_marker(layout, last)
            g.emit(GoalMarked(last, layout.place(s.layout.goal[0]), "The marker"))
    elif s.goal not in (goals.CLEAR, goals.RECOVERY) and not halls:
        s.layout = finishing.with_exit(layout, new or [tile])
        exit_tile = s.layout.exits[-1]
        g.emit(GoalMarked(exit_tile, tiles[exit_tile].label, "Exit"))


def _survey(s: State) -> None:
    if s.layout.finished:
        s.board = board_of(s.layout)


def _halls_beyond(layout: Layout, tiles: Tiles, tile: int) -> int:
    """How many halls are still to come after this one. A break-out's arms share them in turn."""
    if tiles[0].size == "small":
        return layout.planned - tiles[tile].depth
    arm = fitting.arms(tiles)[tile]  # the first three halls laid
    return (layout.planned - 1 + ARMS - arm) // ARMS - tiles[tile].depth


def _on_table(fit: Fit) -> bool:
    return all(8 <= place < 2 * FARTHEST_START for place in (fit.tile.x, fit.tile.y))


def _dead_ends(layout: Layout, tiles: Tiles, halls: tuple[int, ...]) -> int:
    """How many of these halls would have no room to go on, with the tiles lying so."""
    return sum(
        not fitting.has_room_beyond(tiles, tile, _halls_beyond(layout, tiles, tile))
        for tile in halls
    )
