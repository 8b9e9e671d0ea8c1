"""The request bodies that several routes share."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from lonehand.engine.luck import fresh_seed
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games import game_type

MOST_LISTED = 500

Word = Annotated[str, Field(max_length=200)]
Words = Annotated[list[Word], Field(max_length=MOST_LISTED)]
Preferences = Annotated[dict[Word, bool | int | Word | Words], Field(max_length=50)]


class Body(BaseModel):
    # A misspelt field would otherwise start a different game from the one that was meant.
    model_config = ConfigDict(extra="forbid")


class NewGame(Body):
    game: Word
    scenario: Word | None = None
    rules: Words | None = None
    seed: StrictInt | None = None
    table: bool | None = None
    supply: Words | None = None
    preferences: Preferences | None = None
    deck: str | Json | None = None
    fourth_hero: Word | None = None
    partners: Annotated[list[str | Json], Field(max_length=MOST_LISTED)] | None = None
    bot_seats: Annotated[list[StrictInt], Field(max_length=MOST_LISTED)] | None = None
    tiles: StrictInt | None = None
    warband: str | Json | None = None
    content: Annotated[list[Word | Json], Field(max_length=20)] | None = None
    options: Json = {}

    def setup(self) -> Setup:
        named = {"deck", "fourth_hero", "partners", "bot_seats", "tiles", "warband", "content"}
        everything = game_type(self.game).chance_kinds if self.table else ()
        return Setup(
            self.game,
            self.scenario or "",
            tuple(self.rules or ()),
            fresh_seed() if self.seed is None else self.seed,
            tuple(everything if self.supply is None else self.supply),
            self.options | self.model_dump(include=named, exclude_none=True),
        )


class Versioned(Body):
    version: StrictInt
