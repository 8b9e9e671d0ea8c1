"""What every game's campaign has in common, and what a game supplies for its own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from lonehand.engine.errors import BadInput
from lonehand.engine.fields import Fields, one_line
from lonehand.engine.game import Game
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup

MOST_NOTE = 2000
MOST_ENTRIES = 5000
MOST_COUNT = 10**6


class Campaign(Protocol):
    """A named tuple. `battle` is the id of the game that it waits on, if any."""

    @property
    def game_name(self) -> str: ...

    @property
    def battle(self) -> str: ...

    @property
    def reports(self) -> Sequence[Any]:
        """One for each counted game: a record with a `game` id and the player's `note`."""

    def check_in_camp(self) -> None:
        """Raises BadInput unless it is between games and can go on."""


C = TypeVar("C", bound=Campaign)


class Finished(NamedTuple):
    """A stored game whose result is to be counted, with any luck that the player supplies."""

    game: Game[Any]
    id: str = ""
    date: str = ""
    remarks: tuple[str, ...] = ()  # its circumstances, such as "Edited"
    log: Sequence[Json] = ()
    dice: Mapping[str, Sequence[int]] = {}
    picks: Mapping[str, str] = {}


@dataclass(frozen=True)
class CampaignType(Generic[C]):
    episode: str  # what it calls one game
    to_json: Callable[[C], Json]
    # Checks everything, since a file may come from anywhere, and raises BadInput.
    from_json: Callable[[Json], C]
    # How it stands, for outside programs.
    summary: Callable[[C], Json]
    # The campaign after this game, waiting on none.
    counted: Callable[[C, Finished], C]
    # A step that ends a game as a defeat.
    concede: Callable[[Game[Any]], None]
    # A set-up without whatever only a campaign can bring to it.
    standalone: Callable[[Setup], Setup] = lambda setup: setup


def replaced(campaign: C, **changes: Any) -> C:
    """A protocol cannot describe a named tuple's `_replace`."""
    return cast(C, cast(Any, campaign)._replace(**changes))


def with_note(campaign: C, index: int, note: str) -> C:
    """The player's own account of a game, for the chronicle."""
    if not 0 <= index < len(campaign.reports):
        raise BadInput("The chronicle has no such chapter.")
    if len(note) > MOST_NOTE:
        raise BadInput(f"An account is up to {MOST_NOTE} characters.")
    reports = list(campaign.reports)
    reports[index] = reports[index]._replace(
        note="\n".join(map(one_line, note.split("\n"))).strip()
    )
    return replaced(campaign, reports=tuple(reports))


def retired(campaign: C, retire: bool = True) -> C:
    if retire:
        campaign.check_in_camp()
    return replaced(campaign, retired=retire)


def plain(value: Any) -> Any:
    """Records within records, as JSON."""
    if hasattr(value, "to_json"):
        return value.to_json()
    if hasattr(value, "_asdict"):
        return {key: plain(item) for key, item in value._asdict().items()}
    return [plain(item) for item in value] if isinstance(value, tuple) else value


def opened(data: Any, newest_format: int) -> Fields:
    table = Fields("", "", data)
    if table.number("format", 1, MOST_COUNT) > newest_format:
        raise BadInput("It was saved by a newer release of Lonehand.")
    return table


def note_of(report: Fields) -> str:
    report.text("note", "", MOST_NOTE)  # checked only: reading it as text would join its lines
    return str(report.value("note", ""))
