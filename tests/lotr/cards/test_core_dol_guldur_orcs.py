"""Core Set: Dol Guldur Orcs."""

import pytest

from support.card_table import Table

GUARD, ORCS, UFTHAK = "Guard of the Citadel", "Dol Guldur Orcs", "Chieftan Ufthak"
FAVOR = "The Favor of the Lady"
DRIVEN, PASS, STREAM = "Driven by Shadow", "Necromancer's Pass", "Enchanted Stream"


def test_dol_guldur_orcs_wound_a_quester():
    t = Table(["Gimli", "Éowyn"], allies=[GUARD], encounter=[ORCS]).begin("quest")
    assert t.commit("Éowyn", GUARD).options == ["eowyn", "guard-of-the-citadel"]
    assert (t.choose(GUARD).pile("discard"), t.quest.progress) == ([GUARD], 4 - 2)


def test_dol_guldur_orcs_find_no_quester():
    assert Table(["Gimli"], encounter=[ORCS]).begin("quest").commit()["Gimli"].damage == 0


@pytest.mark.parametrize(("defender", "damage"), [("Gimli", 1 + 1 - 2), ("pass", 1 + 3)])
def test_dol_guldur_orcs_shadow(defender, damage):
    t = Table(["Gimli"], engaged=["Black Forest Bats"], encounter=[ORCS]).begin("combat")
    assert (t.choose(defender)["Gimli"].damage, t.stat("Black Forest Bats", "attack")) == (
        damage,
        1,
    )


def test_dol_guldur_orcs_shadow_adds_one_to_a_defended_attack():
    t = Table(["Gimli"], engaged=["King Spider"], encounter=[ORCS]).begin("combat")
    assert t.choose("Gimli")["Gimli"].damage == 3 + 1 - 2


def test_chieftan_ufthak_grows_after_each_attack():
    t = Table(["Gimli"], engaged=[UFTHAK]).begin("combat").choose("Gimli")
    assert (t["Gimli"].damage, t[UFTHAK].resources, t.stat(UFTHAK, "attack")) == (3 - 2, 1, 3 + 2)


def test_dol_guldur_beastmaster_attacks_with_two_shadows():
    t = Table(["Gimli"], engaged=["Dol Guldur Beastmaster"], encounter=["Wargs", ORCS])
    assert t.begin("combat").choose("Gimli")["Gimli"].damage == 3 + 1 + 1 - 2


def test_driven_by_shadow_strengthens_only_what_is_already_staged():
    cards = {"staging": ["Wargs", "Forest Gate"], "encounter": [DRIVEN, "Old Forest Road"]}
    t = Table(["Gimli"], stage="Anduin Passage", **cards).begin("quest").commit()
    assert (t.threat, t.stat("Wargs", "threat")) == (25 + 3 + 3 + 1, 2)


def test_driven_by_shadow_surges_over_an_empty_staging_area():
    t = Table(["Gimli"], active="Forest Gate", encounter=[DRIVEN, "Wargs"]).begin("quest").commit()
    assert (t.zone("staging"), t.threat) == (["Wargs"], 25 + 2)


@pytest.mark.parametrize(
    ("choices", "kept"), [(["Gimli", "Dwarven Axe"], ["Citadel Plate", FAVOR]), (["pass"], [])]
)
def test_driven_by_shadow_shadow_strips_the_defender_or_everyone(choices, kept):
    t = Table(["Gimli", "Éowyn"], engaged=[ORCS], encounter=[DRIVEN]).attach(FAVOR, "Éowyn")
    t.attach("Dwarven Axe", "Gimli").attach("Citadel Plate", "Gimli").begin("combat")
    t.choose(*choices)
    assert [name for name in ("Dwarven Axe", "Citadel Plate", FAVOR) if name in t] == kept


def test_the_necromancers_reach_wounds_the_exhausted_questing_or_not():
    t = Table(["Gimli", "Éowyn", "Thalin"], encounter=["The Necromancer's Reach"])
    t.set("Gimli", exhausted=True).begin("quest").commit("Éowyn")
    assert [hero.damage for hero in t.state.party] == [1, 1, 0]


def test_necromancers_pass_costs_two_random_cards():
    t = Table(["Gimli"], staging=[PASS, "Wargs"], hand=["Feint", "Beorn", "Faramir"])
    t.begin("travel").choose(PASS)
    assert (t.zone("active"), len(t.pile("hand")), len(t.pile("discard"))) == ([PASS], 1, 2)


@pytest.mark.parametrize(("place", "drawn"), [({"active": STREAM}, 0), ({"staging": [STREAM]}, 1)])
def test_enchanted_stream_stops_draws_while_active(place, drawn):
    assert len(Table(["Gimli"], **place).begin("resource").pile("hand")) == drawn


def test_driven_by_shadow_shadow_takes_one_attachment_among_several_defenders():
    cards = {"hand": ["Stand Together"], "engaged": ["Wargs"], "encounter": ["Driven by Shadow"]}
    t = Table(["Gimli", "Thalin", "Legolas"], **cards).attach("Blade of Gondolin", "Legolas")
    t.attach("Dwarven Axe", "Gimli").attach("Citadel Plate", "Thalin").begin("combat")
    t.choose("Stand Together", "Gimli", "Thalin", "done")
    assert t.options == ["dwarven-axe", "citadel-plate"]
    assert t.choose("Dwarven Axe").zone("attached") == ["Blade of Gondolin", "Citadel Plate"]
