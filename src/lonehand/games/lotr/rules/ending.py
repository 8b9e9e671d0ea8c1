"""Winning, losing and the score."""

from typing import NoReturn

from lonehand.engine.events import Note, Term, sum_text
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.rules.table import all_heroes
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase

ELIMINATION = 50  # the threat that puts a player out


def victory_points(g: Game) -> int:
    return sum(PRINTED[code].victory for code in g.state.victory)


def score_terms(g: Game) -> list[Term]:
    state = g.state
    living = {hero.code: hero for hero in all_heroes(g)}
    dead = [
        code
        for seat in state.seats
        for code in seat.heroes
        if seat.eliminated or code not in living
    ]
    rounds = state.round if state.phase == Phase.ROUND_END else max(0, state.round - 1)
    return [
        ("threat", sum(ELIMINATION if seat.eliminated else seat.threat for seat in state.seats)),
        ("dead heroes", sum(PRINTED[code].cost for code in dead)),
        ("damage on heroes", sum(hero.damage for hero in living.values())),
        ("completed rounds", 10 * rounds),
        ("victory points", -victory_points(g)),
    ]


def win(g: Game, cause: str = "the quest is complete") -> NoReturn:
    terms = score_terms(g)
    score = sum(amount for _, amount in terms)
    g.emit(Note(f"Score: {sum_text(term for term in terms if term[1])} = {score}."))
    g.finish(True, cause, score)


def lose(g: Game, cause: str) -> NoReturn:
    g.finish(False, cause)
