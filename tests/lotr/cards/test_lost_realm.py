"""The Lost Realm: player cards."""

import pytest

from support.card_table import Table

GUARD, ORCS, SPIDER = "Guard of the Citadel", "Dol Guldur Orcs", "King Spider"
PATROL, ROAD = "East Bight Patrol", "Old Forest Road"


def test_aragorn_weakens_only_his_players_enemies():
    t = Table(["Gimli"], engaged=[PATROL], staging=["Wargs"]).seat(["09001"], engaged=[SPIDER])
    assert [t.stat(enemy, "defence") for enemy in (PATROL, "Wargs", SPIDER)] == [1, 1, 0]


def test_aragorn_engages_another_enemy_after_a_kill():
    t = Table(["09001"], engaged=[PATROL], staging=[SPIDER]).begin("combat").attack(PATROL)
    assert t.choose("Use Aragorn").engaged(0) == [SPIDER]


@pytest.mark.parametrize(("engaged", "exhausted"), [([ORCS], False), ([], True)])
def test_halbarad_quests_ready_while_engaged(engaged, exhausted):
    t = Table(["Halbarad"], engaged=engaged).begin("quest").commit("Halbarad")
    assert t["Halbarad"].exhausted == exhausted


def test_halbarad_allows_a_second_optional_engagement():
    t = Table(["Halbarad"], staging=[SPIDER, "Wargs", "Hill Troll"], threat=5).begin("encounter")
    assert (t.choose(SPIDER, "Wargs").engaged(0), t.kind != "engage") == ([SPIDER, "Wargs"], True)


def test_weather_hills_watchman_finds_a_signal_in_the_top_five():
    deck = [GUARD] * 4 + ["Dúnedain Mark", "Dúnedain Quest"]
    t = Table(["Aragorn"], hand=["09003"], deck=deck, resources=2).begin("planning")
    assert not t.choose("Play Weather", "Use Weather").offers("Dúnedain Quest")
    assert t.choose("Dúnedain Mark").pile("hand") == ["Dúnedain Mark"]


def test_dunedain_hunter_brings_an_enemy_that_is_not_unique():
    t = Table(["Gimli"], hand=["09004"], encounter=["Morris", SPIDER]).begin("planning")
    t.choose("Play Dúnedain Hunter")
    assert (t.engaged(0), "09004" in t, len(t.state.encounter_deck)) == ([SPIDER], True, 21)


def test_dunedain_hunter_is_discarded_if_he_finds_nothing():
    t = Table(["Gimli"], hand=["09004"]).begin("planning").choose("Play Dúnedain Hunter")
    assert (t.pile("discard"), len(t.state.encounter_deck)) == (["Dúnedain Hunter"], 20)


def test_sarn_ford_sentry_draws_for_each_enemy():
    t = Table(["Beravor"], hand=["09005"], engaged=[ORCS, SPIDER], resources=3).begin("planning")
    assert t.choose("Play Sarn", "Use Sarn").pile("hand") == [GUARD, GUARD]


def test_warden_of_annuminas_counts_only_your_enemies():
    t = Table(["Gimli"], engaged=[PATROL]).seat(["Éowyn"], allies=["09006"], engaged=[ORCS, SPIDER])
    assert t.stat("09006", "willpower") == 2


def test_tireless_hunters_takes_another_players_enemy_without_its_shadow():
    t = Table(["Gimli"], hand=["09008"], resources=1).seat(["Éowyn"], engaged=[SPIDER])
    t.begin("combat").choose("Tireless Hunters")
    assert (t.engaged(0), t.state.shadows, t.kind, t.asked) == ([SPIDER], [], "defend", 0)


def test_tireless_hunters_is_too_late_once_enemies_attack():
    t = Table(["Gimli"], hand=["09008"], resources=1, engaged=[ORCS], staging=[SPIDER])
    assert t.begin("combat").choose("pass").kind == "defend"


def test_expert_trackers_turns_printed_threat_into_progress():
    t = Table(["Beravor", "Gimli"], hand=["09009"], staging=[SPIDER, ROAD]).begin("encounter")
    t.choose(SPIDER, "Expert Trackers")
    assert (t[ROAD].progress, t["Beravor"].exhausted) == (2, True)


def test_heir_of_valandil_cheapens_the_next_dunedain_ally():
    t = Table(["Aragorn"], hand=[GUARD, "Son of Arnor"], engaged=[ORCS, SPIDER], resources=3)
    t.attach("09010", "Aragorn").begin("planning").choose("Use Heir", f"Play {GUARD}", "Play Son")
    assert ("Son of Arnor" in t, t["Aragorn"].resources) == (True, 3 - 2 - 1)


@pytest.mark.parametrize("answer", ["Caught in a Web", "pass"])
def test_athelas_heals_fully_and_may_cure_a_condition(answer):
    t = Table(["Aragorn", "Gimli"]).attach("09011", "Aragorn").attach("Caught in a Web", "Gimli")
    t.set("Gimli", damage=4).begin("planning").choose("Use Athelas", answer)
    assert (t["Gimli"].damage, t["Aragorn"].exhausted, t.pile("discard")) == (0, True, ["Athelas"])
    assert ("Caught in a Web" in t) == (answer == "pass")


def test_secret_vigil_lowers_everyones_threat_by_the_printed_threat():
    t = Table(["Legolas"], engaged=[PATROL]).seat(["Éowyn"]).attach("09012", PATROL)
    assert t.stat(PATROL, "threat") == 2
    t.begin("combat").attack(PATROL).choose("Use Secret Vigil")
    assert t.threats == [22, 22]


@pytest.mark.parametrize(("engaged", "willpower"), [([ORCS], 2 + 1), ([], 2 - 1)])
def test_star_brooch_adds_willpower_and_keeps_it_from_falling(engaged, willpower):
    t = Table(["Aragorn"], engaged=engaged).attach("09013", "Aragorn")
    assert t.attach("Dark Knowledge", "Aragorn").stat("Aragorn", "willpower") == willpower
