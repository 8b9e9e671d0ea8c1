"""The campaign's pages, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from lonehand.games import game_type, strategy
from lonehand.games.sodam.campaign import camp
from lonehand.games.sodam.campaign.records import Orders
from lonehand.store.campaigns import Campaigns
from support.browser import assert_accessible
from support.campaigns import after_wins, fought, founded, in_battle, win
from support.game_page import press, settle

MARKUP = "<img src=x onerror=alert(1)>\"'&"
EVERYONE = [member.id for member in founded().band.members]


def button(page, name):
    return page.get_by_role("button", name=name)


def open_camp(page, server, campaign):
    saved = Campaigns(server.store).add("The long way", campaign)
    page.goto(f"/campaigns/{saved.id}")
    return saved


def begin_battle(page):
    button(page, "Begin the battle").click()
    page.wait_for_url("**/games/*")
    settle(page)
    return page.url.rpartition("/")[2]


def a_first_battle_to_win():
    """A campaign's seed, and the rules bot's answers that win its first battle."""
    for seed in range(10):
        game = game_type("sodam").start(camp.next_battle(founded(seed=seed), Orders()))
        bot, answers = strategy("sodam").player(), []
        while game.question:
            answers.append(bot(game, game.question))
            game.answer(answers[-1])
        if game.result.won:
            return seed, answers
    pytest.fail("The rules bot lost ten first battles.")


def test_win_a_battle_spend_the_point_restart_and_meet_the_recruit(page, server, monkeypatch):
    seed, answers = a_first_battle_to_win()
    monkeypatch.setattr("lonehand.web.routes.dungeon_campaigns.fresh_seed", lambda: seed)
    page.goto("/campaigns")
    page.get_by_role("link", name="New campaign").click()
    button(page, "Begin").click()
    game = begin_battle(page)
    # The map's own tests click through a whole battle. Here the page strikes the last blow.
    server.store.games.apply(game, 1, lambda g: [g.answer(option) for option in answers[:-1]])
    page.reload()
    settle(page)
    while server.store.games.get(game).game.result is None:
        press(page, '[data-command="delegate"]')
    page.get_by_role("link", name="Back to the campaign").click()
    expect(page.get_by_role("heading", name="Victory: the dungeon is cleared")).to_be_visible()
    assert_accessible(page)
    button(page, "Claim the Victory Point").click()
    expect(page.locator("#victory-points")).to_have_text("1")
    page.reload()
    expect(page.locator("#victory-points")).to_have_text("1")
    button(page, "Recruit a Dwarf Warrior").click()
    page.get_by_label("Name of Nyi").fill("Thrain")
    page.keyboard.press("Enter")
    expect(page.locator(".basket")).to_contain_text("Thrain joins as a Dwarf Warrior")

    server.restart()
    page.reload()
    expect(page.locator("#victory-points")).to_have_text("0")
    second = server.store.games.get(begin_battle(page)).game
    expect(page.locator(".roster")).to_contain_text("Thrain")
    assert len(second.state.layout.rooms) == 6

    page.goto("/campaigns")
    page.get_by_role("link", name="The Song of Drar and Murin").click()
    page.get_by_role("link", name="Chronicle").click()
    [report] = Campaigns(server.store).all()[0][0].campaign.reports
    assert report.slain
    expect(page.locator(".grave .slain")).to_have_count(sum(count for _, count in report.slain))


def test_building_a_band_within_the_limits(page, server):
    page.goto("/campaigns/new")
    points, problem, rows = (
        page.locator("#points b"),
        page.locator("#problem"),
        page.locator(".recruit"),
    )
    expect(points).to_have_text("288")
    assert_accessible(page)
    button(page, "Dwarf Crossbowman (24)").click()
    expect(problem).to_contain_text("312 points; the limit is 300")
    expect(button(page, "Begin")).to_be_disabled()
    button(page, "Remove Regin").click()
    expect(points).to_have_text("278")
    rows.nth(3).get_by_label("Combat").select_option("3")  # (15 − 3) × 2 in place of 34
    expect(points).to_have_text("268")
    rows.nth(3).get_by_label("Add a special rule").select_option("hero")
    expect(problem).to_contain_text("Personalities cost 142")
    button(page, "Remove Hero").click()
    expect(problem).to_be_hidden()
    page.get_by_label("Survival roll").check()
    rows.first.get_by_role("textbox").fill(MARKUP)
    button(page, "Begin").click()
    expect(page.get_by_label(f"Name of {MARKUP}")).to_be_visible()
    [saved], _ = Campaigns(server.store).all()
    assert (saved.campaign.band.points, saved.campaign.rules) == (268, ("survival-roll",))


def test_a_warband_code_goes_in_and_comes_out(page, console_errors):
    code = "v1Wardens@KBorin*m1ldfl@cLGuard*m1@"
    page.goto("/campaigns/new")
    expect(page.locator("#points b")).to_have_text("288")
    page.get_by_text("Import or export a warband code").click()
    page.get_by_label("code or link").fill("nonsense")
    button(page, "Use this code").click()
    expect(page.locator("#problem")).to_contain_text("starts with 'v1'")
    console_errors.clear()
    file = {"name": "w.owc.txt", "mimeType": "text/plain", "buffer": code.encode("utf-16")}
    page.get_by_label("Open a warband file").set_input_files(file)
    expect(page.locator("#points b")).to_have_text(str(88 + 3 * 34))
    button(page, "Begin").click()
    page.get_by_text("Rename, export or retire").click()
    expect(page.get_by_label("Warband code")).to_have_value(code)
    assert page.request.get(f"{page.url}/warband").text().splitlines()[-1] == code


def test_the_shop_on_a_phone(open_page, server):
    page = open_page(phone=True, dark=True)
    open_camp(page, server, after_wins(2))
    drill = button(page, "Weapon Drill for Murin")
    expect(page.locator(".ware", has=drill)).to_contain_text(re.compile(r"C4.*C5.*88 to 100", re.S))
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("radio", name="Escape").check()
    drill.tap()
    expect(page.locator(".dwarf").first).to_contain_text("Q2+ C5")
    button(page, "Marching Song").tap(force=True)
    expect(page.locator("#toasts")).to_contain_text("costs one Victory Point, and the band has 0")
    button(page, "Take back").tap()
    expect(page.locator("#victory-points")).to_have_text("2")
    expect(page.get_by_role("radio", name="Escape")).to_be_checked()


def test_a_second_tab_cannot_claim_the_point_again(open_page, server, console_errors):
    saved, battle = in_battle(server.store, founded("survival-roll"), scenario="recovery")
    win(server.store, battle, killed=["eitri"])
    tabs = open_page(), open_page()
    for tab in tabs:
        tab.goto(f"/campaigns/{saved.id}")
    tabs[0].get_by_label("Survival dice of Eitri").fill("6 5 1")
    for tab in tabs:
        button(tab, "Claim the Victory Point").click()
        expect(tab.locator(".news")).to_contain_text("came back hurt (rolled 6, 5, 1)")
        expect(tab.locator("#victory-points")).to_have_text("1")
    expect(tabs[1].locator("#toasts")).to_contain_text("moved on elsewhere")
    console_errors.clear()


def test_a_name_being_typed_is_saved_before_the_battle_that_a_click_begins(page, server):
    open_camp(page, server, founded())
    page.get_by_label("Pursuit").check()
    page.get_by_text("House rules, enemies and tiles").click()
    page.get_by_label("Turn limit").first.check()
    page.get_by_label("Turns for each large tile; 0").fill("2")
    page.get_by_label("Referee my real table").check()
    page.get_by_label("Name of Drar").fill("Drar the Red")
    setup = server.store.games.get(begin_battle(page)).game.setup
    assert (setup.scenario, setup.rules) == ("pursuit", ("turn-limit.per_tile=2",))
    assert "dwarf-combat" in setup.table
    assert setup.options["warband"]["members"][1]["name"] == "Drar the Red"


def test_rules_retiring_and_deleting(page, server):
    open_camp(page, server, founded())
    page.get_by_text("Between battles:").click()
    page.get_by_label("Free refill").check()
    page.get_by_label("The size to which").fill("350")
    button(page, "Save these rules").click()
    expect(button(page, "Recruit a Goblinslayer")).to_have_text("Free")
    page.get_by_text("Rename, export or retire").click()
    button(page, "Retire the band").click()
    button(page, "Come out of retirement").click()
    expect(button(page, "Begin the battle")).to_be_visible()
    page.on("dialog", lambda dialog: dialog.accept())
    button(page, "Delete").click()
    expect(page.get_by_role("heading", name="Muster")).to_be_visible()
    assert_accessible(page)


def test_the_chronicle_saves_as_one_file_in_which_names_stay_text(page, server, tmp_path):
    campaigns = Campaigns(server.store)
    campaign = camp.renamed(founded(), "eitri", MARKUP)
    saved, battle = in_battle(server.store, campaign, f"../{MARKUP}", scenario="recovery")
    campaigns.count(saved.id, saved.version, win(server.store, battle, ["eitri"]).version)
    page.goto(f"/campaigns/{saved.id}/chronicle")
    page.get_by_text("Write your own account").click()
    page.get_by_label("Your account of battle 1").fill(f"{MARKUP}\nWe found them.")
    button(page, "Save the account").click()
    expect(page.locator("blockquote")).to_contain_text("We found them.")
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as one file").click()
    assert download.value.suggested_filename == "img-src-x-onerror-alert-1-chronicle.html"
    file = tmp_path / "chronicle.html"
    download.value.save_as(file)

    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(file.as_uri())
    expect(page.get_by_role("heading", level=1)).to_have_text(f"../{MARKUP}")
    expect(page.locator(".company .gone")).to_contain_text(MARKUP)
    expect(page.get_by_role("img", name="The map of battle 1")).to_be_visible()
    assert page.locator(".portrait use").first.evaluate("use => use.getBBox().width") > 0
    assert page.locator("img, script, link, a, form").count() == 0
    assert fetched == [file.as_uri()]


@pytest.mark.parametrize(
    ("campaign", "words"),
    [
        (after_wins(6), "Battle 6, on 10 tiles, was a triumph"),
        (fought(founded(), False, murin="killed"), "Its next victory will bring one"),
        (fought(founded(), murin="killed"), "Birgir takes command"),
        (fought(founded(), drar="killed"), "Name a successor"),
        (fought(founded(), False, **dict.fromkeys(EVERYONE, "killed")), "The last dwarf fell"),
    ],
)
def test_the_camp_tells_how_things_stand(client, store, campaign, words):
    saved = Campaigns(store).add("The long way", campaign)
    assert words in client.get(f"/campaigns/{saved.id}").text
    for path in ("/campaigns", "/helpers/result", f"/campaigns/{saved.id}/chronicle.html"):
        assert client.get(path).status_code == 200


def test_the_routes_refuse_overspending_and_a_repeated_result(client):
    path = f"/api/campaigns/{client.post('/api/campaigns', json={'name': 'A'}).json()['id']}"
    warrior = {"kind": "recruit", "item": "dwarf-warrior"}
    assert client.post(f"{path}/buy", json={"version": 1, **warrior}).status_code == 422
    replies = [client.post(f"{path}/result", json={"version": 1, "won": True}) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [200, 409]
    assert client.get(path).json()["victory_points"] == 1
    too_dear = client.post("/api/campaigns", json={"name": "B", "warband": "v1@kG@"})
    assert "330 points" in too_dear.json()["detail"]
