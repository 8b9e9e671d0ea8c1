"""The players whom an effect can be for. Alone, nearly all of them mean you."""

from collections.abc import Callable

from lonehand.games.lotr.abilities import Use, Who
from lonehand.games.lotr.rules.players import first_player, other_players, players
from lonehand.games.lotr.state import Seat
from lonehand.games.lotr.steps import Game


def _with_the_highest_threat(g: Game, use: Use) -> list[Seat]:
    highest = max(seat.threat for seat in players(g))
    return [seat for seat in players(g) if seat.threat == highest]


def those(test: Callable[[Game, Use, Seat], object], chosen: bool = False) -> Who:
    return Who(lambda g, use: [seat for seat in players(g) if test(g, use, seat)], chosen)


EACH_PLAYER = Who(lambda g, use: players(g))
A_PLAYER = Who(lambda g, use: players(g), chosen=True)
ANOTHER_PLAYER = Who(lambda g, use: other_players(g), chosen=True)
FIRST_PLAYER = Who(lambda g, use: [first_player(g)])
LAST_PLAYER = Who(lambda g, use: players(g)[-1:])
HIGHEST_THREAT = Who(_with_the_highest_threat, chosen=True)
# Of the card that the occurrence happened to.
ITS_CONTROLLER = those(lambda g, use, seat: seat.number == use.event.seat)
ITS_OWNER = those(lambda g, use, seat: seat.number == use.event.owner)
