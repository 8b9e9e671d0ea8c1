"""A few whole moves for the open question, in words that read as advice."""

from collections.abc import Sequence

from lonehand.engine.questions import DONE, Move, Question
from lonehand.games.lotr.bot.player import TEAMS, Player, next_member, scores
from lonehand.games.lotr.bot.questing import Team
from lonehand.games.lotr.options import describe
from lonehand.games.lotr.steps import Game

MOST_MOVES = 4
# How many points behind the best an option may be and still be tried, by kind of question.
WITHIN = {
    "mulligan": 100.0,
    "action": 3.0,
    "response": 3.0,
    "travel": 6.0,
    "engage": 12.0,
    "defend": 8.0,
    "attack": 8.0,
    "gift": 5.0,
    "target": 1.0,
    "damage": 1.0,
    "reveal": 3.0,
    "search": 3.0,
    "afflict": 10.0,
    "prisoner": 10.0,
    "sacrifice": 5.0,
    "pay-to-ready": 1.0,
}
# Questions that finish the move that raised them, and how each is worded in its label.
FOLLOW_UPS = {
    "pay": "",
    "stat": "",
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
    "target": "Choose {}",
    "damage": "Put the damage on {}",
    "discard": "Discard {}",
    "discard-character": "Discard {}",
    "discard-attachment": "Discard {}",
    "sacrifice": "Discard {}",
    "exhaust": "Exhaust {}",
    "take": "Take {}",
    "reveal": "Reveal {}",
    "pay": "Pay {}",
}


def candidates(game: Game) -> list[Move]:
    question = game.question
    if question is None or question.chance:
        return []
    if question.kind in TEAMS:
        teams = _distinct(TEAMS[question.kind](game, question))
        moves = [_team_move(game, question, team) for team in teams[:MOST_MOVES]]
    else:
        weighed = scores(game, question)
        best, *others = sorted(weighed, key=weighed.__getitem__, reverse=True)
        bar = weighed[best] - WITHIN.get(question.kind, 0.0)
        close = [option for option in others if weighed[option] > bar]
        moves = [_whole_move(game, question, option) for option in [best, *close][:MOST_MOVES]]
    return list({move.options: move for move in moves}.values())


def _distinct(teams: list[Team]) -> list[Team]:
    """Teams that differ only in which copy of a card they take count as one."""
    kinds: dict[tuple[tuple[str, int], ...], Team] = {}
    for team in teams:
        kinds.setdefault(tuple(sorted((card.code, card.damage) for card in team)), team)
    return list(kinds.values())


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return names[0] if names else "nobody"
    return f"{', '.join(names[:-1])} and {names[-1]}"


def _team_move(game: Game, question: Question, team: Team) -> Move:
    options = [option for option, card in question.options.items() if card in team]
    if not options:
        options = [next_member(question, team)]
    cards = [*(question.picked or ()), *[question.options[o] for o in options if o != DONE]]
    if question.picked is not None and options != [DONE]:
        options.append(DONE)
    return Move(tuple(options), WORDING[question.kind].format(listed([c.name for c in cards])))


def _whole_move(game: Game, question: Question, option: str) -> Move:
    """An option, and the bot's own answers to the questions that it raises."""
    label = describe(game, question, option).label
    if question.options[option] is None:
        return Move((option,), label)
    if ":" not in option:
        label = WORDING.get(question.kind, "{}").format(label)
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
