"""A battle as plain data. A figure is its index in `figures`, and a square is an integer."""

from typing import Any

from lonehand.engine.deck import Deck
from lonehand.engine.game import Game
from lonehand.engine.questions import Json, Moment
from lonehand.engine.steps import Steps, frozen
from lonehand.games.sodam.dungeon.layout import Layout
from lonehand.games.sodam.skirmish.board import Board, board_of
from lonehand.games.sodam.skirmish.figures import DWARVES, GOBLINS, SIDES, Figure
from lonehand.games.sodam.skirmish.grid import NOWHERE, square_at, xy

NOBODY = -1
ENCOUNTER = "encounter"

# A figure's fate. Only one that is `IN_PLAY` is on the map.
IN_PLAY = "in play"
KILLED = "killed"
GRUESOME = "gruesome"
FLED = "fled"
ESCAPED = "escaped"
REMOVED = "removed"  # by a correction

_NO_BOARD = Board(Layout())
_SETS = ("fallen", "activated", "ambushing", "looting", "unarmed", "hero_spent", "halved")
_VALUES = (
    "goal",
    "first_readings",
    "turn",
    "turn_limit",
    "last_stir",
    "first_side",
    "side",
    "turn_over",
    "deploying",
    "revealing",
    "foiled",
    "pile",
    "actor",
    "actions",
    "began",
    "moved",
    "attacked",
    "lethal_spent",
    "charged",
    "orders",
    "order",
    "followers",
    "gathered",
)


class State:
    __slots__ = (
        *("layout", "board", "figures", "at", "fates", "wounds", "kills", "sides", "occupant"),
        *("deck", "facedown", "benefits", "rolls", "leaders", "march_to"),
        *_SETS,
        *_VALUES,
    )

    def __init__(self, goal: str = "clear") -> None:
        self.layout = Layout()
        self.board = _NO_BOARD
        self.goal = goal
        self.first_readings = False  # see `readings`

        self.figures: tuple[Figure, ...] = ()
        self.leaders: tuple[int, ...] = ()  # follows from `figures`
        self.at: list[int] = []
        self.fates: list[str] = []
        self.wounds: list[int] = []
        self.kills: list[int] = []
        self.fallen: set[int] = set()
        self.activated: set[int] = set()
        self.ambushing: set[int] = set()
        self.looting: set[int] = set()
        self.unarmed: set[int] = set()  # shooters who are out of ammunition
        self.hero_spent: set[int] = set()
        self.halved: set[int] = set()  # groups that have tested for their losses
        # Both follow from `at`: each side's figures on the map, and who stands where.
        self.sides: list[tuple[int, ...]] = [(), ()]
        self.occupant: dict[int, int] = {}

        self.deck = Deck(ENCOUNTER)
        self.facedown: dict[int, int] = {}  # a ticket by tile
        self.revealing = 0  # cards turned whose figures are not all placed yet
        self.foiled = 0  # the last group whose ambush an upgrade foiled: one use answers a card
        self.pile: tuple[str, ...] = ()  # pursuers still to come; "" is a card from the deck
        self.benefits: dict[str, int] = {}  # uses left of each warband upgrade

        self.turn = 0
        self.turn_limit = 0
        self.last_stir = 0  # the last turn in which anyone fought or a card was turned
        self.first_side = DWARVES
        self.side = DWARVES
        self.turn_over = False
        self.deploying = True
        self.rolls: dict[str, int] = {}  # this turn's, by figure and purpose: luck is keyed on it

        # Where the player has sent the band, for as long as a march runs. It is never saved.
        self.march_to: frozenset[int] = frozenset()

        # The activation in progress.
        self.actor = NOBODY
        self.actions = 0
        self.began = NOWHERE
        self.moved = False
        self.attacked = ""  # "melee" or "shot"
        self.lethal_spent = False
        self.charged: tuple[int, ...] = ()

        # Group orders given, the one being carried out, who is still to act and who has.
        self.orders: tuple[tuple[str, tuple[int, ...]], ...] = ()
        self.order = ""
        self.followers: tuple[int, ...] = ()
        self.gathered: tuple[int, ...] = ()

    def find(self, figure_id: str) -> int:
        """The figure with this id, or NOBODY."""
        return next((f for f, figure in enumerate(self.figures) if figure.id == figure_id), NOBODY)

    def enemies(self, figure: int) -> tuple[int, ...]:
        return self.sides[1 - self.figures[figure].side]

    def foes_in_contact(self, figure: int) -> list[int]:
        """Enemies in base contact, fallen ones included."""
        occupant, foes = self.occupant, self.sides[1 - self.figures[figure].side]
        found = []
        for square in self.board.contacts(self.at[figure]) if foes else ():
            if square in occupant and occupant[square] in foes:
                found.append(occupant[square])
        found.sort()
        return found

    def standing_foes(self, figure: int) -> list[int]:
        foes = self.foes_in_contact(figure)
        return foes and [foe for foe in foes if foe not in self.fallen]

    def add(self, figure: Figure, square: int) -> int:
        index = len(self.figures)
        self.figures += (figure,)
        if "leader" in figure.rules:
            self.leaders += (index,)
        self.at.append(square)
        self.fates.append(IN_PLAY)
        self.wounds.append(0)
        self.kills.append(0)
        self.sides[figure.side] += (index,)
        self.occupant[square] = index
        return index

    def put(self, figure: int, square: int) -> None:
        del self.occupant[self.at[figure]]
        self.at[figure] = square
        self.occupant[square] = figure

    def take_off(self, figure: int, fate: str) -> None:
        del self.occupant[self.at[figure]]
        self.at[figure] = NOWHERE
        self.fates[figure] = fate
        side = self.figures[figure].side
        self.sides[side] = tuple([other for other in self.sides[side] if other != figure])
        self.fallen.discard(figure)

    def moment(self) -> Moment:
        return Moment(self.turn, SIDES[self.side] if self.turn else "set-up")

    def forget_hidden(self) -> None:
        self.deck.forget_hidden()

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin.layout = self.layout
        twin.board = self.board
        twin.goal = self.goal
        twin.first_readings = self.first_readings
        twin.figures = self.figures
        twin.leaders = self.leaders
        twin.at = self.at.copy()
        twin.fates = self.fates.copy()
        twin.wounds = self.wounds.copy()
        twin.kills = self.kills.copy()
        twin.fallen = self.fallen.copy()
        twin.activated = self.activated.copy()
        twin.ambushing = self.ambushing.copy()
        twin.looting = self.looting.copy()
        twin.unarmed = self.unarmed.copy()
        twin.hero_spent = self.hero_spent.copy()
        twin.halved = self.halved.copy()
        twin.sides = self.sides.copy()
        twin.occupant = self.occupant.copy()
        twin.deck = self.deck.copy()
        twin.facedown = self.facedown.copy()
        twin.revealing = self.revealing
        twin.foiled = self.foiled
        twin.pile = self.pile
        twin.benefits = self.benefits.copy()
        twin.turn = self.turn
        twin.turn_limit = self.turn_limit
        twin.last_stir = self.last_stir
        twin.first_side = self.first_side
        twin.side = self.side
        twin.turn_over = self.turn_over
        twin.deploying = self.deploying
        twin.rolls = self.rolls.copy()
        twin.march_to = self.march_to
        twin.actor = self.actor
        twin.actions = self.actions
        twin.began = self.began
        twin.moved = self.moved
        twin.attacked = self.attacked
        twin.lethal_spent = self.lethal_spent
        twin.charged = self.charged
        twin.orders = self.orders
        twin.order = self.order
        twin.followers = self.followers
        twin.gathered = self.gathered
        return twin

    def to_json(self) -> Json:
        return {
            "layout": self.layout.to_json(),
            "figures": [
                {
                    **figure.to_json(),
                    "at": list(xy(self.at[f])) if self.fates[f] == IN_PLAY else None,
                    "fate": self.fates[f],
                    "wounds": self.wounds[f],
                    "kills": self.kills[f],
                }
                for f, figure in enumerate(self.figures)
            ],
            "deck": self.deck.to_json(),
            "facedown": sorted(map(list, self.facedown.items())),
            "benefits": dict(self.benefits),
            "rolls": dict(self.rolls),
            **{name: sorted(getattr(self, name)) for name in _SETS},
            **{name: getattr(self, name) for name in _VALUES},
        }

    @staticmethod
    def from_json(data: Json) -> "State":
        state = State()
        state.layout = Layout.from_json(data["layout"])
        if state.layout.finished:
            state.board = board_of(state.layout)
        for entry in data["figures"]:
            state._read_figure(entry)
        state.deck = Deck.from_json(data["deck"])
        state.facedown = dict(data["facedown"])
        state.benefits = dict(data["benefits"])
        state.rolls = dict(data["rolls"])
        for name in _SETS:
            setattr(state, name, set(data[name]))
        for name in _VALUES:
            value: Any = frozen(data[name])
            if type(value) is not type(getattr(state, name)):
                raise ValueError(f"{name} cannot be {value!r:.40}")
            setattr(state, name, value)
        if state.side not in (DWARVES, GOBLINS):
            raise ValueError("it is neither side's turn")
        return state

    def _read_figure(self, entry: Json) -> None:
        on_map = entry["fate"] == IN_PLAY
        square = square_at(*entry["at"]) if on_map else NOWHERE
        if on_map and (square not in self.board.terrain or square in self.occupant):
            raise ValueError(f"{entry['name']} stands where no figure can")
        figure = self.add(Figure.from_json(entry), square)
        self.wounds[figure] = int(entry["wounds"])
        self.kills[figure] = int(entry["kills"])
        if not on_map:
            self.take_off(figure, entry["fate"])


Battle = Game[State]

STEPS = Steps()
step = STEPS.register
