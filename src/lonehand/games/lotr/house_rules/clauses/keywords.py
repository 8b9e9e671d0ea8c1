"""Clauses about Ranged and Sentinel: their penalties, and fighting without exhausting."""

from typing import NamedTuple

from lonehand.engine.events import Note
from lonehand.engine.house_rules import Settings
from lonehand.engine.workshop.recipes import Clause, WrittenRule
from lonehand.games.lotr import aspects, hooks
from lonehand.games.lotr.house_rules.clauses.conditions import holds
from lonehand.games.lotr.printed import Keyword
from lonehand.games.lotr.records import Record
from lonehand.games.lotr.rules.modifiers import has
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period


class Tireless(NamedTuple):
    keyword: Keyword
    declared_in: str
    aspect: aspects.Aspect[aspects.Fight]


TIRELESS = {
    "ranged": Tireless(Keyword.RANGED, "attack", aspects.ATTACKS_READY),
    "sentinel": Tireless(Keyword.SENTINEL, "defence", aspects.DEFENDS_READY),
}
_FOUGHT = Record[tuple[Card, str]](lambda fight: f"{fight[0].id} made {fight[1]}", Period.PHASE)


def attach(rule: WrittenRule) -> None:
    volleys = [clause for _, clause in rule.clauses("volley-penalty", "volley-shared")]
    rescues = [clause for _, clause in rule.clauses("rescue-penalty")]
    tireless = [clause for _, clause in rule.clauses("stay-ready")]

    def attack_lost(settings: Settings, usual: int, g: Game, attack: int, targets: int) -> int:
        if (clause := _last_to_hold(volleys, settings, g)) is None:
            return usual
        if clause.do.kind == "volley-shared":
            return attack - attack // targets
        said = clause.do.said(settings)
        return int(said["penalty"] * max(0, targets - said["free"]))

    def defence_lost(settings: Settings, usual: int, g: Game) -> int:
        clause = _last_to_hold(rescues, settings, g)
        return usual if clause is None else int(clause.do.said(settings)["penalty"])

    def note(settings: Settings, _: None, g: Game, what: str, cards: list[Card]) -> None:
        if _last_to_hold({"volley": volleys, "rescue": rescues}.get(what, []), settings, g):
            g.used(rule.name)
        fitting = [c for c in tireless if TIRELESS[c.do.values["who"]].declared_in == what]
        for card in cards if fitting else ():
            if not card.exhausted and any(stays_ready(g, c, settings, card) for c in fitting):
                g.emit(Note(f"{rule.title}: {card.name} stays ready."))
                g.used(rule.name)
            _FOUGHT.note(g, (card, what))

    if volleys:
        rule.on(hooks.VOLLEY_PENALTY)(attack_lost)
    if rescues:
        rule.on(hooks.RESCUE_PENALTY)(defence_lost)
    if volleys or rescues or tireless:
        rule.on(hooks.DECLARED)(note)


def stays_ready(g: Game, clause: Clause, settings: Settings, character: Card) -> bool:
    keyword, declared_in, _ = TIRELESS[clause.do.values["who"]]
    return (
        has(g, character, keyword)
        and not _FOUGHT.times(g, (character, declared_in))
        and holds(clause, settings, g, g.state.seats[character.controller])
    )


def _last_to_hold(clauses: list[Clause], settings: Settings, g: Game) -> Clause | None:
    return next((c for c in reversed(clauses) if holds(c, settings, g, g.state.you)), None)
