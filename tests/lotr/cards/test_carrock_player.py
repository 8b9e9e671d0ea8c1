"""Conflict at the Carrock: player cards."""

import pytest

from support.card_table import Table

GUARD, ORCS, SCOUT = "Guard of the Citadel", "Dol Guldur Orcs", "Snowbourn Scout"
FRODO, BILBO, BRAND = "Frodo Baggins", "Bilbo Baggins", "A Burning Brand"
STRANGER, ANGUISH = "Nor am I a Stranger", "Gollum's Anguish"


def test_frodo_baggins_takes_damage_as_threat_once_a_phase():
    t = Table([FRODO, "Gimli"], engaged=["Hill Troll", "Black Forest Bats"]).begin("combat")
    t.choose("Hill Troll", "pass", FRODO, "Use Frodo")
    assert (t[FRODO].damage, t.threat) == (0, 25 + 6)  # and the Troll has no excess
    t.choose("pass", FRODO)
    assert (t[FRODO].damage, t.kind) == (1, "attack")


def test_frodo_baggins_keeps_his_clue_and_escapes_the_muck_adder():
    t = Table([FRODO], engaged=["Muck Adder"]).attach("Signs of Gollum", FRODO).begin("combat")
    assert t.choose("pass", "Use Frodo")["Signs of Gollum"].host == "frodo-baggins"


def test_dunedain_warning_gives_defence_and_moves():
    t = Table(["Glóin", "Gimli"], hand=["Dúnedain Warning"], resources=1).begin("planning")
    assert t.choose("Dúnedain Warning", "Gimli").stat("Gimli", "defence") == 3
    t.choose("Dúnedain Warning")
    assert (t.stat("Gimli", "defence"), t.stat("Glóin", "defence")) == (2, 2)


def test_second_breakfast_returns_the_topmost_attachment():
    discard = ["Dwarven Axe", "Citadel Plate", GUARD]
    t = Table(["Glóin"], hand=["Second Breakfast"], discard=discard, resources=1).begin("planning")
    assert t.choose("Second Breakfast").pile("hand") == ["Citadel Plate"]


def test_second_breakfast_needs_a_discarded_attachment():
    t = Table(["Glóin"], hand=["Second Breakfast"], discard=[GUARD], resources=1)
    assert t.begin("planning").kind == "commit"


def test_beorning_beekeeper_stings_only_staged_enemies():
    t = Table(["Gimli"], allies=["Beorning Beekeeper"], staging=["Wargs", "Louis"], engaged=[ORCS])
    t.begin("planning").choose("Beekeeper")
    assert [t[enemy].damage for enemy in ("Wargs", "Louis", ORCS)] == [1, 1, 0]
    assert t.pile("discard") == ["Beorning Beekeeper"]


def test_born_aloft_returns_its_ally_to_hand():
    t = Table(["Gimli"], allies=[GUARD], hand=["Born Aloft"]).begin("planning")
    t.choose("Play Born Aloft", "Use Born Aloft")
    assert (t.pile("hand"), t.pile("discard")) == ([GUARD], ["Born Aloft"])


def test_eomund_readies_rohan_characters_when_he_leaves_play():
    t = Table(["Dúnhere", "Gimli"], allies=["Éomund", SCOUT], engaged=["Wargs"])
    for name in ("Dúnhere", "Gimli", SCOUT):
        t.set(name, exhausted=True)
    t.put(ORCS, "engaged")
    t.begin("combat").choose("Wargs", "Éomund", "Use Éomund")
    assert [t[name].exhausted for name in ("Dúnhere", SCOUT, "Gimli")] == [False, False, True]


def test_nor_am_i_a_stranger_makes_a_character_rohan():
    t = Table(["Eleanor"], hand=[STRANGER, "Astonishing Speed"], resources=4).begin("planning")
    assert not t.offers("Astonishing Speed")
    assert t.choose(STRANGER, "pass", "Astonishing Speed").stat("Eleanor", "willpower") == 1 + 2


def test_longbeard_map_maker_buys_willpower_for_the_phase():
    maker = "Longbeard Map-Maker"
    t = Table([BILBO, "Gimli"], allies=[maker], resources=2).begin("quest").choose(maker, maker)
    assert (t.stat(maker, "willpower"), t[BILBO].resources, t["Gimli"].resources) == (3, 0, 2)
    assert t.commit().stat(maker, "willpower") == 1


def test_a_burning_brand_goes_on_a_lore_character():
    t = Table([BILBO, "Gimli"], allies=["Haldir of Lórien", GUARD], hand=[BRAND], resources=2)
    assert t.begin("planning").choose(BRAND).options == ["bilbo-baggins", "haldir-of-lorien"]


def test_a_burning_brand_exhausts_to_cancel_one_shadow_effect():
    t = Table([BILBO, "Gimli"], engaged=["Dol Guldur Beastmaster"], encounter=[ANGUISH] * 2)
    t.attach(BRAND, BILBO).begin("combat").choose(BILBO, BRAND)
    assert (t[BRAND].exhausted, t.threat, t.kind) == (True, 25 + 4, "attack")


@pytest.mark.parametrize("defender", ["Gimli", "pass"])
def test_a_burning_brand_does_nothing_unless_its_bearer_defends(defender):
    t = Table([BILBO, "Gimli"], engaged=[ORCS], encounter=[ANGUISH]).attach(BRAND, BILBO)
    assert t.begin("combat").choose(defender).threat == 25 + 4
