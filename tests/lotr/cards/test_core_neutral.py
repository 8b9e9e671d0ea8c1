"""Core Set: Gandalf."""

import pytest

from support.card_table import Table

DECK = ["Feint", "Beorn", "Hasty Stroke"]


def arrival(**cards):
    t = Table(["Gimli", "Eleanor"], hand=["Gandalf"], resources=3, **cards).begin("planning")
    return t.choose("Play Gandalf", "gimli=2,eleanor=3", "Use Gandalf")


def test_gandalf_draws_three():
    t = arrival(deck=DECK).choose("draw")
    assert (t.pile("hand"), t.threat) == (DECK, 25)


@pytest.mark.parametrize("zone", ["staging", "engaged"])
def test_gandalf_deals_four_to_any_enemy_in_play(zone):
    assert arrival(**{zone: ["Hill Troll"]}).choose("Hill Troll")["Hill Troll"].damage == 4


def test_gandalf_lowers_threat_by_five():
    assert arrival().choose("threat").threat == 20


def test_gandalf_stays_until_the_round_ends():
    t = arrival().choose("threat").until("travel")
    assert "Gandalf" in t
    assert (t.until("commit").state.round, t.pile("discard")) == (2, ["Gandalf"])
