"""Whether a clause holds for a player."""

from lonehand.engine.house_rules import Settings
from lonehand.engine.workshop.phrases import LAST_ROUND, is_met
from lonehand.engine.workshop.recipes import Clause
from lonehand.games.lotr.house_rules.clauses.phrasebook import DURING, ONCE, SETUP
from lonehand.games.lotr.state import Seat
from lonehand.games.lotr.steps import Game


def holds(
    clause: Clause, settings: Settings, g: Game, seat: Seat, round_number: int | None = None
) -> bool:
    """In this round, or in another as things stand. Once a game is for whoever acts to count."""
    now = g.state.round if round_number is None else round_number
    if now > LAST_ROUND and clause.at != SETUP:
        return False
    if DURING.get(clause.at, g.state.phase) != g.state.phase:
        return False
    return all(
        part.kind == ONCE or is_met(part.kind, part.said(settings), _tested(part.kind, seat, now))
        for part in clause.only
    )


def _tested(condition: str, seat: Seat, round_number: int) -> int:
    if condition == "threat":
        return seat.threat
    if condition == "hand":
        return len(seat.hand)
    return len(seat.heroes) if condition == "heroes" else round_number
