"""Each quest's own goal."""

import pytest

from lonehand.engine.deck import Deck
from lonehand.games.lotr.rules.using import resolve
from support.card_bot import advice, play_phase
from support.card_table import Table, code

TROLLS = ["Louis", "Morris", "Stuart", "Rupert"]
HEROES = ["Éowyn", "Aragorn", "Legolas"]


def test_it_finds_the_spider_that_it_must_kill():
    t = Table(HEROES, stage="Don't Leave the Path!", encounter_discard=["King Spider", "01076"])
    t.begin("quest").game.interrupt(resolve, "01121:dont_leave_the_path", t.quest.id)
    assert "Ungoliant's Spawn" in advice(t)


def test_a_weak_party_holds_back_from_the_carrock():
    t = Table(HEROES, stage="Grimbeorn's Quest", progress=6, staging=["The Carrock"], aside=TROLLS)
    assert play_phase(t.begin("quest")).quest.name == "Grimbeorn's Quest"
    assert t.threat <= 25 + 1  # nor does it fail the quest


def test_it_presses_on_when_threat_leaves_no_time():
    t = Table(HEROES, stage="Grimbeorn's Quest", progress=6, threat=44, aside=TROLLS)
    assert play_phase(t.begin("quest")).quest.name == "Against the Trolls"


def test_it_claims_a_clue():
    t = Table(HEROES, stage="A New Terror Abroad", staging=["Signs of Gollum"])
    assert play_phase(t.begin("quest"))["Signs of Gollum"].zone == "attached"


def test_it_claims_athelas():
    t = Table(HEROES, stage="The Wounded Eagle", allies=["Wilyador"], staging=["Athelas"])
    assert play_phase(t.begin("quest"))["Athelas"].zone == "attached"


def test_its_best_quester_is_not_the_one_to_gather_athelas_before_the_quest():
    t = Table(HEROES, stage="The Wounded Eagle", allies=["Wilyador"], staging=["Athelas"])
    assert play_phase(t.begin("quest"))["Athelas"].host != t["Éowyn"].id


def rhosgobel(herbs):
    t = Table(HEROES, stage="Radagast's Request", progress=11, allies=["Wilyador"])
    for _ in range(herbs):
        t.attach("Athelas", "Aragorn")
    return play_phase(t.set("Wilyador", damage=9).begin("quest").until("commit"))


def test_it_returns_to_rhosgobel_only_with_enough_athelas():
    assert rhosgobel(herbs=1).result is None
    assert rhosgobel(herbs=2).result.won


def test_it_takes_an_objective_only_once_the_stage_waits_for_one():
    def holds_it(progress):
        t = Table(
            HEROES, stage="The Necromancer's Tower", progress=progress, staging=["Shadow Key"]
        )
        return advice(t.begin("quest")).startswith("Use Shadow Key")

    assert not holds_it(progress=0)
    assert holds_it(progress=9)


def test_it_keeps_enough_willpower_back_for_gollums_escape_test():
    t = Table(HEROES, stage="Into the Marshes", staging=["02107"], filler=0)
    t.state.encounter_deck = Deck("encounter-deck", [code("Fens and Mires")] * 9)  # Escape 2
    assert play_phase(t.begin("quest"))["02107"].resources == 0


def test_it_prefers_victory_points_in_the_hills():
    t = Table(HEROES, stage="02082", staging=["Dry Watercourse", "Amon Lhaw"])
    assert advice(t.begin("travel")) == "Travel to Amon Lhaw"


def test_gollum_is_never_left_to_a_blow_that_would_kill_him():
    t = Table(["Aragorn"], stage="Through the Forest", engaged=["Wargs"])
    t.put("02130", "party").damage = 2
    assert advice(t.begin("combat").until("defend")) == "Defend with Aragorn"


def test_a_hero_does_not_leave_the_game_to_heal_wilyador_by_one():
    t = Table(["Glorfindel"], stage="Radagast's Request", allies=["Wilyador"], resources=1)
    assert "Glorfindel" in play_phase(t.set("Wilyador", damage=6).begin("planning"))


@pytest.mark.parametrize(
    ("threat", "quest"), [(25, "Gather Information"), (45, "Flies and Spiders")]
)
def test_a_side_quest_comes_first_until_time_is_short(threat, quest):
    t = Table(["Éowyn"], staging=["Gather Information"], threat=threat).begin("quest")
    assert advice(t) == f"Attempt {quest}"
