import os
import sqlite3
from contextlib import closing

import pytest

from lonehand.store import Store, schema
from lonehand.store.database import FILE_NAME
from lonehand.store.errors import StorageFailed
from support.road import A_ROUND, play_on, road_game


def query(path, statement):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(statement).fetchall()


@pytest.fixture
def database(home):
    with Store(home) as store:
        store.documents.add("deck", "Kept", {})
    return home / FILE_NAME


@pytest.fixture
def add_migration():
    yield schema.MIGRATIONS.append
    schema.MIGRATIONS.pop()


def assert_refused_untouched(path, cause):
    before = path.read_bytes()
    with pytest.raises(StorageFailed, match=cause) as refusal:
        Store(path.parent)
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before


def test_a_database_from_a_newer_release_is_refused(database):
    query(database, "PRAGMA user_version = 99")
    assert_refused_untouched(database, "newer release")


@pytest.mark.parametrize("kept", [slice(100, None), slice(5000)])
def test_a_damaged_database_is_refused(database, kept):
    database.write_bytes(database.read_bytes()[kept])
    assert_refused_untouched(database, "damaged")


def test_another_programs_database_is_refused(home):
    home.mkdir()
    query(home / FILE_NAME, "CREATE TABLE recipes (name)")
    assert_refused_untouched(home / FILE_NAME, "not a Lonehand database")


def test_a_migration_runs_once_after_a_backup(database, add_migration):
    old = len(schema.MIGRATIONS)
    add_migration(lambda db: db.execute("UPDATE documents SET name = name || '!'"))
    for _ in range(2):
        with Store(database.parent) as store:
            assert [deck.name for deck in store.documents.all("deck")] == ["Kept!"]
    backup = database.with_name(f"lonehand-schema-{old}-backup.sqlite3")
    assert query(backup, "SELECT name FROM documents") == [("Kept",)]
    assert query(backup, "PRAGMA user_version") == [(old,)]


def test_a_migration_that_fails_changes_nothing(database, add_migration):
    def half_done(db):
        db.execute("DROP TABLE documents")
        db.execute("DROP TABLE no_such_table")

    add_migration(half_done)
    assert_refused_untouched(database, "no_such_table")


def test_a_full_disk_is_reported_and_harms_nothing(store, road):
    saved = road_game(store, *A_ROUND)
    before = saved.to_json()
    store.database.rows("PRAGMA max_page_count = 1")  # SQLite's own way to run out of room

    def long_story(game):
        game.state.pack = [os.urandom(20_000).hex()]

    with pytest.raises(StorageFailed, match="disk is full"):
        store.games.apply(saved.id, saved.version, long_story)
    assert store.games.get(saved.id).to_json() == before
    store.database.rows("PRAGMA max_page_count = 100000")
    assert play_on(store, saved, ["done"]).version == saved.version + 1


@pytest.fixture
def read_only(home):
    """Call it to lose the right to write in the data folder."""
    if not hasattr(os, "geteuid"):
        pytest.skip("folder permissions work differently here")
    root = os.geteuid() == 0

    def lose_rights():
        home.chmod(0o555)
        (home / FILE_NAME).chmod(0o444)
        if root:  # whom permissions do not bind
            os.seteuid(65534)

    yield lose_rights
    if root:
        os.seteuid(0)
    home.chmod(0o755)


def test_a_read_only_folder_is_reported_and_its_games_can_still_be_read(store, road, read_only):
    saved = road_game(store, *A_ROUND)
    before = saved.to_json()
    read_only()
    with pytest.raises(StorageFailed, match="read-only"):
        play_on(store, saved, ["done"])
    assert store.games.get(saved.id).to_json() == before


def test_a_data_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageFailed, match="Cannot make the data folder"):
        Store(tmp_path / "file" / "home")


def test_a_commit_waits_until_its_journal_is_gone_from_the_disk(store):
    extra = 3
    assert store.database.rows("PRAGMA synchronous")[0][0] == extra
