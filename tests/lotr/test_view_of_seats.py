"""What a page is given to draw a table of several players."""

from lonehand.store.saved_game import position_json
from support.card_table import Table

ORCS, SPIDER = "Dol Guldur Orcs", "Forest Spider"
ARCHER, SPEARMAN = "Silverlode Archer", "Gondorian Spearman"


def ids(cards):
    return [card["id"] for card in cards]


def with_bot(t, *seats):
    t.game.setup = t.game.setup._replace(options={"bot_seats": seats})
    return t


def test_each_seat_has_its_own_area_and_the_top_describes_the_one_acting():
    t = Table(["Gimli"], hand=["Feint"], engaged=[ORCS], threat=30)
    t.seat(["Éowyn"], hand=["Gandalf"], discard=["Faramir"], engaged=[SPIDER], threat=21, filler=7)
    position = position_json(t.begin("quest").commit().until("commit").game)
    view = position["view"]
    one, two = view["seats"]
    assert position["question"]["seat"] == view["seat"] == 1
    assert [(s["name"], s["threat"], s["first"]) for s in (one, two)] == [
        ("Player 1", 30, True),
        ("Player 2", 21, False),
    ]
    assert (ids(one["party"]), ids(one["engaged"])) == (["gimli"], ["dol-guldur-orcs"])
    assert (ids(one["hand"]), ids(two["hand"])) == (["hand:feint"], ["hand:gandalf@1"])
    assert (two["deck_size"], two["discard"][0]["name"]) == (7, "Faramir")
    assert [card["controller"] for card in (*two["engaged"], *view["quest"])] == [1, None]
    assert all(view[name] == two[name] for name in ("threat", "hand", "party", "engaged"))


def test_the_quest_counts_the_tables_willpower_and_both_parties_commit_in_one_run():
    t = Table(["Gimli", "Legolas"]).seat(["Éowyn", "Dúnhere"]).begin("quest").until("commit")
    assert t.game.view()["asked"]["across"] == [
        {"seat": 1, "kind": "commit", "able": {"eowyn": 4, "dunhere": 1}, "suggested": ["eowyn"]}
    ]
    both = t.game.preview(["gimli", "done", "eowyn"]).view()["asked"]
    assert (both["reckoning"]["willpower"], both["reckoning"]["reveals"]) == (6, 2)
    assert both["across"] == []


def test_a_sentinel_across_the_table_comes_with_the_blow_that_it_would_take():
    t = Table(["Gimli"], engaged=[ORCS]).seat(["Aragorn", "Éowyn"]).begin("combat").until("defend")
    view = t.game.view()
    assert view["attack"]["seat"] == 0
    assert [(turn["seat"], turn["able"]) for turn in view["asked"]["across"]] == [
        (1, {"aragorn": 2})
    ]
    assert view["asked"]["blows"]["aragorn"] == {"damage": 0, "left": 5}
    assert t.game.options()[-1].label == "Leave it to a Sentinel"
    assert t.choose("pass").game.options()[-1].label == "Leave it undefended"


def spider_and_an_archer():
    t = Table(["Aragorn"], allies=["Guard of the Citadel"], engaged=[SPIDER])
    t.seat(["Éowyn"], allies=[ARCHER]).begin("combat").until("defend")
    return t.choose("Guard of the Citadel").until("attack")


def test_a_ready_made_attack_calls_on_archers_where_they_add_to_it():
    t = spider_and_an_archer()
    together, alone = t.game.view()["asked"]["attacks"]
    assert (together["attackers"], together["damage"]) == (["Aragorn", ARCHER], 4)
    assert (alone["attackers"], alone["damage"]) == (["Aragorn"], 2)
    joining = t.game.preview(alone["options"]).view()["asked"]
    assert joining["suggested"] == ["silverlode-archer"]
    assert joining["with_all"]["reckoning"]["strikes"][0]["fatal"]
    t.game.answer_all(together["options"])
    assert SPIDER not in t


def test_nothing_is_offered_on_the_bots_behalf():
    t = with_bot(spider_and_an_archer(), 1)
    assert [attack["attackers"] for attack in t.game.view()["asked"]["attacks"]] == [["Aragorn"]]
    t = with_bot(Table(["Gimli"]).seat(["Éowyn"]).seat(["Thalin"]), 1).begin("quest")
    assert t.until("commit").game.view()["asked"]["across"] == []


def feints(*bots):
    t = Table(["Gimli"], engaged=[ORCS], hand=["Feint"], resources=1)
    t.seat(["Legolas"], hand=["Feint"], resources=1).seat(["Thalin"], hand=["Feint"], resources=1)
    return with_bot(t, *bots).begin("combat")


def later_seats(t):
    turns = t.game.view()["asked"]["same_window"]
    return {turn["seat"]: [option["subject"] for option in turn["options"]] for turn in turns}


def test_a_window_lists_what_the_seats_still_to_pass_could_do_up_to_the_bots():
    t = feints()
    assert later_seats(t) == {1: ["hand:feint@1"], 2: ["hand:feint@2"]}
    assert later_seats(t.choose("pass", "pass")) == {}
    assert later_seats(feints(2)) == {1: ["hand:feint@1"]}
    assert later_seats(feints(1)) == {}
