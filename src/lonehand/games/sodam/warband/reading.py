"""A warband from whatever a player brings."""

import json
from typing import Any

from lonehand.engine.errors import BadInput
from lonehand.games.sodam.content.fields import MOST_NAME, Fields, one_line
from lonehand.games.sodam.content.packs import MOST_BYTES
from lonehand.games.sodam.content.reading import read_profile
from lonehand.games.sodam.content.records import Content, Profile
from lonehand.games.sodam.content.special_rules import SPECIAL_RULES
from lonehand.games.sodam.warband.band import MOST_MEMBERS, Warband, default_warband, priced
from lonehand.games.sodam.warband.codes import NAMELESS_BAND, read_code


def read_warband(value: Any, content: Content) -> Warband:
    """From nothing (the default band), a code, a link, a file's text, or `Warband.to_json`."""
    if value is None or value == "":
        return default_warband(content)
    if isinstance(value, str):
        if len(value) > MOST_BYTES:
            raise BadInput("A warband may be 1 MB at most.")
        text = value.lstrip("\ufeff").strip()
        if not text.startswith("{"):
            return read_code(text, content)
        try:
            value = json.loads(text)
        except RecursionError:
            raise BadInput("The warband's JSON is nested too deeply.") from None
        except ValueError as error:
            raise BadInput(f"The warband is not valid JSON: {error}.") from None
    return _from_tables(Fields("The warband", "", value), content)


def _from_tables(table: Fields, content: Content) -> Warband:
    table.only("name", "members", "upgrades", "pools")
    for_band = [key for key, upgrade in content.upgrades.items() if upgrade.scope == "warband"]
    pools = table.table("pools")
    pools.only(*(rule.id for rule in SPECIAL_RULES.values() if rule.pool))
    band = Warband(
        table.text("name", NAMELESS_BAND),
        upgrades=tuple(dict.fromkeys(table.choices("upgrades", "warband upgrade", for_band))),
        pools=tuple((rule, pools.number(rule, 0, 999_999)) for rule in pools.data),
    )
    for entry in table.tables("members", MOST_MEMBERS):
        entry.only("id", "name", "profile", "character", "upgrades", "written")
        name, character = entry.text("name", ""), entry.flag("character")
        member = band.recruit(_profile(entry, content), name, character).members[-1]
        member = member._replace(
            id=entry.id("id", entry.value("id", member.id)),
            upgrades=entry.choices("upgrades", "upgrade", content.upgrades),
            written=_written(entry, member.profile),
        )
        if any(other.id == member.id for other in band.members):
            raise entry.mistake("id", f"Two figures have the id {member.id!r}.")
        band = band._replace(members=(*band.members, priced(member, content.costs)))
    if not band.members:
        raise table.mistake("members", "A warband needs at least one figure.")
    return band


def _profile(entry: Fields, content: Content) -> Profile:
    if isinstance(entry.value("profile"), str):
        return content.profiles[entry.choice("profile", "profile", content.profiles)]
    table = entry.table("profile")
    numbers = {key: value for key, value in table.data.items() if key not in ("id", "points")}
    profile_id = table.id("id", table.value("id"))
    return read_profile(profile_id, Fields(table.file, table.path, numbers), content.costs)


def _written(entry: Fields, profile: Profile) -> tuple[tuple[str, str], ...]:
    pairs = entry.value("written", ())
    if not isinstance(pairs, list | tuple) or not all(
        isinstance(pair, list | tuple) and [type(part) for part in pair] == [str, str]
        for pair in pairs
    ):
        raise entry.mistake("written", "Expected a list of [rule, text] pairs.")
    written = {
        entry.among("written", "special rule", SPECIAL_RULES, rule): one_line(text[:MOST_NAME])
        for rule, text in pairs
    }
    for rule in written:
        if SPECIAL_RULES[rule].played and rule not in profile.rules:
            raise entry.mistake("written", f"The profile lacks {rule!r}.")
    return tuple(written.items())
