"""The Redhorn Gate: player cards."""

import pytest

from lonehand.store.partner import Partner
from support.card_table import Table

GUARD, ORCS, SPAWN = "Guard of the Citadel", "Dol Guldur Orcs", "Ungoliant's Spawn"


def test_elrohir_defends_better_beside_his_brother_and_pays_to_ready():
    assert Table(["Elrohir"]).stat("Elrohir", "defence") == 1
    t = Table(["Elrohir", "Elladan"], engaged=[ORCS], resources=1).begin("combat")
    elrohir = t.choose("Elrohir", "Use Elrohir")["Elrohir"]
    assert (t.stat("Elrohir", "defence"), elrohir.exhausted, elrohir.resources) == (3, False, 0)


@pytest.mark.parametrize(("allies", "drawn"), [([GUARD], 2), ([GUARD] * 2, 0)])
def test_taking_initiative_needs_a_cost_as_high_as_the_head_count(allies, drawn):
    t = Table(["Glóin"], allies=allies, hand=["Taking Initiative"], staging=[SPAWN])
    t.begin("planning").choose("Taking Initiative")
    assert (len(t.pile("hand")), t[SPAWN].damage) == (drawn, drawn)


def test_timely_aid_must_bring_an_ally_from_the_top_five():
    deck = ["Feint"] * 4 + ["Beorn", "Faramir"]
    t = Table(["Glóin"], hand=["Timely Aid"], deck=deck, threat=20, resources=1).begin("planning")
    assert t.choose("Timely Aid").zone("party") == ["Glóin", "Beorn"]
    assert (len(t.state.deck), t.state.deck.top) == (25, ())


@pytest.mark.parametrize(("threat", "damage"), [(31, 2 + 3 - 2), (32, 0)])
def test_unseen_strike_works_below_the_engagement_cost(threat, damage):
    t = Table(["Thalin", "Gimli"], hand=["Unseen Strike"], engaged=[SPAWN], threat=threat)
    t.begin("combat").choose("Unseen Strike", "Thalin", "Gimli").attack(SPAWN)
    assert t[SPAWN].damage == damage


def test_keeping_count_spurs_whoever_is_behind():
    t = Table(["Legolas", "Gimli"], engaged=[ORCS])
    t.attach("Keeping Count", "Legolas").attach("Keeping Count", "Gimli")
    t.begin("combat").choose("Gimli").attack(ORCS)
    assert (t.stat("Legolas", "attack"), t.stat("Gimli", "attack")) == (3, 2 + 1)


@pytest.mark.parametrize(("questers", "returns"), [(["Éowyn"], True), ([], False)])
def test_bofur_joins_the_quest_from_hand_and_returns_on_success(questers, returns):
    t = Table(["Éowyn"], hand=["Bofur"], resources=1).begin("quest").commit(*questers)
    t.choose("play:bofur:questing").until("travel")
    assert (t.pile("hand") == ["Bofur"], "Bofur" not in t) == (returns, returns)
    assert t.quest.progress == (4 + 2 - 2 if returns else 0)


@pytest.mark.parametrize(
    ("thanks", "outcome"),
    [("Ready Gimli", (False, 0, 25)), ("draw", (True, 1, 25)), ("threat", (True, 0, 23))],
)
def test_renewed_friendship_thanks_the_giver(thanks, outcome):
    t = Table(["Gimli"], hand=["Dwarven Axe"], resources=2)
    t.seat(["Eleanor"], hand=["Renewed Friendship"]).set("Gimli", exhausted=True).begin("planning")
    t.choose("Dwarven Axe", "Eleanor", "Renewed Friendship", thanks)
    assert (t["Gimli"].exhausted, len(t.pile("hand")), t.threat) == outcome


def test_renewed_friendship_ignores_your_own_attachment():
    t = Table(["Eleanor"], hand=["Unexpected Courage", "Renewed Friendship"], resources=2)
    assert t.begin("planning").choose("Unexpected Courage").kind == "commit"


def test_ravenhill_scout_moves_progress():
    t = Table(
        ["Gimli"], allies=["Ravenhill Scout"], active="Forest Gate", staging=["Great Forest Web"]
    )
    t.set("Forest Gate", progress=3).begin("planning").choose("Use Ravenhill Scout", "2")
    assert (t["Forest Gate"].progress, "Great Forest Web" in t) == (1, False)


def test_needful_to_know():
    t = Table(["Bifur"], hand=["Needful to Know"], encounter=["The Brown Lands"], threat=20)
    assert t.begin("planning").choose("Needful to Know").threat == 20 + 1 - 5


def test_good_meal_cheapens_one_event_of_its_heros_sphere():
    hand = ["The Galadhrim's Greeting"] * 2 + ["Feint"]
    t = Table(["Frodo Baggins"], hand=hand, resources=2).attach("Good Meal", "Frodo Baggins")
    t.begin("planning").choose("Use Good Meal", "Greeting")
    assert (t["Frodo Baggins"].resources, t.threat, t.kind) == (1, 19, "commit")


def test_the_bot_can_weigh_keeping_count_before_any_copy_is_in_play():
    game = Table(["Gimli"], hand=["Keeping Count"]).begin("planning").game
    assert Partner().choose(game, game.question) in ("play:keeping-count", "pass")
