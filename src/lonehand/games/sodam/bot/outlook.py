"""One side's reading of a position: what a square, a blow or a shot is worth, in points."""

from functools import lru_cache
from math import isqrt

from lonehand.games.sodam import hooks
from lonehand.games.sodam.bot import blows
from lonehand.games.sodam.bot.aims import Aim
from lonehand.games.sodam.bot.blows import Blow
from lonehand.games.sodam.content.records import HIGH_GROUND, LOW_WALL
from lonehand.games.sodam.skirmish.board import Board
from lonehand.games.sodam.skirmish.combat import FREE_HACK, MELEE, SHOT
from lonehand.games.sodam.skirmish.figures import DWARVES, GOBLINS
from lonehand.games.sodam.skirmish.grid import LONG, apart
from lonehand.games.sodam.skirmish.targets import can_shoot
from lonehand.games.sodam.state import NOBODY, Battle

# How dear a side holds its own lives, against the enemy's. Goblins are many, and dwarves must last.
OWN_LIVES = {DWARVES: 1.5, GOBLINS: 0.15}
PATIENCE = 12  # turns with no combat and no card, after which caution is dropped
REPLY = 0.6  # the chance that an enemy in contact gets its attack in
COMMAND = 0.5  # what being in command is worth, in actions of progress
LEADING = 0.5  # the same to the Leader, for each figure that he commands
BLOCKING = 0.3  # actions of progress, for the most pressed of those behind
PINNED_SHOOTER = 2.0  # the shot that a shooter loses by standing in melee


class Outlook:
    """What both sides see alike. `Shieldwall` and `Horde` add how each likes to fight."""

    def __init__(self, g: Battle, side: int) -> None:
        s = g.state
        self.game, self.state, self.side = g, s, side
        self.aim = Aim(s, side)
        self._dice_are_modified = g.rules.uses(hooks.COMBAT_TERMS)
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
        self.in_doorways = [s.at[f] for f in self.friends if s.board.is_narrow(s.at[f])]

    def standing_at(self, square: int) -> list[int]:
        return [foe for foe in self.touching.get(square, ()) if foe not in self.state.fallen]

    def command(self, figure: int, square: int) -> float:
        """The worth of the Leader's bonus with this figure on this square."""
        if self.leader == NOBODY or not self.cautious:
            return 0.0
        board, at, pace = self.state.board, self.state.at, self.aim.pace
        if figure != self.leader:
            return COMMAND * pace[figure] * in_command(board, at[self.leader], square)
        if self.side == DWARVES and square in board.goal:
            return 0.0
        led = [pace[f] for f in self.friends if f != figure and in_command(board, square, at[f])]
        return LEADING * sum(led)

    def blocking(self, figure: int, square: int) -> float:
        """The cost of stopping in a doorway or corridor, where those behind cannot pass."""
        if not self.state.board.is_narrow(square):
            return 0.0
        left, here = self.aim.left, self.aim.way[figure][square]
        behind = [self.aim.pace[f] for f in self.friends if f != figure and left[f] > here]
        return BLOCKING * max(behind, default=0.0)

    def placing(self, figure: int, square: int) -> float:
        """The worth of standing here, apart from progress and the enemies in contact."""
        return self.command(figure, square) - self.blocking(figure, square)

    def posts(self, figure: int, ahead: list[int]) -> list[int]:
        """Those of these squares that are worth weighing even if others lead farther on."""
        return []

    def station(self, figure: int) -> float:
        """The distance from the goal at which to stop."""
        return 0.0

    def entry(self, figure: int) -> float:
        """The cost of turning a card now."""
        return 0.0

    def caution_of(self, figure: int) -> float:
        return self.caution

    def danger(self, figure: int, square: int) -> float:
        """What the enemies in contact with this square are likely to do to the figure there."""
        standing = self.standing_at(square)
        if not standing:
            return 0.0
        caution = self.caution_of(figure)
        harm = PINNED_SHOOTER * caution * can_shoot(self.state, figure)
        for foe in standing:
            blow = self._suffered(figure, square, foe, MELEE)
            harm += REPLY * (caution * blow.dealt - blow.taken)
        return harm

    def leaving(self, figure: int) -> float:
        """What the free hacks cost a figure that leaves melee."""
        s = self.state
        if "free-disengage" in s.figures[figure].rules:
            return 0.0
        square = s.at[figure]
        hacks = [self._suffered(figure, square, foe, FREE_HACK) for foe in self.standing_at(square)]
        return self.caution_of(figure) * sum([hack.dealt for hack in hacks])

    def blow(self, figure: int, square: int, foe: int, strong: bool, edge: int = 0) -> Blow:
        """An attack by the figure from this square, with any further `edge` on its die."""
        s = self.state
        attack, defence = self._modified(_edges(s.board, square, s.at[foe]), figure, foe, MELEE)
        return blows.melee(
            s.figures[figure].profile,
            s.figures[foe].profile,
            (len(self.touching[square]), self._surrounding(foe, figure)),
            foe in s.fallen,
            s.wounds[foe],
            (attack + edge + (figure in s.ambushing), defence),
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
            self._modified((0, 0), figure, foe, SHOT),
        )

    def net(self, blow: Blow) -> float:
        return blow.dealt - self.caution * blow.taken

    def profit(self, figure: int, foe: int, blow: Blow) -> float:
        """What this blow is worth when this figure strikes it at this enemy."""
        return self.net(blow)

    def _suffered(self, figure: int, square: int, foe: int, kind: str) -> Blow:
        """An attack on the figure, were it on this square."""
        s = self.state
        return blows.melee(
            s.figures[foe].profile,
            s.figures[figure].profile,
            (self._surrounding(foe, figure), len(self.touching[square])),
            False,
            s.wounds[figure],
            self._modified(_edges(s.board, s.at[foe], square), foe, figure, kind),
            False,
            kind,
        )

    def _modified(
        self, edges: tuple[int, int], attacker: int, defender: int, kind: str
    ) -> tuple[int, int]:
        """With what house rules add to each die."""
        if not self._dice_are_modified:
            return edges
        g = self.game
        attack, defence = (
            sum([amount for _, amount in g.rules.apply(hooks.COMBAT_TERMS, [], g, *pair, kind)])
            for pair in ((attacker, defender), (defender, attacker))
        )
        return edges[0] + attack, edges[1] + defence

    def _surrounding(self, foe: int, figure: int) -> int:
        """How many would be in contact with this enemy, the figure included."""
        at, touching = self.state.at, self.touching
        return 1 + sum([foe in touching.get(at[f], ()) for f in self.friends if f != figure])


def _edges(board: Board, attacker: int, defender: int) -> tuple[int, int]:
    """What the ground on these two squares adds to each die."""
    own, other = board.terrain[attacker], board.terrain[defender]
    return int(own == HIGH_GROUND != other), int(other != own and other in (HIGH_GROUND, LOW_WALL))


@lru_cache(maxsize=4096)
def in_command(board: Board, leader: int, square: int) -> bool:
    return apart(leader, square) <= LONG * LONG and board.sees(leader, square)
