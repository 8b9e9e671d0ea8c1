"""Games that the table must not lose for its player, under the default stops."""

from dataclasses import replace

import pytest

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ABILITIES, TEXTS
from lonehand.games.lotr.bot.strategy import STRATEGY
from lonehand.games.lotr.display.stops import routine
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.paying import add_resources
from lonehand.games.lotr.rules.progress import advance_quest
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.triggers import COMMITS
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import Declaration
from support.card_table import Table, code

SEARCH_FOR_ATHELAS = "02061"


def stop(table, **preferences):
    """Skip what is routine. Returns the window, or else the kind, of the next question."""
    while table.kind and (option := routine(table.game, preferences)) is not None:
        table.game.answer(option)
    return table.game.question.about if table.kind == "action" else table.kind


def quest_with(table, *questers, **preferences):
    table.begin("quest")
    while stop(table, **preferences) != "commit":
        table.choose("pass")
    return stop(table.commit(*questers), **preferences)


def rhosgobel(heroes, progress, wounds=4, **position):
    table = Table(
        heroes, allies=["Wilyador"], stage=SEARCH_FOR_ATHELAS, progress=progress, **position
    )
    return table.set("Wilyador", damage=wounds)


def legolas_kills(table):
    table.set("Black Forest Bats", damage=1).begin("combat")
    table.until("defend").choose("pass").until("attack")
    return table.attack("Black Forest Bats", "Legolas")


def test_legolas_asks_before_his_progress_loses_the_game():
    table = legolas_kills(rhosgobel(["Legolas"], 10, engaged=["Black Forest Bats"]))
    assert stop(table) == "response"
    assert table.offers("use:legolas")
    assert stop(table.choose("pass")) is not None
    assert table.quest.progress == 10


def test_legolas_does_not_ask_while_his_progress_finishes_nothing():
    table = legolas_kills(rhosgobel(["Legolas"], 9, engaged=["Black Forest Bats"]))
    stop(table)
    assert table.quest.progress == 11


def test_a_blade_asks_when_it_is_the_point_that_turns_the_stage():
    table = rhosgobel(["Legolas"], 9, engaged=["Black Forest Bats"])
    assert stop(legolas_kills(table.attach("Blade of Gondolin", "Legolas"))) == "response"
    assert (table.quest.progress, table.options) == (11, ["use:blade-of-gondolin", "pass"])


def test_northern_tracker_explores_unasked():
    table = Table(["Éowyn"], allies=["Northern Tracker"], staging=["Old Forest Road"])
    assert quest_with(table, "Northern Tracker") == "travel"
    assert table["Old Forest Road"].progress == 1


def test_an_athelas_freed_in_staging_can_be_claimed_before_the_quest_resolves():
    table = rhosgobel(["Éowyn", "Gimli", "Legolas"], 9, encounter=["Athelas", "Swarming Insects"])
    table.set("Wilyador", damage=3)
    assert quest_with(table, "Éowyn") == "3.3"
    stop(table.choose("use:athelas", "Gimli"))
    assert table.result.won


def marshes(stage="02105", **position):
    table = Table(["Éowyn"], staging=["02107"], stage=stage, **position)
    return table.attach("Unexpected Courage", "Éowyn")


@pytest.mark.parametrize("known", [True, False])
def test_unexpected_courage_lets_eowyn_join_nightfalls_test(known):
    table = marshes(encounter=["Nightfall"], filler=3)
    if not known:
        table.state.encounter_deck.shuffle(table.game)
        table.game.setup = table.game.setup._replace(table=("encounter-deck",))
    if quest_with(table, "Éowyn") == "encounter-deck":
        table.choose("Nightfall")
    assert stop(table) == "escape"
    assert table.offers("Éowyn")


def test_unexpected_courage_lets_eowyn_join_the_capture():
    table = marshes("02106", progress=2).set("02107", resources=1)
    assert quest_with(table, "Éowyn") == "escape"
    assert table.game.question.about == ("willpower", 1)
    assert table.offers("Éowyn") and not table.state.stage_open


def test_unexpected_courage_is_asked_about_where_a_card_could_waste_it():
    table = Table(["Éowyn"], encounter=["Old Wives' Tales", "The Necromancer's Reach"])
    table.attach("Unexpected Courage", "Éowyn").state.encounter_deck.shuffle(table.game)
    assert quest_with(table, "Éowyn") == "3.2"
    assert table["Éowyn"].exhausted


def test_willpower_is_offered_before_the_cards_of_a_test_are_dealt():
    table = Table(["Éowyn"], staging=["02107"], stage="02105", hand=["Beorn"], filler=0)
    table.state.encounter_deck.shuffle(table.game, [code("Giant Marsh Worm")] * 3)
    table.state.encounter_deck.shuffle(table.game, [code("A Wisp of Pale Sheen")])
    table.begin("quest").until("escape").choose("Éowyn")
    assert stop(table) == "test.1"


def test_grimbeorn_can_be_hired_in_time_to_face_the_troll():
    table = Table(
        ["Aragorn"],
        stage="02035",
        resources=8,
        threat=30,
        staging=["Hill Troll"],
        encounter=["Grimbeorn the Old"],
    )
    quest_with(table)
    assert table.offers("use:grimbeorn-the-old")
    while table["Grimbeorn the Old"].zone == "staging":
        assert stop(table) == "6.4b"
        table.choose("use:grimbeorn-the-old")
    assert stop(table) == "defend"
    assert table.offers("Grimbeorn the Old")


def test_self_preservation_is_offered_before_the_round_ends():
    table = Table(["Gimli"]).attach("Self Preservation", "Gimli").set("Gimli", damage=2)
    assert stop(table.begin("travel")) == "6.2"
    assert table.offers("use:self-preservation")


@pytest.mark.parametrize("willpower", [["Éowyn"], ["Éowyn", "Aragorn", "Glorfindel"]])
def test_sneak_attack_and_gandalf_are_offered_after_staging(willpower):
    table = Table(
        ["Éowyn", "Aragorn", "Glorfindel"],
        hand=["Sneak Attack", "Gandalf"],
        staging=["Necromancer's Pass"],
        encounter=["Dol Guldur Orcs"],
    )
    table.set("Aragorn", resources=1).begin("quest").commit(*willpower)
    while stop(table, muted=[code("Éowyn")]) in ("response", "damage"):
        table.choose("pass" if table.kind == "response" else "Éowyn")
    assert stop(table, muted=[code("Éowyn")]) == "3.3"


def test_two_points_that_tip_nothing_apart_stop_the_game_together():
    def table(progress):
        t = Table(["Éowyn"], allies=["Longbeard Map-Maker"], hand=["Beorn"], progress=progress)
        t.put("Beravor", "party").resources = 1
        return t

    questers, muted = ("Éowyn", "Longbeard Map-Maker"), [code("Beravor")]
    assert quest_with(table(3), *questers, muted=muted) == "3.3"  # 5 against 2: 6 of 8
    assert quest_with(table(2), *questers, muted=muted) == "travel"


@pytest.mark.parametrize(("damage", "expected"), [(2, "3.2"), (1, "travel")])
def test_healing_gets_the_window_before_a_card_that_could_kill(damage, expected):
    table = Table(
        ["Éowyn", "Glorfindel"], hand=["Lore of Imladris"], encounter=["The Necromancer's Reach"]
    )
    table.set("Éowyn", damage=damage).set("Glorfindel", resources=2)
    table.state.encounter_deck.shuffle(table.game)
    assert quest_with(table, "Éowyn", muted=[code("Éowyn"), code("Glorfindel")]) == expected


def test_the_stops_never_depend_on_a_hidden_card():
    stops = set()
    for seed in range(8):
        table = Table(["Éowyn", "Glorfindel"], resources=1, encounter=["The Necromancer's Reach"])
        table.set("Éowyn", damage=2).state.encounter_deck.shuffle(table.game)
        table.game.setup = table.game.setup._replace(seed=seed)
        stops.add(quest_with(table, "Éowyn"))
    assert stops == {"3.2"}


@pytest.fixture
def new_card(monkeypatch):
    """Guard of the Citadel, to be given an ability that declares no purpose."""
    guard, keys = code("Guard of the Citadel"), set(ABILITIES)
    monkeypatch.setitem(TEXTS, guard, replace(TEXTS[guard], abilities=[]))
    declaration = Declaration.__new__(Declaration)
    declaration.code, declaration.text = guard, TEXTS[guard]
    yield declaration
    for key in set(ABILITIES) - keys:
        del ABILITIES[key]


@pytest.mark.parametrize(("progress", "expected"), [(5, "3.3"), (0, "travel")])
def test_a_card_of_no_purpose_stops_the_game_only_where_it_tips(new_card, progress, expected):
    @new_card.action("", cost=DISCARD_IT)
    def rally(g, use):
        lasting(g, use.card, aspects.WILLPOWER, g.state.party)

    table = Table(["Éowyn"], allies=["Guard of the Citadel"], progress=progress)
    assert quest_with(table, "Éowyn") == expected


def test_a_card_of_no_purpose_is_offered_before_the_threat_reaches_fifty(new_card):
    new_card.action("", cost=EXHAUST_IT)(lambda g, use: change_threat(g, -1, "the guard"))
    table = Table(["Éowyn"], allies=["Guard of the Citadel"], threat=49)
    assert stop(table.begin("travel")) == "6.2"


def test_an_action_of_one_phase_gets_the_last_window_of_that_phase(new_card):
    @new_card.action("", cost=DISCARD_IT, phase="quest")
    def windfall(g, use):
        add_resources(g, g.state.party[0], 3, "the guard")

    assert quest_with(Table(["Éowyn"], allies=["Guard of the Citadel"]), "Éowyn") == "3.4"


@pytest.mark.parametrize(("progress", "asked"), [(0, False), (7, True)])
def test_a_response_of_no_purpose_is_used_unasked_only_for_pure_gain(new_card, progress, asked):
    new_card.response(COMMITS, "itself", "")(lambda g, use: advance_quest(g, 1, use.card))
    table = Table(["Gimli"], allies=["Guard of the Citadel"], progress=progress)
    assert (quest_with(table, "Guard of the Citadel") == "response") == asked
    assert table.quest.progress == progress + (not asked)


def test_protector_of_lorien_does_not_ask_which_stat_in_the_quest_phase():
    table = Table(["Gimli"], hand=["Beorn"]).attach("Protector of Lórien", "Gimli")
    assert quest_with(table, "Gimli") == "3.3"
    assert stop(table.choose("use:protector-of-lorien")) == "travel"
    assert table.quest.progress == 1


def test_a_draw_waits_until_its_character_is_not_needed_to_attack():
    table = Table(["Beravor", "Gimli"], engaged=["Wargs"]).attach("Forest Snare", "Wargs")
    assert stop(table.begin("combat")) == "attack"
    assert stop(table.attack("Wargs", "Gimli")) == "6.8.3"


def test_snowbourn_scout_asks_only_where_his_progress_goes():
    table = Table(
        ["Aragorn"],
        hand=["Snowbourn Scout"],
        resources=1,
        staging=["Old Forest Road", "Forest Gate"],
    )
    assert stop(table.begin("planning").choose("Snowbourn Scout")) == "target"


def test_the_bot_uses_a_card_of_no_purpose_when_a_trial_shows_a_gain(new_card):
    new_card.action("", cost=EXHAUST_IT)(lambda g, use: change_threat(g, -5, "the guard"))
    game = Table(["Éowyn"], allies=["Guard of the Citadel"], threat=40).begin("planning").game
    assert STRATEGY.player()(game, game.question) == "use:guard-of-the-citadel"
