"""Replaces the names of saved decks, tile sets and workshop rules in a set-up by their content."""

from typing import Any

from lonehand.engine.errors import unknown
from lonehand.engine.setup import Setup
from lonehand.games import game_type
from lonehand.store.documents import Document, Documents


def resolve(documents: Documents, setup: Setup) -> Setup:
    options = dict(setup.options)
    if "deck" in options:
        options["deck"] = _deck(documents, options["deck"])
    if isinstance(options.get("partners"), list | tuple):
        options["partners"] = [_partner(documents, partner) for partner in options["partners"]]
    if isinstance(options.get("content"), list):
        options["content"] = [_pack(documents, pack) for pack in options["content"]]
    return setup._replace(rules=_rules(documents, setup), options=options)


def _rules(documents: Documents, setup: Setup) -> tuple[str, ...]:
    if not setup.rules or not game_type(setup.game).rulebook.missing(setup.rules):
        return setup.rules
    from lonehand.store.workshop import Workshop

    return Workshop(documents).define(setup.game, setup.rules)


def _deck(documents: Documents, deck: Any) -> Any:
    if isinstance(deck, str) and (saved := _saved(documents, "deck", deck)):
        return {"name": saved.name, "heroes": saved.body["heroes"], "cards": saved.body["cards"]}
    return deck


def _partner(documents: Documents, partner: Any) -> Any:
    if isinstance(partner, dict) and "deck" in partner:
        return {**partner, "deck": _deck(documents, partner["deck"])}
    return _deck(documents, partner)


def _pack(documents: Documents, pack: Any) -> Any:
    if not isinstance(pack, str):
        return pack
    saved = _saved(documents, "tile-set", pack)
    if saved is None:
        from lonehand.games.sodam.content.packs import ENEMIES, enemy_pack

        if pack in ENEMIES:
            return enemy_pack(pack)
        names = [tile_set.name for tile_set in documents.all("tile-set")]
        raise unknown("tile set", pack, [*names, *ENEMIES])
    return {"name": saved.name, "text": saved.body["text"]}


def _saved(documents: Documents, kind: str, name: str) -> Document | None:
    if not name.isprintable():
        return None
    return documents.find(kind, name) or documents.named(kind, name)
