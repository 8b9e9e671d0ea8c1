"""The quest phase: committing, staging and resolving."""

from collections.abc import Iterable

from lonehand.engine.events import Term
from lonehand.engine.steps import planned
from lonehand.games.lotr import aspects, hooks
from lonehand.games.lotr.events import Declared, Quested
from lonehand.games.lotr.rules.modifiers import because, floored, modifiers, stat, stat_terms, total
from lonehand.games.lotr.rules.phases import begin_phase, end_phase
from lonehand.games.lotr.rules.piles import refill_encounter_deck
from lonehand.games.lotr.rules.progress import advance_quest
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.table import by_id, questers
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.rules.timing import announce
from lonehand.games.lotr.rules.windows import action_window
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Phase, Window
from lonehand.games.lotr.triggers import COMMITS, QUEST_FAILS, QUEST_RESOLVED, QUEST_SUCCEEDS


@step
def quest_phase(g: Game) -> None:
    begin_phase(g, Phase.QUEST)
    refill_encounter_deck(g)
    g.then_all(QUEST_PHASE)


def able_to_commit(g: Game) -> list[Card]:
    party = g.state.party
    return [c for c in party if not c.exhausted and not because(g, aspects.CANNOT_COMMIT, c)]


@step
def commit_characters(g: Game) -> None:
    chosen = able_to_commit(g)
    if not because(g, aspects.MUST_COMMIT, None):
        chosen = g.ask_set(Kind.COMMIT, "Commit characters to the quest", by_id(chosen))
    for card in chosen:
        card.committed = True
        card.exhausted = not because(g, aspects.COMMITS_READY, card)
    declare(g, chosen, "Questing")
    if chosen:
        announce(g, COMMITS, *chosen)


def declare(g: Game, cards: list[Card], role: str) -> None:
    if g.watched:
        g.emit(Declared(tuple(c.id for c in cards), tuple(c.name for c in cards), role))


def cards_to_reveal(g: Game, round_number: int) -> int:
    """How many cards that round's staging step reveals, as things stand, surge apart."""
    if because(g, aspects.NO_STAGING, None):
        return 0
    terms = [("staging", 1), *modifiers(g, aspects.CARDS_REVEALED, None)]
    return max(1, total(g.rules.apply(hooks.STAGING_REVEALS, terms, round_number)))


@step
def staging_step(g: Game) -> None:
    count = cards_to_reveal(g, g.state.round)
    if count:
        g.rules.apply(hooks.STAGING_BEGINS, None, g)
    for _ in range(count):
        g.then(reveal)


def _threatening(g: Game) -> list[Card]:
    return [card for card in g.state.staging if not because(g, aspects.NO_THREAT, card)]


def staging_threat(g: Game) -> int:
    cards = sum([stat(g, aspects.THREAT, card) for card in _threatening(g)])
    return cards + total(modifiers(g, aspects.STAGING_THREAT, None))


def threat_terms(g: Game) -> list[Term]:
    terms = added_up(g, aspects.THREAT, _threatening(g))
    return [term for term in terms if term[1]] + list(modifiers(g, aspects.STAGING_THREAT, None))


def added_up(g: Game, aspect: aspects.Aspect[Card], cards: Iterable[Card]) -> list[Term]:
    return [term for card in cards for term in floored(stat_terms(g, aspect, card))]


def committed_willpower(g: Game) -> int:
    return sum([stat(g, aspects.WILLPOWER, card) for card in questers(g)])


@step
def resolve_quest(g: Game) -> None:
    margin = committed_willpower(g) - staging_threat(g)
    if g.watched:
        willpower = added_up(g, aspects.WILLPOWER, questers(g))
        g.emit(Quested(tuple(willpower), tuple(threat_terms(g)), margin))
    if margin > 0:
        announce(g, QUEST_SUCCEEDS)
        g.then(place_quest_progress, margin)
    elif margin < 0:
        raise_threat(g, -margin, "failed quest")
        announce(g, QUEST_FAILS)
    announce(g, QUEST_RESOLVED)


@step
def place_quest_progress(g: Game, points: int) -> None:
    advance_quest(g, points, "questing")


@step
def end_quest_phase(g: Game) -> None:
    refill_encounter_deck(g)  # it may have run out when nothing was discarded yet
    for card in g.state.party:
        card.committed = False
    end_phase(g)


QUEST_PHASE = (
    planned(action_window, Window.BEFORE_COMMITTING),
    planned(commit_characters),
    planned(action_window, Window.BEFORE_STAGING),
    planned(staging_step),
    planned(action_window, Window.AFTER_STAGING),
    planned(resolve_quest),
    planned(action_window, Window.AFTER_QUESTING),
    planned(end_quest_phase),
)
