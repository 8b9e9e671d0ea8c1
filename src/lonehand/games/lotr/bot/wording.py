"""Whole moves, in words that read as advice."""

from collections import Counter
from collections.abc import Sequence

from lonehand.engine.questions import DONE, Move, Question
from lonehand.games.lotr.abilities import Choice
from lonehand.games.lotr.bot.combat import sentinels_to_come
from lonehand.games.lotr.bot.player import Player, next_member
from lonehand.games.lotr.bot.questing import Team
from lonehand.games.lotr.bot.seats import is_anothers
from lonehand.games.lotr.display.options import describe
from lonehand.games.lotr.state import Card, Seat
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind

# Questions that finish the move that raised them, and how each is worded in its label.
FOLLOW_UPS: dict[str, str] = {
    Kind.PAY: "",
    Kind.STAT: " for {}",
    Kind.X: ": {}",
    Kind.PLAYER: " for {}",
    Kind.CHOICE: ": {}",
    Kind.TARGET: " on {}",
    Kind.TARGETS: " on {}",
    Kind.ALLY: " with {}",
    Kind.DISCARD: ", discarding {}",
    Kind.EXHAUST: ", exhausting {}",
    Kind.ATTACKERS: " with {}",
    Kind.VOLLEY: " at {}",
}
# An answer in words, where its option's label is only a card's name.
WORDING: dict[str, str] = {
    Kind.COMMIT: "Quest with {}",
    Kind.ESCAPE: "Take the test with {}",
    Kind.DEFEND: "Defend with {}",
    Kind.DEFENDERS: "Defend with {}",
    Kind.ATTACK: "Attack {}",
    Kind.ATTACKERS: "Attack with {}",
    Kind.JOIN: "Join the attack with {}",
    Kind.VOLLEY: "Volley at {}",
    Kind.QUEST: "Attempt {}",
    Kind.TRAVEL: "Travel to {}",
    Kind.ENGAGE: "Engage {}",
    Kind.ENGAGEMENT_ORDER: "Let {} engage first",
    Kind.NEXT_ATTACKER: "Face {} next",
    Kind.DAMAGE: "Put the damage on {}",
    Kind.DISCARD: "Discard {}",
    Kind.DISCARD_CHARACTER: "Discard {}",
    Kind.DISCARD_ATTACHMENT: "Discard {}",
    Kind.SACRIFICE: "Discard {}",
    Kind.EXHAUST: "Exhaust {}",
    Kind.WITHDRAW: "Withdraw {}",
    Kind.RETURN_ALLY: "Take {} back into your hand",
    Kind.TAKE: "Take {}",
    Kind.SEARCH: "Find {}",
    Kind.PUT_BACK: "Put back {}",
    Kind.REVEAL: "Reveal {}",
    Kind.PAY: "Pay {}",
}
OTHER_CARD = "Choose {}"
MOST_FOLLOW_UPS = 40


def listed(names: Sequence[str]) -> str:
    names = [name if n == 1 else f"{name} ×{n}" for name, n in Counter(names).items()]
    if len(names) < 2:
        return names[0] if names else "nobody"
    return f"{', '.join(names[:-1])} and {names[-1]}"


def team_move(game: Game, question: Question, team: Team) -> Move:
    options = [option for option, card in question.options.items() if card in team]
    if not options:
        options = [next_member(question, team)]
    cards = [*(question.picked or ()), *[question.options[o] for o in options if o != DONE]]
    if question.picked is not None and options != [DONE]:
        options.append(DONE)
    label = WORDING[question.kind].format(listed([card.name for card in cards]))
    return Move(tuple(options), _for_player(game, question, label))


def whole_move(game: Game, question: Question, option: str, way: Sequence[str] = ()) -> Move:
    """An option, and answers to the questions that it raises for the same player.

    They are taken from `way` where that fits, and are otherwise the bot's own.
    """
    options, label = [option], _answer(game, question, option)
    if question.options[option] is None or question.kind in FOLLOW_UPS:
        return Move((option,), _for_player(game, question, label))
    twin, player, wanted = game.preview(options), Player(), list(way)
    details: dict[str, list[str]] = {}
    while (asked := twin.question) and asked.kind in FOLLOW_UPS and twin.chances == game.chances:
        if asked.seat != question.seat or len(options) > MOST_FOLLOW_UPS:
            break
        answer = wanted.pop(0) if wanted and wanted[0] in asked.options else player(twin, asked)
        assert answer is not None
        if asked.options[answer] is not None:
            details.setdefault(asked.kind, []).append(_named(twin, asked, answer))
        options.append(answer)
        twin.answer(answer)
    label += "".join([FOLLOW_UPS[kind].format(listed(names)) for kind, names in details.items()])
    return Move(tuple(options), _for_player(game, question, label))


def begun_by(game: Game, answers: Sequence[str]) -> Move:
    question = game.question
    assert question is not None
    if question.picked is None:
        return whole_move(game, question, answers[0], answers[1:])
    twin, player, wanted = game.preview(()), Player(), list(answers)
    options: list[str] = []
    names = [card.name for card in question.picked if isinstance(card, Card)]
    while (asked := twin.question) and (asked.picked or not options) and not asked.chance:
        answer = wanted.pop(0) if wanted and wanted[0] in asked.options else player(twin, asked)
        assert answer is not None
        if answer != DONE:
            names.append(_named(twin, asked, answer))
        options.append(answer)
        twin.answer(answer)
    is_named = names or question.kind == Kind.COMMIT
    wording = WORDING.get(question.kind, OTHER_CARD)
    label = wording.format(listed(names)) if is_named else _named(game, question, DONE)
    return Move(tuple(options), _for_player(game, question, label))


def _answer(game: Game, question: Question, option: str) -> str:
    label, value = _named(game, question, option), question.options[option]
    state = game.state
    if question.kind == Kind.DEFEND and state.shared and state.attacks:
        if value is None and sentinels_to_come(game, state.cards[state.attack.enemy]):
            return "Leave it to another player's Sentinel"
        if value is not None and state.attack.seat != question.seat:
            return f"Defend {state.seats[state.attack.seat].name} with {label}"
    if isinstance(value, Card):
        return WORDING.get(question.kind, OTHER_CARD).format(label)
    if isinstance(value, Choice) and (isinstance(value.value, Seat) or label.isdigit()):
        return OTHER_CARD.format(label)
    if value is None or question.kind == Kind.ATTACK:  # a volley names itself
        return label
    return WORDING.get(question.kind, "{}").format(label)


def _named(game: Game, question: Question, option: str) -> str:
    label, value = describe(game, question, option).label, question.options[option]
    if not isinstance(value, Card):
        return label
    copies = [c for c in question.options.values() if isinstance(c, Card) and c.code == value.code]
    if len({_marks(game, copy) for copy in copies}) > 1:
        label += f" ({_marks(game, value)})"
    if is_anothers(game, value):
        holder = game.state.seats[value.controller].name
        return label if holder in label else f"{holder}'s {label}"
    return label


def _marks(game: Game, card: Card) -> str:
    """What tells one copy of a card from another, since advice cannot point at it."""
    tokens = {"damage": card.damage, "progress": card.progress}
    marks = [f"{count} {name}" for name, count in tokens.items() if count]
    marks += [each.name for each in game.state.attached if each.host == card.id]
    return f"with {listed(marks)}" if marks else "untouched"


def _for_player(game: Game, question: Question, label: str) -> str:
    return f"{game.state.seats[question.seat].name}: {label}" if game.state.shared else label
