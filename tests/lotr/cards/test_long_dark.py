"""The Long Dark: player cards."""

import pytest

from support.card_table import Table

GUARD, ORCS, WARDEN = "Guard of the Citadel", "Dol Guldur Orcs", "Warden of Healing"


def test_hama_trades_a_card_for_a_tactics_event_three_times():
    t = Table(["Háma", "Gimli"], hand=[GUARD] * 4, discard=["Feint"] * 4, engaged=["Hill Troll"])
    t.attach("Forest Snare", "Hill Troll")
    for _ in range(3):
        t.set("Háma", exhausted=False).state.round_uses.clear()
        t.begin("combat").attack("Hill Troll", "Háma").choose("Use Háma", GUARD)
    assert t.pile("discard") == ["Feint", GUARD, GUARD, GUARD]
    t.set("Háma", exhausted=False).state.round_uses.clear()
    assert not t.begin("combat").attack("Hill Troll", "Háma").offers("Use Háma")


def test_erestor_cycles_one_card_a_round():
    t = (
        Table(["Gimli"], allies=["Erestor"], hand=["Faramir"])
        .begin("planning")
        .choose("Use Erestor")
    )
    assert (t.pile("hand"), t.pile("discard"), t.kind) == ([GUARD], ["Faramir"], "commit")


def test_fresh_tracks_wounds_an_enemy_and_keeps_it_away():
    t = Table(["Glóin"], hand=["Fresh Tracks"], encounter=["Wargs"], resources=1).begin("quest")
    t.commit().choose("Fresh Tracks").until("engage").choose("pass")
    assert (t["Wargs"].damage, t.zone("staging"), t.state.round) == (1, ["Wargs"], 2)


@pytest.mark.parametrize(("kin", "attack"), [(0, 1), (2, 3), (5, 5)])
def test_erebor_battle_master_counts_other_dwarf_allies_up_to_four(kin, attack):
    t = Table(["Gimli"], allies=["Erebor Battle Master", *["Veteran Axehand"] * kin])
    assert t.stat("Erebor Battle Master", "attack") == attack


def test_ring_mail():
    t = (
        Table(["Gimli", "Legolas"], hand=["Ring Mail"], resources=1)
        .begin("planning")
        .choose("Mail")
    )
    assert (t.stat("Gimli", "defence"), t.stat("Gimli", "hit_points")) == (3, 6)


def test_out_of_sight():
    t = Table(["Eleanor"], hand=["Out of Sight"], engaged=[ORCS, "Wargs"], threat=20, resources=2)
    assert t.begin("combat").choose("Out of Sight").kind == "attack"


def test_ever_my_heart_rises_in_the_mountains():
    t = Table(["Gimli"], staging=["Mountains of Mirkwood"]).attach("Ever My Heart Rises", "Gimli")
    t.set("Gimli", exhausted=True).begin("travel").choose("Mountains", "Use Ever My Heart")
    assert {"Gimli readies.", "Your threat falls by 1 to 24 (Ever My Heart Rises)."} <= set(t.log)


def test_warden_of_healing_heals_two_and_may_ready():
    t = Table(["Bifur", "Gimli"], allies=[WARDEN]).set("Bifur", damage=2, resources=2)
    t.set("Gimli", damage=2).begin("planning").choose("Use Warden", "Bifur", "Gimli", "yes")
    assert (t["Bifur"].damage, t["Gimli"].damage, t["Bifur"].resources) == (1, 1, 0)
    assert not t[WARDEN].exhausted


def test_word_of_command():
    t = Table(["Bifur"], allies=["Gandalf"], hand=["Word of Command"], deck=["Feint"], resources=1)
    t.begin("planning").choose("Word of Command", "Feint")
    assert (t.pile("hand"), t["Gandalf"].exhausted) == (["Feint"], True)


def test_love_of_tales_pays_for_a_song():
    t = Table(["Denethor"], hand=["Song of Kings"], resources=1).attach("Love of Tales", "Denethor")
    assert (
        t.begin("planning").choose("Song of Kings", "Use Love of Tales")["Denethor"].resources == 1
    )
