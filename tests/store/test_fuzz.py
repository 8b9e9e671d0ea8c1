"""A mangled save gives a result or a clear error, never a traceback."""

import copy
import json
from contextlib import suppress
from random import Random

import pytest

from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games import NAMES
from lonehand.store.errors import RuleFault
from lonehand.store.export_format import checksum
from lonehand.store.exporting import Export
from lonehand.store.importing import import_file
from support.saves import play_randomly

ODD_VALUES = [None, True, -1, 0, 7, 10**30, 0.5, "", "x", "01001", [], [[]], [0, 0], {}, {"x": 1}]


@pytest.fixture(params=NAMES)
def export(request, store):
    store.database.rows("PRAGMA synchronous = OFF")
    play_randomly(store, store.games.create(Setup(request.param, seed=3)), Random(3), 6)
    store.documents.add("deck", "Guards", {"heroes": ["01001"], "cards": {"01013": 3}})
    [text] = Export(store).files()
    return text


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def mangled(text, random):
    """One part dropped or replaced, under checksums that a careful forger has put right."""
    data = json.loads(text)
    records = data["games"] + data["documents"]
    holder, key = random.choice(list(places(data)))
    if random.random() < 0.2:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(random.choice(ODD_VALUES))
    for record in records:
        record["checksum"] = checksum(record)
    return json.dumps(data).encode()


def test_a_forged_export_is_refused_or_can_be_opened_and_tried(store, export, soak_games):
    outcomes = set()
    for seed in range(soak_games(100)):
        random = Random(seed)
        try:
            report = import_file(store, mangled(export, random), "forged.json")
        except BadInput:
            continue
        for thing in report:
            outcomes.add(thing.outcome)
            if thing.kind == "game" and thing.outcome != "refused":
                saved = store.games.get(thing.id)
                json.dumps(saved.to_json())
                with suppress(BadInput, RuleFault):
                    saved = play_randomly(store, saved, random, 1)
                    store.games.undo(saved.id, saved.version, "start")
    assert {"refused", "copied"} <= outcomes
    assert store.history.recent()


def test_a_flipped_byte_never_brings_in_a_different_game(store, export, soak_games):
    random = Random(1)
    for _ in range(soak_games(60)):
        content = bytearray(export.encode())
        content[random.randrange(len(content))] ^= 1 << random.randrange(8)
        with suppress(BadInput):
            report = import_file(store, bytes(content), "flipped.json")
            assert {thing.outcome for thing in report} <= {"present", "refused"}
    assert store.history.count() == 1


def test_a_forged_set_up_is_held_to_the_limits_of_a_new_game(store):
    store.games.create(Setup("lotr"))
    data = json.loads(next(Export(store).files()))
    [game] = data["games"]
    game["points"][0]["changes"][0][1]["setup"]["options"]["deck"]["cards"]["01013"] = 100_000
    game["checksum"] = checksum(game)
    [thing] = import_file(store, json.dumps(data).encode(), "forged.json")
    assert thing.outcome == "refused"
    assert "500" in thing.detail
