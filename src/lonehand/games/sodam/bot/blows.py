"""What a combat is worth, in points, from its exact odds."""

from functools import lru_cache
from typing import NamedTuple

from lonehand.games.sodam.content.records import Profile
from lonehand.games.sodam.skirmish import combat
from lonehand.games.sodam.skirmish.combat import MELEE, Contest, Fighter
from lonehand.games.sodam.skirmish.figures import DEAD_QUALITY, figure_of

# The share of a figure's worth that each result costs it. A gruesome kill shakes its friends too.
HARM = {"recoils": 0.05, "falls": 0.35, "killed": 1.0, "gruesome": 1.4}
LEADER_WORTH = 1.5  # his death tests the whole side
PRESENCE = 10  # any figure outnumbers and blocks the way, however cheap it is


class Blow(NamedTuple):
    """The harm that each can expect, and the defender's chances to give way, fall and die."""

    dealt: float
    taken: float
    clears: float
    fells: float = 0.0
    kills: float = 0.0


def worth(profile: Profile) -> float:
    return PRESENCE + profile.points * (LEADER_WORTH if "leader" in profile.rules else 1)


@lru_cache(maxsize=8192)
def melee(
    attacker: Profile,
    defender: Profile,
    foes: tuple[int, int],
    fallen: bool,
    wounds: int,
    edges: tuple[int, int],
    strong: bool,
    kind: str = MELEE,
) -> Blow:
    """`fallen` and `wounds` are the defender's. `edges` are the modifiers that the ground gives."""
    return weigh(
        combat.melee(
            Fighter(figure_of(attacker), foes=foes[0], extra=(("", edges[0]),)),
            Fighter(figure_of(defender), fallen, wounds, foes[1], extra=(("", edges[1]),)),
            strong,
            kind,
        )
    )


@lru_cache(maxsize=8192)
def shot(
    shooter: Profile,
    target: Profile,
    fallen: bool,
    wounds: int,
    lengths: int,
    cover: bool,
    aimed: bool,
    shooters: int = 1,
    edges: tuple[int, int] = (0, 0),
) -> Blow:
    fighters = (
        Fighter(figure_of(shooter), extra=(("", edges[0]),)),
        Fighter(figure_of(target), fallen, wounds, extra=(("", edges[1]),)),
    )
    return weigh(combat.shot(*fighters, lengths, cover, aimed, shooters))


def weigh(contest: Contest) -> Blow:
    odds = contest.odds()
    taken, dealt = (
        sum([float(chance) * _harm(fighter, result) for result, chance in suffers.items()])
        for fighter, suffers in zip(contest.fighters, (odds.attacker, odds.defender), strict=True)
    )
    suffers = odds.defender
    clears, kills = (
        sum(suffers.values()) - suffers["wounded"],
        suffers["killed"] + suffers["gruesome"],
    )
    return Blow(dealt, taken, float(clears), float(suffers["falls"]), float(kills))


def _harm(fighter: Fighter, result: str) -> float:
    profile = fighter.figure.profile
    if result == "wounded":
        return worth(profile) / max(1, DEAD_QUALITY - profile.quality - fighter.wounds)
    return worth(profile) * HARM[result]
