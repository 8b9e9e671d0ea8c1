"""The dungeon's campaign as the store sees it."""

from lonehand.engine.campaign import CampaignType, Finished
from lonehand.engine.questions import Json
from lonehand.games.sodam.campaign import aftermath, saving
from lonehand.games.sodam.campaign.records import Campaign
from lonehand.games.sodam.scenarios import goals


def summary(campaign: Campaign) -> Json:
    return {
        "victory_points": campaign.victory_points,
        "tiles": campaign.rung,
        "battles": len(campaign.reports),
        "wins": campaign.wins,
        "triumph": campaign.triumph,
        "over": campaign.over,
        "warband": campaign.band.to_json(),
        "purchases": [purchase._asdict() for purchase in campaign.purchases],
    }


def counted(campaign: Campaign, battle: Finished) -> Campaign:
    report = aftermath.report_of(campaign, battle.game, battle.log)
    remarks = (*report.remarks, *battle.remarks)
    report = report._replace(game=battle.id, date=battle.date, remarks=remarks)
    return aftermath.counted(campaign, report, battle.dice)


CAMPAIGN = CampaignType("battle", saving.to_json, saving.from_json, summary, counted, goals.concede)
