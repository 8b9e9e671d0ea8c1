"""How dwarves fight: from a doorway when a crowd is coming, and with their Leader behind."""

from lonehand.games.sodam.bot import blows
from lonehand.games.sodam.bot.outlook import Outlook
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.skirmish.grid import apart
from lonehand.games.sodam.skirmish.targets import can_shoot
from lonehand.games.sodam.state import Battle

LEADERS_LEAD = 3.0  # actions that he may be ahead of the last
SECOND_RANK = 0.2  # actions that he keeps behind the foremost
LEADER_FIRST = 6.0  # for him to be first through a door, or first into a melee
SHOOTER_FIRST = 0.5
GATHERED = 3.0  # actions from a door within which a dwarf is ready for the room beyond
QUORUM = 0.65  # the share of the band that must be ready
RASH_ENTRY = 20.0  # for turning a card before then
CROWD = 3  # enemies closing in, from which a narrow front is worth keeping
CLOSING = 2  # moves within which an enemy is closing in
AT_HIS_BACK = 3  # squares beside a dwarf that a crowd cannot get round to
NOOKS = 3  # the most sheltered squares within a move, which are then weighed
LONGEST_HOLD = 2  # quiet turns
SURROUNDS = 0.6  # the chance that each of a crowd gets to a dwarf and strikes


class Shieldwall(Outlook):
    """The dwarves' outlook."""

    def __init__(self, g: Battle) -> None:
        super().__init__(g, DWARVES)
        s = g.state
        self._crowd: list[int] = []
        if self.aim.hunting and not self.aim.hurried and s.turn - s.last_stir <= LONGEST_HOLD:
            self._crowd = [foe for foe in self.foes if self._is_closing(foe)]
        self.holding = len(self._crowd) >= CROWD
        self._screen = [
            f
            for f in self.friends
            if f != self.leader and f not in s.fallen and not can_shoot(s, f)
        ]

    def _is_closing(self, foe: int) -> bool:
        s = self.state
        if foe in s.fallen or can_shoot(s, foe) or s.standing_foes(foe):
            return False
        reach = (CLOSING * s.figures[foe].move) ** 2
        return any(apart(s.at[foe], s.at[dwarf]) <= reach for dwarf in self.friends)

    def _keeps_back(self, figure: int) -> bool:
        """Whether this is a Leader with an axe to send ahead, and room to let it by."""
        s = self.state
        return (
            figure == self.leader
            and self.cautious
            and not self.aim.marching
            and bool(self._screen)
            and not s.board.is_narrow(s.at[figure])
        )

    def station(self, figure: int) -> float:
        """A Leader neither outruns his stragglers nor leads the way into danger."""
        if figure != self.leader or not self.cautious:
            return 0.0
        s, left = self.state, self.aim.left
        station = max(0.0, max(left.values()) - LEADERS_LEAD)
        if (s.facedown or self.foes) and self._keeps_back(figure) and not self.aim.hurried:
            station = max(station, min([left[f] for f in self._screen]) + SECOND_RANK)
        return station

    def entry(self, figure: int) -> float:
        """With time in hand, a room waits for the whole band."""
        s = self.state
        if not self.cautious:
            return 0.0
        cost = LEADER_FIRST if self._keeps_back(figure) else SHOOTER_FIRST * can_shoot(s, figure)
        if self.aim.hurried or self.aim.marching:  # a march does its own gathering
            return cost
        ready = [f for f in self.friends if f == figure or f not in s.activated]
        gathered = sum([self.aim.left[f] <= GATHERED for f in ready])
        return RASH_ENTRY if self.foes or gathered < QUORUM * len(self.friends) else cost

    def danger(self, figure: int, square: int) -> float:
        harm = super().danger(figure, square)
        if self._keeps_back(figure) and self.standing_at(square):
            s = self.state
            in_melee = any(s.at[f] in self.touching for f in self.friends)
            harm += LEADER_FIRST * (not in_melee)
        return harm

    def posts(self, figure: int, ahead: list[int]) -> list[int]:
        contacts = self.state.board.contacts
        return sorted(ahead, key=lambda q: len(contacts(q)))[:NOOKS] if self.holding else []

    def placing(self, figure: int, square: int) -> float:
        if not self.holding:
            return super().placing(figure, square)
        return self.command(figure, square) - self._exposure(figure, square)

    def _exposure(self, figure: int, square: int) -> float:
        """What the crowd is likely to do to a dwarf here, given how many could get at him."""
        s = self.state
        free = sum([s.occupant.get(q, figure) == figure for q in s.board.contacts(square)])
        attackers = min(free - AT_HIS_BACK, len(self._crowd))
        if attackers < 2:
            return 0.0
        pair = s.figures[self._crowd[0]].profile, s.figures[figure].profile
        alone, crowded = (
            blows.melee(*pair, (1, count), False, s.wounds[figure], (0, 0), False).dealt
            for count in (1, min(attackers, CROWD + 1))
        )
        return self.caution * SURROUNDS * (crowded - alone)
