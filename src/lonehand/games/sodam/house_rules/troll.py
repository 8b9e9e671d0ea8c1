"""The troll's profile, which the campaign's posts never give."""

from lonehand.engine.house_rules import HouseRule, Setting, Settings
from lonehand.games.sodam import hooks
from lonehand.games.sodam.content import content_of
from lonehand.games.sodam.content.records import Profile
from lonehand.games.sodam.state import Battle

RULE = HouseRule(
    game="sodam",
    name="troll",
    title="Another troll",
    description=(
        "With this off the troll is Quality 4+, Combat 3, Big, Tough and Fearless, our "
        "reconstruction from its price of 54. The others have Combat 4: listed is Quality 5+ (41 "
        "points), slow adds Slow, and greedy trades Fearless for Greedy."
    ),
    source="Published rosters, and ours",
    settings=(Setting("profile", "listed", "Which troll", choices=("listed", "slow", "greedy")),),
)


@RULE.on(hooks.GOBLIN_PROFILE)
def swap(settings: Settings, profile: Profile, g: Battle) -> Profile:
    if profile.id != "troll":
        return profile
    g.used(RULE.name)
    return content_of(g.setup).profiles[f"troll-{settings['profile']}"]._replace(name=profile.name)
