"""A campaign as JSON. Reading checks everything, since a file may come from anywhere."""

from collections.abc import Collection
from typing import Any

from lonehand.engine.campaign import MOST_COUNT, MOST_ENTRIES, note_of, opened, plain
from lonehand.engine.errors import BadInput
from lonehand.engine.fields import MOST_TEXT, Fields
from lonehand.engine.questions import Json
from lonehand.games.sodam.campaign.records import (
    DEAD,
    FATES,
    HEALTHS,
    PURCHASES,
    UPGRADE,
    Campaign,
    Deed,
    Grave,
    Orders,
    Pack,
    Purchase,
    Report,
    content_with,
    packs_json,
)
from lonehand.games.sodam.content.packs import MOST_PACKS
from lonehand.games.sodam.content.records import Content
from lonehand.games.sodam.dungeon.layout import MOST_SPAN, Layout
from lonehand.games.sodam.house_rules import RULEBOOK
from lonehand.games.sodam.warband import Member, Warband, read_warband

FORMAT = 1


def to_json(campaign: Campaign) -> Json:
    return {
        "format": FORMAT,
        **plain(campaign),
        "packs": packs_json(campaign.packs),
        "dead": Warband("", campaign.dead).to_json()["members"],
    }


def from_json(data: Any) -> Campaign:
    table = opened(data, FORMAT)
    packs = tuple(map(_pack, table.tables("packs", MOST_PACKS)))
    content = content_with(packs)
    band = _band(table.table("band"), content)
    dead = tuple(_member(entry, content) for entry in table.tables("dead", MOST_ENTRIES))
    ids = {member.id for member in (*band.members, *dead)}
    orders = table.table("orders")
    campaign = Campaign(
        table.number("seed", 0, 2**63),
        _band(table.table("camp"), content),
        band,
        RULEBOOK.resolve(_words(table, "rules")).specs(),
        packs,
        _purchases(table, ids, content),
        tuple(_report(entry, ids, content) for entry in table.tables("reports", MOST_ENTRIES)),
        dead,
        Orders(orders.text("scenario"), *(_words(orders, key) for key in Orders._fields[1:])),
        table.text("battle", "", MOST_TEXT),
        table.flag("retired"),
    )
    _check_agreement(campaign)
    return campaign


def _check_agreement(campaign: Campaign) -> None:
    if campaign.victory_points < 0:
        raise BadInput("It has spent more Victory Points than it has won.")
    living = {member.id for member in campaign.band.members}
    dead = {member.id for member in campaign.dead}
    died = {d.member for report in campaign.reports for d in report.deeds if d.health == DEAD}
    camped = {member.id for member in campaign.camp.members}
    if dead != died or living & dead or not campaign.hurt <= camped <= living:
        raise BadInput("Its band and its battles disagree about who lives.")


def _pack(entry: Fields) -> Pack:
    if not isinstance(entry.value("text"), str):
        raise entry.mistake("text", "Expected the pack's TOML.")
    return Pack(entry.text("name", most=MOST_TEXT), entry.value("text"))


def _band(table: Fields, content: Content) -> Warband:
    if table.value("members") == []:
        return Warband(
            table.text("name"), (), table.choices("upgrades", "upgrade", content.upgrades)
        )
    return read_warband(table.data, content)


def _member(entry: Fields, content: Content) -> Member:
    return read_warband({"members": [entry.data]}, content).members[0]


def _words(table: Fields, key: str) -> tuple[str, ...]:
    return table.list_of(str, key)


def _purchases(table: Fields, ids: Collection[str], content: Content) -> tuple[Purchase, ...]:
    purchases = []
    for entry in table.tables("purchases", MOST_ENTRIES):
        kind = entry.choice("kind", "purchase", PURCHASES)
        if kind == UPGRADE:
            item = entry.choice("item", "upgrade", content.upgrades)
        else:
            item = entry.choice("item", "profile", content.profiles, "")
        member = entry.choice("member", "dwarf", ids, "" if kind == UPGRADE else None)
        cost = entry.number("cost", 0, MOST_COUNT)
        purchases.append(Purchase(kind, item, member, entry.text("name", ""), cost))
    return tuple(purchases)


def _report(entry: Fields, ids: Collection[str], content: Content) -> Report:
    try:
        layout = Layout.from_json(entry.value("layout"))
        slain = tuple((str(name), int(count)) for name, count in entry.value("slain"))
    except (LookupError, TypeError, ValueError) as error:
        raise entry.mistake("", f"Its map or its tally is malformed ({error}).") from None
    return Report(
        entry.text("scenario"),
        entry.text("title"),
        entry.number("tiles", 0, MOST_COUNT),
        entry.flag("won"),
        tuple(_deed(deed, ids) for deed in entry.tables("deeds", MOST_ENTRIES)),
        entry.text("cause", "", MOST_TEXT),
        entry.number("turns", 0, MOST_COUNT),
        entry.text("game", "", MOST_TEXT),
        entry.text("date", ""),
        _words(entry, "remarks"),
        slain,
        layout,
        tuple(_grave(grave, ids) for grave in entry.tables("graves", MOST_ENTRIES)),
        _purchases(entry, ids, content),
        note_of(entry),
    )


def _deed(entry: Fields, ids: Collection[str]) -> Deed:
    return Deed(
        entry.choice("member", "dwarf", ids),
        entry.choice("fate", "fate", FATES),
        entry.number("kills", 0, MOST_COUNT),
        entry.list_of(int, "dice"),
        entry.choice("health", "health", HEALTHS),
    )


def _grave(entry: Fields, ids: Collection[str]) -> Grave:
    x, y = (entry.number(key, -MOST_SPAN, MOST_SPAN) for key in "xy")
    return Grave(x, y, entry.choice("member", "dwarf", ids, ""))
