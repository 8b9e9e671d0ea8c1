"""A save is a snapshot of state and stack, never a replay, so it outlives a fix to the rules."""

from collections.abc import Callable

from lonehand.engine.errors import BadInput, BadSave
from lonehand.engine.game import Game, S
from lonehand.engine.game_type import GameType
from lonehand.engine.questions import Json, Result
from lonehand.engine.setup import Setup
from lonehand.engine.steps import frozen

# Each game has its own `format` and `migrations`. These are for a change that concerns them all:
# the newest format, and for an older one a rewriting that runs ahead of the game's own.
FORMAT = 2
MIGRATIONS: dict[int, Callable[[Json], Json]] = {}


def save(game: Game[S]) -> Json:
    return {
        "format": game.type.format,
        "setup": game.setup.to_json(),
        "state": game.state.to_json(),
        "stack": list(game.stack),
        "answers": list(game.answers),
        "chances": game.chances,
        "result": game.result._asdict() if game.result else None,
    }


def load(game_type: GameType[S], data: Json) -> Game[S]:
    """Open a snapshot at its question, or raise BadSave with the cause."""
    try:
        game = _read(game_type, migrated(game_type, data))
        game.advance()
    except BadSave:
        raise
    except BadInput as error:
        raise BadSave(f"The saved game cannot be opened. {error}") from error
    except Exception as error:  # damage can show as any error, in any rule that reads the state
        raise BadSave(f"The saved game is damaged ({type(error).__name__}: {error}).") from error
    return game


def migrated(game_type: GameType[S], data: Json) -> Json:
    """A snapshot in the present format. `data` is left as it was."""
    version = data["format"]
    if version > game_type.format:
        raise BadSave("The game was saved by a newer release of Lonehand. Update to open it.")
    if version < 1:
        raise ValueError(f"no snapshot has the format {version}")
    for older, migration in enumerate(game_type.migrations[version - 1 :], version):
        data = migration(MIGRATIONS[older](data) if older in MIGRATIONS else data)
    return data


def _read(game_type: GameType[S], data: Json) -> Game[S]:
    setup = Setup.from_json(data["setup"])
    if missing := game_type.rulebook.missing(setup.rules):
        raise BadSave(
            f"The game uses the house rule {missing[0]!r}, which is not loaded. "
            "Start Lonehand with the --plugin that holds it."
        )
    stack = frozen(data["stack"])
    for name, *_ in stack:
        if name not in game_type.steps:
            raise BadSave(f"The game is waiting on the step {name!r}, which this release lacks.")
    rules = game_type.rulebook.resolve(setup.rules)
    state = game_type.read_state(data["state"])
    game = Game(game_type, setup, rules, state, stack, frozen(data["answers"]))
    game.chances = int(data["chances"])
    game.result = Result(**data["result"]) if data["result"] else None
    return game
