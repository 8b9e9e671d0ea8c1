"""Which of a deck's cards never did anything in a batch of games."""

from collections.abc import Mapping

from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.setup import Setup
from lonehand.games.lotr.abilities import ACTION, RESPONSE, TEXTS
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.rules.parties import parties_of
from lonehand.games.lotr.terms import Tally


def optional_abilities(code: str) -> list[str]:
    """The keys of the Actions and Responses that a card has, apart from being played."""
    abilities = TEXTS[code].abilities
    return [a.key for a in abilities if a.kind in (ACTION, RESPONSE) and not a.played]


def idle_cards(
    setup: Setup, rules: ActiveRules, tallies: Mapping[str, Mapping[str, int]]
) -> dict[str, list[str]]:
    """Names: of cards drawn and never played, and of cards in play that were never used."""
    drawn, played, used = (tallies.get(tally, {}) for tally in Tally)

    def was_used(code: str) -> bool:
        return any(used.get(key) for key in optional_abilities(code))

    heroes = [code for party in parties_of(setup, rules) for code in party]
    unplayed = [c for c in drawn if drawn[c] and not played.get(c) and not was_used(c)]
    fielded = [code for code in (*heroes, *played) if code in PRINTED and PRINTED[code].sphere]
    unused = [code for code in fielded if optional_abilities(code) and not was_used(code)]
    return {"never_played": _names(unplayed), "never_used": _names(unused)}


def _names(codes: list[str]) -> list[str]:
    return sorted({PRINTED[code].name for code in codes})
