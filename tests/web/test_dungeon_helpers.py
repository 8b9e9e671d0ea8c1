"""The dungeon's quick helpers: their sums, and each on one phone screen."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lonehand.store.campaigns import Campaigns
from lonehand.store.tile_sets import TileSets
from support.browser import assert_accessible
from support.campaigns import founded

WARRIOR, GOBLIN = {"profile": "dwarf-warrior"}, {"profile": "goblin-warrior"}


@pytest.fixture
def phone(open_page):
    return open_page(phone=True)


def assert_one_good_screen(page):
    size = page.evaluate("[document.documentElement.scrollWidth, document.body.scrollHeight]")
    assert size == [390, 844]
    assert_accessible(page)


def fight(client, attacker, defender, **more):
    return client.post(
        "/api/helpers/fight", json={"attacker": attacker, "defender": defender, **more}
    )


def place(client, *dice, **more):
    body = {"cards": ["four-warriors"], "dice": dice, **more}
    return client.post("/api/helpers/goblins", json=body).json()["goblins"]


@pytest.mark.parametrize("sides", [(WARRIOR, GOBLIN), ({"combat": 4}, {"combat": 2})])
def test_the_odds_of_four_against_two(client, sides):
    odds = fight(client, *sides).json()["odds"]
    in_36 = {result: round(36 * chance) for result, chance in odds["defender"].items()}
    assert in_36 == {"recoils": 9, "falls": 8, "wounded": 0, "killed": 7, "gruesome": 2}


@pytest.mark.parametrize(
    "slayer", [{"profile": "goblinslayer"}, {"combat": 4, "rules": ["lethal"]}]
)
def test_lethal_kills_with_every_win(client, slayer):
    odds = fight(client, slayer, GOBLIN).json()["odds"]["defender"]
    assert odds["killed"] + odds["gruesome"] == pytest.approx(26 / 36)


def test_a_shot_takes_range_and_cover_and_never_harms_the_shooter(client):
    drar = {"profile": "dwarf-elite-crossbowman"}
    shot = fight(client, drar, GOBLIN, kind="shot", lengths=3, cover=True, strong=True).json()
    assert shot["scores"] == [3 + 1 - 2 - 1, 2 - 1]
    assert not any(shot["odds"]["attacker"].values())
    assert "not a Shooter" in fight(client, WARRIOR, GOBLIN, kind="shot").json()["detail"]
    assert "needs a profile or" in fight(client, {}, GOBLIN).json()["detail"]


def test_a_special_rule_that_is_not_played_is_refused_and_not_ignored(client):
    reply = fight(client, {**WARRIOR, "rules": ["flying"]}, GOBLIN)
    assert (reply.status_code, "'flying'" in reply.json()["detail"]) == (422, True)


def test_goblins_stand_where_the_dice_say_or_next_to_it(client):
    first, second, third, fourth = place(client, (2, 5), (2, 5), (6, 3), (5, 3), dwarves=[(3, 7)])
    assert (first["square"], first["shifted"], second["shifted"]) == ([5, 2], False, True)
    assert max(abs(second["square"][0] - 5), abs(second["square"][1] - 2)) == 1
    assert [each["ambush"] for each in (first, second, third, fourth)] == [
        False,
        False,
        True,
        False,
    ]


def test_the_helpers_take_a_saved_pack(client, store):
    text = (Path(__file__).parents[2] / "examples" / "ratfolk.toml").read_text(encoding="utf-8")
    pack = {"content": TileSets(store.documents).add("Ratfolk", text).id}
    assert "Brood Mother" in client.get("/helpers/fight", params=pack).text
    assert client.get("/helpers/layout", params={**pack, "scenario": "warren"}).status_code == 200
    placed = client.post(
        "/api/helpers/goblins", params=pack, json={"cards": ["skulkers"], "tile": "nest"}
    )
    assert {each["name"] for each in placed.json()["goblins"]} == {"Ratfolk Skulker"}


def test_the_helpers_open_on_the_chosen_packs_enemies(client):
    assert re.search(r'value="orc-[^>]* selected', client.get("/helpers/fight?content=orcs").text)
    page = client.get("/helpers/goblins?content=orcs").text
    [card] = re.findall(r'value="([^"]+)" data-draw[^>]* selected', page)
    placed = client.post("/api/helpers/goblins?content=orcs", json={"cards": [card]}).json()
    assert {each["kind"] for each in placed["goblins"]} == {"orc"}


def test_a_layout_prints(client):
    assert client.get("/helpers/layout.pdf?tiles=1&seed=1").content.startswith(b"%PDF")


def test_the_page_says_that_a_pdf_is_being_drawn(phone):
    phone.goto("/helpers/layout?tiles=1&seed=1")
    held = []
    phone.route("**/layout.pdf*", lambda route: held.append(route))
    with phone.expect_request("**/layout.pdf*"):
        phone.get_by_role("link", name="A4").tap()
    expect(phone.get_by_role("progressbar", name="Drawing")).to_be_visible()
    with phone.expect_download() as download:
        held[0].continue_()
    assert download.value.suggested_filename == "Dungeon-1.pdf"
    assert download.value.path().read_bytes().startswith(b"%PDF")
    expect(phone.locator("#printing")).to_be_empty()


def test_a_layout_stays_until_it_is_rolled_again(phone):
    phone.goto("/helpers/layout")
    assert_one_good_screen(phone)
    first = phone.locator(".dungeon").inner_html()
    phone.reload()
    assert phone.locator(".dungeon").inner_html() == first
    phone.get_by_role("spinbutton", name="Tiles").fill("7")
    phone.get_by_role("button", name="Roll").tap()
    phone.get_by_text("Lay it a roll at a time").tap()
    expect(phone.locator(".rolls").first).to_contain_text("Tile 7")
    expect(phone.locator("#dealing")).to_contain_text("Tile 6 and Tile 7")


def test_placing_a_card_calls_the_ambush(phone):
    phone.goto("/helpers/goblins")
    expect(phone.locator(".placed")).to_have_count(4)
    assert_one_good_screen(phone)
    phone.get_by_label("Card turned").select_option("troll")
    expect(phone.locator(".placed")).to_have_count(1)
    for die, face in (("Row", "6"), ("Column", "2")):
        phone.get_by_label(f"{die} die of figure 1").select_option(face)
        expect(phone.locator(".placed .hint")).to_contain_text(f"{die} {face}", ignore_case=True)
    phone.get_by_label("Row 7, column 3").tap()
    expect(phone.locator("#call")).to_contain_text("Ambush!")
    phone.get_by_label("Card turned").select_option("draw-two")
    phone.get_by_label("Card drawn").last.select_option("blank")
    expect(phone.locator(".placed")).to_have_count(4)


def test_each_card_and_tile_gets_its_own_placing_dice(phone):
    phone.goto("/helpers/goblins")
    expect(phone.locator(".placed")).to_have_count(4)

    def dice_sent(label, option, shown):
        with phone.expect_request("**/api/helpers/goblins") as asked:
            phone.get_by_role("combobox", name=label).last.select_option(option)
        expect(phone.locator(".placed")).to_have_count(shown)
        return [face for pair in asked.value.post_data_json["dice"] for face in pair]

    phone.evaluate("Math.random = () => 0")
    assert dice_sent("Card turned", "draw-two", 8) == [1] * 16
    phone.evaluate("Math.random = () => 0.99")
    assert dice_sent("Card drawn", "troll", 5) == [1] * 8 + [6, 6]
    assert dice_sent("Card turned", "troll", 1) == [6, 6]
    phone.evaluate("Math.random = () => 0.2")
    assert dice_sent("Tile", "pillared-hall", 1) == [2, 2]


def test_a_fight_from_profiles_and_from_typed_numbers(phone):
    phone.goto("/helpers/fight")
    attacker, defender, result = map(phone.locator, ("#attacker", "#defender", "#result"))

    def roll():
        expect(result).to_contain_text("Tap the two dice")
        attacker.get_by_role("radio", name="3").tap()
        defender.get_by_role("radio", name="2").tap()

    roll()
    expect(result).to_contain_text("Goblin Warrior recoils7 against 4")
    attacker.get_by_label("Powerful blow").tap()
    expect(result).to_contain_text("Goblin Warrior is killed7 against 3: doubled")
    assert_one_good_screen(phone)
    defender.get_by_role("combobox").select_option("Another figure")
    defender.get_by_label("Combat").fill("7")
    roll()
    expect(result).to_contain_text("Dwarf Warrior falls7 against 8")
    attacker.get_by_role("combobox").select_option("Dwarf Crossbowman")
    phone.get_by_role("radio", name="Shot").tap()
    attacker.get_by_label("Sticks").fill("2")
    roll()
    expect(result).to_contain_text("No effect4 against 9")
    for face in "36":  # the next roll's first die, whether or not it falls as before
        attacker.get_by_role("radio", name=face).tap()
        expect(result).to_contain_text("Tap the two dice")
        defender.get_by_role("radio", name="1").tap()
        expect(result).to_contain_text(f"{int(face) + 1} against 8")


def test_a_result_from_a_real_table_goes_into_the_campaign(phone, server):
    saved = Campaigns(server.store).add("The long way", founded("survival-roll"))
    phone.goto("/helpers/result")
    assert_one_good_screen(phone)
    phone.get_by_label("Battle 1").select_option("recovery")
    expect(phone.get_by_label("Fate of Murin")).to_be_hidden()
    phone.get_by_label("Victory").tap()
    phone.get_by_label("Kills of Brokk").fill("5")
    phone.get_by_label("Fate of Drar").select_option("Killed")
    phone.get_by_label("Survival dice of Drar").fill("126")
    phone.on("dialog", lambda dialog: dialog.accept())
    phone.get_by_role("button", name="Enter it in the chronicle").tap()
    expect(phone.locator("#victory-points")).to_have_text("1")
    expect(phone.locator(".dwarf", has=phone.get_by_label("Name of Brokk"))).to_contain_text(
        "5 kills"
    )
    assert [dead.name for dead in Campaigns(server.store).get(saved.id).campaign.dead] == ["Drar"]
