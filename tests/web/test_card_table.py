"""The card table in the browser."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible
from support.card_page import card, eager, open_table, option
from support.card_table import Table, code
from support.game_page import open_game, play_on, press

PIXEL = bytes.fromhex(
    "47494638396101000100800000000000ffffff21f90401000000002c00000000010001000002024401003b"
)


def scrolls(page, selector):
    measure = "e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1"
    return page.eval_on_selector(selector, measure)


def test_a_new_player_finishes_a_game_by_clicking_the_table(page, server):
    page.goto("/")
    page.get_by_text("New card game").click()
    page.get_by_text("Ranged volley", exact=True).click()
    page.get_by_label("Seed").fill("2")
    page.get_by_role("button", name="Start").click()
    page.wait_for_url("**/games/*")
    game = {"id": page.url.rpartition("/")[2]}
    open_game(page, game)

    saved = play_on(page, server, game, eager)

    log = [event["type"] for event in server.store.games.log(game["id"])]
    assert {"played", "quested", "struck"} <= set(log)
    expect(page.locator("#prompt")).to_contain_text(
        "Victory" if saved.game.result.won else "Defeat"
    )
    expect(page.locator("#totals")).to_contain_text("Ranged volley")
    assert_accessible(page)
    page.get_by_role("button", name="Rematch on the same seed").click()
    expect(page.locator("#prompt")).to_have_text("Keep your opening hand?")
    assert server.store.games.get(page.url.rpartition("/")[2]).game.setup.seed == 2


@pytest.mark.parametrize("dark", [False, True])
def test_a_busy_table_fits_one_screen(open_page, server, dark):
    table = Table(
        ["Aragorn", "Legolas", "Éowyn", "Denethor"],
        allies=["Faramir", "Gandalf", "Gondorian Spearman", "Snowbourn Scout", "Beorn"],
        staging=["Hummerhorns", "Forest Gate", "Great Forest Web", "King Spider"],
        engaged=["Forest Spider", "Hill Troll", "Wargs"],
        active="Old Forest Road",
        hand=["Feint", "Hasty Stroke", "Citadel Plate", "Forest Snare", "Gléowine", "Dwarven Axe"],
    )
    table.attach("Steward of Gondor", "Aragorn").attach("Celebrían's Stone", "Aragorn")
    page = open_page(dark=dark)
    open_table(page, server, table.begin("quest"))

    assert not scrolls(page, "html")
    assert not scrolls(page, "#board")
    assert_accessible(page)


def test_no_card_covers_another_however_full_the_table(page, server):
    table = Table(
        ["Théodred", "Éowyn", "Beravor"],
        allies=["Guard of the Citadel"] * 16,
        staging=["Forest Gate"] * 7,
    )
    open_table(page, server, table.begin("quest"))
    for subject in ("beravor", "guard-of-the-citadel-16", "forest-gate-7", "pile:encounter_deck"):
        page.locator(card(subject)).click(trial=True)
    assert not scrolls(page, "#board")


def test_questers_are_picked_with_running_totals_and_confirmed_once(page, server):
    heroes = ["Glóin", "Glorfindel", "Éowyn"]
    game = open_table(page, server, Table(heroes, staging=["Forest Gate"]).begin("quest"))
    willpower = page.locator(".versus b").first
    expect(willpower).to_have_text("9")  # willpower is the best number of all three

    press(page, card("glorfindel"))
    expect(willpower).to_have_text("6")
    press(page, card("gloin"))
    expect(willpower).to_have_text("4")
    press(page, card("gloin"))
    # Every card left in the deck adds 2 to the 2 that is staged.
    expect(page.locator(".forecast")).to_have_text("100%+2")
    expect(page.locator(".odds")).to_contain_text("Progress 100%")
    assert server.store.games.version(game["id"]) == game["version"]

    press(page, option("done"))
    expect(page.locator("#log")).to_contain_text("Willpower 6 (Glóin 2 + Éowyn 4) against threat 4")


def test_one_click_commits_and_answers_what_follows(page, server):
    open_table(page, server, Table(["Théodred", "Éowyn"]).begin("quest"))
    press(page, ".sequel >> text=Éowyn")
    expect(page.locator(".heroes .token.resource")).to_have_text(["0", "1"])


def test_last_rounds_questers_are_picked_again(page, server):
    open_table(page, server, Table(["Thalin", "Éowyn"], active="Forest Gate").begin("quest"))
    press(page, card("eowyn"))
    press(page, card("thalin"))
    press(page, option("done"))
    expect(page.locator("#moment")).to_contain_text("Round 2")
    expect(page.locator("#board .picked")).to_have_attribute("data-subject", "thalin")


def test_volley_targets_are_picked_together_and_each_attack_is_summed(page, server):
    enemies = ["Dol Guldur Orcs", "Hill Troll", "Wargs"]
    table = Table(["Legolas", "Aragorn"], engaged=enemies, rules=["ranged"])
    for enemy in table.state.engaged:
        table.state.phase_uses[f"{enemy.id} attacked"] = 1
    table.attach("Blade of Gondolin", "Legolas").attach("Blade of Gondolin", "Legolas")
    open_table(page, server, table.begin("combat"))

    press(page, card("legolas"))
    press(page, card("dol-guldur-orcs"))
    press(page, card("hill-troll"))
    expect(page.locator(".strike")).to_have_count(2)
    expect(page.locator(".strike").first).to_contain_text("= 3 damage")
    press(page, option("done"))
    press(page, card("hill-troll"))
    expect(page.locator(".strike")).to_contain_text("Aragorn 3 − Hill Troll 3 = 1 damage")


def test_one_click_sends_the_attackers_needed(page, server):
    table = Table(["Éowyn", "Gimli", "Legolas"], engaged=["Forest Spider"])
    table.state.phase_uses["forest-spider attacked"] = 1
    open_table(page, server, table.begin("combat"))
    press(page, "text=Destroy Forest Spider")
    expect(page.locator("#log")).to_contain_text("Legolas 3 + Gimli 2 − Forest Spider 1 = 4 damage")


def test_a_defence_shows_its_cost_then_the_shadow_and_the_sum(page, server):
    table = Table(["Gimli", "Éowyn"], engaged=["Hill Troll"], encounter=["Forest Gate"])
    open_table(page, server, table.begin("combat"))
    expect(page.locator(".engaged .strip")).to_have_text("Seen: Forest Gate")  # it lay known on top
    expect(page.locator(card("gimli"))).to_contain_text("Takes 4")
    expect(page.locator(card("eowyn"))).to_contain_text("Would die")

    page.keyboard.press("Space")  # never leaves an attack undefended
    press(page, card("gimli"))

    expect(page.locator("#log")).to_contain_text("Hill Troll 6 − Gimli 2 = 4 damage")
    expect(page.locator(".turned")).to_contain_text("Forest Gate")
    page.locator(card("gimli")).hover()
    expect(page.locator("#peek")).to_contain_text("6 attack (printed 2, +4 Gimli)")


def test_a_revealed_treachery_stays_in_sight_until_the_next_click(page, server):
    table = Table(["Éowyn"], staging=["Forest Gate"], encounter=["Driven by Shadow"])
    open_table(page, server, table.begin("quest"))
    press(page, option("done"))
    expect(page.locator(".turned")).to_contain_text("Driven by Shadow")
    press(page, option("pass"))
    expect(page.locator(".turned")).to_have_count(0)

    press(page, card("pile:encounter_discard"))
    expect(page.locator("#panel-sheet")).to_contain_text("Driven by Shadow")


def test_a_card_is_paid_in_one_click_and_another_says_why_not(page, server):
    table = Table(["Gimli", "Thalin"], hand=["Veteran Axehand", "Faramir"], resources=2)
    open_table(page, server, table.begin("planning"))
    expect(page.locator(card("hand:faramir"))).to_contain_text("Needs a Leadership hero")
    press(page, card("hand:veteran-axehand"))
    expect(page.locator(".allies")).to_contain_text("Veteran Axehand")
    expect(page.locator(".heroes .token.resource")).to_have_text(["1", "1"])


def test_the_round_counter_announces_the_extra_card_a_round_ahead(page, server):
    table = Table(["Éowyn"], active="Forest Gate", round=2, rules=["splash"])
    open_table(page, server, table.begin("quest"))
    expect(page.locator("#moment")).to_contain_text("Extra card next round")
    press(page, option("done"))
    expect(page.locator("#moment")).to_contain_text("Extra card this round")
    expect(page.locator(".forecast")).to_have_text("100%+4")


def test_muting_stepping_back_and_stopping_at_every_window(page, server):
    table = Table(["Éowyn"], allies=["Gléowine"], hand=["Beorn"], resources=2)
    open_table(page, server, table.begin("planning"))
    prompt = page.locator("#prompt")
    expect(prompt).to_contain_text("Planning")

    page.locator(card("gleowine")).click(button="right")
    page.get_by_label("Mute").click()
    expect(prompt).to_have_text("Commit characters to the quest")

    page.get_by_text("Step back:").click()
    page.get_by_role("button", name="Before committing").click()
    expect(prompt).to_have_text("Before committing to the quest")

    page.get_by_role("button", name="Settings").click()
    press(page, "text=Stop at every window")
    press(page, option("pass"))
    press(page, option("done"))
    expect(prompt).to_have_text("Before staging")


def test_corrections_change_the_table_and_can_be_undone(page, server):
    table = Table(["Gimli"], staging=["Forest Spider"], hand=["Beorn"])
    game = open_table(page, server, table.begin("quest"))
    page.get_by_role("button", name="Correct").click()
    press(page, '[data-keep="correct-threat1"]')
    press(page, card("gimli"))
    press(page, '[data-keep="correct-damage1"]')
    press(page, card("forest-spider"))
    page.get_by_label("Move it to").select_option("engaged")
    press(page, "text=Move Forest Spider")
    press(page, card("hand:beorn"))
    press(page, "text=Move Beorn")
    assert_accessible(page)

    expect(page.locator("#threat")).to_have_text("26")
    expect(page.locator(f"{card('gimli')} .token.damage")).to_have_text("1")
    expect(page.locator(".engaged")).to_contain_text("Forest Spider")
    expect(page.locator(".allies")).to_contain_text("Beorn")
    assert server.store.games.get(game["id"]).summary.edited
    press(page, "[data-command=undo]")
    expect(page.locator(".hand")).to_contain_text("Beorn")


def test_what_each_quest_turns_on_is_plain_to_see(page, server):
    table = Table(
        ["Gimli", "Éowyn", "Denethor"], allies=["Wilyador", "Beorn"], staging=["Wargs", "02107"]
    )
    table.attach("Signs of Gollum", "Éowyn").attach("02048", "Gimli")
    table.set("Wilyador", damage=6).set("02107", resources=3)
    table.put("Athelas", "guarded", "Wargs")
    table.put("02130", "party")
    table.state.move(table["Denethor"], "prison")
    open_table(page, server, table.begin("quest"))

    expect(page.locator(card("eowyn"))).to_contain_text("Holds a Clue")
    expect(page.locator(card("gimli"))).to_contain_text("Sacked")
    expect(page.locator(".staging")).to_contain_text("Guards Athelas")
    expect(page.locator(".prison")).to_contain_text("Denethor")
    expect(page.locator(".threat-zone .chip")).to_have_text(
        [
            "Clues held: 1 of 1 in play",
            "Wilyador: 14 hit points left",
            "Gollum: 5 hit points left",
            "Tokens on Gollum: 3",
        ]
    )
    press(page, option("done"))
    expect(page.locator("#prompt")).to_contain_text("Escape test")
    press(page, card("beorn"))
    expect(page.locator(".versus b")).to_have_text(["1", "?"])


def test_the_players_own_images_are_shown(page, server, tmp_path):
    (tmp_path / "gimli.gif").write_bytes(PIXEL)
    server.app_options["images"] = {code("Gimli"): tmp_path / "gimli.gif"}
    server.restart()
    open_table(page, server, Table(["Gimli", "Éowyn"]).begin("quest"))
    expect(page.locator("#board img")).to_have_js_property("naturalWidth", 1)
    expect(page.locator(f"{card('gimli')} img")).to_be_visible()


def test_a_round_at_a_real_table_by_touch(open_page, server):
    page = open_page(phone=True)
    game = server.new_game(table=True)
    open_game(page, game)
    expect(page.locator(".handle")).to_contain_text("Shuffle your deck")
    assert_accessible(page)

    page.get_by_label("The card's name").fill("gan")
    page.keyboard.press("Enter")
    expect(page.locator(".hand")).to_contain_text("Gandalf")
    saved = play_on(page, server, game, eager, lambda saved: saved.summary.round == 2, touch=True)

    assert saved.game.question.chance
    expect(page.locator("#log")).to_contain_text(re.compile("Revealed: .*Willpower"))
    assert not scrolls(page, "html")
    assert page.eval_on_selector("#board", "e => e.scrollWidth <= e.clientWidth")
    assert_accessible(page)
