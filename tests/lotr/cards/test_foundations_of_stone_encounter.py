"""Foundations of Stone: the quest and its encounter set. A is the first player."""

import pytest

from lonehand.engine import snapshot
from lonehand.games.lotr.corrections import correct
from lonehand.games.lotr.definition import GAME
from support.card_table import Table, code
from support.playing import GUARD, ORCS, ROAD, SPIDER
from support.soak import position

A, B, C = range(3)
QUEST, EDGE, DEPTHS = "foundations-of-stone", "The Water's Edge", "Out of the Depths"
ROCKS, CAVES = "Sheltered Rocks", "The Endless Caves"
BANK, LAIR = "The Shivering Bank", "Old One Lair"
THING, ELDER, BATS = "Nameless Thing", "Elder Nameless Thing", "Moria Bats"
TREASURY, AXE, HELM = "Drowned Treasury", "04119", "Durin's Helm"
ASIDE = [TREASURY] * 30  # a location of threat 2, so that the new deck is quiet


def flooded(t, *shores):
    """Nobody quests, the second stage is finished, and each player takes one of `shores`."""
    t.game.setup = t.game.setup._replace(table=("random",))
    t.quest.progress = 12
    t.begin("planning")
    correct(t.game, {"what": "progress", "card": t.quest.id, "value": 12})
    for shore in shores:
        t.until("random").choose(shore)
    return t


def at_the_edge(heroes, **cards):
    return Table(heroes, stage=EDGE, aside=ASIDE, **cards)


def finish(t, stage, seat):
    points = {ROCKS: 11, CAVES: 17, BANK: 7, LAIR: 5}[stage]
    with t.game.as_seat(seat):
        card = t[stage].id
    correct(t.game, {"what": "progress", "card": card, "value": points - 1})
    return t


def area(t, seat):
    with t.game.as_seat(seat):
        return t.quest.name, t.zone("staging"), t.zone("party")


def test_the_dripping_walls():
    t = Table.dealt(QUEST, ["Gimli"], encounter=["Zigil Mineshaft"])
    assert (len(t.pile("aside")), t["Cave Torch"].host) == (24, "gimli")
    assert t.zone("staging") == ["Zigil Mineshaft"]


@pytest.mark.parametrize(("questers", "lost"), [(["Gimli"], 2), ([], 0)])
def test_the_waters_edge(questers, lost):
    assert (
        len(Table(["Gimli"], stage=EDGE).begin("quest").commit(*questers).pile("discard")) == lost
    )


def test_washed_away_clears_the_table_and_makes_a_new_deck():
    t = at_the_edge(["Gimli"], staging=[ROAD], engaged=[ORCS], encounter_discard=["Despair"])
    t.attach("Dwarven Axe", "Gimli").attach("Unexpected Courage", "Gimli")
    t.attach("Cave Torch", "Gimli").set("Gimli", resources=3)
    flooded(t, CAVES)
    assert (t.zone("attached"), t.zone("staging"), t["Gimli"].resources) == (
        ["Unexpected Courage"],
        [],
        0,
    )
    assert t.state.encounter_deck.contents() == {
        code(TREASURY): 30,
        code(ORCS): 1,
        code("Despair"): 1,
    }
    assert len(t.pile("removed")) == 20 + 2


@pytest.mark.parametrize(("shore", "cards", "hand"), [(ROCKS, 2, 1), (BANK, 2, 0), (LAIR, 4, 1)])
def test_each_shore_greets_its_player(shore, cards, hand):
    t = flooded(at_the_edge(["Gimli"], hand=["Gandalf"]), shore)
    assert (len(t.zone("staging")), len(t.pile("hand"))) == (cards, hand)


def test_alone_a_finished_shore_leads_to_the_last_stage_at_travel():
    t = finish(flooded(at_the_edge(["Éowyn"]), CAVES), CAVES, A).commit("Éowyn")
    assert (t.kind, t.quest.name, t.zone("staging")) == ("travel", DEPTHS, [TREASURY] * 2)


def parted(*shores, **cards):
    t = at_the_edge(["Éowyn"], **cards).seat(["Gimli"])
    return flooded(t.seat(["Thalin"]) if len(shores) > 2 else t, *shores)


def test_each_area_quests_against_its_own_cards():
    t = parted(CAVES, ROCKS).commit("Éowyn").commit().until("travel")
    assert area(t, A) == (CAVES, [TREASURY], ["Éowyn"])
    assert area(t, B) == (ROCKS, [TREASURY] * 3, ["Gimli"])
    assert (t.threats, t[CAVES].progress) == ([25, 25 + 6], 4 - 2)


def test_each_player_sees_where_the_others_are():
    assert (
        f"Player 2, apart at {ROCKS} (0/11). Staged: {TREASURY}, {TREASURY}"
        in (parted(CAVES, ROCKS).game.view()["reminders"])
    )


def test_a_parted_table_is_saved_whole():
    t = parted(CAVES, ROCKS)
    loaded = snapshot.load(GAME, position(t.game))
    assert position(loaded) == position(t.game) == position(t.game.copy())
    assert len(loaded.state.every_card()) == 6


def test_the_token_goes_on_round_the_areas():
    t = parted(CAVES, ROCKS).commit().commit().until("commit")
    assert (t.state.round, t.asked) == (2, B)


def test_a_player_who_finishes_joins_another_with_what_is_staged():
    t = finish(parted(CAVES, ROCKS), CAVES, A)
    t.put(ROAD, "active").progress = 2
    t.set("Éowyn", exhausted=False).attach("Celebrían's Stone", "Éowyn").commit("Éowyn").commit()
    assert t.state.apart is None
    assert area(t, A) == (ROCKS, [TREASURY] * 4, ["Gimli", "Éowyn"])


def test_with_two_areas_left_the_player_chooses():
    t = finish(parted(CAVES, ROCKS, BANK), CAVES, A).commit("Éowyn").commit().commit()
    t.choose("Player 3")
    assert (area(t, A)[0], area(t, A)[2], area(t, B)[2]) == (BANK, ["Thalin", "Éowyn"], ["Gimli"])


def test_an_area_is_discarded_with_its_only_player():
    t = parted(CAVES, ROCKS)
    t.state.seats[B].threat = 49
    t.commit("Éowyn").commit().until("travel")
    assert (t.state.apart, t.zone("staging")) == (None, [TREASURY])
    assert (t.pile("encounter_discard"), t.state.seats[B].eliminated) == ([TREASURY] * 3, True)


def test_out_of_the_depths_allows_an_ally_for_each_hero():
    t = Table(["Gimli", "Thalin"], allies=[GUARD, "Gléowine"], stage=DEPTHS).begin("quest")
    assert t.until("commit").options == ["gimli", "thalin", "done"]
    assert t.choose("Gimli", GUARD).options == ["thalin", "done"]


def test_out_of_the_depths_bars_a_late_ally_too():
    t = Table(["Gimli"], allies=[GUARD], hand=["Late Adventurer"], stage=DEPTHS).begin("quest")
    assert not t.until("commit").choose("done").offers("Late Adventurer")


@pytest.mark.parametrize(
    ("prize", "hero", "stats"),
    [
        (AXE, "Gimli", [3, 5, 2, 5]),
        (AXE, "Éowyn", [4, 4, 1, 3]),
        (HELM, "Gimli", [2, 2, 3, 7]),
        (HELM, "Éowyn", [4, 1, 2, 3]),
    ],
)
def test_durins_axe_and_durins_helm(prize, hero, stats):
    t = Table([hero], staging=[prize], stage=DEPTHS).begin("planning").choose("Use Durin's")
    assert [t.stat(hero, s) for s in ("willpower", "attack", "defence", "hit_points")] == stats


def test_drowned_treasury_drowns_a_character_of_each_player():
    t = Table(["Gimli"], allies=[GUARD], active=TREASURY, stage=DEPTHS).begin("quest").commit()
    assert t.choose(GUARD).pile("discard") == [GUARD]


@pytest.mark.parametrize(
    ("choice", "hand", "zone"), [("Draw", 2, "staging"), ("claims", 0, "attached")]
)
def test_drowned_treasury_rewards_its_explorers(choice, hand, zone):
    t = Table(["Éowyn"], active=TREASURY, staging=[HELM], stage=DEPTHS).set(TREASURY, progress=2)
    t.begin("quest").commit("Éowyn").choose("Use Drowned Treasury", choice)
    assert (len(t.pile("hand")), t[HELM].zone) == (hand, zone)


def test_mithril_lode_passes_progress_to_the_quest():
    t = Table(["Éowyn"], active="Mithril Lode", stage=DEPTHS).begin("refresh").choose("Use Mithril")
    assert (t.quest.progress, t["Mithril Lode"].progress) == (4, 0)


def test_deep_deep_dark_feeds_every_nameless_enemy():
    cards = {"deck": ["Gandalf", "Faramir"], "encounter": ["Deep Deep Dark"], "threat": 10}
    t = Table(["Gimli"], staging=[THING, ELDER], stage=DEPTHS, **cards).begin("quest").commit()
    assert [t.stat(enemy, "attack") for enemy in (THING, ELDER)] == [5, 4]


@pytest.mark.parametrize("shadow", ["Deep Deep Dark", "Lost and Alone"])
@pytest.mark.parametrize(("enemy", "kept"), [(THING, 0), (SPIDER, 1)])
def test_a_nameless_attackers_shadow_takes_the_hand(shadow, enemy, kept):
    t = Table(["Gimli"], hand=["Gandalf"], engaged=[enemy], encounter=[shadow], stage=DEPTHS)
    assert t.begin("combat").choose("Gimli").pile("hand").count("Gandalf") == kept


def test_lost_and_alone_yields_to_a_namesake():
    t = Table(["Gimli", "06081"], encounter=["Lost and Alone"], stage=DEPTHS, filler=0)
    t.begin("quest").commit().choose("Faramir")
    assert "Faramir" in t
    t = Table(["Gimli", "06081"], allies=["Gléowine"], encounter=["Lost and Alone"], filler=0)
    t.begin("quest").commit().choose("Faramir").put("01014", "party")
    assert t.choose("Use Gléowine").state.discard == ["06081"]


@pytest.mark.parametrize(("enemy", "alone", "fed"), [(THING, 3, 2 + 2), (ELDER, 4, 2 + 2 + 2)])
def test_a_nameless_thing_is_what_it_eats(enemy, alone, fed):
    t = Table(["Gimli"], staging=[enemy], threat=40, stage=DEPTHS)
    assert (t.stat(enemy, "attack"), t.stat(enemy, "hit_points")) == (alone, alone)
    t.begin("encounter").until("defend")
    assert (t.stat(enemy, "attack"), t.stat(enemy, "hit_points")) == (fed, fed)


def test_a_nameless_thing_that_eats_only_free_cards_dies():
    t = Table(["Gimli"], staging=[THING], deck=["Common Cause"] * 2, threat=40, stage=DEPTHS)
    t.begin("encounter").until("commit")
    assert (t.pile("victory"), t.pile("discard")) == ([THING], ["Common Cause"] * 2)


def test_moria_bats_swarm_and_only_archers_reach_them():
    t = Table(["Gimli", "Legolas"], engaged=[BATS, ORCS, SPIDER], stage=DEPTHS)
    assert t.stat(BATS, "attack") == 1 + 2
    assert t.begin("combat").choose(BATS).options == ["legolas", "pass"]


def test_drowned_treasury_lets_a_hero_claim_what_another_bears():
    t = Table(["Éowyn", "Gimli"], active=TREASURY, stage=DEPTHS).attach(HELM, "Éowyn")
    t.set(TREASURY, progress=2).begin("quest").commit("Éowyn").until("response")
    assert t.choose("Use Drowned Treasury", "claims")[HELM].host == "gimli"


def test_a_nameless_thing_counts_the_treasure_that_it_guards():
    t = Table(["Gimli"], staging=[THING], stage=DEPTHS)
    t.put("Orcrist", "guarded", THING)
    assert t.stat(THING, "attack") == 1


def test_durins_axe_from_the_deeps_displaces_a_players_own():
    t = Table(["Gimli"], encounter=[AXE], stage=DEPTHS).attach("22006", "Gimli").begin("quest")
    assert (t.commit().pile("discard"), t[AXE].zone) == (["Durin's Axe"], "staging")
