"""Khazad-dûm: Into the Pit."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.packs.moria.twists_and_turns import CAVE_TORCH, EveryonesThreat, hand_out
from lonehand.games.lotr.printed import ENEMY, HERO, PRINTED
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.log import log
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.players import first_player, players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.stages import leave_stage
from lonehand.games.lotr.rules.table import enemies
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.rules.timing import cancel
from lonehand.games.lotr.rules.travel import make_active
from lonehand.games.lotr.state import ACTIVE, ENCOUNTER_DECK, GONE, RESOLVING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase
from lonehand.games.lotr.triggers import EXPLORED, WOULD_BE_DAMAGED
from lonehand.games.lotr.vocabulary.costs import PaidBy
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.goals import aim
from lonehand.games.lotr.vocabulary.groups import CHARACTERS
from lonehand.games.lotr.vocabulary.hardships import (
    discard_encounter_card,
    exhaust_a_character,
    reveal_one_a_player,
    set_aside,
    stage_from_aside,
)
from lonehand.games.lotr.vocabulary.perils import attacker, take_out
from lonehand.games.lotr.vocabulary.prices import Exhaust

PATROL_LEADER, EAST_GATE, FIRST_HALL, BRIDGE = "03014", "03016", "03017", "03018"

LEADER = card(
    PATROL_LEADER,
    "Before it takes damage, the top encounter card is discarded: an enemy spares it.",
)


@LEADER.forced(WOULD_BE_DAMAGED, ITSELF)
def patrol_leader(g: Game, use: Use) -> None:
    discard_encounter_card(g, use, a_goblin_takes_the_blow)


@LEADER.sequel()
def a_goblin_takes_the_blow(g: Game, use: Use) -> None:
    if PRINTED[use.chosen].type is ENEMY:
        cancel(g, use.event)
        log(g, use.card, "is spared the damage")


@LEADER.shadow("The attacker takes no damage this phase.")
def patrol_leader_shadow(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.CANNOT_BE_DAMAGED, [attacker(g)])


@card("03015").shadow("Threat +2.")
def signs_of_conflict_shadow(g: Game, use: Use) -> None:
    raise_threat(g, 2, use.card.name)


GATE = card(
    EAST_GATE,
    "No card's effect reaches it. No engagements by choice or by check. "
    "Once explored, First Hall is staged.",
)
GATE.gives(aspects.IMMUNE, ITSELF).gives(aspects.IMMUNE_TO_ALL, ITSELF)
GATE.gives(aspects.CANNOT_CHOOSE_TO_ENGAGE, ANY).gives(aspects.NO_ENGAGEMENT_CHECKS, ANY)


@GATE.forced(EXPLORED, ITSELF, zone=GONE)
def east_gate(g: Game, use: Use) -> None:
    stage_from_aside(g, FIRST_HALL)


HALL = card(
    FIRST_HALL, "To travel here, everyone's threat +3. Once explored, the Bridge is staged."
).travel_cost(EveryonesThreat(3))


@HALL.forced(EXPLORED, ITSELF, zone=GONE)
def first_hall(g: Game, use: Use) -> None:
    stage_from_aside(g, BRIDGE)


card(BRIDGE, "While active, nobody can play a card.").gives(aspects.CANNOT_PLAY, ANY, zone=ACTIVE)

STAIRS = card("03019", "To travel here, the first player exhausts a character.")
STAIRS.travel_cost(PaidBy(lambda g: [first_player(g)], Exhaust(CHARACTERS)))
STAIRS.shadow("Exhaust one of your characters.")(exhaust_a_character)

MINES = card(
    "03064",
    "You start at East-gate with a Cave Torch, facing one card a player. "
    "To advance, explore the Bridge of Khazad-dûm.",
)
MINES.when_revealed(reveal_one_a_player)


@MINES.setup
def entering_the_mines(g: Game, use: Use) -> None:
    take_out(g, EAST_GATE)
    make_active(g, g.state.create(EAST_GATE, RESOLVING))
    set_aside(g, FIRST_HALL, BRIDGE)
    hand_out(g, CAVE_TORCH)


@MINES.constant(aspects.CANNOT_ADVANCE, ANY)
def the_bridge_is_uncrossed(g: Game, this: Card, _: None) -> bool:
    return BRIDGE not in g.state.victory


PATROL = card(
    "03065",
    "Each player fetches an enemy, one of them a Patrol Leader. Revealed enemies are discarded "
    "instead of staged. It also ends as soon as no enemy is in play.",
)


@PATROL.when_revealed
def goblin_patrol(g: Game, use: Use) -> None:
    g.state.encounter_deck.settle(g)
    for seat in players(g):
        with g.as_seat(seat.number):
            carry_on(g, use, fetch_the_patrol, leaders(g))


def leaders(g: Game) -> int:
    return sum(enemy.code == PATROL_LEADER for enemy in enemies(g))


@PATROL.sequel()
def fetch_the_patrol(g: Game, use: Use) -> None:
    """The last to choose takes the Leader, if nobody has. `chosen` counts those already in play."""
    state = g.state
    to_be_had = PATROL_LEADER in state.encounter_discard or state.encounter_deck.surely_holds(
        PATROL_LEADER
    )
    if state.you is players(g)[-1] and leaders(g) == use.chosen and to_be_had:
        piles.search(g, ENCOUNTER_DECK, [PATROL_LEADER], "a Patrol Leader", discards=True)
    else:
        known = {*state.encounter_deck.contents(), *state.encounter_discard}
        wanted = [code for code in sorted(known) if PRINTED[code].type is ENEMY]
        piles.search(g, ENCOUNTER_DECK, wanted, "an enemy", discards=True)


@PATROL.instead(aspects.BEING_STAGED, ANY)
def the_patrol_passes_by(g: Game, this: Card, revealed: Card) -> bool:
    if revealed.printed.type is ENEMY:
        leave_play(g, [revealed])
    return revealed.printed.type is ENEMY


@PATROL.whenever(lambda g, use: not enemies(g))
def the_patrol_is_beaten(g: Game, use: Use) -> None:
    leave_stage(g)


@card("03066", "Heroes collect no resources in the resource phase.").constant(
    aspects.CANNOT_COLLECT, ANY
)
def a_way_up(g: Game, this: Card, character: Card) -> bool:
    return g.state.phase == Phase.RESOURCE and character.printed.type is HERO


aim(MINES.code, explores=True, haste=1.5)
