"""The dungeon's camp and chronicle."""

from lonehand.engine.errors import BadInput
from lonehand.games.sodam.campaign import aftermath, camp, chronicle, findings, shop, undoing
from lonehand.games.sodam.campaign.records import FIRST_RUNG, TRIUMPH_TILES, Campaign
from lonehand.games.sodam.content.records import Scenario
from lonehand.games.sodam.dungeon.sizes import size_text, tiles_laid
from lonehand.games.sodam.dungeon.svg import Atlas
from lonehand.games.sodam.house_rules import RULEBOOK
from lonehand.games.sodam.scenarios.deployment import fielded
from lonehand.games.sodam.warband import codes
from lonehand.store import Store
from lonehand.store.campaigns import SavedCampaign
from lonehand.store.saved_game import SavedGame
from lonehand.store.tile_sets import TileSets
from lonehand.store.workshop import Workshop
from lonehand.web.camps import Pages, Values

LADDER = range(FIRST_RUNG, TRIUMPH_TILES + 1)


def story(saved: SavedCampaign[Campaign]) -> Values:
    campaign = saved.campaign
    return {
        "careers": chronicle.careers(campaign),
        "standing": chronicle.standing(campaign),
        "fate_text": chronicle.fate_text,
        "describe": lambda purchase: shop.describe(campaign, purchase),
        "size_text": size_text,
        "size_of": chronicle.size_of,
        "atlas": Atlas(),
    }


def in_camp(store: Store, saved: SavedCampaign[Campaign], battle: SavedGame | None) -> Values:
    campaign = saved.campaign
    between = [rule for rule in RULEBOOK if camp.acts_between_battles(rule)]
    written = Workshop(store.documents).offered(campaign.game_name, campaign.orders.rules)
    return {
        "aim": battle and battle.position["view"]["scenario"],
        "report": battle and battle.game.result and aftermath.report_of(campaign, battle.game),
        "ladder": LADDER,
        "band": camp.marching_band(campaign),
        "undoable": not undoing.refusal(campaign),
        "offers": shop.offers(campaign),
        "finding_about": lambda offer: findings.about(campaign.content, offer),
        "scenarios": scenarios(campaign),
        "tile_sets": TileSets(store.documents).offered(),
        "campaign_rules": between,
        "battle_rules": [rule for rule in RULEBOOK if rule not in between] + written,
        "survival_dice": aftermath.survival_dice(campaign),
        "code": codes.write_code(campaign.band),
    }


def scenarios(campaign: Campaign) -> list[tuple[Scenario, int]]:
    """Those that the band can field anyone for, each with the number of tiles that it lays."""
    content, found = campaign.content, []
    for scenario in content.scenarios.values():
        try:
            fielded(campaign.band, scenario)
        except BadInput:
            continue
        found.append((scenario, tiles_laid(scenario, campaign.rung)))
    return found


PAGES = Pages(
    "campaigns", story, in_camp, ("tiles/ground.css", "campaigns/dwarves.css"), "map/figures.svg"
)
