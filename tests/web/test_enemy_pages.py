"""Choosing another enemy, a harder dungeon, and who commands the goblins."""

from playwright.sync_api import expect

from lonehand.engine.setup import Setup
from support.dungeon_page import as_it_stands, open_map
from support.game_page import settle


def test_set_up_offers_our_enemy_packs_and_the_difficulty(page, server):
    page.goto("/new/sodam")
    page.get_by_label("The restless dead").check()
    page.get_by_role("checkbox", name="Difficulty", exact=False).first.check()
    page.get_by_role("button", name="Start").click()
    page.wait_for_url("**/games/*")
    game = as_it_stands(server, {"id": page.url.rpartition("/")[2]})
    assert "Three ghouls" in game["view"]["unseen_cards"]
    assert game["rule_specs"] == ["difficulty.level=hard"]


def test_one_click_hands_the_bot_the_goblins_command(page, server):
    games = server.store.games
    saved = games.create(Setup("sodam", "break-out", seed=5))
    while saved.game.question.kind != "command":
        answer = "ready" if "ready" in saved.game.question.options else "end-turn"
        saved = games.answer(saved.id, saved.version, [answer])
    open_map(page, {"id": saved.id})
    page.get_by_role("button", name="Always let the bot command them").click()
    settle(page)
    expect(page.get_by_text("You choose for the enemy")).to_have_count(0)
    game = as_it_stands(server, {"id": saved.id})
    assert (game["preferences"]["goblins"], game["question"]["kind"]) == ("bot", "activate")
