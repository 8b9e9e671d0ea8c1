"""Clauses that do something at a moment. Each player follows them in turn, in their order."""

from collections.abc import Callable

from lonehand.engine.events import Note
from lonehand.engine.house_rules import Settings
from lonehand.engine.words import counted
from lonehand.engine.workshop.phrases import Said
from lonehand.engine.workshop.recipes import WrittenRule, clause_in_force
from lonehand.games.lotr import hooks
from lonehand.games.lotr.abilities import Choice
from lonehand.games.lotr.house_rules.clauses.conditions import holds
from lonehand.games.lotr.house_rules.clauses.phrasebook import EFFECTS, ONCE, OPENING, ROUND_END
from lonehand.games.lotr.records import Record
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.log import log_change
from lonehand.games.lotr.rules.paying import add_resources
from lonehand.games.lotr.rules.players import for_each_player
from lonehand.games.lotr.rules.table import choose, choose_code, your_heroes
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period, Phase

_FOLLOWED = Record[tuple[str, int]](
    lambda clause: f"followed {clause[0]} {clause[1]}", Period.GAME, each_player=True
)


def attach(rule: WrittenRule) -> None:
    due: dict[str, list[int]] = {}
    for number, clause in rule.clauses(*_ACTS):
        due.setdefault(Phase.ROUND_END if clause.at == ROUND_END else clause.at, []).append(number)
    if not due:
        return

    @rule.on(hooks.AFTER_MULLIGAN)
    def at_set_up(settings: Settings, _: None, g: Game) -> None:
        for number in due.get(OPENING, ()):
            g.then(follow_clause, rule.name, number)

    @rule.on(hooks.PHASE_BEGINS)
    def at_a_phase(settings: Settings, _: None, g: Game) -> None:
        for number in due.get(g.state.phase, ()):
            for_each_player(g, follow_clause, rule.name, number)


@step
def follow_clause(g: Game, name: str, number: int) -> None:
    rule, clause = clause_in_force(g.rules, name, number)
    settings, you = g.rules.settings[name], g.state.you
    if you.eliminated or not holds(clause, settings, g, you):
        return
    once = any(part.kind == ONCE for part in clause.only)
    said = clause.do.said(settings)
    reckon, act = _ACTS[clause.do.kind]
    if (once and _FOLLOWED.times(g, (name, number))) or not (amount := reckon(g, said)):
        return
    if once:
        _FOLLOWED.note(g, (name, number))
    if g.watched:
        whom = f", for {you.name}" if g.state.shared else ""
        g.emit(Note(f"{rule.title}{whom}: {EFFECTS[clause.do.kind].say(said)}."))
    g.used(name)
    act(g, amount, said, rule.title)


def _draw(g: Game, cards: int, said: Said, title: str) -> None:
    piles.draw(g, cards)


def _discard(g: Game, cards: int, said: Said, title: str) -> None:
    g.then(discard_for_clause, cards, title)


@step
def discard_for_clause(g: Game, left: int, title: str) -> None:
    if g.state.hand:
        prompt = f"{title}: discard a card" + f" ({left} to go)" * (left > 1)
        piles.discard_from_hand(g, choose_code(g, Kind.DISCARD, prompt, g.state.hand))
        if left > 1:
            g.then(discard_for_clause, left - 1, title)


def _resources(g: Game, amount: int, said: Said, title: str) -> None:
    if said["who"] == "chosen":
        g.then(choose_hero_for_clause, amount, title)
    else:
        for hero in your_heroes(g):
            _change_pool(g, hero, amount, title)


@step
def choose_hero_for_clause(g: Game, amount: int, title: str) -> None:
    heroes, tokens = your_heroes(g), counted(abs(amount), "resource")
    if amount < 0:
        able = [hero for hero in heroes if hero.resources]
        heroes = choose(g, Kind.LOSE_RESOURCE, f"{title}: who loses {tokens}?", able)
    elif heroes:
        options = {hero.id: Choice(hero.name, hero, hero.id) for hero in heroes}
        heroes = [g.ask(Kind.GRACE, f"{title}: who gains {tokens}?", options).value]
    for hero in heroes:
        _change_pool(g, hero, amount, title)


def _change_pool(g: Game, hero: Card, amount: int, title: str) -> None:
    """Losing resources is not spending them."""
    if amount > 0:
        add_resources(g, hero, amount, title)
    elif lost := min(hero.resources, -amount):
        hero.resources -= lost
        log_change(g, hero, "resources", -lost, title)


def _threat(g: Game, amount: int, said: Said, title: str) -> None:
    change_threat(g, amount, title)


# How much there is to do, and what does it.
_ACTS: dict[str, tuple[Callable[[Game, Said], int], Callable[[Game, int, Said, str], None]]] = {
    "draw": (lambda g, said: said["cards"], _draw),
    "draw-up": (lambda g, said: max(0, said["cards"] - len(g.state.hand)), _draw),
    "discard": (lambda g, said: min(said["cards"], len(g.state.hand)), _discard),
    "hand-limit": (lambda g, said: max(0, len(g.state.hand) - said["cards"]), _discard),
    "resources": (lambda g, said: said["amount"], _resources),
    "threat": (lambda g, said: said["amount"], _threat),
}
