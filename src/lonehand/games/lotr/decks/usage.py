"""What the lab says of a deck: how a game left it, and which of its cards never did anything."""

from collections.abc import Mapping

from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.setup import Setup
from lonehand.games.lotr.abilities import ACTION, RESPONSE, TEXTS
from lonehand.games.lotr.printed import PRINTED, Keyword
from lonehand.games.lotr.rules.parties import parties_of
from lonehand.games.lotr.rules.table import all_heroes
from lonehand.games.lotr.state import PRISON
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Tally


def final_measures(g: Game) -> dict[str, int]:
    """A player who is out has lost every hero. The threat is the highest at the table."""
    state = g.state
    living = {hero.code for hero in (*all_heroes(g), *state.zones[PRISON])}
    lost = [code for seat in state.seats for code in seat.heroes if code not in living]
    measures = {"heroes_lost": len(lost), "final_threat": max(s.threat for s in state.seats)}
    if state.shared and g.tallies is not None:
        across = g.tallies.get(Tally.ACROSS, {})
        measures["ranged_attacks"] = across.get(Keyword.RANGED, 0)
        measures["sentinel_defences"] = across.get(Keyword.SENTINEL, 0)
    return measures


def optional_abilities(code: str) -> list[str]:
    """The keys of the Actions and Responses that a card has, apart from being played."""
    abilities = TEXTS[code].abilities
    return [a.key for a in abilities if a.kind in (ACTION, RESPONSE) and not a.played]


def idle_cards(
    setup: Setup, rules: ActiveRules, tallies: Mapping[str, Mapping[str, int]]
) -> dict[str, list[str]]:
    """Names: of cards drawn and never played, and of cards in play that were never used."""
    drawn, played, used = (
        tallies.get(tally, {}) for tally in (Tally.DRAWN, Tally.PLAYED, Tally.USED)
    )

    def was_used(code: str) -> bool:
        return any(used.get(key) for key in optional_abilities(code))

    heroes = [code for party in parties_of(setup, rules) for code in party]
    unplayed = [c for c in drawn if drawn[c] and not played.get(c) and not was_used(c)]
    fielded = [code for code in (*heroes, *played) if code in PRINTED and PRINTED[code].sphere]
    unused = [code for code in fielded if optional_abilities(code) and not was_used(code)]
    return {"never_played": _names(unplayed), "never_used": _names(unused)}


def _names(codes: list[str]) -> list[str]:
    return sorted({PRINTED[code].name for code in codes})
