"""Arrange a dungeon position by drawing it, then play it with every die given by hand.

    game = arrange("W.g")
    choose(game, "Warrior", "2 dice")
    roll(game, 5, 6)
    choose(game, "Move to 1,0", "Attack Goblin")

Letters are figures (see CAST), `*` is a goal square and `|` parts tiles that lie side by side.
Everything else is terrain. A second Warrior is "Warrior 2", counting in reading order.
"""

from collections import Counter

from lonehand.engine.deck import Deck
from lonehand.engine.game import Game
from lonehand.engine.setup import Setup
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.definition import GAME
from lonehand.games.sodam.dungeon.layout import Layout, Placed
from lonehand.games.sodam.skirmish import turns
from lonehand.games.sodam.skirmish.board import Board
from lonehand.games.sodam.skirmish.figures import DWARVES, GOBLINS, figure_of
from lonehand.games.sodam.skirmish.grid import square_at, xy
from lonehand.games.sodam.state import State
from lonehand.games.sodam.warband import default_warband
from support.choosing import choose, open_question

CAST = {
    "M": ("Murin", "dwarf-commander", ""),
    "D": ("Drar", "dwarf-elite-crossbowman", ""),
    "W": ("Warrior", "dwarf-warrior", ""),
    "S": ("Slayer", "goblinslayer", ""),
    "X": ("Crossbowman", "dwarf-crossbowman", ""),
    "g": ("Goblin", "goblin-warrior", "melee"),
    "a": ("Archer", "goblin-archer", "shoot"),
    "c": ("Commander", "goblin-commander", "command"),
    "t": ("Troll", "troll", "melee"),
    "r": ("Rider", "warg-rider", "melee"),
}


def profile(profile_id, *rules, **changes):
    """A built-in profile with more special rules or other numbers."""
    base = built_in().profiles[profile_id]
    return base._replace(rules=(*base.rules, *rules), **changes)


def arrange(
    drawing,
    *,
    side="dwarves",
    rules=(),
    profiles=None,
    under=None,
    fallen=(),
    wounds=None,
    upgrades=(),
    facedown=(),
    goal="escape",
    turn_limit=0,
    half_strength=False,
    table=tuple(GAME.chance_kinds),
    seed=0,
):
    """A game at the start of `side`'s part of turn 1.

    `profiles` and `under` (the terrain beneath) go by name. Unless `goal` is given, the battle ends
    only when no dwarf is left. Losing half a side tests nobody without `half_strength`.
    """
    setup, active = GAME.resolve(Setup("sodam", goal, tuple(rules), seed, table))
    state = State(goal)
    figures, state.layout = _read(drawing.split(), profiles or {}, under or {})
    state.board = Board(state.layout)
    for figure, square in figures:
        state.add(figure, square)
    state.fallen = {index(state, name) for name in fallen}
    for name, count in (wounds or {}).items():
        state.wounds[index(state, name)] = count
    band = default_warband(built_in())._replace(upgrades=tuple(upgrades))
    state.benefits = band.benefits(built_in())
    state.deck = Deck("encounter", built_in().scenarios["clear"].deck)
    state.facedown = {tile: state.deck.deal() for tile in facedown}
    state.halved = set() if half_strength else {DWARVES, GOBLINS}
    state.turn, state.turn_limit, state.deploying = 1, turn_limit, False
    sides = (GOBLINS,) if side == "goblins" else (GOBLINS, DWARVES)
    stack = [(turns.next_turn.__name__, ()), *[(turns.begin_side.__name__, (s,)) for s in sides]]
    game = Game(GAME, setup, active, state, stack)
    game.advance()
    return game


def _read(lines, profiles, under):
    figures, goal, rows, seen = [], [], [], Counter()
    for y, text in enumerate(lines):
        row = ""
        for x, mark in enumerate(text.replace("|", "")):
            if mark in CAST:
                name, profile_id, reaction = CAST[mark]
                seen[name] += 1
                name += f" {seen[name]}" * (seen[name] > 1)
                side = GOBLINS if reaction else DWARVES
                chosen = profiles.get(name) or profile(profile_id)
                figure = figure_of(chosen, _id(name), name, side, side, reaction)
                figures.append((figure, square_at(x, y)))
                mark = under.get(name, ".")
            elif mark == "*":
                goal.append((x, y))
                mark = "."
            row += mark
        rows.append(row)
    tiles, x = [], 0
    for number, part in enumerate(lines[0].split("|")):
        cut = tuple(row[x : x + len(part)] for row in rows)
        role, label = ("room", f"Tile {number}") if number else ("start", "Start")
        tiles.append(Placed("drawn", "Drawn", label, role, x, 0, 0, cut, number - 1, number))
        x += len(part)
    return figures, Layout(tuple(tiles), True, goal=tuple(goal))


def _id(name):
    return name.lower().replace(" ", "-")


def index(state, name):
    [found] = [f for f, figure in enumerate(state.figures) if figure.name == name]
    return found


def roll(game, *faces):
    """Give dice in the order that they are asked for, over as many questions as they last."""
    __tracebackhide__ = True
    faces = list(faces)
    while faces:
        question = game.question
        assert question and question.chance, f"No dice are wanted.\n{open_question(game)}"
        count = len(next(iter(question.options.values())))
        choose(game, "-".join(map(str, faces[:count])))
        del faces[:count]


def activate(game, name, actions):
    """Activate a figure with this many dice, all sixes."""
    choose(game, f"activate:{_id(name)}", str(actions))
    roll(game, *[6] * actions)


def offered(game):
    """The open question's option ids, less those that only a real table has."""
    return [option for option in game.question.options if not option.startswith("word-")]


def destinations(game):
    """Each square that the figure now acting may move to, with the cost."""
    options = game.question.options
    return {xy(a.target): a.cost for option, a in options.items() if option.startswith("move:")}


def where(game, name):
    return xy(game.state.at[index(game.state, name)])


def condition(game, name):
    """Either "standing" or "fallen", or the fate of a figure that has left the map."""
    state = game.state
    figure = index(state, name)
    if state.at[figure] < 0:
        return state.fates[figure]
    return "fallen" if figure in state.fallen else "standing"


def events(game, kind):
    return [event for event in game.events if isinstance(event, kind)]
