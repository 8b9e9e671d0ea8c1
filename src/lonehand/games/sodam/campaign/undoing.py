"""Taking back the last result, if it was entered by hand."""

from lonehand.engine.errors import BadInput
from lonehand.games.sodam.campaign.records import (
    DEAD,
    SUCCESSOR,
    UPGRADE,
    Campaign,
    Purchase,
    Report,
)
from lonehand.games.sodam.content.records import Content
from lonehand.games.sodam.warband import Member, Warband
from lonehand.games.sodam.warband.band import priced


def refusal(campaign: Campaign) -> str:
    """Why the last result cannot be undone, or nothing."""
    if not campaign.reports:
        return "The band has fought no battle."
    if campaign.reports[-1].game:
        return "Only a result that was entered by hand can be undone."
    if campaign.battle:
        return "The band is in the middle of its next battle."
    return "The band has retired." if campaign.retired else ""


def without_last_result(campaign: Campaign) -> Campaign:
    """The camp as it was before that battle. What was bought since goes back to the shop."""
    if reason := refusal(campaign):
        raise BadInput(reason)
    *earlier, last = campaign.reports
    lost = {deed.member for deed in last.deeds if deed.health == DEAD}
    risen = [member for member in campaign.dead if member.id in lost]
    band = camp = campaign.camp._replace(members=_in_line(campaign.camp, risen, last))
    for purchase in reversed(last.purchases):
        camp = _before(camp, purchase, campaign.content)
    return campaign._replace(
        camp=camp,
        band=band,
        # A recruit may have been renamed since, and is bought again by his purchase's name.
        purchases=tuple(
            each._replace(name=band.member(each.member).name) if each.name else each
            for each in last.purchases
        ),
        reports=tuple(earlier),
        dead=tuple(member for member in campaign.dead if member.id not in lost),
    )


def _in_line(survivors: Warband, risen: list[Member], report: Report) -> tuple[Member, ...]:
    """Each of the risen goes back behind the dwarf whom he followed in the report."""
    members = list(survivors.members)
    order = [deed.member for deed in report.deeds]
    for member in sorted(risen, key=lambda member: order.index(member.id)):
        ids, place = [each.id for each in members], order.index(member.id)
        if place:
            members.insert(ids.index(order[place - 1]) + 1, member)
        else:  # only a Leader who stayed at home can have stood before him
            members.insert(int(bool(ids) and ids[0] not in order), member)
    return tuple(members)


def _before(band: Warband, purchase: Purchase, content: Content) -> Warband:
    if purchase.kind == SUCCESSOR:
        return band.changed(band.member(purchase.member)._replace(character=False))
    if purchase.kind != UPGRADE:
        return band.without(purchase.member)
    if not purchase.member:
        return band._replace(upgrades=tuple(id for id in band.upgrades if id != purchase.item))
    upgrade, member = content.upgrades[purchase.item], band.member(purchase.member)
    profile = member.profile._replace(
        quality=member.profile.quality + upgrade.quality,
        combat=member.profile.combat - upgrade.combat,
        rules=tuple(rule for rule in member.profile.rules if rule != upgrade.rule),
        lethal="" if upgrade.rule == "lethal" else member.profile.lethal,
    )
    member = member._replace(profile=profile, upgrades=member.upgrades[:-1])
    return band.changed(priced(member, content.costs))
