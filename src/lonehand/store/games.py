"""Games in progress, saved after every answer."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from lonehand.engine import holding, luck, snapshot
from lonehand.engine.errors import BadInput, BadSave, IllegalOption, unknown
from lonehand.engine.events import Event, event_json
from lonehand.engine.game import Game
from lonehand.engine.house_rules import REMATCH
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games import game_type, load_game
from lonehand.store import checklist, faults, partner, reach, saved_names
from lonehand.store.advancing import point_at, routine_answer, run_to_stop, with_skipped
from lonehand.store.chores import chores
from lonehand.store.database import Database, compact, new_id, now
from lonehand.store.documents import Documents
from lonehand.store.errors import NotFound, RuleFault, Stale, StorageFailed
from lonehand.store.history import RULE_SEPARATOR, SELECT_GAMES, GameSummary
from lonehand.store.limits import read_json
from lonehand.store.saved_game import SavedGame, position_json
from lonehand.store.timeline import Marks, Point, Timeline

POINTS_OF_LOG_SHOWN = 60
# A preference that tells a review's copy from a bot's game, which is only stepped through.
SECOND_TRY = "second_try"


class Games:
    """Every change names the version that the caller saw, so none can be applied twice."""

    def __init__(self, database: Database, documents: Documents) -> None:
        self._database = database
        self._documents = documents

    def create(
        self, setup: Setup, preferences: Json | None = None, campaign: str | None = None
    ) -> SavedGame:
        if campaign is None and _standalone(setup) != setup:
            raise BadInput("Boons and burdens enter a game only through a campaign.")
        game = game_type(setup.game).start(saved_names.resolve(self._documents, setup))
        points = run_to_stop(game, preferences or {})
        return self._insert(points, len(points) - 1, preferences or {}, campaign=campaign)

    def create_replay(self, positions: Iterable[tuple[Json, Iterable[Event]]]) -> SavedGame:
        """A bot's game at its start, from snapshots and the events that led to each."""
        points = [point_at(load_game(saved), events) for saved, events in positions]
        return self._insert(points, 0, {}, replay=True)

    def is_retracing(self, id: str) -> bool:
        """Whether it is a bot's game with moves still ahead."""
        row = self._row(id)
        is_bots = bool(row["replay"]) and not read_preferences(row).get(SECOND_TRY)
        return is_bots and self.get(id).redo_targets()["decision"] is not None

    def rematch(self, id: str, same_seed: bool = False) -> SavedGame:
        saved = self.get(id)
        _check_not_awaited(saved.summary, " A second one like it would not count.")
        game, setup = saved.game, _standalone(saved.game.setup)
        seed = setup.seed if same_seed else luck.fresh_seed()
        rules = game.rules.apply(REMATCH, setup.rules, game)
        return self.create(setup._replace(seed=seed, rules=rules), saved.preferences)

    def get(self, id: str, version: int | None = None) -> SavedGame:
        with self._database.reading() as db:
            self._row(id, version)
            return self._open(db, id)

    def version(self, id: str) -> int:
        return int(self._row(id)["version"])

    def log(self, id: str) -> list[Json]:
        with self._database.reading() as db:
            return partner.without_echoes(Timeline(db, id).events(0, self._row(id)["point"]))

    def preview(self, id: str, version: int, options: Sequence[str]) -> Json:
        """What these answers would lead to, short of any roll or reveal. Nothing is saved."""
        saved = self._undrawn(id, version)
        with self._guarded(saved, {"options": list(options)}):
            try:
                twin = saved.game.preview(options)
            except IllegalOption:
                twin = saved.game.preview(with_skipped(saved.game, options, saved.preferences))
            while (option := routine_answer(twin, saved.preferences)) is not None:
                twin.answer(option)
            events = [event_json(event) for event in twin.events]
            return {"version": version, **position_json(twin), "events": events}

    def answer(self, id: str, version: int, options: Sequence[str]) -> SavedGame:
        saved = self._changeable(id, version)
        if not options:
            raise BadInput("Give at least one option.")
        try:
            return self._advance(saved, lambda game: _answer(game, options))
        except IllegalOption:
            return self.apply(
                id, version, lambda g: _answer(g, with_skipped(g, options, saved.preferences))
            )

    def apply(self, id: str, version: int, function: Callable[[Game[Any]], object]) -> SavedGame:
        """Let `function` play on, as one step of undo. No lock is held while it runs."""
        return self._advance(self._changeable(id, version), function)

    def correct(self, id: str, version: int, change: Json, hold: bool = False) -> SavedGame:
        """With `hold`, the game waits for more corrections rather than move on."""
        saved = self._changeable(id, version)
        if saved.game.result is not None:
            raise BadInput("The game is over. Undo its last move to correct it.")
        return self._advance(
            saved, lambda game: holding.correct(game, change, hold), correction=change, hold=hold
        )

    def set_supply(self, id: str, version: int, kinds: Sequence[str]) -> SavedGame:
        """Choose the kinds of chance that the player supplies from here on."""
        saved = self._changeable(id, version)
        known = saved.game.type.chance_kinds
        for kind in kinds:
            if kind not in known:
                raise unknown("kind of chance", kind, known)
        supply = [kind for kind in known if kind in kinds]
        return self._advance(saved, lambda game: faults.change_supply(game, supply), supply=supply)

    def set_preferences(self, id: str, version: int, preferences: Json) -> SavedGame:
        """Choose where the game stops. If that makes the open question routine, it is skipped."""
        with self._database.transaction() as db:
            saved = self._changeable(id, version)
            try:
                option = routine_answer(saved.game, preferences)
            except (TypeError, AttributeError, LookupError) as error:
                raise BadInput(f"These stop preferences cannot be used ({error}).") from error
            self._update(db, saved, preferences=compact(preferences))
            if option is None or routine_answer(saved.game, saved.preferences) is not None:
                return self._open(db, id, saved.game)
        return self._advance(self.get(id, version + 1), lambda g: g.answer(option), skipped=True)

    def tick_off(self, id: str, version: int, done: Sequence[int]) -> SavedGame:
        """Say which of the listed events the real table has caught up with. It is no move."""
        with self._database.transaction() as db:
            saved = self._undrawn(id, version)
            checklist.tick_off(Timeline(db, id), saved.events, done)
            self._update(db, saved)
            return self._open(db, id, saved.game)

    def undo(self, id: str, version: int, to: str | int | None = None) -> SavedGame:
        saved = self._changeable(id, version)
        within = range(saved.point)
        point = reach.destination("undo", saved.undo_targets(), within, to)
        return self._move(saved, reach.past_the_bot("undo", saved.marks, range(point, -1, -1)))

    def redo(self, id: str, version: int, to: str | int | None = None) -> SavedGame:
        saved = self._changeable(id, version)
        within = range(saved.point + 1, len(saved.marks))
        point = reach.destination("redo", saved.redo_targets(), within, to)
        return self._move(saved, reach.past_the_bot("redo", saved.marks, range(point, within.stop)))

    def seal(self, id: str, version: int) -> SavedGame:
        """Fix a finished game for good, once a campaign has counted its result."""
        with self._database.transaction() as db:
            saved = self._changeable(id, version)
            if saved.game.result is None:
                raise BadInput("The game is not over yet.")
            self._update(db, saved, sealed=True)
            return self._open(db, id, saved.game)

    def delete(self, id: str) -> None:
        with self._database.transaction() as db:
            _check_not_awaited(GameSummary.from_row(self._row(id)))
            db.execute("UPDATE games SET deleted = ? WHERE id = ?", (now(), id))

    def restore(self, id: str) -> GameSummary:
        with self._database.transaction() as db:
            db.execute("UPDATE games SET deleted = NULL WHERE id = ?", (id,))
            return GameSummary.from_row(self._row(id))

    def fault(self, id: str) -> Json:
        """The file that reproduces this game's latest rule error."""
        document = self._documents.find("fault", id)
        if document is None:
            raise NotFound(f"No rule has failed in the game {id[:40]!r}.")
        return document.body

    def _insert(
        self, points: Sequence[Point], point: int, preferences: Json, **columns: Any
    ) -> SavedGame:
        id, game = new_id(), load_game(points[point].snapshot)
        with self._database.transaction() as db:
            insert_game(db, id, game, point, preferences, **columns)
            Timeline(db, id).write(0, points)
            return self._open(db, id, game)

    def _advance(
        self,
        saved: SavedGame,
        function: Callable[[Game[Any]], object],
        skipped: bool = False,
        **action: Any,
    ) -> SavedGame:
        game = saved.game
        edited = saved.summary.edited or "correction" in action
        noted = faults.NotedAnswers(game.answers)
        with self._guarded(saved, {**action, "options": noted.given}):
            game.answers = noted
            function(game)
            if action.get("hold") or (action and game.chances == saved.marks[saved.point].chances):
                # Whoever is setting the table right does not want the game to run on.
                points = run_to_stop(game, saved.preferences, edited, skipping=False)
            else:
                points = run_to_stop(game, saved.preferences, edited)
            # A position counts as good only once it has been reopened and shown.
            game = load_game(points[-1].snapshot)
            position = position_json(game)
        with self._database.transaction() as db:
            self._update(db, saved, **_standing(game, saved.point + len(points), edited))
            timeline = Timeline(db, saved.id)
            timeline.set_skipped(saved.point, skipped)
            timeline.write(saved.point + 1, points)
            return self._open(db, saved.id, game, position)

    def _move(self, saved: SavedGame, point: int) -> SavedGame:
        with self._database.transaction() as db:
            self._row(saved.id, saved.version)
            mark = saved.marks[point]
            rewound = saved.summary.rewound or mark.chances < saved.marks[saved.point].chances
            game = _load(Timeline(db, saved.id), saved.id, point)
            self._update(db, saved, rewound=rewound, **_standing(game, point, mark.edited))
            return self._open(db, saved.id, game)

    @contextmanager
    def _guarded(self, saved: SavedGame, action: Json) -> Iterator[None]:
        """Turn an error in the rules into a RuleFault, and keep what reproduces it."""
        before = compact(snapshot.save(saved.game))
        try:
            yield
        except Exception as error:
            if isinstance(error, BadInput | StorageFailed) and not isinstance(error, BadSave):
                raise
            report = faults.report(json.loads(before), saved.preferences, action, error)
            with suppress(StorageFailed):
                self._documents.put("fault", saved.id, saved.id, report)
            raise RuleFault(saved.id, error) from error

    def _undrawn(self, id: str, version: int) -> SavedGame:
        """The game with no `position`, which is dear to work out and about to be left."""
        with self._database.reading() as db:
            self._row(id, version)
            return self._open(db, id, position={})

    def _changeable(self, id: str, version: int) -> SavedGame:
        saved = self._undrawn(id, version)
        if saved.summary.sealed:
            episode = _episode(saved.summary)
            raise BadInput(f"This {episode}'s result is in its campaign, so it cannot be changed.")
        return saved

    def _row(self, id: str, version: int | None = None) -> sqlite3.Row:
        # SQLite raises on the broken Unicode that a command line can hold.
        rows = self._database.rows(f"{SELECT_GAMES} WHERE id = ?", id) if id.isascii() else []
        if not rows:
            raise NotFound(f"There is no game {id[:40]!r}.")
        if rows[0]["deleted"]:
            raise NotFound(f"The game {id} was deleted. The Data page can restore it.")
        if version is not None and version != rows[0]["version"]:
            raise Stale("The game has moved on elsewhere.")
        return rows[0]

    def _update(self, db: sqlite3.Connection, saved: SavedGame, **columns: Any) -> None:
        self._row(saved.id, saved.version)
        settings = "".join(f"{name} = ?, " for name in columns)
        query = f"UPDATE games SET {settings}version = version + 1 WHERE id = ?"
        db.execute(query, (*columns.values(), saved.id))

    def _open(
        self,
        db: sqlite3.Connection,
        id: str,
        game: Game[Any] | None = None,
        position: Json | None = None,
    ) -> SavedGame:
        row = self._row(id)
        timeline = Timeline(db, id)
        point = row["point"]
        marks = Marks(self._database, id, point)
        game = game or _load(timeline, id, point)
        try:
            position = position_json(game) if position is None else position
        except Exception as error:  # damage can show as any error, in any rule that reads it
            raise BadSave(f"The game {id} is damaged ({type(error).__name__}: {error}).") from error
        # Whatever a reply shows of the marks is read now, while no other screen can change them.
        decision = reach.undo_targets(marks, point)["decision"]
        reach.redo_targets(marks, point)
        first_new = 0 if decision is None else decision + 1
        events = timeline.events(min(first_new, point - POINTS_OF_LOG_SHOWN), point)
        for event in events:
            event["new"] = event["point"] >= first_new
        moved_at = checklist.mark_listed(events, marks, point)
        summary = GameSummary.from_row(row)
        to_do = chores(timeline, game, moved_at, events) if position else []
        return SavedGame(
            summary, game, position, read_preferences(row), events, marks, point, to_do
        )


def _standalone(setup: Setup) -> Setup:
    campaign = game_type(setup.game).campaign
    return campaign.standalone(setup) if campaign else setup


def _answer(game: Game[Any], options: Sequence[str]) -> None:
    partner.check_own_answers(game, options)
    game.answer_all(options)


def insert_game(
    db: sqlite3.Connection, id: str, game: Game[Any], point: int, preferences: Json, **columns: Any
) -> None:
    """Add the row of a game that stands at `point`. Its timeline is the caller's to write."""
    row = {
        "id": id,
        "version": 1,
        "game": game.setup.game,
        "scenario": game.setup.scenario,
        "party": game.type.party(game.setup, game.rules),
        "rules": RULE_SEPARATOR.join(game.rules.labels()),
        "preferences": compact(preferences),
        "created": now(),
        **dict.fromkeys(["rewound", "replay", "sealed"], False),
        **_standing(game, point, edited=False),
        **columns,
    }
    names, slots = ", ".join(row), ", ".join("?" * len(row))
    db.execute(f"INSERT INTO games ({names}) VALUES ({slots})", list(row.values()))


def read_preferences(row: sqlite3.Row) -> Json:
    return dict(read_json(row["preferences"], f"The game {row['id']}"))


def _check_not_awaited(game: GameSummary, more: str = "") -> None:
    if game.campaign_name and not game.sealed:
        name = game.campaign_name
        raise BadInput(f"The campaign {name!r} is waiting on this {_episode(game)}.{more}")


def _episode(game: GameSummary) -> str:
    campaign = game_type(game.game).campaign
    return campaign.episode if campaign else "battle"


def _load(timeline: Timeline, id: str, point: int) -> Game[Any]:
    saved = timeline.snapshot(point)
    try:
        return load_game(saved)
    except BadSave as error:
        raise BadSave(f"Cannot open the game {id}. {error}") from error


def _standing(game: Game[Any], point: int, edited: bool) -> Json:
    """The columns that say where a game stands, so that lists need open no snapshot."""
    result = game.result._asdict() if game.result else dict.fromkeys(["won", "cause", "score"])
    return {
        **game.state.moment()._asdict(),
        **result,
        "point": point,
        "at_table": bool(game.setup.table),
        "edited": edited,
        "updated": now(),
    }
