"""The house rules' own options on the card table, and stepping back."""

import pytest
from playwright.sync_api import expect

from lonehand.engine.house_rules import HouseRule
from lonehand.games.lotr import hooks
from lonehand.games.lotr.abilities import Task
from lonehand.games.lotr.house_rules import RULEBOOK
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.steps import STEPS
from support.browser import assert_accessible
from support.card_page import card, open_table, option
from support.card_table import Table
from support.game_page import press, settle

VOLLEY = option("volley:legolas")


def ready_to_attack(*enemies, rules=("ranged",)):
    table = Table(["Legolas", "Aragorn"], engaged=enemies, rules=rules, filler=0)
    table.begin("combat")
    while table.kind != "attack":
        for hero in table.state.party:
            hero.damage = 0
        table.choose("pass" if table.offers("pass") else table.options[-1])
    return table


@pytest.fixture
def plug_in():
    rule = HouseRule("lotr", "omen", "Omen", "For the tests.", "")
    RULEBOOK.add(rule)
    yield rule
    RULEBOOK.remove(rule.name)


def test_a_rescue_has_its_own_prompt_and_space_never_declines_it(page, server):
    table = Table(
        ["Aragorn", "Gimli"],
        allies=["Guard of the Citadel", "Winged Guardian"],
        engaged=["King Spider"],
        encounter=["Pursued by Shadow"],
        rules=["sentinel"],
    )
    table.set("Aragorn", exhausted=True).begin("combat").choose("Guard of the Citadel")
    game = open_table(page, server, table)

    expect(page.locator("#prompt")).to_have_text(
        "Guard of the Citadel was removed from King Spider's attack. Does a Sentinel step in?"
    )
    aragorn, guardian = (
        page.locator(option(f"rescue:{id}")) for id in ("aragorn", "winged-guardian")
    )
    for words in ("defence 1", "= 2 damage", "Aragorn keeps 3 hit points"):
        expect(aragorn).to_contain_text(words)
    expect(guardian).to_contain_text("King Spider 3 − Winged Guardian 4 = 0 damage")
    expect(page.locator(option("pass"))).to_contain_text("Leave it undefendeda hero takes 3 damage")
    assert_accessible(page)

    page.keyboard.press("Space")
    settle(page)
    assert server.store.games.version(game["id"]) == game["version"]
    press(page, option("rescue:aragorn"))
    expect(page.locator(f"{card('aragorn')} .token.damage")).to_have_text("2")


def test_a_volley_at_two_enemies_shows_each_sum_and_is_confirmed(page, server):
    game = open_table(page, server, ready_to_attack("Dol Guldur Orcs", "Eastern Crows"))
    expect(page.locator("#options > button")).to_contain_text(["Destroy", "Destroy", "Volley"])
    sums = ["Legolas 3 − volley 2 − Dol Guldur Orcs 0 = 1 damage", "Eastern Crows is destroyed"]
    expect(page.locator(f"{VOLLEY} .strike")).to_contain_text(sums)

    page.locator(card("legolas")).dblclick()
    expect(page.locator("#prompt")).to_have_text("Volley with Legolas?")
    page.keyboard.press("Escape")
    press(page, VOLLEY)
    expect(page.locator("#totals .strike")).to_contain_text(sums)
    assert server.store.games.version(game["id"]) == game["version"]

    press(page, "text=Loose the volley")
    expect(page.locator("#log")).to_contain_text("Legolas looses a volley")


def test_a_volleys_sums_pass_through_a_plug_ins_hook(plug_in):
    plug_in.on(hooks.ATTACK_STRENGTH)(
        lambda settings, terms, g, archer, enemy: [*terms, ("omen", 2)]
    )
    enemies = ("Dol Guldur Orcs", "Eastern Crows", "Forest Spider")
    table = ready_to_attack(*enemies, rules=("ranged", "omen"))
    offered = table.game.view()["asked"]["house_options"]["volley:legolas"]
    assert [strike["damage"] for strike in offered["strikes"]] == [2, 2, 1]  # 3 − 3 + 2 − defence
    picked = table.choose("volley:legolas", *enemies[:2]).game.view()["asked"]["reckoning"]
    assert [strike["damage"] for strike in picked["strikes"]] == [3, 3]


def test_each_option_of_a_plug_in_has_a_button(page, server, plug_in, monkeypatch):
    def pray(g):
        change_threat(g, -1, "Omen")

    monkeypatch.setitem(STEPS, "pray", pray)

    @plug_in.on(hooks.WINDOW_OPTIONS)
    def offer(settings, options, g, window):
        party = g.state.party if window == "2.2" else []
        return {f"pray:{c.id}": Task(f"{c.name} prays", c.id, "threat −1", pray, ()) for c in party}

    table = Table(["Gimli", "Thalin", "Glóin"], allies=["Veteran Axehand"], rules=["omen"])
    open_table(page, server, table.begin("planning"))
    expect(page.locator("#options > button")).to_contain_text(["praysthreat −1"] * 4)
    press(page, option("pray:thalin"))
    expect(page.locator("#threat")).to_have_text("24")


def test_step_back_names_the_cards_and_is_there_at_the_end(page, server):
    table = Table(["Glóin"], engaged=["Dol Guldur Orcs"], threat=49)
    open_table(page, server, table.begin("combat"))
    press(page, card("gloin"))
    expect(page.locator("#prompt")).to_contain_text("Defeat")
    expect(page.locator("#totals .figure").first).to_have_text("1round")

    page.locator(".skipped summary").click()
    press(page, "text=Response: Glóin was used")
    expect(page.locator("#options")).to_contain_text("Use Glóin")
