import json
import random
from contextlib import suppress
from datetime import datetime
from urllib.parse import quote

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.warband import Warband, default_warband, read_warband
from lonehand.games.sodam.warband.codes import write_code, write_file, write_link

CONTENT = built_in()
UPGRADES = CONTENT.upgrades
DWARVES = (
    "v1Drar+and+Murin@KMurin*m1ldfl@GDrar*m1s2goua@LGoblinslayer*m1lt!Goblins"
    "@bLDwarf+Warrior*m1@bHDwarf+Crossbowman*m1s2@"
)
GOBLINS = "v1Goblins@HGoblin+Commander*ld@dCGoblin+Warrior@bCGoblin+Archer*s2@HTroll*bgtgfl@"
EXAMPLES = [
    ("v1@G@", [30], 30),
    ("v1@GUnit#1*ld@GUnit#2@", [60, 30], 90),
    ("v1@G*ancwhr@GMagician*muee@", [50, 90], 140),
    ("v1Unnamed+warband@GUnnamed+unit*ancwhr@", [50], 50),
    (DWARVES, [88, 44, 40, 34, 34, 24, 24], 288),
    (GOBLINS, [45, 15, 15, 15, 15, 21, 21, 54], 201),
    ("v1X@GMage*sm@sm50@", [60], 110),
    ("v1X@GA*ltht!Orcs!Big+Elves@", [42], 42),
]


def read(value):
    return read_warband(value, CONTENT)


@pytest.mark.parametrize(("code", "costs", "total"), EXAMPLES)
def test_a_code_is_priced_and_written_back_unchanged(code, costs, total):
    band = read(code)
    assert ([member.profile.points for member in band.members], band.points) == (costs, total)
    assert write_code(band) == code
    saved = json.loads(json.dumps(band.to_json()))
    assert Warband.from_json(saved) == read(saved) == read(json.dumps(saved)) == band
    assert read(write_link(band)) == read(write_file(band, datetime(2013, 11, 5))) == band


def test_imported_dwarves_are_recognised():
    imported, ours = read(DWARVES), default_warband(CONTENT)
    assert [(m.profile, m.character) for m in imported.members] == [
        (m.profile, m.character) for m in ours.members
    ]
    assert imported.warnings(new=True) == ours.warnings(new=True) == []


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff# Name\r\n  # 288 points\r\n\r\n{DWARVES[:40]}\r\n {DWARVES[40:]}\r\n",
        f"https://suppenhuhn79.github.io/sbhowc/?pid=1&warband={quote(DWARVES, safe='')}&x=1",
        quote(DWARVES, safe=""),
        f'"{DWARVES}"',
        DWARVES.replace("Murin", "%4Durin"),
    ],
)
def test_every_wrapping_gives_the_same_band(text):
    assert read(text) == read(DWARVES)


def test_a_file_has_four_heading_lines_a_blank_and_the_code():
    lines = write_file(read(DWARVES), datetime(2013, 11, 5, 9, 30)).splitlines()
    assert lines[:3] == ["# Drar and Murin", "# 7 figures, 288 points", "# 2013-11-05 09:30"]
    assert lines[3:] == ["# https://chzager.github.io/sbhowc/", "", DWARVES]


@pytest.mark.parametrize(
    ("keys", "kept"),
    [
        ("ldld", "ld"),
        ("m1m3", "m3"),
        ("m3m1", "m3m1"),
        ("bghg", "hg"),
        ("bghggt", "gt"),
        ("s2s1", "s1"),
        ("s1s3", "s1s3"),
        ("lt", "lt!..."),
    ],
)
def test_a_key_replaces_earlier_ones_one_way(keys, kept):
    assert write_code(read(f"v1@G*{keys}@")) == f"v1@G*{kept}@"


def test_counts_and_pools():
    assert [read(f"v1@{count}C@").points for count in "abz"] == [15, 30, 26 * 15]
    assert read("v1@G*s1s3@").points == (15 + 2 + 7) * 2
    assert read("v1@G@sm50@").points == 30


@pytest.mark.parametrize("text", ["Goblins", "goblin", "vs.+GOBLINS"])
def test_lethal_names_its_kind_loosely(text):
    assert read(f"v1@G*lt!{text}@").members[0].profile.lethal == "goblin"


def test_export_strips_the_characters_that_would_corrupt_a_code():
    band = default_warband(CONTENT).renamed("murin", "Mú@r*i!n 100%+")._replace(name="A@B")
    again = read(write_link(band))
    assert (again.name, again.members[0].name, again.points) == ("AB", "Múrin 100", 288)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("v2@G@", "starts with 'v1'"),
        ("v1@G*zz@", "Unknown special rule 'zz'"),
        ("v1@G*ldf@", "Unknown special rule 'f'"),
        ("v1@Z@", "Combat 7"),
        ("v1@?@", "must start with a figure's stats"),
        ("v1Band@", "no figures"),
        (DWARVES[:60], "cut short"),
        ("# only a heading", "there is none"),
        ("https://chzager.github.io/sbhowc/?pid=17", "one browser's storage"),
        ("v1" + "@zG" * 4 + "@", "100 figures at most"),
        pytest.param("v1" + "x" * 1_000_000, "1 MB", id="large"),
        # Newer Pythons get to the end of this before they run out of stack.
        pytest.param('{"a":' * 50_000, "nested too deeply|not valid JSON", id="deep"),
        ({"members": [{"profile": "elf"}]}, r"members\[1\].profile: Unknown profile"),
        ({"members": [{"id": "a", "profile": "troll"}] * 2}, "Two figures have the id"),
        ({"members": [], "upgrades": ["veteran"]}, "Unknown warband upgrade"),
        (7, "Expected a table"),
    ],
)
def test_a_bad_warband_is_refused_with_its_cause(value, cause):
    with pytest.raises(BadInput, match=cause):
        read(value)


@pytest.mark.parametrize(
    ("code", "warning"),
    [
        ("v1@GBat*fy@", "Flying is priced but not played (Bat)."),
        ("v1@G*ld@G@", "Personalities are 66% of the points"),
        ("v1@kG@", "At 330 points"),
        ("v1@G*an@", "Animals and Swarms are more than half"),
        ("v1@G*sw@cG@", "A Swarm needs at least two bases."),
        ("v1@G*ra@", "no better than 4+"),
        ("v1@G*shha@", "Stealth and Heavy Armor, which exclude each other"),
        ("v1@G*plev@", "Paladin and Evil"),
        ("v1@G*sccc@", "Sorcerer and Cleric"),
        ("v1A@KX*cwhr@", "X has Coward and Hero, which exclude each other"),
        ("v1A@KX*beda@", "Berserk and Dashing"),
        ("v1@G*flcw@", "Coward and Fearless"),
        ("v1@G*cwst@", "Coward and Steadfast"),
        ("v1@G*mtat@", "Mutant and Artificial"),
        ("v1@G*mtud@", "Mutant and Undead"),
        ("v1@G*mrmu@", "Magic-User and Magic Resistance"),
        *(
            (f"v1@G*mu{key}@", "has Magic-User and")
            for key in ("ee", "nc", "sc", "sm", "ec", "il", "si")
        ),
        ("v1@G*bman@", "Beastmaster and Animal"),
        ("v1@G*gshg@", "Giant Slayer and Huge"),
        ("v1@G*lt@", "Lethal against no named kind"),
    ],
)
def test_an_illegal_band_loads_with_a_warning(code, warning):
    assert warning in "\n".join(read(code).warnings(new=True))


def test_rules_that_share_a_rival_may_go_together():
    assert not any("exclude" in warning for warning in read("v1@G*flsthr@").warnings())


def murin_with(*upgrades, character=True):
    murin = {"name": "Murin", "profile": "dwarf-commander", "character": character}
    return json.dumps({"members": [{**murin, "upgrades": upgrades}]})


def test_a_files_character_upgrades_are_applied_once():
    band = read(murin_with("weapon-drill", "forged-plate"))
    profile = band.members[0].profile
    # Combat 5, Short Move, Leader, Fearless and Heavy Armor, at Quality 2+.
    assert (profile.combat, profile.points) == (5, 108)
    assert "heavy-armor" in profile.rules
    assert read(band.to_json()) == read(json.dumps(band.to_json())) == band


@pytest.mark.parametrize("pasted", ["```json\n{}\n```", "```{}```"])
@pytest.mark.parametrize("band", ["v1A@KX@", murin_with()])
def test_a_code_fence_changes_nothing(pasted, band):
    assert read(pasted.format(band)) == read(band)


def test_an_upgrade_added_to_an_exported_file_is_applied():
    exported = read(murin_with("forged-plate")).to_json()
    exported["members"][0]["upgrades"].append("weapon-drill")
    assert read(json.dumps(exported)) == read(murin_with("forged-plate", "weapon-drill"))


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (murin_with("veteran"), "would take Quality past 2"),
        (murin_with("miners-lamps"), "belongs in the warband's own"),
        (murin_with("weapon-drill", character=False), "is for characters"),
    ],
)
def test_a_character_upgrade_that_cannot_apply_is_refused(file, cause):
    with pytest.raises(BadInput, match=rf"members\[1\].upgrades: .*{cause}"):
        read(file)


def test_a_third_in_personalities_is_allowed_and_the_limit_binds_only_a_new_band():
    assert read("v1@G*ld@dG@").warnings(new=True) == []
    assert default_warband(CONTENT).without("drar").warnings() == []


def test_a_new_band_keeps_to_300_points_and_100_of_personalities():
    band = default_warband(CONTENT)
    band.check_new()
    with pytest.raises(BadInput, match="costs 312 points"):
        band.recruit(CONTENT.profiles["dwarf-crossbowman"]).check_new()
    with pytest.raises(BadInput, match="Personalities cost 120 points"):
        read("v1@bG*ld@").check_new()


def test_namesakes_get_ids_of_their_own():
    band = default_warband(CONTENT)
    for name in ("Murin", "矮人", "矮人", ""):
        band = band.recruit(CONTENT.profiles["dwarf-warrior"], name)
    assert len({member.id for member in band.members}) == 11
    assert read(band.to_json()) == band


def test_a_character_upgrade_changes_the_profile_and_its_points():
    band = default_warband(CONTENT)
    for upgrade in ("veteran", "weapon-drill", "repeating-crossbow"):
        band = band.upgraded(UPGRADES[upgrade], CONTENT, "drar")
    drar = read(band.to_json()).member("drar").profile
    assert (drar.quality, drar.combat, drar.rules[-1]) == (2, 4, "legendary-shot")
    assert drar.points == (20 - 3 + 4 + 3 + 3 + 15) * 5 / 2


@pytest.mark.parametrize(
    ("upgrade", "member", "cause"),
    [
        ("veteran", "murin", "past 2"),
        ("repeating-crossbow", "murin", "for shooters"),
        ("veteran", "brokk", "Brokk is not one"),
        ("veteran", None, "Choose the character"),
        ("forged-plate", "murin", "already has Heavy Armor"),
        ("miners-lamps", None, "already has Miners' Lamps"),
    ],
)
def test_an_upgrade_that_would_give_nothing_is_refused(upgrade, member, cause):
    band = default_warband(CONTENT).upgraded(UPGRADES["miners-lamps"], CONTENT)
    band = band.upgraded(UPGRADES["forged-plate"], CONTENT, "murin")
    assert band.benefits(CONTENT) == {"ignore-ambush": 6}
    with pytest.raises(BadInput, match=cause):
        band.upgraded(UPGRADES[upgrade], CONTENT, member)


def test_a_mangled_code_gives_a_message_or_a_band_that_can_be_saved_and_exported():
    rng = random.Random(1)
    scraps = [
        *"@*!%+# \n\x00\ud800é\u202eZab05",
        "lt",
        "sm9@",
        "%00",
        "%40",
        "%ff",
        "x" * 70,
        "İ" * 60,
    ]
    read_count = 0
    for _ in range(1500):
        code = list(rng.choice(EXAMPLES)[0])
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(code))
            code[at : at + rng.randint(0, 1)] = [rng.choice(scraps)]
        band = None
        with suppress(BadInput):
            band = read("".join(code))
        if band is not None:
            read_count += 1
            assert read(json.loads(json.dumps(band.to_json()))) == band
            assert read(write_link(band)).points == band.points
    assert 100 < read_count < 1400
