"""The deck list and the deck builder, and the routes behind them."""

from functools import cache
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Base64Bytes, BaseModel

from lonehand import ringsdb
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.decks.built_in import BUILT_IN, PLAYER_CARDS
from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.decks.export import to_o8d, to_text
from lonehand.games.lotr.decks.known_cards import as_messenger, index
from lonehand.games.lotr.decks.pool import boxes_by_product, boxes_of, distinct_name, release_of
from lonehand.games.lotr.decks.reading import account_for, read_deck
from lonehand.games.lotr.decks.report import deck_threat, needs_splash, report, sphere_split
from lonehand.games.lotr.decks.resolve import fully_played, read_named
from lonehand.games.lotr.house_rules import RULEBOOK
from lonehand.games.lotr.packs.catalogue import summary
from lonehand.games.lotr.printed import PLAYER_TYPES, SPHERES, CardType, Printed
from lonehand.games.lotr.rules.parties import deck_cards
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.store.decks import Decks
from lonehand.web.context import StoreDep, download, render

router = APIRouter()

NEW_NAME = "New deck"
ALL_SPHERES = (*SPHERES, "neutral")
TYPE_NAMES = {kind: kind.removeprefix("player-").replace("-", " ") for kind in PLAYER_TYPES}
SHELF = sorted(
    PLAYER_CARDS.values(),
    key=lambda card: (PLAYER_TYPES.index(card.type), ALL_SPHERES.index(card.sphere), card.slug),
)


class DeckBody(BaseModel):
    name: str = ""
    heroes: list[str]
    cards: dict[str, int]

    def deck(self) -> DeckList:
        return fully_played(read_deck(self.model_dump(), NEW_NAME))


class Revision(DeckBody):
    version: int


class Check(BaseModel):
    deck: str | dict[str, Any] | None = None
    rules: list[str] = []
    fourth_hero: str | None = None


class Source(BaseModel):
    """A file's bytes and name, or else pasted text: a list or an address."""

    file: Base64Bytes | None = None
    name: str = ""
    text: str = ""

    def content(self) -> bytes | str:
        if self.file is not None:
            return self.file
        return ringsdb.fetch_deck(self.text) if ringsdb.is_address(self.text) else self.text


class OwnedPacks(BaseModel):
    packs: list[str]


@router.get("/decks")
def list_page(request: Request, store: StoreDep) -> Response:
    return render(
        request,
        "decks/list.html",
        saved=Decks(store).all(),
        built_in=BUILT_IN.values(),
        printed=PLAYER_CARDS,
        shelf=SHELF,
        types=TYPE_NAMES,
        threat=lambda deck: deck_threat(deck, RULEBOOK.resolve(["splash"] * needs_splash(deck))),
        sphere_split=sphere_split,
    )


@router.get("/decks/{id}")
def builder_page(id: str, request: Request, store: StoreDep) -> Response:
    decks = Decks(store)
    blank = {"id": "", "version": 0, **DeckList(NEW_NAME, (), {}).to_json()}
    return render(
        request,
        "decks/builder.html",
        deck=blank if id == "new" else decks.get(id).to_json(),
        shelf=_shelf(),
        spheres=ALL_SPHERES,
        types=TYPE_NAMES.values(),
        traits=sorted({trait for card in SHELF for trait in card.traits}),
        keywords=sorted({_unnumbered(word) for card in SHELF for word in card.keywords}),
        products=boxes_by_product(),
        quests=[(quest, release_of(quest.pack)) for quest in SCENARIOS.values()],
        owned=decks.owned_packs(),
    )


@cache
def _shelf() -> list[Json]:
    return list(map(_on_the_shelf, SHELF))


def _on_the_shelf(card: Printed) -> Json:
    """What the builder draws a card from. `Card` in tile.js describes it."""
    text = TEXTS[card.code]
    return {
        "code": card.code,
        "name": card.name,
        "label": distinct_name(card),
        "type": TYPE_NAMES[card.type],
        "sphere": card.sphere,
        "boxes": boxes_of(card),
        "release": release_of(card.pack),
        "unique": card.unique,
        "cost": ("X" if card.x_cost else card.cost) if deck_cards({card.code: 1}) else None,
        "stats": [card.willpower, card.attack, card.defence, card.hit_points],
        "questPoints": card.quest_points,
        "traits": card.traits,
        "keywords": card.keywords,
        "summary": summary(card.code),
        "limit": 1 if card.type is CardType.CONTRACT else card.deck_limit,
        "mostHeroes": text.most_heroes,
        "promotes": text.promotes,
        "canBeMessenger": as_messenger(index().by_code[card.code]) is not None,
    }


def _unnumbered(keyword: str) -> str:
    return keyword.split()[0]


@router.post("/api/decks/check")
def check(body: Check, store: StoreDep) -> Json:
    setup = store.resolve(Setup("lotr", rules=tuple(body.rules), options={"deck": body.deck}))
    reading = read_named(setup.options["deck"])
    return report(reading, RULEBOOK.resolve(setup.rules), body.fourth_hero)


@router.post("/api/decks/read")
def read(source: Source) -> Json:
    """Saves nothing: the player first decides about the cards that we do not play."""
    reading, lines, choices = account_for(source.content(), source.name)
    return {
        "deck": reading.played_part().to_json(),
        "unplayed": [card._asdict() for card in reading.unplayed],
        "choices": [
            {**choice._asdict(), "options": [option._asdict() for option in choice.options]}
            for choice in choices
        ],
        "warnings": reading.warnings,
        "lines": [line._asdict() for line in lines],
    }


@router.put("/api/decks/owned-packs")
def set_owned_packs(body: OwnedPacks, store: StoreDep) -> OwnedPacks:
    Decks(store).set_owned_packs(body.packs)
    return body


@router.post("/api/decks")
def add(body: DeckBody, store: StoreDep) -> Json:
    return Decks(store).add(body.deck()).to_json()


@router.put("/api/decks/{id}")
def replace(id: str, body: Revision, store: StoreDep) -> Json:
    return Decks(store).replace(id, body.version, body.deck()).to_json()


@router.delete("/api/decks/{id}")
def delete(id: str, store: StoreDep) -> Json:
    Decks(store).delete(id)
    return {"id": id}


@router.post("/api/decks/{id}/restore")
def restore(id: str, store: StoreDep) -> Json:
    return Decks(store).restore(id).to_json()


@router.get("/api/decks/{id}/export.{suffix}")
def export(id: str, suffix: Literal["o8d", "txt"], store: StoreDep) -> Response:
    deck = Decks(store).get(id).deck
    if suffix == "o8d":
        return download(to_o8d(deck), deck.name, ".o8d", "application/octgn")
    return download(to_text(deck), deck.name, ".txt", "text/plain")
