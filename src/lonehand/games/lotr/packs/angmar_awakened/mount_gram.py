"""Escape from Mount Gram: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Choice, Use
from lonehand.games.lotr.printed import LOCATION, PRINTED, CardType, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.leaving import VICTORY
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import still_here
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.using import VALOUR
from lonehand.games.lotr.state import ACTIVE, ENCOUNTER_DECK, HAND, Card, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period
from lonehand.games.lotr.triggers import DAMAGED, EXPLORED
from lonehand.games.lotr.vocabulary.declare import ONCE_AN_ATTACK, card, carry_on
from lonehand.games.lotr.vocabulary.effects import (
    can_join,
    can_reclaim,
    joins_from_hand,
    reclaim,
    went_to_discard,
)
from lonehand.games.lotr.vocabulary.fighting import blow_is_to_come, is_defending
from lonehand.games.lotr.vocabulary.groups import (
    ACTIVE_LOCATIONS,
    CHARACTERS,
    HEROES,
    RANGERS_AND_SCOUTS,
    YOUR_ENEMIES,
    befell_one_of,
    has_any,
    threat_of,
)
from lonehand.games.lotr.vocabulary.phrases import boost, choose_one, choose_up_to, ent
from lonehand.games.lotr.vocabulary.prices import (
    TO_VICTORY_DISPLAY,
    DiscardCards,
    Exhaust,
    Wound,
)
from lonehand.games.lotr.vocabulary.targets import both, can_draw, has_enemies, has_threat, was_a

ROSSIEL = card(
    "10028",
    "+2 willpower if the active location shares a trait with a location in the victory display; "
    "+2 defence if the attacker shares one with an enemy there.",
)


def is_familiar(g: Game, card: Card) -> bool:
    won = [PRINTED[code] for code in g.state.victory if PRINTED[code].type is card.printed.type]
    return any(has_any(g, card, *printed.traits) for printed in won)


@ROSSIEL.constant(aspects.WILLPOWER, ITSELF)
def rossiel_knows_the_land(g: Game, this: Card, hero: Card) -> int:
    return 2 * any(is_familiar(g, location) for location in ACTIVE_LOCATIONS(g))


@ROSSIEL.constant(aspects.DEFENCE, ITSELF)
def rossiel_knows_the_foe(g: Game, this: Card, hero: Card) -> int:
    attackers = still_here(g, [attack.enemy for attack in g.state.attacks if not attack.by_player])
    return 2 * any(is_familiar(g, enemy) for enemy in attackers[-1:])


VETERAN = card("10029", "At threat 40 or more: +1 willpower, attack and defence.")


@VETERAN.constant(aspects.WILLPOWER, ITSELF)
@VETERAN.constant(aspects.ATTACK, ITSELF)
@VETERAN.constant(aspects.DEFENCE, ITSELF)
def veteran_of_osgiliath(g: Game, this: Card, ally: Card) -> bool:
    return threat_of(g, this) >= VALOUR


TIRED_DUNEDAIN = CHARACTERS.having(Trait.DUNEDAIN).exhausted.yours


@card("10030", "Ready up to one of your Dúnedain for each of your enemies.").action(
    when=both(has_enemies, TIRED_DUNEDAIN.exist),
    otherwise="needs an enemy and an exhausted Dúnedain",
)
def descendants_of_kings(g: Game, use: Use) -> None:
    ready(g, choose_up_to(g, use, TIRED_DUNEDAIN(g), YOUR_ENEMIES.count(g), "ready"))


@ent("10031", "Once in an attack that it defends, it may take 1 damage for +3 defence.").action(
    cost=Wound(),
    limit=ONCE_AN_ATTACK,
    when=both(is_defending, blow_is_to_come),
    otherwise="only while it defends",
)
def derndingle_warrior(g: Game, use: Use) -> None:
    boost(g, use, [use.card], defence=3, until=Period.ATTACK)


@card("10032", "When an Ent is damaged, it readies and has +3 attack this phase.").response(
    DAMAGED, ANY, when=befell_one_of(CHARACTERS.having(Trait.ENT))
)
def boomed_and_trumpeted(g: Game, use: Use) -> None:
    ents = still_here(g, [use.event.id])
    ready(g, ents)
    boost(g, use, ents, attack=3)


card("10033", "Action, from hand: discard 2 other cards, and she joins you for free.").action(
    zone=HAND, cost=DiscardCards(2), when=can_join, label="discard-2-cards"
)(joins_from_hand)


def is_a_trophy(g: Game, use: Use) -> bool:
    room = g.state.victory.count(use.card.code) < 3
    return room and went_to_discard(g, use) and not printed_of(use.event.code).unique


def take_trophy(g: Game, use: Use) -> None:
    if can_reclaim(g, use):
        code = reclaim(g, use)
        g.state.victory.append(code)
        log_code(g, code, "goes to the victory display")
        piles.tell(g, ENCOUNTER_DECK, f"Put {PRINTED[code].name} in the victory display.")


def trophy_event(code: str, trigger: str, card_type: CardType) -> None:
    summary = (
        f"When a non-unique {card_type} is {trigger}, it and this card go to the victory display, "
        "which holds three of this card at most."
    )
    wanted = both(was_a(card_type), is_a_trophy)
    card(code, summary).response(trigger, ANY, cost=TO_VICTORY_DISPLAY, when=wanted)(take_trophy)


trophy_event("10035", EXPLORED, LOCATION)

STARS = card(
    "10036",
    "Exhaust a Ranger or Scout: discard a non-unique active location, and replace it with any "
    "non-unique one from the encounter deck or its discards.",
)


@STARS.sequel()
def steer_by_the_stars(g: Game, use: Use) -> None:
    common = [code for code, each in PRINTED.items() if each.type is LOCATION and not each.unique]
    piles.search(g, ENCOUNTER_DECK, common, "a non-unique location", discards=True, to=ACTIVE)


@STARS.action(
    cost=Exhaust(RANGERS_AND_SCOUTS), target=ACTIVE_LOCATIONS.non_unique.target("discard")
)
def distant_stars(g: Game, use: Use) -> None:
    leave_play(g, [use.target])
    carry_on(g, use, steer_by_the_stars)


LANCES = card(
    "10037",
    "Costs 1 less for each card without points in the victory display, and goes there. "
    "A hero gains 2 resources, or you draw 3, or your threat falls by 4.",
).costs(lambda g: -sum(not PRINTED[code].victory for code in g.state.victory))


@LANCES.sequel(target=HEROES.gaining.target("pay"))
def lances_pay(g: Game, use: Use) -> None:
    gain(g, [use.target], 2, use.card)


@LANCES.sequel()
def lances_reward(g: Game, use: Use) -> None:
    ways = [
        ("resources", "A hero gains 2 resources", HEROES.gaining(g)),
        ("cards", "Draw 3 cards", can_draw(g, use)),
        ("threat", "Lower your threat by 4", has_threat(g, use)),
    ]
    options = {way: Choice(label, way) for way, label, possible in ways if possible}
    way = choose_one(g, use, options) if options else None
    if way == "resources":
        carry_on(g, use, lances_pay)
    elif way == "cards":
        piles.draw(g, 3)
    elif way == "threat":
        change_threat(g, -4, use.card)


@LANCES.action()
def keen_as_lances(g: Game, use: Use) -> None:
    leave_play(g, [use.card], VICTORY)
    carry_on(g, use, lances_reward)
