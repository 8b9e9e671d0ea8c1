"""However a plug-in changes the lasting effects, the rules see it."""

import copy
import pickle

import pytest

from lonehand.games.lotr import aspects
from lonehand.games.lotr.rules.modifiers import expire, stat
from lonehand.games.lotr.state import LastingEffect
from support.card_table import Table

PRINTED_ATTACK = 3
BOOST = LastingEffect("attack", "legolas", 2, "a plug-in", "round")


def append(state):
    state.effects.append(BOOST)


def insert(state):
    state.effects.insert(0, BOOST)


def extend(state):
    state.effects.extend(iter([BOOST]))


def assign(state):
    state.effects = [BOOST]


def add_in_place(state):
    effects = state.effects
    effects += [BOOST]


def fill_a_slice(state):
    state.effects[:] = [BOOST]


def replace_one(state):
    state.effects.append(BOOST._replace(aspect="defence"))
    state.effects[0] = BOOST


def new_game():
    return Table(["Legolas"]).begin("quest").game


def attack(game):
    return stat(game, aspects.ATTACK, game.state.cards["legolas"])


@pytest.mark.parametrize(
    "change", [append, insert, extend, assign, add_in_place, fill_a_slice, replace_one]
)
def test_an_effect_counts_however_it_was_added(change):
    game = new_game()
    assert attack(game) == PRINTED_ATTACK
    change(game.state)
    assert attack(game) == attack(game.copy()) == PRINTED_ATTACK + 2


def test_an_effect_on_a_copy_counts_there_alone():
    game = new_game()
    twin = game.copy()
    append(twin.state)
    expire(game, "round")
    assert (attack(game), attack(twin)) == (PRINTED_ATTACK, PRINTED_ATTACK + 2)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_cloned_list_of_effects_keeps_its_own_aspects(clone):
    state = new_game().state
    effects, bent = clone((state.effects, state.bent))
    effects.append(BOOST)
    assert "attack" in bent - state.bent


def test_an_aspect_is_plain_again_once_its_effect_ends():
    game = new_game()
    append(game.state)
    expire(game, "round")
    assert "attack" not in game.state.bent
