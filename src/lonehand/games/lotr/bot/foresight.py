"""Learning what an effect does by running it on a copy of the table."""

from collections.abc import Iterable, Mapping

from lonehand.engine.game import Chooser
from lonehand.engine.questions import DONE, Question
from lonehand.engine.steps import Step, for_seat, planned
from lonehand.engine.trial import StepFunction, Trial
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import Ability, Task, Use
from lonehand.games.lotr.bot import worth
from lonehand.games.lotr.printed import TREACHERY
from lonehand.games.lotr.rules.modifiers import hit_points_left, stat
from lonehand.games.lotr.rules.quest import questing_stat
from lonehand.games.lotr.rules.table import PASS, enemies
from lonehand.games.lotr.rules.using import resolve, resolve_part
from lonehand.games.lotr.state import ENGAGED, Card, State, Watch
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.vocabulary.goals import AIMS

PROGRESS = 0.4
RESOURCE = 0.7
CONDITION = 10.0  # a treachery that stays on the table
READY = 0.5
STAGED_THREAT = 0.7
QUARRY_TOKEN = 1.0
ENEMY_ABOUT = 0.6  # for each point of its attack and hit points
MOST_DECISIONS = 200  # a trial that goes round in circles is judged where it stands


def lesser_evil(g: Game, question: Question) -> str | None:
    """Respond to nothing, and give up whatever is worth least."""
    if g.decisions > MOST_DECISIONS:
        return None
    options = question.options
    for decline in (PASS, DONE):
        if decline in options:
            return decline
    if not all(isinstance(value, Card) for value in options.values()):
        return next(iter(options))
    if question.kind == Kind.DAMAGE and isinstance(question.about, int):
        return min(options, key=lambda id: worth.hurt(g, options[id], question.about))
    return min(options, key=lambda id: options[id].printed.cost)


def as_anyone_would(g: Game, question: Question) -> str | None:
    """Take the Responses that nobody would decline, and no others."""
    if question.kind == Kind.RESPONSE and g.decisions <= MOST_DECISIONS:
        for option, use in question.options.items():
            if use is not None and use.ability.obvious:
                return option
    return lesser_evil(g, question)


def played_out(g: Game, trial: Trial[State], chooser: Chooser) -> Game:
    """The table at the end of a trial, seen from the same seat as `g`."""
    trial.run(chooser)
    trial.seat = g.seat
    trial.state.sit(g.state.you.number)
    return trial


def after(g: Game, *steps: Step, stand_ins: Mapping[str, StepFunction] | None = None) -> Game:
    """The table once these steps have run, on luck of its own. It works inside a step too."""
    return played_out(g, Trial(g, steps, stand_ins), lesser_evil)


def after_effect(g: Game, ability: Ability, card_id: str) -> Game:
    return after(g, planned(resolve, ability.key, card_id))


def after_task(g: Game, task: Task) -> Game:
    """The table after an option of a house rule."""
    return after(g, planned(task.step, *task.args))


def after_use(g: Game, use: Use) -> Game:
    """The table after an ability's effect, its cost unpaid."""
    return after(g, planned(resolve, use.ability.key, use.card.id, use.event))


def after_your_part(g: Game, use: Use) -> Game:
    """The same, for you alone where the effect is for a chosen player or for each."""
    if use.ability.who is None:
        return after_use(g, use)
    return after(
        g, planned(resolve_part, use.player, use.ability.key, use.card.id, use.event, 0, "")
    )


def after_watches(g: Game, watches: Iterable[Watch]) -> Game:
    """The table once these waiting effects have had their triggers."""
    steps = [
        for_seat(planned(resolve, w.key, w.card, (w.trigger, w.about), 0, w.chosen), w.seat)
        for w in watches
    ]
    return played_out(g, Trial(g, steps), as_anyone_would)


def loss(before: Game, later: Game) -> float:
    """How many points worse the later table is."""
    if later.result is not None:
        return -worth.WHOLE_GAME if later.result.won else worth.ruin(before)
    lost = _goods(before) - _goods(later)
    for seat, later_seat in zip(before.state.seats, later.state.seats, strict=True):
        if not seat.eliminated:
            lost += worth.threat_cost(seat.threat, later_seat.threat - seat.threat)
    for card in before.state.all_characters:
        twin = later.state.cards.get(card.id)
        if twin is None:
            lost += worth.character_worth(before, card)
        elif twin.damage > card.damage:
            left = hit_points_left(before, card)
            lost += worth.wound_cost(
                worth.character_worth(before, card), left, twin.damage - card.damage
            )
    return lost


def _goods(g: Game) -> float:
    state = g.state
    goods = worth.CARD * sum([len(seat.hand) for seat in state.seats])
    goods += PROGRESS * min(state.quest.progress, stat(g, aspects.QUEST_POINTS, state.quest))
    goods += PROGRESS * (state.active.progress if state.active else 0)
    if (merit := AIMS.get(state.quest.code, {}).get("merit")) is not None:
        goods += merit(g)
    for card in state.all_characters:
        goods += RESOURCE * card.resources + READY * (not card.exhausted)
        if card.committed:
            goods += PROGRESS * stat(g, questing_stat(g, card), card)
    for card in state.attached:
        goods += -CONDITION if card.printed.type is TREACHERY else worth.ATTACHMENT
    for card in state.staging:
        goods -= STAGED_THREAT * stat(g, aspects.THREAT, card) + QUARRY_TOKEN * card.resources
    for enemy in enemies(g):
        size = enemy.printed.attack + max(0, enemy.printed.hit_points - enemy.damage)
        goods -= ENEMY_ABOUT * size * (1 + (enemy.zone == ENGAGED))
    return goods
