"""Where a table of several players is stopped."""

from lonehand.games.lotr import records
from lonehand.games.lotr.display.stops import routine
from support.card_table import Table


def stop(table):
    """Skip what is routine. Returns who is asked next, and at what window or kind of question."""
    while (option := routine(table.game, {})) is not None:
        table.game.answer(option)
    question = table.game.question
    return question.seat, question.about if question.kind == "action" else question.kind


def test_each_player_plans_once_and_is_not_stopped_in_the_others_turn():
    t = Table(["Beravor"], hand=["Gléowine"], resources=2)
    t.seat(["Éowyn"], hand=["Wandering Took", "Feint"], resources=2).begin("planning")
    assert stop(t) == (0, "2.2")
    assert stop(t.choose("pass")) == (1, "2.2")
    assert stop(t.choose("Play Wandering Took")) == (0, "commit")


def test_an_attachment_from_a_partner_is_used_at_once_if_nobody_would_decline():
    t = Table(["Gimli"]).seat(["Aragorn"], hand=["Steward of Gondor"], resources=2)
    assert stop(t.begin("planning")) == (1, "2.2")
    stop(t.choose("Play Steward of Gondor", "gimli"))
    assert t["Gimli"].resources == 2


def test_a_player_is_stopped_to_save_a_partners_hero():
    t = Table(["Éowyn"], engaged=["Hill Troll"]).seat(["Gimli"], hand=["Feint"], resources=1)
    seat, window = stop(t.begin("combat"))
    assert (seat, t.offers("Play Feint"), window in ("6.2", "6.4b")) == (1, True, True)


def test_a_player_is_stopped_to_keep_a_partner_in_the_game():
    t = Table(["Gimli"], threat=49).seat(["Éowyn"], hand=["The Galadhrim's Greeting"], resources=3)
    stop(t.begin("combat"))
    assert (t.offers("Play The Galadhrim's Greeting"), t.threat) == (True, 49)


def test_nobody_is_stopped_for_an_action_that_changes_nothing():
    t = Table(["Gimli"], hand=["Blade Mastery"], resources=1)
    t.seat(["Legolas"], hand=["Blade Mastery"], resources=1)
    assert stop(t.begin("quest")) == (0, "commit")


def test_an_enemy_that_would_engage_anyway_is_offered_since_it_matters_whom():
    t = Table(["Gimli"], staging=["Dol Guldur Orcs"]).seat(["Legolas"])
    assert stop(t.begin("encounter")) == (0, "engage")


def test_an_ability_that_keeps_coming_back_is_left_to_the_player():
    t = Table(["Aragorn"]).attach("Steward of Gondor", "Aragorn").begin("planning")
    assert routine(t.game, {}) == "use:steward-of-gondor"
    key = t.game.question.options["use:steward-of-gondor"].ability.key
    for _ in range(records.MOST_USES):
        records.USES.note(t.game, key)
    assert routine(t.game, {}) is None
