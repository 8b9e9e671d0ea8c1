"""Core Set: Spiders of Mirkwood."""

import pytest

from support.card_table import Table

GUARD, ORCS, WEB = "Guard of the Citadel", "Dol Guldur Orcs", "Caught in a Web"
SPAWN, MOUNTAINS = "Ungoliant's Spawn", "Mountains of Mirkwood"
HEROES = ["Gimli", "Éowyn", "Thalin"]


def shadowed(shadow, **cards):
    """Orcs of attack 2 are about to attack, with this shadow card."""
    return Table(HEROES, engaged=[ORCS], encounter=[shadow], **cards).begin("combat")


def test_king_spider_exhausts_a_ready_character():
    t = Table(HEROES, encounter=["King Spider"]).begin("quest").commit("Éowyn")
    assert t.options == ["gimli", "thalin"]
    assert (t.choose("Gimli")["Gimli"].exhausted, t["Thalin"].exhausted) == (True, False)


def test_king_spider_finds_nobody_ready():
    t = Table(["Éowyn"], encounter=["King Spider"]).begin("quest").commit("Éowyn")
    assert t.quest.progress == 4 - 2


@pytest.mark.parametrize("choices", [["Gimli", "Éowyn"], ["pass", "Gimli", "Éowyn"]])
def test_king_spider_shadow_exhausts_one_or_two(choices):
    t = shadowed("King Spider").choose(*choices)
    assert [t[hero].exhausted for hero in HEROES] == [True, True, False]


def test_hummerhorns_sting_a_hero_when_they_engage():
    t = Table(HEROES, allies=[GUARD], staging=["Hummerhorns"], threat=40)
    t.attach("Citadel Plate", "Gimli").begin("encounter").choose("pass")
    assert t.options == ["gimli", "eowyn", "thalin"]
    assert t.choose("Gimli")["Gimli"].damage == 5


@pytest.mark.parametrize(("defender", "damage"), [("Gimli", 1), ("pass", 2)])
def test_hummerhorns_shadow_wounds_everyone(defender, damage):
    t = shadowed("Hummerhorns", allies=["Northern Tracker"]).choose(defender)
    assert [card.damage for card in t.state.party] == [damage] * 4


def test_ungoliants_spawn_saps_each_quester_for_the_phase():
    t = Table(HEROES, allies=["Veteran Axehand"], encounter=[SPAWN]).begin("quest")
    t.commit("Gimli", "Éowyn", "Veteran Axehand")
    assert (t.quest.progress, t.stat("Éowyn", "willpower")) == (1 + 3 + 0 - 3, 4)


@pytest.mark.parametrize(("defender", "rise"), [("Gimli", 4), ("pass", 8)])
def test_ungoliants_spawn_shadow_raises_threat(defender, rise):
    assert shadowed(SPAWN).choose(defender).threat == 25 + rise


def test_great_forest_web_exhausts_a_hero():
    t = Table(HEROES, allies=[GUARD], staging=["Great Forest Web", "Marsh Adder"]).begin("travel")
    assert t.choose("Great Forest Web").options == ["gimli", "eowyn", "thalin"]
    assert (t.choose("Gimli")["Gimli"].exhausted, t.zone("active")) == (True, ["Great Forest Web"])


def test_mountains_of_mirkwood_cost_a_reveal():
    t = Table(HEROES, staging=[MOUNTAINS], encounter=["Wolf Rider", "Wargs"]).begin("travel")
    t.choose(MOUNTAINS)
    assert (t.zone("active"), t.zone("staging")) == ([MOUNTAINS], ["Wolf Rider", "Wargs"])


def test_mountains_of_mirkwood_yield_one_of_five_cards():
    deck = ["Feint", "Beorn", "Faramir", "Gandalf", "Sneak Attack", "Dwarven Axe"]
    t = Table(["Glorfindel", "Gimli"], active=MOUNTAINS, deck=deck).begin("quest")
    t.commit("Glorfindel", "Gimli").choose(f"Use {MOUNTAINS}")
    assert t.options == ["feint", "beorn", "faramir", "gandalf", "sneak-attack", "done"]
    t.choose("Gandalf")
    assert (t.pile("hand"), len(t.state.deck), t.state.deck.top) == (["Gandalf"], 25, ())


def test_eyes_of_the_forest_take_every_event():
    hand = ["Feint", "Beorn", "Feint", "Dwarven Axe", "Hasty Stroke"]
    t = Table(["Gimli"], hand=hand, staging=["Forest Gate"], encounter=["Eyes of the Forest"])
    t.begin("quest").commit()
    assert (t.pile("hand"), len(t.pile("discard"))) == (["Beorn", "Dwarven Axe"], 3)


@pytest.mark.parametrize(("pays", "exhausted", "left"), [("yes", False, 0), ("no", True, 2)])
def test_caught_in_a_web_charges_two_to_ready(pays, exhausted, left):
    t = Table(["Gimli", "Thalin"], encounter=[WEB], resources=2).begin("quest").commit("Gimli")
    t.choose("Gimli", pays)
    assert (t["Gimli"].exhausted, t["Gimli"].resources) == (exhausted, left + 1)
    assert t[WEB].host == "gimli"


def test_caught_in_a_web_takes_no_other_heros_resources():
    t = Table(["Gimli", "Thalin"], resources=5).attach(WEB, "Gimli")
    assert t.set("Gimli", exhausted=True, resources=1).begin("refresh")["Gimli"].exhausted
