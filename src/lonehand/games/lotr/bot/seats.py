"""The table as a team: whose turn is to come, who will face which enemy, and everyone's threat."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.bot.worth import threat_cost
from lonehand.games.lotr.rules import table
from lonehand.games.lotr.rules.encounter import due_to_engage, engagement_cost
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.state import NOBODY, Card, Seat
from lonehand.games.lotr.steps import Game

COURTESY = 0.01  # settles a tie: the bot bears a cost itself before it leaves it to another


def is_anothers(g: Game, card: Card) -> bool:
    return card.controller not in (NOBODY, g.state.you.number)


def later_players(g: Game) -> list[Seat]:
    """Those whose turn comes after yours, in player order."""
    order, you = players(g), g.state.you
    return order[order.index(you) + 1 :] if you in order else []


def engaged_enemies(g: Game) -> list[Card]:
    """With anyone, and those only considered to be. Quick where no card says so."""
    if aspects.CONSIDERED_ENGAGED.name in g.state.constants:
        return table.engaged_enemies(g)
    return g.state.all_engaged


def everyones_threat_cost(g: Game, rise: int) -> float:
    return sum([threat_cost(seat.threat, rise) for seat in players(g)])


def engagements(g: Game, without: Card | None = None) -> dict[Card, int]:
    """The seat that engagement checks would give each staged enemy, as threats stand."""
    if not g.state.shared:
        return {enemy: 0 for enemy in due_to_engage(g) if enemy is not without}
    due = {}
    for seat in players(g):
        with g.as_seat(seat.number):
            due[seat.number] = [enemy for enemy in due_to_engage(g) if enemy is not without]
    taken: dict[Card, int] = {}
    for _ in g.state.staging:
        for number, enemies in due.items():
            if left := [enemy for enemy in enemies if enemy not in taken]:
                taken[max(left, key=lambda enemy: engagement_cost(g, enemy))] = number
    return taken
