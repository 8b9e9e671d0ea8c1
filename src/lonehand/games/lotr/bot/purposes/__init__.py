"""What using an ability gains, by the purpose that its card declares."""

from lonehand.games.lotr.bot.purposes import fight, quest, support
from lonehand.games.lotr.bot.purposes.register import GAINS, WINDOWS

__all__ = ["GAINS", "WINDOWS", "fight", "quest", "support"]
