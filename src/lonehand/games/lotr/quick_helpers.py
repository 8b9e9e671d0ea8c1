"""The three house rules worked on bare numbers, for a game that is played with real cards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lonehand.engine.house_rules import Settings
from lonehand.games.lotr.house_rules.ranged import FEWEST_TARGETS, volley_penalty
from lonehand.games.lotr.house_rules.sentinel import rescue_penalty
from lonehand.games.lotr.house_rules.splash import has_extra_reveal, splash_threat
from lonehand.games.lotr.rules.damage import damage_of
from lonehand.games.lotr.rules.modifiers import floored, total
from lonehand.games.lotr.rules.threat import ELIMINATION

# Further ahead than any setting can put the next extra card.
_ROUNDS_AHEAD = 100


class SplashRound(NamedTuple):
    starting_threat: int
    threat: int
    eliminated: bool
    extra_card: bool
    next_extra_round: int | None


class Target(NamedTuple):
    defence: int
    hit_points: int
    # The archer's extra attack against this enemy, and the attack of those who join in.
    bonus: int = 0
    helpers: int = 0


class Shot(NamedTuple):
    archer: int
    total: int
    damage: int
    destroyed: bool


class Rescue(NamedTuple):
    defence: int
    damage: int
    destroyed: bool


def splash_round(settings: Settings, costs: Sequence[int], number: int, raised: int) -> SplashRound:
    """`raised` is how far threat has moved since the game began."""
    start = splash_threat(settings, costs)
    threat = max(0, start + raised)
    later = range(number + 1, number + _ROUNDS_AHEAD)
    upcoming = next((each for each in later if has_extra_reveal(settings, each)), None)
    extra = has_extra_reveal(settings, number)
    return SplashRound(start, threat, threat >= ELIMINATION, extra, upcoming)


def volley(settings: Settings, attack: int, targets: Sequence[Target]) -> Iterator[Shot]:
    """One target is an ordinary attack."""
    penalty = [volley_penalty(settings, len(targets))] if len(targets) >= FEWEST_TARGETS else []
    for target in targets:
        archer = floored([("archer", attack), ("bonus", target.bonus), *penalty])
        strength = [*archer, ("helpers", target.helpers)]
        damage = damage_of(strength, [("enemy", target.defence)])
        yield Shot(total(archer), total(strength), damage, damage >= target.hit_points)


def rescue(
    settings: Settings, attack: int, defence: int, hit_points: int, exhausted: bool
) -> Rescue:
    terms = [("Sentinel", defence), ("exhausted", -rescue_penalty(settings, exhausted))]
    damage = damage_of([("enemy", attack)], terms)
    return Rescue(total(terms), damage, damage >= hit_points)
