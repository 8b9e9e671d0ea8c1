import pytest

from lonehand.engine.errors import BadInput, BadSave
from lonehand.engine.setup import Setup
from lonehand.store.errors import NotFound, Stale


def test_a_change_needs_the_version_that_was_read(store):
    deck = store.documents.add("deck", "Éored", {"cards": 1})
    store.documents.put("deck", deck.id, deck.name, {"cards": 2}, deck.version)
    with pytest.raises(Stale, match="Éored"):
        store.documents.put("deck", deck.id, deck.name, {"cards": 3}, deck.version)
    assert store.documents.named("deck", "éORED ").body == {"cards": 2}


def test_deleting_can_be_undone(store):
    deck = store.documents.add("deck", "'; DROP TABLE documents; --", {})
    store.documents.delete("deck", deck.id)
    assert store.documents.all("deck") == []
    with pytest.raises(NotFound):
        store.documents.get("deck", deck.id)
    assert store.documents.restore("deck", deck.id) == deck


def test_a_damaged_document_is_named_and_hides_no_other(store):
    damaged, sound = (store.documents.add("deck", name, {}) for name in ("Torn", "Whole"))
    store.database.rows("UPDATE documents SET body = x'00' WHERE id = ?", damaged.id)
    assert store.documents.all("deck") == [sound]
    with pytest.raises(BadSave, match="'Torn' is damaged"):
        store.documents.get("deck", damaged.id)


@pytest.mark.parametrize("name", ["", " \n", "x" * 201])
def test_a_name_is_neither_empty_nor_endless(store, name):
    with pytest.raises(BadInput, match="name"):
        store.documents.add("deck", name, {})


def test_a_failed_inner_transaction_is_undone_alone(store):
    with store.transaction():
        store.documents.add("deck", "Kept", {})
        with pytest.raises(KeyError), store.transaction():
            store.documents.add("deck", "Dropped", {})
            raise KeyError
    assert [deck.name for deck in store.documents.all("deck")] == ["Kept"]


def test_saved_names_in_a_set_up_become_their_content(store):
    cards = {"heroes": ["01001"], "cards": {"01013": 3}}
    store.documents.add("deck", "Guards", cards)
    tiles = store.documents.add("tile-set", "Mine", {"text": "# none"})
    setup = store.resolve(Setup("", options={"deck": "guards", "content": [tiles.id]}))
    assert setup.options["deck"] == {"name": "Guards", **cards}
    assert setup.options["content"] == [{"name": "Mine", "text": "# none"}]
    with pytest.raises(BadInput, match="Did you mean 'Mine'"):
        store.resolve(Setup("", options={"content": ["Mines"]}))
