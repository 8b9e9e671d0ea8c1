"""The Ravaging Orcs encounter set."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.chances import Chances, one_of_these, sum_of
from lonehand.games.lotr.packs.gondor.shared import could_be_on_top
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.players import player_count, players
from lonehand.games.lotr.rules.shadows import deal_shadows
from lonehand.games.lotr.rules.table import still_here
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import ENGAGES, SHADOW_DEALT
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.perils import attacker, strengthen_attacker
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

ANOTHER_SHADOW = "Attack +1, and one more shadow card."


def ravaging_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, 1)
    deal_shadows(g, [attacker(g)])


def was_dealt_to_it(g: Game, use: Use) -> bool:
    return any(shadow.host == use.card.id for shadow in still_here(g, [use.event.id]))


RABBLE = card("05062", "+2 attack for the phase with each shadow card that it is dealt.")


@RABBLE.forced(SHADOW_DEALT, ANY, when=was_dealt_to_it)
def orc_rabble(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.ATTACK, [use.card], 2)


@RABBLE.shadow("The attacker gets one more shadow card for each player.")
def orc_rabble_shadow(g: Game, use: Use) -> None:
    deal_shadows(g, [attacker(g)] * player_count(g))


ARSONIST = card("05063", "As it engages you, each of your enemies is dealt a shadow card.")
ARSONIST.shadow(ANOTHER_SHADOW)(ravaging_shadow)


@ARSONIST.forced(ENGAGES, ITSELF)
def orc_arsonist(g: Game, use: Use) -> None:
    deal_shadows(g, g.state.your_engaged)


SCOURGE = card(
    "05064",
    "When revealed: each player's top card is discarded, and its cost is added to the threat in "
    "staging this phase.",
)
SCOURGE.shadow(ANOTHER_SHADOW)(ravaging_shadow)


def costs_on_top(g: Game) -> Chances:
    return sum_of(
        one_of_these(PRINTED[code].cost for code in could_be_on_top(seat.deck))
        for seat in players(g)
    )


SCOURGE.text.threat_by_chance = costs_on_top


@SCOURGE.when_revealed_for(EACH_PLAYER)
def scourge_of_mordor(g: Game, use: Use) -> None:
    if len(g.state.deck):
        cost = PRINTED[piles.discard_top_card(g)].cost
        lasting(g, use.card, aspects.STAGING_THREAT, change=cost)
