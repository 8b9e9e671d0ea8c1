"""Core Set: Leadership. Unless a test says otherwise, staging reveals a location of threat 2."""

import pytest

from support.card_table import Table

GUARD, ORCS, SCOUT = "Guard of the Citadel", "Dol Guldur Orcs", "Snowbourn Scout"


def test_aragorn_pays_to_ready_and_still_quests():
    t = Table(["Aragorn", "Éowyn"], resources=1).begin("quest").commit("Aragorn", "Éowyn")
    t.choose("Use Aragorn")
    assert (t["Aragorn"].exhausted, t["Aragorn"].resources, t.quest.progress) == (False, 0, 6 - 2)


def test_aragorn_cannot_spend_another_heros_resource():
    t = Table(["Aragorn", "Glóin"]).set("Glóin", resources=3).begin("quest").commit("Aragorn")
    assert (t.kind, t["Aragorn"].exhausted) == ("travel", True)


def test_theodred_gives_a_resource_to_a_questing_hero():
    t = Table(["Théodred", "Éowyn", "Gimli"], allies=[GUARD]).begin("quest")
    t.commit("Théodred", "Éowyn", GUARD).choose("Use Théodred")
    assert t.options == ["theodred", "eowyn"]
    assert (t.choose("Éowyn")["Éowyn"].resources, t.kind) == (1, "travel")


def test_theodred_gives_nothing_when_he_stays_behind():
    assert Table(["Théodred", "Éowyn"]).begin("quest").commit("Éowyn").kind == "travel"


def test_gloin_gains_for_the_damage_just_taken():
    t = Table(["Glóin"], encounter=[ORCS]).set("Glóin", damage=1).begin("quest").commit("Glóin")
    assert t.choose("Use Glóin")["Glóin"].resources == 2


def test_gloin_gains_nothing_for_what_his_defence_stops():
    t = Table(["Glóin", "Gimli"], engaged=["King Spider"]).begin("combat")
    assert t.choose("Glóin", "Use Glóin")["Glóin"].resources == 3 - 1


def test_guard_of_the_citadel_enters_ready_and_quests():
    t = Table(["Glóin"], hand=[GUARD], resources=2).begin("planning").choose(f"Play {GUARD}")
    assert (t.commit("Glóin", GUARD).quest.progress, t["Glóin"].resources) == (2 + 1 - 2, 0)


def test_faramir_inspires_everyone_for_one_phase():
    t = Table(["Éowyn"], allies=["Faramir", GUARD]).begin("quest").commit("Éowyn", GUARD)
    t.until("3.3").choose("Use Faramir")
    assert (t.quest.progress, t["Faramir"].exhausted) == (5 + 2 - 2, True)
    assert t.stat("Éowyn", "willpower") == 4


def test_son_of_arnor_engages_a_staged_enemy_whatever_its_cost():
    t = Table(["Glóin"], staging=["Marsh Adder", "Wargs"], hand=["Son of Arnor"], resources=3)
    t.begin("planning").choose("Play Son of Arnor", "Use Son of Arnor", "Marsh Adder")
    assert (t.zone("engaged"), t.zone("staging")) == (["Marsh Adder"], ["Wargs"])


def test_son_of_arnor_may_leave_the_enemy_alone():
    t = Table(["Glóin"], staging=["Wargs"], hand=["Son of Arnor"], resources=3).begin("planning")
    assert t.choose("Play Son of Arnor", "pass").zone("engaged") == []


@pytest.mark.parametrize("location", ["Forest Gate", "Old Forest Road"])
def test_snowbourn_scout_explores_a_staged_or_active_location(location):
    t = Table(
        ["Glóin"], staging=["Forest Gate"], active="Old Forest Road", hand=[SCOUT], resources=1
    )
    t.begin("planning").choose(f"Play {SCOUT}", f"Use {SCOUT}", location)
    assert (t[location].progress, t["Forest Gate"].progress + t["Old Forest Road"].progress) == (
        1,
        1,
    )


def test_silverlode_archer_is_ranged():
    t = Table(["Gimli"], allies=["Silverlode Archer"], engaged=[ORCS], hand=["Rain of Arrows"])
    t.set("Gimli", resources=1).begin("planning").choose("Rain of Arrows")
    assert (t["Silverlode Archer"].exhausted, t[ORCS].damage) == (True, 1)


def test_longbeard_orc_slayer_wounds_every_orc_in_play():
    slayer, enemies = "Longbeard Orc Slayer", ["Chieftan Ufthak", "Wargs", ORCS]
    t = Table(["Glóin"], staging=enemies[:2], engaged=enemies[2:], hand=[slayer], resources=4)
    t.begin("planning").choose(f"Play {slayer}", f"Use {slayer}")
    assert [t[enemy].damage for enemy in enemies] == [1, 0, 1]


def test_brok_ironfist_replaces_a_dwarf_hero_without_cost_or_sphere():
    t = Table(["Gimli", "Eleanor"], staging=["Hummerhorns"], hand=["Brok Ironfist"] * 2)
    t.begin("encounter").choose("Hummerhorns", "Gimli", "Brok Ironfist")
    assert (t.zone("party"), t.pile("hand")) == (["Eleanor", "Brok Ironfist"], ["Brok Ironfist"])
    assert t.kind == "defend"  # he is unique, so the second copy is not offered


@pytest.mark.parametrize("fallen", ["Eleanor", "Veteran Axehand"])
def test_brok_ironfist_ignores_other_heroes_and_dwarf_allies(fallen):
    t = Table(
        ["Gimli", "Eleanor"],
        allies=["Veteran Axehand"],
        engaged=["Hill Troll"],
        hand=["Brok Ironfist"],
    )
    assert (t.begin("combat").choose(fallen).kind, fallen in t) == ("attack", False)


def test_ever_vigilant_readies_an_ally_but_no_hero():
    t = Table(["Glóin"], allies=[GUARD], hand=["Ever Vigilant"], resources=1).begin("quest")
    t.commit("Glóin", GUARD).choose("Ever Vigilant")
    assert (t[GUARD].exhausted, t["Glóin"].exhausted, t.quest.progress) == (False, True, 3 - 2)


def test_common_cause_trades_one_heros_action_for_anothers():
    t = Table(["Glóin", "Éowyn"], hand=["Common Cause"]).begin("quest").commit("Éowyn")
    t.choose("Common Cause")
    assert (t["Glóin"].exhausted, t["Éowyn"].exhausted) == (True, False)


@pytest.mark.parametrize("questers", [[], ["Glóin", "Eleanor"]])
def test_common_cause_needs_one_hero_ready_and_another_exhausted(questers):
    t = Table(["Glóin", "Eleanor"], hand=["Common Cause"]).begin("quest").commit(*questers)
    assert t.kind == "travel"


def test_for_gondor_arms_all_and_shields_gondor_for_one_phase():
    t = Table(["Glóin"], allies=[GUARD], engaged=[ORCS], hand=["For Gondor!"], resources=2)
    t.begin("combat").choose("For Gondor!")
    assert (t.stat("Glóin", "attack"), t.stat("Glóin", "defence")) == (3, 1)
    assert (t.stat(GUARD, "attack"), t.stat(GUARD, "defence")) == (2, 1)
    assert t.stat(ORCS, "attack") == 2
    assert t.choose(GUARD).until("commit").stat(GUARD, "attack") == 1


def test_sneak_attack_lends_an_ally_of_any_sphere_for_the_phase():
    t = Table(["Glóin"], hand=["Sneak Attack", "Beorn"], resources=1).begin("quest")
    t.choose("Sneak Attack").commit("Glóin", "Beorn").until("travel")
    assert (t.quest.progress, t.pile("hand"), t.zone("party")) == (3 - 2, ["Beorn"], ["Glóin"])


def test_sneak_attack_does_not_return_a_dead_ally():
    t = Table(["Glóin"], hand=["Sneak Attack", "Faramir"], engaged=["Hill Troll"], resources=1)
    t.begin("combat").choose("Sneak Attack").until("defend").choose("Faramir").until("commit")
    assert t.pile("discard") == ["Sneak Attack", "Faramir"]


def test_valiant_sacrifice_draws_two_for_an_ally():
    cards = {"hand": ["Valiant Sacrifice"], "deck": ["Feint", "Beorn"], "resources": 1}
    t = Table(["Glóin"], allies=[GUARD], engaged=[ORCS], **cards).begin("combat")
    assert t.choose(GUARD, "Valiant Sacrifice").pile("hand") == ["Feint", "Beorn"]


def test_valiant_sacrifice_ignores_a_hero():
    t = Table(["Glóin", "Eleanor"], engaged=["Hill Troll"], hand=["Valiant Sacrifice"], resources=1)
    assert t.begin("combat").choose("Eleanor").kind == "attack"


def test_grim_resolve_readies_characters_but_not_attachments():
    t = Table(["Glóin"], allies=[GUARD], hand=["Grim Resolve"], resources=5)
    t.attach("Steward of Gondor", "Glóin").set("Steward of Gondor", exhausted=True)
    t.begin("quest").commit("Glóin", GUARD).choose("Grim Resolve")
    assert [t[name].exhausted for name in ("Glóin", GUARD, "Steward of Gondor")] == [
        False,
        False,
        True,
    ]


def test_steward_of_gondor_yields_two_until_it_readies():
    t = Table(["Glóin", "Éowyn"], hand=["Steward of Gondor"]).set("Glóin", resources=2)
    t.begin("planning").choose("Play Steward", "Éowyn", "Use Steward")
    assert (t["Glóin"].resources, t["Éowyn"].resources, t.kind) == (0, 2, "commit")


def test_steward_of_gondor_makes_its_hero_gondor():
    t = Table(["Glóin"], engaged=[ORCS], hand=["For Gondor!"], resources=2)
    t.attach("Steward of Gondor", "Glóin").begin("combat").choose("For Gondor!")
    assert t.stat("Glóin", "defence") == 1 + 1


@pytest.mark.parametrize(("hero", "is_spirit"), [("Aragorn", True), ("Glóin", False)])
def test_celebrians_stone(hero, is_spirit):
    t = Table([hero], hand=["Celebrían's Stone", "Wandering Took"], resources=4).begin("planning")
    t.choose("Celebrían's Stone")
    assert (t.stat(hero, "willpower"), t.offers("Wandering Took")) == (2 + 2, is_spirit)
