import pytest

from support.road import A_ROUND, road_game

pytestmark = pytest.mark.usefixtures("road")


def test_games_move_to_another_data_folder(run_cli, store, tmp_path, monkeypatch):
    first, second = road_game(store, *A_ROUND), road_game(store)
    assert [game["id"] for game in run_cli("export", first.id).json["games"]] == [first.id]
    assert run_cli("export", "--out", tmp_path / "all.json").code == 0
    monkeypatch.setenv("LONEHAND_HOME", str(tmp_path / "new home"))
    assert run_cli("import", tmp_path / "all.json").out.count("added") == 2
    assert [game["id"] for game in run_cli("saves", "--json").json["games"]] == [
        second.id,
        first.id,
    ]
    assert "road open, A walker, round 2" in run_cli("saves").out


def test_an_export_overwrites_no_file(run_cli, tmp_path):
    (tmp_path / "old.json").write_text("precious", encoding="utf-8")
    assert "already exists" in run_cli("export", "--out", tmp_path / "old.json").err
    assert (tmp_path / "old.json").read_text(encoding="utf-8") == "precious"


def test_a_refusal_exits_2_by_name_after_the_other_files(run_cli, store, tmp_path):
    saved = road_game(store)
    good, edited = tmp_path / "good.json", tmp_path / "edited.json"
    run_cli("export", "--out", good)
    edited.write_bytes(good.read_bytes().replace(b'"miles":0', b'"miles":1'))
    run = run_cli("import", tmp_path / "missing.json", edited, good)
    assert run.code == 2
    assert "missing.json" in run.err
    assert f"Refused the game {saved.id}" in run.err
    assert "already here" in run.out


def test_replay_refuses_other_files(run_cli, tmp_path):
    (tmp_path / "deck.json").write_text("[]", encoding="utf-8")
    assert "not a Lonehand fault file" in run_cli("replay", tmp_path / "deck.json").err
