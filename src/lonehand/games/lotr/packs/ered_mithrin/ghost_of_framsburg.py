"""The Ghost of Framsburg: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import HOST, YOURS, Limit, Target, Use
from lonehand.games.lotr.packs.ered_mithrin.shared import on_a
from lonehand.games.lotr.printed import ALLY, Sphere, Trait
from lonehand.games.lotr.rules.modifiers import affected, lasting
from lonehand.games.lotr.rules.readying import exhaust, ready
from lonehand.games.lotr.rules.table import by_id, still_here
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import ATTACKS, KILLS, PLAYED
from lonehand.games.lotr.vocabulary.bearing import attachments_on_active, borne_by, gear_is_cheaper
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.fighting import blow_is_to_come, is_defending
from lonehand.games.lotr.vocabulary.groups import ATTACHMENTS, LOCATIONS, for_each_enemy
from lonehand.games.lotr.vocabulary.phrases import boost, for_next_card, is_readied
from lonehand.games.lotr.vocabulary.prices import DiscardTop
from lonehand.games.lotr.vocabulary.searching import Wanted
from lonehand.games.lotr.vocabulary.targets import (
    AN_ALLY,
    WAS_AN_ALLY,
    both,
    can_be_readied,
    subject,
)
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER


@card(
    "19084",
    "Action while he defends, 3 times a phase, discard your top card: +1 defence in this attack.",
).action(
    cost=DiscardTop(),
    limit=Limit(3, Period.PHASE),
    when=both(is_defending, blow_is_to_come),
    otherwise="he is not defending",
)
def dain_ironfoot(g: Game, use: Use) -> None:
    boost(g, use, [use.card], defence=1, until=Period.ATTACK)


card("19085", "Action, once a round, discard your top 3 cards: he readies.").action(
    cost=DiscardTop(3), limit=ONCE_A_ROUND, when=can_be_readied, otherwise="he is ready"
)(is_readied)

WALLS = card(
    "19086",
    "In planning, one copy a round for the table: each player's next ally is 1 cheaper, and cannot "
    "quest this round.",
)


@WALLS.sequel(when=both(WAS_AN_ALLY, lambda g, use: use.event.seat == g.state.you.number))
def posted_on_the_walls(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.CANNOT_COMMIT, still_here(g, [use.event.id]), until=Period.ROUND)


@WALLS.action(phase=Phase.PLANNING, limit=Limit(1, Period.ROUND, group=True), who=EACH_PLAYER)
def man_the_walls(g: Game, use: Use) -> None:
    for_next_card(g, use, aspects.COST, -1, Wanted("ally", (ALLY,)))
    watch(g, PLAYED, posted_on_the_walls, use.card)


card("19087", "Costs 1 less per attachment on the active location.").costs(
    lambda g: -attachments_on_active(g)
)

FAMILIAR = LOCATIONS.where(borne_by, "{} with an attachment")


@card("19088", "Every location with an attachment has −2 threat this phase.").action(
    when=FAMILIAR.exist, otherwise=FAMILIAR.lacking
)
def familiar_lands(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.THREAT, FAMILIAR(g), -2)


card(
    "19089", "On a Tactics or Warrior character, one each: +1 attack per enemy of yours, up to +3."
).attach_to(on_a(Sphere.TACTICS, Trait.WARRIOR), one_each=True).constant(aspects.ATTACK, HOST)(
    lambda g, this, wielder: min(3, for_each_enemy(g, this, wielder))
)

SWIFT = card(
    "19090",
    "Exhaust a Weapon on your character who just helped to destroy an enemy: they ready, with +2 "
    "attack in their next attack this phase.",
)


def victors_weapons(g: Game, use: Use) -> list[Card]:
    victors = by_id(affected(g, still_here(g, [use.event.id]), use.card))
    return [each for each in ATTACHMENTS.having(Trait.WEAPON).ready(g) if each.host in victors]


@SWIFT.sequel()
def the_second_stroke(g: Game, use: Use) -> None:
    boost(g, use, still_here(g, [use.event.id]), attack=2, until=Period.ATTACK)


@SWIFT.response(
    KILLS, YOURS, target=Target("exhaust a Weapon", victors_weapons, "needs a ready Weapon")
)
def swift_and_strong(g: Game, use: Use) -> None:
    exhaust(g, [use.target])
    ready(g, [subject(g, use)], use.card)
    watch(g, ATTACKS, the_second_stroke, use.card, about=use.event.id)


gear_is_cheaper(card("19091", "An Item played on him is 1 cheaper."), Trait.ITEM)

card("19092", "On an ally, who stays ready when questing.").attach_to(AN_ALLY).gives(
    aspects.COMMITS_READY, HOST
)
