from contextlib import suppress

from hypothesis import example, given, settings
from hypothesis import strategies as st

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.built_in import PLAYER_CARDS
from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.decks.export import to_o8d, to_text
from lonehand.games.lotr.decks.listing import one_line
from lonehand.games.lotr.decks.reading import read_deck
from lonehand.games.lotr.decks.resolve import find_hero, playable_deck
from support.deck_samples import SAMPLES

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

HEROES = [code for code, card in PLAYER_CARDS.items() if card.type == "hero"]
OTHERS = [code for code in PLAYER_CARDS if code not in HEROES]
SCRAPS = [
    *"\n\r\0 ,;:()[]{}<>#*&\"'/x×-3²٣\ud800",
    *("Heroes", "Sideboard", "Gandalf", "Main Deck", "Packs:", "01001", "/card/01073", "&#0;"),
    *("<deck>", "<br>", "[b]", " and ", '"slots"', "1e999", "Deck name: ", "```"),
]
scraps = st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3), max_size=12).map("".join)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | scraps,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(scraps, inner, max_size=3),
    max_leaves=5,
)
decks = st.builds(
    DeckList,
    scraps.map(one_line).filter(bool),
    st.lists(st.sampled_from(HEROES), min_size=1, max_size=4, unique=True).map(tuple),
    st.dictionaries(st.sampled_from(OTHERS), st.integers(1, 4), max_size=30),
)


@st.composite
def damaged_samples(draw):
    text = draw(st.sampled_from(list(SAMPLES.values())))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(scraps) + text[start + draw(st.integers(0, 40)) :]
    return text


def assert_a_deck_or_a_clear_error(value):
    """Any exception but BadInput fails the test."""
    with suppress(BadInput):
        deck = playable_deck(value)
        assert deck.heroes
        assert {*deck.heroes, *deck.cards} <= PLAYER_CARDS.keys()
        assert deck.name.isprintable()


@seeded
@given(damaged_samples() | scraps)
def test_damaged_text(text):
    assert_a_deck_or_a_clear_error(text)


@seeded
@given(
    st.binary(), st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"<deck>", b'{"', b"Thalin\n"])
)
def test_any_bytes(data, start):
    with suppress(BadInput):
        assert_a_deck_or_a_clear_error(read_deck(start + data).deck.to_json())


@seeded
@given(st.dictionaries(st.sampled_from(["name", "heroes", "cards", "slots"]), json_values))
def test_any_json(data):
    assert_a_deck_or_a_clear_error(data)


@seeded
@given(scraps)
def test_any_name_for_a_hero(name):
    with suppress(BadInput):
        assert find_hero(name) in HEROES


@seeded
@given(decks)
@example(DeckList('<deck> & "Co" ]]>', ("01001",), {}))
@example(DeckList("{}", ("01001",), dict.fromkeys(OTHERS[::6], 3)))
@example(DeckList("#1 <b>deck</b><br>", ("01001",), {}))
@example(DeckList("???", ("01001",), {}))
def test_exports_import_back_the_same(deck):
    for export in (to_text, to_o8d):
        assert read_deck(export(deck).encode()) == (deck, [], [])
