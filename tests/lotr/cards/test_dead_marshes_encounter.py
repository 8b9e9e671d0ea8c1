"""The Dead Marshes: quest and encounter cards, and escape tests."""

import pytest

from support.card_table import Table, code
from support.quests import in_both_modes, send_everyone, set_out

GUARD, ORCS, ROAD = "Guard of the Citadel", "Dol Guldur Orcs", "Old Forest Road"
MARSHES, CAPTURE, FENS = "Into the Marshes", "The Capture", "Fens and Mires"
WISP, LIGHTS, MIST = "A Wisp of Pale Sheen", "The Lights of the Dead", "Through the Mist"
BOG, HEART, WORM = "Impassable Bog", "The Heart of the Marshes", "Giant Marsh Worm"
TRIO = ["Éowyn", "Gimli", "Legolas"]


def on_his_heels(*encounter, heroes=TRIO, tokens=0, staging=(), stage=MARSHES, **cards):
    t = Table(heroes, stage=stage, staging=["Gollum", *staging], encounter=encounter, **cards)
    return t.set("Gollum", resources=tokens)


@in_both_modes
def test_the_dead_marshes_is_won(mode):
    t = set_out("the-dead-marshes", mode, FENS)
    assert t.zone("staging") == ["Gollum", FENS]
    send_everyone(t).reveal(FENS).reveal("Nightfall", purpose="escape").until("travel")
    assert (t.quest.name, t["Gollum"].resources) == (CAPTURE, 2)
    send_everyone(t, but="eowyn").reveal(FENS).until("escape").choose("Éowyn")
    assert t.reveal(FENS, "The East Bight", purpose="escape").until("end").result.won


def test_into_the_marshes_has_no_windows_in_an_escape_test_at_set_up():
    t = Table.dealt("the-dead-marshes", ["Éowyn", "Beravor"], encounter=["Nightfall"])
    assert t.choose("Éowyn", "done").kind == "encounter-deck"
    t.choose(FENS, FENS)
    assert (t.state.round, t["Gollum"].resources, t["Éowyn"].exhausted) == (1, 1, True)


@pytest.mark.parametrize(("dealt", "won"), [([HEART, FENS], True), ([FENS, FENS], False)])
def test_the_capture_deals_a_card_for_each_token(dealt, won):
    t = on_his_heels(ROAD, *dealt, tokens=2, stage=CAPTURE, progress=2).begin("quest")
    t.commit("Gimli").choose("Éowyn", "done")
    assert (t.result is not None and t.result.won) == won


def test_the_capture_goes_back_to_stage_one_without_its_set_up():
    t = on_his_heels(ROAD, LIGHTS, tokens=1, stage=CAPTURE, progress=2).begin("quest")
    t.commit("Gimli").choose("Éowyn", "done")
    assert (t.quest.name, t.quest.progress, t["Gollum"].resources) == (MARSHES, 0, 1)
    assert t.zone("staging") == ["Gollum", ROAD]


@pytest.mark.parametrize(("takers", "won"), [(["Legolas"], True), ([], False)])
def test_the_capture_needs_some_willpower_even_against_no_cards(takers, won):
    t = on_his_heels(ROAD, stage=CAPTURE, progress=2).begin("quest").commit("Gimli")
    assert (t.choose(*takers, "done").result is not None) == won


def test_the_capture_goes_back_when_gollum_is_gone():
    t = Table(TRIO, stage=CAPTURE, progress=2).begin("quest").commit("Éowyn")
    assert (t.quest.name, t.kind) == (MARSHES, "travel")


@pytest.mark.parametrize(("dealt", "tokens"), [(MIST, 0), (WISP, 2), (LIGHTS, 2)])
def test_gollum_gains_two_tokens_unless_you_beat_one_cards_escape(dealt, tokens):
    t = on_his_heels(ROAD, dealt).begin("quest").commit("Gimli")
    assert t.options == ["eowyn", "legolas", "done"]
    t.choose("Éowyn", "done")
    assert (t["Gollum"].resources, t["Éowyn"].exhausted) == (tokens, True)
    assert (t.pile("encounter_discard"), t.threat) == ([dealt], 25)  # its text is ignored


@pytest.mark.parametrize(("tokens", "stays"), [(5, True), (6, False)])
def test_gollum_is_shuffled_away_at_eight_tokens(tokens, stays):
    t = on_his_heels(ROAD, tokens=tokens).begin("quest").commit().choose("done")
    assert ("Gollum" in t, t.state.encounter_deck.contents()[code("Gollum")]) == (stays, 1 - stays)


def test_gollum_comes_back_without_tokens_when_revealed():
    t = Table(TRIO, stage=MARSHES, encounter=["Gollum"]).begin("quest").commit()
    assert (t.kind, t["Gollum"].resources) == ("escape", 0)


def test_an_escape_test_has_one_window_before_the_deal():
    t = on_his_heels(ROAD, WISP, hand=[GUARD]).begin("quest").commit().until("escape")
    assert t.choose("Éowyn", "done").game.question.about == "test.1"
    t.choose("Use Éowyn")
    assert (t.kind, t["Gollum"].resources, t.stat("Éowyn", "willpower")) == ("travel", 0, 4)


def test_a_tied_escape_test_fails_with_no_window_after_the_deal():
    t = on_his_heels("Nightfall", "Giant Marsh Worm", FENS, hand=[GUARD]).begin("quest").commit()
    t.until("escape").choose("Éowyn", "done", "pass")
    assert (t["Gollum"].resources, t.threat, t.pile("hand")) == (1, 25 + 2, [GUARD])


def test_an_escape_test_at_the_end_of_the_phase_has_no_bonus_from_that_phase():
    t = on_his_heels(ROAD, WISP, hand=[GUARD]).begin("quest").choose("Use Éowyn").commit()
    assert t.choose("Éowyn", "done")["Gollum"].resources == 2


def test_an_escape_test_in_the_quest_phase_reshuffles_an_empty_deck():
    t = on_his_heels("Nightfall", ROAD, encounter_discard=[LIGHTS], filler=0).begin("quest")
    assert t.commit().choose("Éowyn", "done").threat == 25 + 2


@pytest.mark.parametrize(("final", "won"), [(FENS, True), (LIGHTS, False)])
def test_an_escape_test_can_start_inside_another(final, won):
    cards = {"hand": ["Quick Strike"], "engaged": [ORCS], "allies": ["Haldir of Lórien"]}
    t = on_his_heels(ROAD, final, HEART, tokens=1, stage=CAPTURE, progress=2, **cards)
    t.set("Legolas", resources=1).begin("quest").commit().until("escape").choose("Gimli", "done")
    t.until("test.1").choose("Quick Strike", "Legolas", "Use Legolas")
    t.choose("Éowyn", "done")  # 4 against the final card alone
    assert (t.result is not None) == won
    if not won:  # the outer test then goes on: Gimli's 2 against 1
        assert (t.quest.name, t["Gollum"].resources) == (MARSHES, 1)
        assert t.pile("encounter_discard") == [ORCS, LIGHTS, HEART]


def test_no_ally_is_played_inside_an_escape_test_that_planning_set_off():
    cards = {"hand": ["Quick Strike", "Veteran Axehand", "Blade Mastery"], "engaged": [ORCS]}
    t = on_his_heels(ROAD, tokens=1, stage=CAPTURE, progress=2, **cards).set("Legolas", resources=5)
    t.begin("planning").choose("Quick Strike", "Legolas", "Use Legolas").until("test.1")
    assert t.offers("Blade Mastery")
    assert t.why_not("Veteran Axehand") == "not during an escape test or an attack"


@pytest.mark.parametrize(("answer", "tokens"), [("Bilbo Baggins", 1), ("pass", 2)])
def test_a_wisp_of_pale_sheen(answer, tokens):
    t = on_his_heels(WISP, heroes=["Bilbo Baggins", "Gimli"]).begin("quest").commit()
    assert t.options == ["bilbo-baggins", "pass"]
    assert t.choose(answer)["Gollum"].resources == tokens
    assert t["Bilbo Baggins"].exhausted == (tokens == 1)


@pytest.mark.parametrize(
    ("treachery", "taker", "tokens", "threat"),
    [
        ("Nightfall", "Éowyn", 0, 0),
        ("Nightfall", "Legolas", 1, 2),
        (LIGHTS, "Éowyn", 0, 0),
        (LIGHTS, "Legolas", 1, 1),
        (MIST, "Legolas", 0, 0),
        (MIST, "Éowyn", 1, 1),
    ],
)
def test_nightfall_the_lights_of_the_dead_and_through_the_mist(treachery, taker, tokens, threat):
    t = on_his_heels(treachery, HEART, HEART).begin("quest").commit().choose(taker, "done")
    assert (t["Gollum"].resources, t.threat) == (tokens, 25 + threat)
    assert t.pile("encounter_discard") == [HEART, HEART, treachery]


def test_nightfall_still_raises_threat_when_gollum_is_gone():
    t = Table(TRIO, staging=[ROAD], encounter=["Nightfall"]).begin("quest").commit("Legolas")
    assert t.choose("done").threat == 25 + 2


def test_giant_marsh_worm_heals_two_as_the_round_ends():
    assert Table(TRIO, engaged=[WORM]).set(WORM, damage=3).begin("refresh")[WORM].damage == 1


def test_impassable_bog_counts_staged_locations_but_not_itself():
    t = on_his_heels(BOG, staging=[ROAD, FENS, WORM], active=HEART).begin("quest").commit()
    assert t["Gollum"].resources == 2


@pytest.mark.parametrize(("zone", "tokens"), [("active", 2), ("staging", 0)])
def test_the_heart_of_the_marshes_adds_escape_even_to_a_card_with_none(zone, tokens):
    t = on_his_heels("Wargs", ROAD)
    t.put(HEART, zone)
    assert t.begin("quest").commit().choose("Legolas", "done")["Gollum"].resources == tokens


def test_fens_and_mires_puts_a_token_on_gollum():
    assert on_his_heels(staging=[FENS]).begin("travel").choose(FENS)["Gollum"].resources == 1
