"""Rulings on the quests of Heirs of Númenor and Against the Shadow."""

import pytest

from lonehand.games.lotr.rules.facedown import all_unseen, lay_facedown
from lonehand.games.lotr.rules.quest import committed_willpower
from support.stopping import (
    PARTY,
    damage,
    defended,
    enemies_attack,
    questing,
    revealed,
    staging,
    stop_before,
    surged,
    table,
    through,
)

NAZGUL = "Nazgûl of Minas Morgul"


def test_7_west_quarter_gives_siege_to_the_main_quest_and_delay_the_enemy_stays_a_battle():
    def quested(quest):
        t = table(stage="Retake the City", active="West Quarter", staging=["Delay the Enemy"])
        stop_before(t, "resolve_quest").begin("quest").choose(quest).commit("Legolas")
        return committed_willpower(t.game)

    assert (quested("Delay the Enemy"), quested("Retake the City")) == (3, 1)


def test_41_archery_is_totalled_and_all_assigned_before_any_is_dealt():
    t = table(["Frodo Baggins"], engaged=["Southron Mercenaries"], staging=["Umbar Assassin"])
    enemies_attack(t.seat(["Gimli"]).seat(["Legolas"])).choose("Frodo Baggins", "Frodo Baggins")
    assert not t.offers("Frodo Baggins")
    assert (t.choose("Gimli", "Gimli")["Gimli"].damage, t.kind) == (0, "archery")
    t.choose("Legolas", "Use Frodo Baggins")
    assert (damage(t, "Frodo Baggins", "Gimli", "Legolas"), t.threat) == ([0, 2, 1], 27)


def test_42_collateral_damage_counts_the_copy_that_it_discards():
    cards = ["Collateral Damage", "City Street", "Market Square", "Harbor Thug"]
    t = revealed("Collateral Damage", then=cards)
    assert (t.threat, t.pile("encounter_discard")) == (29, [*cards, "Collateral Damage"])


def test_43_a_gained_sphere_saves_from_the_masters_malice_and_gandalf_has_none():
    t = table(["Aragorn"], allies=["Gandalf"], encounter=["The Master's Malice"])
    staging(t.attach("Song of Travel", "Aragorn")).choose("Spirit")
    assert damage(t, "Aragorn", "Gandalf") == [0, 3]


def test_44_false_lead_ends_the_phase_with_no_second_card_progress_or_threat():
    t = table(stage="The Confrontation", encounter=["06025"]).seat(["Gimli"])
    questing(t, *PARTY).commit()
    assert (t.zone("staging"), t.quest.progress, t.threats) == ([], 0, [25, 25])
    assert (t["Aragorn"].committed, t["Aragorn"].exhausted) == (False, True)


def test_45_progress_on_a_wose_does_not_add_to_its_damage():
    t = table(["Aragorn", "Éowyn"], stage="The Passage Out", engaged=["Drúadan Elite"])
    through(t.set("Drúadan Elite", damage=2), "combat").choose("Aragorn", "Aragorn", "Aragorn")
    t.attack("Drúadan Elite")
    assert (t["Drúadan Elite"].progress, t["Drúadan Elite"].damage) == (2, 2)


def test_45_a_hero_with_a_resource_must_pay_the_men_in_the_dark():
    t = revealed("Men in the Dark", heroes=["Legolas"], resources=1)
    assert (t.kind, t["Legolas"].resources, t["Legolas"].damage) == ("waiting", 0, 0)


@pytest.mark.parametrize(("rescued", "won"), [(10, False), (11, True)])
def test_46_a_tie_at_amon_din_is_no_win(rescued, won):
    t = table(stage="06067", progress=14, staging=["Rescued Villagers", "Dead Villagers"])
    t.set("Rescued Villagers", resources=rescued).set("Dead Villagers", damage=10)
    assert questing(t, *PARTY).result.won is won


def test_47_a_controlled_location_that_is_explored_goes_to_the_first_player_cleared():
    t = (
        table(["Glorfindel"], stage="Retake the City")
        .seat(["Gimli"])
        .attach("Asfaloth", "Glorfindel")
    )
    t.put("Ruined Square", "held", seat=1)
    t.put("Ruined Tower", "held", seat=1)
    through(t, "planning").choose("Use Asfaloth", "Ruined Square")
    square = t["Ruined Square"]
    assert (square.zone, square.controller, square.progress) == ("held", 0, 0)
    assert t.zone("staging") == ["Ruined Tower"]  # its player has lost a location


def test_47_ruined_square_surges_when_west_gate_fetches_it():
    t = table(stage="Retake the City", staging=["West Gate"], encounter_discard=["Ruined Square"])
    assert surged(through(t, "planning").choose("Use West Gate"))


def test_48_a_hidden_crow_engages_and_its_new_hidden_card_stays_facedown():
    t = table(stage="06117", encounter=["Evil Crow", "Southern Road"])
    for _ in range(2):
        lay_facedown(t.game, "encounter-deck", "seat:0")
    enemies_attack(t).choose("turn")
    assert (t.zone("engaged"), t.pile("encounter_discard")) == (["Evil Crow"], ["Southern Road"])
    assert (len(all_unseen(t.game)), [card.host for card in t.state.shadows]) == (1, ["evil-crow"])


@pytest.mark.parametrize(("others", "harm"), [([], [1]), (["Morgul Bodyguard"], [0, 4])])
def test_49_gandalfs_4_damage_on_the_nazgul(others, harm):
    t = table(["Aragorn"], staging=[NAZGUL, *others], hand=["Gandalf"], resources=5)
    through(t, "planning").choose("Play Gandalf", "Use Gandalf", NAZGUL)
    assert damage(t, NAZGUL, *others) == harm


def test_49_damage_moved_to_the_nazgul_becomes_1():
    t = table(["Beravor"], staging=[NAZGUL, "Mûmak"], hand=["Infighting"], resources=1)
    through(t.set("Mûmak", damage=3), "planning").choose("Play Infighting")
    while t.kind != "action" and t.kind != "waiting":
        t.choose(t.options[0])
    assert damage(t, NAZGUL, "Mûmak") == [1, 0]


def test_50_the_power_of_mordor_counts_cards_that_cannot_leave():
    cards = ["To the Tower", "Murzag", "Morgul Vale"]
    t = revealed("The Power of Mordor", stage="06144", staging=cards)
    assert (t.threat, t.zone("staging")[:2], len(t.state.staging)) == (28, cards[:2], 5)
    assert "morgul-vale" not in t.state.cards


def test_50_murzags_reveal_resolves_in_full():
    t = defended(table(engaged=["Murzag"], encounter=["Sewers", "Battering Ram"]))
    assert (t.threat, t.zone("engaged")) == (27, ["Murzag", "Battering Ram"])
