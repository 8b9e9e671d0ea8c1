"""Wrath and Ruin: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import HOST, ITSELF, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.packs.vengeance_of_mordor.shared import (
    A_GONDOR_ALLY,
    COMMON_STAGED_ENEMIES,
)
from lonehand.games.lotr.printed import ENEMY, Keyword, Sphere
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.modifiers import affected, expire, has, lasting, your_threat
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.player_attacks import able_to_attack, declare_attack
from lonehand.games.lotr.rules.table import by_id, choose_or_pass
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.using import VALOUR
from lonehand.games.lotr.state import Card, LastingEffect
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase, Window
from lonehand.games.lotr.triggers import ATTACKS, ENTERS_PLAY
from lonehand.games.lotr.vocabulary.declare import card, carry_on, lasting_rule
from lonehand.games.lotr.vocabulary.effects import next_encounter_card, peek
from lonehand.games.lotr.vocabulary.fighting import open_to_attack
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, HEROES, YOUR_ENEMIES
from lonehand.games.lotr.vocabulary.prices import DiscardTop
from lonehand.games.lotr.vocabulary.searching import search_deck
from lonehand.games.lotr.vocabulary.targets import (
    both,
    deck_has_cards,
    encounter_deck_has_cards,
    in_window,
)


@card("22001", "As he attacks, discard your top card: 1 damage to an enemy of yours.").response(
    ATTACKS, ITSELF, cost=DiscardTop(), target=YOUR_ENEMIES.target("wound")
)
def thorin_stonehelm(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 1, use.card)


@card(
    "22002", "On entering play: take a Gondor ally from your top 5, or from 40 threat any number."
).response(ENTERS_PLAY, ITSELF, when=deck_has_cards, obvious=True)
def soldier_of_gondor(g: Game, use: Use) -> None:
    search_deck(g, use, A_GONDOR_ALLY, top=5, most=5 if your_threat(g) >= VALOUR else 1)


PILLARS = card(
    "22003",
    "4 cheaper below 40 threat. Your threat becomes 40. If it rose draw 1, or 4 if it rose by "
    "10 or more.",
).costs(lambda g: -4 * (your_threat(g) < VALOUR))


@PILLARS.action(when=lambda g, use: g.state.threat != VALOUR, otherwise="your threat is 40 already")
def pillars_of_the_kings(g: Game, use: Use) -> None:
    rise = VALOUR - g.state.threat
    change_threat(g, rise, use.card)
    if rise > 0:
        draw(g, 4 if rise >= 10 else 1)


HALFLING = card(
    "22004", "On entering play: see the top encounter card. Unless it is an enemy, draw 1."
)


@HALFLING.sequel()
def the_coast_is_clear(g: Game, use: Use) -> None:
    if next_encounter_card(g).type is not ENEMY:
        draw(g, 1)


@HALFLING.response(ENTERS_PLAY, ITSELF, when=encounter_deck_has_cards, obvious=True)
def cautious_halfling(g: Game, use: Use) -> None:
    peek(g)
    carry_on(g, use, the_coast_is_clear)


CHARGE = card(
    "22007",
    "In the quest phase, after staging: you may attack each staged non-unique enemy once, as if it "
    "were engaged with you.",
)
_WHILE_CHARGING = "charging"


@lasting_rule
def is_charged(g: Game, effect: LastingEffect, fight: Fight) -> bool:
    near = fight.controller == effect.seat or has(g, fight.character, Keyword.RANGED)
    return near and fight.enemy.id == effect.target


@CHARGE.sequel()
def the_charge_goes_on(g: Game, use: Use) -> None:
    """`chosen` is the enemies not yet attacked."""
    left = [e for e in COMMON_STAGED_ENEMIES(g) if e.id in use.chosen and able_to_attack(g, e)]
    if enemy := choose_or_pass(g, Kind.TARGET, f"{use.card.name}: attack an enemy?", left, use):
        declare_attack(g, enemy, counts=False, as_yours=True)
        carry_on(g, use, the_charge_goes_on, tuple([e for e in use.chosen if e != enemy.id]))
    else:
        expire(g, _WHILE_CHARGING)


def open_to_a_charge(g: Game, use: Use) -> list[Card]:
    enemies, riders = COMMON_STAGED_ENEMIES(g), CHARACTERS.yours.ready(g)
    return [e for e in enemies if any(open_to_attack(g, use, rider, [e]) for rider in riders)]


@CHARGE.action(
    phase=Phase.QUEST,
    when=both(in_window(Window.AFTER_STAGING, Window.AFTER_QUESTING), open_to_a_charge),
    otherwise="only after staging, with a staged non-unique enemy that you could attack",
)
def charge_into_battle(g: Game, use: Use) -> None:
    enemies, you = affected(g, COMMON_STAGED_ENEMIES(g), use.card), g.state.you.number
    lasting(
        g, use.card, aspects.CAN_REACH, enemies, until=_WHILE_CHARGING, seat=you, rule=is_charged
    )
    carry_on(g, use, the_charge_goes_on, tuple(by_id(enemies)))


card("22008", "On a Spirit hero, one each: +2 willpower.").attach_to(
    HEROES.having(Sphere.SPIRIT).target(), one_each=True
).gives(aspects.WILLPOWER, HOST, 2)
