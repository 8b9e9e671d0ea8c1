"""Core Set: Journey Along the Anduin."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.ending import win
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.players import player_count
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.shadows import deal_shadows
from lonehand.games.lotr.rules.table import enemies
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.state import ACTIVE, ENCOUNTER_DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import ENEMY_ATTACKED, REFRESH_THREAT
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.goals import LAST_CALL, aim, highest_threat, mustered
from lonehand.games.lotr.vocabulary.perils import (
    attacker,
    set_quest_back,
    stage_from_deck,
    undefended,
)
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

HILL_TROLL = "01082"
AMBUSHERS = 2  # for each player

GOBLINS = card("01111", "Each of their attacks costs the quest 1 progress.")


@GOBLINS.forced(ENEMY_ATTACKED, ITSELF)
def misty_mountain_goblins(g: Game, use: Use) -> None:
    set_quest_back(g, use, 1)


@GOBLINS.shadow("The quest loses 1 progress; 3 if undefended.")
def misty_mountain_goblins_shadow(g: Game, use: Use) -> None:
    set_quest_back(g, use, 3 if undefended(g) else 1)


MASSING = card("01112", "When revealed: each player reveals one more card.")


@MASSING.when_revealed_for(EACH_PLAYER)
def massing_at_night(g: Game, use: Use) -> None:
    g.then(reveal)


@MASSING.shadow("The attacker gets one more shadow card for each player.")
def massing_at_night_shadow(g: Game, use: Use) -> None:
    deal_shadows(g, [attacker(g)] * player_count(g))


@card("01113", "On leaving play, it goes back on top of the encounter deck.").instead_of_discard
def banks_of_the_anduin(g: Game, banks: Card) -> None:
    piles.put_on_top(g, ENCOUNTER_DECK, banks.code)
    log_code(g, banks.code, "goes on top of the encounter deck")


@card("01114", "While active, refreshing costs each player 1 more threat.").forced(
    REFRESH_THREAT, ANY, zone=ACTIVE, who=EACH_PLAYER
)
def gladden_fields(g: Game, use: Use) -> None:
    raise_threat(g, 1, use.card.name)


RIVER = card(
    "01126",
    "You start facing one card a player and a Hill Troll. Any Hill Troll in play bars the way.",
)


@RIVER.setup_for(EACH_PLAYER)
def to_the_river(g: Game, use: Use) -> None:
    g.then(reveal)


def troll_is_here(g: Game) -> bool:
    return any(enemy.code == HILL_TROLL for enemy in enemies(g))


@RIVER.when_revealed
def the_troll_comes(g: Game, use: Use) -> None:
    if troll_is_here(g) or not g.state.encounter_deck.contents()[HILL_TROLL]:
        piles.shuffle(g, ENCOUNTER_DECK)
    else:
        stage_from_deck(g, HILL_TROLL)


@RIVER.constant(aspects.CANNOT_ADVANCE, ANY)
def the_troll_bars_the_way(g: Game, this: Card, _: None) -> bool:
    return troll_is_here(g)


PASSAGE = card("01127", "Staging reveals an extra card. Enemies engage only if you choose.")
PASSAGE.gives(aspects.CARDS_REVEALED, ANY).gives(aspects.NO_ENGAGEMENT_CHECKS, ANY)

SHORE = card(
    "01128",
    "On arrival, reveal 2 cards a player. Staging is skipped. You win when no enemy is left.",
)
SHORE.gives(aspects.NO_STAGING, ANY)


@SHORE.when_revealed_for(EACH_PLAYER)
def ambush_on_the_shore(g: Game, use: Use) -> None:
    g.then(reveal)
    g.then(reveal)


@SHORE.whenever(lambda g, use: not enemies(g))
def the_shore_is_clear(g: Game, use: Use) -> None:
    win(g)


def can_face_ambush(g: Game) -> bool:
    threat = highest_threat(g)
    attackers = sum(enemy.printed.engagement <= threat for enemy in enemies(g))
    attackers += AMBUSHERS * player_count(g)
    return threat >= LAST_CALL or attackers <= len(g.state.all_characters) // 2


aim(RIVER.code, ready=mustered(willpower=14, attack=9, by_threat=36))
aim(PASSAGE.code, ready=can_face_ambush, haste=1.3, crowding=1.6)
