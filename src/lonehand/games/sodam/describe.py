"""Options in words. A subject is "figure:ID", "square:X,Y" or "tile:N"."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from lonehand.engine.events import sum_text
from lonehand.engine.questions import DONE, Option, Question
from lonehand.games.sodam.content import content_of
from lonehand.games.sodam.dungeon.laying import LAYOUT_CHANCE, describe_layout
from lonehand.games.sodam.events import counted
from lonehand.games.sodam.goblins.turn import BY_CARD, HOLD, OTHERS
from lonehand.games.sodam.skirmish import quality
from lonehand.games.sodam.skirmish.actions import KINDS, MOVE, Action
from lonehand.games.sodam.skirmish.combat import Contest
from lonehand.games.sodam.skirmish.dice import HERO, KEEP, upgrade_name
from lonehand.games.sodam.skirmish.grid import square_id
from lonehand.games.sodam.skirmish.turns import END_TURN, READY, REDEPLOY, WITHDRAW
from lonehand.games.sodam.state import Battle
from lonehand.games.sodam.view import contest_for, turnover_chances

# A label and a detail for each option whose words never change.
_FIXED = {
    DONE: ("Done", "With fewer than two picked, no order is given"),
    END_TURN: ("End the turn", ""),
    READY: ("Ready", ""),
    REDEPLOY: ("Rearrange the band", "Until the first roll, anywhere on the starting tile"),
    WITHDRAW: ("Withdraw", "The battle is lost, and those on the map go home"),
    BY_CARD: ("Run them by their card", "For the rest of this turn"),
    HOLD: ("Hold", "Those in command do nothing more this turn"),
    OTHERS: ("Let the next goblin out of command act", ""),
    KEEP: ("Keep the roll", ""),
    HERO: ("Re-roll as a Hero", "Once a battle; the new die stands"),
    "free-move": ("Free move", "One move, with no roll"),
    "end": ("End the activation", ""),
    "stand": ("Stand up", "One action"),
    "group-move": ("Order a group move", "One action: two to five in contact roll as one"),
    "regroup": ("Order a regroup", "One action: two to five roll as one and gather; no attacks"),
    "volley": ("Order a concentrated shot", "One action: the target has −1 for each extra shooter"),
    "word-move": ("Move as measured", "Put the figure where it stands on your table"),
    "word-attack": ("Attack as measured", "Any enemy that it touches on your table"),
    "word-shoot": ("Shoot as measured", "Any enemy that it can see on your table"),
    "follow": ("Follow up", ""),
    "stay": ("Stay", ""),
    "intercept": ("Wound it and move into contact", ""),
    "let-go": ("Let it go", ""),
    "lethal": ("Use Lethal now", ""),
    "later": ("Keep Lethal for a later attack", ""),
}
_VERBS = {
    "attack": "Attack",
    "power": "Powerful blow at",
    "shoot": "Shoot",
    "aim": "Aimed shot at",
}
_SUFFERS = ("killed", "wounded", "falls", "recoils")


def describe(g: Battle, question: Question, option: str) -> Option:
    if question.kind in LAYOUT_CHANCE:
        return describe_layout(g, question, option)
    if option in _FIXED:
        label, detail = _FIXED[option]
        return Option(option, label, None, detail)
    word = _BY_KIND.get(question.kind) or _BY_PREFIX.get(option.partition(":")[0], _dice)
    return Option(option, *word(g, question, question.options[option]))


def routine(g: Battle, preferences: Mapping[str, Any]) -> str | None:
    """With {"goblins": "card"}, the goblins in command are never asked about."""
    question = g.question
    if question is not None and question.kind == "command" and preferences.get("goblins") == "card":
        return BY_CARD
    return None


def percent(chance: float | Fraction) -> str:
    return f"{float(chance):.0%}"


def odds_text(contest: Contest) -> str:
    """ "Troll: killed 3%, falls 22%. Drar: recoils 11%. No effect 17%." """
    odds = contest.odds()
    parts = []
    for fighter, suffers in zip(
        contest.fighters[::-1], (odds.defender, odds.attacker), strict=True
    ):
        chances = {**suffers, "killed": suffers["killed"] + suffers["gruesome"]}
        results = [f"{word} {percent(chances[word])}" for word in _SUFFERS if chances[word]]
        if results:
            parts.append(f"{fighter.figure.name}: {', '.join(results)}.")
    return " ".join([*parts, f"No effect {percent(odds.tie)}."])


Words = tuple[str, str | None, str]


def _figure(g: Battle, question: Question, figure: int) -> Words:
    who = g.state.figures[figure]
    detail = ""
    if question.kind in ("activate", "command", "members"):
        detail = f"Needs {quality.number_needed(g, figure)}+"
    return who.name, f"figure:{who.id}", detail


def _square(g: Battle, question: Question, square: int) -> Words:
    return g.state.board.place(square), f"square:{square_id(square)}", ""


def _tile(g: Battle, question: Question, tile: int) -> Words:
    return g.state.layout.tiles[tile].label, f"tile:{tile}", ""


def _card(g: Battle, question: Question, card: str) -> Words:
    return content_of(g.setup).cards[card].name, None, ""


def _dice(g: Battle, question: Question, faces: tuple[int, ...]) -> Words:
    return ", ".join(map(str, faces)), None, ""


def _dice_count(g: Battle, question: Question, count: int) -> Words:
    purpose = quality.GROUP if question.kind == "group-dice" else quality.ACTIVATION
    need = quality.number_needed(g, question.about, purpose)
    chance = turnover_chances(g, question.about, purpose)[count - 1]
    risk = f"turnover {percent(chance)}" if chance else "no turnover"
    subject = f"figure:{g.state.figures[question.about].id}"
    return f"{count} {'die' if count == 1 else 'dice'}", subject, f"Needs {need}+; {risk}"


def _action(g: Battle, question: Question, action: Action) -> Words:
    s = g.state
    cost = counted(action.cost, "action").capitalize()
    if action.verb == MOVE:
        notes = [cost] if question.kind == "action" else []
        if s.standing_foes(s.actor):
            notes.append("leaves melee")
        tile = s.board.tile_of[action.target]
        if tile in s.facedown and tile != s.board.tile_of[s.at[s.actor]]:
            notes.append("enters a tile with a facedown card")
        place, subject, _ = _square(g, question, action.target)
        return f"Move to {place}", subject, "; ".join(notes)
    who = s.figures[action.target]
    contest = contest_for(g, question.kind, question.about, action)
    sums = " against ".join(sum_text(terms) for terms in contest.terms)
    detail = f"{cost}. {sums}. {odds_text(contest)}"
    return f"{_VERBS[action.verb]} {who.name}", f"figure:{who.id}", detail


def _reroll(g: Battle, question: Question, benefit: str) -> Words:
    left = counted(g.state.benefits[benefit], "use")
    return (
        f"Re-roll with {upgrade_name(g, benefit)}",
        None,
        f"{left.capitalize()} left; the new die stands",
    )


def _cost(g: Battle, question: Question, cost: int) -> Words:
    return counted(cost, "action").capitalize(), None, ""


def _range(g: Battle, question: Question, measured: tuple[int, bool]) -> Words:
    lengths, cover = measured
    return (
        f"Within {counted(lengths, 'length')}, {'in cover' if cover else 'in the open'}",
        None,
        "",
    )


Wording = Callable[[Battle, Question, Any], Words]
_BY_KIND: dict[str, Wording] = {
    "dice": _dice_count,
    "group-dice": _dice_count,
    "reroll": _reroll,
    "word-cost": _cost,
    "word-range": _range,
}
_BY_PREFIX: dict[str, Wording] = {
    **dict.fromkeys(("activate", "member", "target", "hack"), _figure),
    **dict.fromkeys((MOVE, *KINDS), _action),
    "square": _square,
    "tile": _tile,
    "card": _card,
}
