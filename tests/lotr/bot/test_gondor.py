"""Blunders that were seen in the quests of Gondor, each as a position."""

import pytest

from lonehand.engine.deck import Deck
from lonehand.games.lotr.bot.goals import goal_of
from lonehand.games.lotr.packs.gondor.underworld import UNDERWORLD, bury
from lonehand.games.lotr.rules.facedown import make_deck
from support.card_bot import advice, after_the_enemies, play_phase
from support.card_table import Table, code

HEROES = ["Denethor", "Glorfindel", "Beravor"]
ENT, MALICE = "Wandering Ent", "The Master's Malice"


def engagement(t):
    return advice(t.begin("encounter").until("engage"))


def test_it_goes_to_meet_an_enemy_whose_ambush_would_kill_its_allies():
    t = Table(HEROES, allies=["Guard of the Citadel"] * 3, staging=["Zealous Traitor"])
    assert "Zealous Traitor" in engagement(t)


def test_it_takes_a_wound_from_the_assassin_before_he_comes_for_a_hero():
    t = Table(HEROES, allies=[ENT] * 3, staging=["Umbar Assassin"], threat=39)
    assert "Umbar Assassin" in engagement(t)


def test_it_keeps_more_at_home_when_enemies_lie_under_the_active_location():
    def questers(hidden):
        brigands = ["Lossarnach Bandit"]
        t = Table(HEROES, allies=[ENT], encounter=brigands, active="Storehouse", stage="Conspiracy")
        make_deck(t.game, UNDERWORLD, tuple(map(code, brigands)))
        bury(t.game, t["Storehouse"], hidden)
        return advice(t.begin("quest").until("commit"))

    assert "Denethor" in questers(0)
    assert "Denethor" not in questers(1)


@pytest.mark.parametrize(("plot", "draws"), [("Unholy Alliance", True), ("Up in Flames", False)])
def test_it_does_not_draw_from_a_deck_that_is_burning(plot, draws):
    t = Table(HEROES, hand=[ENT] * 4, staging=[plot], stage="The Grand Design")
    assert (len(play_phase(t.begin("combat")).state.hand) > 4) is draws


@pytest.mark.parametrize("troubled", [False, True])
def test_a_hero_in_local_trouble_does_not_draw(troubled):
    t = Table(HEROES, hand=[ENT] * 4, threat=35)
    if troubled:
        t.attach("Local Trouble", "Beravor")
    assert (len(play_phase(t.begin("combat")).state.hand) == 4) is troubled


def test_no_more_strike_the_nazgul_than_its_one_wound_takes():
    t = Table(HEROES, allies=[ENT] * 3, engaged=["06153"], stage="The Morgul Rider")
    play_phase(after_the_enemies(t.set("Beravor", exhausted=True)))
    assert t["06153"].damage == 1
    assert sum(card.exhausted for card in t.state.all_characters if card.name == ENT) == 1


def test_it_loses_two_heroes_rather_than_the_game():
    heroes = ["Éowyn", "Sam Gamgee", "Denethor"]
    t = Table(heroes, allies=["Guard of the Citadel", ENT] * 4, encounter=[MALICE])
    assert play_phase(t.begin("quest")).result is None


@pytest.mark.parametrize(("later", "kept"), [("Forest Gate", False), (MALICE, True)])
def test_its_last_cancel_is_kept_for_a_far_worse_treachery(later, kept):
    t = Table(
        ["Éowyn", "Sam Gamgee", "Denethor"],
        hand=["A Test of Will"],
        resources=1,
        filler=5,
    )
    t.state.encounter_deck.shuffle(t.game, [code(later)])
    t.state.encounter_deck.put_on_top(code("Watcher in the Wood"))
    t.begin("quest").commit("Éowyn", "Sam Gamgee", "Denethor")
    assert ("A Test of Will" in play_phase(t).pile("hand")) is kept


def test_murzag_is_left_to_wait_while_the_party_is_small():
    t = Table(HEROES, allies=[ENT] * 3, staging=["Murzag"], stage="06144", threat=26)
    assert engagement(t) == "Engage none"


@pytest.mark.parametrize("stage", ["06066", "The Defense"])
def test_no_enemy_bars_a_stage_that_ends_by_its_villagers_or_battlegrounds(stage):
    t = Table(HEROES, staging=["Orc Arbalesters"], stage=stage)
    assert not goal_of(t.game).prey(t["Orc Arbalesters"])


def cair_andros(**position):
    return Table(HEROES, stage="The Defense", **position)


def test_the_banks_are_held_first_since_they_fall_soonest():
    t = cair_andros(staging=["The Citadel", "The Approach", "The Banks"])
    assert "The Banks" in advice(t.begin("travel").until("travel"))


def test_the_citadel_takes_a_blow_that_would_kill_any_defender():
    t = cair_andros(allies=["08146"], staging=["The Citadel"], engaged=["Battering Ram"])
    assert play_phase(t.begin("combat"))["The Citadel"].damage == 7


@pytest.mark.parametrize(("stage", "kept"), [("Conspiracy", True), ("The Confrontation", False)])
def test_a_location_that_would_earn_a_token_is_kept_to_travel_to(stage, kept):
    t = Table(["04101", "Beravor"], staging=["City Street"], stage=stage)
    t.attach("Asfaloth", "04101")
    assert ("City Street" in play_phase(t.begin("quest"))) is kept


@pytest.mark.parametrize(
    ("shadow", "defender"), [("Morgul Tracker", "Beravor"), ("Orc Arsonist", "Gléowine")]
)
def test_a_hero_is_not_risked_where_shadow_cards_bring_more(shadow, defender):
    t = Table(["Beravor"], allies=["Gléowine"], engaged=["Orc Scramblers"], hand=[ENT] * 9)
    t.state.encounter_deck = Deck("encounter-deck", {code(shadow): 6, code("Forest Gate"): 2})
    t.set("Beravor", damage=2)
    assert defender in advice(t.begin("combat").until("defend"))


def test_an_ally_who_strengthens_many_others_is_not_the_one_to_be_given_up():
    host = ["Knights of the Swan", *["Hunter of Lamedon"] * 3, "Forlong", "Gléowine"]
    t = Table(["Hirluin the Fair"], allies=host, engaged=["Orc Vanguard"], hand=[ENT] * 9)
    for follower in t.state.all_characters[2:-1]:
        follower.exhausted = True
    assert "Gléowine" in advice(t.begin("combat").until("defend"))


def test_the_vanguard_is_not_left_to_keep_every_hero_from_spending():
    allies = ["Guard of the Citadel", ENT]
    t = Table(HEROES, allies=allies, staging=["Orc Vanguard"], stage="06145", resources=3)
    assert "Orc Vanguard" in engagement(t)
