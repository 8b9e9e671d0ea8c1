"""What the Gondor quests bring to the table's page."""

from playwright.sync_api import expect

from support.card_page import OUT_OF_SIGHT, card, open_table
from support.game_page import press
from support.stopping import damage, table


def test_archery_is_assigned_on_the_table_and_a_siege_is_announced(page, server):
    t = table(stage="Southron Counter-attack", staging=["Southron Mercenaries"], threat=20)
    game = open_table(page, server, t.begin("combat"))
    expect(page.locator(card("southron-mercenaries"))).to_contain_text("Archery 1")
    expect(page.locator(".reminders:visible")).to_contain_text("Archery 2 as combat begins")
    press(page, card("aragorn"))
    press(page, card("legolas"))
    t.state = server.store.games.get(game["id"]).game.state
    assert damage(t) == [1, 1, 0]

    expect(page.locator(".reminders:visible")).to_contain_text("Siege: quest with defence")


def test_villagers_are_named_and_can_be_corrected(page, server):
    t = table(stage="Savagery of the Orcs", staging=["Dead Villagers"], active="Gondorian Hamlet")
    t.set("Savagery of the Orcs", resources=5).set("Gondorian Hamlet", resources=3)
    open_table(page, server, t.begin("quest"))
    expect(page.locator(".active .token")).to_have_text("3 villagers")
    assert page.evaluate(OUT_OF_SIGHT) == []

    press(page, "[data-tab=correct]")
    press(page, card("gondorian-hamlet"))
    press(page, "button:has([aria-label='More villagers'])")
    expect(page.locator(".active .token")).to_have_text("4 villagers")


def test_hidden_cards_are_counted_and_corrected_from_the_stage(page, server):
    open_table(page, server, table(stage="The Ambush").begin("quest"))
    press(page, "[data-tab=correct]")
    press(page, card("the-ambush"))
    press(page, "button:has([aria-label='More hidden cards'])")
    expect(page.locator(".reminders:visible")).to_contain_text("Hidden cards: 2")
