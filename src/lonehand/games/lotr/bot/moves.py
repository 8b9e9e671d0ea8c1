"""A few whole moves for the open question, in words that read as advice."""

import math
from collections import Counter
from collections.abc import Sequence

from lonehand.engine.questions import DONE, Move, Question
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Task, Use
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.bot.evaluation import evaluate
from lonehand.games.lotr.bot.player import TEAMS, Player, next_member, scores
from lonehand.games.lotr.bot.purposes.register import PLANNING
from lonehand.games.lotr.bot.purse import compete
from lonehand.games.lotr.bot.questing import Team
from lonehand.games.lotr.display.options import describe
from lonehand.games.lotr.display.relevance import Window, is_deployment
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game

MOST_MOVES = 4
MOST_OTHERS = 2  # rated for a person, beside passing and the house rules' options
AS_GOOD_AS_WON = 0.99  # past this chance of winning, playouts cannot tell moves apart
# How many points behind the best an option may be and still be tried, by kind of question.
WITHIN = {
    "mulligan": 100.0,
    "action": 0.6,
    "response": 2.0,
    "travel": 3.5,
    "engage": 12.0,
    "defend": 4.0,
    "attack": 4.0,
    "gift": 5.0,
    "damage": 1.0,
    "reveal": 3.0,
    "search": 3.0,
    "afflict": 10.0,
    "prisoner": 10.0,
    "sacrifice": 5.0,
    "pay-to-ready": 2.0,
}
WITHIN_PLANNING = 1.1
# Questions that finish the move that raised them, and how each is worded in its label.
FOLLOW_UPS = {
    "pay": "",
    "stat": " for {}",
    "x": ": {}",
    "target": " on {}",
    "ally": " with {}",
    "discard": ", discarding {}",
    "exhaust": ", exhausting {}",
    "attackers": " with {}",
    "volley": " at {}",
}
# An answer in words, where its option's label is only a card's name.
WORDING = {
    "commit": "Quest with {}",
    "escape": "Take the test with {}",
    "defend": "Defend with {}",
    "defenders": "Defend with {}",
    "attack": "Attack {}",
    "attackers": "Attack with {}",
    "volley": "Volley at {}",
    "travel": "Travel to {}",
    "engage": "Engage {}",
    "engagement-order": "Let {} engage first",
    "next-attacker": "Face {} next",
    "damage": "Put the damage on {}",
    "discard": "Discard {}",
    "discard-character": "Discard {}",
    "discard-attachment": "Discard {}",
    "sacrifice": "Discard {}",
    "exhaust": "Exhaust {}",
    "withdraw": "Withdraw {}",
    "return-ally": "Take {} back into your hand",
    "take": "Take {}",
    "search": "Find {}",
    "put-back": "Put back {}",
    "reveal": "Reveal {}",
    "pay": "Pay {}",
}
OTHER_CARD = "Choose {}"
# What a member adds to each kind of team. A test names its own.
_STRENGTH = {
    "commit": aspects.WILLPOWER,
    "defenders": aspects.DEFENCE,
    "attackers": aspects.ATTACK,
    "volley": aspects.ATTACK,
}


def candidates(game: Game) -> list[Move]:
    question = game.question
    if question is None or question.chance:
        return []
    most = 1 if evaluate(game) > AS_GOOD_AS_WON else MOST_MOVES
    if question.kind in TEAMS:
        teams = _distinct(TEAMS[question.kind](game, question))
        moves = [_team_move(question, team) for team in teams[:most]]
    else:
        moves = [_whole_move(game, question, option) for option in _rivals(game, question)[:most]]
    unique: dict[tuple[str, ...], Move] = {}
    for move in moves:
        unique.setdefault(move.options, move)
    return list(unique.values())


def alternatives(game: Game) -> list[Move]:
    """Passing, every option of a house rule, and the next best that the bot would not try."""
    question = game.question
    if question is None or question.chance:
        return []
    if question.kind in TEAMS:
        return [_team_move(question, team) for team in _nearby_teams(game, question)]
    options = question.options
    due = [option for option, value in options.items() if option == PASS or isinstance(value, Task)]
    weighed = scores(game, question)
    others = sorted(
        [option for option in options if option not in due],
        key=lambda option: -weighed.get(option, -math.inf),
    )
    if question.kind == "action":
        window = Window(game)
        others.sort(key=lambda o: not (is_deployment(options[o].ability) or window.reason(o)))
    others = _unlike(game, question, others)[:MOST_OTHERS]
    return [_whole_move(game, question, option) for option in (*due, *others)]


def _nearby_teams(game: Game, question: Question) -> list[Team]:
    """The bot's team with one more, and with one fewer."""
    best, picked = TEAMS[question.kind](game, question)[0], question.picked or ()
    offered = [card for card in question.options.values() if card is not None]
    if question.picked is None:  # one alone is chosen
        other = next((card for card in offered if card not in best), None)
        return [(other,)] if other else []
    aspect = _STRENGTH.get(question.kind) or Aspect[Card](question.about[0])
    offered.sort(key=lambda card: stat(game, aspect, card))
    chosen = [card for card in offered if card in best]
    spare = [card for card in offered if card not in best]
    teams = [(*picked, *chosen, card) for card in spare[-1:]]
    return teams + [(*picked, *chosen[1:])] * bool(chosen)


def _rivals(game: Game, question: Question) -> list[str]:
    """The bot's own option, then those that come close to it."""
    weighed, options = scores(game, question), question.options
    best, *others = sorted(weighed, key=weighed.__getitem__, reverse=True)
    planning = question.kind == "action" and question.about == PLANNING
    bar = weighed[best] - (WITHIN_PLANNING if planning else WITHIN.get(question.kind, 0.0))
    close = [option for option in others if weighed[option] > bar]
    if isinstance(first := options[best], Use) and question.kind == "action":
        close = [option for option in close if _excludes(game, first, options[option])]
    return _unlike(game, question, [best, *close])


def _unlike(game: Game, question: Question, options: list[str]) -> list[str]:
    kinds: dict[object, str] = {}
    for option in options:
        value = question.options[option]
        kinds.setdefault(_likeness(game, value) if isinstance(value, Card) else option, option)
    return list(kinds.values())


def _excludes(game: Game, first: Use, other: object) -> bool:
    """Whether there is a choice to make, and not merely an order to do both things in."""
    if isinstance(other, Use):
        return first.ability.played and compete(game, first.card.printed, other.card.printed)
    return first.ability.purpose not in ("ready", "heal", "look") or first.ability.played


def _likeness(game: Game, card: Card) -> tuple[object, ...]:
    """Copies of a card in the same state are one choice."""
    borne = [each.code for each in game.state.cards.values() if each.host == card.id]
    return (card.code, card.zone, card.damage, card.progress, *borne)


def _distinct(teams: list[Team]) -> list[Team]:
    kinds: dict[tuple[tuple[str, int], ...], Team] = {}
    for team in teams:
        kinds.setdefault(tuple(sorted((card.code, card.damage) for card in team)), team)
    return list(kinds.values())


def listed(names: Sequence[str]) -> str:
    names = [name if n == 1 else f"{name} ×{n}" for name, n in Counter(names).items()]
    if len(names) < 2:
        return names[0] if names else "nobody"
    return f"{', '.join(names[:-1])} and {names[-1]}"


def _team_move(question: Question, team: Team) -> Move:
    options = [option for option, card in question.options.items() if card in team]
    if not options:
        options = [next_member(question, team)]
    cards = [*(question.picked or ()), *[question.options[o] for o in options if o != DONE]]
    if question.picked is not None and options != [DONE]:
        options.append(DONE)
    return Move(tuple(options), WORDING[question.kind].format(listed([c.name for c in cards])))


def _whole_move(game: Game, question: Question, option: str) -> Move:
    """An option, and the bot's own answers to the questions that it raises."""
    label, value = describe(game, question, option).label, question.options[option]
    if value is None:
        return Move((option,), label)
    if isinstance(value, Card):
        label = WORDING.get(question.kind, OTHER_CARD).format(label)
    elif question.kind != "attack":  # a volley names itself
        label = WORDING.get(question.kind, "{}").format(label)
    if question.kind in FOLLOW_UPS:
        return Move((option,), label)
    options, player = [option], Player()
    twin = game.preview(options)
    details: dict[str, list[str]] = {}
    while (asked := twin.question) and asked.kind in FOLLOW_UPS and twin.chances == game.chances:
        answer = player(twin, asked)
        assert answer is not None
        if asked.options[answer] is not None:
            details.setdefault(asked.kind, []).append(describe(twin, asked, answer).label)
        options.append(answer)
        twin.answer(answer)
    words = [FOLLOW_UPS[kind].format(listed(names)) for kind, names in details.items()]
    return Move(tuple(options), label + "".join(words))
