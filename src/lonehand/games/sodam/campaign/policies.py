"""How a bot spends its Victory Points between battles."""

from collections.abc import Callable

from lonehand.games.sodam.campaign import findings, shop
from lonehand.games.sodam.campaign.records import LEADER, RECRUIT, SUCCESSOR, UPGRADE, Campaign
from lonehand.games.sodam.campaign.shop import Offer
from lonehand.games.sodam.content.records import TRIUMPH_TILES

THIN_BAND = 5  # dwarves; below it, a recruit comes before any upgrade

# Picks what it wants next. If the band cannot pay for that yet, it saves.
Policy = Callable[[Campaign, list[Offer]], Offer | None]


def shopped(campaign: Campaign, policy: str) -> Campaign:
    """The campaign with everything bought that this policy wants and can pay for."""
    while policy != "none":
        offers = [
            offer
            for offer in shop.offers(campaign)
            if not offer.refusal or offer.purchase.cost > campaign.victory_points
        ]
        wanted = _vacancy(offers) or POLICIES[policy](campaign, offers)
        if wanted is None or wanted.refusal:
            break
        campaign = shop.buy(campaign, wanted.purchase)
    return campaign


def _vacancy(offers: list[Offer]) -> Offer | None:
    """A new Leader, or the best dwarf for a character's empty place."""
    places = [offer for offer in offers if offer.purchase.kind in (LEADER, SUCCESSOR)]
    return max([offer for offer in places if not offer.refusal], key=_points, default=None)


def _points(offer: Offer) -> int:
    return offer.after.profile.points if offer.after else 0


def _recruit(campaign: Campaign, offers: list[Offer]) -> Offer | None:
    """The most points for the price."""
    recruits = [offer for offer in offers if offer.purchase.kind == RECRUIT]
    return max(recruits, key=lambda o: _points(o) / (o.purchase.cost or 0.5), default=None)


def _upgrade(campaign: Campaign, offers: list[Offer]) -> Offer | None:
    """The one that the lab found to save most for its price."""
    upgrades = [offer for offer in offers if offer.purchase.kind == UPGRADE]
    return max(upgrades, key=lambda offer: _saves(campaign, offer), default=None)


def _saves(campaign: Campaign, offer: Offer) -> float:
    finding = findings.about(campaign.content, offer)
    return finding.saves / offer.purchase.cost if finding else 0.0


def _best(campaign: Campaign, offers: list[Offer]) -> Offer | None:
    """A recruit is one more life. An upgrade must save as much over the rungs that are left."""
    upgrade, recruit = _upgrade(campaign, offers), _recruit(campaign, offers)
    if upgrade is None or recruit is None:
        return upgrade or recruit
    rungs = TRIUMPH_TILES + 1 - campaign.rung
    thin = len(campaign.band.members) < THIN_BAND
    return recruit if thin or rungs * _saves(campaign, upgrade) < 1 else upgrade


POLICIES: dict[str, Policy] = {
    "none": lambda campaign, offers: None,
    "recruits": _recruit,
    "upgrades": _upgrade,
    "best": _best,
}
