"""Decks as JSON: RingsDB's, with `slots`, and our own, with `cards`."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.known_cards import index, named
from lonehand.games.lotr.decks.listing import (
    MOST_DEPTH,
    Entry,
    ListedLine,
    Listing,
    Role,
    check_count,
    copies_of,
    line_for,
    one_line,
    too_deep,
)

# RingsDB's sister sites use the same layout and the same codes for quite different cards.
_OTHER_GAMES = {
    "investigator_code": "Arkham Horror",
    "hero_code": "Marvel Champions",
    "faction_code": "A Game of Thrones",
}
_CODE_LENGTH = 5
_SIDEBOARDS = ("sideslots", "sideboard")


def parse(text: str) -> Listing:
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise too_deep() from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadInput(f"This JSON is damaged at {place}: {error.msg}.") from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput("This JSON holds a number too long to read.") from None
    return from_data(data)


def from_data(data: object) -> Listing:
    _check_depth(data)
    deck = _the_deck(data)
    heroes = list(_entries("heroes", deck.get("heroes"), listed_as="hero"))
    cards = list(_entries("cards", deck.get("slots", deck.get("cards"))))
    if "slots" in deck:
        # RingsDB lists each hero among the slots too.
        hero_codes = {hero.code for hero in heroes}
        cards = [card for card in cards if card.code not in hero_codes]
    name = deck.get("name")
    name = name if isinstance(name, str) else ""
    read = ("name", "heroes", "slots" if "slots" in deck else "cards")
    others = [_unread(key, value) for key, value in deck.items() if key not in read]
    title = [ListedLine(0, name, Role.TITLE)] if name else []
    return Listing.of(name, [*title, *map(line_for, heroes + cards), *filter(None, others)])


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A card listed twice has its copies added up, where a JSON reader would keep the last."""
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data and _is_card(key):
            value = copies_of(key, data[key]) + copies_of(key, value)
        elif key in data and key in ("heroes", "cards", "slots"):
            raise BadInput(f'This JSON gives "{key}" twice. Join the two lists.')
        data[key] = value
    return data


def _is_card(key: object) -> bool:
    return isinstance(key, str) and bool(key in index().by_code or named(one_line(key)))


def _unread(key: object, value: object) -> ListedLine | None:
    """Another field is worth a line only if it holds cards."""
    cards = list(filter(_is_card, value)) if isinstance(value, Mapping | list | tuple) else []
    if not cards:
        return None
    field = one_line(str(key))
    text = f"{field}: {', '.join(cards)}"
    if field in _SIDEBOARDS:
        return ListedLine(0, text, Role.SIDEBOARD)
    return ListedLine(0, text, Role.DOUBT, doubt=f'The cards under "{field}" were left out.')


def _check_depth(data: object) -> None:
    level = [data]
    for _ in range(MOST_DEPTH + 1):
        level = [
            child
            for value in level
            if isinstance(value, dict | list)
            for child in (value.values() if isinstance(value, dict) else value)
        ]
    if level:
        raise too_deep()


def _the_deck(data: object) -> Mapping[str, Any]:
    if isinstance(data, list) and data and isinstance(data[0], dict):
        if "cardRow" in data[0] or "databaseId" in data[0]:
            raise BadInput("This is a DragnCards table file. Use the deck's .o8d file instead.")
        if len(data) > 1 and ("slots" in data[0] or "cards" in data[0]):
            raise BadInput(f"This file holds {len(data)} decks. Import one at a time.")
        data = data[0]
    if isinstance(data, Mapping):
        if data.get("success") is False:
            raise BadInput(
                "RingsDB gave no deck: there is none with that number, or its owner has not "
                f"turned on “Share my decks”. It said: {one_line(str(data.get('error')))}"
            )
        for key, game in _OTHER_GAMES.items():
            if key in data:
                raise BadInput(f"This deck is for another game, {game}.")
        if "slots" in data or ("heroes" in data and "cards" in data):
            return data
    raise BadInput('This JSON is not a deck: it needs "slots", or "heroes" and "cards".')


def _entries(field: str, value: object, listed_as: str = "") -> Iterator[Entry]:
    if isinstance(value, Mapping):
        pairs = sorted(value.items(), key=lambda pair: str(pair[0]))
    elif isinstance(value, list | tuple | None):
        pairs = [(key, 1) for key in value or ()]
    else:
        raise BadInput(f"The deck's {field} must be a list of codes, or codes with their copies.")
    check_count(len(pairs))
    for key, count in pairs:
        if isinstance(key, bool) or not isinstance(key, str | int):
            raise BadInput(f"Among the deck's {field}, {one_line(str(key))} is not a card code.")
        text = one_line(str(key))
        copies = copies_of(text, count)
        if text.isdigit():
            yield Entry("", copies, code=text.zfill(_CODE_LENGTH), listed_as=listed_as)
        else:
            yield Entry(text, copies, listed_as=listed_as)
