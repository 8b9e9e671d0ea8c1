"""The allies whom a quester's Response can bring from hand, found by trying it on a copy."""

from functools import cache
from typing import NamedTuple

from lonehand.engine.questions import Question
from lonehand.engine.steps import planned
from lonehand.engine.trial import Trial
from lonehand.games.lotr.abilities import ITSELF, RESPONSE, TEXTS, Ability, Use
from lonehand.games.lotr.bot import foresight
from lonehand.games.lotr.bot.fighters import Fighter, fighter
from lonehand.games.lotr.bot.hand import wish
from lonehand.games.lotr.bot.prices import parting_cost
from lonehand.games.lotr.bot.reading import ability_for, departure
from lonehand.games.lotr.printed import ALLY, PRINTED, Printed
from lonehand.games.lotr.rules import paying
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.quest import questing_stat
from lonehand.games.lotr.rules.using import begin
from lonehand.games.lotr.state import Card, Watch
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import COMMITS, QUEST_SUCCEEDS, Occurrence


class Recruit(NamedTuple):
    fighter: Fighter
    willpower: int  # that it adds to this quest
    stays: bool
    paid: int  # resources
    readies: frozenset[str]  # the ids of the questers who ready as it leaves


@cache
def _summons(code: str, trigger: str) -> Ability | None:
    """A Response that no purpose describes, and that may therefore bring an ally."""
    for ability in TEXTS[code].abilities:
        if ability.kind == RESPONSE and ability.trigger == trigger and not ability.purpose:
            is_own = ability.of is ITSELF or trigger == QUEST_SUCCEEDS
            if is_own and ability.cost is None and ability.target is None:
                return ability
    return None


def companion(g: Game, quester: Card) -> Recruit | None:
    """The ally who could join the quest as this character commits."""
    found = _recruit(g, quester, COMMITS)
    return found if found and found.willpower and not found.stays else None


def reinforcement(g: Game, quester: Card) -> Recruit | None:
    """The ally who could come in time for the fight, if this character quests successfully."""
    found = _recruit(g, quester, QUEST_SUCCEEDS)
    return found if found and found.stays else None


def _recruit(g: Game, quester: Card, trigger: str) -> Recruit | None:
    ability = _summons(quester.code, trigger)
    if ability is None or quester.controller != g.state.you.number:
        return None
    if not any(PRINTED[code].type is ALLY for code in g.state.hand):
        return None

    def responding(trial: Game) -> None:
        card = trial.state.cards[quester.id]
        card.committed = card.exhausted = True
        use = Use(ability, card, Occurrence(trigger, card.id))
        if ability.when is None or ability.when(trial, use):
            begin(trial, use)

    def appeal(ally: Printed) -> float:
        if trigger == COMMITS:
            return ally.willpower - parting_cost(g, ally.code)
        return wish(g, ally.code)

    def choose(trial: Game, question: Question) -> str | None:
        options = question.options
        if all(isinstance(value, Printed) for value in options.values()):
            return max(options, key=lambda option: appeal(options[option]))
        return foresight.lesser_evil(trial, question)

    trial = Trial(g, [planned(responding)], {responding.__name__: responding})
    later = foresight.played_out(g, trial, choose)
    ally = next((c for c in later.state.your_characters if c.id not in g.state.cards), None)
    if ally is None:
        return None
    willpower = stat(later, questing_stat(later, ally), ally) * ally.committed
    paid = paying.funds(g.state.your_characters) - paying.funds(later.state.your_characters)
    found, end = fighter(later, ally), departure(later, ally)
    readies = _readied_by(later, end) if end and ability_for(ally.code, "ready") else frozenset()
    return Recruit(found, willpower, end is None, paid, readies)


def _readied_by(trial: Game, end: Watch) -> frozenset[str]:
    """This uses the trial's table up."""
    for card in trial.state.your_characters:
        card.exhausted = True
    party = foresight.after_watches(trial, [end]).state.your_characters
    return frozenset([card.id for card in party if not card.exhausted])
