"""Player order, and the ways in which players take turns."""

from collections.abc import Callable, Iterable
from typing import Any, Concatenate, NamedTuple, ParamSpec

from lonehand.engine.steps import Step
from lonehand.games.lotr.abilities import Choice
from lonehand.games.lotr.events import FirstPlayer
from lonehand.games.lotr.state import Seat
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind

P = ParamSpec("P")

# Seats by number. The first has the turn.
Order = tuple[int, ...]


def players(g: Game, start: int | None = None) -> list[Seat]:
    """Those still in the game and in your staging area, from the first player or from `start`."""
    state = g.state
    if not state.shared:
        return state.seats
    start = state.first if start is None else start
    seats = [seat for seat in state.seats[start:] + state.seats[:start] if not seat.eliminated]
    if state.apart is None:
        return seats
    return [seat for seat in seats if seat.number in state.apart.here]


def other_players(g: Game) -> list[Seat]:
    return [seat for seat in players(g) if seat is not g.state.you]


def first_player(g: Game) -> Seat:
    return g.state.seats[g.state.first]


def player_count(g: Game) -> int:
    return len(players(g))


def player_order(g: Game, start: int | None = None) -> Order:
    return tuple([seat.number for seat in players(g, start)]) if g.state.shared else (0,)


def pass_first_player_token(g: Game) -> None:
    state = g.state
    if state.apart is not None:  # then it goes round all the areas, between rounds
        return
    heir = players(g, (state.first + 1) % len(state.seats))[0]
    if heir.number != state.first:
        state.first = heir.number
        g.emit(FirstPlayer(heir.name))


def for_each_player(
    g: Game, step: Callable[Concatenate[Game, P], None], *args: P.args, **kwargs: P.kwargs
) -> None:
    """Schedule a step for each player, in player order."""
    for seat in players(g):
        g.then_for(seat.number, step, *args, **kwargs)


def pass_turn(
    g: Game, step: Callable[..., None], args: tuple[Any, ...], order: Order, passes: int
) -> None:
    """Go round until everyone has passed in a row. `step` takes `args`, the order and `passes`."""
    if passes < len(order):
        order = (*order[1:], order[0])
        g.then_for(order[0], step, *args, order, passes)


def player_choices(seats: Iterable[Seat]) -> dict[str, Choice]:
    return {seat.id: Choice(seat.name, seat, seat.id, f"threat {seat.threat}") for seat in seats}


def choose_player(g: Game, prompt: str, seats: list[Seat], about: Any = None) -> Seat:
    if len(seats) == 1:
        return seats[0]
    chosen: Seat = g.ask(Kind.PLAYER, prompt, player_choices(seats), about).value
    return chosen


class InTurn(NamedTuple):
    """A step that each player takes in turn."""

    step: Step


# The steps of a phase that the players take together.
TAKEN_TOGETHER: set[Step] = set()


class Plan:
    """The steps of a phase."""

    def __init__(self, *parts: Step | InTurn) -> None:
        self._parts = parts
        TAKEN_TOGETHER.update(part for part in parts if not isinstance(part, InTurn))
        self._solo = tuple([part.step if isinstance(part, InTurn) else part for part in parts])

    def schedule(self, g: Game) -> None:
        if not g.state.shared:
            g.then_all(self._solo)
            return
        for part in self._parts:
            if isinstance(part, InTurn):
                for seat in players(g):
                    with g.as_seat(seat.number):
                        g.then_all((part.step,))
            else:
                g.then_all((part,))
