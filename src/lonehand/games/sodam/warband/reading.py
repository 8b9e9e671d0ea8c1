"""A warband from whatever a player brings."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from lonehand.decoding import unfenced
from lonehand.engine.errors import BadInput
from lonehand.games.sodam.content.fields import MOST_NAME, Fields, one_line
from lonehand.games.sodam.content.packs import MOST_BYTES
from lonehand.games.sodam.content.reading import read_profile
from lonehand.games.sodam.content.records import Content, Profile
from lonehand.games.sodam.content.special_rules import SPECIAL_RULES
from lonehand.games.sodam.warband.band import (
    MOST_MEMBERS,
    Member,
    Warband,
    default_warband,
    improved,
    priced,
)
from lonehand.games.sodam.warband.codes import NAMELESS_BAND, read_code


def read_warband(value: Any, content: Content) -> Warband:
    """From nothing (the default band), a code, a link, a file's text, or `Warband.to_json`."""
    if value is None or value == "":
        return default_warband(content)
    if isinstance(value, str):
        if len(value) > MOST_BYTES:
            raise BadInput("A warband may be 1 MB at most.")
        text = unfenced(value.lstrip("\ufeff"))
        if not text.startswith("{"):
            return read_code(text, content)
        try:
            table = json.loads(text)
        except RecursionError:
            raise BadInput("The warband's JSON is nested too deeply.") from None
        except ValueError as error:
            raise BadInput(f"The warband is not valid JSON: {error}.") from None
        return _from_tables(Fields("The warband", "", table), content, from_file=True)
    return _from_tables(Fields("The warband", "", value), content, from_file=False)


def _from_tables(table: Fields, content: Content, from_file: bool) -> Warband:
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
        member = member._replace(upgrades=entry.choices("upgrades", "upgrade", content.upgrades))
        if isinstance(entry.value("profile"), str):
            member = _with_upgrades(member, member.upgrades, entry, content)
        elif from_file:
            member = _with_upgrades(member, _not_yet_in_profile(member, content), entry, content)
        member = member._replace(
            id=entry.id("id", entry.value("id", member.id)),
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


def _with_upgrades(
    member: Member, upgrades: Iterable[str], entry: Fields, content: Content
) -> Member:
    for upgrade in map(content.upgrades.__getitem__, upgrades):
        try:
            if upgrade.scope == "warband":
                raise BadInput(f"{upgrade.name} belongs in the warband's own upgrades.")
            if not member.character:
                raise BadInput(f'{upgrade.name} is for characters: add "character": true.')
            member = member._replace(profile=improved(member.profile, upgrade, content))
        except BadInput as refusal:
            raise entry.mistake("upgrades", str(refusal)) from None
    return member


def _not_yet_in_profile(member: Member, content: Content) -> Sequence[str]:
    """A profile written out in full holds its upgrades, except any added to the file since."""
    if profile := content.profiles.get(member.profile.id):
        with suppress(BadInput):
            for held, upgrade in enumerate(member.upgrades):
                if _numbers(profile) == _numbers(member.profile):
                    return member.upgrades[held:]
                profile = improved(profile, content.upgrades[upgrade], content)
    present = ("", *member.profile.rules)
    return [each for each in member.upgrades if content.upgrades[each].rule not in present]


def _numbers(profile: Profile) -> tuple[int, int, set[str]]:
    return profile.quality, profile.combat, set(profile.rules)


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
