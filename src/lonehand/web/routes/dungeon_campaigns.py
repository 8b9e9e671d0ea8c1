"""The routes that found a dungeon campaign, shop in its camp and send its band out."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field, StrictBool, StrictInt

from lonehand.engine.errors import BadInput
from lonehand.engine.luck import fresh_seed
from lonehand.engine.questions import Json
from lonehand.games.sodam.campaign import aftermath, camp, shop, undoing
from lonehand.games.sodam.campaign.records import (
    Campaign,
    Deed,
    Orders,
    Purchase,
    content_with,
)
from lonehand.games.sodam.warband import read_warband
from lonehand.games.sodam.warband.codes import write_code
from lonehand.store.campaigns import Campaigns, SavedCampaign
from lonehand.store.database import now
from lonehand.store.workshop import Workshop
from lonehand.web.bodies import Body, Versioned, Word, Words
from lonehand.web.context import StoreDep
from lonehand.web.routes.campaigns import Dice

router = APIRouter(prefix="/api/campaigns")

_json = SavedCampaign.to_json


class Draft(Body):
    warband: str | Json | None = None
    rules: Words = Field(default_factory=list)
    content: Words = Field(default_factory=list)


class NewCampaign(Draft):
    name: str


class Buying(Versioned):
    kind: Word
    item: Word = ""
    member: Word = ""
    name: str = ""


class TakingBack(Versioned):
    index: StrictInt


class Rules(Versioned):
    rules: Words


class NextBattle(Versioned):
    scenario: Word = "clear"
    rules: Words = Field(default_factory=list)
    supply: Words = Field(default_factory=list)
    content: Words = Field(default_factory=list)


class ToldDeed(Body):
    fate: Word = "in play"
    kills: Annotated[StrictInt, Field(ge=0, le=999)] = 0


class Result(Versioned):
    scenario: Word = "clear"
    won: StrictBool
    deeds: dict[Word, ToldDeed] = Field(default_factory=dict)
    dice: Dice = Field(default_factory=dict)


@router.post("")
def create(body: NewCampaign, store: StoreDep) -> Json:
    campaigns = Campaigns(store)
    packs = campaigns.packs(body.content)
    band = read_warband(body.warband, content_with(packs))
    return _json(campaigns.add(body.name, camp.found(band, fresh_seed(), body.rules, packs)))


@router.post("/draft")
def draft(body: Draft, store: StoreDep) -> Json:
    """Price a band that is being built, and say why it could not start a campaign."""
    content = content_with(Campaigns(store).packs(body.content))
    band = read_warband(body.warband, content)
    refusal = ""
    try:
        camp.check_founders(band, body.rules)
    except BadInput as error:
        refusal = str(error)
    dwarves = [profile for profile in content.profiles.values() if profile.kind == "dwarf"]
    return {
        "warband": band.to_json(),
        "rule_names": [member.rule_names() for member in band.members],
        "points": band.points,
        "personality_points": band.personality_points,
        "refusal": refusal,
        "warnings": band.warnings(),
        "code": write_code(band),
        "profiles": [profile._asdict() for profile in dwarves],
    }


@router.post("/{id}/buy")
def buy(id: str, body: Buying, store: StoreDep) -> Json:
    wanted = Purchase(body.kind, body.item, body.member, body.name)
    return _json(Campaigns(store).change(id, body.version, lambda c: shop.buy(c, wanted)))


@router.post("/{id}/take-back")
def take_back(id: str, body: TakingBack, store: StoreDep) -> Json:
    return _json(Campaigns(store).change(id, body.version, lambda c: shop.take_back(c, body.index)))


@router.post("/{id}/rules")
def rules(id: str, body: Rules, store: StoreDep) -> Json:
    saved = Campaigns(store).change(id, body.version, lambda c: camp.with_rules(c, body.rules))
    return _json(saved)


@router.post("/{id}/battle")
def battle(id: str, body: NextBattle, store: StoreDep) -> Json:
    last = Campaigns(store).get(id, body.version).campaign.orders
    rules = Workshop(store.documents).define_as_before("sodam", body.rules, last.rules)
    orders = Orders(body.scenario, rules, tuple(body.supply), tuple(body.content))
    return _json(Campaigns(store).start_battle(id, body.version, orders))


@router.post("/{id}/result")
def result(id: str, body: Result, store: StoreDep) -> Json:
    """Enter a battle that was fought without the program."""

    def enter(campaign: Campaign) -> Campaign:
        deeds = [Deed(member, told.fate, told.kills) for member, told in body.deeds.items()]
        report = aftermath.told_report(campaign, body.scenario, body.won, deeds)
        return aftermath.counted(campaign, report._replace(date=now()), body.dice)

    return _json(Campaigns(store).change(id, body.version, enter))


@router.post("/{id}/undo-result")
def undo_result(id: str, body: Versioned, store: StoreDep) -> Json:
    """Take back the last battle, if it was entered by hand, and whatever was bought since."""
    return _json(Campaigns(store).change(id, body.version, undoing.without_last_result))
