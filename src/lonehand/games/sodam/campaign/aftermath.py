"""After a battle: its report, the casualties, the Victory Point and a new leader."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from lonehand.engine import luck
from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.questions import Json
from lonehand.games.sodam import hooks
from lonehand.games.sodam.campaign import camp, shop
from lonehand.games.sodam.campaign.records import (
    DEAD,
    FATES,
    FIT,
    HURT,
    LEADER,
    Campaign,
    Deed,
    Grave,
    Purchase,
    Report,
)
from lonehand.games.sodam.dungeon.layout import Layout
from lonehand.games.sodam.scenarios.deployment import fielded, scenario_of
from lonehand.games.sodam.skirmish import quality
from lonehand.games.sodam.skirmish.figures import DWARVES, figure_of
from lonehand.games.sodam.state import GRUESOME, KILLED, Battle

SURVIVAL = "survival"
DEATHS = (KILLED, GRUESOME)
HEALTH_BY_FAILURES = (FIT, HURT)  # any more is death


def report_of(campaign: Campaign, g: Battle, log: Iterable[Json] = ()) -> Report:
    """What a finished battle says. Only its `log` knows where each figure died."""
    if g.result is None:
        raise BadInput("The battle is not over yet.")
    s, scenario = g.state, scenario_of(g.setup)
    band = {member.id for member in campaign.band.members}
    deeds, dead = [], {}
    slain: Counter[str] = Counter()
    for who, fate, kills in zip(s.figures, s.fates, s.kills, strict=True):
        if who.side == DWARVES and who.id in band:
            deeds.append(Deed(who.id, fate, kills))
            if fate in DEATHS:
                dead[who.id] = who.id
        elif who.side != DWARVES and fate in DEATHS:
            slain[who.profile.name] += 1
            dead[who.id] = ""
    squares = {e["figure"]: e["square"] for e in log if e["type"] == "left"}
    return Report(
        scenario.id,
        scenario.name,
        s.layout.large_tiles,
        g.result.won,
        tuple(deeds),
        g.result.cause,
        s.turn,
        remarks=tuple(g.rules.labels()),
        slain=tuple(slain.most_common()),
        layout=s.layout if s.layout.finished else Layout(),
        graves=tuple(
            Grave(x, y, dead[figure]) for figure, (x, y) in squares.items() if figure in dead
        ),
    )


def told_report(campaign: Campaign, scenario_id: str, won: bool, deeds: Sequence[Deed]) -> Report:
    """A battle fought without the program. A dwarf who is not mentioned came through it."""
    campaign.check_in_camp()
    scenario = campaign.content.scenario(scenario_id)
    told = {member.id: Deed(member.id) for member in fielded(campaign.band, scenario)}
    for deed in deeds:
        name = campaign.band.member(deed.member).name
        if deed.member not in told:
            raise BadInput(f"{scenario.name} is fought without a Leader, so {name} was not there.")
        if deed.fate not in FATES:
            raise unknown("fate", deed.fate, FATES)
        told[deed.member] = deed
    if won and all(deed.fate in DEATHS for deed in told.values()):
        raise BadInput("A victory needs at least one dwarf who lived to see it.")
    tiles = camp.tiles_for(campaign, scenario, campaign.content)
    return Report(scenario.id, scenario.name, tiles, won, tuple(told.values()))


def counted(
    campaign: Campaign, report: Report, rolled: Mapping[str, Sequence[int]] | None = None
) -> Campaign:
    """The campaign after this battle. `rolled` has any survival dice from a real table."""
    rolled = rolled or {}
    deeds = tuple(_tended(campaign, deed, rolled.get(deed.member, ())) for deed in report.deeds)
    lost = {deed.member for deed in deeds if deed.health == DEAD}
    members = campaign.band.members
    band = campaign.band._replace(members=tuple(m for m in members if m.id not in lost))
    after = campaign._replace(
        camp=band,
        band=band,
        purchases=(),
        reports=(*campaign.reports, report._replace(deeds=deeds, purchases=campaign.purchases)),
        dead=(*campaign.dead, *(member for member in members if member.id in lost)),
        battle="",
    )
    if report.won and shop.wins_without_leader(after) == 1:
        with suppress(BadInput):  # a band that cannot take him keeps its Victory Point
            return shop.buy(after, Purchase(LEADER))
    return after


def survival_dice(campaign: Campaign) -> int:
    return campaign.house_rules.apply(hooks.SURVIVAL_DICE, 0)


def _tended(campaign: Campaign, deed: Deed, rolled: Sequence[int]) -> Deed:
    if deed.fate not in DEATHS:
        return deed
    count = survival_dice(campaign)
    if deed.fate == GRUESOME or not count:
        return deed._replace(health=DEAD)
    member = camp.marching_band(campaign).member(deed.member)
    if rolled and (len(rolled) != count or not all(1 <= face <= 6 for face in rolled)):
        raise BadInput(f"{member.name}'s survival roll is {count} dice, each from 1 to 6.")
    key = f"{SURVIVAL}|{len(campaign.reports)}|{member.id}"
    dice = tuple(rolled) or luck.dice(campaign.seed, key, count)
    figure = figure_of(member.profile)
    need = quality.needed(figure, [])
    failures = sum(face < need for face in dice[quality.automatic_successes(figure, SURVIVAL) :])
    health = HEALTH_BY_FAILURES[failures] if failures < len(HEALTH_BY_FAILURES) else DEAD
    return deed._replace(dice=dice, health=health)
