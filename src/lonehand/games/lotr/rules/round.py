"""The round: seven phases, over and over."""

from lonehand.engine.steps import planned
from lonehand.games.lotr import hooks
from lonehand.games.lotr.events import RoundBegins
from lonehand.games.lotr.rules.combat import combat_phase
from lonehand.games.lotr.rules.encounter import encounter_phase
from lonehand.games.lotr.rules.modifiers import expire
from lonehand.games.lotr.rules.quest import quest_phase
from lonehand.games.lotr.rules.refresh import refresh_phase
from lonehand.games.lotr.rules.resource import planning_phase, resource_phase
from lonehand.games.lotr.rules.timing import announce, end_watches
from lonehand.games.lotr.rules.travel import travel_phase
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import ROUND_BEGINS, ROUND_ENDS

PHASES = {
    Phase.RESOURCE: resource_phase,
    Phase.PLANNING: planning_phase,
    Phase.QUEST: quest_phase,
    Phase.TRAVEL: travel_phase,
    Phase.ENCOUNTER: encounter_phase,
    Phase.COMBAT: combat_phase,
    Phase.REFRESH: refresh_phase,
}


@step
def begin_round(g: Game) -> None:
    g.state.round += 1
    g.state.round_uses.clear()
    end_watches(g, Period.ROUND)
    g.emit(RoundBegins(g.state.round))
    g.rules.apply(hooks.ROUND_BEGINS, None, g)
    announce(g, ROUND_BEGINS)
    g.then_all(ROUND)


@step
def end_round(g: Game) -> None:
    g.state.phase = Phase.ROUND_END
    expire(g, Period.ROUND)
    announce(g, ROUND_ENDS)
    g.then(begin_round)


ROUND = (*[planned(phase) for phase in PHASES.values()], planned(end_round))
