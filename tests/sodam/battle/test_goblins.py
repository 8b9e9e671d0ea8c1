"""Encounter cards, placement, ambushes, and goblins run by their cards or by the player."""

import pytest

from lonehand.games.sodam.events import Fought, GoblinPlaced, Planned
from support.battle import (
    activate,
    arrange,
    condition,
    destinations,
    events,
    offered,
    profile,
    roll,
    where,
)
from support.choosing import choose


def room(*marks):
    """A start tile and an open 8 x 8 room at x = 4, with marks at (x, y, mark)."""
    rows = [list("." * 12) for _ in range(8)]
    for x, y, mark in marks:
        rows[y][x] = mark
    return " ".join("".join(row[:4]) + "|" + "".join(row[4:]) for row in rows)


def enter(card, *marks, **more):
    game = arrange(room((3, 3, "W"), (0, 0, "X"), *marks), facedown=[1], **more)
    activate(game, "Warrior", 3)
    choose(game, "Move to 4,3", f"card:{card}")
    return game


def test_a_move_ends_where_it_turns_a_card():
    game = arrange("W.|...", facedown=[1])
    activate(game, "Warrior", 1)
    assert set(destinations(game)) == {(1, 0), (2, 0)}


def test_two_dice_give_the_row_and_the_column_and_the_dwarf_goes_on():
    game = enter("troll")
    roll(game, 2, 6)
    [placed] = events(game, GoblinPlaced)
    assert (placed.label, placed.row, placed.column, placed.square) == ("Tile 1", 2, 6, (10, 2))
    assert game.view()["activation"]["actions"] == 2


def test_a_blocked_square_gives_way_to_a_random_free_neighbour():
    game = enter("troll", (9, 5, "O"), (8, 4, "#"), (10, 6, "g"))
    roll(game, 5, 5)
    assert offered(game) == [f"square:{q}" for q in ("9,4", "10,4", "8,5", "10,5", "8,6", "9,6")]


def test_the_search_for_a_free_square_widens():
    game = enter("troll", *[(x, y, "#") for x in (9, 10, 11) for y in (5, 6, 7)])
    roll(game, 6, 6)
    assert len(offered(game)) == 7


@pytest.mark.parametrize(("die", "row"), [(3, 1), (4, 2)])
def test_a_small_tile_has_two_inner_rows(die, row):
    game = arrange("W|........ .|........ .|........ .|........", facedown=[1])
    activate(game, "Warrior", 1)
    choose(game, "Move to 1,0", "card:troll")
    roll(game, die, 6)
    assert events(game, GoblinPlaced)[0].square == (7, row)


def test_an_ambush_ends_the_turn_at_once_and_gives_one_attack_a_bonus():
    game = enter("troll")
    roll(game, 3, 1)
    assert events(game, GoblinPlaced)[0].ambushes == ("Warrior",)
    assert (game.state.turn, game.question.kind) == (1, "goblin-activation")
    roll(game, 6, 1, 1, 1, 2)
    choose(game, "End the turn")
    roll(game, 6, 1, 1, 1, 1)
    assert [("ambush", 1) in combat.terms[0] for combat in events(game, Fought)] == [True, False]


def test_an_unused_ambush_bonus_lapses():
    game = enter("troll")
    roll(game, 3, 1, 1, 1, 1)
    choose(game, "End the turn")
    roll(game, 6, 1, 1, 1, 1)
    assert ("ambush", 1) not in events(game, Fought)[0].terms[0]


def test_draw_two_takes_undealt_cards_and_a_blank_counts():
    game = enter("draw-two")
    assert "card:draw-two" not in offered(game)
    choose(game, "card:blank", "card:troll")
    roll(game, 6, 6)
    assert (game.question.kind, len(game.state.deck)) == ("action", 10)


def test_each_cards_figures_count_their_own_losses():
    game = enter("draw-two")
    choose(game, "card:commander")
    roll(game, 6, 6, 5, 6)
    choose(game, "card:troll")
    roll(game, 1, 6)
    commander, warrior, troll = (figure.group for figure in game.state.figures[2:])
    assert commander == warrior != troll


def test_only_the_commander_turns_cards_for_the_goblins():
    game = arrange("c.|...|W", side="goblins", facedown=[1])
    activate(game, "Commander", 1)
    choose(game, "Move to 2,0")
    assert game.question.kind == "encounter"
    game = arrange("g.|...|.W", side="goblins", facedown=[1])
    roll(game, 6, 1, 1)
    assert (where(game, "Goblin"), game.view()["facedown"]) == ((5, 0), [1])


def plans(drawing, **more):
    game = arrange(drawing, side="goblins", **more)
    return game, events(game, Planned)


def test_a_warrior_finds_its_way_round_a_wall_to_the_dwarf_fewest_moves_away():
    game, [plan] = plans("W#.g...... .#######.. .#######.D ..........")
    assert plan.text() == "Goblin closes in to fight (nearest dwarf: Drar, two moves)."
    roll(game, 6, 6, 6, 1, 1)
    assert events(game, Fought)[0].names == ("Goblin", "Drar")


@pytest.mark.parametrize(
    ("drawing", "fallen", "target"),
    [("W.g...X", (), "crossbowman"), ("W...g.X", ("Warrior",), "warrior"), ("Wg.X", (), "warrior")],
    ids=["lowest Combat", "fallen first", "in contact"],
)
def test_which_of_equally_near_dwarves(drawing, fallen, target):
    assert plans(drawing, fallen=fallen)[1][0].target == target


def test_a_die_settles_the_rest():
    game, _ = plans("W.g.S")
    assert (game.question.kind, offered(game)) == ("tie-break", ["target:warrior", "target:slayer"])


def test_the_best_number_goes_first_then_the_nearest_and_the_last_rolls_three():
    keen = {"Goblin 3": profile("goblin-warrior", quality=3)}
    game, _ = plans("g...Wg.... .......... .........g", profiles=keen)
    roll(game, 1, 6, 6, 1, 4, 2)
    order = [(plan.name, plan.dice) for plan in events(game, Planned)]
    assert order == [("Goblin 3", 2), ("Goblin 2", 2), ("Goblin", 3)]


def test_a_fallen_goblin_stands_and_then_fights():
    game, [plan] = plans("Wg.....g", fallen=["Goblin"])
    assert plan.dice == 2
    roll(game, 6, 6)
    assert (condition(game, "Goblin"), game.question.kind) == ("standing", "goblin-combat")


def test_goblins_queue_behind_a_blocked_door():
    game, _ = plans("Wg.........g")
    roll(game, 6, 1, 4, 2, 6, 6, 1)
    assert events(game, Planned)[1].reason == "nearest dwarf: Warrior, the way is blocked"
    assert where(game, "Goblin 2") == (2, 0)


@pytest.mark.parametrize(
    ("drawing", "x"),
    [("W.......a", 5), ("W.a......", 4), ("W....a...", 5)],
    ids=["in", "back", "stays"],
)
def test_an_archer_shoots_from_within_medium_but_beyond_short(drawing, x):
    game, _ = plans(drawing)
    roll(game, 6, 6, 6, 2, 2)
    assert (where(game, "Archer"), events(game, Fought)[0].kind) == ((x, 0), "shot")


def test_an_archer_in_contact_fights():
    game, _ = plans("Wa...")
    roll(game, 6, 1, 1, 2, 2)
    assert events(game, Fought)[0].kind == "melee"


def test_an_archer_with_no_sight_moves_to_the_nearest_square_with_a_shot():
    game, _ = plans("W.... ####. ####. ####a")
    roll(game, 6, 6, 1, 2, 2)
    assert (where(game, "Archer"), events(game, Fought)[0].kind) == ((4, 0), "shot")


def test_goblins_in_command_are_the_players_to_run():
    game, _ = plans("W.....g.c.......g")
    assert game.question.enemy
    assert offered(game) == ["activate:goblin", "activate:commander", "by-card", "hold", "others"]
    activate(game, "Goblin", 1)
    assert game.question.enemy
    choose(game, "Move to 5,0", "Hold")
    assert [plan.name for plan in events(game, Planned)] == ["Goblin 2"]


def test_the_program_runs_them_on_request():
    game, _ = plans("W...g.c")
    assert game.type.routine(game, {}) is None
    choose(game, game.type.routine(game, {"goblins": "card"}))
    assert events(game, Planned)[0].name == "Goblin"


def test_a_fallen_commander_commands_nobody():
    game, _ = plans("W...g.c", fallen=["Commander"])
    assert [option for option in offered(game) if ":" in option] == ["activate:commander"]
