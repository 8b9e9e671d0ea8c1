"""The Blood of Gondor."""

import pytest

from lonehand import BadInput
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.rules.facedown import all_unseen, lay_facedown
from lonehand.games.lotr.rules.quest import quest_stat, staging_threat
from support.card_table import Table
from support.stopping import (
    GUARD,
    ORCS,
    PARTY,
    defended,
    enemies_attack,
    questing,
    reminders,
    revealed,
    shadowed,
    staging,
    surged,
    table,
    through,
)

FARAMIR, ALCARON, NUMENOREAN = "06132", "06133", "Black Númenorean"
PLAIN = "Flies and Spiders"  # a stage that deals no hidden cards


def ambush(*hidden, stage=PLAIN, encounter=(), **position):
    t = table(stage=stage, encounter=[*hidden, *encounter], **position)
    for _ in hidden:
        lay_facedown(t.game, "encounter-deck", "seat:0")
    return t


def hidden(t):
    return len(all_unseen(t.game))


def test_the_ambush_begins_at_the_cross_roads_with_two_lords_to_protect():
    t = Table.dealt("the-blood-of-gondor", PARTY, encounter=["Orc Rabble"]).until("commit")
    assert t.zone("staging") == ["The Cross-roads", NUMENOREAN, "Orc Rabble"]
    assert t.zone("party")[3:] == ["Faramir", "Lord Alcaron"]
    assert {"Siege: quest with defence", "Hidden cards: 1"} <= {*reminders(t)}
    assert staging_threat(t.game) == 1 + 1 + 2


def test_faramir_cannot_be_a_hero_here():
    with pytest.raises(BadInput, match="Faramir cannot be a hero in The Blood of Gondor"):
        Table.dealt("the-blood-of-gondor", ["06081"])


def test_a_hidden_card_has_no_identity_to_leak():
    t = Table.dealt("the-blood-of-gondor", PARTY, encounter=["Orc Rabble"]).until("commit")
    assert list(t.state.encounter_deck.facedown.values()) == [None]
    unseen = t.game.view()["decks"]["encounter_deck"]["unseen"]
    assert sum(unseen.values()) == len(t.state.encounter_deck) + 1


def test_as_combat_begins_you_turn_all_or_take_another():
    assert hidden(enemies_attack(ambush("Sewers", stage="06117")).choose("take")) == 2
    t = enemies_attack(ambush("Battering Ram", "Mordor Looms", stage="06117")).choose("turn")
    assert (t.zone("engaged"), t.threat, hidden(t)) == (["Battering Ram"], 25, 0)
    assert hidden(enemies_attack(ambush(stage="06117"))) == 1


def test_a_lone_card_that_surges_into_itself_does_not_go_round_for_ever():
    t = staging(ambush(encounter=[ORCS, "Mordor Looms"], stage="06117", filler=0))
    reveals = [event for event in t.game.events if event.text() == "Revealed: Mordor Looms."]
    assert len(reveals) == 1 + 20  # from the deck, and once from each new one


def test_a_hidden_card_is_taken_from_a_new_deck_in_any_phase():
    t = enemies_attack(ambush(stage="06117", filler=0, encounter_discard=[ORCS]))
    assert (hidden(t), t.pile("encounter_discard")) == (1, [])


def test_an_eliminated_players_hidden_cards_are_discarded():
    t = through(ambush(ORCS, threat=49).seat(["Gimli"]), "refresh")
    assert (hidden(t), t.pile("encounter_discard")) == (0, [ORCS])


def test_captured_takes_the_lords_and_springs_every_hidden_card():
    t = ambush(ORCS, stage="06117", progress=10, allies=[FARAMIR, ALCARON])
    questing(t.attach("Dwarven Axe", FARAMIR), *PARTY)
    assert [t[lord].host for lord in (FARAMIR, ALCARON)] == ["captured"] * 2
    assert (t.zone("engaged"), hidden(t), t.pile("discard"), t.result) == (
        [ORCS],
        0,
        ["Dwarven Axe"],
        None,
    )


def test_a_lord_captured_in_the_middle_of_an_attack_leaves_it():
    t = ambush(stage="06117", progress=10, allies=[FARAMIR], engaged=[ORCS])
    through(t, "combat").until("defend").choose("Aragorn").attack(ORCS, "Legolas", "Faramir")
    t.choose("Use Legolas")
    assert (t[FARAMIR].zone, t[FARAMIR].exhausted) == ("attached", False)


def test_at_the_second_stage_the_fifth_hidden_card_springs_them_all():
    assert hidden(ambush(*["Sewers"] * 3, stage="06118").begin("quest")) == 4
    t = ambush(ORCS, *["Sewers"] * 3, stage="06118").begin("quest")
    assert (hidden(t), t.zone("engaged")) == (0, [ORCS])


def test_the_black_numenorean_feeds_on_hidden_cards():
    t = through(ambush("Sewers", "Sewers", staging=[NUMENOREAN]).seat(["Gimli"]), "refresh")
    assert (t.stat(NUMENOREAN, "threat"), t.threats) == (2, [28, 26])


def test_orc_ambusher_takes_an_ally_but_no_objective():
    t = through(ambush(staging=["Orc Ambusher"], allies=[GUARD, FARAMIR]), "encounter").choose(
        "pass"
    )
    assert t.pile("discard") == [GUARD]


def test_brutal_uruks_kill_brings_hidden_enemies_into_the_fight():
    t = defended(ambush(ORCS, allies=[GUARD], engaged=["Brutal Uruk"]), GUARD)
    assert (t.kind, t.state.attack.enemy) == ("defend", "dol-guldur-orcs")
    assert t.state.shadows[-1].host == "dol-guldur-orcs"


def test_they_attack_even_a_sentinels_player_whose_turn_is_over():
    t = ambush(ORCS, heroes=["Legolas"], allies=["Gondorian Spearman"])
    enemies_attack(t.seat(["Gimli"], engaged=["Brutal Uruk"])).choose(
        "pass", "Gondorian Spearman", "pass"
    )
    assert (t.kind, t.asked, t.state.attack.enemy) == ("defend", 0, "dol-guldur-orcs")


@pytest.mark.parametrize("card", ["Evil Crow", "Conflict at the Crossroads"])
def test_their_shadows_give_a_hidden_card(card):
    assert hidden(shadowed(card)) == 1


@pytest.mark.parametrize(
    ("road", "staged_points", "points", "toll"),
    [
        ("The Cross-roads", 2, 2, 1),
        ("Southern Road", 4, 4, 1),
        ("Western Road", 9, 4, 1),
        ("Northern Road", 3, 3, 1),
        ("Eastern Road", 7, 2, 2),
    ],
)
def test_the_roads_cost_hidden_cards(road, staged_points, points, toll):
    t = through(ambush(staging=[road]), "travel")
    assert t.stat(road, "quest_points") == staged_points
    assert (hidden(t.choose(road)), t.stat(road, "quest_points")) == (toll, points)
    assert through(ambush(staging=[road], filler=0), "travel").kind == "waiting"


def test_the_cross_roads_turn_a_battle_into_a_siege():
    t = ambush(stage="06118", staging=["The Cross-roads"]).seat(["Gimli"])
    assert (quest_stat(t.game).name, staging_threat(t.game)) == ("defence", 2)


def test_the_dark_woods_shoot_and_once_explored_cost_the_enemy_a_hidden_card():
    assert (
        enemies_attack(ambush(heroes=["Legolas"], active="The Dark Woods"))["Legolas"].damage == 1
    )
    t = questing(ambush(ORCS, "Sewers", active="The Dark Woods"), *PARTY).choose(ORCS)
    assert (hidden(t), t.pile("encounter_discard")) == (1, ["The Dark Woods", ORCS])


def test_lying_in_wait_resolves_treacheries_and_stages_locations():
    t = staging(ambush(ORCS, "Northern Road", "Mordor Looms", encounter=["Lying in Wait"]))
    assert (t.zone("engaged"), t.zone("staging"), hidden(t)) == ([ORCS], ["Northern Road"], 1)


def test_mordor_looms_gives_everyone_a_hidden_card_and_its_shadow_springs_them():
    t = staging(
        ambush(encounter=[ORCS, ORCS, "Mordor Looms"], stage="06117").seat(["Gimli"])
    ).commit()
    assert "Hidden cards: Player 1 has 2, Player 2 has 2" in reminders(t)
    t = ambush("Sewers", encounter=["Mordor Looms"], allies=[GUARD], engaged=[ORCS])
    assert hidden(defended(t, GUARD)) == 0


def test_conflict_at_the_crossroads_adds_engaged_orcs_threat_or_surges():
    t = revealed("Conflict at the Crossroads", engaged=["Brutal Uruk", "Evil Crow"])
    assert (staging_threat(t.game), surged(t)) == (3, False)
    assert surged(revealed("Conflict at the Crossroads"))


def test_faramir_turns_up_a_hidden_card_and_shoots_it():
    t = enemies_attack(ambush("Brutal Uruk", allies=[FARAMIR])).choose("Use Faramir")
    assert (t["Brutal Uruk"].damage, t.zone("engaged"), t[FARAMIR].exhausted) == (
        3,
        ["Brutal Uruk"],
        True,
    )


def test_alcaron_sends_an_enemy_back():
    t = enemies_attack(ambush(allies=[ALCARON], engaged=[ORCS])).choose("Use Lord Alcaron")
    assert t.zone("staging") == [ORCS]


@pytest.mark.parametrize("since", ["nothing", "a shuffle", "a look"])
def test_a_correction_puts_a_hidden_card_back_into_the_deck(since):
    t = Table.dealt("the-blood-of-gondor", PARTY).until("commit")
    deck = t.state.encounter_deck
    if since == "a shuffle":
        deck.shuffle(t.game)
    elif since == "a look":
        t.game.witness = None
        deck.look(t.game, all_unseen(t.game)[0].ticket, "", "reveal", 1)
    cards = len(deck) + hidden(t)
    GAME.correct(t.game, {"what": "facedown", "card": t.quest.id, "value": 0})
    GAME.check(t.game)
    assert (hidden(t), len(deck), len(deck.top)) == (0, cards, since == "a look")
