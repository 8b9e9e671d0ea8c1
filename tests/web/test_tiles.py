import pytest
from playwright.sync_api import expect

from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games.sodam.content import read_content
from lonehand.store.tile_sets import TileSets, check_document
from support.browser import assert_accessible
from support.dungeons import RATFOLK, room

HALL = {"name": 'The "Hall" \\ <b>', "rows": room(8, 1, 6, 2)}


def square(page, row, column):
    return page.get_by_label(f"Row {row}, column {column}:")


def test_a_saved_set_replaces_our_tiles_in_a_set_up(client, store):
    client.post("/api/tile-sets", json={"name": "Box", "tiles": [HALL]})
    setup = store.resolve(Setup("sodam", options={"content": ["box"]}))
    large = [t for t in read_content(setup.options["content"]).tiles.values() if t.size == "large"]
    assert [(tile.name, list(tile.rows)) for tile in large] == [(HALL["name"], HALL["rows"])]
    assert "<b>" not in client.get("/tiles").text


@pytest.mark.parametrize(
    ("draft", "cause"),
    [
        ({"tiles": []}, "at least one tile"),
        ({"tiles": [{"name": "Cell", "rows": room()}]}, "Cell: A large tile needs three open"),
        ({"tiles": [{"rows": ['"""']}]}, "Row 0, column 0"),
        ({"text": "profiles.troll.combat = 9"}, "Mine: profiles.troll.combat: Expected"),
        ({}, "either drawn tiles or the text"),
    ],
)
def test_a_faulty_set_is_not_kept(client, draft, cause):
    reply = client.post("/api/tile-sets", json={"name": "Mine", **draft})
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]
    assert client.get("/api/tile-sets").json() == []


def test_a_namesake_or_a_stale_edit_overwrites_nothing(client):
    draft = {"name": "Box", "tiles": [HALL]}
    path = f"/api/tile-sets/{client.post('/api/tile-sets', json=draft).json()['id']}"
    assert client.post("/api/tile-sets", json={**draft, "name": "BOX"}).status_code == 422
    edits = [client.put(path, json={**draft, "version": 1}).status_code for _ in range(2)]
    assert edits == [200, 409]
    assert client.get(f"{path}/file").text.startswith("replace_tiles = true")


def test_a_damaged_set_hides_no_other_and_is_refused_on_import(store):
    sets = TileSets(store.documents)
    sets.add("Good", "profiles.troll.combat = 4")
    for body in ({"text": "["}, {"text": 3}):
        store.documents.add("tile-set", "Bad", body)
        with pytest.raises(BadInput):
            check_document(body)
    assert [(each.name, each.summary) for each in sets.all()] == [("Good", "1 profile")]


def test_drawing_by_mouse_and_keys(page, server, console_errors):
    page.goto("/tiles/new")
    square(page, 1, 3).hover()
    page.mouse.down()
    square(page, 2, 3).hover()
    square(page, 2, 1).hover()
    page.mouse.up()
    verdict = page.locator("#verdict")
    expect(verdict).to_have_text("Floor cannot be reached at row 1, column 1; row 1, column 2.")
    page.get_by_role("button", name="Save set").click()
    expect(page.locator("#save-problem")).to_contain_text("Large 1: Floor cannot be reached")
    console_errors.clear()  # the browser logs the refusal
    assert_accessible(page)

    page.get_by_role("button", name="Undo").click()
    expect(verdict).to_have_text("Ready to lay. Open to the east, south and west.")
    square(page, 1, 1).focus()
    for key in ("3", "Space", "ArrowRight", ":", "ArrowDown", "^"):
        page.keyboard.press(key)
    page.get_by_role("button", name="Small tile").click()
    page.get_by_role("button", name="Turn").click()
    page.get_by_role("button", name="Save set").click()
    page.get_by_role("link", name="Edit").click()
    expect(square(page, 1, 1)).to_have_accessible_name("Row 1, column 1: pillar")
    large, small = TileSets(server.store.documents).all()[0].tiles
    assert (large.rows[1:3], small.rows[0]) == (("#O:....#", "#.^....#"), "###..###")


def test_drawing_by_touch(open_page):
    page = open_page(phone=True, dark=True)
    page.goto("/tiles/new")
    page.get_by_role("button", name="Floor", exact=True).tap()
    square(page, 0, 6).tap()
    expect(page.locator("#verdict")).to_contain_text("needs three open sides; this has 4")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_uploading_deleting_and_restoring_a_pack(page, server):
    page.goto("/tiles")
    saved = RATFOLK.read_text(encoding="utf-8").encode("utf-16")
    file = {"name": "ratfolk.toml", "mimeType": "text/plain", "buffer": saved}
    page.get_by_label("Choose a file").set_input_files(file)
    expect(page.get_by_label("Name")).to_have_value("ratfolk")
    page.get_by_role("button", name="Save pack").click()
    expect(page.get_by_role("link", name="The Warren")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_text("Deleted “ratfolk”.")).to_be_visible()
    assert TileSets(server.store.documents).all() == []
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("link", name="Edit").click()
    expect(page.get_by_label("TOML")).to_have_value(RATFOLK.read_text(encoding="utf-8"))


def test_a_packs_scenario_starts_from_the_shelf(page, server):
    TileSets(server.store.documents).add("Rats", RATFOLK.read_text(encoding="utf-8"))
    page.goto("/tiles")
    page.get_by_role("link", name="The Warren").click()
    page.get_by_role("button", name="Start").click()
    page.wait_for_url("**/games/*")
    [summary] = server.store.history.recent()
    assert summary.scenario == "warren"
