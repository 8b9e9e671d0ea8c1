"""What the later player cards bring to the table's page."""

from playwright.sync_api import expect

from support.card_page import OUT_OF_SIGHT, card, open_table, option
from support.card_table import Table
from support.game_page import press


def state_of(server, game):
    return server.store.games.get(game["id"]).game.state


def test_a_side_quest_is_chosen_tracked_and_corrected_where_it_lies(page, server):
    table = Table(["Éowyn"], staging=["Gather Information"], active="Old Forest Road")
    table.put("Fellowship", "held")
    table.set("Gather Information", progress=1).attach("Ancient Mathom", "Old Forest Road")
    game = open_table(page, server, table.begin("quest"))
    expect(page.locator(".held .card-name")).to_have_text("Fellowship")
    expect(page.locator(".active .strip")).to_have_text("Ancient Mathom")

    press(page, card("gather-information"))
    expect(page.locator(card("gather-information"))).to_contain_text("Current quest")
    expect(page.locator(".staging .track")).to_have_text("1 / 4")
    expect(page.locator("#totals")).to_contain_text("The side quest needs 6 more")  # 3 + 3
    assert page.evaluate(OUT_OF_SIGHT) == []

    press(page, "[data-tab=correct]")
    press(page, card("gather-information"))
    press(page, "button:has([aria-label='More progress'])")
    expect(page.locator(".staging .track")).to_have_text("2 / 4")
    press(page, "button:has-text('Move Gather Information')")
    assert len(state_of(server, game).victory) == 1


def test_several_targets_are_picked_on_the_table_and_a_choice_follows_as_buttons(page, server):
    table = Table(["Beravor", "Gimli", "Legolas"], allies=["Warden of Healing"], resources=2)
    for hero in ("Beravor", "Gimli", "Legolas"):
        table.set(hero, damage=2)
    game = open_table(page, server, table.begin("planning").choose("use:warden-of-healing"))
    expect(page.locator(option("done"))).to_have_count(0)
    press(page, card("gimli"))
    press(page, card("legolas"))
    expect(page.locator("#totals")).to_contain_text("2 picked")
    expect(page.locator(f"{card('beravor')}.lit")).to_have_count(0)
    press(page, option("done"))
    press(page, option("yes"))

    beravor, gimli, legolas, warden = state_of(server, game).all_characters
    assert (beravor.damage, gimli.damage, legolas.damage) == (2, 1, 1)
    assert (beravor.resources, warden.exhausted) == (0, False)


def test_the_faceup_top_card_is_played_by_a_click_on_it(page, server):
    table = Table(["142002"], deck=["Faramir", "Sting"], hand=["Resourceful"], resources=8)
    game = open_table(page, server, table.begin("planning"))
    expect(page.locator(".top-card .lit .card-name")).to_have_text("Faramir")
    press(page, card("top:0"))

    assert "faramir" in state_of(server, game).cards
    expect(page.locator(".top-card .card-name")).to_have_text("Sting")
    expect(page.locator(".top-card .why-not")).to_have_text("Already used this phase")
    assert page.evaluate(OUT_OF_SIGHT) == []
