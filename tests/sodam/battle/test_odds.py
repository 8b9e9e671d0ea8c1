"""The probability tables of the skirmish rules, and `lonehand odds`."""

from fractions import Fraction

import pytest

from lonehand.games.sodam.skirmish import quality
from lonehand.games.sodam.skirmish.combat import Fighter, melee
from lonehand.games.sodam.skirmish.figures import figure_of
from support.battle import profile


@pytest.mark.parametrize(
    ("need", "on_two", "on_three", "failures"),
    [
        (2, 1, 16, [125, 75, 15, 1]),
        (3, 4, 56, [64, 96, 48, 8]),
        (4, 9, 108, [27, 81, 81, 27]),
        (5, 16, 160, [8, 48, 96, 64]),
        (6, 25, 200, [1, 15, 75, 125]),
    ],
)
def test_the_activation_table(need, on_two, on_three, failures):
    assert quality.turnover_chance(need, 1) == 0
    assert quality.turnover_chance(need, 2) == Fraction(on_two, 36)
    assert quality.turnover_chance(need, 3) == Fraction(on_three, 216)
    assert [chance * 216 for chance in quality.failure_odds(need, 3)] == failures


@pytest.mark.parametrize(
    ("a", "b", "row"),
    [
        (2, 2, [0, 4, 6, 5, 6, 5, 6, 4]),
        (3, 2, [1, 5, 9, 6, 5, 4, 5, 1]),
        (4, 2, [2, 7, 8, 9, 4, 2, 4, 0]),
        (4, 1, [7, 8, 7, 8, 3, 1, 2, 0]),
        (4, 4, [0, 1, 8, 6, 6, 6, 8, 1]),
    ],
)
def test_the_melee_table(a, b, row):
    odds = melee(*[Fighter(figure_of(profile("dwarf-warrior", combat=c))) for c in (a, b)]).odds()
    theirs = [odds.defender[result] for result in ("gruesome", "killed", "falls", "recoils")]
    ours = [odds.attacker[result] for result in ("recoils", "falls", "killed")]
    assert [chance * 36 for chance in (*theirs, odds.tie, *ours)] == row


def in_36ths(chances):
    return {result: round(chance * 36, 9) for result, chance in chances.items() if chance}


@pytest.mark.parametrize(("dwarf", "kills"), [("goblinslayer", 26), ("dwarf-warrior", 9)])
def test_a_slayer_kills_a_goblin_three_times_as_often(run_cli, dwarf, kills):
    odds = run_cli("odds", "melee", dwarf, "goblin-warrior", "--json").json
    assert odds["defender"]["killed"] + odds["defender"]["gruesome"] == pytest.approx(kills / 36)
    assert odds["tie"] + sum(odds["attacker"].values()) + sum(odds["defender"].values()) == (
        pytest.approx(1)
    )


def test_a_troll_is_wounded_where_another_would_die(run_cli):
    odds = run_cli("odds", "melee", "goblinslayer", "troll", "--json").json  # 4 against 3 + 1
    assert in_36ths(odds["defender"]) == {"recoils": 6, "falls": 8, "wounded": 1}
    assert in_36ths(odds["attacker"]) == {"recoils": 6, "falls": 8, "killed": 1}


def test_a_shot_never_harms_the_shooter(run_cli):
    odds = run_cli("odds", "shot", "dwarf-crossbowman", "goblin-warrior", "--json").json
    assert in_36ths(odds["defender"]) == {"gruesome": 1, "killed": 5, "falls": 9, "recoils": 6}
    assert in_36ths(odds["attacker"]) == {}
    assert odds["tie"] == pytest.approx(15 / 36)


@pytest.mark.parametrize(("inches", "score"), [("5", 3), ("5.1", 1), ("10", 1), ("15", -1)])
def test_range_in_inches(run_cli, inches, score):
    odds = run_cli(
        "odds", "shot", "dwarf-crossbowman", "goblin-warrior", "--range", inches, "--json"
    )
    assert odds.json["scores"] == [score, 2]


def test_activation_and_morale_odds(run_cli):
    led = run_cli("odds", "activation", "goblin-warrior", "--leader", "--json").json
    assert led["need"] == 3
    assert led["dice"]["3"]["turnover"] == pytest.approx(56 / 216)
    assert led["dice"]["1"]["actions"] == pytest.approx([1 / 3, 2 / 3])
    steadfast = run_cli("odds", "morale", "dwarf-elite-warrior", "--json").json
    assert (steadfast["holds"], steadfast["routs"]) == pytest.approx((125 / 216, 1 / 216))
    assert "12.5%" in run_cli("odds", "morale", "troll").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("melee", "trol", "troll"), "Did you mean 'troll'"),
        (("melee", "troll+flying", "troll"), "special rule"),
        (("shot", "troll", "troll"), "not a Shooter"),
        (("shot", "goblin-archer", "troll", "--range", "16"), "at most 15"),
        (("shot", "goblin-archer", "troll", "--range", "nan"), "at most 15"),
        (("morale", "troll", "--wounds", "3"), "dead"),
    ],
)
def test_bad_input_names_the_cause(run_cli, arguments, cause):
    reply = run_cli("odds", *arguments)
    assert reply.code == 2
    assert cause in reply.err
