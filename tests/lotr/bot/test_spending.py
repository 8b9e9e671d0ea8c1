"""Cards and allies are not thrown away for a passing gain, and are spent when that is their use."""

import pytest

from support.card_bot import after_the_enemies, play_phase
from support.card_table import Table

RIDERS = ["Hirgon", "Lothíriel", "Éomer"]


def held(t):
    return len(t.state.hand)


@pytest.mark.parametrize(("ally", "kept"), [("West Road Traveller", 1), ("Escort from Edoras", 0)])
def test_an_ally_is_lent_to_one_quest_only_if_it_would_not_have_stayed(ally, kept):
    t = Table(RIDERS, hand=[ally], staging=["Necromancer's Pass", "Forest Gate"], threat=27)
    assert held(play_phase(t.begin("quest"))) == kept


@pytest.mark.parametrize(
    ("enemy", "stays"), [("Forest Spider", True), ("Ungoliant's Spawn", False)]
)
def test_a_last_charge_is_made_only_where_it_brings_the_kill(enemy, stays):
    t = Table(["Éomer"], allies=["Riddermark Knight"], engaged=[enemy])
    if not stays:
        t.set(enemy, damage=4)
    play_phase(after_the_enemies(t))
    assert not t.state.all_engaged
    assert ("Riddermark Knight" in t) == stays


def test_an_ally_is_not_discarded_to_engage_an_enemy_who_is_coming_anyway():
    t = Table(RIDERS, allies=["Westfold Outrider"], staging=["Forest Spider"], threat=27)
    assert "Westfold Outrider" in play_phase(t.begin("planning"))


def test_an_attachment_that_draws_round_after_round_is_played():
    t = Table(RIDERS, hand=["Horn of the Mark"], resources=1)
    assert "Horn of the Mark" in play_phase(t.begin("planning"))


def test_idle_resources_buy_the_first_blow_and_a_defender_is_kept_for_the_survivor():
    engaged = ["Forest Spider", "Black Forest Bats"]
    t = Table(RIDERS, hand=["Oath of Eorl"], engaged=engaged, resources=3)
    play_phase(t.set("Forest Spider", damage=2).set("Lothíriel", exhausted=True).begin("combat"))
    assert "Forest Spider" not in t
    assert [t[hero].damage for hero in RIDERS] == [0, 0, 0]


def test_idle_resources_buy_a_kill_in_the_staging_area():
    t = Table(RIDERS, hand=["Forth Eorlingas!"], staging=["Hummerhorns"], resources=3)
    assert "Hummerhorns" not in play_phase(t.begin("combat"))


def test_whoever_earns_progress_by_a_kill_has_a_part_in_it():
    t = Table(["Legolas", "Thalin"], engaged=["Black Forest Bats"])
    assert play_phase(after_the_enemies(t)).quest.progress == 2


def test_a_cheap_ally_takes_the_blow_where_its_death_arms_an_avenger():
    t = Table(["Éomer"], allies=["Snowbourn Scout"], engaged=["Dol Guldur Beastmaster"])
    assert "Dol Guldur Beastmaster" not in play_phase(
        t.set("Dol Guldur Beastmaster", damage=1).begin("combat")
    )


def test_an_attack_on_the_staging_area_is_not_bought_for_one_who_must_defend():
    t = Table(
        ["Éomer"],
        hand=["Forth Eorlingas!"],
        staging=["Hummerhorns"],
        engaged=["Ungoliant's Spawn"],
        resources=3,
    )
    assert "Forth Eorlingas!" in play_phase(t.begin("combat")).pile("hand")


def test_a_toll_is_paid_for_a_location_that_would_stay_staged_all_game():
    t = Table(["Glorfindel", "Beravor"], staging=["Mountains of Mirkwood"])
    assert play_phase(t.begin("travel")).state.active is not None


def test_a_seer_whom_the_fight_did_not_need_looks_at_the_next_card():
    t = Table(["Denethor", "Aragorn"], engaged=["Black Forest Bats"])
    assert "You use Denethor." in play_phase(after_the_enemies(t)).log


def test_damage_goes_to_the_staged_enemy_whose_coming_would_kill_a_hero():
    t = Table(RIDERS, hand=["Gandalf"], staging=["Hummerhorns"], resources=2, threat=38)
    assert "Hummerhorns" not in play_phase(t.begin("planning"))


def test_of_two_heroes_who_could_fall_the_one_with_more_to_give_is_spared():
    t = Table(["Hirgon", "Éomer"], engaged=["Ungoliant's Spawn"])
    t.set("Hirgon", exhausted=True).set("Éomer", exhausted=True)
    assert "Éomer" in play_phase(t.begin("combat"))


def test_the_only_cheap_defender_is_not_the_one_to_exhaust():
    t = Table(
        ["Éomer", "Théodred", "Eleanor"],
        allies=["Snowbourn Scout"],
        engaged=["Ungoliant's Spawn"],
        encounter=["King Spider"],
    )
    assert not play_phase(t.begin("quest").choose("done"))["Snowbourn Scout"].exhausted
