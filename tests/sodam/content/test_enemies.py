"""Our enemy packs, and reactions that a pack writes."""

import pytest

from lonehand.engine.errors import BadInput
from lonehand.engine.setup import Setup
from lonehand.games.sodam.bot.strategy import STRATEGY
from lonehand.games.sodam.content import read_content, resolve_content
from lonehand.games.sodam.content.packs import ENEMIES
from lonehand.games.sodam.content.records import USUAL_REACTIONS
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.events import Planned
from support.battle import arrange, events
from support.choosing import choose
from support.dungeons import pack
from support.soak import play_checked
from support.varied_battles import SCENARIOS


def arrivals(content, scenario):
    cards = (*content.scenarios[scenario].deck, *content.scenarios[scenario].pile, "last-rung")
    return [arrival for card in cards for arrival in content.cards[card].figures]


@pytest.mark.parametrize("enemy", ENEMIES)
def test_a_pack_takes_the_goblins_place_in_every_scenario_whatever_came_before(enemy):
    content = read_content([*ENEMIES, enemy])
    own = read_content([enemy]).profiles.keys() - read_content(None).profiles.keys()
    met = [arrival for scenario in SCENARIOS for arrival in arrivals(content, scenario)]
    assert {arrival.profile for arrival in met} == own
    assert {arrival.reaction for arrival in met} - USUAL_REACTIONS.keys()


@pytest.mark.parametrize("enemy", ENEMIES)
def test_its_deck_is_thirteen_cards_of_about_sixty_points(enemy):
    content = read_content([enemy])
    deck = [content.cards[card] for card in content.scenarios["clear"].deck]
    prices = [sum(content.profiles[f.profile].points for f in c.figures) for c in deck if c.figures]
    assert (len(deck), len(prices)) == (13, 11)
    assert all(45 <= price <= 75 for price in prices)


@pytest.mark.parametrize("enemy", ENEMIES)
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_bot_finishes_against_it(enemy, scenario, soak_games):
    for seed in range(soak_games(1)):
        setup = Setup("sodam", scenario, seed=seed, options={"content": [enemy], "tiles": 4})
        assert play_checked(GAME, setup, bot=STRATEGY.player()).result.cause != "the band withdrew"


def plan_with(keys, drawing, **more):
    game = arrange(drawing, **more)
    content = resolve_content(pack(f"[reactions.melee]\n{keys}"))
    game.setup = game.setup._replace(options={**game.setup.options, "content": content})
    choose(game, "End the turn")
    return events(game, Planned)[0]


@pytest.mark.parametrize(
    ("keys", "far", "fallen", "reason"),
    [
        ('prey = "leader"', "M", (), "their Leader: Murin, two moves"),
        ('prey = "leader"\nwithin = 1', "M", (), "nearest dwarf: Warrior, one move"),
        ('prey = "leader"', "S", (), "nearest dwarf: Warrior, one move"),
        ('prey = "shooter"', "D", (), "nearest shooter: Drar, two moves"),
        ('prey = "weakest"', "X", (), "weakest dwarf: Crossbowman, two moves"),
        ('prey = "fallen"', "S", ("Slayer",), "nearest fallen dwarf: Slayer, two moves"),
    ],
)
def test_prey_comes_before_a_nearer_dwarf(keys, far, fallen, reason):
    assert plan_with(keys, f"W..g........{far}", fallen=fallen).reason == reason


def test_a_reaction_may_fix_the_dice():
    assert plan_with("dice = 1", "W..g").dice == 1
    assert plan_with("dice = 3", "Wg...ggg").dice == 3


@pytest.mark.parametrize(
    ("drawing", "dice"), [("W......g", 3), ("W.......g", 0), ("W#g ...", 0)], ids=str
)
def test_a_sleeper_wakes_at_a_dwarf_in_sight_and_in_range(drawing, dice):
    assert plan_with("wakes = 7", drawing).dice == dice


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[reactions.lurk]\nwakes = 3", "reactions.lurk.description: This key is missing"),
        ('[reactions.melee]\nprey = "leeder"', "Did you mean 'leader'"),
        ("[reactions.melee]\ndice = 4", "from 0 to 3"),
        ("[reactions.melee]\nwithin = 2", "name a prey"),
        ("[reactions.melee]\nshoots = true", "Goblin Warrior has no Shooter rule"),
        ('[cards.x]\nfigures = [{profile = "troll", reaction = "lurk"}]', "Unknown reaction"),
    ],
)
def test_a_mistake_in_a_reaction_is_named(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_content(pack(text))


def test_an_unknown_enemy_is_named():
    with pytest.raises(BadInput, match="Did you mean 'orcs'"):
        read_content(["orks"])
