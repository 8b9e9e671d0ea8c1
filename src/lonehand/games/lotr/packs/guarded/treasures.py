"""Attachments that must first be won from an enemy or a location."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ABILITIES, HOST, TEXTS, YOURS, Use
from lonehand.games.lotr.printed import (
    ATTACHMENT,
    ENEMY,
    LOCATION,
    PRINTED,
    CardType,
    Keyword,
    Trait,
)
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage, prevent_damage
from lonehand.games.lotr.rules.entering import add_to_staging, as_played, attach, move
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.modifiers import because
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.table import choose, host_of, is_yours
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.rules.timing import happen, watch
from lonehand.games.lotr.rules.using import resolve
from lonehand.games.lotr.state import ATTACHED, ENCOUNTER_DECK, GUARDED
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import (
    ATTACKS,
    DEFENDS,
    KILLS,
    LEAVES_PLAY,
    WOULD_BE_DAMAGED,
)
from lonehand.games.lotr.vocabulary.bearing import new_bearers
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT, Threat
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, Declaration, card
from lonehand.games.lotr.vocabulary.effects import still_discarded
from lonehand.games.lotr.vocabulary.groups import CHARACTERS, HEROES, YOUR_ENEMIES, Group, a
from lonehand.games.lotr.vocabulary.phrases import is_readied
from lonehand.games.lotr.vocabulary.searching import (
    INTO_PLAY,
    Wanted,
    bring_in,
    can_bring_in,
    mill,
    search_deck,
)
from lonehand.games.lotr.vocabulary.targets import (
    DECK_IS_EMPTY,
    both,
    can_draw,
    deck_has_cards,
    foe,
    foe_remains,
    host_can_gain,
    host_is_exhausted,
)

_EITHER = (ENEMY, LOCATION)


def can_guard(code: str, types: tuple[str, ...]) -> bool:
    barring = (aspects.IMMUNE.name, aspects.NO_ATTACHMENTS.name)
    own = [constant.aspect for constant in TEXTS[code].constants if constant.zone is None]
    return PRINTED[code].type in types and not any(aspect in barring for aspect in own)


@step
def find_a_guard(g: Game, card_id: str, types: tuple[str, ...], claim: str, again: bool) -> None:
    """Discard encounter cards until one fits, going once through a new deck if need be."""
    state = g.state
    spent = not len(state.encounter_deck) and (again or not state.encounter_discard)
    if spent or card_id not in state.cards:
        g.then(resolve, claim, card_id)
        return
    if not len(state.encounter_deck):
        piles.shuffle(g, ENCOUNTER_DECK, state.encounter_discard, "the encounter discard pile")
        state.encounter_discard.clear()
        g.then(find_a_guard, card_id, types, claim, True)
        return
    code = piles.take_top(g, ENCOUNTER_DECK, "Turn the next encounter card. Which is it?", "guard")
    if can_guard(code, types):
        guard, treasure = add_to_staging(g, code), state.cards[card_id]
        move(g, treasure, GUARDED, f"is guarded by {guard.name}", guard.id)
        watch(g, LEAVES_PLAY, ABILITIES[claim], treasure, Period.GAME, about=guard.id)
        g.then(piles.check_encounter_deck)
    else:
        piles.discard_taken_encounter_card(g, code)
        g.then(find_a_guard, card_id, types, claim, again)


def guarded(code: str, types: tuple[CardType, ...], hosts: Group, summary: str) -> Declaration:
    declared = card(code, f"Won from {a(' or '.join(types))}, then on {a(hosts.noun)}. {summary}")
    declared.host_among(hosts.target())

    @declared.sequel(when=lambda g, use: use.card.id in g.state.cards)
    def claim(g: Game, use: Use) -> None:
        if use.card.id not in g.state.cards:  # it may have left while it waited its turn
            return
        able = new_bearers(g, use.card)
        for host in choose(g, Kind.TARGET, f"{use.card.name}: attach to", able, use):
            attach(g, use.card, host)
        if not able:
            leave_play(g, [use.card])

    def seek_guard(g: Game, use: Use) -> None:
        g.then(find_a_guard, use.card.id, types, claim.key, False)
        happen(g, as_played(use))

    return declared.played_as(seek_guard)


NECKLACE = guarded("18011", _EITHER, HEROES, "+2 willpower, and an extra resource each round.")
NECKLACE.gives(aspects.WILLPOWER, HOST, 2).gives(aspects.INCOME, HOST)

STONE = guarded(
    "19010",
    _EITHER,
    HEROES,
    "Your unique characters have +1 willpower. Action, once a round: hand it, and 2 of your "
    "threat, to another player's hero.",
)
STONE.constant(aspects.WILLPOWER, YOURS, ATTACHED)(lambda g, this, bearer: bearer.printed.unique)
ANOTHERS_HERO = HEROES.where(
    lambda g, hero: not is_yours(g, hero) and not because(g, aspects.NO_ATTACHMENTS, hero),
    "{} of another player",
)


@STONE.action(zone=ATTACHED, cost=Threat(-2), limit=ONCE_A_ROUND, target=ANOTHERS_HERO.target())
def the_arkenstone(g: Game, use: Use) -> None:
    attach(g, use.card, use.target)
    with g.as_seat(use.target.controller):
        change_threat(g, 2, use.card)


GLAMDRING = guarded(
    "19029",
    _EITHER,
    HEROES.or_else(CHARACTERS.named("Gandalf")),
    "+2 attack. Each kill draws a card.",
).gives(aspects.ATTACK, HOST, 2)


@GLAMDRING.response(KILLS, HOST, when=can_draw, obvious=True)
def glamdring(g: Game, use: Use) -> None:
    draw(g, 1)


ORCRIST = guarded("19058", _EITHER, HEROES, "+2 attack. Each kill earns that hero a resource.")


@ORCRIST.gives(aspects.ATTACK, HOST, 2).response(KILLS, HOST, when=host_can_gain, obvious=True)
def orcrist(g: Game, use: Use) -> None:
    gain(g, [host_of(g, use.card)], 1, use.card)


RING = guarded(
    "19093",
    _EITHER,
    HEROES.having(Trait.DWARF),
    "Action, exhaust and discard your top card: he readies. An attachment so found enters play.",
)


@RING.sequel()
def the_ring_draws_gold(g: Game, use: Use) -> None:
    is_readied(g, use)
    for code in Wanted(types=(ATTACHMENT,)).among(still_discarded(g, use.chosen)):
        if can_bring_in(g, code):
            piles.take_from_pile(g.state.discard, code)
            bring_in(g, code)


@RING.action(zone=ATTACHED, cost=EXHAUST_IT, when=both(deck_has_cards, host_is_exhausted))
def ring_of_thror(g: Game, use: Use) -> None:
    mill(g, use, 1, the_ring_draws_gold)


STING = guarded(
    "19117",
    (ENEMY,),
    HEROES.having(Trait.HOBBIT),
    "+1 willpower, attack and defence, and 1 damage to any enemy that the hero fights.",
)
STING.gives(aspects.WILLPOWER, HOST).gives(aspects.ATTACK, HOST).gives(aspects.DEFENCE, HOST)


@STING.response(ATTACKS, HOST, when=foe_remains, obvious=True)
def sting(g: Game, use: Use) -> None:
    deal_damage(g, foe(g), 1, use.card)


@STING.response(DEFENDS, HOST, when=foe_remains, obvious=True)
def sting_in_defence(g: Game, use: Use) -> None:
    sting(g, use)


A_GUARDED_ATTACHMENT = Wanted(
    "Guarded attachment",
    (ATTACHMENT,),
    codes=tuple(c.code for c in PRINTED.values() if Keyword.GUARDED in " ".join(c.keywords)),
)


@card("19147", "Put a Guarded attachment from your deck into play.").action(
    when=deck_has_cards, otherwise=DECK_IS_EMPTY
)
def the_kings_return(g: Game, use: Use) -> None:
    search_deck(g, use, A_GUARDED_ATTACHMENT, to=INTO_PLAY)


@guarded("19152", (LOCATION,), HEROES, "Any damage to that hero is 1 less.").response(
    WOULD_BE_DAMAGED, HOST, obvious=True
)
def mithril_shirt(g: Game, use: Use) -> None:
    prevent_damage(g, use.event, 1)


AXE = guarded(
    "22006", (ENEMY,), HEROES, "+2 attack. Each kill deals 1 damage to an enemy of yours."
)


@AXE.gives(aspects.ATTACK, HOST, 2).response(KILLS, HOST, target=YOUR_ENEMIES.target("damage"))
def durins_axe(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 1, use.card)


ELOSTIRION = guarded("22084", (LOCATION,), HEROES, "+2 willpower, and an extra card each round.")
ELOSTIRION.gives(aspects.WILLPOWER, HOST, 2).gives(aspects.CARDS_DRAWN, YOURS, zone=ATTACHED)
