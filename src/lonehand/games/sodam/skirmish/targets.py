"""Who may be attacked or shot, and the combat that the position makes of it."""

from math import isqrt
from typing import NamedTuple

from lonehand.games.sodam import hooks
from lonehand.games.sodam.content.records import HIGH_GROUND, LOW_WALL
from lonehand.games.sodam.skirmish import combat
from lonehand.games.sodam.skirmish.combat import MELEE, MOST_LENGTHS, SHOT, Contest, Fighter
from lonehand.games.sodam.skirmish.dice import has_benefit
from lonehand.games.sodam.skirmish.grid import apart, line
from lonehand.games.sodam.state import Battle, State


class Attack(NamedTuple):
    """A combat as declared. Steps keep it as a plain tuple.

    `strong` is a powerful blow or an aimed shot. `volley` lists everyone in a concentrated shot.
    """

    kind: str
    attacker: int
    defender: int
    strong: bool = False
    ambush: bool = False
    charging: bool = False
    lethal_withheld: bool = False
    lengths: int = 1
    cover: bool = False
    volley: tuple[int, ...] = ()


def melee_targets(g: Battle, figure: int) -> list[int]:
    foes = g.state.foes_in_contact(figure)
    return foes and g.rules.apply(hooks.MELEE_TARGETS, foes, g)


def can_shoot(s: State, figure: int) -> bool:
    return s.figures[figure].range > 0 and figure not in s.unarmed and figure not in s.fallen


def is_exposed(s: State, target: int) -> bool:
    """Whether a figure can be shot at all: not in melee, and not stealthy beside cover."""
    if "stealth" in s.figures[target].rules and s.board.touches_cover(s.at[target]):
        return False
    return not s.standing_foes(target)


def has_clear_shot(s: State, shooter: int, origin: int, target: int) -> bool:
    """Whether the target would be in range and in sight with the shooter on `origin`."""
    square = s.at[target]
    if apart(origin, square) > (MOST_LENGTHS * s.figures[shooter].range) ** 2:
        return False
    if not s.board.sees(origin, square):
        return False
    occupant = s.occupant
    for offset in line(square - origin).path[:-1]:
        if occupant.get(origin + offset, shooter) != shooter:
            return False
    return True


def shot_targets(s: State, shooter: int) -> list[int]:
    """The enemies that may be shot, closest first. A close one rules out most beyond it."""
    if not can_shoot(s, shooter) or not s.enemies(shooter) or s.standing_foes(shooter):
        return []
    origin, points = s.at[shooter], s.figures[shooter].profile.points
    in_sight = sorted(
        [
            (apart(origin, s.at[foe]), foe)
            for foe in s.enemies(shooter)
            if has_clear_shot(s, shooter, origin, foe) and is_exposed(s, foe)
        ]
    )
    targets = []
    pressing: list[tuple[int, int]] = []  # distance and size of those that may not be passed over
    for distance, foe in in_sight:
        who = s.figures[foe]
        if all(closer == distance or size < who.size for closer, size in pressing):
            targets.append(foe)
        if not (
            foe in s.fallen
            or 2 * who.profile.points < points
            or s.board.gives_cover(origin, s.at[foe])
        ):
            pressing.append((distance, who.size))
    return targets


def lengths_to(s: State, shooter: int, target: int) -> int:
    """The range in lengths of the shooter's stick, rounded up."""
    return isqrt(apart(s.at[shooter], s.at[target]) - 1) // s.figures[shooter].range + 1


def declare(g: Battle, kind: str, target: int, strong: bool = False) -> Attack:
    """The attack that the figure now acting would make."""
    s = g.state
    actor = s.actor
    first = not s.attacked
    emerged = s.began != s.at[actor] and not s.board.sees(s.began, s.at[target])
    hidden = emerged and g.rules.apply(hooks.HIDDEN_AMBUSH, True)
    ambush = first and (hidden or actor in s.ambushing)
    if kind == MELEE:
        charging = first and target in s.charged
        return Attack(MELEE, actor, target, strong, ambush, charging, s.lethal_spent)
    lengths, cover = lengths_to(s, actor, target), s.board.gives_cover(s.at[actor], s.at[target])
    return Attack(SHOT, actor, target, strong, ambush, lengths=lengths, cover=cover)


def declare_volley(s: State, shooters: tuple[int, ...], target: int, aimed: bool) -> Attack:
    """One shot for the whole group, on its worst Combat and its worst range."""
    worst = min(shooters, key=lambda shooter: s.figures[shooter].profile.combat)
    lengths = max(lengths_to(s, shooter, target) for shooter in shooters)
    cover = any(s.board.gives_cover(s.at[shooter], s.at[target]) for shooter in shooters)
    return Attack(SHOT, worst, target, aimed, lengths=lengths, cover=cover, volley=shooters)


def contest_of(g: Battle, attack: Attack) -> Contest:
    attacker = _fighter(g, attack, attack.attacker, attack.defender)
    defender = _fighter(g, attack, attack.defender, attack.attacker)
    if attack.kind == SHOT:
        if attack.volley:  # a special rule helps only if every shooter has it
            figures = [g.state.figures[shooter] for shooter in attack.volley]
            shared = frozenset.intersection(*[figure.rules for figure in figures])
            attacker = attacker._replace(
                figure=attacker.figure._replace(rules=shared),
                lethal_withheld=not all(combat.is_lethal(f, defender.figure) for f in figures),
            )
        shooters = len(attack.volley) or 1
        return combat.shot(
            attacker, defender, attack.lengths, attack.cover, attack.strong, shooters
        )
    contest = combat.melee(attacker, defender, attack.strong, attack.kind)
    if defender.fallen:
        need = g.rules.apply(hooks.FALLEN_WINS_ON, contest.fallen_wins_on)
        contest = contest._replace(fallen_wins_on=need)
    return contest


def _fighter(g: Battle, attack: Attack, figure: int, opponent: int) -> Fighter:
    s = g.state
    own, other = s.board.terrain[s.at[figure]], s.board.terrain[s.at[opponent]]
    attacking = figure == attack.attacker
    foes = s.foes_in_contact(figure)
    return Fighter(
        s.figures[figure],
        figure in s.fallen,
        s.wounds[figure],
        len(foes) + (opponent not in foes),  # at a real table the grid may not show the contact
        own == HIGH_GROUND != other,
        own == LOW_WALL != other,
        attacking and attack.ambush,
        attacking and attack.charging,
        attacking and attack.lethal_withheld,
        has_benefit(s, figure, "survive-kill"),
        tuple(g.rules.apply(hooks.COMBAT_TERMS, [], g, figure, opponent, attack.kind)),
    )
