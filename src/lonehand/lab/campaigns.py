"""Whole dungeon campaigns under a buying policy, from the first rung to a triumph or the grave."""

import time
from collections import Counter
from typing import NamedTuple

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games.sodam.campaign import aftermath, camp, policies
from lonehand.games.sodam.campaign.records import UPGRADE, Campaign, Orders, Pack, content_with
from lonehand.games.sodam.content.packs import enemy_pack
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.warband import read_warband
from lonehand.lab.batch import fault_text, game_seed
from lonehand.lab.bots import Bots, play
from lonehand.lab.runner import Progress
from lonehand.lab.spreading import spread
from lonehand.lab.stats import mean_interval, rate_interval
from lonehand.lab.summary import MOST_CRASHES_LISTED
from lonehand.lab.workers import Workers

MOST_BATTLES = 30  # after which a band that keeps losing, and living, retires


class CampaignPlan(NamedTuple):
    """`start` holds the experiment's seed."""

    start: Campaign
    scenario: str
    policy: str
    bots: Bots


class Story(NamedTuple):
    """How one campaign went. After a crash `error` says why, and the rest is not counted."""

    triumph: bool = False
    battles: int = 0
    deaths: int = 0
    wiped_out: bool = False
    bought: tuple[str, ...] = ()
    cpu_seconds: float = 0.0
    error: str = ""


def founded(setup: Setup) -> Campaign:
    """A new campaign with this set-up's band, house rules and packs. Raises BadInput."""
    if setup.game != GAME.name:
        raise BadInput(f"Only the dungeon, {GAME.name}, has campaigns.")
    GAME.resolve(setup)
    given = setup.options.get("content") or ()
    packs = tuple(Pack(**(enemy_pack(pack) if isinstance(pack, str) else pack)) for pack in given)
    band = read_warband(setup.options.get("warband"), content_with(packs))
    return camp.found(band, setup.seed, setup.rules, packs)


def plan_campaigns(setup: Setup, policy: str, bots: Bots) -> CampaignPlan:
    start = founded(setup)
    if policy not in policies.POLICIES:
        raise unknown("policy", policy, policies.POLICIES)
    if "tiles" in setup.options:
        raise BadInput("A campaign's ladder sets the number of tiles, so leave out --tiles.")
    scenario = start.content.scenario(GAME.resolve(setup)[0].scenario)
    if scenario.fixed_tiles:
        raise BadInput(f"{scenario.name} is always the same size, so it climbs no ladder.")
    return CampaignPlan(start, scenario.id, policy, bots)


def play_campaign(plan: CampaignPlan, number: int) -> Story:
    began = time.thread_time()
    campaign = plan.start._replace(seed=game_seed(plan.start.seed, number))
    try:
        while not (campaign.triumph or campaign.over or len(campaign.reports) == MOST_BATTLES):
            campaign = policies.shopped(campaign, plan.policy)
            try:
                resolved = GAME.resolve(camp.next_battle(campaign, Orders(plan.scenario)))
            except BadInput:  # only a Leader is left, in a scenario that is fought without one
                break
            battle = GAME.deal(*resolved, watched=False)
            play(battle, plan.bots)
            campaign = aftermath.counted(campaign, aftermath.report_of(campaign, battle))
    except Exception as error:  # a fault in a rule, a bot or a plug-in spoils one campaign only
        return Story(cpu_seconds=time.thread_time() - began, error=fault_text(error))
    content = campaign.content
    bought = [
        (content.upgrades[each.item] if each.kind == UPGRADE else content.profiles[each.item]).name
        for report in campaign.reports
        for each in report.purchases
        if each.item
    ]
    return Story(
        campaign.triumph,
        len(campaign.reports),
        len(campaign.dead),
        campaign.over,
        tuple(bought),
        time.thread_time() - began,
    )


def run_campaigns(plan: CampaignPlan, games: int, workers: Workers, progress: Progress) -> Json:
    """A crashed campaign counts among `games` and `errors`, and in no rate or mean."""
    stories = spread(play_campaign, plan, games, workers, progress)
    told = [story for story in stories if not story.error]
    triumphs = sum(story.triumph for story in told)
    deaths, deaths_interval = mean_interval(Counter(story.deaths for story in told))
    crashes = [
        {"seed": game_seed(plan.start.seed, number), "error": story.error}
        for number, story in enumerate(stories)
        if story.error
    ]
    bought = Counter(name for story in told for name in story.bought)
    return {
        "scenario": plan.scenario,
        "rules": list(plan.start.rules),
        "policy": plan.policy,
        "bot": plan.bots.player,
        "enemy_bot": plan.bots.enemy,
        "seed": plan.start.seed,
        "games": games,
        "errors": len(crashes),
        "triumphs": triumphs,
        "triumph_rate": triumphs / len(told) if told else None,
        "ci95": list(rate_interval(triumphs, len(told))),
        "wiped_out": sum(story.wiped_out for story in told),
        "battles": mean_interval(Counter(story.battles for story in told))[0],
        "deaths": deaths,
        "deaths_ci95": list(deaths_interval),
        "bought": {name: times / len(told) for name, times in bought.most_common()},
        "cpu_seconds": sum(story.cpu_seconds for story in stories),
        "crashes": crashes[:MOST_CRASHES_LISTED],
    }
