import base64

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.built_in import DEFAULT
from lonehand.store.decks import Decks, check_document
from support.deck_samples import CARDS, SAMPLES

DECK = {"name": "Mine", "heroes": ["01006"], "cards": {"01034": 3}}


@pytest.fixture
def save(client):
    def save(**changes):
        reply = client.post("/api/decks", json={**DECK, **changes})
        assert reply.status_code == 200, reply.text
        return reply.json()

    return save


def test_no_two_decks_share_a_name(save):
    names = [save(name=name)["name"] for name in ("Mine", "mine", "Mine", "core-lore", " ")]
    assert names == ["Mine", "mine (2)", "Mine (3)", "core-lore (2)", "New deck"]


def test_a_saved_deck_starts_a_game_by_its_name(client, save):
    save(**{**DEFAULT.deck.to_json(), "name": "Mine", "heroes": ["01006"]})
    game = client.post("/api/games", json={"game": "lotr", "deck": "mine"}).json()
    assert "Thalin" in game["party"]


def test_a_second_tab_cannot_overwrite_a_change(client, save):
    saved = save()
    replies = [client.put(f"/api/decks/{saved['id']}", json=saved) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [200, 409]
    assert replies[0].json()["name"] == "Mine"


def test_a_built_in_deck_cannot_be_changed(client):
    assert client.put("/api/decks/core-lore", json={**DECK, "version": 0}).status_code == 404
    assert client.delete("/api/decks/core-lore").status_code == 404


def test_a_restored_deck_gives_way_to_a_newer_one_of_its_name(client, save):
    path = f"/api/decks/{save()['id']}"
    client.delete(path)
    save()
    assert client.post(f"{path}/restore").json()["name"] == "Mine (2)"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"heroes": ["143001"]}, "Aragorn"),
        ({"cards": {"01034": 501}}, "500 cards"),
        ({"cards": {"01034": -1}}, "whole number"),
        ({"heroes": [], "cards": {}}, "empty"),
    ],
)
def test_what_cannot_be_saved(client, store, changes, cause):
    reply = client.post("/api/decks", json={**DECK, **changes})
    assert (reply.status_code, cause in reply.json()["detail"]) == (422, True)
    assert Decks(store).all() == []


@pytest.mark.parametrize("body", [[], {"heroes": []}, {"heroes": ["x"], "cards": {}}])
def test_a_damaged_deck_is_not_imported(body):
    with pytest.raises(BadInput):
        check_document(body)


def test_a_damaged_deck_hides_no_other(store, save):
    store.documents.add("deck", "Damaged", {"heroes": 3})
    save()
    assert [saved.deck.name for saved in Decks(store).all()] == ["Mine"]


def test_a_file_is_read_from_its_bytes(client):
    content = base64.b64encode(SAMPLES["o8d"].encode("utf-16")).decode()
    deck = client.post("/api/decks/read", json={"file": content, "name": "On disk"}).json()["deck"]
    assert (deck["name"], deck["cards"]) == ("On disk", CARDS)


def test_a_request_cannot_name_a_path(client, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("Thalin", encoding="utf-8")
    assert client.post("/api/decks/read", json={"text": str(path)}).status_code == 422
    assert client.post("/api/decks/check", json={"deck": str(path)}).status_code == 422


@pytest.mark.parametrize("suffix", ["o8d", "txt"])
def test_a_name_stays_text_in_an_export(client, save, suffix):
    name = '../<b>"x"</b> & é'
    reply = client.get(f"/api/decks/{save(name=name)['id']}/export.{suffix}")
    assert f'filename="b-x-b-e.{suffix}"' in reply.headers["content-disposition"]
    read = client.post("/api/decks/read", json={"text": reply.text}).json()
    assert read["deck"] == {**DECK, "name": name}


def test_an_unknown_pack_cannot_be_owned(client):
    assert client.put("/api/decks/owned-packs", json={"packs": ["Moria"]}).status_code == 422
