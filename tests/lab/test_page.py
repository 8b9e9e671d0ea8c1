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

    expect(page.locator(".verdict")).to_contain_text("With handicap.points=9 the game is harder")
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
    expect(page.get_by_role("link", name="Sweep over scenario")).to_contain_text("Not finished")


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
