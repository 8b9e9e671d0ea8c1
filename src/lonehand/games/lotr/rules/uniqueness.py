"""A unique objective that arrives, in whatever way, displaces the players' card of its title."""

from lonehand.games.lotr.abilities import Use
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.state import IN_PLAY, Card
from lonehand.games.lotr.steps import Game


def _namesakes(g: Game, use: Use) -> list[Card]:
    """In any staging area."""
    alike = [c for c in g.state.every_card() if c.name == use.card.name and c.printed.sphere]
    return [card for card in alike if card.zone in IN_PLAY and not card.facedown]


def has_a_namesake(g: Game, use: Use) -> bool:
    return bool(_namesakes(g, use))


def namesake_makes_way(g: Game, use: Use) -> None:
    for namesake in _namesakes(g, use):
        with g.as_seat(namesake.controller):
            leave_play(g, [namesake])


def namesake_stands_down(g: Game, use: Use) -> None:
    """The same, for one that joins a player. A card's abilities each need a name."""
    namesake_makes_way(g, use)
