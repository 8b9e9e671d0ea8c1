"""Which questions a player need not be shown.

Preferences: `every_window` asks everything; `muted` lists the codes of cards that never stop
the game. Whatever is answered here can be stepped back into.
"""

from collections.abc import Callable, Mapping
from typing import Any

from lonehand.engine.questions import Question
from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ACTION, RESPONSE, TEXTS, Task, Text, Use
from lonehand.games.lotr.difference import difference
from lonehand.games.lotr.display.legs import Leg, ways
from lonehand.games.lotr.display.relevance import Window, is_deployment, is_pure_gain, is_setback
from lonehand.games.lotr.printed import SPHERES
from lonehand.games.lotr.rules.encounter import due_to_engage
from lonehand.games.lotr.rules.escape import running_tests
from lonehand.games.lotr.rules.modifiers import amount, has
from lonehand.games.lotr.rules.players import other_players
from lonehand.games.lotr.rules.quest import quest_stat
from lonehand.games.lotr.rules.table import PASS, attachments_on
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.triggers import ENGAGES
from lonehand.games.lotr.vocabulary.costs import OwnResource

CANCEL = "cancel"


def routine(g: Game, preferences: Mapping[str, Any]) -> str | None:
    question = g.question
    if question is None or preferences.get("every_window"):
        return None
    if question.kind in (Kind.ACTION, Kind.RESPONSE):
        muted = preferences.get("muted")
        return _ability(g, question, muted if isinstance(muted, list) else [])
    answer = _FOREGONE.get(question.kind)
    return answer(g, question) if answer is not None else None


def can_be_muted(text: Text) -> bool:
    return any(a.kind in (ACTION, RESPONSE) and a.purpose != CANCEL for a in text.abilities)


def _ability(g: Game, question: Question, muted: list[str]) -> str | None:
    """Use what nobody would decline, stop for what could matter, and otherwise pass."""
    if any(isinstance(option, Task) for option in question.options.values()):
        return None
    uses: dict[str, Use] = {
        option: use
        for option, use in question.options.items()
        if use is not None and (use.card.code not in muted or _is_never_muted(use))
    }
    if any(records.is_overused(g, use.ability.key) for use in uses.values()):
        return None  # a combination that could go on for ever is the player's to end
    if question.kind == Kind.RESPONSE:
        welcome = (option for option, use in uses.items() if _is_welcome(g, option, use))
        return next(welcome, None) if uses else PASS
    return _action(Window(g, muted), uses)


def _action(window: Window, uses: dict[str, Use]) -> str | None:
    for option, use in uses.items():
        if use.ability.obvious and window.is_welcome(option):
            return option
    if window.is_anothers_planning:
        return PASS
    if any(is_deployment(use.ability) for use in uses.values()):
        return None
    # What is never worse is used only once it is needed, and first, since it may settle the rest.
    free = [option for option in uses if window.is_free(option)]
    for option in sorted(uses, key=lambda option: option not in free):
        if window.reason(option):
            return option if window.is_never_worse(option) else None
    return None if window.tip_together() else PASS


def _is_welcome(g: Game, option: str, use: Use) -> bool:
    """Whether nobody would decline this Response, as things stand."""
    ability = use.ability
    if not ability.obvious and (ability.played or ability.cost or ability.limit):
        return False
    declining = Leg(g, None)
    changes = (difference(declining, leg) for leg in ways(g, None, option))
    # Any choice that it raises is still the player's, so one harmless way is enough.
    return any(not is_setback(c) if ability.obvious else is_pure_gain(c) for c in changes)


def _is_never_muted(use: Use) -> bool:
    """Muting an ally or attachment silences its ability, not the chance to play it."""
    return use.ability.purpose == CANCEL or is_deployment(use.ability)


def _first(question: Question) -> str:
    return next(iter(question.options))


def _payment(g: Game, question: Question) -> str | None:
    """The even split, where every pool that could pay is as good as another."""
    pools = {g.state.cards[card_id] for split in question.options.values() for card_id, _ in split}
    spheres = {tuple(has(g, pool, sphere) for sphere in SPHERES) for pool in pools}
    alike = len(spheres) == 1 and not any(_spends_its_own(g, pool) for pool in pools)
    return _first(question) if alike else None


def _spends_its_own(g: Game, pool: Card) -> bool:
    texts = [TEXTS[card.code] for card in (pool, *attachments_on(g, pool))]
    return amount(g, aspects.PRICE_TO_READY, pool) > 0 or any(
        isinstance(ability.cost, OwnResource) for text in texts for ability in text.abilities
    )


def _engagement(g: Game, question: Question) -> str | None:
    """Alone, choosing an enemy changes nothing if every one of them is about to engage anyway."""
    if other_players(g):
        return None
    due = due_to_engage(g)
    return PASS if all(e is None or e in due for e in question.options.values()) else None


def _engagement_order(g: Game, question: Question) -> str | None:
    if other_players(g):  # the rest may go to somebody else
        return _twins(g, question)
    enemies = {enemy.code for enemy in question.options.values()}
    triggered = [code for code in enemies for a in TEXTS[code].abilities if a.trigger == ENGAGES]
    return _first(question) if len(triggered) <= 1 else None


def _twins(g: Game, question: Question) -> str | None:
    """One of several enemies that nothing known tells apart."""
    enemies: list[Card] = list(question.options.values())
    ids = [enemy.id for enemy in enemies]
    if any(effect.target in ids for effect in g.state.effects):
        return None
    known = g.state.encounter_deck.facedown
    looks = {
        (
            enemy.code,
            enemy.damage,
            enemy.resources,
            *((c.code, known.get(c.ticket)) for c in g.state.cards.values() if c.host == enemy.id),
        )
        for enemy in enemies
    }
    return _first(question) if len(looks) == 1 else None


def _stat(g: Game, question: Question) -> str | None:
    """A boost for this phase, where only one of the stats on offer has a use in it."""
    if running_tests(g):
        useful = {running_tests(g)[-1].stat}
    elif g.state.phase == Phase.COMBAT:
        by_will = aspects.ATTACKS_WITH_WILLPOWER.name in g.state.constants
        useful = {(aspects.WILLPOWER if by_will else aspects.ATTACK).name, aspects.DEFENCE.name}
    elif g.state.phase == Phase.QUEST and not g.state.attacks:
        useful = {quest_stat(g).name}
    else:
        return None
    offered = useful.intersection(question.options)
    return offered.pop() if len(offered) == 1 else None


_FOREGONE: dict[str, Callable[[Game, Question], str | None]] = {
    Kind.PAY: _payment,
    Kind.ENGAGE: _engagement,
    Kind.ENGAGEMENT_ORDER: _engagement_order,
    Kind.NEXT_ATTACKER: _twins,
    Kind.STAT: _stat,
}
