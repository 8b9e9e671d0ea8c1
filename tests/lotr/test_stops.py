"""Where the card game stops for a player, and where it does not."""

import pytest

from lonehand.games.lotr.abilities import ABILITIES, ACTION, TEXTS, Use
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.display.relevance import is_understood
from lonehand.games.lotr.display.stops import routine
from lonehand.games.lotr.scenarios import SCENARIOS
from support.card_table import Table, code
from support.random_decks import hopeful_bot, random_setup


def stop(table, **preferences):
    """Skip what is routine. Returns the window, or else the kind, of the next question."""
    while (option := routine(table.game, preferences)) is not None:
        table.game.answer(option)
    return table.game.question.about if table.kind == "action" else table.kind


def after_committing(table, *questers, **preferences):
    assert stop(table.begin("quest"), **preferences) == "commit"
    table.commit(*questers)
    return stop(table, **preferences)


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ({}, "travel"),  # 4 against 2, and a point more finishes nothing
        ({"staging": ["Necromancer's Pass"]}, "3.3"),  # 4 against 5 fails
        ({"progress": 5}, "3.3"),  # 7 of 8
        ({"progress": 6}, "travel"),  # the stage is cleared anyway
        ({"active": "Old Forest Road"}, "3.3"),  # 2 of 3
    ],
)
def test_eowyn_stops_the_game_only_where_her_point_tips_something(position, expected):
    assert after_committing(Table(["Éowyn"], hand=["Beorn"], **position), "Éowyn") == expected


def test_eowyn_at_home_never_stops_the_game():
    table = Table(["Éowyn", "Gimli"], hand=["Beorn"], staging=["Necromancer's Pass"])
    assert after_committing(table, "Gimli") == "travel"


def test_faramir_is_offered_once_after_staging_unless_muted():
    table = Table(["Gimli"], allies=["Faramir"])
    assert after_committing(table, "Gimli") == "3.3"
    assert stop(table.choose("pass")) == "travel"
    muted = Table(["Gimli"], allies=["Faramir"])
    assert after_committing(muted, "Gimli", muted=[code("Faramir")]) == "travel"


def test_a_muted_ally_can_still_be_played():
    table = Table(["Aragorn"], hand=["Faramir"], resources=4).begin("planning")
    assert stop(table, muted=[code("Faramir")]) == "2.2"


@pytest.mark.parametrize(("defender", "offered"), [("Glorfindel", True), ("Gimli", False)])
def test_protector_of_lorien_is_offered_when_its_bearer_would_be_hurt(defender, offered):
    table = Table(["Glorfindel", "Gimli"], engaged=["King Spider"], hand=["Beorn"])
    assert stop(table.attach("Protector of Lórien", "Glorfindel").begin("combat")) == "defend"
    assert (stop(table.choose(defender)) == "6.4.2") == offered


def test_every_window_is_asked_on_request():
    table = Table(["Éowyn"], hand=["Beorn"]).begin("resource")
    assert stop(table, every_window=True) == "1.3"


def test_a_cancel_is_never_skipped():
    table = Table(["Éowyn"], hand=["A Test of Will"], resources=1, encounter=["Evil Storm"])
    assert after_committing(table, "Éowyn", muted=[code("A Test of Will")]) == "response"


def test_a_sentinel_rescue_is_never_skipped():
    table = Table(
        ["Aragorn"],
        allies=["Snowbourn Scout"],
        engaged=["Wargs"],
        encounter=["Pursued by Shadow"],
        rules=["sentinel"],
    )
    table.begin("combat").choose("Snowbourn Scout")
    assert stop(table, muted=[code("Aragorn")]) == "6.4.2"
    assert table.offers("rescue:aragorn")


def test_feint_is_offered_before_the_attack():
    table = Table(["Gimli"], hand=["Feint"], resources=1, engaged=["Wargs"])
    assert stop(table.begin("combat")) == "6.2"


@pytest.mark.parametrize(
    ("heroes", "card", "asked"),
    [
        (["Gimli", "Thalin"], "Veteran Axehand", False),
        (["Gimli", "Éowyn"], "Gandalf", True),  # what is left decides what else can be played
        (["Aragorn", "Glóin"], "Guard of the Citadel", True),  # Aragorn spends his own
    ],
)
def test_a_payment_is_asked_only_where_it_can_matter(heroes, card, asked):
    table = Table(heroes, hand=[card], resources=4).begin("planning").choose(card)
    assert (stop(table) == "pay") == asked


@pytest.mark.parametrize(("enemy", "expected"), [("Wargs", "defend"), ("Hummerhorns", "engage")])
def test_engaging_is_asked_only_about_an_enemy_that_would_stay_away(enemy, expected):
    assert stop(Table(["Gimli"], staging=[enemy]).begin("encounter")) == expected


def test_steward_of_gondor_pays_out_by_itself():
    table = Table(["Gimli"]).attach("Steward of Gondor", "Gimli").begin("resource")
    assert stop(table) == "commit"
    assert table["Gimli"].resources == 3


def test_unexpected_courage_readies_its_hero_in_time_to_defend():
    table = Table(["Gimli"], engaged=["Wargs"]).attach("Unexpected Courage", "Gimli")
    assert stop(table.set("Gimli", exhausted=True).begin("combat")) == "defend"


@pytest.mark.parametrize(("resources", "expected"), [(1, "commit"), (2, "2.2")])
def test_beravor_stops_planning_only_if_what_she_draws_could_be_paid_for(resources, expected):
    assert stop(Table(["Beravor"], resources=resources).begin("planning")) == expected


def test_beravor_is_offered_her_draw_if_she_is_still_ready_before_refreshing():
    assert stop(Table(["Beravor"]).begin("travel")) == "6.2"


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_in_random_games_no_cancel_is_skipped_and_every_stop_can_be_drawn(scenario, soak_games):
    for seed in range(soak_games(3)):
        game, bot = GAME.start(random_setup(scenario, seed)), hopeful_bot(seed)
        while (question := game.question) is not None:
            skip = routine(game, {"muted": list(TEXTS)} if seed % 3 == 2 else {})
            uses = [use for use in question.options.values() if isinstance(use, Use)]
            if any(use.ability.purpose == "cancel" for use in uses):
                assert skip != "pass"
            if skip is None:
                reckoning = game.view()["asked"]["reckoning"] or {}
                if reckoning.get("reveals"):
                    assert sum(chance for _, chance in reckoning["spread"]) == pytest.approx(1)
            game.answer(skip or bot(game, question))


def test_every_action_has_a_purpose_that_the_stops_understand():
    actions = [a for a in ABILITIES.values() if a.kind == ACTION]
    assert [a.key for a in actions if not is_understood(a)] == []
