"""Rulings on the Against the Shadow cycle."""

from support.card_table import Table, names
from support.playing import (
    GUARD,
    IDLER,
    ORCS,
    PATROL,
    can_play,
    holding,
    play,
    played,
    wearing,
)


def test_ranger_spikes_catch_an_enemy_before_it_can_engage():
    t = played("Ranger Spikes", ["Mirlonde"], encounter=[PATROL]).commit("Mirlonde")
    assert (t.stat(PATROL, "threat"), t.offers(PATROL)) == (1, True)
    assert t.until("commit").zone("staging") == [PATROL]


def test_one_enemy_takes_both_waiting_traps():
    t = Table(["Gimli"], staging=["Ranger Spikes", "Poisoned Stakes"], encounter=[PATROL])
    t.begin("quest").commit()
    assert t["Ranger Spikes"].host == t["Poisoned Stakes"].host == t[PATROL].id


def test_each_trap_is_placed_among_trolls_that_arrive_together():
    trolls = ["Louis", "Morris", "Stuart", "Rupert"]
    t = Table(
        ["Glorfindel"],
        staging=["Ranger Spikes", "Poisoned Stakes", "The Carrock"],
        aside=trolls,
        stage="Grimbeorn's Quest",
        progress=7,
    )
    t.begin("quest")
    t.game.stack.append(("check_position", ()))
    t.game.ask_again()
    t.choose("Rupert", "Morris")
    assert (t["Ranger Spikes"].host, t["Poisoned Stakes"].host) == ("rupert", "morris")


def test_players_cannot_combine_against_an_enemy_in_a_staged_pit():
    t = (
        Table(["Aragorn"], staging=["Hill Troll"])
        .seat(["Gimli"])
        .attach("Ithilien Pit", "Hill Troll")
    )
    t.begin("combat").attack("Hill Troll")
    assert (t.asked, t.kind) == (1, "attack")
    assert t.attack("Hill Troll")["Hill Troll"].damage == 0


def test_blood_of_numenor_counts_resources_once():
    t = wearing("Blood of Númenor", ["Aragorn"], resources=5).begin("quest").choose("Use Blood")
    assert t.set("Aragorn", resources=0).stat("Aragorn", "defence") == 6


def test_map_of_earnil_pays_for_its_event():
    greeting = "The Galadhrim's Greeting"
    t = wearing("Map of Earnil", ["Eleanor"], discard=[greeting], resources=3).begin("planning")
    t.choose("Use Map")
    if t.kind != "commit":
        t.choose(t.options[0])
    assert (t["Eleanor"].resources, names(t.state.deck.bottom)) == (0, [greeting])


def test_map_of_earnil_cannot_play_a_response():
    t = wearing(
        "Map of Earnil", ["Eleanor"], allies=[IDLER], discard=["A Test of Will"], resources=3
    )
    assert t.begin("planning").why_not("Map of Earnil") == "no discarded event can be played"


def test_a_moved_resource_is_gained_but_not_added():
    t = wearing("Heir of Mardil", ["Gimli", "Thalin"], allies=["Errand-rider", "Harbor Master"])
    t.set("Gimli", exhausted=True).set("Thalin", resources=1).begin("planning").choose("Use Errand")
    assert not t.offers("Use Harbor Master")
    assert not t.choose("Use Heir")["Gimli"].exhausted


def test_the_prospector_shuffles_nothing_back_from_a_short_deck():
    t = played("Ered Nimrais Prospector", ["Mirlonde"], "Use Ered", filler=2)
    assert t.pile("discard") == [GUARD, GUARD]


def test_behind_strong_walls_needs_an_exhausted_defender():
    t = holding(
        "Behind Strong Walls",
        ["Beregond", "Eleanor"],
        ["Light the Beacons"],
        allies=[IDLER],
        engaged=[ORCS],
    )
    play(t.begin("combat"), "Light the Beacons").until("defend").choose("Beregond")
    assert (t.kind, can_play(t, "Behind Strong Walls")) == ("action", False)
