"""What the pages say of a campaign's battles."""

import re

import pytest
from playwright.sync_api import expect

from lonehand.engine.setup import Setup
from lonehand.games.sodam.dungeon import artwork
from lonehand.games.sodam.dungeon.laying import lay_out
from lonehand.games.sodam.dungeon.layout import Layout
from lonehand.store.campaigns import Campaigns
from support.browser import assert_accessible
from support.campaigns import after_wins, fought, in_battle, recruit

NAME, ESCAPED = "Deep <b>down", "Deep &lt;b&gt;down"


def test_a_battle_names_its_campaign_and_offers_no_look_alike(client, store):
    saved, battle = in_battle(store, name="Old name")
    Campaigns(store).rename(saved.id, saved.version, NAME)
    page = client.get(f"/games/{battle.id}").text
    assert all(
        ESCAPED in text for text in (page, client.get("/").text, client.get("/history").text)
    )
    assert "same set-up" not in page
    assert client.get(f"/api/games/{battle.id}").json()["campaign_name"] == NAME
    assert "would not count" in client.post(f"/api/games/{battle.id}/rematch").json()["detail"]


def test_a_battle_is_hidden_with_its_campaign_and_comes_back_with_it(client, store):
    saved, battle = in_battle(store)
    client.delete(f"/api/documents/campaign/{saved.id}")
    assert not any(battle.id in client.get(path).text for path in ("/", "/history", "/api/games"))
    page = client.get(f"/games/{battle.id}").text
    assert ("Its campaign is deleted" in page, f"/campaigns/{saved.id}" in page) == (True, False)
    assert "The Data page can restore it" in client.get(f"/campaigns/{saved.id}").text
    client.post(f"/api/documents/campaign/{saved.id}/restore")
    assert battle.id in client.get("/").text


def test_a_games_export_button_gives_the_game(client, store):
    saved = store.games.create(Setup("lotr"))
    [link] = re.findall(r'href="([^"]*export[^"]*)"', client.get(f"/games/{saved.id}").text)
    assert [game["id"] for game in client.get(link).json()["games"]] == [saved.id]


def test_recovery_is_four_tiles_and_pursuit_none_wherever_the_ladder_stands(client, store, run_cli):
    campaign = fought(fought(after_wins(2), scenario="recovery"), scenario="pursuit")
    saved = Campaigns(store).add("Long", campaign)
    chronicle = client.get(f"/campaigns/{saved.id}/chronicle").text
    assert re.findall(r"(\w+ tiles|outdoors) · Fought", chronicle) == [
        *("5 tiles", "6 tiles"),
        *("4 tiles", "outdoors"),
    ]
    helper = client.get("/helpers/result").text
    assert all(each in helper for each in ("Recovery (4 tiles)", "Pursuit (outdoors)", "(9 tiles)"))
    run = run_cli("dungeon", "--scenario", "pursuit", "--tiles", 7)
    assert (run.out.startswith("Pursuit: outdoors"), "played outdoors" in run.err) == (True, True)


@pytest.mark.parametrize("path", ["/new/sodam", "/helpers/layout", "/lab?game=sodam"])
def test_a_form_asks_for_tiles_only_where_they_can_be_chosen(page, path):
    def choose(scenario):
        if path == "/new/sodam":
            page.check(f'[name="scenario"][value="{scenario}"]')
        else:
            page.select_option('select[name="scenario"]', scenario)

    page.goto(path)
    tiles = page.locator('input[name="tiles"]')
    tiles.fill("7")
    for scenario, size in [("recovery", "4 tiles"), ("pursuit", "outdoors")]:
        choose(scenario)
        expect(page.get_by_text(f"Always {size}")).to_be_visible()
        expect(tiles).to_be_hidden()
        if path == "/new/sodam":
            expect(page.locator("#chosen-party")).to_contain_text(size)
    choose("escape")
    expect(tiles).to_be_editable()
    expect(tiles).to_have_value("7")


def test_a_result_entered_by_hand_is_undone_from_the_camp(page, server):
    before = recruit(after_wins(1))
    saved = Campaigns(server.store).add("Long", recruit(fought(before, brokk="killed")))
    page.goto(f"/campaigns/{saved.id}")
    expect(page.get_by_text("That also takes back what was bought since.")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Undo this result").dblclick()
    expect(page.locator("#news")).to_contain_text("Battle 1,")
    expect(page.get_by_label("Name of Brokk")).to_be_visible()
    assert Campaigns(server.store).get(saved.id).campaign == before


def laid(scenario, tiles, seed):
    return lay_out(Setup("sodam", scenario, seed=seed, options={"tiles": tiles}))[0]


@pytest.mark.parametrize("scenario", ["escape", "recovery", "pursuit"])
def test_the_tiles_drawn_alone_and_their_joins_make_the_whole_map(scenario):
    def shapes(art, x=0, y=0):
        return [
            (layer, [(round(x + i, 4), round(y + j, 4)) for i, j in polygon])
            for layer, polygons in art.items()
            for polygon in polygons
        ]

    layout = laid(scenario, 4, 1)
    pieced = shapes(artwork.joins(layout))
    for tile in layout.tiles:
        alone = Layout.drawn(tile.rows)._replace(finished=False, outdoor=layout.outdoor)
        pieced += shapes(artwork.layers(alone, marks=False), tile.x, tile.y)
    assert sorted(pieced) == sorted(shapes(artwork.layers(layout, marks=False)))


@pytest.mark.parametrize("form", ["chronicle", "chronicle.html"])
def test_a_chronicle_draws_each_design_once_however_many_battles_it_lay_in(client, store, form):
    layouts = [laid("clear", 10, seed) for seed in range(3)]

    def chronicle(battles):
        campaign = after_wins(battles)
        reports = [r._replace(layout=layouts[n % 3]) for n, r in enumerate(campaign.reports)]
        saved = Campaigns(store).add("Long", campaign._replace(reports=tuple(reports)))
        return client.get(f"/campaigns/{saved.id}/{form}").text

    short, long = chronicle(3), chronicle(33)
    designs = {tile.rows for layout in layouts for tile in layout.tiles}
    assert short.count('class="ground-rock"') == long.count('class="ground-rock"') == len(designs)
    assert long.count('href="#tile-') == 11 * sum(len(layout.tiles) for layout in layouts)
    assert (len(long) - len(short)) / 30 < 6000


def test_the_command_line_says_when_a_scenario_keeps_its_own_size(run_cli):
    run = run_cli("play", "sodam", "--scenario", "recovery", "--tiles", 7, input="quit\n")
    assert "Recovery is played on 4 tiles, not 7." in run.err


def test_the_terminal_names_a_battles_campaign(store, run_cli):
    _, battle = in_battle(store, name="Deep down")
    assert "Deep down · " in run_cli("resume", battle.id, input="quit\n").out
