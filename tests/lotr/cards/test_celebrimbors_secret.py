"""Celebrimbor's Secret: player cards."""

import pytest

from lonehand.games.lotr.printed import Keyword, Sphere
from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table
from support.playing import (
    GUARD,
    IDLER,
    ROAD,
    holding,
    play,
    played,
    wearing,
)


def test_galadriel_spares_a_new_ally():
    maid = "Galadriel's Handmaiden"
    t = played(maid, ["Galadriel"], f"Use {maid}", "Use Galadriel", allies=[GUARD])
    assert (t.threat, t.pile("hand")) == (23, [GUARD])
    t.commit(maid, GUARD)
    assert (t[maid].exhausted, t[GUARD].exhausted) == (False, True)


def test_galadriel_never_quests():
    assert not Table(["Galadriel", "Gimli"]).begin("quest").until("commit").offers("Galadriel")


def test_orophin():
    assert played("Orophin", ["Glóin"], "Use Orophin", discard=[IDLER, GUARD]).pile("hand") == [
        IDLER
    ]


def test_henneth_annun_guard():
    t = played("Henneth Annûn Guard", ["Gimli"], "Yes", "Use Henneth", "Gimli")
    assert (t.threat, t.stat("Gimli", "defence")) == (26, 4)
    assert has(t.game, t["Gimli"], Keyword.SENTINEL)


def test_charge_of_the_rohirrim():
    t = holding("Charge of the Rohirrim", ["Éomer", "Dúnhere"]).attach("Rohan Warhorse", "Éomer")
    play(t.begin("quest"), "Charge of the Rohirrim")
    assert (t.stat("Éomer", "attack"), t.stat("Dúnhere", "attack")) == (6, 2)


def test_mirror_of_galadriel():
    t = wearing("Mirror of Galadriel", ["Galadriel"], deck=["Gandalf"]).begin("planning")
    assert t.choose("Use Mirror", "Gandalf").pile("discard") == ["Gandalf"]


def test_wandering_ent():
    assert played("Wandering Ent", ["Mirlonde"])["Wandering Ent"].exhausted


@pytest.mark.parametrize(("active", "defence"), [(None, 2), (ROAD, 3)])
def test_cloak_of_lorien(active, defence):
    assert (
        wearing("Cloak of Lórien", ["Legolas"], active=active).stat("Legolas", "defence") == defence
    )


def test_nenya():
    t = wearing("Nenya", ["Galadriel", "Gimli"]).begin("quest").choose("Use Nenya")
    assert (t.stat("Gimli", "willpower"), t["Galadriel"].exhausted) == (6, True)
    assert has(t.game, t["Galadriel"], Sphere.LORE)


def test_heir_of_mardil_readies_a_hero_who_gains_resources():
    t = wearing("Heir of Mardil", ["Gimli"]).attach("Steward of Gondor", "Gimli")
    t.set("Gimli", exhausted=True).begin("planning").choose("Use Steward", "Use Heir")
    assert not t["Gimli"].exhausted
