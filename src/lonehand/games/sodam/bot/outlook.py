"""One side's reading of a position: what a square, a blow or a shot is worth, in points."""

from functools import lru_cache
from math import isqrt

from lonehand.games.sodam.bot import blows
from lonehand.games.sodam.bot.aims import Aim
from lonehand.games.sodam.bot.blows import Blow
from lonehand.games.sodam.content.records import HIGH_GROUND, LOW_WALL
from lonehand.games.sodam.skirmish.board import Board
from lonehand.games.sodam.skirmish.combat import FREE_HACK, MELEE
from lonehand.games.sodam.skirmish.figures import DWARVES, GOBLINS
from lonehand.games.sodam.skirmish.grid import LONG, apart
from lonehand.games.sodam.skirmish.targets import can_shoot
from lonehand.games.sodam.state import NOBODY, Battle

# How dear a side holds its own lives, against the enemy's. Goblins are many, and dwarves must last.
OWN_LIVES = {DWARVES: 1.5, GOBLINS: 0.3}
PATIENCE = 12  # turns with no combat and no card, after which caution is dropped
REPLY = 0.6  # the chance that an enemy in contact gets its attack in
COMMAND = 0.5  # what being in command is worth, in actions of progress
LEADING = 0.5  # the same to the Leader, for each figure that he commands
LEADERS_LEAD = 3.0  # actions that he may be ahead of the last
BLOCKING = 0.3  # actions of progress, for the most pressed of those behind
PINNED_SHOOTER = 2.0  # the shot that a shooter loses by standing in melee
DELAY = 4.0  # what goblins gain by holding a dwarf in melee when he has somewhere to be
GATHERED = 3.0  # actions from a door within which a dwarf is ready for the room beyond
QUORUM = 0.65  # the share of the band that must be ready
RASH_ENTRY = 20.0  # for turning a card before then
FRAIL_ENTRY = 0.5  # for a Leader or a shooter to be first through the door


class Outlook:
    def __init__(self, g: Battle, side: int) -> None:
        s = g.state
        self.game, self.state, self.side = g, s, side
        self.aim = Aim(s, side)
        self.friends, self.foes = s.sides[side], s.sides[1 - side]
        self.cautious = s.turn - s.last_stir <= PATIENCE
        self.caution = OWN_LIVES[side] * self.cautious
        self.leader = next(
            (f for f in s.leaders if f in self.friends and f not in s.fallen), NOBODY
        )
        self.touching: dict[int, list[int]] = {}  # the enemies in contact with each square
        for foe in self.foes:
            for square in s.board.contacts(s.at[foe]):
                self.touching.setdefault(square, []).append(foe)
        self.queueing = any(s.board.is_narrow(s.at[f]) for f in self.friends)

    def standing_at(self, square: int) -> list[int]:
        return [foe for foe in self.touching.get(square, ()) if foe not in self.state.fallen]

    def command(self, figure: int, square: int) -> float:
        """The worth of the Leader's bonus with this figure on this square."""
        if self.leader == NOBODY or not self.cautious:
            return 0.0
        board, at, pace = self.state.board, self.state.at, self.aim.pace
        if figure != self.leader:
            return COMMAND * pace[figure] * _in_command(board, at[self.leader], square)
        if self.side == DWARVES and square in board.goal:
            return 0.0
        led = [pace[f] for f in self.friends if f != figure and _in_command(board, square, at[f])]
        return LEADING * sum(led)

    def blocking(self, figure: int, square: int) -> float:
        """The cost of stopping in a doorway or corridor, where those behind cannot pass."""
        if not self.state.board.is_narrow(square):
            return 0.0
        left, here = self.aim.left, self.aim.way[figure][square]
        behind = [self.aim.pace[f] for f in self.friends if f != figure and left[f] > here]
        return BLOCKING * max(behind, default=0.0)

    def station(self, figure: int) -> float:
        """The distance from the goal at which to stop: a Leader does not outrun his stragglers."""
        if figure != self.leader or self.side == GOBLINS or not self.cautious:
            return 0.0
        return max(0.0, max(self.aim.left.values()) - LEADERS_LEAD)

    def entry(self, figure: int) -> float:
        """The cost of turning a card now. With time in hand, a room waits for the whole band."""
        s = self.state
        if self.side == GOBLINS or not self.cautious:
            return 0.0
        cost = FRAIL_ENTRY * (figure == self.leader or can_shoot(s, figure))
        if self.aim.hurried or self.aim.marching:  # a march does its own gathering
            return cost
        ready = [f for f in self.friends if f == figure or f not in s.activated]
        gathered = sum([self.aim.left[f] <= GATHERED for f in ready])
        return RASH_ENTRY if self.foes or gathered < QUORUM * len(self.friends) else cost

    def danger(self, figure: int, square: int) -> float:
        """What the enemies in contact with this square are likely to do to the figure there."""
        standing = self.standing_at(square)
        if not standing:
            return 0.0
        harm = PINNED_SHOOTER * self.caution * can_shoot(self.state, figure)
        if self.side == GOBLINS and self.state.board.goal:
            harm -= DELAY
        for foe in standing:
            blow = self._suffered(figure, square, foe, MELEE)
            harm += REPLY * (self.caution * blow.dealt - blow.taken)
        return harm

    def leaving(self, figure: int) -> float:
        """What the free hacks cost a figure that leaves melee."""
        s = self.state
        if "free-disengage" in s.figures[figure].rules:
            return 0.0
        square = s.at[figure]
        hacks = [self._suffered(figure, square, foe, FREE_HACK) for foe in self.standing_at(square)]
        return self.caution * sum([hack.dealt for hack in hacks])

    def blow(self, figure: int, square: int, foe: int, strong: bool) -> Blow:
        """An attack by the figure from this square."""
        s = self.state
        attack, defence = _edges(s.board, square, s.at[foe])
        return blows.melee(
            s.figures[figure].profile,
            s.figures[foe].profile,
            (len(self.touching[square]), self._surrounding(foe, figure)),
            foe in s.fallen,
            s.wounds[foe],
            (attack + (figure in s.ambushing), defence),
            strong,
        )

    def shot(self, figure: int, square: int, foe: int, aimed: bool, shooters: int = 1) -> Blow:
        s = self.state
        who, there = s.figures[figure], s.at[foe]
        return blows.shot(
            who.profile,
            s.figures[foe].profile,
            foe in s.fallen,
            s.wounds[foe],
            isqrt(apart(square, there) - 1) // who.range + 1,
            s.board.gives_cover(square, there),
            aimed,
            shooters,
        )

    def net(self, blow: Blow) -> float:
        return blow.dealt - self.caution * blow.taken

    def _suffered(self, figure: int, square: int, foe: int, kind: str) -> Blow:
        """An attack on the figure, were it on this square."""
        s = self.state
        return blows.melee(
            s.figures[foe].profile,
            s.figures[figure].profile,
            (self._surrounding(foe, figure), len(self.touching[square])),
            False,
            s.wounds[figure],
            _edges(s.board, s.at[foe], square),
            False,
            kind,
        )

    def _surrounding(self, foe: int, figure: int) -> int:
        """How many would be in contact with this enemy, the figure included."""
        at, touching = self.state.at, self.touching
        return 1 + sum([foe in touching.get(at[f], ()) for f in self.friends if f != figure])


def _edges(board: Board, attacker: int, defender: int) -> tuple[int, int]:
    """What the ground on these two squares adds to each die."""
    own, other = board.terrain[attacker], board.terrain[defender]
    return int(own == HIGH_GROUND != other), int(other != own and other in (HIGH_GROUND, LOW_WALL))


@lru_cache(maxsize=4096)
def _in_command(board: Board, leader: int, square: int) -> bool:
    return apart(leader, square) <= LONG * LONG and board.sees(leader, square)
