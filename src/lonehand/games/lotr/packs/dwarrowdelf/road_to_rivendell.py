"""Road to Rivendell: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, HOST, ITSELF, Use
from lonehand.games.lotr.printed import PRINTED, CardType, Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.entering import take_control
from lonehand.games.lotr.rules.leaving import VICTORY
from lonehand.games.lotr.rules.log import log_code
from lonehand.games.lotr.rules.modifiers import has, lasting
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import choose_codes, in_play
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import ENCOUNTER_DECK
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import (
    ATTACKS,
    CONTROL_CHANGES,
    ENTERS_PLAY,
    LEAVES_PLAY,
    THREAT_RISES,
)
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT, OWN_RESOURCE, Threat
from lonehand.games.lotr.vocabulary.declare import NEEDS_ANOTHER_PLAYER, ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.effects import draws_a_card
from lonehand.games.lotr.vocabulary.fighting import shadows_of, target_shadow_is_discarded
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, HEROES
from lonehand.games.lotr.vocabulary.phrases import boost, is_readied
from lonehand.games.lotr.vocabulary.prices import Exhaust, Spend
from lonehand.games.lotr.vocabulary.searching import look_at_encounter_deck
from lonehand.games.lotr.vocabulary.targets import (
    A_LOCATION,
    A_STAGED_ENEMY,
    DECK_IS_EMPTY,
    WAS_A_CHARACTER,
    both,
    can_be_readied,
    can_draw,
    encounter_deck_has_cards,
    foe,
    foe_remains,
    had_trait,
    has_threat,
    one_of,
)
from lonehand.games.lotr.vocabulary.who import ANOTHER_PLAYER, ITS_CONTROLLER

ELLADAN = card(
    "04028", "+2 attack while Elrohir is in play. When declared an attacker, he may pay 1 to ready."
)
ELLADAN.response(ATTACKS, ITSELF, cost=OWN_RESOURCE, when=can_be_readied)(is_readied)
ELLADAN.constant(aspects.ATTACK, ITSELF)(lambda g, this, _: 2 * bool(in_play(g, "Elrohir")))

card("04029")  # Dúnedain Wanderer

WEARY_DWARVES = CHARACTERS.having(Trait.DWARF).exhausted


@card("04030", "Every Dwarf readies.").action(
    when=WEARY_DWARVES.exist, otherwise=WEARY_DWARVES.lacking
)
def lure_of_moria(g: Game, use: Use) -> None:
    ready(g, WEARY_DWARVES(g), use.card)


BLADE = card(
    "04031", "On a Noldor or Silvan: each enemy that it attacks has −2 defence this phase."
)
BLADE.attach_to(CHARACTERS.having(Trait.NOLDOR, Trait.SILVAN).target())


@BLADE.forced(ATTACKS, HOST, when=foe_remains)
def rivendell_blade(g: Game, use: Use) -> None:
    boost(g, use, foe(g), defence=-2)


@card("04032", "Exhaust any of your characters: a staged enemy takes 1 damage for each.").action(
    cost=Exhaust(CHARACTERS, 1, 99), target=A_STAGED_ENEMY
)
def hail_of_stones(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], len(use.chosen), use.card)


RIDER = card(
    "04033",
    "Action, once a round, for 1 Spirit: hand him to another player. Whoever gets him may discard "
    "a shadow card from one of their enemies.",
).needs_another_player()
YOUR_SHADOW = one_of(
    "discard a shadow card",
    lambda g: shadows_of(g, g.state.your_engaged),
    "no shadow card is dealt",
)
RIDER.response(CONTROL_CHANGES, ITSELF, target=YOUR_SHADOW)(target_shadow_is_discarded)


@RIDER.action(
    cost=Spend(1, Sphere.SPIRIT),
    limit=ONCE_A_ROUND,
    who=ANOTHER_PLAYER,
    otherwise=NEEDS_ANOTHER_PLAYER,
)
def rider_of_the_mark(g: Game, use: Use) -> None:
    take_control(g, use.card)


SONG = card(
    "04034",
    "On a Spirit hero. Draw 1 as it enters play. When another player's threat rises, you may take "
    "1 point of it yourself.",
).attach_to(HEROES.having(Sphere.SPIRIT).target())
SONG.response(ENTERS_PLAY, ITSELF, when=can_draw, obvious=True)(draws_a_card)


@SONG.response(
    THREAT_RISES,
    ANY,
    cost=Threat(1),
    who=ITS_CONTROLLER,
    when=both(has_threat, lambda g, use: use.event.seat != use.card.controller),
)
def song_of_earendil(g: Game, use: Use) -> None:
    change_threat(g, -1, use.card)


@card(
    "04035", "Action, exhaust: a location has −1 threat this phase, or adds none if Underground."
).action(cost=EXHAUST_IT, target=A_LOCATION)
def bombur(g: Game, use: Use) -> None:
    if has(g, use.target, Trait.UNDERGROUND):
        lasting(g, use.card, aspects.NO_THREAT, [use.target])
    else:
        lasting(g, use.card, aspects.THREAT, [use.target], -1)


WILD = card(
    "04036",
    "Of the next 5 encounter cards, one that is no objective and scores nothing joins this card "
    "in the victory display. Shuffle.",
)


@WILD.sequel()
def out_of_the_wild_banishes(g: Game, use: Use) -> None:
    objectives = (CardType.OBJECTIVE, CardType.OBJECTIVE_ALLY)
    seen = [PRINTED[code] for code in g.state.seen]
    fit = [each.code for each in seen if each.type not in objectives and not each.victory]
    for code in choose_codes(g, Kind.TAKE, "Put in the victory display", fit, 0, 1, use):
        g.state.seen.remove(code)
        g.state.victory.append(code)
        log_code(g, code, "goes to the victory display")
    piles.shuffle_back(g, ENCOUNTER_DECK)
    leave_play(g, [use.card], VICTORY)


@WILD.action(when=encounter_deck_has_cards, otherwise=DECK_IS_EMPTY)
def out_of_the_wild(g: Game, use: Use) -> None:
    look_at_encounter_deck(g, use, 5, out_of_the_wild_banishes)


@card(
    "04037", "When a Dwarf leaves play: the encounter discards are shuffled into their deck."
).response(
    LEAVES_PLAY,
    ANY,
    when=both(WAS_A_CHARACTER, had_trait(Trait.DWARF), lambda g, use: g.state.encounter_discard),
)
def the_end_comes(g: Game, use: Use) -> None:
    piles.shuffle(g, ENCOUNTER_DECK, g.state.encounter_discard, "the encounter discard pile")
    g.state.encounter_discard.clear()
