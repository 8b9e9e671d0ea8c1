"""The willpower and defence that discards can buy, once the encounter deck has shown its card."""

from functools import cache, cached_property
from itertools import accumulate

from lonehand.games.lotr.abilities import ACTION, TEXTS, Ability
from lonehand.games.lotr.bot.hand import keeping_worth
from lonehand.games.lotr.rules.using import times_used
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.costs import DiscardFromHand

# The purposes that raise each number.
WILLPOWER = ("willpower", "willpower-or-defence")
DEFENCE = ("willpower-or-defence",)


@cache
def _boost(code: str, purposes: tuple[str, ...]) -> Ability | None:
    for ability in TEXTS[code].abilities:
        is_for_a_card = ability.kind == ACTION and isinstance(ability.cost, DiscardFromHand)
        if is_for_a_card and ability.purpose in purposes and ability.target is None:
            return ability
    return None


def uses_left(g: Game, ability: Ability, card: Card) -> int:
    """Of an ability that takes a card from your hand each time."""
    held, limit = len(g.state.hand), ability.limit
    return min(held, limit.times - times_used(g, ability, card)) if limit else held


class Boosts:
    """What your hand can add to one number, at a point for each card."""

    def __init__(self, g: Game, purposes: tuple[str, ...]) -> None:
        self.g, state = g, g.state
        self.points: dict[str, int] = {}  # by the id of the character who gains them
        for card in (*state.your_characters, *state.yours(state.attached)):
            if ability := _boost(card.code, purposes):
                bearer = card.host or card.id
                self.points[bearer] = self.points.get(bearer, 0) + uses_left(g, ability, card)

    @cached_property
    def _prices(self) -> list[float]:
        worths = sorted([keeping_worth(self.g, code) for code in self.g.state.hand])
        return list(accumulate(worths))

    def offers(self, most: int) -> list[tuple[int, float]]:
        """Each number of points up to `most`, with the worth of the cheapest cards that buy it."""
        return [(0, 0.0), *enumerate(self._prices[:most], 1)] if most else [(0, 0.0)]
