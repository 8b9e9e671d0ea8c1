"""The campaigns' pages: the list, founding one, the camp and the chronicle."""

import re
from datetime import datetime
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from lonehand.engine.errors import BadInput
from lonehand.games import game_type
from lonehand.games.lotr.campaign.records import PATHS
from lonehand.games.lotr.campaign.records import Campaign as CardCampaign
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.sodam.campaign import aftermath, camp
from lonehand.games.sodam.content.special_rules import SPECIAL_RULES
from lonehand.games.sodam.dungeon.sizes import size_text
from lonehand.games.sodam.house_rules import RULEBOOK
from lonehand.games.sodam.warband import codes
from lonehand.games.sodam.warband.band import BUDGET
from lonehand.store.campaigns import Campaigns, CampaignShelf, SavedCampaign
from lonehand.store.tile_sets import TileSets
from lonehand.web.camps import Values, cards, dungeon
from lonehand.web.context import StoreDep, download, render, templates

router = APIRouter()

STATIC = Path(__file__).parent.parent / "static"
BASE_STYLES = ("base/tokens.css", "base/page.css", "base/components.css")
PAGES = {"lotr": cards.PAGES, "sodam": dungeon.PAGES}


@router.get("/campaigns")
def index(request: Request, store: StoreDep) -> Response:
    sound, damaged = CampaignShelf[Any](store).all()
    return render(
        request,
        "campaigns/list.html",
        saved={game: [s for s in sound if s.campaign.game_name == game] for game in PAGES},
        damaged=damaged,
        ladder=dungeon.LADDER,
        quests=SCENARIOS,
    )


@router.get("/campaigns/new/lotr")
def founding(request: Request, store: StoreDep, after: str = "") -> Response:
    earlier, _ = CampaignShelf[CardCampaign](store, "lotr").all()
    return render(
        request,
        "campaigns/cards/new.html",
        paths=PATHS,
        completed=[s for s in earlier if s.campaign.complete and s.campaign.log.legacy],
        after=after,
        printed=PRINTED,
    )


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
    campaigns = CampaignShelf[Any](store)
    saved = campaigns.get(id)
    game, battle, trouble = saved.campaign.game_name, None, ""
    try:
        battle = campaigns.battle(saved) if saved.campaign.battle else None
    except BadInput as error:
        trouble = str(error)
    return render(
        request,
        f"{PAGES[game].folder}/camp.html",
        **_story(saved),
        **PAGES[game].camp(store, saved, battle),
        battle=battle,
        trouble=trouble,
        chance_kinds=game_type(game).chance_kinds,
    )


@router.get("/campaigns/{id}/chronicle")
def chronicle_page(request: Request, store: StoreDep, id: str) -> Response:
    saved = CampaignShelf[Any](store).get(id)
    games = {game.id for game in store.history.recent(len(saved.campaign.reports) + 1, campaign=id)}
    return render(request, "campaigns/chronicle.html", **_story(saved), games=games)


@router.get("/campaigns/{id}/chronicle.html")
def chronicle_file(store: StoreDep, id: str) -> Response:
    saved = CampaignShelf[Any](store).get(id)
    pages = PAGES[saved.campaign.game_name]
    styles = "".join(map(_asset, (*BASE_STYLES, *pages.styles, "campaigns/chronicle.css")))
    page = templates.get_template("campaigns/chronicle_file.html").render(
        **_story(saved),
        styles=Markup(re.sub(r"url\([^)]*\)", "none", styles)),
        sprite=Markup(pages.sprite and _asset(pages.sprite)),
        game_title=game_type(saved.campaign.game_name).title,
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
        scenarios=saved and dungeon.scenarios(saved.campaign),
        survival_dice=saved and aftermath.survival_dice(saved.campaign),
    )


def _asset(path: str) -> str:
    return (STATIC / path).read_text(encoding="utf-8")


def _story(saved: SavedCampaign[Any]) -> Values:
    pages = PAGES[saved.campaign.game_name]
    return {
        "saved": saved,
        "campaign": saved.campaign,
        "folder": pages.folder,
        **pages.story(saved),
    }
