"""Let the card game's `rules` bot play on a Table."""

from lonehand.games.lotr.bot.strategy import STRATEGY


def advice(t):
    """The label of the bot's own move at the open question."""
    return STRATEGY.candidates(t.game)[0].label


def play_phase(t):
    """Let the bot play until the phase is over."""
    phase, player = t.state.phase, STRATEGY.player()
    t.game.play(lambda g, question: player(g, question) if g.state.phase == phase else None)
    return t
