"""The combat phase."""

from lonehand.engine.steps import planned
from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.rules.encounter import engagement_cost
from lonehand.games.lotr.rules.enemy_attacks import next_enemy_attack
from lonehand.games.lotr.rules.keywords import archery
from lonehand.games.lotr.rules.leaving import discard_shadow
from lonehand.games.lotr.rules.modifiers import because
from lonehand.games.lotr.rules.phases import begin_phase, end_phase
from lonehand.games.lotr.rules.player_attacks import next_player_attack
from lonehand.games.lotr.rules.players import InTurn, Plan, players
from lonehand.games.lotr.rules.shadows import deal_shadows
from lonehand.games.lotr.rules.windows import action_window
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Phase, Window


@step
def combat_phase(g: Game) -> None:
    begin_phase(g, Phase.COMBAT)
    COMBAT_PHASE.schedule(g)


@step
def deal_shadow_cards(g: Game) -> None:
    if engaged := g.state.your_engaged:
        deal_shadows(g, sorted(engaged, key=lambda enemy: -engagement_cost(g, enemy)))


@step
def attack_first(g: Game) -> None:
    for seat in players(g) if aspects.ATTACKS_FIRST.name in g.state.bent else ():
        with g.as_seat(seat.number):
            if because(g, aspects.ATTACKS_FIRST, None):
                g.then(next_player_attack)
                g.then(end_early_attacks)


@step
def end_early_attacks(g: Game) -> None:
    records.PLAYER_DONE.note(g, None)


@step
def end_combat_phase(g: Game) -> None:
    for shadow in [shadow for shadow in g.state.shadows if shadow.host]:
        discard_shadow(g, shadow)
    g.then(end_phase)


COMBAT_PHASE = Plan(
    planned(archery),
    InTurn(planned(deal_shadow_cards)),
    planned(action_window, Window.BEFORE_ENEMY_ATTACKS),
    planned(attack_first),
    InTurn(planned(next_enemy_attack)),
    InTurn(planned(next_player_attack)),
    planned(end_combat_phase),
)
