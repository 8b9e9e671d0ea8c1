"""A campaign of the card game on disk, and through the routes."""

import copy
import json

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.campaign import saving
from lonehand.games.lotr.campaign.camp import next_quest
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.store import Store
from lonehand.store.campaigns import Campaigns, CampaignShelf, check_document
from lonehand.store.exporting import Export
from lonehand.store.importing import import_file
from support import campaigns as dungeon
from support.paths import FIGHTERS, LEADERS, Quest, after_wins, founded, player, win_the_passage

MARKUP = "<img src=x onerror=alert(1)>\"'&"


class Camp:
    """One campaign, through its routes."""

    def __init__(self, client, **body):
        self.client = client
        self.now = client.post("/api/campaigns/lotr", json={"name": MARKUP, **body}).json()

    def send(self, action, **body):
        path = f"/api/campaigns/{self.now['id']}/{action}"
        reply = self.client.post(path, json={"version": self.now["version"], **body})
        if reply.is_success and "version" in reply.json():
            self.now = reply.json()
        return reply

    def page(self, part=""):
        return self.client.get(f"/campaigns/{self.now['id']}{part}").text


@pytest.fixture
def camp(client):
    camp = Camp(client)
    assert camp.send("quest", players=[{"deck": "core-leadership"}]).status_code == 200
    return camp


@pytest.fixture
def won(store, camp):
    return win_the_passage(store, store.games.get(camp.now["battle"]), slain=["theodred"])


def test_a_win_counts_once_and_seals_its_game(store, camp, won):
    before = camp.now
    after = camp.send("count", battle_version=won.version).json()
    assert (after["scores"], after["quest"]) == (
        [won.game.result.score],
        "journey-along-the-anduin",
    )
    assert after["log"]["fallen"] == ["01002"]
    assert camp.send("count", battle_version=won.version + 1).status_code == 422
    camp.now = before
    assert camp.send("count", battle_version=won.version).status_code == 409
    with pytest.raises(BadInput, match="quest's result is in its campaign"):
        store.games.undo(won.id, won.version + 1)
    camp.now = after
    assert "has fallen" in camp.send("quest").text


def test_a_win_that_is_undone_is_not_counted(store, camp, won):
    undone = store.games.undo(won.id, won.version)
    assert camp.send("count", battle_version=won.version).status_code == 409
    assert camp.send("count", battle_version=undone.version).status_code == 422
    assert "Continue the quest" in camp.page()


def test_conceding_is_a_defeat_and_the_same_quest_comes_again(store, camp):
    game = camp.now["battle"]
    camp.send("concede", battle_version=store.games.version(game))
    after = camp.send("count", battle_version=store.games.version(game)).json()
    assert (after["battles"], after["wins"], after["quest"]) == (1, 0, "passage-through-mirkwood")
    assert store.games.get(camp.send("quest").json()["battle"]).summary.party.startswith("Core")


def test_boons_enter_a_game_only_through_a_campaign(store, client, camp):
    game = store.games.get(camp.now["battle"])
    options = {"campaign": game.game.setup.options["campaign"]}
    refused = client.post("/api/games", json={"game": "lotr", "options": options})
    assert "only through a campaign" in refused.text
    deck = {"name": "Cheat", "heroes": ["01001"], "cards": {"01132": 1}}
    assert "Mendor's Support" in client.post("/api/games", json={"game": "lotr", "deck": deck}).text
    with pytest.raises(BadInput, match="waiting on this quest"):
        store.games.rematch(game.id)
    store.documents.delete("campaign", camp.now["id"])
    assert store.history.recent() == []
    assert "campaign" not in store.games.rematch(game.id).game.setup.options


def test_a_deleted_quest_is_set_aside(store, camp):
    store.documents.delete("campaign", camp.now["id"])
    store.games.delete(camp.now["battle"])
    store.documents.restore("campaign", camp.now["id"])
    assert "cannot be opened" in camp.page()
    assert camp.send("set-aside").json()["battle"] is None


def test_each_games_routes_keep_to_its_own_campaigns(store, client, camp):
    band = Campaigns(store).add("Dwarves", dungeon.founded())
    assert [each["id"] for each in client.get("/api/campaigns").json()] == [band.id]
    assert [each["id"] for each in client.get("/api/campaigns?game=lotr").json()] == [
        camp.now["id"]
    ]
    assert camp.send("buy", kind="recruit").status_code == 404
    assert client.post(f"/api/campaigns/{band.id}/quest", json={"version": 1}).status_code == 404
    assert client.get("/helpers/result").status_code == 200


def test_the_pages_name_the_campaign_as_text(client, camp, won):
    camp.send("count", battle_version=won.version)
    camp.send("note", index=0, note=MARKUP)
    camp.send("quest", players=[{"heroes": ["Aragorn", "Glóin"]}])
    pages = [client.get(path).text for path in ("/", "/campaigns", "/history")]
    for page in [*pages, camp.page(), camp.page("/chronicle"), camp.page("/chronicle.html")]:
        assert "&lt;img src=x" in page
        assert "<img src=x" not in page
    assert "Théodred has fallen." in camp.page("/chronicle.html")


def test_a_bot_partner_and_a_real_table_are_kept_for_the_next_try(store, client):
    camp = Camp(client, path="dark-of-mirkwood", expert=True)
    players = [{"deck": "core-spirit"}, {"deck": "core-tactics", "bot": True}]
    first = camp.send("quest", players=players, rules=["easy"], supply=["random"]).json()["battle"]
    camp.send("concede", battle_version=store.games.version(first))
    camp.send("count", battle_version=store.games.version(first))
    setup = store.games.get(camp.send("quest").json()["battle"]).game.setup
    assert (setup.scenario, setup.table) == ("the-oath", ("random",))
    assert "easy.thinner_deck=true" in setup.rules
    assert setup.bot_seats == [1]


def test_everything_travels_and_the_quest_in_progress_still_counts(store, tmp_path, camp, won):
    shelf = CampaignShelf(store)
    long = shelf.add("Long", after_wins(5, LEADERS, FIGHTERS, expert=True))
    [file] = Export(store).files()
    with Store(tmp_path / "elsewhere") as elsewhere:
        outcomes = [each.outcome for each in import_file(elsewhere, file.encode(), "all.json")]
        assert outcomes == ["added"] * 3
        there = CampaignShelf(elsewhere)
        assert there.get(long.id).campaign == long.campaign
        assert there.count(camp.now["id"], 1, 1).campaign.score == won.game.result.score
        copy, game = import_file(
            elsewhere, next(Export(store, [camp.now["id"]]).files()).encode(), "x"
        )
        assert there.battle(there.get(copy.id)).id == game.id != won.id


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def test_junk_anywhere_in_a_campaign_is_refused_or_harmless(store, client):
    t = Quest(after_wins(1, expert=True)).under_way().attach("Valor", "Glóin")
    sound = json.loads(json.dumps(saving.to_json(t.set("Glóin", damage=1).slay("Théodred").ends())))
    refused = 0
    for number, (*above, last) in enumerate(list(places(sound))[1:]):
        body = copy.deepcopy(sound)
        holder = body
        for key in above:
            holder = holder[key]
        holder[last] = (None, -7, "01133", [[]], {"a": 1})[number % 5]
        try:
            check_document(body)
        except BadInput:
            refused += 1
        else:
            saved = store.documents.add("campaign", "Odd", body)
            assert client.get(f"/campaigns/{saved.id}").status_code == 200
    assert refused > 80


def test_a_campaign_whose_quests_are_out_of_order_is_refused():
    body = saving.to_json(after_wins(1)._replace(path=founded("dark-of-mirkwood").path))
    with pytest.raises(BadInput, match="not in the campaign's order"):
        check_document(body)


@pytest.mark.parametrize("wins", range(5))
def test_each_part_is_set_up_at_a_real_table_beside_the_bot(store, wins):
    shelf, campaign = CampaignShelf(store), after_wins(wins, LEADERS, player(FIGHTERS, bot=True))
    orders = campaign.orders._replace(supply=tuple(GAME.chance_kinds))
    saved = shelf.add("On the table", campaign)
    game = shelf.battle(shelf.begin(saved.id, 1, orders, lambda c: next_quest(c, orders)))
    chores = []
    while not game.game.state.round:
        game = store.games.answer(game.id, game.version, [next(iter(game.game.question.options))])
        chores += game.chores
    name = SCENARIOS[game.summary.scenario].name
    assert f"Lay the campaign card {name} beside the quest." in chores
    assert ("Lay Mendor facedown beside the prisoner." in chores) == (wins == 2)
