"""The Ranged volley: the post's example, then readings R1 to R11 of docs/house-rules.md."""

from support.card_table import Table

ORCS, TROLL, SPIDER = "Dol Guldur Orcs", "Hill Troll", "Forest Spider"


def after_enemy_attacks(heroes, engaged=(ORCS, TROLL), rules=("ranged",), **cards):
    """The enemies are snared, so that the player's attacks come first."""
    t = Table(heroes, engaged=engaged, rules=rules, **cards)
    for enemy in list(t.state.engaged):
        t.attach("Forest Snare", enemy.id)
    return t


def test_the_posts_example():
    t = after_enemy_attacks(["Legolas", "Aragorn"])
    t.attach("Blade of Gondolin", "Legolas").attach("Blade of Gondolin", "Legolas").begin("combat")
    t.choose("Volley with Legolas")
    t.choose(TROLL, "Aragorn")
    assert t[TROLL].damage == 1  # (3 - 2) + 3 = 4, less defence 3
    assert ORCS not in t  # 3 + 2 - 2 = 3
    t.choose("use:legolas", "use:blade-of-gondolin", "use:blade-of-gondolin-2")
    assert t.quest.progress == 4
    attacks = [e for e in t.game.events if type(e).__name__ == "Struck"]
    assert [sum(amount for _, amount in e.attack) for e in attacks] == [4, 3]
    assert t.game.rule_uses == {"ranged": 1}


def test_there_is_no_volley_with_the_rule_off_or_without_ranged():
    assert not after_enemy_attacks(["Legolas"], rules=()).begin("combat").offers("Volley")
    assert not after_enemy_attacks(["Gimli"]).begin("combat").offers("Volley")


def test_r1_one_target_is_an_ordinary_attack_without_penalty():
    t = after_enemy_attacks(["Legolas"], [SPIDER]).begin("combat")
    assert not t.offers("Volley")
    assert t.attack(SPIDER)[SPIDER].damage == 3 - 1


def test_r1_a_volley_cannot_stop_at_one_target():
    t = after_enemy_attacks(["Legolas"], [ORCS, TROLL, SPIDER]).begin("combat")
    assert not t.choose("volley:legolas", ORCS).offers("done")
    assert t.choose(TROLL).offers("done")


def test_r2_a_target_has_had_its_one_attack_and_r3_every_target_must_be_attacked():
    t = after_enemy_attacks(["Legolas", "Aragorn"], [ORCS, TROLL, SPIDER]).begin("combat")
    t.choose("volley:legolas", TROLL, SPIDER, "done")
    assert not t.offers("pass")
    t.choose(TROLL, "done")
    assert t.kind == "attack"
    assert not t.offers(TROLL)
    assert not t.offers("pass")
    assert t.choose(SPIDER, "done").offers("pass")


def test_r2_an_enemy_already_attacked_is_no_target():
    t = after_enemy_attacks(["Legolas", "Éowyn"]).begin("combat").attack(TROLL, "Éowyn")
    assert t.kind == "attack"
    assert not t.offers("Volley")


def test_r3_each_attack_has_its_windows():
    t = after_enemy_attacks(["Legolas"], hand=["Blade Mastery"], resources=1).begin("combat")
    t.until("attack").choose("volley:legolas", TROLL).until("6.8.3").choose("pass")
    t.until("6.8.1").choose("Blade Mastery")
    assert t[ORCS].damage == 3 + 1 - 2


def test_r4_the_penalty_stays_as_declared_when_a_target_disappears():
    t = after_enemy_attacks(["Legolas", "Dúnhere"], hand=["A Light in the Dark"], resources=2)
    t.set("Dúnhere", exhausted=True).begin("combat").until("attack").choose("volley:legolas", ORCS)
    t.choose("A Light in the Dark", TROLL)
    assert t[ORCS].damage == 3 - 2
    assert not any("Attacking Hill Troll" in line for line in t.log)


def test_r4_a_departed_archer_adds_nothing():
    t = after_enemy_attacks(["Éowyn"], allies=["Horseback Archer"], rules=["ranged.penalty=0"])
    t.attach("Born Aloft", "Horseback Archer").begin("combat").until("attack")
    t.choose("volley:horseback-archer", TROLL, "done", "Born Aloft")
    assert t.attack(ORCS).until("refresh")[ORCS].damage == 1


def test_r5_the_penalty_has_a_floor_and_never_reduces_helpers():
    t = after_enemy_attacks(["Éowyn"], [ORCS, TROLL, SPIDER], allies=["Silverlode Archer"])
    t.begin("combat").choose("volley:silverlode-archer", ORCS, TROLL, SPIDER, ORCS, "Éowyn")
    assert t[ORCS].damage == 0 + 1


def test_r6_each_archer_has_his_own_targets_and_penalty():
    t = after_enemy_attacks(["Legolas", "Brand son of Bain"], [ORCS, TROLL, SPIDER])
    t.attach("Dwarven Axe", "Legolas").begin("combat")
    t.choose("volley:legolas", ORCS, TROLL, SPIDER, "volley:brand-son-of-bain", ORCS, TROLL, "done")
    assert t.choose(ORCS)[ORCS].damage == (4 - 3) + (3 - 2)


def test_r6_no_volley_is_declared_once_one_has_struck():
    t = after_enemy_attacks(["Legolas", "Brand son of Bain"], [ORCS, TROLL, SPIDER]).begin("combat")
    t.choose("volley:legolas", TROLL, SPIDER, "done", TROLL, "done")
    assert t.kind == "attack"
    assert not t.offers("Volley")


def test_r7_legolas_responds_to_each_kill_even_when_he_added_nothing():
    t = after_enemy_attacks(
        ["Legolas", "Aragorn", "Glorfindel"], [ORCS, ORCS], ["ranged.penalty=2"]
    )
    t.begin("combat").choose("volley:legolas", ORCS, "Aragorn", "done", "use:legolas")
    t.choose("Glorfindel", "use:legolas")
    assert t.quest.progress == 4


def test_r8_staged_enemies_are_no_targets():
    t = after_enemy_attacks(["Dúnhere"], [ORCS], staging=[TROLL])
    assert not t.attach("Dúnedain Cache", "Dúnhere").begin("combat").offers("Volley")


def test_r8_quick_strike_is_no_volley():
    t = after_enemy_attacks(["Legolas"], [SPIDER, TROLL], hand=["Quick Strike"], resources=1)
    t.begin("combat").choose("Quick Strike", SPIDER)
    assert (t[SPIDER].damage, t[TROLL].damage) == (3 - 1, 0)


def test_r9_an_archer_who_could_ready_may_still_volley_and_then_attack_another_at_full_strength():
    t = after_enemy_attacks(["Legolas"], [ORCS, TROLL, SPIDER])
    t.attach("Unexpected Courage", "Legolas").begin("combat")
    t.choose("volley:legolas", ORCS, TROLL, "done", TROLL, "Unexpected Courage", ORCS, SPIDER)
    assert (t[ORCS].damage, t[SPIDER].damage) == (3 - 2, 3 - 1)


def test_r10_a_volley_does_not_set_off_brands_response():
    t = after_enemy_attacks(["Brand son of Bain"], ["Eastern Crows", TROLL]).begin("combat")
    t.choose("volley:brand-son-of-bain", "Eastern Crows")
    assert "Eastern Crows" not in t
    assert not any("You use Brand" in line for line in t.log)


def test_r11_the_vassal_is_discarded_only_after_the_whole_volley():
    t = after_enemy_attacks(["Éowyn"], allies=["Vassal of the Windlord"]).begin("combat")
    t.choose("volley:vassal-of-the-windlord", TROLL, "done")
    assert "Vassal of the Windlord" in t
    t.choose("done")
    assert t[ORCS].damage == 3 - 2
    assert t.pile("discard") == ["Vassal of the Windlord"]


def test_granted_ranged_counts_unless_the_attachment_is_blank():
    t = after_enemy_attacks(["Gimli"]).attach("Dúnedain Cache", "Gimli").begin("combat")
    assert t.offers("Volley with Gimli")
    t = after_enemy_attacks(["Gimli"], active="Amon Lhaw").attach("Dúnedain Cache", "Gimli")
    t.state.phase_uses.update({"dol-guldur-orcs attacked": 1, "hill-troll attacked": 1})
    assert not t.begin("combat").until("attack").offers("Volley")
