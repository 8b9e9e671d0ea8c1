"""The review of a real game: its routes, its page and its command."""

import pytest

from lonehand.lab import review
from lonehand.lab.advice import Adviser
from lonehand.store import Store
from lonehand.store.exporting import Export
from lonehand.store.importing import import_file
from lonehand.web.bodies import NewGame
from support.browser import assert_accessible
from support.card_table import Table
from support.game_page import open_game, press, settle
from support.paths import win_the_passage

QUESTERS = ["Éowyn", "Aragorn", "Glorfindel"]


@pytest.fixture(autouse=True)
def brief_and_inline(monkeypatch):
    monkeypatch.setattr(Adviser, "_in_worker", lambda _, task, game, *args: task(game, *args))
    monkeypatch.setattr(review, "SEMI_FINAL_FUTURES", range(8, 12))
    monkeypatch.setattr(review, "FINAL_FUTURES", range(12, 28))


def thrown_away(store):
    """One push would win the last stage. Nobody is sent, and threat ends the game."""
    table = Table(QUESTERS, stage="Beorn's Path", progress=9, threat=49)
    table.begin("quest").until("commit")

    def arrange(game):
        game.state, game.stack = table.state, list(table.game.stack)
        game.ask_again()

    saved = store.games.create(NewGame(game="lotr", seed=1).setup())
    saved = store.games.apply(saved.id, saved.version, arrange)
    saved = store.games.answer(saved.id, saved.version, ["done"])
    assert not saved.game.result.won
    return saved


def test_the_page_marks_the_blunder_and_plays_it_again(page, server):
    from playwright.sync_api import expect

    saved = thrown_away(server.store)
    open_game(page, {"id": saved.id})
    page.get_by_role("link", name="Review the game").click()
    mistake = page.locator(".mistake")
    expect(mistake).to_have_count(1)
    expect(mistake).to_contain_text("Quest with nobody")
    expect(page.locator("#summary")).to_contain_text("only this one")
    expect(page.locator("#plot .marker")).to_have_count(1)
    expect(page.locator("#progress")).to_be_hidden()
    assert_accessible(page)
    mistake.get_by_role("button").click()
    expect(page.locator("#prompt")).to_contain_text("Commit characters")
    settle(page)
    assert saved.id not in page.url
    press(page, '[data-option="done"]')
    press(page, '[data-command="undo"]')
    expect(page.locator('[data-option="done"]')).to_be_visible()  # a bot's game would offer Redo
    assert not server.store.games.is_retracing(page.url.rpartition("/")[2])
    assert server.store.games.get(saved.id).to_json() == saved.to_json()
    assert [game.id for game in server.store.history.recent()] == [saved.id]


def test_the_command_gives_what_the_routes_give(store, client, run_cli):
    saved = thrown_away(store)
    assert f'href="/games/{saved.id}/review"' in client.get("/history").text
    found = {"done": False}
    while not found["done"]:
        found = client.post(f"/api/games/{saved.id}/review", json={"version": saved.version}).json()
    assert {"version": saved.version, **run_cli("review", saved.id, "--json").json} == found
    [mistake] = found["mistakes"]
    assert (mistake["played"]["options"], mistake["point"]) == (["done"], saved.point - 1)
    assert mistake["cost"] > 0.9
    assert "Played: Quest with nobody" in run_cli("review", saved.id).out


def test_what_cannot_be_reviewed_or_played_again_is_refused(store, client, run_cli):
    saved = thrown_away(store)
    path, body = f"/api/games/{saved.id}/review", {"version": saved.version}
    for point in (-1, saved.point, 10**30):
        reply = client.post(f"{path}/replays", json={**body, "point": point})
        assert (reply.status_code, "no decision" in reply.json()["detail"]) == (422, True)
    undone = store.games.undo(saved.id, saved.version)
    assert client.post(path, json=body).status_code == 409
    assert "not over yet" in client.post(path, json={"version": undone.version}).json()["detail"]
    assert client.get(f"/games/{saved.id}/review").status_code == 422
    assert "not over yet" in run_cli("review", saved.id).err
    assert "There is no game" in run_cli("review", "nothing").err


def test_a_campaigns_quest_played_again_counts_for_nothing(store, client, tmp_path):
    camp = client.post("/api/campaigns/lotr", json={"name": "Paths"}).json()
    path = f"/api/campaigns/{camp['id']}"
    body = {"version": camp["version"], "players": [{"deck": "core-leadership"}]}
    camp = client.post(f"{path}/quest", json=body).json()
    won = win_the_passage(store, store.games.get(camp["battle"]))
    body = {"version": camp["version"], "battle_version": won.version}
    camp = client.post(f"{path}/count", json=body).json()
    body = {"version": store.games.version(won.id), "point": 0}
    again = client.post(f"/api/games/{won.id}/review/replays", json=body).json()
    assert (again["campaign"], again["sealed"], again["point"]) == (None, False, 0)
    win_the_passage(store, store.games.get(again["id"]))
    assert client.get(path).json() == camp
    assert [tally.games for tally in store.history.tallies()] == [1]
    [file] = Export(store, [again["id"]]).files()
    with Store(tmp_path / "other") as other:
        import_file(other, file.encode(), "again.json")
        assert other.games.get(again["id"]).summary.replay
