"""Return to Mirkwood: quest and encounter cards. In solo you guard Gollum throughout."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.printed import ENEMY
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.encounter import engage
from lonehand.games.lotr.rules.ending import lose
from lonehand.games.lotr.rules.entering import move
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.table import enemies, heroes, staged
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.rules.travel import make_active
from lonehand.games.lotr.state import GONE, PARTY, RESOLVING, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase
from lonehand.games.lotr.triggers import (
    DESTROYED,
    ENGAGES,
    LEAVES_PLAY,
    PHASE_BEGINS,
    QUEST_FAILS,
    ROUND_ENDS,
)
from lonehand.games.lotr.vocabulary.costs import EXHAUST_A_HERO
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.perils import damage_one, take_out, undefended

GOLLUM = "02130"


@card("02126", "You guard Gollum, and start facing one revealed card.").setup
def through_the_forest(g: Game, use: Use) -> None:
    take_out(g, GOLLUM)
    move(g, g.state.create(GOLLUM, RESOLVING), PARTY, "is in your keeping")
    g.then(reveal)


@card("02127", "One failed quest lets Gollum escape, and you lose.").forced(QUEST_FAILS, ANY)
def escape_attempt(g: Game, use: Use) -> None:
    lose(g, "Gollum escaped")


card("02128", "You can play no card from your hand.").gives(aspects.CANNOT_PLAY, ANY)

AMBUSH = card("02129", "Every enemy engages you as combat begins. You cannot win with one in play.")


@AMBUSH.forced(PHASE_BEGINS, ANY, phase=Phase.COMBAT, when=lambda g, use: staged(g, ENEMY))
def ambush(g: Game, use: Use) -> None:
    engage(g, staged(g, ENEMY))


@AMBUSH.constant(aspects.CANNOT_ADVANCE, ANY)
def enemies_remain(g: Game, this: Card, _: None) -> bool:
    return bool(enemies(g))


CAPTIVE = card(
    GOLLUM,
    "Your ally, who cannot quest or fight. Undefended attacks hit him, and if he leaves play "
    "you lose. Threat +3 as each round ends.",
).gives(aspects.TAKES_UNDEFENDED, ITSELF)
CAPTIVE.gives(aspects.CANNOT_COMMIT, ITSELF)
CAPTIVE.gives(aspects.CANNOT_ATTACK, ITSELF).gives(aspects.CANNOT_DEFEND, ITSELF)


@CAPTIVE.forced(ROUND_ENDS, ANY)
def gollum_wails(g: Game, use: Use) -> None:
    raise_threat(g, 3, use.card.name)


@CAPTIVE.forced(LEAVES_PLAY, ITSELF, zone=GONE)
def gollum_is_killed(g: Game, use: Use) -> None:
    lose(g, "Gollum was killed" if use.event.how == DESTROYED else "Gollum was lost")


NO_OTHER_GUARD = "Its text is about Gollum's other guards, so it does nothing in solo."


@card("02131", NO_OTHER_GUARD).shadow("If undefended, it becomes the active location.")
def the_spiders_ring_shadow(g: Game, use: Use) -> None:
    if undefended(g):
        make_active(g, use.card)


card("02132", NO_OTHER_GUARD)  # Dry Watercourse

card("02133", "To travel here, exhaust a hero.").travel_cost(EXHAUST_A_HERO)

card("02134", NO_OTHER_GUARD)  # Wood Elf Path

ANGUISH = card("02135", "When revealed: threat +8.")


@ANGUISH.when_revealed
def gollums_anguish(g: Game, use: Use) -> None:
    raise_threat(g, 8, use.card.name)


@ANGUISH.shadow("Threat +4.")
def gollums_anguish_shadow(g: Game, use: Use) -> None:
    raise_threat(g, 4, use.card.name)


BITE = card("02136", "When revealed: one of your heroes takes 4 damage.")


@BITE.when_revealed
def gollums_bite(g: Game, use: Use) -> None:
    damage_one(g, use, heroes(g), 4)


@BITE.shadow("One of your heroes takes 2 damage.")
def gollums_bite_shadow(g: Game, use: Use) -> None:
    damage_one(g, use, heroes(g), 2)


PROVISIONS = card("02137", "When revealed: discard your top 10 cards.")


@PROVISIONS.when_revealed
def wasted_provisions(g: Game, use: Use) -> None:
    g.then(piles.discard_from_deck, 10)


@PROVISIONS.shadow("Discard your top 5 cards.")
def wasted_provisions_shadow(g: Game, use: Use) -> None:
    g.then(piles.discard_from_deck, 5)


@card("02138", "When they engage you, all your characters take 1 damage.").forced(ENGAGES, ITSELF)
def mirkwood_bats(g: Game, use: Use) -> None:
    deal_damage(g, g.state.party, 1, use.card)


@card("02139", "Engages you as the encounter phase begins, whatever your threat.").forced(
    PHASE_BEGINS, ANY, phase=Phase.ENCOUNTER, zone=STAGING
)
def attercop_attercop(g: Game, use: Use) -> None:
    engage(g, [use.card])
