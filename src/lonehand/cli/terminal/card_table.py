"""The card game's table drawn in text: a line a card, zone by zone."""

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from lonehand.cli.output import printable
from lonehand.engine.questions import Json
from lonehand.games.lotr.display.faces import face_of

SHARED_ZONES = {
    "quest": "Quest",
    "active": "Active",
    "staging": "Staging",
    "campaign": "Campaign",
    "prison": "Captive",
    "out-of-play": "Out of play",
}
OWN_ZONES = {"engaged": "Engaged", "held": "Held", "party": "Party", "on_deck": "On deck"}
ZONES = SHARED_ZONES | OWN_ZONES
SHORT_STATS = {"willpower": "will", "hit_points": "hp", "quest_points": "quest points"}


def draw(position: Json, whole: bool) -> RenderableType:
    """With `whole`, each card's ability is spelt out."""
    view = position["view"]
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold")
    encounters = f"encounter deck {view['encounter_deck_size']}"
    shared = len(view["seats"]) > 1
    if shared:
        table.add_row("Table", Text(encounters, "dim"))
    else:
        decks = f"  deck {view['deck_size']}, {encounters}"
        table.add_row("Threat", Text(str(view["threat"]), "bold").append(decks, "not bold dim"))
    _add_zones(table, SHARED_ZONES, view, whole)
    for seat in view["seats"]:
        if shared:
            table.add_row()
            table.add_row(Text(seat["name"], "cyan"), _standing(seat))
        _add_zones(table, OWN_ZONES, seat, whole)
        _add_hand(table, "Hand", seat["hand"], whole)
        _add_hand(table, "Top card", seat["top_card"], whole)
    for number, note in enumerate(filter(None, [view["extra_card"], *view["reminders"]])):
        table.add_row("" if number else "Note", Text(note, "yellow"))
    return table


def who_answers(view: Json, seat: int) -> str:
    """What goes before a question's prompt."""
    asked = view["seats"][seat]
    if len(view["seats"]) == 1:
        return ""
    return "For the table: " if asked["bot"] else f"{asked['name']}: "


def marks_on(view: Json, subject: str | None) -> str:
    """What tells a card on the table from another copy of it."""
    seats = view["seats"]
    for holder, zones in [(view, SHARED_ZONES), *((seat, OWN_ZONES) for seat in seats)]:
        for card in (card for zone in zones for card in holder[zone] if card["id"] == subject):
            whose = [holder["name"]] if holder is not view and len(seats) > 1 else []
            return ", ".join([*whose, *_marks(card)])
    return ""


def _standing(seat: Json) -> Text:
    if seat["eliminated"]:
        return Text("out of the game", "red")
    roles = ["first player"] * seat["first"] + ["the bot"] * seat["bot"]
    about = ", ".join([printable(seat["deck_name"]), f"deck {seat['deck_size']}", *roles])
    return Text(f"threat {seat['threat']}", "bold").append(f"  {about}", "not bold dim")


def _add_zones(table: Table, zones: dict[str, str], holder: Json, whole: bool) -> None:
    for zone, title in zones.items():
        for number, card in enumerate(holder[zone]):
            table.add_row("" if number else title, _line(card, whole))


def _add_hand(table: Table, heading: str, hand: list[Json], whole: bool) -> None:
    if whole:
        for number, card in enumerate(hand):
            table.add_row("" if number else heading, _hand_line(card))
    elif hand:
        table.add_row(heading, Text(", ".join(_in_brief(card, hand) for card in hand)))


def _in_brief(card: Json, hand: list[Json]) -> str:
    shared = any(each["name"] == card["name"] and each["code"] != card["code"] for each in hand)
    name = face_of(card["code"])["title"] if shared else card["name"]
    return f"{name} ({', '.join([_price(card), *_remarks(card)])})"


def _remarks(card: Json) -> list[str]:
    return [remark["text"] for remark in card["remarks"]]


def _price(card: Json) -> str:
    return f"{card['cost']} {face_of(card['code'])['sphere']}"


def _hand_line(card: Json) -> Text:
    face = face_of(card["code"])
    about = [f"{_price(card)} {face['type']}", *_numbers(face["stats"]), *face["keywords"]]
    about += [remark for remark in _remarks(card) if remark not in about]
    line = Text(face["title"]).append(f"  {', '.join(about)}", "dim")
    if card["why_not"]:
        line.append(f"  ({card['why_not']})", "yellow")
    return _with_summary(line, card)


def _numbers(stats: Json) -> list[str]:
    return [f"{SHORT_STATS.get(stat, stat)} {number}" for stat, number in stats.items()]


def _line(card: Json, whole: bool) -> Text:
    line = Text(card["name"], "dim" if card["exhausted"] else "")
    face, about = face_of(card["code"]), _numbers(card["stats"])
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
    named = face_of(card["code"])["token_names"].get("resources", "resource")
    tokens = {"damage": "damage", "resources": f"{named}s", "progress": "progress"}
    marks = [f"{name} {card[kind]}" for kind, name in tokens.items() if card[kind]]
    marks += [name for name in ("exhausted", "committed") if card[name]]
    marks += [*card["bans"], *_remarks(card)]
    for each in card["attachments"]:
        marks.append(f"{'guards' if each['zone'] == 'guarded' else 'with'} {each['name']}")
    return marks


def _with_summary(line: Text, card: Json) -> Text:
    return line.append(f"\n  {card['summary']}", "italic dim") if card["summary"] else line
