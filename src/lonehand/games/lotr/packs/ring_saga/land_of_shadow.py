"""The Land of Shadow: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Choice, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.packs.ring_saga.hobbits import (
    harder_to_engage,
    less_for_each_stealthy_hero,
)
from lonehand.games.lotr.packs.ring_saga.rohirrim import ROHAN_HEROES
from lonehand.games.lotr.printed import Keyword, Printed, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.encounter import can_engage, engage, engagement_cost
from lonehand.games.lotr.rules.entering import return_to_staging
from lonehand.games.lotr.rules.modifiers import because, has, is_immune, lasting, your_threat
from lonehand.games.lotr.rules.player_attacks import able_to_attack, declare_attack
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import by_id, host_of, is_yours, still_here
from lonehand.games.lotr.state import ATTACHED, ENGAGED, Card, LastingEffect
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase
from lonehand.games.lotr.triggers import (
    ATTACHES,
    DEFENDED,
    DEFENDS,
    DISCARDED,
    ENGAGES,
    ENTERS_PLAY,
    EXHAUSTS,
    LEAVES_PLAY,
    QUEST_SUCCEEDS,
    STAGED,
)
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, card, lasting_rule
from lonehand.games.lotr.vocabulary.effects import can_reclaim, draws_a_card, reclaim
from lonehand.games.lotr.vocabulary.fighting import (
    foe_outranks,
    shadows_of,
    target_shadow_is_discarded,
)
from lonehand.games.lotr.vocabulary.groups import (
    ALLIES,
    ENEMIES,
    HEROES,
    YOUR_ENEMIES,
    befell_one_of,
)
from lonehand.games.lotr.vocabulary.phrases import (
    boost,
    choose_one,
    ent,
    is_first_played,
    is_readied,
    target_readies,
    trap,
)
from lonehand.games.lotr.vocabulary.searching import Wanted
from lonehand.games.lotr.vocabulary.targets import (
    WAS_AN_ALLY,
    both,
    came_about,
    can_be_readied,
    can_draw,
    foe,
    had_trait,
    is_questing,
    one_of,
    was_printed,
)

card("144002", "Once a phase, when you engage an enemy: an ally of yours readies.").response(
    ENGAGES, YOURS, limit=ONCE_A_PHASE, target=ALLIES.yours.exhausted.target("ready")
)(target_readies)

DAMROD = card(
    "144003", "Each round your first Trap costs 1 less. Draw 1 when your Trap catches an enemy."
)


@DAMROD.constant(aspects.COST, YOURS)
def damrod(g: Game, this: Card, played: Printed) -> int:
    return -is_first_played(g, Wanted(traits=(Trait.TRAP,)), played)


DAMROD.response(
    ATTACHES,
    YOURS,
    when=both(
        was_printed(Trait.TRAP), lambda g, use: use.event.source in by_id(ENEMIES(g)), can_draw
    ),
    obvious=True,
)(draws_a_card)


@card(
    "144004",
    "As an enemy enters the staging area, exhaust: it has +5 engagement cost this round, and "
    "takes 1 damage.",
).response(STAGED, ANY, cost=EXHAUST_IT, when=befell_one_of(ENEMIES))
def anborn(g: Game, use: Use) -> None:
    enemy = still_here(g, [use.event.id])
    harder_to_engage(g, use, enemy)
    deal_damage(g, enemy, 1, use.card)


@card(
    "144005",
    "On entering play: an enemy has +5 engagement cost this round. You may then engage it or send "
    "it "
    "back to the staging area.",
).response(ENTERS_PLAY, ITSELF, target=ENEMIES.target())
def mablung(g: Game, use: Use) -> None:
    enemy, options = use.target, {"stay": Choice("Leave it where it is")}
    if not is_yours(g, enemy) and can_engage(g, enemy):
        options["engage"] = Choice("Engage it", "engage")
    if enemy.zone == ENGAGED:
        options["return"] = Choice("Return it to the staging area", "return")
    chosen = choose_one(g, use, options)
    harder_to_engage(g, use, [enemy])
    if chosen == "engage":
        engage(g, [enemy])
    elif chosen == "return":
        return_to_staging(g, enemy)


@ent("144006", "Attacking alone, he ignores an Orc's defence.").constant(
    aspects.IGNORES_DEFENCE, ITSELF
)
def skinbark(g: Game, this: Card, fight: Fight) -> bool:
    return fight.alone and has(g, fight.enemy, Trait.ORC) and not is_immune(g, fight.enemy, this)


@card(
    "144007", "When your Rohan ally is discarded from play, exhaust: take it back into hand."
).response(
    LEAVES_PLAY,
    YOURS,
    cost=EXHAUST_IT,
    when=both(came_about(DISCARDED), WAS_AN_ALLY, had_trait(Trait.ROHAN), can_reclaim),
)
def gamling(g: Game, use: Use) -> None:
    if can_reclaim(g, use):
        with g.as_seat(use.event.owner):
            piles.add_to_hand(g, reclaim(g, use))


STAFF = card(
    "144008",
    "On a Gondor or Hobbit hero. As that hero exhausts to defend against an enemy whose engagement "
    "cost tops your threat, exhaust: that enemy loses a shadow card.",
).attach_to(HEROES.having(Trait.GONDOR, Trait.HOBBIT).target())
STAFF.response(
    EXHAUSTS,
    HOST,
    cost=EXHAUST_IT,
    when=both(came_about(DEFENDS), foe_outranks),
    target=one_of(
        "discard a shadow card", lambda g: shadows_of(g, foe(g)), "it has no shadow card"
    ),
)(target_shadow_is_discarded)


def can_spring_ambush(g: Game, use: Use) -> bool:
    enemy = host_of(g, use.card)
    free = is_yours(g, enemy) and not because(g, aspects.CANNOT_DECLARE_ATTACKS, None)
    return free and bool(able_to_attack(g, enemy))


@trap(
    "144009", "Combat action: whoever is engaged with it discards this for an extra attack on it."
).action(
    zone=ATTACHED,
    phase=Phase.COMBAT,
    anyone=True,
    cost=DISCARD_IT,
    when=can_spring_ambush,
    otherwise="its enemy must be engaged with you, and open to attack",
)
def ambush(g: Game, use: Use) -> None:
    for enemy in still_here(g, [use.chosen]):
        if able_to_attack(g, enemy):
            declare_attack(g, enemy, counts=False)


SNOWMANE = card(
    "144010", "On a Rohan hero, who readies after questing successfully. Not Restricted on Théoden."
).attach_to(ROHAN_HEROES.target())
SNOWMANE.response(QUEST_SUCCEEDS, ANY, when=both(is_questing, can_be_readied), obvious=True)(
    is_readied
)


@SNOWMANE.constant(aspects.tag(Keyword.RESTRICTED), ITSELF, zone=ATTACHED)
def snowmane(g: Game, this: Card, _: Card) -> int:
    return -(host_of(g, this).name == "Théoden")


@lasting_rule
def against_one_enemy(g: Game, effect: LastingEffect, fight: Fight) -> int:
    return effect.amount * (fight.id == effect.target and fight.enemy.id == effect.other)


@card(
    "144011",
    "After your hero defends against an enemy whose engagement cost tops your threat: that hero "
    "readies, and has +2 attack against it this phase.",
).response(DEFENDED, YOURS, when=both(befell_one_of(HEROES), foe_outranks))
def taste_it_again(g: Game, use: Use) -> None:
    hero = still_here(g, [use.event.id])
    ready(g, hero)
    lasting(
        g, use.card, aspects.ATTACK_AGAINST, hero, 2, other=use.event.source, rule=against_one_enemy
    )


UNAWARE = YOUR_ENEMIES.where(
    lambda g, enemy: engagement_cost(g, enemy) > your_threat(g),
    "{} whose engagement cost tops your threat",
)
SHADOWS = card(
    "144012",
    "Costs 1 less per Hobbit or Ranger hero of yours. In combat: your enemies whose engagement "
    "cost "
    "tops your threat have −1 attack and defence this phase.",
).costs(less_for_each_stealthy_hero)


@SHADOWS.action(phase=Phase.COMBAT, when=UNAWARE.exist, otherwise=UNAWARE.lacking)
def in_the_shadows(g: Game, use: Use) -> None:
    boost(g, use, UNAWARE(g), attack=-1, defence=-1)
