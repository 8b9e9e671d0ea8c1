"""Rulings on the player cards of The Hobbit's two boxes."""

from support.card_table import Table

BEORN, ORCS = "131005", "Dol Guldur Orcs"


def test_beorn_takes_no_attachment_healing_or_bonus():
    hand = ["Citadel Plate", "Lore of Imladris", "For Gondor!"]
    t = (
        Table([BEORN, "Glóin", "Bifur"], hand=hand, resources=4)
        .set(BEORN, damage=3)
        .begin("planning")
    )
    assert not t.offers("Lore of Imladris")
    assert t.choose("Citadel Plate").options == ["gloin", "bifur"]
    assert t.choose("Bifur", "For Gondor!").stat(BEORN, "attack") == 5


def test_dori_may_take_beorns_damage():
    t = (
        Table([BEORN], allies=["131009"], engaged=[ORCS])
        .begin("combat")
        .choose("Beorn", "Use Dori")
    )
    assert (t[BEORN].damage, t["Dori"].damage) == (0, 1)


def test_beorns_pool_is_not_immune():
    t = Table([BEORN, "Théodred"]).begin("quest").commit("Beorn", "Théodred")
    assert t.choose("Use Théodred", "Beorn")[BEORN].resources == 1


def test_fortune_or_fate_revives_beorn():
    t = Table(["Eleanor"], hand=["Fortune or Fate"], discard=[BEORN], resources=5).begin("planning")
    assert BEORN in t.choose("Fortune or Fate")


def test_a_kill_by_the_dwarrowdelf_axe_earns_no_foe_hammer():
    t = Table(["Legolas", "Thalin"], hand=["Foe-hammer"], engaged=["King Spider"])
    t.attach("Dwarrowdelf Axe", "Thalin").begin("combat").choose("Legolas").attack("King Spider")
    assert "King Spider" not in t.choose("Use Dwarrowdelf Axe")
    assert t.kind != "response"


def test_aragorn_on_loan_resets_each_players_threat_once():
    t = Table(["04053", "Eleanor", "Gimli"], hand=["Desperate Alliance"], threat=43)
    t.seat(["Thalin"], threat=30).begin("refresh").choose(
        "Use Aragorn", "Desperate Alliance", "Aragorn"
    )
    assert t.choose("Use Aragorn").threats == [30, 9]
    assert not t.begin("refresh").offers("Use Aragorn")


def test_gloin_gains_nothing_for_damage_that_dori_takes():
    t = (
        Table(["Glóin"], allies=["131009"], engaged=[ORCS])
        .begin("combat")
        .choose("pass", "Use Dori")
    )
    assert (t["Dori"].damage, t["Glóin"].resources, t.kind) == (2, 0, "attack")
