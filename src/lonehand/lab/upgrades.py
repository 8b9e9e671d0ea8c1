"""The campaign's upgrades as values to vary: "Marching Song", "Weapon Drill for Drar"."""

from contextlib import suppress

from lonehand.engine.errors import BadInput, unknown
from lonehand.engine.questions import Json
from lonehand.engine.setup import Setup
from lonehand.games.sodam.content.packs import read_content
from lonehand.games.sodam.content.records import Content, Upgrade
from lonehand.games.sodam.warband import Warband, read_warband


def upgrade_names(setup: Setup) -> list[str]:
    """Every upgrade that the set-up's band could gain."""
    band, content = _band(setup)
    names = []
    for name, _, upgrade, member in _offers(band, content):
        with suppress(BadInput):
            band.upgraded(upgrade, content, member)
            names.append(name)
    return names


def upgraded_band(setup: Setup, wanted: str) -> Json:
    """An upgrade goes by its name or its id."""
    band, content = _band(setup)
    for *names, upgrade, member in _offers(band, content):
        if wanted.casefold() in (name.casefold() for name in names):
            return band.upgraded(upgrade, content, member).to_json()
    raise unknown("upgrade", wanted, upgrade_names(setup))


def _band(setup: Setup) -> tuple[Warband, Content]:
    content = read_content(setup.options.get("content") or [])
    return read_warband(setup.options.get("warband"), content), content


def _offers(band: Warband, content: Content) -> list[tuple[str, str, Upgrade, str | None]]:
    anyone: list[tuple[str, str | None]] = [("", None)]
    characters = [(f" for {each.name}", each.id) for each in band.members if each.character]
    return [
        (upgrade.name + whose, upgrade.id + whose, upgrade, member)
        for upgrade in content.upgrades.values()
        for whose, member in (anyone if upgrade.scope == "warband" else characters)
    ]
