"""The Grey Havens: player cards."""

import pytest

from lonehand.games.lotr.printed import Sphere
from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
ROAD, GATE, CIRDAN = "Old Forest Road", "Tower Gate", "Círdan the Shipwright"


def test_cirdan_draws_two_and_discards_one_of_them():
    t = Table([CIRDAN], hand=["Beorn"], deck=["Faramir", "Feint"]).begin("resource")
    assert t.options == ["faramir", "feint"]
    assert (t.choose("Feint").pile("hand"), t.pile("discard")) == (["Beorn", "Faramir"], ["Feint"])


def test_galdor_redraws_in_place_of_a_mulligan():
    t = Table.dealt("passage-through-mirkwood", ["11002"]).choose(
        "Use Galdor", GUARD, GUARD, "done"
    )
    assert (t.pile("discard"), len(t.pile("hand"))) == ([GUARD] * 2, 6 + 1)
    t = Table.dealt("passage-through-mirkwood", ["11002"], keep=False).choose("mulligan")
    assert t.kind == "commit"


def test_galdor_refills_an_empty_hand_once_a_game():
    t = Table(["11002"]).begin("quest").choose("Use Galdor")
    assert len(t.pile("hand")) == 6
    t.state.hand.clear()
    assert t.why_not("11002") == "already used this game"


@pytest.mark.parametrize(
    ("ally", "top", "stat", "value", "keyword"),
    [
        ("11003", GUARD, "attack", 1, "Ranged"),
        ("11006", "Horn of Gondor", "defence", 1, "Sentinel"),
    ],
)
def test_the_top_discard_strengthens_the_elves_of_the_havens(ally, top, stat, value, keyword):
    t = Table(["Gimli"]).seat(["Glóin"], allies=[ally], discard=["Feint", top])
    assert (t.stat(ally, stat), has(t.game, t[ally], keyword)) == (value + 2, True)
    t.state.seats[1].discard.reverse()
    assert (t.stat(ally, stat), has(t.game, t[ally], keyword)) == (value, False)


def test_skyward_volley_repeats_for_each_discarded_copy():
    t = Table(["Legolas", "Éowyn"], hand=["11004"], discard=["11004"] * 2, engaged=[ORCS, SPAWN])
    t.set("Legolas", resources=2).begin("combat").choose("Skyward Volley", SPAWN, ORCS, SPAWN)
    assert (t[SPAWN].damage, t[ORCS].damage, t["Legolas"].exhausted) == (4, 2, True)


def test_grappling_hook_quests_with_attack():
    t = Table(["Legolas"]).attach("11005", "Legolas").begin("quest").commit()
    assert t.until("3.3").choose("Use Grappling Hook").quest.progress == 3 - 2
    assert (t["Legolas"].exhausted, t.pile("discard")) == (True, ["Grappling Hook"])


def test_anchor_watch_defends_with_exhausted_characters():
    t = Table(["Glóin", "Gimli", "Éowyn"], hand=["11007"], discard=["11007"], engaged=[SPAWN])
    t.set("Glóin", exhausted=True, resources=2).set("Gimli", exhausted=True)
    t.begin("combat").until("response").choose("Anchor Watch").until("damage").choose("Gimli")
    assert t["Gimli"].damage == 5 - 1 - 2


def test_anchor_watch_is_only_for_an_attack_on_you():
    t = Table(["Glóin"], hand=["11007"], resources=2).seat(["Gimli"], engaged=[ORCS])
    assert t.set("Glóin", exhausted=True).begin("combat").kind == "defend"


@pytest.mark.parametrize(("top", "staged"), [([ORCS] * 4 + [ROAD], ROAD), ([ORCS] * 5, GATE)])
def test_mariners_compass_swaps_a_staged_location(top, staged):
    t = Table(["Glóin"], staging=[GATE], encounter=top).attach("11008", "Glóin").begin("travel")
    t.choose("Use Mariner")
    assert (t.zone("staging"), len(t.state.encounter_deck), t.kind) == ([staged], 25, "travel")


@pytest.mark.parametrize(("answer", "discarded"), [("yes", "Feint"), ("no", "Lindon Navigator")])
def test_lindon_navigator_quests_while_exhausted_at_a_price(answer, discarded):
    t = Table(["Glóin"], allies=["11009"], hand=["Feint"]).set("11009", exhausted=True)
    t.begin("quest").commit("Lindon Navigator").choose(answer)
    assert (t.threat, t.pile("discard")) == (25, [discarded])


def test_the_evening_star():
    t = Table(
        ["Rossiel"], hand=["11010"], discard=["11010"], staging=["The East Bight"], resources=2
    )
    assert t.begin("quest").choose("Evening Star")["The East Bight"].progress == 4


def test_explorers_almanac_takes_progress_after_the_active_location():
    t = Table(["Éowyn", "Glorfindel"], active=GATE, staging=[ROAD]).attach("11011", ROAD)
    t.begin("quest").commit("Éowyn", "Glorfindel").choose("2")
    assert (GATE in t, t[ROAD].progress, t.quest.progress) == (False, 2, 7 - 3 - 1 - 2)


@pytest.mark.parametrize(("top", "survives"), [("Feint", True), (GUARD, False)])
def test_sailor_of_lune_is_safe_on_the_quest_after_an_event(top, survives):
    t = Table(["Glóin"], allies=["11012"], discard=[top], encounter=[ORCS]).begin("quest")
    assert t.stat("11012", "willpower") == 1 + survives
    assert ("11012" in t.commit("Sailor of Lune")) == survives


def test_elwings_flight():
    t = Table(["Eleanor"], hand=["11013"], discard=["11013"] * 2, resources=2).begin("quest")
    t.commit("Eleanor").choose("Elwing's Flight")
    assert (t["Eleanor"].exhausted, t.quest.progress) == (False, 1 + 3 - 2)


def test_to_the_sea_cheapens_any_players_noldor_to_one_at_least():
    t = Table([CIRDAN], hand=[GUARD] * 3).seat(["Eleanor"], hand=["11012"], resources=1)
    t.attach("11014", CIRDAN).begin("planning").choose("Use To the Sea", GUARD, GUARD, "done")
    assert ("11012" in t.choose("Play Sailor"), t["Eleanor"].resources) == (True, 0)


def test_narya_readies_two_allies():
    t = Table([CIRDAN], allies=[GUARD]).seat(["Glóin"], allies=["Son of Arnor"])
    t.attach("Narya", CIRDAN).set(GUARD, exhausted=True).set("Son of Arnor", exhausted=True)
    t.begin("quest").choose("Use Narya", GUARD, "Son of Arnor")
    assert (t[GUARD].exhausted, t["Son of Arnor"].exhausted) == (False, False)
    assert (t.stat(GUARD, "attack"), t.stat(GUARD, "defence")) == (2, 1)
    assert t[CIRDAN].exhausted and has(t.game, t[CIRDAN], Sphere.LEADERSHIP)
