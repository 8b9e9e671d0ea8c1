"""The Hunt for Gollum: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Use
from lonehand.games.lotr.printed import LOCATION, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.modifiers import affected, because
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.players import first_player
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import staged
from lonehand.games.lotr.rules.travel import travel_to
from lonehand.games.lotr.state import PLAYER_DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import DEFENDED, PLAYED, REVEALED
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.effects import pays_to_keep, search_top, signal, song
from lonehand.games.lotr.vocabulary.targets import (
    AN_EXHAUSTED_HERO,
    CANNOT_DRAW,
    DECK_IS_EMPTY,
    both,
    can_draw,
    deck_has_cards,
    from_hand,
    subject,
    with_trait,
)
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER


@card("02001", "The first player draws an extra card each resource phase.").constant(
    aspects.CARDS_DRAWN, ANY
)
def bilbo_baggins(g: Game, this: Card, _: None) -> bool:
    return g.state.you is first_player(g)


signal("02002", "+1 attack").gives(aspects.ATTACK, HOST)


@card("02003", "Each player draws 1.").action(
    "draw", who=EACH_PLAYER, when=can_draw, otherwise=CANNOT_DRAW
)
def campfire_tales(g: Game, use: Use) -> None:
    draw(g, 1)


GUARDIAN = card(
    "02004", "After it defends, pay 1 Tactics resource or discard it. Nothing Restricted."
)


@GUARDIAN.gives(aspects.NO_RESTRICTED, ITSELF).forced(DEFENDED, ITSELF)
def winged_guardian(g: Game, use: Use) -> None:
    if not pays_to_keep(g, use, Sphere.TACTICS):
        leave_play(g, [use.card])


@card("02005", "Take any Eagle cards among your top 5, then shuffle.").action(
    "draw", when=deck_has_cards, otherwise=DECK_IS_EMPTY
)
def the_eagles_are_coming(g: Game, use: Use) -> None:
    search_top(g, 5, Trait.EAGLE, most=5)


@card("02006", "Action, discard this ally: ready a hero.").action(
    "ready", cost=DISCARD_IT, target=AN_EXHAUSTED_HERO
)
def westfold_horse_breaker(g: Game, use: Use) -> None:
    ready(g, [use.target])


@card("02007", "Take one Rohan ally among your top 10, then shuffle.").action(
    "draw", when=deck_has_cards, otherwise=DECK_IS_EMPTY
)
def mustering_the_rohirrim(g: Game, use: Use) -> None:
    search_top(g, 10, Trait.ROHAN, "ally")


@card("02008", "When played from hand: fetch a Song from your deck.").response(
    PLAYED, ITSELF, "draw", when=both(from_hand, deck_has_cards)
)
def rivendell_minstrel(g: Game, use: Use) -> None:
    piles.search(g, PLAYER_DECK, with_trait(Trait.SONG), "a Song")


def a_location_is_staged(g: Game, use: Use) -> bool:
    return any(
        location.id == use.event.id and not because(g, aspects.CANNOT_TRAVEL, location)
        for location in affected(g, staged(g, LOCATION), use.card)
    )


@card(
    "02009", "Travel for free to a location just revealed. An active one goes back to staging."
).response(REVEALED, ANY, "travel", when=a_location_is_staged)
def striders_path(g: Game, use: Use) -> None:
    travel_to(g, subject(g, use), use.card)


song("02010", Sphere.LEADERSHIP)
