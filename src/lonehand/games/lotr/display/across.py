"""Help from across the table: who else is about to be asked what the open question asks."""

from itertools import takewhile
from typing import NamedTuple

from lonehand.engine.questions import Question
from lonehand.games.lotr import aspects
from lonehand.games.lotr.rules.enemy_attacks import able_to_defend
from lonehand.games.lotr.rules.modifiers import because
from lonehand.games.lotr.rules.player_attacks import able_to_join, is_within_reach
from lonehand.games.lotr.rules.players import other_players, players
from lonehand.games.lotr.rules.quest import able_to_commit
from lonehand.games.lotr.rules.table import still_here
from lonehand.games.lotr.state import NOBODY, Card, Seat
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind


class Turn(NamedTuple):
    """A question that another seat will be asked, with the characters on offer."""

    seat: int
    kind: Kind
    able: list[Card]


def turns_to_come(g: Game, question: Question, past_bots: bool = False) -> list[Turn]:
    """In the order of asking. The list ends before the bot's first turn, unless `past_bots`."""
    if not g.state.shared:
        return []
    turns = _all_turns(g, question)
    return turns if past_bots else _before_the_bot(g, turns)


def _all_turns(g: Game, question: Question) -> list[Turn]:
    if question.kind == Kind.COMMIT:
        return _turns(g, Kind.COMMIT, _after(players(g), question.seat), None)
    if question.kind == Kind.ATTACKERS:
        return _joiners(g, question.about)
    if question.kind not in (Kind.DEFEND, Kind.DEFENDERS, Kind.JOIN):
        return []
    joining = question.kind == Kind.JOIN
    leader = _declarer(g) if joining else g.state.attack.seat
    order = sorted(players(g), key=lambda seat: seat.number != leader)
    kind = Kind.JOIN if joining else Kind.DEFEND
    return _turns(g, kind, _after(order, question.seat), question.about)


def joiners(g: Game, enemy: Card) -> list[Turn]:
    """Who would be asked to join an attack that you declare, up to the bot's first turn."""
    return _before_the_bot(g, _joiners(g, enemy))


def _before_the_bot(g: Game, turns: list[Turn]) -> list[Turn]:
    return list(takewhile(lambda turn: turn.seat not in g.setup.bot_seats, turns))


def _joiners(g: Game, enemy: Card) -> list[Turn]:
    return _turns(g, Kind.JOIN, other_players(g) if is_within_reach(g, enemy) else [], enemy)


def _declarer(g: Game) -> int:
    attackers = still_here(g, g.state.attack.characters)
    return attackers[0].controller if attackers else NOBODY


def _after(order: list[Seat], seat: int) -> list[Seat]:
    return order[[each.number for each in order].index(seat) + 1 :]


def _turns(g: Game, kind: Kind, seats: list[Seat], enemy: Card | None) -> list[Turn]:
    turns = []
    for seat in seats:
        with g.as_seat(seat.number):
            able = _able(g, kind, enemy)
        if able:
            turns.append(Turn(seat.number, kind, able))
    return turns


def _able(g: Game, kind: Kind, enemy: Card | None) -> list[Card]:
    if enemy is None:
        return [] if because(g, aspects.MUST_COMMIT, None) else able_to_commit(g)
    return able_to_join(g, enemy) if kind == Kind.JOIN else able_to_defend(g, enemy)
