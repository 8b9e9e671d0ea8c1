"""The later quests and their cards against the reference data."""

import json
from collections import Counter

import pytest

from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.rules.setting_up import encounter_cards
from lonehand.games.lotr.scenarios import SCENARIOS

LATER = list(SCENARIOS)[9:]
NUMBERS = {
    "engagement": "engagement_cost",
    "threat": "threat",
    "willpower": "willpower",
    "attack": "attack",
    "defence": "defense",
    "hit_points": "hit_points",
    "quest_points": "quest_points",
    "victory": "victory",
}


def listed(shared, scenario):
    quests = json.loads((shared / "lotr/cards/later/scenarios-later.json").read_bytes())
    return next(quest for quest in quests["scenarios"] if quest["id"] == scenario)


def reference(shared):
    files = (shared / "lotr/cards/later").glob("*.json")
    cards = [card for file in files for card in json.loads(file.read_bytes()).get("cards", [])]
    return [card for card in cards if card.get("encounter_set") and card["code"] in PRINTED]


@pytest.mark.parametrize(("mode", "rules"), [("normal", []), ("easy", ["easy"])])
@pytest.mark.parametrize("scenario", LATER)
def test_a_later_quests_cards(shared, scenario, mode, rules):
    quest = listed(shared, scenario)
    cards = Counter({card["code"]: card[mode] for card in quest["encounter_cards"]})
    assert Counter(encounter_cards(scenario, GAME.rulebook.resolve(rules))) == cards
    stages = {code for stage in SCENARIOS[scenario].stages for code in stage}
    assert stages == {card["code"] for card in quest["quest_cards"]}
    assert SCENARIOS[scenario].name == quest["name"]


def test_the_later_encounter_cards_numbers_and_shadows(shared):
    for card in reference(shared):
        ours = PRINTED[card["code"]]
        for field, key in NUMBERS.items():
            number = card.get(key) if isinstance(card.get(key), int) else 0
            assert getattr(ours, field) == number, (card["name"], field)
        assert (TEXTS[card["code"]].shadow is not None) == bool(card.get("shadow")), card["name"]
