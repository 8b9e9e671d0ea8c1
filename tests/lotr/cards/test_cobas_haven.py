"""A Storm on Cobas Haven: player cards."""

from support.card_table import Table

GUARD, ORCS, SPIDER = "Guard of the Citadel", "Dol Guldur Orcs", "King Spider"
SPAWN, NAASIYAH = "Ungoliant's Spawn", "Na'asiyah"


def test_naasiyah_pays_for_no_ally():
    t = Table([NAASIYAH], hand=["Veteran Axehand", "Horn of Gondor"], resources=2).begin("planning")
    assert (t.offers("Veteran"), t.offers("Horn")) == (False, True)


def test_naasiyah_buys_defence_and_attack():
    t = Table([NAASIYAH], engaged=[SPAWN], resources=1).begin("combat")
    assert t.choose(NAASIYAH, f"Use {NAASIYAH}")[NAASIYAH].damage == 5 - 2 - 2
    t = Table([NAASIYAH, "Gimli"], engaged=[SPAWN], resources=2).begin("combat").choose("Gimli")
    assert t.attack(SPAWN).choose(*[f"Use {NAASIYAH}"] * 2)[SPAWN].damage == 2 + 4 - 2


def test_rune_master_pays_the_hero_who_gets_a_signal():
    t = (
        Table(["Glóin"], hand=["Dúnedain Mark"], resources=1)
        .seat(["Gimli"])
        .attach("12110", "Glóin")
    )
    t.begin("planning").choose("Play Dúnedain Mark", "Gimli", "Use Rune-master")
    assert t["Gimli"].resources == 1


def test_terrible_to_behold_cancels_the_attack():
    t = Table(["Théodred"], hand=["12111"], engaged=[SPAWN], encounter=[ORCS], resources=1)
    t.begin("combat").choose("Théodred", "Terrible to Behold")
    assert (t["Théodred"].damage, t.zone("staging")) == (0, [SPAWN])


def test_veteran_sword_elf():
    t = Table(["Gimli"], allies=["12112"], discard=["12112", GUARD, "12112"])
    assert (t.stat("12112", "attack"), t.stat("12112", "defence")) == (3, 3)


def test_vigilant_guard_takes_a_point_that_cannot_be_passed_on():
    t = Table(["Thalin", "Gimli", "Aragorn"], engaged=[SPAWN]).attach("12113", "Thalin")
    t.attach("12113", "Gimli").begin("combat").choose("Aragorn", "use:vigilant-guard", "pass")
    assert (t["Aragorn"].damage, t["Thalin"].damage, t.kind) == (2, 1, "attack")
    assert t.stat("Thalin", "hit_points") == 6


def test_knife_work_draws_once_for_a_kill():
    t = Table(["Thalin"], hand=["12114"], resources=1)
    t.seat(["Rossiel", "Glóin"], engaged=[SPIDER], allies=[GUARD]).set("Rossiel", resources=2)
    t.begin("combat").choose("Knife-work", "yes", GUARD).attack(SPIDER, "Rossiel", "Glóin")
    assert (SPIDER in t, t.pile("hand", 1)) == (False, [GUARD] * (1 + 1))  # one for the new round


def test_linhir_sea_captain_and_his_hero_quest_ready():
    t = Table(["Eleanor"], hand=["12115"], resources=3).begin("planning")
    t.choose("Play Linhir", "Use Linhir").commit("Eleanor", "Linhir")
    assert (t["Eleanor"].exhausted, t["12115"].exhausted, t.quest.progress) == (False, False, 1)


def test_windfola_brings_its_rider_back_to_the_quest():
    t = Table(["Éowyn"], encounter=["Black Forest Bats"]).attach("Windfola", "Éowyn").begin("quest")
    assert t.commit("Éowyn").choose("Use Windfola").quest.progress == 4 + 1 - 1


def test_ioreth_heals_three_for_any_player():
    t = Table(["Gimli"], allies=["Ioreth"]).seat(["Rossiel"], resources=1).set("Gimli", damage=4)
    assert (t.begin("quest").choose("Use Ioreth")["Gimli"].damage, t["Ioreth"].exhausted) == (
        1,
        True,
    )


def test_the_houses_of_healing_is_cheaper_for_each_healer():
    t = Table(["Rossiel"], allies=["Ioreth", "Imladris Caregiver"], hand=["12118"], resources=3)
    t.seat(["Glóin"], discard=["Gimli"]).begin("refresh").choose("Houses of Healing")
    assert (t["Gimli"].damage, t["Gimli"].controller, t["Ioreth"].exhausted) == (1, 1, True)


def test_justice_shall_be_done_pays_well_and_ends_the_player():
    t = (
        Table(["Gimli", "Thalin"], hand=["12119"])
        .seat(["Glóin"])
        .begin("planning")
        .choose("Justice")
    )
    assert (t["Gimli"].resources, t["Thalin"].resources, len(t.pile("hand"))) == (3, 3, 3)
    t.until("travel").until("commit")
    assert (t.state.seats[0].eliminated, t.pile("victory")) == (True, ["Justice Shall Be Done"])
