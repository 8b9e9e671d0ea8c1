import re

from playwright.sync_api import expect

from support.browser import assert_accessible


def test_a_comparison_is_set_up_read_and_downloaded(dice_game, page):
    page.goto("/lab?game=pig")
    page.get_by_role("button", name="Run").click()
    expect(page.get_by_role("alert")).to_contain_text("at least one house rule")
    page.get_by_label("Handicap", exact=True).select_option("Compare")
    page.get_by_role("spinbutton", name="points").fill("9")
    assert_accessible(page)
    page.get_by_role("button", name="Run").click()

    expect(page.locator(".verdict")).to_contain_text("With Handicap (points 9) the game is harder")
    plots = page.locator(".plots img")
    expect(plots).to_have_count(3)
    page.wait_for_load_state()
    assert all(plots.evaluate_all("images => images.map((image) => image.naturalWidth)"))
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert "With handicap.points=9" in download.value.path().read_text(encoding="utf-8")

    page.get_by_label("Ending").select_option("won")
    page.get_by_role("button", name="Show").click()
    expect(page.locator("#games .chip")).to_have_text(["Won"] * 15)


def test_a_sweep_shows_progress_and_is_cancelled_on_a_phone(dice_game, open_page):
    page = open_page(phone=True, dark=True)
    page.goto("/lab?game=pig")
    page.get_by_role("radio", name="Sweep").tap()
    page.get_by_role("combobox", name=re.compile("^Vary")).select_option("scenario")
    page.get_by_label("Games", exact=True).fill("5000000")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("button", name="Run").tap()
    expect(page.locator("#count")).to_have_text(re.compile(r"^[1-9][\d,]* of 10,000,000 games"))
    assert_accessible(page)
    page.get_by_role("button", name="Cancel").tap()
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    page.get_by_role("link", name="Back to the lab").tap()
    expect(page.get_by_role("link", name="Sweep over Scenario")).to_contain_text("Not finished")


def test_a_game_of_a_batch_opens_on_its_own_page(page):
    page.goto("/lab")
    page.get_by_role("radio", name=re.compile("^Win rate")).check()
    page.get_by_role("combobox", name="Bot").select_option("random")
    page.get_by_label("Games", exact=True).fill("2")
    page.get_by_role("button", name="Run").click()
    page.get_by_role("button", name="Step through game 1").click()
    page.wait_for_url("**/games/*")
    with page.expect_response("**/redo") as redo:
        page.get_by_role("button", name="Redo").first.click()
    assert redo.value.json()["point"] == 1
    page.goto("/lab")
    page.get_by_role("button", name="Delete this replay").click()
    expect(page.get_by_role("button", name="Restore")).to_be_focused()
    page.reload()
    expect(page.get_by_role("heading", name="Replays")).to_have_count(0)


def test_two_set_ups_are_compared_by_quest_and_the_table_is_copied(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/lab?kind=compare&rule=splash&deck=shields-of-the-west")
    page.get_by_role("combobox", name="Player 2", exact=True).select_option("Bows of the North")
    page.get_by_label("Player 2's fourth hero").select_option("Dúnhere")
    page.get_by_label("Variant's fourth hero").select_option("Argalad")
    page.get_by_role("combobox", name=re.compile("^Vary")).select_option("Scenario")
    for quest in ("The Oath", "Into the Pit"):
        page.get_by_role("checkbox", name=quest).check()
    page.get_by_role("combobox", name="Bot").select_option("random")
    page.get_by_label("Games", exact=True).fill("1")
    page.get_by_role("button", name="Run").click()

    names = page.locator(".findings table").first.get_by_role("rowheader")
    expect(names).to_have_text(["Into the Pit", "The Oath", "Mean of the rows"])
    tools = page.locator(".publish").first
    tools.get_by_role("button", name="Copy as Markdown").click()
    expect(page.locator("#toasts")).to_have_text("Copied as Markdown.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "Éowyn, Argalad) and Bows of the North" in copied
    assert '--partner-fourth-hero "Dúnhere" --with splash' in copied
    tools.get_by_role("button", name="Copy as PNG").click()
    expect(page.locator("#toasts")).to_have_text("Copied as PNG.")
    assert page.evaluate("navigator.clipboard.read().then(([item]) => item.types)") == ["image/png"]
    with page.expect_download() as download:
        page.locator(".plots").get_by_role("button", name="Save as PNG").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_progress_page_notices_a_restart(dice_game, page, server):
    page.goto("/lab?game=pig&kind=sim")
    page.get_by_label("Games", exact=True).fill("5000000")
    page.get_by_role("button", name="Run").click()
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    server.stop()
    expect(page.locator("#state")).to_contain_text("Waiting for Lonehand")
    server.start()
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    expect(page.locator("#problem")).to_be_empty()
