"""Which few moves are worth rating at the open question."""

from itertools import islice

from lonehand.engine.questions import Move, Question
from lonehand.games.former_names import keep_names
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Task, Use
from lonehand.games.lotr.aspects import Aspect
from lonehand.games.lotr.bot.evaluation import evaluate
from lonehand.games.lotr.bot.player import TEAMS, is_team, scores
from lonehand.games.lotr.bot.pruning import telling_acts
from lonehand.games.lotr.bot.purse import compete
from lonehand.games.lotr.bot.questing import Team
from lonehand.games.lotr.bot.wording import team_move, whole_move
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Window

MOST_MOVES = 4
MOST_OTHERS = 2  # rated for a person, beside passing and the house rules' options
MOST_OVERLOOKED = 6  # at one question, or each would get too few playouts
AS_GOOD_AS_WON = 0.99  # past this chance of winning, playouts cannot tell moves apart
# How many points behind the best an option may be and still be tried, by kind of question.
WITHIN: dict[str, float] = {
    Kind.MULLIGAN: 100.0,
    Kind.ACTION: 0.6,
    Kind.RESPONSE: 2.0,
    Kind.TRAVEL: 3.5,
    Kind.ENGAGE: 12.0,
    Kind.DEFEND: 4.0,
    Kind.ATTACK: 4.0,
    Kind.GIFT: 5.0,
    Kind.PLAYER: 2.0,
    Kind.QUEST: 2.0,
    Kind.DAMAGE: 1.0,
    Kind.REVEAL: 3.0,
    Kind.SEARCH: 3.0,
    Kind.AFFLICT: 10.0,
    Kind.PRISONER: 10.0,
    Kind.SACRIFICE: 5.0,
    Kind.PAY_TO_READY: 2.0,
}
WITHIN_PLANNING = 1.1
_WINDOWS = (Kind.ACTION, Kind.RESPONSE)
# What a member adds to each kind of team. A test names its own.
_STRENGTH: dict[str, Aspect[Card]] = {
    Kind.COMMIT: aspects.WILLPOWER,
    Kind.DEFENDERS: aspects.DEFENCE,
    Kind.ATTACKERS: aspects.ATTACK,
    Kind.JOIN: aspects.ATTACK,
    Kind.VOLLEY: aspects.ATTACK,
}


def candidates(game: Game) -> list[Move]:
    question = game.question
    if question is None or question.chance:
        return []
    most = 1 if evaluate(game) > AS_GOOD_AS_WON else MOST_MOVES
    if is_team(game, question):
        teams = _distinct(TEAMS[question.kind](game, question))
        moves = [team_move(game, question, team) for team in teams[:most]]
    else:
        moves = [whole_move(game, question, option) for option in _rivals(game, question)[:most]]
    unique: dict[tuple[str, ...], Move] = {}
    for move in moves:
        unique.setdefault(move.options, move)
    return list(unique.values())


def alternatives(game: Game) -> list[Move]:
    """Passing, every option of a house rule, and the next best that the bot would not try."""
    question = game.question
    if question is None or question.chance:
        return []
    if is_team(game, question):
        return [team_move(game, question, team) for team in _nearby_teams(game, question)]
    options = question.options
    due = [option for option, value in options.items() if option == PASS or isinstance(value, Task)]
    ranked = _ranked(game, question)
    others = _unlike(game, question, [option for option in ranked if option not in due])
    most = MOST_OVERLOOKED if ranked[0] == PASS else MOST_OTHERS
    telling = _telling(game, question, others, most)
    begun = {move.options[0] for move in telling}
    rest = [option for option in others if option not in begun][: max(0, MOST_OTHERS - len(begun))]
    moves = [whole_move(game, question, option) for option in (*due, *rest)]
    return [*moves[: len(due)], *telling, *moves[len(due) :]]


def overlooked(game: Game) -> list[Move]:
    """Any ability that does some good here, whatever the bot makes of it.

    One that the bot's own move leaves possible is not lost yet, and waits for the next question.
    """
    question = game.question
    if question is None or question.kind not in _WINDOWS or evaluate(game) > AS_GOOD_AS_WON:
        return []
    best, *others = _ranked(game, question)
    options = question.options
    if isinstance(first := options[best], Use):
        others = [option for option in others if _excludes(game, first, options[option])]
    return _telling(game, question, others, MOST_OVERLOOKED)


def _ranked(game: Game, question: Question) -> list[str]:
    """Every option, the bot's own first. Those that it did not even weigh come last."""
    weighed = scores(game, question)
    ranked = sorted(weighed, key=weighed.__getitem__, reverse=True)
    return ranked + [option for option in question.options if option not in weighed]


def _telling(game: Game, question: Question, options: list[str], most: int) -> list[Move]:
    if question.kind not in _WINDOWS:
        return []
    uses = [option for option in options if question.options[option] is not None]
    acts = islice(telling_acts(game, question, uses), most) if uses else ()
    return [whole_move(game, question, option, way) for option, *way in acts]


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
    planning = question.kind == Kind.ACTION and question.about == Window.PLANNING
    bar = weighed[best] - (WITHIN_PLANNING if planning else WITHIN.get(question.kind, 0.0))
    close = [option for option in others if weighed[option] > bar]
    if isinstance(first := options[best], Use) and question.kind == Kind.ACTION:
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
    return (card.code, card.controller, card.zone, card.damage, card.progress, *borne)


def _distinct(teams: list[Team]) -> list[Team]:
    kinds: dict[tuple[tuple[str, int], ...], Team] = {}
    for team in teams:
        kinds.setdefault(tuple(sorted((card.code, card.damage) for card in team)), team)
    return list(kinds.values())


keep_names(
    __name__,
    {
        "FOLLOW_UPS": "bot.wording:FOLLOW_UPS",
        "WORDING": "bot.wording:WORDING",
        "OTHER_CARD": "bot.wording:OTHER_CARD",
        "listed": "bot.wording:listed",
    },
)
