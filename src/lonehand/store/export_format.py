"""The export file: versioned JSON that holds documents, games and experiments, with checksums."""

import hashlib
import json
import secrets
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    InstanceOf,
    StrictBool,
    StrictFloat,
    StrictInt,
    TypeAdapter,
    ValidationError,
)

from lonehand.engine.questions import Json
from lonehand.store.database import timestamp
from lonehand.store.limits import clean_name

FORMAT = "lonehand"
VERSION = 2

# The kinds of document that travel, each with the module whose `check_document` vouches for one.
DOCUMENT_KINDS = {
    "deck": "lonehand.store.decks",
    "campaign": "lonehand.store.campaigns",
    "tile-set": "lonehand.store.tile_sets",
    "rule": "lonehand.store.workshop",
}

T = TypeVar("T")
# A plain list of junk would be answered with an error for each of its items.
_List = Annotated[list[T], Field(fail_fast=True)]

Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Count = Annotated[StrictInt, Field(ge=0, le=10**9)]
Time = Annotated[str, AfterValidator(timestamp)]


class Rows:
    """A list that may not fit in memory. It is read afresh each time that it is gone through."""

    def __init__(self, read: Callable[[], Iterable[Any]]) -> None:
        self._read = read

    def __iter__(self) -> Iterator[Any]:
        return iter(self._read())


def texts(record: Json, dumps: Callable[..., str], comma: str) -> Iterator[str]:
    """What `dumps` would write if the record's `Rows` were a list, a row at a time."""
    held: list[Rows] = []
    stand_in = secrets.token_hex()

    def hold(rows: Rows) -> list[str]:
        held.append(rows)
        return [stand_in]

    first, *others = dumps(record, default=hold).split(f'"{stand_in}"')
    yield first
    for rows, after in zip(held, others, strict=True):
        for number, row in enumerate(rows):
            yield comma * (number > 0) + dumps(row)
        yield after


def checksum(record: Json) -> str:
    """Of everything in the record but its checksum, however the file was laid out."""
    content = {key: value for key, value in record.items() if key != "checksum"}
    digest = hashlib.sha256()
    for text in texts(content, partial(json.dumps, sort_keys=True), ", "):
        digest.update(text.encode())
    return digest.hexdigest()[:24]


def damage(error: ValidationError, *above: str | int) -> str:
    problem = error.errors(include_input=False)[0]
    place = ".".join(map(str, (*above, *problem["loc"])))[:80]
    return f"It is damaged ({place}: {problem['msg']})."


class EventRecord(BaseModel):
    model_config = ConfigDict(extra="allow")

    type: str
    text: str


class PointRecord(BaseModel):
    round: Count
    phase: str
    prompt: str
    chances: Count
    skipped: StrictBool
    edited: StrictBool
    changes: _List[tuple[_List[str | int], Any]]
    events: _List[EventRecord]


class GameRecord(BaseModel):
    id: Id
    name: str
    created: Time
    updated: Time
    campaign: Id | None
    sealed: bool
    rewound: bool
    replay: bool
    preferences: Json
    point: Count
    points: InstanceOf[Rows]
    checksum: str


class Standing(BaseModel):
    """The parts of a position that are copied into the list of games."""

    model_config = ConfigDict(strict=True)

    round: Count
    phase: str
    result: tuple[bool, str, Annotated[int, Field(ge=-(10**9), le=10**9)] | None] | None


class DocumentRecord(BaseModel):
    kind: str
    id: Id
    name: Annotated[str, AfterValidator(clean_name)]
    body: Json
    checksum: str


class ReportRecord(BaseModel):
    """Enough of a campaign's report to tell it from junk. The campaign checks the rest."""

    scenario: str
    title: str
    won: StrictBool
    remarks: list[Any]


class ExperimentRecord(BaseModel):
    id: Id
    name: str
    key: Id
    began: Annotated[Time, AfterValidator(lambda time: f"{time[:19]}+00:00")]  # as the lab has it
    total: Annotated[StrictInt, Field(ge=0, le=10**15)]
    plan: Json
    result: Json | None
    outcomes: InstanceOf[Rows]
    checksum: str


_Moves = _List[_List[str]]
# The number of a set-up, and then the fields of an `Outcome`.
_Played = tuple[
    Count,
    Count,
    StrictBool | None,
    str,
    Count,
    Count,
    StrictFloat,
    dict[str, Count],
    _Moves | None,
    Count | None,
    dict[str, dict[str, Count]] | None,
    dict[str, StrictInt] | None,
]


class Section(NamedTuple):
    """A list of things in the file. At `path` each has a list of any length, made of `row`s."""

    name: str
    path: tuple[str, ...]
    row: TypeAdapter[Any]


DOCUMENTS = Section("documents", ("body", "reports"), TypeAdapter(ReportRecord))
GAMES = Section("games", ("points",), TypeAdapter(PointRecord))
EXPERIMENTS = Section(
    "experiments", ("outcomes",), TypeAdapter(Annotated[_List[_Played], Field(min_length=1)])
)
SECTIONS = {section.name: section for section in (DOCUMENTS, GAMES, EXPERIMENTS)}
