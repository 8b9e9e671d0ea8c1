import re

import pytest
from playwright.sync_api import expect

from lonehand.games.lotr.decks.built_in import DEFAULT, PLAYER_CARDS
from lonehand.games.lotr.decks.reading import read_deck
from lonehand.store.decks import Decks
from support.browser import assert_accessible
from support.deck_samples import CARDS, NAME, SAMPLES
from support.ringsdb import stand_in

BUILDER = re.compile(r"/decks/(?!new)\w+")


@pytest.fixture
def saved(server):
    return lambda: [each.deck for each in Decks(server.store).all()]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def paste(page, text):
    page.goto("/decks")
    page.get_by_label("Paste a list").fill(text)
    press(page, "Import")


def add(page, words, label):
    page.get_by_role("searchbox").fill(words)
    page.get_by_label(label, exact=True).check()


def on_shelf(page):
    return page.locator(".shelf-card:visible h3")


def test_a_file_is_imported_in_one_step(page, saved):
    page.goto("/decks")
    file = {"name": "riders.o8d", "mimeType": "text/xml", "buffer": SAMPLES["o8d"].encode("cp1252")}
    page.get_by_label("Choose a file").set_input_files(file)
    expect(page.locator("#threat")).to_have_text("30")
    assert [(deck.name, deck.cards) for deck in saved()] == [("riders", CARDS)]


def test_an_address_is_imported(page, saved, monkeypatch, console_errors):
    with stand_in(monkeypatch):
        paste(page, "https://ringsdb.com/decklist/view/9")
        expect(page.get_by_role("alert")).to_contain_text("no deck with that number")
        console_errors.clear()
        paste(page, "https://ringsdb.com/decklist/view/7/riders")
        page.wait_for_url(BUILDER)
    assert [(deck.name, deck.cards) for deck in saved()] == [(NAME, CARDS)]


def test_cards_that_we_do_not_play_are_replaced_or_dropped(page, saved):
    paste(page, "Mixed\nThalin\nSméagol\n3x Gandolf\n2x Orc Disguise\n1x Burglar Baggins\n1x Feint")
    expect(page.locator("#unplayed")).to_contain_text("Line 4: No card is named 'Gandolf'")
    assert saved() == []
    assert_accessible(page)
    page.get_by_label("Sméagol, hero").select_option("01012")
    page.get_by_label("2× Orc Disguise").select_option("01034")
    press(page, "Save: replace 6, drop 1")
    page.wait_for_url(BUILDER)
    assert saved() == [("Mixed", ("01006", "01012"), {"01034": 3, "01073": 3})]


def test_a_shared_name_is_a_choice_in_the_review(page, saved):
    paste(page, "Aragorn\nThalin\nFaramir\n3x Daeron's Runes\n3x Gandalf")
    aragorn = page.get_by_label("Aragorn")
    expect(aragorn.locator(":checked")).to_have_text("Lore hero, The Watcher in the Water")
    aragorn.select_option(label="Leadership hero, Core Set")
    page.get_by_label("Faramir").select_option(label="Leadership ally, Core Set")
    page.get_by_label("3× Gandalf").select_option(label="Neutral ally, Over Hill and Under Hill")
    page.reload()
    press(page, "Save deck")
    page.wait_for_url(BUILDER)
    assert saved()[0][1:] == (("01001", "01006"), {"01014": 1, "04108": 3, "131010": 3})


def test_a_contract_and_its_messenger_in_the_builder(page, saved):
    page.goto("/decks/new")
    add(page, "Thalin", "Thalin in the party")
    add(page, "Grey Wanderer", "1× The Grey Wanderer")
    add(page, "Messenger of", "1× Messenger of the King")
    expect(page.locator("#warnings")).to_contain_text("needs a unique ally")
    add(page, "Gleowine", "Gléowine in the party")
    expect(page.locator("#threat")).to_have_text(str(9 + 1 + 0 + 0 + 2))
    expect(page.locator("#size")).to_have_text("0")
    press(page, "Save")
    expect(page.get_by_role("button", name="Saved")).to_be_disabled()
    assert saved()[0][1:] == (("01006", "01062"), {"22134": 1})
    press(page, "Remove Messenger of the King")
    expect(page.locator(".deck-line")).to_have_text(["Thalin"])


def test_search_and_filters(page):
    page.goto("/decks/new")
    page.get_by_role("searchbox").fill("celebrians")
    expect(on_shelf(page)).to_have_text(["Celebrían's Stone"])
    press(page, "Clear")
    expect(page.locator("#shown")).to_have_text(f"{len(PLAYER_CARDS)} of {len(PLAYER_CARDS)} cards")
    drawn = on_shelf(page).count()
    page.locator("#more").scroll_into_view_if_needed()
    expect(on_shelf(page).nth(drawn)).to_be_visible()
    page.get_by_label("out by this quest").select_option("return-to-mirkwood")
    expect(page.locator("#shown")).to_contain_text("133 of")
    page.get_by_label("Keyword").select_option("Ranged")
    page.get_by_role("checkbox", name="Tactics", exact=True).check()
    page.get_by_label("Type", exact=True).select_option("ally")
    expect(on_shelf(page)).to_have_text(["Horseback Archer", "Vassal of the Windlord"])
    page.get_by_label("Trait", exact=True).select_option("Eagle")
    expect(on_shelf(page)).to_have_text(["Vassal of the Windlord"])
    page.get_by_label("Pack", exact=True).select_option("Core Set")
    expect(page.get_by_text("No card fits")).to_be_visible()


def test_the_builder_remembers_the_packs_that_are_owned(page):
    page.goto("/decks/new")
    page.get_by_text("Packs I own").click()
    press(page, "None")
    page.get_by_role("checkbox", name="Core Set", exact=True).check()
    page.get_by_role("checkbox", name="Shadows of Mirkwood").check()
    with page.expect_response(lambda r: "owned-packs" in r.url and len(r.json()["packs"]) == 6):
        page.get_by_role("checkbox", name="The Dead Marshes", exact=True).uncheck()
    page.goto("/decks/wings-over-mirkwood")
    expect(page.locator("#shown")).to_contain_text("123 of")
    expect(page.locator(".deck-line", has_text="Vassal")).to_contain_text("not owned")


def test_build_save_export_and_play(page, saved):
    page.goto("/decks/new")
    for hero in ("Aragorn", "Legolas", "Éowyn"):
        add(page, hero, f"{hero} (Core Set) in the party")
    add(page, "gandalf", "3× Gandalf (Core Set)")
    add(page, "feint", "1× Feint")
    press(page, "One more Feint")
    expect(page.locator("#threat")).to_have_text("30")
    expect(page.locator("#size")).to_have_text("5")
    expect(page.get_by_label("Cost 5: 3")).to_be_visible()
    expect(page.locator("#split li")).to_have_text(["2", "3"])
    expect(page.locator("#warnings")).to_contain_text("5 of the 50 cards")
    page.get_by_role("button", name="Denethor: 34").click()
    expect(page.locator("#threat")).to_have_text("34")
    press(page, "Remove Denethor")
    page.get_by_label("Deck name").fill("Trial")
    press(page, "Save")
    expect(page.get_by_role("button", name="Saved")).to_be_disabled()
    built = ("Trial", ("01001", "01005", "01007"), {"01034": 2, "01073": 3})
    assert saved() == [built]
    for export in ("Export .o8d", "Export Text"):
        with page.expect_download() as download:
            press(page, export)
        assert read_deck(download.value.path().read_bytes()).deck == built
    press(page, "Play")
    expect(page.locator("#chosen-party")).to_contain_text("Trial")


def test_copy_delete_and_undo_with_a_name_that_looks_like_markup(page, server, saved):
    name = "<img src=x>'\"&amp;"
    Decks(server.store).add(DEFAULT.deck._replace(name=name))
    page.goto("/decks")
    page.locator("#saved").get_by_role("button", name="Copy").click()
    expect(page.get_by_label("Deck name")).to_have_value(f"{name} (2)")
    page.goto("/decks")
    page.get_by_role("button", name="Delete").first.click()
    expect(page.get_by_text(f"Deleted “{name} (2)”")).to_be_visible()
    assert [deck.name for deck in saved()] == [name]
    press(page, "Undo")
    expect(page.locator("#saved h3:visible")).to_have_text([f"{name} (2)", name])


def test_the_builder_on_a_phone_in_the_dark(open_page):
    page = open_page(phone=True, dark=True)
    page.goto("/decks/bow-and-banner")
    expect(page.locator("#threat")).to_have_text("30")
    assert_accessible(page)
    press(page, "Cards")
    page.get_by_role("searchbox").fill("beorn")
    page.get_by_label("2× Beorn (Core Set)", exact=True).tap()
    expect(page.get_by_role("button", name="Deck (51)")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert_accessible(page)
