"""Action windows."""

from functools import cache

from lonehand.games.lotr import hooks
from lonehand.games.lotr.abilities import ACTION, TEXTS, Ability, Task, Use
from lonehand.games.lotr.rules.table import PASS
from lonehand.games.lotr.rules.using import (
    begin,
    hindrance,
    in_hand,
    lack_of_occasion,
    option_id,
)
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Phase, Window
from lonehand.games.lotr.triggers import Occurrence

# Each window by the number of the step that it follows in the Rules Reference.
WINDOWS = {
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
_OPENINGS = {number: Occurrence(number) for number in WINDOWS}


def actions(g: Game, window: Window) -> list[Use]:
    """Every card in hand and Action in play, whether or not it can be used."""
    state, opening = g.state, _OPENINGS[window]
    uses = [
        Use(play, in_hand(code), opening)
        for code in dict.fromkeys(state.hand)
        if (play := TEXTS[code].play) is not None
    ]
    for card_id, ability in state.abilities.get(ACTION, ()):
        uses.append(Use(ability, state.cards[card_id], opening))
    return uses


@cache
def _plays_in(phase: Phase) -> dict[str, tuple[Ability, Card]]:
    """The cards that this phase allows from hand, with their stand-ins, by code."""
    return {
        code: (play, in_hand(code))
        for code, text in TEXTS.items()
        if (play := text.play) is not None and play.phase in (None, phase)
    }


@step
def action_window(g: Game, window: Window) -> None:
    """Most of a game's time goes here, so cards of other phases are never looked at."""
    state, opening = g.state, _OPENINGS[window]
    options: dict[str, Use | Task | None] = {}
    prompt = WINDOWS[window]
    if g.rules.chosen:
        tasks = g.rules.apply(hooks.WINDOW_OPTIONS, {}, g, window)
        options.update(tasks)
        for task in tasks.values():
            prompt = task.prompt or prompt
    plays = _plays_in(state.phase)
    unhindered = []
    for code in state.hand:
        if code in plays:
            ability, card = plays[code]
            if hindrance(g, ability, card) is None:
                unhindered.append(Use(ability, card, opening))
    for card_id, ability in state.abilities.get(ACTION, ()):
        if hindrance(g, ability, card := state.cards[card_id]) is None:
            unhindered.append(Use(ability, card, opening))
    for use in unhindered:
        if lack_of_occasion(g, use) is None:
            options[option_id(use)] = use
    if not options:
        return
    options[PASS] = None
    chosen = g.ask(Kind.ACTION, prompt, options, window)
    if chosen is None:
        return
    if isinstance(chosen, Task):
        g.then(chosen.step, *chosen.args)
    else:
        begin(g, chosen)
    g.then(action_window, window)
