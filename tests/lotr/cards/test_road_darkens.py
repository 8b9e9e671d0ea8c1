"""The Road Darkens: player cards."""

import pytest

from lonehand.games.lotr.printed import Sphere
from lonehand.games.lotr.rules.modifiers import has
from support.card_table import Table, names

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
GANDALF, BOROMIR, ELROND, BILBO = "142002", "142004", "142005", "142006"


def test_gandalf_keeps_the_top_card_faceup():
    t = Table([GANDALF], allies=["Master of the Forge"]).begin("planning")
    assert names(t.state.deck.top) == [GUARD]
    assert names(t.choose("Use Master of the Forge").state.deck.top) == [GUARD]


def test_gandalf_plays_the_top_card_once_a_phase_in_any_sphere():
    t = Table([GANDALF], hand=["Faramir"], resources=9).begin("planning")
    assert t.options == ["use:gandalf-142002", "pass"]
    t.choose(f"Play {GUARD} from your deck")
    assert (t.zone("party"), t[GANDALF].resources, t.kind) == (["Gandalf", GUARD], 7, "commit")
    assert not has(t.game, t[GANDALF], Sphere.LEADERSHIP)


def test_gandalfs_top_card_counts_as_played_from_hand_and_others_may_pay():
    t = Table([GANDALF, "Nori"], deck=["Zigil Miner"], resources=1).begin("planning")
    assert t.choose("Play Zigil Miner from your deck", "Use Nori").threat == 24


def test_gandalf_takes_an_attachment_for_one_sphere_from_the_top():
    t = (
        Table([GANDALF], deck=["A Burning Brand"], resources=2)
        .begin("planning")
        .choose("Play A Burning Brand from your deck")
    )
    assert t["A Burning Brand"].host == t[GANDALF].id


def test_gandalf_plays_a_response_from_the_top():
    t = Table(
        [GANDALF], deck=["A Test of Will"], encounter=["The Necromancer's Reach"], resources=1
    )
    t.begin("quest").commit("Gandalf").choose("Play A Test of Will from your deck")
    assert (t[GANDALF].damage, t.pile("discard")) == (0, ["A Test of Will"])


def test_gandalf_has_nothing_to_play_from_an_empty_deck():
    assert Table([GANDALF], filler=0, resources=5).begin("planning").kind == "commit"


def test_galadriel_brings_a_gift_and_leaves():
    t = Table(["Glóin"], hand=["142003"], deck=["Citadel Plate", "Dwarven Axe"], resources=3)
    assert t.begin("planning").choose("Galadriel", "Use Galadriel").options == [
        "dwarven-axe",
        "done",
    ]
    t.choose("Dwarven Axe", GUARD, GUARD, GUARD)
    assert (t["Dwarven Axe"].host, names(t.state.deck.top)) == (
        "gloin",
        [*[GUARD] * 3, "Citadel Plate"],
    )
    assert "Galadriel" not in t.begin("refresh")


def test_boromir_stands_firm_and_readies_when_hurt():
    t = (
        Table(["Gimli"], allies=[BOROMIR], engaged=[SPAWN])
        .begin("combat")
        .choose("Boromir", "Use Boromir")
    )
    assert (t[BOROMIR].damage, t[BOROMIR].exhausted) == (5 - 1 - 2, False)


@pytest.mark.parametrize(
    ("gift", "outcome"),
    [("Heal", (0, True, 0)), ("Discard", (4, False, 0)), ("draw", (4, True, 1))],
)
def test_elrond_brings_one_of_three_gifts(gift, outcome):
    t = Table(["Bifur"], hand=[ELROND], resources=3).seat(["Gimli"]).set("Gimli", damage=4)
    t.attach("Caught in a Web", "Gimli", seat=1).begin("planning").choose(
        "Elrond", "Use Elrond", gift
    )
    assert (t["Gimli"].damage, "Caught in a Web" in t, len(t.pile("hand", 1))) == outcome
    assert ELROND not in t.begin("refresh").until("resource")


def test_bilbo_finds_a_pipe():
    t = Table(["Eleanor"], hand=[BILBO], deck=["Wizard Pipe"], resources=2).begin("planning")
    assert t.choose("Bilbo", "Use Bilbo", "Wizard Pipe").pile("hand") == ["Wizard Pipe"]


def test_flame_of_anor():
    t = Table(["Gimli"], allies=["Gandalf"], hand=["Flame of Anor"], deck=["Beorn"], resources=1)
    t.set("Gandalf", exhausted=True).begin("quest").choose("Flame of Anor")
    assert (t.stat("Gandalf", "attack"), t["Gandalf"].exhausted) == (4 + 6, False)
    assert (t.pile("victory"), t.pile("discard")) == (["Flame of Anor"], ["Beorn"])


@pytest.mark.parametrize(
    ("power", "outcome"), [("Draw", (1, 0, 1)), ("resource", (0, 1, 1)), ("shadow", (0, 0, 0))]
)
def test_gandalfs_staff(power, outcome):
    t = Table([GANDALF], engaged=[ORCS]).attach("Gandalf's Staff", GANDALF).begin("combat")
    t.choose("Use Gandalf's Staff", power)
    assert (len(t.pile("hand")), t[GANDALF].resources, len(t.state.shadows)) == outcome


def test_wizard_pipe():
    t = Table([GANDALF], hand=["Feint"]).attach("Wizard Pipe", GANDALF).begin("planning")
    t.choose("Use Wizard Pipe")
    assert (t.pile("hand"), names(t.state.deck.top)) == ([GUARD], ["Feint"])
