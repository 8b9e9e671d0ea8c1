"""A house rule for the card game. Try it: lonehand serve --plugin examples/breather.py"""

from lonehand import HouseRule, Setting
from lonehand.games.lotr import hooks

breather = HouseRule(
    game="lotr",
    name="breather",
    title="Breather",
    description="Every few rounds, your threat does not rise in the refresh phase.",
    source="Lonehand's manual",
    settings=(Setting("every", 3, "Rounds from one breather to the next", low=1, high=10),),
)


@breather.on(hooks.REFRESH_THREAT)
def hold_threat(settings, rise, game):
    return 0 if game.state.round % settings["every"] == 0 else rise


@breather.on(hooks.ROUND_BEGINS)
def count_breather(settings, _, game):
    if game.state.round % settings["every"] == 0:
        game.used("breather")
