"""The reader of the tables that a player wrote, which both games use."""

from lonehand.engine.fields import MOST_NAME, MOST_TEXT, Fields, one_line

__all__ = ["MOST_NAME", "MOST_TEXT", "Fields", "one_line"]
