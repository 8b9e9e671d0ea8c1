import pytest

from lonehand.engine import snapshot
from lonehand.engine.setup import Setup
from lonehand.games import game_type
from lonehand.games.sodam.content import built_in
from support.choosing import choose
from support.dungeons import RATFOLK, awkward_tiles, laid, pack
from support.soak import play_checked, position

GAME = game_type("sodam")
NORTH, EAST, SOUTH, WEST = range(4)


def at_a_table(tiles):
    return GAME.start(Setup("sodam", table=("layout",), options={"tiles": tiles}))


@pytest.mark.parametrize("scenario", built_in().scenarios)
def test_a_game_has_the_layout_that_its_seed_rolls(scenario):
    game = GAME.start(Setup("sodam", scenario, seed=11, options={"tiles": 6}))
    assert game.state.layout == laid(scenario, 6, 11)[0]


# The start opens north, so the side that is rolled must end up facing south.
@pytest.mark.parametrize(("dice", "closed"), [("12", EAST), ("34", NORTH), ("56", WEST)])
def test_a_die_chooses_among_the_new_tiles_three_sides(dice, closed):
    for die in dice:
        game = at_a_table(1)
        choose(game, "Porch", "Gaol", die)
        start, gaol = game.state.layout.tiles
        assert (gaol.x, gaol.y + 8, gaol.turns) == (start.x, start.y, closed)


@pytest.mark.parametrize(("dice", "offset"), [("123", -8), ("456", 8)])
def test_a_die_chooses_between_the_last_tiles_two_sides(dice, offset):
    for die in dice:
        game = at_a_table(2)
        choose(game, "Porch", "Gaol", "3")
        assert [option.detail for option in game.options()] == ["west"] * 3 + ["east"] * 3
        choose(game, die, "Cavern", "1")
        _, gaol, cavern = game.state.layout.tiles
        assert (cavern.x, cavern.y) == (gaol.x + offset, gaol.y)


def test_a_half_laid_dungeon_is_shown_and_saved_and_its_tiles_leave_the_box():
    game = at_a_table(2)
    choose(game, "Porch", "Gaol", "3", "1")
    game = snapshot.load(GAME, position(game))
    assert [tile["name"] for tile in game.view()["layout"]["tiles"]] == ["Porch", "Gaol"]
    left = [option.label for option in game.options()]
    assert (len(left), "Gaol" in left) == (9, False)


def test_the_example_pack_is_fought_with_its_own_enemy(soak_games):
    options = {"content": pack(RATFOLK.read_text(encoding="utf-8"))}
    kinds = set()
    for seed in range(soak_games(3)):
        game = play_checked(GAME, Setup("sodam", "warren", seed=seed, options=options))
        kinds |= {figure.profile.kind for figure in game.state.figures}
    assert kinds == {"dwarf", "ratfolk"}


@pytest.mark.parametrize("scenario", ["clear", "escape", "break-out", "recovery"])
def test_a_battle_on_a_players_tiles_comes_to_an_end(scenario, soak_games):
    for seed in range(soak_games(2)):
        options = {"tiles": 2, "content": awkward_tiles(seed)}
        game = play_checked(GAME, Setup("sodam", scenario, seed=seed, options=options))
        assert not {tile.design for tile in game.state.layout.tiles} & built_in().tiles.keys()


def test_a_battle_names_an_imported_rule_that_it_does_not_play():
    game = GAME.start(Setup("sodam", options={"warband": "v1@GBat*fy@"}))
    assert "Flying is priced but not played (Bat)." in [event.text() for event in game.events]
