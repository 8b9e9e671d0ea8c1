"""Core Set: Gandalf."""

from lonehand.games.lotr.abilities import ANY, ITSELF, Choice, Use
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.table import enemies
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import ENTERS_PLAY, ROUND_ENDS
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.targets import can_draw

GANDALF = card(
    "01073",
    "On entering play: draw 3, deal 4 damage to an enemy, or lower your threat by 5. "
    "He is discarded when the round ends.",
)


def gandalfs_gifts(g: Game, use: Use) -> dict[str, Choice]:
    gifts = {}
    if g.state.threat:
        gifts["threat"] = Choice("Lower your threat by 5", "threat")
    if can_draw(g, use):
        gifts["draw"] = Choice("Draw 3 cards", "draw")
    for enemy in enemies(g):
        gifts[f"damage:{enemy.id}"] = Choice(f"4 damage to {enemy.name}", enemy, enemy.id)
    return gifts


@GANDALF.response(ENTERS_PLAY, ITSELF, "gift", size=4, when=gandalfs_gifts, obvious=True)
def gandalf(g: Game, use: Use) -> None:
    gift = g.ask(Kind.GIFT, "What does Gandalf bring?", gandalfs_gifts(g, use), use).value
    if gift == "threat":
        change_threat(g, -5, use.card)
    elif gift == "draw":
        draw(g, 3)
    else:
        deal_damage(g, [gift], 4, use.card)


@GANDALF.forced(ROUND_ENDS, ANY)
def gandalf_departs(g: Game, use: Use) -> None:
    leave_play(g, [use.card])
