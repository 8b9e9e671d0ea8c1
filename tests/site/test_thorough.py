"""Tests that each need a first visit of their own."""

import json
import runpy
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support import other_browsers
from support.game_page import IDLE, press
from support.site import FileServer, Phone, position

pytestmark = [pytest.mark.site, pytest.mark.thorough, pytest.mark.browser]

BUILDER = Path(__file__).parents[2] / "scripts/site"
MIGRATION = b"""
MIGRATIONS.append(lambda db: db.execute("UPDATE documents SET name = 'Migrated'"))
"""
UPDATE = "navigator.serviceWorker.ready.then((registration) => void registration.update())"


def next_release(folder):
    """Today's, with one more migration."""
    builder = runpy.run_path(BUILDER)
    files = builder["release"]()
    about, packages, start = json.loads(files["python/packages.json"]), {}, 0
    for name, size in about["files"]:
        if not name.startswith("lonehand/store/__pycache__/schema."):
            packages[name] = files["python/packages"][start : start + size]
        start += size
    packages["lonehand/store/schema.py"] += MIGRATION
    files["python/packages"] = b"".join(packages.values())
    about["files"] = builder["listing"](packages)
    files["python/packages.json"] = json.dumps(about).encode()
    builder["write"](builder["site"](files), folder)
    return folder


def test_a_new_release_waits_for_the_game_then_comes_whole_and_migrates(phone, files, tmp_path):
    tab, built = phone.tab, files.folder
    campaign = tab.call("POST", "/api/campaigns", {"name": "Unmigrated"})
    game = tab.new_game()
    frame = tab.open_game(game)
    before = set(tab.page.evaluate("caches.keys()"))

    files.folder, files.online = next_release(tmp_path / "next"), True
    tab.page.evaluate(UPDATE)
    waiting = "navigator.serviceWorker.ready.then(({ waiting }) => Boolean(waiting))"
    other_browsers.until(lambda: tab.page.evaluate(waiting), "the new release")
    files.folder, files.online = built, False
    press(frame, "#primary button", touch=True)
    expect(tab.page.locator("#update")).to_be_hidden()
    assert tab.call("GET", f"/api/campaigns/{campaign['id']}")["name"] == "Unmigrated"
    played = tab.call("GET", f"/api/games/{game['id']}")

    other = phone.open(f"/games/{game['id']}")
    tab.go("/")
    tab.page.get_by_role("button", name="Start it now").tap()
    expect(tab.page.locator("#update")).to_contain_text("other tabs first")
    other.page.close()
    with tab.page.expect_event("load"):
        tab.page.get_by_role("button", name="Start it now").tap()
    tab.started()
    assert tab.call("GET", f"/api/campaigns/{campaign['id']}")["name"] == "Migrated"
    assert position(tab.call("GET", f"/api/games/{game['id']}")) == position(played)
    releases = [name for name in tab.page.evaluate("caches.keys()") if " release " in name]
    assert len(releases) == 1
    assert releases[0] not in before


def test_a_damaged_download_is_refused(playwright, built, tmp_path):
    for path in filter(Path.is_file, built.rglob("*")):
        copy = tmp_path / "site" / path.relative_to(built)
        copy.parent.mkdir(exist_ok=True)
        copy.write_bytes(path.read_bytes()[: 1000 if path.suffix == ".pack" else None])
    files = FileServer(tmp_path / "site")
    phone = Phone(playwright, tmp_path / "profile", files.url)
    phone.start()
    try:
        page = phone.open(ready=False).page
        expect(page.get_by_role("status")).to_contain_text("The download is damaged")
        assert page.evaluate("caches.keys()") == []
    finally:
        phone.close()
        files.close()


def test_firefox_plays_both_games_and_resumes_with_no_network(built, tmp_path):
    def inside(selector):
        return f"window.page?.contentDocument?.querySelector({json.dumps(selector)})"

    def click(selector):
        browser.wait_for(f"!!{inside(selector)} && page.contentDocument.readyState == 'complete'")
        browser.evaluate(f"{inside(selector)}.click()")

    def version():
        return int(browser.wait_for(f"{inside(IDLE)}?.dataset.version"))

    files, played = FileServer(built), {}
    with other_browsers.firefox(tmp_path) as browser:
        browser.goto(files.url)
        browser.wait_for("window.starting?.hidden", seconds=240)
        files.online = False
        for name in ("lotr", "sodam"):
            click(f'a[href$="/new/{name}"]')
            click("form button.primary")
            first = version()
            click("#primary button")
            other_browsers.until(lambda first=first: version() > first, "the answer")
            played[browser.evaluate("location.href")] = version()
            (tmp_path / f"{name}.png").write_bytes(browser.screenshot())
            click("a.wordmark")
    (tmp_path / "MarionetteActivePort").unlink(missing_ok=True)
    with other_browsers.firefox(tmp_path) as browser:
        for address, reached in played.items():
            browser.goto(address)
            browser.wait_for(f"!!{inside(f'#game[data-id={json.dumps(address[-12:])}]')}")
            assert version() == reached
            assert "Setting up" not in browser.evaluate("doing.textContent")
    files.close()
