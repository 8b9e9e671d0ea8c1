"""What using an ability gains, by the purpose that its card declares."""

from lonehand.games.lotr.bot.purposes import fight, quest, support
from lonehand.games.lotr.bot.purposes.register import FREE, PURPOSES

__all__ = ["FREE", "PURPOSES", "fight", "quest", "support"]
