"""The house rule that lays tiles only as they are reached."""

import pytest

from lonehand.engine.setup import Setup
from lonehand.games import strategy
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.events import CardRevealed
from lonehand.games.sodam.scenarios.dealing import Dealing
from lonehand.games.sodam.skirmish.grid import xy
from support.battle import choose, events, roll
from support.dungeons import awkward_tiles, walk
from support.soak import assert_reloading_changes_nothing, play_checked

INDOORS = ["clear", "escape", "break-out", "recovery"]


def explored(scenario="clear", seed=1, table=(), rules=(), **options):
    return Setup("sodam", scenario, ("explore", *rules), seed, table, options)


def labels(game):
    return [tile.label for tile in game.state.layout.tiles]


def enter(game, tile):
    s = game.state
    square = next(q for q in s.board.floors[tile] if q not in s.occupant and q not in s.board.goal)
    dwarf = s.figures[s.sides[0][-1]].id
    GAME.correct(game, {"type": "move", "figure": dwarf, "square": xy(square)})


def walk_everywhere(game):
    """Enter each hall as it is laid. The goblins are taken away before they can act."""
    s = game.state
    while s.layout.unexplored and not game.result:
        enter(game, s.layout.unexplored[0])
        while s.sides[1] and not game.result:
            GAME.correct(game, {"type": "remove", "figure": s.figures[s.sides[1][0]].id})
        GAME.check(game)
    return s.layout


def test_only_the_hall_ahead_is_laid_and_the_clock_counts_them_all():
    game = GAME.start(explored("escape", tiles=5))
    view = game.view()
    assert (labels(game), view["facedown"], view["layout"]["goal"]) == (
        ["Start", "Tile 1"],
        [1],
        [],
    )
    assert view["turn_limit"] == 20
    murin = view["figures"][0]["square"]
    enter(game, 1)
    assert labels(game) == ["Start", "Tile 1", "Tile 2", "Small tile 1"]
    assert (events(game, CardRevealed)[0].tile, sorted(game.state.facedown)) == (
        1,
        [2],
    )
    assert game.view()["figures"][0]["square"] == murin


@pytest.mark.parametrize("scenario", INDOORS)
def test_a_dungeon_walked_to_its_end_is_whole(scenario):
    for seed in range(5):
        game = GAME.start(explored(scenario, seed, ("goblin-activation",), tiles=7))
        layout = walk_everywhere(game)
        terrain = layout.terrain()
        assert len(terrain) == sum(t.width * t.height for t in layout.tiles), "tiles overlap"
        assert len(walk(layout)) == sum(m not in "#O" for m in terrain.values()), "floor is cut off"
        halls = [index for index, tile in enumerate(layout.tiles) if tile.size == "large"]
        assert len(halls) == (4 if scenario == "recovery" else 7)
        assert len(layout.exits) == {"escape": 1, "break-out": 3}.get(scenario, 0)
        if scenario == "recovery":
            assert layout.tile_at(layout.goal[0]) == halls[-1]
        assert bool(game.result and game.result.won) == (scenario == "clear")


def test_tiles_that_seldom_fit_still_give_a_way_out():
    for seed in range(6):
        setup = explored(
            "escape", seed, ("goblin-activation",), tiles=7, content=awkward_tiles(seed)
        )
        layout = walk_everywhere(GAME.start(setup))
        assert layout.goal and walk(layout).keys() >= set(layout.goal)


def test_a_real_table_picks_and_rolls_each_tile_when_it_is_reached():
    game = GAME.start(explored(table=("layout", "encounter"), tiles=2))
    choose(game, "porch", "pillared-hall")
    roll(game, 3)
    assert game.question.kind == "activate"
    enter(game, 1)
    assert game.question.prompt.startswith("Roll for the side of Tile 1 that leads on")
    while game.question.kind == "layout":
        game.answer(next(iter(game.question.options)))
    assert "onto Tile 2." in events(game, Dealing)[-1].text()
    choose(game, "card:blank")
    assert game.result is None


def test_an_outdoor_map_is_laid_whole():
    layout = GAME.start(explored("pursuit")).state.layout
    assert (len(layout.tiles), layout.unexplored) == (9, ())


@pytest.mark.parametrize("scenario", INDOORS)
def test_the_bot_finds_its_way_through(scenario):
    setups = (
        explored(scenario, seed, rules=["turn-limit.per_tile=10"], tiles=4) for seed in range(5)
    )
    games = (play_checked(GAME, setup, bot=strategy("sodam").player()) for setup in setups)
    assert any(game.result.won and game.rule_uses["explore"] for game in games)


def test_steps_keep_their_contract_and_survive_a_reload():
    setup = explored("break-out", rules=["turn-limit.per_tile=1", "small-tile-cards"], tiles=5)
    game = play_checked(GAME, setup, audit=True, bot=strategy("sodam").player())
    assert len(game.state.layout.tiles) > 4
    assert_reloading_changes_nothing(GAME, setup)
