import json
from collections import Counter

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.content.drawings import openings
from lonehand.games.sodam.dungeon.layout import Layout
from support.dungeons import assert_sound, awkward_tiles, laid, room, tile_set, walk


def told(events):
    return "\n".join(event.text() for event in events)


def test_the_box_holds_ten_different_tiles_of_each_size():
    tiles = built_in().tiles.values()
    assert Counter(tile.size for tile in tiles) == {"large": 10, "small": 10}
    assert len({tile.rows for tile in tiles}) == 20
    for tile in tiles:
        sides = [places for places in openings(tile.rows) if places]
        assert len(sides) == (3 if tile.size == "large" else 1)
        assert all({3, 4} <= set(places) for places in sides)


def test_no_layout_overlaps_or_cuts_off_floor(soak_games):
    for seed in range(soak_games(360)):
        assert_sound(laid(tiles=seed % 12 + 1, seed=seed)[0], seed % 12 + 1)


@pytest.mark.parametrize("scenario", ["clear", "escape", "break-out"])
def test_nor_does_one_of_a_players_awkward_tiles(scenario, soak_games):
    for seed in range(soak_games(40)):
        layout, _ = laid(scenario, seed % 9 + 4, seed, awkward_tiles(seed))
        assert_sound(layout, seed % 9 + 4)
        assert len(layout.exits) == {"clear": 0, "escape": 1, "break-out": 3}[scenario]


@pytest.mark.parametrize("scenario", ["clear", "break-out"])
def test_two_hundred_tiles(scenario):
    assert_sound(laid(scenario, 200)[0], 200)


@pytest.mark.parametrize("tiles", [0, 201, -1, True, 2.5, "5"])
def test_other_counts_are_refused(tiles):
    with pytest.raises(BadInput, match="from 1 to 200"):
        laid(tiles=tiles)


def test_one_large_tile_has_the_start_and_two_closing_tiles_and_the_only_card():
    layout, _ = laid(tiles=1)
    assert [(tile.size, tile.has_card) for tile in layout.tiles] == [
        ("small", False),
        ("large", True),
        ("small", False),
        ("small", False),
    ]


def test_every_open_side_is_closed_joined_or_walled_up():
    kinds = Counter()
    for seed in range(60):
        layout, events = laid(tiles=8, seed=seed)
        counts = Counter(type(event).__name__ for event in events)
        small = len(layout.tiles) - 8
        assert small + 2 * counts["SidesJoined"] + counts["WalledUp"] == 8 + 2
        kinds += counts
    assert kinds["SidesJoined"] and kinds["WalledUp"]


def test_designs_repeat_only_when_the_box_is_empty():
    layout, events = laid(tiles=23)
    designs = [layout.tiles[index].design for index in layout.rooms]
    assert len(set(designs[:10])) == len(set(designs[10:20])) == 10
    assert "Every large tile is in use" in told(events)


def test_a_tile_with_no_room_takes_the_other_side_and_then_an_earlier_tiles():
    moved_to = Counter()
    for seed in range(40):
        layout, events = laid(tiles=30, seed=seed)
        for event in events:
            if getattr(event, "die", 0) and hasattr(event, "best_fit"):
                on_last = layout.tiles[event.tile].parent == event.tile - 1
                assert on_last or "Best fit: there was no room" in event.text()
                if event.best_fit:
                    moved_to["last" if on_last else "earlier"] += 1
    assert moved_to["last"] > moved_to["earlier"] > 0


def test_a_tile_turns_to_a_side_whose_opening_lines_up():
    # The start opens north at column 2, which of the hall's doorways only the south one meets.
    tiles = tile_set(hall=room(east=1, south=2, west=1), porch=room(4, north=2))
    logs = []
    for seed in range(6):
        layout, events = laid(tiles=1, seed=seed, content=tiles)
        start, hall = layout.tiles[:2]
        assert (hall.turns, hall.x) == (0, start.x)
        logs.append(told(events))
    assert any("another of its open sides" in log for log in logs)


def test_a_tile_moves_along_when_no_opening_lines_up():
    tiles = tile_set(hall=room(east=3, south=4, west=4), porch=room(4, north=6))
    layout, events = laid(tiles=1, content=tiles)
    assert layout.tiles[1].x - layout.tiles[0].x == 2
    assert "moved 2 squares along" in told(events)


def test_a_players_set_replaces_ours_size_by_size():
    layout, _ = laid(tiles=2, content=tile_set(a=room(8, 3, 3, 3), b=room(8, 4, 4, 4)))
    assert {layout.tiles[index].design for index in layout.rooms} == {"a", "b"}
    assert layout.tiles[0].design in built_in().tiles


def test_rows_and_columns_turn_with_the_tile():
    layout, _ = laid(tiles=12, seed=1)
    terrain = layout.terrain()
    assert {tile.turns for tile in layout.tiles} == {0, 1, 2, 3}
    for index, tile in enumerate(layout.tiles):
        for row, marks in enumerate(built_in().tiles[tile.design].rows):
            for column, mark in enumerate(marks):
                square = tile.square(row, column)
                assert (terrain[square], layout.tile_at(square)) == (mark, index)
                assert tile.row_column(square) == (row, column)


def test_the_escape_is_by_the_small_tile_farthest_from_the_start():
    for seed in range(30):
        layout, _ = laid("escape", 6, seed)
        steps = walk(layout)
        away = {
            index: min(steps[square] for square in tile.open_squares())
            for index, tile in enumerate(layout.tiles)
            if tile.size == "small"
        }
        [way_out] = layout.exits
        assert away[way_out] == max(away.values())
        assert list(layout.goal) == layout.tiles[way_out].open_squares()


def test_a_break_out_has_three_arms_with_an_exit_on_each(soak_games):
    for seed in range(soak_games(90)):
        layout, _ = laid("break-out", seed % 12 + 1, seed)
        assert_sound(layout, max(seed % 12 + 1, 4))
        assert (layout.tiles[0].size, layout.tiles[0].has_card) == ("large", False)
        arms = []
        for index in layout.exits:
            assert layout.tiles[index].size == "small"
            while layout.tiles[index].parent:
                index = layout.tiles[index].parent
            arms.append(index)
        assert arms == [1, 2, 3]


def test_a_recovery_has_four_tiles_and_its_marker_on_the_last():
    for seed in range(20):
        layout, _ = laid("recovery", 9, seed)
        assert_sound(layout, 4)
        assert [layout.tile_at(square) for square in layout.goal] == [4]


def test_a_pursuit_runs_corner_to_corner_through_a_defile():
    layout, _ = laid("pursuit")
    assert_sound(layout, 9)
    assert (layout.bounds, layout.outdoor, layout.rooms) == ((0, 0, 24, 24), True, [])
    assert {layout.tile_at(square) for square in layout.goal} == {8}
    rows = [list(row) for row in built_in().maps["the-defile"].rows]
    rows[12][13] = rows[12][14] = rows[13][12] = "#"  # three dwarves can hold it
    blocked = Layout.drawn(["".join(row) for row in rows])
    corner = blocked._replace(tiles=(layout.tiles[0], *blocked.tiles))
    assert layout.goal[0] not in walk(corner)


def test_a_layout_survives_json_and_damage_is_noticed():
    layout, _ = laid("break-out", 6)
    data = json.loads(json.dumps(layout.to_json()))
    assert Layout.from_json(data) == layout
    data["tiles"][2]["x"] = "8"
    with pytest.raises(ValueError, match="malformed"):
        Layout.from_json(data)
