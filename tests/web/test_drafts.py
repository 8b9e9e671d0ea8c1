"""Work in progress outlasts Back, a reload, another tab and a refused save. Two clicks make one."""

import pytest
from playwright.sync_api import expect

from lonehand.games.lotr.decks.built_in import DEFAULT
from lonehand.store.campaigns import Campaigns
from lonehand.store.decks import Decks
from lonehand.store.tile_sets import TileSets
from support.browser import assert_accessible
from support.campaigns import after_wins

BEORN = "01031"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.fixture
def decks(server):
    return Decks(server.store)


@pytest.fixture
def mine(decks):
    return decks.add(DEFAULT.deck._replace(name="Mine", cards={BEORN: 1}))


def test_a_deck_is_as_saved_after_play_and_back_and_saves_again(page, decks, mine):
    page.goto(f"/decks/{mine.id}")
    button(page, "One more Beorn").click()
    button(page, "Play").click()
    page.wait_for_url("**/new/lotr*")
    page.go_back()
    expect(page.locator("#size")).to_have_text("2")
    button(page, "One more Beorn").click()
    button(page, "Save").click()
    expect(button(page, "Saved")).to_be_visible()
    assert decks.get(mine.id).deck.cards == {BEORN: 3}


def test_a_deck_changed_elsewhere_is_kept_as_a_copy(page, decks, mine, console_errors):
    page.goto(f"/decks/{mine.id}")
    button(page, "One more Beorn").click()
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_text("Another tab has unsaved changes")).to_be_visible()
    button(other, "One fewer Beorn").click()
    button(other, "Save").click()
    expect(button(other, "Saved")).to_be_visible()
    button(page, "Save").click()
    expect(button(page, "Save mine as a copy")).to_be_visible()
    console_errors.clear()
    page.reload()
    expect(page.locator("#size")).to_have_text("2")
    button(page, "Save mine as a copy").dblclick()
    expect(page.get_by_label("Deck name")).to_have_value("Mine (2)")
    saved = {each.deck.name: each.deck.cards for each in decks.all()}
    assert saved == {"Mine": {}, "Mine (2)": {BEORN: 2}}


def test_a_draft_left_by_one_tab_is_taken_up_by_the_next_and_can_be_discarded(page):
    page.goto("/decks/new")
    page.get_by_label("Deck name").fill("Half done")
    page.goto("/decks")
    other = page.context.new_page()
    other.goto("/decks/new")
    expect(other.get_by_label("Deck name")).to_have_value("Half done")
    button(other, "Discard them").click()
    expect(other.get_by_label("Deck name")).to_have_value("New deck")


def test_a_paste_and_its_review_survive_and_any_card_can_be_chosen(page, decks):
    page.goto("/decks")
    page.get_by_label("Paste a list").fill("Thalin\n2x Feint\nStrider the Bold\nSideboard\nBeorn")
    page.reload()
    button(page, "Import").click()
    page.get_by_label("1× Strider the Bold").select_option("01001")
    page.reload()
    page.get_by_text("How the list was read").click()
    expect(page.locator(".line-account .chip")).to_have_text(
        ["card", "card", "doubt", "heading", "sideboard"]
    )
    assert_accessible(page)
    button(page, "Save: replace 1").dblclick()
    expect(page.locator("#builder .line-account")).to_contain_text("1 sideboard line")
    assert [each.deck.heroes for each in decks.all()] == [("01006", "01001")]
    page.go_back()
    expect(page.get_by_label("Paste a list")).to_be_empty()


def play_out(game):
    while game.question:
        game.answer(list(game.question.options)[-1])


def test_a_double_click_on_copy_or_same_seed_makes_one(page, server, decks):
    page.goto("/decks")
    button(page, "Copy").first.dblclick()
    page.wait_for_url("**/decks/*")
    assert len(decks.all()) == 1
    game = server.new_game()
    server.store.games.apply(game["id"], game["version"], play_out)
    page.goto("/history")
    page.get_by_role("button", name="Same seed").dblclick()
    page.wait_for_url("**/games/*")
    assert len(server.store.history.recent()) == 2


def test_saving_one_account_keeps_another_even_when_refused(page, server, console_errors):
    campaigns = Campaigns(server.store)
    saved = campaigns.add("The long way", after_wins(2))
    page.goto(f"/campaigns/{saved.id}/chronicle")
    for number in (1, 2):
        page.get_by_text("Write your own account").nth(number - 1).click()
        page.get_by_label(f"Your account of battle {number}").fill(f"Account {number}")
    page.locator("#note-1").click()
    expect(page.locator("blockquote")).to_have_text(["Account 1"])
    elsewhere = {"version": saved.version + 1, "name": "Renamed elsewhere"}
    assert page.request.post(f"/api/campaigns/{saved.id}/rename", data=elsewhere).ok
    page.locator("#note-2").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Renamed elsewhere")
    console_errors.clear()
    page.reload()
    page.locator("#note-2").click()
    expect(page.locator("blockquote")).to_have_text(["Account 1", "Account 2"])
    expect(page.locator("[data-draft]")).to_have_count(0)


def test_the_camp_keeps_unsaved_rules_and_names(page, server):
    campaigns = Campaigns(server.store)
    saved = campaigns.add("The long way", after_wins(2))
    page.goto(f"/campaigns/{saved.id}")
    page.get_by_text("Between battles:").click()
    page.get_by_label("Free refill").check()
    page.get_by_label("Name of Drar").fill("Drar the Red")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Name of Drar the Red")).to_be_visible()
    expect(page.get_by_label("Free refill")).to_be_checked()
    page.get_by_role("radio", name="Escape").check()
    page.get_by_label("Name of Murin").fill("Murin the Old")
    page.reload()
    expect(page.get_by_label("Name of Murin the Old")).to_be_visible()
    expect(page.get_by_label("Free refill")).to_be_checked()
    expect(page.get_by_role("radio", name="Escape")).to_be_checked()
    page.get_by_role("button", name="Recruit a Dwarf Warrior").dblclick(delay=100)
    expect(page.locator(".basket li")).to_have_count(1)
    button(page, "Save these rules").click()
    expect(page.locator("[data-draft]")).to_have_count(0)
    assert len(campaigns.get(saved.id).campaign.purchases) == 1


def test_the_band_outlasts_back_and_an_empty_code(page, server):
    page.goto("/campaigns/new")
    button(page, "Remove Regin").click()
    expect(page.locator("#points b")).to_have_text("254")
    page.get_by_label("Survival roll").check()
    page.locator(".recruit").first.get_by_role("textbox").fill("Half typed")
    page.goto("/campaigns")
    page.go_back()
    expect(page.locator("#points b")).to_have_text("254")
    page.get_by_text("Import or export a warband code").click()
    page.get_by_label("code or link").fill("")
    button(page, "Use this code").click()
    expect(page.locator("#problem")).to_have_text("Paste a code or a link first.")
    button(page, "Begin").dblclick()
    expect(page.get_by_label("Name of Half typed")).to_be_visible()
    [saved], _ = Campaigns(server.store).all()
    assert (saved.campaign.band.points, saved.campaign.rules) == (254, ("survival-roll",))
    page.goto("/campaigns/new")
    expect(page.locator("#points b")).to_have_text("288")


def test_tiles_keep_a_rename_through_undo_and_become_a_copy(page, server, console_errors):
    sets = TileSets(server.store.documents)
    page.goto("/tiles/new")
    button(page, "Turn").click()
    page.get_by_label("Name of the tile").fill("Great hall")
    button(page, "Undo").click()
    button(page, "Copy").dblclick()
    page.reload()
    expect(page.locator("#box li")).to_have_text(["Great hall"] * 2, use_inner_text=True)
    button(page, "Save set").dblclick()
    page.get_by_role("link", name="Edit").click()
    button(page, "Remove").click()
    [first] = sets.all()
    sets.replace(first.id, first.version, first.name, first.text, drawn=True)
    button(page, "Save set").click()
    button(page, "Save mine as a copy").click()
    page.wait_for_url("**/tiles")
    console_errors.clear()
    assert {each.name: len(each.tiles) for each in sets.all()} == {"My tiles": 2, "My tiles (2)": 1}


def test_a_pack_a_set_up_and_a_result_outlast_a_reload(page, server):
    saved = Campaigns(server.store).add("The long way", after_wins(1))
    for path, label, text in [
        ("/tiles", "TOML", "[profiles.troll]"),
        ("/new/sodam", "Your own band", "v1@G@"),
        ("/new/lotr", "Seed", "77"),
        (f"/helpers/result?campaign={saved.id}", "Kills of Drar", "4"),
    ]:
        page.goto(path)
        page.get_by_label(label).fill(text)
        page.reload()
        expect(page.get_by_label(label)).to_have_value(text)
