"""The card game's table drawn in text: a line a card, zone by zone."""

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from lonehand.engine.questions import Json
from lonehand.games.lotr.display.faces import every_face

ZONES = {
    "quest": "Quest",
    "active": "Active",
    "staging": "Staging",
    "engaged": "Engaged",
    "held": "Held",
    "prison": "Captive",
    "party": "Party",
}
SHORT_STATS = {"willpower": "will", "hit_points": "hp", "quest_points": "quest points"}


def draw(position: Json, whole: bool) -> RenderableType:
    """With `whole`, each card's ability is spelt out."""
    view = position["view"]
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold")
    decks = f"deck {view['deck_size']}, encounter deck {view['encounter_deck_size']}"
    table.add_row("Threat", Text(str(view["threat"]), "bold").append(f"  {decks}", "not bold dim"))
    for zone, title in ZONES.items():
        for number, card in enumerate(view[zone]):
            table.add_row("" if number else title, _line(card, whole))
    if whole:
        for number, card in enumerate(view["hand"]):
            table.add_row("" if number else "Hand", _hand_line(card))
    elif view["hand"]:
        priced = (f"{card['name']} ({_price(card)})" for card in view["hand"])
        table.add_row("Hand", Text(", ".join(priced)))
    for number, note in enumerate(filter(None, [view["extra_card"], *view["reminders"]])):
        table.add_row("" if number else "Note", Text(note, "yellow"))
    return table


def marks_on(view: Json, subject: str | None) -> str:
    """What tells a card on the table from another copy of it."""
    cards = (card for zone in ZONES for card in view[zone] if card["id"] == subject)
    return ", ".join(mark for card in cards for mark in _marks(card))


def _price(card: Json) -> str:
    return f"{card['cost']} {every_face()[card['code']]['sphere']}"


def _hand_line(card: Json) -> Text:
    face = every_face()[card["code"]]
    about = [f"{_price(card)} {face['type']}", *_numbers(face["stats"]), *face["keywords"]]
    line = Text(card["name"]).append(f"  {', '.join(about)}", "dim")
    if card["why_not"]:
        line.append(f"  ({card['why_not']})", "yellow")
    return _with_summary(line, card)


def _numbers(stats: Json) -> list[str]:
    return [f"{SHORT_STATS.get(stat, stat)} {number}" for stat, number in stats.items()]


def _line(card: Json, whole: bool) -> Text:
    line = Text(card["name"], "dim" if card["exhausted"] else "")
    face, about = every_face()[card["code"]], _numbers(card["stats"])
    if face["type"] == "hero" and about:
        about.insert(0, face["sphere"])
    if face["type"] == "enemy" and card["zone"] == "staging":
        about.insert(0, f"engages at {face['engagement']}")
    if whole and about:
        about += [*face["keywords"], *card["granted"]]
    line.append(f"  {', '.join(about)}", "dim")
    if marks := _marks(card):
        line.append(f"  {', '.join(marks)}", "yellow")
    return _with_summary(line, card) if whole else line


def _marks(card: Json) -> list[str]:
    marks = [f"{name} {card[name]}" for name in ("damage", "resources", "progress") if card[name]]
    marks += [name for name in ("exhausted", "committed") if card[name]]
    marks += card["bans"]
    marks += [f"with {attachment['name']}" for attachment in card["attachments"]]
    return marks


def _with_summary(line: Text, card: Json) -> Text:
    return line.append(f"\n  {card['summary']}", "italic dim") if card["summary"] else line
