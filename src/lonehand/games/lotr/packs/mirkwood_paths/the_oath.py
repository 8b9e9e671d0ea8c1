"""The Dark of Mirkwood: The Oath."""

from typing import Any

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Use
from lonehand.games.lotr.packs.core import (  # noqa: F401 (they declare what is reprinted)
    dol_guldur_orcs,
    passage_through_mirkwood,
    spiders_of_mirkwood,
)
from lonehand.games.lotr.packs.hunt_for_gollum import encounter  # noqa: F401
from lonehand.games.lotr.packs.mirkwood_paths.goblins import GOBLIN_TROOP
from lonehand.games.lotr.packs.mirkwood_paths.shared import (
    enemy_with,
    engage_what_was_found,
    reprint,
    search_for,
)
from lonehand.games.lotr.printed import ALLY, ENEMY, LOCATION, PRINTED, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.entering import can_enter_play, put_into_play, return_to_staging
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import advance_quest
from lonehand.games.lotr.rules.readying import exhaust
from lonehand.games.lotr.rules.reveal import gain_surge
from lonehand.games.lotr.rules.table import choose, enemies, exhausted_ones, staged, still_here
from lonehand.games.lotr.rules.threat import resolve_doomed
from lonehand.games.lotr.state import ENGAGED, GONE, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.triggers import ENGAGES, EXPLORED, TRAVELLED
from lonehand.games.lotr.vocabulary.costs import DiscardAtRandom, PaidBy, RevealACard
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.effects import still_discarded
from lonehand.games.lotr.vocabulary.goals import aim
from lonehand.games.lotr.vocabulary.groups import with_player
from lonehand.games.lotr.vocabulary.hardships import (
    able_to_exhaust,
    discard_and_carry_on,
    exhaust_a_character,
    findable,
    set_aside,
    stage_discarded,
    stage_from_aside,
)
from lonehand.games.lotr.vocabulary.perils import (
    attacker_falls_back,
    damage_one,
    stage_from_deck,
    strengthen_attacker,
    undefended,
)
from lonehand.games.lotr.vocabulary.searching import mill
from lonehand.games.lotr.vocabulary.targets import can_advance_quest, deck_has_cards
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

EAVES = "41010"
GOBLIN_TRAIL = "41014"
A_SPIDER = enemy_with(Trait.SPIDER)


@card("41001", "You start facing The Eaves of Mirkwood. Goblin Troop is set aside.").setup
def after_the_raid(g: Game, use: Use) -> None:
    set_aside(g, GOBLIN_TROOP)
    stage_from_deck(g, EAVES)


FOREST = card(
    "41002",
    "Each player stages a Forest location from the encounter deck or its discards. "
    "To advance, have a Goblin Trail in the victory display.",
)


@FOREST.when_revealed_for(EACH_PLAYER)
def mirkwood_forest(g: Game, use: Use) -> None:
    search_for(g, lambda c: c.type is LOCATION and Trait.FOREST in c.traits, "a Forest location")


@FOREST.constant(aspects.CANNOT_ADVANCE, ANY)
def the_trail_is_not_found(g: Game, this: Card, _: None) -> bool:
    return GOBLIN_TRAIL not in g.state.victory


REARGUARD = card(
    "41003",
    "Goblin Troop is staged, and each other player stages a Goblin from the encounter deck or its "
    "discards. The last stage: it cannot end with the Troop in play.",
)


@REARGUARD.when_revealed_for(EACH_PLAYER)
def the_rearguard(g: Game, use: Use) -> None:
    if g.state.you.number == g.state.first:
        stage_from_aside(g, GOBLIN_TROOP)
    else:
        search_for(g, enemy_with(Trait.GOBLIN), "a Goblin enemy")


@REARGUARD.constant(aspects.CANNOT_ADVANCE, ANY)
def the_troop_holds_the_way(g: Game, this: Card, _: None) -> bool:
    return any(enemy.code == GOBLIN_TROOP for enemy in enemies(g))


SPIDERS = card("41008", "While engaged with you, +1 attack for each of your exhausted characters.")


@SPIDERS.constant(aspects.ATTACK, ITSELF, ENGAGED)
def spiders_smell_weariness(g: Game, this: Card, _: Card) -> int:
    return len(exhausted_ones(with_player(g.state.all_characters, this)))


@SPIDERS.shadow("Exhaust one of your characters. If undefended, it takes 2 damage too.")
def spiders_of_mirkwood_shadow(g: Game, use: Use) -> None:
    able = able_to_exhaust(g, g.state.your_characters)
    bitten = choose(g, Kind.EXHAUST, f"{use.card.name}: exhaust a character", able, use)
    exhaust(g, bitten)
    deal_damage(g, bitten, 2 if undefended(g) else 0, use.card)


GREAT_SPIDER = card("41009", "When it engages you, exhaust one of your characters.")
GREAT_SPIDER.forced(ENGAGES, ITSELF)(exhaust_a_character)


@GREAT_SPIDER.shadow("One of your exhausted characters takes 1 damage.")
def great_spider_shadow(g: Game, use: Use) -> None:
    damage_one(g, use, exhausted_ones(g.state.your_characters), 1)


reprint(EAVES, "02016")
reprint("41012", "01100")  # Forest Gate
reprint("41016", "01092")  # Driven by Shadow
reprint("41018", "01080")  # Caught in a Web

GROVE = card(
    "41011",
    "Its threat is the number of staged locations. To travel here, each player discards a card "
    "at random.",
).travel_cost(PaidBy(players, DiscardAtRandom(1)))


@GROVE.constant(aspects.THREAT, ITSELF)
def tangled_grove(g: Game, this: Card, _: Card) -> int:
    return len(staged(g, LOCATION))


DEN = card(
    "41013",
    "Quest action, any player: engage a Spider from the encounter deck or its discards, to "
    "discard this.",
)


@DEN.sequel()
def the_den_is_emptied(g: Game, use: Use) -> None:
    if g.state.seen:
        engage_what_was_found(g)
        leave_play(g, still_here(g, [use.card.id]))


@DEN.action(
    phase=Phase.QUEST, when=lambda g, use: findable(g, A_SPIDER), otherwise="no Spider is left"
)
def spider_den(g: Game, use: Use) -> None:
    search_for(g, A_SPIDER, "a Spider enemy", piles.SEEN)
    carry_on(g, use, the_den_is_emptied)


TRAIL = card(
    GOBLIN_TRAIL,
    "To travel here, reveal an encounter card. Once explored, it may put 6 progress on the quest.",
).travel_cost(RevealACard())


@TRAIL.response(EXPLORED, ITSELF, "progress", size=6, zone=GONE, when=can_advance_quest)
def goblin_trail(g: Game, use: Use) -> None:
    advance_quest(g, 6, use.card)


CAMP = card(
    "41015",
    "To travel here, discard the top encounter card: an enemy is staged. On arriving, the first "
    "player may discard their top card: an ally enters play.",
)


@CAMP.sequel()
def the_camp_is_watched(g: Game, use: Use) -> None:
    if PRINTED[use.chosen].type is ENEMY:
        stage_discarded(g, [use.chosen])


class DiscardAnEncounterCard(RevealACard):
    def pay(self, g: Game, card: Card, chosen: Any) -> None:
        g.then(discard_and_carry_on, the_camp_is_watched.key, card.id, ("",))


CAMP.travel_cost(DiscardAnEncounterCard())


@CAMP.sequel()
def a_straggler_is_found(g: Game, use: Use) -> None:
    for code in still_discarded(g, use.chosen):
        if PRINTED[code].type is ALLY and can_enter_play(g, PRINTED[code]):
            piles.take_from_pile(g.state.discard, code)
            put_into_play(g, code)


@CAMP.response(TRAVELLED, ITSELF, when=deck_has_cards)
def abandoned_camp(g: Game, use: Use) -> None:
    mill(g, use, 1, a_straggler_is_found)


SPEED = card(
    "41017",
    "When revealed: each player sends an enemy engaged with them back to staging. If none goes, "
    "it surges and is Doomed 1.",
)


@SPEED.sequel(who=EACH_PLAYER)
def an_enemy_slips_away(g: Game, use: Use) -> None:
    prompt = f"{use.card.name}: which enemy returns to the staging area?"
    for enemy in choose(g, Kind.TARGET, prompt, g.state.your_engaged, use):
        return_to_staging(g, enemy)


@SPEED.when_revealed
def surprising_speed(g: Game, use: Use) -> None:
    if g.state.all_engaged:
        carry_on(g, use, an_enemy_slips_away)
    else:
        gain_surge(g, use.card)
        g.then(resolve_doomed, 1, use.card.name)


@SPEED.shadow("The attacker has +1 attack, and then returns to the staging area.")
def surprising_speed_shadow(g: Game, use: Use) -> None:
    strengthen_attacker(g, use, 1)
    attacker_falls_back(g, use)


def trail_found(g: Game) -> float:
    """The first Goblin Trail is worth having in play, more so active, and most explored."""
    if GOBLIN_TRAIL in g.state.victory:
        return 30
    trails = [each for each in g.state.cards.values() if each.code == GOBLIN_TRAIL]
    return max([20 if trail is g.state.active else 10 for trail in trails], default=0)


aim(FOREST.code, merit=trail_found, explores=True)
