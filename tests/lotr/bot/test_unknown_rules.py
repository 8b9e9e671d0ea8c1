"""Made-up house rules. The bot asks the rules for every sum that one of them could change."""

import pytest

from lonehand.engine.house_rules import HouseRule
from lonehand.games.lotr import hooks
from lonehand.games.lotr.abilities import Task
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.readying import exhaust
from lonehand.games.lotr.rules.table import ready_ones
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.steps import STEPS
from support.card_bot import after_the_enemies, play_phase
from support.card_table import Table


@pytest.fixture
def rule():
    made_up = HouseRule("lotr", "made-up", "Made up", "For a test.", "a test")
    yield made_up
    GAME.rulebook.remove(made_up.name)


def table(rule, *position, rules=(), **more):
    GAME.rulebook.add(rule)
    return Table(*position, rules=[*rules, rule.name], **more)


@pytest.mark.parametrize(("bonus", "left"), [(0, 1), (5, 0)])
def test_a_volley_is_loosed_once_a_plug_in_makes_it_worth_while(rule, bonus, left):
    rule.on(hooks.ATTACK_STRENGTH)(
        lambda settings, terms, g, archer, enemy: [*terms, ("aim", bonus)]
    )
    t = table(rule, ["Legolas"], engaged=["Dol Guldur Orcs", "Wargs"], rules=["ranged"])
    assert len(play_phase(after_the_enemies(t)).zone("engaged")) == left


def offers(monkeypatch, step):
    """A hook's function, that offers this step while the first character is ready."""
    monkeypatch.setitem(STEPS, step.__name__, step)

    def offer(settings, options, g, *window):
        for card in ready_ones(g.state.your_characters[:1]):
            options["made-up"] = Task("Made up", card.id, "", step, (card.id,))
        return options

    return offer


@pytest.mark.parametrize(("change", "threat"), [(-4, 21), (4, 25)])
def test_a_new_option_in_a_window_is_taken_if_it_helps(rule, monkeypatch, change, threat):
    def meditate(g, card_id):
        exhaust(g, [g.state.cards[card_id]])
        change_threat(g, change, "meditation")

    rule.on(hooks.WINDOW_OPTIONS)(offers(monkeypatch, meditate))
    assert play_phase(table(rule, ["Gimli", "Éowyn"]).begin("planning")).threat == threat


@pytest.mark.parametrize(("damage", "left"), [(1, 1), (3, 0)])
def test_a_new_way_to_attack_is_taken_if_it_beats_the_usual(rule, monkeypatch, damage, left):
    def sweep(g, card_id):
        exhaust(g, [g.state.cards[card_id]])
        deal_damage(g, g.state.your_engaged, damage, "a sweep")

    rule.on(hooks.ATTACK_OPTIONS)(offers(monkeypatch, sweep))
    t = table(rule, ["Legolas"], engaged=["Dol Guldur Orcs", "Wargs"])
    assert len(play_phase(after_the_enemies(t)).zone("engaged")) == left
