"""The round: seven phases, over and over."""

from lonehand.engine.steps import Step, planned
from lonehand.games.lotr import hooks
from lonehand.games.lotr.events import RoundBegins
from lonehand.games.lotr.rules.areas import for_each_area, pass_token_between_areas
from lonehand.games.lotr.rules.combat import combat_phase
from lonehand.games.lotr.rules.encounter import encounter_phase
from lonehand.games.lotr.rules.position import let_expire
from lonehand.games.lotr.rules.quest import quest_phase
from lonehand.games.lotr.rules.refresh import refresh_phase
from lonehand.games.lotr.rules.resource import planning_phase, resource_phase
from lonehand.games.lotr.rules.timing import announce, end_watches
from lonehand.games.lotr.rules.travel import travel_phase
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Period, Phase
from lonehand.games.lotr.triggers import CHANCE_TO_JOIN, ROUND_BEGINS, ROUND_ENDS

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
    state = g.state
    if state.apart is not None:
        pass_token_between_areas(g, state.apart)
    state.round += 1
    state.round_uses.clear()
    g.emit(RoundBegins(state.round))
    g.rules.apply(hooks.ROUND_BEGINS, None, g)
    if state.apart is None:
        open_round(g)
        g.then_all(ROUND)
    else:
        g.then_all(_ROUND_APART)


@step
def open_round(g: Game) -> None:
    if g.state.round > 1:  # what began as the last round ended does not run on into this one
        let_expire(g, Period.ROUND)
    end_watches(g, Period.ROUND)
    announce(g, ROUND_BEGINS)


@step
def close_round(g: Game) -> None:
    let_expire(g, Period.ROUND)
    if g.rules.chosen:
        g.rules.apply(hooks.PHASE_BEGINS, None, g)
    announce(g, ROUND_ENDS)


@step
def end_round(g: Game) -> None:
    g.state.phase = Phase.ROUND_END
    if g.state.apart is None:
        close_round(g)
    else:
        g.then_all((for_each_area(planned(close_round)),))
    g.then_for(None, begin_round)


@step
def chance_to_join(g: Game) -> None:
    if g.state.apart is not None:
        announce(g, CHANCE_TO_JOIN)


def played_apart(part: Step) -> list[Step]:
    """A part of the round while players have their own staging areas. They join before travel."""
    if part == planned(end_round):
        return [part]
    parts = [planned(chance_to_join), part] if part == planned(travel_phase) else [part]
    return [for_each_area(each) for each in parts]


ROUND = (*[planned(phase) for phase in PHASES.values()], planned(end_round))
_ROUND_APART = tuple(each for part in (planned(open_round), *ROUND) for each in played_apart(part))
