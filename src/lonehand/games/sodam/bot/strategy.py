"""How the dungeon is played well."""

from lonehand.engine.game_type import Strategy
from lonehand.games.sodam.bot.candidates import begun_by, candidates
from lonehand.games.sodam.bot.command import by_card
from lonehand.games.sodam.bot.evaluation import evaluate
from lonehand.games.sodam.bot.outcome_words import outcome
from lonehand.games.sodam.bot.player import Player

STRATEGY = Strategy(
    Player,
    candidates,
    evaluate,
    horizon=1,
    playouts=600,
    script=by_card,
    outcome=outcome,
    begun_by=begun_by,
    finishes=12,
)
