"""Going a long way on one order. It only gives answers that the player could give one by one."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json, Question
from lonehand.games.sodam.events import counted
from lonehand.games.sodam.skirmish import quality
from lonehand.games.sodam.skirmish.actions import END, STAND, move_option
from lonehand.games.sodam.skirmish.activation import FREE_MOVE, dice_options
from lonehand.games.sodam.skirmish.dice import KEEP
from lonehand.games.sodam.skirmish.figures import DWARVES, GOBLINS
from lonehand.games.sodam.skirmish.grid import SHORT, apart, square_at, xy
from lonehand.games.sodam.skirmish.routes import Leg, Search, approach, route
from lonehand.games.sodam.skirmish.turns import END_TURN
from lonehand.games.sodam.state import Battle, State

MOST_TURNS = 40
MOST_DICE = 3
SPARE_PLACES = 2  # so that the last to arrive need not squeeze into one particular square

ARRIVED = "it has arrived"
CARD = "a card is turned"
SIGHTED = "a goblin is in sight"
BLOCKED = "it can get no nearer"
LAST_TURN = "the last turn has begun"
FAR = "there is a long way still to go"
ASKED = "there is a question for you"
OVER = "the battle is over"


class Marched(NamedTuple):
    """`turns` counts each turn in which the band rolled. `onward` is whether more way is left."""

    goal: tuple[int, int]
    turns: int
    stop: str
    onward: bool

    def text(self) -> str:
        return f"The band marches for {counted(self.turns, 'turn')}, and stops: {self.stop}."


def open_square(s: State, x: int, y: int) -> int:
    _, _, width, height = s.layout.bounds
    if not (0 <= x < width and 0 <= y < height and square_at(x, y) in s.board.terrain):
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
        option = _next_move(g, question, legs)
        if option == END:
            break
        g.answer(option)
        taken += 1
    if not taken:
        raise BadInput(f"{s.figures[figure].name} has no move left that leads there.")


def _next_move(g: Battle, question: Question, legs: list[Leg]) -> str:
    if STAND in question.options:
        return STAND
    if legs and move_option(legs[0].square) not in question.options:
        shorter = approach(g, g.state.actor, [legs[-1].square], g.state.actions)
        legs = [shorter] if shorter else []
    option = move_option(legs[0].square) if legs else END
    return option if option in question.options else END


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
    if question.kind not in ("activate", "action") or question.enemy or s.order or s.orders:
        return "Answer the open question before the band marches."
    return ""


def suggestion(g: Battle) -> Json | None:
    """Where a march would most likely go, or None while the band cannot march."""
    if refusal(g):
        return None
    s = g.state
    board = s.board
    goblins = [s.at[goblin] for goblin in s.sides[GOBLINS]]
    wanted = board.goal or {*goblins, *_hidden(s)}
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
    for barred in (_hidden(s), ()):
        steps = s.board.bitmap.walk([square], s.board.terrain, barred)
        if starts := [start for start in band if start in steps]:
            path = [min(starts, key=steps.__getitem__)]
            while path[-1] != square:
                onward = [q for q in s.board.contacts(path[-1]) if q in steps]
                path.append(min(onward, key=lambda q: (steps[q], apart(q, square))))
            return path
    raise BadInput("There is no way to that square.")


@contextmanager
def program_rolls(g: Battle, kind: str) -> Iterator[None]:
    """Take one kind of chance off the player's hands for a while."""
    setup = g.setup
    g.setup = setup._replace(table=tuple([other for other in setup.table if other != kind]))
    try:
        g.play(lambda game, question: None)
        yield
    finally:
        g.setup = setup


def march(g: Battle, square: int, routine: Callable[[], str | None] = lambda: None) -> Marched:
    """March the band, with `routine` answering what the player has asked not to be asked."""
    if reason := refusal(g):
        raise BadInput(reason)
    order = _March(g, square)
    with program_rolls(g, "dwarf-activation"):
        stop = order.carry_out(routine)
    if not order.answers:
        raise BadInput(f"The band stays where it is: {stop}.")
    report = Marched(xy(square), len(order.turns), stop, stop not in (ARRIVED, BLOCKED, OVER))
    if g.watched:  # the result stays the last word of the log
        g.events.insert(len(g.events) - (g.result is not None), report)
    return report


def _hidden(s: State) -> set[int]:
    """The squares of the tiles whose card is still to be turned and where no dwarf stands."""
    held = {s.board.tile_of[s.at[dwarf]] for dwarf in s.sides[DWARVES]}
    return {square for tile in s.facedown if tile not in held for square in s.board.floors[tile]}


class _March:
    """The band gathers round the square, or first at the door of a tile that has a card."""

    def __init__(self, g: Battle, square: int) -> None:
        self.game, self.state = g, g.state
        self.answers = 0
        self.turns: set[int] = set()
        s, board = g.state, g.state.board
        # Axes to the front, then the Leader, then the crossbows.
        self.ranks = sorted(
            s.sides[DWARVES], key=lambda f: (s.figures[f].range > 0, "leader" in s.figures[f].rules)
        )
        self.hidden = _hidden(s)
        path = band_way(s, square)
        self.door = next((q for q in path if q in self.hidden), None)
        self.going_in = False
        self.centre = square if self.door is None else path[path.index(self.door) - 1]
        self.places = sorted(board.goal, key=lambda q: apart(q, square))
        self.near_enough = set(self.places)
        if self.centre not in board.goal:
            self._find_places()

    def _find_places(self) -> None:
        board, count = self.state.board, len(self.ranks)
        steps = board.bitmap.walk([self.centre], board.terrain, self.hidden | board.goal)
        # Nobody can pass a dwarf who has stopped in a narrow place.
        wide = [q for q in steps if not board.is_narrow(q)]
        self.places = sorted(
            wide if len(wide) >= count > 1 else steps,
            key=lambda q: (steps[q] + board.is_broken(q) * (count > 1), apart(q, self.centre)),
        )[: count + SPARE_PLACES * (count > 1)]
        self.near_enough = set(self.places)
        if self.door is not None:
            self.near_enough.update(q for q in wide if steps[q] <= SHORT)

    def carry_out(self, routine: Callable[[], str | None]) -> str:
        g, s = self.game, self.state
        first_turn, cards, pile = s.turn, set(s.facedown.values()), len(s.pile)
        while question := g.question:
            if question.kind == "encounter" or len(s.pile) < pile:
                return CARD
            if not cards <= set(s.facedown.values()):
                return CARD
            cards = set(s.facedown.values())
            if goblin_in_sight(s):
                return SIGHTED
            if first_turn < s.turn == s.turn_limit:
                return LAST_TURN
            if s.turn >= first_turn + MOST_TURNS:
                return FAR
            if question.chance or question.enemy:
                answers = [option] if (option := routine()) else []
            elif question.kind == "activate":
                answers = self._activation()
                if not answers:
                    return ARRIVED if self._arrived() else BLOCKED
            else:
                answers = self._other(question)
            if not answers:
                return ASKED
            for option in answers:
                g.answer(option)
            self.answers += len(answers)
        return OVER

    def _other(self, question: Question) -> list[str]:
        s = self.state
        if question.kind == "action":
            self.turns.add(s.turn)
            return [_next_move(self.game, question, self._legs(s.actor, s.actions))]
        # A re-roll is too precious for an empty corridor.
        return [KEEP] if question.kind == "reroll" else []

    def _arrived(self) -> bool:
        s = self.state
        return self.door is None and all(s.at[f] in self.near_enough for f in s.sides[DWARVES])

    def _activation(self) -> list[str]:
        """Who goes next and with how many dice, the end of the turn, or nothing to stop."""
        g, s = self.game, self.state
        wants = self._wants()
        if self.door is not None and self._ready_to_enter(wants):
            self.going_in = True
            wants = self._wants()
        ready = [figure for figure in wants if figure not in s.activated]
        if not ready:
            more = wants or (self.door is not None and not self.going_in)
            return [END_TURN] if more else []
        self.turns.add(s.turn)
        if self.going_in:
            figure = min(
                ready, key=lambda f: (s.figures[f].range > 0, wants[f], self.ranks.index(f))
            )
            count = min(wants[figure] + 1, MOST_DICE)  # one to spare for whatever is inside
        else:
            # The surest roll first, since a turnover strands the rest. The Leader goes last, so
            # that the others have his bonus and he does not outrun them.
            ready.sort(
                key=lambda f: (
                    "leader" in s.figures[f].rules,
                    quality.number_needed(g, f),
                    -wants[f],
                )
            )
            figure = ready[0]
            count = best_dice([(quality.number_needed(g, f), wants[f]) for f in ready])
        if s.benefits.get("ignore-turnover") and not s.turn_limit:
            count = 1  # which cannot use the upgrade up
        free = wants[figure] == 1 and FREE_MOVE in dice_options(g, figure)
        return [f"activate:{s.figures[figure].id}", FREE_MOVE if free else str(count)]

    def _ready_to_enter(self, wants: dict[int, int]) -> bool:
        """When all are there and can still act. Against the clock, when half are there."""
        s = self.state
        there = [f for f in s.sides[DWARVES] if f not in wants]
        if s.turn_limit:
            return len(there) >= len(wants) and not s.activated.issuperset(there)
        return not wants and not s.activated

    def _wants(self) -> dict[int, int]:
        """The actions that each dwarf could use, for those who could use any."""
        s = self.state
        wants = {
            f: sum(leg.cost for leg in self._legs(f)) + (f in s.fallen)
            for f in self.ranks
            if s.at[f] >= 0
        }
        return {f: count + (f in s.looting) for f, count in wants.items() if count}

    def _legs(self, figure: int, actions: int = 0) -> list[Leg]:
        """A dwarf's way to a free place: the one that suits his rank, if `actions` reach it."""
        g, s = self.game, self.state
        if self.going_in and self.door is not None:
            floor = s.board.floors[s.board.tile_of[self.door]]
            return route(g, figure, floor, near=self.door) or []
        if s.at[figure] in self.near_enough:
            return []
        rank = self.ranks.index(figure)
        suited = sorted(enumerate(self.places), key=lambda entry: abs(entry[0] - rank))
        free = [place for _, place in suited if place not in s.occupant]
        search = Search(g, figure, self.hidden)
        for goal in [[place] for place in free if actions]:
            cost, ends = search.nearest(goal, actions)
            if ends:
                return search.legs(ends[0], cost)
        return _towards(g, figure, search, free)


def _towards(g: Battle, figure: int, search: Search, goal: Collection[int]) -> list[Leg]:
    cost, ends = search.nearest(goal)
    if ends:
        return search.legs(ends[0], cost)
    leg = approach(g, figure, goal) if goal else None
    return [leg] if leg else []


def best_dice(queue: list[tuple[int, int]]) -> int:
    """The first figure's dice that do most for a queue of (number needed, actions wanted).

    An action counts for more the farther behind its figure is, since the band waits for the last.
    """
    later, count = 0.0, 1
    for need, wanted in reversed(queue):
        worth = {}
        for dice in range(1, MOST_DICE + 1):
            odds = quality.failure_odds(need, dice)
            own = sum(chance * min(dice - failures, wanted) for failures, chance in enumerate(odds))
            worth[dice] = (
                float(own) * wanted + float(1 - quality.turnover_chance(need, dice)) * later
            )
        count = max(worth, key=worth.__getitem__)
        later = worth[count]
    return count
