"""Player side quests, and the cards that turn on them."""

import pytest

from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.rules.quest import staging_threat
from support.card_table import Table

GUARD, ORCS, ROAD, GATHER = (
    "Guard of the Citadel",
    "Dol Guldur Orcs",
    "Old Forest Road",
    "Gather Information",
)


def one_short(name, heroes=("Éowyn",), **cards):
    """The side quest lacks 1 progress, and Éowyn is about to make 2."""
    t = Table(heroes, staging=[name], **cards)
    return t.set(name, progress=t[name].printed.quest_points - 1)


def defeat(t, name):
    return t.begin("quest").choose(name).commit("Éowyn")


def test_a_side_quest_is_played_to_staging_and_adds_no_threat():
    t = Table(["Gimli"], hand=[GATHER]).begin("planning").choose(GATHER)
    assert (t.zone("staging"), t.options) == ([GATHER], ["flies-and-spiders", "gather-information"])
    assert t.choose("Flies and Spiders").commit("Gimli").threat == 25


def test_ruling_6_the_active_location_buffers_a_side_quest_and_the_surplus_is_lost():
    allies = ["Rivendell Minstrel"] * 3
    t = Table(["Éowyn", "Legolas"], allies=allies, staging=[GATHER], active=ROAD, deck=["Gandalf"])
    t.begin("quest").choose(GATHER).commit(*t.options[:-1]).choose(f"Use {GATHER}", "Gandalf")
    assert (t.pile("victory"), t.zone("active"), t.quest.progress) == ([GATHER], [], 0)
    assert t.pile("hand") == ["Gandalf"]


def test_ruling_6_a_side_quest_cleared_early_leaves_nothing_to_the_main_quest():
    t = one_short(
        "Double Back", ["Éowyn", "Legolas"], engaged=[ORCS], hand=["Quick Strike"], resources=1
    )
    t.begin("quest").choose(
        "Double Back", "Quick Strike", "Legolas", "Use Legolas", "Use Double Back"
    )
    assert (t.commit("Éowyn").quest.progress, t.threat) == (0, 25 - 5)


def test_ruling_7_the_main_quests_text_stays_in_force():
    t = Table(["Éowyn"], stage="Anduin Passage", staging=[GATHER]).begin("quest").choose(GATHER)
    assert len(t.commit("Éowyn").zone("staging")) == 1 + 2


def test_east_road_ranger_quests_harder_on_a_side_quest():
    t = (
        Table(["Gimli"], allies=["East Road Ranger"], staging=[GATHER])
        .begin("quest")
        .choose(GATHER)
    )
    assert t.commit("East Road Ranger")[GATHER].progress == 1 + 2 - 2


def test_scout_ahead_banishes_one_of_five_and_restacks_the_rest():
    cards = [ROAD, "Hill Troll", "Wargs", "Athelas", "Despair", "Wargs"]
    t = defeat(one_short("Scout Ahead", encounter=cards), "Scout Ahead").choose("Use Scout Ahead")
    assert t.options == ["wargs", "despair"]
    t.choose("Despair", "Hill Troll", "Athelas")
    assert t.pile("victory") == ["Despair", "Scout Ahead"]
    assert t.state.encounter_deck.top[:4] == ("01082", "02063", "01085", "01085")


def test_delay_the_enemy_is_a_battle_and_discards_an_enemy():
    t = one_short("Delay the Enemy", ["Legolas"], engaged=["Hill Troll"]).begin("quest")
    t.choose("Delay the Enemy").commit("Legolas").choose("Use Delay the Enemy", "Hill Troll")
    assert t.pile("encounter_discard") == ["Hill Troll"]


def test_send_for_aid_brings_an_ally():
    t = defeat(one_short("Send for Aid", deck=["Beorn"]), "Send for Aid")
    assert "Beorn" in t.choose("Use Send for Aid", "Beorn")


def test_the_long_defeat_heals_five_among_your_characters():
    t = one_short("Double Back", ["Éowyn", "Gimli"]).attach("The Long Defeat", "Double Back")
    defeat(t.set("Éowyn", damage=2).set("Gimli", damage=4), "Double Back")
    t.choose("Use The Long Defeat", "Heal up to 5", "Gimli", "4")
    assert (t["Gimli"].damage, t["Éowyn"].damage) == (0, 1)


def test_the_long_defeat_on_the_main_quest_draws_and_is_discarded_with_it():
    t = Table(["Éowyn"], progress=7).attach("The Long Defeat", "Flies and Spiders").begin("quest")
    t.commit("Éowyn").choose("Use The Long Defeat")
    assert (len(t.state.hand), t.pile("discard")) == (2, ["The Long Defeat"])


def test_the_road_goes_ever_on_fetches_a_side_quest():
    t = Table(["Éowyn"], progress=7, deck=[GATHER]).attach(
        "The Road Goes Ever On", "Flies and Spiders"
    )
    assert t.begin("quest").commit("Éowyn").choose("Use The Road", GATHER).pile("hand") == [GATHER]


def won(name, **cards):
    return defeat(one_short(name, **cards), name)


def test_the_storm_comes_frees_the_first_ally_of_a_round():
    t = won("The Storm Comes", hand=[GUARD, GUARD], resources=4).until("2.2")
    assert not t.choose(f"Play {GUARD}").offers(f"Play {GUARD}")


def test_prepare_for_battle_draws_an_extra_card():
    assert len(won("Prepare for Battle").until("1.3").state.hand) == 2


def test_explore_secret_ways_hides_copies_of_the_active_location():
    t = won("Explore Secret Ways").until("commit")
    t.put("Forest Gate", "staging")
    assert (t.zone("staging"), staging_threat(t.game)) == (["Dry Watercourse", "Forest Gate"], 4)
    t.put("Dry Watercourse", "active")
    assert staging_threat(t.game) == 2


def test_keep_watch_weakens_engaged_enemies():
    t = won("Keep Watch", engaged=["Hill Troll", "Louis"])
    assert (t.stat("Hill Troll", "attack"), t.stat("Louis", "attack")) == (6 - 1, 4)


@pytest.mark.parametrize("earlier", [0, 1])
def test_rally_the_west_counts_once(earlier):
    t = one_short("Rally the West")
    t.state.victory += ["17087"] * earlier
    defeat(t, "Rally the West")
    assert (t.pile("victory"), t.pile("removed")) == (
        ["Rally the West"],
        ["Rally the West"] * earlier,
    )
    assert t.stat("Éowyn", "willpower") == 4 + (not earlier)


@pytest.mark.parametrize(("location", "threat"), [(ROAD, 0), ("Market Square", 3)])
def test_explore_secret_ways_leaves_an_immune_location_its_threat(location, threat):
    t = Table(["Éowyn"], staging=["Explore Secret Ways", location], active=location).begin("quest")
    GAME.correct(t.game, {"what": "progress", "card": "explore-secret-ways", "value": 6})
    assert (t.pile("victory"), staging_threat(t.game)) == (["Explore Secret Ways"], threat)
