"""The card table with several players."""

import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible
from support.card_page import OUT_OF_SIGHT, card, open_table, option, store_table
from support.card_table import Table
from support.game_page import open_game, press

ORCS, SPIDER, GUARD = "Dol Guldur Orcs", "Forest Spider", "Guard of the Citadel"
ARCHER, SPEARMAN = "Silverlode Archer", "Gondorian Spearman"


def stored(server, game):
    return server.store.games.get(game["id"])


def log_of(server, game):
    return [event["text"] for event in server.store.games.log(game["id"])]


def stay_on(page, name):
    press(page, "[data-tab=settings]")
    page.get_by_role("radio", name=f"Only {name}").check()
    press(page, "[data-tab=settings]")


def test_two_hands_win_with_a_sentinel_defence_and_a_ranged_attack(page, server):
    """The last stage is won by destroying Ungoliant's Spawn: attack 5, defence 2, 9 hit points."""
    table = Table(["Gimli", "Glóin"], engaged=["Ungoliant's Spawn"], stage="01121")
    table.seat(["Aragorn", "Legolas", "Éowyn"], allies=[ARCHER])
    table.set("Ungoliant's Spawn", damage=3).attach("Citadel Plate", "Aragorn", 1)
    game = open_table(page, server, table.begin("quest").until("commit"))

    expect(page.locator(".seat.choosing")).to_have_count(2)
    expect(page.locator(".versus b").first).to_have_text("10")  # Éowyn 4, and three of 2
    for hero in ("gimli", "gloin", "aragorn"):
        press(page, card(hero))
    expect(page.locator(".versus b").first).to_have_text("4")
    press(page, option("done"))
    press(page, option("pass"))  # no travel

    expect(page.locator("#prompt")).to_have_text("Defend against Ungoliant's Spawn")
    expect(page.locator(".seat.choosing .seat-name b")).to_have_text("Player 1")
    expect(page.locator(f"{card('aragorn')}.lit .tag")).to_have_text(["Sentinel", "Takes 3"])
    expect(page.locator(f"{card('legolas')}.lit")).to_have_count(0)
    assert_accessible(page)
    press(page, card("aragorn"))

    press(page, card("ungoliants-spawn"))
    expect(page.locator(f"{card('legolas')}.lit .tag")).to_have_text("Ranged +3")
    expect(page.locator(".strike")).to_contain_text("= 2 damage")
    press(page, card("legolas"))
    press(page, card("silverlode-archer"))
    expect(page.locator(".strike")).to_contain_text("Ungoliant's Spawn is destroyed")  # 9 - 2
    press(page, option("done"))

    expect(page.locator("#prompt")).to_contain_text("Victory")
    log = log_of(server, game)
    assert "Defending (Player 2): Aragorn." in log
    assert f"Joining against Ungoliant's Spawn (Player 2): Legolas and {ARCHER}." in log
    # Two threats of 25, and 3 damage on Aragorn.
    expect(page.locator(".figure", has_text="group score").locator("b")).to_have_text("53")
    expect(page.locator(".standings li")).to_have_count(2)


@pytest.mark.parametrize(("width", "height", "hands"), [(1440, 900, 2), (1366, 660, 1)])
def test_two_full_tables_fit_one_screen(page, server, width, height, hands):
    hand = ["Feint", "Hasty Stroke", "Citadel Plate", "Forest Snare", "Gléowine", "Dwarven Axe"]
    table = Table(
        ["Aragorn", "Théodred", "Glóin"],
        allies=["Faramir", "Gandalf", *[GUARD] * 3],
        staging=["Hummerhorns", "Forest Gate", "Great Forest Web", "King Spider"],
        engaged=[SPIDER, "Wargs"],
        active="Old Forest Road",
        hand=hand,
    )
    table.seat(
        ["Legolas", "Éowyn", "Beravor"], allies=[SPEARMAN, ARCHER] * 3, engaged=[ORCS], hand=hand
    )
    table.attach("Steward of Gondor", "Aragorn").attach("Celebrían's Stone", "Aragorn")
    page.set_viewport_size({"width": width, "height": height})
    open_table(page, server, table.begin("combat").until("next-attacker"))

    expect(page.locator(".zone.hand")).to_have_count(hands)
    assert page.evaluate(OUT_OF_SIGHT) == []
    assert page.eval_on_selector("#board", "e => e.scrollHeight <= e.clientHeight + 1")
    expect(page.locator(".seat-0 .first-token")).to_be_visible()
    expect(page.locator(".seat-1 .first-token")).to_have_count(0)


def test_a_response_to_committing_comes_between_the_parties_and_no_pick_is_lost(page, server):
    table = Table(["Théodred", "Glóin"]).seat(["Éowyn", "Thalin"])
    game = open_table(page, server, table.begin("quest").until("commit"))
    expect(page.locator(option("done"))).to_contain_text("Commit Player 1")
    press(page, card("thalin"))
    expect(page.locator(".versus b").first).to_have_text("8")

    press(page, ".sequel button:has-text('Glóin')")
    expect(page.locator("#asker [data-seat]")).to_have_text("Player 2 Éowyn, Thalin")
    expect(page.locator(".card.picked")).to_have_count(2)
    expect(page.locator(".versus b").first).to_have_text("8")
    assert stored(server, game).game.state.cards["gloin"].resources == 1


def test_one_pass_closes_a_window_for_both_hands_and_either_can_act_in_it(page, server):
    table = Table(["Gimli"], engaged=[ORCS], hand=["Feint"], resources=1)
    table.seat(["Legolas"], hand=["Feint"], resources=1).begin("combat")
    game = open_table(page, server, table, preferences={"every_window": True})
    expect(page.locator("#prompt")).to_have_text("Before enemies attack")

    press(page, option("pass"))
    expect(page.locator("#prompt")).to_have_text(f"Defend against {ORCS}")
    press(page, "[data-command=undo]")
    press(page, card("hand:feint@1"))
    assert [len(seat.hand) for seat in stored(server, game).game.state.seats] == [1, 0]


def four_players():
    table = Table(["Gimli"], engaged=[ORCS]).seat(["Éowyn"], engaged=[SPIDER], threat=33)
    return table.seat(["Aragorn"]).seat(["Beravor"], hand=["Gandalf"])


def test_other_seats_fold_to_strips_that_open_by_a_click_or_when_they_hold_a_choice(page, server):
    open_table(page, server, four_players().begin("combat").until("defend"))
    expect(page.locator(".seat.folded")).to_have_count(2)
    for seen in ("33", f"{SPIDER} ♥4", "Éowyn ♥3"):
        expect(page.locator(".seat-1.folded")).to_contain_text(seen)
    expect(page.locator(f"{card('aragorn')}.lit")).to_be_visible()
    assert_accessible(page)

    press(page, card("seat:3"))
    expect(page.locator(card("hand:gandalf@3"))).to_be_visible()
    assert page.evaluate(OUT_OF_SIGHT) == []
    press(page, card("pile:deck@3"))
    expect(page.locator("#panel-sheet h2").first).to_have_text("Player 4's deck")
    press(page, card("seat:3"))
    expect(page.locator(".seat-3.folded")).to_be_visible()
    page.keyboard.press("o")
    expect(page.locator(".seat-1.open")).to_be_visible()


def test_a_player_is_chosen_by_a_click_on_them(page, server):
    table = four_players().begin("planning")
    while not table.offers("use:beravor"):
        table.choose("pass")
    game = open_table(page, server, table.choose("use:beravor"))
    expect(page.locator(".nameplate.lit")).to_have_count(4)
    press(page, card("seat:1"))
    assert len(stored(server, game).game.state.seats[1].hand) == 2


def test_corrections_name_their_player_and_an_eliminated_seat_says_so(page, server):
    game = open_table(page, server, four_players().begin("combat").until("defend"))
    press(page, "[data-tab=correct]")
    press(page, card("dol-guldur-orcs"))
    page.get_by_label("Move it to").select_option(label="engaged with Player 3")
    press(page, f"button:has-text('Move {ORCS}')")
    page.locator("#correct-first").select_option(label="Player 4")
    expect(page.locator(".seat-3 .first-token")).to_be_visible()
    page.get_by_role("spinbutton", name="Player 2's threat").fill("50")
    page.keyboard.press("Tab")

    expect(page.locator(".seat.seat-1")).to_contain_text("Out of the game")
    assert stored(server, game).game.state.cards["dol-guldur-orcs"].controller == 2


def test_a_phone_follows_the_question_until_it_is_told_to_stay(open_page, server):
    table = Table(["Gimli"], engaged=[ORCS]).seat(["Éowyn"], engaged=[SPIDER])
    phone = open_page(phone=True)
    open_table(phone, server, table.begin("combat").until("defend"))
    expect(phone.locator(".seat.open .seat-name b")).to_have_text("Player 1")
    press(phone, card("gimli"), touch=True)
    expect(phone.locator(".seat.open .seat-name b")).to_have_text("Player 2")
    expect(phone.locator(".seat-0.folded")).to_be_visible()

    press(phone, "[data-stay]", touch=True)
    press(phone, "[data-command=undo]", touch=True)
    phone.reload()
    expect(phone.locator("#prompt")).to_have_text("Waiting for Player 1")
    expect(phone.locator(".seat.open .seat-name b")).to_have_text("Player 2")
    assert_accessible(phone)


def test_a_phone_that_stays_on_its_seat_answers_only_for_it(open_page, server):
    table = Table(["Gimli", "Legolas"]).seat(["Théodred", "Thalin"]).begin("quest").until("commit")
    game = store_table(server, table)
    first, second = open_page(phone=True), open_page(phone=True)
    for phone, name in ((first, "Player 1"), (second, "Player 2")):
        open_game(phone, game)
        stay_on(phone, name)

    expect(second.locator("#prompt")).to_have_text("Waiting for Player 1")
    expect(second.locator(".lit")).to_have_count(0)
    for key in ("Space", "g", "Shift+G"):
        second.keyboard.press(key)
    expect(first.locator(".lit")).to_have_count(2)
    expect(first.locator("#totals")).to_contain_text("Still to commit: Player 2")
    assert stored(server, game).version == game["version"]

    press(first, option("done"), touch=True)
    expect(first.locator("#prompt")).to_have_text("Waiting for Player 2")
    expect(second.locator(card("theodred"))).to_have_attribute("aria-pressed", "true")
    press(second, option("done"), touch=True)
    press(second, card("gimli"), touch=True)  # Théodred's resource, for a hero of the other seat
    assert stored(server, game).game.state.cards["gimli"].resources == 1


def test_a_bot_partner_says_what_it_did(page, server):
    table = Table(["Gimli"], staging=["Forest Gate"]).seat(["Éowyn"]).begin("quest").until("commit")
    game = store_table(server, table, bot_seats=[1])
    open_game(page, game)
    expect(page.locator(".seat-1 .seat-note")).to_have_text("The bot")
    expect(page.locator(".seat-1 .lit")).to_have_count(0)
    press(page, option("done"))
    expect(page.locator(".bot-moves")).to_contain_text("Player 2 quests with Éowyn.")
