"""The player's saved decks, and the packs that they own."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.questions import Json
from lonehand.games.lotr.decks.built_in import BUILT_IN, find_built_in
from lonehand.games.lotr.decks.decklist import DeckList
from lonehand.games.lotr.decks.listing import LONGEST_NAME
from lonehand.games.lotr.decks.pool import STARTER_DECKS
from lonehand.games.lotr.decks.reading import read_deck
from lonehand.games.lotr.decks.resolve import fully_played
from lonehand.games.lotr.printed import PACKS
from lonehand.store import Store, preferences
from lonehand.store.documents import Document

KIND = "deck"
_BOXES = (*PACKS.values(), *STARTER_DECKS)
_OWNED_PACKS = (preferences.KIND, preferences.OWNED_PACKS)


class SavedDeck(NamedTuple):
    id: str
    # 0 for a built-in deck, which cannot be changed.
    version: int
    deck: DeckList

    def to_json(self) -> Json:
        return {"id": self.id, "version": self.version, **self.deck.to_json()}


class Decks:
    """A saved deck holds only cards that we play, but may be a draft that lacks heroes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._documents = store.documents

    def all(self) -> list[SavedDeck]:
        """Latest first. A damaged deck hides no other."""
        decks = []
        for document in self._documents.all(KIND):
            with suppress(BadInput):
                decks.append(_saved(document))
        return decks

    def get(self, id: str) -> SavedDeck:
        """A saved or built-in deck."""
        if id in BUILT_IN:
            return SavedDeck(id, 0, BUILT_IN[id].deck)
        return _saved(self._documents.get(KIND, id))

    def add(self, deck: DeckList) -> SavedDeck:
        with self._store.transaction():
            return _saved(self._documents.add(KIND, self._free_name(deck.name), _body(deck)))

    def replace(self, id: str, version: int, deck: DeckList) -> SavedDeck:
        with self._store.transaction():
            self._documents.get(KIND, id)
            name = self._free_name(deck.name, own_id=id)
            return _saved(self._documents.put(KIND, id, name, _body(deck), version))

    def delete(self, id: str) -> None:
        self._documents.delete(KIND, id)

    def restore(self, id: str) -> SavedDeck:
        with self._store.transaction():
            restored = _saved(self._documents.restore(KIND, id))
            return self.replace(id, restored.version, restored.deck)

    def owned_packs(self) -> list[str]:
        saved = self._documents.find(*_OWNED_PACKS)
        return list(saved.body["packs"] if saved else _BOXES)

    def set_owned_packs(self, packs: Iterable[str]) -> None:
        owned = list(dict.fromkeys(packs))
        for pack in owned:
            if pack not in _BOXES:
                raise unknown("pack", pack, _BOXES)
        self._documents.put(*_OWNED_PACKS, "Owned packs", {"packs": owned})

    def _free_name(self, wanted: str, own_id: str = "") -> str:
        """A name says which deck to play, so no two decks share one."""
        others = (each for each in self._documents.all(KIND) if each.id != own_id)
        taken = {each.name.casefold() for each in others}
        name, numbers = wanted, count(2)
        while name.casefold() in taken or find_built_in(name):
            suffix = f" ({next(numbers)})"
            name = wanted[: LONGEST_NAME - len(suffix)].rstrip() + suffix
        return name


def check_document(body: Json) -> None:
    _deck("", body)


def _deck(name: str, body: Json) -> DeckList:
    if not (isinstance(body, dict) and body.keys() == {"heroes", "cards"}):
        raise BadInput('A saved deck must hold "heroes" and "cards".')
    return fully_played(read_deck({**body, "name": name}))


def _saved(document: Document) -> SavedDeck:
    return SavedDeck(document.id, document.version, _deck(document.name, document.body))


def _body(deck: DeckList) -> Json:
    if not (deck.heroes or deck.cards):
        raise BadInput("The deck is empty. Add a hero or a card first.")
    return {"heroes": list(deck.heroes), "cards": dict(deck.cards)}
