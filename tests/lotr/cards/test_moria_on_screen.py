"""What the table shows of Moria's mechanisms, and what the bot makes of them."""

import pytest

from lonehand.games.lotr.bot.goals import merit
from lonehand.games.lotr.display.remarks import remarks
from lonehand.games.lotr.display.stops import routine
from support.perils import ORCS, ROAD, staging, table

BANE = "Durin's Bane"


def said_of(t, name):
    return [remark["text"] for remark in remarks(t.game, t[name])]


def forecast(t):
    reckoning = t.begin("quest").until("commit").game.view()["asked"]["reckoning"]
    return reckoning["reveals"], dict(reckoning["spread"])


def test_durins_bane_says_whom_it_is_engaged_with():
    assert said_of(table(staging=[BANE], threat=0), BANE) == []
    assert said_of(table(staging=[BANE], threat=1), BANE) == ["Engaged with you"]
    t = table(staging=[BANE], threat=0).seat(["Legolas"])
    assert said_of(t, BANE) == ["Engaged with Player 2"]


def test_bans_are_written_on_their_cards():
    t = table(staging=[BANE, "Second Deep"], engaged=["Rock Adder"]).attach("Wrapped!", "Gimli")
    assert said_of(t, "Second Deep") == ["Takes no progress"]
    assert said_of(t, "Rock Adder") == ["Cannot be attacked"]
    assert said_of(t, "Gimli") == ["Cannot exhaust"]


def test_the_questing_total_leaves_out_a_hero_who_cannot_pay_at_fanuidhol():
    t = table(["Gimli", "Éowyn", "Beravor"], active="Fanuidhol").set("Gimli", resources=1)
    staging(t, "Gimli", "Éowyn")
    assert said_of(t, "Éowyn") == ["Not counted"]
    assert t.game.view()["asked"]["reckoning"]["willpower"] == 2


@pytest.mark.parametrize(("second", "threat"), [("Goblin Scout", 4), ("Upper Hall", 1)])
def test_the_forecast_counts_only_enemies_among_the_fate_of_balins_cards(second, threat):
    t = table(stage="The Fate of Balin", encounter=[ROAD, second])
    assert forecast(t) == (2, {threat: 1.0})


def test_the_forecast_knows_what_stagnant_creek_may_bring():
    t = table(encounter=["Stagnant Creek", "Grasping Tentacle", ORCS], filler=0)
    assert forecast(t) == (1, {3: 0.5, 5: 0.5})


def test_the_bot_values_only_the_ways_that_lead_out_of_moria():
    def worth(stage, *attachments):
        t = table(stage=stage, threat=40)
        for name in attachments:
            t.attach(name, "Gimli")
        return merit(t.game)

    assert worth("Blocked by Shadow") > 0 > worth("Heading Up")
    assert worth("Escape from Darkness", "Abandoned Tools") > 0 > worth("Escape from Darkness")


def test_the_bot_minds_a_wrapped_hero_and_values_wounds_on_the_balrog():
    assert merit(table(stage="The Seething Lake").attach("Wrapped!", "Gimli").game) < 0
    whole, hurt = (table(stage="The Rear Guard", staging=[BANE]) for _ in range(2))
    assert merit(hurt.set(BANE, damage=5).game) > merit(whole.game)


def stops_of_a_round(t, first_phase, option):
    """The windows that offer this and are not skipped for the player, to the round's end."""
    t.begin(first_phase)
    stops = []
    while t.kind and t.state.round == 1:
        skipped = routine(t.game, {})
        if skipped is None and t.offers(option):
            stops.append(t.game.question.about)
        t.game.answer(skipped or next((o for o in ("pass", "no") if o in t.options), t.options[-1]))
    return stops


@pytest.mark.parametrize(
    ("name", "borne", "position"),
    [
        ("Wrapped!", True, {}),
        ("Shadow of Fear", True, {"resources": 3}),
        ("Cave Torch", True, {"staging": ["Zigil Mineshaft"]}),
        ("Abandoned Tools", True, {"stage": "Escape from Darkness"}),
        ("Dark Pit", False, {"active": "Dark Pit", "staging": [BANE], "threat": 0}),
        ("Doors of Durin", False, {"active": "Doors of Durin", "hand": ["Gandalf"]}),
    ],
)
def test_the_table_stops_for_the_actions_that_a_quest_turns_on(name, borne, position):
    t = table(["Gimli", "Legolas"], **position)
    if borne:
        t.attach(name, "Gimli")
    assert stops_of_a_round(t, "planning", f"Use {name}")
