"""What the figure now acting may do. Legality is decided here, for players and goblins alike."""

from typing import NamedTuple

from lonehand.games.sodam.skirmish.combat import MELEE, SHOT
from lonehand.games.sodam.skirmish.grid import offsets_in, square_id
from lonehand.games.sodam.skirmish.reach import reach
from lonehand.games.sodam.skirmish.targets import melee_targets, shot_targets
from lonehand.games.sodam.state import NOBODY, Battle, State

MOVE, ATTACK, POWER, SHOOT, AIM, STAND, END = (
    "move",
    "attack",
    "power",
    "shoot",
    "aim",
    "stand",
    "end",
)
GROUP_MOVE, REGROUP, VOLLEY = "group-move", "regroup", "volley"
KINDS = {ATTACK: MELEE, POWER: MELEE, SHOOT: SHOT, AIM: SHOT}


class Action(NamedTuple):
    """`target` is a square for a move, and a figure for an attack or a shot."""

    verb: str
    cost: int = 0
    target: int = NOBODY


class _MoveOptions(dict[int, tuple[str, Action]]):
    """The option for a move to each square at one cost, made on first use."""

    def __init__(self, cost: int) -> None:
        self.cost = cost

    def __missing__(self, square: int) -> tuple[str, Action]:
        option = self[square] = move_option(square), Action(MOVE, self.cost, square)
        return option


_MOVES = [_MoveOptions(cost) for cost in range(4)]


def move_option(square: int) -> str:
    """The id of the option that moves to this square."""
    return f"{MOVE}:{square_id(square)}"


def may_move(s: State) -> bool:
    return not (s.moved and "slow" in s.figures[s.actor].rules)


def may_attack(s: State, kind: str) -> bool:
    """One attack an activation, unless a special rule gives more of the same kind."""
    if s.order == REGROUP:
        return False
    return not s.attacked or (s.attacked == kind and attacks_again(s, kind))


def attacks_again(s: State, kind: str) -> bool:
    return ("combat-master" if kind == MELEE else "legendary-shot") in s.figures[s.actor].rules


def move_options(g: Battle) -> dict[str, Action]:
    s = g.state
    options: dict[str, Action] = {}
    if may_move(s):
        origin = s.at[s.actor]
        easy, hard, cost = reach(g, s.actor)
        if cost <= s.actions:
            table = _MOVES[cost]
            options = dict([table[origin + offset] for offset in offsets_in(easy)])
        if hard and cost < s.actions:
            table = _MOVES[cost + 1]
            options.update([table[origin + offset] for offset in offsets_in(hard)])
    return options


def attack_options(g: Battle) -> dict[str, Action]:
    s = g.state
    options: dict[str, Action] = {}
    if s.enemies(s.actor):
        if may_attack(s, MELEE):
            options.update(strikes(s, MELEE, melee_targets(g, s.actor)))
        if s.figures[s.actor].range and may_attack(s, SHOT):
            options.update(strikes(s, SHOT, shot_targets(s, s.actor)))
    return options


def strikes(s: State, kind: str, targets: list[int]) -> dict[str, Action]:
    """The plain attack on each target and, with two actions to spend, the strong one."""
    verbs = ((ATTACK, POWER) if kind == MELEE else (SHOOT, AIM))[: s.actions]
    return {
        f"{verb}:{s.figures[target].id}": Action(verb, cost, target)
        for target in targets
        for cost, verb in enumerate(verbs, 1)
    }
