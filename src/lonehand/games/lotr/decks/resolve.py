"""From whatever a set-up names to a deck that a game can start with."""

from collections.abc import Mapping, Sequence

from lonehand.engine.errors import BadInput, unknown
from lonehand.games.lotr.decks.built_in import BUILT_IN, DEFAULT, PLAYER_CARDS, find_built_in
from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.decks.formats.card_line import entries_on
from lonehand.games.lotr.decks.formats.markup import plain_lines
from lonehand.games.lotr.decks.identify import identify
from lonehand.games.lotr.decks.known_cards import index, named
from lonehand.games.lotr.decks.listing import LONGEST_NAME, one_line
from lonehand.games.lotr.decks.reading import Reading, read_deck

_MOST_REASONS = 10


def playable_deck(value: object) -> DeckList:
    """The deck for None (the default), a built-in deck's id or name, deck text or the JSON form."""
    return playable(read_named(value))


def playable(reading: Reading) -> DeckList:
    deck = fully_played(reading)
    if not deck.heroes:
        raise BadInput(f"The deck {deck.name!r} has no heroes.")
    return deck


def fully_played(reading: Reading) -> DeckList:
    """Refuses a deck that would be missing a card."""
    if reading.unplayed:
        raise BadInput(_refusal(reading))
    return reading.deck


def read_named(value: object) -> Reading:
    """As `playable_deck`, but a deck that cannot be played is reported and not refused."""
    if value is None or value == "":
        return Reading(DEFAULT.deck, [], [])
    if not isinstance(value, str | Mapping):
        raise BadInput("A deck must be a name, the text of a deck file, or heroes and cards.")
    if isinstance(value, Mapping) or not could_be_name(value):
        return read_deck(value)
    if built_in := find_built_in(value):
        return Reading(built_in.deck, [], [])
    try:
        reading = read_deck(value)
    except BadInput:
        if value.lstrip().startswith(("<", "{", "[")):
            raise
        if "://" in value:
            raise BadInput("Import a deck from its address first, then name it here.") from None
        raise unknown("deck", value, BUILT_IN) from None
    # "Gimli" is a slip for some deck's name, and not a deck of one card.
    if len(reading.deck.heroes) == 1 and named(value):
        raise unknown("deck", value, BUILT_IN)
    return reading


def could_be_name(text: str) -> bool:
    return len(text) <= 2 * LONGEST_NAME and len(text.strip().splitlines()) == 1


def find_hero(name_or_code: str, party: Sequence[str] = ()) -> str:
    """The code of one of our heroes. Of namesakes, the one in `party`, or one that it lacks."""
    spheres = {index().by_code[code].sphere for code in party}
    for line in plain_lines(one_line(str(name_or_code))):
        entry = entries_on(line)[0]
        match = identify(entry._replace(listed_as="hero"))
        card = min(
            match.candidates,
            key=lambda hero: (hero.code not in party, hero.sphere in spheres, hero != match.card),
            default=match.card,
        )
        if card and card.played and card.type == "hero" and card.code == card.deck_code:
            return card.code
        if card or named(entry.name):
            which = f"{card.name} ({card.packs[0]})" if card else line.text
            why = f": {card.refusal}" if card and card.refusal else ""
            raise BadInput(f"{which} is not a hero that Lonehand plays{why}.")
    heroes = [card.name for card in PLAYER_CARDS.values() if card.type == "hero"]
    raise unknown("hero", str(name_or_code), dict.fromkeys(heroes))


def suggested_fourth_hero(deck: DeckList) -> str | None:
    """The hero that one of our own decks is built to take under 4 Hero Splash."""
    for built_in in BUILT_IN.values():
        if (built_in.deck.heroes, built_in.deck.cards) == (deck.heroes, deck.cards):
            return built_in.fourth_hero or None
    return None


def _refusal(reading: Reading) -> str:
    names = ", ".join(dict.fromkeys(card.name for card in reading.unplayed))
    return " ".join(
        [
            f"The deck holds cards that Lonehand does not play: {names}.",
            *(card.reason for card in reading.unplayed[:_MOST_REASONS]),
            "Replace or drop them; the Decks page helps with that.",
        ]
    )
