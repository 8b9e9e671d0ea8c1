"""A layout as a Universal VTT file."""

import base64
import io
import json
from collections import Counter
from itertools import pairwise

import pytest
from matplotlib.image import imread

from lonehand.games.sodam.dungeon.layout import Layout
from lonehand.games.sodam.dungeon.vtt import outlines, universal_vtt
from support.dungeons import laid


def edges(lines):
    """Each side of a square that the lines run along, as twice its midpoint."""
    found = Counter()
    for line in lines:
        assert line[0] == line[-1]
        for a, b in pairwise(line):
            (x, to_x), (y, to_y) = sorted((a["x"], b["x"])), sorted((a["y"], b["y"]))
            assert (x == to_x) != (y == to_y)
            found.update((2 * x, 2 * down + 1) for down in range(y, to_y))
            found.update((2 * along + 1, 2 * y) for along in range(x, to_x))
    return found


def sides_between(inside):
    steps = ((1, 0), (-1, 0), (0, 1), (0, -1))
    return Counter(
        (2 * x + 1 + i, 2 * y + 1 + j)
        for x, y in inside
        for i, j in steps
        if (x + i, y + j) not in inside
    )


def test_a_straight_wall_is_one_stroke():
    assert outlines({(1, 1), (2, 1), (3, 1)}) == [[(1, 1), (4, 1), (4, 2), (1, 2), (1, 1)]]


@pytest.mark.parametrize("scenario", ["break-out", "pursuit"])
def test_walls_lie_just_where_sight_is_blocked_and_the_picture_under_them(scenario):
    layout, _ = laid(scenario, 4, seed=5)
    file, terrain = json.loads(universal_vtt(layout)), layout.terrain()
    outlined = {q for q, ground in terrain.items() if (ground == "#") == layout.outdoor}
    assert edges(file["line_of_sight"]) == sides_between(outlined)
    pillars = {q for q, ground in terrain.items() if ground == "O"}
    assert edges(file["objects_line_of_sight"]) == sides_between(pillars)
    assert (file["format"], file["portals"], file["lights"]) == (0.3, [], [])

    size, pixels = file["resolution"]["map_size"], file["resolution"]["pixels_per_grid"]
    picture = imread(io.BytesIO(base64.b64decode(file["image"], validate=True)))
    assert picture.shape[:2] == (size["y"] * pixels, size["x"] * pixels)
    for (x, y), ground in terrain.items():
        light = picture[y * pixels : (y + 1) * pixels, x * pixels : (x + 1) * pixels, :3].mean()
        assert ground not in ".#" or (x, y) in layout.goal or (light > 0.5) == (ground == "."), (
            x,
            y,
        )


def test_a_long_map_has_fewer_pixels_to_the_square():
    resolution = json.loads(universal_vtt(Layout.drawn(["." * 64])))["resolution"]
    assert resolution["pixels_per_grid"] == 64


def test_the_command_and_the_page_give_the_same_file(run_cli, client, tmp_path):
    path = tmp_path / "halls.dd2vtt"
    assert run_cli("dungeon", "--tiles", 1, "--seed", 4, "--out", path).code == 0
    assert (
        "/helpers/layout.dd2vtt?tiles=1&amp;seed=4"
        in client.get("/helpers/layout?tiles=1&seed=4").text
    )
    reply = client.get("/helpers/layout.dd2vtt?tiles=1&seed=4")
    assert ".dd2vtt" in reply.headers["content-disposition"]
    assert reply.content == path.read_bytes()
