"""The limit that the campaign's author meant to keep after the fourth game."""

from lonehand.engine.errors import BadInput
from lonehand.engine.house_rules import HouseRule, Setting, Settings
from lonehand.games.sodam import hooks
from lonehand.games.sodam.events import counted
from lonehand.games.sodam.warband import Warband

RULE = HouseRule(
    game="sodam",
    name="slayer-cap",
    title="Cap on slayers",
    description=(
        "A band may hold only so many slayers: figures, characters apart, that have Lethal. With "
        "this off there is no cap."
    ),
    source="The campaign's author, after the fourth game",
    settings=(Setting("most", 1, "The most slayers in a band", 0, 20),),
)


@RULE.on(hooks.BAND)
def refuse_too_many(settings: Settings, band: Warband) -> Warband:
    slayers = sum(bool(member.profile.lethal) and not member.character for member in band.members)
    if slayers > settings["most"]:
        raise BadInput(
            f"The house rule slayer-cap allows {counted(settings['most'], 'slayer')}, "
            f"and the band would have {slayers}."
        )
    return band
