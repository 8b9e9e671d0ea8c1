"""The dungeon played on the screen."""

import re

import pytest
from playwright.sync_api import expect

from lonehand.games.sodam.content import read_content, resolve_content
from support.battle import arrange
from support.browser import assert_accessible
from support.dungeon_page import (
    as_it_stands,
    drag,
    fight_on,
    figure,
    fingers,
    open_map,
    pixel,
    point,
    saved,
    token,
)
from support.game_page import press, settle

LUCKY = 1  # Murin's first three dice all succeed
BLANK = 2  # the first card is blank, and the second is a small one
FITS = """document.documentElement.scrollWidth <= innerWidth
  && document.documentElement.scrollHeight <= innerHeight"""


def begin(page, server, drawing, table=(), **position):
    game = saved(server, arrange(drawing, table=table, **position))
    open_map(page, game)
    return game


def roll_three(page, server, game, id):
    """Activate a figure, with a seed on which all three of its dice succeed."""
    point(page, figure(game, id)["square"])
    press(page, '[data-option="3"]')
    assert as_it_stands(server, game)["view"]["activation"]["actions"] == 3


def view_box(page):
    return [float(part) for part in page.get_attribute("#map", "viewBox").split()]


def test_a_whole_battle_is_played_by_clicking_the_map(page, server):
    game = server.new_game("sodam", seed=BLANK, tiles=2)
    open_map(page, game)
    assert_accessible(page)
    for _ in range(300):
        fight_on(page, game)
        before, game = game, as_it_stands(server, game)
        assert game["version"] > before["version"], before["question"]["prompt"]
        if game["result"]:
            break
        assert page.locator(".token").count() == len(game["view"]["figures"])
    assert game["result"]["won"]
    assert any(entry["fate"] in ("killed", "gruesome") for entry in game["view"]["roll_call"])
    expect(page.locator("#prompt")).to_contain_text("Victory")
    assert page.evaluate(FITS)


def test_a_room_with_a_blank_card_is_crossed_in_three_clicks(page, server):
    position = arrange(
        "#MW#|........|### .DS.|........|... #XX#|........|###", table=(), facedown=[1], seed=BLANK
    )
    game = saved(server, position)
    open_map(page, game)
    page.evaluate(
        "addEventListener('pointerdown', () => (window.clicks = (window.clicks ?? 0) + 1))"
    )
    point(page, [11, 1])
    expect(page.locator("#map .flag")).to_be_visible()
    point(page, [11, 1])
    expect(page.locator("#log")).to_contain_text("Encounter card on Tile 1: Blank")
    expect(page.locator(".facedown")).to_have_count(0)
    press(page, "#question .march")
    assert page.evaluate("clicks") == 3
    after = as_it_stands(server, game)
    assert min(one["square"][0] for one in after["view"]["figures"]) >= 8  # a move off
    expect(page.locator("#moment")).to_contain_text(f"Turn {after['view']['turn']}")
    assert after["view"]["turn"] > 1


def test_a_far_square_shows_its_straight_moves_and_takes_them(page, server):
    game = begin(page, server, "M..... #####. #####. #####.", seed=LUCKY)
    roll_three(page, server, game, "murin")
    page.mouse.move(*pixel(page, [5, 3]))
    expect(page.locator('[data-layer="way"]')).to_have_text("3 actions")
    point(page, [5, 3])
    assert figure(as_it_stands(server, game), "murin")["square"] == [5, 3]


def test_chances_stand_on_each_choice_and_the_dice_are_shown(page, server):
    game = begin(page, server, "Mg.. ...W", seed=LUCKY)
    point(page, [3, 1])
    point(page, [0, 0])  # a change of mind costs one click
    expect(page.locator("#callout [data-choice]")).to_have_count(0)
    press(page, '#roster [data-subject="figure:murin"]')  # once more, for the dice beside him
    # On 2+, two dice turn over 1 time in 36 and three dice 16 in 216.
    chances = ["safe", "3% turnover", "7% turnover"]
    expect(page.locator("#callout [data-choice]")).to_have_text(chances)
    expect(page.locator('[data-option="3"]')).to_contain_text("turnover 7%")
    press(page, '[data-option="3"]')
    [roll] = [e for e in as_it_stands(server, game)["events"] if e["type"] == "quality-rolled"]
    shown = page.eval_on_selector_all("#tray .die", "all => all.map(d => +d.dataset.rolled)")
    assert (roll["name"], shown) == ("Murin", roll["dice"])
    # Combat 4 against 2 kills 9 times in 36, fells 8 and pushes back 9. Against 1 it kills 15.
    expect(page.locator(".tag.odds")).to_have_text("25%")
    attack = page.locator('[data-option="attack:goblin"]')
    expect(attack).to_contain_text("Target killed 25%, falls 22%, recoils 25%")
    point(page, [1, 0])
    expect(page.locator('[data-choice="power:goblin"]')).to_contain_text("kill 42%")
    assert_accessible(page)


def test_a_dwarf_an_enemy_and_the_dice_are_a_whole_activation(page, server):
    game = begin(page, server, "M...g... ........ .......W", seed=LUCKY)
    point(page, [0, 0])
    point(page, [4, 0])
    expect(page.locator("#prompt")).to_have_text("Murin: close in and attack Goblin")
    # Two successes on 2+: 25 times in 36 on two dice, 200 in 216 on three.
    expect(page.locator('[data-dice="2"]')).to_contain_text("done 69% · turnover 3%")
    expect(page.locator('[data-dice="3"]')).to_contain_text("done 93% · powerful 58% · turnover 7%")
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.locator("#prompt")).to_have_text("How many dice does Murin roll?")
    press(page, '#roster [data-subject="figure:goblin"]')
    press(page, '#callout [data-choice="3"]')
    done = [e["type"] for e in as_it_stands(server, game)["events"] if e["new"]]
    assert done[:4] == ["quality-rolled", "intended", "moved", "fought"]


def test_choosing_the_next_dwarf_ends_an_activation_with_actions_to_spare(page, server):
    game = begin(page, server, "M....... .......W", seed=LUCKY)
    point(page, [0, 0])
    point(page, [2, 1])
    press(page, '[data-dice="3"]')
    expect(page.locator("#prompt")).to_have_text("Murin has two actions.")
    point(page, [7, 1])
    expect(page.locator("#prompt")).to_have_text("How many dice does Warrior roll?")
    assert figure(as_it_stands(server, game), "murin")["square"] == [2, 1]


def test_the_band_is_arranged_before_a_pursuit_and_the_goblins_turn_is_watched(open_page, server):
    page = open_page(motion=True)
    game = server.new_game("sodam", scenario="pursuit", supply=["initiative"])
    game = server.store.games.answer(game["id"], game["version"], ["1-6"]).to_json()
    game = server.store.games.set_supply(game["id"], game["version"], []).to_json()
    open_map(page, game)
    expect(page.locator(".token.goblins")).to_have_count(0)
    drag(page, pixel(page, figure(game, "murin")["square"]), pixel(page, [7, 7]))
    assert figure(as_it_stands(server, game), "murin")["square"] == [7, 7]
    page.click('[data-option="ready"]')
    expect(page.locator("#callout .turned-card")).to_be_visible()


def test_states_and_overlays_are_drawn_and_named(open_page, server):
    page = open_page(dark=True)
    drawing = "M........... DW......t... ..........#a"
    begin(page, server, drawing, fallen=["Warrior"], wounds={"Troll": 2}, turn_limit=12, seed=LUCKY)
    expect(page.locator("#goal")).to_contain_text("12 turns left")
    expect(page.locator(f"{token('warrior')} .badge.down")).to_be_visible()
    expect(page.locator(f"{token('troll')} .badge.wounds")).to_have_text("2")
    expect(page.locator("#roster")).to_contain_text("2 wounds")
    looks = page.eval_on_selector_all(
        ".token",
        "all => all.map(t => [...t.querySelectorAll('use')].map(u => u.href.baseVal).join())",
    )
    assert len(set(looks)) == 5

    page.hover(token("drar"))
    expect(page.locator(".tag.band")).to_have_text(["1 length", "2 lengths", "3 lengths"])
    for overlay, drawn in {
        "sight": "#map .sight",
        "reach": ".region.reach",
        "command": ".region.command",
    }.items():
        page.hover(token("drar"))
        expect(page.locator(drawn)).to_have_count(1)  # the wall hides the archer
        page.click(f'[data-overlay="{overlay}"]')
        page.hover(token("drar"))
        expect(page.locator(drawn)).to_have_count(0)

    point(page, [0, 0])
    press(page, '[data-option="3"]')
    press(page, '[data-option="end"]')
    expect(page.locator(f"{token('murin')} .badge.acted")).to_be_visible()
    assert_accessible(page)


def test_each_enemy_of_the_packs_has_a_figure_of_its_own(page, server):
    profiles = {}
    for pack in ("orcs", "restless-dead"):
        profiles |= read_content(resolve_content([pack])).profiles
    enemies = [
        profile for profile in profiles.values() if profile.kind in ("orc", "ogre", "undead")
    ]
    names = ["Goblin", *[f"Goblin {number + 1}" for number in range(1, len(enemies))]]
    begin(page, server, "W." + "g" * len(names), profiles=dict(zip(names, enemies, strict=True)))
    looks = page.eval_on_selector_all(
        ".token.goblins",
        "all => all.map(t => [...t.querySelectorAll('use')].map(u => u.href.baseVal))",
    )
    assert len(set(map(tuple, looks))) == len(enemies) == 14
    drawn = re.findall(r'<symbol id="([^"]+)"', page.request.get("/static/map/figures.svg").text())
    assert {part.partition("#")[2] for look in looks for part in look} <= set(drawn)


def test_the_map_pans_and_zooms_by_mouse_and_keys(page, server):
    game = server.new_game("sodam", seed=3, tiles=8)
    open_map(page, game)
    expect(page.locator(".facedown")).to_have_count(8)
    x, y, width, _ = view_box(page)
    drag(page, (600, 200), (600, 400))
    assert view_box(page)[:3] == pytest.approx([x, y - 200 / 52, width], abs=0.01)
    page.mouse.wheel(0, -300)
    page.wait_for_function(
        f"() => document.getElementById('map').viewBox.baseVal.width < {width - 1}"
    )
    left, _, close, _ = view_box(page)
    page.keyboard.press("Shift+ArrowLeft")
    assert view_box(page)[0] < left
    page.keyboard.press("-")
    assert view_box(page)[2] > close
    page.keyboard.press("f")
    for card in page.locator(".facedown").all():
        expect(card).to_be_in_viewport(ratio=0.99)
    assert as_it_stands(server, game)["version"] == game["version"]
    expect(page.locator(".flag")).to_have_count(0)


def test_the_map_pans_and_zooms_by_touch(open_page, server):
    page = open_page(phone=True)
    open_map(page, server.new_game("sodam", seed=3))
    _, y, width, _ = view_box(page)
    fingers(page, [(200, 220)], [(200, 320)])
    assert view_box(page)[1] < y
    fingers(page, [(160, 260), (230, 260)], [(125, 260), (265, 260)])
    assert view_box(page)[2] == pytest.approx(width / 2, rel=0.05)
    assert page.evaluate(FITS)


def test_a_turn_is_played_with_the_keyboard_alone(page, server):
    game = begin(page, server, "M........ ........W", seed=LUCKY)

    def keys(*names):
        for name in names:
            page.keyboard.press(name)
            settle(page)

    keys("ArrowRight")
    expect(page.locator(":focus")).to_contain_text("Murin")
    keys("Enter", "3", "x", *["ArrowRight"] * 5)
    expect(page.locator("#announcer")).to_have_text("Start, row 0, column 5: floor")
    keys("Enter")
    assert figure(as_it_stands(server, game), "murin")["square"] == [5, 0]
    expect(page.locator("#announcer")).to_contain_text("Murin has one action")
    keys("Space", "Space")
    expect(page.locator("#moment")).to_contain_text("Turn 2")


def test_each_goblin_says_why_in_turn_and_the_rest_can_be_skipped(open_page, server):
    page = open_page(motion=True)
    game = begin(page, server, "D........g....g....g....g....g", seed=5)
    page.evaluate("""() => {
      window.said = [];
      const callout = document.getElementById("callout");
      new MutationObserver(() => callout.textContent && said.push(callout.textContent))
        .observe(callout, { childList: true });
    }""")
    page.click('[data-option="end-turn"]')
    page.wait_for_function("() => said.length >= 2")
    page.keyboard.press("Escape")
    settle(page)
    after = as_it_stands(server, game)
    plans = [event for event in after["events"] if event["type"] == "planned"]
    said = page.evaluate("said")
    assert "nearest dwarf: Drar, two moves" in said[0]
    assert len(said) < len(plans)
    assert all(plan["reason"] in words for plan, words in zip(plans, said, strict=False))
    expect(page.locator("#roster .deed")).to_have_count(len(plans))
    for one in after["view"]["figures"]:
        x, y = one["square"]
        expect(page.locator(token(one["id"]))).to_have_css("translate", f"{x + 0.5}px {y + 0.5}px")


@pytest.mark.parametrize("button", ["[data-option='by-card']", "button:has-text('Always')"])
def test_one_click_hands_the_commanded_goblins_over(page, server, button):
    game = begin(page, server, "W" + "." * 40 + "gc", side="goblins")
    press(page, f"#question {button}")
    expect(page.locator("#moment")).to_contain_text("Turn 2")
    press(page, '[data-option="end-turn"]')
    asked = as_it_stands(server, game)["question"]["kind"]
    assert asked == ("activate" if "Always" in button else "command")


def test_a_drag_rearranges_the_band_before_the_first_roll(page, server):
    game = server.new_game("sodam", seed=3)
    open_map(page, game)
    murin, drar = (figure(game, id)["square"] for id in ("murin", "drar"))
    drag(page, pixel(page, murin), pixel(page, drar))
    after = as_it_stands(server, game)
    assert [figure(after, id)["square"] for id in ("murin", "drar")] == [drar, murin]
    assert not after["edited"]


def test_a_figures_name_stays_text(page, server):
    name = '<img src=x onerror="alert(1)">'
    position = arrange("W..g", table=())
    first, *others = position.state.figures
    position.state.figures = (first._replace(name=name), *others)
    open_map(page, saved(server, position))
    page.hover(token("warrior"))
    expect(page.locator("#peek h3")).to_have_text(name)
    expect(page.locator("#roster")).to_contain_text(re.compile(re.escape(name)))
    expect(page.locator("#game img")).to_have_count(0)
