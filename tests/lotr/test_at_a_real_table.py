"""Misnamed cards, a game that waits for corrections, and what to do with the cardboard."""

import pytest

from lonehand.engine import holding
from lonehand.engine.errors import BadInput
from lonehand.games import strategy
from lonehand.games.lotr.display.chores import chores
from support.card_table import Table, code

ORCS, TROLL, GATE = "Dol Guldur Orcs", "Hill Troll", "Forest Gate"


def really(t, name, real, source=None):
    card = {"code": code(name), "from": source} if source else {"card": t[name].id}
    holding.correct(t.game, {"what": "swap", "really": code(real), **card})
    return t


def move(t, to, **card):
    holding.correct(t.game, {"what": "move", "to": to, **card}, hold=True)


def test_a_misnamed_attacker_is_changed_in_mid_attack():
    t = Table(["Gimli", "Éowyn"], engaged=[ORCS], encounter=[GATE, TROLL]).begin("combat")
    really(t.set(ORCS, damage=2), ORCS, TROLL)
    assert t.game.question.prompt == "Defend against Hill Troll"
    assert (t[TROLL].damage, len(t.state.shadows)) == (2, 1)
    assert t.state.encounter_deck.top == (code(ORCS),)
    assert t.choose("Gimli")["Gimli"].damage == 6 - 2


def test_the_real_card_brings_its_own_text():
    t = Table(["Gimli", "Éowyn"], discard=["Dwarven Axe"]).attach("Citadel Plate", "Gimli")
    really(t.begin("quest"), "Citadel Plate", "Dwarven Axe")
    assert (t.stat("Gimli", "hit_points"), t.stat("Gimli", "attack")) == (5, 2 + 2)
    assert t.pile("discard") == ["Citadel Plate"]


def test_a_card_in_hand_changes_places_with_one_in_the_deck():
    t = Table(["Gimli", "Éowyn"], hand=["Feint"]).begin("quest")
    really(t, "Feint", "Guard of the Citadel", "hand")
    assert t.pile("hand") == ["Guard of the Citadel"]
    assert t.state.deck.contents() == {code("Guard of the Citadel"): 19, code("Feint"): 1}


def test_a_staged_enemy_may_have_been_a_location():
    t = Table(["Gimli", "Éowyn"], staging=[ORCS], encounter=[GATE]).begin("quest")
    assert really(t, ORCS, GATE).zone("staging") == [GATE]


@pytest.mark.parametrize(
    ("name", "real", "message"),
    [
        (ORCS, TROLL, "Hill Troll is not in the encounter deck"),
        (ORCS, "Guard of the Citadel", "not in the encounter deck"),
        (ORCS, GATE, "Forest Gate cannot lie where"),
        (ORCS, ORCS, "already"),
        ("Gimli", "Legolas", "cannot be changed"),
    ],
)
def test_an_impossible_change_is_refused(name, real, message):
    t = Table(["Gimli", "Éowyn"], engaged=[ORCS], encounter=[GATE]).begin("quest")
    with pytest.raises(BadInput, match=message):
        really(t, name, real)


def test_combat_does_not_end_between_two_moves():
    t = Table(["Gimli", "Éowyn"], engaged=[ORCS], encounter_discard=[TROLL]).begin("combat")
    t.game.witness = None
    move(t, "discard", card=t[ORCS].id)
    assert (t.kind, t.state.phase, t.threat) == ("waiting", "combat", 25)
    move(t, "engaged", code=code(TROLL), **{"from": "discard"})
    assert strategy("lotr").player()(t.game, t.game.question) == "resume"
    t.game.answer("resume")
    assert (t.game.question.prompt, t.state.round) == ("Defend against Hill Troll", 1)


def test_a_correction_that_leaves_the_question_standing_needs_no_hold():
    t = Table(["Gimli", "Éowyn"]).begin("quest")
    t.game.witness = None
    holding.correct(t.game, {"what": "threat", "value": 30}, hold=True)
    assert (t.kind, holding.is_held(t.game)) == ("commit", False)


def test_every_token_and_turned_card_is_a_chore():
    t = Table(["Théodred", "Éowyn", "Gimli"], encounter=[GATE]).begin("quest")
    before = t.game.copy()
    t.commit("Théodred", "Éowyn").choose("Théodred", "Éowyn").until("travel")
    assert chores(before, t.game, []) == [
        "Put Forest Gate in the staging area.",
        "Put 1 resource on Éowyn.",
        "Put 3 progress on Flies and Spiders.",
        "Exhaust Théodred and Éowyn.",
    ]


def test_a_new_round_readies_pays_and_raises_threat():
    t = Table(["Gimli", "Éowyn"]).set("Gimli", exhausted=True)
    before = t.game.copy()
    assert chores(before, t.begin("refresh").until("commit").game, []) == [
        "Put 1 resource on each of Gimli and Éowyn.",
        "Ready Gimli.",
        "Set your threat to 26.",
    ]
