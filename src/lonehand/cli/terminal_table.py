"""Each game's table, drawn in text from the same view that the pages get."""

from rich.console import RenderableType
from rich.pretty import Pretty

from lonehand.engine.questions import Json


def draw_table(game: str, view: Json) -> RenderableType:
    return Pretty(view)
