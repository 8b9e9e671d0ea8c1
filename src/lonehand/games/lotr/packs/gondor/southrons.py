"""The Southrons encounter set."""

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ITSELF, Use
from lonehand.games.lotr.aspects import Blow
from lonehand.games.lotr.packs.gondor.shared import fetch, on_entering_play
from lonehand.games.lotr.printed import ENEMY, Keyword, Trait
from lonehand.games.lotr.rules.enemy_attacks import immediate_attack
from lonehand.games.lotr.rules.modifiers import has
from lonehand.games.lotr.rules.players import player_count
from lonehand.games.lotr.state import Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.perils import (
    attacker,
    attacker_attacks_again,
    strengthen_attacker,
)
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

MOST_DAMAGE = 3  # that a Mûmak takes in a round

MERCENARIES = card("05052", "Archery 1 for each player.").x_of(Keyword.ARCHERY, player_count)


@MERCENARIES.shadow("Attack +1, or +3 for a Harad attacker.")
def southron_mercenaries_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, 3 if has(g, attacker(g), Trait.HARAD) else 1)


ELITE = card("05053", "On entering play, it attacks the first player at once.")


def haradrim_elite(g: Game, use: Use) -> None:
    g.then(immediate_attack, use.card.id)


on_entering_play(ELITE, haradrim_elite)

ELITE.shadow("Afterwards the attacker attacks again, with a new shadow card.")(
    attacker_attacks_again
)

MUMAK = card("05054", f"Takes no attachments, and at most {MOST_DAMAGE} damage a round.")


@MUMAK.gives(aspects.NO_ATTACHMENTS, ITSELF).constant(aspects.DAMAGE_SPARED, ITSELF)
def mumak(g: Game, this: Card, blow: Blow) -> int:
    return max(0, records.DAMAGE_TAKEN.times(g, this) + blow.points - MOST_DAMAGE)


@card("05055", "When revealed: each player finds and stages a Harad enemy.").when_revealed_for(
    EACH_PLAYER
)
def southron_support(g: Game, use: Use) -> None:
    fetch(g, "a Harad enemy", ENEMY, Trait.HARAD)
