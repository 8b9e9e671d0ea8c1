"""Campaigns at any point of their story."""

from lonehand.games.sodam.campaign import aftermath, camp, shop
from lonehand.games.sodam.campaign.records import Deed, Orders, Purchase
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.warband import read_warband
from lonehand.store.campaigns import Campaigns


def founded(*rules, band=None, seed=1):
    return camp.found(read_warband(band, built_in()), seed, rules)


def fought(campaign, won=True, scenario="clear", dice=None, **fates):
    """One more battle, with the fate of any dwarf given by his id."""
    deeds = [Deed(member, fate) for member, fate in fates.items()]
    return aftermath.counted(campaign, aftermath.told_report(campaign, scenario, won, deeds), dice)


def after_wins(wins, *rules):
    campaign = founded(*rules)
    for _ in range(wins):
        campaign = fought(campaign)
    return campaign


def recruit(campaign, profile="dwarf-warrior"):
    return shop.buy(campaign, Purchase("recruit", profile))


def upgrade(campaign, item, member=""):
    return shop.buy(campaign, Purchase("upgrade", item, member))


def in_battle(store, campaign=None, name="The long way", **orders):
    """A saved campaign whose next battle has begun, and that battle."""
    campaigns = Campaigns(store)
    saved = campaigns.add(name, campaign or founded())
    saved = campaigns.start_battle(saved.id, saved.version, Orders(**orders))
    return saved, campaigns.battle(saved)


def win(store, battle, killed=()):
    """Win a recovery by corrections: these dwarves die, and Brokk is put on the marker."""
    for member in killed:
        change = {"type": "remove", "figure": member, "killed": True}
        battle = store.games.correct(battle.id, battle.version, change)
    marker = list(battle.game.state.layout.goal[0])
    change = {"type": "move", "figure": "brokk", "square": marker}
    battle = store.games.correct(battle.id, battle.version, change)
    assert battle.game.result.won
    return battle
