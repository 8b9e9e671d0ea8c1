"""Shortcuts to what an ability gains, by the purpose that its card declares."""

from lonehand.games.former_names import keep_names
from lonehand.games.lotr.bot.purposes import fight, quest, support
from lonehand.games.lotr.bot.purposes.register import GAINS, SUITED_WINDOWS

__all__ = ["GAINS", "SUITED_WINDOWS", "fight", "quest", "support"]


keep_names(__name__, {"WINDOWS": "bot.purposes.register:SUITED_WINDOWS"})
