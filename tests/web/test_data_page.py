import io
import zipfile

import pytest
from playwright.sync_api import expect

from lonehand.store import limits
from support.browser import assert_accessible
from support.road import A_ROUND, play_on, road_game

pytestmark = pytest.mark.usefixtures("road")

NAME = '<img src=x> "Riders" & Co'
DECK = {"heroes": ["01001"], "cards": {"01013": 3}}


def test_restoring_a_deck_never_takes_the_name_of_a_newer_one(client, store):
    old = store.documents.add("deck", "Mine", DECK)
    store.documents.delete("deck", old.id)
    new = store.documents.add("deck", "Mine", DECK)
    client.post(f"/api/documents/deck/{old.id}/restore")
    names = {deck.id: deck.name for deck in store.documents.all("deck")}
    assert names == {new.id: "Mine", old.id: "Mine (2)"}


@pytest.mark.parametrize("route", ["/api/documents/tile-set", "/api/tile-sets"])
def test_a_tile_set_is_restored_only_once_its_name_is_free(client, route):
    pack = {"name": "Mine", "text": "[profiles.troll]\ncombat = 4"}
    old = client.post("/api/tile-sets", json=pack).json()["id"]
    client.delete(f"{route}/{old}")
    new = client.post("/api/tile-sets", json=pack).json()["id"]
    assert "Rename that one" in client.post(f"{route}/{old}/restore").json()["detail"]
    client.put(f"/api/tile-sets/{new}", json={**pack, "name": "Other", "version": 1})
    assert client.post(f"{route}/{old}/restore").json()["id"] == old


def test_a_player_exports_deletes_restores_and_imports(page, server, console_errors, tmp_path):
    saved = road_game(server.store)
    server.store.documents.add("deck", NAME, DECK)
    page.goto("/data")
    assert_accessible(page)
    with page.expect_download() as waiting:
        page.get_by_role("link", name="Export everything").click()
    backup = tmp_path / waiting.value.suggested_filename
    waiting.value.save_as(backup)

    page.get_by_role("button", name=f"Delete {NAME}").click()
    expect(page.get_by_role("region", name="Deleted")).to_contain_text(NAME)
    page.get_by_role("button", name=f"Restore {NAME}").click()
    expect(page.get_by_role("region", name="Decks, campaigns")).to_contain_text(NAME)

    play_on(server.store, saved, *A_ROUND)
    page.get_by_label("Export files").set_input_files(backup)
    expect(page.locator("#report")).to_contain_text(f"“{NAME}”: already here")
    expect(page.locator("#report")).to_contain_text("added as a copy")
    expect(page.get_by_role("link", name="The open road", exact=True)).to_have_count(2)
    assert_accessible(page)

    backup.write_bytes(backup.read_bytes()[:-50])
    page.get_by_label("Export files").set_input_files(backup)
    expect(page.locator("#report")).to_contain_text("lonehand.json is not readable JSON")
    assert ["422" in error for error in console_errors] == [True]
    console_errors.clear()


def test_a_single_export_is_named_after_the_thing(client, store):
    deck = store.documents.add("deck", NAME, DECK)
    reply = client.get("/api/export", params={"id": deck.id})
    assert 'filename="img-src-x-Riders-Co.json"' in reply.headers["content-disposition"]
    assert client.get("/api/export", params={"id": "nothing"}).status_code == 404


def test_an_export_that_leaves_something_out_says_so(client, store):
    damaged = road_game(store)
    store.database.rows("DELETE FROM points")
    with zipfile.ZipFile(io.BytesIO(client.get("/api/export").content)) as archive:
        assert archive.namelist() == ["lonehand-1.json", "left-out.txt"]
        assert damaged.id in archive.read("left-out.txt").decode()


def test_the_zip_that_the_page_gives_is_imported_as_it_is(client, store, monkeypatch):
    games = [road_game(store) for _ in range(3)]
    monkeypatch.setattr(limits, "MOST_IMPORTED_THINGS", 2)
    archive = client.get("/api/export").content
    assert len(zipfile.ZipFile(io.BytesIO(archive)).namelist()) == 2
    store.database.rows("DELETE FROM games")
    imported = client.post("/api/import", content=archive).json()["imported"]
    assert [(thing["id"], thing["outcome"]) for thing in imported] == [
        (game.id, "added") for game in games
    ]
    cut = client.post("/api/import", content=archive[:-30])
    assert (cut.status_code, "zip archive that cannot be read" in cut.text) == (422, True)
