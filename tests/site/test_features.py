"""What works by other means inside a browser than it does behind a server."""

import base64
import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from support.deck_samples import NAME
from support.game_page import press

pytestmark = pytest.mark.site

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
ARAGORN, LEGOLAS = "01001", "01005"
STATUSES = """(addresses) => Promise.all(addresses.map(async (address) =>
  [address, (await fetch(address, { headers: { Accept: "text/html" } })).status]))"""


def test_it_can_be_installed(phone, tab):
    session = phone.context.new_cdp_session(tab.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == tab.url
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_every_page_is_served(tab, client):
    paths = client.get("/api/openapi.json").json()["paths"]
    pages = [
        path
        for path, methods in paths.items()
        if "get" in methods and not re.search(r"^/api/|[{.]", path)
    ]
    assert {"/lab", "/workshop", "/helpers/volley", "/campaigns/new/lotr"} <= set(pages)
    for address in ("/api/campaigns", "/api/campaigns/lotr"):
        campaign = tab.call("POST", address, {"name": "The long way"})
        pages += [f"/campaigns/{campaign['id']}", f"/campaigns/{campaign['id']}/chronicle"]
    assert dict(tab.page.evaluate(STATUSES, pages)) == dict.fromkeys(pages, 200)


def test_a_hint_comes_under_a_rule_from_the_workshop(tab):
    frame = tab.open_game(tab.new_game(rules=["lighter-volley"]))
    frame.locator('[data-command="hint"]').tap()
    expect(frame.locator("#advice .option")).to_have_count(2)  # keep the hand, or not


def test_a_game_goes_on_while_the_lab_works_and_the_lab_agrees_with_cpython(tab, run_cli):
    game = tab.new_game()
    body = {"kind": "sim", "setup": {"game": "lotr", "seed": 5}, "games": 6}
    run = tab.call("POST", "/api/lab/runs", body)
    answer = {"version": game["version"], "options": ["keep"]}
    assert tab.call("POST", f"/api/games/{game['id']}/answers", answer)["version"] > game["version"]
    assert tab.call("GET", f"/api/lab/runs/{run['id']}")["status"] == "running"

    frame = tab.go(f"/lab/{run['id']}")
    report = tab.download(frame.get_by_role("link", name="Report"))
    result = tab.call("GET", f"/api/lab/runs/{run['id']}")["result"]
    native = run_cli("sim", "lotr", "--seed", 5, "--games", 6, "--jobs", 1, "--json").json
    assert result["verdict"] == native["verdict"]
    assert result["win_rate"] == native["win_rate"]
    assert "Passage Through Mirkwood" in report.read_text()


def test_a_ringsdb_address_is_imported(phone, tab):
    frame = tab.go("/decks")

    def paste(address):
        frame.locator("#import textarea").fill(address)
        frame.locator("#import button:not([type])").tap()

    paste("https://ringsdb.com/decklist/view/9")
    expect(frame.get_by_role("alert")).to_contain_text("no deck with that number")
    phone.errors.clear()  # the browser logs the reply that it was forbidden to read
    paste("https://ringsdb.com/decklist/view/7/riders")
    expect(tab.page).to_have_url(re.compile(r"#/decks/\w+$"))
    assert NAME in tab.download(frame.locator('[data-export="txt"]')).read_text()


def test_card_images_come_from_a_zip_or_a_folder_and_can_be_removed(tab, tmp_path):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"Core/{ARAGORN}.png", PNG)
    (tmp_path / "scans/core").mkdir(parents=True)
    (tmp_path / f"scans/core/{LEGOLAS}.png").write_bytes(PNG)
    frame = tab.go("/data")
    said = frame.locator("#images-kept")

    for content, words in [(b"PK", "cards.zip is damaged"), (packed.getvalue(), "of 1 card.")]:
        file = {"name": "cards.zip", "mimeType": "application/zip", "buffer": content}
        frame.get_by_label("Zips or images").set_input_files(file)
        expect(said).to_contain_text(words)
    frame.get_by_label("A folder").set_input_files(tmp_path / "scans")
    expect(said).to_have_text("You have images of 2 cards.")

    frame = tab.open_game(tab.new_game())
    for code in (ARAGORN, LEGOLAS):
        expect(frame.locator(f'img[src$="/{code}"]').first).to_have_js_property("naturalWidth", 1)

    tab.go("/data").get_by_role("button", name="Remove the images").tap()
    expect(said).to_have_text("You have none yet.")
    assert tab.call("GET", "/api/images") == []


def test_only_a_real_table_keeps_the_screen_awake(tab):
    tab.page.add_init_script(
        """window.locks = [];
        navigator.wakeLock.request = async (kind) => (locks.push(kind), { released: false });"""
    )
    frame = tab.open_game(tab.new_game("sodam", tiles=2))
    assert frame.evaluate("locks") == []
    frame = tab.open_game(tab.new_game("lotr", table=True))
    press(frame, "#question [data-option]", touch=True)
    assert frame.evaluate("locks") == ["screen"]
    assert frame.evaluate("document.featurePolicy.allowsFeature('screen-wake-lock')")
