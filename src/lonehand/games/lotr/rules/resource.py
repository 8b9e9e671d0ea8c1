"""The resource and planning phases."""

from lonehand.engine.steps import planned
from lonehand.games.lotr import aspects
from lonehand.games.lotr.printed import HERO
from lonehand.games.lotr.rules.modifiers import amount, because
from lonehand.games.lotr.rules.phases import begin_phase, end_phase
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.players import InTurn, Plan
from lonehand.games.lotr.rules.timing import announce_yours
from lonehand.games.lotr.rules.windows import action_window
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Phase, Window
from lonehand.games.lotr.triggers import HAS_DRAWN


@step
def resource_phase(g: Game) -> None:
    begin_phase(g, Phase.RESOURCE)
    RESOURCE_PHASE.schedule(g)


@step
def collect_and_draw(g: Game) -> None:
    for card in g.state.your_characters:
        extra = amount(g, aspects.INCOME, card)
        if extra > 0 and because(g, aspects.CANNOT_GAIN, card):
            extra = 0
        income = (card.printed.type == HERO) + extra
        if income and not because(g, aspects.CANNOT_COLLECT, card):
            card.resources += income
    draw(g, 1 + amount(g, aspects.CARDS_DRAWN, None))
    if HAS_DRAWN in g.state.abilities:
        g.then(after_drawing, len(g.state.hand))


@step
def after_drawing(g: Game, held_before: int) -> None:
    if (drawn := len(g.state.hand) - held_before) > 0:
        announce_yours(g, HAS_DRAWN, drawn)


@step
def planning_phase(g: Game) -> None:
    begin_phase(g, Phase.PLANNING)
    PLANNING_PHASE.schedule(g)


RESOURCE_PHASE = Plan(
    InTurn(planned(collect_and_draw)),
    planned(action_window, Window.AFTER_RESOURCES),
    planned(end_phase),
)


PLANNING_PHASE = Plan(
    InTurn(planned(action_window, Window.PLANNING)),
    planned(end_phase),
)
