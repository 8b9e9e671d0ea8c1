"""Partners on the set-up page and the lab's form."""

from playwright.sync_api import expect

from lonehand.lab.journal import open_journal
from lonehand.lab.plan import Plan
from support.browser import assert_accessible


def start(page, server):
    page.get_by_role("button", name="Start").click()
    page.wait_for_url("**/games/*")
    return server.store.games.get(page.url.rpartition("/")[2]).game


def test_the_pair_starts_with_a_bot_and_eight_heroes_and_is_remembered(page, server):
    page.goto("/new/lotr")
    page.get_by_role("button", name="Play the pair").click()
    threats = page.locator(".table-seats b")
    expect(threats).to_have_text(["32", "27"])
    partner = page.get_by_role("group", name="Player 2")
    partner.get_by_label("Played by").select_option("The bot")
    page.locator("[name=rule][value=splash]").check()
    expect(threats).to_have_text(["36", "31"])  # half of Denethor's 8, and of Eleanor's 7
    partner.get_by_label("Fourth hero").select_option("None: three heroes")
    expect(threats).to_have_text(["36", "27"])
    assert_accessible(page)
    game = start(page, server)
    assert ([len(seat.heroes) for seat in game.state.seats], game.setup.bot_seats) == ([4, 3], [1])
    page.goto("/new/lotr")
    assert start(page, server).setup._replace(seed=0) == game.setup._replace(seed=0)


def test_a_clash_of_heroes_is_named_and_shared_uniques_are_warned_of(page, server):
    page.goto("/new/lotr?deck=core-leadership")
    add = page.get_by_role("button", name="Add a partner")
    for _ in range(3):
        add.click()
    expect(add).to_be_hidden()
    for player, deck in enumerate(("core-tactics", "bow-and-banner", "core-lore"), 2):
        page.get_by_label(f"Player {player}'s deck").select_option(deck)
    expect(page.locator("#problem")).to_contain_text("Aragorn is unique, and is a hero of both")
    page.get_by_role("button", name="Remove player 3").click()
    expect(page.get_by_label("Player 3's deck")).to_have_value("core-lore")
    expect(page.locator("#table-warnings")).to_contain_text("Players 1, 2 and 3 all have Gandalf.")
    expect(page.locator("#problem")).to_be_hidden()
    assert len(start(page, server).state.seats) == 3


def test_the_labs_form_takes_a_partner(page, home):
    page.goto("/lab")
    page.get_by_text("Win rate", exact=True).click()
    page.get_by_role("combobox", name="Player 2", exact=True).select_option("core-lore")
    page.locator("[name=bot]").select_option("random")
    page.locator("[name=games]").fill("2")
    page.get_by_role("button", name="Run").click()
    page.wait_for_url("**/lab/1")
    with open_journal(home) as journal:
        [batch] = Plan.from_json(journal.run(1).plan).batches()
    assert [deck["name"] for deck in batch.setup.options["partners"]] == ["Core Set Lore"]
