"""The opposed roll, as pure functions. Battles, the odds and the quick helpers all use these."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

from lonehand.engine.events import Term
from lonehand.games.sodam.skirmish.figures import DEAD_QUALITY, Figure

MELEE, FREE_HACK, SHOT = "melee", "free hack", "shot"
RESULTS = ("recoils", "falls", "wounded", "killed", "gruesome")
FACES = range(1, 7)
MOST_LENGTHS = 3


class Fighter(NamedTuple):
    """A figure and its circumstances. `foes` counts the enemies in contact with it."""

    figure: Figure
    fallen: bool = False
    wounds: int = 0
    foes: int = 1
    higher_ground: bool = False
    behind_obstacle: bool = False
    ambush: bool = False
    charging: bool = False
    lethal_withheld: bool = False
    spared: bool = False  # a warband upgrade will turn its next death into a fall
    extra: tuple[Term, ...] = ()


class Outcome(NamedTuple):
    """`loser` is 0 for the attacker, 1 for the defender, and None when nothing happens."""

    loser: int | None
    result: str = "tie"
    why: str = ""


class Odds(NamedTuple):
    """Exclusive chances: that nothing happens, and of what each figure suffers."""

    tie: Fraction
    attacker: dict[str, Fraction]
    defender: dict[str, Fraction]

    def to_json(self) -> dict[str, float | dict[str, float]]:
        return {
            "tie": float(self.tie),
            "attacker": {result: float(chance) for result, chance in self.attacker.items()},
            "defender": {result: float(chance) for result, chance in self.defender.items()},
        }


class Contest(NamedTuple):
    """A combat ready to be rolled. Pairs hold the attacker's value and then the defender's."""

    kind: str
    fighters: tuple[Fighter, Fighter]
    terms: tuple[tuple[Term, ...], tuple[Term, ...]]
    scores: tuple[int, int]
    fallen_wins_on: int = 6

    def outcome(self, attacker_die: int, defender_die: int) -> Outcome:
        attack, defence = attacker_die + self.scores[0], defender_die + self.scores[1]
        if attack == defence:
            return Outcome(None)
        if attack > defence:
            outcome = self._beaten(1, attacker_die, attack, defence)
        elif self.kind == MELEE:
            outcome = self._beaten(0, defender_die, defence, attack)
        else:
            return Outcome(None)
        if self.kind == FREE_HACK and outcome.result == "recoils":
            return Outcome(None, why="a free hack causes no recoil")
        return outcome

    def odds(self) -> Odds:
        suffered = [dict.fromkeys(RESULTS, 0), dict.fromkeys(RESULTS, 0)]
        ties = 0
        for dice in product(FACES, FACES):
            loser, result, _ = self.outcome(*dice)
            if loser is None:
                ties += 1
            else:
                suffered[loser]["falls" if result == "spared" else result] += 1
        attacker, defender = (
            {result: Fraction(count, 36) for result, count in side.items()} for side in suffered
        )
        return Odds(Fraction(ties, 36), attacker, defender)

    def _beaten(self, side: int, winning_die: int, high: int, low: int) -> Outcome:
        winner, loser = self.fighters[1 - side], self.fighters[side]
        if winner.fallen and winning_die < self.fallen_wins_on:
            return Outcome(None, why=f"a fallen winner needs a {self.fallen_wins_on}")
        rules = loser.figure.rules
        times = high // max(low, 1)
        frail = "already fallen" if loser.fallen else "Rabble" if "rabble" in rules else ""
        if times >= 3:
            return Outcome(side, "gruesome", "tripled")
        if times == 2:
            savage = self.kind != SHOT and "savage" in winner.figure.rules
            if frail or savage:
                return Outcome(side, "gruesome", f"doubled, {frail or 'Savage'}")
            return _death(side, loser, "doubled")
        if frail:
            return _death(side, loser, frail)
        if is_lethal(winner.figure, loser.figure) and not winner.lethal_withheld:
            return _death(side, loser, "Lethal")
        if high - low == 1 and "heavy-armor" in rules:
            return Outcome(None, why="Heavy Armor")
        return Outcome(side, "recoils" if winning_die % 2 else "falls")


def _death(side: int, loser: Fighter, why: str) -> Outcome:
    figure = loser.figure
    if "tough" in figure.rules and figure.profile.quality + loser.wounds + 1 < DEAD_QUALITY:
        return Outcome(side, "wounded", f"{why}, but Tough")
    return Outcome(side, "spared" if loser.spared else "killed", why)


def is_lethal(winner: Figure, loser: Figure) -> bool:
    if "assassin" in winner.rules:
        return loser.profile.kind not in ("undead", "artificial")
    return winner.profile.lethal == loser.profile.kind


def melee(
    attacker: Fighter, defender: Fighter, powerful: bool = False, kind: str = MELEE
) -> Contest:
    attack, defence = _melee_terms(attacker, defender), _melee_terms(defender, attacker)
    attack += _ambush(attacker, defender)
    if attacker.charging and "dashing" in attacker.figure.rules:
        attack.append(("Dashing", 1))
    if defender.behind_obstacle:
        defence.append(("defending an obstacle", 1))
    if powerful:
        defence.append(("powerful blow", -1))
    return _contest(kind, attacker, defender, attack, defence)


def shot(
    shooter: Fighter,
    target: Fighter,
    lengths: int = 1,
    cover: bool = False,
    aimed: bool = False,
    shooters: int = 1,
) -> Contest:
    """`lengths` is the range in lengths of the shooter's stick, from 1 to 3."""
    rules = shooter.figure.rules
    attack = [("Combat", shooter.figure.profile.combat), *_ambush(shooter, target)]
    if lengths > 1:
        unerring = "unerring-aim" in rules
        source = "range with Unerring Aim" if unerring else "range"
        attack.append((source, (1 - lengths) * (1 if unerring else 2)))
    if cover:
        attack.append(("cover", -1))
    if target.figure.size:
        attack.append(("big target", 1))
    if "good-shot" in rules:
        attack.append(("Good Shot", 1))
    if target.figure.profile.kind in ("undead", "swarm"):
        attack.append((f"{target.figure.profile.kind} target", -2))
    defence = [("Combat", target.figure.profile.combat)]
    if aimed:
        defence.append(("aimed shot", -1))
    if shooters > 1:
        defence.append(("concentrated shooting", 1 - shooters))
    return _contest(SHOT, shooter, target, attack, defence)


def _melee_terms(fighter: Fighter, opponent: Fighter) -> list[Term]:
    own, other = fighter.figure, opponent.figure
    terms = [("Combat", own.profile.combat)]
    if fighter.foes > 1:
        terms.append(("outnumbered", 1 - fighter.foes))
    if opponent.fallen:
        terms.append(("fallen opponent", 2))
    if own.size > other.size:
        terms.append(("larger", 1))
    if "mounted" in own.rules and "mounted" not in other.rules and other.size <= own.size:
        terms.append(("Mounted", 1))
    if fighter.higher_ground:
        terms.append(("higher ground", 1))
    return terms


def _ambush(attacker: Fighter, target: Fighter) -> list[Term]:
    return [("ambush", 1)] if attacker.ambush and "danger-sense" not in target.figure.rules else []


def _contest(
    kind: str, attacker: Fighter, defender: Fighter, attack: list[Term], defence: list[Term]
) -> Contest:
    terms = (*attack, *attacker.extra), (*defence, *defender.extra)
    scores = sum([amount for _, amount in terms[0]]), sum([amount for _, amount in terms[1]])
    return Contest(kind, (attacker, defender), terms, scores)
