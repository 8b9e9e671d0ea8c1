"""Rulings 37 to 49: enemies' attacks and the player's."""

import pytest

from support.card_table import Table

GUARD, TROLL, ORCS = "Guard of the Citadel", "Hill Troll", "Dol Guldur Orcs"
UFTHAK, BEASTMASTER, SPEARMAN = "Chieftan Ufthak", "Dol Guldur Beastmaster", "Gondorian Spearman"


@pytest.mark.parametrize(
    ("choices", "victim", "dies", "rise"),
    [
        ([GUARD], GUARD, True, 4),
        (["Snowbourn Scout"], "Snowbourn Scout", True, 4),
        (["Gimli"], "Gimli", False, 0),
        (["Aragorn"], "Aragorn", True, 2),
        (["pass", "Éowyn"], "Éowyn", True, 3),
    ],
)
def test_37_the_trolls_excess_damage_is_threat(choices, victim, dies, rise):
    t = Table(["Gimli", "Aragorn", "Éowyn"], allies=[GUARD, "Snowbourn Scout"], engaged=[TROLL])
    t.set("Aragorn", damage=3).begin("combat").choose(*choices)
    assert (victim not in t, t.threat) == (dies, 25 + rise)


def test_38_when_the_defender_vanishes_the_attack_is_undefended():
    t = Table(
        ["Théodred", "Gimli"], allies=["Gandalf"], engaged=[TROLL], encounter=["Pursued by Shadow"]
    )
    t.begin("combat").choose("Gandalf", "Théodred")
    assert (t.pile("hand"), t.pile("discard"), t.threat) == (["Gandalf"], ["Théodred"], 25 + 2)


def test_39_feint_is_too_late_once_the_attack_has_begun():
    t = Table(["Gimli"], hand=["Feint"], resources=1, engaged=[TROLL, ORCS], encounter=["Despair"])
    t.begin("combat")
    assert t.offers("Feint")
    t.choose("pass", ORCS, "Feint")  # in the Orcs' attack only the Troll is a target
    t.choose("Gimli")
    assert (t["Gimli"].damage, t.state.round) == (0, 2)
    assert "Despair" in t.pile("encounter_discard")
    t = Table(["Gimli"], allies=[SPEARMAN], hand=["Feint"], resources=1, engaged=[TROLL])
    assert t.begin("combat").choose("pass").kind == "defend"


def test_40_forest_snare():
    t = Table(["Denethor"], hand=["Forest Snare"], resources=3, staging=[TROLL]).begin("planning")
    assert t.why_not("Forest Snare") == "no enemy is engaged"
    t = Table(
        ["Gimli"],
        engaged=[TROLL],
        hand=["Swift Strike"],
        resources=2,
        stage="To the River...",
        progress=9,
        encounter=["Hummerhorns"],
    )
    t.attach("Forest Snare", TROLL).begin("combat")
    assert (t.kind, len(t.state.shadows)) == ("attack", 1)
    t.choose("pass").commit("Gimli")
    assert (t["Gimli"].damage, t.quest.name) == (0, "To the River...")


def test_41_ufthak_grows_only_by_attacking():
    t = Table(["Gimli"], allies=[GUARD] * 3, engaged=[UFTHAK], hand=["Feint"], resources=1)
    t.begin("combat").choose("Feint")
    strengths = []
    for _ in range(3):
        t.until("defend")
        strengths.append(t.stat(UFTHAK, "attack"))
        t.choose(GUARD)
    assert strengths == [3, 5, 7]


def test_41_a_feinted_marsh_adder_raises_no_threat():
    t = Table(["Gimli"], engaged=["Marsh Adder"], hand=["Feint"], resources=1).begin("combat")
    assert t.choose("Feint").threat == 25


def test_42_the_beastmasters_second_shadow():
    def table():
        shadows = ["Pursued by Shadow", ORCS]
        t = Table(
            ["Gimli"], allies=[GUARD], engaged=[BEASTMASTER], encounter=shadows, hand=["Feint"]
        )
        return t.attach("Citadel Plate", "Gimli").set("Gimli", resources=1).begin("combat")

    assert len(table().choose("Feint").state.shadows) == 1
    t = table().until("defend")
    assert len(t.state.shadows) == 2
    assert t.choose(GUARD)["Gimli"].damage == 3 + 3


def wargs(shadow=(), **cards):
    t = Table(["Eleanor", "Dúnhere"], engaged=["Wargs"], encounter=shadow, resources=1, **cards)
    return t.set("Wargs", damage=1)


def test_43_wargs_retreat_after_a_blank_shadow():
    t = wargs().begin("combat").choose("Eleanor")
    assert (t["Eleanor"].damage, t["Wargs"].zone, t["Wargs"].damage) == (1, "staging", 1)
    assert "Wargs" not in t.attack("Wargs")


def test_43_wargs_stay_after_any_other_shadow_or_none():
    cancelled = wargs([ORCS], hand=["Hasty Stroke"]).begin("combat")
    cancelled.choose("Eleanor", "Hasty Stroke", "eleanor=1")
    idle = wargs(["Forest Spider"]).begin("combat").choose("Eleanor")
    undealt = wargs(filler=0).begin("combat").choose("Eleanor")
    snared = wargs().attach("Forest Snare", "Wargs").begin("combat")
    assert [t["Wargs"].zone for t in (cancelled, idle, undealt, snared)] == ["engaged"] * 4


def test_44_the_wolf_rider_makes_an_attack_of_its_own():
    t = Table(
        ["Gimli", "Éowyn", "Thalin"], engaged=["King Spider"], encounter=["Wolf Rider", "Wargs"]
    )
    t.begin("combat").choose("Gimli", "Éowyn")
    assert (t["Éowyn"].damage, t["Gimli"].damage) == (2 + 1 - 1, 3 - 2)
    assert (t.zone("engaged"), t.zone("staging")) == (["King Spider"], [])
    assert list(t.game.question.options) == ["king-spider", "pass"]
    assert t.state.encounter_deck.top == ()
    assert t.choose("pass").state.encounter_deck.top == ("01081",)


def test_45_a_dead_attacker_does_nothing_but_a_banished_one_finishes():
    t = Table(
        ["Gimli"], allies=[SPEARMAN], engaged=["East Bight Patrol"], encounter=["Hummerhorns"]
    )
    t.set("East Bight Patrol", damage=1).begin("combat").choose(SPEARMAN, f"Use {SPEARMAN}")
    assert (t.zone("engaged"), t[SPEARMAN].damage, t["Gimli"].damage) == ([], 0, 0)
    t = Table(["Eleanor"], engaged=["King Spider"], hand=["A Light in the Dark"], resources=2)
    t.begin("combat").until("6.4b").choose("A Light in the Dark", "Eleanor")
    assert (t["Eleanor"].damage, t.zone("staging")) == (1, ["King Spider"])


@pytest.mark.parametrize("shadow", ["Hummerhorns", "Gladden Fields", "Endless Caverns"])
def test_46_a_shadow_card_is_only_its_shadow(shadow):
    t = Table(["Gimli"], engaged=[ORCS], encounter=[shadow]).begin("combat").choose("Gimli")
    assert (t.pile("victory"), t.pile("encounter_discard")) == ([], [shadow])
    assert (t.threat, t.zone("staging")) == (25 + 1, [])


def test_46_massing_at_night_adds_one_shadow_that_resolves():
    t = Table(["Gimli"], engaged=[ORCS], encounter=["Massing at Night", "Wargs", "Wargs"])
    assert t.begin("combat").choose("Gimli")["Gimli"].damage == 2 + 1 - 2


def snared(heroes, engaged, **cards):
    t = Table(heroes, engaged=engaged, **cards)
    for enemy in engaged:
        t.attach("Forest Snare", enemy)
    return t


def test_47_one_attack_on_each_enemy():
    t = snared(["Gimli", "Thalin"], [TROLL, ORCS]).attach("Unexpected Courage", "Gimli")
    t.begin("combat").attack(TROLL, "Gimli").choose("Unexpected Courage")
    assert list(t.game.question.options) == ["dol-guldur-orcs", "pass"]
    assert t.attack(ORCS, "Gimli")[ORCS].damage == 2
    t = snared(["Aragorn", "Legolas"], [TROLL]).begin("combat")
    assert t.attack(TROLL, "Aragorn", "Legolas")[TROLL].damage == 6 - 3


def test_48_quick_strike_is_an_extra_attack_in_any_window():
    cards = {"hand": ["Quick Strike"], "resources": 1, "encounter": ["Hummerhorns"]}
    t = Table(["Legolas", "Éowyn"], engaged=[ORCS], **cards).begin("combat")
    t.choose("Quick Strike", "Legolas")
    assert (t.pile("encounter_discard"), t["Éowyn"].damage) == ([ORCS, "Hummerhorns"], 0)
    t = snared(["Legolas", "Aragorn"], ["Marsh Adder"], **cards).begin("encounter")
    t.choose("Quick Strike", "Legolas").attack("Marsh Adder")
    assert t["Marsh Adder"].damage == 2 + 2


def test_49_dunhere_alone_strikes_the_staging_area():
    t = Table(["Dúnhere", "Gimli"], staging=["Hummerhorns"]).begin("combat").attack("Hummerhorns")
    assert (t.pile("victory"), t["Gimli"].damage) == (["Hummerhorns"], 0)
    t = Table(["Dúnhere"], staging=["Marsh Adder"]).begin("combat").attack("Marsh Adder")
    assert t["Marsh Adder"].damage == 3 - 1
    assert snared(["Dúnhere"], [ORCS]).begin("combat").attack(ORCS)[ORCS].damage == 2
