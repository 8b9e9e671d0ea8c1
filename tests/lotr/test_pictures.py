"""Each card's picture and title, and each quest's look."""

import re
from pathlib import Path

import pytest

import lonehand.web
from lonehand.games.lotr.display.faces import every_face
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import PLAYER_DECK
from support.card_table import Table, code

TABLE = Path(lonehand.web.__file__).parent / "static" / "table"
CORE_GANDALF, HOBBIT_GANDALF = "01073", "131010"


def test_every_picture_can_be_drawn():
    drawn = re.findall(r'<symbol id="(\w+)"', (TABLE / "emblems.svg").read_text(encoding="utf-8"))
    grounds = re.findall(r"(\w+): \(random\)", (TABLE / "art.js").read_text(encoding="utf-8"))
    pictures = [face["picture"] for face in every_face().values()]
    assert {each.emblem for each in pictures} <= set(drawn)
    assert {each.badge for each in pictures} <= {"", *drawn}
    assert {each.ground for each in pictures} <= set(grounds)


@pytest.mark.parametrize(
    ("name", "emblem"),
    [
        ("Erebor Record Keeper", "dwarf"),
        ("Ranger Spikes", "trap"),
        ("Song of Travel", "harp"),
        ("Dwarrowdelf Axe", "axe"),
        ("Gather Information", "signpost"),
        ("Hill Troll", "troll"),
        ("Goblin Sniper", "goblin"),
        ("Banks of the Anduin", "river"),
        ("Wilyador", "eagle"),
    ],
)
def test_a_card_looks_like_what_it_is(name, emblem):
    assert every_face()[code(name)]["picture"].emblem == emblem


def test_no_two_player_cards_share_a_title_or_both_a_name_and_a_picture():
    faces = [every_face()[card.code] for card in PRINTED.values() if card.sphere]
    assert len({face["title"] for face in faces}) == len(faces)
    assert len({(face["name"], face["picture"]) for face in faces}) == len(faces)


def test_a_prompt_tells_namesakes_apart_only_when_it_offers_both():
    def labels(*hand):
        t = Table(["Aragorn"], hand=hand, resources=5).begin("planning")
        return [option.label for option in t.game.options() if option.id.startswith("play:")]

    assert labels(CORE_GANDALF) == ["Play Gandalf"]
    assert labels(CORE_GANDALF, HOBBIT_GANDALF) == [
        "Play Gandalf (Core Set ally)",
        "Play Gandalf (Over Hill and Under Hill ally)",
    ]


def test_a_real_tables_draw_tells_namesakes_apart():
    cards = {CORE_GANDALF: 1, HOBBIT_GANDALF: 1, "Guard of the Citadel": 28}
    t = Table.dealt(
        "passage-through-mirkwood", ["Aragorn"], cards=cards, table=[PLAYER_DECK], keep=False
    )
    assert sorted(option.label for option in t.game.options()) == [
        "Gandalf (Core Set ally)",
        "Gandalf (Over Hill and Under Hill ally)",
        "Guard of the Citadel",
    ]


def test_no_encounter_deck_holds_two_cards_of_one_name():
    """Encounter cards have no titles, so a real table could not tell which was drawn."""
    for quest in SCENARIOS.values():
        names = [card.name for card in quest.encounter_cards if card.copies]
        assert len(set(names)) == len(names), quest.id


def test_every_region_has_a_look():
    css = (TABLE / "regions.css").read_text(encoding="utf-8")
    for region in {quest.region for quest in SCENARIOS.values()}:
        assert f".region-{region} " in css
        assert (TABLE / "regions" / f"{region}.svg").is_file()
