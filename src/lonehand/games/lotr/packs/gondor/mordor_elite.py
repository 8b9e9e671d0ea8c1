"""The Mordor Elite encounter set."""

from lonehand.engine.words import listed
from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Choice, Use
from lonehand.games.lotr.packs.gondor.shared import (
    adds_attack,
    allies_cannot_defend,
    cannot_be_cancelled,
)
from lonehand.games.lotr.printed import HERO, SPHERES, TREACHERY, Keyword, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.modifiers import has
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.reveal import reveal
from lonehand.games.lotr.rules.shadows import deal_shadows
from lonehand.games.lotr.rules.table import all_heroes
from lonehand.games.lotr.state import DECK, STAGING, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.groups import ENEMIES, has_any
from lonehand.games.lotr.vocabulary.hardships import topmost_discarded
from lonehand.games.lotr.vocabulary.perils import attacker, strengthen_attacker
from lonehand.games.lotr.vocabulary.phrases import choose_one
from lonehand.games.lotr.vocabulary.searching import resolve_unrevealed
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

LIEUTENANT = card(
    "05056",
    "Only heroes can defend against it. When revealed, beyond cancelling: the treachery last "
    "discarded takes effect again.",
)
cannot_be_cancelled(LIEUTENANT).constant(aspects.CANNOT_DEFEND_AGAINST, ANY)(allies_cannot_defend)


@LIEUTENANT.when_revealed
def lieutenant_of_mordor(g: Game, use: Use) -> None:
    for code in topmost_discarded(g, lambda printed: printed.type is TREACHERY)[:1]:
        piles.take_from_pile(g.state.encounter_discard, code)
        log_code(g, code, "takes effect again")
        resolve_unrevealed(g, code)


def spheres_among_heroes(g: Game) -> int:
    return sum(any(has(g, hero, sphere) for hero in all_heroes(g)) for sphere in SPHERES)


ARBALESTERS = card("05057", "Archery 1 for each sphere among the heroes.")
adds_attack(ARBALESTERS, 2).x_of(Keyword.ARCHERY, spheres_among_heroes)

VANGUARD = card("05058", "While it is staged, Leadership, Spirit and Lore heroes cannot spend.")


@VANGUARD.constant(aspects.CANNOT_SPEND, ANY, zone=STAGING)
def orc_vanguard(g: Game, this: Card, pool: Card) -> bool:
    barred = (Sphere.LEADERSHIP, Sphere.SPIRIT, Sphere.LORE)
    return pool.printed.type is HERO and has_any(g, pool, *barred)


def worth_of_free_purses(g: Game, enemy: Card) -> float:
    """For the bot: a party that leaves the Vanguard staged never grows fit to fight it."""
    if enemy.code != VANGUARD.code:
        return 0.0
    return 7.0 * sum([orc_vanguard(g, enemy, pool) for pool in g.state.all_characters])


@VANGUARD.shadow("The attacker gets two more shadow cards.")
def orc_vanguard_shadow(g: Game, use: Use) -> None:
    deal_shadows(g, [attacker(g)] * 2)


CAMP = card("05059", "While it is staged and any Orc is in play, it takes no progress.")


@CAMP.constant(aspects.NO_PROGRESS, ITSELF, zone=STAGING)
def orc_war_camp(g: Game, this: Card, _: Card) -> int:
    return ENEMIES.having(Trait.ORC).count(g)


@CAMP.shadow("Attack +1 for each of the attacker's shadow cards.")
def orc_war_camp_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, sum(shadow.host == use.card.host for shadow in g.state.shadows))


@card(
    "05060", "When revealed: each player names a sphere. Their other characters take 3 damage."
).when_revealed_for(EACH_PLAYER)
def the_masters_malice(g: Game, use: Use) -> None:
    others = {s: [c for c in g.state.your_characters if not has(g, c, s)] for s in SPHERES}
    options = {}
    for sphere in sorted(SPHERES, key=lambda sphere: len(others[sphere])):
        hit = listed([character.name for character in others[sphere]]) or "nobody"
        options[str(sphere)] = Choice(sphere.title(), others[sphere], None, f"3 damage to {hit}")
    deal_damage(g, choose_one(g, use, options), 3, use.card)


POWER = card(
    "05061",
    "When revealed, beyond cancelling: the staged encounter cards are shuffled away, "
    "and as many new ones are revealed.",
)


@cannot_be_cancelled(POWER).when_revealed
def the_power_of_mordor(g: Game, use: Use) -> None:
    swept = [each for each in g.state.staging if not each.printed.sphere]
    leave_play(g, swept, DECK)
    for _ in swept:
        g.then(reveal)
