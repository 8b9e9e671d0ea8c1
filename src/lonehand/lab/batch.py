"""A batch: one set-up, played by bots on a run of seeds. This is all that a worker imports."""

import time
import traceback
from pathlib import PurePath
from typing import NamedTuple

from lonehand import games, plugins
from lonehand.engine import luck
from lonehand.engine.house_rules import ActiveRules
from lonehand.engine.setup import Setup
from lonehand.lab.bots import Bots, Moves, play


class Batch(NamedTuple):
    """`setup` is resolved, and holds the experiment's seed. `arm` numbers it in its experiment."""

    arm: int
    label: str
    setup: Setup
    bots: Bots
    numbers: range
    name: str = ""  # the label as a reader would put it
    counts_cards: bool = False  # even when play is random


class Outcome(NamedTuple):
    """One game. After a crash `won` is None and `cause` is the error.

    `moves` are kept only when search played, since any other game is quickly played again.
    """

    number: int
    won: bool | None
    cause: str
    rounds: int
    decisions: int
    cpu_seconds: float
    rule_uses: dict[str, int]
    moves: Moves | None
    deaths: int | None = None
    tallies: dict[str, dict[str, int]] | None = None  # of the cards, unless play was random
    measures: dict[str, int] | None = None  # the game's own, and any score


def game_seed(seed: int, number: int) -> int:
    """The seed of one game. Seeds 1 and 2 start far apart, so that their batches share no game."""
    return luck.numbers(seed, "batch")[0] % 900_000_000 + number


def play_games(batch: Batch, own_rules: tuple[plugins.Plugin, ...]) -> list[Outcome]:
    plugins.install(own_rules)
    rules = games.game_type(batch.setup.game).rulebook.resolve(batch.setup.rules)
    if {batch.bots.player, batch.bots.enemy} != {"random"}:
        games.strategy(batch.setup.game)  # imported now, so that no game is charged for it
    return [_play_game(batch, rules, number) for number in batch.numbers]


def _play_game(batch: Batch, rules: ActiveRules, number: int) -> Outcome:
    began = time.thread_time()
    setup = batch.setup._replace(seed=game_seed(batch.setup.seed, number))
    moves: Moves | None = [] if batch.bots.searches else None
    try:
        game = games.game_type(setup.game).deal(setup, rules, watched=False)
        if game.type.idle_cards and (batch.counts_cards or batch.bots.player != "random"):
            game.tallies = {}
        play(game, batch.bots, moves)
        assert game.result is not None
    except Exception as error:  # a fault in a rule, a bot or a plug-in spoils one game only
        return Outcome(number, None, fault_text(error), 0, 0, time.thread_time() - began, {}, moves)
    won, cause, score = game.result
    rounds, seconds = game.state.moment().round, time.thread_time() - began
    deaths = game.type.deaths(game) if game.type.deaths else None
    measures = game.type.measures(game) if game.type.measures else {}
    if won and score is not None:
        measures["score"] = score
    return Outcome(
        number,
        won,
        cause,
        rounds,
        game.decisions,
        seconds,
        game.rule_uses,
        moves,
        deaths,
        game.tallies,
        measures or None,
    )


def fault_text(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{PurePath(frame.filename).name}, line {frame.lineno}"
    return f"{type(error).__name__}: {str(error)[:300]} ({place})"
