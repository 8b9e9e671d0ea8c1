"""Usual moves that span several questions, worked out so that each can be one click."""

from collections.abc import Sequence

from lonehand.engine.questions import DONE, Json, Question
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.display.across import joiners, turns_to_come
from lonehand.games.lotr.display.reckoning import is_due, player_strike
from lonehand.games.lotr.display.stops import routine
from lonehand.games.lotr.rules.enemy_attacks import defence_terms
from lonehand.games.lotr.rules.modifiers import amount, stat, total
from lonehand.games.lotr.rules.player_attacks import already_attacking, may_attack
from lonehand.games.lotr.rules.quest import questing_stat, staging_step
from lonehand.games.lotr.rules.table import (
    PASS,
    attachments_on,
    engaged_enemies,
    ready_ones,
    still_here,
)
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import COMMITS, KILLS
from lonehand.games.lotr.vocabulary.costs import ExhaustIt

MOST_SEQUELS = 4
_SEQUELS = (Kind.RESPONSE, Kind.TARGET)


def sequel(g: Game, question: Question, joining: Sequence[Card] = ()) -> Json | None:
    """The choice that committing would bring next, such as who gets Théodred's resource.

    Each of its `choices` holds the options that follow "done".
    """
    if question.kind != Kind.COMMIT or COMMITS not in g.state.abilities:
        return None
    twin = g.preview([*(card.id for card in joining), DONE])
    given: list[str] = []
    while (following := twin.question) is not None and following.kind in _SEQUELS:
        if not is_due(twin, staging_step.__name__) or len(following.options) > MOST_SEQUELS:
            break
        if following.seat in g.setup.bot_seats:
            break
        if (answer := routine(twin, {})) is None:
            offered = [option for option in twin.options() if option.id != PASS]
            return {
                "prompt": following.prompt if following.kind == Kind.TARGET else "",
                "choices": [{"options": [*given, o.id], "label": o.label} for o in offered],
            }
        given.append(answer)
        twin.answer(answer)
    return None


def suggested(g: Game, question: Question, able: Sequence[Card]) -> list[str]:
    """What a set might start with."""
    if question.kind == Kind.COMMIT:
        return [card.id for card in able if _is_born_to_quest(g, card)]
    if question.kind == Kind.JOIN:
        attack = g.state.attack
        attacking, joined = still_here(g, attack.characters), still_here(g, attack.joined)
        return _enough(g, question.about, able, attacking, joined)
    return attackers_needed(g, question.about, able) if question.kind == Kind.ATTACKERS else []


def across(g: Game, question: Question) -> list[Json]:
    """The other seats who are asked the same next, so that one click can answer for them all.

    `able` gives what each character would bring: willpower, attack or defence.
    """
    return [
        {
            "seat": turn.seat,
            "kind": turn.kind,
            "able": {card.id: _brings(g, turn.kind, card, question.about) for card in turn.able},
            "suggested": [c.id for c in turn.able if _is_born_to_quest(g, c)]
            if turn.kind == Kind.COMMIT
            else [],
        }
        for turn in turns_to_come(g, question)
    ]


def _brings(g: Game, kind: Kind, card: Card, enemy: Card) -> int:
    if kind == Kind.COMMIT:
        return stat(g, questing_stat(g, card), card)
    if kind == Kind.DEFEND:
        return total(defence_terms(g, [card]))
    return max(
        0, stat(g, aspects.ATTACK, card) + amount(g, aspects.ATTACK_AGAINST, Fight(card, enemy))
    )


def _is_born_to_quest(g: Game, card: Card) -> bool:
    if any(ability.trigger == COMMITS for ability in TEXTS[card.code].abilities):
        return True
    counts = questing_stat(g, card)
    fighting = max(stat(g, aspects.ATTACK, card), stat(g, aspects.DEFENCE, card))
    return stat(g, counts, card) >= max(2, fighting) and not _exhausts_to_act(card)


def _exhausts_to_act(card: Card) -> bool:
    return any(isinstance(ability.cost, ExhaustIt) for ability in TEXTS[card.code].abilities)


def attackers_needed(g: Game, enemy: Card, able: Sequence[Card]) -> list[str]:
    """The few who would destroy the enemy, or else everyone who adds to the attack."""
    joined = already_attacking(g, enemy)
    return _enough(g, enemy, able, joined, joined)


def _enough(
    g: Game, enemy: Card, able: Sequence[Card], attacking: list[Card], joined: list[Card]
) -> list[str]:
    """`joined` are those of `attacking` who were in the attack before it was declared."""
    chosen: list[Card] = []
    for card in sorted(able, key=lambda card: _reluctance(g, card)):
        if (chosen or attacking) and player_strike(g, attacking + chosen, enemy, joined)["fatal"]:
            break
        if stat(g, aspects.ATTACK, card):
            chosen.append(card)
    return [card.id for card in chosen]


def _reluctance(g: Game, card: Card) -> tuple[bool, bool, int]:
    """First those rewarded for a kill, last those with something else to exhaust for."""
    own = TEXTS[card.code].abilities
    borne = [a for other in attachments_on(g, card) for a in TEXTS[other.code].abilities]
    rewarded = any(ability.trigger == KILLS for ability in own + borne)
    return not rewarded, _exhausts_to_act(card), -stat(g, aspects.ATTACK, card)


def ready_made_attacks(g: Game, question: Question) -> list[Json]:
    """For each enemy on offer, the run of options that sends the attackers needed."""
    attacks = []
    for option, enemy in question.options.items() if question.kind == Kind.ATTACK else ():
        if (
            not isinstance(enemy, Card)
            or enemy not in engaged_enemies(g)
            or already_attacking(g, enemy)
        ):
            continue
        able = [card for card in ready_ones(g.state.your_characters) if may_attack(g, card, enemy)]
        needed = attackers_needed(g, enemy, able)
        if not needed:
            continue
        # A lone attacker is not asked for.
        options = [option, *needed, DONE] if len(able) > 1 else [option]
        attackers = still_here(g, needed)
        alone = _attack(g, options, attackers, enemy)
        for turn in joiners(g, enemy):
            archers = _enough(g, enemy, turn.able, attackers, [])
            options, attackers = [*options, *archers, DONE], attackers + still_here(g, archers)
        together = _attack(g, options, attackers, enemy)
        if together["damage"]:
            attacks.append(together)
        if 0 < alone["damage"] < together["damage"]:  # the archers may be wanted elsewhere
            attacks.append(alone)
    return attacks


def _attack(g: Game, options: list[str], attackers: list[Card], enemy: Card) -> Json:
    return {
        "options": options,
        "attackers": [card.name for card in attackers],
        "enemy": enemy.name,
        **player_strike(g, attackers, enemy),
    }
