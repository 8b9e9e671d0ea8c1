"""Writing a deck in the two formats that other programs read. Both import back the same."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.decks.formats.octgn import GAME_ID, NAME_NOTE
from lonehand.games.lotr.decks.known_cards import MESSENGER_MARK, index
from lonehand.games.lotr.printed import PACKS, PRINTED, CardType, Printed

_PLURALS = {
    "hero": "Heroes",
    "contract": "Contracts",
    "ally": "Allies",
    "attachment": "Attachments",
    "event": "Events",
    CardType.SIDE_QUEST: "Side Quests",
}
_ONLY_IF_HELD = ("contract", CardType.SIDE_QUEST)
_XML_DECLARATION = '<?xml version="1.0" encoding="utf-8" standalone="yes"?>'


def to_text(deck: DeckList) -> str:
    """Laid out as RingsDB's text download, whose headings count titles."""
    used = {PRINTED[code].pack for code in (*deck.heroes, *deck.cards)}
    packs = [pack for pack in PACKS.values() if pack in used] or [PACKS["core"]]
    span = packs[0] if len(packs) == 1 else f"From {packs[0]} to {packs[-1]}"
    lines = [deck.name, "", f"Packs: {span}"]
    for card_type, cards in _sections(deck):
        lines += ["", f"{_PLURALS[card_type]} ({len(cards)})"]
        lines += [f"{copies}x {_label(card, card_type)} ({card.pack})" for card, copies in cards]
    return "\n".join(lines) + "\n"


def to_o8d(deck: DeckList) -> str:
    root = Element("deck", game=GAME_ID)
    for card_type, cards in _sections(deck):
        name = "Side Quest" if card_type == CardType.SIDE_QUEST else card_type.title()
        section = SubElement(root, "section", name=name, shared="False")
        for card, copies in cards:
            octgn_id = index().by_code[card.code].octgn_ids[0]
            SubElement(section, "card", qty=str(copies), id=octgn_id).text = _label(card, card_type)
    SubElement(root, "notes").text = NAME_NOTE + deck.name
    indent(root)
    return f"{_XML_DECLARATION}\n{tostring(root, encoding='unicode')}\n"


def _sections(deck: DeckList) -> list[tuple[str, list[tuple[Printed, int]]]]:
    sections = [(card_type, _of_type(deck, card_type)) for card_type in _PLURALS]
    return [(kind, cards) for kind, cards in sections if cards or kind not in _ONLY_IF_HELD]


def _label(card: Printed, section: str) -> str:
    return card.name if card.type == section else f"{MESSENGER_MARK} {card.name}"


def _of_type(deck: DeckList, card_type: str) -> list[tuple[Printed, int]]:
    if card_type == "hero":
        return [(PRINTED[code], 1) for code in deck.heroes]
    cards = [
        (PRINTED[code], n) for code, n in deck.cards.items() if PRINTED[code].type == card_type
    ]
    return sorted(cards, key=lambda pair: pair[0].slug)
