"""The set-up form, made from a game's own records of scenarios, house rules and chance."""

from itertools import combinations
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from lonehand import games
from lonehand.engine.errors import BadInput
from lonehand.engine.questions import Json
from lonehand.engine.words import counted
from lonehand.games import game_type
from lonehand.games.lotr.decks.built_in import BUILT_IN
from lonehand.games.lotr.decks.partners import table_warnings
from lonehand.games.lotr.decks.win_rates import suggestions
from lonehand.games.lotr.printed import PRINTED
from lonehand.games.lotr.scenarios import SCENARIOS
from lonehand.games.lotr.state import MOST_SEATS
from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.dungeon.sizes import size_choices
from lonehand.store import Store, preferences
from lonehand.store.decks import Decks
from lonehand.store.errors import NotFound
from lonehand.store.tile_sets import TileSets
from lonehand.store.workshop import Workshop, example_rules
from lonehand.web.bodies import NewGame
from lonehand.web.context import StoreDep, render
from lonehand.web.quest_picker import quests_by_product

router = APIRouter()


class Choices(BaseModel):
    """The form's fields as last submitted, by name."""

    fields: Annotated[dict[str, list[str]], Field(max_length=500)]


def _memory_id(game: str) -> str:
    if game not in games.NAMES:
        raise NotFound(f"There is no game named {game[:80]!r}.")
    return preferences.LAST_SETUP + game


def _decks(store: Store) -> list[Json]:
    own = [(saved.id, saved.deck, "") for saved in Decks(store).all()]
    ours = [(each.id, each.deck, each.description) for each in BUILT_IN.values()]
    return [
        {
            "id": deck_id,
            "name": deck.name,
            "description": description or f"Your deck of {counted(deck.size, 'card')}.",
            "partner": BUILT_IN[deck_id].partner if deck_id in BUILT_IN else "",
            "heroes": [PRINTED[code] for code in deck.heroes if code in PRINTED],
        }
        for deck_id, deck, description in (*own, *ours)
    ]


def _card_choices(store: Store) -> Json:
    pairs = [pair for pair in combinations(BUILT_IN.values(), 2) if pair[0].partner == pair[1].id]
    owned = set(Decks(store).owned_packs())
    return {
        "suggested": {quest: suggestions(quest, owned) for quest in SCENARIOS},
        "products": quests_by_product(store.history.tallies("lotr")),
        "decks": _decks(store),
        "pairs": pairs,
        "most_seats": MOST_SEATS,
    }


def _dungeon_choices(store: Store) -> Json:
    tile_sets = TileSets(store.documents).offered()
    added = [scenario for each in tile_sets for scenario in each.scenarios]
    return {"tile_sets": tile_sets, "sizes": size_choices([*added, *built_in().scenarios.values()])}


@router.get("/new/{game}")
def form(request: Request, store: StoreDep, game: str) -> Response:
    last = store.documents.find(preferences.KIND, _memory_id(game))
    own = _card_choices(store) if game == "lotr" else _dungeon_choices(store)
    kind = game_type(game)
    return render(
        request,
        f"setup/{game}.html",
        game=kind,
        rules=[*kind.rulebook, *(saved.rule for saved in Workshop(store.documents).own(game))],
        examples=[saved.rule for saved in example_rules(game)],
        last=last.body if last else None,
        **own,
    )


@router.post("/api/decks/check-table")
def check_table(body: NewGame, store: StoreDep) -> Json:
    """Why these players could not start together, and what they should know if they do."""
    setup, problem = store.resolve(body.setup()), None
    try:
        game_type(setup.game).resolve(setup)
    except BadInput as refusal:
        problem = str(refusal)
    return {"problem": problem, "warnings": table_warnings(setup.options)}


@router.put("/api/last-setup/{game}")
def remember(game: str, choices: Choices, store: StoreDep) -> Json:
    return store.documents.put(
        preferences.KIND, _memory_id(game), "Last set-up", choices.fields
    ).body
