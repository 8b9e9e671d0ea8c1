"""A Shadow in the East and the Vengeance of Mordor cycle: player cards."""

import pytest

from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table, code, names

GUARD, ORCS, TROLL, SPIDER = "Guard of the Citadel", "Dol Guldur Orcs", "Hill Troll", "King Spider"
GATE, ROAD, REACH, SNARE = (
    "Forest Gate",
    "Old Forest Road",
    "The Necromancer's Reach",
    "Forest Snare",
)
FRODO, MERRY, PIPPIN, FARAMIR, SARUMAN = "21002", "21003", "21004", "21005", "22054"
NORI, GILDOR, GWAIHIR, WILYADOR, ARAGORN = "22059", "22081", "22108", "22117", "22137"
BATS = "Black Forest Bats"


def snared(t):
    for enemy in list(t.state.all_engaged):
        t.attach(SNARE, enemy.id)
    return t


def tired(t, *characters):
    for name in characters:
        t.set(name, exhausted=True)
    return t


@pytest.mark.parametrize(("staging", "threat"), [([], 24), ([GATE, GATE], 25)])
def test_frodo_baggins(staging, threat):
    t = Table([FRODO, "Éowyn"], resources=1, staging=staging).begin("quest")
    t.commit("Frodo", "Éowyn").choose("Use Frodo").until("travel")
    assert (t["Éowyn"].exhausted, t[FRODO].resources, t.threat) == (False, 0, threat)


def test_merry_heartens_unique_allies():
    t = Table(["Glóin"], allies=["Beorn", GUARD], hand=[MERRY], resources=2).begin("planning")
    t.choose("Merry", "Use Merry")
    assert [t.stat(each, "willpower") for each in (MERRY, "Beorn", GUARD)] == [3, 2, 1]


def test_pippin_and_the_hobbit_archer_rise_to_a_greater_foe():
    t = Table(["Gimli"], allies=[PIPPIN, "Hobbit Archer"], staging=["Marsh Adder"])
    tired(t, PIPPIN).begin("encounter").choose("Marsh Adder", "Use Pippin", "Gimli")
    t.attack("Marsh Adder", "Pippin", "Hobbit Archer")
    assert t["Marsh Adder"].damage == 2 + (1 + 1) - 1


@pytest.mark.parametrize("damage", [2, 4])
def test_faramir(damage):
    t = Table(["Denethor"], hand=[FARAMIR], resources=4, staging=[TROLL])
    (t.attach("Ranger Spikes", TROLL) if damage == 4 else t).begin("planning")
    t.choose("Faramir", "Use Faramir")
    assert (t.engaged(0), t[TROLL].damage) == ([TROLL], damage)


def test_derufin_helps_the_engaged_player():
    t = Table(["Gimli"], allies=["Derufin"]).seat(["Éowyn"], engaged=["Goblin Sniper"])
    snared(t).begin("combat").attack("Goblin Sniper").until("response").choose("Use Derufin")
    assert (t.threats, t.pile("discard")) == ([25 + 1, 25 - 2 + 1], [SNARE, "Derufin"])


@pytest.mark.parametrize(("first", "left"), [([], 4), ([GUARD], 0)])
def test_the_gathering_storm_cheapens_only_your_first_ally(first, left):
    t = Table(["Glóin"], hand=["The Gathering Storm", GUARD, GUARD], resources=4, encounter=[ORCS])
    t.begin("planning").choose(*first, "The Gathering Storm", GUARD)
    assert (t.zone("staging"), t["Glóin"].resources) == ([ORCS], left)


def test_put_off_pursuit():
    t = Table(["Éowyn"], active=ROAD, staging=[TROLL], encounter=[ROAD, ORCS, GATE])
    t.attach("Put Off Pursuit", ROAD).set(ROAD, progress=3).begin("quest").commit("Éowyn")
    t.choose("Use Put Off Pursuit")
    assert (t.zone("staging"), t.pile("encounter_discard")) == ([ROAD, GATE], [ROAD, ORCS])
    assert t.state.encounter_deck.contents()[code(TROLL)] == 1


def test_put_off_pursuit_does_nothing_when_no_location_comes():
    t = Table(["Éowyn"], active=ROAD, staging=[TROLL], encounter=[ROAD, ORCS], filler=0)
    t.attach("Put Off Pursuit", ROAD).set(ROAD, progress=3).begin("quest").commit("Éowyn")
    assert t.choose("Use Put Off Pursuit").zone("staging") == [TROLL, ROAD]


def test_thorin_stonehelm():
    t = snared(Table(["Thorin Stonehelm"], engaged=[TROLL])).begin("combat").attack(TROLL)
    assert (t.choose("Use Thorin")[TROLL].damage, t.pile("discard")) == (1, [GUARD])


@pytest.mark.parametrize(("threat", "taken"), [(39, 1), (40, 5)])
def test_soldier_of_gondor(threat, taken):
    t = Table(["Glóin"], hand=["Soldier of Gondor"], resources=2, threat=threat).begin("planning")
    t.choose("Soldier of Gondor", "Use Soldier of Gondor")
    while t.kind == "take":
        t.choose(t.options[0])
    assert t.pile("hand") == [GUARD] * taken


@pytest.mark.parametrize(("threat", "cards", "left"), [(30, 4, 4), (31, 1, 4), (45, 0, 0)])
def test_pillars_of_the_kings(threat, cards, left):
    t = Table(["Glóin"], hand=["Pillars of the Kings"], resources=4, threat=threat)
    t.begin("planning").choose("Pillars of the Kings")
    assert (t.threat, len(t.pile("hand")), t["Glóin"].resources) == (40, cards, left)


@pytest.mark.parametrize(("top", "cards"), [(GATE, 1), (ORCS, 0)])
def test_cautious_halfling(top, cards):
    t = Table(["Denethor"], hand=["Cautious Halfling"], resources=2, encounter=[top])
    t.begin("planning").choose("Cautious Halfling", "Use Cautious Halfling")
    assert (len(t.pile("hand")), names(t.state.encounter_deck.top)) == (cards, [top])


def test_charge_into_battle_attacks_each_enemy_once_and_archers_may_join():
    t = Table(["Gimli", "Thalin"], hand=["Charge into Battle"], staging=[TROLL, BATS])
    t.seat(["Legolas"]).set("Gimli", resources=5).begin("quest")
    t.commit().commit()
    assert t.game.question.about == "3.3"
    t.choose("Charge into Battle", TROLL, "Gimli", "done", "Legolas")
    assert (t[TROLL].damage, t.options) == (2 + 3 - 3, ["black-forest-bats", "pass"])
    t.choose(BATS)
    assert (BATS in t, t.state.effects) == (False, [])


def test_silver_circlet():
    assert Table(["Éowyn"]).attach("Silver Circlet", "Éowyn").stat("Éowyn", "willpower") == 4 + 2


def test_lothiriel_brings_a_rohan_ally_only_with_eomer():
    def table(*others):
        t = Table(["Lothíriel", *others], hand=["Escort from Edoras"])
        return t.begin("quest").commit("Lothíriel")

    assert not table().offers("Use Lothíriel")
    t = Table(["Lothíriel", "07001"], hand=["Westfold Lancer"]).begin("quest").commit("Lothíriel")
    t.choose("Use Lothíriel")
    assert (t.quest.progress, "Westfold Lancer" in t, len(t.state.deck)) == (3 + 2 - 2, False, 21)


@pytest.mark.parametrize(("threat", "bonus"), [(39, 0), (40, 1)])
def test_angbor_the_fearless_valiant_sword_and_shining_shield(threat, bonus):
    t = Table(["Éowyn"], allies=["Angbor the Fearless"], threat=threat)
    t.attach("Valiant Sword", "Éowyn").attach("Shining Shield", "Éowyn").begin("quest")
    angbor = t.commit("Angbor")["Angbor the Fearless"]
    assert (angbor.exhausted, t.stat(angbor.id, "attack")) == (not bonus, 1 + 2 * bonus)
    assert (t.stat("Éowyn", "attack"), t.stat("Éowyn", "defence")) == (2 + bonus, 2 + bonus)


def test_need_drives_them():
    t = Table(["Glóin"], hand=["Need Drives Them"], resources=3).seat(["Gimli"], threat=40)
    tired(t, "Glóin", "Gimli").begin("planning").choose("Need Drives Them")
    assert (t["Glóin"].exhausted, t["Gimli"].exhausted) == (True, False)


def test_woodland_sentry():
    t = Table(["Denethor"], hand=["Woodland Sentry"], resources=3, staging=[TROLL, GATE])
    t.state.victory.append(code(TROLL))
    t.begin("planning").choose("Woodland Sentry", "Use Woodland Sentry")
    assert (t.zone("staging"), t.pile("encounter_discard")) == ([GATE], [TROLL])


def test_keen_longbow():
    t = Table(["Haldan"], hand=["Beorn", "Feint"], engaged=[TROLL]).attach("Keen Longbow", "Haldan")
    snared(t).begin("combat").attack(TROLL).choose("Use Keen Longbow", "Beorn", "Feint")
    assert (t[TROLL].damage, has(t.game, t["Haldan"], "Ranged")) == (2, True)


def test_war_axe_counts_the_third_restricted_attachment_of_a_golden_belt():
    t = Table(["Legolas"], hand=["War Axe"], resources=1).attach("Golden Belt", "Legolas")
    t.attach("Citadel Plate", "Legolas").attach("Round Shield", "Legolas").begin("planning")
    assert (t.choose("War Axe").stat("Legolas", "attack"), t.kind) == (3 + 3, "commit")


def test_knight_of_belfalas():
    t = Table(["Eleanor"], hand=["Knight of Belfalas"], discard=["Beorn", GUARD], resources=2)
    assert t.begin("planning").choose("Knight of Belfalas", "Use Knight").pile("hand") == [GUARD]


@pytest.mark.parametrize(("ally", "offered"), [("Snowbourn Scout", True), (GUARD, False)])
def test_horn_of_the_mark(ally, offered):
    t = Table(["Éowyn"], allies=[ally], engaged=[TROLL]).attach("Horn of the Mark", "Éowyn")
    assert t.begin("combat").choose(ally).offers("Use Horn of the Mark") == offered
    if offered:
        assert t.choose("Use Horn of the Mark").pile("hand") == [GUARD]


def test_host_of_galadhrim_replays_each_silvan_of_any_sphere():
    t = Table(["Glóin"], allies=["Galion", "Silvan Tracker", GUARD], hand=["Host of Galadhrim"])
    t.set("Glóin", resources=4).set("Silvan Tracker", damage=1).begin("planning")
    t.choose("Host of Galadhrim", "Galion", "Use Galion")
    assert (t.stat("Galion", "willpower"), t["Silvan Tracker"].damage, t.pile("hand")) == (1, 0, [])


def test_saruman_pays_for_a_doomed_event_and_readies_and_his_staff_spares_the_doom():
    t = Table([SARUMAN], hand=["Reckless Attack"], engaged=[TROLL]).seat(["Gimli"], engaged=[ORCS])
    tired(t, SARUMAN).attach("Saruman's Staff", SARUMAN).begin("planning")
    t.choose("lessen doom", "Reckless Attack", "Use Saruman")
    assert (t.threats, t[TROLL].damage, t[ORCS].damage) == ([25, 25], 2, 2)
    assert not t[SARUMAN].exhausted


def test_saruman_readies_for_doomed_that_an_event_gains():
    t = Table([SARUMAN], allies=["Steward of Orthanc"], hand=["Lórien's Wealth"], resources=3)
    tired(t, SARUMAN).begin("planning").choose("Lórien's Wealth", "Use Steward", "Use Saruman")
    assert (t[SARUMAN].exhausted, t.threat) == (False, 26)


def test_saruman_limits_only_his_own_players_threat_reduction():
    t = Table(["Éowyn"], hand=["The Galadhrim's Greeting"], resources=3).seat([SARUMAN])
    t.begin("planning").choose("The Galadhrim's Greeting", "everyone")
    assert t.threats == [25 - 2, 25 - 1]


def test_sarumans_staff_finds_far_sighted_which_keeps_the_order():
    t = Table([SARUMAN], deck=["Feint", "Far-sighted"], encounter=[TROLL, GATE, ORCS])
    t.attach("Saruman's Staff", SARUMAN).begin("planning").choose("search", "Far-sighted")
    t.choose("Far-sighted")
    assert names(t.state.encounter_deck.top) == [TROLL, GATE, ORCS, *["Dry Watercourse"] * 2]
    assert t.threat == 26


def test_horns_horns_horns():
    t = Table(["Glóin"], hand=["Horns! Horns! Horns!", "Beorn"]).seat(["Gimli"], hand=["Faramir"])
    t.begin("quest").choose("Horns!", "Beorn", "Faramir")
    assert (t["Beorn"].controller, t["Faramir"].controller, t.threats) == (0, 1, [27, 27])
    t.until("travel")
    assert [len(seat.deck) for seat in t.state.seats] == [21, 21]


def test_soldier_of_isengard_follows_the_doom():
    t = Table(["Denethor"], allies=["Soldier of Isengard"], hand=["Far-sighted"]).seat(["Gimli"])
    t.begin("planning").choose("Far-sighted", "Use Soldier of Isengard")
    assert t["Soldier of Isengard"].controller == 1


def test_nori():
    t = Table(["Éowyn"], allies=[NORI], engaged=[BATS], discard=["Feint", "Beorn"])
    snared(t).begin("combat").attack(BATS, "Nori").choose("Use Nori")
    assert (t.pile("discard"), names(t.state.deck.bottom)) == (["Feint", "Beorn"], [SNARE])


def test_rohirrim_scout():
    t = Table(["Gimli"], allies=["Rohirrim Scout"], staging=[SPIDER]).begin("planning")
    t.choose("Use Rohirrim Scout").until("engage").choose("pass")
    assert (t.state.round, t.engaged(0)) == (2, [])


def test_the_muster_of_rohan_is_paid_by_any_rohan_hero():
    riders = ["Westfold Lancer", "Horseback Archer", "Rohirrim Scout"]
    t = Table(["Théodred"], hand=["The Muster of Rohan"], resources=4, deck=riders * 2)
    t.begin("planning").choose("The Muster of Rohan")
    while t.kind == "take":
        t.choose(t.options[0])
    assert len(t.state.all_characters) == 1 + 4
    t.until("travel").until("commit")
    assert (len(t.state.all_characters), len(t.pile("discard"))) == (1, 1 + 4)


def test_gildor_inglorion():
    t = (
        Table([GILDOR], resources=2)
        .seat(["Gimli"])
        .begin("planning")
        .choose("Use Gildor", "Player 2")
    )
    assert (t.pile("hand", 1), t[GILDOR].resources, t.offers("Use Gildor")) == ([GUARD], 1, False)


def test_wandering_exile():
    t = Table(["Gimli"], allies=["Wandering Exile"], hand=["Beorn"]).begin("quest")
    t.commit("Wandering Exile").choose("Use Wandering Exile")
    assert (t["Wandering Exile"].exhausted, t.pile("discard")) == (False, ["Beorn"])


@pytest.mark.parametrize("ally", ["Northern Bowmaster", "Misty Mountain Journeyman"])
@pytest.mark.parametrize("engaged", [[], [ORCS]])
def test_allies_who_come_only_to_a_fight(ally, engaged):
    t = Table(["Gimli", "Eleanor"], hand=[ally], resources=1, engaged=engaged).begin("planning")
    assert t.offers(ally) == bool(engaged)


def test_odo_proudfoot():
    t = Table(["Eleanor"], hand=["Odo Proudfoot"], resources=2, deck=[MERRY]).begin("planning")
    assert t.choose("Odo Proudfoot", "Use Odo", "Merry").pile("hand") == ["Merry"]


def test_defiant_challenge():
    t = Table(["Eleanor"], hand=["Defiant Challenge"]).seat(["Gimli"])
    tired(t, "Eleanor", "Gimli").begin("planning").choose("Defiant Challenge", "pass", "Gimli")
    assert (t["Eleanor"].exhausted, t["Gimli"].exhausted, t.threats) == (True, False, [27, 27])


def test_gwaihir_readies_for_eagles_and_not_in_the_refresh_phase():
    t = tired(Table([GWAIHIR], hand=["Eagle Emissary"], resources=1), GWAIHIR).begin("refresh")
    assert t.until("planning")[GWAIHIR].exhausted
    t.choose("Eagle Emissary", "Use Gwaihir").commit("Gwaihir", "Eagle Emissary")
    assert "Eagle Emissary" not in t, "there is no resource to keep it"
    assert not t.choose("Use Gwaihir")[GWAIHIR].exhausted


def test_gwaihir_readies_once_a_phase():
    t = Table([GWAIHIR], hand=["Sneak Attack", "Vassal of the Windlord"], engaged=[TROLL])
    t.put("Glóin", "party").resources = 1
    snared(tired(t, GWAIHIR)).begin("combat").choose("Sneak Attack", "Use Gwaihir")
    t.attack(TROLL, "Gwaihir", "Vassal of the Windlord")
    assert (t.pile("discard")[-1], t[GWAIHIR].exhausted) == ("Vassal of the Windlord", True)
    assert not t.offers("Use Gwaihir")


def test_eagle_emissary_stays_for_a_tactics_resource():
    t = Table(["Gimli"], allies=["Eagle Emissary"], resources=1).begin("quest")
    t.commit("Gimli", "Eagle Emissary").choose("Pay 1")
    assert ("Eagle Emissary" in t, t["Gimli"].resources) == (True, 0)


def test_red_book_of_westmarch():
    t = Table([FRODO], allies=[MERRY]).attach("Red Book of Westmarch", FRODO)
    assert t.stat(MERRY, "willpower") == 2
    t.begin("quest").commit("Frodo", "Merry").choose("Use Red Book")
    assert (t.quest.progress, t[FRODO].resources) == (3 + 3 - 2, 1)


def test_dale_messenger():
    t = Table(["Denethor"], hand=["Dale Messenger"], resources=2).seat(["Gimli", "Thalin"])
    t.attach("War Axe", "Gimli").set("Gimli", damage=2).set("Thalin", damage=2).begin("planning")
    t.choose("Dale Messenger", "Use Dale Messenger")
    assert (t["Gimli"].damage, t["Thalin"].damage) == (1, 2)


def test_song_of_healing_is_for_any_player():
    t = Table(["Gimli"]).seat(["Thalin"], hand=["Beorn"]).attach("Song of Healing", "Gimli")
    t.set("Gimli", damage=2).begin("planning").choose("Use Song of Healing")
    assert (t["Gimli"].damage, t.pile("discard", 1)) == (1, ["Beorn"])


def test_bilbos_plan():
    staging = [GATE, "The Brown Lands"]
    t = Table(["Gimli", "Thalin"], hand=["Bilbo's Plan"], engaged=[ORCS], staging=staging, filler=0)
    snared(t).begin("combat").attack(ORCS, "Gimli", "Thalin")
    assert len(t.options) == 2
    assert t.choose("Bilbo's Plan").zone("staging") == ["The Brown Lands", ORCS]


def test_spare_pipe_finds_smoke_and_think():
    t = Table(["Eleanor"], hand=["Spare Pipe", "Unexpected Courage"], deck=["Smoke and Think"])
    t.set("Eleanor", resources=2).begin("planning").choose("Spare Pipe", "Use Spare Pipe", "Smoke")
    t.choose("Smoke and Think", "Unexpected Courage")
    assert (t.stat("Eleanor", "hit_points"), t["Eleanor"].resources) == (3 + 1, 0)


@pytest.mark.parametrize(("answer", "stays"), [("Yes", True), ("No", False)])
def test_wilyador_is_kept_by_any_players_resource(answer, stays):
    t = Table(["Gimli"], allies=[WILYADOR]).seat(["Thalin"], resources=1).begin("refresh")
    assert (WILYADOR in t.choose(answer), t["Thalin"].resources) == (stays, 1 - stays + 1)


@pytest.mark.parametrize(
    ("location", "threat", "progress"), [(GATE, 0, 1), ("Gladden Fields", 1, 0)]
)
def test_aragorn_scouts_a_location(location, threat, progress):
    t = Table([ARAGORN, "Gimli"], staging=[location]).begin("quest").choose("Use Aragorn")
    assert (t.stat(location, "threat"), t[location].progress) == (threat, progress)


def test_knowledge_of_the_enemy():
    t = Table(["Glóin"], hand=["Knowledge of the Enemy"] * 2, engaged=[ORCS, TROLL])
    t.begin("planning").choose("Knowledge of the Enemy")
    assert (t["Glóin"].resources, t.offers("Knowledge of the Enemy")) == (2, False)


def test_haleth():
    t = (
        Table(["Gimli"], allies=["Haleth"], deck=["War Axe"])
        .begin("quest")
        .commit("Gimli", "Haleth")
    )
    assert t.choose("Use Haleth", "War Axe").pile("hand") == ["War Axe"]


def test_woodman_lore():
    t = Table(
        ["Haldan"], allies=["Haleth"], hand=["Woodman Lore"], resources=1, staging=[GATE, ROAD]
    )
    tired(t, "Haldan", "Haleth").attach("Woodmen's Clearing", GATE).begin("planning")
    t.choose("Woodman Lore", "Haleth")
    assert (t["Haldan"].exhausted, t["Haleth"].exhausted) == (True, False)


def test_westfold_lancer():
    t = Table(["Gimli"], allies=["Westfold Lancer"], staging=[TROLL]).begin("quest")
    t.commit("Gimli", "Westfold Lancer").choose("Use Westfold Lancer")
    assert (t[TROLL].damage, t.quest.progress, t.pile("discard")) == (2, 1, ["Westfold Lancer"])


def test_tireless_thoroughbred_defends_and_attacks_across_the_table():
    t = Table(["Éowyn"], engaged=[ORCS]).seat(["Gimli", "Thalin"])
    t.attach("Tireless Thoroughbred", "Gimli").attach("Tireless Thoroughbred", "Thalin")
    t.begin("combat").choose("pass", "Gimli").attack(ORCS).choose("Thalin")
    assert ORCS not in t


def test_a_desperate_path():
    t = Table(["Éowyn"], hand=["A Desperate Path"], resources=2, encounter=[GATE, ORCS, REACH])
    t.begin("quest").commit("Éowyn").until("response").choose("A Desperate Path").until("travel")
    assert (t["Éowyn"].damage, t["Éowyn"].exhausted, t.quest.progress) == (1, False, 4 + 1 - 2)
    assert t.pile("encounter_discard") == [ORCS, REACH]


def test_the_ally_sam_is_cheaper_with_this_frodo():
    t = Table([FRODO, "Eleanor"], hand=["12035"], resources=1).begin("planning")
    assert t.choose("Sam Gamgee")["Eleanor"].resources == 1 - (3 - 2)


def test_smoke_rings_count_a_spare_pipe_on_an_ally_but_hearten_only_heroes():
    t = Table(["Eleanor"], allies=[GUARD], hand=["Smoke Rings"], resources=2)
    t.attach("Spare Pipe", GUARD).begin("planning").choose("Smoke Rings")
    assert (t.threat, t.stat(GUARD, "willpower")) == (25 - 1, 1)


def test_a_keen_longbow_can_volley():
    t = Table(["Haldan"], engaged=[ORCS, SPIDER], rules=["ranged"]).attach("Keen Longbow", "Haldan")
    assert any("volley" in option for option in snared(t).begin("combat").options)
