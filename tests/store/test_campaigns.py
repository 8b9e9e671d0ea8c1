"""A campaign on disk: each result counts once, and no lost battle strands it."""

import copy
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.sodam.campaign import camp, saving, shop
from lonehand.games.sodam.campaign.records import Orders, content_with
from lonehand.games.sodam.warband import default_warband
from lonehand.store import Store
from lonehand.store.campaigns import Campaigns, check_document
from lonehand.store.documents import Documents
from lonehand.store.errors import Stale
from lonehand.store.export_format import checksum
from lonehand.store.exporting import Export
from lonehand.store.importing import import_file
from lonehand.store.tile_sets import TileSets
from support.campaigns import after_wins, fought, founded, in_battle, recruit, upgrade, win

RATFOLK = (Path(__file__).parents[2] / "examples" / "ratfolk.toml").read_text(encoding="utf-8")


@pytest.fixture
def campaigns(store):
    return Campaigns(store)


@pytest.fixture
def won(store):
    saved, battle = in_battle(store, scenario="recovery")
    return saved, win(store, battle, killed=["eitri"])


def test_a_counted_battle_gives_its_point_and_is_sealed(store, campaigns, won):
    saved, battle = won
    after = campaigns.count(saved.id, saved.version, battle.version)
    assert (after.campaign.victory_points, after.campaign.battle) == (1, "")
    assert [member.name for member in after.campaign.dead] == ["Eitri"]
    assert "Edited" in after.campaign.reports[0].remarks
    with pytest.raises(BadInput, match="cannot be changed"):
        store.games.undo(battle.id, battle.version + 1)
    with pytest.raises(BadInput, match="no battle in progress"):
        campaigns.count(saved.id, after.version, battle.version + 1)


def test_a_win_that_was_undone_does_not_count(store, campaigns, won):
    saved, battle = won
    undone = store.games.undo(battle.id, battle.version)
    with pytest.raises(Stale):
        campaigns.count(saved.id, saved.version, battle.version)
    with pytest.raises(BadInput, match="not over"):
        campaigns.count(saved.id, saved.version, undone.version)
    redone = store.games.redo(battle.id, undone.version)
    assert campaigns.count(saved.id, saved.version, redone.version).campaign.wins == 1


def test_of_four_tabs_that_count_at_once_one_succeeds(home, campaigns, won):
    saved, battle = won

    def count(_):
        with Store(home) as own:
            try:
                return bool(Campaigns(own).count(saved.id, saved.version, battle.version))
            except Stale:
                return False

    with ThreadPoolExecutor(4) as tabs:
        assert sum(tabs.map(count, range(4))) == 1
    assert campaigns.get(saved.id).campaign.wins == 1


def test_a_crash_while_counting_or_starting_leaves_nothing_half_done(home, store, won, monkeypatch):
    saved, battle = won
    fresh = Campaigns(store).add("Another", founded())

    def crash(*_):
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(Documents, "put", crash)
        with pytest.raises(SystemExit):
            Campaigns(store).count(saved.id, saved.version, battle.version)
        with pytest.raises(SystemExit):
            Campaigns(store).start_battle(fresh.id, fresh.version, Orders())
    with Store(home) as restarted:
        assert restarted.history.count() == 1
        after = Campaigns(restarted).count(saved.id, saved.version, battle.version)
        assert after.campaign.wins == 1


def test_a_battle_locks_the_shop_and_no_second_can_start(store, campaigns):
    saved, _ = in_battle(store, recruit(after_wins(2)))
    for change in (recruit, fought, camp.retired, lambda c: shop.take_back(c, 0)):
        with pytest.raises(BadInput, match="middle of a battle"):
            campaigns.change(saved.id, saved.version, change)
    with pytest.raises(BadInput, match="middle of a battle"):
        campaigns.start_battle(saved.id, saved.version, Orders())
    with pytest.raises(BadInput, match="can still be played"):
        campaigns.set_aside(saved.id, saved.version)


@pytest.mark.parametrize("supply", [(), ("layout",)])
def test_conceding_is_a_defeat_even_before_the_map_is_laid(store, client, campaigns, supply):
    saved, battle = in_battle(store, supply=supply)
    campaigns.concede(saved.id, saved.version, battle.version)
    assert "Defeat: the band withdrew" in client.get(f"/campaigns/{saved.id}").text
    after = campaigns.count(saved.id, saved.version, battle.version + 1).campaign
    assert (len(after.reports), after.rung, len(after.band.members)) == (1, 5, 7)
    assert "Defeat: the band withdrew" in client.get(f"/campaigns/{saved.id}/chronicle").text


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET deleted = '2026-01-01'",
        "DELETE FROM games",
        "UPDATE points SET changes = x'00'",
    ],
)
def test_a_deleted_or_damaged_battle_strands_nothing(store, client, campaigns, damage):
    saved, _ = in_battle(store, recruit(after_wins(1)))
    store.database.rows(damage)
    assert "Battle 2 cannot be opened" in client.get(f"/campaigns/{saved.id}").text
    saved = campaigns.set_aside(saved.id, saved.version)
    assert store.history.recent(campaign=saved.id) == []
    again = campaigns.battle(campaigns.start_battle(saved.id, saved.version, Orders()))
    assert len(again.game.state.sides[0]) == 8


def test_the_chronicle_outlives_its_games(store, client, campaigns, won):
    saved, battle = won
    campaigns.count(saved.id, saved.version, battle.version)
    assert f"/games/{battle.id}" in client.get(f"/campaigns/{saved.id}/chronicle").text
    store.games.delete(battle.id)
    page = client.get(f"/campaigns/{saved.id}/chronicle").text
    assert "The map of battle 1" in page
    assert f"/games/{battle.id}" not in page


def test_a_battle_takes_house_rules_a_pack_and_a_real_table(store):
    pack = TileSets(store.documents).add("Ratfolk", RATFOLK)
    orders = {"rules": ("turn-limit.per_tile=3",), "supply": ("dwarf-activation",)}
    _, battle = in_battle(store, scenario="warren", tile_sets=(pack.id,), **orders)
    assert (battle.game.setup.scenario, battle.game.state.turn_limit) == ("warren", 15)
    assert battle.game.setup.table == ("dwarf-activation",)


def test_a_campaign_keeps_its_own_copy_of_a_pack(store, campaigns):
    pack = TileSets(store.documents).add("Ratfolk", RATFOLK)
    packs = campaigns.packs([pack.id])
    campaign = camp.found(default_warband(content_with(packs)), 1, packs=packs)
    TileSets(store.documents).delete(pack.id)
    _, battle = in_battle(store, upgrade(fought(campaign), "terriers"), scenario="warren")
    assert battle.game.setup.options["warband"]["upgrades"] == ["terriers"]


def test_a_campaign_travels_with_its_battles_and_a_copy_counts_its_own(
    store, campaigns, won, tmp_path
):
    saved, battle = won
    saved = campaigns.count(saved.id, saved.version, battle.version)
    saved = campaigns.start_battle(saved.id, saved.version, Orders("recovery"))
    battle = win(store, campaigns.battle(saved))
    [file] = Export(store, [saved.id]).files()
    with Store(tmp_path / "elsewhere") as elsewhere:
        assert {each.outcome for each in import_file(elsewhere, file.encode(), "x")} == {"added"}
        assert Campaigns(elsewhere).get(saved.id).campaign == saved.campaign
    campaigns.count(saved.id, saved.version, battle.version)
    twin = campaigns.get(import_file(store, file.encode(), "x")[0].id)
    twin = campaigns.count(twin.id, twin.version, campaigns.battle(twin).version)
    assert twin.id != saved.id
    assert twin.campaign.wins == campaigns.get(saved.id).campaign.wins == 2


def test_a_damaged_campaign_is_refused_by_name_and_hides_no_other(
    store, client, campaigns, tmp_path
):
    campaigns.add("Sound", founded())
    body = saving.to_json(recruit(after_wins(1)))
    store.documents.add("campaign", "Spendthrift", {**body, "reports": []})
    store.documents.add("campaign", "From the future", {**body, "format": 2})
    [file] = Export(store).files()
    torn = campaigns.add("Torn", founded())
    store.database.rows("UPDATE documents SET body = x'00' WHERE id = ?", torn.id)
    page = client.get("/campaigns").text
    for words in ("Sound", "Torn&#39; is damaged", "Spendthrift&#39;. It has spent more", "newer"):
        assert words in page
    assert all(checksum(each) == each["checksum"] for each in json.loads(file)["documents"])
    with Store(tmp_path / "elsewhere") as elsewhere:
        outcomes = {each.name: each.outcome for each in import_file(elsewhere, file.encode(), "x")}
    assert outcomes == {"Sound": "added", "Spendthrift": "refused", "From the future": "refused"}


def places(value, path=()):
    """The path to every value, looking only at the first entry of a list."""
    inside = value.items() if isinstance(value, dict) else []
    for key, item in enumerate(value[:1]) if isinstance(value, list) else inside:
        yield (*path, key)
        yield from places(item, (*path, key))


def test_a_campaign_with_any_field_spoilt_is_refused_or_still_shows(store, client, campaigns):
    saved, battle = in_battle(store, upgrade(after_wins(1), "marching-song"), scenario="recovery")
    saved = campaigns.count(saved.id, saved.version, win(store, battle, ["eitri"]).version)
    campaign = recruit(saved.campaign)
    sound = saving.to_json(campaign._replace(reports=campaign.reports[::-1]))
    refused = 0
    for path in places(sound):
        if "profile" in path[:-1] or "tiles" in path[:-2]:  # these have readers of their own
            continue
        for spoilt in (None, "?", [[]]):
            body = parent = copy.deepcopy(sound)
            for key in path[:-1]:
                parent = parent[key]
            parent[path[-1]] = spoilt
            try:
                check_document(body)
            except BadInput:
                refused += 1
                continue
            store.documents.put("campaign", saved.id, "Spoilt", body)
            for page in ("", "/chronicle"):
                assert client.get(f"/campaigns/{saved.id}{page}").status_code == 200, path
    assert refused > 150


def test_the_bot_keeps_the_goblins_command_from_battle_to_battle(store, campaigns):
    saved, battle = in_battle(store, scenario="recovery")
    store.games.set_preferences(battle.id, battle.version, {"goblins": "bot"})
    battle = win(store, store.games.get(battle.id))
    saved = campaigns.count(saved.id, saved.version, battle.version)
    saved = campaigns.start_battle(saved.id, saved.version, Orders("break-out"))
    assert campaigns.battle(saved).preferences["goblins"] == "bot"


def test_a_battle_may_be_fought_against_one_of_our_enemy_packs(store):
    _, battle = in_battle(store, tile_sets=("orcs",))
    assert "Two berserkers" in battle.game.view()["unseen_cards"]
