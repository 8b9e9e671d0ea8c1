"""Contracts, side quests and cards with the Encounter keyword, from list to game and back."""

import pytest

import lonehand
from lonehand.engine.errors import BadInput
from lonehand.games.lotr.decks.export import to_o8d, to_text
from lonehand.games.lotr.decks.reading import read_deck
from lonehand.games.lotr.decks.report import report
from lonehand.games.lotr.decks.resolve import playable_deck, read_named
from lonehand.games.lotr.house_rules import RULEBOOK
from lonehand.games.lotr.rules.table import your_heroes
from lonehand.store.decks import Decks
from support.deck_samples import o8d, octgn_id

MESSENGER, FARAMIR, THALIN = "22134", "01014", "01006"
WITH_A_MESSENGER = {"heroes": [THALIN, "99" + FARAMIR], "cards": {MESSENGER: 1, "01034": 20}}


def checked(deck, *rules):
    return report(read_named(deck), RULEBOOK.resolve(rules))


def warnings(*lines):
    return " ".join(checked("\n".join(lines))["warnings"])


@pytest.mark.parametrize(
    "source",
    [
        WITH_A_MESSENGER,
        {"heroes": {THALIN: 1, "9901014": 1}, "slots": {"9901014": 1, MESSENGER: 1}},
        {"heroes": [THALIN, FARAMIR], "cards": {MESSENGER: 1}},
        "Thalin\n(MotK) Faramir (Messenger of the King Allies)\n1x Messenger of the King",
        "Heroes\nThalin\nFaramir (Core Set)\nContract\nMessenger of the King",
        "Thalin\n(MotK) Faramir",
        o8d({"Hero": [(1, "Thalin", octgn_id(THALIN)), (1, "(MotK) Faramir", octgn_id(FARAMIR))]}),
        o8d({"Hero": [(1, "Thalin", octgn_id(THALIN)), (1, "(MotK) Faramir", "")]}),
    ],
)
def test_a_messenger_is_an_ally_among_the_heroes_with_the_contract(source):
    deck = playable_deck(source)
    assert (deck.heroes, deck.cards[MESSENGER]) == ((THALIN, FARAMIR), 1)


def test_a_contract_that_is_added_is_pointed_out():
    assert "so it was added" in read_deck("Thalin\n(MotK) Faramir").warnings[0]


def test_without_the_contract_an_ally_is_no_hero():
    assert playable_deck({"heroes": [THALIN, FARAMIR], "cards": {}}).cards == {FARAMIR: 1}


def test_a_messenger_starts_as_a_hero_at_the_threat_reported():
    threat = 9 + (2 + 1 + 2 + 3)
    found = checked(WITH_A_MESSENGER, "splash")
    assert (found["starting_threat"], found["fourth_heroes"]) == (threat, [])
    game = lonehand.start("lotr", deck=WITH_A_MESSENGER, seed=1)
    game.answer("keep")
    assert game.state.you.threat == threat
    assert [hero.name for hero in your_heroes(game)] == ["Thalin", "Faramir"]


@pytest.mark.parametrize("write", [to_text, to_o8d])
@pytest.mark.parametrize("ally", ["04006", "131008"])  # both Bofur
def test_every_kind_of_card_is_saved_exported_and_read_back(store, write, ally):
    cards = {MESSENGER: 1, "09014": 1, "09015": 3}
    deck = playable_deck({"name": "Errand", "heroes": [THALIN, f"99{ally}"], "cards": cards})
    assert Decks(store).add(deck).deck == deck
    assert read_deck(write(deck)) == (deck, [], [])


def test_fellowship_is_a_card_under_a_contract_heading():
    assert read_deck("Thalin\nContract\nFellowship").deck.cards == {"21074": 1}


def test_a_contract_and_encounter_cards_do_not_count_and_a_side_quest_does():
    lines = ("Thalin", "1x Fellowship", "3x Ranger of the North", "Gather Information")
    assert "has 1 of the 50 cards" in warnings(*lines)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["Thalin", "Eleanor", "The Grey Wanderer"], "The Grey Wanderer takes 1 to 1"),
        (["Thalin", "Forth, The Three Hunters!", "Gandalf (Core)"], "can hold no ally"),
        (["Thalin", "Bond of Friendship", "Feint"], "exactly 50 cards, and holds 1"),
        (["Thalin", "1x Fellowship", "Council of the Wise"], "2 contracts"),
    ],
)
def test_a_broken_contract_is_reported_and_stops_a_game(lines, cause):
    assert cause in warnings(*lines)
    with pytest.raises(BadInput, match=cause):
        lonehand.start("lotr", deck="\n".join(lines))


def test_a_cards_own_limit_is_reported():
    assert "Gather Information, and the rules allow 1" in warnings("Thalin", "2 Gather Information")


def test_a_hero_who_lowers_threat_costs_is_counted():
    assert checked("Mirlonde\nBeravor\nThalin")["starting_threat"] == (8 - 1) + (10 - 1) + 9


def test_bond_of_friendship_and_splash_are_compared_on_one_deck(run_cli):
    assert [checked("four-friends", *r)["starting_threat"] for r in ([], ["splash"])] == [38, 34]
    flags = ("--deck", "four-friends", "--bot", "random", "--games", 2, "--jobs", 1, "--json")
    found = run_cli("lab", "compare", "lotr", "--with", "splash", *flags).json
    assert [(found[side]["games"], found[side]["errors"]) for side in ("base", "variant")] == [
        (2, 0)
    ] * 2
