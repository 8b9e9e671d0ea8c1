"""What both games' pages share, tried on the card game."""

import pytest
from playwright.sync_api import expect

from lonehand.games.lotr.steps import STEPS
from support.browser import assert_accessible
from support.card_page import card, open_table, option
from support.card_table import Table
from support.game_page import open_game, press, settle

COMMIT = "Commit characters to the quest"
TRAVEL = "Travel to a location?"


@pytest.fixture
def questing(page, server):
    table = Table(["Thalin", "Glorfindel"], hand=["Veteran Axehand"], resources=2, round=2)
    game = open_table(page, server, table.begin("planning"))
    press(page, option("pass"))
    return game


def key(page, name):
    page.keyboard.press(name)
    settle(page)


def test_a_round_by_keys_with_undo_by_decision_phase_and_round(page, server, questing):
    prompt = page.locator("#prompt")
    key(page, "ArrowRight")
    expect(page.locator(card("thalin"))).to_be_focused()
    key(page, "Enter")
    expect(page.locator(card("thalin"))).to_have_attribute("aria-pressed", "true")
    key(page, "Space")
    expect(prompt).to_have_text(TRAVEL)
    key(page, "1")
    expect(page.locator("#moment")).to_contain_text("Round 3")

    key(page, "z")
    expect(prompt).to_have_text(TRAVEL)
    key(page, "p")
    expect(prompt).to_have_text(COMMIT)
    key(page, "y")
    expect(prompt).to_have_text(TRAVEL)
    key(page, "r")
    expect(prompt).to_contain_text("Planning")

    key(page, "?")
    expect(page.locator("#keys")).to_contain_text("Back to the start of the round")
    assert_accessible(page)
    page.goto("/history")
    expect(page.locator(".games")).to_contain_text("Undone past a reveal or roll")


def test_what_happened_since_the_last_click_is_marked_in_order(open_page, server):
    page = open_page(motion=True)
    open_table(page, server, Table(["Éowyn"], encounter=["Forest Gate"]).begin("quest"))
    press(page, option("done"))
    fresh = page.locator("#log .fresh")
    expect(fresh).to_contain_text(["Questing: Éowyn", "Revealed: Forest Gate", "Willpower 4"])
    assert fresh.last.evaluate("e => getComputedStyle(e).animationName") == "arrive"
    key(page, "Escape")
    assert page.evaluate("document.getAnimations().filter(a => a.animationName).length") == 0


def test_two_screens_stay_in_step(page, open_page, questing):
    phone = open_page(phone=True)
    open_game(phone, questing)
    press(page, option("done"))
    expect(phone.locator("#prompt")).to_have_text(TRAVEL)


def test_a_stale_click_changes_nothing_and_catches_up(page, server, questing, console_errors):
    saved = server.store.games.get(questing["id"])
    page.route("**/version", lambda route: route.fulfill(json={"version": saved.version}))
    moved = server.store.games.answer(saved.id, saved.version, ["done"])
    press(page, option("done"))
    expect(page.locator("#toasts")).to_contain_text("moved on elsewhere")
    expect(page.locator("#prompt")).to_have_text(TRAVEL)
    assert server.store.games.version(saved.id) == moved.version
    console_errors.clear()


def test_a_double_click_answers_once(page, server):
    table = Table(["Thalin"], hand=["Veteran Axehand"], resources=2)
    open_table(page, server, table.begin("planning"))
    page.locator(option("pass")).dblclick(delay=200)
    settle(page)
    expect(page.locator("#prompt")).to_have_text(COMMIT)


def test_a_rule_error_keeps_the_game_and_offers_a_report(
    page, questing, console_errors, monkeypatch
):
    def broken(game):
        raise ZeroDivisionError

    monkeypatch.setitem(STEPS, "travel_phase", broken)
    page.locator(card("glorfindel")).click()
    page.locator(option("done")).click()
    expect(page.locator("#fault")).to_contain_text("The game is as you left it")
    expect(page.locator("#prompt")).to_have_text(COMMIT)
    with page.expect_download() as download:
        page.locator("#fault a").click()
    assert "ZeroDivisionError" in download.value.path().read_text(encoding="utf-8")
    console_errors.clear()


def test_the_table_stays_playable_while_a_hint_is_worked_out(page, server, questing):
    waiting = []
    page.route("**/advice", lambda route: waiting.append(route))
    page.get_by_role("button", name="Hint").click()
    press(page, card("thalin"))
    expect(page.locator("#board .picked")).to_have_count(2)

    move = {"options": ["thalin", "done"], "label": "Send Thalin", "close": False}
    version = server.store.games.version(questing["id"])
    advice = {"version": version, "moves": [{**move, "win_rate": 0.62, "ci95": [0.55, 0.69]}]}
    waiting[0].fulfill(json=advice)
    expect(page.locator("#advice button")).to_have_text("Send Thalin62%55–69%")
    assert_accessible(page)
    press(page, "#advice button")
    expect(page.locator("#log")).to_contain_text("Questing: Thalin.")


def test_the_bot_plays_a_round_on_request_as_one_undo(page, questing):
    page.get_by_role("button", name="Whole round").click()
    expect(page.locator("#moment")).to_contain_text("Round 3")
    press(page, "[data-command=undo]")
    expect(page.locator("#prompt")).to_have_text(COMMIT)


def test_the_player_takes_over_one_kind_of_chance_in_mid_game(page, server):
    table = Table(["Éowyn"], encounter_discard=["Wargs", "Forest Gate"], filler=0)
    open_table(page, server, table.begin("quest"))
    page.get_by_role("button", name="Settings").click()
    press(page, "text=Encounter and shadow cards")
    press(page, option("done"))
    press(page, option("wargs"))
    expect(page.locator("#log")).to_contain_text("Revealed: Wargs")
