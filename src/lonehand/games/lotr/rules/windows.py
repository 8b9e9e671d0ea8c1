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
from lonehand.games.lotr.triggers import Occurrence

# Each window by the number of the step that it follows in the Rules Reference.
WINDOWS = {
    "1.3": "Resources are collected",
    "2.2": "Planning: play allies and attachments",
    "3.1": "Before committing to the quest",
    "3.2": "Before staging",
    "3.3": "After staging, before the quest resolves",
    "3.4": "After the quest resolves",
    "4.2": "After travel",
    "5.2": "Before engagement checks",
    "5.3": "After engagement checks",
    "6.2": "Before enemies attack",
    "6.4b": "Before declaring a defender",
    "6.4.1": "Before the shadow card is turned",
    "6.4.2": "Before the enemy deals damage",
    "6.4.3": "After the enemy's attack",
    "6.8.1": "After declaring attackers",
    "6.8.2": "Before your attack deals damage",
    "6.8.3": "After your attack",
    "7.4": "After refreshing",
    "test.1": "Before cards are dealt for the test",
}
_OPENINGS = {number: Occurrence(number) for number in WINDOWS}


def actions(g: Game, window: str) -> list[Use]:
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
def _plays_in(phase: str) -> dict[str, tuple[Ability, Card]]:
    """The cards that this phase allows from hand, with their stand-ins, by code."""
    return {
        code: (play, in_hand(code))
        for code, text in TEXTS.items()
        if (play := text.play) is not None and play.phase in ("", phase)
    }


@step
def action_window(g: Game, window: str) -> None:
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
    chosen = g.ask("action", prompt, options, window)
    if chosen is None:
        return
    if isinstance(chosen, Task):
        g.then(chosen.step, *chosen.args)
    else:
        begin(g, chosen)
    g.then(action_window, window)
