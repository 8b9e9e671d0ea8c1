"""The 25 rulings for two to four players. A, B and C sit clockwise, and A is first player."""

import pytest

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.rules.ending import score_terms
from support.card_table import Table, code

A, B, C = range(3)
GUARD, ORCS, TROLL = "Guard of the Citadel", "Dol Guldur Orcs", "Hill Troll"
SPIDER, STEWARD, TOOK = "Forest Spider", "Steward of Gondor", "Wandering Took"
ANDUIN, GOLLUM = "journey-along-the-anduin", "02130"


def three(**cards):
    return Table(["Gimli"], **cards).seat(["Thalin"]).seat(["Dúnhere"])


def nobody_quests(t):
    for _ in [seat for seat in t.state.seats if not seat.eliminated]:
        t.commit()
    return t


def revealed(t):
    return sum(line.startswith("Revealed") for line in t.log)


def test_1_no_hero_twice_and_a_card_for_each_player_at_set_up():
    with pytest.raises(
        BadInput, match="Aragorn is unique, and is a hero of both player 1 and player 2"
    ):
        Table.dealt(ANDUIN, ["Aragorn"], partners=[["Gimli", "Aragorn"]])
    cards = ["Gladden Fields", "Wargs", "The East Bight"]
    t = Table.dealt(ANDUIN, ["Gimli"], partners=[["Thalin"], ["Dúnhere"]], encounter=cards)
    assert t.zone("staging") == [*cards, TROLL]


def test_2_the_token_moves_before_the_refresh_window():
    tales = {"hand": ["Campfire Tales"], "resources": 1}
    t = Table(["Glóin"], **tales).seat(["Théodred"], **tales).seat(["Dúnhere"]).begin("refresh")
    assert (t.game.question.about, t.asked) == ("7.4", B)
    leaders = {}
    while t.state.round < 5:
        t.until("commit")
        leaders[t.state.round] = t.asked
        for seat in t.state.seats:
            seat.threat = 0
        nobody_quests(t)
    assert leaders == {2: B, 3: C, 4: A, 5: B}


def test_3_a_player_who_passed_may_act_after_another_has():
    t = Table(["Éowyn"], hand=[GUARD]).seat(["Glóin"], hand=["Campfire Tales"], resources=1)
    t.begin("travel").choose("pass", "Campfire Tales")
    assert (len(t.pile("hand", A)), len(t.pile("hand", B))) == (2, 1)
    assert (t.game.question.about, t.asked) == ("4.2", A)
    assert (t.choose("pass").game.question.about, t.asked) == ("4.2", B)
    assert t.choose("pass").game.question.about == "5.2"


def test_4_a_planning_turn_never_comes_back():
    t = Table(["Glóin"], hand=["Sneak Attack"], resources=3).seat(["Denethor"], allies=["Gléowine"])
    t.begin("planning").choose("pass")  # B's actions, in A's turn
    assert (t.state.turn, t.asked) == (B, B)
    t.choose("Use Gléowine", "Player 1")
    assert (t.asked, t.offers(f"Play {GUARD}"), t.offers("Sneak Attack")) == (A, False, True)
    assert t.why_not(GUARD) == "only in your own planning turn"


def test_5_an_attachment_given_is_controlled_by_its_bearer_and_owned_by_its_giver():
    t = Table(["Glóin"], hand=[STEWARD, STEWARD], resources=4, encounter=[SPIDER])
    t.seat(["Éowyn"], engaged=[ORCS]).begin("planning").choose(f"Play {STEWARD}", "Éowyn")
    assert (t.asked, t.offers(f"Use {STEWARD}")) == (B, True)
    assert (t.choose("pass").asked, t.options) == (A, ["use:eowyn", "pass"])
    t.begin("combat").until("defend").choose("Éowyn").until("7.4")
    assert (t.pile("discard", A), t.pile("discard", B)) == ([STEWARD], [])


@pytest.mark.parametrize(("first", "gets"), [(A, 0), (B, 1)])
def test_6_theodred_reaches_only_heroes_already_committed(first, gets):
    t = Table(["Théodred"]).seat(["Éowyn"])
    t.state.first = first
    t.begin("quest").choose(*(["Éowyn"] if first == B else []), "Théodred", "Use Théodred")
    t.choose("Éowyn")
    assert (t["Éowyn"].resources, t["Théodred"].resources) == (gets, 1 - gets)


def test_7_each_player_may_discard_once_for_eowyn():
    hand = [GUARD, GUARD]
    t = Table(["Éowyn"], hand=hand).seat(["Gimli"], hand=hand).seat(["Thalin"], hand=hand)
    t.begin("quest").choose("Use Éowyn", "Use Éowyn", "Use Éowyn")
    assert (t.stat("Éowyn", "willpower"), t.kind) == (7, "commit")
    assert [len(t.pile("hand", seat)) for seat in (A, B, C)] == [1, 1, 1]


def test_8_a_failed_quest_costs_every_player_the_whole_difference():
    t = Table(["Glorfindel"], threat=29, staging=["Gladden Fields"]).seat(["Gimli"], threat=32)
    assert t.begin("quest").commit("Glorfindel").commit().threats == [33, 36]


def test_9_massing_at_night_reveals_one_more_for_each_player():
    assert revealed(nobody_quests(three(encounter=["Massing at Night"]).begin("quest"))) == 6


def test_10_a_staging_step_keeps_its_count_when_a_player_goes_out():
    t = three(encounter=["Cavern Guardian"])
    t.state.seats[B].threat = 49
    t.begin("quest").commit("Gimli").commit().commit("Dúnhere")
    assert (t.state.seats[B].eliminated, revealed(t)) == (True, 3)
    assert "Player 3's threat rises by 1 to 26 (Cavern Guardian, Doomed)." in t.log
    assert revealed(nobody_quests(t)) == 3 + 2


def test_11_thresholds_are_each_players_own():
    t = Table(["Gimli"], threat=34, encounter=["Caught in a Web"]).seat(
        ["Thalin", "Dúnhere"], threat=34
    )
    nobody_quests(t.begin("quest"))
    assert (t.kind, t.asked) == ("player", A)
    assert (t.choose("Player 2").asked, t.options) == (B, ["thalin", "dunhere"])
    t = Table(["Gimli"], threat=34, encounter=["Evil Storm"]).seat(["Thalin"], threat=35)
    nobody_quests(t.begin("quest"))
    assert (t["Gimli"].damage, t["Thalin"].damage) == (0, 1)


def test_12_a_travel_cost_is_paid_by_whom_it_names():
    staging = ["Great Forest Web", "Necromancer's Pass", "Forest Gate"]
    t = Table(["Gimli"], staging=staging, hand=[GUARD]).seat(["Thalin"], hand=[GUARD] * 6)
    assert t.set("Thalin", exhausted=True).begin("travel").options == ["forest-gate", "pass"]
    assert t.why_not("Great Forest Web") == "Player 2 needs a ready hero"


@pytest.mark.parametrize(
    ("first", "of_a", "of_b"),
    [
        (A, [TROLL, SPIDER], ["Chieftan Ufthak", "Wargs"]),
        (B, [TROLL, "Wargs"], ["Chieftan Ufthak", SPIDER]),
    ],
)
def test_13_engagement_checks_go_round(first, of_a, of_b):
    staging = ["Hummerhorns", "Chieftan Ufthak", TROLL, SPIDER, "Wargs"]
    t = Table(["Gimli"], threat=30, staging=staging).seat(["Thalin"], threat=36)
    t.state.first = first
    t.begin("encounter").choose("pass", "pass")
    assert (t.engaged(A), t.engaged(B), t.zone("staging")) == (of_a, of_b, ["Hummerhorns"])


def test_14_the_first_players_enemies_get_their_shadow_cards_first():
    t = Table(["Gimli"], engaged=[ORCS, SPIDER], filler=2).seat(["Thalin"], engaged=[TROLL])
    assert [card.host for card in t.begin("combat").state.shadows] == [
        "forest-spider",
        "dol-guldur-orcs",
    ]


def test_15_the_attacked_player_suffers_whoever_defends():
    t = Table(["Gimli"], engaged=[TROLL]).seat(["Thalin"], allies=["Gondorian Spearman"])
    assert (t.begin("combat").choose("pass").asked, t.options) == (
        B,
        ["gondorian-spearman", "pass"],
    )
    t.choose("Gondorian Spearman", "Use Gondorian Spearman")
    assert (t[TROLL].damage, t.pile("discard", B)) == (1, ["Gondorian Spearman"])
    assert t.threats == [25 + 4, 25]


def defended_by_aragorn(shadow):
    t = Table(["Gimli"], engaged=[ORCS], encounter=[shadow]).seat(["Aragorn"])
    return t.attach("Dwarven Axe", "Aragorn", B).begin("combat").choose("pass", "Aragorn")


def test_16_only_what_is_aimed_at_the_defender_reaches_a_sentinel():
    assert defended_by_aragorn("Ungoliant's Spawn").threats == [25 + 4, 25]
    assert defended_by_aragorn("Driven by Shadow").pile("discard", B) == ["Dwarven Axe"]
    t = defended_by_aragorn("Rockslide")
    assert (t["Gimli"].damage, t["Aragorn"].damage) == (2, 0)


def test_17_an_archer_joins_an_attack_or_declares_his_own():
    def position():
        t = Table(["Aragorn"], engaged=[SPIDER]).seat(["Thalin"], allies=["Silverlode Archer"])
        return t.begin("combat").choose("pass")

    t = position().choose(SPIDER)
    assert (t.kind, t.asked, t.options) == ("join", B, ["silverlode-archer", "done"])
    assert SPIDER not in t.choose("Silverlode Archer")
    t = position().choose("pass")
    assert (t.kind, t.asked) == ("attack", B)
    assert (t.choose(SPIDER)[SPIDER].damage, t.kind) == (1, "commit")


def test_18_feint_protects_only_the_player_engaged_at_the_time():
    hand = ["Sneak Attack", "Son of Arnor"]
    t = Table(["Gimli"], engaged=["Wargs"], hand=["Feint"], resources=1)
    t.seat(["Glóin"], hand=hand, resources=1).begin("combat")
    t.choose("Feint", "Sneak Attack", "Use Son of Arnor")
    assert (t.kind, t.asked, t.game.question.about.name) == ("defend", B, "Wargs")


def test_18_an_enemy_that_has_attacked_does_not_attack_its_new_player():
    t = Table(["Gimli"], engaged=[ORCS]).seat(
        ["Glóin"], hand=["Sneak Attack", "Son of Arnor"], resources=1
    )
    t.begin("combat").until("defend").choose("Gimli").until("6.4.3")
    t.choose("Sneak Attack", "Use Son of Arnor")
    assert (t.engaged(B), t.kind, t.asked) == ([ORCS], "attack", B)


def test_19_wandering_took():
    t = Table(["Dúnhere"], allies=[TOOK], threat=30).seat(["Gimli"], threat=28)
    t.set(TOOK, exhausted=True).begin("planning").choose(f"Use {TOOK}")
    assert (t.threats, t[TOOK].controller, t[TOOK].exhausted) == ([27, 31], B, True)
    assert t.kind == "commit"  # B cannot hand him back
    t.put(TROLL, "engaged", seat=B)
    t.set(TOOK, exhausted=False).begin("combat").choose(TOOK)
    assert (t.pile("discard", A), t.pile("discard", B)) == ([TOOK], [])


def test_20_brand_readies_a_character_of_the_player_he_helped():
    t = Table(["Gimli"], engaged=[ORCS]).seat(["Brand son of Bain"]).begin("combat")
    t.choose("pass").attack(ORCS).choose("Brand son of Bain")
    assert (t.kind, t.asked, t["Gimli"].exhausted) == ("response", B, True)
    assert "Gimli readies." in t.choose("Use Brand").log
    t = Table(["Gimli"]).seat(["Brand son of Bain", "Thalin"], engaged=[ORCS]).begin("combat")
    assert t.choose("Thalin").attack(ORCS).kind == "commit"


def test_21_dol_guldur_allows_the_table_one_ally_and_needs_the_prisoners_player():
    cards = {"hand": [GUARD], "resources": 2}
    t = Table(["Glóin"], stage="The Necromancer's Tower", **cards).seat(["Théodred"], **cards)
    assert t.begin("planning").choose(GUARD).kind == "commit"
    t = Table(["Glóin"], stage="The Necromancer's Tower").seat(["Thalin", "Gimli"], engaged=[TROLL])
    t.state.move(t["Gimli"], "prison")
    assert t.begin("combat").choose("pass").result.cause == "the prisoner's player is out"


def test_22_what_an_eliminated_player_leaves():
    t = Table(["Denethor"], threat=49, engaged=[TROLL], hand=[GUARD], filler=3).seat(["Gimli"])
    t.set(TROLL, damage=4).attach("Forest Snare", TROLL).attach("Citadel Plate", "Gimli")
    nobody_quests(t.begin("quest")).until("travel")
    assert (t[TROLL].zone, t[TROLL].damage, "Citadel Plate" in t) == ("staging", 4, True)
    assert t.pile("discard", A) == ["Denethor", "Forest Snare", *[GUARD] * 4]
    assert (t.kind, t.asked, t.state.first) == ("travel", B, B)


def test_22_a_card_of_an_eliminated_owner_leaves_the_game():
    t = Table(["Thalin"], threat=49, encounter=[SPIDER]).seat(["Gimli"], engaged=[ORCS])
    t.attach("Citadel Plate", "Gimli").begin("refresh")
    assert t.begin("combat").choose("Gimli").pile("removed") == ["Citadel Plate"]


def test_23_wilyador_follows_the_token_and_grimbeorn_does_not():
    def position(threat):
        allies = ["Wilyador", "Grimbeorn the Old"]
        return Table(["Gimli"], allies=allies, threat=threat).seat(["Thalin"]).begin("refresh")

    t = position(25)
    assert (t["Wilyador"].controller, t["Grimbeorn the Old"].controller) == (B, A)
    assert position(49).result.cause == "Wilyador was lost"


def test_24_gollum_burdens_only_his_guard():
    t = Table(["Gimli"], allies=[GOLLUM], threat=30).seat(["Thalin"], threat=30).begin("refresh")
    assert (t.threats, t.asked, t.options) == ([34, 31], A, ["seat:1", "keep"])
    assert t.choose("Player 2")[GOLLUM].controller == B
    for attacked, hurt in ((A, GOLLUM), (B, "Thalin")):
        t = Table(["Gimli"], allies=[GOLLUM]).seat(["Thalin"])
        t.put("King Spider", "engaged", seat=attacked)
        assert t.begin("combat").choose("pass")[hurt].damage == 3


def test_25_the_group_score():
    t = Table(["Aragorn"], threat=37, round=5).seat(["Gimli", "Legolas", "Thalin"], threat=49)
    t.state.victory = [code(TROLL)]
    t.set("Aragorn", damage=2).begin("refresh")
    assert (t.state.round, t.threat) == (6, 38)
    assert sum(amount for _, amount in score_terms(t.game)) == 165
