"""The Voice of Isengard: player cards."""

import pytest

from support.card_table import Table
from support.playing import (
    GUARD,
    IDLER,
    ORCS,
    SPAWN,
    holding,
    play,
    played,
    wearing,
)


def test_eomer_and_the_westfold_outrider():
    t = Table(["Éomer"], allies=["Westfold Outrider"], staging=[SPAWN]).begin("planning")
    t.choose("Use Westfold Outrider", "Use Éomer")
    assert (t.stat("Éomer", "attack"), t.engaged(0)) == (5, [SPAWN])


def test_eomer_does_not_take_into_the_next_round_what_he_gains_as_one_ends():
    t = Table(["Éomer"], allies=["Gandalf"]).begin("refresh").until("response").choose("Use Éomer")
    assert (t.state.round, t.stat("Éomer", "attack")) == (2, 3)


def test_grima_dooms_one_card():
    t = holding("Gandalf", ["Gríma"], [IDLER]).begin("planning").choose("Use Gríma")
    play(play(t, "Gandalf", "pass"), IDLER)
    assert (t["Gríma"].resources, t.threat) == (0, 26)


def test_saruman_holds_a_card_out_of_play_for_the_round():
    t = played("Saruman", ["Gimli"], "Use Saruman", ORCS, staging=[ORCS, "Chieftan Ufthak"])
    assert (t.zone("staging"), t.threat) == (["Chieftan Ufthak"], 28)
    t.commit("Gimli", "Saruman").until("commit")
    assert (t.quest.progress, t[ORCS].zone, "Saruman" in t) == (1, "staging", False)


def test_isengard_answers_doom():
    t = holding("Deep Knowledge", ["Denethor"], allies=["Orthanc Guard", "Isengard Messenger"])
    t.attach("Keys of Orthanc", "Denethor").set("Orthanc Guard", exhausted=True).begin("planning")
    play(t, "Deep Knowledge", "Use Orthanc Guard", "Use Isengard Messenger", "Use Keys")
    assert not t["Orthanc Guard"].exhausted
    assert (t.stat("Isengard Messenger", "willpower"), t["Denethor"].resources) == (2, 6)


def test_westfold_horse_breeder():
    t = played(
        "Westfold Horse-breeder", ["Eleanor"], "Use Westfold", deck=[GUARD] * 9 + ["Firefoot"]
    )
    assert t.choose("Firefoot").pile("hand") == ["Firefoot"]


def test_rohan_warhorse():
    t = (
        wearing("Rohan Warhorse", ["Éomer", "Gimli"], engaged=[ORCS])
        .begin("combat")
        .choose("Gimli")
    )
    assert "Éomer readies." in t.attack(ORCS).choose("Use Rohan Warhorse").log


@pytest.mark.parametrize("exhausted", [False, True])
def test_silver_lamp(exhausted):
    t = wearing("Silver Lamp", ["Eleanor", "Gimli"], engaged=[ORCS])
    t.set("Eleanor", exhausted=exhausted).begin("combat")
    assert (f"Dry Watercourse is the shadow card of {ORCS}." in t.log) != exhausted


def test_legacy_of_numenor():
    t = holding("Legacy of Númenor", ["Glóin"]).seat(["Gimli"]).begin("planning")
    play(t, "Legacy of Númenor")
    assert (t.threats, t["Glóin"].resources, t["Gimli"].resources) == ([29, 29], 6, 1)


def test_the_wizards_voice():
    t = holding("07013", ["Gimli"], engaged=[SPAWN]).seat(["Glóin"], engaged=[ORCS]).begin("combat")
    assert (play(t, "07013").kind, t.threats) == ("attack", [28, 28])


def test_power_of_orthanc():
    t = (
        holding("Power of Orthanc", ["Eleanor"])
        .attach("Caught in a Web", "Eleanor")
        .begin("planning")
    )
    assert "Caught in a Web" not in play(t, "Power of Orthanc", "Caught in a Web")


def test_the_seeing_stone():
    t = played("The Seeing-stone", ["Gimli"], deck=["Gandalf", "Close Call"])
    assert t.options == ["close-call", "done"]
    assert (t.choose("Close Call").pile("hand"), t.threat) == (["Close Call"], 26)


def test_saruman_ends_an_attack_on_what_he_banishes_and_springs_no_trap():
    t = holding("Sneak Attack", ["Dúnhere", "Glóin"], ["Saruman"], staging=[ORCS, "Ranger Spikes"])
    t.begin("combat").attack(ORCS)
    assert play(t, "Sneak Attack", "Use Saruman").state.round == 2
    assert (t.zone("staging"), t[ORCS].damage) == (["Ranger Spikes", ORCS], 0)
