"""A Journey to Rhosgobel: player cards."""

import pytest

from lonehand.games.lotr import aspects
from lonehand.games.lotr.printed import Sphere
from lonehand.games.lotr.rules.modifiers import lasting
from support.card_table import Table

GUARD, ORCS, ROAD = "Guard of the Citadel", "Dol Guldur Orcs", "Old Forest Road"
IMRAHIL, EYRIE, MATHOM = "Prince Imrahil", "To the Eyrie", "Ancient Mathom"
ESCORT, VASSAL, GUARDIAN = "Escort from Edoras", "Vassal of the Windlord", "Winged Guardian"
PAIR = ["Gimli", "Legolas"]


def test_prince_imrahil_readies_once_a_round_when_a_character_leaves():
    t = Table([IMRAHIL, "Gimli"], allies=[GUARD, GUARD], engaged=[ORCS, "Wargs", "King Spider"])
    t.set(IMRAHIL, exhausted=True).begin("combat").choose(ORCS, GUARD, "Use Prince Imrahil")
    assert not t[IMRAHIL].exhausted
    t.choose("Wargs", IMRAHIL, GUARD)
    assert (t.kind, t[IMRAHIL].exhausted, GUARD in t) == ("attack", True, False)


def test_prince_imrahil_ignores_an_enemy_that_leaves():
    t = Table([IMRAHIL], engaged=[ORCS]).attach("Forest Snare", ORCS).begin("combat")
    assert t.attack(ORCS).state.round == 2


def test_dunedain_quest_gives_willpower_and_moves():
    t = Table(["Glóin", "Gimli"], hand=["Dúnedain Quest"], resources=2).begin("planning")
    assert t.choose("Dúnedain Quest", "Gimli").stat("Gimli", "willpower") == 3
    t.choose("Dúnedain Quest")
    assert (t.stat("Gimli", "willpower"), t.stat("Glóin", "willpower")) == (2, 3)


def test_parting_gifts_moves_resources_from_a_leadership_hero():
    t = Table(["Glóin", *PAIR], hand=["Parting Gifts"], resources=3).begin("planning")
    t.choose("Parting Gifts", "Legolas", "2")
    assert [hero.resources for hero in t.state.party] == [1, 3, 5]


def test_landroval_brings_a_destroyed_hero_back_fresh_with_one_damage():
    t = Table(PAIR, allies=["Landroval"], engaged=["Rupert"], resources=2)
    t.attach("Dwarven Axe", "Legolas").set("Legolas", damage=2).begin("combat")
    hero = t.choose("Legolas", "Use Landroval")["Legolas"]
    assert (hero.damage, hero.resources, hero.exhausted) == (1, 0, False)
    assert (t.pile("hand"), t.pile("discard")) == (["Landroval"], ["Dwarven Axe"])


def test_landroval_works_once_a_game_for_all_copies():
    t = Table(PAIR, allies=["Landroval"], engaged=["Rupert", "Morris"]).begin("combat")
    t.choose("Rupert", "Legolas", "Use Landroval").put("Landroval", "party")
    t.game.ask_again()
    assert (t.choose("Legolas").kind, t.pile("discard")) == ("attack", ["Legolas"])


def test_landroval_cannot_save_a_discarded_hero():
    t = Table(PAIR, allies=["Landroval"], engaged=["Muck Adder"]).begin("combat")
    assert t.choose("Legolas").kind == "attack"


def test_landroval_is_too_late_for_the_last_hero():
    t = Table(["Legolas"], allies=["Landroval"], engaged=["Hill Troll"]).begin("combat")
    assert t.choose("Legolas").result.cause == "all heroes are dead"


def test_to_the_eyrie_exhausts_an_eagle_to_take_a_destroyed_ally_into_hand():
    t = Table(["Gimli"], allies=[GUARD, VASSAL], hand=[EYRIE], engaged=[ORCS], resources=2)
    t.begin("combat").choose(GUARD, EYRIE)
    assert (t.pile("hand"), t.pile("discard"), t[VASSAL].exhausted) == ([GUARD], [EYRIE], True)


def test_to_the_eyrie_does_not_take_an_older_copy_as_well():
    cards = {"hand": [EYRIE] * 2, "discard": [GUARD], "resources": 4}
    t = Table(["Gimli"], allies=[GUARD, VASSAL, GUARDIAN], engaged=[ORCS], **cards)
    assert t.begin("combat").choose(GUARD, EYRIE, VASSAL).kind == "attack"


def test_escort_from_edoras_quests_for_four_and_is_discarded():
    t = Table(["Gimli"], allies=[ESCORT])
    assert t.stat(ESCORT, "willpower") == 2
    t.begin("quest").commit(ESCORT)
    assert (t.quest.progress, t.pile("discard")) == (4 - 2, [ESCORT])


def test_escort_from_edoras_is_discarded_after_a_failure_too_but_only_if_committed():
    t = Table(["Gimli"], allies=[ESCORT, ESCORT], staging=["The Brown Lands"]).begin("quest")
    assert t.commit("escort-from-edoras").zone("party") == ["Gimli", ESCORT]


def test_ancient_mathom_draws_three_when_its_location_is_explored():
    t = Table(["Éowyn", "Gimli"], hand=[MATHOM], active=ROAD, resources=1).begin("planning")
    t.choose(MATHOM).commit("Éowyn", "Gimli").choose(f"Use {MATHOM}")
    assert (len(t.state.hand), t.pile("discard")) == (3, [MATHOM])


def test_haldir_of_lorien_is_ranged():
    t = Table(["Gimli"], allies=["Haldir of Lórien"], engaged=["Mirkwood Flock"]).begin("combat")
    assert t.options == ["haldir-of-lorien", "pass"]


@pytest.mark.parametrize(("moved", "staged"), [(2, ["Wargs"]), (3, [])])
def test_infighting_moves_damage_between_enemies(moved, staged):
    t = Table(["Bilbo Baggins"], hand=["Infighting"], engaged=["Hill Troll"], staging=["Wargs"])
    t.set("Bilbo Baggins", resources=1).set("Hill Troll", damage=4).begin("planning")
    t.choose("Infighting", str(moved))
    assert (t["Hill Troll"].damage, t.zone("staging")) == (4 - moved, staged)


def test_radagast_collects_a_resource_that_pays_only_for_creatures():
    t = Table(["Éowyn"], allies=["Radagast"], hand=[VASSAL, "Blade of Gondolin"]).begin("resource")
    assert not t.until("2.2").offers("Blade of Gondolin")
    assert (t.choose(VASSAL)["Radagast"].resources, t["Éowyn"].resources) == (0, 1)


def test_radagast_spends_his_resources_to_heal_a_creature():
    t = Table(["Gimli"], allies=["Radagast", "Landroval"]).set("Gimli", damage=1)
    t.set("Radagast", resources=4).set("Landroval", damage=3).begin("planning")
    assert t.choose("Radagast").options == ["3", "2", "1"]
    assert (t.choose("2")["Landroval"].damage, t["Radagast"].resources) == (1, 2)


def test_parting_gifts_reaches_the_pool_of_an_immune_hero():
    t = Table(["131005", "Gimli", "Théodred"], hand=["Parting Gifts"]).set("Beorn", resources=1)
    lasting(t.game, "a test", aspects.tag(Sphere.LEADERSHIP), [t["Beorn"]])
    t.begin("planning").choose("Parting Gifts", "Gimli")
    assert (t["Beorn"].resources, t["Gimli"].resources) == (0, 1)
