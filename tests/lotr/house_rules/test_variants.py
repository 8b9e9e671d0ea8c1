"""Easy mode, Grace of the Valar, choosing the prisoner, and no shadow cards."""

import pytest

from lonehand.engine.house_rules import REMATCH
from lonehand.games.lotr.house_rules import RULEBOOK
from support.card_table import Table

HEROES = ["Aragorn", "Legolas", "Éowyn"]
PASSAGE = "passage-through-mirkwood"


@pytest.mark.parametrize(
    ("rules", "resources", "cards"),
    [
        ([], 1, 36),
        (["easy"], 2, 27),
        (["easy.thinner_deck=false"], 2, 36),
        (["easy.extra_resource=false"], 1, 27),
    ],
)
def test_easy_modes_two_halves(rules, resources, cards):
    t = Table.dealt(PASSAGE, HEROES, rules=rules)
    assert t["Legolas"].resources == resources
    assert len(t.state.encounter_deck) + len(t.state.staging) == cards


def test_each_grace_token_buys_a_card_or_a_resource_before_the_quest_is_set_up():
    t = Table.dealt(PASSAGE, HEROES, rules=["grace.tokens=3"])
    assert t.zone("staging") == []
    t.choose("draw", "Legolas", "Legolas")
    assert (len(t.state.hand), t["Legolas"].resources) == (6 + 1 + 1, 2 + 1)
    assert t.game.rule_uses == {"grace": 3}


def tokens_at_rematch(t):
    specs = t.game.rules.apply(REMATCH, t.game.setup.rules, t.game)
    return RULEBOOK.resolve(specs).settings["grace"]["tokens"]


@pytest.mark.parametrize(("round", "earned"), [(1, 2), (5, 2), (6, 1)])
def test_a_defeat_earns_grace_tokens(round, earned):
    t = Table(HEROES, threat=49, round=round, rules=["grace.tokens=3"]).begin("refresh")
    assert tokens_at_rematch(t) == 3 + earned


def test_a_win_takes_the_grace_tokens_away():
    t = Table(HEROES, stage="Beorn's Path", progress=9, rules=["grace.tokens=3"])
    assert tokens_at_rematch(t.begin("quest").commit("Éowyn")) == 0


def test_the_player_chooses_the_prisoner_after_seeing_the_guards():
    guards = ["Tower Gate", "Tower Gate", "Hummerhorns"]
    t = Table.dealt("escape-from-dol-guldur", HEROES, encounter=guards, rules=["choose-prisoner"])
    assert t.zone("staging") == guards
    assert t.choose("Legolas").zone("prison") == ["Legolas"]


def test_no_shadow_card_is_dealt_not_even_the_beastmasters_second():
    t = Table(HEROES, engaged=["Dol Guldur Beastmaster"], encounter=["Wargs"], rules=["no-shadows"])
    t.begin("combat").choose("Aragorn")
    assert (t["Aragorn"].damage, len(t.state.encounter_deck)) == (3 - 2, 21)
