"""The bot counts on the help that its hand can bring, and keeps the resources for it."""

from support.card_bot import play_phase
from support.card_table import Table

RIDERS = ["Hirgon", "Lothíriel", "Éomer"]


def test_a_hero_quests_for_the_ally_whom_success_brings_to_the_fight():
    t = Table(RIDERS, hand=["Westfold Lancer"], staging=["Forest Spider"], threat=27, resources=1)
    assert "Westfold Lancer" in play_phase(t.begin("quest"))


def test_an_attachment_waits_if_it_would_leave_too_little_for_that_ally():
    hand = ["Westfold Lancer", "Firefoot"]
    t = Table(RIDERS, hand=hand, staging=["Forest Spider"], threat=27, resources=1)
    assert "Firefoot" not in play_phase(t.begin("planning"))


def test_heroes_who_stand_alone_buy_a_defender_before_a_weapon():
    hand = ["Riddermark Knight", "Firefoot"]
    t = Table(RIDERS, hand=hand, staging=["Forest Spider"], threat=27, resources=1)
    assert "Riddermark Knight" in play_phase(t.begin("planning"))


def test_a_hero_in_a_web_keeps_the_resources_to_ready():
    t = Table(["Éomer"], allies=["Guthlaf"], hand=["Horseback Archer"], resources=3)
    t.attach("Caught in a Web", "Éomer").set("Éomer", exhausted=True)
    assert "Horseback Archer" not in play_phase(t.begin("planning"))


def test_the_best_fighter_quests_when_a_parting_ally_will_ready_him():
    staging = ["Necromancer's Pass", "Forest Spider"]
    t = Table(RIDERS[1:], hand=["Éomund"] * 3, staging=staging, threat=27)
    play_phase(t.begin("quest"))
    assert "Questing: Lothíriel and Éomer." in t.log
    assert not t["Éomer"].exhausted


def test_a_defender_quests_when_the_road_ahead_will_ready_him():
    t = Table(["Gimli"], staging=["Old Forest Road", "Forest Spider"], threat=27)
    assert "Questing: Gimli." in play_phase(t.begin("quest")).log


def test_an_ally_for_one_quest_is_not_paid_for_if_a_hero_can_bring_him():
    t = Table(RIDERS, hand=["Escort from Edoras"], resources=2)
    assert "Escort from Edoras" not in play_phase(t.begin("planning"))
