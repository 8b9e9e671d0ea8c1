"""Wherever random play skips a window, no action in it would have averted what follows.

The check shares nothing with the stops: it plays every action, in every way, on the real rules.
"""

import pytest

from lonehand.engine.events import Note
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.display.stops import routine
from lonehand.games.lotr.events import Moved
from lonehand.games.lotr.scenarios import SCENARIOS
from support.card_table import Table
from support.pool_decks import pool_setup
from support.random_decks import hopeful_bot, random_setup

MOST_ANSWERS = 4  # that one action takes


def calamities(start, end):
    ours = {card.id for card in start.state.all_characters}
    found = {"defeat"} if end.result is not None and not end.result.won else set()
    for event in end.events:
        if isinstance(event, Moved) and event.card in ours and event.how == "is destroyed":
            found.add(event.card)
        elif isinstance(event, Note) and event.text().startswith("Escape test failed"):
            found.add("failed test")
    return found


def to_next_stop(game, skip):
    while game.question and not game.question.chance and (option := skip(game)) is not None:
        game.answer(option)
    return game


def declining(game):
    return routine(game, {}) or ("pass" if game.question.kind in ("action", "response") else None)


def every_way(game, options):
    """The game after an action, for each way of answering what it asks."""
    twin = game.preview(options)
    asked = twin.question
    if asked is None or asked.chance or asked.kind == "action" or len(options) == MOST_ANSWERS:
        yield options, twin
    else:
        for option in asked.options:
            yield from every_way(game, [*options, option])


def missed(game, skip):
    """The actions of this window that would avert something that passing and `skip` lead to."""
    coming = calamities(game, to_next_stop(game.preview(["pass"]), skip))
    for action in game.question.options if coming else ():
        for options, twin in every_way(game, [action]) if action != "pass" else ():
            end = to_next_stop(twin, declining)
            # A draw stops the preview early, and a card spent is not a card saved.
            if not (end.question and end.question.chance and end.state.round == game.state.round):
                here = {"defeat", "failed test", *end.state.cards}
                averted = (coming - calamities(game, end)) & here
                if averted and "defeat" not in calamities(game, end):
                    yield options, averted


def test_the_check_finds_a_death_that_skipping_every_window_allows():
    table = Table(["Gimli", "Thalin"], hand=["Blade Mastery"], resources=1, engaged=["Wargs"])
    table.game.rules = GAME.rulebook.resolve(["no-shadows"])
    table.set("Gimli", damage=4).begin("combat").until("defend").choose("Gimli")
    assert [averted for _, averted in missed(table.game, declining)][:1] == [{"gimli"}]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_no_skipped_window_would_have_averted_a_calamity(scenario, soak_games):
    for seed in range(soak_games(4)):
        play_watchfully(random_setup(scenario, seed))


@pytest.mark.parametrize("seats", [1, 2])
def test_nor_with_decks_from_the_whole_pool(seats, soak_games):
    for seed in range(soak_games(6)):
        play_watchfully(pool_setup(seed, seats))


def play_watchfully(setup):
    game, bot = GAME.start(setup), hopeful_bot(setup.seed)
    while (question := game.question) is not None:
        skip = routine(game, {})
        if question.kind == "action" and skip == "pass":
            assert list(missed(game, lambda g: routine(g, {}))) == [], (setup.seed, question)
        game.answer(skip or bot(game, question))
