"""Each clause of the card game, and the examples that are written in them."""

from itertools import product

import pytest

from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games.lotr import hooks
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.printed import HERO, PRINTED, SPHERES
from lonehand.games.lotr.rules import quest
from lonehand.games.lotr.rules.parties import starting_threat
from lonehand.games.lotr.rules.setting_up import new_state
from support.card_table import Table
from support.soak import play_checked
from support.workshop import NAME, at_least, at_most, clause, every, example, written

ORCS, TROLL, SPIDER = "Dol Guldur Orcs", "Hill Troll", "Forest Spider"
GUARD, PASSAGE = "Guard of the Citadel", "passage-through-mirkwood"
PARTY = ["Aragorn", "Legolas", "Éowyn"]  # 12, 9 and 9; Denethor costs 8


def begun(t, phase):
    """What set-up would have started, for a table that is arranged by hand."""
    t.game.rules.apply(hooks.GAME_BEGINS, None, t.game)
    return t.begin(phase)


def snared(heroes, engaged, rules):
    t = Table(heroes, engaged=engaged, rules=rules)
    for enemy in list(t.state.engaged):
        t.attach("Forest Snare", enemy.id)
    return t


def attacks(t):
    struck = [e for e in t.game.events if type(e).__name__ == "Struck"]
    return [sum(amount for _, amount in e.attack) for e in struck]


@pytest.mark.parametrize(("round", "drawn"), [(1, 0), (2, 2), (3, 0), (4, 0), (5, 2), (8, 2)])
def test_every_third_round_from_the_second(round, drawn):
    rules = written(clause("draw", "quest", every(3, 2), cards=2))
    t = Table(["Gimli"], round=round, rules=rules).begin("quest")
    assert len(t.pile("hand")) == drawn
    assert t.game.rule_uses == ({NAME: 1} if drawn else {})


@pytest.mark.parametrize(("threat", "after"), [(39, 39), (40, 37), (45, 42)])
def test_a_threat_sets_it_off(threat, after):
    rules = written(clause("threat", "quest", at_least("threat", 40), amount=-3))
    assert Table(["Gimli"], threat=threat, rules=rules).begin("quest").threat == after


def test_once_a_game_waits_for_its_conditions_and_counts_for_each_player():
    rules = written(clause("threat", "quest", {"kind": "once"}, at_most("hand", 0), amount=5))
    t = Table(["Gimli"], rules=rules).seat(["Éowyn"], hand=["Gandalf"]).begin("quest")
    assert t.threats == [30, 25]
    t.state.seats[1].hand.clear()
    assert t.begin("quest").threats == [30, 30]


def test_a_setting_takes_the_place_of_a_number():
    rules = written(clause("draw", "quest", cards="cards"), cards=1)
    assert len(Table(["Gimli"], rules=(*rules, "trial.cards=4")).begin("quest").pile("hand")) == 4
    with pytest.raises(BadInput, match="from 0 to 6"):
        Table(["Gimli"], rules=(*rules, "trial.cards=7"))


def test_hand_sizes():
    hand = ["Gandalf", GUARD, "Feint"]
    t = Table(["Gimli"], hand=hand, rules=written(clause("draw-up", "quest", cards=5)))
    assert len(t.begin("quest").pile("hand")) == 5
    t = Table(["Gimli"], hand=hand, rules=written(clause("hand-limit", "round-end", cards=1)))
    t.begin("refresh").until("discard").choose("Feint", "Gandalf")
    assert t.pile("discard") == ["Feint", "Gandalf"]
    assert t.state.round == 2
    t = Table(["Gimli"], hand=hand, rules=written(clause("discard", "quest", cards=1)))
    assert t.begin("quest").choose(GUARD).pile("hand") == ["Gandalf", "Feint"]


@pytest.mark.parametrize(
    ("who", "amount", "answers", "pools"),
    [
        ("each", 2, [], [3, 3]),
        ("each", -2, [], [0, 0]),
        ("chosen", 2, ["Legolas"], [1, 3]),
        ("chosen", -1, ["Gimli"], [0, 1]),
    ],
)
def test_resources(who, amount, answers, pools):
    rules = written(clause("resources", "quest", who=who, amount=amount))
    t = Table(["Gimli", "Legolas"], resources=1, rules=rules).begin("quest").choose(*answers)
    assert [t["Gimli"].resources, t["Legolas"].resources] == pools


def test_set_up():
    rules = written(
        clause("opening-hand", "setup", cards=8),
        clause("starting-threat", "setup", party="any", amount=-4),
        clause("hit-points", "setup", who="heroes", amount=2),
        clause("resources", "after-mulligan", who="each", amount=3),
    )
    t = Table.dealt(PASSAGE, PARTY, rules=rules, keep=False)
    assert (len(t.pile("hand")), t.threat, t.stat("Aragorn", "hit_points")) == (8, 26, 5 + 2)
    assert t.choose("keep")["Legolas"].resources == 3 + 1


def test_the_rise_in_threat():
    rules = written(clause("refresh-threat", "threat-rises", at_most("threat", 25), amount=3))
    t = Table(["Gimli"], rules=rules).seat(["Éowyn"], threat=26).begin("refresh")
    assert t.threats == [28, 27]


def test_a_stat_follows_its_conditions_for_each_player():
    rules = written(
        clause("stat", "always", at_least("threat", 40), who="heroes", stat="attack", amount=2),
        clause("stat", "during-combat", who="ranged", stat="defence", amount=1),
        clause("enemy-stat", "always", stat="threat", amount=-1),
        clause("location-threat", "during-quest", amount=2),
    )
    t = Table(["Legolas"], allies=[GUARD], staging=[SPIDER, "Old Forest Road"], rules=rules)
    begun(t.seat(["Gimli"], threat=40), "quest")
    assert [t.stat(name, "attack") for name in ("Legolas", GUARD, "Gimli")] == [3, 1, 2 + 2]
    t.state.seats[0].threat = 41
    assert [t.stat(name, "attack") for name in ("Legolas", GUARD)] == [3 + 2, 1]
    assert quest.staging_threat(t.game) == (2 - 1) + (1 + 2)
    assert t.stat("Legolas", "defence") == 1
    t.state.phase = "combat"
    assert [t.stat(name, "defence") for name in ("Legolas", "Gimli")] == [1 + 1, 2]


@pytest.mark.parametrize(("cards", "staged"), [(2, 3), (-1, 0), (-3, 0)])
def test_reveals(cards, staged):
    t = Table(["Éowyn"], rules=written(clause("reveal", "staging", cards=cards)))
    begun(t, "quest").commit("Éowyn")
    assert 20 - len(t.state.encounter_deck) == staged
    assert t.game.rule_uses[NAME] == 1


def test_the_penalty_of_a_rescue():
    rules = written(clause("rescue-penalty", "rescue", penalty=0))
    t = Table(
        ["Aragorn", "Gimli"],
        allies=[GUARD],
        engaged=["King Spider"],
        encounter=["Pursued by Shadow"],
        rules=rules,
    )
    t.set("Aragorn", exhausted=True).begin("combat").choose(GUARD, "Aragorn steps in")
    assert t["Aragorn"].damage == 3 - 2
    assert t.game.rule_uses == {"sentinel": 1, NAME: 1}


def test_no_clause_holds_after_round_100():
    rules = written(clause("refresh-threat", "threat-rises", amount=0))
    assert Table(["Gimli"], round=100, rules=rules).begin("refresh").threat == 25
    assert Table(["Gimli"], round=101, rules=rules).begin("refresh").threat == 26


@pytest.mark.parametrize(
    ("name", "targets", "each"),
    [
        ("lighter-volley", [TROLL, SPIDER], 3 - 1),
        ("lighter-volley", [TROLL, SPIDER, ORCS], 3 - 2),
        ("multi-shot", [TROLL, SPIDER], 1),  # 3 / 2
        ("multi-shot", [TROLL, SPIDER, ORCS], 1),
    ],
)
def test_the_volley_examples(name, targets, each):
    t = snared(["Legolas"], targets, example(name)).begin("combat").choose("Volley with Legolas")
    t.choose(*targets * (len(targets) > 2), *targets[:-1])
    assert attacks(t) == [each] * len(targets)
    assert t.game.rule_uses == {"ranged": 1, name: 1}


def test_multi_shot_divides_the_attack_after_its_bonuses():
    t = snared(["Legolas"], [TROLL, SPIDER], example("multi-shot"))
    t.attach("Dwarven Axe", "Legolas").attach("Dwarven Axe", "Legolas").begin("combat")
    assert attacks(t.choose("Volley with Legolas", TROLL)) == [2, 2]  # 5 against two


def test_the_offer_of_a_volley_gives_the_rules_own_penalty():
    t = snared(["Legolas"], [TROLL, SPIDER, ORCS], example("lighter-volley")).begin("combat")
    detail = t.game.question.options["volley:legolas"].detail
    assert detail == "−1 attack at 2 targets, −2 attack at 3 targets"


def test_tireless_spares_only_the_first_attack_and_the_first_defence():
    t = begun(snared(["Legolas"], [TROLL, SPIDER], example("tireless")), "combat")
    assert not t.attack(TROLL)["Legolas"].exhausted
    t.attack(SPIDER)
    assert t.log.count("Tireless: Legolas stays ready.") == 1
    assert attacks(t) == [3, 3]
    t = Table(["Aragorn", "Gimli"], engaged=[ORCS, SPIDER, "Wargs"], rules=example("tireless"))
    begun(t, "combat").choose(ORCS, "Aragorn")
    assert not t["Aragorn"].exhausted
    assert t.choose(SPIDER, "Aragorn")["Aragorn"].exhausted


@pytest.mark.parametrize(
    ("name", "threat", "reveals", "draws"),
    [
        ("against-all-odds", 12 + 9 + 9 + 8 - 10, [2, 2, 2, 2], 2),
        ("coin", 12 + 9 + 8, [1, 2, 1, 2], 1),
    ],
)
def test_the_other_four_hero_examples(name, threat, reveals, draws):
    t = Table.dealt(PASSAGE, PARTY, fourth="Denethor", rules=example(name))
    assert (t.threat, len(t.pile("hand"))) == (threat, 6 + draws)
    assert [quest.cards_to_reveal(t.game, round) for round in (1, 2, 3, 4)] == reveals


def test_a_four_hero_rule_refuses_a_party_that_does_not_fit():
    with pytest.raises(BadInput, match="Coin needs four heroes"):
        Table.dealt(PASSAGE, PARTY, rules=example("coin"))
    with pytest.raises(BadInput, match="one hero of each sphere"):
        Table.dealt(PASSAGE, PARTY, fourth="Gimli", rules=example("splash-in-clauses"))


def both_splashes(first_round, every, percent):
    ours = {"first_round": first_round, "every": every, "percent": percent}
    built_in = {"first_round": first_round, "every": every, "fourth_hero": percent / 100}
    definition, name = example("splash-in-clauses")
    return (
        (definition, *[f"{name}.{key}={value}" for key, value in ours.items()]),
        tuple(f"splash.{key}={value}" for key, value in built_in.items()),
    )


@pytest.mark.parametrize("settings", [(3, 3, 50), (1, 2, 70), (2, 0, 0), (5, 1, 100)])
def test_splash_in_clauses_has_the_threat_and_reveals_of_the_built_in_rule(settings):
    ours, built_in = map(GAME.rulebook.resolve, both_splashes(*settings))
    core = [card for card in PRINTED.values() if card.type is HERO and card.code < "01013"]
    parties = list(product(*[[h.code for h in core if h.sphere == each] for each in SPHERES]))
    assert len(parties) == 81
    assert [starting_threat(party, ours) for party in parties] == [
        starting_threat(party, built_in) for party in parties
    ]

    def reveals(specs):
        # One player of four heroes beside one of three.
        options = {"partners": [{"deck": "dwarves-of-durin", "fourth_hero": "none"}]}
        setup, rules = GAME.resolve(Setup("lotr", PASSAGE, specs, options=options))
        game = GAME.deal(setup, rules)
        assert [len(seat.heroes) for seat in new_state(setup, rules).seats] == [4, 3]
        return [quest.cards_to_reveal(game, round) for round in range(1, 31)]

    assert reveals(both_splashes(*settings)[0]) == reveals(both_splashes(*settings)[1])


@pytest.mark.parametrize("seed", range(2))
def test_splash_in_clauses_plays_the_same_game(seed):
    games = [play_checked(GAME, Setup("lotr", "", s, seed)) for s in both_splashes(2, 2, 50)]
    assert games[0].state.to_json() == games[1].state.to_json()


def test_the_forecast_counts_the_extra_card_and_the_changed_threat():
    rules = written(
        clause("reveal", "staging", cards=1), clause("location-threat", "always", amount=1)
    )
    t = begun(Table(["Éowyn"], rules=rules), "quest").until("commit")
    # Every card of the deck is a location of threat 2.
    assert t.game.view()["asked"]["reckoning"]["spread"] == [(2 * (2 + 1), 1.0)]
