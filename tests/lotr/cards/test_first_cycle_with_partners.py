"""The Core Set and its cycle at a shared table. A is the first player, and B sits next."""

import pytest

from support.card_table import Table
from support.playing import GUARD, ORCS, PATROL, ROAD, SPIDER, play

A, B = range(2)
GOLLUM, WATERCOURSE, TROLL = "02130", "Dry Watercourse", "Hill Troll"
FOREST = "Through the Forest"


def pair(a="Gimli", b="Thalin", theirs=None, **yours):
    return Table([a], **yours).seat([b], **(theirs or {}))


def staged(t):
    """Play a quest phase in which nobody quests."""
    return t.begin("quest").commit().commit()


def shadowed(shadow, enemy=PATROL, **yours):
    """B is attacked, and defends with Thalin."""
    return pair(theirs={"engaged": [enemy]}, encounter=[shadow], **yours)


def test_wandering_took_carries_3_threat_to_another_player():
    t = pair(allies=["Wandering Took"]).begin("planning").choose("Use Wandering Took")
    assert (t.threats, t["Wandering Took"].controller) == ([22, 28], B)


@pytest.mark.parametrize(("choice", "threats"), [("Player 2", [25, 19]), ("Everyone", [23, 23])])
def test_the_galadhrims_greeting(choice, threats):
    t = pair("Dúnhere", hand=["The Galadhrim's Greeting"], resources=3).begin("planning")
    assert play(t, "The Galadhrim's Greeting", choice).threats == threats


def test_brand_readies_a_character_of_the_player_he_helps():
    t = pair("Brand son of Bain", theirs={"engaged": [ORCS]}).begin("combat").choose("Thalin")
    t.attack(ORCS).choose("Use Brand")
    assert not t["Thalin"].exhausted


def test_beravor_draws_for_any_player():
    t = pair("Beravor").begin("planning").choose("Use Beravor", "Player 2")
    assert (t.pile("hand", A), t.pile("hand", B)) == ([], [GUARD, GUARD])


def test_faramir_inspires_one_players_characters():
    t = pair(allies=["Faramir"]).begin("quest").choose("Use Faramir", "Player 2")
    assert [t.stat(hero, "willpower") for hero in ("Gimli", "Thalin")] == [2, 1 + 1]


def test_son_of_arnor_takes_another_players_enemy():
    t = pair("Glóin", hand=["Son of Arnor"], resources=3, theirs={"engaged": [ORCS]})
    assert play(t.begin("planning"), "Son of Arnor", "Use Son of Arnor").engaged(A) == [ORCS]


def test_bilbos_card_goes_to_the_first_player():
    t = pair(b="Bilbo Baggins").begin("resource")
    assert [len(t.pile("hand", seat)) for seat in (A, B)] == [2, 1]


def test_campfire_tales_is_for_everyone():
    t = pair("Glóin", hand=["Campfire Tales"], resources=1).begin("planning")
    play(t, "Campfire Tales")
    assert (t.pile("hand", A), t.pile("hand", B)) == ([GUARD], [GUARD])


def test_stand_and_fight_borrows_an_ally():
    t = pair("Dúnhere", hand=["Stand and Fight"], resources=2, theirs={"discard": [GUARD]})
    t.begin("planning").choose("Stand and Fight")
    assert (t[GUARD].controller, t[GUARD].owner, t.pile("discard", B)) == (A, B, [])


def test_fortune_or_fate_returns_a_hero_to_its_owner():
    t = pair("Dúnhere", hand=["Fortune or Fate"], resources=5, theirs={"discard": ["Legolas"]})
    assert play(t.begin("planning"), "Fortune or Fate")["Legolas"].controller == B


def test_erebor_hammersmith_mends_another_players_attachment():
    t = pair("Denethor", hand=["Erebor Hammersmith"], resources=2, theirs={"discard": ["01041"]})
    play(t.begin("planning"), "Erebor Hammersmith", "Use Erebor")
    assert (t.pile("hand", A), t.pile("hand", B)) == ([], ["Dwarven Axe"])


def test_a_dunedain_mark_passes_to_another_players_hero():
    t = pair(resources=1).attach("Dúnedain Mark", "Gimli").begin("planning").choose("Use Dúnedain")
    assert (t.stat("Thalin", "attack"), t["Dúnedain Mark"].controller) == (2 + 1, B)


def test_born_aloft_sends_an_ally_to_its_owners_hand():
    t = pair(theirs={"allies": [GUARD]}).attach("Born Aloft", GUARD).begin("planning")
    t.choose("Use Born Aloft")
    assert (t.pile("hand", B), t.pile("discard", A)) == ([GUARD], ["Born Aloft"])


def test_dain_leads_every_players_dwarves():
    assert pair("Dáin Ironfoot").stat("Thalin", "attack") == 2 + 1


@pytest.mark.parametrize(("answer", "left"), [("yes", 0), ("no", 1)])
def test_dawn_take_you_all_leaves_each_player_the_choice(answer, left):
    dawn = {"hand": ["Dawn Take You All"], "resources": 2}
    t = pair("Glóin", engaged=[ORCS], theirs={"engaged": [PATROL]}, **dawn).begin("combat")
    assert play(t, "Dawn Take You All").asked == B
    assert len(t.choose(answer).state.shadows) == left


def test_gildors_counsel_spares_one_of_two_cards():
    t = pair("Denethor", hand=["Gildor's Counsel"], resources=3).begin("quest")
    assert play(t, "Gildor's Counsel").commit().commit().until("travel").threats == [25 + 2] * 2


def test_king_spider_exhausts_a_character_of_each_player():
    t = staged(pair(encounter=[SPIDER]))
    assert [t[hero].exhausted for hero in ("Gimli", "Thalin")] == [True, True]


def test_eyes_of_the_forest_empties_every_hand_of_events():
    hand = {"hand": ["Lórien's Wealth", GUARD]}
    t = staged(pair(encounter=["Eyes of the Forest"], theirs=hand, **hand))
    assert t.pile("hand", A) == t.pile("hand", B) == [GUARD]


def test_only_the_first_player_draws_at_the_forest_gate():
    t = pair(staging=["Forest Gate"])
    t.state.first = B
    t.begin("travel").choose("Forest Gate", "Use Forest Gate")
    assert (t.pile("hand", A), t.pile("hand", B)) == ([GUARD], [GUARD] * 3)  # with the next round's


def test_massing_at_night_deals_a_shadow_card_a_player():
    t = shadowed("Massing at Night").begin("combat").choose("Thalin")
    assert sum(line.startswith("Shadow card") for line in t.log) == 1 + 2


def test_iron_shackles_as_a_shadow_binds_the_first_players_deck():
    t = shadowed("Iron Shackles").begin("combat").choose("Thalin").until("commit")
    assert (t.pile("hand", A), t.pile("hand", B)) == ([], [GUARD])


def test_sacked_as_a_shadow_takes_the_first_players_hero():
    t = shadowed("Sacked!", TROLL).attach("Citadel Plate", "Thalin").begin("combat")
    assert t.choose("Thalin")["Sacked!"].host == "gimli"


def test_the_group_loses_with_the_prisoners_player():
    t = Table(["Gimli"], stage="Through the Caverns").seat(["Thalin"], threat=49)
    t.put("Legolas", "prison", seat=B)
    assert t.begin("refresh").result.cause == "the prisoner's player is out"


@pytest.mark.parametrize(("players", "aside"), [(1, 3), (2, 2), (4, 0)])
def test_a_sack_for_each_player_goes_back_into_the_deck(players, aside):
    partners = [["Thalin"], ["Dúnhere"], ["Glóin"]][: players - 1]
    t = Table.dealt("conflict-at-the-carrock", ["Gimli"], partners=partners)
    assert t.pile("aside").count("Sacked!") == aside


def test_wilyador_follows_the_token():
    t = pair(allies=["Wilyador"], stage="The Wounded Eagle").begin("refresh")
    assert t["Wilyador"].controller == B


def test_threat_that_counts_players():
    t = pair(staging=["Amon Hen", "Rhosgobel"])
    assert (t.stat("Amon Hen", "threat"), t.stat("Rhosgobel", "threat")) == (4, 2)


def test_only_a_player_with_a_clue_stays_on_the_trail():
    t = pair(stage="On the Trail").attach("Signs of Gollum", "Thalin").begin("quest")
    assert (t.kind, t.asked) == ("commit", B)


@pytest.mark.parametrize(("choice", "guard"), [("Keep him", A), ("Player 2", B)])
def test_the_guard_gains_3_and_may_hand_gollum_on(choice, guard):
    t = pair(allies=[GOLLUM], stage=FOREST).begin("refresh").choose(choice)
    assert (t.threats, t[GOLLUM].controller) == ([25 + 1 + 3, 25 + 1], guard)


def test_the_spiders_ring_allows_no_handover():
    t = pair(allies=[GOLLUM], stage=FOREST, active="The Spiders' Ring").begin("refresh")
    assert (t.kind, t[GOLLUM].controller) == ("commit", A)


@pytest.mark.parametrize(("active", "other"), [(ROAD, 0), (WATERCOURSE, 8)])
def test_gollums_anguish_hits_the_guard_who_hands_him_on(active, other):
    t = pair(allies=[GOLLUM], stage=FOREST, active=active, encounter=["Gollum's Anguish"])
    t.begin("quest").commit("Gimli").commit()
    assert (t.threats, t[GOLLUM].controller) == ([25 + 8 + 1, 25 + other + 1 + 3], B)


def test_gollums_bite_as_a_shadow_hurts_the_guard_who_keeps_him():
    t = shadowed("Gollum's Bite", allies=[GOLLUM], stage=FOREST).begin("combat").choose("Thalin")
    assert (t["Gimli"].damage, t[GOLLUM].controller) == (2, A)


def test_wood_elf_path_allows_a_handover():
    t = pair(allies=[GOLLUM], stage=FOREST, staging=["Wood Elf Path"]).begin("travel")
    assert t.choose("Wood Elf Path", "Use Wood Elf Path")[GOLLUM].controller == B


def test_woodmans_glade_comforts_all_but_the_guard():
    t = pair("Éowyn", allies=[GOLLUM], stage=FOREST, active="Woodman's Glade", filler=0)
    t.begin("quest").commit("Éowyn").commit().choose("Use Woodman")
    assert t.threats == [25 + 1 + 3, 25 - 2 + 1]


def test_attercop_leaves_another_player_for_the_guard():
    t = pair(allies=[GOLLUM], stage=FOREST, theirs={"engaged": ["Attercop, Attercop"]})
    assert t.begin("encounter").engaged(A) == ["Attercop, Attercop"]
