"""Rulings 22 to 36: reveals, cancels, travel and engagement."""

import pytest

from support.card_table import Table

GUARD, TROLL, WEB = "Guard of the Citadel", "Hill Troll", "Caught in a Web"
CROWS, REACH, SHACKLES = "Eastern Crows", "The Necromancer's Reach", "Iron Shackles"
ANDUIN = "journey-along-the-anduin"


def test_22_thalin_kills_the_crows_before_they_surge():
    t = Table(["Thalin"], encounter=[CROWS]).begin("quest").commit("Thalin")
    assert (t.zone("staging"), t.quest.progress, t.pile("encounter_discard")) == ([], 1, [])
    assert t.state.encounter_deck.contents()["01115"] == 1
    t = Table(["Thalin"], encounter=[CROWS, "Forest Gate"]).begin("quest").commit()
    assert t.zone("staging") == [CROWS, "Forest Gate"]


def test_23_thalins_damage_ignores_defence_and_spares_when_revealed():
    t = Table(["Thalin"], encounter=["Black Forest Bats"]).begin("quest").commit("Thalin")
    assert (t["Black Forest Bats"].damage, t.threat) == (1, 25 + 1)
    assert Table(["Thalin"], encounter=[TROLL]).begin("quest").commit("Thalin")[TROLL].damage == 1


def test_23_thalin_does_nothing_to_cards_not_revealed_while_he_quests():
    assert Table.dealt(ANDUIN, ["Thalin"], encounter=[TROLL])[TROLL].damage == 0
    t = Table(["Thalin"], staging=["Mountains of Mirkwood"], encounter=["Despair", TROLL])
    assert t.begin("quest").commit("Thalin").choose("Mountains")[TROLL].damage == 0
    t = Table(
        ["Thalin", "Éowyn"], stage="A Fork in the Road", encounter=["Forest Gate", "King Spider"]
    )
    t.game.setup = t.game.setup._replace(table=("random",))
    t.begin("quest").commit("Thalin", "Éowyn").choose("Don't Leave the Path!")
    assert t["King Spider"].damage == 0


def test_24_eleanor_swaps_a_treachery_for_the_next_card():
    t = Table(["Eleanor", "Éowyn", "Gimli"], encounter=[REACH, "King Spider"])
    t.begin("quest").commit("Éowyn").choose("Use Eleanor")
    assert (t["Éowyn"].damage, t["Gimli"].exhausted) == (0, True)
    assert (t.zone("staging"), t.pile("encounter_discard")) == (["King Spider"], [REACH])


def test_24_what_eleanor_cannot_cancel():
    assert Table(["Eleanor"], encounter=["King Spider"]).begin("quest").commit().kind == "engage"
    t = Table(["Eleanor"], encounter=[REACH]).begin("quest").commit("Eleanor")
    assert t["Eleanor"].damage == 1
    t = Table(["Eleanor", "Gimli"], engaged=["King Spider"], encounter=["Despair"])
    assert t.begin("combat").choose("Gimli")["Gimli"].damage == 3


def test_24_eleanor_works_in_set_up_and_stays_exhausted():
    t = Table.dealt(ANDUIN, ["Eleanor", "Gimli"], encounter=["Despair"])
    t.choose("Use Eleanor", "Gladden Fields").until("commit")
    assert t["Eleanor"].exhausted


def test_25_a_test_of_will_cancels_only_when_revealed():
    def table(card, **position):
        t = Table(["Éowyn"], hand=["A Test of Will"], resources=1, encounter=[card], **position)
        return t.begin("quest").commit("Éowyn").choose("pass")

    t = table("Ungoliant's Spawn").choose("A Test of Will")
    assert (t.zone("staging"), t.quest.progress) == (["Ungoliant's Spawn"], 4 - 3)
    assert table("Endless Caverns").kind == "action"
    t = table("Old Forest Road", stage="Anduin Passage", progress=15, engaged=[TROLL])
    assert t.until("travel").quest.name == "Ambush on the Shore"
    assert len(t.state.staging) == 2 + 2
    assert t.pile("hand") == ["A Test of Will"]


@pytest.mark.parametrize(("fogs", "threat"), [(1, 4), (2, 5)])
def test_26_fog_reaches_locations_revealed_after_it(fogs, threat):
    encounter = [*["Treacherous Fog"] * fogs, "Gladden Fields"]
    # Splash's third round supplies a third reveal.
    t = Table(
        ["Gimli"], stage="Anduin Passage", encounter=encounter, rules=["splash"], round=1 + fogs
    )
    assert t.begin("quest").commit().threat == 25 + threat


def test_27_two_webs_cost_four_with_no_part_payment():
    t = Table(["Gimli"], resources=3).attach(WEB, "Gimli").attach(WEB, "Gimli")
    t.attach("Unexpected Courage", "Gimli").set("Gimli", exhausted=True).begin("refresh")
    assert (t["Gimli"].exhausted, t["Gimli"].resources) == (True, 3)
    assert not t.choose("Unexpected Courage")["Gimli"].exhausted
    t = Table(["Gimli"], resources=4).attach(WEB, "Gimli").attach(WEB, "Gimli")
    t.set("Gimli", exhausted=True).begin("refresh").choose("Pay 4")
    assert (t["Gimli"].exhausted, t["Gimli"].resources) == (False, 0 + 1)


@pytest.mark.parametrize(
    ("shadow", "stays"), [("Forest Spider", True), ("Driven by Shadow", False)]
)
def test_28_you_do_not_control_the_web(shadow, stays):
    t = Table(["Gimli"], engaged=["King Spider"], encounter=[shadow]).attach(WEB, "Gimli")
    assert (WEB in t.begin("combat").choose("Gimli")) == stays


def test_28_and_30_the_miner_removes_either_condition():
    t = shackled(hand=["Miner of the Iron Hills"] * 2, resources=4).attach(WEB, "Beravor")
    t.begin("planning").choose("Play Miner", "Use Miner", WEB, "Play Miner", "Use Miner")
    assert t.pile("encounter_discard") == [WEB, SHACKLES]


def test_29_the_enchanted_stream_stops_draws_but_not_searches():
    hand = ["Gandalf", "Gandalf's Search"]
    t = Table(["Beravor"], active="Enchanted Stream", hand=hand, resources=5).begin("resource")
    assert t.pile("hand") == hand
    assert t.why_not("Beravor") == "you cannot draw"
    t.until("2.2").choose("play:gandalf", "Use Gandalf")
    assert t.threat == 20  # the one gift left to him
    assert t.choose("Gandalf's Search").pile("hand") == [GUARD]
    t = Table(["Beravor"], staging=["Enchanted Stream"]).begin("resource")
    assert t.pile("hand") == [GUARD]


def shackled(**cards):
    t = Table(["Beravor"], **cards)
    t.put(SHACKLES, "attached").host = "player-deck"
    return t


def test_30_shackles_take_the_place_of_a_whole_draw():
    t = shackled(hand=["Gandalf"], resources=5).begin("planning")
    t.choose("play:gandalf", "Use Gandalf", "draw")
    assert (t.pile("hand"), t.pile("encounter_discard")) == ([], [SHACKLES])


def test_30_searches_and_orc_guards_leave_the_shackles():
    t = shackled(hand=["Gandalf's Search"], resources=1, staging=["Tower Gate"]).begin("planning")
    t.choose("Gandalf's Search").commit("Beravor").until("travel").choose("Tower Gate")
    assert (t.pile("hand"), t.zone("engaged"), SHACKLES in t) == ([GUARD], ["Orc Guard"], True)


def test_30_shackles_dealt_as_a_shadow_outlast_the_combat():
    t = Table(["Beravor"], engaged=["King Spider"], encounter=[SHACKLES]).begin("combat")
    t.until("defend").choose("Beravor").until("7.4")
    assert (t[SHACKLES].host, t.pile("encounter_discard")) == ("player-deck", [])


def test_31_the_brown_lands_are_explored_on_arrival():
    t = Table(["Eleanor"], staging=["The Brown Lands", "Forest Gate"], hand=["Strength of Will"])
    t.begin("travel").choose("The Brown Lands")
    assert (t.state.active, t.zone("staging"), t.state.round) == (None, ["Forest Gate"], 2)
    assert "Strength of Will" in t.pile("hand")
    t = Table(["Glóin"], staging=["The Brown Lands"], hand=["Snowbourn Scout"], resources=1)
    assert t.begin("planning").choose("Play Snowbourn", "Use Snowbourn").zone("staging") == []


@pytest.mark.parametrize("engaged", [[], ["King Spider"]])
def test_32_the_banks_come_straight_back(engaged):
    banks = "Banks of the Anduin"
    t = Table(["Éowyn", "Gimli"], active=banks, engaged=engaged, encounter=["Despair"])
    t.begin("quest").commit("Éowyn")
    if engaged:
        assert banks in t.choose("Gimli").pile("encounter_discard")
    else:
        assert t.commit().until("travel").zone("staging") == [banks]


def test_33_a_travel_cost_must_be_paid_in_full():
    staged = ["Necromancer's Pass", "Great Forest Web", "Forest Gate"]
    t = Table(["Gimli"], staging=staged, hand=[GUARD]).set("Gimli", exhausted=True).begin("travel")
    assert list(t.game.question.options) == ["forest-gate", "pass"]
    assert t.why_not("Necromancer's Pass") == "needs 2 cards in hand"
    assert t.why_not("Great Forest Web") == "needs a ready hero"


def test_33_the_east_bight_is_a_duty():
    t = Table(["Gimli"], staging=["Forest Gate", "The East Bight"]).begin("travel")
    assert t.zone("active") == ["The East Bight"]


def test_33_the_mountains_are_still_staged_while_their_cost_is_paid():
    t = Table(["Gimli"], staging=["Mountains of Mirkwood"], encounter=["Driven by Shadow"])
    assert t.begin("travel").choose("Mountains").zone("staging") == []


def test_34_enemies_engage_from_the_highest_cost_down():
    staged = ["Dol Guldur Orcs", "Chieftan Ufthak", "Wargs", TROLL]
    t = Table(["Gimli"], staging=staged, threat=30).begin("encounter")
    assert t.offers("Chieftan Ufthak")
    assert t.choose("pass").zone("engaged") == [TROLL, "Wargs", "Dol Guldur Orcs"]


def test_35_hummerhorns_sting_however_they_engage():
    t = Table(["Aragorn", "Gimli"], staging=["Hummerhorns"], threat=28).begin("encounter")
    t.choose("Hummerhorns", "Aragorn")
    assert (t.pile("discard"), t.kind) == (["Aragorn"], "defend")
    t = Table(["Aragorn", "Gimli"], staging=["Hummerhorns"], hand=["Son of Arnor"], resources=3)
    t.begin("planning").choose("Play Son", "Use Son", "Aragorn")
    assert t.pile("discard") == ["Aragorn"]


SNIPERS = ["Goblin Sniper"] * 2


def test_36_two_snipers_hide_behind_each_other():
    t = Table(["Gimli", "Éowyn"], staging=SNIPERS, threat=35).begin("encounter")
    t.choose("Gimli", "Éowyn")
    assert (t.zone("staging"), t["Gimli"].damage, t["Éowyn"].damage) == (SNIPERS, 1, 1)


def test_36_four_ways_round_the_snipers():
    t = Table(["Glóin"], staging=SNIPERS, hand=["Son of Arnor", "Gandalf"], resources=8)
    t.begin("planning").choose("Play Son", "Use Son", "goblin-sniper")
    t.choose("Play Gandalf", "Use Gandalf", "damage:goblin-sniper-2")
    assert (t.zone("staging"), t.zone("engaged")) == ([], SNIPERS[:1])
    t = Table(["Dúnhere"], staging=SNIPERS).begin("combat").attack("goblin-sniper")
    assert t.zone("staging") == SNIPERS[:1]
    t = Table(["Gimli"], staging=SNIPERS, threat=48).begin("encounter").choose("goblin-sniper")
    assert t.zone("engaged") == SNIPERS
