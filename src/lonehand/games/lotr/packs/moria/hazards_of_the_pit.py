"""Khazad-dûm: Hazards of the Pit."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ITSELF, Use
from lonehand.games.lotr.printed import PRINTED, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.modifiers import affected, hit_points_left
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import remove_progress
from lonehand.games.lotr.rules.readying import exhaust
from lonehand.games.lotr.rules.reveal import gain_surge
from lonehand.games.lotr.rules.table import (
    choose,
    current_quest,
    exhausted_ones,
    questers,
    still_here,
)
from lonehand.games.lotr.rules.travel import travel_to
from lonehand.games.lotr.state import ACTIVE, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.hardships import (
    able_to_exhaust,
    active_is,
    discard_a_character,
)
from lonehand.games.lotr.vocabulary.perils import defenders, strengthen_attacker, undefended
from lonehand.games.lotr.vocabulary.phrases import may
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER


@card(
    "03048",
    "When revealed: the quest and the active location lose all progress. With none to lose, surge.",
).when_revealed
def cave_in(g: Game, use: Use) -> None:
    buried = affected(g, [current_quest(g), *g.state.zones[ACTIVE]], use.card)
    if not sum([remove_progress(g, each, each.progress, use.card.name) for each in buried]):
        gain_surge(g, use.card)


RUIN = card(
    "03049",
    "When revealed: each player exhausts a character and discards their top card. A cost that "
    "reaches the hit points it has left discards the character.",
)


@RUIN.when_revealed_for(EACH_PLAYER)
def crumbling_ruin(g: Game, use: Use) -> None:
    able = able_to_exhaust(g, g.state.your_characters)
    chosen = choose(g, Kind.EXHAUST, f"{use.card.name}: exhaust a character", able, use)
    exhaust(g, chosen)
    carry_on(g, use, the_ruin_falls, tuple([character.id for character in chosen]))


@RUIN.sequel()
def the_ruin_falls(g: Game, use: Use) -> None:
    if len(g.state.deck):
        cost = PRINTED[piles.discard_top_card(g)].cost
        leave_play(g, [c for c in still_here(g, use.chosen) if cost >= hit_points_left(g, c)])


DREAD = card(
    "03050", "When revealed: 1 damage to every exhausted character, or 2 at a Dark active location."
)


@DREAD.when_revealed
def dark_and_dreadful(g: Game, use: Use) -> None:
    points = 2 if active_is(g, Trait.DARK) else 1
    deal_damage(g, exhausted_ones(g.state.all_characters), points, use.card)


@DREAD.shadow("The defender takes 1 damage. If undefended, the attacker has +2 attack.")
def dark_and_dreadful_shadow(g: Game, use: Use) -> None:
    if undefended(g):
        strengthen_attacker(g, use, 2)
    else:
        deal_damage(g, defenders(g), 1, use.card)


PITFALL = card("03051", "When revealed, past cancelling: the first player discards a quester.")
PITFALL.text.cancellable = False


@PITFALL.when_revealed_for(FIRST_PLAYER)
def sudden_pitfall(g: Game, use: Use) -> None:
    discard_a_character(g, use, g.state.yours(questers(g)))


@PITFALL.shadow("The defender is discarded.")
def sudden_pitfall_shadow(g: Game, use: Use) -> None:
    leave_play(g, defenders(g))


GAP = card(
    "03052",
    "When revealed: you travel here at once, and any active location is staged again. "
    "A quest point for every character in play.",
)


@GAP.constant(aspects.QUEST_POINTS, ITSELF)
def everyone_must_cross(g: Game, this: Card, _: Card) -> int:
    return len(g.state.all_characters)


@GAP.when_revealed
def dreadful_gap(g: Game, use: Use) -> None:
    travel_to(g, use.card, use.card)


@card(
    "03053", "When revealed: each player may discard a random card. Unless all do, surge."
).when_revealed
def fouled_well(g: Game, use: Use) -> None:
    willing = []
    for seat in players(g):
        with g.as_seat(seat.number):
            if seat.hand and may(g, use, "discard a card at random"):
                willing.append(seat)
    for seat in willing:
        g.then_for(seat.number, piles.discard_at_random)
    if len(willing) < len(players(g)):
        gain_surge(g, use.card)
