"""The campaigns' pages: the list, the band builder, the camp and the chronicle."""

import re
from datetime import datetime
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from lonehand.engine.errors import BadInput
from lonehand.games import game_type
from lonehand.games.sodam.campaign import aftermath, camp, chronicle, findings, shop, undoing
from lonehand.games.sodam.campaign.records import FIRST_RUNG, TRIUMPH_TILES, Campaign
from lonehand.games.sodam.content.records import Scenario
from lonehand.games.sodam.content.special_rules import SPECIAL_RULES
from lonehand.games.sodam.dungeon.sizes import size_text, tiles_laid
from lonehand.games.sodam.dungeon.svg import Atlas
from lonehand.games.sodam.house_rules import RULEBOOK
from lonehand.games.sodam.scenarios.deployment import fielded
from lonehand.games.sodam.warband import codes
from lonehand.games.sodam.warband.band import BUDGET
from lonehand.store.campaigns import Campaigns, SavedCampaign
from lonehand.store.tile_sets import TileSets
from lonehand.web.context import StoreDep, download, render, templates

router = APIRouter()

STATIC = Path(__file__).parent.parent / "static"
CHRONICLE_STYLES = (
    *("base/tokens.css", "base/page.css", "base/components.css", "tiles/ground.css"),
    *("campaigns/dwarves.css", "campaigns/chronicle.css"),
)
LADDER = range(FIRST_RUNG, TRIUMPH_TILES + 1)


@router.get("/campaigns")
def index(request: Request, store: StoreDep) -> Response:
    sound, damaged = Campaigns(store).all()
    return render(request, "campaigns/list.html", saved=sound, damaged=damaged, ladder=LADDER)


@router.get("/campaigns/new")
def builder(request: Request, store: StoreDep) -> Response:
    return render(
        request,
        "campaigns/new.html",
        budget=BUDGET,
        rules=[rule for rule in RULEBOOK if camp.acts_between_battles(rule)],
        special_rules=[rule for rule in SPECIAL_RULES.values() if rule.played],
        tile_sets=TileSets(store.documents).offered(),
    )


@router.get("/campaigns/{id}")
def camp_page(request: Request, store: StoreDep, id: str) -> Response:
    campaigns = Campaigns(store)
    saved = campaigns.get(id)
    campaign = saved.campaign
    between = [rule for rule in RULEBOOK if camp.acts_between_battles(rule)]
    return render(
        request,
        "campaigns/camp.html",
        **_story(saved),
        **_battle(campaigns, saved),
        ladder=LADDER,
        band=camp.marching_band(campaign),
        undoable=not undoing.refusal(campaign),
        offers=shop.offers(campaign),
        finding_about=lambda offer: findings.about(campaign.content, offer),
        scenarios=_scenarios(campaign),
        tile_sets=TileSets(store.documents).offered(),
        campaign_rules=between,
        battle_rules=[rule for rule in RULEBOOK if rule not in between],
        chance_kinds=game_type("sodam").chance_kinds,
        survival_dice=aftermath.survival_dice(campaign),
        code=codes.write_code(campaign.band),
    )


@router.get("/campaigns/{id}/chronicle")
def chronicle_page(request: Request, store: StoreDep, id: str) -> Response:
    saved = Campaigns(store).get(id)
    games = {game.id for game in store.history.recent(len(saved.campaign.reports) + 1, campaign=id)}
    return render(request, "campaigns/chronicle.html", **_story(saved), games=games)


@router.get("/campaigns/{id}/chronicle.html")
def chronicle_file(store: StoreDep, id: str) -> Response:
    saved = Campaigns(store).get(id)
    styles = "".join(map(_asset, CHRONICLE_STYLES))
    page = templates.get_template("campaigns/chronicle_file.html").render(
        **_story(saved),
        styles=Markup(re.sub(r"url\([^)]*\)", "none", styles)),
        sprite=Markup(_asset("map/figures.svg")),
    )
    return download(page, f"{saved.name} chronicle", ".html", "text/html")


@router.get("/campaigns/{id}/warband")
def warband_file(store: StoreDep, id: str) -> Response:
    band = Campaigns(store).get(id).campaign.band
    return download(codes.write_file(band, datetime.now()), band.name, ".owc.txt", "text/plain")


@router.get("/helpers/result")
def result_page(request: Request, store: StoreDep, campaign: str = "") -> Response:
    running = [each for each in Campaigns(store).all()[0] if not each.campaign.over]
    saved = next((each for each in running if each.id == campaign), next(iter(running), None))
    return render(
        request,
        "dungeon_helpers/result.html",
        running=running,
        size_text=size_text,
        saved=saved,
        scenarios=saved and _scenarios(saved.campaign),
        survival_dice=saved and aftermath.survival_dice(saved.campaign),
    )


def _asset(path: str) -> str:
    return (STATIC / path).read_text(encoding="utf-8")


def _story(saved: SavedCampaign[Campaign]) -> dict[str, Any]:
    campaign = saved.campaign
    return {
        "saved": saved,
        "campaign": campaign,
        "careers": chronicle.careers(campaign),
        "standing": chronicle.standing(campaign),
        "fate_text": chronicle.fate_text,
        "describe": lambda purchase: shop.describe(campaign, purchase),
        "size_text": size_text,
        "size_of": chronicle.size_of,
        "atlas": Atlas(),
    }


def _battle(campaigns: Campaigns, saved: SavedCampaign[Campaign]) -> dict[str, Any]:
    """The battle in progress, its `report` once it is over, or the `trouble` in opening it."""
    if not saved.campaign.battle:
        return {}
    try:
        battle = campaigns.battle(saved)
    except BadInput as error:
        return {"trouble": str(error)}
    game = battle.game
    report = game.result and aftermath.report_of(saved.campaign, game)
    return {"battle": battle, "aim": battle.position["view"]["scenario"], "report": report}


def _scenarios(campaign: Campaign) -> list[tuple[Scenario, int]]:
    """Those that the band can field anyone for, each with the number of tiles that it lays."""
    content, found = campaign.content, []
    for scenario in content.scenarios.values():
        try:
            fielded(campaign.band, scenario)
        except BadInput:
            continue
        found.append((scenario, tiles_laid(scenario, campaign.rung)))
    return found
