"""An enemy that is fought in the staging area, and beaten at one location."""

import pytest

from support.card_bot import after_the_enemies, play_phase
from support.card_table import Table

BANE, PIT = "Durin's Bane", "Dark Pit"
HEROES = ["Éowyn", "Aragorn", "Legolas"]
HOST = ["Veteran Axehand"] * 3 + ["Horseback Archer"] * 3 + ["Beorn"]


def last_stage(heroes=HEROES, staging=(), threat=1, **position):
    staging = [BANE, *staging]
    return Table(heroes, stage="Last Lord of Moria", staging=staging, threat=threat, **position)


def test_characters_without_ranged_attack_an_enemy_that_only_counts_as_engaged():
    t = last_stage(["Aragorn", "Gimli"], allies=["Beorn"])
    assert play_phase(after_the_enemies(t))[BANE].damage >= 3 + 2 + 3 - 3


def test_it_deals_no_damage_that_would_only_regenerate():
    t = last_stage(["Beravor", "Aragorn"])
    assert play_phase(after_the_enemies(t))[BANE].damage == 0


@pytest.mark.parametrize(("allies", "travels"), [([], False), (HOST, True)])
def test_it_goes_to_the_pit_once_the_party_can_fight(allies, travels):
    t = play_phase(last_stage(staging=[PIT], allies=allies).begin("travel"))
    assert (t.state.active is not None) is travels


def test_it_does_not_explore_the_pit():
    t = last_stage(active=PIT, allies=["Faramir", "Gandalf"]).set(PIT, progress=7)
    assert PIT in play_phase(t.begin("quest"))


@pytest.mark.parametrize(("allies", "threat"), [([], 0), (HOST, 1)])
def test_it_hides_at_no_threat_only_until_the_party_can_fight(allies, threat):
    t = last_stage(["08112", *HEROES[1:]], allies=allies)
    assert play_phase(t.begin("planning")).threat == threat


@pytest.mark.parametrize(("damage", "discarded"), [(10, 0), (25, 3)])
def test_three_go_to_the_brink_once_the_cards_may_suffice(damage, discarded):
    t = last_stage(active=PIT, deck=["Faramir"] * 3).set(BANE, damage=damage)
    assert len(play_phase(t.begin("refresh")).state.discard) == discarded
