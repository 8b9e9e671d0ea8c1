"""The card game's campaign, as a player meets it."""

from playwright.sync_api import expect

from lonehand.store.campaigns import CampaignShelf
from support.browser import assert_accessible
from support.game_page import settle
from support.paths import FIGHTERS, LEADERS, Quest, after_wins, win_the_passage


def button(page, name):
    return page.get_by_role("button", name=name)


def begin_quest(page, server):
    button(page, "Begin the quest").click()
    page.wait_for_url("**/games/*")
    settle(page)
    return server.store.games.get(page.url.rpartition("/")[2])


def test_a_boon_and_a_fallen_hero_go_through_a_restart_into_the_next_quest(page, server):
    page.goto("/campaigns")
    page.get_by_role("link", name="Start Mirkwood Paths").click()
    button(page, "Make camp").click()
    page.get_by_label("Player 1’s deck").select_option("core-leadership")
    expect(page.locator(".starting b").first).to_have_text("29")
    game = begin_quest(page, server)
    # The table's own tests click through a whole game.
    win_the_passage(server.store, game, slain=["theodred"])
    page.reload()
    page.get_by_role("link", name="Back to the campaign").click()
    expect(page.locator(".written")).to_contain_text("Théodred has fallen.")
    button(page, "Write it in the log").click()
    expect(page.locator("#boons")).to_contain_text("Mendor's Support")

    server.restart()
    page.reload()
    expect(page.locator("#fallen")).to_have_text("† Théodred")
    expect(page.locator("#next option", has_text="Théodred")).to_have_count(0)
    page.get_by_label("Hero 1").select_option("01007")
    expect(page.locator("#problem")).to_be_empty()  # Éowyn by choice, and an heir for Théodred
    page.get_by_label("Hero 1").select_option("01001")
    page.get_by_label("Hero 2").select_option("01007")
    expect(page.locator(".notes")).to_have_text("Éowyn joins: +1 threat for you, for good.")
    expect(page.locator(".starting b")).to_have_text("31")  # 12 + 9 + 9 + 1
    assert_accessible(page)
    state = begin_quest(page, server).game.state
    assert (state.threat, state.heroes) == (31, ("01001", "01007", "01003"))
    assert state.deck.contents()["01132"] + state.hand.count("01132") == 1
    button(page, "Keep this hand").click()
    expect(page.locator(".zone.quest-zone")).to_contain_text("Campaign card")
    page.goto("/")
    expect(page.locator("main")).to_contain_text("Mirkwood Paths")


def test_on_a_phone_an_expert_heals_a_hero_and_a_second_change_is_refused(open_page, server):
    t = Quest(after_wins(1, LEADERS, FIGHTERS, expert=True)).under_way().set("Gimli", damage=3)
    saved = CampaignShelf(server.store).add("Two of us", t.ends())
    page = open_page(phone=True)
    page.goto(f"/campaigns/{saved.id}")
    second = page.get_by_role("group", name="Player 2")
    second.get_by_label("Heal the 3 damage on Gimli").check()
    expect(page.locator(".starting b")).to_have_text(["29", "30"])
    second.get_by_label("Player 2’s deck").select_option("core-spirit")
    button(second, "Take this deck’s own heroes").click()
    expect(page.locator("#problem")).to_contain_text("Player 2: Only one hero can be changed")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("link", name="Chronicle").click()
    expect(page.locator("#quest-2")).to_contain_text("Gimli will be the prisoner.")
    assert_accessible(page)
