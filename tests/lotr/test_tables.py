"""Our tables against the reference card data and the players' scenario files."""

import json
from collections import Counter

import pytest
from defusedxml import ElementTree

from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.printed import PACKS, PRINTED, slug
from lonehand.games.lotr.rules.setting_up import encounter_cards
from lonehand.games.lotr.scenarios import SCENARIOS

NUMBERS = {
    "engagement": "engagement_cost",
    "threat": "threat",
    "willpower": "willpower",
    "attack": "attack",
    "defence": "defense",
    "hit_points": "hit_points",
    "quest_points": "quest_points",
    "victory": "victory",
    "escape": "escape",
    "copies": "quantity",
    "easy_copies": "quantity_easy",
}


FIRST_PACKS = list(PACKS.values())[:7]
FIRST_CARDS = [card for card in PRINTED.values() if card.pack in FIRST_PACKS]


@pytest.fixture
def reference(shared):
    files = [shared / "lotr" / "cards" / f"{slug(pack)}.json" for pack in FIRST_PACKS]
    return [card for file in files for card in json.loads(file.read_bytes())["cards"]]


def whole(value):
    return value if isinstance(value, int) else 0


def test_the_pool_has_73_core_and_60_cycle_player_cards():
    packs = Counter(card.pack == "Core Set" for card in FIRST_CARDS if card.sphere)
    assert (packs[True], packs[False], len(FIRST_CARDS)) == (73, 60, 267)


def test_two_player_cards_never_share_an_id():
    ids = Counter(card.slug for card in PRINTED.values() if card.sphere)
    ids.update({card.slug for card in PRINTED.values() if not card.sphere})
    assert [each for each, cards in ids.items() if cards > 1] == []


def test_every_printed_number_trait_and_keyword(reference):
    assert len(reference) == len(FIRST_CARDS)
    for card in reference:
        ours = PRINTED[card["code"]]
        assert {f: getattr(ours, f) for f in NUMBERS} == {
            field: whole(card.get(key)) for field, key in NUMBERS.items()
        }
        assert ours.cost == whole(card.get("threat_cost", card.get("cost")))
        assert list(ours.traits) == card.get("traits", [])
        assert list(ours.keywords) == card.get("keywords", [])
        assert (ours.type, ours.unique) == (card["type"], card.get("unique", False))


def test_each_kind_of_printed_ability_is_declared(reference):
    for card in reference:
        text = TEXTS[card["code"]]
        printed = card.get("text") or card.get("side_b", {}).get("text") or ""
        assert (text.shadow is not None) == bool(card.get("shadow")), card["name"]
        assert (text.when_revealed is not None) == ("When Revealed:" in printed), card["name"]
        assert (text.travel is not None) == ("Travel:" in printed), card["name"]
        if "Action:" in printed and not text.unusable:
            assert any(ability.kind == "action" for ability in text.abilities), card["name"]


@pytest.mark.parametrize(("prefix", "rules"), [("Q", []), ("E", ["easy"])])
@pytest.mark.parametrize(("number", "scenario"), list(enumerate(SCENARIOS, 1))[:9])
def test_the_18_scenario_lists(shared, reference, prefix, rules, number, scenario):
    codes = {card["octgn_id"]: card["code"] for card in reference}
    [file] = (shared / "lotr" / "decks" / "quests").glob(f"{prefix}01.{number}-*.o8d")
    listed = Counter()
    for card in ElementTree.parse(file).iter("card"):
        listed[codes[card.get("id")]] += int(card.get("qty"))
    ours = Counter(encounter_cards(scenario, GAME.rulebook.resolve(rules)))
    ours.update(code for stage in SCENARIOS[scenario].stages for code in stage)
    assert ours == listed
