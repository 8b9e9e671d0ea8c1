"""Refereeing a real table: corrections, chores and stray taps."""

from playwright.sync_api import expect

from support.browser import assert_accessible
from support.card_page import card, open_table, option
from support.card_table import Table
from support.game_page import open_game, press, tap_twice

ORCS, TROLL = "Dol Guldur Orcs", "Hill Troll"


def test_a_misnamed_enemy_is_put_right_in_one_correction(page, server):
    table = Table(["Gimli", "Éowyn"], engaged=[ORCS], encounter_discard=[TROLL])
    game = open_table(page, server, table.begin("combat"))
    page.get_by_role("button", name="Correct").click()
    press(page, card("dol-guldur-orcs"))
    page.get_by_label("This card was really").select_option(label=TROLL)
    press(page, "text=Change Dol Guldur Orcs")
    assert_accessible(page)
    press(page, "text=Done correcting")

    expect(page.locator("#prompt")).to_have_text("Defend against Hill Troll")
    expect(page.locator(".engaged .strip")).to_have_text("Shadow")
    assert server.store.games.version(game["id"]) == game["version"] + 1


def test_the_game_stands_still_while_correct_is_open(page, server):
    table = Table(["Gimli", "Éowyn"], engaged=[ORCS], staging=[TROLL])
    open_table(page, server, table.begin("combat"))
    page.get_by_role("button", name="Correct").click()
    for enemy, place in (("dol-guldur-orcs", "staging"), ("hill-troll", "engaged")):
        press(page, card(enemy))
        page.get_by_label("Move it to").select_option(place)
        press(page, '[data-keep="move"]')
        expect(page.locator("#prompt")).to_have_text("The game waits while you correct it")
    page.keyboard.press("g")
    expect(page.locator("#toasts")).to_contain_text("waits until you close Correct")

    press(page, "text=Done correcting")
    expect(page.locator("#prompt")).to_have_text("Defend against Hill Troll")
    expect(page.locator("#moment")).to_contain_text("Round 1")


def test_chores_are_in_sight_on_a_phone_and_outlast_a_reload_and_a_correction(open_page, server):
    page = open_page(phone=True)
    heroes = ["Gimli", "Éowyn", "Thalin"]
    table = Table(heroes, allies=["Veteran Axehand"], engaged=[ORCS], encounter=["Forest Gate"])
    table.set("Thalin", exhausted=True)
    game = open_table(page, server, table.begin("combat"))
    server.store.games.set_supply(game["id"], game["version"], ["random"])
    open_game(page, game)
    press(page, card("gimli"), touch=True)
    assert page.locator(".handle li").all_inner_texts() == ["Exhaust Gimli."]

    page.reload()
    press(page, "text=Destroy Dol Guldur Orcs", touch=True)
    chores = [
        "Take Dol Guldur Orcs out of play (destroyed).",
        "Ready Gimli and Thalin.",
        "Set your threat to 26.",
    ]
    listed = page.locator(".handle li")
    expect(listed).to_contain_text(chores[:1])
    assert set(chores) <= set(listed.all_inner_texts())
    for line in listed.all():
        expect(line).to_be_in_viewport(ratio=1)

    games = server.store.games
    games.correct(game["id"], games.version(game["id"]), {"what": "threat", "value": 30})
    open_game(page, game)
    shown = listed.all_inner_texts()
    assert [chore in shown for chore in chores] == [True, True, False]


def test_a_double_tap_on_a_name_draws_one_card(open_page, server):
    page = open_page(phone=True)
    page.clock.install()
    game = server.new_game(table=True)
    open_game(page, game)
    tap_twice(page, ".card-names button")
    assert len(server.store.games.get(game["id"]).game.state.hand) == 1


def test_a_double_tap_does_not_answer_the_question_that_follows(open_page, server):
    page = open_page(phone=True)
    page.clock.install()
    table = Table(["Thalin"], hand=["Veteran Axehand"], resources=2)
    open_table(page, server, table.begin("planning"))
    tap_twice(page, option("pass"))
    expect(page.locator("#prompt")).to_have_text("Commit characters to the quest")
