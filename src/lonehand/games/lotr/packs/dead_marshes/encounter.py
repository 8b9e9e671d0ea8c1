"""The Dead Marshes: quest and encounter cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.printed import LOCATION, Sphere
from lonehand.games.lotr.rules.damage import heal
from lonehand.games.lotr.rules.escape import escape_test, passed_escape_test
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.paying import add_resources
from lonehand.games.lotr.rules.players import choose_player, for_each_player, player_count, players
from lonehand.games.lotr.rules.position import check_position, leave_play
from lonehand.games.lotr.rules.readying import exhaust
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.stages import begin_stage
from lonehand.games.lotr.rules.table import ready_ones, staged, your_heroes
from lonehand.games.lotr.rules.threat import raise_everyones_threat, raise_threat
from lonehand.games.lotr.state import ACTIVE, DECK, Card, Seat
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.triggers import PHASE_ENDS, ROUND_ENDS, STAGE_DEFEATED, TRAVELLED
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.goals import Test, aim
from lonehand.games.lotr.vocabulary.perils import anyone_offers, stage_from_deck
from lonehand.games.lotr.vocabulary.targets import having
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER

FIRST_STAGE = "02105"
THE_CAPTURE = "02106"
GOLLUM = "02107"


def gollum(g: Game) -> list[Card]:
    return [objective for objective in g.state.staging if objective.code == GOLLUM]


def gollum_gains_ground(g: Game, tokens: int, source: str) -> None:
    for creature in gollum(g) if tokens else ():
        add_resources(g, creature, tokens, source)
        g.then(check_position)


def try_to_keep_up(
    g: Game,
    use: Use,
    cards: int,
    tokens: int,
    threat: int,
    by: Aspect[Card] = aspects.WILLPOWER,
    everyones: bool = False,
) -> None:
    """A treachery's test, with tokens on Gollum and some threat at stake."""
    escape_test(g, cards, by)
    g.then(gollum_slips_if_failed, tokens, threat, use.card.name, everyones)


@step
def gollum_slips_if_failed(
    g: Game, tokens: int, threat: int, source: str, everyones: bool = False
) -> None:
    if not passed_escape_test(g):
        gollum_gains_ground(g, tokens, source)
        (raise_everyones_threat if everyones else raise_threat)(g, threat, source)


@card(FIRST_STAGE, "You start facing Gollum and one card a player.").setup
def into_the_marshes(g: Game, use: Use) -> None:
    stage_from_deck(g, GOLLUM)
    for_each_player(g, reveal)


@card(
    THE_CAPTURE,
    "To win, finish this stage; one player must then pass an escape test of a card for each "
    "token on Gollum. If that fails, or he is gone, you go back to stage 1.",
).forced(STAGE_DEFEATED, ITSELF)
def the_capture(g: Game, use: Use) -> None:
    if not gollum(g):
        begin_stage(g, FIRST_STAGE)
        return
    with g.as_seat(choose_player(g, "Who tries to catch Gollum?", players(g), use).number):
        escape_test(g, gollum(g)[0].resources)
    g.then(start_over_if_failed)


@step
def start_over_if_failed(g: Game) -> None:
    if not passed_escape_test(g):
        begin_stage(g, FIRST_STAGE)


QUARRY = card(
    GOLLUM,
    "Each quest phase ends with an escape test for all, of 1 card a player; failing gives "
    "him 2 tokens. At 8 he is shuffled into the encounter deck.",
)


@QUARRY.forced(PHASE_ENDS, ANY, phase=Phase.QUEST)
def gollum_tries_to_escape(g: Game, use: Use) -> None:
    escape_test(g, player_count(g), together=True)
    g.then(gollum_slips_if_failed, 2, 0, use.card.name)


@QUARRY.whenever(lambda g, use: use.card.resources >= 8)
def gollum_vanishes(g: Game, use: Use) -> None:
    leave_play(g, [use.card], DECK)


def your_loremasters(g: Game) -> list[Card]:
    return having(g, Sphere.LORE, ready_ones(your_heroes(g))) if gollum(g) else []


@card("02108", "When revealed: 2 tokens on Gollum, or 1 if a Lore hero exhausts.").when_revealed
def a_wisp_of_pale_sheen(g: Game, use: Use) -> None:
    prompt = "Exhaust a Lore hero to save a token?"
    if hero := anyone_offers(g, Kind.EXHAUST, prompt, your_loremasters, use):
        exhaust(g, [hero])
    gollum_gains_ground(g, 1 if hero else 2, use.card.name)


@card(
    "02109",
    "When revealed: the first player takes an escape test of 2 cards. "
    "Failing: a token on Gollum, and everyone's threat +2.",
).when_revealed_for(FIRST_PLAYER)
def nightfall(g: Game, use: Use) -> None:
    try_to_keep_up(g, use, cards=2, tokens=1, threat=2, everyones=True)


@card(
    "02110",
    "When revealed: the first player takes an escape test of 2 cards, by attack. "
    "Failing: a token on Gollum, and everyone's threat +1.",
).when_revealed_for(FIRST_PLAYER)
def through_the_mist(g: Game, use: Use) -> None:
    try_to_keep_up(g, use, cards=2, tokens=1, threat=1, everyones=True, by=aspects.ATTACK)


@card(
    "02111",
    "When revealed: each player takes an escape test of 2 cards. "
    "Failing: a token on Gollum, and that player's threat +1.",
).when_revealed_for(EACH_PLAYER)
def the_lights_of_the_dead(g: Game, use: Use) -> None:
    try_to_keep_up(g, use, cards=2, tokens=1, threat=1)


@card("02112", "Heals 2 as each round ends.").forced(
    ROUND_ENDS, ANY, when=lambda g, use: use.card.damage
)
def giant_marsh_worm(g: Game, use: Use) -> None:
    heal(g, [use.card], 2, use.card)


@card("02113", "When revealed: a token on Gollum for every location already staged.").when_revealed
def impassable_bog(g: Game, use: Use) -> None:
    gollum_gains_ground(g, len(staged(g, LOCATION)), use.card.name)


HEART = card("02114", "While active, every card dealt for an escape test counts 1 more.")
HEART.gives(aspects.ESCAPE, ANY, zone=ACTIVE)


@card("02115", "Travelling here puts a token on Gollum.").forced(TRAVELLED, ITSELF)
def fens_and_mires(g: Game, use: Use) -> None:
    gollum_gains_ground(g, 1, use.card.name)


def coming_test(g: Game) -> Test | None:
    for quarry in gollum(g):
        is_last = g.state.quest.code == THE_CAPTURE
        return Test(quarry.resources, decisive=True) if is_last else Test(player_count(g))
    return None


def ready_willpower(g: Game, seat: Seat) -> float:
    ready = [c for c in ready_ones(g.state.all_characters) if c.controller == seat.number]
    return sum(stat(g, aspects.WILLPOWER, character) for character in ready)


aim(FIRST_STAGE, THE_CAPTURE, test=coming_test)
aim(THE_CAPTURE, keeper=ready_willpower, last=False)
