"""What the lab found our own wares to be worth. `lonehand lab shop --json` writes the file."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from lonehand.games.sodam.campaign.records import RECRUIT, UPGRADE
from lonehand.games.sodam.campaign.shop import Offer
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.content.records import Content


class Finding(NamedTuple):
    """The deaths that a ware saves in a battle, with their 95% interval."""

    saves: float
    low: float
    high: float


def about(content: Content, offer: Offer) -> Finding | None:
    """None for a ware that a pack has added or changed, or for a dwarf it was not tried on."""
    kind, item = offer.purchase.kind, offer.purchase.item
    ours = built_in()
    if kind == UPGRADE and content.upgrades[item] == ours.upgrades.get(item):
        return _measured().get((item, offer.before.profile.id if offer.before else ""))
    if kind == RECRUIT and content.profiles[item] == ours.profiles.get(item):
        return _measured().get((item, ""))
    return None


@cache
def _measured() -> dict[tuple[str, str], Finding]:
    text = (files(__package__) / "findings.json").read_text(encoding="utf-8")
    return {
        (row["item"], row["profile"]): Finding(row["saves"], *row["ci95"])
        for row in json.loads(text)["wares"]
    }
