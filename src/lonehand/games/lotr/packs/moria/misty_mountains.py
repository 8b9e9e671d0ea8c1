"""Khazad-dûm: Misty Mountains."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.printed import Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.entering import return_to_staging
from lonehand.games.lotr.rules.log import log_change
from lonehand.games.lotr.rules.modifiers import lasting
from lonehand.games.lotr.rules.shadows import deal_shadows
from lonehand.games.lotr.rules.table import attachments_on, questers, still_here, your_heroes
from lonehand.games.lotr.state import ACTIVE, ENCOUNTER_DECK, ENGAGED, GONE, STAGING
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period
from lonehand.games.lotr.triggers import ENEMY_ATTACKED, ENGAGES, EXPLORED
from lonehand.games.lotr.vocabulary.declare import Declaration, card
from lonehand.games.lotr.vocabulary.effects import draws_a_card
from lonehand.games.lotr.vocabulary.hardships import active_is
from lonehand.games.lotr.vocabulary.perils import (
    attacker,
    discard_an_attachment,
    strengthen_attacker,
    undefended,
)
from lonehand.games.lotr.vocabulary.targets import can_draw
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER, FIRST_PLAYER

MOUNTAIN_WARG = "03055"

URUKS = card("03054", "When revealed: the first player discards an attachment from any quester.")


@URUKS.when_revealed_for(FIRST_PLAYER)
def black_uruks(g: Game, use: Use) -> None:
    discard_an_attachment(
        g, use, [a for quester in questers(g) for a in attachments_on(g, quester)]
    )


@URUKS.shadow("If undefended, the attacker gets 2 more shadow cards.")
def black_uruks_shadow(g: Game, use: Use) -> None:
    if undefended(g):
        deal_shadows(g, [attacker(g)] * 2)


def from_the_heights(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, 2 if active_is(g, Trait.MOUNTAIN) else 1)


def mountain_dweller(code: str, summary: str) -> Declaration:
    declared = card(code, summary)
    declared.shadow("The attacker has +1 attack, or +2 at an active Mountain.")(from_the_heights)
    return declared


WARG = mountain_dweller(
    MOUNTAIN_WARG, "After an attack with a blank shadow card, it goes back to the staging area."
)


@WARG.forced(ENEMY_ATTACKED, ITSELF, zone=ENGAGED, when=lambda g, use: g.state.attack.blank_shadow)
def mountain_warg(g: Game, use: Use) -> None:
    return_to_staging(g, use.card)


WIND = card("03056", "When revealed: each of the first player's heroes loses 3 resources.")


def blow_away(g: Game, use: Use, count: int) -> None:
    for hero in your_heroes(g):
        if lost := min(count, hero.resources):
            hero.resources -= lost
            log_change(g, hero, "resources", -lost, use.card.name)


@WIND.when_revealed_for(FIRST_PLAYER)
def bitter_wind(g: Game, use: Use) -> None:
    blow_away(g, use, 3)


@WIND.shadow("Each of your heroes loses 2 resources.")
def bitter_wind_shadow(g: Game, use: Use) -> None:
    blow_away(g, use, 2)


@card("03057", "While staged, an enemy that engages has +1 attack for the round.").forced(
    ENGAGES, ANY, zone=STAGING
)
def knees_of_the_mountain(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.ATTACK, still_here(g, [use.event.id]), 1, Period.ROUND)


WATERS = card("03058", "While active, nobody can choose to engage an enemy.")
WATERS.gives(aspects.CANNOT_CHOOSE_TO_ENGAGE, ANY, zone=ACTIVE)

LAIR = card(
    "03059", "When revealed: a Mountain Warg is fetched. Once explored, each player draws a card."
)
LAIR.response(EXPLORED, ITSELF, "draw", zone=GONE, who=EACH_PLAYER, when=can_draw, obvious=True)(
    draws_a_card
)


@LAIR.when_revealed
def warg_lair(g: Game, use: Use) -> None:
    piles.search(g, ENCOUNTER_DECK, [MOUNTAIN_WARG], "a Mountain Warg", discards=True)
