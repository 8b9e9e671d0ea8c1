"""What a practised player looks ahead to: the clock, the hand's spare cards and the next draw."""

import pytest

from lonehand.engine.deck import Deck
from lonehand.games.lotr.bot.choices import peril
from lonehand.games.lotr.bot.clock import THREAT_PACE, threat_pace
from lonehand.games.lotr.bot.hand import wish
from lonehand.games.lotr.bot.hazards import next_cards
from lonehand.games.lotr.bot.progress import Stakes
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.state import PLAYER_DECK
from support.card_bot import advice, play_phase
from support.card_table import Table, code

HEROES = ["Théodred", "Éowyn", "Beravor"]
GUARD = "Guard of the Citadel"


def test_the_clock_runs_faster_with_gollum_to_guard():
    t = Table(HEROES, allies=["02130"], stage="Through the Forest")
    assert threat_pace(t.game) == THREAT_PACE + 3


def test_the_last_point_of_a_stage_is_worth_more_than_three_others():
    t = Table(HEROES, allies=["02130"], stage="Through the Forest")
    of = Stakes(t.game).of
    assert of(12) - of(11) > of(11) - of(8)


def test_it_draws_before_it_spends():
    t = Table(HEROES, hand=[GUARD], deck=[GUARD] * 5, resources=2)
    assert "Beravor" in advice(t.begin("planning"))


@pytest.mark.parametrize(("staging", "cancelled"), [([], False), (["Hill Troll"], True)])
def test_a_little_threat_is_cancelled_when_it_would_wake_a_troll(staging, cancelled):
    t = Table(
        ["Éowyn", "Denethor"],
        hand=["A Test of Will"],
        staging=staging,
        encounter=["Pursued by Shadow"],
        resources=1,
        threat=29,
    )
    t.set("Denethor", exhausted=True)
    assert (play_phase(t.begin("quest")).threat == 29) == cancelled


def test_it_saves_for_less_threat_while_a_troll_is_about_to_wake():
    hand = ["The Galadhrim's Greeting", "Unexpected Courage"]
    t = Table(HEROES, hand=hand, staging=["Hill Troll"], threat=29)
    t.set("Éowyn", resources=2)
    assert "Unexpected Courage" not in play_phase(t.begin("planning"))


def test_a_hero_who_can_discard_for_defence_faces_the_troll_in_an_allys_place():
    t = Table(HEROES, allies=["Faramir"], engaged=["Hill Troll"], hand=["Grim Resolve"] * 3)
    t.attach("Protector of Lórien", "Beravor")
    play_phase(t.begin("combat"))
    assert ("Faramir" in t, t["Beravor"].damage) == (True, 1)


@pytest.mark.parametrize(("deck", "kept"), [([GUARD], False), (["Gandalf"], True)])
def test_a_sneak_attack_waits_for_gandalf_while_he_is_in_the_deck(deck, kept):
    hand = ["Sneak Attack", "Silverlode Archer"]
    t = Table(["Théodred"], engaged=["Wolf Rider"], hand=hand, resources=1)
    t.state.deck = Deck(PLAYER_DECK, [code(name) for name in deck])
    assert (code("Sneak Attack") in play_phase(t.begin("combat")).state.hand) == kept


def test_willpower_is_wanted_more_as_locations_pile_up():
    clear, crowded = Table(HEROES), Table(HEROES, staging=["Necromancer's Pass"] * 2)
    assert wish(crowded.game, code(GUARD)) > wish(clear.game, code(GUARD))


def test_a_threat_that_varies_is_read_off_the_table():
    t = Table(HEROES, allies=[GUARD] * 3, stage="The Hunt Begins")
    t.state.encounter_deck.top = (code("The Old Ford"),)
    assert next_cards(t.game, 1)[0].threat == {3: 1.0}


@pytest.mark.parametrize(("staging", "wanted"), [([], True), (["Signs of Gollum"], False)])
def test_one_clue_is_enough(staging, wanted):
    g = Table(HEROES, staging=staging, stage="A New Terror Abroad").game
    clue, other = (peril(g, PRINTED[code(name)]) for name in ("Signs of Gollum", "The East Bank"))
    assert (clue < other) == wanted


def test_a_hero_does_not_draw_in_planning_with_an_enemy_to_face():
    t = Table(HEROES, allies=["Beorn"], engaged=["Forest Spider"], deck=[GUARD] * 5, resources=3)
    assert not play_phase(t.begin("planning"))["Beravor"].exhausted
