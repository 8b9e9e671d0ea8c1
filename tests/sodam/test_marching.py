"""Going a long way on one order, for one figure and for the band."""

import pytest

from lonehand.engine import snapshot
from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games import strategy
from lonehand.games.sodam import marching, walking
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.events import CardRevealed, Moved, OrderGiven, QualityRolled
from lonehand.games.sodam.skirmish.board import Board
from lonehand.games.sodam.skirmish.grid import apart, square_at
from support.battle import activate, arrange, condition, events, where

CORNER = """
    W.....
    #####.
    #####.
    #####.
    #####.
"""
HALL = """
    MW..............
    DS..............
    XX..............
"""
TWO_ROOMS = """
    MW.........#|#......
    DS..........|.......
    XX.........#|#......
"""


def rolled(drawing, **position):
    return arrange(drawing, table=(), **position)


def test_a_far_square_is_reached_by_straight_moves_of_one_stick():
    game = arrange(CORNER)
    activate(game, "Warrior", 3)
    walking.walk(game, square_at(5, 3))
    # Five along takes two Short moves, and the corner cannot be cut.
    assert [move.end for move in events(game, Moved)][1:] == [(5, 0), (5, 3)]


def test_a_walk_goes_as_far_as_the_actions_last():
    game = arrange("W.......... W..........")
    activate(game, "Warrior", 2)
    walking.walk(game, square_at(10, 0))
    assert where(game, "Warrior") == (6, 0)
    assert game.question.kind == "activate"


def test_actions_left_over_stay_with_the_player():
    game = arrange("W..........")
    activate(game, "Warrior", 3)
    walking.walk(game, square_at(5, 0))
    assert (where(game, "Warrior"), game.state.actions) == ((5, 0), 1)


def test_a_walk_to_an_enemy_ends_in_contact_and_strikes_no_blow():
    game = arrange("W......g")
    activate(game, "Warrior", 3)
    walking.walk(game, square_at(7, 0))
    assert where(game, "Warrior") == (6, 0)
    assert "attack:goblin" in game.question.options


def test_a_fallen_figure_stands_up_first():
    game = arrange("W.......", fallen=["Warrior"])
    activate(game, "Warrior", 2)
    walking.walk(game, square_at(7, 0))
    assert (condition(game, "Warrior"), where(game, "Warrior")) == ("standing", (3, 0))


def test_a_walk_stops_where_a_card_is_turned():
    game = arrange("W...|......", facedown=[1])
    activate(game, "Warrior", 3)
    walking.walk(game, square_at(9, 0))
    assert (where(game, "Warrior"), game.question.kind) == ((4, 0), "encounter")


def test_a_walk_needs_an_activated_figure_and_a_way():
    game = arrange("W#.")
    with pytest.raises(BadInput, match="Activate a figure first"):
        walking.walk(game, square_at(2, 0))
    activate(game, "Warrior", 1)
    with pytest.raises(BadInput, match="Warrior can get no nearer"):
        walking.walk(game, square_at(2, 0))


@pytest.mark.parametrize("seed", range(5))
def test_the_band_gathers_at_the_place_on_real_activations(seed):
    game = rolled(HALL, seed=seed)
    report = marching.march(game, square_at(14, 1))
    assert report.stop == marching.ARRIVED
    assert all(apart(square, square_at(14, 1)) <= 9 for square in game.state.at)
    # Every move was paid for by a success of that figure, and nobody rolled twice in a turn.
    actions, rolls, groups = {}, [], []
    for event in game.events:
        if isinstance(event, OrderGiven):
            actions[event.figure] -= 1
            groups.append(event.figures)
        elif isinstance(event, QualityRolled):
            rollers = groups.pop(0) if event.purpose == "group" else [event.figure]
            actions = dict.fromkeys(rollers, event.successes)
            rolls += rollers
        elif isinstance(event, Moved):
            actions[event.figure] -= 1
            assert actions[event.figure] >= 0
            assert apart(square_at(*event.start), square_at(*event.end)) <= 9
    assert max(map(rolls.count, rolls)) <= report.turns
    # Twelve squares are four Short moves, and three dice give at most three.
    assert 2 <= report.turns in (game.state.turn, game.state.turn - 1)


@pytest.mark.parametrize("seed", range(5))
def test_the_band_gathers_at_a_door_and_stops_when_its_card_is_turned(seed):
    game = arrange(TWO_ROOMS, facedown=[1], table=("encounter",), seed=seed, goal="clear")
    report = marching.march(game, square_at(17, 1))
    assert (report.stop, report.onward, game.question.kind) == (marching.CARD, True, "encounter")
    inside, *outside = sorted((where(game, f.name) for f in game.state.figures), reverse=True)
    assert inside == (12, 1)
    assert all(7 <= x < 12 for x, _ in outside)
    assert game.state.figures[game.state.actor].range == 0, "a crossbow went in first"


def test_a_march_goes_on_from_a_blank_card():
    game = arrange(TWO_ROOMS, facedown=[1], table=("encounter",))
    marching.march(game, square_at(17, 1))
    game.answer("card:blank")
    assert marching.march(game, square_at(17, 1)).stop == marching.ARRIVED
    assert len(events(game, CardRevealed)) == 1


def test_a_band_files_through_a_passage_one_square_wide():
    game = rolled("MW.######.... DS........... XX.######....")
    assert marching.march(game, square_at(11, 1)).stop == marching.ARRIVED
    assert all(where(game, figure.name)[0] > 8 for figure in game.state.figures)


def test_no_march_with_a_goblin_in_sight():
    game = rolled("W.........g")
    assert game.view()["march"] is None
    with pytest.raises(BadInput, match="goblin in sight"):
        marching.march(game, square_at(5, 0))


def test_a_march_stops_when_a_goblin_comes_into_sight():
    game = rolled("W" + "." * 20 + " " + ("#" * 20 + ". ") * 12 + "#" * 20 + "g")
    assert marching.march(game, square_at(20, 12)).stop == marching.SIGHTED
    assert marching.goblin_in_sight(game.state)


def test_a_march_leaves_the_last_turn_to_the_player():
    game = rolled("W" + "." * 40, turn_limit=3)
    assert marching.march(game, square_at(40, 0)).stop == marching.LAST_TURN
    assert (game.state.turn, game.state.activated, game.result) == (3, set(), None)


def test_a_march_to_the_exit_takes_everyone_out():
    game = rolled("MW......* DS......*")
    assert game.view()["march"]["square"] in ([8, 0], [8, 1])
    marching.march(game, square_at(8, 0))
    assert game.result.won
    assert set(game.state.fates) == {"escaped"}
    assert game.events[-1].text().startswith("Victory")


def test_a_band_in_close_order_marches_by_group_orders():
    orders = 0
    for seed in range(3):
        game = rolled(" ".join(f"{pair}{'.' * 30}" for pair in ("XX", "MX", "XX")), seed=seed)
        marching.march(game, square_at(30, 1))
        orders += len(events(game, OrderGiven))
    assert orders > 0


@pytest.mark.parametrize("seed", range(3))
def test_a_march_to_the_exit_takes_the_turns_that_the_bot_takes(seed):
    marched = GAME.start(Setup("sodam", "escape", seed=seed, options={"tiles": 3}))
    marched.state.facedown.clear()
    marched.state.turn_limit = 30
    played = marched.copy()
    played.play(strategy("sodam").player())
    marching.march(marched, square_at(*marched.view()["march"]["square"]))
    assert (marched.result.won, marched.state.turn) == (True, played.state.turn)


def test_a_goblin_on_the_marker_does_not_stop_the_band_short():
    rows = ["WS" + "." * 24, "#" * 25 + ".", "#" * 22 + "g..."]
    game = arrange(" ".join(rows), goal="recovery", table=("goblin-activation",))
    game.state.layout = game.state.layout._replace(goal=((22, 2),))
    game.state.board = Board(game.state.layout)

    def fail():  # so that it never leaves the marker
        return next(iter(game.question.options))

    assert marching.march(game, square_at(22, 2), fail).stop == marching.SIGHTED
    assert where(game, "Goblin") == (22, 2)


def test_a_march_that_has_nowhere_to_go_changes_nothing():
    game = rolled("W..#.")
    before = snapshot.save(game)
    for x, message in ((0, "it has arrived"), (4, "no way")):
        with pytest.raises(BadInput, match=message):
            marching.march(game, square_at(x, 0))
    assert snapshot.save(game) == before


def test_at_a_real_table_the_program_rolls_the_march_and_nothing_after_it():
    game = arrange(HALL)
    supplied = game.setup.table
    assert marching.march(game, square_at(14, 1)).stop == marching.ARRIVED
    assert game.setup.table == supplied


def test_an_empty_corridor_uses_up_no_upgrade():
    upgrades = [u.id for u in built_in().upgrades.values() if u.scope == "warband"]
    game = rolled(HALL, upgrades=upgrades)
    before = dict(game.state.benefits)
    assert {"ignore-turnover", "reroll-activation"} <= before.keys()
    marching.march(game, square_at(14, 1))
    assert game.state.benefits == before


def test_the_last_to_roll_risks_everything_and_a_poor_roller_ahead_of_others_does_not():
    assert marching.best_dice([(4, 3)]) == 3
    assert marching.best_dice([(5, 3), (2, 3), (2, 3)]) == 1


@pytest.mark.parametrize("scenario", [scenario.id for scenario in GAME.scenarios])
def test_marches_alone_finish_a_dungeon_whose_goblins_are_taken_away(scenario):
    for seed in range(3):
        game = GAME.start(Setup("sodam", scenario, seed=seed))
        for _ in range(100):
            if game.result:
                break
            if goblins := game.state.sides[1]:
                GAME.correct(game, {"type": "remove", "figure": game.state.figures[goblins[0]].id})
            elif "ready" in game.question.options:
                game.answer("ready")
            else:
                marching.march(game, square_at(*game.view()["march"]["square"]))
            GAME.check(game)
        assert game.result.won or game.result.cause == "time ran out"
