"""Song of Drar and Murin, as the engine sees it."""

from lonehand.engine.errors import unknown
from lonehand.engine.game_type import GameType, ScenarioInfo
from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.setup import Setup
from lonehand.engine.words import counted
from lonehand.games.sodam import corrections, describe, hooks, readings, view
from lonehand.games.sodam.bot import command
from lonehand.games.sodam.campaign.definition import CAMPAIGN
from lonehand.games.sodam.content import built_in, content_of, resolve_content
from lonehand.games.sodam.dungeon import laying
from lonehand.games.sodam.goblins import encounters
from lonehand.games.sodam.house_rules import RULEBOOK
from lonehand.games.sodam.scenarios import deployment
from lonehand.games.sodam.skirmish import dice, morale, turns
from lonehand.games.sodam.skirmish.figures import DEAD_QUALITY, DWARVES
from lonehand.games.sodam.state import GRUESOME, IN_PLAY, KILLED, NOBODY, STEPS, Battle, State
from lonehand.games.sodam.warband import Warband, read_warband

DEFAULT_SCENARIO = "clear"
OPTIONS = ("tiles", "warband", "content")

STEPS.update(laying.STEPS)
STEPS.register(morale.take_morale_tests)  # `losses` knows it by name only


def complete(setup: Setup, rules: ActiveRules) -> Setup:
    for option in setup.options:
        if option not in OPTIONS:
            raise unknown("dungeon option", option, OPTIONS)
    options = {"content": resolve_content(setup.options.get("content"))}
    content = content_of(setup._replace(options=options))
    name = setup.scenario or DEFAULT_SCENARIO
    scenario = content.scenario(name)
    band = rules.apply(hooks.BAND, read_warband(setup.options.get("warband"), content))
    deployment.fielded(band, scenario)
    tiles = laying.tile_count(scenario, setup.options.get("tiles"))
    resolved = {**options, "tiles": tiles, "warband": band.to_json()}
    return setup._replace(scenario=name, options=resolved)


def party(setup: Setup, rules: ActiveRules) -> str:
    band = Warband.from_json(setup.options["warband"])
    members = deployment.fielded(band, deployment.scenario_of(setup))
    points = sum(member.profile.points for member in members)
    return f"{band.name or 'Unnamed band'} ({counted(len(members), 'figure')}, {points} points)"


def new_state(setup: Setup, rules: ActiveRules) -> State:
    return State(deployment.scenario_of(setup).goal)


def deaths(g: Battle) -> int:
    fates = zip(g.state.figures, g.state.fates, strict=True)
    return sum(who.side == DWARVES and fate in (KILLED, GRUESOME) for who, fate in fates)


def check(g: Battle) -> None:
    s = g.state
    on_map = [figure for figure, fate in enumerate(s.fates) if fate == IN_PLAY]
    assert sorted(s.sides[0] + s.sides[1]) == on_map, "the sides and the fates disagree"
    assert s.occupant == {s.at[figure]: figure for figure in on_map}, "a figure is out of place"
    assert len(s.occupant) == len(on_map), "two figures share a square"
    assert s.occupant.keys() <= s.board.terrain.keys(), "a figure stands in a wall"
    assert s.fallen <= set(on_map), "a fallen figure is not on the map"
    for figure in on_map:
        assert s.figures[figure].profile.quality + s.wounds[figure] < DEAD_QUALITY, "dead of wounds"
    assert 0 <= s.actions <= 3, "an impossible number of actions"
    assert s.actor == NOBODY or s.actor in s.activated, "a figure acts without activating"
    assert s.actor == NOBODY or s.figures[s.actor].side == s.side, "a figure acts out of turn"
    assert sorted(s.facedown.values()) == sorted(s.deck.facedown), "a facedown card is astray"
    assert min(s.benefits.values(), default=0) >= 0, "an upgrade is overspent"
    assert not 0 < s.turn_limit < s.turn, "the clock has run over"


GAME = GameType(
    name="sodam",
    title="Song of Drar and Murin",
    scenarios=[ScenarioInfo(s.id, s.name, s.description) for s in built_in().scenarios.values()],
    rulebook=RULEBOOK,
    chance_kinds={
        **dice.CHANCE_KINDS,
        **laying.LAYOUT_CHANCE,
        **encounters.CHANCE_KINDS,
        turns.INITIATIVE: "The dice for who goes first",
    },
    steps=STEPS,
    first_step=turns.set_up,
    complete=complete,
    party=party,
    new_state=new_state,
    read_state=State.from_json,
    check=check,
    view=view.view,
    describe=describe.describe,
    routine=command.routine,
    correct=corrections.correct,
    deaths=deaths,
    campaign=CAMPAIGN,
    migrations=[readings.keep_first_readings],
)
