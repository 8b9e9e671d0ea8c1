import pytest
from fastapi.testclient import TestClient

from lonehand.store import faults
from lonehand.web.app import create_app

pytestmark = pytest.mark.usefixtures("road")


def create(client, **body):
    reply = client.post("/api/games", json={"game": "road", **body})
    assert reply.status_code == 200, reply.text
    return reply.json()


def send(client, game, route, status=200, **body):
    reply = client.post(
        f"/api/games/{game['id']}/{route}", json={"version": game["version"], **body}
    )
    assert reply.status_code == status, reply.text
    return reply.json()


def test_a_game_is_created_read_previewed_answered_undone_and_redone(client):
    game = create(client, seed=1, rules=["boots"])
    assert client.get(f"/api/games/{game['id']}").json() == game
    assert game["result"] is None
    assert (game["question"]["kind"], game["question"]["chance"]) == ("pack", False)
    first = {"id": "rope", "label": "Rope", "subject": None, "detail": ""}
    assert game["question"]["options"][0] == first
    preview = send(client, game, "preview", options=["rope", "done"])
    packed = send(client, game, "answers", options=["rope", "done"])
    assert (preview["view"], preview["question"]) == (packed["view"], packed["question"])
    undone = send(client, packed, "undo")
    assert (undone["view"], undone["question"]) == (game["view"], game["question"])
    redone = send(client, undone, "redo")
    assert redone == {**packed, "version": packed["version"] + 2}
    assert client.get(f"/api/games/{game['id']}/version").json() == {"version": redone["version"]}
    assert len(client.get(f"/api/games/{game['id']}/log").json()["events"]) == 3


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("answers", {"options": ["lamp"]}),
        ("preview", {"options": ["lamp"]}),
        ("undo", {}),
        ("redo", {}),
        ("corrections", {"change": {"miles": 1}}),
        ("preferences", {"preferences": {}}),
        ("supply", {"supply": []}),
    ],
)
def test_a_stale_version_is_a_conflict(client, route, body):
    game = create(client)
    latest = send(client, game, "answers", options=["rope"])
    send(client, game, route, 409, **body)
    assert client.get(f"/api/games/{game['id']}").json() == latest


def test_an_illegal_option_is_refused_with_the_legal_ones(client):
    refusal = send(client, create(client), "answers", 422, options=["rope", "spoon"])
    assert "'spoon'" in refusal["detail"]
    assert "lamp, axe, done" in refusal["detail"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "game: Field required"),
        ({"game": "chess"}, "'chess'"),
        ({"game": "road", "rules": ["boot"]}, "Did you mean 'boots'"),
        ({"game": "road", "seed": "one"}, "seed"),
        ({"game": "road", "supply": ["cards"]}, "'cards'"),
        ({"game": "road", "plugin": "rule.py"}, "plugin"),
    ],
)
def test_a_bad_set_up_is_refused_in_words(client, body, cause):
    reply = client.post("/api/games", json=body)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]
    assert client.get("/api/games").json() == []


def test_table_means_every_kind_of_chance_unless_some_are_named(client):
    assert create(client)["supply"] == []
    assert create(client, table=True)["supply"] == ["die"]
    assert create(client, table=True, supply=[])["supply"] == []


def test_preferences_supply_and_corrections_change_a_game(client):
    game = send(client, create(client), "preferences", preferences={"stop": "always"})
    game = send(client, game, "supply", supply=["die"])
    game = send(client, game, "corrections", change={"miles": 3})
    game = send(client, game, "answers", options=["done"])
    assert (game["question"]["kind"], game["supply"], game["edited"]) == ("window", ["die"], True)
    assert "miles" in send(client, game, "corrections", 422, change={})["detail"]


def test_delete_restore_and_rematch(client):
    game = create(client)
    path = f"/api/games/{game['id']}"
    client.delete(path)
    assert client.get(path).status_code == 404
    client.post(f"{path}/restore")
    again = client.post(f"{path}/rematch").json()
    assert [each["id"] for each in client.get("/api/games").json()] == [again["id"], game["id"]]


def test_a_rule_error_offers_the_file_that_reproduces_it(client):
    game = send(client, create(client, rules=["pothole"]), "answers", options=["done"])
    failure = send(client, game, "answers", 500, options=["walk"])
    assert client.get(f"/api/games/{game['id']}").json() == game
    file = client.get(failure["fault"])
    assert file.headers["content-disposition"].startswith("attachment")
    with pytest.raises(ZeroDivisionError):
        faults.replay(file.json())


def test_storage_trouble_is_told_in_words(client, store):
    game = create(client)
    store.database.rows("PRAGMA query_only = ON")
    assert "read-only" in send(client, game, "answers", 507, options=["done"])["detail"]


def test_a_person_gets_a_page_for_an_error(client):
    reply = client.get("/no/such/page", headers={"Accept": "text/html"})
    assert reply.status_code == 404
    assert "<h1>Not found</h1>" in reply.text


def test_an_unforeseen_error_is_still_told_in_words(store, road):
    object.__setattr__(road, "new_state", lambda setup, rules: 1 / 0)
    client = TestClient(create_app(store), "http://127.0.0.1", raise_server_exceptions=False)
    reply = client.post("/api/games", json={"game": "road"})
    assert reply.status_code == 500
    assert "ZeroDivisionError" in reply.json()["detail"]
    assert "content-security-policy" in reply.headers


@pytest.mark.parametrize("name", ["lotr", "sodam"])
def test_no_reply_about_an_unfinished_game_holds_its_seed(client, name):
    game = create(client, game=name, seed=918273645)
    options = [game["question"]["options"][0]["id"]]
    replies = [game, *(send(client, game, to, options=options) for to in ("preview", "answers"))]
    paths = ["/api/games", f"/api/games/{game['id']}/log", f"/games/{game['id']}", "/", "/history"]
    assert "918273645" not in str([replies, *(client.get(path).text for path in paths)])


def test_json_sent_as_a_form_is_told_which_header_it_lacks(client):
    as_curl_does = {"Content-Type": "application/x-www-form-urlencoded"}
    reply = client.post("/api/games", content='{"game": "road"}', headers=as_curl_does)
    assert reply.status_code == 422
    assert "Content-Type: application/json" in reply.json()["detail"]
