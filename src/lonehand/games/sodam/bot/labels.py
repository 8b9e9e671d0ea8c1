"""A whole move in the words of advice."""

from lonehand.engine.questions import DONE, Question
from lonehand.engine.words import listed
from lonehand.games.sodam.bot.choices import Choice
from lonehand.games.sodam.bot.plans import Plan
from lonehand.games.sodam.describe import describe
from lonehand.games.sodam.skirmish.actions import AIM, ATTACK, POWER, SHOOT
from lonehand.games.sodam.skirmish.figures import DWARVES
from lonehand.games.sodam.skirmish.grid import xy
from lonehand.games.sodam.state import Battle, State

_STRIKES = {
    ATTACK: "attack",
    POWER: "strike a powerful blow at",
    SHOOT: "shoot",
    AIM: "take an aimed shot at",
}


def label(g: Battle, question: Question, choice: Choice) -> str:
    s = g.state
    first, *rest = choice.options
    words = describe(g, question, first).label
    if choice.plan and choice.plan.square != s.at[s.actor]:
        return _move(s, choice.plan)
    if first.startswith("activate:"):
        if not rest or not rest[0].isdigit():
            return f"Activate {words}" + " for a free move" * bool(rest)
        return f"Activate {words} with {rest[0]} {'die' if rest[0] == '1' else 'dice'}"
    if question.kind == "members" and first != DONE:
        return f"Pick {_members(s, choice)}"
    if question.kind == "follower":
        return f"{words} goes next"
    if question.kind == "hack":
        return f"Face {words} next"
    if first.isdigit():
        return f"Roll {words}"
    return f"{words} for {_members(s, choice)}" if rest else words


def _members(s: State, choice: Choice) -> str:
    ids = [option.partition(":")[2] for option in choice.options if option.startswith("member:")]
    return listed([s.figures[s.find(member)].name for member in ids]) or "nobody"


def _move(s: State, plan: Plan) -> str:
    verb = "Leave melee" if s.standing_foes(s.actor) else "Move"
    move = f"{verb} {_heading(plan.square - s.at[s.actor])} to {s.board.place(plan.square)}"
    tile = s.board.tile_of[plan.square]
    if plan.square in s.board.goal and s.side == DWARVES:
        return f"{move} and reach the goal"
    if tile in s.facedown and tile != s.board.tile_of[s.at[s.actor]] and s.side == DWARVES:
        return f"{move} and turn the card on {s.layout.tiles[tile].label}"
    if plan.verb:
        return f"{move}, then {_STRIKES[plan.verb]} {s.figures[plan.target].name}"
    met = [foe for foe in s.enemies(s.actor) if s.at[foe] in s.board.contacts(plan.square)]
    return f"{move} to engage {s.figures[met[0]].name}" if met else move


def _heading(offset: int) -> str:
    """ "2 up and 1 left", as on the map."""
    dx, dy = xy(offset)
    parts = (dy, "down" if dy > 0 else "up"), (dx, "right" if dx > 0 else "left")
    return " and ".join(f"{abs(count)} {way}" for count, way in parts if count)
