"""The points at which a house rule can change the dungeon. Each passes one value along."""

from lonehand.engine.events import Term
from lonehand.engine.house_rules import Hook, HouseRule, Settings
from lonehand.games.sodam.content.records import Content, Profile
from lonehand.games.sodam.dungeon.layout import Layout
from lonehand.games.sodam.state import Battle
from lonehand.games.sodam.warband import Warband

# Setting up.
BAND: Hook[Warband, []] = Hook("The band, before a battle or after a purchase. May refuse it.")
ENCOUNTER_CARDS: Hook[list[str], [Content]] = Hook("The ids in one copy of the encounter deck.")
TILES_WITH_CARDS: Hook[list[int], [Layout]] = Hook("The tiles that are dealt a card.")
LAID_AS_REACHED: Hook[bool, []] = Hook("Whether a dungeon is laid during the battle.")
TURNS_PER_TILE: Hook[float, []] = Hook("The clock, in turns for each large tile. 0 is no clock.")
GOBLIN_PROFILE: Hook[Profile, [Battle]] = Hook("The profile of a figure about to be placed.")
PROFILE_ON_TILE: Hook[Profile, [Battle, int]] = Hook(
    "The same, given the tile that it is placed on."
)
GENTLE_READINGS: Hook[tuple[str, ...], []] = Hook(
    "Those of `readings` that are played the first way."
)

# The enemy's turn. A rule may schedule steps at these moments.
GOBLIN_TURN_BEGINS: Hook[None, [Battle]] = Hook("Before any goblin acts, with or without goblins.")
CARD_TURNED: Hook[None, [Battle, int]] = Hook("A tile's own card has been turned, given the tile.")

# Activation and movement.
QUALITY_TERMS: Hook[list[Term], [Battle, int, str]] = Hook(
    "What is added to a figure's Quality dice, given the figure and the roll's purpose."
)
FREE_MOVE: Hook[bool, [Battle, int]] = Hook("Whether a figure may make one move with no roll.")
BASE_STEP: Hook[bool, []] = Hook("Whether one square of any ground costs one action.")
LEAVING_COST: Hook[int, []] = Hook("The actions that a move out of melee takes.")

# Combat.
COMBAT_TERMS: Hook[list[Term], [Battle, int, int, str]] = Hook(
    "Further modifiers to a combat die, given the figure, its opponent and the kind of combat."
)
MELEE_TARGETS: Hook[list[int], [Battle]] = Hook("The enemies in contact that may be attacked.")
HIDDEN_AMBUSH: Hook[bool, []] = Hook("Whether starting out of a target's sight is an ambush.")
RECOIL_HACK: Hook[bool, []] = Hook("Whether recoiling into another enemy draws a free hack.")
FALLEN_WINS_ON: Hook[int, []] = Hook("The die that a fallen winner needs to have any effect.")
FOLLOW_UP: Hook[bool, []] = Hook("Whether a winner may step after a recoiling enemy.")

# Morale.
GRUESOME_REACH: Hook[int, []] = Hook("How far, in squares, a gruesome kill shakes friends.")
KILL_ZONE: Hook[str, []] = Hook('When fleeing near an enemy kills: "closer", "always" or "never".')

# Between battles.
SURVIVAL_DICE: Hook[int, []] = Hook("The Quality dice that a casualty rolls. 0 is no roll.")
REFILL_POINTS: Hook[int, []] = Hook("The points to which a band is refilled for nothing.")

HAPPENED: Hook[None, [Battle, str]] = Hook(
    "Told, so that a rule can count its uses, of each 'deal', 'melee', 'shot', 'leave-melee', "
    "'free-move', 'base-step', 'follow-up', 'flee', 'small-tile-card', 'tile-reached' "
    "and 'out-of-time'."
)


def count_uses(rule: HouseRule, occasion: str) -> None:
    """Count a use of `rule`, for the lab, whenever `HAPPENED` tells of this occasion."""

    @rule.on(HAPPENED)
    def count(settings: Settings, _: None, g: Battle, what: str) -> None:
        if what == occasion:
            g.used(rule.name)
