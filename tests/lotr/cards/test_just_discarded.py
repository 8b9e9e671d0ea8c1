"""A card just discarded from a deck: who can take it, and who hears of it."""

import pytest

from support.card_table import Table, code
from support.playing import GUARD, ROAD

MINER, PIPE, CACHE, STOREHOUSE = (
    "Ered Luin Miner",
    "Dwarf Pipe",
    "Hidden Cache",
    "Harbor Storehouse",
)


def piped(top):
    """An older copy of the top card lies in the discard pile."""
    return Table(["Gimli"], deck=[top], discard=[top], resources=1).attach(PIPE, "Gimli")


def mined(top):
    t = piped(top)
    t.put("Zigil Miner", "party")
    return t.begin("planning").choose("Use Zigil Miner", "2")


def test_dwarf_pipe_cannot_take_an_older_copy_of_a_miner_who_has_joined():
    t = mined(MINER).choose(f"Use {MINER}", "pass")
    assert (t.pile("discard"), t.kind) == ([MINER, GUARD], "commit")


@pytest.mark.parametrize("top", [MINER, CACHE])
def test_an_older_copy_does_not_answer_for_the_card_that_the_pipe_took(top):
    t = mined(top).choose(f"Use {PIPE}")
    assert (t.state.deck.bottom, t.offers(f"Use {top}")) == ((code(top),), False)


def test_the_ring_of_thror_finds_nothing_that_the_pipe_took():
    t = piped("Dwarven Axe").attach("Ring of Thrór", "Gimli").set("Gimli", exhausted=True)
    t.begin("planning").choose("Use Ring of Thrór", f"Use {PIPE}")
    assert ("Dwarven Axe" in t, t.pile("discard")) == (False, ["Dwarven Axe"])


def test_firyal_discards_from_the_top_of_the_encounter_deck():
    t = Table(["Gimli"], allies=["Firyal"], staging=[STOREHOUSE], encounter=[ROAD]).begin("quest")
    t.commit("Firyal").choose("Use Firyal", "yes")
    assert t.threat == 25 + 1  # and 3 willpower ties with the Storehouse and the next location


def test_the_deck_is_made_anew_as_soon_as_firyal_discards_its_last_card():
    t = Table(["Éowyn"], allies=["Firyal"], hand=[GUARD], encounter=[ROAD], filler=0)
    t.begin("quest").commit("Firyal").choose("Use Firyal", "yes").until("3.2")
    assert (len(t.state.encounter_deck), t.pile("encounter_discard")) == (1, [])


def test_and_as_soon_as_a_search_takes_its_last_card():
    cards = {"encounter": ["Wargs"], "encounter_discard": [ROAD], "filler": 0}
    t = Table(["Gimli"], hand=["Wait no Longer"], resources=2, **cards).begin("quest")
    t.choose("Wait no Longer")
    assert (t.engaged(0), len(t.state.encounter_deck)) == (["Wargs"], 1)
