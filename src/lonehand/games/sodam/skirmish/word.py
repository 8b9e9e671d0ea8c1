"""The former name of `overruling`."""

from lonehand.games.former_names import keep_names

keep_names(__name__, {}, "skirmish.overruling")
