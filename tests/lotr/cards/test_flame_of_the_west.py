"""The Flame of the West: player cards."""

import pytest

from lonehand.games.lotr.printed import Sphere
from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
EOWYN, BEREGOND, IMRAHIL, HALBARAD, GHAN = "145002", "145003", "145005", "145006", "145007"


def test_eowyn_starts_3_lower():
    assert Table.dealt("passage-through-mirkwood", [EOWYN]).threat == 9 - 3


def test_eowyn_strikes_once_a_game():
    t = Table([EOWYN]).set(EOWYN, exhausted=True).begin("quest").choose("Use Éowyn")
    assert (t.threat, t.stat(EOWYN, "attack"), t.kind) == (28, 10, "commit")
    assert t.begin("planning").kind == "commit"


def test_beregond_calms_the_player_whom_he_defends_unharmed():
    t = Table(["Gimli"], engaged=[ORCS]).seat([BEREGOND]).begin("combat")
    assert t.choose("pass", "Beregond", "Use Beregond").threats == [24, 25]
    assert Table([BEREGOND], engaged=[SPAWN]).begin("combat").choose("Beregond").kind != "response"


def test_grimbold():
    t = (
        Table(["Gimli"], allies=["Grimbold"], engaged=[SPAWN])
        .begin("combat")
        .choose("Use Grimbold")
    )
    assert (t.kind, t.pile("discard")) == ("attack", ["Grimbold"])


def test_prince_imrahil_leads_while_a_hero_lies_fallen():
    t = Table(["Eleanor"], allies=[IMRAHIL], hand=["Fortune or Fate"], engaged=[SPAWN]).begin(
        "combat"
    )
    t.choose("Eleanor").until("commit")
    assert (t.result, t[IMRAHIL].printed.type, t[IMRAHIL].resources) == (None, "hero", 1)
    t.set(IMRAHIL, resources=5).begin("planning").choose("Fortune or Fate")
    assert t[IMRAHIL].printed.type == "ally"


def test_halbarad():
    t = Table(["Glóin"], hand=[HALBARAD], engaged=[ORCS, "Wargs"], staging=[SPAWN], resources=2)
    t.begin("planning").choose("Halbarad")
    assert (t.stat(ORCS, "engagement"), t.stat(SPAWN, "engagement")) == (20, 32)


def test_ghan_buri_ghan_quests_by_the_land_and_travels_for_nothing():
    assert Table(["Gimli"], allies=[GHAN], active="The Brown Lands").stat(GHAN, "willpower") == 5
    t = (
        Table(["Gimli"], allies=[GHAN], staging=["Necromancer's Pass"])
        .begin("travel")
        .choose("Use Ghân")
    )
    assert (t.zone("active"), GHAN in t) == (["Necromancer's Pass"], False)


def test_sterner_than_steel():
    t = Table(["Gimli"], hand=["Sterner than Steel"], engaged=["King Spider"], encounter=[ORCS])
    t.attach("Dwarven Axe", "Gimli").begin("combat").choose("Gimli", "Sterner than Steel")
    assert t["Gimli"].damage == 3 - 2


@pytest.mark.parametrize(("enemy", "damage"), [("Marsh Adder", 0), (SPAWN, 1)])
def test_desperate_defense_readies_an_unharmed_sentinel(enemy, damage):
    t = Table(["Aragorn", "Eleanor"], hand=["Desperate Defense"], engaged=[enemy])
    t.set("Eleanor", resources=1).begin("combat").choose("Aragorn", "Desperate Defense")
    assert (t["Aragorn"].damage, t["Aragorn"].exhausted) == (damage, bool(damage))


def test_golden_shield():
    t = Table(["Éowyn"], engaged=["Hill Troll"]).attach("Golden Shield", "Éowyn").begin("combat")
    assert t.choose("Éowyn", "Use Golden Shield")["Éowyn"].damage == 6 - 1 - 4


def test_livery_of_the_tower():
    t = Table(["Eleanor", "Gimli"], engaged=[SPAWN], resources=2).attach(
        "Livery of the Tower", "Eleanor"
    )
    assert t.begin("combat").choose("Eleanor", "Use Livery").options == ["2", "1"]
    assert (t.choose("2")["Eleanor"].damage, t["Eleanor"].resources) == (1, 0)


def test_roheryn_charges_an_enemy_engaged_by_choice():
    t = Table(["Aragorn", "Gimli"], staging=[SPAWN]).attach("Roheryn", "Aragorn").begin("encounter")
    assert (t.choose(SPAWN, "Use Roheryn")[SPAWN].damage, t["Aragorn"].exhausted) == (1, True)
    assert has(t.game, t["Aragorn"], Sphere.TACTICS)
    t = Table(["Aragorn"], staging=[ORCS]).attach("Roheryn", "Aragorn").begin("encounter")
    assert t.choose("pass").kind == "defend"
