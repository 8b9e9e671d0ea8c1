"""A quick model of one combat phase: who would defend, who would die, and what that is worth."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from operator import attrgetter

from lonehand.games.former_names import keep_names
from lonehand.games.lotr.bot import hazards
from lonehand.games.lotr.bot.boosts import DEFENCE, Boosts
from lonehand.games.lotr.bot.fighters import Fighter, fighters_of
from lonehand.games.lotr.bot.foes import Foe, damage_worth
from lonehand.games.lotr.bot.goals import goal_of
from lonehand.games.lotr.bot.reading import ability_for, is_forced_by
from lonehand.games.lotr.bot.worth import threat_cost, wound_cost
from lonehand.games.lotr.rules.enemy_attacks import undefended_victims
from lonehand.games.lotr.rules.using import out_of_bounds
from lonehand.games.lotr.state import MOST_SEATS, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import DAMAGED, DEFENDS, LEAVES_PLAY, OVERKILL

PILE = 0.17  # each further survivor makes all the others dearer by this share
ATTACK_FORGONE = 0.6  # for each point of attack that a defender would have had

_ATTACK, _ERRAND = attrgetter("attack"), attrgetter("errand")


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


keep_names(
    __name__,
    {
        "PRESENCE": "bot.menace",
        "HARMLESS": "bot.menace",
        "PREY": "bot.foes",
        "DENT": "bot.foes",
        "HEALING": "bot.fighters",
        "READYING": "bot.fighters",
        "errand_worth": "bot.fighters",
        "readying_cost": "bot.fighters",
        "fighter": "bot.fighters",
        "ready_fighters": "bot.fighters",
        "second_winds": "bot.fighters",
        "menace_of": "bot.foes",
        "foe": "bot.foes",
        "foes": "bot.foes",
    },
)
