"""Lists and tallies of games. No snapshot is opened, so a damaged game hides no other."""

import sqlite3
from typing import Any, NamedTuple

from lonehand.engine.questions import Json, Result
from lonehand.store.database import Database

RULE_SEPARATOR = "\n"

_CAMPAIGN_NAME = (
    "(SELECT name FROM documents"
    " WHERE kind = 'campaign' AND id = games.campaign AND documents.deleted IS NULL)"
)
# The rows that a `GameSummary` is made from.
SELECT_GAMES = f"SELECT *, {_CAMPAIGN_NAME} AS campaign_name FROM games"


class GameSummary(NamedTuple):
    id: str
    version: int
    game: str
    scenario: str
    party: str
    rules: tuple[str, ...]  # in words
    round: int
    phase: str
    result: Result | None
    table: bool
    edited: bool  # holds a correction
    rewound: bool  # was undone past a roll or a reveal
    replay: bool  # a bot's game or a review's second try, which counts in no history
    campaign: str | None
    sealed: bool
    created: str
    updated: str
    deleted: str | None
    campaign_name: str | None = None  # also None while its campaign is deleted

    @staticmethod
    def from_row(row: sqlite3.Row) -> "GameSummary":
        fields = {name: value for name, value in dict(row).items() if name in GameSummary._fields}
        fields |= {mark: bool(row[mark]) for mark in ("edited", "rewound", "replay", "sealed")}
        fields["rules"] = _labels(row["rules"])
        over = row["won"] is not None
        result = Result(bool(row["won"]), row["cause"], row["score"]) if over else None
        return GameSummary(**fields, result=result, table=bool(row["at_table"]))

    def to_json(self) -> Json:
        result = self.result._asdict() if self.result else None
        return {**self._asdict(), "rules": list(self.rules), "result": result}


class Tally(NamedTuple):
    """The finished games of one scenario, party and set of house rules."""

    game: str
    scenario: str
    party: str
    rules: tuple[str, ...]
    games: int
    wins: int
    best_score: int | None  # the lowest of a win
    mean_score: float | None
    edited: int
    rewound: int


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def recent(
        self,
        limit: int = 20,
        offset: int = 0,
        game: str | None = None,
        finished: bool | None = None,
        campaign: str | None = None,
    ) -> list[GameSummary]:
        """The player's games, last played first."""
        where, values = _where(game, finished, campaign)
        query = f"{SELECT_GAMES} WHERE {where} ORDER BY updated DESC LIMIT ? OFFSET ?"
        rows = self._database.rows(query, *values, limit, offset)
        return [GameSummary.from_row(row) for row in rows]

    def count(self, game: str | None = None, finished: bool | None = None) -> int:
        where, values = _where(game, finished)
        return int(self._database.rows(f"SELECT COUNT(*) FROM games WHERE {where}", *values)[0][0])

    def deleted(self) -> list[GameSummary]:
        query = f"{SELECT_GAMES} WHERE deleted IS NOT NULL ORDER BY deleted DESC"
        return [GameSummary.from_row(row) for row in self._database.rows(query)]

    def replays(self) -> list[GameSummary]:
        """The lab's replays and a review's second tries, the latest first."""
        query = f"{SELECT_GAMES} WHERE replay AND deleted IS NULL ORDER BY created DESC"
        return [GameSummary.from_row(row) for row in self._database.rows(query)]

    def tallies(self, game: str | None = None) -> list[Tally]:
        where, values = _where(game, finished=True)
        rows = self._database.rows(
            "SELECT game, scenario, party, rules, COUNT(*), SUM(won),"
            " MIN(CASE WHEN won THEN score END), AVG(CASE WHEN won THEN score END),"
            f" SUM(edited), SUM(rewound) FROM games WHERE {where}"
            " GROUP BY game, scenario, party, rules ORDER BY MAX(updated) DESC",
            *values,
        )
        return [Tally(*row)._replace(rules=_labels(row["rules"])) for row in rows]


def _labels(rules: str) -> tuple[str, ...]:
    return tuple(rules.split(RULE_SEPARATOR)) if rules else ()


def _where(
    game: str | None, finished: bool | None, campaign: str | None = None
) -> tuple[str, list[Any]]:
    wanted = {"game = ?": game, "(won IS NOT NULL) = ?": finished, "campaign = ?": campaign}
    tests = {test: value for test, value in wanted.items() if value is not None}
    # A battle that was never counted is hidden with its campaign, and comes back with it.
    wanted_still = f"(campaign IS NULL OR sealed OR {_CAMPAIGN_NAME} IS NOT NULL)"
    return " AND ".join(["deleted IS NULL", "NOT replay", wanted_still, *tests]), list(
        tests.values()
    )
