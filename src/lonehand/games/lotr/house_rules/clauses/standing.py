"""Clauses that change a number for as long as they hold: stats, reveals and the rise in threat.

A change of stat is a lasting effect from set-up on, so every sum, forecast and bot counts it.
"""

from typing import Any

from lonehand.engine.events import Note, Term
from lonehand.engine.house_rules import Settings
from lonehand.engine.workshop.recipes import Clause, WrittenRule, clause_in_force
from lonehand.games.lotr import aspects, hooks
from lonehand.games.lotr.abilities import LASTING_RULES
from lonehand.games.lotr.house_rules.clauses.conditions import holds
from lonehand.games.lotr.house_rules.clauses.keywords import TIRELESS, stays_ready
from lonehand.games.lotr.house_rules.clauses.phrasebook import EFFECTS, SETUP
from lonehand.games.lotr.printed import ALLY, ENEMY, HERO, LOCATION, Keyword
from lonehand.games.lotr.rules.modifiers import has, lasting
from lonehand.games.lotr.rules.players import first_player, players
from lonehand.games.lotr.state import NOBODY, PARTY, Card, LastingEffect
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period

_STATS = ("stat", "enemy-stat", "location-threat", "hit-points")
_TYPES = {"heroes": HERO, "allies": ALLY, "enemies": ENEMY, "locations": LOCATION}
_KEYWORDS = {"ranged": Keyword.RANGED, "sentinel": Keyword.SENTINEL}
_SUBJECTS = {"enemy-stat": "enemies", "location-threat": "locations"}


def attach(rule: WrittenRule) -> None:
    @rule.on(hooks.GAME_BEGINS)
    def begin(settings: Settings, _: None, g: Game) -> None:
        if any(clause.at == SETUP for clause in rule.recipe.clauses):
            g.used(rule.name)
        for number, clause in enumerate(rule.recipe.clauses):
            if aspect := _aspect_of(clause, settings):
                lasting(
                    g,
                    rule.title,
                    aspect,
                    change=number,
                    until=Period.GAME,
                    other=rule.name,
                    rule=workshop_clause,
                )

    if stats := [clause for _, clause in rule.clauses(*_STATS) if clause.at != SETUP]:
        _count_rounds(rule, stats)
    if reveals := [clause for _, clause in rule.clauses("reveal")]:
        _change_reveals(rule, reveals)
    if rises := [clause for _, clause in rule.clauses("refresh-threat")]:

        @rule.on(hooks.REFRESH_THREAT)
        def rise(settings: Settings, usual: int, g: Game) -> int:
            for clause in reversed(rises):
                if holds(clause, settings, g, g.state.you):
                    g.used(rule.name)
                    return int(clause.do.said(settings)["amount"])
            return usual


def _aspect_of(clause: Clause, settings: Settings) -> aspects.Aspect[Any] | None:
    kind, said = clause.do.kind, clause.do.said(settings)
    if kind == "stay-ready":
        return TIRELESS[said["who"]].aspect
    if kind == "reveal":  # cards that are spared, unlike those added, can bring it down to none
        return aspects.CARDS_SPARED if said["cards"] < 0 else None
    if kind == "hit-points":
        return aspects.HIT_POINTS
    return aspects.Aspect(said.get("stat", "threat")) if kind in _STATS else None


def workshop_clause(g: Game, effect: LastingEffect, subject: Any) -> int:
    """The effect holds its rule's name as `other`, and its clause's number as `amount`."""
    _, clause = clause_in_force(g.rules, effect.other, effect.amount)
    settings = g.rules.settings[effect.other]
    kind, said = clause.do.kind, clause.do.said(settings)
    if kind == "reveal":
        return -int(said["cards"]) * sum(holds(clause, settings, g, seat) for seat in players(g))
    if kind == "stay-ready":
        return stays_ready(g, clause, settings, subject.character)
    if not _is_among(g, subject, _SUBJECTS.get(kind) or said["who"]):
        return 0
    seat = first_player(g) if subject.controller == NOBODY else g.state.seats[subject.controller]
    return int(said["amount"]) if holds(clause, settings, g, seat) else 0


LASTING_RULES[workshop_clause.__name__] = workshop_clause


def _is_among(g: Game, card: Card, who: str) -> bool:
    if who in _TYPES:
        return card.printed.type is _TYPES[who]
    is_character = card.zone == PARTY or card.printed.type in (HERO, ALLY)
    return is_character and (who not in _KEYWORDS or has(g, card, _KEYWORDS[who]))


def _count_rounds(rule: WrittenRule, clauses: list[Clause]) -> None:
    """A change of stat is used once in each round that begins with its conditions met."""
    any_phase = [clause._replace(at="always") for clause in clauses]

    @rule.on(hooks.ROUND_BEGINS)
    def count(settings: Settings, _: None, g: Game) -> None:
        if any(holds(clause, settings, g, seat) for clause in any_phase for seat in players(g)):
            g.used(rule.name)


def _change_reveals(rule: WrittenRule, clauses: list[Clause]) -> None:
    @rule.on(hooks.PLAYER_REVEALS)
    def add_cards(settings: Settings, terms: list[Term], g: Game, round: int) -> list[Term]:
        return terms + [
            (rule.title, cards)
            for clause in clauses
            if (cards := clause.do.said(settings)["cards"]) > 0
            and holds(clause, settings, g, g.state.you, round)
        ]

    @rule.on(hooks.STAGING_COUNTED)
    def call_cards(settings: Settings, _: None, g: Game) -> None:
        for clause in clauses:
            said = clause.do.said(settings)
            for seat in players(g):
                if said["cards"] and holds(clause, settings, g, seat):
                    whom = f", for {seat.name}" if g.state.shared else ""
                    g.emit(Note(f"{rule.title}{whom}: {EFFECTS['reveal'].say(said)}."))
                    g.used(rule.name)
