"""The dungeon refereed at a real table, by touch on a phone."""

import pytest
from playwright.sync_api import expect

from support.battle import arrange
from support.browser import assert_accessible
from support.dungeon_page import as_it_stands, drag, figure, open_map, pixel, point, saved, token
from support.game_page import press, settle, tap_twice

STANDING = "[...document.querySelectorAll('.token')].map((token) => token.style.translate)"


@pytest.fixture
def phone(open_page):
    return open_page(phone=True)


def tap(page, *targets):
    for target in targets:
        press(page, target, touch=True)


def roll(page, *faces):
    tap(page, *[f'[data-face="{face}"]' for face in faces])


def activate(page, id, *faces):
    tap(page, token(id), f'[data-option="{len(faces)}"]')
    expect(page.locator(f"{token(id)}.acting")).to_be_visible()
    roll(page, *faces)


def begin(page, server, drawing, **position):
    game = saved(server, arrange(drawing, **position))
    open_map(page, game)
    return game


def test_the_dungeon_is_laid_a_roll_at_a_time_and_then_shown_to_copy(phone, server):
    game = server.new_game("sodam", table=True, tiles=2)
    open_map(phone, game)
    expect(phone.locator('[data-option="porch"] .dungeon-picture')).to_be_visible()
    tap(phone, '[data-option="porch"]', '[data-option="pillared-hall"]')
    expect(phone.locator("#held .dungeon-picture")).to_be_visible()
    assert_accessible(phone)
    roll(phone, 1)  # its right side joins the start to the south, which puts its top to the east
    zeros = phone.locator("#viewport > .sheet .ground-zero-label text")
    expect(zeros).to_have_count(2)
    expect(zeros.last).to_be_in_viewport()
    tile = as_it_stands(server, game)["view"]["layout"]["tiles"][1]
    x, y = (float(zeros.last.get_attribute(axis)) // 100 for axis in "xy")
    assert (x, y) == (tile["x"] + 7, tile["y"])

    tap(phone, "#question button:has-text('lay the rest')")
    expect(phone.locator("#prompt")).to_contain_text("Copy this layout")
    expect(phone.locator("#options")).to_contain_text("Tile 1 Pillared Hall, row 0 to the east")
    assert_accessible(phone)
    tap(phone, '[data-order="done"]')
    expect(phone.locator(".orders")).to_contain_text("onto each of Tile 1 and Tile 2")
    tap(phone, '[data-order="done"]')
    expect(phone.locator("#prompt")).to_have_text("Which dwarf acts next?")


def test_a_hall_is_laid_when_the_one_before_it_is_reached(phone, server):
    game = server.new_game("sodam", scenario="escape", rules=["explore"], seed=3)
    game = server.store.games.set_supply(game["id"], game["version"], ["layout", "encounter"])
    game = game.to_json()
    open_map(phone, game)
    tap(phone, '[data-order="done"]', "#question .march", '[data-order="done"]')
    roll(phone, 2)
    tap(phone, "#options .option")
    expect(phone.locator("#held .dungeon-picture")).to_be_visible()
    roll(phone, 3)
    expect(phone.locator(".orders")).to_contain_text("Rolled 3: Tile 2")
    tap(phone, "#options .option")
    expect(phone.locator(".orders")).to_contain_text("Deal one card facedown, unseen, onto Tile 2")
    expect(phone.locator("#prompt")).to_have_text("Which card lies on Tile 1?")
    expect(phone.locator(".facedown")).to_have_count(2)


def test_a_whole_turn_by_touch(phone, server):
    game = begin(
        phone, server, "..|........ " * 3 + "W.|........ " + "..|........ " * 4, facedown=[1]
    )
    activate(phone, "warrior", 5, 6)
    drag(phone, pixel(phone, [0, 3]), pixel(phone, [2, 3]), touch=True)
    tap(phone, '[data-option="card:warriors-and-archer"]')
    roll(phone, 3, 1)
    expect(phone.locator(".orders")).to_contain_text(
        "Put Goblin Warrior 1 on Tile 1, row 3, column 1"
    )
    expect(phone.locator(".orders .chip")).to_have_text("Ambush on Warrior!")
    roll(phone, 1, 6, 6, 6)
    expect(phone.locator(".orders")).to_contain_text("Goblin Archer 1 on Tile 1, row 6, column 6")
    tap(phone, '[data-order="done"]')

    # The ambusher goes first: 6 + Combat 2 + ambush 1 against 2 + Combat 4, on an even die.
    expect(phone.locator(".plan")).to_contain_text("Goblin Warrior 1 fights")
    roll(phone, 4, 1, 6, 2)
    expect(phone.locator(".orders")).to_contain_text("9 against 6. Warrior: falls.")
    assert_accessible(phone)
    tap(phone, '[data-order="done"]')
    expect(phone.locator(".trail.planned")).to_have_count(1)
    dice = len(as_it_stands(server, game)["question"]["options"][0]["id"].split("-"))
    roll(phone, *[1] * dice)
    while as_it_stands(server, game)["question"]["chance"]:
        roll(phone, 1)
    expect(phone.locator("#moment")).to_contain_text("Turn 2")
    after = as_it_stands(server, game)
    assert (figure(after, "warrior")["fallen"], after["edited"]) == (True, False)
    assert phone.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_an_order_to_attack_waits_for_the_players_dice_and_says_where_to_move(phone, server):
    begin(phone, server, "W...g .....")
    tap(phone, token("warrior"), token("goblin"), '[data-dice="2"]')
    roll(phone, 5, 6)
    expect(phone.locator(".orders")).to_have_text("Move Warrior to Start, row 0, column 3.")
    roll(phone, 3, 2)
    expect(phone.locator(".orders")).to_contain_text("7 against 4. Goblin: recoils.")


def test_the_program_draws_the_card_when_asked(phone, server):
    game = begin(phone, server, "W|........ " + ".|........ " * 7, facedown=[1])
    activate(phone, "warrior", 6)
    point(phone, [1, 0], touch=True)
    tap(phone, "#question button:has-text('Let the program draw')")
    after = as_it_stands(server, game)
    assert (after["view"]["facedown"], "encounter" in after["supply"]) == ([], True)


def test_the_players_word_on_distance_and_contact_prevails_with_a_warning(phone, server):
    game = begin(phone, server, "W......g ........")
    activate(phone, "warrior", 6, 6)
    drag(phone, pixel(phone, [0, 0]), pixel(phone, [4, 0]), touch=True)
    tap(phone, '[data-option="1"]')
    expect(phone.locator("#totals .notice")).to_contain_text("that move takes two actions")
    assert figure(as_it_stands(server, game), "warrior")["square"] == [4, 0]
    tap(phone, '[data-option="word-attack"]')
    expect(phone.locator("#totals .notice")).to_contain_text("not in contact with Goblin")


def test_the_players_word_on_sight_prevails_with_a_warning(phone, server):
    begin(phone, server, "D.#..g")
    activate(phone, "drar", 6)
    tap(phone, '[data-option="word-shoot"]', '[data-option="1-cover"]')
    expect(phone.locator("#totals .notice")).to_contain_text("Drar has no shot at Goblin")


def test_a_goblin_turn_is_read_out_one_figure_at_a_time(phone, server):
    game = begin(phone, server, "W" + "." * 19 + "g " + "." * 20 + "g", table=["dwarf-combat"])
    tap(phone, '[data-option="end-turn"]')
    after = as_it_stands(server, game)
    plans = [event for event in after["events"] if event["type"] == "planned"]
    first, second = (plan["figure"] for plan in plans)

    def stands(id, position):
        x, y = figure(position, id)["square"]
        expect(phone.locator(token(id))).to_have_css("translate", f"{x + 0.5}px {y + 0.5}px")

    for plan in plans:
        x, y = figure(after, plan["figure"])["square"]
        expect(phone.locator("#prompt")).to_contain_text(plan["name"])
        expect(phone.locator("#totals")).to_contain_text("Nearest dwarf: Warrior")
        expect(phone.locator(".orders li").last).to_contain_text(f"Start, row {y}, column {x}")
        expect(phone.locator(".trail.done")).to_have_count(1)
        stands(first, after)
        stands(second, game if plan["figure"] == first else after)
        tap(phone, '[data-order="done"]')
    expect(phone.locator("#prompt")).to_have_text("Which dwarf acts next?")


def test_a_double_tap_on_done_does_not_end_the_dwarves_turn(phone, server):
    phone.clock.install()
    game = begin(phone, server, "W" + "." * 19 + "g", table=["dwarf-combat"])
    tap(phone, '[data-option="end-turn"]')
    tap_twice(phone, '[data-order="done"]')
    expect(phone.locator("#prompt")).to_have_text("Which dwarf acts next?")
    assert as_it_stands(server, game)["round"] == 2


def test_the_battle_stands_still_while_correct_is_open(page, server):
    game = begin(page, server, "W.......g D.......g W........")
    press(page, token("warrior"))
    press(page, '[data-option="3"]')
    press(page, '[data-tab="correct"]')
    press(page, token("warrior"))
    press(page, "#corrections button:has-text('Remove')")
    expect(page.locator("#prompt")).to_have_text("The game waits while you correct it")
    assert as_it_stands(server, game)["question"]["kind"] == "waiting"
    press(page, "text=Done correcting")
    expect(page.locator("#prompt")).to_have_text("Which dwarf acts next?")


def three_orders(server):
    """A goblin's move, then another's, then a third's: each is far enough off to need one."""
    rows = " ".join(f"{first}{'.' * 26}g" for first in "W..")
    game = saved(server, arrange(rows))

    def goblin_turn(battle):
        battle.answer("end-turn")
        while battle.question.chance:
            battle.answer(list(battle.question.options)[-1])

    server.store.games.apply(game["id"], game["version"], goblin_turn)
    return as_it_stands(server, game)


def test_two_screens_tick_off_the_same_orders(open_page, server):
    game = three_orders(server)
    phone, desk = screens = open_page(phone=True), open_page()

    def both_show(text):
        for screen in screens:
            expect(screen.locator("#question")).to_contain_text(text)
            settle(screen)
        assert phone.evaluate(STANDING) == desk.evaluate(STANDING)

    for screen in screens:
        open_map(screen, game)
    both_show("1 of 3")
    tap(phone, '[data-order="done"]')
    both_show("2 of 3")
    press(desk, '[data-order="done"]')
    both_show("3 of 3")
    tap(phone, "#primary button:has-text('Back')")
    both_show("2 of 3")
    press(desk, "#primary button:has-text('All done')")
    both_show("Which dwarf acts next?")
    server.restart()
    phone.reload()
    both_show("Which dwarf acts next?")


def test_a_double_tap_on_done_ticks_one_order_and_ends_no_turn(phone, server):
    game = three_orders(server)
    open_map(phone, game)
    tap(phone, '[data-order="done"]', '[data-order="done"]')
    box = phone.locator('[data-order="done"]').bounding_box()
    expect(phone.locator(".tap-cover")).to_have_count(0)
    phone.clock.install()
    phone.clock.pause_at("2100-01-01")  # however slow this machine, the taps are a pair
    for _ in range(2):
        phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        settle(phone)
    expect(phone.locator("#prompt")).to_have_text("Which dwarf acts next?")
    assert as_it_stands(server, game)["point"] == game["point"]


def test_a_correction_leaves_the_unread_orders(page, server):
    game = three_orders(server)
    *_, last = [event for event in game["events"] if event["type"] == "planned"]
    open_map(page, game)
    press(page, '[data-order="done"]')
    press(page, '[data-tab="correct"]')
    page.select_option("#corrections select", f"figure:{last['figure']}")
    press(page, "#corrections button:has-text('Add a wound')")
    point(page, [20, 2])
    press(page, '[data-tab="log"]')
    expect(page.locator("#totals")).to_contain_text("2 of 3")
    press(page, '[data-order="done"]')
    expect(page.locator(".orders")).to_contain_text(f"{last['name']} stays as you corrected it")
    expect(page.locator(f"{token(last['figure'])} .badge.wounds")).to_have_text("1")


def test_corrections_move_fell_add_and_remove_a_figure(phone, server):
    game = begin(phone, server, "W....g ......")
    drag(phone, pixel(phone, [0, 0]), pixel(phone, [1, 1]), touch=True)
    tap(phone, '[data-tab="correct"]')
    drag(phone, pixel(phone, [5, 0]), pixel(phone, [4, 1]), touch=True)
    tap(phone, token("goblin"), "#corrections button:has-text('Fell')")
    phone.select_option("#corrections select", "profile:troll")
    point(phone, [3, 0], touch=True)
    assert_accessible(phone)
    figures = as_it_stands(server, game)["view"]["figures"]
    assert [(one["name"], one["square"], one["fallen"]) for one in figures] == [
        ("Warrior", [1, 1], False),
        ("Goblin", [4, 1], True),
        ("Troll 1", [3, 0], False),
    ]
    tap(phone, token("goblin"), "#corrections button:has-text('Remove')")
    expect(phone.locator(".token")).to_have_count(2)
    tap(phone, '[data-command="undo"]')
    expect(phone.locator(".token")).to_have_count(3)
    assert as_it_stands(server, game)["edited"]
