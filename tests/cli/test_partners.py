"""--partner in the terminal and the lab, and partners on the routes."""

import pytest

from lonehand.games.lotr.decks.built_in import BUILT_IN
from lonehand.lab import advice, background, workers
from lonehand.store import Store
from lonehand.store.decks import Decks

SHIELDS, BOWS = "shields-of-the-west", "bows-of-the-north"
PAIR = ("lotr", "--deck", SHIELDS, "--partner", BOWS)
QUICK = ("--bot", "random", "--games", 2, "--jobs", 1, "--json")


def test_the_terminal_draws_each_player_and_says_who_is_asked(run_cli):
    run = run_cli("play", *PAIR, "--seed", 1, input="keep\nq\n")
    assert (run.code, run.err) == (0, "")
    for words in ("threat 32  Shields of the West", "threat 27  Bows of the North", "Beravor"):
        assert words in run.out
    assert run.out.index("Player 1: Keep your") < run.out.index("Player 2: Keep your")


def test_the_terminal_gives_a_seat_to_the_bot(run_cli):
    out = run_cli("play", *PAIR, "--bot-player", 1, "--seed", 1, input="q\n").out
    assert "Player 1 keeps the opening hand." in out or "Player 1 takes a mulligan." in out
    assert "Player 2: Keep your" in out
    assert "Player 1: Keep your" not in out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ((*PAIR, "--bot-player", 3), "a player from 1 to 2"),
        ((*PAIR, "--bot-player", 1, "--bot-player", 2), "cannot take every seat"),
        (("lotr", "--bot-player", 1), "needs a --partner"),
        (("lotr", "--partner-fourth-hero", "Gimli"), "needs a --partner"),
        (("lotr", *["--partner", "core-lore"] * 4), "at most 3 partners"),
        (("lotr", "--partner", "core-tactics"), "Legolas is unique"),
        (("sodam", "--partner", BOWS), "partners"),
    ],
)
def test_bad_flags_name_their_cause(run_cli, flags, cause):
    run = run_cli("play", *flags)
    assert run.code != 0
    assert cause in run.err


def test_sim_takes_a_saved_partner_and_warns_of_shared_uniques(run_cli, home):
    with Store(home) as store:
        Decks(store).add(BUILT_IN["core-lore"].deck._replace(name="Mine"))
    run = run_cli("sim", "lotr", "--partner", "Mine", *QUICK)
    assert "Warning: Players 1 and 2 both have Gandalf." in run.err
    assert (run.json["games"], run.json["errors"]) == (2, 0)
    assert run.json["party"].endswith("and Mine (Denethor, Glorfindel, Beravor)")


def test_a_comparison_gives_each_partner_their_fourth_hero(run_cli):
    flags = ("--partner-fourth-hero", "Frodo Baggins", "--with", "splash")
    result = run_cli("lab", "compare", *PAIR, *flags, *QUICK).json
    assert result["base"]["party"].endswith("Beravor)")
    assert result["variant"]["party"].endswith("Beravor, Frodo Baggins)")


def test_a_sweep_sets_solo_beside_two_handed(run_cli):
    over = ("--over", f"partner=none,{BOWS}")
    rows = run_cli("lab", "sweep", "lotr", "--deck", SHIELDS, *over, *QUICK).json["rows"]
    assert [row["party"].startswith("2 players") for row in rows] == [False, True]


def test_partners_and_the_bots_seats_survive_export_and_import(
    client, run_cli, tmp_path, monkeypatch
):
    body = {"game": "lotr", "deck": SHIELDS, "partners": [BOWS], "bot_seats": [0], "seed": 1}
    game = client.post("/api/games", json=body).json()
    assert run_cli("export", "--out", tmp_path / "all.json").code == 0
    monkeypatch.setenv("LONEHAND_HOME", str(tmp_path / "elsewhere"))
    assert run_cli("import", tmp_path / "all.json").code == 0
    with Store(tmp_path / "elsewhere") as store:
        moved = store.games.get(game["id"]).to_json()
    assert (moved["bot_seats"], moved["question"]["seat"]) == ([0], 1)
    assert moved["bot_moves"] == game["bot_moves"] != []


def test_the_labs_former_names_still_import():
    assert advice.Counsel is advice.Adviser
    assert background.Bench is background.BackgroundRuns
    assert workers.hire is workers.start_workers
