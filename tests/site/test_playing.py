"""Both games on the static site: on a phone, with no network, and just as in CPython."""

import pytest

from lonehand.games import strategy
from support.game_page import IDLE, play_on
from support.site import SUB_PATH, Twin, position

pytestmark = pytest.mark.site

SETUPS = {"lotr": {"game": "lotr", "seed": 3}, "sodam": {"game": "sodam", "seed": 3, "tiles": 2}}


def test_the_first_visit_is_small_and_stays_under_the_sub_path(phone, files, built):
    assert all(path.startswith(f"{SUB_PATH}/") for path in files.asked)
    assert sum(path.stat().st_size for path in built.rglob("*") if path.is_file()) < 15_000_000


def test_a_round_of_each_game_is_played_and_resumed_after_a_restart(phone, store):
    twins = {name: Twin.new(phone.tab, store, **setup) for name, setup in SETUPS.items()}
    for name, twin in twins.items():
        frame, bot = twin.open(phone.tab), strategy(name).player()
        saved = play_on(frame, twin, twin.game, bot, lambda saved: saved.summary.round > 1, True)
        assert saved.summary.round == 2

    phone.close()
    phone.start()
    tab = phone.open()
    tab.frame.get_by_role("link", name="Resume").tap()
    tab.frame.wait_for_selector(f'{IDLE}[data-id="{twins["sodam"].game["id"]}"]')
    assert tab.page.url == f"{tab.url}#/games/{twins['sodam'].game['id']}"
    for name, twin in twins.items():
        frame, version = twin.open(tab), twin.saved.version
        twin.assert_alike()
        bot = strategy(name).player()
        play_on(frame, twin, twin.game, bot, lambda saved, v=version: saved.version > v, True)
        twin.assert_alike()


@pytest.mark.parametrize("name", SETUPS)
def test_a_seeded_game_ends_as_it_does_in_cpython(name, tab, client):
    def ending(post):
        game = post("/api/games", SETUPS[name])
        while game["result"] is None:
            turn = {"version": game["version"], "span": "turn"}
            game = post(f"/api/games/{game['id']}/autoplay", turn)
        return position(game)

    on_site = ending(lambda address, body: tab.call("POST", address, body))
    assert on_site == ending(lambda address, body: client.post(address, json=body).json())


@pytest.mark.thorough
def test_a_finished_game_is_reviewed(tab):
    game = tab.new_game(**SETUPS["lotr"])
    while game["result"] is None:
        turn = {"version": game["version"], "span": "turn"}
        game = tab.call("POST", f"/api/games/{game['id']}/autoplay", turn)
    address, body = f"/api/games/{game['id']}/review", {"version": game["version"]}
    first, second = (tab.call("POST", address, body) for _ in range(2))
    assert first["rounds"]
    assert 0 < first["progress"] < second["progress"]
