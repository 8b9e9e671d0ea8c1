"""The player's dwarves: their points, their upgrades and the codes that carry them."""

from lonehand.games.sodam.warband.band import Member, Warband, default_warband, improved
from lonehand.games.sodam.warband.reading import read_warband

__all__ = ["Member", "Warband", "default_warband", "improved", "read_warband"]
