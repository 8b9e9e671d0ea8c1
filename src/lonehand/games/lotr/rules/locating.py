"""Locate tests: cards from hand buy cards off the encounter deck, until one shows PASS."""

from lonehand.engine.events import Note
from lonehand.games.lotr.printed import PRINTED, Keyword, Printed
from lonehand.games.lotr.records import Memo
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.reveal import discard_top_encounter_card
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind

_PASSED = Memo("locate test passed", False)


def passed_locate_test(g: Game) -> bool:
    return _PASSED.read(g)


def chance_to_locate(g: Game) -> float:
    """That the next card shows PASS, by what the players know of the deck."""
    deck = g.state.encounter_deck
    loose = list(deck.unaccounted().elements()) if deck.loose else []
    possible = deck.top[:1] or loose or deck.bottom[:1]
    return sum([Keyword.PASS in PRINTED[code].keywords for code in possible]) / len(possible)


@step
def locate_test(g: Game, source: str) -> None:
    """You take one. A later step asks `passed_locate_test`."""
    state = g.state
    if piles.refill_encounter_deck(g):
        g.then(locate_test, source)
        return
    given = None
    if state.hand and len(state.encounter_deck):
        options: dict[str, Printed | None] = {PRINTED[c].slug: PRINTED[c] for c in state.hand}
        prompt = (
            f"Locate test for {source}: discard a card to try? ({chance_to_locate(g):.0%} to pass)"
        )
        given = g.ask(Kind.DISCARD, prompt, {**options, PASS: None})
    if given is None:
        _end(g, passed=False)
    else:
        piles.discard_from_hand(g, given.code)
        g.then(turn_for_locate_test, source)


@step
def turn_for_locate_test(g: Game, source: str) -> None:
    turned = len(g.state.encounter_deck) and PRINTED[discard_top_encounter_card(g)]
    if turned and Keyword.PASS in turned.keywords:
        _end(g, passed=True)
        g.then(piles.check_encounter_deck)
    else:
        g.then(locate_test, source)


def _end(g: Game, passed: bool) -> None:
    _PASSED.write(g, passed)
    g.emit(Note(f"Locate test {'passed' if passed else 'failed'}."))
