"""Attachments with the Guarded keyword."""

import pytest

from support.card_table import Table

NECKLACE, ORCS, GATE, TROLL = "Necklace of Girion", "Dol Guldur Orcs", "Forest Gate", "Hill Troll"


def test_ruling_8_cards_are_discarded_unresolved_until_one_can_guard():
    cards = ["Eyes of the Forest", "The Carrock", GATE]
    t = Table(["Éowyn"], hand=[NECKLACE, "Feint"], encounter=cards, resources=1).begin("planning")
    t.choose(NECKLACE)
    assert (t.pile("encounter_discard"), t[NECKLACE].host) == (cards[:2], "forest-gate")
    assert (t.stat("Éowyn", "willpower"), t.pile("hand")) == (4, ["Feint"])


def test_the_necklace_of_girion_is_won_with_its_guard():
    t = Table(["Éowyn"], hand=[NECKLACE], encounter=["The Brown Lands"], resources=1)
    t.begin("planning").choose(NECKLACE).commit().choose("The Brown Lands").until("1.3")
    assert (t.stat("Éowyn", "willpower"), t["Éowyn"].resources) == (4 + 2, 2)


@pytest.mark.parametrize(
    ("discarded", "zone"), [([ORCS], "guarded"), ([GATE], "attached"), ([], "attached")]
)
def test_sting_looks_through_the_discards_too_and_is_free_with_no_enemy_anywhere(discarded, zone):
    t = Table(["Gimli", "Frodo Baggins"], hand=["Sting"], encounter_discard=discarded, filler=0)
    assert t.begin("planning").choose("Sting")["Sting"].zone == zone


def test_a_treasure_that_nobody_can_bear_is_discarded():
    t = Table(["Gimli"], hand=["Sting"], filler=0).begin("planning").choose("Sting")
    assert t.pile("discard") == ["Sting"]


def test_sting_wounds_what_its_hero_fights():
    t = Table(["Frodo Baggins"], engaged=[TROLL]).attach("Sting", "Frodo Baggins").begin("combat")
    assert t.choose("Frodo Baggins", "Use Sting")[TROLL].damage == 1
    t = Table(["Frodo Baggins", "Gimli"], engaged=[ORCS]).attach("Sting", "Frodo Baggins")
    assert ORCS not in t.begin("combat").choose("Gimli").attack(ORCS).choose("Use Sting")


def test_the_arkenstone_heartens_unique_characters_and_can_be_passed_on():
    t = (
        Table(["Gimli"], allies=["Beorn", "Veteran Axehand"])
        .seat(["Thalin"])
        .attach("The Arkenstone", "Gimli")
    )
    assert [t.stat(name, "willpower") for name in ("Beorn", "Veteran Axehand", "Thalin")] == [
        2,
        0,
        1,
    ]
    t.begin("planning").choose("Use The Arkenstone")
    assert (t.threats, t.stat("Thalin", "willpower"), t.stat("Beorn", "willpower")) == (
        [23, 27],
        2,
        1,
    )


def kill_with(weapon, **cards):
    t = Table(["Éowyn", "Gimli"], **cards).attach(weapon, "Éowyn")
    t.put(ORCS, "engaged")
    t.state.phase_uses["enemies have attacked"] = 1
    return t.begin("combat").attack(ORCS, "Éowyn").choose(f"Use {weapon}")


def test_glamdring_orcrist_and_durins_axe_add_two_and_reward_a_kill():
    assert len(kill_with("Glamdring").state.hand) == 1
    assert "Éowyn: resources +1 (Orcrist)." in kill_with("Orcrist").log
    assert kill_with("Durin's Axe", engaged=[TROLL])[TROLL].damage == 1


def test_ring_of_thror_readies_and_brings_in_an_attachment():
    t = (
        Table(["Gimli"], deck=["Dwarven Axe"])
        .attach("Ring of Thrór", "Gimli")
        .set("Gimli", exhausted=True)
    )
    t.begin("planning").choose("Use Ring")
    assert (t["Gimli"].exhausted, t.stat("Gimli", "attack")) == (False, 2 + 2)


def test_the_kings_return_fetches_a_treasure_to_be_guarded():
    t = Table(
        ["Glóin"], hand=["The King's Return"], deck=["Orcrist"], encounter=[TROLL], resources=1
    )
    assert (
        t.begin("planning").choose("The King's Return", "Orcrist")["Orcrist"].host == "hill-troll"
    )


def test_mithril_shirt_takes_a_point_off_any_damage():
    t = Table(["Gimli"], engaged=[TROLL]).attach("Mithril Shirt", "Gimli").begin("combat")
    assert t.choose("Gimli", "Use Mithril Shirt")["Gimli"].damage == 6 - 2 - 1


def test_stone_of_elostirion_draws_for_its_own_player():
    t = (
        Table(["Gimli"])
        .seat(["Thalin"])
        .attach("Stone of Elostirion", "Thalin", 1)
        .begin("resource")
    )
    assert (len(t.pile("hand", 0)), len(t.pile("hand", 1)), t.stat("Thalin", "willpower")) == (
        1,
        2,
        3,
    )


@pytest.mark.parametrize("contract", [False, True])
def test_the_arkenstone_stays_with_a_player_whose_threat_cannot_fall(contract):
    t = Table(["Gimli"]).seat(["Éowyn"]).attach("The Arkenstone", "Gimli")
    if contract:
        t.put("A Perilous Voyage", "held")
    assert t.begin("planning").offers("Use The Arkenstone") != contract


def test_a_weapon_that_the_flood_takes_as_its_guard_is_explored_is_not_won():
    cards = [GATE, "Old Forest Road"]
    t = Table(
        ["Éowyn", "Gimli", "Beravor"],
        hand=["Glamdring"],
        encounter=cards,
        stage="04112",
        resources=2,
    )
    t.begin("planning").choose("Glamdring")
    t.state.move(t[GATE], "active")
    t[GATE].progress, t.state.quest.progress = 3, t.state.quest.printed.quest_points - 1
    t.commit("Éowyn").until("4.2")
    assert "Glamdring" not in t
    assert "Glamdring" in t.pile("discard")
