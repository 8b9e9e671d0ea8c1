"""Usual moves that span several questions, worked out so that each can be one click."""

from collections.abc import Sequence

from lonehand.engine.questions import DONE, Json, Question
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.display.reckoning import is_due, player_strike
from lonehand.games.lotr.display.stops import routine
from lonehand.games.lotr.rules.modifiers import stat
from lonehand.games.lotr.rules.player_attacks import already_attacking, may_attack
from lonehand.games.lotr.rules.quest import staging_step
from lonehand.games.lotr.rules.table import PASS, attachments_on, ready_ones, still_here
from lonehand.games.lotr.state import ENGAGED, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import COMMITS, KILLS
from lonehand.games.lotr.vocabulary.costs import ExhaustIt

MOST_SEQUELS = 4


def sequel(g: Game, question: Question, joining: Sequence[Card] = ()) -> Json | None:
    """The choice that committing would bring next, such as who gets Théodred's resource.

    Each of its `choices` holds the options that follow "done".
    """
    if question.kind != "commit" or COMMITS not in g.state.abilities:
        return None
    twin = g.preview([*(card.id for card in joining), DONE])
    given: list[str] = []
    while (following := twin.question) is not None and following.kind in ("response", "target"):
        if not is_due(twin, staging_step.__name__) or len(following.options) > MOST_SEQUELS:
            break
        if (answer := routine(twin, {})) is None:
            offered = [option for option in twin.options() if option.id != PASS]
            return {
                "prompt": following.prompt if following.kind == "target" else "",
                "choices": [{"options": [*given, o.id], "label": o.label} for o in offered],
            }
        given.append(answer)
        twin.answer(answer)
    return None


def suggested(g: Game, question: Question, able: Sequence[Card]) -> list[str]:
    """What a set might start with."""
    if question.kind == "commit":
        return [card.id for card in able if _is_born_to_quest(g, card)]
    return attackers_needed(g, question.about, able) if question.kind == "attackers" else []


def _is_born_to_quest(g: Game, card: Card) -> bool:
    if any(ability.trigger == COMMITS for ability in TEXTS[card.code].abilities):
        return True
    fighting = max(stat(g, aspects.ATTACK, card), stat(g, aspects.DEFENCE, card))
    return stat(g, aspects.WILLPOWER, card) >= max(2, fighting) and not _exhausts_to_act(card)


def _exhausts_to_act(card: Card) -> bool:
    return any(isinstance(ability.cost, ExhaustIt) for ability in TEXTS[card.code].abilities)


def attackers_needed(g: Game, enemy: Card, able: Sequence[Card]) -> list[str]:
    """The few who would destroy the enemy, or else everyone who adds to the attack."""
    joined = already_attacking(g, enemy)
    chosen: list[Card] = []
    for card in sorted(able, key=lambda card: _reluctance(g, card)):
        if (chosen or joined) and player_strike(g, joined + chosen, enemy, joined)["fatal"]:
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
    for option, enemy in question.options.items() if question.kind == "attack" else ():
        if not isinstance(enemy, Card) or enemy.zone != ENGAGED or already_attacking(g, enemy):
            continue
        able = [card for card in ready_ones(g.state.party) if may_attack(g, card, enemy)]
        needed = attackers_needed(g, enemy, able)
        attackers = still_here(g, needed)
        if (strike := player_strike(g, attackers, enemy))["damage"]:
            attacks.append(
                {
                    # A lone attacker is not asked for.
                    "options": [option, *needed, DONE] if len(able) > 1 else [option],
                    "attackers": [card.name for card in attackers],
                    "enemy": enemy.name,
                    **strike,
                }
            )
    return attacks
