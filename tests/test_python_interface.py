import pytest

import lonehand
from lonehand.games import NAMES


@pytest.mark.parametrize("name", NAMES)
def test_a_game_is_started_answered_saved_and_loaded(name):
    game = lonehand.start(name, seed=1)
    game.answer(game.options()[0].id)
    again = lonehand.load(lonehand.save(game))
    assert isinstance(again, lonehand.Game)
    assert (again.view(), again.options()) == (game.view(), game.options())


def test_at_a_table_the_caller_supplies_chance():
    assert lonehand.start("sodam", table=True, tiles=3).question.chance


def test_house_rules_are_records():
    splash = lonehand.house_rules("lotr")["splash"]
    assert isinstance(splash, lonehand.HouseRule)
    assert isinstance(splash.setting("every"), lonehand.Setting)


@pytest.mark.parametrize("text", ["", "[]", '{"setup": {"game": "lotr"}}'])
def test_a_bad_save_is_bad_input(text):
    with pytest.raises(lonehand.BadInput):
        lonehand.load(text)


def test_nothing_else_is_promised():
    assert all(getattr(lonehand, name) for name in lonehand.__all__)
    assert not hasattr(lonehand, "Store")


@pytest.mark.parametrize("seed", [1.5, "lucky"])
def test_a_seed_that_a_save_cannot_hold_is_refused(seed):
    with pytest.raises(lonehand.BadInput, match="whole number"):
        lonehand.start("lotr", seed=seed)
