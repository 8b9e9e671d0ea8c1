"""One small deck, written out by hand in every format that Lonehand reads."""

import json

NAME = "Riders & Rangers"
HEROES = {"01001", "01007", "02001"}
CARDS = {"01022": 1, "01027": 2, "01046": 2, "01073": 3, "02006": 3}

_GROUPS = {
    "Hero": [
        (1, "Aragorn", "Core Set", "01001"),
        (1, "Éowyn", "Core Set", "01007"),
        (1, "Bilbo Baggins", "The Hunt for Gollum", "02001"),
    ],
    "Ally": [
        (3, "Gandalf", "Core Set", "01073"),
        (3, "Westfold Horse-Breaker", "The Hunt for Gollum", "02006"),
    ],
    "Attachment": [(2, "Celebrían's Stone", "Core Set", "01027")],
    "Event": [
        (1, "For Gondor!", "Core Set", "01022"),
        (2, "The Galadhrim's Greeting", "Core Set", "01046"),
    ],
}
_SIDEBOARD = [(2, "Feint", "Core Set", "01034"), (1, "Gandalf", "Core Set", "01073")]
_CREDIT = "Decklist built and published on RingsDB"


def octgn_id(code):
    """A Core Set card's id ends in its number."""
    ending = {"02001": "1c9001", "02006": "1c9009"}.get(code, f"0c9{code[2:]}")
    return f"51223bd0-ffd1-11df-a976-080120{ending}"


def o8d(sections, game="a21af4e8-be4b-4cda-a6b6-534f9717391f"):
    """`sections` maps each name to (copies, label, OCTGN id) triples."""
    lines = ['<?xml version="1.0" encoding="utf-8" standalone="yes"?>', f'<deck game="{game}">']
    for name, cards in sections.items():
        lines.append(f'  <section name="{name}" shared="False">')
        lines += [f'    <card qty="{n}" id="{key}">{label}</card>' for n, label, key in cards]
        lines.append("  </section>")
    return "\n".join([*lines, "  <notes><![CDATA[]]></notes>", "</deck>"])


def _popup(title, part, group, hero, card, end="\n"):
    def listed(cards, is_hero=False):
        form = hero if is_hero else card
        return [
            form.format(n=n, name=name, pack=pack, url=f"http://ringsdb.com/card/{code}")
            for n, name, pack, code in cards
        ]

    lines = [title, "", part.format("Main Deck"), ""]
    for heading, cards in _GROUPS.items():
        count = sum(copies for copies, *_ in cards)
        lines += [group.format(f"{heading} ({count})"), *listed(cards, heading == "Hero"), ""]
    lines += ["3 Heroes,  11  Cards", "Cards up to The Hunt for Gollum", ""]
    lines += [part.format("Sideboard"), "", group.format("Event (3)"), *listed(_SIDEBOARD), ""]
    return end.join([*lines, f"{_CREDIT}: http://ringsdb.com/decklist/view/7"])


def _download():
    lines = [NAME, "", "Packs: From Core Set (2) to The Hunt for Gollum", ""]
    headings = ("Heroes (3)", "Allies (2)", "Attachments (1)", "Events (2)", "Sideboard")
    for heading, cards in zip(headings, [*_GROUPS.values(), _SIDEBOARD], strict=True):
        lines += [heading, "", *(f"{n}x {name} ({pack})" for n, name, pack, _ in cards), "", ""]
    return "\r\n".join(lines)


RINGSDB_JSON = {
    "id": 7,
    "name": NAME,
    "heroes": dict.fromkeys(sorted(HEROES), 1),
    "slots": {**dict.fromkeys(sorted(HEROES), 1), **CARDS},
    "sideslots": {"01034": 2, "01073": 1},
    "is_published": True,
}

SAMPLES = {
    "o8d": o8d(
        {
            section: [(n, name, octgn_id(code)) for n, name, _, code in cards]
            for section, cards in {**_GROUPS, "Sideboard": _SIDEBOARD}.items()
        }
    ),
    "download": _download(),
    "plain": _popup(NAME, "{}", "{}", "{name} ({pack})", "{n}x {name} ({pack})"),
    "markdown": _popup(
        f"#{NAME}",
        "##*{}*",
        "###{}",
        "*  [{name}]({url}) _({pack})_",
        "* {n}x [{name}]({url}) _({pack})_",
    ),
    "bbcode": _popup(
        f"[b]{NAME}[/b]",
        "[i]{}[/i]",
        "[b]{}[/b]",
        "[url={url}]{name}[/url] [i]({pack})[/i]",
        "{n}x [url={url}]{name}[/url] [i]({pack})[/i]",
    ),
    "html": _popup(
        "<p><b>Riders &amp; Rangers</b></p>",
        "<p><i>{}</i></p>",
        "<p><b>{}</b>",
        '<a href="{url}" target="_blank">{name}</a> <i>({pack})</i>',
        '{n}x <a href="{url}" target="_blank">{name}</a> <i>({pack})</i>',
        end="<br>",
    ),
    "json": json.dumps(RINGSDB_JSON, indent=1),
    "typed": f"{NAME}\n\naragorn\neowyn\nBilbo Baggins\n\n3x Gandalf\nwestfold horse breaker x3\n"
    "2 Celebrían's Stone\nfor gondor\nGaladhrim's Greeting (2)\n\nSideboard\n2 Feint\n",
}
