"""The review of a finished game, as a series of short jobs for a worker.

The decision that looks dearest among a hundred mostly had bad luck in its playouts. So decisions go
through three heats, each on fresh futures, and only the last heat's figures are believed.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import mul
from statistics import NormalDist
from typing import Any, NamedTuple

from lonehand import games
from lonehand.engine.game import Game
from lonehand.engine.game_type import Strategy
from lonehand.engine.questions import WAITING, Json, Move
from lonehand.search.adviser import Z95
from lonehand.search.hindsight import Regret, regret, rivals_of, standing
from lonehand.search.level import Level
from lonehand.search.retrace import Answers, retrace

MOST_MISTAKES = 3
LEAST_COST = 0.02
FALSE_ALARM = 0.05  # the chance that a faultless game has a decision marked
# No future is used twice.
SCREENING_FUTURES, SEMI_FINAL_FUTURES, FINAL_FUTURES = range(8), range(8, 48), range(48, 208)
SEMI_FINALISTS, FINALISTS = 12, 5
RIVALS_KEPT = 2  # for the semi-final
LOOK_AHEAD = 5  # points over which one move may be spread
# For rating rounds and for each heat: the points in a job, and roughly what one point takes.
_POINTS_A_JOB = (2, 8, 1, 1)
_EFFORT = (5, 1, 5, 14)
_NO_MOVES = ("corrected", "supply-changed")  # types of event

Position = tuple[Json, list[Json]]  # a snapshot, and the log that led to it


class Record(NamedTuple):
    """A finished game's history. Its last point is the end."""

    game: Game[Any]
    rounds: Sequence[int]  # of each point
    asked: Sequence[int]  # the points at which a person answered
    read: Callable[[int], Position]


class Mistake(NamedTuple):
    regret: Regret
    prompt: str
    phase: str
    outcomes: tuple[str, str]  # of the move that was played, and of the better one


@dataclass(frozen=True)
class Review:
    """What is known so far, by point. A job gives the next state, whoever runs it."""

    chances: Mapping[int, Level] = field(default_factory=dict)  # where each round began
    screened: int = 0  # the points before this one
    decisions: int = 0
    unread: int = 0
    suspects: Mapping[int, Regret] = field(default_factory=dict)
    semi_final: Mapping[int, Regret] = field(default_factory=dict)
    final: Mapping[int, Mistake] = field(default_factory=dict)


class Job(NamedTuple):
    heat: Callable[..., Review]
    review: Review
    points: Sequence[int]
    positions: Mapping[int, Position]


def next_job(record: Record, review: Review) -> Job | None:
    heats = (_rate_rounds, _screen, _semi_final, _final)
    for heat, waiting, most in zip(heats, _waiting(record, review), _POINTS_A_JOB, strict=True):
        if points := waiting[:most]:
            ahead = LOOK_AHEAD if heat is _screen else 0
            wanted = {point + step for point in points for step in range(ahead + 1)}
            there = sorted(point for point in wanted if point < len(record.rounds))
            return Job(heat, review, points, {point: record.read(point) for point in there})
    return None


def do_job(game: Game[Any], job: Job) -> Review:
    return job.heat(games.strategy(game.type.name), job)


def reviewed(record: Record, progress: Callable[[float], None] = lambda share: None) -> Review:
    """All the jobs, in this process."""
    review = Review()
    while (job := next_job(record, review)) is not None:
        review = do_job(record.game, job)
        progress(share_done(record, review))
    return review


def _waiting(record: Record, review: Review) -> tuple[list[int], list[int], list[int], list[int]]:
    """The points that each kind of job has still to take, as far as is known."""
    return (
        [point for point in _round_starts(record).values() if point not in review.chances],
        [point for point in record.asked if point >= review.screened],
        [p for p in _dearest(review.suspects, SEMI_FINALISTS) if p not in review.semi_final],
        [p for p in _dearest(review.semi_final, FINALISTS) if p not in review.final],
    )


def _round_starts(record: Record) -> dict[int, int]:
    starts: dict[int, int] = {}
    for point, round in enumerate(record.rounds[:-1]):
        if round:
            starts.setdefault(round, point)
    return starts


def _dearest(regrets: Mapping[int, Regret], most: int) -> list[int]:
    costly = [point for point, found in regrets.items() if found.cost > LEAST_COST / 2]
    return sorted(costly, key=lambda point: -regrets[point].cost)[:most]


def share_done(record: Record, review: Review) -> float:
    rounds, decisions, semi_final, final = map(len, _waiting(record, review))
    if not (rounds or decisions or semi_final or final):
        return 1.0
    whole = (len(_round_starts(record)), len(record.asked), SEMI_FINALISTS, FINALISTS)
    left = (
        rounds,
        decisions,
        SEMI_FINALISTS if decisions else semi_final,
        FINALISTS if decisions or semi_final else final,
    )
    work, to_do = (sum(map(mul, _EFFORT, counts)) for counts in (whole, left))
    return float(1 - to_do / work)


def _opened(job: Job, point: int) -> Game[Any]:
    return games.load_game(job.positions[point][0])


def _rate_rounds(strategy: Strategy[Any], job: Job) -> Review:
    found = {point: standing(_opened(job, point), strategy) for point in job.points}
    return replace(job.review, chances={**job.review.chances, **found})


def _screen(strategy: Strategy[Any], job: Job) -> Review:
    review = job.review
    for point in job.points:
        if point < review.screened:  # it belongs to the move before
            continue
        game, review = _opened(job, point), replace(review, screened=point + 1)
        if not _is_a_decision(game, job.positions[point + 1][1]):
            continue
        played, end = _move_at(strategy, job, point)
        if played is None:
            review = replace(review, unread=review.unread + 1)
            continue
        review = replace(review, screened=end, decisions=review.decisions + 1)
        if rivals := rivals_of(game, strategy, played):
            found = regret(game, strategy, played, rivals, SCREENING_FUTURES)
            review = replace(review, suspects={**review.suspects, point: found})
    return review


def _is_a_decision(game: Game[Any], log: Sequence[Json]) -> bool:
    question = game.question
    if question is None or question.chance or question.enemy or question.kind == WAITING:
        return False
    return not any(event["type"] in _NO_MOVES for event in log)


def _move_at(strategy: Strategy[Any], job: Job, point: int) -> tuple[Move | None, int]:
    """The whole move begun here, and the point after it. Its target may be a later click."""
    game = _opened(job, point).imagine(0)
    given: list[str] = []
    move, end = None, point
    for answers in _steps(job, point):
        given += answers
        longer = strategy.begun_by(game, given) if _can_begin(game, given[0]) else None
        if longer is None or (move and longer.options[: len(given)] != tuple(given)):
            break
        move, end = longer, end + 1
        if len(move.options) <= len(given):
            break
    return move, end


def _can_begin(game: Game[Any], option: str) -> bool:
    """A real table offers answers that an imagined game lacks."""
    return game.question is not None and option in game.question.options


def _steps(job: Job, point: int) -> Iterator[Answers]:
    """The answers from each point to the next, for as long as they can be found."""
    before = _opened(job, point)
    for later in range(point + 1, point + LOOK_AHEAD + 1):
        if later not in job.positions:
            return
        after, log = _opened(job, later), job.positions[later][1]
        answers = retrace(before, after, [e for e in log if e["type"] != "bot-moved"])
        if answers is None:
            return
        yield answers
        before = after


def _semi_final(strategy: Strategy[Any], job: Job) -> Review:
    [point], review = job.points, job.review
    played, rivals, *_ = review.suspects[point]
    found = regret(_opened(job, point), strategy, played, rivals[:RIVALS_KEPT], SEMI_FINAL_FUTURES)
    return replace(review, semi_final={**review.semi_final, point: found})


def _final(strategy: Strategy[Any], job: Job) -> Review:
    [point], review = job.points, job.review
    game, (played, [better, *_], *_) = _opened(job, point), review.semi_final[point]
    assert game.question is not None
    found = regret(game, strategy, played, [better], FINAL_FUTURES)
    outcomes = strategy.outcome(game, played), strategy.outcome(game, better)
    mistake = Mistake(found, game.question.prompt, game.state.moment().phase, outcomes)
    return replace(review, final={**review.final, point: mistake})


def mistakes(review: Review) -> dict[int, Mistake]:
    """By point, the dearest first. Each finalist has only its share of the false alarms."""
    bar = NormalDist().inv_cdf(1 - FALSE_ALARM / max(1, len(review.final)))
    regrets = {point: mistake.regret for point, mistake in review.final.items()}
    sure = {p: r for p, r in regrets.items() if r.cost > max(LEAST_COST, bar * r.error)}
    return {point: review.final[point] for point in _dearest(sure, MOST_MISTAKES)}


def review_json(record: Record, review: Review) -> Json:
    done, result = share_done(record, review), record.game.result
    assert result is not None
    found = mistakes(review) if done == 1 else {}
    return {
        "done": done == 1,
        "progress": done,
        "won": result.won,
        "last_round": record.rounds[-1],
        "rounds": [
            {"round": record.rounds[point], "win_rate": level.chance, "ci95": level.interval()}
            for point, level in sorted(review.chances.items())
        ],
        "decisions": review.decisions,
        "unread": review.unread,
        "mistakes": [_mistake_json(record, point, mistake) for point, mistake in found.items()],
    }


def _mistake_json(record: Record, point: int, mistake: Mistake) -> Json:
    played, [better], cost, error = mistake.regret
    round = record.rounds[point]
    return {
        "point": point,
        "round": round,
        "through": (point - record.rounds.index(round) + 0.5) / record.rounds.count(round),
        "phase": mistake.phase,
        "prompt": mistake.prompt,
        "played": {**played._asdict(), "does": mistake.outcomes[0]},
        "better": {**better._asdict(), "does": mistake.outcomes[1]},
        "cost": cost,
        "ci95": [max(0.0, cost - Z95 * error), min(1.0, cost + Z95 * error)],
    }
