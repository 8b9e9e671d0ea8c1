"""Rulings on the Ring-maker cycle."""

from support.playing import GUARD, holding, play, wearing


def test_doomed_on_a_player_card_reaches_everyone():
    t = holding("Deep Knowledge", ["Mirlonde"], threat=30).seat(["Gimli"], threat=28)
    play(t.begin("planning"), "Deep Knowledge")
    assert (t.threats, t.pile("hand"), t.pile("hand", 1)) == ([32, 30], [GUARD] * 2, [GUARD] * 2)


def test_saruman_is_doomed_when_put_into_play():
    t = holding("Sneak Attack", ["Glóin"], ["Saruman"]).seat(["Gimli"]).begin("quest")
    assert play(t, "Sneak Attack").threats == [28, 28]


def test_keys_of_orthanc_answer_an_encounter_card():
    t = wearing("Keys of Orthanc", ["Gimli"], encounter=["Endless Caverns"]).begin("quest").commit()
    assert t.choose("Use Keys")["Gimli"].resources == 1


def test_instances_of_doomed_add_into_one():
    t = holding("Mirkwood Pioneer", ["Gríma"], allies=["Isengard Messenger"]).begin("planning")
    play(t.choose("Use Gríma"), "Mirkwood Pioneer", "Yes", "Use Isengard Messenger")
    assert (t.threat, t.kind) == (27, "commit")
