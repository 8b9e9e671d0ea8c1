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


def after_the_enemies(t):
    """Go to the player's attacks, as if the enemies had made theirs."""
    t.state.phase_uses.update({f"{enemy.id} attacked": 1 for enemy in t.state.all_engaged})
    t.state.phase = "combat"
    t.game.stack = [("begin_round", ()), ("end_combat_phase", ()), ("next_player_attack", ())]
    t.game.advance()
    return t
