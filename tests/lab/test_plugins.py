import pytest

from lonehand import plugins
from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from support import pig

HEAD = "from lonehand import HouseRule, Setting\nfrom support.pig import GOAL, SAFE\n"
RULE = """
rule = HouseRule("pig", "mine", "Éowyn's", "Less.", "me", (Setting("less", 3, "How much."),))
rule.on(GOAL)(lambda settings, goal: goal - settings["less"])
"""


@pytest.fixture
def load(dice_game, tmp_path):
    def load(source, encoding="utf-8"):
        path = tmp_path / "my rule.py"
        path.write_bytes(source.encode(encoding))
        plugins.load_plugins([path])

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_rule_is_played_however_its_file_was_saved_and_however_often_named(load, encoding):
    for _ in range(2):
        load((HEAD + RULE).replace("\n", "\r\n"), encoding)
    game = pig.GAME.start(Setup("pig", rules=("mine.less=4",)))
    assert (game.state.goal, game.rules.labels()) == (16, ["Éowyn's (less=4)"])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (HEAD + "def broken(:", "at line 3: SyntaxError"),
        (HEAD + "\n1 / 0", "at line 4: ZeroDivisionError"),
        ("import no_such_module", "at line 1: ModuleNotFoundError"),
        ("raise SystemExit(0)", "at line 1: SystemExit"),
        ("\0", "null bytes"),
        (HEAD, "defines no house rule"),
        (HEAD + RULE.replace('"pig"', '"chess"'), "Unknown game 'chess'"),
        (HEAD + RULE.replace('"mine"', '"safe"'), "already a house rule named 'safe'"),
        (HEAD + RULE.replace('"mine"', '"my.rule"'), "only letters, digits"),
        (HEAD + RULE.replace(", 3,", ", 300,"), "default of mine.less must be a whole number"),
        (HEAD + RULE.replace("),))", ")))"), "must be a tuple"),
        (HEAD + RULE + 'other = HouseRule("pig", "b", "B", "B.", "me")', "'b' changes nothing"),
        pytest.param("#" * 1_000_001, "larger than 1 MB", id="large"),
    ],
)
def test_a_faulty_file_is_named_with_its_cause_and_adds_nothing(load, source, cause):
    with pytest.raises(BadInput, match=r"my rule\.py") as refusal:
        load(source)
    assert cause in str(refusal.value)
    assert "mine" not in pig.GAME.rulebook
    assert len(plugins.installed()) == 1


def test_a_file_in_an_unknown_encoding_is_refused(load):
    with pytest.raises(BadInput, match="Save it as UTF-8"):
        load(HEAD + RULE, "cp1252")


def test_a_missing_file_is_refused(run_cli, tmp_path):
    run = run_cli("sim", "lotr", "--plugin", tmp_path / "gone.py")
    assert run.code == 2
    assert "Cannot read the plug-in" in run.err
