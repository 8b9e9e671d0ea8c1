"""The Steward's Fear: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, YOURS, Choice, Use
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.packs.against_the_shadow.shared import (
    heroes_of_sphere,
)
from lonehand.games.lotr.printed import ALLY, HERO, SPHERES, Printed, Sphere, Trait
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.log import log_change
from lonehand.games.lotr.rules.modifiers import has, lasting
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.table import attachments_on
from lonehand.games.lotr.state import Card, LastingEffect
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.declare import card, lasting_rule
from lonehand.games.lotr.vocabulary.groups import HEROES
from lonehand.games.lotr.vocabulary.phrases import choose_one
from lonehand.games.lotr.vocabulary.targets import A_HERO, both, can_draw, having


@card("06001", "His resources also pay for Outlands allies of other spheres.").constant(
    aspects.PAYS_FOR, ANY
)
def hirluin_the_fair(g: Game, this: Card, paying_for: tuple[Card, Printed]) -> bool:
    pool, played = paying_for
    return pool is this and played.type is ALLY and Trait.OUTLANDS in played.traits


def outlander(code: str, stat: Aspect[Card], words: str) -> None:
    card(code, f"All your Outlands characters have +1 {words}.").constant(stat, YOURS)(
        lambda g, this, other: has(g, other, Trait.OUTLANDS)
    )


outlander("06002", aspects.DEFENCE, "defence")
outlander("06004", aspects.ATTACK, "attack")
outlander("06006", aspects.WILLPOWER, "willpower")
outlander("06008", aspects.HIT_POINTS, "hit point")

SAVERS = HEROES.yours.gaining.where(lambda g, hero: hero.resources >= 2, "{} with 2 resources")


@card("06003", "A hero of yours trades 2 resources for 3.").action(target=SAVERS.target())
def gaining_strength(g: Game, use: Use) -> None:
    use.target.resources -= 2  # discarded, which is not spent
    log_change(g, use.target, "resources", -2, use.card.name)
    gain(g, [use.target], 3, use.card)


SHIELD = card("06005", "On a hero, one each: +1 defence, or +2 for a Gondor hero.")


@SHIELD.attach_to(A_HERO, one_each=True).constant(aspects.DEFENCE, HOST)
def gondorian_shield(g: Game, this: Card, hero: Card) -> int:
    return 1 + has(g, hero, Trait.GONDOR)


RING = card("06007", "On a hero: +1 hit point per Artifact borne. Aragorn also counts as Lore.")
RING.attach_to(A_HERO).constant(aspects.tag(Sphere.LORE), HOST)(
    lambda g, this, hero: hero.name == "Aragorn"
)


@RING.constant(aspects.HIT_POINTS, HOST)
def ring_of_barahir(g: Game, this: Card, hero: Card) -> int:
    return len(having(g, Trait.ARTIFACT, attachments_on(g, hero)))


@card("06009", "Draw 1 per printed Lore hero of yours.").action(
    when=both(can_draw, lambda g, use: heroes_of_sphere(g, Sphere.LORE))
)
def mithrandirs_advice(g: Game, use: Use) -> None:
    draw(g, heroes_of_sphere(g, Sphere.LORE))


@lasting_rule
def pays_for_named_sphere(g: Game, effect: LastingEffect, paying_for: tuple[Card, Printed]) -> bool:
    pool, played = paying_for
    theirs = pool.controller == effect.seat and pool.printed.type is HERO
    return theirs and played.sphere == effect.other


@card("06010", "Name a sphere: this phase, all your heroes can pay for its cards.").action()
def a_good_harvest(g: Game, use: Use) -> None:
    named = choose_one(g, use, {each: Choice(each.title(), each) for each in SPHERES})
    seat = g.state.you.number
    lasting(g, use.card, aspects.PAYS_FOR, other=named, seat=seat, rule=pays_for_named_sphere)
