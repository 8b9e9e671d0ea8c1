import json
import random
import re
from collections import Counter
from contextlib import suppress

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.sodam.content import built_in, read_content, resolve_content
from lonehand.games.sodam.content.special_rules import SPECIAL_RULES, points
from support.dungeons import RATFOLK, pack, room


@pytest.mark.parametrize(
    ("profile", "cost"),
    {
        "dwarf-commander": 88,
        "dwarf-elite-crossbowman": 44,
        "dwarf-crossbowman": 24,
        "dwarf-warrior": 34,
        "dwarf-elite-warrior": 46,
        "goblinslayer": 40,
        "goblin-warrior": 15,
        "goblin-archer": 21,
        "goblin-commander": 45,
        "warg-rider": 39,
        "troll": 54,
        "troll-slow": 54,
        "troll-greedy": 54,
        "troll-listed": 41,
    }.items(),
)
def test_a_profile_costs_what_the_lists_say(profile, cost):
    assert built_in().profiles[profile].points == cost


@pytest.mark.parametrize(
    ("quality", "combat", "rules", "cost"),
    [
        (5, 2, [], 10),
        (3, 3, ["shooter-long"], 44),
        (2, 2, ["leader"], 63),
        (3, 0, [], 2),
        (6, 0, ["slow"], 1),
    ],
)
def test_the_points_formula(quality, combat, rules, cost):
    assert points(quality, combat, rules, {}) == cost


def test_the_calculator_has_a_key_for_each_of_its_101_rules():
    assert len({rule.key for rule in SPECIAL_RULES.values()}) == 45 + 15 + 15 + 14 + 12


def test_the_encounter_deck_is_the_campaigns():
    content = built_in()
    deck = [content.cards[card] for card in content.scenarios["clear"].deck]
    costs = [sum(content.profiles[f.profile].points for f in card.figures) for card in deck]
    assert Counter(costs) == {60: 4, 54: 1, 51: 3, 57: 3, 0: 2}
    assert [card.draw for card in deck if card.draw] == [2]
    assert {(f.profile, f.reaction) for card in deck for f in card.figures} == {
        ("goblin-commander", "command"),
        ("goblin-warrior", "melee"),
        ("goblin-archer", "shoot"),
        ("troll", "melee"),
    }


def test_our_upgrades_are_labelled_and_priced_as_the_campaign_prices_them():
    kinds = Counter((u.scope, u.cost, u.source) for u in built_in().upgrades.values())
    assert kinds.keys() == {("warband", 1, "Lonehand's own"), ("character", 2, "Lonehand's own")}
    assert min(kinds.values()) >= 6


def test_a_pack_changes_only_the_keys_it_gives_and_later_packs_win():
    first = pack("[profiles.troll]\ncombat = 5\nquality = 3\n[rules.tough]\ncost = 5")
    troll = read_content(first + pack("profiles.troll.quality = 5")).profiles["troll"]
    assert (troll.quality, troll.combat, troll.rules) == (5, 5, ("big", "tough", "fearless"))
    assert troll.points == 25 + 3 + 5 + 3
    assert built_in().profiles["troll"].combat == 3


def test_a_new_card_joins_the_deck():
    content = read_content(pack("[cards.lull]\ncopies = 2\n[cards.troll]\ncopies = 0"))
    deck = content.scenarios["clear"].deck
    assert (len(deck), deck.count("lull"), deck.count("troll")) == (14, 2, 0)


def test_the_example_pack_adds_an_enemy_and_leaves_the_goblins_deck_alone():
    content = read_content(pack(RATFOLK.read_text(encoding="utf-8")))
    assert len(content.scenarios["warren"].deck) == 9
    assert content.scenarios["clear"].deck == built_in().scenarios["clear"].deck
    assert content.cards["skulkers"].figures == (("rat-skulker", "melee"),) * 5


def test_resolved_content_is_plain_json_that_resolves_to_itself():
    packs = pack(RATFOLK.read_text(encoding="utf-8"))
    saved = json.loads(json.dumps(resolve_content(packs)))
    assert resolve_content(saved) == saved
    assert read_content(saved) == read_content(packs)


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_line_endings_a_byte_order_mark_and_spaced_drawings_change_nothing(ending):
    text = RATFOLK.read_text(encoding="utf-8")
    saved = "\ufeff" + text.replace("#:.O..:#", "  # : . o . . : #").replace("\n", ending)
    assert read_content(pack(saved.replace(" = ", "\xa0= "))) == read_content(pack(text))


POCKET = ["########", "#.#....#", "##.....#", *room(8, None, 3, 3, 3)[3:]]
MISTAKES = {
    "[profiles.troll\n": "It is not valid TOML. Expected ']'",
    "# nothing": "It holds none of",
    "[profile.troll]": "profile: Unknown key 'profile'. Did you mean 'profiles'?",
    "[[profiles]]\nname = 'x'": "profiles: Expected a table, found a list of 1.",
    "[profiles.Big_Rat]": "profiles.Big_Rat: An id is",
    "profiles.troll.combatt = 3": "profiles.troll.combatt: Unknown key 'combatt'. Did you mean",
    "profiles.troll.quality = '4+'": "quality: Expected a whole number from 2 to 6, found '4+'.",
    "profiles.troll.combat = true": "combat: Expected a whole number from 0 to 6, found true.",
    "profiles.troll.name = 2013-11-05": "profiles.troll.name: Expected text",
    "profiles.rat.kind = 'rat'": "profiles.rat.quality: This key is missing.",
    "profiles.troll.rules = ['tugh']": "rules: Unknown special rule 'tugh'. Did you mean 'tough'?",
    "profiles.troll.rules = ['flying']": "profiles.troll.rules: Lonehand does not play Flying.",
    "profiles.troll.rules = ['lethal']": "profiles.troll.lethal: Name the kind",
    "rules.sneaky.cost = 3": "rules.sneaky: Unknown special rule 'sneaky'.",
    "cards.x.figures = [{profile = 'orc'}]": "cards.x.figures[1].profile: Unknown profile 'orc'.",
    "cards.x.figures = [{profile = 'troll', reaction = 'shoot'}]": "Troll has no Shooter rule.",
    f"tiles.x.rows = {POCKET}": "tiles.x.rows: Floor cannot be reached at row 1, column 1.",
    f"tiles.x.rows = {room(8, 1, 1)}": "needs three open sides; this has 2 (north, east).",
    f"tiles.x.rows = {room(4, east=1)}": "A small tile needs an opening in a long side.",
    f"tiles.x.rows = {room(5, 1)}": "this is 5 rows of 8.",
    "tiles.x.rows = ['..', '.']": "tiles.x.rows: Row 1 has 1 square, row 0 2.",
    "tiles.x.rows = '.?'": "Row 0, column 1 is '?'.",
    f"maps.x.rows = {room()}": "maps.x.rows: Mark the goal with X.",
    "upgrades.x = {scope = 'character', description = 'x'}": "upgrades.x: It does nothing",
    "upgrades.miners-lamps.benefit = 'flight'": "benefit: Unknown benefit 'flight'.",
    "scenarios.x.goal = 'win'": "scenarios.x.goal: Unknown goal 'win'.",
    "scenarios.clear.deck = {orcs = 1}": "scenarios.clear.deck.orcs: Unknown card 'orcs'.",
    "scenarios.clear.deck = {draw-two = 5}": "deck: It needs a card that is not unique",
    "scenarios.clear.tiles = 201": "tiles: Expected a whole number from 1 to 200, found 201.",
    "".join(f"cards.c{n}.copies = 99\n" for n in range(6)): "607 cards; the limit is 500.",
    "".join(f"[cards.c{n}]\n" for n in range(501)): "501 entries; the limit is 500.",
    "#\n" * 500_001: "1 MB at most",
    "a = " + "1" * 5000: "Line 1 is longer than 4000",
    "a" + ".a" * 1000 + " = 1": "nests more than 16 deep",
    "a = " + "[\n" * 50_000: "nests more than 16 deep",
}


@pytest.mark.parametrize(("text", "cause"), MISTAKES.items(), ids=range(len(MISTAKES)))
def test_a_mistake_is_reported_with_file_key_and_cause(text, cause):
    with pytest.raises(BadInput, match=f"^mine.toml: .*{re.escape(cause)}"):
        read_content(pack(text))


@pytest.mark.parametrize("value", ["a.toml", 3, [3], [{"name": "x"}], {}, {"tiles": []}])
def test_content_of_the_wrong_shape_is_refused(value):
    with pytest.raises(BadInput):
        read_content(value)


def test_a_mangled_pack_gives_content_or_a_message():
    rng = random.Random(1)
    lines = RATFOLK.read_text(encoding="utf-8").splitlines()
    values = ["0", "-1", "1e999", "nan", "0x" + "f" * 3900, "''", "'troll'", "[]", "[[]]", "[1]"]
    values += ["{}", "{a = 1}", "[{}]", "true", "07:32:00", '"\\u0000"', "'\ud800'"]
    read = 0
    for _ in range(400):
        mangled = list(lines)
        at = rng.randrange(len(lines))
        key, equals, _ = lines[at].partition("=")
        mangled[at] = f"{key}= {rng.choice(values)}" if equals else rng.choice(lines)
        with suppress(BadInput):
            json.dumps(resolve_content(pack("\n".join(mangled))), allow_nan=False)
            read += 1
    assert 20 < read < 380
