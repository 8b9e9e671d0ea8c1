"""OCTGN's `.o8d` files."""

import html
from collections.abc import Iterator
from io import StringIO
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.listing import (
    MOST_DEPTH,
    Entry,
    ListedLine,
    Listing,
    Role,
    check_lines,
    copies_of,
    line_for,
    one_line,
    too_deep,
)

GAME_ID = "a21af4e8-be4b-4cda-a6b6-534f9717391f"
# The format has no place for a deck's name, so we keep it in the notes.
NAME_NOTE = "Deck name: "
_SCENARIO_SECTIONS = ("quest", "encounter", "second quest deck")


def parse(text: str) -> Listing:
    root = _tree(text)
    if root.tag != "deck":
        raise BadInput(f"This XML file is not an OCTGN deck: it holds <{one_line(root.tag)}>.")
    if root.get("game", GAME_ID).strip().lower() != GAME_ID:
        raise BadInput(
            "This OCTGN deck is for another game, not The Lord of the Rings: The Card Game."
        )
    lines = [line for part in root for line in _lines(part)]
    has_scenario = any(line.role is Role.DOUBT for line in lines)
    entries = [entry for line in lines for entry in line.entries]
    if has_scenario and not any(entry.listed_as == "hero" for entry in entries):
        raise BadInput(
            "This is a scenario file (quest and encounter cards), not a player deck. "
            "The scenarios are built in: choose one when you set up a game."
        )
    notes = root.findtext("notes", "").strip()
    name = notes.removeprefix(NAME_NOTE).splitlines()[0] if notes.startswith(NAME_NOTE) else ""
    return Listing.of(name, [ListedLine(0, name, Role.TITLE), *lines] if name else lines)


def _lines(part: Element) -> Iterator[ListedLine]:
    """A section's heading and cards. A card outside any section is in the deck too."""
    name = one_line(part.get("name", "")) if part.tag == "section" else ""
    cards = list(part.iter("card"))
    if cards and name.lower() in _SCENARIO_SECTIONS:
        yield ListedLine(
            0, name, Role.DOUBT, doubt=f"The file's {name.lower()} cards were left out."
        )
        return
    if cards and name:
        yield ListedLine(0, name, Role.HEADING)
    if name.lower() == "sideboard":
        for card in cards:
            yield ListedLine(0, one_line(f"{card.get('qty', '1')}x {card.text}"), Role.SIDEBOARD)
    else:
        yield from map(line_for, _entries(part, name.lower()))


def _entries(section: Element, title: str) -> Iterator[Entry]:
    for card in section.iter("card"):
        label = one_line(html.unescape(one_line(card.text or "")))
        copies = copies_of(label or "a card", card.get("qty", "1"))
        octgn_id = card.get("id", "").strip().lower()
        yield Entry(label, copies, octgn_id=octgn_id, listed_as=title)


def _tree(text: str) -> Element:
    depth = elements = 0
    element: Element
    try:
        for event, element in iterparse(StringIO(text), ("start", "end"), forbid_dtd=True):
            depth += 1 if event == "start" else -1
            elements += event == "start"
            check_lines(elements, "elements")
            if depth > MOST_DEPTH:
                raise too_deep()
            element.tag = element.tag.rpartition("}")[2]
    except DefusedXmlException:
        raise BadInput(
            "This XML file declares a DOCTYPE or entities, which are refused: no deck needs them."
        ) from None
    except ParseError as error:
        raise BadInput(f"This .o8d file is damaged XML: {error}.") from None
    return element
