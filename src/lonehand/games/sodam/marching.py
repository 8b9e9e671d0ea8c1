"""Moving the whole band on one order: the `rules` bot plays it, towards the player's square."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Question
from lonehand.games.former_names import keep_names
from lonehand.games.sodam.bot.aims import Aim
from lonehand.games.sodam.bot.choices import Choice, choices
from lonehand.games.sodam.destinations import band_way, goblin_in_sight, refusal, unentered
from lonehand.games.sodam.events import counted
from lonehand.games.sodam.skirmish import quality
from lonehand.games.sodam.skirmish.dice import KEEP
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.skirmish.grid import SHORT, apart, xy
from lonehand.games.sodam.skirmish.turns import END_TURN, WITHDRAW
from lonehand.games.sodam.state import Battle, State

MOST_TURNS = 40
MOST_DICE = 3
PATIENCE = 8  # turns
SPARE_PLACES = 2  # so that the last to arrive need not squeeze into one particular square

ARRIVED = "it has arrived"
CARD = "a card is turned"
LAID = "new tiles are laid"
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
    try:
        with program_rolls(g, "dwarf-activation"):
            stop = order.carry_out(routine)
    finally:
        g.state.march_to = frozenset()
    if not order.answers:
        raise BadInput(f"The band stays where it is: {stop}.")
    report = Marched(xy(square), len(order.turns), stop, stop not in (ARRIVED, BLOCKED, OVER))
    if g.watched:  # the result stays the last word of the log
        g.events.insert(len(g.events) - (g.result is not None), report)
    return report


def _stages(s: State, square: int) -> list[list[int]]:
    """Where the band makes for, in turn. With time in hand it gathers before it turns a card."""
    board = s.board
    path, hidden = band_way(s, square), unentered(s)
    if square in board.goal:
        return [[q for q in board.floors[board.tile_of[square]] if q in board.goal]]
    door = next((q for q in path if q in hidden), None)
    if door is None:
        return [_places_round(s, square)]
    room = board.floors[board.tile_of[door]]
    return (
        [room] if Aim(s, DWARVES).hurried else [_places_round(s, path[path.index(door) - 1]), room]
    )


def _places_round(s: State, centre: int) -> list[int]:
    board, count = s.board, len(s.sides[DWARVES])
    steps = board.bitmap.walk([centre], board.terrain, unentered(s) | board.goal)
    # Nobody can pass a dwarf who has stopped in a narrow place.
    wide = [q for q in steps if not board.is_narrow(q)]
    places = sorted(
        wide if len(wide) >= count > 1 else steps,
        key=lambda q: (steps[q] + board.is_broken(q) * (count > 1), apart(q, centre)),
    )
    return places[: count + SPARE_PLACES * (count > 1)]


class _March:
    def __init__(self, g: Battle, square: int) -> None:
        self.game, self.state = g, g.state
        self.answers = 0
        self.turns: set[int] = set()
        self.stages = _stages(g.state, square)
        self.axes_only = False
        self.nearest = math.inf, 0  # the band's least steps from this stage's place, and when

    def carry_out(self, routine: Callable[[], str | None]) -> str:
        g, s = self.game, self.state
        first_turn, cards, pile = s.turn, set(s.facedown.values()), len(s.pile)
        tiles = len(s.layout.tiles)
        while question := g.question:
            if question.kind == "encounter" or len(s.pile) < pile:
                return CARD
            if not cards <= set(s.facedown.values()):
                return CARD
            if len(s.layout.tiles) > tiles:
                return LAID
            cards = set(s.facedown.values())
            if goblin_in_sight(s):
                return SIGHTED
            if first_turn < s.turn == s.turn_limit:
                return LAST_TURN
            if s.turn >= first_turn + MOST_TURNS:
                return FAR
            if question.chance or question.enemy:
                move = [option] if (option := routine()) else []
                if not move:
                    return ASKED
            elif not (move := self._move(question)):
                if len(self.stages) == 1 and not self.axes_only:
                    return ARRIVED if self._is_within(SHORT) else BLOCKED
                # From the door an axe goes in, and if none can get there, anyone.
                self.axes_only = len(self.stages) > 1
                self.stages, self.nearest = self.stages[-1:], (math.inf, 0)
                move = [END_TURN] * bool(s.activated)  # so that all can follow the first one in
            g.answer_all(move)
            self.answers += len(move)
        return OVER

    def _move(self, question: Question) -> list[str]:
        """The bot's whole move, or none once this stage is done."""
        s = self.state
        s.march_to = frozenset(self.stages[0])
        if self._gathers():  # the innermost places first, so that none is walled in
            free = [q for q in self.stages[0] if s.occupant.get(q, s.actor) == s.actor]
            s.march_to = frozenset(free[:SPARE_PLACES]) or s.march_to
        # A re-roll or an upgrade is too precious for an empty corridor.
        if question.kind == "reroll":
            return [KEEP]
        if question.kind == "activate" and (
            self._is_within(len(self.stages) - 1) or self._stalls()
        ):
            return []
        move = next(filter(self._suits, choices(self.game, question)), Choice((END_TURN,))).options
        if move == (END_TURN,):
            return [END_TURN] * bool(s.activated)
        self.turns.add(s.turn)
        if s.benefits.get("ignore-turnover") and not s.turn_limit:
            return ["1" if option in quality.DICE else option for option in move]
        return list(move)

    def _stalls(self) -> bool:
        """Whether turns go by with no progress, as when the last to come find the place full."""
        s = self.state
        steps = sum(self._steps_away())
        if steps < self.nearest[0]:
            self.nearest = steps, s.turn
        return s.turn - self.nearest[1] > (
            2 if self.axes_only or self._is_within(SHORT) else PATIENCE
        )

    def _steps_away(self) -> list[int]:
        s = self.state
        band = [s.at[dwarf] for dwarf in s.sides[DWARVES]]
        return list(s.board.bitmap.walk(self.stages[0], band).values())

    def _suits(self, choice: Choice) -> bool:
        """A dwarf in his place stays there, an axe goes in by a door first, and none gives up."""
        s = self.state
        verb, _, figure_id = choice.options[0].partition(":")
        if verb != "activate":
            return verb != WITHDRAW
        if not self.axes_only:
            return not (self._gathers() and s.at[s.find(figure_id)] in self.stages[0])
        band = [s.figures[dwarf] for dwarf in s.sides[DWARVES]]
        axes = [who.id for who in band if not who.range and "leader" not in who.rules]
        return figure_id in axes

    def _is_within(self, steps: int) -> bool:
        return self._gathers() and max(self._steps_away(), default=0) <= steps

    def _gathers(self) -> bool:
        """Whether this stage ends at places to stand, and not at a card or the goal."""
        s, first = self.state, self.stages[0][0]
        return first not in s.board.goal and first not in unentered(s)


def best_dice(queue: list[tuple[int, int]]) -> int:
    """The first figure's dice that do most for a queue of (number needed, actions wanted).

    An action counts for more the farther behind its figure is, since the band waits for the last.
    It is kept for plug-ins: the march's own dice are the bot's.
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


keep_names(
    __name__,
    dict.fromkeys(["open_square", "way", "walk"], "walking") | {"suggestion": "destinations"},
)
