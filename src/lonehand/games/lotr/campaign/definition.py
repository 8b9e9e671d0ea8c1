"""The card game's campaign as the store sees it."""

from lonehand.engine.campaign import CampaignType, plain
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games.lotr.campaign import aftermath, saving
from lonehand.games.lotr.campaign.records import Campaign
from lonehand.games.lotr.carried import OPTION
from lonehand.games.lotr.rules.carrying_over import concede


def summary(campaign: Campaign) -> Json:
    return {
        "path": campaign.path,
        "expert": campaign.expert,
        "quest": None if campaign.complete else campaign.next_part.scenario,
        "battles": len(campaign.reports),
        "wins": len(campaign.victories),
        "scores": [report.score for report in campaign.victories],
        "score": campaign.score,
        "complete": campaign.complete,
        "over": campaign.over,
        "log": plain(campaign.log),
    }


def standalone(setup: Setup) -> Setup:
    return setup._replace(options={k: v for k, v in setup.options.items() if k != OPTION})


CAMPAIGN = CampaignType(
    "quest", saving.to_json, saving.from_json, summary, aftermath.counted, concede, standalone
)
