"""The Dead Marshes: player cards."""

import pytest

from support.card_table import Table

GUARD, ORCS, ROAD = "Guard of the Citadel", "Dol Guldur Orcs", "Old Forest Road"
VASSAL, MOCKING, TRACKER = "Vassal of the Windlord", "Song of Mocking", "Silvan Tracker"
BILBO = "Bilbo Baggins"
PAIR = ["Gimli", "Legolas"]


def test_boromir_readies_for_one_threat_once_a_phase():
    t = Table(["Boromir"], staging=[ROAD], encounter=["Despair"]).set("Boromir", exhausted=True)
    t.begin("quest").choose("Use Boromir: ready")
    assert (t["Boromir"].exhausted, t.threat) == (False, 26)
    assert t.commit("Boromir").kind == "travel"
    assert t.choose("pass").offers("Use Boromir: ready")


def test_boromir_is_discarded_to_damage_every_engaged_enemy():
    t = Table(["Boromir", "Gimli"], engaged=[ORCS, "Louis"], staging=["Wargs"]).begin("planning")
    t.choose("last stand")
    assert [t[enemy].damage for enemy in (ORCS, "Louis", "Wargs")] == [2, 2, 0]
    assert t.pile("discard") == ["Boromir"]


def test_dunedain_watcher_is_discarded_to_cancel_a_shadow_effect():
    t = Table(PAIR, allies=["Dúnedain Watcher"], engaged=[ORCS], encounter=["Gollum's Anguish"])
    t.begin("combat").choose("Gimli", "Watcher")
    assert (t.threat, t.pile("discard")) == (25, ["Dúnedain Watcher"])


def test_dunedain_cache_gives_ranged_and_moves():
    t = Table(["Glóin", "Gimli"], hand=["Dúnedain Cache"], engaged=["Mirkwood Flock"])
    t.set("Glóin", resources=3).begin("planning").choose("Cache", "Glóin", "Cache")
    assert t.commit().until("defend").options == ["gimli", "pass"]


def test_vassal_of_the_windlord_is_discarded_after_it_attacks():
    t = Table(["Gimli"], allies=[VASSAL], engaged=["Rupert"]).begin("combat").choose("Gimli")
    assert (t.attack("Rupert")["Rupert"].damage, t.pile("discard")) == (3 - 2, [VASSAL])


def test_vassal_of_the_windlord_is_discarded_after_a_quick_strike():
    t = Table(["Gimli"], allies=[VASSAL], engaged=[ORCS], hand=["Quick Strike"], resources=1)
    t.begin("planning").choose("Quick Strike", VASSAL)
    assert (ORCS in t, VASSAL in t) == (False, False)


def test_song_of_mocking_sends_the_damage_left_after_defence_to_its_hero():
    t = Table(PAIR, engaged=["Rupert"]).attach(MOCKING, "Gimli").begin("combat")
    t.choose(MOCKING, "Legolas")
    assert (t["Gimli"].damage, t["Legolas"].damage, t[MOCKING].exhausted) == (4 - 1, 0, True)


def test_song_of_mocking_lasts_for_one_phase():
    t = Table(PAIR, hand=[MOCKING], engaged=[ORCS]).set("Gimli", resources=1).begin("planning")
    t.choose(MOCKING, "Gimli", MOCKING).commit().until("defend").choose("Legolas")
    assert (t["Gimli"].damage, t["Legolas"].damage) == (0, 1)


def test_elfhelm_answers_each_rise_from_an_encounter_card_or_a_failed_quest():
    t = Table(["Gimli"], allies=["Elfhelm"], encounter=["Orc Horse Thieves"]).begin("quest")
    assert t.commit().threat == 25 + 2
    assert t.choose("Elfhelm").threat == 25 + 2 - 1 + 3
    assert t.choose("Elfhelm").threat == 25 + 2 - 1 + 3 - 1


def test_elfhelm_does_nothing_while_exhausted():
    t = Table(["Gimli"], allies=["Elfhelm"]).begin("quest").commit("Elfhelm")
    assert (t.kind, t.threat) == ("travel", 26)


def test_elfhelm_answers_neither_the_refresh_phase_nor_a_players_card():
    t = Table(["Frodo Baggins"], allies=["Elfhelm"], engaged=[ORCS]).begin("combat")
    t.choose("pass", "Use Frodo", "pass")
    assert (t.kind, t.threat) == ("commit", 25 + 2 + 1)


def test_elfhelm_is_too_late_at_fifty():
    t = Table(["Gimli"], allies=["Elfhelm"], threat=48).begin("quest")
    assert t.commit().result.cause == "threat reached 50"


def test_we_do_not_sleep_lets_rohan_characters_quest_without_exhausting():
    t = Table(["Éowyn", "Gimli"], hand=["We Do Not Sleep"], resources=5).begin("quest")
    t.choose("We Do Not Sleep").commit("Éowyn", "Gimli")
    assert (t["Éowyn"].exhausted, t["Gimli"].exhausted, t.quest.progress) == (False, True, 4)


def test_silvan_tracker_heals_each_silvan_who_readies_in_the_refresh_phase():
    t = Table(PAIR, allies=[TRACKER, "Haldir of Lórien"]).set("Haldir of Lórien", damage=2)
    for name in ("Gimli", "Legolas", TRACKER):
        t.set(name, damage=2, exhausted=True)
    t.begin("refresh").choose("use:silvan-tracker", "use:silvan-tracker")
    assert ([card.damage for card in t.state.party], t.kind) == ([2, 1, 1, 2], "commit")


def test_silvan_tracker_heals_in_no_other_phase():
    t = Table(["Legolas"], allies=[TRACKER]).attach("Unexpected Courage", "Legolas")
    t.set("Legolas", damage=1, exhausted=True).begin("planning").choose("Unexpected Courage")
    assert t.kind == "commit"


@pytest.mark.parametrize("hobbit", [BILBO, "Wandering Took"])
def test_fast_hitch_readies_its_hobbit(hobbit):
    t = Table([BILBO, "Gimli"], allies=["Wandering Took", GUARD], hand=["Fast Hitch"], resources=1)
    t.set(hobbit, exhausted=True).begin("planning").choose("Fast Hitch")
    assert t.options == ["bilbo-baggins", "wandering-took"]
    t.choose(hobbit, "Fast Hitch")
    assert (t[hobbit].exhausted, t["Fast Hitch"].exhausted) == (False, True)
