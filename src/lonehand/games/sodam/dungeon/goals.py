"""The former name of `finishing`."""

from lonehand.games.former_names import keep_names

keep_names(__name__, {}, "dungeon.finishing")
