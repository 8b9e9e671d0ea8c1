"""Where house rules reach into the card game. Each reads Hook[value, [arguments]].

A hook with a value must only compute, because views and bots call it too. A hook whose value is
None marks a moment, at which a rule may change the state or schedule steps.

With several players, `game.state` shows the acting one: the player that a hook is about, and
otherwise the first player.
"""

from lonehand.engine.events import Term
from lonehand.engine.house_rules import Hook
from lonehand.games.lotr.abilities import Task
from lonehand.games.lotr.printed import Printed
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game

HEROES: Hook[tuple[str, ...], [str]] = Hook(
    "The codes of the starting heroes, given the fourth hero's code or an empty string."
)
PARTIES: Hook[None, [list[tuple[str, ...]]]] = Hook(
    "Every player's starting heroes are known. The rule may refuse them with BadInput."
)
MOST_HEROES: Hook[int, []] = Hook("How many heroes may start.")
STARTING_THREAT: Hook[int, [list[Printed]]] = Hook("The starting threat of these heroes.")
STARTING_RESOURCES: Hook[int, []] = Hook("The resources on each hero at set-up.")
STARTING_HAND: Hook[int, []] = Hook("The size of the opening hand.")
ENCOUNTER_COPIES: Hook[int, [Printed]] = Hook("The copies of this card in the encounter deck.")
GAME_BEGINS: Hook[None, [Game]] = Hook("The heroes are in play and no card is drawn yet.")
AFTER_MULLIGAN: Hook[None, [Game]] = Hook(
    "For each player: the opening hand is final, and the quest is not set up."
)
PRISONER: Hook[Card | None, [Game]] = Hook(
    "The hero taken prisoner, or None for a random one. The rule may ask the player."
)

ROUND_BEGINS: Hook[None, [Game]] = Hook("Ahead of the resource phase.")
PHASE_BEGINS: Hook[None, [Game]] = Hook(
    "`state.phase` has just changed, to a phase or the round's end. Once for each staging area."
)
STAGING_REVEALS: Hook[list[Term], [int]] = Hook("What makes up this round's number of reveals.")
PLAYER_REVEALS: Hook[list[Term], [Game, int]] = Hook(
    "For each player: the further cards that they reveal at staging in this round."
)
STAGING_COUNTED: Hook[None, [Game]] = Hook("The staging step's reveals are counted, even to none.")
STAGING_BEGINS: Hook[None, [Game]] = Hook("Ahead of the first reveal of the staging step.")
REFRESH_THREAT: Hook[int, [Game]] = Hook("A player's rise in threat in the refresh phase.")
WINDOW_OPTIONS: Hook[dict[str, Task], [Game, str]] = Hook(
    "A player's further options in the action window with this number."
)
WINDOW_ORDER: Hook[tuple[int, ...], [Game, str]] = Hook(
    "With several players: the seats, in the order that they act in this window."
)

DEALS_SHADOWS: Hook[bool, [Game]] = Hook("Whether the shadow card now due is dealt. May count.")
ATTACK_OPTIONS: Hook[dict[str, Task], [Game]] = Hook(
    "Further options when the player chooses an enemy to attack."
)
ALREADY_ATTACKING: Hook[list[Card], [Game, Card]] = Hook(
    "Characters bound to attack this enemy. The player cannot pass while there are any."
)
ATTACK_STRENGTH: Hook[list[Term], [Game, Card, Card]] = Hook(
    "The sum of a character who was already attacking this enemy. It has a floor of 0."
)
DONE_ATTACKING: Hook[list[Card], [Game]] = Hook(
    "The attackers whose own after-attack effects are due now."
)
VOLLEY_PENALTY: Hook[int, [Game, int, int]] = Hook(
    "The attack that an archer loses in a volley, given that attack and the number of targets."
)
RESCUE_PENALTY: Hook[int, [Game]] = Hook("The defence that an exhausted Sentinel loses to rescue.")
DECLARED: Hook[None, [Game, str, list[Card]]] = Hook(
    "These characters have just been declared in an 'attack', 'defence', 'volley' or 'rescue'."
)
AFTER_PLAYER_ATTACK: Hook[None, [Game]] = Hook("A declared attack and its last window are over.")
