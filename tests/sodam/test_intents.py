"""A whole activation on one order, and the chances that it is offered with."""

from itertools import product

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.sodam import intents
from lonehand.games.sodam.events import Turnover
from lonehand.games.sodam.skirmish.grid import square_at
from support.battle import arrange, choose, condition, events, profile, roll, where


def chosen(drawing, name="warrior", **position):
    game = arrange(drawing, **position)
    choose(game, f"activate:{name}")
    return game


def carry_out(game, square, *faces):
    intents.carry_out(game, square_at(*square), str(len(faces)))
    roll(game, *faces)
    if game.question.kind == "action":
        intents.carry_out(game, square_at(*square))


def test_each_choice_of_dice_has_its_chance_of_getting_it_done_and_of_a_turnover():
    # A move and a blow take two successes, and Quality 3+ succeeds two times in three.
    forecast = intents.forecast(chosen("W...g"), square_at(4, 0))
    assert (forecast["words"], forecast["needed"]) == ("close in and attack Goblin", 2)
    found = [
        [choice[key] for key in ("done", "strong", "turnover")] for choice in forecast["choices"]
    ]
    expected = [[0, 0, 0], [4 / 9, 0, 1 / 9], [20 / 27, 8 / 27, 7 / 27]]
    assert found == [pytest.approx(row) for row in expected]
    # Combat 4 against 2 kills 9 times in 36, and against 1, 15 times.
    kills = [odds["defender"]["killed"] + odds["defender"]["gruesome"] for odds in forecast["odds"]]
    assert kills == pytest.approx([9 / 36, 15 / 36])


@pytest.mark.parametrize(
    ("drawing", "name", "square", "position"),
    [
        ("Wg..X", "warrior", (1, 0), {}),
        ("W......g X.......", "warrior", (7, 0), {}),
        ("W:..g X....", "warrior", (4, 0), {"fallen": ["Warrior"]}),
        ("W::... X#####", "warrior", (5, 0), {}),
        ("D#...g .....# W.....", "drar", (5, 0), {}),
        ("W.......... X..........", "warrior", (10, 0), {}),
        (
            "W..... X.....",
            "warrior",
            (5, 0),
            {"profiles": {"Warrior": profile("dwarf-warrior", "slow")}},
        ),
    ],
)
def test_the_chances_are_those_of_carrying_it_out_on_every_roll(drawing, name, square, position):
    start = chosen(drawing, name, **position)
    forecast = intents.forecast(start, square_at(*square))
    for choice in forecast["choices"]:
        done = turnover = 0
        # Quality 3+: a 1 stands for the two faces that fail, and a 6 for the four that succeed.
        for faces in product((1, 6), repeat=choice["dice"]):
            game, chance = start.copy(), 2 ** faces.count(6) / 3 ** len(faces)
            carry_out(game, square, *faces)
            there = where(game, name.title()) == square
            done += chance * (game.question.kind == "dwarf-combat" if forecast["kind"] else there)
            turnover += chance * bool(events(game, Turnover))
        assert (choice["done"], choice["turnover"]) == pytest.approx((done, turnover))


def test_what_may_still_stop_the_move_is_named():
    dread = {"Goblin 2": profile("goblin-warrior", "terror")}
    forecast = intents.forecast(chosen("gW..g", profiles=dread), square_at(4, 0))
    assert (forecast["leaves_melee"], forecast["meets_terror"]) == (True, True)
    forecast = intents.forecast(chosen(".W..g"), square_at(4, 0))
    assert (forecast["leaves_melee"], forecast["meets_terror"]) == (False, False)


def test_a_spare_action_makes_the_blow_powerful():
    game = chosen("W...g")
    carry_out(game, (4, 0), 6, 6, 6)
    roll(game, 2, 2)  # 2 + 4 against 2 + 2 - 1 doubles
    assert condition(game, "Goblin") == "killed"


def test_a_shooter_shoots_where_he_can_and_otherwise_closes_in():
    def words(drawing):
        return intents.forecast(chosen(drawing, "drar"), square_at(4, 0))["words"]

    assert words("D...g") == "shoot Goblin"
    assert words("D#..g .....") == "move and shoot Goblin"
    assert words("D...gW") == "close in and attack Goblin"  # nobody shoots into a melee


def test_an_order_ends_where_a_card_is_turned():
    game = chosen("W..|...g", facedown=[1])
    assert intents.forecast(game, square_at(6, 0))["words"] == "enter Tile 1"
    carry_out(game, (6, 0), 6, 6, 6)
    assert (where(game, "Warrior"), game.question.kind) == ((3, 0), "encounter")


def test_a_free_move_is_sure_to_reach_a_square_within_one_move():
    game = chosen("W.....", rules=["free-move"], table=())
    assert intents.forecast(game, square_at(3, 0))["choices"][-1]["done"] == 1
    intents.carry_out(game, square_at(3, 0), "free-move")
    assert where(game, "Warrior") == (3, 0)


def test_an_order_that_cannot_be_given_rolls_nothing():
    with pytest.raises(BadInput, match="Choose a figure first"):
        intents.forecast(arrange("W.g"), square_at(2, 0))
    game = chosen("W#.", table=())
    for x, cause in ((0, "already stands there"), (2, "no nearer to Start, row 0, column 2")):
        with pytest.raises(BadInput, match=cause):
            intents.carry_out(game, square_at(x, 0), "3")
    assert (game.question.kind, game.chances) == ("dice", 0)
