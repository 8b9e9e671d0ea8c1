"""The player's word, corrections, and what the view gives a page."""

import pytest

from lonehand.engine.errors import BadInput
from lonehand.engine.events import Corrected
from lonehand.engine.setup import Setup
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.events import Fought, Overruled
from support.battle import activate, arrange, condition, events, roll, where
from support.choosing import choose
from support.soak import position


def warnings(game):
    return [event.warning for event in events(game, Overruled)]


def test_a_player_may_roll_only_the_dwarves_dice():
    game = arrange("Wg", table=("dwarf-activation", "dwarf-combat"))
    activate(game, "Warrior", 1)
    choose(game, "attack:goblin")
    roll(game, 6)
    assert events(game, Fought)[0].dice[0] == 6


def test_the_players_word_is_only_taken_at_a_real_table():
    game = arrange("M.....", table=())
    choose(game, "Murin", "3 dice")
    assert game.question.kind == "action"
    assert "word-move" not in game.question.options


@pytest.mark.parametrize(
    ("answers", "warned"),
    [
        (("move:3,0",), []),
        (("move:4,0", "One action"), ["that move takes two actions"]),
        (("move:4,0", "Two actions"), []),
        (("move:6,0", "One action"), ["that move cannot be made"]),
    ],
)
def test_a_dwarf_goes_where_the_player_measured(answers, warned):
    game = arrange("W....#.")
    activate(game, "Warrior", 3)
    choose(game, "word-move", *answers)
    assert (where(game, "Warrior"), warnings(game)) == ((int(answers[0][5]), 0), warned)


def test_a_measured_move_still_turns_a_card():
    game = arrange("W...|...", facedown=[1])
    activate(game, "Warrior", 1)
    choose(game, "word-move", "move:5,0")
    assert game.question.kind == "encounter"


def test_the_players_word_on_contact():
    game = arrange("W.g")
    activate(game, "Warrior", 1)
    choose(game, "word-attack")
    roll(game, 4, 2)
    assert condition(game, "Goblin") == "killed"
    assert warnings(game) == ["Warrior is not in contact with Goblin"]


def test_the_players_word_on_sight_and_range():
    game = arrange("X.#.g")
    activate(game, "Crossbowman", 1)
    choose(game, "word-shoot", "Within two lengths, in cover")
    roll(game, 2, 2)
    assert events(game, Fought)[0].totals == (2, 4)
    assert warnings(game) == ["Crossbowman has no shot at Goblin"]


def correct(game, kind, figure=None, **more):
    GAME.correct(game, {"type": kind, "figure": figure, **more})
    GAME.check(game)


def test_each_correction_is_logged_and_the_question_follows_it():
    game = arrange("W...g..")
    activate(game, "Warrior", 1)
    correct(game, "move", "goblin", square=[1, 0])
    assert "attack:goblin" in game.question.options
    correct(game, "fell", "warrior")
    assert list(game.question.options) == ["stand", "end"]
    correct(game, "stand", "warrior")
    correct(game, "remove", "goblin", killed=True)
    assert condition(game, "Goblin") == "killed"
    correct(game, "add", "goblin", square=[5, 0])
    correct(game, "add", profile="troll", square=[1, 0])
    assert "attack:troll-1" in game.question.options
    assert len(events(game, Corrected)) == 6


def test_removing_a_figure_in_mid_combat_drops_the_combat():
    game = arrange("Wg.X")
    activate(game, "Warrior", 1)
    choose(game, "attack:goblin", "3")
    correct(game, "remove", "warrior")
    assert game.question.kind == "activate"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({}, "Unknown correction"),
        ({"type": "move", "figure": "gobin", "square": [1, 0]}, "Did you mean 'goblin'"),
        ({"type": "move", "figure": "goblin", "square": [2, 0]}, "stand on Start, row 0, column 2"),
        ({"type": "move", "figure": "goblin", "square": [4100, -1]}, "No figure can stand"),
        ({"type": "move", "figure": "goblin", "square": [0, 0]}, "on Start, row 0, column 0"),
        ({"type": "wounds", "figure": "goblin", "wounds": 3}, "from 0 to 2 wounds"),
        ({"type": "wounds", "figure": "goblin", "wounds": "1"}, "from 0 to 2 wounds"),
        ({"type": "wounds", "figure": "goblin", "wounds": 0}, "already has no wounds"),
        ({"type": "move", "figure": "goblin", "square": "1,0"}, "two whole numbers"),
        ({"type": "stand", "figure": "goblin"}, "already standing"),
        ({"type": "add", "figure": "goblin", "square": [1, 0]}, "already on the map"),
        ({"type": "add", "profile": ["troll"], "square": [1, 0]}, "Unknown profile"),
    ],
)
def test_a_bad_correction_changes_nothing(change, cause):
    game = arrange("W.#g")
    before = position(game)
    with pytest.raises(BadInput, match=cause):
        GAME.correct(game, change)
    assert position(game) == before


def test_nothing_is_corrected_while_the_map_is_being_laid():
    game = GAME.start(Setup("sodam", table=("layout",)))
    assert game.view()["layout"]["finished"] is False
    with pytest.raises(BadInput, match="until the map is laid"):
        correct(game, "fell", "murin")


def test_the_view_has_reach_sight_range_bands_and_command():
    murin, drar, *_ = arrange("MD......g...#a").view()["figures"]
    assert murin["command"] == [[x, 0] for x in range(1, 8)]
    assert drar["reach"] == [[2, 0, 1], [3, 0, 1], [4, 0, 1]]
    assert [sorted(x for x, _ in band) for band in drar["bands"]] == [
        [0, 2, 3, 4, 5, 6],
        [7, 8, 9, 10, 11],
        [],
    ]
    assert (drar["sees"], drar["can_shoot"], drar["led_by"]) == (["goblin"], ["goblin"], "murin")


def test_an_attack_shows_its_odds_and_the_log_its_sums():
    game = arrange("Wg")
    activate(game, "Warrior", 1)
    assert game.options()[0][2:] == (
        "figure:goblin",
        "One action. Combat 4 against Combat 2. Goblin: killed 25%, falls 22%, recoils 25%. "
        "Warrior: falls 11%, recoils 6%. No effect 11%.",
    )
    choose(game, "attack:goblin")
    roll(game, 4, 2)
    assert events(game, Fought)[0].text() == (
        "Warrior attacks Goblin: die 4 + Combat 4 = 8 against die 2 + Combat 2 = 4. "
        "Goblin is killed (doubled)."
    )
