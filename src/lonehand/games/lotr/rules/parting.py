"""Parting the players, each to a staging area of their own."""

from lonehand.games.lotr.rules.areas import for_each_area
from lonehand.games.lotr.rules.players import TAKEN_TOGETHER, players
from lonehand.games.lotr.rules.round import ROUND, played_apart
from lonehand.games.lotr.state import NOBODY, QUEST, Apart, Area, Card, LastingEffect, State
from lonehand.games.lotr.steps import Game, step


@step
def part_players(g: Game) -> None:
    """Each takes their own cards, and starts at a copy of the present stage."""
    state = g.state
    areas = {seat.number: Area((seat.number,)) for seat in players(g)}
    if len(areas) == 1:
        return
    leading = areas[state.first]
    leading.seats += tuple(seat.number for seat in state.seats if seat.eliminated)
    for area in areas.values():
        if area is not leading:
            area.cards.append(state.create(state.quest.code, QUEST))
            state.drop(area.cards[0])
            area.cards[0].zone = QUEST
    homes = {card.id: areas.get(_keeper(state, card), leading) for card in state.cards.values()}
    for card in state.cards.values():
        homes[card.id].cards.append(card)
    homes |= {state.seats[seat].id: area for seat, area in areas.items()}
    for effect in state.effects:
        for area in _reach(effect, homes, areas):
            area.effects.append(effect)
    for watch in state.watches:
        areas.get(watch.seat, leading).watches.append(watch)
    for delayed in state.delayed:
        homes.get(delayed[2], leading).delayed.append(delayed)
    state.apart = Apart(state.first, (), [area for area in areas.values() if area is not leading])
    state.unpack(leading)
    _finish_the_round_apart(g)


def _keeper(state: State, card: Card) -> int:
    host = state.cards.get(card.host)
    if host is not None:
        return _keeper(state, host)
    return NOBODY if card.zone == QUEST else card.controller


def _reach(effect: LastingEffect, homes: dict[str, Area], areas: dict[int, Area]) -> list[Area]:
    home = homes.get(effect.target) or areas.get(effect.seat)
    return [home] if home else list(areas.values())


def _finish_the_round_apart(g: Game) -> None:
    """What the table was still to do together, each area now does."""
    steps = []
    for due in reversed(g.stack[:-1]):
        if due in ROUND:
            steps += played_apart(due)
        else:
            steps.append(for_each_area(due) if due in TAKEN_TOGETHER else due)
    g.stack[:-1] = reversed(steps)
