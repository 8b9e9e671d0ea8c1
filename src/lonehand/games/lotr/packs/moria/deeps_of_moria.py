"""Khazad-dûm: Deeps of Moria."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.printed import ENEMY, Keyword
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.modifiers import has
from lonehand.games.lotr.rules.player_attacks import is_ranged_attack
from lonehand.games.lotr.rules.players import player_count
from lonehand.games.lotr.rules.reveal import gain_surge
from lonehand.games.lotr.state import ENGAGED, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.declare import Declaration, card
from lonehand.games.lotr.vocabulary.hardships import (
    put_into_play_engaged,
    reveal_one_a_player,
    topmost_discarded,
)
from lonehand.games.lotr.vocabulary.perils import attacker, strengthen_attacker
from lonehand.games.lotr.vocabulary.who import FIRST_PLAYER

TROLL = card("03042", "Ranged attacks add nothing against it. No attachment can be played on it.")
TROLL.gives(aspects.NO_PLAYED_ATTACHMENTS, ITSELF)


@TROLL.constant(aspects.NO_ATTACK, ANY)
def arrows_glance_off(g: Game, this: Card, fight: Fight) -> bool:
    from_afar = this.zone == ENGAGED and fight.controller != this.controller
    by_range = from_afar and has(g, fight.character, Keyword.RANGED)
    return fight.enemy is this and (by_range or is_ranged_attack(g, fight.character))


@card("03043", "While staged, every enemy has +1 threat for each player.").constant(
    aspects.THREAT, ANY, STAGING
)
def orc_drummer(g: Game, this: Card, other: Card) -> int:
    return player_count(g) if other.printed.type is ENEMY else 0


def one_a_player(g: Game, this: Card, _: Card) -> int:
    return player_count(g)


def the_deeps_stir(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, player_count(g))


def stirring(code: str, summary: str) -> Declaration:
    declared = card(code, summary)
    declared.shadow("The attacker has +1 attack for each player.")(the_deeps_stir)
    return declared


STRAY = stirring("03044", "Its threat and its attack are the number of players.")
STRAY.constant(aspects.THREAT, ITSELF)(one_a_player)
STRAY.constant(aspects.ATTACK, ITSELF)(one_a_player)

CHANCE = card(
    "03045",
    "When revealed: the topmost discarded enemy engages the first player. With none, surge.",
)


@CHANCE.when_revealed_for(FIRST_PLAYER)
def chance_encounter(g: Game, use: Use) -> None:
    fallen = topmost_discarded(g, lambda printed: printed.type is ENEMY)
    if not fallen:
        gain_surge(g, use.card)
        return
    piles.take_from_pile(g.state.encounter_discard, fallen[0])
    put_into_play_engaged(g, fallen[0])


@CHANCE.shadow("The attacker has +1 attack, or +3 if engaged with the first player.")
def chance_encounter_shadow(g: Game, use: Use) -> None:
    with g.as_seat(g.state.first):
        leads = attacker(g) in g.state.your_engaged
    strengthen_attacker(g, use, 3 if leads else 1)


stirring("03046", "When revealed: one more card for each player.").when_revealed(
    reveal_one_a_player
)

ROOTS = stirring("03047", "Its threat and its quest points are the number of players.")
ROOTS.constant(aspects.THREAT, ITSELF)(one_a_player)
ROOTS.constant(aspects.QUEST_POINTS, ITSELF)(one_a_player)
