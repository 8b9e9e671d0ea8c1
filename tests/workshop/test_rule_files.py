"""Reading a rule, wording it, writing it back, and the command line."""

import random
import re
from pathlib import Path

import pytest

from lonehand import games
from lonehand.engine.errors import BadInput
from lonehand.engine.workshop.files import write_rule_file
from lonehand.games.workshop import examples, phrasebook, read_rule_file
from lonehand.store.workshop import name_for
from support.workshop import at_least, at_most, clause, every, random_clause, recipe

MANUAL = (Path(__file__).parents[2] / "docs" / "workshop.md").read_text(encoding="utf-8")
[SECOND_WIND] = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
READS = "When the planning phase begins, once a game, if your threat is at least 40, draw 3 cards."


@pytest.mark.parametrize(
    ("written", "sentence"),
    [
        (
            clause("draw", "resource", at_most("hand", 1), every(2, 3), cards=1),
            "When the resource phase begins, in rounds 3, 5, 7 and so on, "
            "if you hold at most 1 card, draw 1 card.",
        ),
        (
            clause("reveal", "staging", at_least("threat", 40), at_most("hand", 2), cards=-2),
            "At staging, if your threat is at least 40 and you hold at most 2 cards, "
            "reveal 2 fewer encounter cards.",
        ),
        (
            clause("resources", "round-end", every(1, 5), who="chosen", amount=-1),
            "When the round ends, from round 5 on, a hero of your choice loses 1 resource.",
        ),
    ],
)
def test_a_clause_reads_back(written, sentence):
    assert recipe(written).sentences() == [sentence]


def test_the_wording_follows_the_settings():
    rule = read_rule_file("", SECOND_WIND)
    assert rule.sentences() == [READS]
    assert rule.sentences({"threat": 35}) == [READS.replace("40", "35")]


@pytest.mark.parametrize("game", games.NAMES)
def test_every_phrase_survives_its_file(game):
    book, rng = phrasebook(game), random.Random(0)
    for kind, phrase in book.effects.items():
        assert set(re.findall(r"\{(\w+)\}", phrase.form)) == set(phrase.blanks)
        rule = recipe(random_clause(rng, book, kind), game=game, title='“É” \\ "x" 🎲 <b>')
        assert read_rule_file("", write_rule_file(rule)) == rule


def test_each_example_is_named_for_its_title_and_is_in_the_manual():
    for game in games.NAMES:
        for name, rule in examples(game).items():
            assert name_for(rule) == name
            assert f"`{name}`" in MANUAL


def test_a_blog_may_curl_the_quotes():
    curled = re.sub(r'"([^"\n]*)"', r"“\1”", SECOND_WIND).replace(" ", "\xa0")
    assert read_rule_file("", curled) == read_rule_file("", SECOND_WIND)


@pytest.mark.parametrize(
    ("old", "new", "refusal"),
    [
        ("cards = 3", "cards = 300", r"clauses\[1\].do.cards: Expected a whole number from 0 to 6"),
        ("cards = 3", "cards = 1.5", "whole number"),
        ("cards = 3", 'cards = "many"', "'many' is none of this rule's settings"),
        ('"draw"', '"drew"', "Did you mean 'draw'"),
        ('"planning"', '"staging"', "Unknown moment"),
        ('"planning"', '"after-mulligan"', "'once' cannot apply at 'after-mulligan'"),
        ('amount = "threat"', "amount = 40", "No clause uses this setting"),
        ("default = 40", "default = 51", "from 0 to 50"),
        ("format = 1", "format = 2\nlater = 1", "newer release"),
        ('"lotr"', '"chess"', "Unknown game"),
        ("source", "script", "Unknown key 'script'"),
        (
            "[[clauses]]",
            "[[clauses]]\ndo = { kind = 'draw', cards = 1 }\n" * 13 + "[[clauses]]",
            "up to 12",
        ),
        ("game =", "game", "not a rule file"),
        ("game =", "a." * 1500 + "b =", "a line has over"),
    ],
)
def test_a_mistake_is_named(old, new, refusal):
    with pytest.raises(BadInput, match=f"^wind.toml: .*{refusal}"):
        read_rule_file("wind.toml", SECOND_WIND.replace(old, new, 1))


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "wind.toml"
    path.write_text(SECOND_WIND.replace("\n", "\r\n"), encoding="utf-16")
    return str(path)


def test_a_file_stands_where_a_house_rule_does(run_cli, file):
    sim = ("sim", "lotr", "--games", "2", "--bot", "random", "--jobs", "1", "--json")
    found = run_cli(*sim, "--rule", file, "--rule", "second-wind.threat=0").json
    assert found["rule_uses"] == {"second-wind": 2}
    assert run_cli(*sim, "--rule", f"{file}.threat=50").json["rule_uses"] == {"second-wind": 0}
    assert "is a rule for lotr, not for sodam" in run_cli("sim", "sodam", "--rule", file).err
    assert "Cannot read lost.toml" in run_cli("sim", "lotr", "--rule", "lost.toml").err


def test_a_file_is_added_once_and_then_goes_by_its_name(run_cli, file):
    for _ in range(2):
        assert "--rule second-wind" in run_cli("workshop", "add", file).out
    assert run_cli("workshop", "list").out.count("yours") == 1
    assert run_cli("workshop", "show", "Second wind", "--json").json["sentences"] == [READS]
    assert run_cli("rules", "lotr", "--json").json[-1]["description"] == READS
    shared = run_cli("workshop", "file", "second-wind").out
    assert read_rule_file("", shared) == read_rule_file("", SECOND_WIND)
    assert "cards: 0 to 6" in run_cli("workshop", "phrases", "lotr").out


def test_a_deck_is_checked_under_an_example(run_cli):
    check = ("deck", "check", "bow-and-banner", "--rule", "coin", "--fourth-hero", "Gimli")
    assert run_cli(*check, "--json").json["starting_threat"] == 12 + 11 + 9
