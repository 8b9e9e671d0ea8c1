"""The dungeon's house rules, and what warband upgrades do in battle."""

import pytest

from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games.sodam import hooks
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.events import Fought
from lonehand.games.sodam.warband import default_warband
from support.battle import activate, arrange, condition, destinations, events, offered, roll, where
from support.choosing import choose

ROOM = " ".join(["..|........"] * 3 + ["XW|........"] + ["..|........"] * 4)


def start(*rules, **options):
    return GAME.start(Setup("sodam", "clear", rules, options=options))


def enter(card, **more):
    game = arrange(ROOM, facedown=[1], **more)
    activate(game, "Warrior", 2)
    choose(game, "Move to 2,3", f"card:{card}")
    return game


def test_leaving_melee_for_one_action():
    game = arrange(".Wg", rules=["leave-melee"])
    activate(game, "Warrior", 1)
    choose(game, "Move to 0,0")
    assert (game.question.kind, game.rule_uses) == ("goblin-combat", {"leave-melee": 1})


@pytest.mark.parametrize(
    ("rules", "numbers", "special"),
    [
        ((), (4, 3), {"Big", "Tough", "Fearless"}),
        (("troll",), (5, 4), {"Big", "Tough", "Fearless"}),
        (("troll.profile=slow",), (4, 4), {"Big", "Tough", "Fearless", "Slow"}),
        (("troll.profile=greedy",), (4, 4), {"Big", "Tough", "Greedy"}),
    ],
)
def test_the_trolls_profile(rules, numbers, special):
    game = enter("troll", rules=rules)
    roll(game, 6, 6)
    troll = game.view()["figures"][-1]
    assert ((troll["quality"], troll["combat"]), set(troll["rules"])) == (numbers, special)


@pytest.mark.parametrize(
    ("gap", "rules", "free"),
    [(14, ["free-move"], True), (13, ["free-move"], False), (14, [], False)],
)
def test_a_free_move_needs_every_enemy_beyond_two_long(gap, rules, free):
    game = arrange("W" + "." * gap + "g", rules=rules)
    choose(game, "Warrior")
    assert ("free-move" in offered(game)) == free


def test_a_free_move_is_one_move_and_the_figures_activation():
    game = arrange("W....X", rules=["free-move"])
    choose(game, "Warrior", "Free move", "Move to 3,0")
    assert offered(game) == ["activate:crossbowman", "end-turn"]


def test_the_one_square_step():
    game = arrange("W::", rules=["base-step"])
    activate(game, "Warrior", 2)
    assert destinations(game) == {(1, 0): 1, (2, 0): 2}


def test_following_up():
    game = arrange("Wg.", rules=["follow-up"])
    activate(game, "Warrior", 1)
    choose(game, "attack:goblin")
    roll(game, 3, 4)
    choose(game, "Follow up")
    assert where(game, "Warrior") == (1, 0)


def test_standing_enemies_first():
    game = arrange("gWa", rules=["standing-first"], fallen=["Goblin"])
    activate(game, "Warrior", 1)
    assert offered(game) == ["attack:archer", "end"]


def test_plain_melee_has_no_hack_on_a_recoil():
    game = arrange("Wg.S", rules=["plain-melee"])
    activate(game, "Warrior", 1)
    choose(game, "attack:goblin")
    roll(game, 3, 4)
    assert game.question.kind == "activate"


def test_the_first_game_has_no_commander_and_no_troll():
    cards = start("first-game").state.deck.unaccounted()
    assert (cards.total(), cards["commander"], cards["troll"]) == (11, 0, 0)


def test_cards_on_small_tiles():
    game = start("small-tile-cards")
    assert game.view()["facedown"] == list(range(1, len(game.state.layout.tiles)))


def test_the_cap_on_slayers():
    two = "v1X@bLSlayer*m1lt!Goblins@"
    assert start(warband=two).question
    assert start("slayer-cap.most=2", warband=two).question
    with pytest.raises(BadInput, match="allows one slayer, and the band would have 2"):
        start("slayer-cap", warband=two)


def test_the_records_that_a_campaign_reads():
    on = GAME.rulebook.resolve(["survival-roll", "free-refill"])
    assert (on.apply(hooks.SURVIVAL_DICE, 0), on.apply(hooks.REFILL_POINTS, 0)) == (3, 300)


def test_old_campaigners_reroll_a_die_of_a_turnover():
    game = arrange("W.X", upgrades=["old-campaigners"])
    choose(game, "Warrior", "2 dice")
    roll(game, 1, 2)
    choose(game, "reroll-activation")
    roll(game, 5)
    choose(game, "end")
    assert (game.state.turn, game.view()["benefits"]) == (1, {"reroll-activation": 5})


def test_the_rune_of_striking_rerolls_a_lost_combat_until_it_is_spent():
    game = arrange("Wg", upgrades=["rune-of-striking"])
    game.state.benefits["reroll-combat"] = 1
    activate(game, "Warrior", 1)
    choose(game, "attack:goblin")
    roll(game, 1, 6)
    choose(game, "reroll-combat")
    roll(game, 4, 6, 1, 1, 6, 1)
    assert [combat.result for combat in events(game, Fought)] == ["tie", "falls"]


def test_the_oath_of_the_hold_rerolls_a_morale_die():
    game = arrange("X.Wg", side="goblins", fallen=["Warrior"], upgrades=["oath-of-the-hold"])
    roll(game, 6, 1, 1, 6, 1, 6, 2, 6)
    choose(game, "reroll-morale")
    roll(game, 4)
    assert (condition(game, "Crossbowman"), where(game, "Crossbowman")) == ("standing", (0, 0))


def test_the_marching_song_ignores_turnovers_until_it_is_spent():
    game = arrange("W.X.S", upgrades=["marching-song"])
    game.state.benefits["ignore-turnover"] = 1
    for name, turn in (("Warrior", 1), ("Slayer", 2)):
        choose(game, name, "2 dice")
        roll(game, 1, 1)
        assert game.state.turn == turn


def test_miners_lamps_foil_a_whole_cards_ambush():
    game = enter("commander", upgrades=["miners-lamps"])
    roll(game, 3, 1, 2, 1)
    view = game.view()
    assert (view["activation"]["actions"], view["benefits"]) == (1, {"ignore-ambush": 5})
    assert not any(figure["ambushing"] for figure in view["figures"])


def test_heirloom_mail_turns_one_kill_into_a_fall():
    game = arrange("Xg#W", upgrades=["heirloom-mail"])
    activate(game, "Crossbowman", 1)
    choose(game, "attack:goblin")
    roll(game, 1, 6)
    assert condition(game, "Crossbowman") == "fallen"
    choose(game, "End the turn")
    roll(game, 6, 1, 1, 2, 1)
    assert condition(game, "Crossbowman") == "killed"


def test_a_grudge_bearers_charge_tests_its_victims_nerve():
    game = arrange("D..g", profiles=upgraded_drar("grudge-bearer"))
    activate(game, "Drar", 1)
    choose(game, "move:2,0")
    assert game.question.kind == "goblin-morale"


def upgraded_drar(upgrade):
    content = built_in()
    band = default_warband(content).upgraded(content.upgrades[upgrade], content, "drar")
    state = start(warband=band.to_json()).state
    return {"Drar": state.figures[state.find("drar")].profile}


@pytest.mark.parametrize(
    ("upgrade", "dice", "plain", "improved"),
    [
        ("weapon-drill", (2, 3), "tie", "falls"),
        ("forged-plate", (2, 4), "falls", "tie"),
        ("hard-as-granite", (1, 6), "killed", "wounded"),
    ],
)
def test_character_upgrades_that_change_a_melee(upgrade, dice, plain, improved):
    for profiles, result in (({}, plain), (upgraded_drar(upgrade), improved)):
        game = arrange("Dg", profiles=profiles)
        activate(game, "Drar", 1)
        choose(game, "attack:goblin")
        roll(game, *dice)
        assert events(game, Fought)[0].result == result


@pytest.mark.parametrize(
    ("upgrade", "drawing", "option"),
    [("whirling-axe", "Dg", "attack:goblin"), ("repeating-crossbow", "D.g", "shoot:goblin")],
)
def test_character_upgrades_that_give_more_attacks(upgrade, drawing, option):
    game = arrange(drawing, profiles=upgraded_drar(upgrade))
    activate(game, "Drar", 2)
    choose(game, option)
    roll(game, 2, 3 if drawing == "Dg" else 6)
    assert option in offered(game)


@pytest.mark.parametrize(("upgrade", "risk"), [("veteran", 1 / 36), ("stuff-of-songs", 0)])
def test_character_upgrades_that_steady_the_dice(upgrade, risk):
    [drar] = arrange("D", profiles=upgraded_drar(upgrade)).view()["figures"]
    assert drar["turnover"][1] == pytest.approx(risk)
