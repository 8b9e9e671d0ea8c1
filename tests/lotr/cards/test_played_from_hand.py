"""Text that says "from hand" reaches a card that is played as if from there, and no other."""

import pytest

from support.card_table import Table

GLORFINDEL, SPIRIT_THEODEN = "12006", "143002"


def with_vilya(top, *heroes, **cards):
    t = Table(["Elrond", *heroes], deck=[top], **cards).attach("Vilya", "Elrond")
    return t.begin("planning")


def test_an_event_replayed_by_a_record_is_played_from_hand():
    t = Table(["Beravor"], discard=["Lórien's Wealth"], resources=3)
    t.attach("Scroll of Isildur", "Beravor").put("Council of the Wise", "held")
    t.begin("planning").choose("Use Scroll of Isildur", "Use Council of the Wise", "threat")
    assert (t.threat, len(t.pile("hand"))) == (24, 3)


def test_an_event_played_by_vilya_is_not():
    t = Table(["Elrond"], deck=["Lórien's Wealth"]).attach("Vilya", "Elrond")
    t.put("Council of the Wise", "held")
    t.begin("planning").choose("Use Vilya", "play")
    assert len(t.pile("hand")) == 3
    assert not t.offers("Use Council of the Wise")


def test_grima_waits_for_a_card_from_hand():
    t = Table(["Gríma", "Éowyn"], discard=[GLORFINDEL], hand=["Gléowine"], resources=5)
    t.begin("planning").choose("Use Gríma", "Play Glorfindel")
    assert (t["Éowyn"].resources, t.threat) == (0, 25)
    t.choose("Play Gléowine")
    assert (t["Gríma"].resources, t.threat) == (4, 26)


def test_theoden_still_lowers_the_first_from_hand_after_one_from_the_deck():
    t = with_vilya("Snowbourn Scout", SPIRIT_THEODEN, hand=["Westfold Horse-Breaker"], resources=1)
    t.choose("Use Vilya", "play")
    t.set("Elrond", resources=0).choose("Play Westfold Horse-Breaker")
    assert ("Westfold Horse-Breaker" in t, t["Théoden"].resources) == (True, 1 - (2 - 1))


def test_the_east_bank_taxes_only_the_hand():
    t = Table(["Éowyn"], discard=[GLORFINDEL], active="The East Bank", resources=6)
    assert t.begin("planning").choose("Play Glorfindel")["Éowyn"].resources == 1


def test_gollums_guard_can_still_play_from_the_discard_pile():
    t = Table(["Éowyn"], allies=["02130"], discard=["Elven-light"], stage="02128", resources=2)
    t.begin("planning").choose("Play Elven-light")
    assert "Elven-light" in t.pile("hand")


@pytest.mark.parametrize(
    "ally", ["Northern Bowmaster", "Misty Mountain Journeyman", "Guardian of Rivendell"]
)
def test_what_the_hand_demands_is_not_asked_of_the_deck(ally):
    t = with_vilya(ally, hand=[ally]).choose("Use Vilya", "play")
    assert (ally in t, t.pile("hand")) == (True, [ally])


@pytest.mark.parametrize("ally", ["Erebor Guard", "Herald of Anórien"])
def test_what_the_hand_allows_is_not_offered_to_the_deck(ally):
    t = with_vilya(ally, hand=[ally]).choose("Use Vilya", "play")
    assert (ally in t, t.threat, t.pile("discard")) == (True, 25, [])
