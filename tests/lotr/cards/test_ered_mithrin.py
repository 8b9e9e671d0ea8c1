"""The Wilds of Rhovanion and the Ered Mithrin cycle: player cards."""

import pytest

from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table, code

GUARD, ORCS, TROLL, SPIDER = "Guard of the Citadel", "Dol Guldur Orcs", "Hill Troll", "King Spider"
GATE, ROAD, WATERCOURSE = "Forest Gate", "Old Forest Road", "Dry Watercourse"
BRAND, GRIMBEORN, DAIN, BILBO, RADAGAST = "18001", "19001", "19084", "19112", "19145"
BARD, SENTRY, LOOKOUT = "Bard son of Brand", "Redwater Sentry", "North Realm Lookout"
HAUBERK, YEW, MAP = "Hauberk of Mail", "Bow of Yew", "Map of Rhovanion"
CLEARING, PATH, GUARDIAN = "Woodmen's Clearing", "Woodmen's Path", "Guardian of Esgaroth"


def numbers(t, name):
    return [t.stat(name, each) for each in ("willpower", "attack", "defence", "hit_points")]


def guarding(t, guard):
    t.put("Necklace of Girion", "guarded", guard)
    return t


def test_brand_son_of_bain_draws_for_a_first_attachment_and_adds_willpower():
    t = Table([BRAND], allies=[SENTRY], hand=[HAUBERK, "Squire's Helm"], resources=2)
    t.begin("planning").choose(HAUBERK, SENTRY, "Use Brand", "Squire's Helm")
    assert t.pile("hand") == [GUARD]
    assert (numbers(t, SENTRY), t.stat(BRAND, "willpower")) == ([1, 1, 2 + 1 + 1, 3 + 1 + 2], 2)
    assert (t[BRAND].resources, has(t.game, t[SENTRY], "Sentinel")) == (2, True)


def test_bard_son_of_brand_has_every_sphere_for_items_alone():
    t = Table([BARD], hand=["War Axe", "Steward of Gondor"], resources=3).begin("planning")
    assert not t.offers("Steward of Gondor")
    t.choose("War Axe")
    assert (t["War Axe"].host, has(t.game, t[BARD], "tactics")) == (t[BARD].id, False)


def test_bard_returns_attachments_to_their_owners():
    t = Table([BARD], allies=[LOOKOUT], engaged=[TROLL]).seat(["Gimli"])
    t.attach(MAP, LOOKOUT).attach(YEW, LOOKOUT, seat=1).begin("combat").choose(LOOKOUT, "Use Bard")
    assert (t.pile("hand"), t.pile("hand", 1), t.pile("discard")) == ([MAP], [YEW], [LOOKOUT])


def test_north_realm_lookout_quests_ready_with_the_map_of_rhovanion():
    t = Table([BARD], allies=[LOOKOUT], active=GATE).attach(MAP, LOOKOUT).begin("quest")
    t.commit(LOOKOUT).choose("Use Map")
    assert (t[LOOKOUT].exhausted, t.stat(LOOKOUT, "willpower"), t[GATE].progress) == (False, 2, 1)


def test_warrior_of_dale_with_a_weapon_can_volley():
    t = Table(["Gimli"], allies=["Warrior of Dale"], hand=["Warrior Sword"], rules=["ranged"])
    for enemy in (ORCS, SPIDER):
        t.put(enemy, "engaged")
    t.attach("Forest Snare", ORCS).attach("Forest Snare", SPIDER)
    t.begin("planning").choose("Warrior Sword").until("attack")
    assert t.stat("Warrior of Dale", "attack") == 2 + 1 + 2
    assert any("volley" in option for option in t.options)


def test_long_lake_trader_moves_an_item_only_to_an_eligible_character():
    t = Table([BARD, "Éowyn"], allies=["Long Lake Trader"]).attach(HAUBERK, BARD).seat(["Gimli"])
    t.begin("planning").choose("Use Long Lake Trader")
    assert sorted(t.options) == ["gimli", "long-lake-trader"]
    assert t.choose("Gimli")[HAUBERK].controller == 1


@pytest.mark.parametrize("item", ["Orcrist", "Shadow Key"])
def test_long_lake_trader_moves_a_won_treasure_or_an_objective_to_a_hero(item):
    t = Table([BARD, "Éowyn"], allies=["Long Lake Trader"]).attach(item, BARD)
    assert t.begin("planning").choose("Use Long Lake Trader")[item].host == "eowyn"


def test_hauberk_of_mail_loses_its_hit_point_with_a_lent_sentinel():
    t = Table(["Gimli"], allies=["Arwen Undómiel", GUARD]).attach(HAUBERK, GUARD).begin("quest")
    t.commit("Arwen").choose("Use Arwen", GUARD).set(GUARD, damage=2)
    assert t.until("travel").stat(GUARD, "hit_points") == 2 + 1
    assert GUARD not in t.until("commit")


def test_the_hauberks_wearer_falls_within_the_round_that_lent_the_sentinel():
    t = Table(["Gimli"], allies=["Arwen Undómiel", GUARD]).attach(HAUBERK, GUARD).begin("quest")
    log = t.commit("Arwen").choose("Use Arwen", GUARD).set(GUARD, damage=2).until("commit").log
    assert log.index(f"{GUARD} is destroyed.") < log.index("Round 2")


def test_king_of_dale_counts_different_attachments_and_waives_the_match():
    t = Table([BARD], hand=["Warrior of Dale"], resources=1).attach("King of Dale", BARD)
    t.attach(YEW, BARD).attach(YEW, BARD).begin("planning").choose("Use King of Dale")
    assert t.choose("Warrior of Dale")[BARD].resources == 1 - (3 - 2)


def test_bow_of_yew():
    t = Table(["Gimli"], engaged=[TROLL]).attach(YEW, "Gimli").attach("Forest Snare", TROLL)
    assert t.begin("combat").attack(TROLL).choose("Use Bow of Yew")[TROLL].damage == 1


def test_traffic_from_dale_once_a_round():
    t = Table([BRAND], allies=[SENTRY, GUARD], hand=["Traffic from Dale"] * 2, resources=1)
    t.attach(YEW, BRAND).attach(YEW, SENTRY).begin("planning").choose("Traffic from Dale")
    assert (t[BRAND].resources, t.offers("Traffic from Dale")) == (2, False)


def test_to_arms():
    t = Table([BARD], allies=[SENTRY, GUARD], hand=["To Arms!"]).attach(YEW, SENTRY)
    t.set(SENTRY, exhausted=True).set(GUARD, exhausted=True).begin("planning").choose("To Arms!")
    assert (t[SENTRY].exhausted, t[GUARD].exhausted) == (False, True)


def test_valour_of_the_north_in_defence_and_attack():
    t = Table(["Gimli", "Legolas"], engaged=[TROLL], hand=["Valour of the North"] * 2)
    guarding(t, TROLL).begin("combat").choose("Gimli", "Valour", "pass").attack(TROLL)
    t.choose("Valour")
    assert (t["Gimli"].damage, t[TROLL].damage) == (6 - (2 + 3), 3 + 3 - 3)
    bare = Table(["Gimli"], engaged=[ORCS], hand=["Valour of the North"]).begin("combat")
    assert not bare.choose("Gimli").offers("Valour")


def test_bartering():
    t = Table(["Beravor", "Gimli"], hand=["Bartering"]).attach("Citadel Plate", "Beravor")
    t.begin("planning").choose("Bartering", "Citadel Plate", "Gimli")
    assert t.stat("Gimli", "hit_points") == 5 + 4


def test_grimbeorn_the_old_strikes_back_even_for_another_player():
    t = Table(["Éowyn"], engaged=[TROLL]).seat([GRIMBEORN], resources=1).begin("combat")
    t.until("defend").choose("pass", "Grimbeorn", "Use Grimbeorn")
    assert (t[TROLL].damage, t.stat(TROLL, "defence"), t[GRIMBEORN].resources) == (2, 3, 0)


def test_guardian_of_esgaroth_stops_at_three_different_attachments():
    t = Table([BARD], allies=[GUARDIAN]).attach(YEW, GUARDIAN).attach(YEW, GUARDIAN)
    assert numbers(t, GUARDIAN) == [2] * 4
    for name in (MAP, "Grey Cloak", "Valiant Determination"):
        t.attach(name, GUARDIAN)
    assert numbers(t, GUARDIAN) == [4] * 4


@pytest.mark.parametrize("place", ["hand", "discard"])
def test_beorning_skin_changer(place):
    t = Table(["Gimli"], allies=["Beorning Skin-changer"], **{place: ["Giant Bear"]})
    t.begin("combat").choose("Use Beorning Skin-changer")
    assert ("Giant Bear" in t, t.pile("discard")) == (True, ["Beorning Skin-changer"])


def test_beorns_rage_lasts_the_phase():
    t = Table([GRIMBEORN], allies=["Beorn"], engaged=[TROLL], hand=["Beorn's Rage"], resources=1)
    t.begin("combat").until("defend").choose("Grimbeorn", "Beorn's Rage").until("attack")
    assert (t[GRIMBEORN].damage, t.stat(TROLL, "defence")) == (6 - 2 - 3, 3 - 2)


def test_haldan_draws_for_woodmens_clearing_and_a_guarded_card():
    t = Table(["Gimli"], active=ROAD).seat(["Haldan"]).attach(CLEARING, ROAD, seat=1)
    guarding(t, ROAD).set(ROAD, progress=2)
    t.put("Escort from Edoras", "party")
    t.begin("quest").commit("Gimli", "Escort from Edoras").commit("Haldan").until("response")
    assert not t["Haldan"].exhausted
    t.choose("Use Haldan", "Use Woodmen's Clearing")
    assert (t.threats, t.pile("hand", 1)) == ([25 - 3, 25], [GUARD] * 2)


def test_the_hidden_way():
    t = Table(["Beravor"], hand=["The Hidden Way"], resources=2, active=ROAD, encounter=[GATE])
    t.begin("quest").choose("The Hidden Way", GATE).commit("Beravor")
    assert (t.zone("active"), t.zone("staging")) == ([GATE], [ROAD])


def test_long_lake_fisherman():
    t = Table([BARD], hand=["Long Lake Fisherman"], resources=2, deck=["Feint", "Beorn"])
    t.begin("planning").choose("Long Lake Fisherman", "Use Long Lake Fisherman", "6", "Beorn")
    assert t.pile("hand") == ["Beorn"]


def test_long_lake_fisherman_finds_a_cost_of_x_under_0():
    t = Table([BARD], hand=["Long Lake Fisherman"], resources=2, deck=["Stand and Fight"])
    t.begin("planning").choose("Long Lake Fisherman", "Use Long Lake", "0", "Stand and Fight")
    assert t.pile("hand") == ["Stand and Fight"]


def test_grey_cloak_hides_you_alone():
    t = Table(["Éowyn"], staging=[SPIDER]).seat(["Gimli"]).attach("Grey Cloak", "Éowyn")
    t.begin("encounter").until("5.2").choose("Use Grey Cloak")
    assert (t.engaged(0), t.engaged(1), t["Éowyn"].exhausted) == ([], [SPIDER], True)


def test_wiglaf_takes_an_item_for_nothing_and_exhausts_it_to_ready():
    hand = ["Wiglaf", "Ancestral Armor", "Citadel Plate"]
    t = Table(["Glóin"], hand=hand, resources=5).begin("planning").choose("Wiglaf", "Use Wiglaf")
    assert (numbers(t, "Wiglaf"), t.pile("hand")) == ([2, 2, 1 + 2, 3 + 2], ["Citadel Plate"])
    t.commit("Wiglaf").choose("Use Wiglaf")
    assert (t["Wiglaf"].exhausted, t["Ancestral Armor"].exhausted) == (False, True)


def test_woodmens_path_overrides_other_changes_while_active():
    t = Table(["Beravor"], staging=[GATE, ROAD], hand=[PATH], resources=1).set(ROAD, progress=1)
    t.attach("Put Off Pursuit", GATE).begin("planning").choose(PATH)
    assert (t[PATH].host, t.stat(GATE, "quest_points")) == (t[GATE].id, 4 + 2)
    assert t.until("travel").choose(GATE).stat(GATE, "quest_points") == 1


def test_meneldor_explores_coming_and_going():
    t = Table(["Gimli"], hand=["Meneldor"], resources=3, active="The East Bight", engaged=[TROLL])
    t.begin("planning").choose("Meneldor", "Use Meneldor").until("defend").choose("Meneldor")
    assert t.choose("Use Meneldor", "The East Bight")["The East Bight"].progress == 2 + 2


def test_wild_stallion_becomes_a_restricted_mount_one_to_an_ally():
    t = Table(["Éowyn"], allies=["Wild Stallion", "Wild Stallion", GUARD]).begin("planning")
    t.choose("use:wild-stallion")
    assert (numbers(t, GUARD), t.offers("Use Wild Stallion")) == ([2, 2, 1, 3], False)
    assert all(has(t.game, t["wild-stallion"], tag) for tag in ("Mount", "Restricted"))


def test_south_away():
    t = Table(["Éowyn"], hand=["South Away!"], active=ROAD, staging=[GATE]).seat(["Gimli"])
    guarding(t, GATE).attach(CLEARING, GATE).begin("travel").choose("South Away!")
    assert "Forest Gate becomes the active location." in t.log
    assert (t.zone("staging"), t.threats) == ([ROAD], [25 - 2 + 1] * 2), "after the refresh"


def test_thranduil_plays_a_silvan_of_any_sphere_and_galion_takes_heart():
    t = Table(["Thranduil"], hand=["Galion", "Silvan Refugee"], engaged=[ORCS], resources=1)
    t.begin("combat").choose("Use Thranduil", "Galion", "Use Galion")
    assert (t.stat("Galion", "willpower"), t.offers("Use Thranduil")) == (1, False)
    assert not t.until("defend").offers("Galion")


def test_the_elvenking():
    t = Table(["Thranduil"], allies=["Galion"]).attach("The Elvenking", "Thranduil")
    t.set("Thranduil", exhausted=True).begin("planning").choose("Use The Elvenking")
    assert (t["Thranduil"].exhausted, t.pile("hand")) == (False, ["Galion"])


def test_forest_road_traveler_and_mirkwood_hunter_count_the_active_locations_attachments():
    t = Table(["Haldan"], allies=["Forest Road Traveler"], hand=["Mirkwood Hunter"], active=GATE)
    t.set("Haldan", resources=2).attach(CLEARING, GATE).attach(PATH, GATE).begin("planning")
    assert numbers(t, "Forest Road Traveler") == [3, 3, 3, 2]
    assert t.choose("Mirkwood Hunter")["Haldan"].resources == 0


def test_leather_boots():
    t = Table(["Denethor"], staging=[GATE]).attach("Leather Boots", "Denethor").begin("quest")
    assert (
        not t.commit("Denethor").until("response").choose("Use Leather Boots")["Denethor"].exhausted
    )


def test_giant_bear_readies_once_and_goes_into_the_deck():
    t = Table(["Gimli"], allies=["Giant Bear"]).set("Giant Bear", exhausted=True).begin("planning")
    t.choose("Use Giant Bear")
    assert "Giant Bear readies." in t.log
    assert ("Giant Bear" in t, len(t.state.deck)) == (False, 21)


def test_outmatched():
    t = Table(["Gimli"], hand=["Outmatched"], resources=1, staging=[SPIDER]).begin("planning")
    t.choose("Outmatched").until("defend").choose("Gimli", "Use Outmatched")
    assert (t.kind, t["Gimli"].exhausted) == ("attack", False)


def test_quicker_than_sight():
    t = Table(
        ["Eleanor"],
        allies=["Galion"],
        hand=["Quicker Than Sight"],
        engaged=[ORCS],
        encounter=[ORCS],
    )
    t.begin("combat").choose("Eleanor", "Quicker Than Sight")
    assert (t["Eleanor"].damage, "Galion" in t.pile("hand")) == (0, True)


@pytest.mark.parametrize(
    ("won", "exhausted", "rank"), [(0, True, "ally"), (1, False, "ally"), (3, False, "hero")]
)
def test_thalion(won, exhausted, rank):
    t = Table(["Gimli"], allies=["Thalion"], engaged=[ORCS]).set("Thalion", exhausted=True)
    t.state.victory += map(code, ["Scout Ahead", "Double Back", "Gather Information"][:won])
    t.begin("combat")
    assert (t["Thalion"].exhausted, t["Thalion"].printed.type) == (exhausted, rank)
    icons = [s for s in ("lore", "spirit", "tactics") if has(t.game, t["Thalion"], s)]
    assert icons == (["lore", "spirit"] if won == 3 else [])


def test_dain_ironfoot_digs_in_three_times():
    t = Table([DAIN], engaged=["Ungoliant's Spawn"]).begin("combat")
    t.choose("Dáin", *["Use Dáin"] * 3)
    assert (t[DAIN].damage, len(t.pile("discard")), t.stat(DAIN, "defence")) == (0, 3, 3)


def test_soldier_of_erebor():
    t = Table(["Gimli"], allies=["Soldier of Erebor"]).set("Soldier of Erebor", exhausted=True)
    t.begin("planning").choose("Use Soldier of Erebor")
    assert (t["Soldier of Erebor"].exhausted, len(t.pile("discard"))) == (False, 3)


def test_man_the_walls_serves_each_player_once():
    t = Table(["Glóin"], hand=["Man the Walls", GUARD, "Snowbourn Scout"], resources=2)
    t.seat(["Théodred"], hand=["Man the Walls", "Snowbourn Scout"]).begin("planning")
    t.choose("Man the Walls", GUARD, "Snowbourn Scout").until("action")
    assert (t["Glóin"].resources, t.asked, t.offers("Man the Walls")) == (0, 1, False)
    t.choose("Snowbourn Scout")
    assert sorted(t.until("commit").options) == ["done", "gloin", "snowbourn-scout"]
    assert sorted(t.choose("done").options) == ["done", "theodred"]


def test_familiar_lands():
    t = Table(["Haldan"], hand=["Familiar Lands"], resources=1, staging=[GATE, WATERCOURSE])
    t.attach(CLEARING, GATE).begin("quest").choose("Familiar Lands")
    assert (t.stat(GATE, "threat"), t.stat(WATERCOURSE, "threat")) == (0, 2)


def test_warrior_sword_stops_at_three():
    t = Table(["Gimli"], engaged=[ORCS] * 4).attach("Warrior Sword", "Gimli")
    assert t.stat("Gimli", "attack") == 2 + 3


def test_swift_and_strong():
    t = Table(
        ["Thalin"], engaged=["Black Forest Bats", TROLL], hand=["Swift and Strong"], resources=1
    )
    t.attach("Forest Snare", TROLL).attach("Forest Snare", "Black Forest Bats")
    t.attach("Dwarven Axe", "Thalin").begin("combat").attack("Black Forest Bats")
    assert t.choose("Swift and Strong")["Dwarven Axe"].exhausted
    assert t.attack(TROLL)[TROLL].damage == 2 + 2 + 2 - 3


def test_descendant_of_girion_and_armor_of_erebor():
    t = Table(["Éowyn"], allies=["Descendant of Girion"], hand=["Armor of Erebor"], resources=1)
    t.begin("planning").choose("Armor of Erebor")
    assert t.stat("Descendant of Girion", "defence") == 2 + 1
    assert has(t.game, t["Descendant of Girion"], "Sentinel")


def test_valiant_determination():
    t = Table(["Gimli"], allies=[GUARD]).attach("Valiant Determination", GUARD).begin("quest")
    assert not t.commit(GUARD).until("travel")[GUARD].exhausted


@pytest.mark.parametrize(
    ("guard", "margin", "damage"), [(False, 1, 1), (True, 1, 2), (False, 0, 0)]
)
def test_bilbo_baggins(guard, margin, damage):
    t = Table([BILBO], staging=["Marsh Adder"], encounter=[ROAD], allies=[GUARD])
    (guarding(t, "Marsh Adder") if guard else t).begin("quest").commit("Bilbo", *[GUARD][:margin])
    t.choose("Use Bilbo")
    assert (t.quest.progress, t["Marsh Adder"].damage) == (margin, damage)


def test_greenwood_defender():
    t = Table(["Glóin"], hand=["Greenwood Defender"], resources=3, engaged=[ORCS]).begin("planning")
    t.choose("Greenwood Defender", "Use Greenwood").until("defend").choose("Greenwood Defender")
    assert (t.kind, t["Greenwood Defender"].exhausted) == ("attack", False)


def test_elf_guide():
    t = (
        Table(["Glóin"], allies=["Galion"], hand=["Elf Guide"])
        .begin("planning")
        .choose("Elf Guide")
    )
    assert (t["Glóin"].resources, t.pile("hand")) == (1, ["Galion"])


def test_gaffer_gamgee_stops_attacks_on_you_alone():
    t = Table(["Gimli"], allies=["Gaffer Gamgee"], engaged=[TROLL]).begin("combat")
    assert t.choose("Use Gaffer Gamgee").kind == "attack"
    t = Table(["Gimli"], allies=["Gaffer Gamgee"]).seat(["Éowyn"], engaged=[TROLL]).begin("combat")
    assert t.choose("Use Gaffer Gamgee").until("defend").asked == 1


@pytest.mark.parametrize(("allies", "cards"), [([], 2), (["Gaffer Gamgee"], 3)])
def test_drinking_song(allies, cards):
    t = Table(["Denethor"], allies=allies, hand=["Drinking Song", "Beorn", "Beorn"]).begin(
        "planning"
    )
    t.choose("Drinking Song")
    assert (len(t.pile("hand")), len(t.state.deck)) == (cards, 22 - cards)


def test_round_shield():
    t = Table(["Gimli"], engaged=[TROLL], encounter=[ORCS]).attach("Round Shield", "Gimli")
    t.begin("combat").choose("Gimli", "Use Round Shield")
    assert t["Gimli"].damage == 6 + 1 - (2 + 2)


def test_erebor_toymaker():
    t = Table(["Éowyn"], hand=["Erebor Toymaker", "Unexpected Courage"], resources=3)
    t.begin("planning").choose("Erebor Toymaker", "Use Erebor Toymaker", "Unexpected Courage")
    assert "Unexpected Courage" in t


def test_the_shirefolk():
    assert (
        Table([BILBO], hand=["The Shirefolk"]).begin("planning").choose("The Shirefolk").threat
        == 21
    )
    assert not Table([BILBO, "Gimli"], hand=["The Shirefolk"]).begin("planning").offers("Shirefolk")


def test_radagast_pays_for_any_creature_with_his_staff_and_quests_ready():
    t = Table([RADAGAST], hand=["Giant Bear", GUARD], resources=5).attach(
        "Radagast's Staff", RADAGAST
    )
    assert not t.begin("planning").offers(GUARD)
    t.choose("discount", "Giant Bear", "Use Radagast").commit("Radagast").until("travel")
    assert (t[RADAGAST].resources, t[RADAGAST].exhausted) == (5 - (5 - 2), False)


def test_radagasts_staff_readies_a_creature_or_sends_one_back():
    def table():
        t = Table([RADAGAST], allies=["Loyal Hound"], engaged=[SPIDER, ORCS])
        return t.attach("Radagast's Staff", RADAGAST).set("Loyal Hound", exhausted=True)

    assert not table().begin("planning").choose(": ready")["Loyal Hound"].exhausted
    assert table().begin("planning").choose("send back").zone("staging") == [SPIDER]


@pytest.mark.parametrize(("named", "pile"), [("Ally", "hand"), ("Event", "discard")])
def test_messenger_raven(named, pile):
    t = Table(["Gimli"], allies=["Messenger Raven"]).seat(["Éowyn"], deck=["Beorn"])
    t.begin("refresh").choose("Use Messenger Raven", "Player 2")
    assert t.asked == 0
    assert "Beorn" in t.choose(named).pile(pile, 1)


def test_loyal_hound():
    t = Table(["Gimli"], allies=["Loyal Hound"], engaged=[TROLL]).begin("combat")
    assert t.choose("Gimli", "Use Loyal Hound")["Gimli"].damage == 6 - 2 - 2


def test_the_great_hunt_takes_three_heroes():
    def table(*heroes):
        return Table(heroes, hand=["The Great Hunt"], staging=[TROLL], resources=2).begin("combat")

    assert TROLL not in table("Haldan", "Denethor", "Glorfindel").choose("The Great Hunt")
    assert not table("Haldan", "Denethor").offers("The Great Hunt")


@pytest.mark.parametrize(("threat", "each"), [(29, 2), (30, 1)])
def test_bywater_shirriff(threat, each):
    t = Table(["Gimli"], allies=["Bywater Shirriff"], engaged=[TROLL], threat=threat)
    assert numbers(t, "Bywater Shirriff") == [each] * 3 + [2]


def test_gwaihirs_debt():
    t = Table(
        [RADAGAST, "22108"], hand=["Gwaihir's Debt"], resources=1, deck=["Vassal of the Windlord"]
    )
    t.begin("planning").choose("Gwaihir's Debt", "Vassal of the Windlord")
    assert "Vassal of the Windlord" in t
    assert "Vassal of the Windlord" in t.until("travel").until("planning").pile("hand")


def test_reforged_plays_another_players_item():
    t = Table(["Éowyn"], hand=["Reforged"], resources=5).seat(["Gimli"], discard=["Citadel Plate"])
    t.begin("quest").choose("Reforged", "Éowyn")
    plate = t["Citadel Plate"]
    assert (plate.owner, plate.controller, t["Éowyn"].resources, t.pile("discard", 1)) == (
        1,
        0,
        1,
        [],
    )


def test_redwater_sentry_in_armor_makes_a_sentinels_rescue():
    t = Table(
        ["Gimli"],
        allies=[GUARD, SENTRY],
        engaged=[SPIDER],
        encounter=["Pursued by Shadow"],
        rules=["sentinel"],
    )
    t.attach("Round Shield", SENTRY).begin("combat").choose(GUARD, SENTRY)
    assert (t.game.rule_uses, t[SENTRY].damage, t["Gimli"].damage) == ({"sentinel": 1}, 0, 0)


def test_the_hero_grimbeorn_makes_way_for_the_one_who_is_revealed():
    t = Table([GRIMBEORN, "Gimli"], encounter=["Grimbeorn the Old"]).begin("quest").commit()
    assert (GRIMBEORN in t, t.zone("staging")) == (False, ["Grimbeorn the Old"])


def test_a_wild_stallion_taken_off_its_rider_is_no_character_leaving_play():
    t = Table(["07001", "Denethor"], allies=["Wild Stallion", GUARD], hand=["Bartering"])
    t.begin("planning").choose("Use Wild Stallion", "Bartering")
    assert (t.pile("hand"), t.offers("Use Éomer")) == (["Wild Stallion"], False)


def test_the_ally_radagast_pays_for_a_later_creature_and_bears_the_staff():
    t = Table(["Gimli"], allies=["Radagast"], hand=["Giant Bear", "Radagast's Staff"], resources=2)
    t.set("Radagast", resources=3).begin("planning").choose("Radagast's Staff")
    assert t.choose("discount", "Giant Bear")["Radagast"].resources == 0


def test_bard_has_no_borrowed_sphere_for_an_item_that_is_only_moved():
    t = Table([BARD, "Gimli"], allies=["Long Lake Trader"]).attach("War Axe", "Gimli")
    assert not t.begin("planning").offers("Use Long Lake Trader")
