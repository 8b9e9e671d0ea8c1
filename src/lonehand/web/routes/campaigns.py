"""The routes that every campaign has, whichever its game."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field, StrictBool, StrictInt

from lonehand.engine.campaign import retired, with_note
from lonehand.engine.questions import Json
from lonehand.games import game_type
from lonehand.games.sodam.campaign import camp
from lonehand.store import Store
from lonehand.store.campaigns import DUNGEON, Campaigns, CampaignShelf
from lonehand.web.bodies import Versioned, Word
from lonehand.web.context import StoreDep

router = APIRouter(prefix="/api/campaigns")

Dice = dict[Word, Annotated[list[StrictInt], Field(max_length=16)]]


class Naming(Versioned):
    name: str
    member: Word | None = None


class Note(Versioned):
    index: StrictInt
    note: str


class Retiring(Versioned):
    retired: StrictBool = True


class Conceding(Versioned):
    battle_version: StrictInt


class Counting(Conceding):
    dice: Dice = Field(default_factory=dict)
    picks: dict[Word, Word] = Field(default_factory=dict)


def shelf(store: Store) -> CampaignShelf[Any]:
    return CampaignShelf(store)


@router.get("")
def listed(store: StoreDep, game: str = DUNGEON) -> list[Json]:
    return [each.to_json() for each in CampaignShelf[Any](store, game_type(game).name).all()[0]]


@router.get("/{id}")
def read(id: str, store: StoreDep) -> Json:
    return shelf(store).get(id).to_json()


@router.post("/{id}/rename")
def rename(id: str, body: Naming, store: StoreDep) -> Json:
    if (member := body.member) is None:
        return shelf(store).rename(id, body.version, body.name).to_json()
    saved = Campaigns(store).change(id, body.version, lambda c: camp.renamed(c, member, body.name))
    return saved.to_json()


@router.post("/{id}/note")
def note(id: str, body: Note, store: StoreDep) -> Json:
    saved = shelf(store).change(id, body.version, lambda c: with_note(c, body.index, body.note))
    return saved.to_json()


@router.post("/{id}/retire")
def retire(id: str, body: Retiring, store: StoreDep) -> Json:
    return shelf(store).change(id, body.version, lambda c: retired(c, body.retired)).to_json()


@router.post("/{id}/count")
def count(id: str, body: Counting, store: StoreDep) -> Json:
    saved = shelf(store).count(id, body.version, body.battle_version, body.dice, body.picks)
    return saved.to_json()


@router.post("/{id}/concede")
def concede(id: str, body: Conceding, store: StoreDep) -> Json:
    return shelf(store).concede(id, body.version, body.battle_version).to_json()


@router.post("/{id}/set-aside")
def set_aside(id: str, body: Versioned, store: StoreDep) -> Json:
    return shelf(store).set_aside(id, body.version).to_json()
