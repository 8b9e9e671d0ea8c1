"""What a goblin's card tells it to do. Planning changes nothing, so bots may ask too."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from lonehand.games.former_names import keep_names
from lonehand.games.sodam import readings
from lonehand.games.sodam.content import content_of
from lonehand.games.sodam.content.records import Reaction
from lonehand.games.sodam.events import counted
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.skirmish.grid import ADJACENT, DISCS, SHORT, apart
from lonehand.games.sodam.skirmish.routes import Leg, Search, halted_at_card, route
from lonehand.games.sodam.skirmish.targets import (
    has_clear_shot,
    is_exposed,
    melee_targets,
    shot_targets,
)
from lonehand.games.sodam.state import NOBODY, Battle, State

FIGHT, SHOOT, CLOSE, ROUSE, WAIT = "fight", "shoot", "close", "rouse", "wait"
MOST_DICE = 3
DETOUR = 4  # a goblin always takes a way round of this many moves
_QUARRIES = {
    "leader": "their Leader",
    "shooter": "nearest shooter",
    "fallen": "nearest fallen dwarf",
    "weakest": "weakest dwarf",
}
_WITHIN = {stick: frozenset(offsets) for stick, offsets in DISCS.items()}


class CardPlan(NamedTuple):
    """`moves` is how far off the nearest dwarf is, or None when figures bar every way to him."""

    aim: str
    target: int = NOBODY
    legs: Sequence[Leg] = ()
    moves: int | None = 0
    quarry: str = "nearest dwarf"

    def actions(self) -> int:
        return sum([leg.cost for leg in self.legs]) + (self.aim in (FIGHT, SHOOT))

    def intent(self) -> str:
        if self.aim == FIGHT:
            return "closes in to fight" if self.legs else "fights"
        if self.aim == SHOOT:
            return "takes up a position to shoot" if self.legs else "shoots"
        return {CLOSE: "moves up", ROUSE: "goes to rouse a tile", WAIT: "waits"}[self.aim]

    def reason(self, s: State) -> str:
        if self.aim == ROUSE:
            return f"nearest facedown card: {counted(len(self.legs), 'move')}"
        if self.target == NOBODY:
            return "no dwarf has woken it"
        if self.aim == SHOOT and not self.legs:
            return f"closest target: {s.figures[self.target].name}"
        if self.moves is None:
            distance = "the way is blocked"
        else:
            distance = counted(self.moves, "move") if self.moves else "in contact"
        return f"{self.quarry}: {s.figures[self.target].name}, {distance}"


class Survey:
    """One goblin's look at the dwarves. `nearest` holds those among whom a die must choose."""

    def __init__(self, g: Battle, goblin: int) -> None:
        s = g.state
        self._game, self._goblin = g, goblin
        self._moves: int | None = 0
        self._ends: list[int] = []
        self._ready: CardPlan | None = None
        who = s.figures[goblin]
        self.reaction = reaction = reaction_of(g, goblin)
        self._shoots = reaction.shoots and who.range > 0 and goblin not in s.unarmed
        self._quarry = "nearest dwarf"
        touching = melee_targets(g, goblin)
        self.nearest = _weakest(s, _prey(s, reaction, touching) or touching)
        if self.nearest:
            return
        self._ready = self._asleep() or self._rouse() or self._shot_from_here()
        if self._ready:
            self.nearest = [self._ready.target]
            return
        self._search = Search(g, goblin)
        dwarves = s.enemies(goblin)
        if self._shoots:
            dwarves = tuple([dwarf for dwarf in dwarves if is_exposed(s, dwarf)]) or dwarves
        self.nearest = _weakest(s, self._find_prey(dwarves) or self._find(dwarves))

    def plan(self, target: int) -> CardPlan:
        return self._ready or self._plan(target)._replace(quarry=self._quarry)

    def _plan(self, target: int) -> CardPlan:
        g, goblin = self._game, self._goblin
        s = g.state
        if self._moves == 0:
            return CardPlan(FIGHT, target)
        if self._shoots and (plan := self._take_position(target)):
            return plan
        contacts = s.board.contacts(s.at[target])
        if self._moves is None:
            legs = self._search.closest_to(s.at[target], MOST_DICE, keep_clear=self._shoots)
            legs = self._standing_off(legs) if self._shoots else legs
            return CardPlan(CLOSE if legs else WAIT, target, halted_at_card(g, goblin, legs), None)
        end = min([q for q in self._ends if q in contacts], key=lambda q: apart(s.at[goblin], q))
        legs = halted_at_card(g, goblin, self._search.legs(end, self._moves))
        if self._shoots:  # no square has a shot yet
            legs = self._standing_off(legs[:-1])
            return CardPlan(CLOSE if legs else WAIT, target, legs, self._moves)
        return CardPlan(FIGHT, target, legs, self._moves)

    def _find_prey(self, dwarves: tuple[int, ...]) -> list[int]:
        """The nearest of those whom its reaction singles out, if any is near enough."""
        s = self._game.state
        prey = _prey(s, self.reaction, dwarves)
        self._moves, self._ends = self._search.nearest(_around(s, prey), self.reaction.within)
        if self._ends:
            self._quarry = _QUARRIES[self.reaction.prey]
        return self._beside_the_ends(prey)

    def _beside_the_ends(self, dwarves: Sequence[int]) -> list[int]:
        s, ends = self._game.state, set(self._ends)
        return [dwarf for dwarf in dwarves if not ends.isdisjoint(s.board.contacts(s.at[dwarf]))]

    def _find(self, dwarves: tuple[int, ...]) -> list[int]:
        """The dwarves fewest moves away or, if figures bar the way to all, fewest steps."""
        s = self._game.state
        board = s.board
        goal = _around(s, dwarves)
        self._moves, self._ends = self._search.nearest(goal, DETOUR)
        if not self._ends:
            steps = board.bitmap.walk([self._search.origin], [s.at[d] for d in dwarves], first=True)
            # Beyond this, a way round is longer than waiting for the direct one to clear.
            patience = DETOUR + min(steps.values(), default=0) // 2
            self._moves, self._ends = self._search.nearest(goal, patience)
            if not self._ends:
                self._moves = None
                return [dwarf for dwarf in dwarves if s.at[dwarf] in steps] or list(dwarves)
        return self._beside_the_ends(dwarves)

    def _asleep(self) -> CardPlan | None:
        s, reach = self._game.state, self.reaction.wakes
        here = s.at[self._goblin]
        if not reach or any(
            apart(here, s.at[dwarf]) <= reach * reach and s.board.sees(here, s.at[dwarf])
            for dwarf in s.sides[DWARVES]
        ):
            return None
        return CardPlan(WAIT)

    def _rouse(self) -> CardPlan | None:
        """In a break-out the commander makes for the nearest card that he may rouse."""
        g, goblin = self._game, self._goblin
        s = g.state
        if s.goal != "break-out" or s.figures[goblin].reaction != "command":
            return None
        tiles = tiles_to_rouse(s, goblin, readings.is_gentle(g, readings.ROUSING))
        goal = [square for tile in tiles for square in s.board.floors[tile]]
        legs = route(g, goblin, goal)
        return CardPlan(ROUSE, NOBODY, legs) if legs else None

    def _shot_from_here(self) -> CardPlan | None:
        s = self._game.state
        if self._shoots and (targets := shot_targets(s, self._goblin)):
            here = s.at[self._goblin]
            targets = _prey(s, self.reaction, targets) or targets
            if self._in_band(here, targets[0]):
                return CardPlan(SHOOT, targets[0])
        return None

    def _in_band(self, square: int, target: int) -> bool:
        """Within one stick of the target, and beyond Short of every dwarf in sight."""
        s = self._game.state
        stick = s.figures[self._goblin].range
        too_close = _WITHIN[SHORT] if stick > SHORT else ADJACENT
        if square - s.at[target] not in _WITHIN[stick]:
            return False
        for dwarf in s.sides[DWARVES]:
            if square - s.at[dwarf] in too_close and s.board.sees(square, s.at[dwarf]):
                return False
        return True

    def _take_position(self, target: int) -> CardPlan | None:
        s, goblin, search = self._game.state, self._goblin, self._search
        centre, origin = s.at[target], s.at[goblin]
        aim = SHOOT if is_exposed(s, target) else CLOSE
        band = [
            square
            for square in s.board.in_sight(centre, s.figures[goblin].range)
            if s.occupant.get(square, goblin) == goblin
            and self._in_band(square, target)
            and has_clear_shot(s, goblin, square, target)
        ]
        cost, ends = search.nearest(band, 1)
        if not ends and (targets := shot_targets(s, goblin)):
            cost, ends = search.nearest(band, MOST_DICE - 1)
            if not ends:
                return CardPlan(SHOOT, targets[0])
        if not ends and aim == SHOOT:
            cost, ends = 1, self._any_shot(target)
        if not ends:
            cost, ends = search.nearest(band, (self._moves or 1) + 1)
        if not ends:
            return None
        legs = search.legs(min(ends, key=lambda square: apart(origin, square)), cost)
        return CardPlan(aim if legs or aim == SHOOT else WAIT, target, legs, self._moves)

    def _stands_off(self, square: int) -> bool:
        """Whether an archer with no square in its band may go here: it never walks up."""
        g = self._game
        s = g.state
        return readings.is_gentle(g, readings.ARCHERS) or all(
            apart(square, s.at[dwarf])
            > min(SHORT * SHORT, apart(s.at[self._goblin], s.at[dwarf]) - 1)
            for dwarf in s.sides[DWARVES]
        )

    def _standing_off(self, legs: list[Leg]) -> list[Leg]:
        return list(takewhile(lambda leg: self._stands_off(leg.square), legs))

    def _any_shot(self, target: int) -> list[int]:
        """The nearest square, one move away and out of contact, with a shot at the target."""
        s, goblin = self._game.state, self._goblin
        for square, cost in self._search.first.items():
            if cost == 1 and has_clear_shot(s, goblin, square, target) and self._stands_off(square):
                contacts = s.board.contacts(square)
                if not any(s.at[dwarf] in contacts for dwarf in s.enemies(goblin)):
                    return [square]
        return []


def reaction_of(g: Battle, goblin: int) -> Reaction:
    return content_of(g.setup).reactions[g.state.figures[goblin].reaction]


def tiles_to_rouse(s: State, commander: int, past_dwarves: bool = False) -> list[int]:
    """A break-out's facedown cards, less those that he could reach only through the dwarves."""
    if s.goal != "break-out":
        return []
    here = s.board.tile_of[s.at[commander]]
    tiles = [tile for tile in s.facedown if tile != here]
    if not tiles or past_dwarves:
        return tiles
    floors = s.board.floors
    held = {s.board.tile_of[s.at[dwarf]] for dwarf in s.sides[DWARVES]} - {here}
    barred = [square for tile in held for square in floors[tile]]
    open_ = s.board.bitmap.walk([s.at[commander]], [floors[tile][0] for tile in tiles], barred)
    return [tile for tile in tiles if floors[tile][0] in open_]


def _around(s: State, dwarves: Sequence[int]) -> set[int]:
    return {q for dwarf in dwarves for q in s.board.contacts(s.at[dwarf]) if q not in s.occupant}


def _prey(s: State, reaction: Reaction, dwarves: Sequence[int]) -> list[int]:
    """Those of these dwarves whom the reaction singles out."""
    match reaction.prey:
        case "leader":
            return [dwarf for dwarf in dwarves if dwarf in s.leaders]
        case "shooter":
            return [dwarf for dwarf in dwarves if s.figures[dwarf].range]
        case "fallen":
            return [dwarf for dwarf in dwarves if dwarf in s.fallen]
        case "weakest":
            least = min([s.figures[dwarf].profile.combat for dwarf in dwarves], default=0)
            return [dwarf for dwarf in dwarves if s.figures[dwarf].profile.combat == least]
    return []


def _weakest(s: State, dwarves: list[int]) -> list[int]:
    """The fallen first, then the lowest Combat."""
    if len(dwarves) < 2:
        return dwarves
    ranks = [(dwarf not in s.fallen, s.figures[dwarf].profile.combat) for dwarf in dwarves]
    return [dwarf for dwarf, rank in zip(dwarves, ranks, strict=True) if rank == min(ranks)]


keep_names(__name__, {"Plan": "goblins.reactions:CardPlan", "PATIENCE": "goblins.reactions:DETOUR"})
