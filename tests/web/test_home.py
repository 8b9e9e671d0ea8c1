"""Home, set-up, history and the index of helpers."""

import pytest
from playwright.sync_api import expect

from lonehand.engine.random_bot import random_bot
from lonehand.games import game_type
from lonehand.games.lotr.decks.built_in import DEFAULT
from lonehand.store.decks import Decks
from support.browser import assert_accessible

HOSTILE_NAME = "<img src=x onerror=alert(1)> 'Éowyn'"


def start(page, server):
    page.get_by_role("button", name="Start").click()
    page.wait_for_url("**/games/*")
    return server.store.games.get(page.url.rpartition("/")[2]).game


def finish(server, **setup):
    game = server.new_game(**setup)
    return server.store.games.apply(game["id"], game["version"], lambda g: g.play(random_bot(1)))


@pytest.mark.parametrize(("link", "name"), [("New card game", "lotr"), ("New battle", "sodam")])
def test_a_game_starts_in_two_clicks_and_resumes_in_one(page, server, link, name):
    page.goto("/")
    page.get_by_text(link).click()
    for rule in game_type(name).rulebook:
        expect(page.get_by_text(rule.description)).to_be_visible()
    assert start(page, server).type.name == name
    address = page.url
    page.goto("/")
    page.get_by_text("Resume").click()
    expect(page).to_have_url(address)


def test_splash_offers_the_missing_sphere_and_the_choice_is_remembered(page, server):
    page.goto("/new/lotr")
    expect(page.locator("#starting-threat")).to_have_text("30")  # 12 + 9 + 9
    page.get_by_text("Journey Along the Anduin").click()
    page.locator("[name=rule][value=splash]").check()
    expect(page.locator("#starting-threat")).to_have_text("34")  # and half of Denethor's 8
    page.locator(".fourth-heroes").get_by_text("Beravor").click()
    expect(page.locator("#starting-threat")).to_have_text("36")  # 12 + 10 + 9 + 5
    page.get_by_label("Rounds from one extra card").fill("2")
    assert_accessible(page)

    first = start(page, server)
    assert (first.state.threat, first.rules.settings["splash"]["every"]) == (36, 2)
    expect(page.get_by_role("list", name="House rules")).to_have_text("4 Hero Splash (every 2)")
    page.goto("/new/lotr")
    again = start(page, server)
    assert again.setup._replace(seed=0) == first.setup._replace(seed=0)


def test_a_set_up_that_cannot_start_says_why_and_keeps_the_form(page, console_errors):
    page.goto("/new/lotr?deck=core-tactics&rule=splash")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#problem")).to_contain_text("one hero of each sphere")
    expect(page.locator("[name=deck][value=core-tactics]")).to_be_checked()
    console_errors.clear()


def test_a_battle_takes_its_tiles_seed_and_kinds_of_chance(page, server):
    page.goto("/new/sodam?table=on")
    page.get_by_role("spinbutton", name="Large tiles").fill("3")
    page.get_by_label("Seed").fill("0")
    page.locator("[name=supply][value=layout]").uncheck()
    setup = start(page, server).setup
    assert (setup.options["tiles"], setup.seed) == (3, 0)
    assert set(setup.table) == set(game_type("sodam").chance_kinds) - {"layout"}


def test_history_tallies_rematches_and_restores(page, server):
    lost = [finish(server, seed=seed, scenario="escape-from-dol-guldur") for seed in (4, 5)]
    assert not any(saved.game.result.won for saved in lost)
    page.goto("/history")
    expect(page.locator("tbody tr")).to_contain_text("Escape from Dol Guldur")
    expect(page.locator("tbody .num")).to_have_text(["0", "2", "–", "–"])

    page.get_by_role("button", name="Delete").first.click()
    page.get_by_role("button", name="Restore").click()
    expect(page.get_by_role("button", name="Same seed")).to_have_count(2)
    page.get_by_role("button", name="Same seed").first.click()
    page.wait_for_url("**/games/*")
    assert server.store.games.get(page.url.rpartition("/")[2]).game.setup.seed == 5
    assert server.store.history.count() == 3


@pytest.mark.parametrize("look", [{}, {"phone": True, "dark": True}])
def test_the_pages_are_accessible_and_keep_names_as_text(open_page, server, look):
    deck = Decks(server.store).add(DEFAULT.deck._replace(name=HOSTILE_NAME))
    finish(server, deck=deck.id)
    server.new_game(deck=deck.id)
    page = open_page(**look)
    for path in ("/", "/history", "/new/lotr", "/new/sodam", "/helpers"):
        page.goto(path)
        if path not in ("/new/sodam", "/helpers"):
            expect(page.locator("main")).to_contain_text(HOSTILE_NAME)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert_accessible(page)


@pytest.mark.parametrize("path", ["/new/chess", "/games/nothing"])
def test_an_unknown_game_is_not_found(client, path):
    assert client.get(path).status_code == 404
