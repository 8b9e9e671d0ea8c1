"""What the campaign log keeps, and what it does to the next quest."""

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.campaign import camp, chronicle
from lonehand.games.lotr.definition import GAME
from lonehand.games.lotr.rules.stages import begin_stage
from support import soak
from support.card_table import code, names
from support.paths import FIGHTERS, LEADERS, Quest, after_wins, founded, orders, player
from support.random_decks import hopeful_bot

SPLASH = ["Aragorn", "Legolas", "Beravor", "Eleanor"]  # 12 + 9 + 10 + 7 / 2
WITH_EOWYN = ["Aragorn", "Éowyn", "Glóin"]  # 12 + 9 + 9


def pool(campaign):
    return sorted(names(card.code for card in campaign.log.pool))


def in_deck(t, name, seat=0):
    return (t.state.seats[seat].deck.contents()[code(name)]) + t.pile("hand", seat).count(name)


def theodred_falls(*others):
    return Quest(founded(), LEADERS, *others).under_way().slay("Théodred").ends()


def test_the_quests_come_in_order_and_their_scores_add_up():
    campaign = founded()._replace(orders=orders(LEADERS))
    played = []
    for score in (100, 110, 120, 130, 140):
        t = Quest(campaign).under_way()
        played.append(t.game.setup.scenario)
        campaign = t.ends(score=score)
    assert played == [
        *("passage-through-mirkwood", "journey-along-the-anduin", "escape-from-dol-guldur"),
        *("the-oath", "the-caves-of-nibin-dum"),
    ]
    assert (campaign.score, campaign.complete) == (600, True)
    with pytest.raises(BadInput, match="campaign is over"):
        Quest(campaign)


def test_a_defeat_costs_nothing_and_the_next_try_has_other_luck():
    before = after_wins(1)
    t = Quest(before, WITH_EOWYN).under_way().slay("Glóin")
    after = t.ends(won=False)
    again = Quest(after, LEADERS)
    assert (after.log, again.threat) == (before.log, 29)
    assert again.game.setup.scenario == t.game.setup.scenario
    assert again.game.setup.seed != t.game.setup.seed


def test_players_and_heroes_are_free_until_the_first_win():
    lost = Quest(founded(), LEADERS).ends(won=False)
    won = Quest(lost, FIGHTERS, WITH_EOWYN).under_way().ends()
    assert won.log.threat == (0, 0)
    with pytest.raises(BadInput, match="log is for 2 players"):
        Quest(won, FIGHTERS)


@pytest.mark.parametrize(
    ("stage", "burden"), [("01122", "Ungoliant's Swarm"), ("01121", "Lingering Venom")]
)
def test_the_passage_earns_each_a_boon_and_its_ending_a_burden(stage, burden):
    t = Quest(founded(), LEADERS, FIGHTERS).under_way()
    begin_stage(t.game, stage)
    campaign = t.ends()
    assert pool(campaign) == sorted(["Mendor's Support", "Mendor's Support", burden])
    t = Quest(campaign, LEADERS, player(FIGHTERS, left_out=["Mendor's Support"]), supply=[])
    assert [in_deck(t, "Mendor's Support", seat) for seat in (0, 1)] == [1, 0]
    out = t.zone("staging") + t.zone("resolving") + t.pile("encounter_discard")
    assert t.state.encounter_deck.contents()[code(burden)] + out.count(burden) == 1
    GAME.check(t.game)


def test_a_fallen_name_is_barred_to_everyone_in_every_version():
    campaign = Quest(founded(), LEADERS, FIGHTERS).under_way().slay("Aragorn").ends()
    assert names(campaign.log.fallen) == ["Aragorn"]
    with pytest.raises(BadInput, match="Player 2: Aragorn has fallen"):
        Quest(campaign, ["Théodred", "Glóin"], ["Gimli", "Legolas", "04053"])


def test_an_ally_of_a_fallen_name_stays_out_of_the_deck():
    campaign = Quest(founded(), ["Aragorn", "06081"]).under_way().slay("06081").ends()
    t = Quest(campaign, player(["Aragorn"], cards=["Faramir", "Gandalf"]))
    assert (in_deck(t, "Faramir"), in_deck(t, "Gandalf")) == (0, 30)


def test_an_eliminated_players_heroes_all_fall():
    t = Quest(founded(), LEADERS, FIGHTERS).under_way()
    GAME.correct(t.game, {"what": "threat", "seat": 1, "value": 50})
    assert names(t.ends().log.fallen) == FIGHTERS


def test_an_empty_place_costs_nothing_until_it_is_filled():
    t = Quest(theodred_falls(), ["Aragorn", "Glóin"]).under_way()
    assert t.game.setup.options["campaign"]["threat"] == [0]
    # One replacement and one change by choice.
    assert Quest(t.ends(), ["Aragorn", "Éowyn", "Gimli"]).threat == 12 + 9 + 11 + 2


def test_only_one_hero_changes_by_choice():
    with pytest.raises(BadInput, match="Théodred and Glóin would leave"):
        Quest(after_wins(1), ["Aragorn", "Éowyn", "Gimli"])


def test_another_version_of_a_hero_is_no_change_and_keeps_what_he_bears():
    t = Quest(after_wins(1)).under_way().attach("Valor", "Aragorn")
    t = Quest(t.ends(), ["04053", "Théodred", "Glóin"])
    assert (t.threat, t["Valor"].host) == (29, t["04053"].id)


def test_with_no_hero_left_in_the_packs_a_fallen_one_is_kept_for_the_penalty():
    others = [FIGHTERS, ["Éowyn", "Eleanor", "Dúnhere"], ["Denethor", "Glorfindel", "Beravor"]]
    campaign = theodred_falls(*others)
    with pytest.raises(BadInput, match="Théodred has fallen"):
        camp.next_quest(campaign, campaign.orders, ["Core Set", "The Hunt for Gollum"])
    kept = camp.proposed(campaign, ["Core Set"])
    assert camp.next_quest(campaign, kept, ["Core Set"]).options["campaign"]["threat"] == [1] * 4
    assert camp.mustered(campaign, kept).fallen == ()


def test_the_proposed_heir_has_the_sphere_of_the_fallen():
    assert names(camp.proposed(theodred_falls()).players[0].deck.heroes)[1] == "Prince Imrahil"


def test_splashs_fourth_hero_is_replaced_from_his_sphere_or_splash_ends():
    t = Quest(founded(), SPLASH, rules=["splash"]).under_way()
    assert t.threat == 35
    campaign = t.slay("Eleanor").ends()
    # Dúnhere is 8, so 12 + 9 + 10 + 4, and then the penalty in full.
    assert Quest(campaign, [*SPLASH[:3], "Dúnhere"], rules=["splash"]).threat == 36
    assert Quest(campaign, SPLASH[:3]).threat == 31
    with pytest.raises(BadInput, match="one hero of each sphere"):
        Quest(campaign, [*SPLASH[:3], "Gimli"], rules=["splash"])


def test_grace_tokens_follow_the_tries():
    lost = Quest(founded(), LEADERS, rules=["grace"]).ends(won=False)
    t = Quest(lost)
    assert t.game.question.prompt == "Grace of the Valar: 2 left"
    assert Quest(t.under_way().ends()).kind != "grace"


def test_lore_aragorn_goes_back_to_the_threat_with_its_penalty():
    t = Quest(after_wins(1), ["04053", "Éowyn", "Glóin"]).under_way()
    t.state.seats[0].threat = 40
    assert t.begin("refresh").choose("Use Aragorn").threat == 31


def test_wounds_heal_between_quests_unless_in_expert_mode():
    for expert, damage in ((False, 0), (True, 3)):
        t = Quest(founded(expert=expert), LEADERS).under_way().set("Aragorn", damage=3)
        assert Quest(t.ends())["Aragorn"].damage == damage


def test_an_expert_heals_a_hero_for_a_lasting_threat_of_their_own():
    t = Quest(founded(expert=True), LEADERS, FIGHTERS).under_way().set("Aragorn", damage=3)
    campaign = t.ends()
    t = Quest(campaign, player(LEADERS, healed=["Aragorn"]), FIGHTERS)
    assert t["Aragorn"].damage == 0
    assert camp.mustered(campaign, t.campaign.orders).threat == (1, 0)
    assert Quest(t.under_way().ends()).game.setup.options["campaign"]["threat"] == [1, 0]
    with pytest.raises(BadInput, match="Only a damaged hero"):
        Quest(campaign, player(LEADERS, healed=["Glóin"]), FIGHTERS)


def test_damage_that_armour_bore_does_not_kill_at_set_up():
    t = Quest(founded(expert=True), FIGHTERS).under_way().attach("Citadel Plate", "Gimli")
    assert Quest(t.set("Gimli", damage=8).ends())["Gimli"].damage == 4


def test_the_most_damaged_hero_is_the_next_prisoner():
    t = Quest(after_wins(1)).under_way().set("Glóin", damage=3).set("Aragorn", damage=2)
    campaign = t.set("Théodred", damage=0).ends()
    assert Quest(campaign).under_way().zone("prison") == ["Glóin"]
    chosen = Quest(campaign, LEADERS, rules=["choose-prisoner"]).choose("Aragorn")
    while chosen.kind != "prisoner":
        chosen.choose(chosen.options[0])
    assert chosen.choose("Théodred").zone("prison") == ["Théodred"]


def test_a_tie_for_the_prisoner_goes_by_chance_or_by_the_real_table():
    def tied(seed):
        t = Quest(after_wins(1)._replace(seed=seed)).under_way()
        return t.set("Glóin", damage=3).set("Aragorn", damage=3).set("Théodred", damage=0)

    assert set(names(tied(seed).ends().log.prisoner for seed in range(8))) == {"Aragorn", "Glóin"}
    assert tied(0).ends(prisoner=code("Glóin")).log.prisoner == code("Glóin")
    with pytest.raises(BadInput, match="prisoner"):
        tied(0).ends(prisoner=code("Théodred"))


def test_mendor_goes_on_from_dol_guldur_only_if_he_lives():
    t = Quest(after_wins(2)).under_way()
    oath = Quest(t.ends()).under_way()
    assert ("Mendor" in oath, "Appointed by Fate" in oath) == (True, False)
    assert in_deck(oath, "Mendor's Support") == 1
    oath = Quest(t.slay("Mendor").ends()).under_way()
    assert ("Mendor" in oath, in_deck(oath, "Mendor's Support")) == (False, 0)


@pytest.mark.parametrize(("tokens", "guilty"), [(5, False), (6, True)])
def test_the_oath_keeps_its_adaptations_and_six_rounds_bring_guilt(tokens, guilty):
    t = Quest(founded("dark-of-mirkwood"), LEADERS).choose("The Power of Spirit", "Glóin")
    campaign = t.under_way().set("41050", resources=tokens).ends()
    expected = ["Guilty Conscience"] * guilty + ["Stalking Goblin", "The Power of Spirit"]
    assert pool(campaign) == expected
    t = Quest(campaign).choose("Aragorn")  # before any card is drawn, and on any hero
    assert (t.kind, t["The Power of Spirit"].host) == ("mulligan", "aragorn")
    assert in_deck(t, "The Power of Spirit") == 0


def test_an_adaptations_action_stays_spent_after_a_win_only():
    t = Quest(founded("dark-of-mirkwood"), LEADERS).choose("The Power of Spirit", "Glóin")
    t.choose("Use The Power of Spirit")
    again = Quest(t.ends(won=False)).choose("The Power of Spirit", "Glóin")
    assert again.offers("Use The Power of Spirit")
    caves = Quest(t.ends()).under_way()
    assert caves.why_not("The Power of Spirit") == "already used in this campaign"


@pytest.mark.parametrize(("threat", "legacy"), [(39, ["Ranger Sense"]), (40, [])])
def test_ending_the_caves_under_40_threat_leaves_ranger_sense(threat, legacy):
    t = Quest(after_wins(1, LEADERS, FIGHTERS, path="dark-of-mirkwood")).under_way()
    t.state.seats[1].threat = threat
    sequel = Quest(founded(after=t.ends()), LEADERS)
    assert names(sequel.campaign.legacy) == legacy
    assert in_deck(sequel, "Ranger Sense") == len(legacy)


def test_a_boon_that_is_given_up_leaves_the_pool():
    t = Quest(founded()._replace(legacy=(code("Ranger Sense"),)), LEADERS).under_way()
    t.state.hand.append(code("Ranger Sense"))
    t.begin("planning").choose("play:ranger-sense:look")
    assert "Ranger Sense" not in pool(t.ends())


def test_mendor_joins_the_campaign_after_the_core_one():
    sequel = founded("dark-of-mirkwood", after=after_wins(3, path="core"))
    t = Quest(sequel, LEADERS, FIGHTERS).under_way()
    assert ("Mendor" in t, in_deck(t, "Mendor's Support", 1)) == (True, 1)
    with pytest.raises(BadInput, match="completed"):
        founded(after=after_wins(1))


def test_a_real_table_is_told_what_to_shuffle_in():
    t = Quest(after_wins(1), LEADERS, supply=["player-deck", "encounter-deck"])
    assert "Shuffle Mendor's Support into your deck." in t.log
    assert "Shuffle Lingering Venom into the encounter deck." in t.log


def test_the_chronicle_tells_what_each_win_wrote():
    campaign = Quest(theodred_falls(), WITH_EOWYN).under_way().ends(won=False)
    t = Quest(campaign).under_way().attach("Scarred", "Éowyn").set("Glóin", damage=3)
    told = [
        (part, tries, [e.text for e in entries])
        for _, part, tries, entries in chronicle.chapters(t.ends())
    ]
    assert told == [
        (1, 1, ["Théodred has fallen.", "Boon: Mendor's Support.", "Burden: Lingering Venom."]),
        (2, 1, []),
        (
            2,
            2,
            [
                "Burden: Scarred, on Éowyn.",
                "Glóin will be the prisoner.",
                "New heroes have brought the threat penalty to +1.",
            ],
        ),
    ]


@pytest.mark.parametrize("wins", range(5))
def test_random_play_of_each_part_keeps_every_card(wins, soak_games):
    for seed in range(soak_games(4)):
        parties = [LEADERS, FIGHTERS, ["Éowyn"], ["Beravor", "Denethor"]][: 1 + seed % 4]
        players = [player(party, ["Gandalf", "Ever Vigilant"]) for party in parties]
        campaign = after_wins(wins, *players, seed=seed)
        setup = camp.next_quest(campaign, campaign.orders)
        soak.play_checked(GAME, setup, audit=seed % 10 == 1, bot=hopeful_bot(seed))
    soak.assert_reloading_changes_nothing(GAME, setup)
    rolled, at_a_table = soak.feed_to_table(GAME, setup, hopeful_bot(seed))
    assert rolled.result == at_a_table.result
