"""Cards in the hand of a player who does not own them.

A hand holds only codes, so a borrowed copy is taken to be the last of its title to leave.
"""

from typing import NamedTuple

from lonehand.games.lotr.records import Memo
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game


class Loan(NamedTuple):
    code: str
    holder: int
    owner: int
    card: str = ""  # its id, once it is on the table


_LOANS = Memo[tuple[tuple[str, int, int, str], ...]]("loans", ())


def _read(g: Game) -> list[Loan]:
    return [Loan(*loan) for loan in _LOANS.read(g)]


def _write(g: Game, loans: list[Loan]) -> None:
    _LOANS.write(g, tuple([(code, holder, owner, card) for code, holder, owner, card in loans]))


def lend(g: Game, code: str, owner: int) -> None:
    """A card of `owner` has come into your hand."""
    _write(g, [*_read(g), Loan(code, g.state.you.number, owner)])


def _take_loan(g: Game, code: str, holder: int) -> Loan | None:
    """The loan of a card that has just left a hand, if it was borrowed."""
    if not _LOANS.read(g):
        return None
    loans = _read(g)
    held = [loan for loan in loans if (loan.code, loan.holder, loan.card) == (code, holder, "")]
    if len(held) <= g.state.seats[holder].hand.count(code):
        return None
    loans.remove(held[-1])
    _write(g, loans)
    return held[-1]


def owner_of(g: Game, code: str) -> int:
    """Whose pile takes a card that you are putting away. Its loan, if any, is over."""
    loan = _take_loan(g, code, g.state.you.number)
    return g.state.you.number if loan is None else loan.owner


def follow(g: Game, card: Card) -> None:
    """A card that a player has just put on the table is still its lender's."""
    if (loan := _take_loan(g, card.code, card.owner)) is not None:
        card.owner = loan.owner
        _write(g, [*_read(g), loan._replace(card=card.id)])


def call_in(g: Game, code: str) -> Loan | None:
    """End a loan of this card to you, if it has not ended."""
    loans = _read(g)
    for loan in loans:
        if (loan.code, loan.holder) == (code, g.state.you.number):
            loans.remove(loan)
            _write(g, loans)
            return loan
    return None
