"""The Treachery of Rhudaur: player cards."""

import pytest

from lonehand.games.lotr.printed import Trait
from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table, code

GUARD, ORCS, SPIDER = "Guard of the Citadel", "Dol Guldur Orcs", "King Spider"


def test_erestor_draws_four_and_keeps_nothing():
    t = Table(["10084"], hand=["Faramir", "Feint"]).begin("refresh").choose("Faramir")
    assert (t.pile("discard"), t.pile("hand")) == (["Feint", "Faramir"], [GUARD] * 4)


def reinforced(**partner):
    t = Table(["Aragorn", "Glóin", "Théodred"], hand=["Reinforcements", "Beorn"], resources=1)
    return t.seat(["Gimli"], **partner).begin("quest").choose("Reinforcements")


def test_reinforcements_lends_allies_from_any_hand_to_any_player():
    t = reinforced(hand=["Faramir", GUARD]).choose("Beorn", "Player 2", "Faramir", "Player 1")
    assert (t["Beorn"].controller, t["Faramir"].controller, t.pile("hand", 1)) == (1, 0, [GUARD])
    t.until("travel")
    assert (t.pile("hand"), t.pile("hand", 1)) == (["Beorn"], [GUARD, "Faramir"])


def test_reinforcements_cannot_bring_a_unique_ally_twice():
    t = reinforced(hand=["Beorn", GUARD]).choose("Beorn", "Player 1")
    assert (t.asked, t.offers("Beorn"), t.offers(GUARD)) == (1, False, True)
    assert GUARD not in t.choose("pass")


def test_reinforcements_needs_three_pools():
    t = Table(["Aragorn", "Glóin"], hand=["Reinforcements", "Beorn"], resources=3).begin("quest")
    assert t.why_not("Reinforcements") == "needs resources from 3 different heroes"


def test_elven_spear_works_three_times_a_phase():
    t = Table(["Legolas"], hand=[GUARD] * 4).attach("Elven Spear", "Legolas").begin("quest")
    t.choose(*["Use Elven Spear"] * 3)
    assert (t.stat("Legolas", "attack"), t.kind) == (6, "commit")


@pytest.mark.parametrize(
    ("way", "attacks"), [(["play:horns-cry"], [1, 2]), (["valour", "Player 2"], [2, 0])]
)
def test_horns_cry(way, attacks):
    t = Table(["Gimli"], hand=["Horn's Cry"], engaged=[ORCS], resources=2, threat=40)
    t.seat(["Éowyn"], engaged=[SPIDER]).begin("quest").choose(*way)
    assert [t.stat(enemy, "attack") for enemy in (ORCS, SPIDER)] == attacks


def test_galadhrim_weaver_shuffles_back_the_top_discard():
    t = Table(["Eleanor"], hand=["10089"], discard=["Feint", "Faramir"], resources=1)
    t.begin("planning").choose("Play Galadhrim", "Use Galadhrim")
    assert (t.pile("discard"), t.state.deck.contents()[code("Faramir")]) == (["Feint"], 1)


def test_silver_harp_takes_back_only_the_card_just_discarded():
    t = Table(["Éowyn"], hand=[GUARD], discard=[GUARD]).attach("10090", "Éowyn")
    t.attach("10090", "Éowyn").begin("quest").choose("Use Éowyn", "use:silver-harp")
    assert (t.pile("hand"), t.pile("discard"), t.kind) == ([GUARD], [GUARD], "commit")


def test_galdor_draws_once_a_round_for_a_discard():
    t = Table(["Legolas"], allies=["10091"], hand=[GUARD]).attach("Elven Spear", "Legolas")
    t.begin("quest").choose("Use Elven Spear", "Use Galdor", "Use Elven Spear")
    assert (t.pile("discard"), t.kind) == ([GUARD] * 2, "commit")


def test_the_door_is_closed_cancels_a_namesake_with_its_surge():
    t = Table(["Rossiel"], hand=["10092"], encounter=["Wolf Rider"], resources=1)
    t.state.victory.append(code("Wolf Rider"))
    t.begin("quest").commit().choose("The Door is Closed")
    assert (t.zone("staging"), t.pile("encounter_discard")) == ([], ["Wolf Rider"])


def test_elf_friend_grants_both_traits():
    t = Table(["Gimli"]).attach("Elf-friend", "Gimli")
    assert has(t.game, t["Gimli"], Trait.NOLDOR) and has(t.game, t["Gimli"], Trait.SILVAN)
