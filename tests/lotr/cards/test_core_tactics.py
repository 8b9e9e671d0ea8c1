"""Core Set: Tactics. Unless a test says otherwise, shadow cards are blank."""

import pytest

from support.card_table import Table

GUARD, ORCS, TROLL = "Guard of the Citadel", "Dol Guldur Orcs", "Hill Troll"
ADDER, SPEARMAN, BLADE = "Marsh Adder", "Gondorian Spearman", "Blade of Gondolin"


def snared(heroes, enemy, **cards):
    return Table(heroes, engaged=[enemy], **cards).attach("Forest Snare", enemy)


def test_gimli_hits_harder_for_each_wound():
    t = snared(["Gimli"], ADDER).set("Gimli", damage=3).begin("combat").attack(ADDER)
    assert t[ADDER].damage == 2 + 3 - 1


@pytest.mark.parametrize(("attackers", "progress"), [(["Legolas", "Eleanor"], 2), (["Aragorn"], 0)])
def test_legolas_makes_progress_from_a_kill_that_he_shares(attackers, progress):
    t = snared(["Legolas", "Aragorn", "Eleanor"], ORCS).begin("combat").attack(ORCS, *attackers)
    if progress:
        t.choose("Use Legolas")
    assert (ORCS in t, t.quest.progress, t.kind) == (False, progress, "commit")


def test_legolas_makes_nothing_of_a_wound():
    assert snared(["Legolas"], ADDER).begin("combat").attack(ADDER).kind == "commit"


@pytest.mark.parametrize(("quester", "damage"), [("Thalin", 1), ("Gimli", 0)])
def test_thalin_wounds_only_revealed_enemies_and_only_while_questing(quester, damage):
    t = Table(["Thalin", "Gimli"], staging=["Wargs"], encounter=["Wolf Rider", TROLL])
    t.begin("quest").commit(quester)
    assert [t[enemy].damage for enemy in ("Wolf Rider", TROLL, "Wargs")] == [damage, damage, 0]


def test_veteran_axehand_fights():
    t = snared(["Gimli"], ADDER, hand=["Veteran Axehand"], resources=2).begin("planning")
    t.choose("Veteran Axehand").attack(ADDER, "Veteran Axehand")
    assert t[ADDER].damage == 2 - 1


def test_gondorian_spearman_wounds_the_attacker_through_its_defence():
    t = Table(["Gimli"], allies=[SPEARMAN], engaged=[TROLL]).begin("combat")
    assert t.choose(SPEARMAN, f"Use {SPEARMAN}")[TROLL].damage == 1


def test_gondorian_spearman_does_nothing_when_another_defends():
    t = Table(["Gimli"], allies=[SPEARMAN], engaged=[ORCS]).begin("combat").choose("Gimli")
    assert (t.kind, t[ORCS].damage) == ("attack", 0)


def test_horseback_archer_is_ranged():
    t = Table(["Gimli"], allies=["Horseback Archer"], engaged=[ORCS], hand=["Rain of Arrows"])
    t.set("Gimli", resources=1).begin("planning").choose("Rain of Arrows")
    assert (t["Horseback Archer"].exhausted, t[ORCS].damage) == (True, 1)


def test_beorn_rages_once_and_is_shuffled_away():
    t = snared(["Gimli"], TROLL, allies=["Beorn"], filler=0).begin("combat").choose("Use Beorn")
    assert not t.offers("Use Beorn")
    t.attack(TROLL, "Beorn")
    # He was the whole deck, so the next round's draw is Beorn.
    assert (t[TROLL].damage, "Beorn" in t, t.pile("hand")) == (3 + 5 - 3, False, ["Beorn"])


def test_beorn_stays_if_he_does_not_rage():
    assert "Beorn" in snared(["Gimli"], TROLL, allies=["Beorn"]).begin("combat").until("commit")


@pytest.mark.parametrize(("first", "in_hand"), [("sneak-away", True), ("beorn-departs", False)])
def test_beorn_on_a_sneak_attack_leaves_as_you_choose(first, in_hand):
    t = Table(["Glóin"], hand=["Sneak Attack", "Beorn"], resources=1).begin("planning")
    t.choose("Sneak Attack", "Use Beorn", first)
    assert ("Beorn" in t.pile("hand"), len(t.state.deck)) == (in_hand, 20 + (not in_hand))


def test_blade_mastery_lasts_the_whole_phase():
    t = Table(["Gimli"], engaged=["King Spider"], hand=["Blade Mastery"], resources=1)
    t.attach("Unexpected Courage", "Gimli").begin("combat").choose("Blade Mastery", "Gimli")
    t.until("6.4.3").choose("Unexpected Courage").attack("King Spider")
    assert (t["Gimli"].damage, t["King Spider"].damage) == (3 - 3, 3 - 1)
    assert t.stat("Gimli", "defence") == 2


def test_rain_of_arrows_hits_engaged_enemies_only():
    t = Table(
        ["Legolas"], engaged=[ORCS, TROLL], staging=["Wargs"], hand=["Rain of Arrows"], resources=1
    )
    t.begin("planning").choose("Rain of Arrows")
    assert [t[enemy].damage for enemy in (ORCS, TROLL, "Wargs")] == [1, 1, 0]


def test_rain_of_arrows_needs_an_archer():
    t = Table(["Gimli"], engaged=[ORCS], hand=["Rain of Arrows"], resources=1).begin("planning")
    assert t.why_not("Rain of Arrows") == "needs a ready Ranged character"


def test_feint_stops_one_enemy_for_one_combat():
    t = Table(["Gimli"], engaged=[TROLL, ORCS], hand=["Feint"], resources=1).begin("encounter")
    assert t.state.phase == "combat"
    assert t.choose("Feint", TROLL).game.question.about is t[ORCS]
    assert t.choose("Gimli").until("next-attacker").options == ["hill-troll", "dol-guldur-orcs"]


def test_quick_strike_exhausts_one_character_to_attack_at_once():
    t = Table(["Gimli", "Aragorn"], engaged=[ADDER], hand=["Quick Strike"], resources=1)
    t.begin("planning").choose("Quick Strike", "Aragorn")
    assert (t[ADDER].damage, t["Aragorn"].exhausted, t["Gimli"].exhausted) == (3 - 1, True, False)


def test_quick_strike_reaches_the_staging_area_only_with_dunhere():
    t = Table(["Gimli", "Dúnhere"], staging=[ADDER], hand=["Quick Strike"], resources=1)
    t.begin("planning").choose("Quick Strike")
    assert (t[ADDER].damage, t["Dúnhere"].exhausted) == (2 + 1 - 1, True)


def test_thicket_of_spears_takes_one_from_each_of_three_heroes_and_stops_every_attack():
    heroes = ["Gimli", "Legolas", "Thalin"]
    t = Table(heroes, engaged=[TROLL, ORCS], hand=["Thicket of Spears"], resources=3)
    t.begin("combat").choose("Thicket of Spears")
    assert ([t[hero].resources for hero in heroes], t.kind) == ([2, 2, 2], "attack")


def test_swift_strike_answers_any_defender_and_can_end_the_attack():
    t = Table(["Gimli"], allies=[GUARD], engaged=["East Bight Patrol"], hand=["Swift Strike"])
    t.set("Gimli", resources=2).begin("combat").choose(GUARD, "Swift Strike")
    assert (t.zone("engaged"), t[GUARD].damage) == ([], 0)


def test_swift_strike_needs_a_defender():
    t = Table(["Gimli"], engaged=[ORCS], hand=["Swift Strike"], resources=2).begin("combat")
    assert t.choose("pass").kind == "attack"


def test_stand_together_adds_defences_and_one_defender_takes_the_damage():
    t = Table(["Gimli", "Denethor"], engaged=[TROLL], hand=["Stand Together"]).begin("combat")
    t.choose("Stand Together").until("defenders").choose("Gimli", "Denethor")
    assert t.until("damage").choose("Gimli")["Gimli"].damage == 6 - 2 - 3
    assert t["Denethor"].damage == 0


def test_stand_together_is_still_defended_when_one_defender_falls():
    cards = {"engaged": [TROLL], "hand": ["Stand Together"], "encounter": ["Pursued by Shadow"]}
    t = Table(["Gimli"], allies=[GUARD], **cards).begin("combat")
    assert t.choose("Stand Together", "Gimli", GUARD)["Gimli"].damage == 6 - 2


@pytest.mark.parametrize(("enemy", "damage"), [("Dol Guldur Beastmaster", 2), (ADDER, 1)])
def test_blade_of_gondolin_bites_orcs(enemy, damage):
    t = snared(["Thalin"], enemy).attach(BLADE, "Thalin").begin("combat").attack(enemy)
    assert t[enemy].damage == damage


def test_blade_of_gondolin_makes_progress_from_its_heros_kill():
    t = snared(["Thalin"], ORCS).attach(BLADE, "Thalin").begin("combat").attack(ORCS)
    assert t.choose(f"Use {BLADE}").quest.progress == 1


def test_blade_of_gondolin_does_nothing_for_another_hero():
    t = snared(["Thalin", "Aragorn"], ORCS).attach(BLADE, "Thalin").begin("combat")
    assert t.attack(ORCS, "Aragorn").kind == "commit"
    t = snared(["Thalin", "Gimli"], ORCS).attach(BLADE, "Thalin").begin("combat")
    assert t.attack(ORCS, "Gimli")[ORCS].damage == 2


def test_citadel_plate_lets_a_hero_survive_the_troll():
    t = Table(["Gimli"], engaged=[TROLL], hand=["Citadel Plate"], resources=4).begin("planning")
    t.choose("Citadel Plate").until("defend").choose("pass")
    assert (t["Gimli"].damage, t.stat("Gimli", "hit_points")) == (6, 5 + 4)


@pytest.mark.parametrize(("hero", "attack"), [("Thalin", 2 + 2), ("Legolas", 3 + 1)])
def test_dwarven_axe(hero, attack):
    t = Table([hero], hand=["Dwarven Axe"], resources=2).begin("planning").choose("Dwarven Axe")
    assert t.stat(hero, "attack") == attack


def test_horn_of_gondor_sounds_for_each_character_destroyed():
    t = Table(["Gimli", "Éowyn"], allies=[SPEARMAN], encounter=["The Necromancer's Reach"])
    t.attach("Horn of Gondor", "Gimli").set("Éowyn", damage=2).begin("quest")
    t.commit("Éowyn", SPEARMAN).choose("use:horn-of-gondor", "use:horn-of-gondor")
    assert (t["Gimli"].resources, t.state.round) == (2 + 1, 2)


def test_horn_of_gondor_is_silent_for_an_enemy():
    t = snared(["Aragorn"], ORCS).attach("Horn of Gondor", "Aragorn").begin("combat")
    assert t.attack(ORCS).kind == "commit"
