"""Resources that a player's card adds or moves."""

from collections.abc import Iterable

from lonehand.games.lotr.rules.log import log_change
from lonehand.games.lotr.rules.paying import add_resources, can_gain
from lonehand.games.lotr.rules.timing import awaited, happen, occurrence
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import GAINS_RESOURCES, MOVED


def gain(g: Game, cards: Iterable[Card], count: int, source: Card, how: str = "") -> None:
    gaining = [card for card in cards if count > 0 and can_gain(g, card)]
    for card in gaining:
        add_resources(g, card, count, source.name)
    if gaining and awaited(g, GAINS_RESOURCES):
        happen(g, [occurrence(GAINS_RESOURCES, card, count, source.id, how) for card in gaining])


def move_resources(g: Game, giver: Card, receiver: Card, count: int, source: Card) -> None:
    """Moving is not spending."""
    giver.resources -= count
    log_change(g, giver, "resources", -count, source.name)
    gain(g, [receiver], count, source, MOVED)
