"""How goblins in command fight: as a crowd, around a commander who keeps out of reach."""

from lonehand.games.sodam import hooks
from lonehand.games.sodam.bot import blows
from lonehand.games.sodam.bot.blows import Blow
from lonehand.games.sodam.bot.outlook import Outlook, in_command
from lonehand.games.sodam.bot.plans import CONTACT
from lonehand.games.sodam.skirmish.figures import GOBLINS
from lonehand.games.sodam.skirmish.grid import apart, away
from lonehand.games.sodam.skirmish.targets import can_shoot
from lonehand.games.sodam.state import Battle

COMMANDERS_LIFE = 2.0  # how dear it is, against a dwarf's
MASS = 3  # the goblins that make a charge worth while
POISED, COMING = 2.0, 4.0  # actions from the dwarves: ready to charge, and worth waiting for
MUSTERING = 1.0  # actions from the dwarves at which they wait
LONGEST_WAIT = 4  # quiet turns
EXPOSED = 1.5  # for ending within a dwarf's reach while a crowd gathers
ALONE, IN_A_CROWD = 0.1, 0.2  # how dear a goblin holds its life, against a dwarf's
JOINS_IN = 0.4  # the chance that a friend within reach gets a blow in afterwards
FINISHES = 0.35  # the chance that such a friend kills a dwarf who has fallen
STAYS_DOWN = 0.1  # the chance that he is killed later instead
DWARF, LEADER = 60.0, 1.3  # what any dwarf's death is worth, and how many times that a Leader's
WOUNDING = 0.3  # the share of the harm to a Tough dwarf that counts
FOLLOWER, STRAGGLER = 6.0, 0.5  # what a goblin in command is worth: near the dwarves, and not
FRESH = 1.5  # how many times that, if it is still to act this turn
ROUSED = 15.0  # for turning a card
SAMPLED = 4  # the commander weighs one in so many of the squares that he can reach
COMMANDERS_STATION = 1.0  # actions from the dwarves
# What a free dwarf within one move and within two costs the commander.
NEAR_DWARF, FAR_DWARF = 8.0, 1.0
PACE, COMMANDERS_PACE = 2.5, 4.0  # what an action's progress is worth


class Horde(Outlook):
    """The goblins' outlook."""

    def __init__(self, g: Battle) -> None:
        super().__init__(g, GOBLINS)
        s, left = g.state, self.aim.left
        self.aim.pace = {f: COMMANDERS_PACE if f == self.leader else PACE for f in left}
        self._fighters = [
            f
            for f in self.friends
            if f != self.leader and f not in s.fallen and not can_shoot(s, f)
        ]
        coming = sum([left[f] <= COMING for f in self._fighters])
        # A goblin's life is worth its part in a charge to come, so it is dear only in a crowd.
        self._waiting = coming >= MASS and s.turn - s.last_stir <= LONGEST_WAIT
        self.caution = (IN_A_CROWD if self._waiting else ALONE) * self.cautious
        self._front = [f for f in self.friends if f != self.leader and left[f] <= POISED]
        self._free = [foe for foe in self.foes if foe not in s.fallen and not s.standing_foes(foe)]
        self._ambushes = g.rules.apply(hooks.HIDDEN_AMBUSH, True)
        self._helpers: dict[int, list[int]] = {}

    def caution_of(self, figure: int) -> float:
        return COMMANDERS_LIFE * self.cautious if figure == self.leader else self.caution

    def station(self, figure: int) -> float:
        if figure == self.leader:
            followed = len(self.friends) > 1 and self.cautious
            return COMMANDERS_STATION if followed and figure not in self.aim.rousing else 0.0
        return MUSTERING if self._waiting else 0.0

    def entry(self, figure: int) -> float:
        return -ROUSED if figure == self.leader else 0.0

    def posts(self, figure: int, ahead: list[int]) -> list[int]:
        return ahead[::SAMPLED] if figure == self.leader else []

    def placing(self, figure: int, square: int) -> float:
        if figure != self.leader or not self.cautious:
            exposed = self._waiting and self._in_reach(square)
            return super().placing(figure, square) - EXPOSED * exposed
        s = self.state
        worth = -self.blocking(figure, square)
        for friend in self.friends:
            if friend != figure and in_command(s.board, square, s.at[friend]):
                share = 1.0 if friend in s.activated else FRESH
                worth += share * (FOLLOWER if friend in self._front else STRAGGLER)
        for foe in self._free:
            who, distance = s.figures[foe], apart(square, s.at[foe])
            if distance <= (who.move + CONTACT) ** 2:
                worth -= NEAR_DWARF
            elif distance <= (2 * max(who.move, who.range) + 1) ** 2:
                worth -= FAR_DWARF * s.board.sees(square, s.at[foe])
        return worth

    def _in_reach(self, square: int) -> bool:
        """Whether a dwarf on his feet could get here in one move."""
        s = self.state
        return any(
            apart(square, s.at[foe]) <= (s.figures[foe].move + CONTACT) ** 2
            for foe in self.foes
            if foe not in s.fallen
        )

    def danger(self, figure: int, square: int) -> float:
        """Less what it gives its friends' blows by outnumbering the dwarf."""
        standing = self.standing_at(square)
        harm = super().danger(figure, square)
        if not standing:
            return harm
        if figure == self.leader and len(self.friends) > 1 and self.cautious:
            harm += NEAR_DWARF
        return harm - max([self._support(figure, foe) for foe in standing])

    def _support(self, figure: int, foe: int) -> float:
        s = self.state
        helpers = [f for f in self._able(foe) if f != figure][:MASS]
        # By the time that the last of them strikes, the others may be there too.
        others = max(1, self._surrounding(foe, figure) - 1) + (len(helpers) > 1)
        gain = 0.0
        for helper in helpers:
            pair = s.figures[helper].profile, s.figures[foe].profile
            struck = [
                blows.melee(*pair, (1, crowd), False, s.wounds[foe], (0, 0), False)
                for crowd in (others, others + 1)
            ]
            without, with_it = [self._bloodshed(foe, blow, len(helpers) - 1) for blow in struck]
            gain += JOINS_IN * (with_it - without)
        return gain

    def profit(self, figure: int, foe: int, blow: Blow) -> float:
        helpers = len([f for f in self._able(foe) if f != figure])
        return self._bloodshed(foe, blow, helpers) - self.caution_of(figure) * blow.taken

    def _bloodshed(self, foe: int, blow: Blow, helpers: int) -> float:
        """A fall counts for little unless friends are at hand to finish it."""
        profile = self.state.figures[foe].profile
        life = DWARF * (LEADER if "leader" in profile.rules else 1)
        finished = 1 - (1 - STAYS_DOWN) * (1 - FINISHES) ** helpers
        wounds = blow.dealt * WOUNDING if "tough" in profile.rules else 0.0
        return life * (blow.kills + blow.fells * finished) + wounds

    def blow(self, figure: int, square: int, foe: int, strong: bool, edge: int = 0) -> Blow:
        """Goblins look for the ambush of one who starts out of sight."""
        s = self.state
        start = s.began if figure == s.actor else s.at[figure]
        hidden = figure not in s.ambushing and not s.board.sees(start, s.at[foe])
        blow = super().blow(figure, square, foe, strong, hidden and self._ambushes)
        return self._cornering(figure, square, foe, blow)

    def shot(self, figure: int, square: int, foe: int, aimed: bool, shooters: int = 1) -> Blow:
        blow = super().shot(figure, square, foe, aimed, shooters)
        return self._cornering(figure, square, foe, blow)

    def _cornering(self, figure: int, square: int, foe: int, blow: Blow) -> Blow:
        """A dwarf with no room to recoil falls instead."""
        s = self.state
        there = s.at[foe]
        behind = there + away(square, there)
        if s.occupant.get(behind, figure) == figure and behind in s.board.contacts(there):
            return blow
        return blow._replace(fells=blow.clears - blow.kills)

    def _able(self, foe: int) -> list[int]:
        """The fighters still to act who are within a move of this dwarf."""
        found = self._helpers.get(foe)
        if found is None:
            s = self.state
            there = s.at[foe]
            found = self._helpers[foe] = [
                f
                for f in self._fighters
                if (f not in s.activated or f in s.followers)
                and apart(s.at[f], there) <= (s.figures[f].move + 1) ** 2
                and s.board.sees(s.at[f], there)
            ]
        return found
