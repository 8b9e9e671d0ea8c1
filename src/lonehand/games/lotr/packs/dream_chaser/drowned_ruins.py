"""The Drowned Ruins: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Choice, Use
from lonehand.games.lotr.printed import PRINTED, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import can_heal, deal_damage, heal
from lonehand.games.lotr.rules.modifiers import affected, has, lasting, stat
from lonehand.games.lotr.rules.player_attacks import extra_attack
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.quest import commit, may_commit
from lonehand.games.lotr.rules.table import attachments_on, bearer, choose, still_here
from lonehand.games.lotr.state import ENCOUNTER_DECK
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import ATTACHES, ENTERS_PLAY, PLAYED, ROUND_ENDS, TRAVELLED
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card, carry_on
from lonehand.games.lotr.vocabulary.effects import signal
from lonehand.games.lotr.vocabulary.fighting import in_reach
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, ENEMIES, HEROES, with_player
from lonehand.games.lotr.vocabulary.phrases import boost, choose_one, group_pays, is_discarded
from lonehand.games.lotr.vocabulary.prices import Exhaust, Spend
from lonehand.games.lotr.vocabulary.searching import look_at_encounter_deck
from lonehand.games.lotr.vocabulary.targets import (
    A_HERO,
    A_LOCATION,
    BEFORE_STAGING,
    WAS_AN_ALLY,
    both,
    encounter_deck_has_cards,
    from_hand,
    having,
    was_printed,
)

THREATENING = ENEMIES.staged.where(lambda g, e: stat(g, aspects.THREAT, e), "{} with threat")


@card(
    "12082",
    "Action, once a round, exhaust: a staged enemy loses threat equal to his attack this phase, "
    "and takes 1 damage if that leaves none.",
).action(cost=EXHAUST_IT, limit=ONCE_A_ROUND, target=THREATENING.target())
def argalad(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.THREAT, [use.target], -stat(g, aspects.ATTACK, use.card))
    if not stat(g, aspects.THREAT, use.target):
        deal_damage(g, [use.target], 1, use.card)


@card("12083", "As each round ends, any player pays 1 Leadership, or he is discarded.").forced(
    ROUND_ENDS, ANY
)
def dwarven_sellsword(g: Game, use: Use) -> None:
    if not group_pays(g, use, 1, Sphere.LEADERSHIP, "keep him"):
        is_discarded(g, use)


@signal("12084", "heals 1 on each hero that it comes to").response(
    ATTACHES, ITSELF, label="heal", when=lambda g, use: can_heal(g, bearer(g, use.card))
)
def dunedain_remedy(g: Game, use: Use) -> None:
    heal(g, [bearer(g, use.card)], 1, use.card)


@card("12085", "On arrival: an enemy has −2 defence this round.").response(
    ENTERS_PLAY, ITSELF, target=ENEMIES.target()
)
def marksman_of_lorien(g: Game, use: Use) -> None:
    boost(g, use, [use.target], defence=-2, until=Period.ROUND)


FURY = card(
    "12086",
    "In the quest phase, before staging, exhaust a hero: it makes an attack at once. For 1 Spirit "
    "from any player it then joins the quest.",
)


@FURY.sequel()
def fury_carries_on(g: Game, use: Use) -> None:
    for hero in affected(g, still_here(g, [use.chosen]), use.card):
        if may_commit(g, hero) and group_pays(g, use, 1, Sphere.SPIRIT, f"commit {hero.name}"):
            commit(g, [hero])


@FURY.action(
    phase=Phase.QUEST,
    cost=Exhaust(HEROES.where(in_reach, "{} with an enemy to attack")),
    when=BEFORE_STAGING,
    otherwise="only before staging",
)
def battle_fury(g: Game, use: Use) -> None:
    for hero in still_here(g, [use.chosen]):
        for enemy in choose(g, Kind.TARGET, f"{use.card.name}: attack", in_reach(g, hero), use):
            extra_attack(g, hero, enemy)
    carry_on(g, use, fury_carries_on, use.chosen)


@card("12087", "On arrival: 1 progress on a location, or 2 on a Forest.").response(
    ENTERS_PLAY, ITSELF, target=A_LOCATION
)
def woodland_courier(g: Game, use: Use) -> None:
    explore(g, [use.target], 2 if has(g, use.target, Trait.FOREST) else 1, use.card)


HITHLAIN = card(
    "12088", "On a location, one each: 1 progress there when anyone plays a Silvan ally from hand."
).attach_to(A_LOCATION, one_each=True)


@HITHLAIN.response(PLAYED, ANY, when=both(from_hand, WAS_AN_ALLY, was_printed(Trait.SILVAN)))
def hithlain(g: Game, use: Use) -> None:
    explore(g, still_here(g, [use.card.host]), 1, use.card)


@card(
    "12089",
    "After travel, any player may pay 1 Spirit: this round each enemy's engagement cost rises by "
    "that location's quest points.",
).response(TRAVELLED, ANY, anyone=True, cost=Spend(1, Sphere.SPIRIT), when=ENEMIES.exist)
def robin_smallburrow(g: Game, use: Use) -> None:
    points = PRINTED[use.event.code].quest_points
    for location in still_here(g, [use.event.id]):
        points = stat(g, aspects.QUEST_POINTS, location)
    lasting(g, use.card, aspects.ENGAGEMENT, ENEMIES(g), points, Period.ROUND)


INTERROGATION = card(
    "12090",
    "Choose an enemy in a Trap: see as many top encounter cards as its printed threat. You may "
    "discard one; the others keep their order.",
)
CAPTIVES = ENEMIES.where(
    lambda g, enemy: enemy.printed.threat and having(g, Trait.TRAP, attachments_on(g, enemy)),
    "{} in a Trap",
)


@INTERROGATION.sequel()
def the_captive_talks(g: Game, use: Use) -> None:
    seen = g.state.seen
    options = {
        str(place + 1): Choice(f"Discard card {place + 1}, {PRINTED[code].name}", place)
        for place, code in enumerate(seen)
    }
    place = choose_one(g, use, {**options, "no": Choice("Discard none")})
    if place is not None:
        piles.discard_taken_encounter_card(g, seen.pop(place))
    piles.put_on_top(g, ENCOUNTER_DECK, *seen)
    seen.clear()
    g.then(piles.check_encounter_deck)


@INTERROGATION.action(
    target=CAPTIVES.target(), when=encounter_deck_has_cards, otherwise="the encounter deck is empty"
)
def interrogation(g: Game, use: Use) -> None:
    look_at_encounter_deck(g, use, use.target.printed.threat, the_captive_talks)


STRIDER = card(
    "12091",
    "On a hero, who quests without exhausting while you have two heroes at most, and has "
    "+2 willpower while you have five characters at most.",
).attach_to(A_HERO)
STRIDER.constant(aspects.COMMITS_READY, HOST)(
    lambda g, this, hero: len(with_player(HEROES(g), this)) <= 2
)
STRIDER.constant(aspects.WILLPOWER, HOST)(
    lambda g, this, hero: 2 * (len(with_player(CHARACTERS(g), this)) <= 5)
)
