"""How large a scenario's dungeon is, in the words that every page uses."""

from collections.abc import Iterable

from lonehand.engine.questions import Json
from lonehand.engine.words import counted
from lonehand.games.sodam.content.records import Scenario
from lonehand.games.sodam.dungeon.laying import tile_count


def tiles_laid(scenario: Scenario, wanted: int | None) -> int:
    """A scenario with a map of its own lays none."""
    return 0 if scenario.map else tile_count(scenario, wanted)


def size_text(tiles: int) -> str:
    return counted(tiles, "tile") if tiles else "outdoors"


def overruling(scenario: Scenario, wanted: int | None) -> str:
    """What to tell a player who asked for a size that the scenario does not allow."""
    laid = tiles_laid(scenario, wanted)
    if wanted in (None, laid):
        return ""
    where = f"on {size_text(laid)}, not {wanted}" if laid else "outdoors, on a map of its own"
    return f"{scenario.name} is played {where}."


def size_choices(scenarios: Iterable[Scenario]) -> Json:
    """For a form, by id: the `least` and `usual` number of tiles, or the `fixed` size in words."""
    return {
        scenario.id: {"fixed": size_text(tiles_laid(scenario, None))}
        if scenario.map or scenario.fixed_tiles
        else {"least": tile_count(scenario, 1), "usual": scenario.tiles}
        for scenario in scenarios
    }
