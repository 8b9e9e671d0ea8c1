"""The Morgul Vale: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, YOURS, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.packs.against_the_shadow.shared import (
    A_GIVER,
    GONDOR_HEROES,
    record,
    target_gives_a_resource,
)
from lonehand.games.lotr.printed import HERO, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.log import log_code, whose
from lonehand.games.lotr.rules.modifiers import because, has, lasting
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.table import bearer, choose_code
from lonehand.games.lotr.state import ATTACHED, DISCARD, PLAYER_DECK, STAGING, Card, LastingEffect
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.triggers import COMMITS, DISCARDED_FROM_DECK, ENTERS_PLAY
from lonehand.games.lotr.vocabulary.costs import OWN_RESOURCE
from lonehand.games.lotr.vocabulary.declare import card, lasting_rule
from lonehand.games.lotr.vocabulary.effects import can_reclaim
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, ENEMIES, HEROES, has_printed_icon
from lonehand.games.lotr.vocabulary.phrases import boost, is_readied
from lonehand.games.lotr.vocabulary.prices import Spend
from lonehand.games.lotr.vocabulary.searching import mill
from lonehand.games.lotr.vocabulary.targets import (
    CANNOT_DRAW,
    both,
    can_be_readied,
    can_draw,
    deck_has_cards,
)


@card("06134", "Every printed Tactics hero has +1 willpower.").constant(aspects.WILLPOWER, ANY)
def theoden(g: Game, this: Card, hero: Card) -> bool:
    return hero.printed.type is HERO and has_printed_icon(g, hero, Sphere.TACTICS)


card("06135", "On entering play: a hero of yours passes a resource to any other hero.").response(
    ENTERS_PLAY, ITSELF, target=A_GIVER
)(target_gives_a_resource)

VISIONARY = card(
    "06136", "On a Gondor hero. While that hero holds a resource, all of Gondor has +1 willpower."
)


@VISIONARY.attach_to(GONDOR_HEROES.target()).constant(aspects.WILLPOWER, ANY, ATTACHED)
def visionary_leadership(g: Game, this: Card, character: Card) -> bool:
    return bearer(g, this).resources > 0 and has(g, character, Trait.GONDOR)


SPEAR = card("06137", "On a Rohan character: +1 attack, or +2 against a staged enemy.")
SPEAR.attach_to(CHARACTERS.having(Trait.ROHAN).target()).gives(aspects.ATTACK, HOST)


@SPEAR.constant(aspects.ATTACK_AGAINST, HOST)
def spear_of_the_mark(g: Game, this: Card, fight: Fight) -> bool:
    return fight.enemy.zone == STAGING


@lasting_rule
def rides_into_staging(g: Game, effect: LastingEffect, fight: Fight) -> bool:
    open_to_it = fight.enemy.zone == STAGING and not because(g, aspects.IMMUNE, fight.enemy)
    return fight.id == effect.target and open_to_it


RIDERS = HEROES.having(Trait.ROHAN)


@card("06138", "In combat: Rohan heroes can attack staged enemies this phase.").action(
    phase=Phase.COMBAT, when=both(RIDERS.exist, ENEMIES.staged.exist)
)
def forth_eorlingas(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.CAN_REACH, RIDERS(g), rule=rides_into_staging)


STEED = card("06139", "On a Gondor or Rohan hero, who may pay 1 to ready after committing.")
STEED.attach_to(HEROES.having(Trait.GONDOR, Trait.ROHAN).target())
STEED.response(COMMITS, HOST, cost=OWN_RESOURCE, when=can_be_readied)(is_readied)

SINGERS = HEROES.having(Sphere.SPIRIT).where(lambda g, hero: hero.resources, "{} with resources")


@card("06140", "A Spirit hero has +1 willpower this phase per resource now held.").action(
    target=SINGERS.target()
)
def lay_of_nimrodel(g: Game, use: Use) -> None:
    boost(g, use, [use.target], willpower=use.target.resources)


PROSPECTOR = card(
    "06141", "On entering play: discard your top 3 cards, then shuffle any one discard back in."
)


@PROSPECTOR.sequel()
def prospector_sifts(g: Game, use: Use) -> None:
    if len(use.chosen) == 3 and g.state.discard:
        code = choose_code(g, Kind.CHOICE, "Shuffle into your deck", g.state.discard, use)
        piles.take_from_pile(g.state.discard, code)
        log_code(g, code, f"is shuffled into {whose(g)} deck")
        piles.shuffle(g, PLAYER_DECK, [code])


@PROSPECTOR.response(ENTERS_PLAY, ITSELF, when=deck_has_cards)
def ered_nimrais_prospector(g: Game, use: Use) -> None:
    mill(g, use, 3, prospector_sifts)


record("06142", Sphere.LORE)

CACHE = card(
    "06143", "Pay 1 to draw 1. If discarded off your deck, it gives a hero of yours 2 resources."
)


@CACHE.action(cost=Spend(1), when=can_draw, otherwise=CANNOT_DRAW)
def hidden_cache(g: Game, use: Use) -> None:
    draw(g, 1)


@CACHE.response(
    DISCARDED_FROM_DECK,
    YOURS,
    zone=DISCARD,
    when=can_reclaim,
    target=HEROES.yours.gaining.target("enrich"),
    obvious=True,
)
def hidden_cache_is_found(g: Game, use: Use) -> None:
    gain(g, [use.target], 2, use.card)
