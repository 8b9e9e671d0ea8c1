"""The Dread Realm: player cards."""

import pytest

from support.card_table import Table, code

GUARD, ORCS, SPIDER = "Guard of the Citadel", "Dol Guldur Orcs", "King Spider"
SPAWN = "Ungoliant's Spawn"


def test_arwen_pays_a_noldor_or_aragorn_once_a_round():
    t = Table(["10140", "Gimli"], hand=["Feint"] * 2).seat(["Aragorn"]).begin("quest")
    assert not t.choose("Use Arwen").offers("Gimli")
    assert (t.choose("Aragorn")["Aragorn"].resources, t.kind) == (1, "commit")


def test_eothain_readies_when_a_rohan_ally_is_discarded():
    t = Table(["Gimli"], allies=["Éothain", "Westfold Horse-Breaker"]).set("Gimli", exhausted=True)
    t.set("Éothain", exhausted=True).begin("quest").choose("Use Westfold", "Use Éothain")
    assert not t["Éothain"].exhausted


def test_eothain_ignores_an_ally_that_is_destroyed():
    t = Table(["Gimli"], allies=["Éothain", "Snowbourn Scout"], engaged=[ORCS])
    assert t.set("Éothain", exhausted=True).begin("combat").choose("Snowbourn").kind == "attack"


@pytest.mark.parametrize(("enemy", "offered"), [("Dol Guldur Beastmaster", True), (SPIDER, False)])
def test_sword_of_numenor_pays_for_a_large_kill(enemy, offered):
    t = Table(["Aragorn"], engaged=[enemy]).attach("10142", "Aragorn").set(enemy, damage=2)
    assert t.begin("combat").attack(enemy).offers("Use Sword") == offered
    if offered:
        assert t.choose("Use Sword").until("commit")["Aragorn"].resources == 1 + 1


def test_fornost_bowman():
    assert Table(["Gimli"], allies=["10143"], engaged=[ORCS, SPIDER]).stat("10143", "attack") == 3


@pytest.mark.parametrize("way", [["play:hour-of-wrath", "Gimli"], ["valour", "Player 2"]])
def test_hour_of_wrath(way):
    t = Table(["Thalin"], hand=["10144"], resources=4, threat=40)
    t.seat(["Gimli"], engaged=[ORCS, "Wargs"]).begin("combat").choose(*way, ORCS, "Gimli", "Gimli")
    assert (t.attack(ORCS)["Gimli"].exhausted, ORCS in t) == (False, False)


def test_elven_light_returns_from_the_discard_pile_and_draws():
    t = (
        Table(["Eleanor"], discard=["Elven-light"], resources=2)
        .begin("quest")
        .choose("Elven-light")
    )
    assert (t.pile("hand"), t["Eleanor"].resources, t.kind) == (["Elven-light", GUARD], 1, "commit")


@pytest.mark.parametrize(
    ("singer", "beloved", "stats"),
    [("Glorfindel", "Aragorn", [5, 6, 5]), ("Aragorn", "Glorfindel", [5, 5, 3])],
)
def test_tale_of_tinuviel(singer, beloved, stats):
    t = Table(["Eleanor", singer], hand=["10146"]).seat([beloved]).set("Eleanor", resources=1)
    t.set(beloved, exhausted=True).begin("quest").choose("Tale of Tinúviel")
    assert (t[singer].exhausted, t[beloved].exhausted) == (True, False)
    assert [t.stat(beloved, stat) for stat in ("willpower", "attack", "defence")] == stats


def test_galadhrim_healer_heals_one_players_heroes():
    t = Table(["Rossiel"], hand=["10147"], resources=2).seat(["Gimli", "Glóin"])
    for hero in ("Rossiel", "Gimli", "Glóin"):
        t.set(hero, damage=2)
    t.begin("planning").choose("Play Galadhrim", "Use Galadhrim", "Player 2")
    assert [t[hero].damage for hero in ("Rossiel", "Gimli", "Glóin")] == [2, 1, 1]


def test_weather_stained_cloak_spares_only_a_quester():
    t = Table(["Aragorn"], encounter=[ORCS]).attach("10148", "Aragorn").begin("quest")
    assert t.commit("Aragorn").choose("Use Weather")["Aragorn"].damage == 1
    t = Table(["Aragorn"], engaged=[SPIDER]).attach("10148", "Aragorn").begin("combat")
    assert t.choose("pass")["Aragorn"].damage == 3


def test_sword_thain_makes_a_hero_of_a_unique_ally_with_a_sphere():
    t = Table(["Gimli"], allies=["Faramir", "Gandalf", GUARD], hand=["Sword-thain"], resources=4)
    t.begin("planning").choose("Sword-thain").until("refresh").until("commit")
    assert (t["Faramir"].printed.type, t["Faramir"].resources) == ("hero", 1)


def test_the_thain_is_an_ally_again_without_the_title():
    t = Table(["Gimli"], allies=["Beorn"], hand=["Sword-thain"], engaged=[ORCS], resources=4)
    t.state.encounter_deck.put_on_top(code("Dry Watercourse"), code("Forest Spider"))
    t.begin("planning").choose("Sword-thain").until("defend").choose("Gimli").until("attack")
    assert (t["Beorn"].printed.type, t.pile("discard")) == ("ally", ["Sword-thain"])
