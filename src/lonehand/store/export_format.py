"""The export file: versioned JSON that holds games and documents, each with a checksum."""

import hashlib
import json
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from lonehand.engine.questions import Json
from lonehand.store.database import timestamp
from lonehand.store.limits import MOST_POINTS, clean_name

FORMAT = "lonehand"
VERSION = 1

# The kinds of document that travel, each with the module whose `check_document` vouches for one.
DOCUMENT_KINDS = {
    "deck": "lonehand.store.decks",
    "campaign": "lonehand.store.campaigns",
    "tile-set": "lonehand.store.tile_sets",
}

Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Count = Annotated[int, Field(ge=0, le=10**9)]
Time = Annotated[str, AfterValidator(timestamp)]


def checksum(record: Json) -> str:
    """Of everything in the record but its checksum, however the file was laid out."""
    content = {key: value for key, value in record.items() if key != "checksum"}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:24]


class EventRecord(BaseModel):
    model_config = ConfigDict(extra="allow")

    type: str
    text: str


class PointRecord(BaseModel):
    round: Count
    phase: str
    prompt: str
    chances: Count
    skipped: bool
    edited: bool
    changes: list[tuple[list[str | int], Any]]
    events: list[EventRecord]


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
    points: Annotated[list[PointRecord], Field(min_length=1, max_length=MOST_POINTS)]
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
