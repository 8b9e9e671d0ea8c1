"""The Three Trials: player cards."""

import pytest

from lonehand.games.lotr.printed import Keyword
from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table, code
from support.playing import (
    IDLER,
    ORCS,
    ROAD,
    SPAWN,
    holding,
    play,
    played,
    wearing,
)


def test_idraen():
    t = Table(["Idraen", "Glorfindel"], active=ROAD).begin("quest").commit("Idraen", "Glorfindel")
    assert not t.choose("Use Idraen")["Idraen"].exhausted


def test_rivendell_scout():
    assert "Rivendell Scout" in played("Rivendell Scout", ["Glóin"], resources=0, threat=20)


def test_feigned_voices():
    t = played("Feigned Voices", ["Glóin"], phase="combat", allies=[IDLER], engaged=[SPAWN])
    assert (t.kind, t.pile("hand")) == ("attack", [IDLER])


def test_rumil_counts_himself():
    assert played("Rúmil", ["Legolas"], "Use Rúmil", engaged=[SPAWN])[SPAWN].damage == 2


def test_elven_mail():
    t = played("Elven Mail", ["Legolas", "Gimli"])
    assert t.stat("Legolas", "hit_points") == 6
    assert has(t.game, t["Legolas"], Keyword.SENTINEL)


@pytest.mark.parametrize(
    ("choices", "after"), [(("Yes", "Use Greyflood"), (27, 1)), (("No",), (25, 0))]
)
def test_greyflood_wanderer(choices, after):
    t = played("Greyflood Wanderer", ["Eleanor"], *choices, staging=[ROAD])
    assert (t.threat, t[ROAD].progress, t.kind) == (*after, "commit")


def test_warden_of_arnor():
    t = wearing("Warden of Arnor", ["Idraen"], encounter=["Endless Caverns", ROAD]).begin("quest")
    assert (t.commit("Idraen")["Endless Caverns"].progress, t[ROAD].progress) == (1, 0)


def lent(card):
    t = holding("Message from Elrond", ["Mirlonde"], [card], resources=0).seat(
        ["Glóin"], resources=2
    )
    return play(t.begin("planning"), "Message from Elrond", card)


@pytest.mark.parametrize("fielded", [False, True])
def test_message_from_elrond_calls_its_loan_in(fielded):
    t = lent("Errand-rider")
    if fielded:
        play(t, "Errand-rider")
    t.begin("refresh").until("planning")
    assert "Errand-rider" not in t
    assert [len(s.deck) + len(s.hand) for s in t.state.seats] == [21, 20]


def test_a_lent_event_goes_to_its_owners_discard_pile():
    t = play(lent("Gaining Strength"), "Gaining Strength")
    assert (t.pile("discard"), t.pile("discard", 1)) == (
        ["Message from Elrond", "Gaining Strength"],
        [],
    )


def borrowed(card, *heroes, **cards):
    t = holding("Message from Elrond", ["Mirlonde"], [card], resources=0).seat(heroes, **cards)
    return t.begin("planning")


def test_a_borrowed_card_bound_for_a_deck_goes_to_its_owners():
    t = borrowed("Feint", "Beravor").attach("Dúnedain Pipe", "Beravor", seat=1)
    play(t, "Message from Elrond", "Feint").choose("Use Dúnedain Pipe")
    assert [seat.deck.bottom for seat in t.state.seats] == [(code("Feint"),), ()]


def test_a_borrower_parts_with_their_own_copy_first():
    t = borrowed("Feint", "Éowyn", hand=["Feint"])
    play(t, "Message from Elrond", "Player 1", "Feint").choose("Use Éowyn")
    assert (t.pile("discard"), t.pile("discard", 1)) == (["Message from Elrond"], ["Feint"])


def test_a_borrowed_side_quest_is_called_in_too():
    t = play(lent("Gather Information"), "Gather Information").begin("refresh").until("planning")
    assert "Gather Information" not in t
    assert [len(s.deck) + len(s.hand) for s in t.state.seats] == [21, 20]


def test_a_loan_that_was_discarded_is_not_called_in():
    t = borrowed("Feint", "Éowyn")
    play(t, "Message from Elrond", "Feint").choose("Use Éowyn").begin("refresh").until("commit")
    assert t.pile("discard") == ["Message from Elrond", "Feint"]


def test_noiseless_movement():
    t = played("Noiseless Movement", ["Mirlonde"], staging=[ORCS]).begin("encounter")
    assert t.until("commit").zone("staging") == [ORCS]


def test_leaf_brooch_lowers_the_first_event():
    t = holding("Lay of Nimrodel", ["Eleanor"], ["Lay of Nimrodel"], threat=20)
    t.attach("Leaf Brooch", "Eleanor").begin("planning")
    assert play(t, "Lay of Nimrodel")["Eleanor"].resources == 5
    assert play(t, "Lay of Nimrodel")["Eleanor"].resources == 4
