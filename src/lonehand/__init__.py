"""Lonehand: a referee and house-rule lab for solo tabletop games."""

__version__ = "0.1.0"
