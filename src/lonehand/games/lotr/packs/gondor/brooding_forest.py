"""The Brooding Forest encounter set."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ITSELF, Use
from lonehand.games.lotr.printed import Trait
from lonehand.games.lotr.rules.modifiers import has, stat
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.quest import remove_from_quest
from lonehand.games.lotr.rules.table import choose, still_here
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.vocabulary.costs import ExhaustOne
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.groups import CHARACTERS
from lonehand.games.lotr.vocabulary.perils import attacker, set_quest_back
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

SETBACK = "The quest loses progress equal to the attacker's threat."


def setback_shadow(g: Game, use: Use) -> None:
    set_quest_back(g, use, stat(g, aspects.THREAT, attacker(g)))


TRAIL = card("05046", "Action: exhaust a Ranger for 3 progress here.")
TRAIL.shadow(SETBACK)(setback_shadow)


@TRAIL.action(cost=ExhaustOne("Ranger", lambda g, character: has(g, character, Trait.RANGER)))
def overgrown_trail(g: Game, use: Use) -> None:
    explore(g, still_here(g, [use.card.id]), 3, use.card)


GLADE = card("05047", "Player cards cannot affect it.").gives(aspects.IMMUNE, ITSELF)
GLADE.shadow(SETBACK)(setback_shadow)

COMPANION = card(
    "05048",
    "When revealed: each player takes one character off the quest. "
    "If a player then has none questing, everyone leaves it.",
)


@COMPANION.sequel(who=EACH_PLAYER)
def one_goes_missing(g: Game, use: Use) -> None:
    prompt = f"{use.card.name}: who leaves the quest?"
    remove_from_quest(g, choose(g, Kind.WITHDRAW, prompt, CHARACTERS.yours.questing(g), use))


@COMPANION.sequel()
def all_turn_back(g: Game, use: Use) -> None:
    committed = CHARACTERS.questing(g)
    if any(seat.number not in [c.controller for c in committed] for seat in players(g)):
        remove_from_quest(g, committed)


@COMPANION.when_revealed
def lost_companion(g: Game, use: Use) -> None:
    carry_on(g, use, one_goes_missing)
    carry_on(g, use, all_turn_back)
