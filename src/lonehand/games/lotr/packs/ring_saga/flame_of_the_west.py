"""The Flame of the West: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Limit, Use
from lonehand.games.lotr.packs.ring_saga.rohirrim import ROHAN_HEROES, hosts_willpower
from lonehand.games.lotr.printed import ALLY, HERO, PRINTED, CardType, Keyword, Sphere, Trait
from lonehand.games.lotr.rules.damage import damage_to_come, prevent_damage
from lonehand.games.lotr.rules.enemy_attacks import yet_to_attack_anyone
from lonehand.games.lotr.rules.entering import change_type
from lonehand.games.lotr.rules.modifiers import because, stat
from lonehand.games.lotr.rules.paying import add_resources, spendable
from lonehand.games.lotr.rules.player_attacks import extra_attack
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import bearer, by_id, choose_number, host_of, still_here
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.rules.travel import travel_to
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import (
    BY_CHOICE,
    DEFENDED,
    DEFENDS,
    ENGAGES,
    WOULD_BE_DAMAGED,
    WOULD_RESOLVE_SHADOW,
)
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT, Threat
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.fighting import open_to_attack
from lonehand.games.lotr.vocabulary.groups import (
    ACTIVE_LOCATIONS,
    ATTACHMENTS,
    DEFENDERS,
    HEROES,
    LOCATIONS,
    befell_one_of,
)
from lonehand.games.lotr.vocabulary.phrases import boost, cancel_it, is_readied, stop_attacking
from lonehand.games.lotr.vocabulary.prices import EXHAUST_BOTH, Exhaust
from lonehand.games.lotr.vocabulary.targets import both, came_about, can_cancel, has_threat, one_of
from lonehand.games.lotr.vocabulary.who import those

EOWYN = card(
    "145002",
    "Set-up: your threat −3. Action, once a game for the table, for 3 threat: she readies and has "
    "+9 attack this phase.",
)


@EOWYN.setup
def eowyn_rides_unknown(g: Game, use: Use) -> None:
    change_threat(g, -3, use.card)


@EOWYN.action(cost=Threat(3), limit=Limit(1, Period.GAME, group=True))
def eowyn(g: Game, use: Use) -> None:
    is_readied(g, use)
    boost(g, use, [use.card], attack=9)


@card(
    "145003", "Once a round, when he defends unharmed: the attacked player's threat −1."
).response(
    DEFENDED,
    ITSELF,
    limit=ONCE_A_ROUND,
    who=those(lambda g, use, seat: seat.number == g.state.attack.seat),
    when=both(has_threat, lambda g, use: not use.event.amount),
    obvious=True,
)
def beregond(g: Game, use: Use) -> None:
    change_threat(g, -1, use.card)


@card(
    "145004", "Combat action, discard him: an engaged enemy spares its player this phase."
).action(
    phase=Phase.COMBAT,
    cost=DISCARD_IT,
    target=one_of("stop an enemy", yet_to_attack_anyone, "no enemy has an attack still to begin"),
)
def grimbold(g: Game, use: Use) -> None:
    stop_attacking(g, use, [use.target])


IMRAHIL = card("145005", "He is a hero, and no ally, while a hero lies in your discard pile.")


@IMRAHIL.constant(aspects.BECOMES_A_HERO, ITSELF)
def a_hero_has_fallen(g: Game, this: Card, _: Card) -> bool:
    return any(PRINTED[code].type is HERO for code in g.state.seats[this.controller].discard)


def his_rank(g: Game, use: Use) -> CardType:
    return HERO if because(g, aspects.BECOMES_A_HERO, use.card) else ALLY


@IMRAHIL.whenever(lambda g, use: use.card.printed.type is not his_rank(g, use))
def prince_imrahil(g: Game, use: Use) -> None:
    change_type(g, use.card, his_rank(g, use))


HALBARAD = card(
    "145006", "Costs 1 less per enemy engaged with you. Those have +10 engagement cost."
)
HALBARAD.costs(lambda g: -len(g.state.your_engaged)).gives(aspects.ENGAGEMENT, YOURS, 10)

GHAN = card(
    "145007",
    "His willpower is the active location's threat. Travel action, discard him: travel, skipping "
    "the Travel cost.",
)
PASSABLE = LOCATIONS.staged.where(lambda g, card: not because(g, aspects.CANNOT_TRAVEL, card))


@GHAN.constant(aspects.WILLPOWER, ITSELF)
def knows_the_land(g: Game, this: Card, _: Card) -> int:
    return max([stat(g, aspects.THREAT, each) for each in ACTIVE_LOCATIONS(g)], default=0)


@GHAN.action(
    phase=Phase.TRAVEL,
    cost=DISCARD_IT,
    when=lambda g, use: g.state.active is None,
    otherwise="a location is active already",
    target=PASSABLE.target("travel to"),
)
def ghan_buri_ghan(g: Game, use: Use) -> None:
    travel_to(g, use.target, use.card)


DEFENDERS_GEAR = ATTACHMENTS.having(Trait.WEAPON, Trait.ARMOR).where(
    lambda g, gear: gear.host in by_id(DEFENDERS(g)), "{} on the defender"
)
card("145008", "Exhaust a Weapon or Armor on your defender: cancel a shadow effect.").response(
    WOULD_RESOLVE_SHADOW, ANY, phase=Phase.COMBAT, cost=Exhaust(DEFENDERS_GEAR), when=can_cancel
)(cancel_it)

DEFENSE = card(
    "145009",
    "A Sentinel just declared as defender has +2 defence, and readies if the attack does no "
    "damage.",
)


@DEFENSE.sequel(when=lambda g, use: not g.state.attack.harm)
def desperate_defense_holds(g: Game, use: Use) -> None:
    ready(g, still_here(g, [use.event.id]), use.card)


@DEFENSE.response(DEFENDS, ANY, when=befell_one_of(DEFENDERS.having(Keyword.SENTINEL)))
def desperate_defense(g: Game, use: Use) -> None:
    boost(g, use, still_here(g, [use.event.id]), defence=2, until=Period.ATTACK)
    watch(g, DEFENDED, desperate_defense_holds, use.card, Period.ATTACK, about=use.event.id)


SHIELD = card(
    "145010",
    "On a Rohan hero. As that hero defends, exhaust: its willpower adds to its defence in that "
    "attack.",
).attach_to(ROHAN_HEROES.target())


@SHIELD.response(DEFENDS, HOST, cost=EXHAUST_IT, when=hosts_willpower)
def golden_shield(g: Game, use: Use) -> None:
    boost(g, use, [bearer(g, use.card)], defence=hosts_willpower(g, use), until=Period.ATTACK)


def most_bought_off(g: Game, use: Use) -> int:
    return min(spendable(g, host_of(g, use.card)), damage_to_come(g, use.event))


LIVERY = card(
    "145011", "On a Gondor hero, who may cancel damage to itself at 1 of its resources a point."
)


@LIVERY.attach_to(HEROES.having(Trait.GONDOR).target()).response(
    WOULD_BE_DAMAGED, HOST, when=most_bought_off
)
def livery_of_the_tower(g: Game, use: Use) -> None:
    points = choose_number(g, Kind.AMOUNT, "Cancel how much?", most_bought_off(g, use), use)
    add_resources(g, host_of(g, use.card), -points, use.card.name)
    prevent_damage(g, use.event, points)


ROHERYN = card(
    "145012",
    "On a Dúnedain hero; Aragorn also counts as Tactics. When you choose to engage an enemy, "
    "exhaust "
    "both: that hero attacks it at once.",
).attach_to(HEROES.having(Trait.DUNEDAIN).target())
ROHERYN.constant(aspects.tag(Sphere.TACTICS), HOST)(lambda g, this, hero: hero.name == "Aragorn")


def newly_engaged(g: Game, use: Use) -> list[Card]:
    return open_to_attack(g, use, bearer(g, use.card), still_here(g, [use.event.id]))


@ROHERYN.response(
    ENGAGES, YOURS, cost=EXHAUST_BOTH, when=both(came_about(BY_CHOICE), newly_engaged)
)
def roheryn(g: Game, use: Use) -> None:
    for enemy in newly_engaged(g, use):
        extra_attack(g, bearer(g, use.card), enemy)
