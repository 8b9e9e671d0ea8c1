"""What each game shows on the campaign pages: a module a game, each with `PAGES`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lonehand.store import Store
from lonehand.store.campaigns import SavedCampaign
from lonehand.store.saved_game import SavedGame

Values = dict[str, Any]


class Pages(NamedTuple):
    folder: str  # of its camp.html and story.html
    # For the chronicle, and for the camp too.
    story: Callable[[SavedCampaign[Any]], Values]
    # For the camp, given the game that it waits on.
    camp: Callable[[Store, SavedCampaign[Any], SavedGame | None], Values]
    # What the chronicle as one file has to carry.
    styles: tuple[str, ...]
    sprite: str = ""
