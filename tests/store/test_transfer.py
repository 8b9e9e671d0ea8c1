import json
import re
import sys
from types import SimpleNamespace

import pytest

from lonehand.engine.errors import BadInput, BadSave
from lonehand.store import Store, limits
from lonehand.store.export_format import DOCUMENT_KINDS
from lonehand.store.exporting import Export
from lonehand.store.importing import import_file
from support.road import A_ROUND, ROUNDS, play_on, road_game

pytestmark = pytest.mark.usefixtures("road")


@pytest.fixture(autouse=True)
def road_campaigns(monkeypatch):
    def check_document(body):
        if "battle" not in body:
            raise BadInput("A campaign needs a battle.")

    monkeypatch.setitem(sys.modules, "campaigns", SimpleNamespace(check_document=check_document))
    monkeypatch.setitem(DOCUMENT_KINDS, "campaign", "campaigns")


@pytest.fixture
def elsewhere(tmp_path):
    with Store(tmp_path / "elsewhere") as store:
        yield store


def exported(store, *ids):
    [text] = Export(store, ids).files()
    return json.loads(text)


def bring(store, data):
    return import_file(store, json.dumps(data).encode(), "backup.json")


def outcomes(report):
    return [thing.outcome for thing in report]


def campaign_with_battle(store):
    campaign = store.documents.add("campaign", "The long way", {})
    battle = road_game(store, *A_ROUND, campaign=campaign.id)
    return store.documents.put(
        "campaign", campaign.id, campaign.name, {"battle": battle.id}
    ), battle


def test_a_game_arrives_with_its_log_marks_undo_and_redo(store, elsewhere):
    saved = road_game(store, *A_ROUND * ROUNDS, rules=("boots",), preferences={"stop": "never"})
    saved = store.games.undo(saved.id, saved.version, "round")
    assert outcomes(bring(elsewhere, exported(store, saved.id))) == ["added"]
    arrived = elsewhere.games.get(saved.id)
    assert arrived.to_json() == {**saved.to_json(), "version": 1}
    assert exported(elsewhere) == exported(store)
    assert elsewhere.games.redo(saved.id, 1, "end").summary.result.won


def test_importing_what_is_already_here_adds_nothing_but_restores_it(store):
    campaign, _ = campaign_with_battle(store)
    road_game(store)
    backup = exported(store)
    store.documents.delete("campaign", campaign.id)
    assert outcomes(bring(store, backup)) == ["present"] * 3
    assert (store.history.count(), store.documents.all("campaign")) == (2, [campaign])


def test_a_deck_from_elsewhere_never_takes_the_name_of_one_here(store, elsewhere):
    ours = store.documents.add("deck", "Mine", {"heroes": ["01001"], "cards": {}})
    elsewhere.documents.add("deck", "mine", {"heroes": ["01002"], "cards": {}})
    backup = exported(elsewhere)
    assert outcomes(bring(store, backup) + bring(store, backup)) == ["copied", "present"]
    assert store.documents.named("deck", "Mine") == ours
    assert [deck.name for deck in store.documents.all("deck")] == ["mine (copy)", "Mine"]


def test_a_game_that_has_moved_on_is_kept_beside_one_copy(store):
    saved = road_game(store)
    backup = exported(store)
    saved = play_on(store, saved, *A_ROUND)
    [copy] = bring(store, backup)
    assert copy.outcome == "copied"
    assert store.games.get(saved.id).to_json() == saved.to_json()
    assert outcomes(bring(store, backup)) == ["present"]
    play_on(store, store.games.get(copy.id), ["done"])
    assert outcomes(bring(store, backup)) == ["copied"]
    assert store.history.count() == 3


def test_a_campaign_and_its_battle_are_copied_together(store):
    campaign, battle = campaign_with_battle(store)
    backup = exported(store, campaign.id)
    play_on(store, battle, ["done"])
    new_campaign, new_battle = bring(store, backup)
    copy = store.documents.get("campaign", new_campaign.id)
    assert (copy.name, copy.body) == ("The long way (copy)", {"battle": new_battle.id})
    assert store.games.get(new_battle.id).summary.campaign == copy.id
    assert store.documents.get("campaign", campaign.id) == campaign


def test_a_battle_that_travels_alone_belongs_to_no_campaign(store, elsewhere):
    _, battle = campaign_with_battle(store)
    bring(elsewhere, exported(store, battle.id))
    assert elsewhere.games.get(battle.id).summary.campaign is None


def test_a_campaign_is_refused_with_its_damaged_battle(store, elsewhere):
    campaign_with_battle(store)
    backup = exported(store)
    del backup["games"][0]["points"]
    assert outcomes(bring(elsewhere, backup)) == ["refused", "refused"]
    assert elsewhere.documents.headings() == []


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda game, first: first["state"].update(miles=9), "changed since it was exported"),
        (lambda game, first: first.update(format=99), "newer release"),
        (lambda game, first: first["setup"].update(rules=["stilts"]), "'stilts'.*--plugin"),
        (lambda game, first: first.update(stack=[["os.system", ["ls"]]]), "step 'os.system'"),
        (lambda game, first: game.update(point=7), "history is missing"),
        (lambda game, first: game.update(id="../x"), "id"),
    ],
)
def test_a_bad_game_is_refused_by_name_and_the_others_arrive(store, elsewhere, harm, cause):
    road_game(store, options={"deck": "Bad luck"})
    sound = road_game(store, *A_ROUND)
    backup = exported(store)
    game = backup["games"][0]
    harm(game, game["points"][0]["changes"][0][1])
    refused, added = bring(elsewhere, backup)
    assert (refused.outcome, refused.name, added.outcome) == ("refused", "open, Bad luck", "added")
    assert re.search(cause, refused.detail)
    assert [game.id for game in elsewhere.history.recent()] == [sound.id]


def test_a_document_must_satisfy_its_own_kind(store, elsewhere):
    store.documents.add("campaign", "Hollow", {})
    [refused] = bring(elsewhere, exported(store))
    assert (refused.name, refused.detail) == ("Hollow", "A campaign needs a battle.")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": "lonehand", "version": 3}', "newer release"),
        (b'{"format": "lonehand", "version": 1, "games": [', "not readable JSON"),
        (b'{"format": "lonehand", "version": 1}', "damaged"),
        (b'{"heroes": {}}', "not a Lonehand export"),
        (b'{"format": "lonehand-fault"}', "lonehand replay"),
        (b"PK\x03\x04", "zip"),
        (b"[" * 41 + b"]" * 41, "nested deeper"),
        (b"[" * 100_000, "nested deeper"),
        (b'["\\ud800"]', "Unicode"),
        (b"[1e999]", "finite"),
        (b"", "not readable JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_by_name(store, content, cause):
    with pytest.raises(BadInput, match=f"backup.json .*{cause}"):
        import_file(store, content, "backup.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_survives_an_editor(store, elsewhere, encoding):
    road_game(store, *A_ROUND, options={"deck": "Éowyn"})
    text = json.dumps(exported(store), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert outcomes(import_file(elsewhere, text.encode(encoding), "backup.json")) == ["added"]


def test_an_export_names_a_damaged_game_and_holds_the_others(store):
    damaged, sound = road_game(store), road_game(store)
    store.database.rows("DELETE FROM points WHERE game_id = ?", damaged.id)
    everything = Export(store)
    [text] = everything.files()
    assert [game["id"] for game in json.loads(text)["games"]] == [sound.id]
    assert damaged.id in everything.left_out[0]
    with pytest.raises(BadSave, match=damaged.id):
        exported(store, damaged.id)


def test_an_export_too_large_to_import_is_split(store, elsewhere, monkeypatch):
    for _ in range(5):
        road_game(store, *A_ROUND)
    monkeypatch.setattr(limits, "MOST_IMPORT_BYTES", 7000)
    files = list(Export(store).files())
    assert len(files) > 1
    for text in files:
        import_file(elsewhere, text.encode(), "part.json")
    assert elsewhere.history.count() == 5
