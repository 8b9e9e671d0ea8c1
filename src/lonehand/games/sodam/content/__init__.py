"""Profiles, tiles, encounter cards, upgrades and scenarios: TOML that a player can override."""

from lonehand.games.sodam.content.packs import built_in, content_of, read_content, resolve_content

__all__ = ["built_in", "content_of", "read_content", "resolve_content"]
