"""Kinds of blunder that were seen in the bot's games, each as a position."""

import pytest

from lonehand.engine.deck import Deck
from lonehand.games.lotr.scenarios import SCENARIOS
from support.card_bot import advice, play_phase
from support.card_table import Table, code

HEROES = ["Théodred", "Éowyn", "Beravor"]
TROLLS = ["Louis", "Morris", "Stuart", "Rupert"]
TRINKETS = ["Celebrían's Stone", "Protector of Lórien", "Unexpected Courage"]


def with_its_own_deck(t):
    cards = SCENARIOS[t.game.setup.scenario].encounter_cards
    t.state.encounter_deck = Deck("encounter-deck", {c.code: c.copies for c in cards if c.copies})
    return t


def questers(t):
    return advice(t.begin("quest").until("commit"))


def test_less_threat_comes_before_attachments_when_threat_is_about_to_end_the_game():
    t = Table(HEROES, hand=["Gandalf", *TRINKETS], resources=2, threat=47)
    assert play_phase(t.begin("planning")).threat == 47 - 5


@pytest.mark.parametrize(("threat", "saved"), [(30, False), (46, True)])
def test_it_saves_up_for_less_threat_when_time_is_short(threat, saved):
    t = Table(HEROES, hand=["Gandalf", "Celebrían's Stone"], threat=threat)
    t.set("Théodred", resources=2)
    assert ("Celebrían's Stone" not in play_phase(t.begin("planning"))) == saved


@pytest.mark.parametrize(("threat", "kept"), [(20, False), (30, True)])
def test_the_resource_for_a_feint_is_kept_when_a_troll_is_certain_to_attack(threat, kept):
    hand = ["Feint", "Blade of Gondolin"]
    t = Table(["Legolas", "Éowyn"], staging=["Hill Troll"], hand=hand, resources=1, threat=threat)
    assert play_phase(t.begin("planning"))["Legolas"].resources == kept


def test_four_willpower_does_not_stay_at_home_for_one_attack():
    t = Table(
        ["Éowyn", "Denethor", "Legolas"],
        engaged=["Forest Spider"],
        staging=["Necromancer's Pass"],
        threat=35,
    )
    assert "Éowyn" in questers(t)  # though with her, Legolas would kill the Spider


def test_it_quests_hard_when_no_enemy_is_in_play_and_the_eagle_bleeds():
    t = Table(HEROES, stage="Radagast's Request", allies=["Wilyador"], staging=["Forest Grove"])
    t = with_its_own_deck(t.set("Wilyador", damage=8))
    assert "Éowyn" in questers(t)


def test_it_does_not_fail_a_quest_by_enough_to_wake_a_great_enemy():
    t = Table(HEROES, engaged=["Forest Spider"], staging=["Hill Troll", "Forest Gate"], threat=26)
    assert play_phase(t.begin("quest")).threat < 30


def test_a_rally_does_not_tip_a_weak_party_into_the_trolls():
    allies = ["Faramir", "Guard of the Citadel", "Guard of the Citadel", "Snowbourn Scout"]
    t = Table(
        HEROES,
        allies=allies,
        stage="Grimbeorn's Quest",
        progress=6,
        staging=["The Carrock"],
        aside=TROLLS,
        threat=20,
    )
    assert play_phase(t.begin("quest")).quest.name == "Grimbeorn's Quest"


def against_the_trolls(**position):
    allies = ["Beorn", "Silverlode Archer", "Northern Tracker", "Snowbourn Scout"]
    return Table(HEROES, allies=allies, stage="Against the Trolls", threat=22, **position)


def test_it_takes_the_trolls_one_at_a_time():
    t = against_the_trolls(engaged=["Rupert"], staging=["Morris", "Stuart"])
    assert advice(t.begin("encounter").until("engage")) == "Engage none"


def test_a_snared_enemy_whose_text_still_does_harm_is_attacked():
    t = against_the_trolls(engaged=["Louis", "Rupert"], staging=["Morris", "Stuart"])
    t.attach("Forest Snare", "Louis").set("Louis", damage=3)
    assert "Louis" not in play_phase(t.begin("combat"))


def test_an_enemy_that_eats_an_ally_a_round_is_worn_down():
    t = Table(
        ["Aragorn", "Éowyn", "Beravor"],
        allies=["Snowbourn Scout", "Guard of the Citadel"],
        engaged=["Ungoliant's Spawn"],
        hand=["Beorn"] * 5,  # with an empty hand, Beravor does as well to draw
    )
    t.begin("quest")
    while t.state.round == 1:
        play_phase(t)
    assert t["Ungoliant's Spawn"].damage >= 3


def test_a_snare_is_not_laid_on_an_enemy_that_is_already_snared():
    t = Table(["Denethor"], engaged=["Hill Troll", "Chieftan Ufthak"], hand=["Forest Snare"])
    t.attach("Forest Snare", "Hill Troll").set("Denethor", resources=3)
    assert advice(t.begin("planning")) == "Play Forest Snare on Chieftan Ufthak"


def test_a_bonus_against_one_enemy_counts_towards_a_kill():
    t = Table(["Thalin", "Denethor"], engaged=["Forest Spider", "Dol Guldur Orcs"], filler=0)
    t.attach("Blade of Gondolin", "Thalin").begin("combat")
    assert "Dol Guldur Orcs" not in play_phase(t)  # Thalin's 2, and 1 against an Orc


def test_income_goes_to_the_hero_who_can_pay_for_the_deck():
    t = Table(["Hirluin the Fair", "Éowyn"], hand=["Steward of Gondor"], resources=2, filler=0)
    cards = {code("Knights of the Swan"): 9, code("Hunter of Lamedon"): 9, code("Lórien Guide"): 3}
    t.state.seats[0].deck = Deck("player-deck", cards)
    assert advice(t.begin("planning")) == "Play Steward of Gondor on Hirluin the Fair"


def test_a_guest_visits_before_he_is_paid_for():
    t = Table(HEROES, hand=["Gandalf", "Sneak Attack"], staging=["Hill Troll"], resources=2)
    t.state.threat = 29
    assert "Gandalf" not in play_phase(t.begin("planning"))
    assert code("Sneak Attack") in play_phase(t).state.discard


def test_an_event_does_not_take_the_resources_that_less_threat_will_need():
    t = Table(["Denethor", "Beravor"], hand=["Gandalf", "Lore of Imladris"], resources=2, threat=47)
    play_phase(t.set("Beravor", damage=2).begin("planning"))
    assert t["Denethor"].resources + t["Beravor"].resources + 2 >= 5  # by next round


@pytest.mark.parametrize(("enemy", "used"), [("Black Forest Bats", False), ("Hill Troll", True)])
def test_what_can_be_done_once_a_game_is_kept_for_a_great_enemy(enemy, used):
    t = Table(["145002", "Beregond"], allies=["Snowbourn Scout"], engaged=[enemy], threat=25)
    t.set("Éowyn", exhausted=True).set(enemy, damage=t[enemy].printed.hit_points // 3)
    assert (play_phase(t.begin("combat")).threat >= 25 + 3) == used


def test_a_hero_who_is_needed_on_the_quest_does_not_exhaust_to_draw_first():
    t = Table(HEROES, staging=["The Brown Lands", "Necromancer's Pass"], resources=2, threat=38)
    assert not play_phase(t.begin("planning"))["Beravor"].exhausted


def test_a_raider_stays_at_home_to_kill_in_the_staging_area():
    t = Table(["Éowyn", "Dúnhere"], staging=["Dol Guldur Beastmaster"], threat=20)
    assert "Dúnhere" not in questers(t.set("Dol Guldur Beastmaster", damage=3))


def test_it_does_not_travel_where_no_progress_can_be_made():
    t = Table(HEROES, stage="04138", staging=["Durin's Bane", "Second Deep"], threat=0)
    assert play_phase(t.begin("travel")).state.active is None


def test_it_clears_the_location_that_forbids_the_healing_it_has_come_for():
    t = Table(HEROES, stage="Radagast's Request", allies=["Wilyador"], staging=["Rhosgobel"])
    assert play_phase(t.begin("travel")).state.active.name == "Rhosgobel"


def test_a_hero_does_not_leave_the_game_to_add_one_to_a_healing():
    t = Table(["04128"], stage="Radagast's Request", allies=["Wilyador"], resources=2)
    t.state.hand.append(code("Lore of Imladris"))
    play_phase(t.set("Wilyador", damage=14).begin("planning"))
    assert t["Wilyador"].damage == 14 - 5 and "Elrond" in t
