"""Corrections and a real table's chores, with several players."""

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.corrections import correct
from lonehand.games.lotr.display.chores import chores
from support.card_table import Table, code

ORCS, GUARD, SCOUT = "Dol Guldur Orcs", "Guard of the Citadel", "Snowbourn Scout"


def two(**partner):
    t = Table(["Gimli"], allies=[GUARD], staging=[ORCS]).seat(["Éowyn", "Thalin"], **partner)
    return t.begin("quest").until("commit")


def put_right(t, **change):
    correct(t.game, change)
    assert (t.kind, t.asked) == ("commit", 0)
    return t


def test_any_players_threat_and_the_acting_players_by_default():
    t = put_right(two(), what="threat", value=31, seat=1)
    assert put_right(t, what="threat", value=20).threats == [20, 31]
    assert "Correction: Player 2's threat is 31." in t.log


def test_a_card_comes_from_the_named_players_pile_and_goes_back_to_its_owners():
    t = two(hand=[SCOUT])
    change = {"what": "move", "code": code(SCOUT), "from": "hand", "to": "party"}
    with pytest.raises(BadInput, match="not in the hand pile"):
        correct(t.game, change)
    put_right(t, **change, seat=1, to_seat=0)
    assert (t[SCOUT].owner, t[SCOUT].controller, t.pile("hand", 1)) == (1, 0, [])
    put_right(t, what="move", card=t[SCOUT].id, to="hand")
    assert (t.pile("hand", 0), t.pile("hand", 1)) == ([], [SCOUT])
    assert "Correction: Snowbourn Scout goes to Player 2's hand." in t.log


def test_an_enemy_goes_to_the_named_player_and_an_ally_takes_its_attachments_along():
    t = two().attach("Born Aloft", GUARD)
    put_right(t, what="move", card=t[ORCS].id, to="engaged", to_seat=1)
    assert (t.engaged(0), t.engaged(1)) == ([], [ORCS])
    put_right(t, what="move", card=t[GUARD].id, to="party", to_seat=1)
    assert (t[GUARD].controller, t["Born Aloft"].controller, t[GUARD].owner) == (1, 1, 0)


def test_a_misnamed_card_is_changed_within_its_owners_deck():
    t = two(allies=[SCOUT], deck=["Faramir"])
    put_right(t, what="swap", card=t[SCOUT].id, really=code("Faramir"))
    assert (t["Faramir"].controller, t.state.seats[1].deck.contents()[code(SCOUT)]) == (1, 1)


def test_the_token_can_be_put_right():
    assert put_right(two(), what="first", seat=1).state.first == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"what": "threat", "value": 3, "seat": 2}, "a number from 0 to 1"),
        ({"what": "threat", "value": 3, "seat": "1"}, "a number from 0 to 1"),
        ({"what": "move", "card": "eowyn", "to": "party", "to_seat": 0}, "a hero of Player 2"),
        ({"what": "move", "card": "guard-of-the-citadel", "to": "hand", "to_seat": 1}, "Only a"),
    ],
)
def test_what_cannot_be_corrected(change, cause):
    with pytest.raises(BadInput, match=cause):
        correct(two().game, change)


def test_chores_say_whose_dial_area_and_copy():
    t = two(allies=[GUARD], threat=30)
    before = t.game.copy()
    put_right(t, what="move", card=t[ORCS].id, to="engaged", to_seat=1)
    put_right(t, what="exhausted", card="guard-of-the-citadel-2", value=True)
    put_right(t, what="threat", value=33, seat=1)
    put_right(t, what="first", seat=1)
    assert chores(before, t.game, []) == [
        "Put Dol Guldur Orcs in front of Player 2, engaged.",
        "Exhaust Guard of the Citadel (Player 2).",
        "Set Player 2's threat to 33.",
        "Give the first-player token to Player 2.",
    ]
