import builtins

import pytest

import lonehand
from lonehand.cli.terminal.card_table import marks_on
from lonehand.cli.terminal.typed_answers import read_answers
from lonehand.engine.errors import BadInput
from lonehand.games import NAMES, game_type
from support.road import play_on, road_game

pytestmark = pytest.mark.usefixtures("road")


def question(*labels, **fields):
    options = [
        {"id": f"id{n}", "label": label, "detail": "", "subject": None}
        for n, label in enumerate(labels, 1)
    ]
    return {"options": options, "chance": False, "picked": None, **fields}


HEROES = ("Éowyn", "Gimli", "Glóin", "Glorfindel")


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("2", ["id2"]),
        ("eo", ["id1"]),
        ("id3", ["id3"]),
        ("1 4", ["id1", "id4", "done"]),
        ("gim, gloin", ["id2", "id3", "done"]),
    ],
)
def test_options_are_typed_by_number_id_or_letters(typed, ids):
    assert read_answers(question(*HEROES, picked=[]), typed) == ids


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("glo", "2 options"), ("5", "1 to 4"), ("0", "1 to 4"), ("1 2", "No option")],
)
def test_an_unclear_answer_is_not_guessed(typed, cause):
    with pytest.raises(BadInput, match=cause):
        read_answers(question(*HEROES), typed)


@pytest.mark.parametrize("typed", ["3 5", "35", "3-5", "3, 5"])
def test_dice_are_typed_as_faces(typed):
    dice = {"chance": True, "options": [{"id": id, "subject": None} for id in ("1-1", "3-5")]}
    assert read_answers(dice, typed) == ["3-5"]


def test_a_square_is_typed_by_tile_row_and_column():
    places = ("Start", "Tile 1", "Small tile 1", "Tile 11")
    moves = question(*[f"Move to {tile}, row 2, column 5" for tile in places], "End")
    for x, option in enumerate(moves["options"][:4]):
        option["subject"] = f"square:{x},10"
    typed = {
        "id1": ("st 2 5", "Start, row 2, column 5", "0,10"),
        "id2": ("t1 2 5", "1 2 5", "tile 1 r2 c5"),
        "id3": ("s1 2 5", "small tile 1, row 2, column 5"),
        "id4": ("T11 2,5",),
        "id5": ("1",),
    }
    for id, ways in typed.items():
        assert [read_answers(moves, way) for way in ways] == [[id]] * len(ways)
    with pytest.raises(BadInput, match=r"Tile 1, row 5, column 2 is not .* like: st 2 5"):
        read_answers(moves, "t1 5 2")


@pytest.mark.parametrize(("game", "seen"), [("lotr", "Aragorn"), ("sodam", "Murin Q")])
@pytest.mark.parametrize("flags", [[], ["--table"]])
def test_both_games_are_drawn_and_played(run_cli, store, game, seen, flags):
    run = run_cli("play", game, "--seed", 1, *flags, input="1\n2\n3 4\n" * 15 + "table\nlog\n")
    assert run.code == 0
    assert seen in run.out
    assert store.history.recent()[0].version > 5


@pytest.mark.parametrize(
    ("game", "scenario"), [(name, each) for name in NAMES for each in game_type(name).scenarios]
)
def test_every_scenario_is_drawn(run_cli, game, scenario):
    run = run_cli("play", game, "--scenario", scenario.id, "--seed", 1, input="1\n1\ntable\n")
    assert run.code == 0
    assert scenario.name in run.out


def test_a_game_is_played_left_and_resumed_to_its_end(run_cli, store):
    first = run_cli("play", "road", "--table", input="1 2\nwalk\n7\n4\nnonsense\n")
    [saved] = store.history.recent()
    assert "Packed 2." in first.out
    assert "Type the faces that you rolled" in first.out
    assert f"lonehand resume {saved.id}" in first.out
    second = run_cli("resume", input="sleep\n" + "done\nrest\nsleep\n" * 2)
    assert "You win: the road ended. Score 4." in second.out
    assert "No game is in progress" in run_cli("resume").err


def test_undo_redo_and_stepping_back(run_cli, store):
    run_cli("play", "road", input="done\nrest\nundo round\nredo\nback\nsing\nq\n")
    [saved] = store.history.recent()
    assert [e["text"] for e in store.games.log(saved.id)] == ["Packed 0.", "Passed.", "Sang."]


def test_an_answer_already_given_in_the_browser_is_not_applied_again(run_cli, store, monkeypatch):
    saved = road_game(store)

    def typing():
        play_on(store, saved, ["rope"])
        yield "1"
        yield "quit"

    monkeypatch.setattr(builtins, "input", typing().__next__)
    assert "moved on elsewhere" in run_cli("resume", saved.id).out
    assert store.games.get(saved.id).position["question"]["picked"] == ["rope"]


def test_a_rule_error_leaves_a_file_that_replays_it(run_cli, home):
    run = run_cli("play", "road", "--rule", "pothole", input="done\nwalk\nrest\n")
    [file] = home.glob("lonehand-fault-*.json")
    assert str(file) in run.out
    assert "Sleep or watch?" in run.out
    with pytest.raises(ZeroDivisionError):
        run_cli("replay", file)


def test_names_cannot_steer_the_terminal(run_cli):
    run = run_cli("play", "road", "--deck", "[red]Riders\x1b[2J")
    assert "[red]Riders [2J" in run.out


def test_a_number_after_undo_or_redo_counts_decisions(run_cli, store):
    run = run_cli("play", "road", input="done\nrest\nsleep\ndone\nundo 3\nredo 1\n")
    [saved] = store.history.recent()
    assert "Undone." in run.out
    assert (saved.round, store.games.get(saved.id).game.question.kind) == (1, "camp")


def test_the_card_table_shows_prices_engagement_costs_and_the_extra_card(run_cli):
    flags = ("--rule", "splash.first_round=1", "--table")
    run = run_cli("play", "lotr", *flags, input="Gandalf\n" * 3 + "1\n" * 3 + "keep\n1\n")
    shown = " ".join(run.out.split())
    assert "Gandalf (5 neutral)" in shown
    assert "Forest Spider engages at 25" in shown
    assert "Extra card" in shown


def test_two_copies_on_the_table_are_told_apart_and_not_guessed_between():
    view = lonehand.start("lotr", seed=1).view()
    hurt, whole = view["party"][:2]
    hurt["damage"] = 2
    assert [marks_on(view, card["id"]) for card in (hurt, whole)] == ["damage 2", ""]
    twins = question("Forest Spider", "Forest Spider")
    twins["options"][0]["subject"], twins["options"][1]["subject"] = "spider", "spider-2"
    with pytest.raises(BadInput, match="2 options match"):
        read_answers(twins, "spider")
