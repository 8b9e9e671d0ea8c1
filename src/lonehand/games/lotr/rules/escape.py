"""Escape tests: ready characters against the Escape values of cards off the encounter deck."""

from typing import NamedTuple

from lonehand.engine.events import Note, Term, sum_text
from lonehand.games.lotr import aspects
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.records import Memo
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.log import log
from lonehand.games.lotr.rules.modifiers import modifiers, total
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.quest import added_up, declare
from lonehand.games.lotr.rules.table import by_id, ready_ones, still_here
from lonehand.games.lotr.rules.windows import action_window
from lonehand.games.lotr.state import ENCOUNTER_DECK, RESOLVING, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Window

# An action inside one test can finish a stage and so start another.
_TESTS = Memo[tuple[tuple[str, int, tuple[str, ...]], ...]]("escape tests", ())
_PASSED = Memo("escape test passed", False)


class EscapeTest(NamedTuple):
    stat: str
    cards: int
    characters: tuple[str, ...] = ()


def running_tests(g: Game) -> list[EscapeTest]:
    """The innermost last."""
    return [EscapeTest(*test) for test in _TESTS.read(g)]


def _dealt_to(g: Game) -> str:
    return f"escape test {len(_TESTS.read(g))}"


def escape_test(
    g: Game, cards: int, stat: Aspect[Card] = aspects.WILLPOWER, together: bool = False
) -> None:
    """Schedule a test for you, or for all `together`. A later step asks `passed_escape_test`."""
    _TESTS.write(g, (*running_tests(g), EscapeTest(stat.name, cards)))
    for seat in players(g) if together else [g.state.you]:
        g.then_for(seat.number, commit_to_escape_test)
    g.then(escape_window, Window.BEFORE_TEST)
    g.then(deal_for_escape_test, cards)
    g.then(resolve_escape_test)


def passed_escape_test(g: Game) -> bool:
    return _PASSED.read(g)


def dealt_cards(g: Game) -> list[Card]:
    return [card for card in g.state.zones[RESOLVING] if card.host == _dealt_to(g)]


def escape_sums(g: Game) -> tuple[list[Term], list[Term]]:
    """The characters' side and the encounter deck's side of the running test."""
    stat, _, characters = running_tests(g)[-1]
    escape: list[Term] = []
    for card in dealt_cards(g):
        escape += [(card.name, card.printed.escape), *modifiers(g, aspects.ESCAPE, card.printed)]
    return added_up(g, Aspect(stat), still_here(g, characters)), escape


@step
def commit_to_escape_test(g: Game) -> None:
    *outer, (stat, cards, others) = running_tests(g)
    prompt = f"Escape test: commit {stat} against {cards} card{'' if cards == 1 else 's'}"
    able = by_id(ready_ones(g.state.your_characters))
    chosen = g.ask_set(Kind.ESCAPE, prompt, able, about=(stat, cards))
    for card in chosen:
        card.exhausted = True
    _TESTS.write(g, (*outer, EscapeTest(stat, cards, (*others, *by_id(chosen)))))
    declare(g, chosen, "In the escape test")


@step
def escape_window(g: Game, window: Window) -> None:
    if g.state.round:  # set-up allows no Actions
        action_window(g, window)


@step
def deal_for_escape_test(g: Game, count: int) -> None:
    if piles.refill_encounter_deck(g):
        g.then(deal_for_escape_test, count)
    elif count and len(g.state.encounter_deck):
        prompt = "Deal a card for the escape test. Which is it?"
        code = piles.take_top(g, ENCOUNTER_DECK, prompt, "escape")
        card = g.state.create(code, RESOLVING, _dealt_to(g))
        log(g, card, f"is dealt, Escape {card.printed.escape}")
        g.then(deal_for_escape_test, count - 1)


@step
def resolve_escape_test(g: Game) -> None:
    state = g.state
    ours, theirs = escape_sums(g)
    passed = total(ours) > total(theirs)
    _PASSED.write(g, passed)
    sums = f"{total(ours)} ({sum_text(ours)}) against {total(theirs)} ({sum_text(theirs)})"
    g.emit(Note(f"Escape test {'passed' if passed else 'failed'}: {sums}."))
    for card in dealt_cards(g):
        state.drop(card)
        state.encounter_discard.append(card.code)
    _TESTS.write(g, _TESTS.read(g)[:-1])
    piles.refill_encounter_deck(g)
