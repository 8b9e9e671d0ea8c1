"""The Hills of Emyn Muil: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ITSELF, Use
from lonehand.games.lotr.printed import Sphere, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage
from lonehand.games.lotr.rules.modifiers import has, lasting
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.progress import explore
from lonehand.games.lotr.rules.quest import cards_to_reveal
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import all_heroes, choose_code, exhausted_ones
from lonehand.games.lotr.state import GONE, HAND, PLAYER_DECK, Card
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.terms import Kind, Phase, Window
from lonehand.games.lotr.triggers import ENTERS_PLAY, KILLS, LEAVES_PLAY
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT, DiscardAlly, GiveItUp
from lonehand.games.lotr.vocabulary.declare import card
from lonehand.games.lotr.vocabulary.effects import peek, song
from lonehand.games.lotr.vocabulary.targets import (
    A_LOCATION,
    A_STAGED_ENEMY,
    AN_EAGLE_ALLY,
    DECK_IS_EMPTY,
    deck_has_cards,
    one_of,
)
from lonehand.games.lotr.vocabulary.who import EACH_PLAYER

BRAND = card(
    "02072", "When he helps destroy another player's enemy, a character of that player readies."
).needs_another_player()


def weary_friends(g: Game) -> list[Card]:
    seat = g.state.attack.seat
    if seat == g.state.you.number:
        return []
    return [card for card in exhausted_ones(g.state.all_characters) if card.controller == seat]


@BRAND.response(
    KILLS,
    ITSELF,
    "ready",
    target=one_of("ready a character", weary_friends, "all are ready"),
    obvious=True,
)
def brand_son_of_bain(g: Game, use: Use) -> None:
    ready(g, [use.target])


TOOK = card(
    "02073",
    "On entering play: see each deck's top card. Action, return him to hand: discard those cards.",
)


@TOOK.response(ENTERS_PLAY, ITSELF, "look", who=EACH_PLAYER, when=deck_has_cards, obvious=True)
def keen_eyed_took(g: Game, use: Use) -> None:
    peek(g, PLAYER_DECK)


@TOOK.action(
    "withdraw", cost=GiveItUp(HAND), who=EACH_PLAYER, when=deck_has_cards, otherwise=DECK_IS_EMPTY
)
def keen_eyed_took_leaves(g: Game, use: Use) -> None:
    g.then(piles.discard_from_deck, 1)


def questing_heroes(g: Game, use: Use) -> list[Card]:
    return [hero for hero in all_heroes(g) if hero.committed]


@card(
    "02074", "In the quest phase, discard a Leadership ally: questing heroes +1 willpower."
).action(
    "willpower",
    phase=Phase.QUEST,
    cost=DiscardAlly("Leadership", lambda g, ally: has(g, ally, Sphere.LEADERSHIP)),
    when=questing_heroes,
    otherwise="no hero is questing",
)
def rear_guard(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.WILLPOWER, questing_heroes(g, use))


DESCENDANT = card(
    "02075", "On entering play, and on leaving it: 2 damage to a staged enemy. Nothing Restricted."
).gives(aspects.NO_RESTRICTED, ITSELF)


@DESCENDANT.response(ENTERS_PLAY, ITSELF, "damage", size=2, target=A_STAGED_ENEMY)
def descendant_of_thorondor(g: Game, use: Use) -> None:
    deal_damage(g, [use.target], 2, use.card)


@DESCENDANT.response(LEAVES_PLAY, ITSELF, "damage", size=2, zone=GONE, target=A_STAGED_ENEMY)
def descendant_departs(g: Game, use: Use) -> None:
    descendant_of_thorondor(g, use)


@card("02076", "Send an Eagle ally back to its owner's hand.").action(
    "withdraw", target=AN_EAGLE_ALLY
)
def meneldors_flight(g: Game, use: Use) -> None:
    leave_play(g, [use.target], HAND)


@card("02077", "Action, exhaust and discard this ally: 2 progress on any location.").action(
    "progress", size=2, cost=GiveItUp(while_ready=True), target=A_LOCATION
)
def the_riddermarks_finest(g: Game, use: Use) -> None:
    explore(g, [use.target], 2, use.card)


@card("02078", "Discard a Rohan ally: 3 progress on any location.").action(
    "progress",
    size=3,
    cost=DiscardAlly(Trait.ROHAN, lambda g, ally: has(g, ally, Trait.ROHAN)),
    target=A_LOCATION,
)
def ride_to_ruin(g: Game, use: Use) -> None:
    explore(g, [use.target], 3, use.card)


@card(
    "02079", "Action, exhaust: see your top 3, swap one with a card in hand, and restack them."
).action("look", cost=EXHAUST_IT, when=deck_has_cards, otherwise=DECK_IS_EMPTY)
def gildor_inglorion(g: Game, use: Use) -> None:
    g.then(piles.look_at_top, PLAYER_DECK, 3)
    g.then(gildor_swaps)


@step
def gildor_swaps(g: Game) -> None:
    hand, seen = g.state.hand, g.state.seen
    if not hand:  # no swap, so no new order either
        piles.put_on_top(g, PLAYER_DECK, *seen)
        seen.clear()
        return
    taken = choose_code(g, Kind.TAKE, "Take into your hand", seen)
    given = choose_code(g, Kind.DISCARD, "Give up in exchange", hand)
    seen[seen.index(taken)] = given
    hand.remove(given)
    piles.add_to_hand(g, taken)
    g.then(piles.put_back, PLAYER_DECK)


@card("02080", "Before committing: staging reveals one card fewer, but at least one.").action(
    "fewer-reveals",
    phase=Phase.QUEST,
    when=lambda g, use: (
        use.event.trigger == Window.BEFORE_COMMITTING and cards_to_reveal(g, g.state.round) > 1
    ),
    otherwise="only before committing, with two or more cards to be revealed",
)
def gildors_counsel(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.CARDS_REVEALED, change=-1)


song("02081", Sphere.SPIRIT)
