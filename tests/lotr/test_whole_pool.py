"""Random play with the cards of each table. `--games` makes it longer."""

import csv
from importlib.resources import files

import pytest

from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.printed import PRINTED, TABLES
from support import soak
from support.card_table import Table
from support.pool_decks import CARDS, pool_setup
from support.random_decks import hopeful_bot


def player_cards_of(table):
    rows = (
        files("lonehand.games.lotr.printed").joinpath("tables", f"{table}.csv").read_text("utf-8")
    )
    cards = [PRINTED[row["code"]] for row in csv.DictReader(rows.splitlines())]
    return [card for card in cards if card.sphere and not card.earned_as]


@pytest.mark.parametrize("table", TABLES)
def test_random_games_with_its_cards_end_without_a_fault(table, soak_games):
    cards = player_cards_of(table)
    for seed in range(soak_games(8)):
        setup = pool_setup(seed, 1 + (seed % 4 == 3), cards)
        soak.play_checked(GAME, setup, audit=seed % 8 == 0, bot=hopeful_bot(seed))


def test_every_card_can_be_shown_in_an_opening_hand():
    table = Table.dealt("passage-through-mirkwood", ["Aragorn"], keep=False)
    table.set("Aragorn", resources=9).attach("Song of Travel", "Aragorn")
    table.attach("Song of Battle", "Aragorn").attach("Song of Wisdom", "Aragorn")
    table.state.hand = [card.code for card in CARDS]
    assert len(table.game.view()["hand"]) == len(CARDS)
