"""Melee and shooting, with every modifier and the special rules that bear on them."""

import pytest

from lonehand.games.sodam.events import Fought
from support.battle import activate, arrange, condition, events, offered, profile, roll, where
from support.choosing import choose


def fight(drawing, option, *dice, name="Warrior", actions=1, **more):
    game = arrange(drawing, **more)
    activate(game, name, actions)
    choose(game, option)
    roll(game, *dice)
    return game


def modifiers(game, option):
    """Each side's named modifiers for an attack on offer, Combat apart."""
    [target] = [target for target in game.view()["targets"] if target["option"] == option]
    return tuple(dict(side[1:]) for side in target["terms"])


def weigh(drawing, option, name="Warrior", **more):
    game = arrange(drawing, **more)
    activate(game, name, 2)
    return modifiers(game, option)


def warrior(*rules, **changes):
    return {"Warrior": profile("dwarf-warrior", *rules, **changes)}


def goblin(*rules, **changes):
    return {"Goblin": profile("goblin-warrior", *rules, **changes)}


@pytest.mark.parametrize(
    ("dice", "state", "square"),
    [((1, 3), "standing", (2, 0)), ((3, 4), "standing", (3, 0)), ((4, 4), "fallen", (2, 0))],
    ids=["tie", "odd die recoils", "even die falls"],
)
def test_a_narrow_result(dice, state, square):
    game = fight(".Wg.", "attack:goblin", *dice)
    assert (condition(game, "Goblin"), where(game, "Goblin")) == (state, square)


@pytest.mark.parametrize(("dice", "fate"), [((4, 2), "killed"), ((5, 1), "gruesome")])
def test_doubling_kills_and_tripling_is_gruesome(dice, fate):
    game = fight("Wg", "attack:goblin", *dice)
    assert condition(game, "Goblin") == fate
    assert game.view()["roll_call"][0]["kills"] == 1


def test_the_attacker_can_lose():
    assert where(fight(".Wg", "attack:goblin", 1, 5), "Warrior") == (0, 0)


@pytest.mark.parametrize("drawing", ["Wg#", "Wga", "W.. .g# ..."])
def test_with_no_room_to_recoil_a_figure_falls(drawing):
    assert condition(fight(drawing, "attack:goblin", 3, 4), "Goblin") == "fallen"


def test_recoiling_into_another_enemy_draws_a_free_hack():
    game = fight("Wg.S", "attack:goblin", 3, 4, 2, 2)
    assert [combat.kind for combat in events(game, Fought)] == ["melee", "free hack"]
    assert condition(game, "Goblin") == "killed"


def test_a_total_below_one_counts_as_one():
    feeble = warrior(combat=0) | goblin(combat=0)
    game = fight("Wg.", "power:goblin", 1, 1, actions=2, profiles=feeble)  # 1 against 0
    assert where(game, "Goblin") == (2, 0)


def test_each_melee_modifier():
    assert weigh("gWg ..X", "attack:goblin-2", fallen=["Goblin"]) == (
        {"outnumbered": -1},
        {"outnumbered": -1},
    )
    assert weigh("Wg", "attack:goblin", fallen=["Goblin"]) == ({"fallen opponent": 2}, {})
    assert weigh("Wt", "power:troll") == ({}, {"larger": 1, "powerful blow": -1})
    assert weigh("Wt", "attack:troll", profiles=warrior("huge")) == ({"larger": 1}, {})
    assert weigh("Wr", "attack:rider") == ({}, {"Mounted": 1})
    assert weigh("Wr", "attack:rider", profiles=warrior("gargantuan")) == ({"larger": 1}, {})
    assert weigh("Wg", "attack:goblin", under={"Goblin": "^"}) == ({}, {"higher ground": 1})
    assert weigh("Wg", "attack:goblin", under={"Goblin": "^", "Warrior": "^"}) == ({}, {})
    assert weigh("Wg", "attack:goblin", under={"Goblin": "="}) == ({}, {"defending an obstacle": 1})
    assert weigh("Wg", "attack:goblin", under={"Warrior": "="}) == ({}, {})


@pytest.mark.parametrize(
    ("profiles", "rules", "bonus"),
    [
        ({}, (), {"ambush": 1}),
        (goblin("danger-sense"), (), {}),
        (warrior("dashing"), (), {"ambush": 1, "Dashing": 1}),
        ({}, ("plain-melee",), {}),
    ],
)
def test_charging_from_out_of_sight(profiles, rules, bonus):
    game = arrange("W#. .#. ..g", profiles=profiles, rules=rules)
    activate(game, "Warrior", 3)
    choose(game, "Move to 0,2", "Move to 1,2")
    assert modifiers(game, "attack:goblin") == (bonus, {})


def test_dashing_gives_nothing_to_one_already_in_contact():
    assert weigh("Wg", "attack:goblin", profiles=warrior("dashing")) == ({}, {})


@pytest.mark.parametrize(("dice", "fate"), [((1, 4), "killed"), ((2, 2), "gruesome")])
def test_any_win_kills_the_fallen(dice, fate):
    assert condition(fight("Wg", "attack:goblin", *dice, fallen=["Goblin"]), "Goblin") == fate


@pytest.mark.parametrize(
    ("die", "rules", "state"),
    [(4, (), "standing"), (6, (), "fallen"), (4, ("plain-melee",), "fallen")],
)
def test_a_fallen_winner_needs_a_six(die, rules, state):
    game = fight(
        "Wg", "attack:goblin", 1, die, fallen=["Goblin"], profiles=warrior(combat=2), rules=rules
    )
    assert condition(game, "Warrior") == state


@pytest.mark.parametrize(
    ("profiles", "dice", "result"),
    [
        (warrior("lethal", lethal="goblin"), (2, 3), "killed"),
        (warrior("lethal", lethal="goblin"), (4, 2), "killed"),
        (warrior("lethal", lethal="troll"), (2, 3), "fallen"),
        (warrior("assassin"), (2, 3), "killed"),
        (warrior("savage"), (4, 2), "gruesome"),
        (goblin("rabble"), (2, 3), "killed"),
        (goblin("rabble"), (4, 2), "gruesome"),
        (goblin("heavy-armor"), (2, 3), "standing"),
        (goblin("heavy-armor"), (2, 2), "fallen"),
        (goblin("heavy-armor") | warrior("assassin"), (2, 3), "killed"),
    ],
)
def test_special_rules_that_change_a_result(profiles, dice, result):
    assert condition(fight("Wg", "attack:goblin", *dice, profiles=profiles), "Goblin") == result


def test_tough_takes_a_wound_and_stays_up():
    troll = fight("Wt", "attack:troll", 6, 1).view()["figures"][1]
    assert (troll["quality"], troll["need"], troll["fallen"]) == (5, 5, False)


def test_tough_stays_down_if_fallen_and_dies_at_quality_seven():
    assert condition(fight("Wt", "attack:troll", 1, 1, fallen=["Troll"]), "Troll") == "fallen"
    assert condition(fight("Wt", "attack:troll", 6, 1, wounds={"Troll": 2}), "Troll") == "killed"


def test_a_gruesome_kill_ends_a_tough_figure_and_shakes_nobody():
    game = fight("Wt.g", "attack:troll", 6, 1, fallen=["Troll"])
    assert condition(game, "Troll") == "gruesome"
    assert game.question.kind == "goblin-activation"


@pytest.mark.parametrize(("die", "quality"), [(4, 4), (5, 5)])
def test_poison(die, quality):
    game = fight("Wg", "attack:goblin", 2, 3, die, profiles=warrior("poison"))
    assert game.view()["figures"][1]["quality"] == quality


def test_poison_kills_at_quality_seven():
    game = fight("Wg", "attack:goblin", 2, 3, 6, profiles=warrior("poison") | goblin(quality=6))
    assert condition(game, "Goblin") == "killed"


def test_a_greedy_killer_loots_and_pays_an_action_next_time():
    game = fight("Wg", "attack:goblin", 4, 2, 2, actions=3, profiles=warrior("greedy"))
    assert game.state.turn == 2
    activate(game, "Warrior", 2)
    assert game.view()["activation"]["actions"] == 1


def test_a_combat_master_attacks_with_each_action_and_is_lethal_once():
    game = arrange("Wg", profiles=warrior("combat-master", "lethal", lethal="goblin"))
    activate(game, "Warrior", 3)
    choose(game, "attack:goblin", "Use Lethal now")
    roll(game, 1, 3)
    choose(game, "attack:goblin")
    roll(game, 2, 3)
    assert condition(game, "Goblin") == "fallen"
    assert "attack:goblin" in offered(game)


def test_a_hero_passes_one_die_and_rerolls_once_a_battle():
    game = arrange("Wg", profiles=warrior("hero"))
    choose(game, "Warrior", "2 dice")
    roll(game, 1)
    choose(game, "keep", "attack:goblin")
    roll(game, 1, 2)
    choose(game, "Re-roll as a Hero")
    roll(game, 4)
    assert condition(game, "Goblin") == "killed"
    choose(game, "Warrior", "2 dice")
    roll(game, 1)
    assert game.question.kind == "action"


def shots(drawing, name="Crossbowman", **more):
    game = arrange(drawing, **more)
    activate(game, name, 1)
    return [option[6:] for option in offered(game) if option.startswith("shoot:")]


@pytest.mark.parametrize(
    ("distance", "plain", "unerring"), [(5, 0, 0), (6, -2, -1), (10, -2, -1), (15, -4, -2)]
)
def test_range_bands(distance, plain, unerring):
    gap = "." * (distance - 1)
    assert sum(weigh(f"X{gap}g", "shoot:goblin", "Crossbowman")[0].values()) == plain
    assert sum(weigh(f"D{gap}g", "shoot:goblin", "Drar")[0].values()) == unerring + 1  # Good Shot


@pytest.mark.parametrize(("rule", "far"), [("short", 9), ("medium", 15), ("long", 21)])
def test_no_shot_beyond_three_lengths(rule, far):
    profiles = warrior(f"shooter-{rule}")
    assert shots("W" + "." * (far - 1) + "g", "Warrior", profiles=profiles) == ["goblin"]
    assert shots("W" + "." * far + "g", "Warrior", profiles=profiles) == []


def test_each_shooting_modifier():
    def shot(drawing, option="shoot:goblin", **more):
        return weigh(drawing, option, "Crossbowman", **more)

    assert shot("X..t", "aim:troll") == ({"big target": 1}, {"aimed shot": -1})
    assert shot("X..g", fallen=["Goblin"]) == ({}, {})
    assert shot("X.=g") == shot("X..g", under={"Goblin": ":"}) == ({"cover": -1}, {})
    assert shot("X.. ..O ..g") == ({"cover": -1}, {})
    assert shot("X=.g") == ({}, {})
    assert shot("X..g", profiles=goblin(kind="undead")) == ({"undead target": -2}, {})


@pytest.mark.parametrize("drawing", ["X.#.g", "XW..g", "X..gW", "gX..a"])
def test_walls_friends_and_melee_prevent_a_shot(drawing):
    assert shots(drawing) == []


def test_a_fallen_figure_in_contact_does_not_prevent_a_shot():
    assert shots("X..gW", fallen=["Warrior"]) == ["goblin"]
    assert "archer" in shots("gX..a", fallen=["Goblin"])


def test_the_closest_enemy_must_be_shot_unless_it_may_be_passed_over():
    assert shots("g.X...a") == ["goblin"]
    assert shots("g.X...a", fallen=["Goblin"]) == ["goblin", "archer"]
    assert shots("g.X...a", under={"Goblin": ":"}) == ["goblin", "archer"]
    assert shots("g.X...t") == ["goblin", "troll"]
    assert shots("a.D...c", "Drar") == ["archer", "commander"]  # 21 points is under half of 44


def test_stealth_hides_only_beside_cover():
    assert shots("...... .X..g. ......", profiles=goblin("stealth")) == ["goblin"]
    assert shots("...... .X..g: ......", profiles=goblin("stealth")) == []


def test_the_shooter_is_never_harmed_and_savage_does_nothing_for_him():
    game = fight("X..g", "shoot:goblin", 2, 6, name="Crossbowman")
    assert condition(game, "Crossbowman") == "standing"
    game = fight("W..g", "shoot:goblin", 4, 2, profiles=warrior("shooter-medium", "savage"))
    assert condition(game, "Goblin") == "killed"


def test_a_shot_drives_its_target_directly_away():
    game = fight("X.... ...g. .....", "shoot:goblin", 3, 3, name="Crossbowman")
    assert where(game, "Goblin") == (4, 1)


@pytest.mark.parametrize(("second", "may_shoot"), [(1, False), (2, True)])
def test_two_ones_end_the_ammunition_even_for_a_legendary_shot(second, may_shoot):
    profiles = warrior("shooter-medium", "legendary-shot")
    game = fight("W..g", "shoot:goblin", 1, 6, second, actions=2, profiles=profiles)
    assert ("shoot:goblin" in offered(game)) == may_shoot
