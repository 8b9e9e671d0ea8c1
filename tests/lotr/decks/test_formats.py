import codecs
import json
import unicodedata

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.reading import read_deck
from support.deck_samples import CARDS, HEROES, NAME, RINGSDB_JSON, SAMPLES, o8d, octgn_id

TEXT_FORMATS = [name for name in SAMPLES if name not in ("o8d", "json")]
SAVED_AS = {
    "utf-8": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "encoded twice": lambda text: text.encode().decode("cp1252").encode(),
    "crlf": lambda text: "\r\n".join(text.splitlines()),
    "cr": lambda text: "\r".join(text.splitlines()),
    "blank lines": lambda text: "\n\n" + "\n \n".join(text.splitlines()) + "\n\n",
    "curly quotes": lambda text: text.replace("'", "’"),
    "no accents": lambda text: text.replace("É", "E").replace("í", "i"),
    "combining accents": lambda text: unicodedata.normalize("NFD", text),
    "code fence": lambda text: f"```\n{text}\n```",
}


def assert_is_sample(content):
    reading = read_deck(content)
    assert (set(reading.deck.heroes), reading.deck.cards) == (HEROES, CARDS)
    assert reading.unplayed == []
    return reading


def refusal(content):
    with pytest.raises(BadInput) as error:
        read_deck(content)
    return str(error.value)


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("sample", SAMPLES)
def test_every_format_gives_the_same_deck_however_it_was_saved(sample, saved_as):
    reading = assert_is_sample(SAVED_AS[saved_as](SAMPLES[sample]))
    assert reading.deck.name == ("Imported deck" if sample == "o8d" else NAME)
    assert len(reading.warnings) == (sample == "typed")


@pytest.mark.parametrize("change", [str.upper, str.lower, lambda text: text.replace(" ", "\xa0")])
@pytest.mark.parametrize("sample", TEXT_FORMATS)
def test_letter_case_and_no_break_spaces_change_nothing(sample, change):
    assert_is_sample(change(SAMPLES[sample]))


@pytest.mark.parametrize(
    "title",
    [
        "Solo, version 2",
        "# notes",
        "Deck: Mine",
        "2024 league",
        "3 Hunters\n",
        "[Solo] v2",
        "日本語",
    ],
)
@pytest.mark.parametrize("sample", SAMPLES)
def test_a_title_line_changes_nothing(sample, title):
    assert_is_sample(f"{title}\n{SAMPLES[sample]}")


@pytest.mark.parametrize("title", ["Boromir", "Sideboard", "2x Feint", "Heroes"])
@pytest.mark.parametrize("sample", ["download", "plain"])
def test_a_ringsdb_title_is_never_read_as_a_card_or_heading(sample, title):
    assert assert_is_sample(SAMPLES[sample].replace(NAME, title)).deck.name == title


@pytest.mark.parametrize(
    "line",
    [
        *("3x Feint", "3 x Feint", "3xFeint", "3X FEINT", "3× Feint", "x3 Feint", "3 feint"),
        *("Feint x3", "Feint x 3", "Feint ×3", "Feint 3x", "Feint (3)", "Feint (x3)", "Feint 3"),
        *("Feint: 3", "Feint - 3", "Feint,3", "3,Feint", "3\tFeint", '3;"Feint"', "| 3 | Feint |"),
        *("- 3x Feint", "* Feint x3", "• 3 Feint", "7. Feint x3", "**3x Feint**", "3 * Feint"),
        *("3x Feint (Core)", "Feint (Core Set) x3", "Feint x3 (Core Set)", "3x Feint [Core]"),
        *("3x Feint - Core Set", "3,Feint,Core Set", "3\tFeint\tCore Set", "3x Feint (01034)"),
        *("3x 01034", "01034 x3", "3 copies of Feint", "3x Feint # for trolls"),
        *("Feint\nFeint\nFeint", "2x Feint\n1x Feint (Riders of Rohan)", "Events: 3x Feint"),
    ],
)
def test_a_count_may_be_written_in_many_ways(line):
    reading = read_deck(f"Thalin\n{line}")
    assert reading == (("Imported deck", ("01006",), {"01034": 3}), [], [])


@pytest.mark.parametrize(
    "text",
    [
        "Heroes: Thalin, Eleanor and Beravor\n2x Feint, Faramir",
        "Thalin / Eleanor / Beravor; Feint x2; Faramir",
        "Heroes\nThalin\nEleanor\nBeravor\nFaramir\n2 Feint",
        "Heroes\nThalin\n2 Feint\nFaramir\nEleanor\nBeravor",
        "1. Thalin\n2. Eleanor\n3. Beravor\n----\nFaramir\n2 Feint\n0x Gandalf\nTotal: 3",
        "1,Thalin\n1,Eleanor\n1,Beravor\n2,Feint\n1,Faramir\nSB: 2 Gandalf",
        'Mine;;\nSet;Notes;Card;Qty\n;;Thalin;\n;;Eleanor;1\n;;;\nCore;"a;b";Beravor;1\n'
        '"Core";;"Feint";"2,0"\n;;Faramir;1\n;;Total;6\nSideboard;;;\n;;Gandalf;3',
        "| Qty | Name |\n|---|---|\n|1|Thalin|\n|1|Eleanor|\n|1|Beravor|\n|2x|Feint|\n|1|Faramir|",
        "Thalin (9)\nEleanor (7)\nBeravor (10)\nTactics Events: 2 cards\n2 Feint\n"
        "Allies (Leadership)\nFaramir (Core Set #14)\nSideboard: 1 card\nGandalf",
        "Thalin & Eleanor, Beravor\nSideboard\nGandalf\nDeck\n2 Feint, Faramir (Core Set, 14)",
        "2x Feint\nHeroes\nThalin\nEleanor\nBeravor\nAllies - 1\nFaramir",
        "Core Set (4)\nThalin\nEleanor\nBeravor\nTactics (2)\n2x Feint\nLeadership\nFaramir",
    ],
)
def test_a_list_may_be_laid_out_in_many_ways(text):
    reading = read_deck(text)
    assert reading.deck.heroes == ("01006", "01008", "01012")
    assert (reading.deck.cards, reading.unplayed) == ({"01014": 1, "01034": 2}, [])


def test_no_card_on_a_shared_line_is_lost():
    reading = read_deck("Thalin\n2x Stand and Fight, Fortune or Fate\nFeint, A Card of Next Year")
    assert reading.deck.cards == {"01034": 1, "01051": 2, "01054": 1}
    assert [card.name for card in reading.unplayed] == ["A Card of Next Year"]


def test_a_remark_is_skipped_aloud():
    reading = read_deck("Thalin\nAlways mulligan for a weapon.\n2x Feint")
    assert reading.warnings == ["Line 2 names no card and was skipped."]


def test_ringsdb_writes_an_empty_map_as_a_list():
    deck = read_deck(json.dumps({"heroes": [], "slots": {"01034": 2}, "sideslots": []})).deck
    assert (deck.heroes, deck.cards) == ((), {"01034": 2})


def test_json_counts_and_codes_may_have_lost_their_types():
    deck = read_deck({"heroes": [1006], "cards": {"1034": "2", "01073": 3.0}}).deck
    assert (deck.heroes, deck.cards) == (("01006",), {"01034": 2, "01073": 3})


def test_an_o8d_id_outranks_its_label_and_its_section():
    deck = read_deck(o8d({"Event": [(1, "Aragorn", octgn_id("01006").upper())]})).deck
    assert deck.heroes == ("01006",)


def test_a_file_with_no_name_inside_takes_the_one_offered():
    assert read_deck(SAMPLES["o8d"], "my-file").deck.name == "my-file"
    assert read_deck(SAMPLES["json"], "my-file").deck.name == NAME


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a text file"),
        ("4 Lightning Bolt\n20 Mountain", "names none"),
        ("4 Bolt\n4 Opt\n4 Shock\n1 Feint\n20 Island", "hardly any"),
        (o8d({"Main": [(4, "Bolt", "1")]}, game="a6c8d2e8"), "another game"),
        (o8d({"Quest": [(1, "A stage", "1")], "Setup": [(1, "A spider", "2")]}), "scenario file"),
        ('<?xml version="1.0"?><svg/>', "not an OCTGN deck"),
        (SAMPLES["o8d"][:300], "damaged XML"),
        (o8d({"Ally": [("two", "Gandalf", octgn_id("01073"))]}), "Gandalf must be a whole number"),
        (SAMPLES["json"][:60], "damaged at line"),
        ('{"investigator_code": "01001", "slots": {"01006": 1}}', "another game, Arkham"),
        ('[{"cardRow": {}}]', "DragnCards"),
        (json.dumps([RINGSDB_JSON] * 2), "2 decks"),
        ('{"name": "A warband"}', "not a deck"),
        ('{"slots": {"01034": -1}}', "whole number"),
        ('{"slots": {"01034": true}}', "whole number"),
        ("Qty,Name\n1,Thalin\n#N/A,Feint", "Feint on line 3 must be a whole number"),
        ('{"slots": 3}', "list of codes"),
        (SAMPLES["plain"] + "\n" + SAMPLES["plain"], "second deck"),
        (SAMPLES["download"] + SAMPLES["download"], "second deck"),
    ],
)
def test_what_is_not_a_deck_is_refused_as_what_it_is(content, cause):
    assert cause in refusal(content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param("Thalin\n" + " " * 1_000_000, "1 MB", id="size"),
        pytest.param("Thalin\n" + "é" * 600_000, "1 MB", id="size in bytes"),
        pytest.param("Thalin\n500x Feint", "500 cards", id="copies"),
        pytest.param("Thalin\n12345x Feint", "500 cards", id="copies like a code"),
        pytest.param("Feint\n" * 501, "500 cards", id="lines of cards"),
        pytest.param(f"# {'note ' * 60}\n" * 200, "50,000 characters", id="characters"),
        pytest.param("<deck>" + "<a/>" * 5001, "5,000 elements", id="elements"),
        pytest.param("# note\n" * 5001, "5,000 lines", id="lines"),
        pytest.param('{"slots": {"01034": 99999999999999999999}}', "500 cards", id="json copies"),
        pytest.param("[" * 100_000, "nested", id="deep json"),
        pytest.param('{"slots": ' + "[" * 30 + "]" * 30 + "}", "nested", id="nested json"),
        pytest.param("<deck>" + "<a>" * 100_000, "nested", id="deep xml"),
        pytest.param('<!DOCTYPE d [<!ENTITY a "b">]><deck>&a;</deck>', "entities", id="entity"),
    ],
)
def test_limits(content, cause):
    assert cause in refusal(content)


def test_five_hundred_cards_are_within_the_limit():
    assert read_deck("Thalin\n499x Feint").deck.size == 499
