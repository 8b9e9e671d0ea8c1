"""Core Set: Lore. Unless a test says otherwise, staging reveals a location of threat 2."""

import pytest

from support.card_table import Table, names

GUARD, ORCS, TROLL = "Guard of the Citadel", "Dol Guldur Orcs", "Hill Troll"
GATE, DECK = "Forest Gate", ["Feint", "Beorn", "Hasty Stroke", "Faramir"]
MINER, SMITH = "Miner of the Iron Hills", "Erebor Hammersmith"


@pytest.mark.parametrize(("moves", "revealed"), [("yes", GATE), ("no", TROLL)])
def test_denethor_may_bury_the_next_card(moves, revealed):
    t = Table(["Denethor", "Gimli"], encounter=[TROLL, GATE]).begin("quest").choose("Use Denethor")
    assert TROLL in t.game.question.prompt
    assert t.choose(moves).commit().zone("staging") == [revealed]
    assert names(t.state.encounter_deck.bottom) == ([TROLL] if moves == "yes" else [])


def test_denethor_cannot_be_rid_of_the_last_card():
    t = Table(["Denethor", "Gimli"], encounter=[TROLL], encounter_discard=[GATE], filler=0)
    assert t.begin("quest").choose("Use Denethor", "yes").commit().zone("staging") == [TROLL]


def test_glorfindel_heals_one_a_round_from_his_own_pool():
    t = Table(["Glorfindel", "Gimli"], allies=["Beorn"], resources=2).set("Beorn", damage=3)
    t.begin("planning").choose("Use Glorfindel")
    assert (t["Beorn"].damage, t["Glorfindel"].resources, t["Gimli"].resources) == (2, 1, 2)
    assert t.why_not("Glorfindel") == "already used this round"


def test_beravor_draws_two():
    t = Table(["Beravor", "Gimli"], deck=DECK).begin("planning").choose("Use Beravor")
    assert (t.pile("hand"), t["Beravor"].exhausted) == (DECK[:2], True)


@pytest.mark.parametrize("points", [1, 2])
def test_daughter_of_the_nimrodel_heals_a_hero_of_up_to_two(points):
    t = Table(["Gimli"], allies=["Daughter of the Nimrodel", GUARD])
    t.set("Gimli", damage=3).set(GUARD, damage=1).begin("planning").choose("Use Daughter")
    t.choose(str(points))
    assert (t["Gimli"].damage, t[GUARD].damage, t["Daughter of the Nimrodel"].exhausted) == (
        3 - points,
        1,
        True,
    )


def test_erebor_hammersmith_takes_back_the_topmost_attachment():
    discard = ["Dwarven Axe", "Citadel Plate", "Feint"]
    t = Table(["Glorfindel"], hand=[SMITH], discard=discard, resources=2).begin("planning")
    assert t.choose(f"Play {SMITH}", f"Use {SMITH}").pile("hand") == ["Citadel Plate"]


def test_henamarth_riversong_sees_the_next_card_and_leaves_it():
    t = Table(["Gimli"], allies=["Henamarth Riversong"], encounter=[TROLL]).begin("quest")
    assert f"{TROLL} is seen in the encounter deck." in t.choose("Use Henamarth").log
    assert t.commit().zone("staging") == [TROLL]


def test_henamarth_riversong_does_not_empty_the_deck_by_looking():
    cards = {"encounter": [TROLL], "encounter_discard": [GATE], "filler": 0}
    t = Table(["Gimli"], allies=["Henamarth Riversong"], **cards).begin("quest")
    assert t.choose("Use Henamarth").pile("encounter_discard") == [GATE]


def test_miner_of_the_iron_hills_discards_any_condition():
    t = Table(["Glorfindel"], hand=[MINER], resources=2)
    for attachment in ("Caught in a Web", "The Favor of the Lady", "Dwarven Axe"):
        t.attach(attachment, "Glorfindel")
    t.begin("planning").choose(f"Play {MINER}", f"Use {MINER}")
    assert t.options == ["caught-in-a-web", "the-favor-of-the-lady"]
    assert t.choose("Caught in a Web").pile("encounter_discard") == ["Caught in a Web"]


def test_miner_of_the_iron_hills_need_not_discard_your_own():
    t = Table(["Glorfindel"], hand=[MINER], resources=2).attach("Dark Knowledge", "Glorfindel")
    assert "Dark Knowledge" in t.begin("planning").choose(f"Play {MINER}", "pass")


def test_gleowine_draws_one():
    t = Table(["Gimli"], allies=["Gléowine"], deck=DECK).begin("planning").choose("Use Gléowine")
    assert (t.pile("hand"), t["Gléowine"].exhausted) == (DECK[:1], True)


def test_lore_of_imladris_heals_one_character_completely():
    t = Table(["Beravor"], allies=["Beorn"], hand=["Lore of Imladris"], resources=2)
    t.set("Beorn", damage=5).set("Beravor", damage=1).begin("planning")
    t.choose("Lore of Imladris", "Beorn")
    assert (t["Beorn"].damage, t["Beravor"].damage) == (0, 1)


def test_loriens_wealth_draws_three():
    t = Table(["Glorfindel"], hand=["Lórien's Wealth"], deck=DECK, resources=3).begin("planning")
    assert t.choose("Lórien's Wealth").pile("hand") == DECK[:3]


@pytest.mark.parametrize(
    ("event", "threat"), [("Radagast's Cunning", 5 + 2), ("Secret Paths", 3 + 2)]
)
def test_radagasts_cunning_and_secret_paths_silence_one_card_for_one_quest(event, threat):
    t = Table(["Glorfindel"], staging=["Marsh Adder", "The Brown Lands"], hand=[event], resources=1)
    assert t.begin("planning").state.phase == "quest"
    assert t.choose(event).commit().threat == 25 + threat
    assert t.commit().threat == 25 + threat + 1 + (3 + 5 + 2 + 2)


def test_gandalfs_search_takes_one_of_x_and_stacks_the_rest():
    t = Table(["Glorfindel"], hand=["Gandalf's Search"], deck=DECK, resources=4).begin("planning")
    assert t.choose("Gandalf's Search").options == ["1", "2", "3", "4"]
    assert t.choose("3").options == ["feint", "beorn", "hasty-stroke"]
    t.choose("Beorn", "Hasty Stroke")
    assert (t.pile("hand"), t["Glorfindel"].resources) == (["Beorn"], 1)
    assert names(t.state.deck.top) == ["Hasty Stroke", "Feint", "Faramir"]


def test_beorns_hospitality_heals_heroes_only():
    t = Table(["Beravor", "Gimli"], allies=["Beorn"], hand=["Beorn's Hospitality"], resources=5)
    for name in ("Beravor", "Gimli", "Beorn"):
        t.set(name, damage=3)
    t.begin("planning").choose("Beorn's Hospitality")
    assert [t[name].damage for name in ("Beravor", "Gimli", "Beorn")] == [0, 0, 3]


def test_forest_snare_holds_an_engaged_enemy():
    t = Table(["Glorfindel"], engaged=[TROLL], staging=["Marsh Adder"], hand=["Forest Snare"])
    t.set("Glorfindel", resources=3).begin("planning").choose("Forest Snare").until("attack")
    assert (t["Forest Snare"].host, t["Glorfindel"].damage) == ("hill-troll", 0)


def test_protector_of_lorien_buys_willpower_or_defence_for_a_phase():
    t = Table(["Glorfindel"], hand=DECK).attach("Protector of Lórien", "Glorfindel").begin("quest")
    t.choose("Use Protector", "Feint", "willpower", "Use Protector", "Beorn", "defence")
    assert (t.stat("Glorfindel", "willpower"), t.stat("Glorfindel", "defence")) == (3 + 1, 1 + 1)
    assert t.until("travel").stat("Glorfindel", "willpower") == 3


def test_dark_knowledge_costs_willpower():
    t = Table(["Glorfindel"], hand=["Dark Knowledge"], resources=1).begin("planning")
    assert t.choose("Dark Knowledge").stat("Glorfindel", "willpower") == 3 - 1


def test_dark_knowledge_shows_one_shadow_card():
    t = Table(["Gimli"], engaged=[TROLL, ORCS], encounter=["Wargs", "Despair"])
    t.attach("Dark Knowledge", "Gimli").begin("combat").choose(f"Shadow card on {ORCS}")
    assert (t.log[-1], t.kind) == (f"Despair is the shadow card of {ORCS}.", "next-attacker")


@pytest.mark.parametrize(("before", "after"), [(3, 1), (1, 0)])
def test_self_preservation_heals_its_hero_or_ally_of_two(before, after):
    t = Table(["Glorfindel"], allies=["Beorn"], hand=["Self Preservation"], resources=3)
    t.set("Beorn", damage=before).begin("planning").choose("Play Self Preservation", "Beorn")
    assert t.choose("Use Self Preservation")["Beorn"].damage == after
    assert t["Self Preservation"].exhausted
