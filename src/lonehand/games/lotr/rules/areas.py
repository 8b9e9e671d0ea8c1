"""Play in separate staging areas: taking turns, joining up, and the loss of an area."""

from typing import Any

from lonehand.engine.steps import Step, planned
from lonehand.games.lotr.events import FirstPlayer
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.leaving import take_off_table
from lonehand.games.lotr.state import DISCARD, QUEST, Apart, Card
from lonehand.games.lotr.steps import Game, step

# The whole table's steps, and those that only put cards away, outlive the area that they are in.
_LASTING_STEPS = {
    *("in_each_area", "begin_round", "end_round"),
    *("discard_whole_deck", piles.discard_unseen.__name__),
}


def leaders(g: Game) -> list[int]:
    """The first player of each area, in player order."""
    state = g.state
    if state.apart is None:
        return [state.first]
    token = state.apart.token
    firsts = [state.first_among(seats, token) for seats in state.apart.groups]
    return sorted(firsts, key=lambda seat: (seat - token) % len(state.seats))


@step
def in_each_area(g: Game, name: str, args: tuple[Any, ...]) -> None:
    for seat in leaders(g) if g.state.apart else [None]:
        with g.as_seat(seat):
            g.then_all(((name, args),))


def for_each_area(taken: Step) -> Step:
    return planned(in_each_area, taken[0], taken[1])


def pass_token_between_areas(g: Game, apart: Apart) -> None:
    state = g.state
    playing = [seat for seats in apart.groups for seat in seats]
    apart.token = state.first_among(playing, apart.token + 1)
    state.first = state.first_among(apart.here, apart.token)
    g.emit(FirstPlayer(state.seats[apart.token].name))


def join(g: Game, seat: int) -> None:
    """Your area's players go to that seat's, with all but their stage."""
    state = g.state
    assert state.apart is not None
    _clear_away(g, state.zones[QUEST])
    [goal] = [area for area in state.apart.elsewhere if seat in area.seats]
    goal.take_in(state.pack_up())
    _move_to(g, state.apart, seat)


@step
def give_up_area(g: Game) -> None:
    """Its last player is out, so its cards are discarded and its steps are dropped."""
    state = g.state
    assert state.apart is not None
    lost = state.apart.here
    g.stack[:-1] = [
        each
        for each in g.stack[:-1]
        if each[0] in _LASTING_STEPS or len(each) == 2 or each[2] not in lost
    ]
    _clear_away(g, list(state.cards.values()))
    state.own_effects = 0
    for ongoing in (state.attacks, state.cancelled, state.surges):
        ongoing.clear()
    heirs = state.apart.elsewhere[0]
    heirs.seats = tuple(sorted(heirs.seats + lost))
    _move_to(g, state.apart, heirs.seats[0])


def _clear_away(g: Game, cards: list[Card]) -> None:
    # Hosts first, so that what hangs on them leaves with them.
    for card in sorted(cards, key=lambda card: bool(card.host)):
        if card.zone == QUEST:
            _clear_away(g, [each for each in g.state.attached if each.host == card.id])
            g.state.drop(card)
        elif card.id in g.state.cards:
            take_off_table(g, card, DISCARD, by_rules=False)


def _move_to(g: Game, apart: Apart, seat: int) -> None:
    """Your own area is no more."""
    state = g.state
    [goal] = [area for area in apart.elsewhere if seat in area.seats]
    apart.elsewhere.remove(goal)
    state.unpack(goal)
    if not apart.elsewhere:
        state.apart = None
