"""The Wastes of Eriador: player cards."""

from support.card_table import Table

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"
ROAD, GATE = "Old Forest Road", "Tower Gate"


def test_merry_lowers_threat_by_a_revealed_enemys():
    t = Table(["10001"], encounter=["East Bight Patrol"]).begin("quest").commit()
    assert "Your threat falls by 3 to 22 (Merry)." in t.choose("Use Merry").log
    assert Table(["10001"]).begin("quest").commit().kind == "travel"


def test_ingold_counts_your_heroes_with_resources():
    t = Table(["Aragorn", "Gimli", "Éowyn"], allies=["Ingold"], resources=2)
    t.seat(["Glóin"], resources=1).set("Gimli", resources=0)
    assert t.stat("Ingold", "willpower") == 2


def test_rallying_cry_returns_a_fallen_ally_to_its_owner():
    t = Table(["Glóin"], hand=["Rallying Cry"], resources=2)
    t.seat(["Gimli"], allies=[GUARD], engaged=[ORCS]).begin("combat").choose(GUARD, "Rallying Cry")
    assert (t.pile("hand", 1), t.pile("discard", 1)) == ([GUARD], [])


def test_rallying_cry_in_valour_returns_every_ally_this_phase():
    t = Table(
        ["Glóin"],
        allies=[GUARD, "Snowbourn Scout"],
        hand=["Rallying Cry"],
        engaged=[ORCS, SPAWN],
        resources=2,
        threat=40,
    )
    t.begin("combat").choose("Rallying Cry", ORCS, GUARD, "Snowbourn Scout")
    assert t.pile("hand") == [GUARD, "Snowbourn Scout"]


def test_honour_guard_cancels_a_point():
    t = Table(["Gimli"], allies=["Honour Guard"], engaged=[SPAWN]).begin("combat").choose("Gimli")
    assert not t.offers("valour")
    assert t.choose("Use Honour Guard")["Gimli"].damage == 5 - 2 - 1


def test_honour_guard_in_valour_cancels_five():
    t = Table(["Gimli"], allies=["Honour Guard"], engaged=["Hill Troll"], threat=40)
    t.begin("combat").choose("pass", "valour", "5")
    assert (t["Gimli"].damage, t.pile("discard")) == (1, ["Honour Guard"])


def test_raven_winged_helm_needs_a_sentinel_and_cancels_a_point():
    t = Table(["Aragorn", "Gimli"], hand=["10005"], engaged=[SPAWN], resources=2).begin("planning")
    assert t.choose("Play Raven")["10005"].host == "aragorn"
    assert t.until("defend").choose("Aragorn", "Use Raven")["Aragorn"].damage == 5 - 2 - 1


def test_curious_brandybuck_joins_any_player_on_travel():
    t = Table(["Gimli"], staging=[GATE]).seat(["Glóin"], hand=["10006"]).begin("travel")
    t.choose(GATE).until("response").choose("Curious Brandybuck", "Player 1")
    assert (t["10006"].controller, t["10006"].owner, t.pile("hand", 1)[1:]) == (0, 1, [])


def test_curious_brandybuck_leaves_when_the_active_location_is_explored():
    t = Table(["Éowyn"], allies=["10006"], active=GATE).begin("quest").commit("Éowyn")
    assert t.state.deck.bottom == ("10006",)


def test_curious_brandybuck_stays_when_a_staged_location_is_explored():
    t = Table(["Éowyn"], allies=["10006", "Northern Tracker"], staging=[GATE]).begin("quest")
    t.commit("Northern Tracker").choose("Use Northern Tracker")
    assert (GATE in t, "10006" in t) == (False, True)


def test_hobbit_pony_commits_its_hero_after_staging():
    t = Table(["10001"]).attach("Hobbit Pony", "10001").begin("quest").commit()
    t.until("3.3").choose("Use Hobbit Pony")
    assert (t.threat, t["10001"].exhausted) == (25, True)


def test_ranger_of_cardolan_joins_for_the_round():
    t = Table(["Beravor"], hand=["10010"], staging=[ORCS], resources=1, filler=20)
    t.set("Beravor", exhausted=True).begin("encounter").choose(ORCS, "Ranger of Cardolan")
    assert ("10010" in t, t["Beravor"].resources) == (True, 0)
    assert "Ranger of Cardolan is shuffled into its deck." in t.until("commit").log


def test_ranger_of_cardolan_needs_a_dunedain_hero():
    t = Table(["Gimli"], hand=["10010"], staging=[ORCS], resources=1).begin("encounter")
    assert t.choose(ORCS).kind == "defend"
