"""The bot at a table of several players."""

import pytest

from lonehand.games.lotr.bot.strategy import STRATEGY
from lonehand.lab.advice import _choose
from lonehand.search.adviser import advise
from lonehand.search.bot import search_move
from support.card_bot import advice, play_phase
from support.card_table import Table


def answer(t):
    return STRATEGY.player()(t.game, t.game.question)


def players_attack(t):
    """Go to the players' attacks, as if the enemies had made theirs."""
    t.state.phase = "combat"
    t.state.phase_uses.update({f"{enemy.id} attacked": 1 for enemy in t.state.all_engaged})
    turns = [("next_player_attack", (), seat.number) for seat in reversed(t.state.seats)]
    t.game.stack = [("begin_round", ()), ("end_combat_phase", ()), *turns]
    t.game.advance()
    return t


def questers(t):
    """Let the bot commit every party."""
    player = STRATEGY.player()
    t.begin("quest").until("commit")
    committed = []

    def commit(g, question):
        if question.kind != "commit":
            return None
        option = player(g, question)
        committed.extend([question.options[option].name] if option != "done" else [])
        return option

    t.game.play(commit)
    return committed


def test_it_leaves_an_attack_to_a_sentinel_who_takes_less():
    t = Table(["Éowyn"], engaged=["Wargs"]).seat(["Denethor"])
    t.attach("Dúnedain Signal", "Denethor", seat=1).begin("combat").until("defend")
    assert advice(t) == "Player 1: Leave it to another player's Sentinel"
    assert advice(t.choose("pass")) == "Player 2: Defend Player 1 with Denethor"
    play_phase(t)
    assert (t["Éowyn"].damage, t["Denethor"].damage) == (0, 0)


def test_it_defends_itself_when_the_sentinel_would_do_no_better():
    t = Table(["Gimli"], allies=["Gondorian Spearman"], engaged=["Hill Troll"])
    t.seat(["Éowyn"], allies=["Gondorian Spearman"]).begin("combat").until("defend")
    assert answer(t) == "gondorian-spearman"


def test_a_sentinel_stays_for_its_own_players_worse_enemy():
    t = Table(["Gimli"], engaged=["Eastern Crows"]).set("Gimli", exhausted=True)
    t.seat(["Éowyn"], allies=["Gondorian Spearman"], engaged=["Hill Troll"])
    t.begin("combat").until("defend")
    assert (t.asked, answer(t)) == (1, "pass")


def test_an_archer_joins_an_attack_that_needs_it():
    # Forest Spider has defence 1 and 4 hit points: Aragorn's 3 and the Archer's 2 make 5.
    t = Table(["Aragorn"], engaged=["Forest Spider"]).seat(["Éowyn"], allies=["Silverlode Archer"])
    players_attack(t).attack("Forest Spider")
    assert advice(t) == "Player 2: Join the attack with Silverlode Archer"
    assert "Forest Spider" not in play_phase(t)


def test_an_archer_waits_to_join_a_later_players_attack():
    t = Table(["Éowyn"], allies=["Silverlode Archer"]).seat(["Aragorn"], engaged=["Forest Spider"])
    assert answer(players_attack(t)) == "pass"
    assert "Forest Spider" not in play_phase(t)


def test_an_archer_is_kept_for_a_kill_of_its_own():
    t = Table(["Aragorn"], engaged=["Dol Guldur Orcs"]).seat(["Legolas"], engaged=["Wolf Rider"])
    players_attack(t).attack("Dol Guldur Orcs")
    assert (t.kind, answer(t)) == ("join", "done")
    assert play_phase(t).zone("engaged") == []


def test_an_archer_declares_an_attack_on_another_players_enemy():
    t = Table(["Legolas"]).seat(["Éowyn"], engaged=["Dol Guldur Orcs"]).set("Éowyn", exhausted=True)
    assert advice(players_attack(t)) == "Player 1: Attack Player 2's Dol Guldur Orcs"
    assert "Dol Guldur Orcs" not in play_phase(t)


def test_a_hero_quests_because_a_partners_sentinel_can_defend():
    def table(*allies):
        t = Table(["Eleanor", "Éowyn"], engaged=["Marsh Adder"], staging=["Gladden Fields"])
        return t.seat(["Gimli"], allies=allies)

    assert "Eleanor" in questers(table("Winged Guardian"))
    assert "Eleanor" not in questers(table())


def test_a_later_player_makes_up_only_what_the_first_has_not_sent():
    def second_players_answer(*sent):
        t = Table(["Éowyn", "Glorfindel", "Aragorn"], staging=["Gladden Fields"], threat=40)
        t.seat(["Gimli", "Legolas"], engaged=["Dol Guldur Orcs"], threat=40)
        t.begin("quest").commit(*sent).until("commit")
        return STRATEGY.candidates(t.game)[0].options

    assert "gimli" in second_players_answer()
    assert "gimli" not in second_players_answer("Éowyn", "Glorfindel", "Aragorn")


def test_the_stronger_party_takes_the_enemy_that_would_fall_on_the_weaker():
    t = Table(["Éowyn"], staging=["Forest Spider"], threat=30)
    t.seat(["Gimli", "Legolas", "Aragorn"], threat=20).begin("encounter")
    assert play_phase(t).engaged(1) == ["Forest Spider"]


def test_a_troll_goes_to_the_party_that_can_kill_it_soonest():
    t = Table(["Aragorn", "Gimli", "Éowyn"], allies=["Gondorian Spearman"], threat=32)
    t.seat(["Legolas", "Théodred", "Beravor"], threat=32).put("Hill Troll", "staging")
    t.state.first = 1
    assert play_phase(t.begin("encounter")).engaged(0) == ["Hill Troll"]


def test_cards_are_drawn_for_the_player_who_has_fewest():
    t = Table(["Beravor"], hand=["Gandalf"] * 7).seat(["Gimli"]).begin("combat")
    assert advice(t) == "Player 1: Use Beravor for Player 2"


def test_faramir_rallies_the_player_with_more_questers():
    t = Table(["Denethor"], allies=["Faramir"]).seat(["Gimli", "Legolas", "Thalin"])
    t.begin("quest").commit().commit("Gimli", "Legolas", "Thalin").until("3.3")
    assert advice(t) == "Player 1: Use Faramir for Player 2"


def test_a_thicket_of_spears_guards_the_player_who_is_beset():
    t = Table(["Gimli", "Legolas", "Thalin"], hand=["Thicket of Spears"], resources=1)
    t.put("Eastern Crows", "engaged")
    t.seat(["Éowyn"], engaged=["Hill Troll", "Wargs"]).begin("combat")
    assert advice(t) == "Player 1: Play Thicket of Spears for Player 2"


def test_the_greeting_goes_to_the_player_nearest_to_elimination():
    t = Table(["Éowyn"], hand=["The Galadhrim's Greeting"], resources=3).seat(["Gimli"], threat=46)
    assert play_phase(t.begin("planning")).threats == [25, 40]


def test_it_takes_a_harm_itself_when_that_costs_no_more():
    t = Table(["Gimli"], encounter=["Dol Guldur Orcs"]).seat(["Legolas"])
    t.put("Guard of the Citadel", "party", seat=1)
    own = t.put("Guard of the Citadel", "party")
    t.begin("quest").commit(own.id).commit("Guard of the Citadel").until("damage")
    assert answer(t) == own.id


def test_it_withdraws_its_own_quester_though_anothers_is_weaker():
    t = Table(["Éowyn", "Aragorn"], encounter=["01098"]).seat(["Thalin"])
    t.begin("quest").commit("Éowyn", "Aragorn").commit("Thalin").until("withdraw")
    assert answer(t) == "aragorn"


def test_it_does_not_raid_another_players_discard_pile():
    def allies_after_planning(own, partners):
        t = Table(["Éowyn"], hand=["Stand and Fight"], discard=own, resources=4)
        return play_phase(t.seat(["Gimli"], discard=partners).begin("planning")).zone("party")

    assert "Faramir" in allies_after_planning(["Faramir"], [])
    assert "Faramir" not in allies_after_planning([], ["Faramir"])


def test_it_does_not_travel_where_another_player_must_pay():
    alone = Table(["Gimli", "Legolas"], staging=["Great Forest Web"])
    assert answer(alone.begin("travel").until("travel")) == "great-forest-web"
    t = Table(["Gimli", "Legolas"], staging=["Great Forest Web"]).seat(["Éowyn"])
    assert answer(t.begin("travel").until("travel")) == "pass"


def two_handed(**partner):
    return Table(["Éowyn", "Aragorn"]).seat(partner.pop("heroes", ["Gimli", "Legolas"]), **partner)


def test_the_evaluation_counts_every_seat_whoever_is_asked():
    plain = two_handed().game
    chance = STRATEGY.evaluate(plain)
    with plain.as_seat(1):
        assert STRATEGY.evaluate(plain) == chance
    assert STRATEGY.evaluate(two_handed(allies=["Faramir"]).game) > chance
    assert STRATEGY.evaluate(two_handed(threat=45).game) < chance
    assert STRATEGY.evaluate(two_handed(engaged=["Wargs"]).game) < chance
    out = two_handed(threat=49).begin("refresh").until("commit")
    assert out.state.seats[1].eliminated
    assert STRATEGY.evaluate(out.game) < chance


def test_a_hint_and_the_search_bot_answer_for_the_seat_that_is_asked():
    game = two_handed().begin("quest").commit("Éowyn").until("commit").game
    rows = advise(game, STRATEGY, playouts=6, seconds=60)
    assert len(rows) > 1
    assert all(row.label.startswith("Player 2: Quest with") for row in rows)
    assert set(search_move(game, STRATEGY, playouts=6).options) <= {"gimli", "legolas", "done"}


@pytest.mark.parametrize(("span", "round"), [("decision", 1), ("turn", 2)])
def test_play_for_me_moves_a_two_handed_game_on(span, round):
    game = two_handed(engaged=["Wargs"]).begin("quest").until("commit").game
    moves = _choose(game.copy(), span, "rules")
    for move in moves:
        game.answer_all(move)
    assert (game.state.round, game.question.seat) == (round, 1)
