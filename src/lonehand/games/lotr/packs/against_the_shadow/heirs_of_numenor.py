"""Heirs of Númenor: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Use
from lonehand.games.lotr.packs.against_the_shadow.shared import (
    A_GIVER,
    GONDOR_HEROES,
    heritage,
    target_gains_a_resource,
    target_gives_a_resource,
)
from lonehand.games.lotr.printed import (
    ALLY,
    ATTACHMENT,
    ENEMY,
    EVENT,
    PRINTED,
    CardType,
    Sphere,
    Trait,
)
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.log import log_code, whose
from lonehand.games.lotr.rules.modifiers import affected, has, lasting, stat
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import all_allies, staged, still_here
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import watch
from lonehand.games.lotr.state import ENCOUNTER_DECK, IN_PLAY, PLAYER_DECK, Card
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Period
from lonehand.games.lotr.triggers import DEFENDS, ENTERS_PLAY, EXPLORED, PLAYED, STAGED
from lonehand.games.lotr.vocabulary.costs import DISCARD_IT, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.effects import can_reclaim, reclaim
from lonehand.games.lotr.vocabulary.groups import ALLIES, CHARACTERS, DEFENDERS, ENEMIES, HEROES
from lonehand.games.lotr.vocabulary.phrases import boost, for_next_card, grant, name_a_type, trap
from lonehand.games.lotr.vocabulary.searching import Wanted
from lonehand.games.lotr.vocabulary.targets import (
    both,
    deck_has_cards,
    foe,
    foe_remains,
    from_hand,
    has_threat,
)


@card("05001", "A Weapon or Armor played on him is 2 cheaper.").constant(aspects.COST_ON, ITSELF)
def beregond(g: Game, this: Card, attaching: aspects.Attaching) -> int:
    traits = attaching.attachment.traits
    return -2 * (Trait.WEAPON in traits or Trait.ARMOR in traits)


@card("05002", "While he holds a resource, every Gondor ally has +1 attack.").constant(
    aspects.ATTACK, ANY
)
def boromir(g: Game, this: Card, ally: Card) -> bool:
    return this.resources > 0 and ally in all_allies(g) and has(g, ally, Trait.GONDOR)


card("05003", "Action, exhaust: a hero of yours passes a resource to any other hero.").action(
    cost=EXHAUST_IT, target=A_GIVER
)(target_gives_a_resource)

card("05004", "1 cheaper per Gondor ally on the table.").costs(
    lambda g: -ALLIES.having(Trait.GONDOR).count(g)
)


def lacking_the_other(g: Game, use: Use) -> list[tuple[Card, Trait]]:
    cards = affected(g, [each for each in g.state.cards.values() if each.zone in IN_PLAY], use.card)
    return [
        (each, other)
        for one, other in ((Trait.GONDOR, Trait.ROHAN), (Trait.ROHAN, Trait.GONDOR))
        for each in cards
        if has(g, each, one) and not has(g, each, other)
    ]


@card("05005", "This phase, Gondor cards in play are also Rohan, and the reverse.").action(
    when=lacking_the_other
)
def mutual_accord(g: Game, use: Use) -> None:
    for each, trait in lacking_the_other(g, use):
        grant(g, use, [each], trait)


card("05006", "A Gondor hero gains a resource.").action(
    target=GONDOR_HEROES.gaining.target("enrich")
)(target_gains_a_resource)

card("05007")


@card("05008", "Ready a Gondor defender, who then has +1 defence this phase.").action(
    target=DEFENDERS.having(Trait.GONDOR).exhausted.target("ready")
)
def behind_strong_walls(g: Game, use: Use) -> None:
    ready(g, [use.target], use.card)
    boost(g, use, [use.target], defence=1)


SPEAR = card("05009", "On a Tactics character, one each: defending deals the attacker 1 damage.")
SPEAR.attach_to(CHARACTERS.having(Sphere.TACTICS).target(), one_each=True)


@SPEAR.response(DEFENDS, HOST, when=foe_remains, obvious=True)
def spear_of_the_citadel(g: Game, use: Use) -> None:
    deal_damage(g, foe(g), 1, use.card)


@card("05010", "Action, discard him: your threat −1 per staged enemy.").action(
    cost=DISCARD_IT, when=both(has_threat, lambda g, use: staged(g, ENEMY))
)
def damrod(g: Game, use: Use) -> None:
    change_threat(g, -len(staged(g, ENEMY)), use.card)


@card("05011", "This round, everyone now in play has +2 defence and stays ready to defend.").action(
    when=CHARACTERS.exist
)
def light_the_beacons(g: Game, use: Use) -> None:
    boost(g, use, CHARACTERS(g), defence=2, until=Period.ROUND)
    lasting(g, use.card, aspects.DEFENDS_READY, CHARACTERS(g), until=Period.ROUND)


@card(
    "05012", "A location just explored, if it scores nothing, goes back on top of its deck."
).response(EXPLORED, ANY, when=can_reclaim)
def a_watchful_peace(g: Game, use: Use) -> None:
    code = reclaim(g, use)
    log_code(g, code, "goes on top of the encounter deck")
    piles.put_on_top(g, ENCOUNTER_DECK, code)


heritage("05013", aspects.DEFENCE)


@card(
    "05014", "Played from hand, he turns up your top card: keep it if Outlands, or else lose it."
).response(PLAYED, ITSELF, when=both(from_hand, deck_has_cards))
def hunter_of_lamedon(g: Game, use: Use) -> None:
    prompt = f"Reveal the top card of {whose(g)} deck. Which is it?"
    code = piles.take_top(g, PLAYER_DECK, prompt, "draw")
    (piles.add_to_hand if Trait.OUTLANDS in PRINTED[code].traits else piles.discard_taken)(g, code)


TRACKER = card("05015", "Action, exhaust: the next enemy staged this phase has 0 threat for it.")


@TRACKER.sequel(when=ENEMIES.hold_subject)
def ithilien_tracker_finds(g: Game, use: Use) -> None:
    for enemy in still_here(g, [use.event.id]):
        lasting(g, use.card, aspects.THREAT, [enemy], -stat(g, aspects.THREAT, enemy))
        lasting(g, use.card, aspects.NO_THREAT, [enemy])  # whatever raises it afterwards


@TRACKER.action(cost=EXHAUST_IT)
def ithilien_tracker(g: Game, use: Use) -> None:
    watch(g, STAGED, ithilien_tracker_finds, use.card)


@card(
    "05016",
    "Action, exhaust: name a type. Your next Lore card of it this phase is 1 cheaper, down to 1.",
).action(cost=EXHAUST_IT)
def master_of_lore(g: Game, use: Use) -> None:
    named = name_a_type(g, use, ALLY, ATTACHMENT, EVENT, CardType.SIDE_QUEST)
    for_next_card(g, use, aspects.COST_ABOVE_ONE, -1, Wanted(types=(named,), sphere=Sphere.LORE))


SPIKES = trap("05017", "It has −2 threat, and engagement checks pass it by.")
SPIKES.gives(aspects.THREAT, HOST, -2).gives(aspects.NO_ENGAGEMENT_CHECK, HOST)

card("05018", "On entering play: a Gondor or Noble hero gains a resource.").response(
    ENTERS_PLAY,
    ITSELF,
    target=HEROES.having(Trait.GONDOR, Trait.NOBLE).gaining.target("enrich"),
    obvious=True,
)(target_gains_a_resource)
