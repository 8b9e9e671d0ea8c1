"""What each stage asks for beyond progress: whom to kill, what to claim and when to wait."""

from collections.abc import Callable
from typing import NamedTuple

from lonehand.games.lotr import aspects
from lonehand.games.lotr.bot.reading import is_guest
from lonehand.games.lotr.bot.seats import highest_threat
from lonehand.games.lotr.packs.carrock.encounter import is_troll
from lonehand.games.lotr.packs.core.escape_from_dol_guldur import NAZGUL, objectives_held
from lonehand.games.lotr.packs.core.journey_along_the_anduin import HILL_TROLL
from lonehand.games.lotr.packs.core.passage_through_mirkwood import UNGOLIANTS_SPAWN
from lonehand.games.lotr.packs.hunt_for_gollum.encounter import heroes_with_clues
from lonehand.games.lotr.packs.rhosgobel.encounter import ATHELAS, HERB_HEALS, wilyador
from lonehand.games.lotr.rules.modifiers import hit_points_left, stat
from lonehand.games.lotr.rules.players import player_count, players
from lonehand.games.lotr.rules.table import enemies
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game

ATTACK_HELD_BACK = 3  # the attack of those who defend and quest instead
LAST_CALL = 42  # the threat at which even a weak party must press on
AMBUSHERS = 2  # enemies that a new stage may bring for each player
EAGLE_RESERVE = 3  # hit points
EACH_PARTNER = 3  # more willpower and attack are needed, for the further card that is revealed


class Goal(NamedTuple):
    # Whether this enemy must die before the stage can end.
    prey: Callable[[Card], bool] = lambda enemy: False
    # Whether the party should finish the stage now, rather than gather strength.
    ready: Callable[[Game], bool] = lambda g: True
    # Whether to pay for a free objective now.
    claims: Callable[[Game], bool] = lambda g: True
    haste: float = 1.0  # how much more than usual progress is worth
    crowding: float = 1.0  # how much more than usual it costs to leave threat in staging
    last: bool = False  # its progress can win the game
    must_succeed: bool = False  # a failed quest loses the game
    explores: bool = False  # locations are the goal


def strength(g: Game, aspect: aspects.Aspect[Card]) -> int:
    """The total of one number over the characters who will still be here next round."""
    return sum(
        [stat(g, aspect, card) for card in g.state.all_characters if not is_guest(card.code)]
    )


def mustered(willpower: int, attack: int, by_threat: int) -> Callable[[Game], bool]:
    """Ready once the party has these totals, or once threat leaves no time to wait."""

    def ready(g: Game) -> bool:
        seats = players(g)
        if highest_threat(g) >= by_threat or not any(len(seat.deck) for seat in seats):
            return True
        more = EACH_PARTNER * (len(seats) - 1)
        return (
            strength(g, aspects.WILLPOWER) >= willpower + more
            and strength(g, aspects.ATTACK) >= attack + more
        )

    return ready


def outmatches(g: Game, enemy: Card) -> bool:
    """Whether the party could kill this enemy in two rounds, and still defend and quest."""
    blow = (
        strength(g, aspects.ATTACK)
        - ATTACK_HELD_BACK * player_count(g)
        - stat(g, aspects.DEFENCE, enemy)
    )
    return 2 * blow >= hit_points_left(g, enemy)


def _is_beset(g: Game) -> bool:
    return bool(g.state.all_engaged) and highest_threat(g) < LAST_CALL


def _can_face_the_spawn(g: Game) -> bool:
    return mustered(willpower=8, attack=10, by_threat=38)(g) and not _is_beset(g)


def _can_face_ambush(g: Game) -> bool:
    threat = highest_threat(g)
    attackers = sum(enemy.printed.engagement <= threat for enemy in enemies(g))
    attackers += AMBUSHERS * player_count(g)
    return threat >= LAST_CALL or attackers <= len(g.state.all_characters) // 2


def _herbs_suffice(g: Game) -> bool:
    herbs = sum(card.code == ATHELAS for card in g.state.attached)
    return all(eagle.damage <= HERB_HEALS * herbs for eagle in wilyador(g))


def has_the_progress(g: Game) -> bool:
    quest = g.state.quest
    return quest.progress >= quest.printed.quest_points


def eagle_can_scout(g: Game) -> bool:
    return not _herbs_suffice(g) and all(
        hit_points_left(g, eagle) > EAGLE_RESERVE for eagle in wilyador(g)
    )


def _any_enemy(enemy: Card) -> bool:
    return True


def _is(code: str) -> Callable[[Card], bool]:
    return lambda enemy: enemy.printed.code == code


PLAIN = Goal()
GOALS = {
    # Passage Through Mirkwood
    "01119": Goal(ready=_can_face_the_spawn),
    "01120": Goal(ready=_can_face_the_spawn),
    "01121": Goal(prey=_is(UNGOLIANTS_SPAWN)),
    "01122": Goal(prey=_is(UNGOLIANTS_SPAWN), last=True),
    # Journey Along the Anduin
    "01126": Goal(prey=_is(HILL_TROLL), ready=mustered(willpower=11, attack=9, by_threat=36)),
    "01127": Goal(ready=_can_face_ambush, haste=1.3, crowding=1.6),
    "01128": Goal(prey=_any_enemy),
    # Escape from Dol Guldur
    "01123": Goal(claims=lambda g: has_the_progress(g) and not objectives_held(g)),
    "01124": Goal(prey=_is(NAZGUL), claims=has_the_progress),
    "01125": Goal(prey=_is(NAZGUL), haste=2.0, last=True),
    # The Hunt for Gollum
    "02012": Goal(ready=lambda g: bool(heroes_with_clues(g))),
    "02013": Goal(haste=1.5, last=True),
    # Conflict at the Carrock
    "02035": Goal(ready=mustered(willpower=12, attack=17, by_threat=38)),
    "02036": Goal(prey=is_troll, last=True),
    # A Journey to Rhosgobel
    "02060": Goal(haste=2.0),
    "02061": Goal(ready=_herbs_suffice, haste=2.0, last=True),
    # The Hills of Emyn Muil
    "02082": Goal(explores=True, last=True),
    # Return to Mirkwood
    "02126": Goal(haste=2.2),
    "02127": Goal(haste=2.2, must_succeed=True),
    "02128": Goal(haste=2.2),
    "02129": Goal(prey=_any_enemy, haste=2.2, last=True),
}


def goal_of(g: Game) -> Goal:
    return GOALS.get(g.state.quest.printed.code, PLAIN)
