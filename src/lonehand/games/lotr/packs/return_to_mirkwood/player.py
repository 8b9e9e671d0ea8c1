"""Return to Mirkwood: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Choice, Use
from lonehand.games.lotr.aspects import Fight
from lonehand.games.lotr.printed import ALLY, HERO, Keyword, Sphere, Trait
from lonehand.games.lotr.records import ATTACKS_RESOLVED
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.leaving import discard_shadow
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.modifiers import affected, has, lasting, stat
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.shadows import facedown_shadows
from lonehand.games.lotr.rules.table import all_heroes, attachments_on, host_of
from lonehand.games.lotr.rules.timing import next_up
from lonehand.games.lotr.rules.travel import make_active
from lonehand.games.lotr.state import ACTIVE, ATTACHED, ENCOUNTER_DECK, HAND, Card, printed_of
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Phase
from lonehand.games.lotr.triggers import LEAVES_PLAY, PLAYED
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import card, delayed
from lonehand.games.lotr.vocabulary.effects import can_reclaim, pays_to_keep, peek, reclaim, signal
from lonehand.games.lotr.vocabulary.groups import WAYS_ON
from lonehand.games.lotr.vocabulary.phrases import may
from lonehand.games.lotr.vocabulary.targets import (
    AN_EAGLE_ALLY,
    DECK_IS_EMPTY,
    encounter_deck_has_cards,
    from_hand,
    having,
    one_of,
)
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

DAIN = card("02116", "While he is ready, Dwarves have +1 willpower and +1 attack.")


@DAIN.constant(aspects.WILLPOWER, ANY)
@DAIN.constant(aspects.ATTACK, ANY)
def dain_ironfoot(g: Game, this: Card, character: Card) -> bool:
    return not this.exhausted and has(g, character, Trait.DWARF)


signal("02117", Keyword.SENTINEL).grants(Keyword.SENTINEL)


def unturned_shadows(g: Game) -> list[Card]:
    return [shadow for enemy in g.state.your_engaged for shadow in facedown_shadows(g, enemy.id)]


@card(
    "02118",
    "In combat, until an attack has resolved: each player may discard one of their "
    "enemies' facedown shadow cards.",
).action(
    "remove-shadow",
    phase=Phase.COMBAT,
    who=EACH_PLAYER,
    when=lambda g, use: not ATTACKS_RESOLVED.times(g, None),
    otherwise="an attack has already resolved",
    target=one_of("discard a shadow card", unturned_shadows, "no shadow card is facedown"),
)
def dawn_take_you_all(g: Game, use: Use) -> None:
    if use.player == g.state.you.number or may(g, use, "discard that shadow card"):
        discard_shadow(g, use.target)


EAGLES = card(
    "02119",
    "Another Eagle that leaves play may go under them facedown, for +1 attack and +1 defence. "
    "Nothing Restricted.",
).gives(aspects.NO_RESTRICTED, ITSELF)


@EAGLES.constant(aspects.ATTACK, ITSELF)
@EAGLES.constant(aspects.DEFENCE, ITSELF)
def eagles_gather(g: Game, this: Card, _: Card) -> int:
    return sum(attachment.facedown for attachment in attachments_on(g, this))


def an_eagle_has_left(g: Game, use: Use) -> bool:
    gone = printed_of(use.event.code)
    return gone.type in (HERO, ALLY) and Trait.EAGLE in gone.traits and can_reclaim(g, use)


@EAGLES.response(LEAVES_PLAY, ANY, "attack-and-defence", when=an_eagle_has_left)
def eagles_of_the_misty_mountains(g: Game, use: Use) -> None:
    eagle = g.state.create(reclaim(g, use), ATTACHED, use.card.id, facedown=True)
    eagle.owner = use.event.owner
    log_code(g, use.event.code, f"goes facedown under {use.card.name}")


SUPPORT = card(
    "02120", "On a Tactics hero. Action, exhaust: add an Eagle ally's attack or defence this phase."
).attach_to(one_of("", lambda g: having(g, Sphere.TACTICS, all_heroes(g)), "needs a Tactics hero"))


@SUPPORT.action("attack-or-defence", size=3, cost=EXHAUST_IT, target=AN_EAGLE_ALLY)
def support_of_the_eagles(g: Game, use: Use) -> None:
    options = {
        aspect.name: Choice(f"+{stat(g, aspect, use.target)} {aspect.name}", aspect)
        for aspect in (aspects.ATTACK, aspects.DEFENCE)
    }
    lent = g.ask(Kind.STAT, "Add which?", options, use).value
    lasting(g, use.card, lent, [host_of(g, use.card)], stat(g, lent, use.target))


@card("02121", "When played from hand: swap the active location for a staged one.").response(
    PLAYED,
    ITSELF,
    "travel",
    when=lambda g, use: from_hand(g, use) and affected(g, g.state.zones[ACTIVE], use.card),
    target=one_of("make active", WAYS_ON, "no location is staged"),
)
def west_road_traveller(g: Game, use: Use) -> None:
    make_active(g, use.target, use.card)


def rohirrim(g: Game, use: Use) -> list[Card]:
    return having(g, Trait.ROHAN, g.state.all_characters)


@card("02122", "Rohan characters have +2 willpower this phase.").action(
    "willpower", size=2, when=rohirrim, otherwise="needs a Rohan character"
)
def astonishing_speed(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.WILLPOWER, rohirrim(g, use), 2)


@card("02123", "Attacking alone, this ally ignores the enemy's defence.").constant(
    aspects.IGNORES_DEFENCE, ANY
)
def mirkwood_runner(g: Game, this: Card, fight: Fight) -> bool:
    return fight.character is this and fight.alone


RUMOUR = card("02124", "See the next encounter card. You may pay 1 Lore to take this back.")


@RUMOUR.action("look", when=encounter_deck_has_cards, otherwise=DECK_IS_EMPTY)
def rumour_from_the_earth(g: Game, use: Use) -> None:
    peek(g)
    next_up(g, keep_the_rumour, use.card)


@delayed("may return to your hand")
def keep_the_rumour(g: Game, use: Use) -> None:
    if pays_to_keep(g, use, Sphere.LORE):
        leave_play(g, [use.card], HAND)


@card("02125", "The last encounter discard goes back on top of its deck.").action(
    "stack", when=lambda g, use: g.state.encounter_discard, otherwise="nothing is discarded yet"
)
def shadow_of_the_past(g: Game, use: Use) -> None:
    code = g.state.encounter_discard.pop()
    piles.put_on_top(g, ENCOUNTER_DECK, code)
    log_code(g, code, "goes on top of the encounter deck")
