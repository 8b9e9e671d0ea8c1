"""The Streets of Gondor encounter set."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Use
from lonehand.games.lotr.packs.gondor.shared import (
    EACH_PAYS_ONE,
    adds_attack,
    cannot_be_cancelled,
    discard_randomly,
    fetch,
    first_player_picks,
    plunder_shadow,
    with_most,
)
from lonehand.games.lotr.packs.gondor.underworld import can_hide_cards
from lonehand.games.lotr.printed import LOCATION, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.entering import attach, can_bear
from lonehand.games.lotr.rules.keywords import lose_resources
from lonehand.games.lotr.rules.paying import discard_resources
from lonehand.games.lotr.rules.table import all_heroes, your_heroes
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.state import STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import ENEMY_ATTACKS, EXHAUSTS, READIED, TRIGGERS_ABILITY
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

PICKPOCKET = card("05037", "As it attacks you, you lose a resource and a random card from hand.")
PICKPOCKET.shadow("Discard one of your attachments; all of them if undefended.")(plunder_shadow)


@PICKPOCKET.forced(ENEMY_ATTACKS, ITSELF)
def pickpocket(g: Game, use: Use) -> None:
    g.then(lose_resources, 1, use.card.name)
    discard_randomly(g, 1)


STREET = card("05038", "While it is staged, you can travel only to a City Street.")
can_hide_cards(adds_attack(STREET, 2))


@STREET.constant(aspects.CANNOT_TRAVEL, ANY, zone=STAGING)
def city_street(g: Game, this: Card, location: Card) -> bool:
    return location.name != this.name


MARKET = card("05039", "Player cards cannot affect it. To travel here, each player spends 1.")
can_hide_cards(MARKET).gives(aspects.IMMUNE, ITSELF).travel_cost(EACH_PAYS_ONE)


@MARKET.shadow("Your heroes lose all their resources.")
def market_square_shadow(g: Game, use: Use) -> None:
    for hero in your_heroes(g):
        discard_resources(g, hero, hero.resources, use.card.name)


LOST = cannot_be_cancelled(
    card("05040", "When revealed, beyond cancelling: each player finds and stages a City location.")
)


@LOST.when_revealed_for(EACH_PLAYER)
def lost_in_the_city(g: Game, use: Use) -> None:
    fetch(g, "a City location", LOCATION, Trait.CITY)


@LOST.shadow("You lose your whole hand.")
def lost_in_the_city_shadow(g: Game, use: Use) -> None:
    piles.discard_hand(g)


TROUBLE = card(
    "05041",
    "When revealed: a Condition on the dearest hero without one. Each time that hero exhausts, "
    "readies or uses an ability, their player gains 1 threat.",
).counts_as_condition()


@TROUBLE.when_revealed
def local_trouble(g: Game, use: Use) -> None:
    troubled = [each.host for each in g.state.attached if each.code == TROUBLE.code]
    free = [h for h in all_heroes(g) if h.id not in troubled and can_bear(g, h, use.card.printed)]
    dearest = with_most(free, lambda hero: hero.printed.cost)
    for hero in first_player_picks(g, use, Kind.AFFLICT, "attach to", dearest):
        attach(g, use.card, hero)


@TROUBLE.forced(EXHAUSTS, HOST)
def trouble_on_exhausting(g: Game, use: Use) -> None:
    raise_threat(g, 1, use.card.name)


@TROUBLE.forced(READIED, HOST)
def trouble_on_readying(g: Game, use: Use) -> None:
    raise_threat(g, 1, use.card.name)


@TROUBLE.forced(TRIGGERS_ABILITY, HOST)
def trouble_on_acting(g: Game, use: Use) -> None:
    raise_threat(g, 1, use.card.name)
