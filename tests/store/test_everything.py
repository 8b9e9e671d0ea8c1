"""An export of everything holds everything, and import reads it in little memory."""

import io
import json
import tracemalloc

import pytest

from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.lab import journal
from lonehand.lab.batch import Outcome
from lonehand.lab.bots import Bots
from lonehand.lab.journal import open_journal
from lonehand.lab.plan import Plan
from lonehand.store import Store, json_stream
from lonehand.store.campaigns import Campaigns
from lonehand.store.decks import Decks
from lonehand.store.export_format import checksum
from lonehand.store.exporting import Export
from lonehand.store.importing import import_file
from lonehand.store.json_stream import JsonStream
from lonehand.store.limits import MEGABYTE
from lonehand.store.timeline import Entry, Timeline
from support.campaigns import after_wins, in_battle
from support.road import road_game

PLAN = Plan("sim", Setup("sodam"), Bots.named("random"), 3000)


@pytest.fixture
def elsewhere(tmp_path):
    with Store(tmp_path / "elsewhere") as store:
        yield store


def carried(source, target):
    """What became of each thing, by kind."""
    [part] = Export(source).parts()
    with part:
        return [(thing.kind, thing.outcome) for thing in import_file(target, part, "all.json")]


def lab_contents(store):
    with open_journal(store.home) as lab:
        return [(run[1:], lab.key(run.id), list(lab.every_outcome(run.id))) for run in lab.runs()]


def unfinished_run(store, games, key="k"):
    with open_journal(store.home) as lab:
        run = lab.begin(key, "Long", PLAN.games, PLAN.to_json())
        played = [Outcome(n, n % 2 == 0, "x", 2, 9, 0.25, {"a": n}, [["b"]]) for n in range(games)]
        lab.record(run, 0, played)


def test_experiments_arrive_with_every_game_and_only_once(store, elsewhere, run_cli):
    assert run_cli("sim", "lotr", "--bot", "random", "--games", 2, "--jobs", 1).code == 0
    unfinished_run(store, 1200)
    assert carried(store, elsewhere) == [("experiment", "added")] * 2
    assert lab_contents(elsewhere) == lab_contents(store)
    assert sorted(len(games) for _, _, games in lab_contents(elsewhere)) == [2, 1200]
    unfinished_run(elsewhere, 1300)
    assert carried(store, elsewhere) == [("experiment", "present")] * 2
    assert carried(elsewhere, store) == [("experiment", "present"), ("experiment", "copied")]


def test_an_imported_experiment_has_its_page_and_its_replays(client, store, run_cli, tmp_path):
    run_cli("sim", "lotr", "--bot", "random", "--games", 1, "--jobs", 1)
    [listed] = run_cli("saves", "--json").json["experiments"]
    run_cli("export", listed["id"], "--out", tmp_path / "one.json")
    (store.home / journal.FILE).unlink()
    assert run_cli("import", tmp_path / "one.json").code == 0
    assert listed["name"] in client.get("/lab").text
    assert client.post("/api/lab/runs/1/replays", json={"arm": 0, "number": 0}).json()["replay"]


@pytest.mark.parametrize(
    "harm",
    [{"plan": {}}, {"result": {"kind": "sim"}}, {"outcomes": [[[0, 0]]]}, {"began": "soon"}],
    ids=lambda harm: next(iter(harm)),
)
def test_a_damaged_experiment_is_refused_and_the_rest_arrives(store, elsewhere, road, harm):
    unfinished_run(store, 1)
    road_game(store)
    data = json.loads(next(Export(store).files()))
    [run] = data["experiments"]
    run.update(harm)
    run["checksum"] = checksum(run)
    report = import_file(elsewhere, json.dumps(data).encode(), "all.json")
    assert [(thing.kind, thing.outcome) for thing in report] == [
        ("experiment", "refused"),
        ("game", "added"),
    ]


def test_old_experiments_that_are_imported_push_out_no_newer_one(store, elsewhere, monkeypatch):
    monkeypatch.setattr(journal, "RUNS_KEPT", 2)
    with open_journal(elsewhere.home) as lab:
        old = journal.Run(0, "2020-01-01T00:00:00+00:00", "Old", 1, PLAN.to_json(), None)
        lab.adopt("old", old, [])
    unfinished_run(store, 0, "own")
    carried(elsewhere, store)
    unfinished_run(store, 0, "new")
    assert [key for _, key, _ in lab_contents(store)] == ["new", "own"]


def test_a_damaged_lab_is_named_and_hides_no_game(store, road):
    road_game(store)
    (store.home / journal.FILE).write_bytes(b"junk" * 100)
    everything = Export(store)
    assert len(json.loads(next(everything.files()))["games"]) == 1
    assert journal.FILE in everything.left_out[0]


def test_preferences_arrive_but_never_replace_the_ones_here(client, store, elsewhere):
    Decks(store).set_owned_packs(["Core Set"])
    client.put("/api/last-setup/sodam", json={"fields": {"tiles": ["7"]}})
    assert carried(store, elsewhere) == [("preferences", "added")] * 2
    assert Decks(elsewhere).owned_packs() == ["Core Set"]
    assert elsewhere.documents.get("preferences", "setup-sodam").body == {"tiles": ["7"]}
    Decks(elsewhere).set_owned_packs([])
    assert sorted(carried(store, elsewhere)) == [
        ("preferences", "kept"),
        ("preferences", "present"),
    ]
    assert Decks(elsewhere).owned_packs() == []


def test_a_campaign_arrives_from_a_file_whose_keys_were_sorted(store, elsewhere):
    saved, battle = in_battle(store, after_wins(3))
    data = json.loads(next(Export(store).files()))
    reordered = {key: dict(sorted(data[key][0].items())) for key in ("games", "documents")}
    text = json.dumps({key: [thing] for key, thing in reordered.items()})[:-1]
    import_file(elsewhere, f'{text}, "version": 2, "format": "lonehand"}}'.encode(), "all.json")
    assert Campaigns(elsewhere).get(saved.id).campaign == saved.campaign
    assert elsewhere.games.get(battle.id).summary.campaign == saved.id


def peak_memory(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_campaign_of_over_fifty_megabytes_travels_in_a_few(store, elsewhere, road):
    """A counted campaign's size is in its battles' logs."""
    campaign = Campaigns(store).add("Long", after_wins(1))
    for _ in range(2):
        battle = road_game(store, campaign=campaign.id)
        entry = Entry(battle.marks[0], [], [{"type": "note", "text": "la " * 10_000}])
        with store.database.transaction() as db:
            Timeline(db, battle.id).write_entries(battle.point + 1, [entry] * 900)
    outcomes = []
    assert peak_memory(lambda: outcomes.extend(carried(store, elsewhere))) < 12 * MEGABYTE
    assert outcomes == [("campaign", "added"), ("game", "added"), ("game", "added")]
    assert len(elsewhere.games.get(battle.id).marks) == battle.point + 901


class Junk(io.BytesIO):
    """Counts how much of it is read."""

    taken = 0

    def read(self, size=-1):
        chunk = super().read(size)
        self.taken += len(chunk)
        return chunk


HEAD = b'{"format":"lonehand","version":1,"documents":[],'


@pytest.mark.parametrize(
    ("start", "filling"),
    [
        (b"[", b"[],"),
        (b'{"x":[', b"0,"),
        (b"{", b'"a":0,'),
        (HEAD + b'"games":[', b"{},"),
        (HEAD + b'"games":[{"points":[', b"{},"),
        (HEAD + b'"games":[{"points":[{"events":[', b"0,"),
        (HEAD + b'"games":[{"preferences":[', b"0,"),
        (b"", b"x"),
    ],
    ids=range(8),
)
def test_junk_is_refused_before_much_of_it_is_read(store, start, filling):
    junk = Junk(start + filling * (45 * MEGABYTE // len(filling)))
    with pytest.raises(BadInput, match=r"junk\.json"):
        import_file(store, junk, "junk.json")
    assert junk.taken < 3 * MEGABYTE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be"])
@pytest.mark.parametrize("chunk", [1, 7])
def test_a_value_reads_the_same_wherever_a_chunk_ends(monkeypatch, encoding, chunk):
    monkeypatch.setattr(json_stream, "CHUNK_BYTES", chunk)
    values = [-12.5e-30, 'Éowyn \\ " \U0001f3b2' * 9, True, None, {"a": [1, {}]}, 10**40, []]
    for ascii_only in (True, False):
        text = json.dumps(values, indent=1, ensure_ascii=ascii_only)
        stream = JsonStream(io.BytesIO(text.encode(encoding)), "f")
        assert [stream.piece().value for _ in stream.items()] == values
        stream.end()


def test_a_mistake_in_a_file_is_placed_by_its_line(store, monkeypatch):
    monkeypatch.setattr(json_stream, "CHUNK_BYTES", 5)
    with pytest.raises(BadInput, match="on line 32"):
        import_file(store, HEAD + b'\n"games":[' + b"{},\n" * 30 + b"oops]}", "f.json")
