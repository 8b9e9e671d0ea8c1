"""Made-up cards, which the bot can price only by trial."""

import pytest

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, Choice, Cost, Target
from lonehand.games.lotr.bot.strategy import STRATEGY
from lonehand.games.lotr.records import MOST_USES
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.paying import add_resources
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.table import by_id, enemies, locations, your_heroes
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import cancel
from lonehand.games.lotr.triggers import WOULD_RESOLVE_REVEALED
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT, Threat
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND
from support.card_bot import advice, play_phase
from support.card_table import Table
from support.made_up import AN_ENEMY, made_up_ally

A_LOCATION = Target("choose a location", lambda g, use: locations(g), "no location")
A_CHARACTER = Target("choose a character", lambda g, use: g.state.all_characters, "nobody")


@pytest.fixture
def stranger(monkeypatch):
    yield from made_up_ally(monkeypatch)


def beside(stranger, heroes, **position):
    return Table(heroes, allies=[stranger.code], **position)


@pytest.mark.parametrize("purpose", ["", "unheard-of", "heal", "draw", "ready", "willpower"])
def test_damage_goes_where_it_kills_whatever_the_card_says_it_is_for(stranger, purpose):
    @stranger.action(purpose, cost=EXHAUST_IT, target=AN_ENEMY)
    def shoot(g, use):
        deal_damage(g, [use.target], 2, use.card)

    t = beside(stranger, ["Denethor"], engaged=["Forest Spider", "Wolf Rider"])
    assert advice(t.begin("combat")) == "Use Stranger on Wolf Rider"


@pytest.mark.parametrize("purpose", ["strike", "staging-threat", "stop-attack", "claim", "cancel"])
def test_a_purpose_that_wants_a_target_does_without(stranger, purpose):
    stranger.action(purpose, cost=EXHAUST_IT)(lambda g, use: change_threat(g, -2, use.card))
    assert play_phase(beside(stranger, ["Gimli"]).begin("combat")).threat == 25 - 2 + 1


def test_an_ability_that_does_harm_is_left_alone(stranger):
    stranger.action("")(lambda g, use: change_threat(g, 1, use.card))
    assert advice(beside(stranger, ["Gimli"]).begin("combat")) == "Continue"


@pytest.mark.parametrize(("threat", "used"), [(1, True), (9, False)])
def test_a_new_cost_is_weighed_against_the_effect(stranger, threat, used):
    class Dread(Cost):
        def pay(self, g, card, chosen):
            change_threat(g, threat, card)

    stranger.action("draw", size=3, cost=Dread(), limit=ONCE_A_ROUND)(lambda g, use: draw(g, 3))
    assert (advice(beside(stranger, ["Gimli"]).begin("planning")) == "Use Stranger") == used


def test_willpower_is_kept_until_staging_has_shown_the_need(stranger):
    @stranger.action("", cost=EXHAUST_IT, target=A_CHARACTER)
    def cheer(g, use):
        lasting(g, use.card, aspects.WILLPOWER, [use.target], 2)

    t = beside(stranger, ["Gimli", "Legolas"]).begin("planning")
    assert advice(t) == "Done planning"
    assert advice(t.commit("Legolas").until("3.3")) == "Use Stranger on Legolas"


def test_defence_is_raised_when_it_saves_the_defender(stranger):
    @stranger.action("", cost=DISCARD_IT, target=A_CHARACTER)
    def shield(g, use):
        lasting(g, use.card, aspects.DEFENCE, [use.target], 3)

    t = beside(stranger, ["Gimli", "Éowyn"], engaged=["Hill Troll"]).begin("combat")
    t.until("defend").choose("Éowyn").until("6.4.2")
    assert advice(t) == "Use Stranger on Éowyn"


def test_progress_goes_where_it_explores(stranger):
    @stranger.action("", cost=EXHAUST_IT, target=A_LOCATION)
    def scout(g, use):
        explore(g, [use.target], 2, use.card)

    t = beside(stranger, ["Gimli"], staging=["Gladden Fields", "Great Forest Web"])
    assert advice(t.begin("planning")) == "Use Stranger on Great Forest Web"


@pytest.mark.parametrize("kind", ["riddle", "damage", "defend", "gift", "commit", "travel", "x"])
def test_each_option_of_a_strange_question_is_tried(stranger, kind):
    @stranger.action("", cost=EXHAUST_IT)
    def riddle(g, use):
        answers = {str(change): Choice(str(change), change) for change in (3, -4, -1)}
        change_threat(g, g.ask(kind, "Which?", answers).value, use.card)

    assert play_phase(beside(stranger, ["Gimli"]).begin("planning")).threat == 25 - 4


def test_a_strange_set_takes_only_the_members_that_help(stranger):
    @stranger.action("", cost=EXHAUST_IT)
    def blast(g, use):
        targets = by_id([*your_heroes(g), *enemies(g)])
        deal_damage(g, g.ask_set("blast", "Whom?", targets, about=use), 3, use.card)

    t = beside(stranger, ["Gimli"], engaged=["Wargs", "Wolf Rider"]).begin("combat")
    assert (play_phase(t).zone("engaged"), t["Gimli"].damage) == ([], 0)


def test_a_response_that_cancels_is_worth_the_harm_averted(stranger):
    stranger.response(WOULD_RESOLVE_REVEALED, ANY, "", cost=Threat(3))(
        lambda g, use: cancel(g, use.event)
    )

    def against_the_reach(wounds):
        t = beside(stranger, ["Gimli", "Legolas"], encounter=["The Necromancer's Reach"])
        return advice(t.set("Gimli", damage=wounds).begin("quest").commit("Gimli"))

    assert against_the_reach(4).startswith("Use Stranger")
    assert against_the_reach(0) == "Pass"


def test_a_free_action_that_changes_nothing_is_never_used(stranger):
    stranger.action("resources")(lambda g, use: None)
    assert advice(beside(stranger, ["Gimli"]).begin("planning")) == "Done planning"


def test_a_free_gain_is_not_taken_without_end_even_by_a_bot_with_no_memory(stranger):
    @stranger.action("")
    def charm(g, use):  # always a new effect, which the bot takes on trust
        lasting(g, use.card, aspects.NO_ATTACHMENTS, [use.card], len(g.state.effects) + 1)

    t = beside(stranger, ["Gimli"]).begin("planning")
    for _ in range(MOST_USES):
        assert STRATEGY.player()(t.game, t.game.question) == "use:stranger"
        t.choose("use:stranger")
    assert advice(t) == "Done planning"


def test_it_never_spends_a_partners_resources_however_much_that_gains(stranger):
    @stranger.action("", cost=EXHAUST_IT, target=A_CHARACTER)
    def borrow(g, use):
        if use.target.resources:
            add_resources(g, use.target, -1, use.card.name)
            draw(g, 4)

    def advice_with(own):
        t = beside(stranger, ["Gimli"], resources=own).seat(["Éowyn"], resources=5)
        return advice(t.begin("planning"))

    assert advice_with(own=1) == "Player 1: Use Stranger on Gimli"
    assert advice_with(own=0) == "Player 1: Done planning"


def test_an_attachment_whose_bonus_looks_for_its_own_card_can_be_weighed():
    t = Table(["Gimli"], hand=["Keeping Count"]).begin("planning")
    assert advice(t) == "Play Keeping Count"


def test_an_event_that_brings_one_resource_for_nothing_is_played():
    t = Table(["Aragorn", "Denethor"], hand=["Wealth of Gondor"]).begin("planning")
    assert play_phase(t)["Denethor"].resources == 1
