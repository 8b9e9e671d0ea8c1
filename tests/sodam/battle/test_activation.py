"""Activation, turnovers, Leaders and group orders."""

import pytest

from lonehand.games.sodam.events import Fought, TurnBegan
from support.battle import (
    activate,
    arrange,
    destinations,
    events,
    offered,
    profile,
    roll,
    where,
)
from support.choosing import choose


def need(game, name):
    return next(figure["need"] for figure in game.view()["figures"] if figure["name"] == name)


def test_each_success_is_an_action_and_a_figure_activates_once():
    game = arrange("W....X")
    choose(game, "Warrior", "3 dice")
    roll(game, 3, 2, 6)
    choose(game, "Move to 1,0", "Move to 2,0")
    assert offered(game) == ["activate:crossbowman", "end-turn"]


def test_a_turnover_lets_the_figure_spend_its_success_first():
    game = arrange("W....X")
    choose(game, "Warrior", "3 dice")
    roll(game, 1, 2, 6)
    assert game.state.turn == 1
    choose(game, "Move to 1,0")
    assert game.state.turn == 2


def test_one_die_never_causes_a_turnover():
    game = arrange("W....X")
    choose(game, "Warrior", "1 die")
    roll(game, 1)
    assert offered(game) == ["activate:crossbowman", "end-turn"]


def test_a_turn_is_counted_with_no_goblin_on_the_map():
    game = arrange("W.")
    choose(game, "End the turn", "End the turn")
    assert [(turn.turn, turn.side) for turn in events(game, TurnBegan)] == [
        (1, "dwarves"),
        (2, "dwarves"),
        (3, "dwarves"),
    ]


def test_one_attack_an_activation():
    game = arrange("Wg")
    activate(game, "Warrior", 3)
    choose(game, "attack:goblin")
    roll(game, 1, 3)
    assert offered(game) == ["end"]


def test_an_attacker_who_is_knocked_down_keeps_his_actions():
    game = arrange("Wg")
    activate(game, "Warrior", 2)
    choose(game, "attack:goblin")
    roll(game, 1, 4)
    assert offered(game) == ["stand", "end"]


def test_the_dice_choices_show_the_chance_of_a_turnover():
    game = arrange("X.")
    choose(game, "Crossbowman")
    assert [option.detail for option in game.options()] == [
        "Needs 4+; no turnover",
        "Needs 4+; turnover 25%",
        "Needs 4+; turnover 50%",
    ]


@pytest.mark.parametrize(
    ("drawing", "fallen", "needed"),
    [
        ("M......X", (), 3),
        ("M.......X", (), 4),
        ("M.#.X", (), 4),
        ("M.W.g.X", (), 3),
        ("M.X", ("Murin",), 4),
        ("M.X.M", (), 3),
    ],
    ids=["at Long", "beyond Long", "wall", "figures between", "fallen", "two Leaders"],
)
def test_who_is_in_a_leaders_command(drawing, fallen, needed):
    assert need(arrange(drawing, fallen=fallen), "Crossbowman") == needed


def test_a_leader_does_not_help_himself_and_a_one_always_fails():
    game = arrange("cgM.W", profiles={"Warrior": profile("dwarf-warrior", quality=2)})
    assert (need(game, "Commander"), need(game, "Goblin"), need(game, "Warrior")) == (4, 3, 2)


def order(game, name, *members):
    activate(game, "Murin", 1)
    choose(game, name, *[f"member:{member}" for member in members])
    if game.question.kind == "members":
        choose(game, "done")


def test_a_group_rolls_once_on_its_worst_quality_and_ends_in_contact():
    game = arrange("M......... WX........")
    order(game, "group-move", "warrior", "crossbowman")
    assert game.options()[0].detail.startswith("Needs 3+")
    choose(game, "2 dice")
    roll(game, 3, 2)
    choose(game, "member:crossbowman", "Move to 4,1")
    assert offered(game) == ["move:3,1"]
    choose(game, "Move to 3,1")
    assert game.state.turn == 2


def test_a_member_may_use_two_moves_to_rejoin_but_may_not_stray():
    game = arrange("M.....WX......")
    order(game, "group-move", "warrior", "crossbowman")
    choose(game, "2 dice")
    roll(game, 6, 6)
    choose(game, "member:crossbowman", "Move to 10,0", "Move to 12,0")
    assert offered(game) == ["move:8,0", "move:9,0"]


def test_a_member_may_shoot_only_with_an_action_to_spare_for_rejoining():
    game = arrange("M.WX...... .......... ...g......")
    order(game, "group-move", "warrior", "crossbowman")
    choose(game, "2 dice")
    roll(game, 6, 6)
    choose(game, "member:warrior", "Move to 5,0", "end")
    assert [option for option in offered(game) if "move" not in option] == ["shoot:goblin"]


def test_a_group_move_needs_contact_and_a_regroup_does_not():
    game = arrange("M.W.X")
    activate(game, "Murin", 1)
    assert "regroup" in offered(game)
    assert "group-move" not in offered(game)


def test_nobody_attacks_in_a_regroup():
    game = arrange("M.X.Wg")
    order(game, "regroup", "warrior", "crossbowman")
    choose(game, "1 die")
    roll(game, 6)
    choose(game, "member:warrior")
    assert offered(game) == ["end"]


def test_a_groups_two_failures_are_a_turnover():
    game = arrange("MWX.S")
    order(game, "group-move", "warrior", "crossbowman")
    choose(game, "2 dice")
    roll(game, 2, 2)
    assert game.state.turn == 2


def test_backing_out_of_an_order_costs_nothing():
    game = arrange("MWX")
    order(game, "regroup", "warrior")
    assert game.view()["activation"]["actions"] == 1


def test_a_group_has_at_most_five():
    game = arrange("MWWWWWW ....... .......")
    order(game, "group-move", "warrior", *[f"warrior-{n}" for n in (2, 3, 4, 5)])
    assert game.question.kind == "group-dice"


def test_a_concentrated_shot_uses_the_worst_range_and_weakens_the_target():
    game = arrange("MD...... .X.....g")
    order(game, "volley", "drar", "crossbowman")
    choose(game, "1 die")
    roll(game, 6, 3, 3)
    [shot] = events(game, Fought)
    assert shot.terms == (
        (("Combat", 3), ("range", -2)),
        (("Combat", 2), ("concentrated shooting", -1)),
    )


def test_gregarious_adds_to_the_leaders_bonus_in_a_group():
    social = profile("dwarf-crossbowman", "gregarious")
    game = arrange("MXX", profiles={"Crossbowman": social, "Crossbowman 2": social})
    assert need(game, "Crossbowman") == 3
    order(game, "group-move", "crossbowman", "crossbowman-2")
    assert game.options()[0].detail.startswith("Needs 2+")


def test_a_slow_figure_moves_once():
    game = arrange("W.....", profiles={"Warrior": profile("dwarf-warrior", "slow")})
    activate(game, "Warrior", 3)
    choose(game, "Move to 3,0")
    assert (where(game, "Warrior"), destinations(game)) == ((3, 0), {})
