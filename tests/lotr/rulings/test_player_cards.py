"""Rulings 1 to 21: visitors, other player cards, and progress."""

import pytest

from support.card_table import Table

GUARD, SCOUT, TROLL, ORCS = (
    "Guard of the Citadel",
    "Snowbourn Scout",
    "Hill Troll",
    "Dol Guldur Orcs",
)
SNEAK = ["Sneak Attack", "Gandalf"]


def test_01_gandalf_on_loan_quests_and_misses_combat():
    t = Table(["Glóin"], hand=SNEAK, resources=1, threat=33).begin("quest")
    t.choose("Sneak Attack", "Use Gandalf", "threat")
    assert t.threat == 28
    t.commit("Gandalf").until("travel")
    assert t.quest.progress == 4 - 2
    assert t.pile("hand") == ["Gandalf"]


def test_01_brought_in_after_committing_he_adds_nothing():
    t = Table(["Glóin"], hand=SNEAK, resources=1).begin("quest").commit("Glóin")
    t.choose("Sneak Attack", "pass").until("travel")
    assert (t.quest.progress, t.threat) == (0, 25)


def test_02_sneaked_in_during_refresh_he_is_back_in_hand_before_the_round_ends():
    t = Table(["Glóin"], hand=SNEAK, resources=1).begin("refresh").choose("Sneak Attack", "pass")
    assert t.state.round == 2
    assert "Gandalf" in t.pile("hand")


def test_02_a_gandalf_who_was_paid_for_is_discarded_after_the_refresh_window():
    t = Table(["Beravor"], allies=["Gandalf"]).begin("refresh")
    assert "Gandalf" in t
    assert t.choose("pass").pile("discard") == ["Gandalf"]


def test_03_a_returning_card_is_new():
    t = Table(["Glóin"], hand=[*SNEAK, "Sneak Attack"], resources=2, engaged=[TROLL])
    t.begin("combat").choose("Sneak Attack", "pass").until("defend").choose("Gandalf")
    assert t.until("attack")["Gandalf"].damage == 6 - 4
    gandalf = t.until("7.4").choose("Sneak Attack")["Gandalf"]
    assert (gandalf.damage, gandalf.exhausted, gandalf.committed) == (0, False, False)


def test_03_a_dead_visitor_stays_discarded_and_a_second_gandalf_cannot_come():
    t = Table(["Glóin"], hand=SNEAK, resources=1, engaged=[TROLL], encounter=["Despair"])
    t.begin("combat").choose("Sneak Attack", "pass", "Gandalf").until("commit")
    assert t.pile("discard") == ["Sneak Attack", "Gandalf"]
    t = Table(["Glóin"], allies=["Gandalf"], hand=SNEAK, resources=1).begin("quest")
    assert t.kind == "commit"


def test_04_put_into_play_is_not_played():
    cards = {"hand": ["Sneak Attack", "Erebor Hammersmith"], "discard": ["Citadel Plate"]}
    assert Table(["Glóin"], resources=1, **cards).begin("quest").choose("Sneak").kind == "commit"
    cards = {"hand": ["Stand and Fight"], "discard": ["Citadel Plate", "Erebor Hammersmith"]}
    assert Table(["Eleanor"], resources=2, **cards).begin("quest").choose("Stand").kind == "commit"


@pytest.mark.parametrize(
    "ally", [SCOUT, "Son of Arnor", "Miner of the Iron Hills", "Longbeard Orc Slayer"]
)
def test_04_but_it_does_enter_play(ally):
    t = Table(["Glóin"], hand=["Sneak Attack", ally], resources=1, staging=[ORCS, "Forest Gate"])
    t.attach("Caught in a Web", "Glóin").begin("quest").choose("Sneak Attack")
    assert t.offers(f"Use {ally}")


def departures():
    """Four ways to lose an ally, each stopped at the responses to it."""
    hand = ["Valiant Sacrifice"]

    def table(**cards):
        return Table(["Glóin"], resources=2, **cards).attach("Horn of Gondor", "Glóin")

    sneaked = table(hand=[*hand, "Sneak Attack", GUARD]).begin("quest").choose("Sneak Attack")
    nazgul = table(hand=hand, allies=[GUARD], engaged=["Nazgûl of Dol Guldur"], encounter=["Wargs"])
    return [
        sneaked.until("response"),
        table(hand=hand, allies=["Gandalf"]).begin("refresh"),
        nazgul.begin("combat").choose("Glóin", GUARD),
        table(hand=hand, allies=[SCOUT], engaged=[ORCS]).begin("combat").choose(SCOUT),
    ]


def test_05_the_horn_answers_only_destruction_and_valiant_sacrifice_any_departure():
    assert [t.offers("Horn of Gondor") for t in departures()] == [False, False, False, True]
    assert all(t.offers("Valiant Sacrifice") for t in departures())


def test_06_stand_and_fight_takes_any_sphere_but_not_gandalf():
    t = Table(["Eleanor"], hand=["Stand and Fight"], discard=["Beorn", "Gandalf"], resources=6)
    t.begin("quest").choose("Stand and Fight")
    assert t["Eleanor"].resources == 0
    assert t.until("refresh").zone("party") == ["Eleanor", "Beorn"]


def test_07_steward_of_gondor_works_at_once_and_again_after_refreshing():
    t = Table(["Glóin", "Éowyn"], hand=["Steward of Gondor", "Wandering Took"])
    t.set("Glóin", resources=2).begin("planning").choose("Steward", "Éowyn", "Use Steward")
    assert (t["Éowyn"].resources, t["Éowyn"].exhausted) == (2, False)
    t.choose("Play Wandering Took").commit("Éowyn").until("7.4").choose("Use Steward")
    assert t.until("planning").why_not("Steward of Gondor") == "it is exhausted"


def test_08_beravor_draws_once_a_round_however_often_she_readies():
    t = Table(["Beravor"], hand=["Campfire Tales"], allies=["Gléowine"])
    t.attach("Unexpected Courage", "Beravor").begin("planning").choose("use:beravor", "Courage")
    assert t.why_not("Beravor") == "already used this round"
    assert not t.until("7.4").offers("use:beravor")


@pytest.mark.parametrize(("copies", "defence"), [(1, 6), (2, 8)])
def test_09_each_protector_of_lorien_works_three_times_a_phase(copies, defence):
    t = Table(["Denethor"], hand=[GUARD] * 5)
    for _ in range(copies):
        t.attach("Protector of Lórien", "Denethor")
    t.begin("quest")
    while t.offers("Protector"):
        t.choose("Protector", "defence")
    assert t.stat("Denethor", "defence") == defence


def test_10_eowyn_discards_once_a_round():
    t = Table(["Éowyn"], hand=[GUARD, GUARD]).begin("quest").commit("Éowyn").until("3.3")
    t.choose("Use Éowyn").until("travel")
    assert t.quest.progress == 5 - 2
    assert t.pile("hand") == [GUARD]
    assert t.why_not("Éowyn") == "already used this round"


def test_11_will_of_the_west_leaves_the_game():
    t = Table(["Eleanor"], hand=["Will of the West", "Dwarven Tomb"], discard=[SCOUT] * 10)
    t.set("Eleanor", resources=2).begin("quest").choose("Will of the West")
    assert (len(t.state.deck), t.pile("discard"), t.kind) == (30, [], "commit")
    assert t.pile("removed") == ["Will of the West"]


def test_12_theodred_pays_for_aragorn():
    t = Table(["Aragorn", "Théodred"]).begin("quest").commit("Aragorn", "Théodred")
    t.choose("Use Théodred", "Aragorn", "Use Aragorn")
    assert (t["Aragorn"].exhausted, t["Aragorn"].resources) == (False, 0)
    assert t.quest.progress == 2 + 1 - 2


@pytest.mark.parametrize(
    ("order", "willpower"),
    [(["Use Faramir", "Sneak Attack", "pass"], 9), (["Sneak Attack", "pass", "Use Faramir"], 10)],
)
def test_13_faramir_helps_only_those_already_in_play(order, willpower):
    t = Table(["Éowyn", "Glóin"], allies=["Faramir"], hand=SNEAK, resources=1)
    t.attach("Fast Hitch", "Faramir").set("Fast Hitch", exhausted=True)
    t.begin("quest").choose(*order).commit("Éowyn", "Gandalf").until("travel")
    assert t.quest.progress == (willpower - 2) % 8


def gimli_with_a_third_restricted_card(third):
    t = Table(["Gimli", "Éowyn"], hand=["Horn of Gondor"], staging=["Shadow Key"], resources=1)
    t.attach("Citadel Plate", "Gimli").attach("Dwarven Axe", "Gimli").set("Gimli", damage=6)
    assert (t.stat("Gimli", "hit_points"), t.stat("Gimli", "attack")) == (9, 10)
    return t.begin("planning").choose(third, "Gimli")


@pytest.mark.parametrize("third", ["Horn of Gondor", "Shadow Key"])
def test_14_a_third_restricted_card_costs_one_of_the_three(third):
    t = gimli_with_a_third_restricted_card(third)
    assert (t.kind, len(t.game.question.options)) == ("discard-attachment", 3)
    assert "Gimli" not in t.choose("Citadel Plate")
    assert "Gimli" in gimli_with_a_third_restricted_card(third).choose("Dwarven Axe")


def test_15_gloin_gains_for_damage_that_he_survives():
    t = Table(["Glóin", "Gimli"], engaged=["King Spider"]).begin("combat")
    assert t.choose("pass", "Glóin", "Use Glóin")["Glóin"].resources == 3
    t = Table(["Glóin", "Gimli"], engaged=["King Spider"]).set("Glóin", damage=1).begin("combat")
    assert t.choose("pass", "Glóin").kind == "attack"


def test_16_nothing_to_do_or_nothing_to_pay_with():
    t = Table(["Beravor"], allies=["Wandering Took"], hand=["Lore of Imladris", "Stand Together"])
    t.attach("Unexpected Courage", "Beravor").set("Beravor", resources=2).begin("planning")
    assert list(t.game.question.options) == ["use:beravor", "pass"]
    assert t.why_not("Lore of Imladris") == "nobody can be healed"
    assert t.why_not("Unexpected Courage") == "its hero is ready"
    assert t.why_not("Wandering Took") == "needs another player"
    assert t.why_not("Stand Together") == "needs a Tactics hero"


def test_16_thicket_of_spears_takes_three_pools():
    def table():
        heroes = ["Gimli", "Legolas", "Thalin"]
        return Table(heroes, hand=["Thicket of Spears"], engaged=[TROLL], resources=2)

    t = table().set("Thalin", resources=0).begin("combat")
    assert t.why_not("Thicket of Spears") == "needs resources from 3 different heroes"
    t = table().begin("combat").choose("Thicket of Spears")
    assert ([hero.resources for hero in t.state.party], t.kind) == ([1, 1, 1], "attack")


def armed_legolas(enemy=ORCS, heroes=("Legolas",), **cards):
    t = Table(heroes, engaged=[enemy], resources=1, **cards).attach("Forest Snare", enemy)
    return t.attach("Blade of Gondolin", "Legolas")


def test_17_legolas_fills_the_active_location_first():
    t = armed_legolas(active="Old Forest Road").set("Old Forest Road", progress=2).begin("combat")
    t.attack(ORCS).choose("use:legolas")
    assert (t.state.active, t.quest.progress) == (None, 1)
    assert t.choose("Blade").quest.progress == 2


def test_18_what_counts_as_his_kill():
    both = ["use:legolas", "use:blade-of-gondolin", "pass"]
    t = armed_legolas(heroes=["Legolas", "Gimli"]).begin("combat").attack(ORCS, "Gimli", "Legolas")
    assert list(t.game.question.options) == both
    t = armed_legolas(hand=["Quick Strike"]).begin("combat").choose("Quick Strike")
    assert list(t.game.question.options) == both
    t = armed_legolas(hand=["Rain of Arrows"]).set(ORCS, damage=2).begin("combat").choose("Rain")
    assert (ORCS in t, t.quest.progress, t.state.round) == (False, 0, 2)


@pytest.mark.parametrize(("enemy", "damage"), [("Chieftan Ufthak", 4 - 3), ("Marsh Adder", 3 - 1)])
def test_18_the_blade_bites_only_orcs(enemy, damage):
    assert armed_legolas(enemy).begin("combat").attack(enemy)[enemy].damage == damage


def test_19_removing_progress_ignores_the_active_location():
    t = Table(["Gimli"], active="Forest Gate", progress=3, encounter=["Despair"])
    t.set("Forest Gate", progress=2).begin("quest").commit()
    assert (t.quest.progress, t["Forest Gate"].progress) == (0, 2)
    t = Table(["Gimli"], active="Forest Gate", progress=3, engaged=["Misty Mountain Goblins"])
    t.set("Forest Gate", progress=2).begin("combat").choose("Gimli")
    assert (t.quest.progress, t["Forest Gate"].progress) == (2, 2)


def test_20_surplus_progress_is_lost():
    party = ["Éowyn", "Glorfindel", "Gandalf"]
    t = Table(party[:2], allies=party[2:], active="Forest Gate", progress=6)
    t.begin("quest").commit(*party)
    assert (t.state.active, t.quest.name, t.quest.progress) == (None, "A Fork in the Road", 0)


def test_21_with_nobody_questing_all_staged_threat_counts():
    staged = ["Forest Spider", "Old Forest Road"]
    t = Table(["Gimli"], staging=staged, engaged=["King Spider"], encounter=["Forest Gate"])
    assert t.begin("quest").commit().threat == 25 + 5
