"""What an author can say about the dungeon, and how it reads back."""

from lonehand.engine.words import counted
from lonehand.engine.workshop.phrases import (
    BETWEEN,
    EVERY,
    Moment,
    Number,
    Phrase,
    Phrasebook,
    Pick,
    Said,
    between,
    compared,
    every,
    signed,
)

CONDITIONS = {
    EVERY: every("turn"),
    BETWEEN: between("turn"),
    "dwarves": compared(
        "With so many dwarves left",
        "if {compare} {amount} (dwarf is|dwarves are) on the map",
        Number("dwarves", "The number of dwarves that sets it off", 3, 0, 30),
    ),
    "goblins": compared(
        "With so many goblins about",
        "if {compare} {amount} (goblin is|goblins are) on the map",
        Number("goblins", "The number of goblins that sets it off", 3, 0, 30),
    ),
}

SETUP, GOBLIN_TURN, CARD_TURNED, ALWAYS = "setup", "goblin-turn", "card-turned", "always"
MOMENTS = {
    SETUP: Moment("At set-up"),
    GOBLIN_TURN: Moment("When the goblins' turn begins", tuple(CONDITIONS)),
    CARD_TURNED: Moment("When a tile's card is turned", tuple(CONDITIONS)),
    ALWAYS: Moment("At all times", tuple(CONDITIONS), is_implied=True),
}

_SIDES = Pick("Who", {"dwarves": "dwarves", "goblins": "goblins"})
_COMBATS = Pick(
    "Which combats",
    {"any": "in every combat", "melee": "in melee", "shot": "when shooting or shot at"},
)
_ROLLS = Pick(
    "Which rolls",
    {"activation": "to activate", "morale": "for morale", "any": "for any test of Quality"},
)
_PLACES = Pick("Where", {"next": "a tile next to the dwarves", "start": "the starting tile"})


def _clock(said: Said) -> str:
    verb = "loses" if said["turns"] < 0 else "gains"
    return f"the clock, if there is one, {verb} {counted(abs(said['turns']), 'turn')}"


def _turn_limit(said: Said) -> str:
    if not said["turns"]:
        return "the battle has no clock"
    return f"the clock is set to {counted(said['turns'], 'turn')} for each large tile"


EFFECTS = {
    "combat": Phrase(
        "Change the combat dice",
        "{side} get {amount} {combats}",
        {
            "side": _SIDES,
            "amount": Number("combat", "The modifier to combat dice", 1, -3, 3),
            "combats": _COMBATS,
        },
        lambda said: (
            f"{said['side']} get {signed(said['amount'])} {_COMBATS.words[said['combats']]}"
        ),
        (ALWAYS,),
        "Dice",
    ),
    "quality": Phrase(
        "Change the Quality dice",
        "{side} get {amount} on each die that they roll {rolls}",
        {
            "side": _SIDES,
            "amount": Number("quality", "The modifier to Quality dice", 1, -3, 3),
            "rolls": _ROLLS,
        },
        lambda said: (
            f"{said['side']} get {signed(said['amount'])} on each die that they roll "
            + _ROLLS.words[said["rolls"]]
        ),
        (ALWAYS,),
        "Dice",
    ),
    "extra-cards": Phrase(
        "More cards on a tile",
        "draw {cards} more encounter cards for that tile",
        {"cards": Number("cards", "Extra cards for the tile", 1, 0, 3)},
        lambda said: f"draw {counted(said['cards'], 'more encounter card')} for that tile",
        (CARD_TURNED,),
        "Extra cards",
    ),
    "wanderers": Phrase(
        "Wandering goblins",
        "draw {cards} encounter cards for {place}",
        {"cards": Number("cards", "Cards of wanderers", 1, 0, 3), "place": _PLACES},
        lambda said: (
            f"draw {counted(said['cards'], 'encounter card')} for {_PLACES.words[said['place']]}"
        ),
        (GOBLIN_TURN,),
        "Extra cards",
    ),
    "turn-limit": Phrase(
        "Set the clock",
        "the clock is set to {turns} turns for each large tile",
        {"turns": Number("per_tile", "Turns for each large tile; 0 for no clock", 4, 0, 20)},
        _turn_limit,
        (SETUP,),
        "The clock",
    ),
    "clock": Phrase(
        "Gain or lose turns",
        "the clock gains {turns} turns",
        {"turns": Number("turns", "Turns gained", 1, -10, 10)},
        _clock,
        (CARD_TURNED, GOBLIN_TURN, SETUP),
        "The clock",
    ),
}

PHRASEBOOK = Phrasebook("sodam", MOMENTS, CONDITIONS, EFFECTS)
