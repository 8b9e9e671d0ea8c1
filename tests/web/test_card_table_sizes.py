"""The card table on a laptop."""

import pytest

from support.card_page import OUT_OF_SIGHT, open_table
from support.card_table import Table

LAPTOPS = [(1366, 660), (1280, 800)]
ATTACHMENTS = [
    *("Steward of Gondor", "Celebrían's Stone", "Unexpected Courage", "Self Preservation"),
    *("Protector of Lórien", "The Favor of the Lady", "Dark Knowledge", "Blade of Gondolin"),
]
ALLIES = [
    *("Faramir", "Gandalf", "Gondorian Spearman", "Snowbourn Scout", "Beorn", "Wandering Took"),
    *("Northern Tracker", "Daughter of the Nimrodel", "Erebor Hammersmith", "Henamarth Riversong"),
    *("Miner of the Iron Hills", "Longbeard Orc Slayer", *["Guard of the Citadel"] * 3),
]
STAGED = [
    *("Hummerhorns", "Forest Gate", "Great Forest Web", "King Spider", "Necromancer's Pass"),
    *("Dol Guldur Beastmaster", "Enchanted Stream", "Eastern Crows"),
]
HAND = ["Feint", "Hasty Stroke", "Citadel Plate", "Forest Snare", "Gléowine", "Dwarven Axe"]


def heights(page, selector):
    return page.eval_on_selector_all(selector, "all => all.map(e => e.offsetHeight)")


@pytest.mark.parametrize(("width", "height"), LAPTOPS)
def test_a_crowded_table_is_all_in_sight(page, server, width, height):
    heroes = ["Aragorn", "Legolas", "Éowyn", "Denethor"]
    table = Table(heroes, allies=ALLIES, staging=STAGED, engaged=["Hill Troll", "Wargs"], hand=HAND)
    for attachment in ATTACHMENTS:
        table.attach(attachment, "Aragorn")
    page.set_viewport_size({"width": width, "height": height})
    open_table(page, server, table.begin("combat"))

    assert len(heights(page, ".heroes .strip")) == 8
    assert page.evaluate(OUT_OF_SIGHT) == []
    assert page.eval_on_selector("#board", "e => e.scrollHeight <= e.clientHeight + 1")


def test_an_empty_row_gives_its_room_to_the_others_as_the_window_shrinks(page, server):
    table = Table(["Aragorn", "Éowyn"], allies=["Gandalf"], staging=["Louis"], hand=HAND)
    open_table(page, server, table.begin("quest"))
    assert len(set(heights(page, ".band"))) == 1

    page.set_viewport_size({"width": 1366, "height": 660})
    page.wait_for_selector(".band.slim .engaged")
    encounters, enemies, company, hand = heights(page, ".band")
    assert 3 * enemies < encounters == company == hand
    assert page.evaluate(OUT_OF_SIGHT) == []
    assert page.locator(".abridged").count() == 0


def test_a_card_held_out_of_play_stays_in_sight(page, server):
    table = Table(["Gimli"], hand=["Saruman"], staging=["Hill Troll"], resources=3)
    open_table(page, server, table.begin("planning").choose("Play Saruman", "Use Saruman"))

    assert "Hill Troll" in page.locator(".out-of-play").inner_text()
    assert page.evaluate(OUT_OF_SIGHT) == []
