"""Player cards that come out of the encounter deck."""

import pytest

from support.card_table import Table, code

RANGER, EAGLE, WIND, ORCS = (
    "Ranger of the North",
    "Eagle of the North",
    "Wind from the Sea",
    "Dol Guldur Orcs",
)


@pytest.mark.parametrize(
    ("hero", "event", "summoned"),
    [("Aragorn", "Ranger Summons", RANGER), ("Legolas", "Flight to the Sea", WIND)],
)
def test_an_event_shuffles_in_one_of_three_copies_and_leaves_the_game(hero, event, summoned):
    t = (
        Table([hero, "Éowyn"], hand=[event] * 4, resources=8)
        .begin("planning")
        .choose(event, event, event)
    )
    assert (t.state.encounter_deck.contents()[code(summoned)], t.offers(event)) == (3, False)
    assert t.pile("removed") == [event] * 3


def test_a_list_that_names_them_keeps_them_out_of_the_deck():
    t = Table.dealt(
        "passage-through-mirkwood", ["Aragorn"], cards={RANGER: 3, "Beorn": 10}, keep=False
    )
    assert (set(t.pile("hand")), len(t.state.deck)) == ({"Beorn"}, 4)


def test_ranger_of_the_north_joins_the_chosen_player_strikes_and_surges():
    t = Table(["Gimli"], encounter=[RANGER], engaged=["Hill Troll"], hand=["A Test of Will"])
    t.seat(["Thalin"]).begin("quest").commit().commit().choose("Player 2")
    assert (t[RANGER].controller, t["Hill Troll"].damage, len(t.zone("staging"))) == (1, 2, 2)


def test_a_summoned_ally_leaves_the_game_and_as_a_shadow_is_discarded():
    t = Table(["Gimli"], allies=[RANGER], engaged=["Hill Troll"], encounter=[EAGLE])
    t.begin("combat").choose(RANGER).until("commit")
    assert (t.pile("removed"), t.pile("encounter_discard")) == ([RANGER], [EAGLE])


def test_wind_from_the_sea_readies_questers_or_a_defender():
    t = Table(["Gimli"], encounter=[WIND], staging=["Forest Gate"]).begin("quest").commit("Gimli")
    assert (t["Gimli"].exhausted, t.pile("removed")) == (False, [WIND])
    t = Table(["Gimli"], encounter=[WIND], engaged=[ORCS]).begin("combat").choose("Gimli")
    assert t.kind == "attack"


def test_flight_of_the_eagles_and_the_eagle_of_the_north():
    t = Table(
        ["Gimli"],
        allies=["Winged Guardian"],
        hand=["Flight of the Eagles"],
        staging=["Hill Troll"],
        filler=0,
    )
    t.begin("planning").choose("Flight of the Eagles").commit().choose("Hill Troll")
    assert (t.pile("hand"), EAGLE in t) == (["Winged Guardian"], True)
    assert "Hill Troll is discarded." in t.log


def test_tom_bombadillo_brings_tom_bombadil_for_a_round():
    t = Table(["Bilbo Baggins"], hand=["Tom Bombadillo!"] * 2, resources=4, filler=0).begin(
        "planning"
    )
    assert t.choose("Tom Bombadillo!").kind == "commit"
    assert (t.commit().quest.progress, t.pile("removed")) == (
        3,
        ["Tom Bombadillo!", "Tom Bombadil"],
    )


def test_tom_bombadil_goes_home_though_his_revealer_is_out():
    t = Table(["Gimli"], encounter=["Tom Bombadil"], threat=49).seat(["Éowyn"]).begin("quest")
    t.commit().commit().choose("Player 2").until("commit")
    assert (t.state.seats[0].eliminated, "Tom Bombadil" in t) == (True, False)
