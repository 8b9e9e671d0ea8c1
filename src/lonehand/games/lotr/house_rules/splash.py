"""4 Hero Splash: a hero of each sphere, a discount on threat, and extra encounter cards."""

import math
from collections.abc import Iterable, Sized
from fractions import Fraction
from typing import NoReturn

from lonehand.engine.errors import BadInput
from lonehand.engine.events import Note, Term
from lonehand.engine.house_rules import HouseRule, Setting, Settings
from lonehand.games.lotr import hooks
from lonehand.games.lotr.house_rules.sources import AGAINST_THE_SHADOW
from lonehand.games.lotr.printed import (
    HERO,
    PRINTED,
    SPHERES,
    Printed,
)
from lonehand.games.lotr.rules.parties import threat_cost
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.state import Seat
from lonehand.games.lotr.steps import Game

SPLASH = HouseRule(
    game="lotr",
    name="splash",
    title="4 Hero Splash",
    description=(
        "Play one hero of each sphere. The cheapest counts half towards your starting threat, "
        "and every third round stages an extra encounter card."
    ),
    source=AGAINST_THE_SHADOW,
    settings=(
        Setting("first_round", 3, "The first round with an extra encounter card", 1, 50),
        Setting("every", 3, "Rounds from one extra card to the next; 0 for no extra cards", 0, 50),
        Setting("fourth_hero", 0.5, "The share of the cheapest hero's threat cost counted", 0, 1),
    ),
)

_MOST_NAMED = 4


def is_splash(party: Sized) -> bool:
    return len(party) == len(SPHERES)


def _plays_splash(g: Game, seat: Seat) -> bool:
    return not g.state.shared or is_splash(seat.heroes)


def splash_threat(settings: Settings, costs: Iterable[int]) -> int:
    cheapest, *others = sorted(costs)
    # In floating point, 10 x 0.7 is a little over 7 and would round up to 8.
    return sum(others) + math.ceil(cheapest * Fraction(str(settings["fourth_hero"])))


def has_extra_reveal(settings: Settings, round_number: int) -> bool:
    since = round_number - settings["first_round"]
    return bool(settings["every"] and since >= 0 and since % settings["every"] == 0)


def fourth_heroes(settings: Settings, heroes: Iterable[str]) -> dict[str, int]:
    """For three heroes of three spheres: each hero who completes them, and the threat then."""
    party = [PRINTED[code] for code in heroes]
    titles = {hero.name for hero in party}
    return {
        card.code: discount_cheapest(settings, threat_cost([*party, card]), [*party, card])
        for card in PRINTED.values()
        if card.type == HERO and card.name not in titles and _covers_the_spheres([*party, card])
    }


def _covers_the_spheres(party: list[Printed]) -> bool:
    """A neutral hero stands in for the sphere that is missing."""
    return is_splash(party) and is_splash({hero.sphere for hero in party})


@SPLASH.on(hooks.MOST_HEROES)
def allow_four(settings: Settings, most: int) -> int:
    return len(SPHERES)


@SPLASH.on(hooks.HEROES)
def one_of_each_sphere(settings: Settings, heroes: tuple[str, ...], fourth: str) -> tuple[str, ...]:
    """A party of three with no fourth hero may sit beside a Splash party, as it is."""
    party = (*heroes, fourth) if fourth else heroes
    covers = _covers_the_spheres([PRINTED[code] for code in party])
    if not covers and (fourth or len(party) >= len(SPHERES)):
        _refuse(settings, heroes, party)
    return party


@SPLASH.on(hooks.PARTIES)
def someone_takes_four(settings: Settings, _: None, parties: list[tuple[str, ...]]) -> None:
    if not any(map(is_splash, parties)):
        _refuse(settings, parties[0], parties[0])


def _refuse(settings: Settings, heroes: tuple[str, ...], party: tuple[str, ...]) -> NoReturn:
    listed = ", ".join(f"{PRINTED[code].name} ({PRINTED[code].sphere.title()})" for code in party)
    message = f"4 Hero Splash needs one hero of each sphere, and this party is {listed}."
    if offers := fourth_heroes(settings, heroes):
        choices = [f"{PRINTED[code].name} (threat {threat})" for code, threat in offers.items()]
        more = f" or one of {len(choices) - _MOST_NAMED} more" * (len(choices) > _MOST_NAMED)
        message += f" Choose a fourth hero: {', '.join(choices[:_MOST_NAMED])}{more}."
    raise BadInput(message)


@SPLASH.on(hooks.STARTING_THREAT)
def discount_cheapest(settings: Settings, threat: int, party: list[Printed]) -> int:
    costs = [hero.cost for hero in party]
    return threat - sum(costs) + splash_threat(settings, costs) if is_splash(party) else threat


def add_extra_card(settings: Settings, terms: list[Term], round_number: int) -> list[Term]:
    return [*terms, (SPLASH.title, 1)] if has_extra_reveal(settings, round_number) else terms


@SPLASH.on(hooks.PLAYER_REVEALS)
def add_your_extra_card(settings: Settings, terms: list[Term], g: Game, round: int) -> list[Term]:
    return add_extra_card(settings, terms, round) if _plays_splash(g, g.state.you) else terms


@SPLASH.on(hooks.STAGING_BEGINS)
def call_extra_card(settings: Settings, _: None, g: Game) -> None:
    for seat in players(g) if has_extra_reveal(settings, g.state.round) else ():
        if _plays_splash(g, seat):
            whose = f" for {seat.name}" if g.state.shared else ""
            g.emit(Note(f"{SPLASH.title}: one extra encounter card{whose} this round."))
            g.used(SPLASH.name)
