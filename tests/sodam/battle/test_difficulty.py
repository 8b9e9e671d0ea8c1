"""The house rule `difficulty`: noise, wanderers, veterans and the chieftain."""

import pytest

from lonehand.engine.setup import Setup
from lonehand.games.sodam.bot.strategy import STRATEGY
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.events import CardRevealed
from lonehand.games.sodam.goblins import encounters
from lonehand.games.sodam.house_rules.difficulty import LEVELS
from support.battle import activate, arrange, events, roll
from support.choosing import choose
from support.soak import play_checked


def halls(count, first="W......."):
    """A row of large tiles."""
    return " ".join(
        "|".join([start, *["." * 8] * (count - 1)]) for start in (first, *["." * 8] * 7)
    )


def turned(game):
    return [event.tile for event in events(game, CardRevealed)]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("short", [0, 1])
def test_the_noise_of_a_fight_may_turn_the_next_card(level, short):
    rules = [f"difficulty.level={level}"]
    game = arrange(halls(3, "Wg......"), rules=rules, facedown=[1, 2])
    activate(game, "Warrior", 1)
    choose(game, "Attack Goblin")
    roll(game, 2, 4)
    assert game.question.kind == "noise"
    roll(game, LEVELS[level].rouses_on - short)
    if not short:
        choose(game, "card:blank")
    assert turned(game) == [1] * (not short)
    assert game.question.kind == "goblin-activation"


def test_after_a_quiet_turn_wanderers_may_come_to_a_cleared_tile():
    game = arrange(halls(3), rules=["difficulty"], facedown=[2])
    choose(game, "End the turn")
    roll(game, 6)
    choose(game, "card:troll")
    assert (turned(game), game.view()["facedown"]) == ([1], [2])


def test_no_die_is_rolled_with_nowhere_to_stir():
    game = arrange(halls(3), rules=["difficulty"], facedown=[1, 2])
    choose(game, "End the turn")
    assert game.question.kind == "activate"


@pytest.mark.parametrize("level", LEVELS)
def test_deep_halls_hold_veterans_at_the_formulas_price(level):
    depth = LEVELS[level].veterans_from
    game = arrange(halls(depth + 1), rules=[f"difficulty.level={level}"])
    for tile in (depth - 1, depth):
        game.interrupt(encounters.place_goblin, "goblin-warrior", "melee", tile, 2)
        roll(game, 3, 3)
    profiles = [(who.name, who.profile.combat, who.profile.points) for who in game.state.figures]
    assert profiles[1:] == [("Goblin Warrior 1", 2, 15), ("Veteran Goblin Warrior 2", 3, 23)]


@pytest.mark.parametrize(("tiles", "crowned"), [(9, False), (10, True)])
def test_the_last_rungs_last_hall_has_a_chieftain_even_under_a_blank(tiles, crowned):
    game = arrange(halls(tiles), rules=["difficulty"], facedown=[tiles - 1], goal="clear")
    game.interrupt(encounters.reveal_card, tiles - 1)
    choose(game, "card:blank")
    assert (game.result is None) == crowned
    if crowned:
        roll(game, 1, 1)
        assert game.state.figures[1].name == "Goblin Chieftain"


@pytest.mark.parametrize("scenario", ["clear", "pursuit"])
def test_its_steps_ask_before_they_change_anything(scenario):
    setup = Setup("sodam", scenario, ("difficulty.level=grim", "turn-limit.per_tile=1"), 2)
    assert play_checked(GAME, setup, audit=True, bot=STRATEGY.player()).result is not None
