"""A bare name that several cards bear is settled by the rest of its list."""

import json

import pytest

from lonehand.games.lotr.decks.built_in import PLAYER_CARDS
from lonehand.games.lotr.decks.known_cards import index
from lonehand.games.lotr.decks.pool import distinct_name, release_of
from lonehand.games.lotr.decks.reading import account_for, read_deck
from lonehand.games.lotr.decks.resolve import find_hero

LORE, TACTICS = "3x Daeron's Runes", "3x Foe-hammer"


def cards_in(*lines):
    deck = read_deck("\n".join(lines)).deck
    return [*deck.heroes, *deck.cards]


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (["Aragorn", LORE], "04053"),
        (["Aragorn", TACTICS], "09001"),
        (["Aragorn", "Beravor", LORE, "3x Sneak Attack"], "01001"),
        (["Aragorn", LORE, "Song of Wisdom", "Sneak Attack"], "01001"),
        (["Glorfindel", "Beravor", LORE, "3x Light of Valinor"], "04101"),
        (["Thalin", "Gandalf", "Mablung", TACTICS], "142002"),
        (["Thalin", "Beravor", "Mablung", "Gandalf", TACTICS], "01073"),
        (["Thalin", "Beravor", "Eleanor", "Gandalf", "Bond of Friendship"], "142002"),
        (["Glorfindel", "Beravor", "Eleanor", "3x Light of Valinor"], "04101"),
        (["Thalin", "3x Gandalf", TACTICS], "01073"),
        (["Thalin", "2x Bofur", TACTICS], "131008"),
        (["Eleanor", "2x Bofur", "3x Elrond's Counsel"], "04006"),
    ],
)
def test_type_and_spheres_settle_a_name(lines, code):
    assert code in cards_in(*lines)


def test_a_pack_that_the_list_uses_settles_what_spheres_leave_open():
    assert "04006" in cards_in("Beravor", "2x Bofur", "3x Ravenhill Scout")
    assert "131008" in cards_in("Beravor", "2x Bofur", "3x Cram")


def test_a_list_that_the_first_cycle_can_supply_is_read_from_it():
    assert cards_in("Aragorn", "Faramir", "3x Feint") == ["01001", "01014", "01034"]


def test_the_choice_is_offered_without_the_cards_that_are_refused():
    [choice] = account_for(f"Aragorn\n{LORE}").choices
    codes = [option.code for option in choice.options]
    assert (codes[:3], codes[choice.chosen]) == (["01001", "04053", "09001"], "04053")
    assert "143001" not in codes
    assert choice.options[1].label == "Lore hero, The Watcher in the Water"


@pytest.mark.parametrize(
    ("party", "code"),
    [
        (("01005", "01007", "01010"), "01001"),
        (("01002", "01005", "01007"), "04053"),
        (("01001", "01005", "01007", "01010"), "01001"),
    ],
)
def test_a_fourth_hero_is_the_one_that_the_party_lacks(party, code):
    assert find_hero("Aragorn", party) == code


def test_every_hero_is_found_by_its_distinct_name():
    heroes = [card for card in PLAYER_CARDS.values() if card.type == "hero"]
    assert [find_hero(distinct_name(hero)) for hero in heroes] == [hero.code for hero in heroes]


def test_every_reprints_code_and_every_octgn_id_gives_the_first_printing(shared):
    path = shared / "lotr/cards/later/all-player-cards-text.json"
    for card in json.loads(path.read_text(encoding="utf-8"))["cards"]:
        if card["code"] in PLAYER_CARDS:
            found = [index().by_code[code] for code in card.get("reprints", ())]
            found.append(index().by_octgn_id[card["octgn_id"]])
            assert {each.code for each in found} == {card["code"]}


def test_the_sagas_came_out_between_the_cycles():
    packs = [
        "Shadow and Flame",
        "Over Hill and Under Hill",
        "Heirs of Númenor",
        "On the Doorstep",
        "The Steward's Fear",
        "The Black Riders",
        "The Morgul Vale",
        "The Fortress of Nurn",
        "The Dark of Mirkwood",
    ]
    assert sorted(packs, key=release_of) == packs
