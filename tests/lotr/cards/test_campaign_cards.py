"""The campaign cards of Mirkwood Paths, and their boons and burdens."""

import pytest

from lonehand.games import strategy
from lonehand.games.lotr.printed import Sphere, Trait
from lonehand.games.lotr.rules.modifiers import has
from lonehand.games.lotr.rules.position import leave_play
from support.card_table import Table, code, names
from support.paths import FIGHTERS, LEADERS, Quest, after_wins, founded

PASSAGE, ANDUIN, OATH = "01129", "01130", "41050"


def with_card(t, campaign_card):
    t.put(campaign_card, "campaign")
    return t


def hosts(t, name):
    return sorted(card.host for card in t.state.attached if card.name == name)


def test_passage_through_mirkwood_brings_mendor_who_follows_the_first_player():
    t = Quest(founded(), LEADERS, FIGHTERS)
    assert (t["Mendor"].zone, t["Mendor"].controller) == ("party", 0)
    assert t.begin("refresh").until("planning")["Mendor"].controller == 1


@pytest.mark.parametrize("campaign_card", [PASSAGE, ANDUIN])
def test_losing_mendor_loses_the_game(campaign_card):
    t = with_card(Table(["Gimli"], allies=["Mendor"], engaged=["Hill Troll"]), campaign_card)
    t.begin("combat").until("defend").choose("Mendor")
    while t.kind == "order":
        t.choose(t.options[0])
    assert (t.result.won, t.result.cause) == (False, "Mendor is lost")


def test_mendor_otherwise_only_leaves_the_game():
    t = Table(["Gimli"], allies=["Mendor"], engaged=["Hill Troll"])
    t.begin("combat").until("defend").choose("Mendor")
    assert (t.result, t.pile("removed"), t.pile("encounter_discard")) == (None, ["Mendor"], [])


def test_mendor_readies_after_a_stage_and_then_everyone_draws():
    t = Table(["Éowyn"], allies=["Mendor"], progress=7).seat(["Gimli"]).begin("quest")
    t.commit("Éowyn", "Mendor").commit().until("response").choose("Mendor")
    assert not t["Mendor"].exhausted
    assert [len(t.pile("hand", seat)) for seat in (0, 1)] == [1, 1]


def test_mendors_support_is_played_once_a_round_at_the_table():
    t = Table(["Gimli"], allies=["Mendor"], hand=["Mendor's Support"])
    t.seat(["Éowyn"], hand=["Mendor's Support"]).begin("planning").choose("Mendor's Support")
    assert not t.until("action").offers("Play Mendor's Support")
    t.until("commit")
    assert [t.stat("Mendor", stat) for stat in ("willpower", "attack", "defence")] == [3, 3, 3]


def on_the_anduin(**table):
    t = Table(aside=["Valor"] * 3 + ["Scarred"] * 4, engaged=["Hill Troll"], **table)
    return with_card(t.seat(["Éowyn"]), ANDUIN)


def test_journey_along_the_anduin_sets_four_of_each_aside():
    assert sorted(Quest(after_wins(1)).pile("aside")) == ["Scarred"] * 4 + ["Valor"] * 4


def test_a_slain_troll_earns_each_player_valor_one_to_a_hero():
    t = on_the_anduin(heroes=["Gimli", "Aragorn"], allies=["Beorn"]).attach("Valor", "Gimli")
    t.set("Hill Troll", damage=8).begin("combat").until("defend").choose("Beorn")
    t.attack("Hill Troll", "Gimli", "Aragorn")
    t.choose("pass")  # Gimli's own Valor
    t.until("response").choose("Journey Along the Anduin")
    assert hosts(t, "Valor") == ["aragorn", "eowyn", "gimli"]


def test_only_a_trolls_first_kill_scars_each_player():
    t = on_the_anduin(heroes=["Gimli", "Aragorn"], allies=["Beorn", "Faramir", "Snowbourn Scout"])
    t.begin("combat").until("defend").choose("Beorn")
    assert hosts(t, "Scarred") == []
    t.begin("refresh").begin("combat").until("defend").choose("Faramir").until("order")
    t.choose("a-troll-kills")
    t.choose("Aragorn")
    assert hosts(t, "Scarred") == ["aragorn", "eowyn"]
    t.begin("refresh").begin("combat").until("defend").choose("Snowbourn Scout").until("order")
    assert t.options == ["hill-troll", "scarred"]
    assert hosts(t, "Scarred") == ["aragorn", "eowyn"]


def test_scarred_raises_threat_for_your_own_characters_only():
    t = Table(["Gimli"], allies=["Snowbourn Scout"], engaged=["Dol Guldur Orcs"])
    t.attach("Scarred", "Gimli").seat(["Éowyn"]).attach("Scarred", "Éowyn", seat=1)
    t.set("Dol Guldur Orcs", damage=2).begin("combat").until("defend").choose("Snowbourn Scout")
    assert t.threats == [26, 25]
    t.until("attack").choose("Dol Guldur Orcs")
    assert "Dol Guldur Orcs" not in t
    assert t.threats[0] - t.threats[1] == 1


def test_valor_heals_its_hero_and_wounds_the_enemy():
    t = Table(["Aragorn"], engaged=["Dol Guldur Orcs"]).attach("Valor", "Aragorn")
    t.set("Dol Guldur Orcs", damage=2).begin("combat").until("defend").choose("pass")
    t.until("attack").choose("Dol Guldur Orcs")
    assert t["Aragorn"].damage == 2
    t.until("response").choose("Valor")
    assert (t["Aragorn"].damage, "Dol Guldur Orcs" in t) == (1, False)


def test_a_permanent_card_is_never_discarded_and_leaves_the_game_with_its_hero():
    t = Table(["Gimli", "Aragorn"], engaged=["Dol Guldur Orcs"], encounter=["Forest Spider"])
    t.attach("Valor", "Gimli").attach("Scarred", "Gimli").attach("Dwarven Axe", "Gimli")
    t.begin("combat").until("defend").choose("Aragorn")
    assert t.pile("discard") == ["Dwarven Axe"]
    leave_play(t.game, [t["Valor"]])
    assert hosts(t, "Valor") == ["gimli"]
    leave_play(t.game, [t["Gimli"]])
    assert t.pile("removed") == ["Valor", "Scarred"]


def in_dol_guldur():
    anduin = Quest(after_wins(1)).under_way().set("Glóin", damage=3).attach("Scarred", "Glóin")
    return Quest(anduin.ends()).choose("Glóin").under_way()


def test_escape_from_dol_guldur_holds_mendor_and_the_prisoners_attachments():
    t = in_dol_guldur()
    assert (t.zone("prison"), t.zone("out-of-play")) == (["Glóin"], ["Mendor"])
    assert (t["Scarred"].facedown, t["Appointed by Fate"].facedown) == (True, True)
    assert "destroyed" not in t.state.abilities


def test_the_first_objective_frees_mendor_and_the_rescue_turns_the_attachments_up():
    t = in_dol_guldur()
    t.state.move(t["Gandalf's Map"], "staging")
    t.begin("planning").choose("Gandalf's Map", "Aragorn").until("response").choose("Dol Guldur")
    assert (t["Mendor"].zone, t["Mendor"].damage) == ("party", 1)
    t.state.move(t["Glóin"], "party")
    t.game.type.correct(t.game, {"what": "damage", "card": "gloin", "value": 1})
    assert (t["Scarred"].facedown, t["Appointed by Fate"].facedown) == (False, False)


def test_appointed_by_fate_adds_a_resource():
    t = Table(["Gimli", "Aragorn"]).attach("Appointed by Fate", "Gimli").begin("resource")
    assert (t["Gimli"].resources, t["Aragorn"].resources) == (2, 1)


def test_ungoliants_swarm_exhausts_two_as_it_engages():
    t = Table(LEADERS, staging=["Ungoliant's Swarm"], threat=33).begin("encounter")
    t.until("exhaust").choose("Aragorn", "Glóin")
    assert [t[name].exhausted for name in LEADERS] == [True, False, True]


def test_ungoliants_swarm_as_a_shadow_engages_you():
    t = Table(["Gimli", "Aragorn"], engaged=["Dol Guldur Orcs"], encounter=["Ungoliant's Swarm"])
    t.begin("combat").until("defend").choose("Gimli")
    assert (t.engaged(0), t["Aragorn"].exhausted) == (
        ["Dol Guldur Orcs", "Ungoliant's Swarm"],
        True,
    )


def test_lingering_venom_is_each_players_choice_and_surges():
    t = Table(LEADERS, encounter=["Lingering Venom"]).seat(FIGHTERS)
    t.set("Aragorn", damage=1).set("Glóin", damage=1).set("Gimli", damage=2).set("Thalin", damage=1)
    t.begin("quest").commit().commit().until("choice").choose("exhaust", "damage")
    assert [t[name].exhausted for name in LEADERS] == [True, False, True]
    assert ([t[name].damage for name in FIGHTERS], len(t.zone("staging"))) == ([4, 0, 1], 2)


def test_lingering_venom_with_nobody_to_exhaust_must_deal_its_damage():
    t = Table(["Gimli"], encounter=["Lingering Venom"]).begin("quest").commit()
    assert t["Gimli"].damage == 2


def test_lingering_venom_as_a_shadow_exhausts_the_damaged():
    t = Table(LEADERS, engaged=["Dol Guldur Orcs"], encounter=["Lingering Venom"])
    t.set("Théodred", damage=1).begin("combat").until("defend").choose("Aragorn")
    assert [t[name].exhausted for name in LEADERS] == [True, True, False]


def test_the_oath_gives_each_player_another_adaptation_and_counts_the_rounds():
    t = Quest(founded("dark-of-mirkwood"), LEADERS, FIGHTERS).choose("The Fervor of Lore", "Glóin")
    assert (t.asked, len(t.options)) == (1, 3)
    t.choose("The Power of Spirit", "Gimli")
    assert has(t.game, t["Glóin"], Sphere.LORE)
    assert has(t.game, t["Gimli"], Sphere.SPIRIT)
    assert t.state.encounter_deck.contents()[code("Stalking Goblin")] == 1
    assert t.begin("refresh").until("planning")[OATH].resources == 1


def test_the_caves_of_nibin_dum_add_a_card_to_each_hand_and_one_to_the_encounter_deck():
    t = Quest(after_wins(1, LEADERS, FIGHTERS, path="dark-of-mirkwood"))
    t.choose("Aragorn", "Gimli", "keep", "mulligan")
    assert [t.pile("hand", seat)[6:] for seat in (0, 1)] == [["No Time to Waste!"]] * 2
    assert t.state.encounter_deck.contents()[code("Shiny Distraction")] == 1


@pytest.mark.parametrize(
    ("deck", "discard", "left"), [(1, 1, (0, 1)), (0, 1, (0, 0)), (0, 0, (0, 0))]
)
def test_stalking_goblin_fetches_a_sniper_from_the_first_place_that_has_one(deck, discard, left):
    snipers = {"encounter": ["41020"] * deck, "encounter_discard": ["41020"] * discard}
    t = Table(["Gimli"], staging=["Stalking Goblin"], **snipers).begin("encounter")
    t.until("engage").choose("Stalking Goblin").until("defend")
    assert t.zone("staging") == ["Goblin Sniper"]
    assert (t.state.encounter_deck.unaccounted()["41020"], len(t.pile("encounter_discard"))) == left


def test_stalking_goblin_as_a_shadow_is_staged():
    t = Table(["Gimli"], engaged=["Dol Guldur Orcs"], encounter=["Stalking Goblin"])
    assert t.begin("combat").until("defend").choose("Gimli").zone("staging") == ["Stalking Goblin"]


def test_shiny_distraction_sells_resources_for_threat():
    t = Table(LEADERS, encounter=["Shiny Distraction"]).seat(FIGHTERS).begin("quest")
    t.commit("Aragorn").commit().until("choice").choose("yes")
    assert t.threats == [31, 26]
    t.choose("no")
    assert [t[name].resources for name in LEADERS + FIGHTERS] == [1, 1, 1, 0, 0, 0]


def test_guilty_conscience_weighs_on_the_dearest_hero_until_he_pays():
    t = Table(FIGHTERS, encounter=["Guilty Conscience"]).seat(["Aragorn"]).begin("quest")
    t.commit().commit()
    assert t["Guilty Conscience"].host == "aragorn"
    assert has(t.game, t["Guilty Conscience"], Trait.ADAPTATION)
    before = t.threats
    t.begin("refresh").until("commit")
    assert t.threats == [before[0] + 1, before[1] + 3]
    t.set("Aragorn", resources=2).begin("planning")
    assert t.asked == 1
    t.choose("Guilty Conscience")
    assert (t.pile("encounter_discard"), t["Aragorn"].resources) == (["Guilty Conscience"], 0)


def adapted(adaptation, **table):
    return Table(["Gimli", "Aragorn"], **table).attach(adaptation, "Gimli")


def test_the_fervor_of_lore_heals_a_hero_once():
    t = adapted("The Fervor of Lore", hand=["Gandalf"] * 6).set("Aragorn", damage=4)
    t.begin("planning").choose("The Fervor of Lore")
    assert (t["Aragorn"].damage, len(t.pile("hand"))) == (0, 3)
    assert t.set("Gimli", damage=1).why_not("41044") == "already used in this campaign"


def test_the_might_of_tactics_trades_one_damage_for_three():
    t = adapted("The Might of Tactics", engaged=["Hill Troll"]).begin("planning")
    t.choose("The Might of Tactics")
    assert (t["Gimli"].damage, t["Hill Troll"].damage) == (1, 3)
    assert has(t.game, t["Gimli"], Sphere.TACTICS)


def test_the_power_of_spirit_exhausts_its_hero_for_three_progress():
    t = adapted("The Power of Spirit", staging=["Forest Gate"]).begin("planning")
    t.choose("The Power of Spirit")
    assert (t["Gimli"].exhausted, t["Forest Gate"].progress) == (True, 3)


def test_the_secret_of_leadership_readies_a_hero_for_a_resource():
    t = adapted("The Secret of Leadership", resources=1).set("Aragorn", exhausted=True)
    t.begin("planning").choose("The Secret of Leadership")
    assert (t["Gimli"].resources, t["Aragorn"].exhausted) == (0, False)
    assert has(t.game, t["Gimli"], Sphere.LEADERSHIP)


def test_no_time_to_waste_draws_or_lowers_every_threat_for_a_reveal():
    t = Table(["Gimli"], hand=["No Time to Waste!"] * 2, deck=["Faramir"]).seat(["Aragorn"])
    t.begin("planning")
    assert t.game.question.about == "3.1"
    t.choose("play:no-time-to-waste:draw", "play:no-time-to-waste:lower-threat")
    assert (t.threats, len(t.zone("staging")), t.pile("hand")) == ([22, 22], 1, ["Faramir"])
    assert t.pile("removed") == t.pile("discard") == ["No Time to Waste!"]


def test_ranger_sense_takes_one_of_four_and_orders_the_rest():
    top = ["Faramir", "Gandalf", "Beorn", "Feint"]
    t = Table(["Gimli"], hand=["Ranger Sense"], deck=top).begin("planning")
    t.choose("play:ranger-sense:look", "Beorn", "Feint", "Faramir")
    assert (t.pile("hand"), t.pile("removed")) == (["Beorn"], ["Ranger Sense"])
    assert names(t.state.deck.top) == ["Feint", "Faramir", "Gandalf"]


def test_valor_is_no_condition_to_discard():
    t = Table(["Beravor"], hand=["Miner of the Iron Hills"], resources=2).attach("Valor", "Beravor")
    assert t.begin("planning").choose("Play Miner of the Iron Hills").kind != "response"


@pytest.mark.parametrize(("campaign_card", "defender"), [(PASSAGE, "gimli"), (OATH, "mendor")])
def test_the_bot_spends_mendor_only_where_the_game_can_spare_him(campaign_card, defender):
    t = with_card(Table(["Gimli"], allies=["Mendor"], engaged=["Hill Troll"]), campaign_card)
    t.attach("Citadel Plate", "Gimli").set("Gimli", damage=4).begin("combat").until("defend")
    assert strategy("lotr").player()(t.game, t.game.question) == defender
