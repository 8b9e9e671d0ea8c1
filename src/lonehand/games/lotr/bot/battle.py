"""A quick model of one combat phase: who would defend, who would die, and what that is worth."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Ability
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.bot import hazards
from lonehand.games.lotr.bot.boosts import DEFENCE, Boosts
from lonehand.games.lotr.bot.goals import goal_of
from lonehand.games.lotr.bot.menace import HARMLESS, Party, menace, nuisance, party_of, toll_of
from lonehand.games.lotr.bot.progress import prize_worth
from lonehand.games.lotr.bot.reading import ability_for, exhausting_action, is_forced_by
from lonehand.games.lotr.bot.seats import engaged_enemies, engagements
from lonehand.games.lotr.bot.worth import cards_worth, character_worth, threat_cost, wound_cost
from lonehand.games.lotr.printed import TREACHERY, Keyword
from lonehand.games.lotr.rules import table
from lonehand.games.lotr.rules.damage import damage_that_lands
from lonehand.games.lotr.rules.enemy_attacks import may_defend, undefended_victims, yet_to_attack
from lonehand.games.lotr.rules.modifiers import amount, because, has, hit_points_left, stat
from lonehand.games.lotr.rules.player_attacks import attacking_stat, was_attacked
from lonehand.games.lotr.rules.table import ready_ones
from lonehand.games.lotr.rules.using import out_of_bounds, times_used
from lonehand.games.lotr.state import ENGAGED, GUARDED, MOST_SEATS, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase
from lonehand.games.lotr.triggers import (
    DAMAGED,
    DEFENDS,
    EXHAUSTS,
    KILLS,
    LEAVES_PLAY,
    OVERKILL,
    READIED,
)
from lonehand.games.lotr.vocabulary.goals import has_the_progress

PREY = 6.0  # for an enemy that bars the way
LAST_OBSTACLE = 12.0  # and more again, once the stage has all its progress
DENT = 0.72  # damage that does not kill counts for this share of its due
PILE = 0.17  # each further survivor makes all the others dearer by this share
USUAL_DEFENCE = 2
USUAL_PARTY = Party(5.0, USUAL_DEFENCE)
USUAL_HIT_POINTS = 4
ATTACK_FORGONE = 0.6  # for each point of attack that a defender would have had
SPOILS = 0.8  # for each point of progress that a kill brings
HEALING = 0.5
NAGGING = 1.5  # threat that comes round after round costs more than it does at today's level
READYING = 0.9  # for each resource that a character would have to pay to ready

_ATTACK, _ERRAND = attrgetter("attack"), attrgetter("errand")
_FIGHTING = frozenset(
    aspect.name
    for aspect in (
        aspects.ATTACK,
        aspects.ATTACKS_WITH_WILLPOWER,
        aspects.DEFENCE,
        aspects.HIT_POINTS,
        aspects.CANNOT_ATTACK,
        aspects.CANNOT_DEFEND,
    )
)


@dataclass(slots=True, eq=False)
class Fighter:
    card: Card
    attack: int
    defence: int
    left: int
    worth: float
    errand: float  # what it can earn by exhausting, if it is not needed
    defends: bool
    spoils: float = 0.0  # what it earns by having a part in a kill

    def falls_to(self, enemy: "Foe") -> bool:
        return enemy.attack - self.defence >= self.left

    def armed(self, more: int) -> "Fighter":
        attack = max(0, self.attack + more)
        return Fighter(
            self.card,
            attack,
            self.defence,
            self.left,
            self.worth,
            self.errand,
            self.defends,
            self.spoils,
        )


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


def errand_worth(g: Game, card: Card) -> float:
    errand = exhausting_action(card.printed.code)
    if errand is None or errand.purpose not in ("draw", "heal"):
        return 0.0
    with g.as_seat(card.controller):
        return _worth_to_its_player(g, errand, card)


def _worth_to_its_player(g: Game, errand: Ability, card: Card) -> float:
    if errand.limit and times_used(g, errand, card) >= errand.limit.times:
        return 0.0
    if errand.purpose == "draw":
        return max(0.0, cards_worth(g, errand.size))
    return HEALING * errand.size * any(other.damage for other in g.state.all_characters)


def readying_cost(g: Game, card: Card) -> float:
    """What it costs to exhaust this character and have it ready again, the action apart."""
    cost = trouble(g, card, EXHAUSTS, READIED)
    if aspects.PRICE_TO_READY.name not in g.state.constants:
        return cost
    return cost + READYING * amount(g, aspects.PRICE_TO_READY, card)


def trouble(g: Game, card: Card, *triggers: str) -> float:
    """The threat that a character's Conditions add if it does these things."""
    borne = [each.code for each in g.state.attached if each.host == card.id]
    if not (rise := sum([hazards.threat_on(code, each) for code in borne for each in triggers])):
        return 0.0
    return NAGGING * threat_cost(g.state.seats[card.controller].threat, rise)


def fighter(g: Game, card: Card) -> Fighter:
    return fighters_of(g, (card,))[0]


def fighters_of(g: Game, cards: Iterable[Card]) -> list[Fighter]:
    bent, fighters = g.state.bent, []
    is_plain = bent.isdisjoint(_FIGHTING)
    readying = aspects.PRICE_TO_READY.name in bent
    troubled = [each.host for each in g.state.attached if each.printed.type is TREACHERY]
    for card in cards:
        printed = card.printed
        errand = errand_worth(g, card) if exhausting_action(card.code) else 0.0
        if readying or card.id in troubled:
            errand = max(errand, readying_cost(g, card))
        left, worth = printed.hit_points - card.damage, character_worth(g, card)
        found = Fighter(card, printed.attack, printed.defence, left, worth, errand, True)
        if not is_plain:
            _apply_effects(g, found, bent)
        fighters.append(found)
    for card_id, ability in g.state.abilities.get(KILLS, ()):
        if ability.purpose == "progress":
            slayer = g.state.cards[card_id].host or card_id
            for f in fighters:
                f.spoils += SPOILS * ability.size * (f.card.id == slayer)
    return fighters


def _apply_effects(g: Game, f: Fighter, bent: set[str]) -> None:
    if aspects.ATTACK.name in bent:
        f.attack = stat(g, aspects.ATTACK, f.card)
    if aspects.ATTACKS_WITH_WILLPOWER.name in bent:
        f.attack = stat(g, attacking_stat(g, f.card), f.card)
    if aspects.DEFENCE.name in bent:
        f.defence = stat(g, aspects.DEFENCE, f.card)
    if aspects.HIT_POINTS.name in bent:
        f.left = hit_points_left(g, f.card)
    if aspects.CANNOT_ATTACK.name in bent and because(g, aspects.CANNOT_ATTACK, f.card):
        f.attack = 0
    if aspects.CANNOT_DEFEND.name in bent:
        f.defends = not because(g, aspects.CANNOT_DEFEND, f.card)


def ready_fighters(g: Game) -> list[Fighter]:
    """Every player's. One who can ready again is listed twice: the second time only to defend."""
    fighters = fighters_of(g, ready_ones(g.state.all_characters))
    return fighters + [twin for _, twin in extra_defences(g, fighters)]


def extra_defences(g: Game, fighters: list[Fighter]) -> list[tuple[Fighter, Fighter]]:
    """Those who can defend and still be ready, each with a stand-in who does only that."""
    again = second_winds(g)
    if aspects.DEFENDS_READY.name in g.state.constants:
        fights = [Fight(f.card, enemy) for f in fighters for enemy in table.enemies(g)]
        again += [each.character.id for each in fights if because(g, aspects.DEFENDS_READY, each)]
    return [
        (f, Fighter(f.card, 0, f.defence, f.left, f.worth, 0.0, f.defends))
        for f in fighters
        if f.card.id in again
    ]


def second_winds(g: Game) -> list[str]:
    """The ids of the characters whom an attachment can still ready this round."""
    attached = g.state.attached
    return [a.host for a in attached if not a.exhausted and ability_for(a.printed.code, "ready")]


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


def strike_team(fighters: Sequence[Fighter], needed: int) -> list[Fighter]:
    """Enough of these fighters to reach a total attack with little to spare, or all of them."""
    team: list[Fighter] = []
    rest = sorted(fighters, key=_ATTACK, reverse=True)
    if any(map(_ERRAND, rest)):
        rest.sort(key=lambda f: f.errand > 0)
    while rest and needed > 0:
        chosen = rest[0]
        for other in rest:
            if chosen.attack > other.attack >= needed and other.errand <= chosen.errand:
                chosen = other
        rest.remove(chosen)
        team.append(chosen)
        needed -= chosen.attack
    return team


Strike = tuple[Foe, list[Fighter]]


def plan_strikes(targets: Sequence[Foe], fighters: Sequence[Fighter]) -> tuple[float, list[Strike]]:
    """The attacks to make, best first, and their worth less the errands that they cost."""
    free = [f for f in fighters if f.attack]
    standing = [target for target in targets if target.open]
    gained, strikes = 0.0, []
    while free and standing:
        best: Strike | None = None
        best_gain = best_rate = 0.0
        for target in standing:
            able = free
            if target.out_of_reach:
                able = [f for f in free if f.card.id not in target.out_of_reach]
            strike = _uneven_strike if target.exposed_to else _best_strike
            team, gain, spent = strike(target, able)
            if gain > 0 and gain / spent > best_rate:
                best, best_gain, best_rate = (target, team), gain, gain / spent
        if best is None:
            break
        gained += best_gain
        strikes.append(best)
        standing.remove(best[0])
        free = [f for f in free if f not in best[1]] if standing else []
    return gained, strikes


def _uneven_strike(target: Foe, able: list[Fighter]) -> tuple[list[Fighter], float, int]:
    more = target.exposed_to or {}
    armed = {f.armed(more[f.card.id]) if f.card.id in more else f: f for f in able}
    team, gain, spent = _best_strike(target, list(armed))
    return [armed[member] for member in team], gain, spent


def _best_strike(target: Foe, able: list[Fighter]) -> tuple[list[Fighter], float, int]:
    needed = target.defence + target.left - target.spared
    if target.outsiders:  # its own player's characters come first: archers can go elsewhere
        own = [f for f in able if f.card.id not in target.outsiders]
        able = own if sum([f.attack for f in own if not f.errand]) >= needed else able
    spent, errands = 0, 0.0
    if sum(map(_ATTACK, able)) >= needed:
        keen = [f for f in able if f.spoils > f.errand]
        if keen:
            able = [f for f in able if f not in keen]
        team = keen + strike_team(able, needed - sum(map(_ATTACK, keen)))
        errands -= sum([f.spoils for f in keen])
    else:
        per_point = target.dent * target.menace / target.left
        team = [f for f in able if f.attack * per_point > f.errand]
    for member in team:
        spent += member.attack
        errands += member.errand
    gain = damage_worth(target, spent - target.defence) - errands
    if target.defence < 0:  # a volley does that much by itself
        gain -= damage_worth(target, -target.defence)
    return team, gain, spent


def _avengers(g: Game) -> dict[str, int]:
    """The attack that each character has yet to gain this round, once another falls."""
    return {
        card_id: ability.size
        for card_id, ability in g.state.abilities.get(LEAVES_PLAY, ())
        if ability.purpose == "attack" and not out_of_bounds(g, ability, g.state.cards[card_id])
    }


class Battle:
    """The cost of blows on this table. It keeps what it has worked out, so ask it one question."""

    def __init__(self, g: Game) -> None:
        self.g = g
        self.players = len(g.state.seats)
        self.defended, self.undefended = hazards.shadow_risks(hazards.unseen_pool(g))
        self._avengers = _avengers(g)
        self._victims: dict[int, list[Fighter]] = {}
        self._blows: dict[tuple[Foe, Fighter | None], float] = {}
        self._defences: dict[Foe, dict[Fighter, float]] = {}

    def blow(self, attacker: Foe, defender: Fighter | None) -> float:
        """The expected cost of one attack, with its shadow card."""
        cost = self._blows.get((attacker, defender))
        if cost is None:
            if defender is None:
                cost = self.undefended.harm + self._least_hurt(attacker)
            else:
                damage = attacker.attack - defender.defence
                cost = self.defended.harm + self._braced(attacker, defender, damage)
                if sting := ability_for(defender.card.printed.code, "damage"):
                    cost -= damage_worth(attacker, sting.size) * (sting.trigger == DEFENDS)
            self._blows[attacker, defender] = cost
        return cost

    @cached_property
    def _boosts(self) -> Boosts:
        return Boosts(self.g, DEFENCE)

    def _braced(self, attacker: Foe, defender: Fighter, damage: int) -> float:
        """A defender's wounds, or the discards that would spare it them."""
        if damage <= 0 or not (spare := self._boosts.points.get(defender.card.id)):
            return self._hurt(attacker, defender, damage, self.defended)
        return min(
            [
                price + self._hurt(attacker, defender, damage - points, self.defended)
                for points, price in self._boosts.offers(spare)
            ]
        )

    def _least_hurt(self, attacker: Foe) -> float:
        g, victims = self.g, self._victims.get(attacker.seat)
        if (breach := goal_of(g).breach) is not None:
            return breach(g, attacker.attack)
        if victims is None:
            with g.as_seat(attacker.seat):
                victims = fighters_of(g, undefended_victims(g))
            self._victims[attacker.seat] = victims
        hurts = [self._hurt(attacker, v, attacker.attack, self.undefended) for v in victims]
        return min(hurts) if hurts else 0.0

    def _hurt(self, attacker: Foe, victim: Fighter, damage: int, risk: hazards.Risk) -> float:
        code = attacker.card.printed.code
        left = 1 if is_forced_by(code, DAMAGED) else victim.left  # venom
        spare = left - damage
        if spare <= 0:
            overkill = -spare * is_forced_by(code, OVERKILL)
            return victim.worth + threat_cost(self.g.state.seats[attacker.seat].threat, overkill)
        cost = wound_cost(victim.worth, left, damage) if damage > 0 else 0.0
        if spare < len(risk.beyond):
            cost += risk.beyond[spare] * (victim.worth - cost)
        return cost

    def defender_for(self, attacker: Foe, fighters: Sequence[Fighter], bare: int) -> Fighter | None:
        """The cheapest defence by itself, after `bare` attacks have already gone undefended."""
        best, least = None, self.blow(attacker, None) * (1 + bare)
        costs = self._defences.setdefault(attacker, {})
        for f in fighters:
            cost = costs.get(f)
            if cost is None:
                cost = costs[f] = self._defence_cost(attacker, f)
            if cost < least:
                best, least = f, cost
        return best

    def _defence_cost(self, attacker: Foe, f: Fighter) -> float:
        if not f.defends or f.card.id in attacker.unblocked_by:
            return float("inf")
        return self.blow(attacker, f) + max(f.errand, ATTACK_FORGONE * f.attack)

    def outcome(
        self, enemies: Sequence[Foe], fighters: Sequence[Fighter], fallen: bool = False
    ) -> float:
        """What the rest of this round's combat is worth: errands run, less blows and survivors.

        With `fallen`, a defender is about to die besides.
        """
        free = list(fighters)
        value, bare = 0.0, [0] * MOST_SEATS
        for enemy in sorted(enemies, key=_ATTACK, reverse=True):
            value -= enemy.menace
            if enemy.attacks:
                defender = self.defender_for(enemy, free, bare[enemy.seat])
                if defender is None:
                    bare[enemy.seat] += 1
                    value -= self.blow(enemy, None) * bare[enemy.seat]
                else:
                    value -= self.blow(enemy, defender)
                    free.remove(defender)
                    fallen = fallen or defender.falls_to(enemy)
        if fallen and (more := self._avengers):
            free = [f.armed(more[f.card.id]) if f.card.id in more and f.attack else f for f in free]
        for f in free:
            value += f.errand
        if not enemies:
            return value
        gained, strikes = plan_strikes(enemies, free)
        if len(enemies) > 1:
            value -= self._pile(enemies, strikes)
        return value + gained

    def _pile(self, enemies: Sequence[Foe], strikes: list[Strike]) -> float:
        """Survivors wait their turn to be killed, and wear out the good defenders."""
        slain = [e for e, team in strikes if sum(map(_ATTACK, team)) >= e.defence + e.left]
        left = [e.menace for e in enemies if e.fights and e not in slain]
        return PILE * max(0, len(left) - self.players) * sum(left) / self.players

    def need_for(self, card: Card, enemies: Sequence[Foe], fighters: Sequence[Fighter]) -> float:
        """What the fight loses if one of these characters exhausts, its errand apart."""
        itself = next((f for f in reversed(fighters) if f.card is card), None)
        if itself is None:
            return 0.0
        others = [f for f in fighters if f is not itself]
        willing = replace(itself, errand=0.0)
        return self.outcome(enemies, [*others, willing]) - self.outcome(enemies, others)
