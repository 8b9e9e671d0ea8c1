"""Assault on Osgiliath: player cards."""

from support.card_table import Table
from support.playing import GUARD, ORCS, PATROL, ROAD, SPAWN, SPIDER, holding, play, played, wearing


def test_faramir():
    assert (
        Table(["06081"], staging=[ORCS, SPIDER, ROAD], engaged=[PATROL]).stat("Faramir", "attack")
        == 4
    )


def test_sword_of_morthond():
    t = played("Sword of Morthond", ["Glóin"], allies=[GUARD, "Ethir Swordsman"])
    assert t.stat(GUARD, "willpower") == 2


def test_men_of_the_west():
    t = played("Men of the West", ["Glóin"], "2", discard=["Forlong", GUARD, "Forlong"])
    assert (t.pile("hand"), t["Glóin"].resources) == (["Forlong"] * 2, 3)


def test_knight_of_minas_tirith():
    t = played("Knight of Minas Tirith", ["Gimli"], "Use Knight", staging=[SPIDER])
    assert (t.engaged(0), t[SPIDER].damage) == ([SPIDER], 2)
    assert t["Knight of Minas Tirith"].exhausted


def test_gondorian_fire():
    t = wearing("Gondorian Fire", ["Eleanor"], resources=3).begin("quest").choose("Use Gondorian")
    assert t.stat("Eleanor", "attack") == 3


def test_pelargir_shipwright():
    t = Table(["Éowyn", "Eleanor", "Gimli"], allies=["Pelargir Shipwright"]).seat(["Dúnhere"])
    assert t.stat("Pelargir Shipwright", "willpower") == 2


def test_ranger_bow():
    t = (
        wearing("Ranger Bow", ["Aragorn"], staging=[ORCS])
        .begin("planning")
        .choose("Use Ranger Bow")
    )
    assert (t[ORCS].damage, t["Aragorn"].exhausted) == (1, True)


def test_forest_patrol():
    t = holding("Forest Patrol", ["Beravor"], staging=[SPAWN, ORCS]).attach("Ithilien Pit", SPAWN)
    assert play(t.begin("planning"), "Forest Patrol")[SPAWN].damage == 3


def test_palantir_leaves_the_order_alone():
    t = wearing("Palantir", ["Gimli", "Thalin"], encounter=[ORCS, ROAD, SPIDER]).begin("planning")
    before = list(t.state.encounter_deck.top)
    t.choose("Use Palantir", "Enemy")
    assert (len(t.pile("hand")), t.threat, list(t.state.encounter_deck.top)) == (2, 27, before)


def test_map_of_earnil_plays_a_discarded_spirit_event():
    t = wearing("Map of Earnil", ["Dúnhere"], discard=["Astonishing Speed"], resources=3)
    t.begin("quest").choose("Use Map")
    assert (t.stat("Dúnhere", "willpower"), t.pile("discard")) == (1 + 2, ["Map of Earnil"])
