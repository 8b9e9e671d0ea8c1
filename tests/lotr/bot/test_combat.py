from support.card_bot import advice, after_the_enemies, play_phase
from support.card_table import Table


def attacks(t):
    """Let the bot play until its attacks are over."""
    return play_phase(after_the_enemies(t))


def test_it_volleys_when_that_kills_more():
    t = Table(["Legolas"], engaged=["Eastern Crows", "Eastern Crows"], rules=["ranged"])
    assert advice(after_the_enemies(t)) == "Volley with Legolas"
    assert play_phase(t).zone("engaged") == []
    assert t.game.rule_uses == {"ranged": 1}


def test_it_shoots_once_when_a_volley_would_kill_nothing():
    t = Table(["Legolas"], engaged=["Dol Guldur Orcs", "Wargs"], rules=["ranged"])
    assert attacks(t).zone("engaged") == ["Wargs"]
    assert t.game.rule_uses == {}


def test_a_helper_finishes_what_a_volley_begins():
    # Legolas shoots 4 − 3 at each: enough for both Crows, and with Théodred's 2 for the Orcs.
    t = Table(
        ["Legolas", "Théodred"], engaged=["Eastern Crows", "Dol Guldur Orcs"], rules=["ranged"]
    )
    t.attach("Dwarven Axe", "Legolas").put("Eastern Crows", "engaged")
    assert attacks(t).zone("engaged") == []


def test_attackers_split_up_to_kill_two_enemies():
    t = Table(["Aragorn", "Théodred"], engaged=["Wolf Rider", "Dol Guldur Orcs"])
    assert attacks(t).zone("engaged") == []


def test_dunhere_raids_the_staging_area():
    t = Table(["Dúnhere"], staging=["Goblin Sniper"])
    assert "Goblin Sniper" not in attacks(t)


def swept_away(rules):
    """The shadow card takes the defender from an attack of 3, and no hero can survive 3."""
    t = Table(
        ["Aragorn"], allies=["Faramir"], engaged=["Wargs"], encounter=["Rockslide"], rules=rules
    )
    t.set("Aragorn", damage=2, exhausted=True).begin("combat").until("defend").choose("Faramir")
    return play_phase(t)


def test_a_sentinel_steps_in_when_that_saves_a_hero():
    assert swept_away(rules=[]).result.cause == "all heroes are dead"
    t = swept_away(rules=["sentinel"])
    assert t["Aragorn"].damage == 2 + 3 - 1
    assert t.game.rule_uses == {"sentinel": 1}


def test_a_sentinel_is_not_thrown_away_to_spare_a_scratch():
    t = Table(
        ["Gimli"],
        allies=["Gondorian Spearman", "Guard of the Citadel"],
        engaged=["01098"],
        encounter=["Rockslide"],
        rules=["sentinel"],
    )
    t.set("Gondorian Spearman", exhausted=True).begin("combat").until("defend").choose("Guard")
    assert t.offers("Gondorian Spearman steps in")
    assert "Gondorian Spearman" in play_phase(t)


def test_a_cheap_ally_takes_the_blow_that_would_kill_a_hero():
    t = Table(["Beravor"], allies=["Faramir", "Snowbourn Scout"], engaged=["Ungoliant's Spawn"])
    assert advice(t.begin("combat").until("defend")) == "Defend with Snowbourn Scout"


def test_the_defender_is_one_who_takes_no_damage():
    t = Table(["Théodred", "Denethor"], engaged=["Wargs"]).begin("combat")
    assert advice(t.until("defend")) == "Defend with Denethor"


def test_a_feint_stops_the_most_dangerous_enemy():
    t = Table(["Gimli"], engaged=["Wolf Rider", "Hill Troll"], hand=["Feint"], resources=1)
    assert advice(t.begin("combat")) == "Play Feint on Hill Troll"


def test_a_quick_strike_kills_an_enemy_before_it_attacks():
    t = Table(["Legolas"], engaged=["Wolf Rider"], hand=["Quick Strike"], resources=1)
    assert advice(t.begin("combat")) == "Play Quick Strike"


def shadow_response(shadow, damage):
    t = Table(
        ["Eleanor"], engaged=["Wolf Rider"], hand=["Hasty Stroke"], encounter=[shadow], resources=1
    )
    t.set("Eleanor", damage=damage).begin("combat").until("defend").choose("Eleanor")
    return advice(t.until("response"))


def test_a_shadow_is_cancelled_only_when_it_matters():
    assert shadow_response("Wargs", damage=2).startswith("Play Hasty Stroke")
    assert shadow_response("Misty Mountain Goblins", damage=2) == "Pass"


def test_a_hero_draws_only_once_the_fight_can_spare_her():
    t = Table(["Beravor"], engaged=["Wolf Rider"]).begin("combat")
    assert advice(t) == "Continue"
    assert len(play_phase(Table(["Beravor"]).begin("combat")).state.hand) >= 2
