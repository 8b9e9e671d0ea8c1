"""How each scenario is set up, won and lost."""

from collections import Counter

import pytest

from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.events import CardDealt, CardRevealed, Planned
from support.battle import activate, arrange, condition, events, offered, roll, where
from support.choosing import choose


def start(scenario="clear", *rules, seed=1, table=(), **options):
    return GAME.start(Setup("sodam", scenario, rules, seed, table, options))


def test_clear_deals_a_card_to_each_large_tile_from_all_thirteen():
    game = start()
    view = game.view()
    large = [i for i, tile in enumerate(game.state.layout.tiles) if tile.size == "large"]
    assert view["facedown"] == large
    assert (len(large), sum(view["unseen_cards"].values()), view["turn_limit"]) == (5, 13, None)
    assert [figure["tile"] for figure in view["figures"]] == [0] * 7


def test_a_larger_dungeon_has_another_deck_with_no_second_commander():
    cards = start(tiles=14).state.deck.unaccounted()
    assert (cards.total(), cards["commander"], cards["troll"]) == (25, 1, 2)


def test_the_band_may_be_rearranged_until_the_first_roll():
    game = start(table=("dwarf-activation",))
    murin, drar = where(game, "Murin"), where(game, "Drar")
    choose(game, "Rearrange the band", "Murin", "square:{},{}".format(*drar))
    assert (where(game, "Murin"), where(game, "Drar")) == (drar, murin)
    choose(game, "Murin", "1 die", "1")
    assert "redeploy" not in offered(game)


def test_a_band_too_large_for_its_tile_spills_into_the_next_and_turns_its_card():
    game = start(warband="v1Horde@zLDwarf*m1@")
    assert sum(figure["side"] == "dwarves" for figure in game.view()["figures"]) == 26
    assert events(game, CardRevealed)[0].tile == 1


def test_clear_is_won_only_with_every_card_turned_and_no_goblin_left():
    game = arrange("gW.|..", goal="clear", facedown=[1])
    activate(game, "Warrior", 2)
    choose(game, "attack:goblin")
    roll(game, 4, 2)
    assert game.result is None
    choose(game, "Move to 3,0", "card:blank")
    assert game.result[:2] == (True, "the dungeon is cleared")


def test_a_battle_is_lost_with_the_last_dwarf():
    game = arrange("Xg", goal="clear")
    activate(game, "Crossbowman", 1)
    choose(game, "attack:goblin")
    roll(game, 1, 6)
    assert game.result[:2] == (False, "no dwarf is left")
    assert [(f["id"], f["fate"], f["kills"]) for f in game.view()["roll_call"]] == [
        ("crossbowman", "killed", 0),
        ("goblin", "in play", 1),
    ]


@pytest.mark.parametrize("goal", ["escape", "break-out", "pursuit"])
def test_every_surviving_dwarf_must_get_out(goal):
    game = arrange("W.*.X", goal=goal)
    activate(game, "Warrior", 1)
    choose(game, "Move to 2,0")
    assert (condition(game, "Warrior"), game.result) == ("escaped", None)
    activate(game, "Crossbowman", 1)
    choose(game, "Move to 2,0")
    assert game.result.won


@pytest.mark.parametrize(
    ("scenario", "rules", "limit"),
    [
        ("escape", (), 24),
        ("recovery", (), 16),
        ("break-out", (), None),
        ("clear", ("turn-limit",), 24),
        ("escape", ("turn-limit.per_tile=5", "small-tile-cards"), 30),
        ("escape", ("turn-limit.per_tile=3.4",), 21),  # 6 tiles: 20.4, rounded up
        ("escape", ("turn-limit.per_tile=0",), None),
    ],
)
def test_the_clock(scenario, rules, limit):
    assert start(scenario, *rules, tiles=6).view()["turn_limit"] == limit


def test_the_last_turn_is_played_in_full():
    game = arrange("W.", turn_limit=2)
    choose(game, "End the turn")
    assert game.result is None
    choose(game, "End the turn")
    assert game.result[:2] == (False, "time ran out")


def test_a_band_may_withdraw_after_a_hundred_quiet_turns():
    game = arrange("W.")
    choose(game, *["end-turn"] * 99)
    assert "withdraw" not in offered(game)
    choose(game, "end-turn", "withdraw")
    assert not game.result.won


def test_in_a_break_out_the_commander_starts_next_door_and_turns_that_card():
    game = start("break-out", table=("tie-break", "encounter", "initiative"))
    assert offered(game) == ["tile:1", "tile:2", "tile:3"]
    choose(game, "tile:2")
    if game.question.kind == "tie-break":
        choose(game, offered(game)[0])
    assert "card:commander" not in offered(game)
    choose(game, "card:blank")
    enemies = [(figure["name"], figure["tile"]) for figure in game.view()["figures"][7:]]
    assert enemies == [("Goblin Commander", 2), ("Goblin Warrior 1", 2)]
    roll(game, 3, 3, 2, 5)
    choose(game, "ready")
    assert (game.view()["side"], game.question.kind) == ("goblins", "command")


def test_by_his_card_the_commander_roams_to_rouse_tiles():
    game = arrange("W..c...|...", side="goblins", goal="break-out", facedown=[1])
    choose(game, "by-card")
    assert events(game, Planned)[0].path == ((7, 0),)


def test_recovery_has_no_dwarf_leader_and_is_won_on_the_marker():
    assert "murin" not in [figure["id"] for figure in start("recovery").view()["figures"]]
    with pytest.raises(BadInput, match="without a Leader"):
        start("recovery", warband="v1X@KMurin*m1ldfl@")
    game = arrange("XW.*", goal="recovery")
    activate(game, "Warrior", 1)
    choose(game, "Move to 3,0")
    assert game.result.won


def test_in_a_recovery_a_cleared_tile_with_fewer_than_two_dwarves_gets_a_card():
    game = arrange("..|WX|S.|..|#g|..", goal="recovery", facedown=[5])
    choose(game, "End the turn")
    assert [dealt.tile for dealt in events(game, CardDealt)] == [2, 3]


@pytest.mark.parametrize("seed", range(3))
def test_the_pursuers_come_a_card_a_turn_from_a_pile_of_six(seed):
    sturdy = "v1Wall@eUDwarf*tgflhrha@"
    game = start("pursuit", seed=seed, warband=sturdy)
    piles = {}

    def stand_still(game, question):
        piles[game.state.turn] = len(game.state.pile)
        if game.state.turn > 6:
            return None
        wanted = [o for o in ("end-turn", "by-card", "keep") if o in question.options]
        return (wanted or list(question.options))[0]

    game.play(stand_still)
    cards = Counter(card.card for card in events(game, CardRevealed))
    assert (cards["commander"], cards["warg-riders"]) == (1, 1)
    assert cards.total() == 6 + 2 * cards["draw-two"]
    assert {card.tile for card in events(game, CardRevealed)} == {0}
    assert piles[3] in (3, 4)


def test_an_unknown_scenario_or_option_is_refused_by_name():
    with pytest.raises(BadInput, match="Did you mean 'escape'"):
        start("escap")
    with pytest.raises(BadInput, match="'deck'"):
        start(deck="tactics")
