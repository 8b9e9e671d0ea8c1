"""Correcting the position when a real table has drifted."""

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.definition import GAME
from support.card_table import Table, code, names

GUARD, ORCS, TROLL = "Guard of the Citadel", "Dol Guldur Orcs", "Hill Troll"
GATE, ROAD, WEB = "Forest Gate", "Old Forest Road", "Caught in a Web"


def table(**cards):
    """Waiting for Gimli and Glóin to commit."""
    return Table(["Gimli", "Glóin"], **cards).begin("quest")


def correct(t, what, **request):
    GAME.correct(t.game, {"what": what, **request})
    return t


def move(t, name, to, source=None, host=None):
    card = {"code": code(name), "from": source} if source else {"card": t[name].id}
    return correct(t, "move", to=to, host=host and t[host].id, **card)


def test_threat_is_set_and_logged_and_the_question_stands():
    t = correct(table(), "threat", value=31)
    assert (t.threat, t.kind) == (31, "commit")
    assert any("threat is 31" in line for line in t.log)


def test_threat_of_fifty_ends_the_game_and_all_correcting():
    t = correct(table(), "threat", value=50)
    assert t.result.cause == "threat reached 50"
    with pytest.raises(BadInput, match="Undo first"):
        correct(t, "threat", value=30)


def test_the_open_question_follows_the_new_position():
    t = correct(table(allies=[GUARD]).choose("Gimli"), "exhausted", card="gloin", value=True)
    assert t.options == ["gimli", "guard-of-the-citadel", "done"]


def test_resources_open_up_a_card_in_hand():
    t = Table(["Gimli"], hand=["Blade Mastery", "Beorn"], resources=1).begin("planning")
    assert correct(t, "resources", card="gimli", value=6).offers("Play Beorn")


def test_a_forgotten_quester_counts():
    t = Table(["Gimli", "Éowyn"], hand=["Feint"]).begin("quest").commit("Gimli")
    assert correct(t, "committed", card="eowyn", value=1).until("travel").quest.progress == 6 - 2


def test_damage_sets_off_no_response():
    t = correct(table(), "damage", card="gloin", value=2)
    assert (t["Glóin"].damage, t["Glóin"].resources, t.kind) == (2, 0, "commit")


def test_enough_damage_destroys():
    t = correct(table(engaged=[TROLL]), "damage", card="hill-troll", value=9)
    assert t.pile("victory") == [TROLL]
    assert correct(t, "damage", card="gloin", value=4).pile("discard") == ["Glóin"]


def test_enough_progress_explores_or_advances():
    t = correct(table(active=GATE), "progress", card="forest-gate", value=4)
    assert t.pile("encounter_discard") == [GATE]
    assert correct(t, "progress", card=t.quest.id, value=8).quest.name == "A Fork in the Road"


def test_a_card_put_into_play_costs_and_triggers_nothing():
    t = move(table(hand=["Gandalf"]), "Gandalf", "party", "hand")
    assert (t.pile("hand"), t.options) == ([], ["gimli", "gloin", "gandalf", "done"])
    assert move(table(staging=["Hummerhorns"]), "Hummerhorns", "engaged").kind == "commit"


@pytest.mark.parametrize("source", ["hand", "discard", "deck"])
@pytest.mark.parametrize("to", ["hand", "discard", "removed"])
def test_a_card_moves_between_piles(source, to):
    t = move(table(**{source: ["Feint"]}), "Feint", to, source)
    piles = [t.pile("hand"), t.pile("discard"), t.pile("removed"), names(t.state.deck.top)]
    assert (t.pile(to), sum(map(len, piles))) == (["Feint"], 1)


def test_a_card_goes_back_on_top_of_its_deck_or_into_it():
    t = move(move(table(staging=[ORCS, GATE]), ORCS, "deck"), GATE, "top")
    deck = t.state.encounter_deck
    assert (names(deck.top), len(deck), t.zone("staging")) == ([GATE], 22, [])


def test_a_new_active_location_sends_the_old_one_back():
    t = move(table(active=ROAD, staging=[GATE]), GATE, "active")
    assert (t.zone("active"), t.zone("staging"), t.pile("hand")) == ([GATE], [ROAD], [])


def test_a_card_goes_to_the_victory_display_and_back():
    t = move(table(engaged=[TROLL]), TROLL, "victory")
    assert (t.pile("victory"), t.log[-1]) == ([TROLL], f"{TROLL} goes to the victory display.")
    assert (move(t, TROLL, "staging", "victory").pile("victory"), TROLL in t) == ([], True)


@pytest.mark.parametrize("name", ["Banks of the Anduin", "Shadow Key", "Eastern Crows", TROLL])
def test_a_card_sent_to_the_discard_pile_stays_there_whatever_its_text(name):
    t = move(table(staging=[name]), name, "discard")
    assert (t.pile("encounter_discard"), name in t) == ([name], False)


def test_what_hangs_on_a_moved_card_follows_the_rules():
    t = Table(["Gimli", "Glóin"]).attach("Dwarven Axe", "Gimli").attach("Shadow Key", "Gimli")
    move(t.begin("quest"), "Gimli", "discard")
    assert (t.pile("discard"), t.zone("staging")) == (["Gimli", "Dwarven Axe"], ["Shadow Key"])


def test_moving_armour_away_can_kill():
    t = Table(["Gimli", "Glóin"]).attach("Citadel Plate", "Gimli").set("Gimli", damage=6)
    move(t.begin("quest"), "Citadel Plate", "attached", host="Glóin")
    assert (t.pile("discard"), t["Citadel Plate"].host) == (["Gimli"], "gloin")


def test_a_treachery_that_attaches_can_be_put_on_the_right_hero():
    t = move(table(encounter_discard=[WEB]), WEB, "attached", "discard", "Gimli")
    assert move(t, WEB, "attached", host="Glóin")[WEB].host == "gloin"


def test_removing_the_attacker_stops_its_attack():
    t = Table(["Gimli"], engaged=[TROLL]).begin("combat")
    assert (move(t, TROLL, "discard")["Gimli"].damage, t.state.shadows, t.kind) == (0, [], "commit")


def from_hand(name, to, **more):
    return {"what": "move", "code": code(name), "from": "hand", "to": to, **more}


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"what": "thraet", "value": 3}, "threat"),
        ({}, "correction"),
        ({"what": "threat", "value": -1}, "from 0 to 50"),
        ({"what": "threat", "value": 51}, "from 0 to 50"),
        ({"what": "threat", "value": "30"}, "whole number"),
        ({"what": "threat", "value": 2.5}, "whole number"),
        ({"what": "threat", "value": True}, "whole number"),
        ({"what": "exhausted", "card": "gimli", "value": 2}, "from 0 to 1"),
        ({"what": "damage", "card": "legolas", "value": 1}, "legolas"),
        ({"what": "damage", "card": "forest-gate", "value": 1}, "no use for damage"),
        ({"what": "progress", "card": "gimli", "value": 1}, "no use for progress"),
        ({"what": "committed", "card": "forest-gate", "value": 1}, "no use for committed"),
        ({"what": "move", "card": "gimli", "to": "hand"}, "can go to: party, discard"),
        ({"what": "move", "card": "flies-and-spiders", "to": "discard"}, "nowhere else"),
        ({"what": "move", "code": "99999", "from": "hand", "to": "party"}, "No card has the code"),
        ({**from_hand("Faramir", "party"), "from": "sleeve"}, "sleeve"),
        (from_hand("Beorn", "party"), "not in the hand"),
        (from_hand("Faramir", "party"), "unique"),
        (from_hand("Dwarven Axe", "attached", host="faramir"), "cannot be attached to Faramir"),
        (from_hand("Dwarven Axe", "attached"), "card in play"),
    ],
)
def test_a_bad_correction_names_its_fault_and_changes_nothing(request_, message):
    t = table(allies=["Faramir"], staging=[GATE], hand=["Faramir", "Dwarven Axe"])
    before = t.state.to_json()
    with pytest.raises(BadInput, match=message):
        GAME.correct(t.game, request_)
    assert t.state.to_json() == before


def test_no_card_moves_while_another_is_resolving():
    t = table(encounter=[ORCS], staging=[GATE]).commit("Gimli", "Glóin")
    with pytest.raises(BadInput, match="Finish the card"):
        move(t, GATE, "discard")


def test_set_up_takes_no_corrections():
    t = Table.dealt("passage-through-mirkwood", ["Gimli"], keep=False)
    with pytest.raises(BadInput, match="set-up is over"):
        correct(t, "threat", value=20)
