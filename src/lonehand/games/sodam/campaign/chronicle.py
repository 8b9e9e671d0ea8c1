"""A campaign's story: each dwarf's career, and the words for what befell him."""

from typing import NamedTuple

from lonehand.games.sodam.campaign.records import DEAD, FIT, HURT, Campaign, Deed, Report
from lonehand.games.sodam.dungeon.sizes import size_text
from lonehand.games.sodam.events import counted
from lonehand.games.sodam.state import ESCAPED, FLED, GRUESOME, IN_PLAY, KILLED, REMOVED
from lonehand.games.sodam.warband import Member

_FATES = {
    IN_PLAY: "Came through",
    ESCAPED: "Got away",
    FLED: "Fled",
    REMOVED: "Left the field",
    KILLED: "Killed",
    GRUESOME: "Gruesomely killed",
}
_SURVIVALS = {FIT: "Left for dead, came back fit", HURT: "Left for dead, came back hurt"}


class Career(NamedTuple):
    """`deeds` has one entry for each battle of the campaign: None where he took no part."""

    member: Member
    deeds: tuple[Deed | None, ...]

    @property
    def battles(self) -> int:
        return sum(deed is not None for deed in self.deeds)

    @property
    def kills(self) -> int:
        return sum(deed.kills for deed in self.deeds if deed)

    @property
    def died_in(self) -> int:
        """The number of his last battle, or 0 if he lives."""
        return next((n for n, d in enumerate(self.deeds, 1) if d and d.health == DEAD), 0)


def careers(campaign: Campaign) -> dict[str, Career]:
    battles = [{deed.member: deed for deed in report.deeds} for report in campaign.reports]
    return {
        id: Career(member, tuple(deeds.get(id) for deeds in battles))
        for id, member in campaign.everyone.items()
    }


def size_of(campaign: Campaign, report: Report) -> str:
    """Outdoors, a report's `tiles` are only the pieces that its map is cut into."""
    scenario = campaign.content.scenarios.get(report.scenario)
    outdoor = report.layout.outdoor if report.layout.tiles else scenario and scenario.map
    return size_text(0 if outdoor else report.tiles)


def fate_text(deed: Deed) -> str:
    if not deed.dice:
        return _FATES[deed.fate]
    words = _SURVIVALS.get(deed.health, "Died of his wounds")
    return f"{words} (rolled {', '.join(map(str, deed.dice))})"


def standing(campaign: Campaign) -> str:
    """The story so far, in a sentence or two."""
    if not campaign.reports:
        if campaign.retired:
            return "The band retired unblooded."
        return "The first door is open." if campaign.battle else "The first door is still shut."
    wins = counted(campaign.wins, "victory", "victories") if campaign.wins else "no victory"
    record = f"{wins} in {counted(len(campaign.reports), 'battle')}"
    if not campaign.band.members:
        story = f"The last dwarf fell, after {record}."
    elif campaign.retired:
        story = f"The band hung up its axes, after {record}."
    else:
        story = f"{record.capitalize()}, and the song goes on."
    for number, report in enumerate(campaign.reports, 1):
        if report.triumph:
            return f"{story} Battle {number}, on {size_text(report.tiles)}, was a triumph."
    return story
