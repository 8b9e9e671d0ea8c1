"""Finding the way: a far square becomes the cheapest list of straight moves."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from lonehand.games.sodam.skirmish.grid import ENDS_ON, SHORT, WITHIN, apart, line, offsets_in
from lonehand.games.sodam.skirmish.reach import moves, turns_cards
from lonehand.games.sodam.state import Battle

NO_LIMIT = 10_000


class Leg(NamedTuple):
    """One straight move: where it ends and how many actions it takes."""

    square: int
    cost: int


class Search:
    """Everywhere one figure can get to, by the actions it takes, worked out as far as is asked.

    Other figures stay where they are. A move ends on a square of `stops`, and the route with it.
    """

    def __init__(self, g: Battle, figure: int, stops: Collection[int] = ()) -> None:
        self._state = g.state
        self._figure = figure
        self._stops = set(stops)
        self.origin = g.state.at[figure]
        self.first = moves(g, figure)
        self._levels: list[int] = []  # for each cost, the squares first reached at it
        self._pending: dict[int, int] = {}
        self._unseen = self._passable = 0

    def nearest(self, goal: Collection[int], most: int = NO_LIMIT) -> tuple[int, list[int]]:
        """The least cost of any goal square, and the goal squares at that cost; or (0, [])."""
        if self.origin in goal:
            return 0, [self.origin]
        first = self.first
        found = [square for square in goal if first.get(square) == 1]
        if most < 1 or not goal:
            return 0, []
        if found or most == 1:
            return min(len(found), 1), sorted(found)
        bitmap = self._state.board.bitmap
        wanted = bitmap.bits(goal)
        for cost in range(2, most + 1):
            if not self._extend(cost):
                break
            if hit := self._levels[cost] & wanted:
                return cost, sorted(bitmap.squares(hit))
        return 0, []

    def legs(self, end: int, cost: int) -> list[Leg]:
        """The moves to a square that `nearest` found at this cost. Early moves go farthest."""
        legs = []
        while cost and self.first.get(end) != cost:
            start, price = self._before(end, cost)
            legs.append(Leg(end, price))
            end, cost = start, cost - price
        if cost:
            legs.append(Leg(end, cost))
        return legs[::-1]

    def closest_to(self, square: int, most: int, keep_clear: bool = False) -> list[Leg]:
        """The moves, within `most` actions, that end fewest steps from a square out of reach."""
        bitmap = self._state.board.bitmap
        self._extend(most)
        reached = 0
        for level in self._levels[: most + 1]:
            reached |= level & self._passable if keep_clear else level
        ends = bitmap.walk([square], [self.origin, *bitmap.squares(reached)], first=True)
        cost, ends_now = self.nearest(ends, most)
        return self.legs(ends_now[0], cost) if ends_now else []

    def costs_to(self, goal: Collection[int], most: int) -> Callable[[int], int]:
        """Search from the goal instead: what it costs to get there from any one square.

        The answer is NO_LIMIT beyond `most`. A search is used one way or the other, not both.
        """
        if most < 1:
            return lambda square: NO_LIMIT
        bitmap = self._state.board.bitmap
        self._begin()
        starts = bitmap.bits(goal)
        self._levels[0] = starts
        self._unseen &= ~starts
        self._extend(most)
        levels = [level & self._passable for level in self._levels]

        def cost_from(square: int) -> int:
            place = bitmap.place(square)
            for cost, level in enumerate(levels):
                if level >> place & 1:
                    return cost
            return NO_LIMIT

        return cost_from

    def _begin(self) -> None:
        s = self._state
        board, bitmap = s.board, s.board.bitmap
        for foe in s.enemies(self._figure):
            self._stops.add(s.at[foe])
            if foe not in s.fallen:
                self._stops.update(board.contacts(s.at[foe]))
        for friend in s.sides[s.figures[self._figure].side]:
            if friend != self._figure and board.is_narrow(s.at[friend]):
                self._stops.add(s.at[friend])
        self._passable = bitmap.floor & ~bitmap.bits(self._stops)
        self._unseen = bitmap.floor & ~bitmap.bits(s.occupant)
        self._levels.append(0)

    def _extend(self, cost: int) -> bool:
        """Work out the levels up to `cost`. False if there is nowhere further to go."""
        bitmap, levels, pending = self._state.board.bitmap, self._levels, self._pending
        if not levels:
            self._begin()
            for price in set(self.first.values()):
                pending[price] = bitmap.bits([q for q, c in self.first.items() if c == price])
        stick = self._state.figures[self._figure].move
        while len(levels) <= cost:
            now = len(levels)
            # Level 0 is a goal searched from, which may be a square where moves stop.
            if origins := levels[-1] & self._passable if now > 1 else levels[0]:
                clear = ~bitmap.broken
                ends = bitmap.spread(origins & clear, stick, self._passable & clear)
                pending[now] = pending.get(now, 0) | ends & clear
                # Broken ground matters only if a move starts on it or runs into it.
                if (origins | ends) & bitmap.broken or self._skirts(origins | ends):
                    late = now + (stick == SHORT)
                    ends = bitmap.spread(origins, max(stick - 2, SHORT), self._passable)
                    pending[late] = pending.get(late, 0) | ends
            if not pending:
                return False
            levels.append(pending.pop(now, 0) & self._unseen)
            self._unseen ^= levels[-1]
        return True

    def _skirts(self, squares: int) -> int:
        bitmap = self._state.board.bitmap
        wide = squares | squares << 1 | squares >> 1
        return (wide | wide << bitmap.width | wide >> bitmap.width) & bitmap.broken

    def _before(self, end: int, cost: int) -> tuple[int, int]:
        """Where the last move to `end` starts, and its cost. Moves are the same both ways."""
        board = self._state.board
        stick = self._state.figures[self._figure].move
        open_, broken, _ = board.ground(end, stick)
        if stick > SHORT:
            open_, broken = open_ & ~(broken & ~WITHIN[stick - 2]), 0
        place, levels, stops = board.bitmap.place, self._levels, self._stops
        for offset in offsets_in(open_):
            price = 2 if ENDS_ON[offset] & broken else 1
            if (
                price < cost
                and levels[cost - price] >> place(end + offset) & 1
                and stops.isdisjoint([end + step for step in line(offset).path])
            ):
                return end + offset, price
        raise AssertionError("a square was reached from nowhere")


def route(
    g: Battle, figure: int, goal: Collection[int], most: int = NO_LIMIT, near: int | None = None
) -> list[Leg] | None:
    """The cheapest moves to any goal square, or None if none is within `most` actions.

    Of equally cheap squares it takes the one closest to `near`. A route that would turn an
    encounter card ends there, since the move does.
    """
    legs = _cheapest(Search(g, figure), goal, most, near)
    return legs and halted_at_card(g, figure, legs)


def halted_at_card(g: Battle, figure: int, legs: list[Leg]) -> list[Leg]:
    """The route as far as the first tile whose card this figure would reveal."""
    s = g.state
    if not (s.facedown and turns_cards(s.figures[figure])):
        return legs
    tile_of = s.board.tile_of
    start = s.at[figure]
    for done, leg in enumerate(legs):
        for square in [start + offset for offset in line(leg.square - start).path]:
            tile = tile_of[square]
            if tile in s.facedown and tile != tile_of[start]:
                if square == leg.square:
                    return legs[: done + 1]
                floor = s.board.floors[tile]
                entry = _cheapest(Search(g, figure, floor), floor, NO_LIMIT, square)
                return entry if entry and tile != tile_of[s.at[figure]] else legs[:done]
        start = leg.square
    return legs


def approach(g: Battle, figure: int, goal: Collection[int], most: int = 3) -> Leg | None:
    """The one move that ends fewest steps from the goal, whoever is in the way after it."""
    origin = g.state.at[figure]
    options = {square: cost for square, cost in moves(g, figure).items() if cost <= most}
    steps = g.state.board.bitmap.walk(goal, [origin, *options], until=origin)
    here = steps.get(origin, 0)
    closer = [square for square in options if steps.get(square, here) < here]
    if not closer:
        return None
    best = min(closer, key=lambda square: (steps[square], options[square], apart(origin, square)))
    return Leg(best, options[best])


def _cheapest(
    search: Search, goal: Collection[int], most: int, near: int | None
) -> list[Leg] | None:
    cost, ends = search.nearest(goal, most)
    if not ends:
        return None
    centre = search.origin if near is None else near
    return search.legs(min(ends, key=lambda square: apart(centre, square)), cost)
