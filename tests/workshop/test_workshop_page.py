"""Writing a rule in the browser, and taking it to a game and to the lab."""

import re

from playwright.sync_api import expect

from lonehand.lab.journal import open_journal
from lonehand.lab.plan import Plan
from lonehand.store.workshop import Workshop
from support.browser import assert_accessible
from support.workshop import clause, recipe


def own(server, game="lotr"):
    return Workshop(server.store.documents).own(game)


def game_of(page, server):
    page.wait_for_url(re.compile("/games/"))
    return server.store.games.get(page.url.rpartition("/")[2]).game


def test_a_rule_is_written_kept_through_a_reload_and_played(page, server):
    page.goto("/workshop/new/lotr")
    reads = page.locator("#read-back p")
    page.get_by_label("The rule's name").fill("Second wind")
    page.get_by_label("When", exact=True).select_option(label="At set-up, after the mulligan")
    page.get_by_label("Add a condition").select_option(label="At a certain threat")
    page.get_by_role("spinbutton", name="Cards drawn").fill("9")
    expect(page.get_by_text("“Cards drawn” takes a whole number from 0 to 6.")).to_be_visible()
    page.get_by_role("spinbutton", name="Cards drawn").fill("2")
    page.get_by_role("button", name="Make a setting of: The threat").click()
    page.get_by_role("spinbutton", name="The threat").fill("30")
    page.get_by_label("Short name").fill("Danger line")
    page.get_by_role("button", name="Add a clause").click()
    page.get_by_label("What happens").nth(1).select_option(label="Size of the opening hand")
    sentences = [
        "At set-up, after the mulligan, if your threat is at least 30, draw 2 cards.",
        "At set-up, draw an opening hand of 7 cards.",
    ]
    expect(reads).to_have_text(sentences)

    page.reload()
    expect(page.get_by_text("These changes are not saved yet.")).to_be_visible()
    expect(reads).to_have_text(sentences)
    assert_accessible(page)
    page.get_by_role("button", name="Play", exact=True).click()
    game = game_of(page, server)
    assert game.rules.settings == {"second-wind": {"danger_line": 30}}
    assert len(game.state.hand) == 7

    page.go_back()
    expect(page.get_by_label("The rule's name")).to_have_value("Second wind")
    expect(page.get_by_text("not saved yet")).to_have_count(0)
    assert len(own(server)) == 1


def test_a_rule_changed_elsewhere_is_kept_as_a_copy(page, server, console_errors):
    workshop = Workshop(server.store.documents)
    saved = workshop.add(recipe(clause("draw", "quest", cards=1)))
    page.goto(f"/workshop/{saved.id}")
    page.get_by_role("spinbutton").fill("3")
    workshop.replace(saved.id, 1, recipe(clause("draw", "quest", cards=2)))
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("button", name="Save mine as a copy").click()
    expect(page.get_by_label("The rule's name")).to_have_value("Trial (2)")
    assert [each.recipe.clauses[0].do.values["cards"] for each in own(server)] == [2, 3]
    console_errors.clear()  # the refused save


def test_set_up_offers_a_four_hero_rule_its_fourth_hero(page, server):
    page.goto("/new/lotr?rule=coin")
    page.get_by_role("radio", name="Gimli threat").first.check()
    expect(page.locator("#starting-threat")).to_have_text("32")  # 12 + 11 + 9, and not the other 9
    page.get_by_role("button", name="Start").click()
    assert game_of(page, server).state.threat == 32


def test_a_shared_file_is_added_on_a_phone(open_page, server, tmp_path):
    page = open_page(phone=True)
    page.goto("/workshop")
    drums = page.get_by_role("article", name="Drums in the deep")
    with page.expect_download() as download:
        drums.get_by_role("link", name="Download").click()
    file = tmp_path / "shared.toml"
    file.write_text(download.value.path().read_text().replace("Drums in the deep", "Drums"))
    page.get_by_text("Add a rule that someone has shared").click()
    assert_accessible(page)
    page.get_by_label("Its file").set_input_files(file)
    expect(page.locator("#read-back")).to_contain_text("in turns 4, 8, 12 and so on")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert [each.name for each in own(server, "sodam")] == ["drums"]


def test_one_click_measures_a_rule_and_the_experiment_keeps_it(page, server):
    saved = Workshop(server.store.documents).add(recipe(clause("draw", "quest", cards="n"), n=2))
    page.goto(f"/workshop/{saved.id}")
    page.get_by_role("button", name="Take it to the lab").click()
    expect(page.get_by_role("combobox", name=re.compile("^Vary"))).to_have_value("trial.n")
    page.goto("/workshop")
    page.get_by_role("article", name="Trial").get_by_role("button", name="Measure").click()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Trial")
    server.store.documents.delete("rule", saved.id)
    with open_journal(server.home) as journal:
        base, variant = Plan.from_json(journal.run(1).plan).batches()
    assert base.setup.rules == ()
    assert variant.setup.rules == (saved.definition, "trial.n=2")
