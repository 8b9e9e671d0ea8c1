"""Every line and character of a list is a card, a heading, the title, a note or a named doubt."""

import json
import random
from collections import Counter

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.built_in import PLAYER_CARDS
from lonehand.games.lotr.decks.export import to_o8d, to_text
from lonehand.games.lotr.decks.known_cards import named
from lonehand.games.lotr.decks.reading import account_for, read_deck
from lonehand.games.lotr.decks.resolve import playable_deck
from support.deck_samples import SAMPLES, octgn_id

PARTY = ("01006", "01008", "01012")  # Thalin, Eleanor and Beravor
TYPED_PARTY = "Thalin\nEleanor\nBeravor\n"
FEINT, QUICK_STRIKE = "01034", "01035"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Legolaz", "Legolas"),
        ("Glion", "Glóin"),
        ("Eowen", "Éowyn"),
        ("Lady Eowyn", "Éowyn"),
        ("Imrahil", "Prince Imrahil"),
        ("Bilbo", "Bilbo Baggins"),
        ("Dain", "Dáin Ironfoot"),
        ("Brand", "Brand son of Bain"),
        ("Theo", "Théodred"),
        ("**Gimly**", "Gimli"),
        ("Gimly.", "Gimli"),
    ],
)
@pytest.mark.parametrize(
    "form", ["{}\nThalin\nEleanor", "{}\n\nThalin\n\nEleanor", "My deck\n\n{}\n\nThalin, Eleanor"]
)
def test_a_mistyped_or_shortened_first_hero_is_never_the_title(form, written, meant):
    text = f"{form.format(written)}\n3x Feint"
    (slip,) = read_deck(text).unplayed
    assert (slip.is_hero, PLAYER_CARDS[slip.suggestion].name) == (True, meant)
    with pytest.raises(BadInput, match=f"Did you mean {meant}"):
        playable_deck(text)


@pytest.mark.parametrize(
    "text",
    [
        f"Bilbo\n\n{TYPED_PARTY}",
        "Bilbo\nBilbo Baggins (HfG)\nThalin\nEleanor",
        "Bilbo\nHeroes\nThalin",
        "Deck: Bilbo\nThalin",
        "Bilbo\n\nMain Deck\n\nCore Set (1)\n1x Thalin (#6) (Core Set)",
    ],
)
def test_a_title_may_be_like_a_hero(text):
    reading = read_deck(text)
    assert (reading.deck.name, reading.unplayed, reading.warnings) == ("Bilbo", [], [])


def test_a_title_that_could_be_a_missing_hero_is_pointed_out():
    reading = read_deck("Strider the Ranger King\nThalin\nEleanor")
    assert "Line 1: 'Strider the Ranger King' is no card's name" in reading.warnings[0]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Heroes: Brand", "Brand son of Bain"),
        ("3x Brand", "A Burning Brand"),
        ("Attachments: Brand", "A Burning Brand"),
        ("Allies: 2x Gondorian", "Gondorian Spearman"),
        ("2x Steward", "Steward of Gondor"),
        ("Protector Lorien x2", "Protector of Lórien"),
    ],
)
def test_a_suggestion_is_of_the_kind_expected(line, meant):
    (slip,) = read_deck(f"Thalin\n1x Feint\n{line}").unplayed
    assert PLAYER_CARDS[slip.suggestion].name == meant


def test_a_later_name_is_a_hero_at_the_head_of_a_list_and_an_ally_below():
    deck = read_deck("Elrond\nThalin\n2x Feint\nErestor x1").deck
    assert (deck.heroes, deck.cards) == (("04128", "01006"), {FEINT: 2, "04077": 1})


@pytest.mark.parametrize("pack", ["THFG", "HFG", "THG", "Hunt for Gollum", "Gollum"])
def test_home_made_names_for_a_pack(pack):
    assert read_deck(f"Bilbo Baggins ({pack})") == (("Imported deck", ("02001",), {}), [], [])


@pytest.mark.parametrize(
    "text",
    [
        f"Heroes (starting threat: 26)\n{TYPED_PARTY}Events (5 cards, avg cost 1)\n{{}}",
        f"Heroes - Threat 26\n{TYPED_PARTY}5 Events:\n{{}}",
        f"HEROES [3] (26 threat):\n{TYPED_PARTY}Events x5\n{{}}",
        f"Total Cards (5)\n\nHero (3)\n{TYPED_PARTY}{{}}",
        f"Starting threat: 26\n3 Heroes, 5 Cards\n{TYPED_PARTY}Cost 1 (5)\n{{}}",
        "3 Heroes: Thalin, Eleanor, Beravor\n5 cards: 3x Feint, 2x Quick Strike",
        "Heroes (3): Thalin, Eleanor, Beravor\nPlayer cards - 5\nEvents (5): {}",
        "Heroes (threat: 26): Thalin, Eleanor, Beravor\n{}",
        "Heroes - Thalin, Eleanor, Beravor (threat 26)\n{}",
        "Threat 26: Thalin, Eleanor, Beravor\n{}",
        "Thalin - Eleanor - Beravor\n3x Feint 2x Quick Strike",
        "Thalin - Tactics, Eleanor - Spirit, Beravor - Lore\n{}",
        "Thalin + Eleanor + Beravor\nFeint x3 Quick Strike x2",
        "Thalin // Eleanor // Beravor\nFeint (3 copies)\nQuick Strike (Core x2)",
        "Thalin (Core) Eleanor (Core) Beravor (Core)\nFeint,3,Core Set\nQuick Strike 2x (Core)",
        "[Thalin](http://ringsdb.com/card/01006), Eleanor, Beravor\n{}",
        "Main Deck\nCore Set (8)\n1x Thalin (#6) (Core Set)\n1x Eleanor (#8) (Core Set)\n"
        "1x Beravor (#12) (Core Set)\n3x Feint (#34) (Core Set)\n2x Quick Strike (#35) (Core Set)",
        f"{TYPED_PARTY}3x Feint,{' ' * 400}2x Quick Strike",
        f"{TYPED_PARTY}Sideboard\n1x Beorn\nDeck: 3x Feint\n2x Quick Strike",
        "#,Name\n1,Thalin\n1,Eleanor\n1,Beravor\n3E+00,Feint\n2.0,Quick Strike",
        "#,Card,x,Cost\n1,Thalin,1,\n2,Eleanor,1,\n3,Beravor,1,\n4,Feint,3,1\n5,Quick Strike,2,1",
        "Heroes: Thalin, Eleanor, Beravor\nQty;Name\n;Events\n3;Feint\n2;Quick Strike",
        "Qty,Name,,Qty,Name\n1,Thalin,,3,Feint\n1,Eleanor,,2,Quick Strike\n1,Beravor,,,",
        "Card,Type\nThalin,Hero\nEleanor,Hero\nBeravor,Hero\n3x Feint,Event\nQuick Strike x2,Event",
        '{{"heroes": [1006, 1008, 1012], "cards": {{"01034": 1, "01035": 2, "01034": 2}}}}',
    ],
)
def test_no_layout_loses_a_card(text):
    reading = read_deck(text.format("3x Feint\n2x Quick Strike"))
    assert reading == (("Imported deck", PARTY, {FEINT: 3, QUICK_STRIKE: 2}), [], [])


def test_a_whole_deck_may_stand_on_one_line():
    others = [code for code, card in PLAYER_CARDS.items() if card.type != "hero"]
    cards = dict.fromkeys(others[:120], 2)
    line = ", ".join(f"2x {PLAYER_CARDS[code].name} ({PLAYER_CARDS[code].pack})" for code in cards)
    assert read_deck(f"Thalin\nCards: {line}").deck.cards == cards


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Stk,Name,Type\n1,Thalin,Hero\n3,Feint,Event", "the column 'Stk' was read as the copies"),
        ("Name,Type,Cost\nThalin,Hero,9\nFeint,Event,1", "each row is one copy"),
        ("Qty,Name,Notes\n1,Thalin,\n3,,Feint", "Line 3 has no card in the column of names"),
        ("Thalin\n3x Feint // 2x Quick Strike", "'// 2x Quick Strike' was read as a note"),
        ("Thalin\n# 3x Feint", "Line 2: '# 3x Feint' was read as a note"),
        ("Mine\nby a friend\n\nHeroes\nThalin", "Line 2 names no card and was skipped"),
        ("Thalin\n3x Feint\nTotal: 50", "Line 3 counts 50 cards, but the list holds 3"),
        ("Thalin\n3x Feint 甘道夫", "was read as Feint alone"),
        ('3x Feint\n{"heroes": ["01006"], "cards": {}}', "'3x Feint' is outside the deck"),
        ('{"heroes": ["01006"], "cards": {}, "events": ["01034"]}', 'under "events" were left out'),
        (f"Deck: {'long ' * 20}\nThalin", "The name was cut to 80"),
    ],
)
def test_what_is_guessed_or_left_out_is_named(text, warning):
    assert warning in "\n".join(read_deck(text).warnings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Type,Mine,Hers\nThalin,Hero,1,1\nFeint,Event,3,2", "'Mine', 'Hers' could be"),
        ('Qty,Name\n1,Thalin\n3,"Feint\n2,Quick Strike', "Line 3 .* never ends"),
        ("Thalin, 甘道夫", "甘道夫"),
    ],
)
def test_what_cannot_be_guessed_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        playable_deck(text)


def test_an_o8d_card_outside_any_section_is_in_the_deck():
    assert read_deck(f'<deck><card qty="2" id="{octgn_id(FEINT)}"/></deck>').deck.cards == {
        FEINT: 2
    }


def test_a_name_keeps_its_joiners():
    name = "\u0645\u06cc\u200c\u0631\u0648\u0645 \U0001f9d9\u200d\u2642\ufe0f"
    deck = read_deck(json.dumps({"name": name, "heroes": PARTY, "cards": {}})).deck
    assert [read_deck(export(deck)).deck.name for export in (to_text, to_o8d)] == [name, name]


LIST = "Mine\n\nHeroes (1)\nThalin\n2x Feint # for trolls\n2x Gandolf\nTotal: 4\nSideboard\nBeorn"


def test_each_line_is_shown_with_what_it_was_read_as(client):
    lines = client.post("/api/decks/read", json={"text": LIST}).json()["lines"]
    assert [tuple(line.values()) for line in lines] == [
        (1, "Mine", "title", ""),
        (3, "Heroes (1)", "heading", ""),
        (4, "Thalin", "card", "1× Thalin (Core Set)."),
        (5, "2x Feint # for trolls", "card", "2× Feint (Core Set). Not read: # for trolls"),
        (6, "2x Gandolf", "doubt", "No card is named 'Gandolf'. Did you mean Gandalf?"),
        (7, "Total: 4", "note", ""),
        (8, "Sideboard", "heading", ""),
        (9, "Beorn", "sideboard", ""),
    ]


def test_the_command_line_shows_the_lines_and_warns_before_a_game(run_cli, tmp_path):
    file = tmp_path / "mine.txt"
    file.write_text(LIST, encoding="utf-8")
    assert "9  sideboard  Beorn" in run_cli("deck", "check", file).out
    assert len(run_cli("deck", "check", file, "--lines", "--json").json["lines"]) == 8
    file.write_text(f"{TYPED_PARTY}9x Feint\n# 3x Beorn", encoding="utf-8")
    played = run_cli("sim", "lotr", "--deck", file, "--games", 1, "--jobs", 1, "--bot", "random")
    assert "Warning: mine.txt: Line 5: '# 3x Beorn' was read as a note" in played.err


LINE_FORMATS = [SAMPLES[name] for name in ("download", "plain", "markdown", "bbcode", "typed")]
LINE_FORMATS.append("Qty,Name,Pack\n1,Thalin,Core\n1,Eleanor,Core\n3,Feint,Core\n,Total,5")
JOINS = ["\n", "\n\n", ", ", "; ", " ", " - ", " and ", "\t", " # ", " // ", ": ", " / ", " " * 500]
ONE_OF_A_NAME = [card.name for card in PLAYER_CARDS.values() if len(named(card.name)) == 1]


def with_one_more(rng, addition):
    """A sample with this at the start or the end of one of its lines."""
    lines = rng.choice(LINE_FORMATS).splitlines()
    place, join = rng.randrange(len(lines)), rng.choice(JOINS)
    before = read_deck("\n".join(lines))
    lines[place] = join.join(rng.sample([lines[place], addition], 2))
    return before, "\n".join(lines)


def counted(reading):
    return Counter(reading.deck.cards) + Counter(reading.deck.heroes)


@pytest.mark.parametrize("seed", range(4))
def test_every_character_is_accounted_for_and_no_card_goes_unmentioned(seed):
    rng, read = random.Random(seed), 0
    for _ in range(100):
        name = rng.choice([name for name in ONE_OF_A_NAME if name not in "".join(LINE_FORMATS)])
        addition = rng.choice([name, f"1x {name}", f"{name} x1", "Zqxwv", "甘道夫"])
        before, text = with_one_more(rng, addition)
        try:
            reading, lines, _ = account_for(text)
        except BadInput:
            continue
        read += 1
        written = {n: line.strip() for n, line in enumerate(text.split("\n"), 1) if line.strip()}
        shown = {line.number: line.text for line in lines}
        assert shown.keys() == {n for n, line in written.items() if any(map(str.isalnum, line))}
        for number, line in shown.items():
            assert list(filter(str.isalnum, line)) == list(filter(str.isalnum, written[number]))

        (line,) = (line for line in lines if addition in line.text)
        doubted = reading.unplayed or set(reading.warnings) - set(before.warnings)
        if name in addition:
            in_deck = counted(reading)[named(name)[0].code]
            assert in_deck or doubted or line.role in ("title", "sideboard"), text
        else:
            assert doubted or addition in line.detail or line.role not in ("card", "heading"), text
        assert doubted or not counted(before) - counted(reading), text
    assert read > 80
