"""A campaign as JSON. Reading checks everything, since a file may come from anywhere."""

from typing import Any

from lonehand.engine.campaign import MOST_COUNT, MOST_ENTRIES, note_of, opened, plain
from lonehand.engine.errors import BadInput
from lonehand.engine.fields import MOST_TEXT, Fields
from lonehand.engine.questions import Json
from lonehand.games.lotr import carried
from lonehand.games.lotr.campaign.records import (
    PATHS,
    Campaign,
    Company,
    Log,
    Orders,
    Player,
    Report,
)
from lonehand.games.lotr.carried import BOONS_AND_BURDENS, CHARACTERS, MOST_POINTS
from lonehand.games.lotr.decks.resolve import playable_deck
from lonehand.games.lotr.printed import PRINTED, Keyword
from lonehand.games.lotr.state import MOST_SEATS

FORMAT = 1

_UNBOUND = [code for code in BOONS_AND_BURDENS if Keyword.PERMANENT not in PRINTED[code].keywords]


def to_json(campaign: Campaign) -> Json:
    return {"game": campaign.game_name, "format": FORMAT, **plain(campaign)}


def from_json(data: Any) -> Campaign:
    table = opened(data, FORMAT)
    orders = table.table("orders")
    campaign = Campaign(
        table.number("seed", 0, 2**63),
        table.choice("path", "campaign", PATHS),
        table.flag("expert"),
        table.choices("legacy", "boon", _UNBOUND),
        tuple(map(_report, table.tables("reports", MOST_ENTRIES))),
        Orders(
            tuple(map(_player, orders.tables("players", MOST_SEATS))),
            orders.list_of(str, "rules"),
            orders.list_of(str, "supply"),
        ),
        table.text("battle", "", MOST_TEXT),
        table.flag("retired"),
    )
    _check_agreement(campaign)
    return campaign


def _check_agreement(campaign: Campaign) -> None:
    to_come = [part.scenario for part in campaign.parts]
    for report in campaign.reports:
        if [report.scenario] != to_come[:1]:
            raise BadInput("Its quests are not in the campaign's order.")
        to_come = to_come[report.won :]
    seats = len(campaign.orders.players)
    if campaign.battle and not (to_come and seats):
        raise BadInput("It is waiting on a quest that it could not have begun.")
    if any(not 0 < len(report.log.parties) == seats for report in campaign.victories):
        raise BadInput("Its log and its players disagree about how many play.")


def _player(entry: Fields) -> Player:
    return Player(
        playable_deck(entry.table("deck").data),
        entry.text("source", "", MOST_TEXT),
        entry.flag("bot"),
        entry.choices("healed", "hero", CHARACTERS),
        entry.choices("left_out", "boon", _UNBOUND),
    )


def _report(entry: Fields) -> Report:
    return Report(
        entry.text("scenario"),
        entry.text("title"),
        entry.flag("won"),
        tuple(map(_company, entry.tables("companies", MOST_SEATS))),
        entry.text("cause", "", MOST_TEXT),
        entry.number("rounds", 0, MOST_COUNT),
        entry.number("score", -MOST_COUNT, MOST_COUNT),
        entry.text("game", "", MOST_TEXT),
        entry.text("date", ""),
        entry.list_of(str, "remarks"),
        _log(entry.table("log")),
        note_of(entry),
    )


def _company(entry: Fields) -> Company:
    return Company(
        entry.text("deck", "", MOST_TEXT),
        entry.choices("heroes", "hero", CHARACTERS),
        entry.flag("bot"),
        entry.number("penalty", 0, MOST_POINTS),
    )


def _log(table: Fields) -> Log:
    parties = [Fields("", table.path, {"parties": p}) for p in table.list_of(list, "parties")]
    return Log(
        tuple(party.choices("parties", "hero", CHARACTERS) for party in parties),
        table.choices("fallen", "hero", CHARACTERS),
        carried.read_pool(table, len(parties)),
        table.number("penalty", 0, MOST_POINTS),
        carried.read_points(table, "healing", len(parties)),
        carried.read_wounds(table),
        carried.read_prisoner(table),
        table.choices("legacy", "boon", _UNBOUND),
    )
