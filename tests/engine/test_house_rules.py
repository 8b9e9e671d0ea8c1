import pytest

from lonehand.engine.errors import BadInput
from lonehand.engine.house_rules import Hook, HouseRule, Rulebook, Setting

SCORE = Hook("A number.")
SETTINGS = (
    Setting("amount", 2, "How much.", 1, 5),
    Setting("share", 0.5, "A part.", 0, 1),
    Setting("strict", False, "Whether."),
    Setting("mode", "near", "Which.", choices=("near", "far")),
)
ADD = HouseRule("toy", "add", "Add", "Adds.", "ours", SETTINGS)
DOUBLE = HouseRule("toy", "double", "Double", "Doubles.", "ours")
ADD.on(SCORE)(lambda settings, score: score + settings["amount"])
DOUBLE.on(SCORE)(lambda settings, score: score * 2)
BOOK = Rulebook([ADD, DOUBLE])


def test_with_no_rule_on_a_hook_changes_nothing():
    rules = BOOK.resolve([])
    assert (rules.apply(SCORE, 10), rules.uses(SCORE)) == (10, False)


def test_naming_a_setting_turns_its_rule_on():
    assert BOOK.resolve(["add.amount=4"]).apply(SCORE, 10) == 14


@pytest.mark.parametrize("specs", [["add", "double"], ["double", "add"]])
def test_rules_apply_in_the_order_of_the_rulebook(specs):
    assert BOOK.resolve(specs).apply(SCORE, 10) == (10 + 2) * 2


def test_the_last_value_wins_and_the_bare_name_resets_nothing():
    assert BOOK.resolve(["add.amount=1", "add.amount=5", "add"]).apply(SCORE, 0) == 5


def test_settings_are_typed_and_forgiving_of_case_and_spaces():
    rules = BOOK.resolve(["add.share= .25", "add.strict=YES", " add.mode =Far"])
    assert rules.settings["add"] == {"amount": 2, "share": 0.25, "strict": True, "mode": "far"}
    assert BOOK.resolve(rules.specs()).settings == rules.settings


def test_labels_show_only_what_differs_from_the_defaults():
    assert BOOK.resolve(["add.strict=on", "double"]).labels() == ["Add (strict=true)", "Double"]


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("duble", "Did you mean 'double'"),
        ("zzz", "Choose from: add, double"),
        ("add.amont=1", "Did you mean 'amount'"),
        ("double.x=1", "has no settings"),
        ("add.amount", "write NAME or NAME.SETTING=VALUE"),
        ("add=3", "write NAME or NAME.SETTING=VALUE"),
        ("add.amount=6", "a whole number from 1 to 5"),
        ("add.amount=1.5", "a whole number from 1 to 5"),
        ("add.share=nan", "a number from 0 to 1"),
        ("add.strict=maybe", "true or false"),
        ("add.mode=", "one of near, far"),
    ],
)
def test_a_bad_spec_says_what_would_do(spec, message):
    with pytest.raises(BadInput, match=message):
        BOOK.resolve([spec])


def test_a_name_cannot_be_taken_twice():
    with pytest.raises(BadInput, match="already a house rule named 'add'"):
        BOOK.add(HouseRule("toy", "add", "Other", "Other.", "ours"))


def test_a_record_describes_its_settings_for_forms():
    settings = ADD.to_json()["settings"]
    assert (settings["amount"]["min"], settings["amount"]["max"]) == (1, 5)
    assert settings["mode"]["choices"] == ["near", "far"]
    assert [setting["type"] for setting in settings.values()] == ["int", "float", "bool", "str"]
