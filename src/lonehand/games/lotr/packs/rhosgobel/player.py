"""A Journey to Rhosgobel: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Limit, Target, Use
from lonehand.games.lotr.printed import ALLY, HERO, PRINTED, CardType, Printed, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage, heal, most_healed
from lonehand.games.lotr.rules.entering import put_into_play
from lonehand.games.lotr.rules.gaining import move_resources
from lonehand.games.lotr.rules.modifiers import has
from lonehand.games.lotr.rules.paying import add_resources, can_gain
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import (
    all_heroes,
    blocked_as_unique,
    choose,
    choose_number,
    enemies,
)
from lonehand.games.lotr.state import GONE, HAND, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import DESTROYED, EXPLORED, LEAVES_PLAY, QUEST_RESOLVED
from lonehand.games.lotr.vocabulary.costs import ExhaustOne, GiveItUp
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, Condition, card
from lonehand.games.lotr.vocabulary.effects import can_reclaim, reclaim, signal
from lonehand.games.lotr.vocabulary.targets import (
    A_LOCATION,
    WAS_A_CHARACTER,
    can_draw,
    having,
    healable,
    one_of,
    was_a,
)
from lonehand.games.lotr.vocabulary.who import FIRST_PLAYER, ITS_OWNER


@card("02050", "Once a round, he readies when a character leaves play.").response(
    LEAVES_PLAY,
    ANY,
    "ready",
    limit=ONCE_A_ROUND,
    when=lambda g, use: use.card.exhausted and WAS_A_CHARACTER(g, use),
)
def prince_imrahil(g: Game, use: Use) -> None:
    ready(g, [use.card])


signal("02051", "+1 willpower").gives(aspects.WILLPOWER, HOST)


def receivers(g: Game, giver: Card) -> list[Card]:
    return [hero for hero in all_heroes(g) if hero is not giver and can_gain(g, hero)]


A_GIVER = Target(
    "take resources from",
    lambda g, use: [
        h for h in having(g, Sphere.LEADERSHIP, all_heroes(g)) if h.resources and receivers(g, h)
    ],
    "no Leadership hero has resources that another can take",
    pool=True,
)


@card("02052", "A Leadership hero hands any of its resources to another hero.").action(
    "move", target=A_GIVER
)
def parting_gifts(g: Game, use: Use) -> None:
    [receiver] = choose(g, Kind.RECEIVER, "Give them to", receivers(g, use.target), use)
    count = choose_number(g, Kind.AMOUNT, "How many resources?", use.target.resources, use)
    move_resources(g, use.target, receiver, count, use.card)


def lies_discarded(card_type: CardType) -> Condition:
    return lambda g, use: was_a(card_type)(g, use) and can_reclaim(g, use)


LANDROVAL = card(
    "02053",
    "Once a game, return him to hand to bring back a hero just destroyed, with 1 damage. "
    "Nothing Restricted.",
).gives(aspects.NO_RESTRICTED, ITSELF)


@LANDROVAL.response(
    DESTROYED,
    ANY,
    "revive",
    cost=GiveItUp(HAND),
    limit=Limit(1, Period.GAME),
    who=ITS_OWNER,
    when=lambda g, use: (
        lies_discarded(HERO)(g, use)
        and PRINTED[use.event.code].type is HERO
        and not blocked_as_unique(g, PRINTED[use.event.code])
    ),
)
def landroval(g: Game, use: Use) -> None:
    put_into_play(g, reclaim(g, use)).damage = 1


@card("02054", "When an ally is destroyed, exhaust an Eagle to return it to its hand.").response(
    DESTROYED,
    ANY,
    "recover",
    cost=ExhaustOne(Trait.EAGLE, lambda g, card: has(g, card, Trait.EAGLE)),
    who=ITS_OWNER,
    when=lies_discarded(ALLY),
)
def to_the_eyrie(g: Game, use: Use) -> None:
    piles.add_to_hand(g, reclaim(g, use))


ESCORT = card("02055", "+2 willpower while questing, but discarded once that quest resolves.")


@ESCORT.constant(aspects.WILLPOWER, ITSELF)
def escort_rides_hard(g: Game, this: Card, _: Card) -> int:
    return 2 if this.committed else 0


@ESCORT.forced(QUEST_RESOLVED, ANY, when=lambda g, use: use.card.committed)
def escort_from_edoras(g: Game, use: Use) -> None:
    leave_play(g, [use.card])


MATHOM = card("02056", "On a location. When that is explored, the first player draws 3.").attach_to(
    A_LOCATION
)


@MATHOM.response(
    EXPLORED, HOST, "draw", size=3, zone=GONE, who=FIRST_PLAYER, when=can_draw, obvious=True
)
def ancient_mathom(g: Game, use: Use) -> None:
    draw(g, 3)


card("02057")  # Haldir of Lórien


@card("02058", "Shift any amount of damage from one enemy to a second.").action(
    "damage",
    target=one_of("take damage off", lambda g: [e for e in enemies(g) if e.damage], "none is hurt"),
    when=lambda g, use: len(enemies(g)) > 1,
    otherwise="needs two enemies",
)
def infighting(g: Game, use: Use) -> None:
    others = [enemy for enemy in enemies(g) if enemy is not use.target]
    receiver = choose(g, Kind.RECEIVER, "Move it to", others, use)
    points = choose_number(g, Kind.AMOUNT, "How much damage?", use.target.damage, use)
    heal(g, [use.target], points, use.card)
    deal_damage(g, receiver, points, use.card)


RADAGAST = card(
    "02059",
    "Collects 1 resource a round, to pay for Creature cards. "
    "Action: each of his resources heals 1 on a Creature.",
).gives(aspects.INCOME, ITSELF)


@RADAGAST.constant(aspects.PAYS_FOR, ANY)
def radagast_pays(g: Game, this: Card, payment: tuple[Card, Printed]) -> bool:
    pool, played = payment
    return pool is this and Trait.CREATURE in played.traits


def wounded_creatures(g: Game) -> list[Card]:
    return healable(g, having(g, Trait.CREATURE, g.state.all_characters + enemies(g)))


@RADAGAST.action(
    "heal",
    size=5,
    when=lambda g, use: use.card.resources,
    otherwise="he has no resource",
    target=one_of("heal a Creature", wounded_creatures, "no Creature can be healed"),
)
def radagast(g: Game, use: Use) -> None:
    most = min(use.card.resources, most_healed(g, use.target))
    points = choose_number(g, Kind.HEAL, "Heal how much?", most, use)
    add_resources(g, use.card, -points, "healing")
    heal(g, [use.target], points, use.card)
