"""Core Set: Dol Guldur Orcs."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.printed import ENEMY, LOCATION
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.paying import add_resources
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.reveal import gain_surge
from lonehand.games.lotr.rules.shadows import deal_shadows
from lonehand.games.lotr.rules.table import attachments_on, exhausted_ones, questers, staged
from lonehand.games.lotr.state import ACTIVE, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import ENEMY_ATTACKED, ENEMY_ATTACKS
from lonehand.games.lotr.vocabulary.costs import DiscardAtRandom
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.perils import (
    damage_one,
    defenders,
    discard_an_attachment,
    strengthen_attacker,
    undefended,
    your_attachments,
)
from lonehand.games.lotr.vocabulary.who import FIRST_PLAYER

ORCS = card("01089", "When revealed: the first player deals 2 damage to any quester.")


@ORCS.when_revealed_for(FIRST_PLAYER)
def dol_guldur_orcs(g: Game, use: Use) -> None:
    damage_one(g, use, questers(g), 2)


@ORCS.shadow("+1 attack; +3 if undefended.")
def dol_guldur_orcs_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, 3 if undefended(g) else 1)


UFTHAK = card("01090", "Every attack that he makes earns him a token worth +2 attack.")


@UFTHAK.constant(aspects.ATTACK, ITSELF)
def ufthak_grows(g: Game, this: Card, _: Card) -> int:
    return 2 * this.resources


@UFTHAK.forced(ENEMY_ATTACKED, ITSELF)
def chieftan_ufthak(g: Game, use: Use) -> None:
    add_resources(g, use.card, 1, "his attack")


@card("01091", "Attacks with an extra shadow card.").forced(ENEMY_ATTACKS, ITSELF)
def dol_guldur_beastmaster(g: Game, use: Use) -> None:
    deal_shadows(g, [use.card])


DRIVEN = card(
    "01092",
    "When revealed: enemies and locations now staged have +1 threat this phase. "
    "Surges if staging is empty.",
)


@DRIVEN.when_revealed
def driven_by_shadow(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.THREAT, staged(g, ENEMY) + staged(g, LOCATION))
    if not g.state.staging:
        gain_surge(g, use.card)


@DRIVEN.shadow("The defender loses an attachment. If undefended, you lose all of yours.")
def driven_by_shadow_shadow(g: Game, use: Use) -> None:
    if undefended(g):
        leave_play(g, your_attachments(g))
    else:
        discard_an_attachment(g, use, [a for d in defenders(g) for a in attachments_on(g, d)])


@card("01093", "When revealed: every exhausted character takes 1 damage.").when_revealed
def the_necromancers_reach(g: Game, use: Use) -> None:
    deal_damage(g, exhausted_ones(g.state.all_characters), 1, use.card)


card("01094", "To travel here, the first player discards 2 random cards.").travel_cost(
    DiscardAtRandom(2)
)

card("01095", "While active, nobody can draw.").gives(aspects.CANNOT_DRAW, ANY, zone=ACTIVE)
