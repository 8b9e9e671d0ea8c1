"""Exhausting and readying."""

from collections.abc import Iterable

from lonehand.games.lotr.rules.log import log
from lonehand.games.lotr.rules.timing import announce
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import (
    READIED,
)


def exhaust(g: Game, cards: Iterable[Card]) -> None:
    for card in cards:
        card.exhausted = True
        log(g, card, "is exhausted")


def ready(g: Game, cards: Iterable[Card]) -> None:
    if readied := [card for card in cards if card.exhausted]:
        for card in readied:
            card.exhausted = False
            log(g, card, "readies")
        announce(g, READIED, *readied)
