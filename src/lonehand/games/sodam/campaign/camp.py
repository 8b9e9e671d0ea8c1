"""Founding a campaign, running its camp, and sending the band out."""

from collections.abc import Sequence

from lonehand.engine import luck
from lonehand.engine.campaign import retired as retired
from lonehand.engine.campaign import with_note as with_note
from lonehand.engine.errors import BadInput
from lonehand.engine.house_rules import HouseRule
from lonehand.engine.setup import Setup
from lonehand.games.sodam import hooks
from lonehand.games.sodam.campaign import shop
from lonehand.games.sodam.campaign.records import (
    MOST_CHARACTERS,
    Campaign,
    Orders,
    Pack,
    packs_json,
)
from lonehand.games.sodam.content.records import Content, Scenario
from lonehand.games.sodam.dungeon.finishing import open_ground
from lonehand.games.sodam.dungeon.laying import tile_count
from lonehand.games.sodam.house_rules import RULEBOOK
from lonehand.games.sodam.warband import Warband

WORST_QUALITY = 6


def acts_between_battles(rule: HouseRule) -> bool:
    alone = RULEBOOK.resolve([rule.name])
    return (
        alone.uses(hooks.BAND) or alone.uses(hooks.SURVIVAL_DICE) or alone.uses(hooks.REFILL_POINTS)
    )


def check_founders(band: Warband, rules: Sequence[str]) -> None:
    band.check_new()
    if band.upgrades or any(member.upgrades for member in band.members):
        raise BadInput("A new band has no upgrades: they are bought with Victory Points.")
    if sum(member.character for member in band.members) > MOST_CHARACTERS:
        raise BadInput(f"A band has {MOST_CHARACTERS} characters at most.")
    RULEBOOK.resolve(rules).apply(hooks.BAND, band)


def found(
    band: Warband, seed: int, rules: Sequence[str] = (), packs: Sequence[Pack] = ()
) -> Campaign:
    check_founders(band, rules)
    return Campaign(seed, band, band, RULEBOOK.resolve(rules).specs(), tuple(packs))


def with_rules(campaign: Campaign, rules: Sequence[str]) -> Campaign:
    """Change the campaign's house rules, if the band and its new purchases are legal under them."""
    campaign.check_in_camp()
    active = RULEBOOK.resolve(rules)
    active.apply(hooks.BAND, campaign.camp)
    return shop.bought_again(campaign._replace(rules=active.specs()), campaign.purchases)


def renamed(campaign: Campaign, member: str, name: str) -> Campaign:
    band, camp = campaign.band.renamed(member, name), campaign.camp
    name = band.member(member).name
    if any(each.id == member for each in camp.members):
        camp = camp.renamed(member, name)
    purchases = tuple(
        each._replace(name=name) if each.member == member and each.name else each
        for each in campaign.purchases
    )
    return campaign._replace(band=band, camp=camp, purchases=purchases)


def marching_band(campaign: Campaign) -> Warband:
    """The band as it fights its next battle: the hurt are one Quality worse."""
    band = campaign.band
    for member in map(band.member, campaign.hurt):
        quality = min(member.profile.quality + 1, WORST_QUALITY)
        band = band.changed(member._replace(profile=member.profile._replace(quality=quality)))
    return band


def tiles_for(campaign: Campaign, scenario: Scenario, content: Content) -> int:
    """The ladder's number, unless the scenario has a size or a map of its own."""
    if scenario.map:
        return len(open_ground(content.maps[scenario.map]).tiles)
    return tile_count(scenario, campaign.rung)


def next_battle(campaign: Campaign, orders: Orders, packs: Sequence[Pack] = ()) -> Setup:
    """`packs` are laid over the campaign's own, for this battle only."""
    campaign.check_in_camp()
    seed = luck.numbers(campaign.seed, f"battle|{len(campaign.reports)}")[0]
    options = {
        "tiles": campaign.rung,
        "warband": marching_band(campaign).to_json(),
        "content": packs_json((*campaign.packs, *packs)),
    }
    rules = (*orders.rules, *campaign.rules)
    return Setup("sodam", orders.scenario, rules, seed, orders.supply, options)
