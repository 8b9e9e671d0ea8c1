"""Straight moves, broken ground, leaving melee, and finding the way."""

import heapq
from random import Random

import pytest

from lonehand.games.sodam.events import Fought
from lonehand.games.sodam.skirmish.grid import disc, line, square_at, xy
from lonehand.games.sodam.skirmish.reach import moves
from lonehand.games.sodam.skirmish.routes import approach, route
from support.battle import (
    activate,
    arrange,
    condition,
    destinations,
    events,
    index,
    offered,
    profile,
    roll,
    where,
)
from support.choosing import choose


def reach_of(drawing, name="Warrior", actions=3, **more):
    game = arrange(drawing, **more)
    activate(game, name, actions)
    return destinations(game)


def along_a_row(drawing, name, **more):
    game = arrange(drawing, **more)
    return {xy(q)[0]: cost for q, cost in moves(game, index(game.state, name)).items()}


@pytest.mark.parametrize(
    ("mark", "name", "far"), [("W", "Warrior", 3), ("g", "Goblin", 5), ("r", "Rider", 7)]
)
def test_the_sticks_are_three_five_and_seven(mark, name, far):
    assert max(along_a_row(mark + "." * 12 + "X", name)) == far


def test_distance_is_measured_straight():
    squares = reach_of("W... .... ....")
    assert (2, 2) in squares
    assert (3, 1) not in squares


def test_a_line_is_the_same_both_ways():
    for offset in disc(15):
        there, back = line(offset), line(-offset)
        assert {*there.path, 0} == {offset + step for step in (*back.path, 0)}


def test_a_move_goes_round_no_corner():
    assert set(reach_of("W#. ... ...")) == {(0, 1), (0, 2), (1, 2)}


def test_broken_ground_costs_a_dwarf_two_actions():
    assert reach_of("W.:.") == {(1, 0): 1, (2, 0): 2, (3, 0): 2}
    assert reach_of("W.=.", actions=1) == {(1, 0): 1}
    assert reach_of("W.", under={"Warrior": ":"}) == {(1, 0): 2}


def test_broken_ground_drops_a_longer_move_one_stick():
    assert max(along_a_row("g:..........X", "Goblin")) == 3
    assert max(along_a_row("r:..........X", "Rider")) == 5
    assert max(along_a_row("g....:......X", "Goblin")) == 4


def test_touching_an_enemy_ends_a_move_unless_it_is_fallen():
    assert (3, 0) not in reach_of("W... ..g.")
    assert (3, 0) in reach_of("W... ..g.", fallen=["Goblin"])
    assert set(reach_of("W.g.", fallen=["Goblin"])) == {(1, 0)}


def test_friends_can_be_passed_but_not_in_a_doorway():
    assert (2, 1) in reach_of("... WX. ...")
    assert (2, 1) not in reach_of(".#. WX. .#.")


def test_a_wall_corner_breaks_contact():
    game = arrange("W# .g")
    activate(game, "Warrior", 1)
    assert "attack:goblin" not in offered(game)


def test_leaving_melee_takes_two_actions_and_must_end_clear():
    assert reach_of("..Wg ....", actions=1) == {}
    assert reach_of("..Wg ....") == {(0, 0): 2, (1, 0): 2, (0, 1): 2, (1, 1): 2}


@pytest.mark.parametrize(
    ("dice", "state", "square"),
    [
        ((1, 6), "standing", (0, 0)),
        ((3, 1), "standing", (0, 0)),
        ((5, 1), "standing", (0, 0)),
        ((4, 1), "fallen", (2, 0)),
    ],
    ids=["wins", "ties", "would recoil", "falls"],
)
def test_a_free_hack_stops_only_a_leaver_who_falls(dice, state, square):
    game = arrange("..Wg")
    activate(game, "Warrior", 2)
    choose(game, "Move to 0,0")
    roll(game, *dice)
    assert (condition(game, "Warrior"), where(game, "Warrior")) == (state, square)
    assert (condition(game, "Goblin"), where(game, "Goblin")) == ("standing", (3, 0))


def test_the_leaver_orders_the_hacks_and_they_stop_when_he_dies():
    game = arrange("..Xg#W ...t##")
    activate(game, "Crossbowman", 2)
    choose(game, "Move to 0,0", "hack:goblin")
    roll(game, 6, 1)
    assert condition(game, "Crossbowman") == "killed"
    assert len(events(game, Fought)) == 1


def test_a_fallen_enemy_makes_no_free_hack():
    game = arrange("..Wg", fallen=["Goblin"])
    activate(game, "Warrior", 1)
    choose(game, "Move to 0,0")
    assert where(game, "Warrior") == (0, 0)


@pytest.mark.parametrize(
    ("rule", "foe", "hacked"),
    [("free-disengage", "r", False), ("mounted", "g", False), ("mounted", "r", True)],
)
def test_who_disengages_freely(rule, foe, hacked):
    game = arrange(f"..W{foe}", profiles={"Warrior": profile("dwarf-warrior", rule)})
    activate(game, "Warrior", 3)
    choose(game, "Move to 0,0")
    assert game.question.kind == ("goblin-combat" if hacked else "action")


def legs(game, name, x, y):
    found = route(game, index(game.state, name), [square_at(x, y)])
    return found and [(xy(leg.square), leg.cost) for leg in found]


def test_a_far_square_is_split_into_straight_moves():
    assert legs(arrange("W.... ####. ....."), "Warrior", 2, 2) == [
        ((3, 0), 1),
        ((4, 0), 1),
        ((4, 2), 1),
        ((2, 2), 1),
    ]


def test_a_route_ends_where_it_would_turn_a_card():
    game = arrange("W....|......", facedown=[1])
    assert legs(game, "Warrior", 10, 0)[-1] == ((5, 0), 1)


def test_with_the_way_barred_a_figure_can_still_queue():
    game = arrange("W..X...")
    assert legs(game, "Warrior", 6, 0) is None
    assert approach(game, 0, [square_at(6, 0)]) == (square_at(2, 0), 1)


def cheapest_by_trial(game, figure):
    """Dijkstra over the moves that the game itself offers, by walking the figure about."""
    state, start = game.state, game.state.at[figure]
    best, queue = {}, [(0, start)]
    while queue:
        cost, square = heapq.heappop(queue)
        if square not in best:
            best[square] = cost
            state.put(figure, square)
            if square == start or not state.standing_foes(figure):
                for there, price in moves(game, figure).items():
                    heapq.heappush(queue, (cost + price, there))
    state.put(figure, start)
    return best


@pytest.mark.parametrize("seed", range(8))
def test_routes_are_legal_and_as_cheap_as_can_be(seed):
    random = Random(seed)
    marks = [*"WXWgrg", *random.choices(".#:", (12, 3, 1), k=114)]
    random.shuffle(marks)
    game = arrange(" ".join("".join(marks[row : row + 12]) for row in range(0, 120, 12)))
    state = game.state
    for figure in range(6):
        start, best = state.at[figure], cheapest_by_trial(game, figure)
        for goal in list(state.board.terrain)[figure::3]:
            found = route(game, figure, [goal])
            assert (None if found is None else sum(leg.cost for leg in found)) == best.get(goal)
            for leg in found or ():
                assert moves(game, figure)[leg.square] == leg.cost
                state.put(figure, leg.square)
            state.put(figure, start)
