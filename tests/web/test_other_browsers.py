"""Both games, smoke-tested in the engines of Firefox and Safari."""

import json

import pytest

from support import other_browsers
from support.game_page import IDLE

pytestmark = pytest.mark.browser

# A sprite that was blocked leaves its <use> with no size.
SPRITES_DRAWN = """(uses => uses.length > 3 && uses.every(use => use.getBBox().width > 0))(
  [...document.querySelectorAll("use")]
    .filter(use => use.closest("svg").getClientRects().length)
    .filter(use => getComputedStyle(use).display !== "none"))"""
COLOURS = "(s => [s.backgroundColor, s.color])(getComputedStyle(document.body))"
LIGHT, DARK = ["rgb(243, 236, 220)", "rgb(38, 33, 26)"], ["rgb(18, 26, 23)", "rgb(236, 229, 211)"]


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_both_games_are_drawn_and_answer_a_click(engine, server, tmp_path):
    with getattr(other_browsers, engine)(tmp_path) as page:
        page.goto(server.url)
        page.wait_for(SPRITES_DRAWN)
        first = page.evaluate(COLOURS)
        page.click("[data-switch-theme]")
        assert sorted([first, page.evaluate(COLOURS)]) == sorted([LIGHT, DARK])

        for name, piece in [("lotr", ".card"), ("sodam", ".token")]:
            game = server.new_game(name)
            page.goto(f"{server.url}/games/{game['id']}")
            page.wait_for(f"!!document.querySelector({json.dumps(f'{IDLE} {piece}')})")
            page.wait_for(SPRITES_DRAWN)
            style = f"getComputedStyle(document.querySelector('{piece}').closest('.card, .map'))"
            assert page.evaluate(f"{style}.webkitUserSelect") == "none"
            (tmp_path / f"{name}.png").write_bytes(page.screenshot())
            page.click("#primary button")
            other_browsers.until(
                lambda game=game: server.store.games.version(game["id"]) > game["version"],
                "the answer",
            )
