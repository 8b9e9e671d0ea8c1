"""The line that says what a move does."""

from lonehand.games.sodam.bot.strategy import STRATEGY
from support.battle import activate, arrange, profile


def does(game, *answers):
    return STRATEGY.outcome(game, STRATEGY.begun_by(game.imagine(0), answers))


def test_dice_give_the_actions_to_expect_and_the_risk_of_a_turnover():
    game = arrange("W....g", profiles={"Warrior": profile("dwarf-warrior", quality=4)})
    assert does(game, "activate:warrior", "1") == "0.5 actions on average; no turnover"
    assert does(game, "activate:warrior", "2") == "1.0 actions on average; turnover 25%"


def test_a_blow_gives_its_exact_odds_and_knows_of_the_wall_behind():
    even = {name: profile("dwarf-warrior", combat=3) for name in ("Warrior", "Goblin")}
    game = arrange(".Wg#", profiles=even)
    activate(game, "Warrior", 1)
    # Of 36 rolls, 15 beat the goblin: 5 and 6 double a 1, and the other 13 leave him no room.
    line = does(game, "attack:goblin")
    assert "Goblin is killed 6%" in line
    assert "Goblin falls 36%" in line


def test_a_move_says_where_it_ends_or_what_the_blow_after_it_does():
    game = arrange("W.......g")
    activate(game, "Warrior", 1)
    assert does(game, "move:1,0").startswith("ends 7 squares from Goblin")
    game = arrange("S.g.")
    activate(game, "Slayer", 2)
    assert "Goblin is killed" in does(game, "move:1,0")


def test_a_facedown_card_is_only_said_to_be_turned():
    game = arrange("W|.....", facedown=[1])
    activate(game, "Warrior", 1)
    assert does(game, "move:1,0") == "turns an encounter card"
