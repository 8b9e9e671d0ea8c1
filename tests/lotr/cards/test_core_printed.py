"""The Core Set's table of printed numbers, against the reference card list."""

import json

from lonehand.games.lotr.packs.catalogue import shadow_summary
from lonehand.games.lotr.printed import PRINTED

# Our name for each number, by the reference's.
NUMBERS = {
    "cost": "cost",
    "threat_cost": "cost",
    "engagement_cost": "engagement",
    "threat": "threat",
    "willpower": "willpower",
    "attack": "attack",
    "defense": "defence",
    "hit_points": "hit_points",
    "quest_points": "quest_points",
    "victory": "victory",
    "quantity": "copies",
    "quantity_easy": "easy_copies",
}


def test_every_core_card_is_as_printed(shared):
    listed = json.loads((shared / "lotr/cards/core-set.json").read_text(encoding="utf-8"))["cards"]
    assert len(listed) == sum(card.pack == "Core Set" for card in PRINTED.values()) == 128
    for card in listed:
        ours = PRINTED[card["code"]]
        for theirs, name in NUMBERS.items():
            if isinstance(card.get(theirs), int):
                assert getattr(ours, name) == card[theirs], (ours.name, name)
        assert ours.x_cost == (card.get("cost") == "X"), ours.name
        assert (ours.type, ours.sphere) == (card["type"], card.get("sphere", "")), ours.name
        assert ours.unique == card.get("unique", False), ours.name
        assert list(ours.traits) == card.get("traits", []), ours.name
        assert list(ours.keywords) == card.get("keywords", []), ours.name
        assert bool(shadow_summary(ours.code)) == bool(card.get("shadow")), ours.name
