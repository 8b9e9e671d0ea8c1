"""The card game's strategy, for the bots and the adviser."""

from lonehand.engine.game_type import Strategy
from lonehand.games.lotr.bot.evaluation import evaluate
from lonehand.games.lotr.bot.moves import alternatives, candidates, overlooked
from lonehand.games.lotr.bot.outcome_words import outcome
from lonehand.games.lotr.bot.player import Player
from lonehand.games.lotr.bot.wording import begun_by
from lonehand.games.lotr.state import State

STRATEGY = Strategy[State](
    Player,
    candidates,
    evaluate,
    horizon=2,
    playouts=96,
    alternatives=alternatives,
    overlooked=overlooked,
    outcome=outcome,
    begun_by=begun_by,
    finishes=40,
    slight=0.015,
)
