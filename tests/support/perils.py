"""Positions that most tests of an encounter card begin with.

Beravor's Action makes the game wait at every window for as long as she is ready.
"""

from support.card_table import Table

PARTY = ["Gimli", "Beravor"]  # 2 willpower, attack and defence each; 5 and 4 hit points
GUARD = "Guard of the Citadel"  # 1 willpower, 1 attack, no defence, 2 hit points
ORCS = "Dol Guldur Orcs"  # 2 threat, 2 attack, no defence, 3 hit points
ROAD = "Old Forest Road"  # 1 threat, 3 quest points


def table(heroes=PARTY, **position):
    if position.get("filler") == 0:  # it is the encounter deck that should be bare
        position.setdefault("deck", [GUARD] * 5)
    return Table(heroes, **position)


def staging(t, *questers):
    """Commit these of the first player's characters, and nobody else's, and start revealing."""
    t.begin("quest").commit(*questers)
    while t.kind == "commit":
        t.commit()
    while t.kind == "action" and t.game.question.about == "3.2":
        t.choose("pass")
    return t


def revealed(*cards, questers=(), **position):
    return staging(table(encounter=cards, **position), *questers)


def defended(t, defender):
    """Up to the shadow card of the first attack. With no `defender` it is undefended."""
    t.begin("combat").until("defend").choose(defender or "pass")
    while t.kind == "action" and t.game.question.about == "6.4.1":
        t.choose("pass")
    return t


def shadowed(*cards, enemy=ORCS, defender="Gimli", **position):
    return defended(table(engaged=[enemy], encounter=cards, **position), defender)
