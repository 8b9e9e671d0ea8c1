"""Who tests morale, and what happens to those who fail."""

import pytest

from lonehand.games.sodam.events import MoraleTested
from support.battle import activate, arrange, condition, events, profile, roll, where
from support.choosing import choose

GRUESOME, KILL = (6, 1), (4, 2)


def kill(drawing, dice=GRUESOME, victim="goblin", **more):
    game = arrange(drawing, **more)
    activate(game, "Warrior", 1)
    choose(game, f"attack:{victim}")
    roll(game, *dice)
    return game


def shaken(game):
    return [(test.cause, test.names) for test in events(game, MoraleTested)]


def test_a_gruesome_kill_shakes_friends_within_long_who_see_it_and_can_fear():
    game = kill("Wgt.....aa ########## .r........")
    assert shaken(game) == [("a gruesome kill", ("Archer",))]
    assert shaken(kill("Wg.a", KILL)) == []


def test_the_gruesome_radius_is_a_setting():
    assert shaken(kill("Wg....aa", rules=["fleeing.gruesome=medium"]))[0][1] == ("Archer",)


def test_a_leaders_death_shakes_every_friend_even_the_fearless():
    game = kill("Wc#t........a", (6, 2), "commander")
    assert shaken(game) == [("the Leader's death", ("Troll", "Archer"))]


def test_a_group_tests_at_half_strength_and_only_once():
    assert shaken(kill("Wg#at", KILL, half_strength=True)) == []
    game = kill("Wg#Sg#t", KILL, half_strength=True)
    activate(game, "Slayer", 1)
    choose(game, "attack:goblin-2")
    roll(game, 3, 3)
    assert shaken(game) == [("losing half their number", ("Troll",))]

    game = kill("Wg#Sg#Sg#t", KILL, half_strength=True)
    for slayer, goblin, morale in (("Slayer", "goblin-2", [6] * 6), ("Slayer 2", "goblin-3", [])):
        activate(game, slayer, 1)
        choose(game, f"attack:{goblin}")
        roll(game, 3, 3, *morale)
    assert shaken(game) == [("losing half their number", ("Goblin 3", "Troll"))]


# A corridor that ends in a small tile, where goblins leave. The first tile is too wide to be one.
def corridor(row):
    return f"{row.ljust(40, '.')}|.."


@pytest.mark.parametrize(
    ("dice", "x"), [((4, 4, 4), 3), ((4, 4, 3), 8), ((4, 1, 3), 13)], ids=["holds", "one", "two"]
)
def test_each_failure_is_a_fleeing_move(dice, x):
    game = kill(corridor("Wg.a"))
    roll(game, *dice)
    assert where(game, "Archer") == (x, 0)


def test_three_failures_remove_a_figure_and_cause_no_turnover():
    game = kill(corridor("XWg.a"))
    roll(game, 1, 1, 1)
    assert condition(game, "Archer") == "fled"
    assert "activate:crossbowman" in game.question.options


def test_a_goblin_leaves_by_the_nearest_small_tile():
    game = kill("." * 35 + "Wg.a.|..")
    roll(game, 1, 6, 6)
    assert condition(game, "Archer") == "fled"


def test_a_fallen_figure_spends_its_first_fleeing_move_standing():
    game = kill(corridor("Wg.a"), fallen=["Archer"])
    roll(game, 1, 1, 6)
    assert (condition(game, "Archer"), where(game, "Archer")) == ("standing", (8, 0))


def test_fleeing_out_of_melee_draws_a_free_hack():
    game = kill(corridor("gWa"), (6, 1))
    roll(game, 1, 6, 6, 6, 1)
    assert condition(game, "Archer") == "gruesome"


def test_steadfast_helps_morale():
    game = kill(corridor("Wg.a"), profiles={"Archer": profile("goblin-archer", "steadfast")})
    roll(game, 3, 3, 3)
    assert where(game, "Archer") == (3, 0)


@pytest.mark.parametrize(("zone", "fate"), [("closer", "standing"), ("always", "killed")])
def test_fleeing_away_from_a_close_enemy(zone, fate):
    game = kill(corridor("Wga"), rules=[f"fleeing.kill_zone={zone}"] * (zone != "closer"))
    roll(game, 1, 6, 6)
    assert condition(game, "Archer") == fate


def frightened_dwarf(row, **more):
    """The Warrior dies gruesomely, and the Crossbowman fails one die on his way to the entrance."""
    game = arrange(f"....|{row}", side="goblins", fallen=["Warrior"], **more)
    roll(game, *([6, 1] if "a" in row else [6, 1, 1]))  # the last goblin rolls three dice
    roll(game, 6, 1, 1, 6, 6)
    return game


def test_dwarves_flee_towards_the_entrance():
    assert where(frightened_dwarf(".....X.Wg"), "Crossbowman") == (6, 0)


def test_a_dwarf_who_must_flee_towards_an_enemy_is_cut_down():
    assert condition(frightened_dwarf(".a...X.Wg"), "Crossbowman") == "killed"
    game = frightened_dwarf(".a...X.Wg", rules=["fleeing.kill_zone=never"])
    assert where(game, "Crossbowman") == (6, 0)


def test_nobody_is_cut_down_through_a_wall():
    game = arrange(
        "....|.....X.Wg ####|######### ####|##a######", side="goblins", fallen=["Warrior"]
    )
    roll(game, 6, 6, 6, 6, 1, 1, 6, 6)
    assert where(game, "Crossbowman") == (6, 0)


def test_a_tough_figure_is_wounded_and_caught_instead():
    tough = {"Crossbowman": profile("dwarf-crossbowman", "tough")}
    game = frightened_dwarf(".a...X.Wg", profiles=tough)
    assert game.view()["figures"][0]["wounds"] == 1
    assert game.view()["figures"][0]["in_contact"] == ["archer"]


def test_terror_shakes_the_figure_it_charges():
    game = arrange("W..g", profiles={"Warrior": profile("dwarf-warrior", "terror")})
    activate(game, "Warrior", 1)
    choose(game, "Move to 2,0")
    assert shaken(game) == [("Terror", ("Goblin",))]


@pytest.mark.parametrize(("die", "x"), [(2, 0), (3, 2)])
def test_closing_with_terror_takes_a_quality_success(die, x):
    game = arrange("W..t", profiles={"Troll": profile("troll", "terror")})
    activate(game, "Warrior", 2)
    choose(game, "Move to 2,0")
    roll(game, die)
    assert where(game, "Warrior") == (x, 0)


def test_the_fearless_ignore_terror_both_ways():
    terrible = {"Murin": profile("dwarf-commander", "terror"), "Troll": profile("troll", "terror")}
    game = arrange("M..t", profiles=terrible)
    activate(game, "Murin", 2)
    choose(game, "Move to 2,0")
    assert (game.question.kind, shaken(game)) == ("action", [])
