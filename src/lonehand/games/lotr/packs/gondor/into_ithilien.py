"""Into Ithilien: Celador's Rangers against the Southrons."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.packs.gondor.shared import (
    FALLS_BACK,
    begin_at,
    in_battle_or_siege,
    retreat_shadow,
    surges,
)
from lonehand.games.lotr.printed import CardType, Keyword
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.entering import add_together, move
from lonehand.games.lotr.rules.log import whom
from lonehand.games.lotr.rules.players import player_count, players
from lonehand.games.lotr.rules.stages import begin_stage
from lonehand.games.lotr.rules.table import current_quest, questers, staged
from lonehand.games.lotr.rules.threat import raise_everyones_threat
from lonehand.games.lotr.state import ACTIVE, PARTY, STAGING, Card, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import LEAVES_PLAY, QUEST_FAILS, ROUND_ENDS, STAGE_DEFEATED
from lonehand.games.lotr.vocabulary.declare import Declaration, card
from lonehand.games.lotr.vocabulary.goals import aim
from lonehand.games.lotr.vocabulary.perils import attacker, defenders, strengthen_attacker, take_out
from lonehand.games.lotr.vocabulary.targets import WAS_A_CHARACTER

CELADOR = "05025"
SOUTHRON_COMPANY = "05027"
ITHILIEN_ROAD = "05028"
HIDDEN_WAY = "05070"
LAST_STAGE = "05071"
SIEGE_THREAT = 37


def ranger(code: str, summary: str) -> Declaration:
    declared = card(code, f"While staged, he quests for you. {summary}")
    return declared.gives(aspects.QUESTS_FROM_STAGING, ITSELF, zone=STAGING)


def staged_rangers(g: Game) -> list[Card]:
    return staged(g, CardType.OBJECTIVE_ALLY)


def celador_stands(g: Game, use: Use) -> bool:
    return any(each.code == CELADOR for each in staged_rangers(g))


CAPTAIN = ranger(
    CELADOR,
    "He takes 1 damage for each failed quest and each character that leaves play. "
    "Once gone, he is out of the game.",
)


@CAPTAIN.forced(QUEST_FAILS, ANY)
def celador_is_pressed(g: Game, use: Use) -> None:
    deal_damage(g, [use.card], 1, "a failed quest")


@CAPTAIN.forced(LEAVES_PLAY, ANY, when=WAS_A_CHARACTER)
def celador_is_exposed(g: Game, use: Use) -> None:
    deal_damage(g, [use.card], 1, f"{printed_of(use.event.code).name} left play")


@CAPTAIN.instead_of_discard
def celador_is_lost(g: Game, celador: Card) -> None:
    g.state.removed.append(CELADOR)


GUARDIAN = ranger("05026", "When revealed: he surges.")
GUARDIAN.when_revealed(surges)


@GUARDIAN.shadow("The attacker takes 2 damage.")
def ithilien_guardian_shadow(g: Game, use: Use) -> None:
    deal_damage(g, [attacker(g)], 2, use.card)


COMPANY = card(SOUTHRON_COMPANY, "+2 threat and +2 attack while the quest is a Battle or a Siege.")


@COMPANY.constant(aspects.THREAT, ITSELF)
@COMPANY.constant(aspects.ATTACK, ITSELF)
def southron_company(g: Game, this: Card, _: Card) -> int:
    return 2 * in_battle_or_siege(g)


@COMPANY.shadow("Attack +1, or +2 if the quest has a keyword.")
def southron_company_shadow(g: Game, use: Use) -> None:
    has_keyword = current_quest(g).printed.keywords or in_battle_or_siege(g)
    strengthen_attacker(g, use, 2 if has_keyword else 1)


ROAD = card(ITHILIEN_ROAD, "While active, staged enemies engage at any threat.")
ROAD.shadow(FALLS_BACK)(retreat_shadow)
TO_NOTHING = -99  # a cost that is set to 0 stays there, whatever is added


@ROAD.constant(aspects.ENGAGEMENT, ANY, zone=ACTIVE)
def ithilien_road(g: Game, this: Card, enemy: Card) -> int:
    return TO_NOTHING * (enemy.zone == STAGING)


WARGS = card("05029", "When revealed: every quester takes 1 damage.")


@WARGS.when_revealed
def blocking_wargs(g: Game, use: Use) -> None:
    deal_damage(g, questers(g), 1, use.card)


@WARGS.shadow("The defender takes 1 damage.")
def blocking_wargs_shadow(g: Game, use: Use) -> None:
    deal_damage(g, defenders(g), 1, use.card)


AMBUSH = card(
    "05068",
    "You start on Ithilien Road with Celador, facing a Southron Company a player. "
    "If he is still staged when you finish, you skip stage 2.",
)


@AMBUSH.setup
def ambush_in_ithilien(g: Game, use: Use) -> None:
    staged_cards = (CELADOR, *[SOUTHRON_COMPANY] * player_count(g))
    take_out(g, ITHILIEN_ROAD, *staged_cards)
    begin_at(g, ITHILIEN_ROAD)
    add_together(g, staged_cards)


@AMBUSH.forced(STAGE_DEFEATED, ITSELF, when=celador_stands)
def celador_shows_the_way(g: Game, use: Use) -> None:
    begin_stage(g, HIDDEN_WAY)


COUNTER_ATTACK = card("05069", "Archery 1 for each player. From here you go on to stage 4.")


@COUNTER_ATTACK.x_of(Keyword.ARCHERY, player_count).forced(STAGE_DEFEATED, ITSELF)
def southron_counter_attack(g: Game, use: Use) -> None:
    begin_stage(g, LAST_STAGE)


WAY = card(
    HIDDEN_WAY,
    "The staged Rangers join the first player. No enemy engages by a check or by your choice.",
)
WAY.gives(aspects.NO_ENGAGEMENT_CHECKS, ANY).gives(aspects.CANNOT_CHOOSE_TO_ENGAGE, ANY)


@WAY.when_revealed
def the_hidden_way(g: Game, use: Use) -> None:
    for each in staged_rangers(g):
        move(g, each, PARTY, f"joins {whom(g)}")


APPROACH = card(
    LAST_STAGE,
    f"A Siege while anyone's threat is {SIEGE_THREAT} or more. Each round ends with threat +2.",
)


@APPROACH.constant(aspects.tag(Keyword.SIEGE), ITSELF)
def the_enemy_is_ahead(g: Game, this: Card, _: Card) -> bool:
    return any(seat.threat >= SIEGE_THREAT for seat in players(g))


@APPROACH.forced(ROUND_ENDS, ANY)
def approaching_cair_andros(g: Game, use: Use) -> None:
    raise_everyones_threat(g, 2, use.card.name)


aim(LAST_STAGE, haste=2.0)
