"""The enemies as the model of combat sees them: their numbers, and the cost of sparing them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from lonehand.games.lotr import aspects
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.bot import hazards
from lonehand.games.lotr.bot.goals import goal_of
from lonehand.games.lotr.bot.menace import HARMLESS, Party, menace, nuisance, party_of, toll_of
from lonehand.games.lotr.bot.progress import prize_worth
from lonehand.games.lotr.bot.seats import engaged_enemies, engagements
from lonehand.games.lotr.printed import Keyword
from lonehand.games.lotr.rules.damage import damage_that_lands
from lonehand.games.lotr.rules.enemy_attacks import may_defend, yet_to_attack
from lonehand.games.lotr.rules.modifiers import amount, because, has, hit_points_left, stat
from lonehand.games.lotr.rules.player_attacks import was_attacked
from lonehand.games.lotr.state import ENGAGED, GUARDED, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase
from lonehand.games.lotr.vocabulary.goals import has_the_progress

PREY = 6.0  # for an enemy that bars the way
LAST_OBSTACLE = 12.0  # and more again, once the stage has all its progress
DENT = 0.72  # damage that does not kill counts for this share of its due
USUAL_DEFENCE = 2
USUAL_PARTY = Party(5.0, USUAL_DEFENCE)
USUAL_HIT_POINTS = 4


@dataclass(slots=True, eq=False)
class Foe:
    card: Card
    attack: int
    defence: int
    left: int
    menace: float  # the cost of leaving it alive
    attacks: bool  # it has an attack to come this round
    open: bool  # it can still be attacked this round
    out_of_reach: frozenset[str]  # the characters who cannot attack it
    unblocked_by: frozenset[str] = frozenset()  # and who cannot defend against it
    outsiders: frozenset[str] = frozenset()  # the other players' characters
    seat: int = 0  # the player whom it attacks
    fights: bool = True  # it will attack in later rounds
    dent: float = 0.5  # the share of its menace that damage short of a kill can remove
    exposed_to: Mapping[str, int] | None = None  # more attack for the characters with these ids
    regains: int = 0  # of this round's damage, if it lives
    spared: int = 0  # the hit points that no one blow can take


def menace_of(attack: int) -> float:
    """Of a usual enemy with this attack, to a usual party."""
    return menace(USUAL_PARTY, toll_of(attack, USUAL_DEFENCE), 1, USUAL_HIT_POINTS).whole


def foe(g: Game, enemy: Card, seat: int | None = None, party: Party | None = None) -> Foe:
    """An enemy as it would fight this round: against `seat`, or else its own player or you."""
    if seat is None:
        seat = enemy.controller if enemy.zone == ENGAGED else g.state.you.number
    attack = stat(g, aspects.ATTACK, enemy)
    attacks = not because(g, aspects.CANNOT_ATTACK, enemy)
    fights = attacks or not any(card.host == enemy.id for card in g.state.attached)
    defence, left = stat(g, aspects.DEFENCE, enemy), max(1, hit_points_left(g, enemy))
    party = party or party_of(g)
    toll = (toll_of(attack, party.defence) if fights else HARMLESS) + nuisance(g, enemy, fights)
    whole, dent = menace(party, toll, defence, left)
    goal, bounty = goal_of(g), 0.0
    if goal.prey(enemy) and goal.ready(g):
        bounty += PREY + LAST_OBSTACLE * has_the_progress(g)
    elif goal.prey(enemy) and toll <= HARMLESS:  # while it lives, the party can gather strength
        whole = 0.0
    if g.state.zones[GUARDED]:
        bounty += prize_worth(g, enemy)
    dent = DENT * (dent * whole + bounty) / (whole + bounty or 1)
    if enemy.zone != ENGAGED and enemy not in engaged_enemies(g):
        attack += hazards.engagement_of(enemy.printed.code).bonus
    elif g.state.phase == Phase.COMBAT:
        with g.as_seat(seat if enemy.zone != ENGAGED else enemy.controller):
            attacks = enemy in yet_to_attack(g) or _is_about_to_strike(g, enemy)
    out_of_reach: frozenset[str] = frozenset()
    if aspects.CANNOT_FIGHT.name in g.state.constants:
        barred = [
            c for c in g.state.all_characters if because(g, aspects.CANNOT_FIGHT, Fight(c, enemy))
        ]
        out_of_reach = frozenset([card.id for card in barred])
    is_open = not was_attacked(g, enemy)
    found = Foe(
        enemy, attack, defence, left, whole + bounty, attacks, is_open, out_of_reach, out_of_reach
    )
    found.fights, found.dent = fights, dent
    if enemy.printed.keywords:
        found.regains = max(0, enemy.printed.amount(Keyword.REGENERATE) - enemy.damage)
    if because(g, aspects.CANNOT_BE_DAMAGED, enemy) or hit_points_left(g, enemy) <= 0:
        found.open = False
    if aspects.DAMAGE_SPARED.name in g.state.constants:
        found.spared = left - damage_that_lands(g, enemy, left)
    if aspects.CANNOT_DEFEND_AGAINST.name in g.state.constants:
        found.unblocked_by = frozenset(
            [c.id for c in g.state.all_characters if not may_defend(g, c, enemy)]
        )
    if aspects.ATTACK_AGAINST.name in g.state.constants:
        bonuses = {
            c.id: amount(g, aspects.ATTACK_AGAINST, Fight(c, enemy)) for c in g.state.all_characters
        }
        found.exposed_to = {id: bonus for id, bonus in bonuses.items() if bonus}
    return facing(g, found, seat) if g.state.shared else found


def facing(g: Game, enemy: Foe, seat: int) -> Foe:
    """Other players need Ranged to attack this seat's enemy, and Sentinel to defend against it."""
    others = [card for card in g.state.all_characters if card.controller != seat]
    return replace(
        enemy,
        out_of_reach=enemy.out_of_reach.union(_lacking(g, others, Keyword.RANGED)),
        unblocked_by=enemy.unblocked_by.union(_lacking(g, others, Keyword.SENTINEL)),
        outsiders=frozenset([card.id for card in others]),
        seat=seat,
    )


def _lacking(g: Game, cards: list[Card], keyword: Keyword) -> list[str]:
    return [card.id for card in cards if not has(g, card, keyword)]


def _is_about_to_strike(g: Game, enemy: Card) -> bool:
    attacks = g.state.attacks
    if not attacks or attacks[-1].by_player or attacks[-1].enemy != enemy.id:
        return False
    return not (attacks[-1].characters or attacks[-1].damage_dealt)


def foes(g: Game, enemies: Iterable[Card]) -> list[Foe]:
    enemies = list(enemies)
    party = party_of(g) if enemies else None
    return [foe(g, enemy, None, party) for enemy in enemies]


def coming_foes(g: Game) -> list[Foe]:
    """Those engaged and, until combat, those whom engagement checks will bring."""
    engaged = foes(g, engaged_enemies(g))
    if g.state.phase == Phase.COMBAT:
        return engaged
    return engaged + [foe(g, enemy, seat) for enemy, seat in engagements(g).items()]


def damage_worth(target: Foe, damage: int) -> float:
    if target.spared:
        damage = min(damage, target.left - target.spared)
    if damage >= target.left:
        return target.menace
    return target.dent * target.menace * max(0, damage - target.regains) / target.left
