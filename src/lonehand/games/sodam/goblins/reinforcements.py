"""Who joins the enemy as a battle goes on."""

from lonehand.games.sodam import hooks
from lonehand.games.sodam.events import CardDealt
from lonehand.games.sodam.goblins import encounters
from lonehand.games.sodam.scenarios.goals import RECOVERY
from lonehand.games.sodam.state import Battle

GARRISON = 2  # the dwarves it takes to hold a cleared tile in a recovery


def reinforce(g: Battle) -> None:
    """What a scenario adds at the start of the goblins' turn."""
    s = g.state
    if s.pile:
        g.then(encounters.draw_pursuers)
    if s.goal == RECOVERY:
        dwarves, goblins = ([s.board.tile_of[s.at[f]] for f in side] for side in s.sides)
        for tile in s.layout.rooms:
            cleared = tile not in s.facedown and tile not in goblins
            if cleared and dwarves.count(tile) < GARRISON and encounters.deal_card(g, tile):
                g.emit(CardDealt(tile, s.layout.tiles[tile].label))
    g.rules.apply(hooks.GOBLIN_TURN_BEGINS, None, g)
