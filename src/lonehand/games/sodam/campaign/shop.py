"""What Victory Points buy between battles, and taking it back."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from lonehand.engine.errors import BadInput, unknown
from lonehand.games.sodam import hooks
from lonehand.games.sodam.campaign.records import (
    DEAD,
    LEADER,
    MOST_CHARACTERS,
    PURCHASES,
    RECRUIT,
    SUCCESSOR,
    UPGRADE,
    Campaign,
    Purchase,
    is_leader,
)
from lonehand.games.sodam.content.records import Profile
from lonehand.games.sodam.events import counted
from lonehand.games.sodam.warband import Member, Warband
from lonehand.games.sodam.warband.band import checked_name, unused_name

LEADER_PROFILE = "dwarf-commander"
LEADER_COST = 1
LEADER_NAME = "Birgir"  # as in the author's campaign


class Offer(NamedTuple):
    """A purchase with its dwarf `before` and `after` it, and the `refusal` if it cannot be made."""

    purchase: Purchase
    before: Member | None
    after: Member | None
    refusal: str


def wins_without_leader(campaign: Campaign) -> int:
    """Victories since the band last had a Leader, counting one in which he died."""
    if any(map(is_leader, campaign.band.members)):
        return 0
    everyone, wins = campaign.everyone, 0
    for report in reversed(campaign.reports):
        wins += report.won
        if any(d.health == DEAD and is_leader(everyone[d.member]) for d in report.deeds):
            break
    return wins


def needs_successor(band: Warband) -> bool:
    """Whether a character's place is empty. A fallen Leader's is kept for the next Leader."""
    kept = not any(map(is_leader, band.members))
    return sum(member.character for member in band.members) + kept < MOST_CHARACTERS


def buy(campaign: Campaign, wanted: Purchase) -> Campaign:
    """The price and a newcomer's id are the shop's to set, whatever `wanted` says."""
    campaign.check_in_camp()
    joins = wanted.kind in (RECRUIT, LEADER)
    return _bought(campaign, wanted._replace(member="") if joins else wanted)


def _bought(campaign: Campaign, wanted: Purchase) -> Campaign:
    purchase, band = _quote(campaign, wanted)
    _check(campaign, purchase, band)
    return campaign._replace(band=band, purchases=(*campaign.purchases, purchase))


def take_back(campaign: Campaign, index: int) -> Campaign:
    campaign.check_in_camp()
    if not 0 <= index < len(campaign.purchases):
        raise BadInput("That is not among the purchases since the last battle.")
    kept = campaign.purchases[:index] + campaign.purchases[index + 1 :]
    return bought_again(campaign, kept)


def bought_again(campaign: Campaign, purchases: Iterable[Purchase]) -> Campaign:
    """The campaign with just these purchases since its last battle, each priced afresh."""
    again = campaign._replace(band=campaign.camp, purchases=())
    for purchase in purchases:
        try:
            again = _bought(again, purchase)
        except BadInput as error:
            raise BadInput(f'First take back "{describe(campaign, purchase)}". {error}') from None
    return again


def offers(campaign: Campaign) -> list[Offer]:
    """Everything that would do the band any good, whether or not it can pay."""
    band, content = campaign.band, campaign.content
    wanted = [Purchase(LEADER), *(Purchase(SUCCESSOR, member=m.id) for m in band.members)]
    wanted += [Purchase(RECRUIT, p.id) for p in content.profiles.values() if p.recruit]
    characters = [member.id for member in band.members if member.character]
    for upgrade in content.upgrades.values():
        takers = characters if upgrade.scope == "character" else [""]
        wanted += [Purchase(UPGRADE, upgrade.id, member) for member in takers]
    found = []
    for each in wanted:
        try:
            purchase, changed = _quote(campaign, each)
        except BadInput:
            continue
        refusal = ""
        try:
            _check(campaign, purchase, changed)
        except BadInput as error:
            refusal = str(error)
        before = band.member(each.member) if each.member else None
        after = changed.member(purchase.member) if purchase.member else None
        found.append(Offer(purchase, before, after, refusal))
    return found


def describe(campaign: Campaign, purchase: Purchase) -> str:
    member = campaign.everyone.get(purchase.member)
    if member is None:
        return f"The band gains {campaign.content.upgrades[purchase.item].name}"
    if purchase.kind == UPGRADE:
        return f"{member.name} gains {campaign.content.upgrades[purchase.item].name}"
    if purchase.kind == RECRUIT:
        return f"{member.name} joins as a {member.profile.name}"
    if purchase.kind == LEADER:
        return f"{member.name} takes command"
    return f"{member.name} is named successor"


def _check(campaign: Campaign, purchase: Purchase, band: Warband) -> None:
    campaign.house_rules.apply(hooks.BAND, band)
    if purchase.cost > campaign.victory_points:
        raise BadInput(
            f"That costs {counted(purchase.cost, 'Victory Point')}, "
            f"and the band has {campaign.victory_points}."
        )


def _quote(campaign: Campaign, wanted: Purchase) -> tuple[Purchase, Warband]:
    """The purchase in full, and the band that it makes."""
    band, content = campaign.band, campaign.content
    if wanted.kind == UPGRADE:
        if wanted.item not in content.upgrades:
            raise unknown("upgrade", wanted.item, content.upgrades)
        upgrade = content.upgrades[wanted.item]
        member = wanted.member if upgrade.scope == "character" else ""
        band = band.upgraded(upgrade, content, member or None)
        return Purchase(UPGRADE, upgrade.id, member, cost=upgrade.cost), band
    if wanted.kind == SUCCESSOR:
        heir = band.member(wanted.member)
        if heir.character or not needs_successor(band):
            raise BadInput(f"There is no empty place for {heir.name} to take.")
        return Purchase(SUCCESSOR, member=heir.id), band.changed(heir._replace(character=True))
    if wanted.kind == LEADER:
        if not wins_without_leader(campaign):
            raise BadInput("A new leader joins only a band that has won a battle without one.")
        return _join(campaign, wanted, content.profiles[LEADER_PROFILE], LEADER_COST)
    if wanted.kind == RECRUIT:
        for_hire = {key: profile for key, profile in content.profiles.items() if profile.recruit}
        if wanted.item not in for_hire:
            raise unknown("recruit", wanted.item, for_hire)
        profile = for_hire[wanted.item]
        free = band.points + profile.points <= campaign.house_rules.apply(hooks.REFILL_POINTS, 0)
        return _join(campaign, wanted, profile, 0 if free else profile.recruit)
    raise unknown("purchase", wanted.kind, PURCHASES)


def _join(
    campaign: Campaign, wanted: Purchase, profile: Profile, cost: int
) -> tuple[Purchase, Warband]:
    """A newcomer takes neither the id nor, unasked, the name of any dwarf living or dead."""
    everyone, leads = campaign.everyone, wanted.kind == LEADER
    names = {member.name for member in everyone.values()}
    usual = LEADER_NAME if leads and LEADER_NAME not in names else unused_name(names)
    name = checked_name(wanted.name) or usual
    ids = (f"recruit-{number}" for number in count(1))
    id = wanted.member or next(id for id in ids if id not in everyone)
    *old, new = campaign.band.recruit(profile, name, character=leads).members
    band = campaign.band._replace(members=(*old, new._replace(id=id)))
    return Purchase(wanted.kind, profile.id, id, name, cost), band
