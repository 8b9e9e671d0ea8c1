"""Temple of the Deceived: player cards."""

import pytest

from support.card_table import Table

GUARD, ORCS, SPIDER = "Guard of the Citadel", "Dol Guldur Orcs", "King Spider"
ROAD, GATE, PATROL = "Old Forest Road", "Tower Gate", "East Bight Patrol"


@pytest.mark.parametrize(
    ("hero", "stats"), [("Eleanor", [2, 1, 2]), ("Thalin", [1, 3, 2]), ("Glóin", [2, 2, 2])]
)
def test_elfhelm_helps_any_mounted_hero_by_sphere(hero, stats):
    t = Table(["12057"]).seat([hero]).attach("Armored Destrier", hero, seat=1)
    assert [t.stat(hero, stat) for stat in ("willpower", "attack", "defence")] == stats
    assert t.stat("12057", "defence") == 2


def test_ceorl_readies_and_changes_hands_at_any_players_word():
    t = Table(["Glóin"], allies=["Ceorl"]).seat(["Eleanor"], resources=1)
    t.set("Ceorl", exhausted=True).begin("quest").choose("Use Ceorl", "Player 2")
    assert (t["Ceorl"].exhausted, t["Ceorl"].controller) == (False, 1)


def test_armored_destrier_readies_and_strips_another_enemys_shadow():
    t = Table(["Aragorn"], engaged=[ORCS, SPIDER]).attach("12059", "Aragorn").begin("combat")
    t.choose(ORCS, "Aragorn", "Use Armored")
    assert (t.kind, [shadow.host for shadow in t.state.shadows]) == ("defend", [t[ORCS].id])


def test_deorwine_cancels_a_shadow_with_any_players_resource():
    t = Table(["Gimli"], allies=["Déorwine"], engaged=[SPIDER], encounter=[ORCS])
    t.seat(["Glóin"], resources=1).begin("combat").choose("Déorwine", "Use Déorwine")
    assert (t["Déorwine"].damage, t["Glóin"].resources) == (0, 0)


def test_revealed_in_wrath_blanks_an_enemy():
    t = Table(["Thalin", "Glorfindel"], hand=["12061"], engaged=["Marsh Adder"])
    t.set("Thalin", resources=1).begin("combat").choose("Revealed in Wrath")
    assert (t.kind, t.threat) == ("defend", 25)


@pytest.mark.parametrize(("location", "threat"), [(ROAD, 25 + 3 - 2), (GATE, 25 + 2 - 1)])
def test_rhovanion_outrider_gains_willpower_unless_it_explores(location, threat):
    t = Table(["Gimli"], allies=["12062"], staging=[location]).begin("quest").commit("Rhovanion")
    assert (t.choose("Use Rhovanion").threat, location in t) == (threat, location == ROAD)


def test_scouting_party_needs_nothing_but_scouts():
    def table():
        return Table(["Lanwyn"], allies=["Snowbourn Scout", GUARD], hand=["12063"], resources=2)

    t = table().begin("quest").commit("Lanwyn", "Snowbourn").choose("Scouting Party")
    assert t.quest.progress == 2 + 0 + 4 - 2
    assert table().begin("quest").commit("Lanwyn", GUARD).kind == "travel"


def test_entangling_nets():
    t = Table(["Rossiel"], hand=["12064"], encounter=[PATROL], resources=1).begin("planning")
    t.choose("Entangling Nets").commit()
    assert (t.stat(PATROL, "attack"), t.stat(PATROL, "defence")) == (1, 0)


@pytest.mark.parametrize(("answer", "damage"), [("yes", 3), ("no", 1)])
def test_arrows_from_the_trees(answer, damage):
    t = Table(["Rossiel"], hand=["12065"], staging=["Hill Troll"], resources=1)
    t.seat(["Gimli"], resources=3).begin("encounter").until("5.3").choose("Arrows", answer)
    assert t["Hill Troll"].damage == damage


def test_arrows_from_the_trees_is_spoilt_by_an_engagement():
    t = Table(["Rossiel"], hand=["12065"], staging=["Hill Troll", ORCS], resources=1)
    assert t.begin("encounter").choose("pass").kind == "defend"


def test_ered_luin_miner_climbs_out_of_the_discard_pile():
    t = Table(["Gimli"], allies=["Longbeard Sentry"], deck=["12066"]).begin("quest")
    t.choose("Use Longbeard Sentry", "Ered Luin Miner")
    assert ("12066" in t, t.pile("discard")) == (True, [GUARD])


def test_a_miner_already_discarded_does_not_answer_another_card():
    t = Table(["Gimli"], allies=["Longbeard Sentry"], discard=["Ered Luin Miner"])
    assert not t.begin("planning").choose("Use Longbeard Sentry").offers("Ered Luin Miner")
