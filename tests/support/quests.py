"""Play a quest from its real set-up, naming each encounter card as it comes."""

import pytest

from support.card_table import Table

in_both_modes = pytest.mark.parametrize("mode", [(), ("easy",)], ids=["normal", "easy"])


def set_out(scenario, mode, *first_reveals):
    """Round 1 at threat 29, with 19 willpower: Éowyn 4, Gimli 2, Legolas 1 and six allies of 2."""
    heroes = ["Éowyn", "Gimli", "Legolas"]
    t = Table.dealt(
        scenario, heroes, encounter=first_reveals, rules=mode, table=("encounter-deck",)
    )
    for ally in ["Rivendell Minstrel", "West Road Traveller"] * 3:
        t.put(ally, "party")
    t.game.ask_again()
    return t


def send_everyone(t, but=None):
    __tracebackhide__ = True
    able = t.until("commit").options
    return t.commit(*[option for option in able if option not in ("done", but)])
