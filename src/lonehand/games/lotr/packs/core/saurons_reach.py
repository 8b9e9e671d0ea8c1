"""Core Set: Sauron's Reach."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ITSELF, Use
from lonehand.games.lotr.printed import LOCATION
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.table import choose, exhausted_ones, staged, your_allies
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.rules.timing import next_for_each_player
from lonehand.games.lotr.state import ENCOUNTER_DECK, GONE, HAND
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import DESTROYED
from lonehand.games.lotr.vocabulary.costs import DISCARD_A_CARD
from lonehand.games.lotr.vocabulary.declare import card, delayed
from lonehand.games.lotr.vocabulary.perils import strengthen_attacker
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

HIGH_THREAT = 35

CROWS = card("01115", "Once destroyed, they are shuffled into the encounter deck.")


@CROWS.forced(DESTROYED, ITSELF, zone=GONE)
def eastern_crows(g: Game, use: Use) -> None:
    if piles.take_from_pile(g.state.encounter_discard, use.card.code):
        piles.shuffle(g, ENCOUNTER_DECK, [use.card.code])


@CROWS.shadow("+1 attack; +2 if your threat is 35 or more.")
def eastern_crows_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, 2 if g.state.threat >= HIGH_THREAT else 1)


@card(
    "01116", "When revealed: 1 damage to every character of players at threat 35 or more."
).when_revealed
def evil_storm(g: Game, use: Use) -> None:
    exposed = [seat.number for seat in players(g) if seat.threat >= HIGH_THREAT]
    deal_damage(g, [c for c in g.state.all_characters if c.controller in exposed], 1, use.card)


PURSUED = card(
    "01117", "When revealed: each player gains 1 threat a character of theirs not questing."
)


@PURSUED.when_revealed_for(EACH_PLAYER)
def pursued_by_shadow(g: Game, use: Use) -> None:
    raise_threat(g, sum(not each.committed for each in g.state.your_characters), use.card.name)


@PURSUED.shadow("An exhausted ally goes back to your hand. If you have none, threat +3.")
def pursued_by_shadow_shadow(g: Game, use: Use) -> None:
    prompt = "Which ally returns to your hand?"
    if pursued := choose(g, Kind.RETURN_ALLY, prompt, exhausted_ones(your_allies(g)), use):
        leave_play(g, pursued, HAND)
    else:
        raise_threat(g, 3, use.card.name)


@card(
    "01118",
    "When revealed: staged locations have +1 threat this phase. "
    "If there are any, each player at threat 35 or more also discards a card.",
).when_revealed
def treacherous_fog(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.THREAT, [LOCATION])
    if staged(g, LOCATION):
        next_for_each_player(g, lost_in_the_fog, use.card)


@delayed("takes a card from hand")
def lost_in_the_fog(g: Game, use: Use) -> None:
    if g.state.threat >= HIGH_THREAT and g.state.hand:
        DISCARD_A_CARD.pay(g, use.card, DISCARD_A_CARD.choose(g, use))
