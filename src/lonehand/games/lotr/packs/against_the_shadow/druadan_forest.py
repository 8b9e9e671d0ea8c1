"""The Drúadan Forest: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Use
from lonehand.games.lotr.packs.against_the_shadow.shared import (
    only_if_mono,
)
from lonehand.games.lotr.printed import SPHERES, Keyword, Sphere, Trait
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.modifiers import because, lasting
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import current_quest
from lonehand.games.lotr.state import Card, LastingEffect
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period
from lonehand.games.lotr.triggers import GAINS_RESOURCES, KILLS, LEAVES_PLAY, MOVED, PHASE_BEGINS
from lonehand.games.lotr.vocabulary.declare import card, lasting_rule
from lonehand.games.lotr.vocabulary.groups import (
    ALLIES,
    CHARACTERS,
    ENEMIES,
    HEROES,
    has_any,
    with_player,
)
from lonehand.games.lotr.vocabulary.phrases import boost, grant, is_discarded, is_readied
from lonehand.games.lotr.vocabulary.targets import (
    WAS_A_CHARACTER,
    both,
    can_be_readied,
    having,
    slain,
)

MIRLONDE = card("06032", "Your printed Lore heroes each cost 1 less threat, herself included.")
MIRLONDE.text.threat_cost_change = lambda party: -sum(h.sphere is Sphere.LORE for h in party)


def outlands_united(g: Game, use: Use) -> bool:
    outlanders = ALLIES.yours.having(Trait.OUTLANDS)(g)
    return all(having(g, sphere, outlanders) for sphere in SPHERES)


card("06033", "Readies as each phase begins, if your Outlands allies span four spheres.").forced(
    PHASE_BEGINS, ANY, when=both(can_be_readied, outlands_united)
)(is_readied)


@card("06034", "Only with all heroes printed Leadership: every ally readies.").action(
    cost=only_if_mono(Sphere.LEADERSHIP), when=ALLIES.exhausted.exist
)
def strength_of_arms(g: Game, use: Use) -> None:
    ready(g, ALLIES(g), use.card)


KIN_OF_THE_SLAIN = ENEMIES.where(
    lambda g, enemy: has_any(g, enemy, *slain(g).traits), "{} that shares a trait"
)
PROWESS = card(
    "06035", "On a Tactics hero, one each: a kill deals 1 damage to an enemy with a trait of its."
).attach_to(HEROES.having(Sphere.TACTICS).target(), one_each=True)


@PROWESS.response(KILLS, HOST, target=KIN_OF_THE_SLAIN.target("damage"), obvious=True)
def mighty_prowess(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 1, use.card)


@card(
    "06036", "Only with all heroes printed Tactics: this phase the quest is a Battle, unless Siege."
).action(
    cost=only_if_mono(Sphere.TACTICS),
    when=lambda g, use: not has_any(g, current_quest(g), Keyword.SIEGE, Keyword.BATTLE),
)
def trained_for_war(g: Game, use: Use) -> None:
    grant(g, use, [current_quest(g)], Keyword.BATTLE)


card("06037", "Discarded as soon as any character leaves play.").forced(
    LEAVES_PLAY, ANY, when=WAS_A_CHARACTER
)(is_discarded)

OF_SPIRIT = CHARACTERS.having(Sphere.SPIRIT)


@card(
    "06038",
    "Only with all heroes printed Spirit: this phase, willpower stands in for the defence of "
    "Spirit characters.",
).action(cost=only_if_mono(Sphere.SPIRIT), when=OF_SPIRIT.exist)
def against_the_shadow(g: Game, use: Use) -> None:
    for aspect in (aspects.DEFENDS_WITH_WILLPOWER, aspects.BESIEGED_WITH_WILLPOWER):
        lasting(g, use.card, aspect, OF_SPIRIT(g))


@card("06039", "+1 defence this round whenever a card adds resources to a hero of yours.").response(
    GAINS_RESOURCES,
    YOURS,
    when=both(HEROES.hold_subject, lambda g, use: use.event.how != MOVED),
    obvious=True,
)
def harbor_master(g: Game, use: Use) -> None:
    boost(g, use, [use.card], defence=1, until=Period.ROUND)


@lasting_rule
def any_enemy_not_immune(g: Game, effect: LastingEffect, enemy: Card) -> bool:
    return not because(g, aspects.IMMUNE, enemy)


@card("06040", "Only with all heroes printed Lore: no engagement checks this phase.").action(
    cost=only_if_mono(Sphere.LORE)
)
def advance_warning(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.NO_ENGAGEMENT_CHECK, rule=any_enemy_not_immune)


@card("06041", "While all your heroes share a sphere, he may take undefended damage.").constant(
    aspects.MAY_TAKE_UNDEFENDED, ITSELF
)
def white_tower_watchman(g: Game, this: Card, _: Card) -> bool:
    heroes = with_player(HEROES(g), this)
    return any(having(g, sphere, heroes) == heroes for sphere in SPHERES)
