"""Saves of every release still open and play on. scripts/make_save_fixtures.py writes them."""

import gzip
import inspect
import json
import shutil
from pathlib import Path
from random import Random

import pytest

import lonehand
from lonehand.engine import snapshot
from lonehand.games import game_type
from lonehand.games.lotr.abilities import ABILITIES
from lonehand.store import Store
from lonehand.store.campaigns import Campaigns
from lonehand.store.database import FILE_NAME
from lonehand.store.importing import import_file
from support.saves import play_randomly

FIXTURES = Path(__file__).parents[1] / "fixtures" / "saves"
releases = pytest.mark.parametrize("release", sorted(FIXTURES.glob("*/")), ids=lambda p: p.name)


def manifest(release):
    return json.loads((release / "manifest.json").read_text(encoding="utf-8"))


def export(release):
    return gzip.decompress((release / "export.json.gz").read_bytes())


def sample_snapshots(release):
    firsts = (game["points"][0]["changes"][0][1] for game in json.loads(export(release))["games"])
    return {first["setup"]["game"]: first for first in firsts}


def assert_every_game_plays_on(store, release):
    store.database.rows("PRAGMA synchronous = OFF")
    for id, question in manifest(release)["questions"].items():
        saved = store.games.get(id)
        assert (saved.game.question is None) == question.endswith("(over)"), question
        if saved.point:
            saved = store.games.redo(id, store.games.undo(id, saved.version).version)
        random = Random(question)
        game = play_randomly(store, saved, random, 1).game
        while game.question and game.decisions < 20:
            game.type.check(game)
            game.answer(random.choice(list(game.question.options)))


def assert_every_campaign_goes_on(store):
    campaigns = Campaigns(store)
    [saved], damaged = campaigns.all()
    assert not damaged
    campaigns.concede(saved.id, saved.version, campaigns.battle(saved).version)
    after = campaigns.count(saved.id, saved.version, campaigns.battle(saved).version).campaign
    assert (len(after.reports), after.wins, len(after.dead)) == (3, 1, 1)


def test_this_release_has_its_fixtures():
    assert (FIXTURES / lonehand.__version__ / FILE_NAME).exists()


@releases
def test_an_old_database_opens_and_plays_on(release, home):
    home.mkdir()
    shutil.copy(release / FILE_NAME, home)
    with Store(home) as store:
        assert_every_game_plays_on(store, release)
        assert_every_campaign_goes_on(store)


@releases
def test_an_old_export_imports_and_plays_on(release, store):
    report = import_file(store, export(release), "export.json")
    assert [thing for thing in report if thing.outcome != "added"] == []
    assert_every_game_plays_on(store, release)
    assert_every_campaign_goes_on(store)


@releases
def test_no_saved_step_disappears_or_changes_its_arguments_without_a_migration(release):
    saved = manifest(release)
    samples = sample_snapshots(release)
    broken = []
    for game, steps in saved["steps"].items():
        known = game_type(game).steps
        for name, counts in steps.items():
            for count in set(counts):
                data = {**samples[game], "stack": [[name, [None] * count]]}
                data = snapshot.migrated(game_type(game), data)
                try:
                    for new_name, arguments, *_ in data["stack"]:
                        inspect.signature(known[new_name]).bind(None, *arguments)
                except (KeyError, TypeError):
                    broken.append(f"{game}: {name} with {count} arguments")
    assert not broken, "Add to the game's migrations for these steps."


@releases
def test_no_saved_ability_disappears_without_a_migration(release):
    keys = manifest(release)["abilities"]
    waiting = {**sample_snapshots(release)["lotr"], "stack": [["resolve", [k, ""]] for k in keys]}
    stack = snapshot.migrated(game_type("lotr"), waiting)["stack"]
    assert len(stack) == len(keys) > 300
    assert [arguments[0] for _, arguments, *_ in stack if arguments[0] not in ABILITIES] == []
