"""Playing a deck of four heroes with three, to set it beside 4 Hero Splash."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from lonehand.engine.house_rules import ActiveRules
from lonehand.games.lotr import hooks
from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.decks.partners import read_partner
from lonehand.games.lotr.decks.resolve import playable_deck
from lonehand.games.lotr.printed import PRINTED, SPHERES
from lonehand.games.lotr.rules.parties import contracts_in


def takes_four(rules: ActiveRules) -> bool:
    return rules.apply(hooks.MOST_HEROES, 3) > 3


def with_three_heroes(options: Mapping[str, Any]) -> tuple[dict[str, Any], list[tuple[str, str]]]:
    """The options with a fourth hero named wherever one must be; and each such deck and hero."""
    options, benched = dict(options), []

    def spare(deck: DeckList, named: object) -> str | None:
        if named or len(deck.heroes) != len(SPHERES) or contracts_in(deck.cards):
            return None
        hero = _least_needed(deck)
        benched.append((deck.name, PRINTED[hero].name))
        return hero

    if hero := spare(playable_deck(options.get("deck")), options.get("fourth_hero")):
        options["fourth_hero"] = hero
    if isinstance(given := options.get("partners"), list | tuple):
        options["partners"] = partners = list(given)
        for seat, (deck, named) in enumerate(map(read_partner, given)):
            if hero := spare(deck, named):
                partners[seat] = {"deck": deck.to_json(), "fourth_hero": hero}
    return options, benched


def _least_needed(deck: DeckList) -> str:
    """The hero whose sphere has the fewest cards, and of equals the last."""
    cards = Counter(PRINTED[code].sphere for code in Counter(deck.cards).elements())
    return min(reversed(deck.heroes), key=lambda hero: cards[PRINTED[hero].sphere])
