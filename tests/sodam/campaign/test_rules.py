"""The campaign's rules, and each reading of what its author left open."""

import json
from contextlib import suppress
from random import Random

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games import game_type
from lonehand.games.sodam.campaign import aftermath, camp, chronicle, saving, shop
from lonehand.games.sodam.campaign.records import Deed, Orders, Purchase
from support.campaigns import after_wins, fought, founded, recruit, upgrade

EVERYONE = ("murin", "drar", "brokk", "eitri", "regin", "fjalar", "galar")


def living(campaign):
    return [member.id for member in campaign.band.members]


def battle(campaign, scenario="clear"):
    return game_type("sodam").start(camp.next_battle(campaign, Orders(scenario)))


def fielded(game):
    return {figure.id: figure.profile for figure in game.state.figures}


def test_a_band_may_cost_300_points_with_100_on_personalities():
    assert founded().band.points == 288
    assert founded(band="v1@jG@").band.points == 300  # ten of Q3+ C3
    assert founded(band="v1@P*ld@").band.personality_points == 100  # (25 + 15) × 5 / 2
    with pytest.raises(BadInput, match="315 points; the limit is 300"):
        founded(band="v1@jG@C@")
    with pytest.raises(BadInput, match="Personalities cost 120"):
        founded(band="v1@GA*ld@GB*hr@")


def test_a_new_band_brings_no_upgrades_and_two_characters_at_most():
    band = founded().band
    with pytest.raises(BadInput, match="no upgrades"):
        camp.found(band._replace(upgrades=("marching-song",)), 1)
    with pytest.raises(BadInput, match="2 characters at most"):
        camp.found(band.changed(band.member("brokk")._replace(character=True)), 1)


def test_a_victory_adds_a_point_and_a_tile_and_a_defeat_neither():
    steps = [founded()]
    for won in (True, False, True):
        steps.append(fought(steps[-1], won))
    assert [(each.victory_points, each.rung) for each in steps] == [(0, 5), (1, 6), (1, 6), (2, 7)]


@pytest.mark.parametrize(
    ("scenario", "tiles"),
    [("clear", 7), ("escape", 7), ("break-out", 7), ("recovery", 4), ("pursuit", 9)],
)
def test_any_scenario_can_be_the_next_battle(scenario, tiles):
    campaign = after_wins(2)
    game = battle(campaign, scenario)
    assert sum(tile.size == "large" for tile in game.state.layout.tiles) == tiles
    assert ("murin" in fielded(game)) == (scenario != "recovery")
    assert fought(campaign, scenario=scenario).reports[-1].tiles == tiles


def test_a_battle_fought_again_after_a_defeat_has_a_new_dungeon():
    campaign = founded()
    assert battle(campaign).state.layout != battle(fought(campaign, False)).state.layout


@pytest.mark.parametrize(
    ("wanted", "cost"),
    [
        (Purchase("recruit", "dwarf-warrior"), 1),
        (Purchase("recruit", "dwarf-crossbowman"), 1),
        (Purchase("upgrade", "marching-song"), 1),
        (Purchase("recruit", "goblinslayer"), 2),
        (Purchase("upgrade", "weapon-drill", "murin"), 2),
        (Purchase("upgrade", "veteran", "drar"), 2),
    ],
)
def test_the_authors_prices_are_charged_and_overspending_is_refused(wanted, cost):
    assert shop.buy(after_wins(cost), wanted).victory_points == 0
    with pytest.raises(BadInput, match=f"the band has {cost - 1}"):
        shop.buy(after_wins(cost - 1), wanted)


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        (Purchase("upgrade", "weapon-drill", "brokk"), "Brokk is not one"),
        (Purchase("upgrade", "veteran", "murin"), r"past 2\+"),
        (Purchase("upgrade", "weapon-drill"), "Choose the character"),
        (Purchase("upgrade", "wings"), "Unknown upgrade"),
        (Purchase("recruit", "troll"), "Unknown recruit"),
        (Purchase("recruit", "dwarf-commander"), "Unknown recruit"),
        (Purchase("leader"), "without one"),
        (Purchase("successor", member="brokk"), "no empty place"),
        (Purchase("ale"), "Unknown purchase"),
    ],
)
def test_what_the_shop_does_not_sell(wanted, reason):
    with pytest.raises(BadInput, match=reason):
        shop.buy(after_wins(4), wanted)


def test_every_purchase_reaches_the_next_battle():
    campaign = upgrade(upgrade(after_wins(6), "weapon-drill", "murin"), "veteran", "drar")
    game = battle(upgrade(recruit(campaign), "old-campaigners"))
    profiles = fielded(game)
    assert (profiles["murin"].combat, profiles["drar"].quality) == (5, 2)
    assert profiles["recruit-1"].id == "dwarf-warrior"
    assert game.state.benefits == {"reroll-activation": 6}


def test_an_offer_shows_the_profile_before_and_after_even_to_a_poor_band():
    wanted = Purchase("upgrade", "weapon-drill", "murin", cost=2)
    [offer] = [offer for offer in shop.offers(founded()) if offer.purchase == wanted]
    assert (offer.before.profile.combat, offer.after.profile.combat) == (4, 5)
    assert offer.after.profile.points == 100  # (25 − 3 + 15 + 3) × 5 / 2
    assert "the band has 0" in offer.refusal


def test_purchases_may_pass_300_points_and_the_personality_limit():
    band = recruit(upgrade(after_wins(3), "hard-as-granite", "murin")).band
    assert (band.points, band.personality_points) == (288 - 88 + 125 + 34, 125)


def test_any_purchase_can_be_taken_back_until_the_battle_starts():
    rich = after_wins(3)
    both = upgrade(recruit(rich), "weapon-drill", "murin")
    assert shop.take_back(both, 0) == upgrade(rich, "weapon-drill", "murin")
    assert shop.take_back(shop.take_back(both, 1), 0) == rich
    with pytest.raises(BadInput, match="middle of a battle"):
        shop.take_back(both._replace(battle="abc"), 0)
    with pytest.raises(BadInput, match="not among the purchases"):
        shop.take_back(fought(both), 0)


def test_names_survive_a_purchase_being_taken_back():
    campaign = recruit(recruit(after_wins(2)))
    campaign = camp.renamed(camp.renamed(campaign, "recruit-2", "Ori"), "drar", "Drar the Red")
    band = shop.take_back(campaign, 0).band
    assert (band.member("recruit-2").name, band.member("drar").name) == ("Ori", "Drar the Red")


def test_the_dead_stay_dead_and_those_who_fled_come_back():
    campaign = fought(founded(), False, eitri="killed", regin="gruesome", galar="fled")
    assert living(campaign) == ["murin", "drar", "brokk", "fjalar", "galar"]
    assert "eitri" not in fielded(battle(campaign))


def test_a_recruit_inherits_nothing_from_the_dead():
    campaign = recruit(fought(recruit(after_wins(1)), **{"recruit-1": "killed"}))
    old, new = campaign.dead[0], campaign.band.members[-1]
    assert old.name != new.name
    assert chronicle.careers(campaign)[new.id].battles == 0


@pytest.mark.parametrize(
    ("dice", "health", "quality"),
    [((3, 3, 6), "fit", 3), ((3, 2, 6), "hurt", 4), ((1, 2, 6), "dead", None)],
)
def test_the_survival_roll(dice, health, quality):
    campaign = fought(founded("survival-roll"), dice={"eitri": dice}, eitri="killed")
    assert Deed("eitri", "killed", 0, dice, health) in campaign.reports[0].deeds
    profile = fielded(battle(campaign)).get("eitri")
    assert (profile and profile.quality) == quality


def test_a_hurt_dwarf_heals_after_one_battle_and_a_gruesome_kill_allows_no_roll():
    dice = {"eitri": (3, 2, 6), "regin": (6, 6, 6)}
    campaign = fought(founded("survival-roll"), dice=dice, eitri="killed", regin="gruesome")
    assert "regin" not in living(campaign)
    assert fielded(battle(fought(campaign)))["eitri"].quality == 3


def test_the_programs_survival_dice_are_fair_and_never_rolled_twice():
    def survives(seed):
        return "eitri" in living(fought(founded("survival-roll", seed=seed), eitri="killed"))

    results = [survives(seed) for seed in range(216)]
    assert 140 <= sum(results) <= 180  # 160 in 216 for two successes at 3+
    assert results[:30] == [survives(seed) for seed in range(30)]
    with pytest.raises(BadInput, match="3 dice"):
        fought(founded("survival-roll"), dice={"eitri": (6, 6)}, eitri="killed")


def test_a_free_refill_stops_at_300_points():
    campaign = fought(founded("free-refill"), False, eitri="killed", regin="killed")  # 220
    campaign = recruit(recruit(campaign, "goblinslayer"), "goblinslayer")
    assert (campaign.band.points, campaign.victory_points) == (300, 0)
    with pytest.raises(BadInput, match="the band has 0"):
        recruit(campaign, "dwarf-crossbowman")
    with pytest.raises(BadInput, match="First take back"):
        camp.with_rules(campaign, [])


def test_slayers_have_no_cap_unless_one_is_set():
    three = recruit(recruit(after_wins(4), "goblinslayer"), "goblinslayer")
    assert sum(member.profile.id == "goblinslayer" for member in three.band.members) == 3
    with pytest.raises(BadInput, match="allows one slayer"):
        recruit(after_wins(2, "slayer-cap"), "goblinslayer")
    with pytest.raises(BadInput, match="allows one slayer"):
        camp.with_rules(fought(three), ["slayer-cap"])


def test_the_first_point_won_without_a_leader_brings_one_and_saved_points_do_not():
    leaderless = fought(after_wins(2), False, murin="killed")
    with pytest.raises(BadInput, match="without one"):
        shop.buy(leaderless, Purchase("leader"))
    led = fought(leaderless)
    birgir = led.band.members[-1]
    assert (birgir.name, birgir.profile.id, led.victory_points) == ("Birgir", "dwarf-commander", 2)
    assert upgrade(led, "weapon-drill", birgir.id).band.member(birgir.id).profile.combat == 5


def test_a_victory_that_costs_the_leader_brings_the_next_who_may_be_declined():
    campaign = fought(founded(), murin="killed")
    assert campaign.band.members[-1].name == "Birgir"
    declined = fought(shop.take_back(campaign, 0))
    assert (len(declined.band.members), declined.victory_points) == (6, 2)
    assert shop.buy(declined, Purchase("leader")).victory_points == 1


def test_a_leader_left_at_home_is_not_replaced():
    assert living(fought(founded(), scenario="recovery")) == list(EVERYONE)


def test_a_successor_is_bought_upgrades_in_drars_place():
    campaign = shop.buy(fought(after_wins(1), drar="killed"), Purchase("successor", member="galar"))
    with pytest.raises(BadInput, match="no empty place"):
        shop.buy(campaign, Purchase("successor", member="brokk"))
    campaign = upgrade(campaign, "veteran", "galar")
    assert campaign.band.member("galar").profile.quality == 3
    with pytest.raises(BadInput, match='First take back "Galar gains Veteran"'):
        shop.take_back(campaign, 0)


def test_winning_on_ten_tiles_is_a_triumph_and_play_goes_on():
    on_ten = after_wins(5)
    assert not on_ten.triumph
    assert not fought(on_ten, False).triumph
    assert not fought(on_ten, scenario="recovery").triumph
    won = fought(on_ten)
    assert (won.triumph, won.over, won.rung) == (True, False, 11)


def test_the_campaign_ends_when_no_dwarf_lives_or_it_retires():
    wiped = fought(after_wins(3, "free-refill"), False, **dict.fromkeys(EVERYONE, "killed"))
    retired = camp.retired(after_wins(1))
    for campaign, reason in ((wiped, "No dwarf lives"), (retired, "has retired")):
        assert campaign.over
        for attempt in (recruit, battle, fought):
            with pytest.raises(BadInput, match=reason):
                attempt(campaign)
    assert not camp.retired(retired, False).over
    assert camp.retired(wiped, False).over


def test_a_result_that_cannot_have_happened_is_refused():
    with pytest.raises(BadInput, match="at least one dwarf"):
        fought(founded(), **dict.fromkeys(EVERYONE, "killed"))
    with pytest.raises(BadInput, match="Murin was not there"):
        fought(founded(), scenario="recovery", murin="killed")
    with pytest.raises(BadInput, match="Unknown fate"):
        fought(founded(), murin="eaten")


def test_a_career_adds_up_the_kills_and_names_the_last_battle():
    campaign = founded()
    for deed in (Deed("brokk", kills=4), Deed("brokk", "killed", 3), Deed("drar", kills=1)):
        campaign = aftermath.counted(
            campaign, aftermath.told_report(campaign, "clear", True, [deed])
        )
    brokk = chronicle.careers(campaign)["brokk"]
    assert (brokk.kills, brokk.battles, brokk.died_in) == (7, 2, 2)


@pytest.mark.parametrize("seed", range(8))
def test_a_random_campaign_keeps_its_books_and_reopens_unchanged(seed):
    random = Random(seed)
    rules = random.sample(["survival-roll", "free-refill", "slayer-cap"], seed % 4)
    campaign = founded(*rules, seed=seed)
    while not campaign.over and len(campaign.reports) < 10:
        fates = {id: "killed" for id in living(campaign) if random.random() < 0.15}
        won = len(fates) < len(living(campaign)) and random.random() < 0.7
        campaign = fought(campaign, won, **fates)
        for _ in range(0 if campaign.over else 3):
            if possible := [offer for offer in shop.offers(campaign) if not offer.refusal]:
                campaign = shop.buy(campaign, random.choice(possible).purchase)
        with suppress(BadInput):
            campaign = shop.take_back(campaign, random.randrange(3))
        assert campaign.victory_points >= 0
        assert sum(member.character for member in campaign.band.members) <= 2
        assert saving.from_json(json.loads(json.dumps(saving.to_json(campaign)))) == campaign
