"""The Steward's Fear."""

import pytest

from lonehand import BadInput
from lonehand.engine.deck import Deck
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.packs.gondor.stewards_fear import PLOTS, ROOTS, VILLAINS
from lonehand.games.lotr.rules.facedown import all_unseen, lay_facedown
from lonehand.games.lotr.rules.quest import cards_to_reveal
from lonehand.games.lotr.vocabulary.goals import AIMS
from support.card_table import Table, code
from support.stopping import (
    GUARD,
    ORCS,
    PARTY,
    damage,
    defended,
    questing,
    reminders,
    revealed,
    staging,
    surged,
    table,
    through,
)

HAND, BANE, DAUGHTER = "The Hand of Castamir", "Telemnar's Bane", "Daughter of Berúthiel"
FALSE_LEAD = "06025"


def city(*underworld, stage="Conspiracy", **position):
    """The underworld deck holds these cards, in this order."""
    t = table(stage=stage, aside=[ROOTS, *VILLAINS, *PLOTS], **position)
    t.state.decks["underworld"] = deck = Deck("underworld", kind="encounter-deck")
    deck.put_on_top(*map(code, underworld))
    return t


def beneath(t):
    return [card.holder for card in all_unseen(t.game)]


def test_set_up_makes_the_underworld_deck_and_hides_a_card_a_player():
    t = Table.dealt("the-stewards-fear", PARTY, partners=[["Gimli"]], table=["encounter-deck"])
    # 48 cards: 12 for the underworld, 6 Villains and Plots, and 2 locations.
    assert (len(t.state.encounter_deck), len(t.state.decks["underworld"])) == (28, 10)
    assert t.game.view()["active"][0]["remarks"] == [{"text": "2 beneath", "tone": "warn"}]
    assert reminders(t) == ["Tokens: 0 of 4", "The underworld deck: 10 cards"]
    assert "Lay 2 underworld cards facedown under The Fourth Star." in t.log


def test_an_explored_location_gives_up_what_it_hid_and_earns_a_token():
    t = city("Pickpocket", "A Prisoner", active="The Fourth Star").set(
        "The Fourth Star", progress=4
    )
    for _ in range(2):
        lay_facedown(t.game, "underworld", "the-fourth-star")
    questing(t, *PARTY).choose("Use The Fourth Star")
    assert t.zone("staging")[1:] == ["Pickpocket", "A Prisoner"]
    assert (t.quest.resources, t.quest.progress, t.pile("hand")) == (1, 0, [GUARD])


def test_at_the_fourth_star_each_player_chooses_whether_to_draw():
    t = city(active="The Fourth Star").seat(["Gimli"]).set("The Fourth Star", progress=4)
    questing(t, *PARTY).commit("Gimli").choose("Use The Fourth Star", "no", "yes")
    assert (t.pile("hand"), t.pile("hand", 1)) == ([], [GUARD])


def test_a_location_takes_what_the_underworld_deck_has_left():
    assert beneath(staging(city("Pickpocket", encounter=["Houses of the Dead"]))) == [
        "houses-of-the-dead"
    ]


def test_sewers_hide_a_card_under_any_active_location():
    t = city("Pickpocket", "Secret Map", active="Market Square", encounter=["Sewers"])
    assert beneath(staging(t, *PARTY)) == ["market-square", "sewers"]
    assert t.choose("resume").zone("staging") == ["Sewers", "Pickpocket"]


def test_houses_of_the_dead_exhaust_everyone():
    t = through(city(staging=["Houses of the Dead"]), "travel").choose("Houses of the Dead")
    assert all(t[hero].exhausted for hero in PARTY)


def claim(t, clue):
    return through(t, "planning").choose(f"Use {clue}", "Legolas")


@pytest.mark.parametrize(("clue", "tokens"), [("A Scrap of History", 1), ("A Prisoner", 2)])
def test_a_clue_is_scored_for_tokens(clue, tokens):
    t = claim(city(staging=[clue]), clue)
    assert (t.quest.resources, t.pile("victory"), t["Legolas"].exhausted) == (tokens, [clue], True)


def test_the_secret_map_is_held_and_then_scored_for_3_progress():
    t = claim(city(staging=["Secret Map"], active="The Fourth Star"), "Secret Map")
    t.choose("Use Secret Map")
    assert (t["The Fourth Star"].progress, t.pile("victory")) == (3, ["Secret Map"])


def test_four_tokens_bring_a_plot_and_the_roots():
    t = city("Pickpocket", staging=["A Prisoner"], active="Storehouse").set(
        "Conspiracy", resources=2
    )
    claim(t, "A Prisoner")
    storehouse, plot = sorted(t.state.staging, key=lambda card: card.code)
    assert (plot.code in PLOTS, len(t.state.removed), t.state.aside) == (True, 2, [*VILLAINS])
    assert (t.zone("active"), beneath(t)) == (["Roots of Mindolluin"], ["roots-of-mindolluin"])
    assert [t.stat(card.id, "quest_points") for card in (storehouse, t.state.active)] == [4, 5]


def confrontation(by_hand=()):
    t = Table.dealt("the-stewards-fear", PARTY, table=by_hand)
    for _ in range(2):
        GAME.correct(t.game, {"what": "resources", "card": t.quest.id, "value": 4})
        if t.game.question.chance:
            t.choose(t.options[0])
    return t


def test_the_confrontation_shuffles_the_underworld_in_and_tells_nothing_of_what_is_hidden():
    t = confrontation()
    GAME.check(t.game)
    assert (t.state.decks, len(t.state.encounter_deck)) == ({}, 28 + 10)
    assert sum(t.game.view()["decks"]["encounter_deck"]["unseen"].values()) == 28 + 12
    assert t.state.staging[-1].code in VILLAINS
    hidden = t.state.encounter_deck.hidden[all_unseen(t.game)[-1].ticket]
    GAME.correct(t.game, {"what": "progress", "card": "roots-of-mindolluin", "value": 5})
    assert t.state.staging[-1].code == hidden


def test_at_a_real_table_the_player_names_the_plot_the_villain_and_what_was_hidden():
    t = confrontation(["encounter-deck"])
    assert {"Unholy Alliance", DAUGHTER} <= {*t.zone("staging")}
    GAME.correct(t.game, {"what": "progress", "card": "roots-of-mindolluin", "value": 5})
    assert "Pickpocket" in t.choose("Pickpocket").zone("staging")
    GAME.check(t.game)


def test_a_villain_bars_the_win():
    assert questing(city(stage="06013", progress=14, engaged=[BANE]), *PARTY).result is None
    assert questing(city(stage="06013", progress=14), *PARTY).result.won


def test_underworld_dissident_counts_underworld_locations():
    t = city(staging=["Underworld Dissident", "Sewers", "City Street"], active="Storehouse")
    assert t.stat("Underworld Dissident", "attack") == 4


def test_the_dissidents_shadow_takes_a_token_if_undefended():
    def attacked(defender, **tokens):
        t = city(heroes=["Aragorn"], engaged=[ORCS], encounter=["Underworld Dissident"])
        return defended(t.set("Conspiracy", **tokens), defender).quest

    assert [attacked(who, resources=2).resources for who in ("Aragorn", None)] == [2, 1]
    assert attacked(None, progress=2).progress == 1


def test_the_daughter_slips_away_unless_you_take_4_threat():
    assert through(city(staging=[DAUGHTER], threat=5), "encounter").kind == "waiting"
    assert defended(city(engaged=[DAUGHTER])).choose("no").zone("staging") == [DAUGHTER]
    t = defended(city(engaged=[DAUGHTER])).choose("yes")
    assert (t.threat, t.zone("engaged")) == (29, [DAUGHTER])


def test_the_hand_of_castamir_reveals_a_card_that_resolves_and_is_discarded():
    t = defended(city(engaged=[HAND], encounter=["Dry Watercourse", "Battering Ram"]))
    assert (t.threat, t.zone("staging"), t.pile("encounter_discard")) == (27, [], ["Battering Ram"])


def test_the_hand_of_castamir_attacks_after_a_treachery():
    t = staging(city(staging=[HAND], encounter=["Orc Assault"])).choose("Aragorn")
    assert (damage(t), t.zone("staging")) == ([4, 0, 0], [HAND])


def test_telemnars_bane_answers_an_event_and_mills_every_deck():
    t = city(staging=[BANE], hand=["Campfire Tales", GUARD], resources=3).seat(["Gimli"])
    through(t, "planning").choose("Play Campfire Tales")
    assert (t.kind, t.asked) == ("defend", 0)  # and no window in it offers the Guard
    assert (t.pile("discard"), t.pile("discard", 1)) == (
        ["Campfire Tales", *[GUARD] * 3],
        [GUARD] * 3,
    )


def test_unwelcome_discovery_stages_an_enemy_and_discards_a_clue():
    t = staging(city("Pickpocket", encounter=["Unwelcome Discovery"]))
    assert t.zone("staging") == ["Pickpocket", "Dry Watercourse"]
    t = staging(city("Secret Map", encounter=["Unwelcome Discovery"]))
    assert t.pile("encounter_discard") == ["Secret Map", "Unwelcome Discovery"]
    assert staging(city(encounter=["Unwelcome Discovery"])).zone("staging") == ["Dry Watercourse"]


def test_the_forecast_weighs_the_underworld_deck():
    t = city("Secret Map", "Umbar Assassin", encounter=["Unwelcome Discovery"])
    t.state.decks["underworld"].shuffle(t.game)
    spread = dict(t.begin("quest").game.view()["asked"]["reckoning"]["spread"])
    assert spread == pytest.approx({2: 0.5, 6: 0.5})


def test_a_knife_in_the_back_turns_an_ally_on_a_hero_or_surges():
    t = revealed("A Knife in the Back", allies=["Veteran Axehand"]).choose("Legolas")
    assert (damage(t), t.pile("discard"), surged(t)) == ([0, 2, 0], ["Veteran Axehand"], False)
    assert surged(revealed("A Knife in the Back"))


def test_false_lead_also_cuts_off_splashs_extra_card():
    t = city(heroes=[*PARTY, "Thalin"], encounter=[FALSE_LEAD], rules=["splash"], round=3)
    assert (questing(t).threat, t.zone("staging")) == (25, [])


def test_false_leads_shadow_clears_the_quest_only_if_a_character_dies():
    def attacked(defender):
        t = city(allies=[GUARD], engaged=[ORCS], encounter=[FALSE_LEAD])
        return defended(t.set("Conspiracy", resources=3), defender).quest.resources

    assert (attacked("Aragorn"), attacked(GUARD)) == (3, 0)


def test_unholy_alliance_adds_a_card_and_loses_the_game_with_a_hero():
    t = city(heroes=[*PARTY, "Thalin"], staging=["Unholy Alliance"], rules=["splash"])
    assert [cards_to_reveal(t.game, number) for number in (2, 3)] == [2, 3]
    position = {"staging": ["Unholy Alliance"], "engaged": ["Mûmak"], "allies": [GUARD]}
    assert defended(city(**position), GUARD).result is None
    assert (
        defended(city(**position), "Legolas").result.cause == "a hero fell to the Unholy Alliance"
    )


def test_up_in_flames_burns_more_each_round_until_a_deck_is_empty():
    t = through(city(staging=["Up in Flames"]).set("Up in Flames", resources=2), "refresh")
    assert (len(t.state.deck), t.result) == (17, None)
    assert through(city(staging=["Up in Flames"], filler=1), "refresh").result.won is False
    assert city(staging=["Up in Flames"], filler=1).begin("resource").result.won is False


def test_poisoned_counsels_add_2_threat_a_round():
    assert through(city(staging=["Poisoned Counsels"]), "refresh").threat == 28


def test_the_bot_is_told_that_turning_a_stage_loses_no_token():
    positions = [city(), city().set("Conspiracy", resources=3), city(stage="The Grand Design")]
    none, three, four = (AIMS["06011"]["merit"](t.game) for t in positions)
    assert none < three < four


def test_a_correction_sets_how_many_cards_lie_beneath_a_location():
    t = Table.dealt("the-stewards-fear", PARTY)
    for count in (3, 0):
        GAME.correct(t.game, {"what": "facedown", "card": "the-fourth-star", "value": count})
        GAME.check(t.game)
        assert (len(beneath(t)), len(t.state.decks["underworld"])) == (count, 12 - count)
    with pytest.raises(BadInput, match="from 0 to 12"):
        GAME.correct(t.game, {"what": "facedown", "card": "the-fourth-star", "value": 13})
    with pytest.raises(BadInput, match="Aragorn has no use for facedown cards"):
        GAME.correct(t.game, {"what": "facedown", "card": "aragorn", "value": 1})
