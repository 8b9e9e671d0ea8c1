"""Short ways to a card that has just been played or used."""

from lonehand.games.lotr.printed import PRINTED
from support.card_table import Table, code

GUARD, PATROL, ORCS = "Guard of the Citadel", "East Bight Patrol", "Dol Guldur Orcs"
SPIDER, SPAWN, ROAD = "King Spider", "Ungoliant's Spawn", "Old Forest Road"
IDLER = "Henamarth Riversong"  # a Silvan ally whose Action keeps every window open


def holding(card, heroes, hand=(), resources=5, **position):
    return Table(heroes, hand=[card, *hand], resources=resources, **position)


def play(t, card, *choices):
    """Play it from hand, and split its cost in the first way offered."""
    __tracebackhide__ = True
    t.choose(f"play:{PRINTED[code(card)].slug}")
    if t.kind == "pay":
        t.choose(t.options[0])
    return t.choose(*choices)


def played(card, heroes, *choices, phase="planning", **position):
    __tracebackhide__ = True
    return play(holding(card, heroes, **position).begin(phase), card, *choices)


def can_play(t, card):
    return f"play:{PRINTED[code(card)].slug}" in t.options


def wearing(attachment, heroes, **position):
    """The first hero bears it."""
    return Table(heroes, **position).attach(attachment, heroes[0])
