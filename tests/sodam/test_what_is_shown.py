"""What a battle tells the player: places, upgrades, who has acted, and how to set the table."""

import re

import pytest

from lonehand.engine.setup import Setup
from lonehand.games import strategy
from lonehand.games.sodam.content import built_in, read_content
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.dungeon import svg
from lonehand.games.sodam.events import Moved, TurnBegan
from lonehand.games.sodam.scenarios.dealing import Dealing
from lonehand.games.sodam.warband import default_warband
from support.battle import activate, arrange, choose, events, roll, where
from support.dungeons import room, tile_set


def shown(game, name):
    [figure] = [figure for figure in game.view()["figures"] if figure["name"] == name]
    return figure


def log(game):
    return " ".join(event.text() for event in game.events)


def test_a_square_goes_by_its_tile_row_and_column():
    game = arrange("W.|.. ..|..")
    activate(game, "Warrior", 1)
    choose(game, "Move to Tile 1, row 1, column 0")
    assert events(game, Moved)[0].text().endswith("1 south and 2 east, to Tile 1, row 1, column 0.")
    GAME.correct(game, {"type": "move", "figure": "warrior", "square": [1, 0]})
    assert game.events[-1].text() == "Correction: Warrior is on Start, row 0, column 1."


def test_no_word_of_a_battle_is_a_pair_of_coordinates():
    game = GAME.start(Setup("sodam", "break-out", seed=2, table=("tie-break",)))
    bot, words = strategy("sodam"), []
    player = bot.player()
    while game.question and game.state.turn < 4:
        words += [game.question.prompt, *[f"{o.label} {o.detail}" for o in game.options()]]
        game.answer(player(game, game.question) or next(iter(game.question.options)))
    text = " ".join([*words, log(game)])
    assert "Move to Tile" in text
    assert not re.search(r"\d,\d", text)


def test_wounds_are_corrected_and_change_the_number_needed():
    game = arrange("W..t", wounds={"Troll": 2})
    GAME.correct(game, {"type": "wounds", "figure": "troll", "wounds": 1})
    assert (shown(game, "Troll")["need"], game.events[-1].text()) == (
        5,
        "Correction: Troll has one wound.",
    )


def test_upgrades_go_by_their_names():
    game = arrange("W.X.S", upgrades=["old-campaigners", "marching-song"])
    choose(game, "activate:warrior", "2")
    roll(game, 1, 1)
    choose(game, "Re-roll with Old Campaigners")
    roll(game, 1)
    assert "(Old Campaigners)" in log(game)
    assert "with Marching Song the turn goes on" in log(game)
    left = [(upgrade["name"], upgrade["uses"]) for upgrade in game.view()["upgrades"]]
    assert left == [("Old Campaigners", 5), ("Marching Song", 3)]


def test_a_dwarfs_sheet_names_his_own_upgrades():
    band = default_warband(built_in())
    first, *others = band.members
    band = band._replace(members=(first._replace(upgrades=("veteran",)), *others))
    game = GAME.start(Setup("sodam", options={"warband": band.to_json()}))
    assert shown(game, first.name)["upgrades"] == ["Veteran"]


def test_a_groups_members_have_not_acted_until_they_do():
    def acted():
        return [shown(game, name)["activated"] for name in ("Warrior", "Crossbowman")]

    game = arrange("MWX..... ........ S.......")
    activate(game, "Murin", 2)
    choose(game, "group-move", "member:warrior", "member:crossbowman")
    for answer in ("end", "1", "6", "member:warrior"):
        assert acted() == [False, False], game.question
        game.answer(answer)
    assert acted() == [True, False]


def dealing(scenario, *rules, table=("encounter",)):
    game = GAME.start(Setup("sodam", scenario, rules, 1, table, {"tiles": 4}))
    return [event.text() for event in events(game, Dealing)]


def test_a_player_with_real_cards_is_told_how_to_deal_them():
    deck, deal = dealing("clear")
    assert "deck of 13 cards" in deck and "3 × Four warriors" in deck
    assert "onto each of Tile 1, Tile 2, Tile 3 and Tile 4" in deal
    assert "deck of 11 cards" in dealing("clear", "first-game")[0]
    assert "Commander" not in dealing("break-out")[0]
    assert dealing("clear", table=("dwarf-combat",)) == []


def test_the_pile_in_a_pursuit_is_spelt_out():
    deck, pile = dealing("pursuit")
    assert "deck of 12 cards" in deck
    assert (
        "pile of 6 cards: 1 × Goblin Commander and a warrior; 1 × Two warg riders; "
        "and 4 cards taken unseen from the deck"
    ) in pile


@pytest.mark.parametrize("closed", ["north", "east", "south", "west"])
def test_a_tile_in_the_hand_is_pictured_with_its_closed_side_at_the_top(closed, monkeypatch):
    doors = {side: 3 for side in ("north", "east", "south", "west") if side != closed}
    design = read_content(tile_set(own=room(**doors), cap=room(4, south=3))).tiles["own"]
    monkeypatch.setattr(svg, "picture", lambda layout, title: layout.tiles[0])
    held = svg.held_picture(design)
    assert held.rows[0] == "#" * 8
    for row, line in enumerate(design.rows):
        squares = [held.square(row, column) for column in range(8)]
        assert "".join(held.rows[y][x] for x, y in squares) == line


@pytest.mark.parametrize("scenario", ["pursuit", "break-out"])
def test_the_band_takes_its_places_before_a_first_goblin_turn(scenario):
    game = GAME.start(Setup("sodam", scenario, seed=1, table=("initiative",)))
    roll(game, 1, 6)
    murin, drar = where(game, "Murin"), where(game, "Drar")
    choose(game, "redeploy", "member:murin", "square:{},{}".format(*drar))
    assert (where(game, "Drar"), events(game, TurnBegan)) == (murin, [])
    choose(game, "ready")
    assert events(game, TurnBegan)[0].side == "goblins"
    assert "redeploy" not in game.question.options
