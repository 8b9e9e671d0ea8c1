"""The rules of the round that belong to no one card."""

import pytest

from lonehand.games.lotr.events import Handle, ShadowTurned
from support.card_table import Table, code, names

GUARD, ORCS, TROLL = "Guard of the Citadel", "Dol Guldur Orcs", "Hill Troll"
GATE, SPAWN, ADDER = "Forest Gate", "Ungoliant's Spawn", "Marsh Adder"
MIRKWOOD, ENCOUNTER, PLAYER = "passage-through-mirkwood", "encounter-deck", "player-deck"


def at_real_table(t, *kinds):
    t.game.setup = t.game.setup._replace(table=kinds)
    return t


def told(t):
    return [event.text() for event in t.game.events if isinstance(event, Handle)]


# Windows and phases.


def questions_in_a_round(t, answers):
    """Every question of round 1. Blade Mastery is always playable, so no window is skipped."""
    asked = []
    while t.state.round == 1:
        question = t.game.question
        asked.append(question.about if t.kind == "action" else t.kind)
        t.choose(answers.get(t.kind, "pass"))
    return asked


def test_every_window_opens_in_order():
    t = Table(["Gimli", "Thalin"], engaged=[ORCS], staging=[ADDER], hand=["Blade Mastery"])
    answers = {"commit": "done", "defend": "Gimli", "attack": ORCS}
    assert questions_in_a_round(t.begin("resource"), answers) == [
        *("1.3", "2.2"),
        *("3.1", "commit", "3.2", "3.3", "3.4"),
        *("travel", "4.2"),
        *("engage", "5.2", "5.3"),
        *("6.2", "6.4b", "defend", "6.4.1", "6.4.2", "6.4.3"),
        *("attack", "6.8.1", "6.8.2", "6.8.3"),
        "7.4",
    ]


def test_a_combat_phase_without_attacks_has_one_window():
    t = Table(["Gimli"], hand=["Blade Mastery"], resources=1).begin("combat")
    assert questions_in_a_round(t, {}) == ["6.2", "7.4"]


def test_allies_and_attachments_are_played_only_in_planning():
    t = Table(["Gimli"], hand=["Blade Mastery", "Veteran Axehand", "Dwarven Axe"], resources=4)
    assert t.begin("resource").options == ["play:blade-mastery", "pass"]
    assert len(t.choose("pass").options) == 4
    assert t.choose("pass").why_not("Dwarven Axe") == "only in the planning phase"


def test_heroes_alone_collect_and_resources_carry_over():
    t = Table(["Gimli"], allies=[GUARD], deck=["Feint"], resources=3).begin("resource")
    assert (t["Gimli"].resources, t[GUARD].resources, t.pile("hand")) == (4, 0, ["Feint"])


def test_a_tied_quest_changes_nothing():
    t = Table(["Gimli"]).begin("quest").commit("Gimli")
    assert (t.quest.progress, t.threat) == (0, 25)


def test_no_travel_while_a_location_is_active():
    t = Table(["Gimli"], active="Old Forest Road", staging=[GATE, ADDER]).begin("travel")
    assert t.kind == "engage"


def test_one_optional_engagement_and_checks_at_exactly_the_engagement_cost():
    t = Table(["Gimli"], staging=[ADDER, SPAWN, "Chieftan Ufthak"], threat=32).begin("encounter")
    assert t.choose(ADDER).zone("engaged") == [ADDER, SPAWN]


def test_you_break_ties_between_engaging_enemies():
    t = Table(["Gimli"], staging=["Wargs", "King Spider"]).begin("encounter").choose("pass")
    assert t.kind == "engagement-order"
    assert t.choose("King Spider").zone("engaged") == ["King Spider", "Wargs"]


def test_shadows_are_dealt_from_the_highest_engagement_cost_while_the_deck_lasts():
    t = Table(["Gimli"], engaged=[ORCS, TROLL], encounter=["Wargs"], filler=0).begin("combat")
    assert [shadow.host for shadow in t.state.shadows] == ["hill-troll"]


def test_an_enemy_engaged_in_mid_combat_attacks_without_a_shadow():
    hand = ["Sneak Attack", "Son of Arnor"]
    t = Table(["Aragorn"], staging=[ADDER], hand=hand, encounter=[ORCS], resources=1)
    t.begin("combat").choose("Sneak Attack", "Use Son of Arnor", "Aragorn")
    assert t["Aragorn"].damage == 4 - 2


def test_undefended_damage_goes_to_a_hero_ready_or_not_and_ignores_defence():
    t = Table(["Gimli", "Thalin"], allies=[GUARD], engaged=[ORCS]).set("Gimli", exhausted=True)
    assert t.begin("combat").choose("pass").options == ["gimli", "thalin"]
    assert t.choose("Gimli")["Gimli"].damage == 2


def test_an_attack_uses_values_changed_in_its_last_window():
    t = Table(["Gimli"], engaged=[ADDER], hand=["Blade Mastery"], resources=1)
    t.attach("Forest Snare", ADDER).begin("combat").attack(ADDER).until("6.8.2")
    assert t.choose("Blade Mastery")[ADDER].damage == 2 + 1 - 1


def test_a_dead_hero_takes_his_attachments_and_resources_with_him():
    t = Table(["Gimli", "Thalin"], engaged=[TROLL], resources=3).attach("Dwarven Axe", "Thalin")
    t.begin("combat").choose("Thalin")
    assert (t.pile("discard"), t["Gimli"].resources) == (["Thalin", "Dwarven Axe"], 3)


# Set-up.


def test_set_up_and_the_first_draw():
    t = Table.dealt(MIRKWOOD, ["Gimli", "Eleanor"])
    assert (t.threat, len(t.pile("hand")), t["Gimli"].resources) == (11 + 7, 6 + 1, 1)


def test_one_mulligan_redraws_six_before_any_encounter_card_is_seen():
    cards = {"Feint": 6, "Beorn": 6}
    t = Table.dealt(MIRKWOOD, ["Gimli"], cards=cards, table=[PLAYER], keep=False)
    t.choose(*["Feint"] * 6)
    assert (t.kind, t.zone("staging")) == ("mulligan", [])
    assert t.choose("mulligan").options == ["beorn", "feint"]
    t.choose(*["Beorn"] * 5, "Feint")
    assert (t.pile("hand"), t.state.round, t.kind) == (["Beorn"] * 5 + ["Feint"], 1, PLAYER)
    assert "Shuffle your hand into your deck." in told(t)


def test_an_effect_from_set_up_ends_with_the_first_resource_phase():
    guards = ["Under the Shadow", "Driven by Shadow", "The Necromancer's Reach"]
    t = Table.dealt("escape-from-dol-guldur", ["Gimli", "Thalin"], encounter=guards)
    assert t.commit().reveal("Tower Gate").until("travel").threat == 11 + 9 + 2


# Paying.


def test_a_cost_is_split_among_heroes_of_its_sphere():
    t = Table(["Gimli", "Thalin", "Eleanor"], hand=["Horseback Archer"], resources=2)
    t.begin("planning").choose("Horseback Archer")
    assert sorted(t.options) == ["gimli=1,thalin=2", "gimli=2,thalin=1"]
    t.choose("gimli=1,thalin=2")
    assert [hero.resources for hero in t.state.party[:3]] == [1, 0, 2]


def test_other_spheres_pay_only_for_neutral_cards():
    t = Table(["Gimli", "Eleanor"], hand=["Citadel Plate", "Faramir", "Gandalf"], resources=3)
    assert t.begin("planning").options == ["play:gandalf", "pass"]
    assert t.why_not("Citadel Plate") == "costs 4, and you have 3 for it"
    assert t.why_not("Faramir") == "needs a Leadership hero"


def test_an_ability_in_play_needs_no_matching_hero():
    assert Table(["Gimli"], allies=["Gléowine"]).begin("planning").offers("Use Gléowine")


@pytest.mark.parametrize("title", ["Faramir", "Celebrían's Stone"])
def test_a_unique_title_is_in_play_once(title):
    t = Table(["Aragorn"], hand=[title, title, GUARD], resources=10).begin("planning")
    t.choose(f"Play {title}")
    assert (t.offers(f"Play {GUARD}"), t.offers(f"Play {title}")) == (True, False)


def test_a_unique_title_in_the_discard_pile_blocks_nothing():
    t = Table(["Aragorn"], hand=["Faramir"], discard=["Faramir"], resources=4).begin("planning")
    assert t.offers("Play Faramir")


def test_restricted_counts_for_each_hero_apart():
    t = Table(["Gimli", "Thalin"], hand=["Dwarven Axe"]).set("Gimli", resources=2)
    t.attach("Dwarven Axe", "Gimli").attach("Citadel Plate", "Gimli").begin("planning")
    assert (t.choose("Play Dwarven Axe", "Thalin").kind, t.pile("discard")) == ("commit", [])


# Timing.


def test_a_delayed_effect_comes_before_a_forced_one():
    t = Table(["Glóin", "Gimli"], staging=["Goblin Sniper"], hand=["Sneak Attack", "Beorn"])
    t.set("Glóin", resources=1).begin("combat").choose("Sneak Attack").until("damage")
    assert (t.options, t.pile("hand")) == (["gloin", "gimli"], ["Beorn"])


def test_a_forced_effect_comes_before_a_response():
    t = Table(["Gimli"], allies=[GUARD], engaged=[TROLL]).attach("Horn of Gondor", "Gimli")
    t.begin("combat").choose(GUARD)
    assert (t.kind, t.threat, t["Gimli"].resources) == ("response", 25 + 4, 0)


def test_you_order_forced_effects():
    t = Table(["Gimli", "Thalin"]).attach("Shadow Key", "Thalin").attach("Dungeon Torch", "Thalin")
    t.set("Thalin", damage=3).begin("refresh").choose("Shadow Key")
    assert ("Thalin" in t, t.threat) == (False, 25 + 1)  # the Torch fell before it could burn


def test_responses_to_one_occurrence_come_in_your_order_and_once_each():
    t = Table(["Théodred"], allies=["Lórien Guide"], active=GATE).begin("quest")
    assert len(t.commit("Théodred", "Lórien Guide").options) == 3
    assert t.choose("Use Lórien Guide").options == ["use:theodred", "pass"]
    assert t.choose("pass")["Théodred"].resources == 1  # the next round's, and no more


def test_a_response_that_follows_a_cleared_stage_lands_on_the_next():
    t = Table(["Legolas"], stage="To the River...", progress=8, engaged=[TROLL])
    t.attach("Forest Snare", TROLL).set(TROLL, damage=8).attach("Dwarven Axe", "Legolas")
    t.begin("combat").attack(TROLL).choose("Use Legolas")
    assert (t.quest.name, t.quest.progress) == ("Anduin Passage", 2)


def test_lasting_effects_stack_and_outlive_their_source():
    t = Table(["Gimli"], allies=["Faramir"], encounter=["The Necromancer's Reach"])
    t.attach("The Favor of the Lady", "Gimli").set("Faramir", damage=2).begin("quest")
    t.choose("Use Faramir").commit("Gimli")
    assert ("Faramir" in t, t.quest.progress) == (False, 2 + 1 + 1)


def test_two_guarded_objectives_get_a_guard_each_in_order():
    t = Table(["Éowyn"], encounter=["Shadow Key", "Dungeon Torch", GATE, ADDER]).begin("quest")
    t.commit("Éowyn")
    assert (t["Shadow Key"].host, t["Dungeon Torch"].host) == ("forest-gate", "marsh-adder")


def test_an_objective_follows_its_location_and_is_freed_by_exploring_it():
    t = Table(["Éowyn"], staging=["Great Forest Web"])
    t.put("Shadow Key", "guarded", "Great Forest Web")
    t.begin("travel").choose("Great Forest Web").commit("Éowyn").until("3.4")
    assert t.offers("Shadow Key")


# Empty decks.


def test_an_empty_player_deck_is_never_reshuffled():
    t = Table(["Beravor"], discard=["Feint"], filler=0).begin("resource")
    assert (t.pile("hand"), t.pile("discard"), t.result) == ([], ["Feint"], None)
    assert t.why_not("Beravor") == "you cannot draw"


def test_a_draw_takes_what_is_left():
    t = Table(["Beravor"], deck=["Feint"], filler=0).begin("planning").choose("Use Beravor")
    assert t.pile("hand") == ["Feint"]


def test_the_encounter_deck_is_remade_as_the_quest_phase_begins():
    t = Table(["Gimli"], encounter_discard=[GATE], filler=0).begin("quest")
    assert (t.kind, len(t.state.encounter_deck), t.pile("encounter_discard")) == ("commit", 1, [])


def test_the_last_card_is_staged_before_the_deck_is_remade():
    t = Table(["Gimli"], staging=[GATE], encounter=["Despair"], filler=0, encounter_discard=[ORCS])
    t.begin("quest").commit()
    assert sorted(names(t.state.encounter_deck.unaccounted())) == ["Despair", ORCS]


def test_a_surge_on_the_last_card_reaches_into_the_new_deck():
    t = Table(["Gimli"], encounter=["Wolf Rider"], encounter_discard=[GATE], filler=0)
    assert t.begin("quest").commit().zone("staging") == ["Wolf Rider", GATE]


def test_a_card_discarded_later_in_the_quest_phase_remakes_an_empty_deck():
    t = Table(["Éowyn"], active="Tower Gate", encounter=[GATE], filler=0).begin("quest")
    t.commit("Éowyn")
    assert (len(t.state.encounter_deck), t.pile("encounter_discard")) == (1, [])


def test_a_search_that_takes_the_last_card_remakes_the_deck():
    cards = {"encounter": [GATE, SPAWN], "encounter_discard": [ORCS], "filler": 0}
    t = Table(["Éowyn"], stage="A Fork in the Road", hand=["Feint"], **cards)
    at_real_table(t, "random").begin("quest").commit("Éowyn").until("random")
    t.choose("Don't Leave the Path!")
    assert (t.game.question.about, len(t.state.encounter_deck)) == ("3.4", 1)


def test_outside_the_quest_phase_the_encounter_deck_stays_empty():
    cards = {"staging": ["Mountains of Mirkwood", GATE], "encounter_discard": [TROLL], "filler": 0}
    t = Table(["Gimli"], engaged=[ORCS], **cards).begin("travel")
    assert t.why_not("Mountains of Mirkwood") == "the encounter deck is empty"
    assert (t.until("defend").state.shadows, t.pile("encounter_discard")) == ([], [TROLL])


# Facedown shadow cards and searches.


def spider_search(*table, seed=0):
    """Legolas clears the Fork in combat. The Spawn is in the deck or the Troll's shadow card."""
    cards = {"hand": ["Quick Strike"], "resources": 1, "filler": 0}
    t = Table(["Legolas"], stage="A Fork in the Road", engaged=[ADDER, TROLL], **cards)
    t.state.encounter_deck.shuffle(t.game, [code(SPAWN), code("Despair")])
    t.state.encounter_deck.put_on_top(code(GATE))
    t.game.setup = t.game.setup._replace(table=("random", *table), seed=seed)
    t.set(ADDER, damage=6).begin("combat").choose("Quick Strike", ADDER, "Use Legolas")
    return t.choose("Don't Leave the Path!")


def test_a_search_cannot_find_a_card_that_lies_facedown():
    outcomes = set()
    for seed in range(12):
        t = spider_search(seed=seed)
        [shadow] = [event.name for event in t.game.events if isinstance(event, ShadowTurned)]
        outcomes.add((SPAWN in t.zone("staging"), shadow))
    assert outcomes == {(True, "Despair"), (False, SPAWN)}


def test_at_a_real_table_a_searched_card_may_be_not_there():
    t = spider_search(ENCOUNTER)
    assert t.options == ["ungoliants-spawn", "not-there"]
    assert told(t)[-1] == "Search the encounter deck and its discard pile for a Spider."
    assert (SPAWN in t.choose("not-there"), t.offers(SPAWN)) == (False, True)


def test_at_a_real_table_a_found_card_cannot_turn_up_as_a_shadow():
    t = spider_search(ENCOUNTER).choose(SPAWN)
    assert any(line.startswith("Shadow card: Despair") for line in t.log)


def test_at_a_real_table_an_unused_shadow_is_named_as_it_is_discarded():
    t = Table(["Gimli"], engaged=[ORCS]).attach("Forest Snare", ORCS)
    t.state.encounter_deck.shuffle(t.game, [code(SPAWN)])
    at_real_table(t, ENCOUNTER).begin("combat").choose("pass")
    assert t.game.question.prompt == "Discard an unused shadow card. Which card was it?"
    assert (t.choose(SPAWN).pile("encounter_discard"), t.threat) == ([SPAWN], 25 + 1)


# What to do with real cards.


def test_a_real_table_is_told_how_to_set_up():
    assert told(Table.dealt(MIRKWOOD, ["Gimli"], table=[ENCOUNTER])) == [
        "Shuffle the encounter deck.",
        "Take out of the encounter deck: Forest Spider, Old Forest Road.",
        "Shuffle the encounter deck.",
    ]


def test_only_the_decks_at_the_table_are_spoken_of():
    assert told(Table.dealt(MIRKWOOD, ["Gimli"])) == []


def test_a_real_table_is_told_where_encounter_cards_go():
    t = Table(["Éowyn"], active="Gladden Fields", engaged=[ORCS], encounter=["Despair"], filler=0)
    at_real_table(t, ENCOUNTER).begin("quest").commit("Éowyn")
    assert told(t)[:4] == [
        "Put Despair on the encounter discard pile.",
        "Shuffle the encounter discard pile into the encounter deck.",
        "Put Gladden Fields in the victory display.",
        f"Deal a facedown shadow card to {ORCS}.",
    ]


@pytest.mark.parametrize(("moves", "place"), [("yes", "at the bottom"), ("no", "on top")])
def test_a_real_table_is_told_where_a_seen_card_goes(moves, place):
    t = at_real_table(Table(["Denethor", "Gimli"], encounter=[TROLL]), ENCOUNTER).begin("planning")
    assert told(t.choose("Use Denethor", moves)) == [f"Put {TROLL} {place} of the encounter deck."]


def test_a_real_table_is_told_about_its_own_deck():
    t = Table(["Gimli"], allies=["Beorn"], staging=["Tower Gate"], deck=["Feint"])
    at_real_table(t, PLAYER).begin("travel").choose("Tower Gate", "Use Beorn")
    assert told(t) == [
        "Lay the top card of your deck facedown as an Orc Guard.",
        "Shuffle Beorn into your deck.",
    ]


# The end.


def test_a_failed_quest_can_eliminate_you_at_once():
    t = Table(["Gimli"], threat=48).begin("quest").commit()
    assert (t.result, t.state.phase) == ((False, "threat reached 50", None), "quest")


def test_allies_do_not_keep_you_in_the_game():
    t = Table(["Gimli"], allies=[GUARD], engaged=[TROLL]).begin("combat").choose("pass")
    assert t.result.cause == "all heroes are dead"


def test_a_win_in_the_refresh_phase_does_not_count_that_round():
    hand = ["Sneak Attack", "Gandalf"]
    t = Table(
        ["Glóin"], stage="Ambush on the Shore", engaged=[ORCS], hand=hand, resources=1, round=3
    )
    t.begin("refresh").choose("Sneak Attack", "Use Gandalf", ORCS)
    assert t.result.score == 26 + 2 * 10
