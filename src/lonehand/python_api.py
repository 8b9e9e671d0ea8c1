"""What `import lonehand` offers."""

import json
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any

from lonehand.engine import luck, snapshot
from lonehand.engine.errors import BadInput, BadSave
from lonehand.engine.game import Game
from lonehand.engine.house_rules import HouseRule, Rulebook, Setting
from lonehand.engine.questions import Json, Result
from lonehand.engine.setup import Setup
from lonehand.games import game_type, load_game

__all__ = [
    "BadInput",
    "Game",
    "HouseRule",
    "Setting",
    "compare",
    "house_rules",
    "load",
    "play",
    "save",
    "sim",
    "start",
]


def start(
    game: str,
    scenario: str = "",
    *,
    rules: Iterable[str] = (),
    seed: int | None = None,
    table: bool | Iterable[str] = False,
    **options: Any,
) -> Game[Any]:
    """A new game of "lotr" or "sodam", at its first question.

    `rules` are written as on the command line. `table` is True, or the kinds of chance that the
    caller supplies. `options` are the game's own, such as `deck`, `partners` or `tiles`.
    """
    chosen = game_type(game)
    if options.get("bot_seats"):
        raise BadInput("Only a saved game takes `bot_seats`. Here you answer for every seat.")
    if isinstance(table, bool):
        table = chosen.chance_kinds if table else ()
    seed = luck.fresh_seed() if seed is None else seed
    seed = _whole(seed, "seed")  # a save holds an integer, so its luck would differ
    return chosen.start(Setup(game, scenario, _words(rules), seed, _words(table), options))


def play(game: Game[Any], bot: str = "rules") -> Result | None:
    """Let a bot play on to the end, or to a chance that the caller supplies."""
    from lonehand.lab import bots

    bots.play(game, bots.Bots.named(bot), stop=lambda question: question.chance)
    return game.result


def sim(
    game: str,
    scenario: str = "",
    *,
    rules: Iterable[str] = (),
    games: int | None = None,
    until_sure: float | None = None,
    seed: int = 0,
    bot: str = "rules",
    jobs: int = 1,
    **options: Any,
) -> Json:
    """A bot's win rate with one set-up, as `lonehand sim --json` gives it."""
    setup = Setup(game, scenario, _words(rules), _whole(seed, "seed"), (), options)
    return _experiment("sim", setup, games, until_sure, bot, jobs)


def compare(
    game: str,
    scenario: str = "",
    *,
    with_rules: Iterable[str] = (),
    variant: Mapping[str, object] = {},
    over: Mapping[str, Iterable[object]] = {},
    rules: Iterable[str] = (),
    games: int | None = None,
    until_sure: float | None = None,
    seed: int = 0,
    bot: str = "rules",
    jobs: int = 1,
    **options: Any,
) -> Json:
    """Two set-ups on the same seeds, as `lonehand lab compare --json` gives them.

    `with_rules`, `variant` and `over` are its `--with`, `--set` and `--over`.
    """
    from lonehand.lab.axes import read_axes, read_choices

    setup = Setup(game, scenario, _words(rules), _whole(seed, "seed"), (), options)
    chosen = game_type(game).offering(setup.rules)
    sets = [f"{_what(name)}={each}" for name, value in variant.items() for each in _values(value)]
    axes = [(_what(name), _values(values)) for name, values in over.items()]
    fields = {
        "changes": _words(with_rules),
        "variant": tuple(read_choices(chosen, sets, {})),
        "axes": tuple(read_axes(chosen, axes, {}, setup)),
    }
    return _experiment("compare", setup, games, until_sure, bot, jobs, **fields)


def _experiment(
    kind: str,
    setup: Setup,
    games: int | None,
    until_sure: float | None,
    bot: str,
    jobs: int,
    **fields: Any,
) -> Json:
    from lonehand.lab.bots import Bots
    from lonehand.lab.experiments import begin, conduct
    from lonehand.lab.journal import scratch_journal
    from lonehand.lab.plan import Plan, usual_games
    from lonehand.lab.workers import start_workers

    games = _whole(usual_games(games, until_sure), "number of games")
    plan = Plan(kind, setup, Bots.named(bot), games, until_sure=until_sure, **fields)
    with scratch_journal() as journal, start_workers(jobs) as workers:
        return conduct(journal, begin(journal, plan), plan, workers, lambda played: None)


def save(game: Game[Any]) -> str:
    """The position as JSON text. It holds the seed and the hidden cards, but not the log."""
    return json.dumps(snapshot.save(game))


def load(text: str | bytes) -> Game[Any]:
    """The game that `save` wrote, at the same question."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadSave(f"The saved game is not readable JSON ({error}).") from None
    return load_game(data)


def house_rules(game: str) -> Rulebook:
    """A game's house-rule records: iterate over them, look one up by name, or `add` your own."""
    return game_type(game).rulebook


def _words(given: Iterable[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def _whole(number: object, name: str) -> int:
    if not isinstance(number, Integral):
        raise BadInput(f"The {name} must be a whole number, not {number!r}.")
    return int(number)


def _what(name: str) -> str:
    """`start`'s names for what the command line spells otherwise."""
    return {"fourth_hero": "fourth-hero", "partners": "partner"}.get(name, name)


def _values(given: object) -> list[str]:
    many = (
        given if isinstance(given, Iterable) and not isinstance(given, str | Mapping) else [given]
    )
    spelt = (json.dumps(each) if isinstance(each, Mapping | bool) else each for each in many)
    return ["none" if each is None else str(each) for each in spelt]
