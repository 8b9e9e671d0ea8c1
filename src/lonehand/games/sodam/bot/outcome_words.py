"""What a move does, in a line. It is played on a copy with every way that its dice can fall."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil, sqrt

from lonehand.engine.questions import WAITING, Move, Question
from lonehand.engine.trial import Trial
from lonehand.engine.words import counted, listed, share_in_words
from lonehand.games.sodam.bot.aims import Aim
from lonehand.games.sodam.bot.player import Player
from lonehand.games.sodam.bot.ways import FAR
from lonehand.games.sodam.events import Fought, Moved, QualityRolled
from lonehand.games.sodam.skirmish import quality
from lonehand.games.sodam.skirmish.actions import KINDS
from lonehand.games.sodam.skirmish.dice import COMBAT, KEEP, Roll
from lonehand.games.sodam.skirmish.figures import SIDES
from lonehand.games.sodam.skirmish.grid import apart
from lonehand.games.sodam.skirmish.turns import begin_side, next_turn
from lonehand.games.sodam.state import ESCAPED, FLED, IN_PLAY, NOBODY, Battle, State

MOST_WAYS = 216  # three dice
MOST_CLAUSES = 4
MOST_ANSWERS = 6  # that the bot adds, to reach the dice that a move is for
_FATES = {ESCAPED: "gets away", FLED: "flees"}
_ACTIVATIONS = (quality.ACTIVATION, quality.GROUP)


def outcome(g: Battle, move: Move) -> str:
    assert g.question is not None
    stops = dict.fromkeys([begin_side.__name__, next_turn.__name__], lambda g, *_: g.wait(""))
    trial = Trial(g, None, stops, asks_chance=True)
    trial.watched = True
    trial.answer_all(move.options)
    _go_on_to_the_dice(g, trial)
    ways = list(_ways(trial, 1.0, MOST_WAYS))
    chances: dict[tuple[int, str], float] = defaultdict(float)
    for chance, table in ways:
        for clause in dict.fromkeys(_changes(g.state, table)):
            chances[clause] += chance
    clauses = [
        *_actions(ways),
        *[_with_odds(words, chances[rank, words]) for rank, words in sorted(chances)],
    ]
    return "; ".join(clauses[:MOST_CLAUSES] or _in_want_of_a_change(g.state, trial))


def _go_on_to_the_dice(g: Battle, trial: Battle) -> None:
    """A move into place counts with the blow that it is for, and a figure with his dice."""
    bot = Player()
    for _ in range(MOST_ANSWERS):
        question = trial.question
        if question is None or question.chance or question.kind == WAITING:
            return
        is_same_actor = question.kind == "action" and question.about == g.state.actor
        if not (is_same_actor or question.kind in ("lethal", "dice", "group-dice", "volley")):
            return
        option = bot(trial, question)
        if option is None or (is_same_actor and question.options[option].verb not in KINDS):
            return
        trial.answer(option)


def _ways(trial: Battle, chance: float, most: int) -> Iterator[tuple[float, Battle]]:
    """The table after the first test or combat, for each fall of its dice. Nothing is re-rolled."""
    question = trial.question
    if question is not None and question.kind == "reroll":
        options = [KEEP]
    elif question is not None and _is_first_roll(trial, question) and len(question.options) <= most:
        options = list(question.options)
    else:
        yield chance, trial
        return
    for option in options:
        twin = trial.copy()
        twin.events = list(trial.events)
        twin.answer(option)
        yield from _ways(twin, chance / len(options), most // len(options))


def _is_first_roll(trial: Battle, question: Question) -> bool:
    if not (question.chance and isinstance(question.about, Roll)):
        return False
    rolled = [event for event in trial.events if isinstance(event, Fought | QualityRolled)]
    braved = all(isinstance(e, QualityRolled) and e.purpose == quality.TERROR for e in rolled)
    return not rolled or (braved and question.about.purpose == COMBAT)


def _changes(was: State, table: Battle) -> Iterator[tuple[int, str]]:
    """Each with its rank, the weightiest lowest."""
    now, question = table.state, table.question
    if table.result is not None:
        yield 0, "the battle is won" if table.result.won else "the battle is lost"
    recoiled = [e.figure for e in table.events if isinstance(e, Moved) and e.how == "recoils"]
    for figure, who in enumerate(was.figures):
        if was.fates[figure] != IN_PLAY:
            continue
        if now.fates[figure] != IN_PLAY:
            yield 1, f"{who.name} {_FATES.get(now.fates[figure], 'is killed')}"
        elif now.wounds[figure] > was.wounds[figure]:
            yield 2, f"{who.name} is wounded"
        elif (figure in now.fallen) != (figure in was.fallen):
            yield 3, f"{who.name} {'falls' if figure in now.fallen else 'stands up'}"
        elif who.id in recoiled:
            yield 5, f"{who.name} recoils"
    if now.turn_over and not was.turn_over:
        yield 4, "turnover"
    is_card = question is not None and question.chance and question.kind == was.deck.kind
    if is_card or was.facedown.keys() - now.facedown.keys():
        yield 4, "turns an encounter card"


def _actions(ways: list[tuple[float, Battle]]) -> Iterator[str]:
    rolls = [
        (chance, event.successes)
        for chance, table in ways
        for event in table.events
        if isinstance(event, QualityRolled) and event.purpose in _ACTIVATIONS
    ]
    if rolls:
        yield f"{sum([chance * won for chance, won in rolls]):.1f} actions on average"
        if not any(table.state.turn_over for _, table in ways):
            yield "no turnover"


def _with_odds(words: str, chance: float) -> str:
    share = share_in_words(chance)
    return words if share == "100%" else f"{words} {share}"


def _in_want_of_a_change(was: State, trial: Battle) -> list[str]:
    """Where the move leaves its figure, or who acts next."""
    now, question = trial.state, trial.question
    moved = [f for f, square in enumerate(was.at) if now.at[f] != square]
    figure = moved[0] if moved else was.actor
    clauses = []
    if figure != NOBODY and now.at[figure] >= 0:
        clauses.append(_whereabouts(now, figure))
        if now.actor == figure:
            clauses.append(f"{counted(now.actions, 'action')} left")
    if question is not None and question.kind == WAITING:
        idle = [f for f in now.sides[was.side] if f not in now.activated]
        unused = f" with {len(idle)} yet to act" if idle else ""
        clauses.append(f"ends the {SIDES[was.side]}' turn{unused}")
    return clauses or [f"next: {question.prompt.rstrip('.')}" if question else "ends the battle"]


def _whereabouts(s: State, figure: int) -> str:
    if met := s.foes_in_contact(figure):
        return f"ends in contact with {listed([s.figures[foe].name for foe in met])}"
    if foes := s.enemies(figure):
        nearest = min(foes, key=lambda foe: apart(s.at[figure], s.at[foe]))
        squares = round(sqrt(apart(s.at[figure], s.at[nearest])))
        return f"ends {counted(squares, 'square')} from {s.figures[nearest].name}"
    left = Aim(s, s.figures[figure].side).left[figure]
    if not 0 < left < FAR:
        return "ends with no enemy on the map"
    return f"ends about {counted(ceil(left), 'move')} from the band's next goal"
