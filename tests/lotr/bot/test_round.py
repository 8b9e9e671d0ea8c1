from support.card_bot import advice, play_phase
from support.card_table import Table


def planned(t):
    return play_phase(t.begin("planning"))


def questers(t):
    return advice(t.begin("quest").until("commit"))


def test_income_comes_first_and_goes_to_the_sphere_that_needs_it():
    hand = ["Guard of the Citadel", "Steward of Gondor", "Gildor Inglorion", "Haldir of Lórien"]
    t = Table(["Théodred", "Denethor"], hand=hand, filler=0).set("Théodred", resources=2)
    assert advice(t.begin("planning")) == "Play Steward of Gondor on Denethor"


def test_a_weapon_goes_to_the_hero_who_gains_most():
    t = Table(["Legolas", "Gimli"], hand=["Dwarven Axe"], resources=1)
    assert planned(t)["Dwarven Axe"].host == "gimli"


def test_a_snare_goes_on_the_troll():
    t = Table(["Denethor"], engaged=["Wargs", "Hill Troll"], hand=["Forest Snare"], resources=3)
    assert advice(t.begin("planning")) == "Play Forest Snare on Hill Troll"


def test_resources_are_saved_for_a_snare_that_the_troll_calls_for():
    hand = ["Forest Snare", "Erebor Hammersmith"]
    assert "Erebor Hammersmith" in planned(Table(["Glorfindel"], hand=hand, resources=2))
    t = Table(["Glorfindel"], staging=["Hill Troll"], hand=hand, resources=2, threat=29)
    assert "Erebor Hammersmith" not in planned(t)


def test_gandalf_lowers_a_threat_that_is_about_to_lose_the_game():
    t = Table(["Aragorn"], hand=["Gandalf"], resources=5, threat=48)
    assert planned(t).threat == 43


def test_the_best_quester_goes_and_the_fighters_stay():
    t = Table(["Éowyn", "Legolas", "Denethor"], engaged=["Dol Guldur Orcs"])
    assert questers(t) == "Quest with Éowyn"


def test_everybody_goes_when_that_wins_the_game():
    t = Table(["Éowyn", "Gimli"], engaged=["Wolf Rider"], stage="Beorn's Path", progress=6)
    assert questers(t) == "Quest with Éowyn and Gimli"


def test_a_wounded_hero_stays_clear_of_a_treachery_known_to_be_next():
    t = Table(
        ["Éowyn", "Aragorn"], staging=["Great Forest Web"], encounter=["The Necromancer's Reach"]
    )
    assert questers(t.set("Éowyn", damage=2)) == "Quest with Aragorn"


def revealed_response(treachery, damage):
    t = Table(["Éowyn"], hand=["A Test of Will"], encounter=[treachery], resources=1)
    return advice(t.set("Éowyn", damage=damage).begin("quest").commit("Éowyn").until("response"))


def test_a_treachery_is_cancelled_only_when_it_would_do_harm():
    assert revealed_response("The Necromancer's Reach", 2).startswith("Play A Test of Will")
    assert revealed_response("Evil Storm", 2) == "Pass"  # it does nothing below threat 35


def test_it_travels_to_the_greatest_threat():
    t = Table(["Aragorn"], staging=["Banks of the Anduin", "The Brown Lands"])
    assert advice(t.begin("travel")) == "Travel to The Brown Lands"


def test_it_engages_what_it_can_kill_and_leaves_what_would_kill_it():
    heroes = ["Denethor", "Legolas", "Aragorn"]
    t = Table(heroes, staging=["Hummerhorns", "Goblin Sniper"]).begin("encounter")
    assert advice(t.until("engage")) == "Engage none"
    t = Table(heroes, staging=["Goblin Sniper"]).begin("encounter")
    assert advice(t.until("engage")) == "Engage Goblin Sniper"


def test_aragorn_keeps_his_resource_for_the_steward_rather_than_ready_for_nothing():
    t = Table(["Aragorn"], hand=["Steward of Gondor"], staging=["Forest Gate"], resources=1)
    assert advice(t.begin("quest").commit("Aragorn").until("response")) == "Pass"
