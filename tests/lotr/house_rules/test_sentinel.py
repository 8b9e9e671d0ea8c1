"""The Sentinel rescue: the post's example, then readings S1 to S11 of docs/house-rules.md."""

import pytest

from support.card_table import Table

GUARD, SPIDER, SPEARMAN = "Guard of the Citadel", "King Spider", "Gondorian Spearman"
RESCUE = "Aragorn steps in"


def under_attack(*shadows, enemy=SPIDER, allies=(GUARD,), rules=("sentinel",), **cards):
    heroes = cards.pop("heroes", ["Aragorn", "Gimli"])
    return Table(heroes, allies=allies, engaged=[enemy], encounter=shadows, rules=rules, **cards)


@pytest.mark.parametrize(("exhausted", "defence"), [(False, 2), (True, 1)])
def test_the_posts_example(exhausted, defence):
    t = under_attack("Pursued by Shadow").set("Aragorn", exhausted=exhausted).begin("combat")
    t.choose(GUARD, RESCUE)
    assert t.pile("hand") == [GUARD]
    assert t["Aragorn"].damage == 3 - defence
    assert t["Aragorn"].exhausted  # S6: he cannot stay ready
    assert t.stat("Aragorn", "defence") == 2  # S7: the penalty ends with the attack
    assert t.game.rule_uses == {"sentinel": 1}


def test_the_question_says_who_was_removed():
    t = under_attack("Pursued by Shadow").begin("combat").choose(GUARD)
    assert t.game.question.prompt.startswith(f"{GUARD} was removed from King Spider's attack.")


def test_there_is_no_rescue_with_the_rule_off():
    t = under_attack("Pursued by Shadow", rules=()).begin("combat").choose(GUARD)
    assert t.kind == "damage"


def test_the_rescue_may_be_declined():
    t = under_attack("Pursued by Shadow").begin("combat").choose(GUARD, "pass", "Gimli")
    assert t["Gimli"].damage == 3


def test_s1_an_attack_left_undefended_by_choice_is_not_rescued():
    assert under_attack("Wargs").begin("combat").choose("pass").kind == "damage"


def test_s1_the_players_own_card_does_not_earn_a_rescue():
    t = under_attack().attach("Born Aloft", GUARD).begin("combat").until("defend").choose(GUARD)
    assert t.until("6.4.2").choose("Born Aloft").kind == "damage"


def test_any_undefended_covers_a_choice_not_to_defend():
    t = under_attack(rules=["sentinel.any_undefended=true"]).set("Aragorn", exhausted=True)
    assert t.begin("combat").choose("pass", RESCUE)["Aragorn"].damage == 3 - 1


def test_s2_the_nazguls_discard_is_no_shadow_effect():
    t = under_attack("East Bight Patrol", enemy="Nazgûl of Dol Guldur").begin("combat")
    assert t.choose(GUARD, GUARD).kind == "damage"


def test_s3_a_wolf_rider_that_kills_the_first_defender_earns_a_rescue():
    t = under_attack("Wolf Rider", heroes=["Aragorn", "Éowyn"]).set("Éowyn", damage=1)
    t.begin("combat").choose("Éowyn", "pass", "Éowyn")
    assert t.choose(RESCUE)["Aragorn"].damage == 3 - 2


def test_s4_the_rescue_comes_after_all_shadows_and_s9_their_bonuses_remain():
    t = under_attack("Pursued by Shadow", "Dol Guldur Orcs", enemy="Dol Guldur Beastmaster")
    t.begin("combat").choose(GUARD, RESCUE)
    assert t["Aragorn"].damage == 3 + 3 - 2


def test_s5_the_rescuer_is_declared_as_a_defender():
    t = under_attack("Rockslide", allies=[GUARD, SPEARMAN], hand=["Swift Strike"], resources=2)
    t.begin("combat").choose(GUARD, "pass").until("6.4.2")
    t.choose(f"{SPEARMAN} steps in", f"Use {SPEARMAN}", "Swift Strike")
    assert SPIDER not in t


def test_s7_an_exhausted_sentinel_rescues_any_number_of_attacks_without_the_penalty_growing():
    t = under_attack("Rockslide", "Rockslide")
    t.put(SPIDER, "engaged")
    t.set("Aragorn", exhausted=True).begin("combat").choose(SPIDER, GUARD, RESCUE, "Gimli", RESCUE)
    assert t["Aragorn"].damage == 2 + 2


def test_s7_the_penalty_has_a_floor():
    t = under_attack("Rockslide", rules=["sentinel.penalty=3"]).set("Aragorn", exhausted=True)
    assert t.begin("combat").choose(GUARD, RESCUE)["Aragorn"].damage == 3


def test_s8_cannot_defend_still_holds_and_a_prisoner_cannot_help():
    t = under_attack("Rockslide").attach("Gandalf's Map", "Aragorn").begin("combat")
    assert t.choose(GUARD).kind == "damage"
    t = under_attack("Rockslide", heroes=["Gimli", "Éowyn"])
    t.put("Aragorn", "prison")
    assert t.begin("combat").choose(GUARD).kind == "damage"


def test_s9_the_trolls_excess_is_measured_against_the_rescuer():
    t = under_attack("Rockslide", enemy="Hill Troll", allies=[GUARD, SPEARMAN], threat=30)
    t.begin("combat").choose(GUARD, f"{SPEARMAN} steps in", "pass")
    assert t.threat == 30 + (6 - 1 - 1)


def test_s9_an_effect_on_the_old_defender_does_not_transfer():
    t = under_attack("Despair", "Rockslide", enemy="Dol Guldur Beastmaster").begin("combat")
    assert t.choose("Gimli", RESCUE)["Aragorn"].damage == 3 - 2


def test_s10_a_sentinel_who_sneaks_in_may_rescue():
    t = under_attack("Rockslide", heroes=["Glóin"], hand=["Sneak Attack", "Landroval"], resources=1)
    t.begin("combat").until("defend").choose(GUARD).until("6.4.2")
    t.choose("Sneak Attack", "Landroval steps in")
    assert t["Landroval"].damage == 3 - 1


def test_s11_a_sentinel_swept_from_this_combat_cannot_return_but_another_can():
    t = under_attack("Rockslide", allies=[SPEARMAN]).begin("combat").choose("Aragorn")
    assert not t.offers(RESCUE)
    assert t.offers(f"{SPEARMAN} steps in")


def test_granted_sentinel_counts():
    t = under_attack("Rockslide").attach("Dúnedain Signal", "Gimli").begin("combat")
    assert t.choose(GUARD, "Gimli steps in")["Gimli"].damage == 3 - 2


def test_a_shadow_that_discards_a_wounded_defenders_plate_earns_a_rescue():
    t = under_attack("Forest Spider").attach("Citadel Plate", "Gimli").set("Gimli", damage=6)
    assert t.begin("combat").choose("Gimli").offers(RESCUE)
