"""What the `rules` bot does in positions where any player would agree."""

import pytest

from lonehand.games.sodam.bot.strategy import STRATEGY
from lonehand.games.sodam.skirmish.grid import xy
from support.battle import activate, arrange, condition, profile, roll, where
from support.choosing import choose

WIDE = "." * 24


def best(game):
    return STRATEGY.candidates(game)[0].options


def spend(game):
    """Let the bot spend the actions in hand, as far as the next roll."""
    while game.question and game.question.kind == "action":
        game.answer_all(best(game))


def hall(*rows):
    """These rows with a clear one on either side, so that no square is a doorway."""
    return " ".join(["".join("|" if c == "|" else "." for c in rows[0]), *rows])


def acting(drawing, name, actions, **more):
    game = arrange(drawing, **more)
    activate(game, name, actions)
    return game


def test_it_finishes_a_fallen_goblin_before_a_standing_one():
    game = acting("gWg", "Warrior", 1, goal="clear", fallen=["Goblin 2"])
    assert best(game) == ("attack:goblin-2",)


def test_a_slayer_goes_for_the_goblin_and_not_the_troll():
    assert best(acting("tSg", "Slayer", 1, goal="clear")) == ("attack:goblin",)


def test_it_judges_an_unknown_enemy_by_its_profile():
    brute = profile("goblin-warrior", combat=6)
    game = acting("gWg", "Warrior", 1, goal="clear", profiles={"Goblin": brute})
    assert best(game) == ("attack:goblin-2",)


@pytest.mark.parametrize(
    ("drawing", "name", "option"),
    [("Wg", "Warrior", "power:goblin"), ("D...g", "Drar", "aim:goblin")],
)
def test_a_spare_action_goes_into_the_blow_or_the_shot(drawing, name, option):
    assert best(acting(drawing, name, 2, goal="clear")) == (option,)


def test_it_moves_into_contact_to_attack_and_says_so():
    game = acting("W...g", "Warrior", 2, goal="clear")
    move = STRATEGY.candidates(game)[0]
    assert move == (("move:3,0",), "Move 3 right to Start, row 0, column 3, then attack Goblin")


def test_a_shooter_steps_out_from_behind_a_friend_to_shoot():
    game = acting("...... DW...g ......", "Drar", 2, goal="clear")
    game.answer_all(best(game))
    assert best(game) == ("shoot:goblin",)


def test_a_fallen_dwarf_beside_an_enemy_is_got_up_first():
    game = arrange(hall("gW" + WIDE + "X"), goal="clear", fallen=["Warrior"])
    assert best(game)[0] == "activate:warrior"


def test_the_last_to_act_rolls_three_dice():
    assert best(arrange(f"X{WIDE}*")) == ("activate:crossbowman", "3")


def test_a_poor_roller_risks_no_turnover_while_others_have_much_to_gain():
    poor = profile("dwarf-warrior", quality=6)
    game = arrange(hall("W" + WIDE + "Sg.Sg"), goal="clear", profiles={"Warrior": poor})
    choose(game, "activate:warrior")
    assert best(game) == ("1",)


def test_rubble_is_given_the_two_dice_that_it_needs():
    game = arrange(f"W::{WIDE}*")
    assert best(game)[1] != "1"
    activate(game, "Warrior", 2)
    spend(game)
    assert where(game, "Warrior") == (3, 0)


def test_it_walks_away_from_the_goal_to_get_round_a_wall():
    game = acting("....W#* .#####. .......", "Warrior", 1)
    assert best(game) == ("move:1,0",)


def test_it_leaves_by_the_exit():
    game = acting(hall("W....*.........X"), "Warrior", 2)
    spend(game)
    assert condition(game, "Warrior") == "escaped"


def test_the_leader_does_not_outrun_a_straggler():
    game = acting(hall(f"X.....M{WIDE}*"), "Murin", 3)
    spend(game)
    assert where(game, "Murin")[0] <= 7


def test_a_room_waits_for_the_band_unless_the_clock_is_running():
    def steps_in(**more):
        drawing = hall(f"XX{WIDE}W|....")
        game = acting(drawing, "Warrior", 1, goal="clear", facedown=[1], **more)
        action = game.question.options[best(game)[0]]
        return action.verb == "move" and xy(action.target)[0] == 27

    assert (steps_in(), steps_in(turn_limit=5)) == (False, True)


def test_it_steps_onto_a_card_that_halts_it_no_nearer_the_goal():
    drawing = "#::.W|.. .:::.|#. :.:.#|.. #:::#|.. ::.:*|.#"
    assert best(acting(drawing, "Warrior", 3, facedown=[1])) == ("move:5,0",)


def test_poor_rollers_on_the_march_are_given_one_group_order():
    game = acting(f"XX.{WIDE}. XXM{WIDE}*", "Murin", 1, turn_limit=9)
    order, *members, done = best(game)
    assert (order, len(members), done) == ("group-move", 4, "done")


def test_an_order_begun_by_the_player_is_completed():
    game = acting(f"XXX{WIDE}. ..M{WIDE}*", "Murin", 1)
    choose(game, "group-move", "member:crossbowman-3")
    assert best(game) == ("member:crossbowman-2", "member:crossbowman", "done")


def test_an_upgrade_is_spent_to_save_a_turnover_in_a_fight_but_not_on_a_stroll():
    def answer(drawing):
        game = arrange(drawing, upgrades=["old-campaigners"])
        choose(game, "activate:warrior", "2")
        roll(game, 1, 1)
        return best(game)

    assert answer("W.X..g") == ("reroll-activation",)
    assert answer("W.X..*") == ("keep",)


def test_goblins_in_command_go_for_the_fallen_dwarf():
    game = arrange("WgW ... .c.", side="goblins", fallen=["Warrior 2"])
    assert game.question.enemy
    assert best(game)[0] == "activate:goblin"
    activate(game, "Goblin", 1)
    assert best(game) == ("attack:warrior-2",)


def test_a_band_with_no_way_to_its_goal_withdraws():
    game = arrange("W..#*", table=())
    game.play(STRATEGY.player())
    assert game.result.cause == "the band withdrew"


def test_a_march_with_no_enemy_and_no_clock_is_not_worth_a_search():
    assert len(STRATEGY.candidates(arrange(hall(f"WX{WIDE}*")))) == 1
    assert len(STRATEGY.candidates(arrange(hall("WX..g"), goal="clear"))) > 1


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ({"drawing": f"{WIDE}W..*"}, {"drawing": f"W{WIDE}..*"}),
        ({"drawing": f"W{WIDE}*", "turn_limit": 12}, {"drawing": f"W{WIDE}*"}),
        ({"drawing": "W.........*"}, {"drawing": "W...ggg...*"}),
        (
            {"drawing": "WWg", "goal": "clear", "turn_limit": 0},
            {"drawing": "W.g", "goal": "clear", "turn_limit": 0},
        ),
    ],
    ids=["nearer", "more time", "fewer goblins", "more dwarves"],
)
def test_the_evaluation_prefers(better, worse):
    high, low = (STRATEGY.evaluate(arrange(**{"turn_limit": 5, **x})) for x in (better, worse))
    assert 0 <= low < high <= 1


def test_dwarves_hold_a_doorway_against_a_crowd_but_go_out_to_one_goblin():
    def leaves(room):
        game = acting(
            f"..#...... ..#...... X.W{room} ..#...... ..#......", "Warrior", 1, goal="clear"
        )
        spend(game)
        return where(game, "Warrior")[0] > 2

    assert (leaves("...ggg"), leaves(".....g")) == (False, True)


def test_murin_lets_an_axe_go_first_into_a_room():
    def steps_in(name):
        game = acting(hall("..M|....", "..W|....", "...|...."), name, 1, goal="clear", facedown=[1])
        action = game.question.options[best(game)[0]]
        return action.verb == "move" and xy(action.target)[0] > 2

    assert (steps_in("Murin"), steps_in("Warrior")) == (False, True)


def commanded(drawing, name, actions, **more):
    game = arrange(drawing, side="goblins", **more)
    activate(game, name, actions)
    return game


def test_a_goblin_waits_for_the_others_before_it_charges():
    def charges(others):
        game = commanded(f"W....g........ {others} {others} .........c....", "Goblin", 1)
        spend(game)
        return where(game, "Goblin")[0] <= 1

    assert (charges(".............g"), charges(".....g........")) == (False, True)


def test_a_goblin_closes_with_the_dwarf_whom_its_friends_can_outnumber():
    game = commanded("W...g...W ......... .......gg ....c....", "Goblin", 1)
    spend(game)
    assert where(game, "Goblin")[0] >= 7


@pytest.mark.parametrize(("row", "target"), [("#XgX.", "crossbowman"), (".XgX#", "crossbowman-2")])
def test_a_goblin_strikes_the_dwarf_who_has_no_room_to_recoil(row, target):
    [option] = best(commanded(f"{row} ..... ..c..", "Goblin", 2))
    assert option.partition(":")[2] == target


def test_other_things_being_equal_goblins_go_for_the_leader():
    assert best(commanded("WgM ... .c.", "Goblin", 1, fallen=["Warrior", "Murin"])) == (
        "attack:murin",
    )


def test_the_commander_sends_his_followers_in_and_stays_behind_them():
    game = commanded(hall("W.g..c....", "..g......."), "Commander", 2)
    spend(game)
    assert 3 <= where(game, "Commander")[0] <= 8


def test_the_commander_comes_up_to_bring_a_melee_into_command():
    game = commanded(hall("Wg.........c", ".g.........."), "Commander", 1)
    spend(game)
    assert where(game, "Commander")[0] <= 8
