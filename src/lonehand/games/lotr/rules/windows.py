"""Action windows."""

from functools import cache

from lonehand.games.former_names import keep_names
from lonehand.games.lotr import aspects, hooks
from lonehand.games.lotr.abilities import ACTION, FROM_DISCARD, TEXTS, WHENEVER, Ability, Task, Use
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.players import Order, pass_turn, player_order
from lonehand.games.lotr.rules.position import a_characters_condition_holds, check_position
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.rules.timing import trigger_ability
from lonehand.games.lotr.rules.using import begin as begin
from lonehand.games.lotr.rules.using import (
    hindrance,
    in_discard,
    in_hand,
    is_open_to_you,
    lack_of_occasion,
    option_id,
)
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Phase, Window
from lonehand.games.lotr.triggers import Occurrence

WINDOW_PROMPTS = {
    Window.AFTER_RESOURCES: "Resources are collected",
    Window.PLANNING: "Planning: play allies and attachments",
    Window.BEFORE_COMMITTING: "Before committing to the quest",
    Window.BEFORE_STAGING: "Before staging",
    Window.AFTER_STAGING: "After staging, before the quest resolves",
    Window.AFTER_QUESTING: "After the quest resolves",
    Window.AFTER_TRAVEL: "After travel",
    Window.BEFORE_ENGAGEMENT_CHECKS: "Before engagement checks",
    Window.AFTER_ENGAGEMENT_CHECKS: "After engagement checks",
    Window.BEFORE_ENEMY_ATTACKS: "Before enemies attack",
    Window.BEFORE_DEFENDING: "Before declaring a defender",
    Window.BEFORE_SHADOW: "Before the shadow card is turned",
    Window.BEFORE_ENEMY_DAMAGE: "Before the enemy deals damage",
    Window.AFTER_ENEMY_ATTACK: "After the enemy's attack",
    Window.AFTER_DECLARING_ATTACKERS: "After declaring attackers",
    Window.BEFORE_YOUR_DAMAGE: "Before your attack deals damage",
    Window.AFTER_YOUR_ATTACK: "After your attack",
    Window.AFTER_REFRESHING: "After refreshing",
    Window.BEFORE_TEST: "Before cards are dealt for the test",
}
_TOP_CARD_FACEUP = aspects.TOP_CARD_FACEUP.name
_OPENINGS = {number: Occurrence(number) for number in Window}
_FROM_DISCARD = FROM_DISCARD.setdefault(ACTION, {}).keys()


def actions(g: Game, window: Window) -> list[Use]:
    """Every card in your hand and Action open to you, whether or not it can be used."""
    state, opening = g.state, _OPENINGS[window]
    uses = [
        Use(ability, in_hand(code, state.you.number), opening)
        for code in dict.fromkeys(state.hand)
        for ability in TEXTS[code].from_hand
    ]
    for card_id, ability in state.abilities.get(ACTION, ()):
        if is_open_to_you(g, ability, card := state.cards[card_id]):
            uses.append(Use(ability, card, opening))
    return uses


@cache
def _plays_in(phase: Phase, seat: int) -> dict[str, list[tuple[Ability, Card]]]:
    """What this phase allows from hand, with the cards' stand-ins, by code."""
    plays: dict[str, list[tuple[Ability, Card]]] = {}
    for code, text in TEXTS.items():
        for ability in text.from_hand:
            if ability.phase in (None, phase):
                plays.setdefault(code, []).append((ability, in_hand(code, seat)))
    return plays


def forget_plays() -> None:
    """For a card that is declared after play has begun."""
    _plays_in.cache_clear()


def window_options(g: Game, window: Window) -> dict[str, Use | Task | None]:
    """What you can do. Most of a game's time goes here, so other phases' cards are not read."""
    state, opening = g.state, _OPENINGS[window]
    you, shared = state.you, state.shared
    options: dict[str, Use | Task | None] = {}
    if g.rules.chosen:
        tasks = g.rules.apply(hooks.WINDOW_OPTIONS, {}, g, window)
        options.update(tasks)
    plays = _plays_in(state.phase, you.number)
    unhindered = []
    for code in you.hand:
        if code in plays:
            for ability, card in plays[code]:
                if hindrance(g, ability, card) is None:
                    unhindered.append(Use(ability, card, opening))
    if not _FROM_DISCARD.isdisjoint(you.discard):
        for code in sorted(_FROM_DISCARD & you.discard):
            ability, card = FROM_DISCARD[ACTION][code], in_discard(code, you.number)
            if hindrance(g, ability, card) is None:
                unhindered.append(Use(ability, card, opening))
    for card_id, ability in state.abilities.get(ACTION, ()):
        card = state.cards[card_id]
        if (not shared or is_open_to_you(g, ability, card)) and hindrance(g, ability, card) is None:
            unhindered.append(Use(ability, card, opening))
    for use in unhindered:
        if lack_of_occasion(g, use) is None:
            options[option_id(use)] = use
    return options


@step
def action_window(g: Game, window: Window, order: Order = (), passes: int = 0) -> None:
    """Players take one action each, round the table, until all have passed in a row."""
    state = g.state
    if _TOP_CARD_FACEUP in state.constants and piles.top_card_is_to_turn(g):
        g.then(piles.turn_up_top_card)
        g.then(action_window, window, order, passes)
    elif WHENEVER in state.abilities and a_characters_condition_holds(g):
        g.then(check_position)
        g.then(action_window, window, order, passes)
    elif not state.shared:
        if (options := window_options(g, window)) and _act(g, window, options):
            g.then(action_window, window)
    elif not order:
        _open(g, window)
    else:
        options = {} if state.you.eliminated else window_options(g, window)
        acted = bool(options) and _act(g, window, options)
        pass_turn(g, action_window, (window,), order, 0 if acted else passes + 1)


def _open(g: Game, window: Window) -> None:
    state = g.state
    if window == Window.PLANNING:  # each player has one, and acts first in it
        if state.you.eliminated:
            return
        state.turn = state.you.number
    order = player_order(g, state.turn if window == Window.PLANNING else None)
    order = g.rules.apply(hooks.WINDOW_ORDER, order, g, window)
    g.then_for(order[0], action_window, window, order, 0)


def _act(g: Game, window: Window, options: dict[str, Use | Task | None]) -> bool:
    options[PASS] = None
    prompt = WINDOW_PROMPTS[window]
    if g.rules.chosen:
        for option in options.values():
            if isinstance(option, Task) and option.prompt:
                prompt = option.prompt
    chosen = g.ask(Kind.ACTION, prompt, options, window)
    if isinstance(chosen, Task):
        g.then(chosen.step, *chosen.args)
    elif chosen is not None:
        trigger_ability(g, chosen)
    return chosen is not None


keep_names(__name__, {"WINDOWS": "rules.windows:WINDOW_PROMPTS"})
