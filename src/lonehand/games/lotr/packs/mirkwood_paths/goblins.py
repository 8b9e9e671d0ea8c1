"""The Dark of Mirkwood: The Goblins."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Choice, Use
from lonehand.games.lotr.packs.core import wilderlands  # noqa: F401 (they declare what is reprinted)
from lonehand.games.lotr.packs.hunt_for_gollum import encounter  # noqa: F401
from lonehand.games.lotr.packs.mirkwood_paths.shared import (
    enemy_with,
    engage_what_was_found,
    reprint,
    search_for,
)
from lonehand.games.lotr.printed import PRINTED, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.modifiers import has
from lonehand.games.lotr.rules.table import questers
from lonehand.games.lotr.rules.threat import raise_threat
from lonehand.games.lotr.state import ENGAGED, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.triggers import ENGAGES
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.hardships import (
    discard_a_character,
    discard_an_ally,
    discard_encounter_card,
    put_into_play_engaged,
)
from lonehand.games.lotr.vocabulary.perils import (
    attacker_attacks_again,
    damage_one,
    strengthen_attacker,
    undefended,
)
from lonehand.games.lotr.vocabulary.phrases import choose_one
from lonehand.games.lotr.vocabulary.targets import having
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

GOBLIN_TROOP = "41019"
GOBLIN_SNIPER = "41020"
A_GOBLIN = enemy_with(Trait.GOBLIN)

TROOP = card(
    GOBLIN_TROOP,
    "Takes no attachments. While it is engaged with you, your other engaged Goblins have +1 attack "
    "and +1 defence.",
).gives(aspects.NO_ATTACHMENTS, ITSELF)


@TROOP.constant(aspects.ATTACK, ANY, ENGAGED)
@TROOP.constant(aspects.DEFENCE, ANY, ENGAGED)
def goblin_troop(g: Game, this: Card, other: Card) -> bool:
    beside_it = other is not this and other.engaged_with == this.controller
    return beside_it and has(g, other, Trait.GOBLIN)


@TROOP.shadow("The attacker has +2 attack.")
def goblin_troop_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, 2)


reprint(GOBLIN_SNIPER, "01083")
reprint("41022", "02020")  # Goblintown Scavengers

card("41021").shadow("The attacker attacks again after this, with a new shadow card.")(
    attacker_attacks_again
)

WARGS = card(
    "41023", "When they engage you, discard the top encounter card. A Goblin enemy engages you too."
)


@WARGS.sequel()
def a_rider_follows(g: Game, use: Use) -> None:
    if A_GOBLIN(PRINTED[use.chosen]) and piles.take_from_pile(
        g.state.encounter_discard, use.chosen
    ):
        put_into_play_engaged(g, use.chosen)


@WARGS.forced(ENGAGES, ITSELF)
def wild_wargs(g: Game, use: Use) -> None:
    discard_encounter_card(g, use, a_rider_follows)


UPON_YOU = card(
    "41024",
    "When revealed: each player engages a Goblin from the encounter deck or its discards. "
    "This cannot be cancelled.",
)
UPON_YOU.text.cancellable = False


@UPON_YOU.when_revealed_for(EACH_PLAYER)
def goblins_are_upon_you(g: Game, use: Use) -> None:
    search_for(g, A_GOBLIN, "a Goblin enemy", piles.SEEN)
    g.then(engage_what_was_found)


@UPON_YOU.shadow("The attacker has +1 attack for each Goblin engaged with you.")
def goblins_are_upon_you_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, len(having(g, Trait.GOBLIN, g.state.your_engaged)))


EYES = card(
    "41025",
    "When revealed: each player takes 1 threat for each of their questers, or discards one.",
)


@EYES.when_revealed_for(EACH_PLAYER)
def eyes_in_the_dark(g: Game, use: Use) -> None:
    if yours := g.state.yours(questers(g)):
        options = {
            "threat": Choice(f"Raise your threat by {len(yours)}", True),
            "discard": Choice("Discard a questing character"),
        }
        if choose_one(g, use, options):
            raise_threat(g, len(yours), use.card.name)
        else:
            discard_a_character(g, use, yours)


@EYES.shadow("If undefended, discard one of your allies.")
def eyes_in_the_dark_shadow(g: Game, use: Use) -> None:
    if undefended(g):
        discard_an_ally(g, use)


ARROWS = card("41026", "When revealed: one of your characters takes 2 damage.")


@ARROWS.when_revealed
def obsidian_arrows(g: Game, use: Use) -> None:
    damage_one(g, use, g.state.your_characters, 2)


@ARROWS.shadow("One of your characters takes 1 damage.")
def obsidian_arrows_shadow(g: Game, use: Use) -> None:
    damage_one(g, use, g.state.your_characters, 1)
