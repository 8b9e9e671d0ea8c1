"""Whole campaigns, the shop's wares and the dungeon's deaths, in the lab."""

import sqlite3
from contextlib import closing
from itertools import product

import pytest

from lonehand.games.sodam.campaign import findings, policies, shop
from lonehand.games.sodam.campaign.records import Pack
from lonehand.lab import journal
from lonehand.lab.batch import Outcome
from lonehand.lab.wares import effects
from support.campaigns import after_wins, fought, founded

# Nothing to meet but one card, so that a campaign is quick.
ONE_CARD = """
replace_cards = true
[profiles.brute]
kind = "brute"
quality = 2
combat = 6
rules = ["assassin", "combat-master", "long-move", "fearless", "steadfast"]
[cards.only]
copies = 9
figures = [%s]
"""
ONE = ("--games", 1, "--jobs", 1, "--json")


@pytest.fixture
def dungeon(tmp_path):
    def write(figures=""):
        path = tmp_path / "pack.toml"
        path.write_text(ONE_CARD % figures, encoding="utf-8")
        return "--content", path

    return write


def test_an_empty_dungeon_is_a_triumph_in_six_battles_with_five_points_spent(run_cli, dungeon):
    result = run_cli("lab", "campaign", "sodam", "--policy", "recruits", *dungeon(), *ONE).json
    figures = [result[key] for key in ("games", "errors", "triumph_rate", "battles", "deaths")]
    assert figures == [1, 0, 1, 6, 0]
    assert result["bought"] == {"Dwarf Warrior": 5}


def test_a_hopeless_one_ends_with_the_whole_band_dead(run_cli, dungeon):
    pack = dungeon('{ profile = "brute", count = 12 }')
    result = run_cli("lab", "campaign", "sodam", *pack, *ONE).json
    assert (result["triumph_rate"], result["deaths"], result["wiped_out"]) == (0, 7, 1)


def test_sim_counts_the_dead_under_either_enemy(run_cli, dungeon):
    for enemy in ("cards", "rules"):
        result = run_cli("sim", "sodam", "--enemy-bot", enemy, *dungeon(), *ONE).json
        assert (result["enemy_bot"], result["errors"], result["deaths"]) == (enemy, 0, 0)
    pack = dungeon('{ profile = "brute", count = 12 }')
    assert 0 < run_cli("sim", "sodam", *pack, *ONE).json["deaths"] <= 7


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("lab campaign lotr", "Only the dungeon"),
        ("lab campaign sodam --policy bets", "Did you mean 'best'"),
        ("lab campaign sodam --scenario pursuit", "climbs no ladder"),
        ("lab campaign sodam --tiles 3", "leave out --tiles"),
        ("lab campaign sodam --games 0", "must number from 1"),
        ("lab shop sodam --games 20", "wares apart"),
        ("sim sodam --bot cards", "Unknown bot"),
    ],
)
def test_bad_input_is_named(run_cli, command, cause):
    run = run_cli(*command.split(), "--jobs", 1)
    assert run.code == 2
    assert cause in run.err


def bought(campaign, policy):
    return [purchase.kind for purchase in policies.shopped(campaign, policy).purchases]


def test_each_policy_buys_its_own_kind():
    rich = after_wins(4)
    assert bought(rich, "none") == []
    assert bought(rich, "recruits") == ["recruit"] * 4
    assert set(bought(rich, "upgrades")) == {"upgrade"}


def test_buying_well_fills_a_characters_place_and_the_ranks():
    assert bought(fought(founded(), drar="killed", brokk="killed", regin="killed"), "best") == [
        "successor",
        "recruit",
    ]


def test_the_regression_finds_effects_that_were_put_in():
    had = [(a, b, False) for a, b, _ in product((False, True), (False, True), range(50))]
    results = [3 * a - b + number % 2 for number, (a, b, _) in enumerate(had)]
    found = effects(had, results)
    assert [found[0][0], found[1][0]] == pytest.approx([3, -1])
    assert found[0][1] == pytest.approx(1.96 * 0.5 * (2 / 100) ** 0.5, rel=0.02)
    assert 2 not in found


def test_every_ware_of_ours_has_a_finding_until_a_pack_changes_it():
    def unmeasured(campaign):
        offers = shop.offers(campaign)
        return [o.purchase.item for o in offers if not findings.about(campaign.content, o)]

    assert unmeasured(founded()) == []
    changed = founded()._replace(packs=(Pack("mine", "[upgrades.miners-lamps]\nuses = 1"),))
    assert unmeasured(changed) == ["miners-lamps"]


FIRST_JOURNAL = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL, began TEXT NOT NULL,
    title TEXT NOT NULL, total INTEGER NOT NULL, plan TEXT NOT NULL, result TEXT
);
CREATE TABLE IF NOT EXISTS games (
    run INTEGER NOT NULL, arm INTEGER NOT NULL, number INTEGER NOT NULL, won INTEGER,
    cause TEXT NOT NULL, rounds INTEGER NOT NULL, decisions INTEGER NOT NULL,
    cpu_seconds REAL NOT NULL, rule_uses TEXT, moves TEXT,
    PRIMARY KEY (run, arm, number)
) WITHOUT ROWID;
PRAGMA user_version = 1;
"""


def test_a_journal_of_the_first_format_keeps_its_games(tmp_path):
    with closing(sqlite3.connect(tmp_path / journal.FILE)) as db, db:
        db.executescript(FIRST_JOURNAL)
        db.execute("INSERT INTO games VALUES (1, 0, 0, 1, 'won', 5, 9, 0.5, NULL, NULL)")
    with journal.open_journal(tmp_path) as opened:
        opened.record(1, 0, [Outcome(1, False, "lost", 3, 4, 0.5, {}, None, 2)])
        assert [(o.won, o.deaths) for o in opened.outcomes(1, 0, range(2))] == [
            (True, None),
            (False, 2),
        ]
