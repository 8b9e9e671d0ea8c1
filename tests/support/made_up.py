"""A card that nothing in the program has been told about."""

from dataclasses import replace
from itertools import count

from lonehand.games.lotr.abilities import ABILITIES, TEXTS, Target
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.rules.table import enemies
from lonehand.games.lotr.vocabulary.declare import card
from support.card_table import code

NUMBERS = count()
AN_ENEMY = Target("choose an enemy", lambda g, use: enemies(g), "no enemy")


def made_up_ally(monkeypatch):
    """For a fixture: an ally with only 1 hit point. The bot caches, so its code is always new."""
    new = f"made-up-{next(NUMBERS)}"
    scout = PRINTED[code("Snowbourn Scout")]
    printed = replace(scout, code=new, name="Stranger", slug="stranger", defence=0)
    monkeypatch.setitem(PRINTED, new, printed)
    yield card(new)
    del TEXTS[new]
    for key in [key for key, ability in ABILITIES.items() if ability.code == new]:
        del ABILITIES[key]
