"""Whole abilities that several cards have, each declared in one call."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, Ability, Use
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.table import still_here
from lonehand.games.lotr.state import Card, LastingEffect
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period
from lonehand.games.lotr.triggers import ATTACKS, DEFENDS
from lonehand.games.lotr.vocabulary.declare import Condition, Declaration, Effect, lasting_rule
from lonehand.games.lotr.vocabulary.phrases import leaves_at_end
from lonehand.games.lotr.vocabulary.searching import Wanted, search_deck

STATISTICS = (aspects.WILLPOWER, aspects.ATTACK, aspects.DEFENCE)


def has_every_icon_for(declared: Declaration, wanted: Wanted) -> Declaration:
    """A hero who has all four spheres printed while such a card is being played."""
    declared.constant(aspects.MATCHES, ANY)(
        lambda g, this, playing: playing[0] is this and wanted.fits(playing[1])
    )
    return declared


def as_it_fights(declared: Declaration, effect: Effect, when: Condition) -> None:
    """A Response to any character being declared an attacker or a defender."""

    @declared.response(ATTACKS, ANY, when=when)
    def in_attack(g: Game, use: Use) -> None:
        effect(g, use)

    @declared.response(DEFENDS, ANY, when=when)
    def in_defence(g: Game, use: Use) -> None:
        effect(g, use)


def until_round_ends(declared: Declaration, to: str) -> Ability:
    """A sequel for `search_deck`: each ally so found goes `to` a pile as the round ends."""

    @declared.sequel()
    def stays_for_the_round(g: Game, use: Use) -> None:
        for ally in still_here(g, [use.chosen]):
            leaves_at_end(g, ally, Period.ROUND, to)

    return stays_for_the_round


def searches_top_five(wanted: Wanted) -> Effect:
    def search(g: Game, use: Use) -> None:
        search_deck(g, use, wanted, top=5)

    return search


@lasting_rule
def for_one_player(g: Game, effect: LastingEffect, enemy: Card) -> bool:
    return (effect.target, effect.seat) == (enemy.id, g.state.you.number)


def overlooks_you(period: Period) -> Effect:
    """The target makes no engagement check against you. Other players are not spared."""

    def slip_past(g: Game, use: Use) -> None:
        aspect, you = aspects.NO_ENGAGEMENT_CHECK, g.state.you.number
        lasting(g, use.card, aspect, [use.target], until=period, seat=you, rule=for_one_player)

    return slip_past
