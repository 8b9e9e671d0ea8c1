import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.built_in import PLAYER_CARDS
from lonehand.games.lotr.decks.known_cards import index
from lonehand.games.lotr.decks.reading import read_deck
from lonehand.games.lotr.decks.resolve import find_hero, playable_deck
from support.deck_samples import o8d


def read(lines):
    """A list with Thalin, who has no namesake, on line 1."""
    return read_deck(f"Thalin\n{lines}")


def ours_in(reading):
    played = reading.played_part()
    return {*played.heroes, *played.cards} - {"01006"}


def test_every_card_is_found_by_its_name_and_pack():
    for code, card in PLAYER_CARDS.items():
        heading = {"hero": "Heroes", "ally": "Allies"}.get(card.type, "Cards")
        deck = read_deck(f"{heading}\n1x {card.name} ({card.pack})").deck
        assert [*deck.heroes, *deck.cards] == [code]


def test_a_card_of_the_first_cycle_is_found_by_its_bare_name():
    for code, card in PLAYER_CARDS.items():
        if code.startswith(("01", "02")):
            deck = read_deck(card.name).deck
            assert [*deck.heroes, *deck.cards] == [code]


def test_no_refused_card_is_taken_for_ours_when_written_with_its_pack():
    for card in index().by_code.values():
        if not card.played:
            heading = "Heroes" if card.type == "hero" else "Cards"
            reading = read(f"{heading}\n1x {card.name} ({card.packs[0]})")
            assert [each.name for each in reading.unplayed] == [card.name]


@pytest.mark.parametrize(
    ("line", "code"), [("Aragorn", "01001"), ("3 gandalf", "01073"), ("Faramir", "01014")]
)
def test_a_bare_name_that_later_packs_share_is_ours_with_a_warning(line, code):
    reading = read(line)
    assert ours_in(reading) == {code}
    assert f"Read as {PLAYER_CARDS[code].name} (Core Set)" in reading.warnings[0]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Aragorn (Core Set)", "01001"),
        ("Aragorn (Revised Core Set)", "01001"),
        ("Aragorn (Two-Player Limited Edition Starter)", "01001"),
        ("20001", "01001"),
        ("Boromir (TDM)", "02095"),
        ("Boromir (Dead Marshes)", "02095"),
        ("Boromir (Shadows of Mirkwood)", "02095"),
        ("Boromir (Tactics hero)", "02095"),
        ("3x Gandalf (Dwarves of Durin)", "01073"),
        ("2x Faramir (Defenders of Gondor)", "01014"),
    ],
)
def test_a_pack_or_a_reprint_settles_that_it_is_ours(line, code):
    reading = read(line)
    assert (ours_in(reading), reading.unplayed, reading.warnings) == ({code}, [], [])


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("Aragorn (The Watcher in the Water)", "04053"),
        ("Aragorn - WitW", "04053"),
        ("Aragorn (Dwarrowdelf)", "04053"),
        ("Aragorn, The Lost Realm", "09001"),
        ("Aragorn (Lore)", "04053"),
        ("[Aragorn](http://ringsdb.com/card/04053) _(Core Set)_", "04053"),
        ("3x Gandalf (Over Hill and Under Hill)", "131010"),
        ("Heroes\nGandalf", "142002"),
        ("Heroes: Faramir", "06081"),
        ("Faramir (hero)", "06081"),
        ("Allies\n1x Gimli", "143004"),
        ("20064", "04108"),
    ],
)
def test_a_later_card_is_never_taken_for_the_first_of_its_name(lines, code):
    assert ours_in(read(lines)) == {code}


@pytest.mark.parametrize(
    ("lines", "name", "reason"),
    [
        ("Aragorn (A Pack of Next Year)", "Aragorn", "does not say which"),
        ("Aragorn (The Treason of Saruman)", "Aragorn", "Fellowship cards are only for"),
        ("131001", "Bilbo Baggins", "Baggins cards are only for"),
        ("2x Burglar Baggins", "Burglar Baggins", "Baggins cards are only for"),
        ("1x Mendor's Support", "Mendor's Support", "campaign card"),
        ("Mithril Shirt (The Road Darkens)", "Mithril Shirt", "campaign card"),
        ("The Last Alliance", "The Last Alliance", "fan-made"),
        ("99309043", "(MotK) Edrik Ravenhelm", "fan-made"),
        ("smeagol", "Sméagol", "Gollum side"),
        ("2x A Card of Next Year", "A Card of Next Year", "No card is named"),
        ("2x 甘道夫", "甘道夫", "No card is named"),
        ("99999", "99999", "Unknown card code"),
    ],
)
def test_another_card_is_named_and_never_taken_for_ours(lines, name, reason):
    reading = read(lines)
    assert ours_in(reading) == set()
    assert [card.name for card in reading.unplayed] == [name]
    with pytest.raises(BadInput) as refusal:
        playable_deck(f"Thalin\n{lines}")
    assert name in str(refusal.value)
    assert reason in str(refusal.value)


def test_an_o8d_hero_that_only_looks_like_ours():
    reading = read_deck(o8d({"Hero": [(1, "Aragorn", "0" * 36)]}))
    assert ours_in(reading) == set()
    assert [(card.name, card.is_hero) for card in reading.unplayed] == [("Aragorn", True)]


def test_the_wrong_pack_after_a_name_that_one_card_bears_is_pointed_out():
    reading = read("3x Sneak Attack (Khazad-dûm)")
    assert reading.deck.cards == {"01023": 3}
    assert reading.warnings[0].startswith("Line 2: Sneak Attack is in Core Set")


@pytest.mark.parametrize(
    ("text", "line", "meant"),
    [
        ("Thalin\n\n3x Gandolf", 3, "Gandalf"),
        ("Aragon\nThalin", 1, "Aragorn"),
        ("Thalin\r\n2 Stewart of Gondor (Core Set)", 2, "Steward of Gondor"),
        ("Thalin\nFavour of the Lady x2", 2, "The Favor of the Lady"),
        ("Thalin\n2 spearman", 2, "Gondorian Spearman"),
        ("Thalin, Elenor, Beravor", 1, "Eleanor"),
    ],
)
def test_a_slip_gets_did_you_mean_with_its_line(text, line, meant):
    (slip,) = read_deck(text).unplayed
    assert PLAYER_CARDS[slip.suggestion].name == meant
    with pytest.raises(BadInput, match=rf"Line {line}: .*Did you mean {meant}\?"):
        playable_deck(text)


def test_a_hero_listed_twice_is_used_once():
    reading = read("Thalin")
    assert reading.deck.heroes == ("01006",)
    assert "only one copy" in reading.warnings[0]


@pytest.mark.parametrize("name", ["eowyn", "ÉOWYN", "01007", "Éowyn (Core Set)"])
def test_find_hero(name):
    assert find_hero(name) == "01007"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Denethr", "Did you mean 'Denethor'"),
        ("Feint", "not a hero"),
        ("Sméagol", "not a hero that Lonehand plays: the numbers"),
        ("143001", "Treason of Saruman"),
        ("9901014", "not a hero"),
        ("", "Unknown hero"),
    ],
)
def test_find_hero_refuses(name, cause):
    with pytest.raises(BadInput, match=cause):
        find_hero(name)
