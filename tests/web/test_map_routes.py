"""The routes behind the dungeon's page."""

import pytest


def new(client, **body):
    return client.post("/api/games", json={"game": "sodam", "seed": 3, **body}).json()


def send(client, game, route, **body):
    return client.post(
        f"/api/games/{game['id']}/{route}", json={"version": game["version"], **body}
    )


def test_a_march_is_one_step_of_undo_and_refuses_a_stale_version(client):
    game = new(client)
    square = game["view"]["march"]["square"]
    marched = send(client, game, "march", square=square).json()
    assert marched["events"][-1]["type"] == "marched"
    assert len(marched["view"]["facedown"]) == len(game["view"]["facedown"]) - 1
    assert send(client, game, "march", square=square).status_code == 409
    assert send(client, marched, "undo").json()["view"] == game["view"]


@pytest.mark.parametrize("route", ["march", "walk"])
@pytest.mark.parametrize(
    "square", [[0, 0], [-1, 5], [4106, 30], [10**30, 1], [7.5, 31], ["7", "31"], [7], None]
)
def test_a_square_that_is_no_floor_is_refused(client, route, square):
    game = new(client)
    assert send(client, game, route, square=square).status_code == 422
    assert client.get(f"/api/games/{game['id']}/version").json()["version"] == game["version"]


def test_the_way_of_a_figure_starts_where_it_stands_and_prices_each_move(client):
    game = new(client)
    murin = game["view"]["figures"][0]
    x, y, cost = murin["reach"][0]
    path = f"/api/games/{game['id']}/way"
    way = client.get(path, params={"figure": "murin", "x": x, "y": y}).json()
    assert way == {"path": [murin["square"], [x, y]], "costs": [cost]}
    refused = client.get(path, params={"figure": "murrin", "x": x, "y": y})
    assert (refused.status_code, "murin" in refused.json()["detail"]) == (422, True)


def test_a_map_that_is_still_being_laid_has_pictures_but_no_way(client):
    game = new(client, table=True)
    path = f"/api/games/{game['id']}"
    designs = client.get(f"{path}/ground").json()["designs"]
    assert set(designs) == {option["id"] for option in game["question"]["options"]}
    assert client.get(f"{path}/way", params={"x": 1, "y": 1}).status_code == 422
    assert send(client, game, "march", square=[1, 1]).status_code == 422


def test_the_program_draws_what_it_would_have_drawn_and_the_player_keeps_the_rest(client):
    by_hand, by_program = new(client, table=True), new(client)
    laid = send(client, by_hand, "draw").json()
    assert laid["view"]["layout"] == by_program["view"]["layout"]
    assert laid["supply"] == by_hand["supply"]
    assert send(client, laid, "draw").status_code == 422


def test_the_card_game_has_no_map(client):
    game = new(client, game="lotr")
    assert client.get(f"/api/games/{game['id']}/ground").status_code == 422
    for route in ("march", "walk"):
        assert send(client, game, route, square=[1, 1]).status_code == 422
