"""The card game's table drawn in text: a line a card, zone by zone."""

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from lonehand.engine.questions import Json

ZONES = {
    "quest": "Quest",
    "active": "Active",
    "staging": "Staging",
    "engaged": "Engaged",
    "held": "Held",
    "prison": "Captive",
    "party": "Party",
}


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
            table.add_row("" if number else "Hand", _with_summary(Text(card["name"]), card))
    elif view["hand"]:
        table.add_row("Hand", Text(", ".join(card["name"] for card in view["hand"])))
    return table


def _line(card: Json, whole: bool) -> Text:
    line = Text(card["name"], "dim" if card["exhausted"] else "")
    stats = ", ".join(f"{stat} {n}" for stat, n in card["stats"].items())
    line.append(f"  {stats.replace('_', ' ')}", "dim")
    marks = [f"{name} {card[name]}" for name in ("damage", "resources", "progress") if card[name]]
    marks += [name for name in ("exhausted", "committed") if card[name]]
    marks += [f"with {attachment['name']}" for attachment in card["attachments"]]
    if marks:
        line.append(f"  {', '.join(marks)}", "yellow")
    return _with_summary(line, card) if whole else line


def _with_summary(line: Text, card: Json) -> Text:
    return line.append(f"\n  {card['summary']}", "italic dim") if card["summary"] else line
