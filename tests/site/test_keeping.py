"""Nothing is lost: to a kill, a second tab, a full disk or a new release."""

import gzip
import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.game_page import IDLE, press
from support.site import position

pytestmark = pytest.mark.site

RELEASED = Path(__file__).parents[1] / "fixtures/saves/0.1.0"
# Answers as fast as it can, and logs each reply.
HURRY = """() => void (async () => {
  const post = async (address, body) => (await fetch(address, { method: "POST",
    headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) })).json();
  for (let game; ; console.info(JSON.stringify([game.id, game.version, game.view]))) {
    game = game?.question
      ? await post(`/api/games/${game.id}/answers`,
          { version: game.version, options: [game.question.options.at(-1).id] })
      : await post("/api/games", { game: "lotr" });
  }
})()"""
FILL_THE_DISK = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...given) {
    if (this.name === "blocks") return put.apply(this, given);
    IDBObjectStore.prototype.put = put;
    throw new DOMException("", "QuotaExceededError");
  };
}"""


def test_no_acknowledged_answer_is_lost_to_a_kill(phone, soak_games):
    luck, acknowledged = random.Random(20), {}

    def hear(message):
        if message.type == "info":
            id, version, view = json.loads(message.text)
            acknowledged[id] = version, view

    for number in range(soak_games(1)):
        page, ids = phone.tab.page, [process["id"] for process in phone.processes()]
        page.on("console", hear)
        with page.expect_console_message():
            page.evaluate(HURRY)
        page.wait_for_timeout(luck.uniform(0, 1000))  # the moment of the kill
        if number % 2:
            page.close()
        else:
            phone.kill(ids)
            phone.start()
        tab = phone.open()
        assert acknowledged
        while acknowledged:
            id, (version, view) = acknowledged.popitem()
            stored = tab.call("GET", f"/api/games/{id}")
            assert stored["version"] >= version
            assert stored["version"] > version or stored["view"] == view
    assert tab.call("GET", "/api/export")  # it would be a zip if anything were damaged


def test_a_second_tab_shares_the_game_and_outlives_the_first(phone):
    first = phone.tab
    game = first.new_game()
    second = phone.open(f"/games/{game['id']}")
    second.frame.wait_for_selector(IDLE)
    answer = {"version": game["version"], "options": ["keep"]}
    version = first.call("POST", f"/api/games/{game['id']}/answers", answer)["version"]
    second.frame.wait_for_selector(f'{IDLE}[data-version="{version}"]')
    first.page.close()
    press(second.frame, '[data-command="undo"]', touch=True)
    assert second.call("GET", f"/api/games/{game['id']}")["question"] == game["question"]


def test_an_answer_that_cannot_be_stored_is_refused_and_can_be_given_again(tab):
    game = tab.new_game()
    address, answer = f"/api/games/{game['id']}", {"version": game["version"], "options": ["keep"]}
    tab.keeper.evaluate(FILL_THE_DISK)
    status, reply = tab.fetch("POST", f"{address}/answers", answer)
    assert status == 507
    assert "storage is full" in reply["detail"]
    assert position(tab.call("GET", address)) == position(game)
    assert tab.call("POST", f"{address}/answers", answer)["version"] > game["version"]


def test_exports_go_both_ways_and_the_player_is_reminded_of_them(tab, client, tmp_path):
    native = client.post("/api/games", json={"game": "sodam", "seed": 9, "tiles": 2}).json()
    (tmp_path / "native.json").write_bytes(client.get("/api/export").content)
    tab.page.evaluate("localStorage.clear()")  # of any earlier test's export
    frame = tab.go("/data")
    expect(frame.locator("#promise")).to_contain_text("has not agreed")
    frame.get_by_label("Export files").set_input_files(tmp_path / "native.json")
    expect(frame.locator("#report .good")).to_be_visible()
    assert position(tab.call("GET", f"/api/games/{native['id']}")) == position(native)

    ours = tab.new_game(seed=9)
    tab.open_game(ours)
    tab.go("/")
    expect(tab.page.locator("#reminder")).to_contain_text("has not agreed to keep them")
    export = tab.download(tab.page.get_by_role("button", name="Export"))
    expect(tab.page.locator("#reminder")).to_be_hidden()
    report = client.post("/api/import", content=export.read_bytes()).json()["imported"]
    assert "refused" not in {thing["outcome"] for thing in report}
    assert position(client.get(f"/api/games/{ours['id']}").json()) == position(ours)


@pytest.mark.thorough
def test_what_the_first_release_exported_opens(tab, tmp_path):
    content = gzip.decompress((RELEASED / "export.json.gz").read_bytes())
    (tmp_path / "old.json").write_bytes(content)
    frame = tab.go("/data")
    frame.get_by_label("Export files").set_input_files(tmp_path / "old.json")
    frame.locator("#report .good").wait_for()
    expect(frame.locator("#report .bad")).to_have_count(0)
