"""Saved rules: their routes, export, and the copies that games and campaigns keep."""

import pytest

from lonehand.store import Store
from lonehand.store.campaigns import CampaignShelf
from lonehand.store.importing import import_file
from lonehand.store.workshop import Workshop
from support.workshop import clause, rule_data

HAND = {"game": "lotr", "title": "Big hand"}


def big_hand(cards):
    return rule_data(clause("opening-hand", "setup", cards="cards"), **HAND, cards=cards)


def post(client, path, **body):
    reply = client.post(path, json=body)
    assert reply.status_code == 200, reply.text
    return reply.json()


@pytest.fixture
def saved(client):
    return post(client, "/api/workshop", rule=big_hand(9))


def test_a_game_keeps_the_rule_that_it_began_with(client, store, saved, tmp_path):
    game = post(client, "/api/games", game="lotr", rules=["big-hand"])
    client.put(f"/api/workshop/{saved['id']}", json={"rule": big_hand(4), "version": 1})
    assert len(post(client, "/api/games", game="lotr", rules=["big-hand"])["view"]["hand"]) == 4
    client.delete(f"/api/documents/rule/{saved['id']}")
    assert (
        client.post("/api/games", json={"game": "lotr", "rules": ["big-hand"]}).status_code == 422
    )

    assert len(post(client, f"/api/games/{game['id']}/rematch")["view"]["hand"]) == 9
    with Store(tmp_path / "elsewhere") as elsewhere:
        export = client.get("/api/export", params={"id": game["id"]}).content
        assert [thing.outcome for thing in import_file(elsewhere, export, "")] == ["added"]
        assert len(elsewhere.games.rematch(game["id"]).game.state.hand) == 9


def test_a_games_page_words_the_rule_with_its_settings(client, saved):
    game = post(client, "/api/games", game="lotr", rules=["big-hand.cards=8"])
    assert "opening hand of 8 cards" in client.get(f"/games/{game['id']}").text


def test_everything_exported_holds_the_rules_and_a_namesake_is_kept_too(client, saved, tmp_path):
    export = client.get("/api/export").content
    with Store(tmp_path / "elsewhere") as elsewhere:
        workshop = Workshop(elsewhere.documents)
        import_file(elsewhere, export, "")
        [arrived] = workshop.own("lotr")
        assert arrived.to_json() == saved
        workshop.replace(arrived.id, 1, arrived.recipe._replace(notes="Mine"))
        assert [thing.outcome for thing in import_file(elsewhere, export, "")] == ["copied"]
        assert [each.name for each in workshop.own("lotr")] == ["big-hand", "big-hand-copy"]


def test_titles(client, saved):
    def add(title, **more):
        return client.post("/api/workshop", json={"rule": big_hand(5) | {"title": title}, **more})

    assert "already a rule named 'Big hand'" in add("big  HAND!").json()["detail"]
    assert "already an example" in add("Coin").json()["detail"]
    assert add("Big hand", copy=True).json()["name"] == "big-hand-2"
    names = [add(title).json()["name"] for title in ("Splash", "Deck", "E\u0301owyn's luck", "?")]
    assert names == ["my-splash", "my-deck", "éowyns-luck", "untitled"]
    assert "&lt;b&gt;" in client.get(f"/workshop/{add('<b>').json()['id']}").text


def test_a_restored_rule_does_not_take_the_name_of_a_newer_one(client, saved):
    client.delete(f"/api/documents/rule/{saved['id']}")
    newer = post(client, "/api/workshop", rule=big_hand(5))
    post(client, f"/api/documents/rule/{saved['id']}/restore")
    names = {each["id"]: each["name"] for each in client.get("/api/workshop").json()}
    assert (names[newer["id"]], names[saved["id"]]) == ("big-hand", "big-hand-2")


def test_an_edit_from_an_old_version_is_refused(client, saved):
    path, body = f"/api/workshop/{saved['id']}", {"rule": big_hand(4), "version": 1}
    assert [client.put(path, json=body).status_code for _ in range(2)] == [200, 409]
    assert client.put("/api/workshop/coin", json=body).status_code == 404


def test_a_file_comes_back_as_the_same_rule(client, saved):
    text = client.get(f"/api/workshop/{saved['id']}/file").text
    assert post(client, "/api/workshop/files", text=f"```toml\n{text}```") == saved


@pytest.mark.parametrize("game", ["lotr", "sodam"])
def test_a_campaign_keeps_its_rule(client, store, game):
    effect = {
        "lotr": clause("opening-hand", "setup", cards=9),
        "sodam": clause("turn-limit", "setup", turns=7),
    }[game]
    rule = post(client, "/api/workshop", rule=rule_data(effect, game=game, title="Old way"))
    found, march = {"lotr": ("/lotr", "quest"), "sodam": ("", "battle")}[game]
    id = post(client, f"/api/campaigns{found}", name="Ours")["id"]
    shelf = CampaignShelf(store, game)

    def set_out():
        post(
            client, f"/api/campaigns/{id}/{march}", version=shelf.get(id).version, rules=["old-way"]
        )
        return shelf.battle(shelf.get(id))

    first = set_out()
    client.delete(f"/api/documents/rule/{rule['id']}")
    for action in ("concede", "count"):
        saved = shelf.get(id)
        versions = {"version": saved.version, "battle_version": shelf.battle(saved).summary.version}
        post(client, f"/api/campaigns/{id}/{action}", **versions)
    assert rule["sentences"][0] in client.get(f"/campaigns/{id}").text
    assert set_out().game.setup.rules == first.game.setup.rules


def test_a_bot_partner_answers_for_its_own_clauses(client):
    clauses = (
        clause("resources", "after-mulligan", who="chosen", amount=2),
        clause("hand-limit", "after-mulligan", cards=4),
    )
    post(client, "/api/workshop", rule=rule_data(*clauses))
    seats = {"partners": ["dwarves-of-durin"], "bot_seats": [1]}
    game = post(client, "/api/games", game="lotr", rules=["trial"], seed=1, **seats)
    asked = []
    while game["question"]["kind"] in ("mulligan", "grace", "discard"):
        question = game["question"]
        asked.append((question["seat"], question["kind"]))
        answer = {"version": game["version"], "options": [question["options"][0]["id"]]}
        game = post(client, f"/api/games/{game['id']}/answers", **answer)
    assert asked == [(0, "mulligan"), (0, "grace"), (0, "discard"), (0, "discard")]
    assert len(game["view"]["seats"][0]["hand"]) == 4 + 1
