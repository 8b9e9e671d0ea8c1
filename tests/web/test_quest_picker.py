from playwright.sync_api import expect

from lonehand.engine.random_bot import random_bot
from lonehand.games.lotr.decks.win_rates import suggestions
from lonehand.games.lotr.printed import PACKS
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.store.decks import Decks
from lonehand.store.history import Tally
from lonehand.web.quest_picker import quests_by_product
from support.browser import assert_accessible

ANDUIN, DOL_GULDUR = "journey-along-the-anduin", "escape-from-dol-guldur"


def test_a_record_sums_every_deck_and_keeps_the_lowest_score():
    played = [("A", 3, 2, 140), ("B", 4, 0, None), ("C", 1, 1, 95)]
    tallies = [Tally("lotr", ANDUIN, deck, (), *counts, None, 0, 0) for deck, *counts in played]
    records = [record for _, record in quests_by_product(tallies)["Core Set"]]
    assert records == [(0, 0, None), (8, 3, 95), (0, 0, None)]


def test_a_quest_is_picked_under_its_product_and_played_in_its_region(page, server):
    game = server.new_game(scenario=DOL_GULDUR, seed=4)
    server.store.games.apply(game["id"], game["version"], lambda g: g.play(random_bot(1)))
    page.goto("/new/lotr")
    expect(page.locator(".product [name=scenario]")).to_have_count(len(SCENARIOS))

    choice = page.get_by_role("group", name="Core Set").locator("label", has_text="Dol Guldur")
    expect(choice).to_contain_text(SCENARIOS[DOL_GULDUR].asks)
    expect(choice.locator(".record")).to_have_text("Won 0 of 1")
    choice.click()
    expect(page.locator("#chosen-quest")).to_contain_text(SCENARIOS[DOL_GULDUR].goal)
    assert_accessible(page)

    page.get_by_role("button", name="Start").click()
    expect(page.locator("#board.region-dol-guldur")).to_be_visible()


def test_a_deck_or_a_pair_is_suggested_from_the_packs_owned(page, server):
    page.goto("/new/lotr")
    page.locator(".quest-choice label", has_text="Escape from Dol Guldur").click()
    [*_, pair] = suggestions(DOL_GULDUR, PACKS.values())
    suggestion = page.locator("#chosen-quest .suggestion").last
    expect(suggestion).to_contain_text(
        f"The bot won {pair.wins} of {pair.games} games with this pair"
    )
    suggestion.get_by_role("button").click()
    expect(page.locator("[name=deck]:checked")).to_have_value(pair.decks[0].id)
    expect(page.locator("[name=partner_2]")).to_have_value(pair.decks[1].id)
    expect(page.locator("#chosen-quest .suggestion button").last).to_be_focused()

    Decks(server.store).set_owned_packs(["Core Set"])
    page.reload()
    page.locator("#chosen-quest").get_by_role("button", name="Try Road and Hearth").click()
    expect(page.locator("#chosen-quest .suggestion")).to_have_count(1)
    expect(page.locator("[name=deck]:checked")).to_have_value("road-and-hearth")
    expect(page.locator("[name=partner_2]")).to_be_hidden()
