"""The Dread Realm: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Use
from lonehand.games.lotr.printed import ALLY, HERO, SPHERES, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import heal
from lonehand.games.lotr.rules.entering import change_type
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.modifiers import affected, has, lasting
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import choose, host_of, still_here, your_heroes
from lonehand.games.lotr.rules.using import in_hand
from lonehand.games.lotr.state import ATTACHED, DISCARD, HAND, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import (
    DISCARDED,
    ENTERS_PLAY,
    KILLS,
    LEAVES_PLAY,
    WOULD_BE_DAMAGED,
)
from lonehand.games.lotr.vocabulary.costs import DISCARD_A_CARD, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.effects import spares_a_point
from lonehand.games.lotr.vocabulary.groups import (
    ALLIES,
    CHARACTERS,
    HEROES,
    for_each_enemy,
    has_any,
)
from lonehand.games.lotr.vocabulary.phrases import boost, is_readied
from lonehand.games.lotr.vocabulary.prices import Exhaust
from lonehand.games.lotr.vocabulary.targets import (
    A_HERO,
    WAS_AN_ALLY,
    both,
    can_be_readied,
    had_trait,
    host_can_gain,
    is_questing,
    slain,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER

ARWENS_KIN = HEROES.where(
    lambda g, hero: hero.name == "Aragorn" or has(g, hero, Trait.NOLDOR), "Noldor {} or Aragorn"
)


@card("10140", "Action, once a round, discard a card: a Noldor hero or Aragorn gains 1.").action(
    cost=DISCARD_A_CARD, limit=ONCE_A_ROUND, target=ARWENS_KIN.gaining.target("pay")
)
def arwen_undomiel(g: Game, use: Use) -> None:
    gain(g, [use.target], 1, use.card)


def discarded_by_a_card(g: Game, use: Use) -> bool:
    return use.event.how == DISCARDED and not g.state.seats[use.event.seat].eliminated


card("10141", "When a card discards a Rohan ally from play, he readies.").response(
    LEAVES_PLAY,
    ANY,
    when=both(WAS_AN_ALLY, discarded_by_a_card, had_trait(Trait.ROHAN), can_be_readied),
    obvious=True,
)(is_readied)

SWORD = card(
    "10142",
    "On a Dúnedain or Gondor hero: +1 attack. When that hero's attack kills an enemy printed with "
    "5 or more hit points, exhaust: the hero gains 1.",
)
SWORD.attach_to(HEROES.having(Trait.DUNEDAIN, Trait.GONDOR).target()).gives(aspects.ATTACK, HOST)


@SWORD.response(
    KILLS, HOST, cost=EXHAUST_IT, when=both(host_can_gain, lambda g, use: slain(g).hit_points >= 5)
)
def sword_of_numenor(g: Game, use: Use) -> None:
    gain(g, [host_of(g, use.card)], 1, use.card)


BOWMAN = card("10143", "+1 attack for each of your enemies.")
BOWMAN.constant(aspects.ATTACK, ITSELF)(for_each_enemy)

WRATH = card(
    "10144",
    "This phase a hero attacks and defends without exhausting. Or, at threat 40 or more, all of "
    "one player's heroes do.",
)


def fight_tirelessly(g: Game, use: Use, heroes: list[Card]) -> None:
    for aspect in (aspects.ATTACKS_READY, aspects.DEFENDS_READY):
        lasting(g, use.card, aspect, heroes)


@WRATH.action(target=A_HERO)
def hour_of_wrath(g: Game, use: Use) -> None:
    fight_tirelessly(g, use, [use.target])


@WRATH.action(valour=True, label="valour", who=A_PLAYER, when=HEROES.yours.exist)
def hour_of_wrath_in_valour(g: Game, use: Use) -> None:
    fight_tirelessly(g, use, your_heroes(g))


@card("10145", "Played only from your discard pile: it returns to hand, and you draw 1.").action(
    zone=DISCARD
)
def elven_light(g: Game, use: Use) -> None:
    leave_play(g, [use.card], HAND)
    piles.draw(g, 1)


TALE = card(
    "10146",
    "Exhaust a Noldor to ready a Dúnedain, or the reverse. This phase the first one's printed "
    "willpower adds to the other's willpower, attack and defence.",
)


def beloved_of(g: Game, singer: Card) -> list[Card]:
    pairs = {Trait.NOLDOR: Trait.DUNEDAIN, Trait.DUNEDAIN: Trait.NOLDOR}
    traits = [other for own, other in pairs.items() if has(g, singer, own)]
    tired = affected(g, CHARACTERS.exhausted(g), in_hand(TALE.code))
    return [each for each in tired if each is not singer and has_any(g, each, *traits)]


@TALE.action(cost=Exhaust(CHARACTERS.where(beloved_of, "Noldor or Dúnedain with one to ready")))
def tale_of_tinuviel(g: Game, use: Use) -> None:
    for singer in still_here(g, [use.chosen]):
        beloved = choose(g, Kind.TARGET, f"{use.card.name}: ready", beloved_of(g, singer), use)
        ready(g, beloved)
        gift = singer.printed.willpower
        boost(g, use, beloved, gift, gift, gift)


@card("10147", "On arrival: heal 1 on each of one player's heroes.").response(
    ENTERS_PLAY, ITSELF, who=A_PLAYER, when=HEROES.yours.wounded.exist
)
def galadhrim_healer(g: Game, use: Use) -> None:
    heal(g, your_heroes(g), 1, use.card)


CLOAK = card("10148", "On a Ranger, one each. While it quests, exhaust to spare it 1 damage.")
CLOAK.attach_to(CHARACTERS.having(Trait.RANGER).target(), one_each=True)
CLOAK.response(WOULD_BE_DAMAGED, HOST, cost=EXHAUST_IT, when=is_questing)(spares_a_point)

THAIN = card("10149", "On a unique ally that has a sphere: it is a hero, and no longer an ally.")
THAIN.attach_to(
    ALLIES.unique.where(lambda g, ally: has_any(g, ally, *SPHERES), "{} with a sphere").target()
).gives(aspects.BECOMES_A_HERO, HOST)


@THAIN.whenever(lambda g, use: host_of(g, use.card).printed.type is ALLY, ATTACHED)
def sword_thain(g: Game, use: Use) -> None:
    change_type(g, host_of(g, use.card), HERO)
