"""The quest phase: committing, staging and resolving."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import cycle, islice

from lonehand.engine.events import Note, Term
from lonehand.engine.steps import planned
from lonehand.games.lotr import aspects, hooks, records
from lonehand.games.lotr.events import Declared, Quested
from lonehand.games.lotr.printed import HERO, Keyword
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.log import log, player_name
from lonehand.games.lotr.rules.modifiers import (
    amount,
    because,
    floored,
    free_of,
    has,
    modifiers,
    stat,
    stat_terms,
    subject_to,
    total,
)
from lonehand.games.lotr.rules.phases import begin_phase, end_phase
from lonehand.games.lotr.rules.piles import refill_encounter_deck
from lonehand.games.lotr.rules.players import (
    InTurn,
    Plan,
    player_count,
    player_order,
    players,
)
from lonehand.games.lotr.rules.progress import advance_quest, left_to_explore
from lonehand.games.lotr.rules.readying import exhaust_to
from lonehand.games.lotr.rules.reveal import reveal, reveal_if_enemy
from lonehand.games.lotr.rules.table import (
    by_id,
    choose,
    current_quest,
    questers,
    side_quests,
    still_here,
)
from lonehand.games.lotr.rules.threat import raise_everyones_threat
from lonehand.games.lotr.rules.timing import announce, announce_yours, awaited
from lonehand.games.lotr.rules.windows import action_window
from lonehand.games.lotr.state import ACTIVE, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Phase, Window
from lonehand.games.lotr.triggers import (
    BY_FAILING,
    COMMITS,
    HAS_COMMITTED,
    LEAVES_QUEST,
    QUEST_FAILS,
    QUEST_RESOLVED,
    QUEST_SUCCEEDS,
    STAGING_BEGINS,
    STAGING_ENDS,
    WOULD_FAIL,
    WOULD_RESOLVE_QUEST,
)

_BENDING_QUESTING = frozenset((Keyword.BATTLE, Keyword.SIEGE, aspects.QUESTS_WITH_ATTACK.name))
_BENDING_COMMITS = aspects.names(
    aspects.COMMITS_EXHAUSTED, aspects.CANNOT_COMMIT, aspects.CANNOT_EXHAUST
)


@step
def quest_phase(g: Game) -> None:
    if because(g, aspects.NO_QUEST_PHASE, None):
        return
    begin_phase(g, Phase.QUEST)
    refill_encounter_deck(g)
    if side_quests(g):
        g.then(choose_quest)
    QUEST_PHASE.schedule(g)


@step
def choose_quest(g: Game) -> None:
    [quest] = choose(g, Kind.QUEST, "Which quest do you attempt?", [g.state.quest, *side_quests(g)])
    if quest is not g.state.quest:
        records.SIDE_QUEST.write(g, quest.id)
        log(g, quest, "is the current quest")


def able_to_commit(g: Game) -> list[Card]:
    if _BENDING_COMMITS.isdisjoint(g.state.bent):
        return [card for card in g.state.your_characters if not (card.exhausted or card.committed)]
    return [
        card
        for card in g.state.your_characters
        if (not card.exhausted or because(g, aspects.COMMITS_EXHAUSTED, card))
        and _is_free_to_commit(g, card)
        and not (
            because(g, aspects.CANNOT_EXHAUST, card) and not because(g, aspects.COMMITS_READY, card)
        )
    ]


def may_commit(g: Game, character: Card) -> bool:
    """Whether anything but being exhausted stands in the way."""
    if because(g, aspects.ONE_ALLY_A_HERO, None) and not _is_led(g, (), character):
        return False
    return _is_free_to_commit(g, character)


def _is_free_to_commit(g: Game, character: Card) -> bool:
    return not (character.committed or because(g, aspects.CANNOT_COMMIT, character))


def _is_led(g: Game, picked: Sequence[Card], character: Card) -> bool:
    """Whether its player would still have a questing hero for each questing ally."""
    party = [card for card in questers(g) if card.controller == character.controller]
    party += [*picked, character]
    heroes = sum([card.printed.type is HERO for card in party])
    return character.printed.type is HERO or len(party) <= 2 * heroes


@step
def commit_characters(g: Game) -> None:
    if g.state.you.eliminated:
        return
    chosen = able_to_commit(g)
    if not because(g, aspects.MUST_COMMIT, None):
        prompt, fits = "Commit characters to the quest", None
        if because(g, aspects.ONE_ALLY_A_HERO, None):
            prompt, fits = f"{prompt}: heroes first, then an ally for each", partial(_is_led, g)
        chosen = g.ask_set(Kind.COMMIT, prompt, by_id(chosen), fits=fits)
    exhaust_to(g, free_of(g, aspects.COMMITS_READY, chosen), COMMITS)
    commit(g, chosen)
    announce_yours(g, HAS_COMMITTED)


def commit(g: Game, characters: list[Card]) -> None:
    """Whatever exhausting it takes is done already."""
    for card in characters:
        card.committed = True
    if any(card.printed.type is HERO for card in characters):
        records.HEROES_COMMITTED.note(g, None)
    declare(g, characters, "Questing")
    if characters:
        announce(g, COMMITS, *characters)


def remove_from_quest(g: Game, characters: list[Card]) -> None:
    for card in characters:
        card.committed = False
        log(g, card, "leaves the quest")
    if characters:
        announce(g, LEAVES_QUEST, *characters)


def declare(g: Game, cards: list[Card], role: str) -> None:
    if g.watched:
        ids, names = tuple(c.id for c in cards), tuple(c.name for c in cards)
        g.emit(Declared(ids, names, role, player_name(g)))


def _own_reveals(g: Game, round_number: int) -> list[tuple[int, Term]]:
    """The cards that house rules add for single players, each term with its seat."""
    terms: list[tuple[int, Term]] = []
    if g.rules.uses(hooks.PLAYER_REVEALS):
        for seat in players(g):
            with g.as_seat(seat.number):
                added = g.rules.apply(hooks.PLAYER_REVEALS, [], g, round_number)
            terms += [(seat.number, term) for term in added]
    return terms


def _with_house_rules(g: Game, terms: list[Term], round_number: int) -> int:
    if not g.rules.chosen:
        return total(terms)
    terms = terms + [term for _, term in _own_reveals(g, round_number)]
    return total(g.rules.apply(hooks.STAGING_REVEALS, terms, round_number))


def added_by_house_rules(g: Game, round_number: int) -> int:
    """How many more cards that round's staging step reveals because of them."""
    return _with_house_rules(g, [("staging", player_count(g))], round_number) - player_count(g)


def cards_to_reveal(g: Game, round_number: int) -> int:
    """How many cards that round's staging step reveals, as things stand, surge apart."""
    if because(g, aspects.NO_STAGING, None):
        return 0
    terms = [("staging", player_count(g)), *modifiers(g, aspects.CARDS_REVEALED, None)]
    spared = amount(g, aspects.CARDS_SPARED, None)
    return max(0, max(1, _with_house_rules(g, terms, round_number)) - spared)


def revealers(g: Game, count: int) -> list[int]:
    """Who reveals each card: all in turn, the first player any more, and last the house rules'."""
    own = [seat for seat, (_, cards) in _own_reveals(g, g.state.round) for _ in range(cards)]
    shared = max(0, count - len(own))
    return [*[*player_order(g), *[g.state.first] * shared][:shared], *own][:count]


@step
def staging_step(g: Game, begun: bool = False) -> None:
    if not begun and STAGING_BEGINS in g.state.abilities:
        announce(g, STAGING_BEGINS)
        g.then(staging_step, True)
        return
    count = cards_to_reveal(g, g.state.round)
    if g.rules.chosen and not because(g, aspects.NO_STAGING, None):
        g.rules.apply(hooks.STAGING_COUNTED, None, g)
    if count:
        g.rules.apply(hooks.STAGING_BEGINS, None, g)
    for seat in revealers(g, count) if g.state.shared else [0] * count:
        g.then_for(seat, reveal)
    if further := amount(g, aspects.ENEMIES_REVEALED, None):
        for seat in islice(cycle(player_order(g)), further):
            g.then_for(seat, reveal_if_enemy)
    if awaited(g, STAGING_ENDS):
        g.then(end_staging)


@step
def end_staging(g: Game) -> None:
    announce(g, STAGING_ENDS)


def _threatening(g: Game) -> list[Card]:
    return free_of(g, aspects.NO_THREAT, g.state.staging)


def staging_threat(g: Game) -> int:
    cards = sum([stat(g, aspects.THREAT, card) for card in _threatening(g)])
    return max(0, cards + amount(g, aspects.STAGING_THREAT, None))


def threat_terms(g: Game) -> list[Term]:
    terms = added_up(g, aspects.THREAT, _threatening(g))
    return [term for term in terms if term[1]] + list(modifiers(g, aspects.STAGING_THREAT, None))


def added_up(g: Game, aspect: aspects.Aspect[Card], cards: Iterable[Card]) -> list[Term]:
    return [term for card in cards for term in floored(stat_terms(g, aspect, card))]


def questing_stat(g: Game, character: Card) -> aspects.Aspect[Card]:
    """Willpower, unless the quest is a Battle or a Siege, or a card says otherwise."""
    quest = current_quest(g)
    if not quest.printed.keywords and _BENDING_QUESTING.isdisjoint(g.state.bent):
        return aspects.WILLPOWER
    if has(g, quest, Keyword.BATTLE) or because(g, aspects.QUESTS_WITH_ATTACK, character):
        return aspects.ATTACK
    if has(g, quest, Keyword.SIEGE) and not because(g, aspects.BESIEGED_WITH_WILLPOWER, character):
        return aspects.DEFENCE
    return aspects.WILLPOWER


def quest_stat(g: Game) -> aspects.Aspect[Card]:
    """What the current quest counts, whatever single characters may count instead."""
    quest = current_quest(g)
    if has(g, quest, Keyword.BATTLE):
        return aspects.ATTACK
    return aspects.DEFENCE if has(g, quest, Keyword.SIEGE) else aspects.WILLPOWER


def committed_willpower(g: Game) -> int:
    """Or whatever else they quest with."""
    return questing_total(g, questers(g))


def counted(g: Game, characters: Iterable[Card]) -> list[Card]:
    return free_of(g, aspects.NOT_COUNTED, characters)


def questing_total(g: Game, characters: Iterable[Card]) -> int:
    return sum([stat(g, questing_stat(g, card), card) for card in counted(g, characters)])


@step
def resolve_quest(g: Game, announced: bool = False) -> None:
    if not announced and WOULD_RESOLVE_QUEST in g.state.abilities:
        announce(g, WOULD_RESOLVE_QUEST)
        g.then(resolve_quest, True)
        return
    margin = committed_willpower(g) - staging_threat(g)
    if g.watched:
        willpower = [
            t
            for card in counted(g, questers(g))
            for t in added_up(g, questing_stat(g, card), [card])
        ]
        g.emit(Quested(tuple(willpower), tuple(threat_terms(g)), margin, quest_stat(g).name))
    if margin > 0:
        announce(g, QUEST_SUCCEEDS)
        g.then(place_quest_progress, margin)
    elif margin < 0 and awaited(g, WOULD_FAIL):
        announce(g, WOULD_FAIL)
        g.then(fail_quest, -margin)
    elif margin < 0:
        fail_quest(g, -margin)
    announce(g, QUEST_RESOLVED)


@step
def fail_quest(g: Game, shortfall: int) -> None:
    raise_everyones_threat(g, shortfall, "failed quest", BY_FAILING)
    announce(g, QUEST_FAILS)


@step
def place_quest_progress(g: Game, points: int) -> None:
    marked = [e.target for e in g.state.effects if e.aspect == aspects.TAKES_PROGRESS.name]
    if not (victims := still_here(g, marked)[-1:]):
        detours = subject_to(g, aspects.MAY_TAKE_PROGRESS, g.state.staging)
        advance_quest(g, points, "questing", detours)
        return
    room = sum([left_to_explore(g, location) for location in g.state.zones[ACTIVE]])
    advance_quest(g, min(points, room), "questing")
    deal_damage(g, victims, points - room, "questing")


@step
def cut_quest_phase_short(g: Game) -> None:
    """What is being resolved finishes. No further card is revealed, and the quest is not tried."""
    names = [waiting[0] for waiting in g.stack]
    if g.state.phase != Phase.QUEST or end_quest_phase.__name__ not in names:
        return
    steps = (choose_quest, action_window, commit_characters, staging_step, reveal, reveal_if_enemy)
    skipped = {each.__name__ for each in (*steps, end_staging, resolve_quest)}
    end = names.index(end_quest_phase.__name__)
    g.stack[end:] = [waiting for waiting in g.stack[end:] if waiting[0] not in skipped]
    g.emit(Note("The quest phase ends here, with the quest unresolved."))


@step
def end_quest_phase(g: Game) -> None:
    refill_encounter_deck(g)  # it may have run out when nothing was discarded yet
    for card in g.state.all_characters:
        card.committed = False
    if records.SIDE_QUEST.read(g):
        records.SIDE_QUEST.write(g, "")
    end_phase(g)


QUEST_PHASE = Plan(
    planned(action_window, Window.BEFORE_COMMITTING),
    InTurn(planned(commit_characters)),
    planned(action_window, Window.BEFORE_STAGING),
    planned(staging_step),
    planned(action_window, Window.AFTER_STAGING),
    planned(resolve_quest),
    planned(action_window, Window.AFTER_QUESTING),
    planned(end_quest_phase),
)
