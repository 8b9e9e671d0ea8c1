"""The Road Darkens: player cards, but for its hero."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ITSELF, Choice, Use
from lonehand.games.lotr.packs.ring_saga.hobbits import stout_against_the_great
from lonehand.games.lotr.printed import ATTACHMENT, PRINTED, Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import heal
from lonehand.games.lotr.rules.gaining import gain
from lonehand.games.lotr.rules.leaving import VICTORY, discard_shadow
from lonehand.games.lotr.rules.log import log_code, whose
from lonehand.games.lotr.rules.modifiers import affected
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.position import leave_play
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import choose_code, choose_codes, host_of
from lonehand.games.lotr.state import PARTY, PLAYER_DECK, Seat
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind
from lonehand.games.lotr.triggers import DAMAGED, ENTERS_PLAY, PLAYED
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import card, carry_on
from lonehand.games.lotr.vocabulary.fighting import shadows_of
from lonehand.games.lotr.vocabulary.groups import (
    CHARACTERS,
    CONDITIONS,
    ENEMIES,
    HEROES,
)
from lonehand.games.lotr.vocabulary.phrases import (
    boost,
    choose_one,
    is_readied,
    leaves_as_round_ends,
)
from lonehand.games.lotr.vocabulary.searching import Wanted, bring_in, can_bring_in, search_deck
from lonehand.games.lotr.vocabulary.targets import (
    DECK_IS_EMPTY,
    both,
    can_be_readied,
    can_draw,
    deck_has_cards,
    from_hand,
)

ISTARI = CHARACTERS.having(Trait.ISTARI)

GALADRIEL = card(
    "142003",
    "When played from hand: an attachment costing up to 3 enters play from your top 5 cards, and "
    "you restack the rest. She is discarded when the round ends.",
)
leaves_as_round_ends(GALADRIEL)


@GALADRIEL.sequel()
def galadriels_gift(g: Game, use: Use) -> None:
    cheap = Wanted(types=(ATTACHMENT,), most_cost=3).among(g.state.seen)
    able = [code for code in cheap if can_bring_in(g, code)]
    gifts = choose_codes(g, Kind.TAKE, "Put into play: an attachment", able, 0, 1, use)
    g.then(piles.put_back, PLAYER_DECK)  # first, since the gift may draw a card
    for code in gifts:
        g.state.seen.remove(code)
        bring_in(g, code)


@GALADRIEL.response(PLAYED, ITSELF, when=both(from_hand, deck_has_cards), obvious=True)
def galadriel(g: Game, use: Use) -> None:
    g.then(piles.look_at_top, PLAYER_DECK, 5)
    carry_on(g, use, galadriels_gift)


BOROMIR = card(
    "142004",
    "+2 defence against enemies whose engagement cost tops your threat. Damage readies him.",
)
BOROMIR.constant(aspects.DEFENCE_AGAINST, ITSELF)(stout_against_the_great)
BOROMIR.response(DAMAGED, ITSELF, when=can_be_readied, obvious=True)(is_readied)

ELROND = card(
    "142005",
    "On entering play: heal a hero completely, discard a Condition, or everyone draws 1. He is "
    "discarded when the round ends.",
)
leaves_as_round_ends(ELROND)


def draw_choices(g: Game, use: Use) -> dict[str, Choice]:
    options = {}
    for seat in players(g):
        with g.as_seat(seat.number):
            if can_draw(g, use):
                label = f"{seat.name} draws a card" if g.state.shared else "Draw a card"
                options[f"draw:{seat.number}"] = Choice(label, seat)
    return options


def elronds_gifts(g: Game, use: Use) -> dict[str, Choice]:
    gifts = {"draw": Choice("Everyone draws a card")} if draw_choices(g, use) else {}
    for hero in affected(g, HEROES.wounded(g), use.card):
        gifts[f"heal:{hero.id}"] = Choice(f"Heal {hero.name}", hero, hero.id)
    for woe in affected(g, CONDITIONS(g), use.card):
        gifts[f"discard:{woe.id}"] = Choice(f"Discard {woe.name}", woe, woe.id)
    return gifts


@ELROND.response(ENTERS_PLAY, ITSELF, when=elronds_gifts)
def elrond(g: Game, use: Use) -> None:
    chosen = choose_one(g, use, elronds_gifts(g, use))
    if chosen is None:
        for seat in players(g):
            with g.as_seat(seat.number):
                draw(g, 1)
    elif chosen.zone == PARTY:
        heal(g, [chosen], None, use.card)
    else:
        leave_play(g, [chosen])


@card("142006", "On entering play: fetch a Pipe from your deck.").response(
    ENTERS_PLAY, ITSELF, when=deck_has_cards
)
def bilbo_baggins(g: Game, use: Use) -> None:
    search_deck(g, use, Wanted("Pipe", (ATTACHMENT,), (Trait.PIPE,)))


@card(
    "142007",
    "Discard your top card: your Istari readies, and adds that card's cost to his attack this "
    "phase. This goes to the victory display.",
).action(
    when=deck_has_cards, otherwise=DECK_IS_EMPTY, target=ISTARI.yours.exhausted.target("ready")
)
def flame_of_anor(g: Game, use: Use) -> None:
    fuel = PRINTED[piles.discard_top_card(g)]
    ready(g, [use.target])
    boost(g, use, [use.target], attack=fuel.cost)
    leave_play(g, [use.card], VICTORY)


def staffs_powers(g: Game, use: Use) -> dict[str, Choice]:
    powers = draw_choices(g, use)
    for hero in HEROES.gaining(g):
        powers[f"resource:{hero.id}"] = Choice(f"1 resource to {hero.name}", hero, hero.id)
    for shadow in shadows_of(g, ENEMIES.non_unique(g)):
        label = f"Discard a shadow card from {host_of(g, shadow).name}"
        powers[f"shadow:{shadow.id}"] = Choice(label, shadow, shadow.id)
    return powers


STAFF = card(
    "142008",
    "On Gandalf. Action, exhaust: a player draws 1, a hero gains 1 resource, or a non-unique enemy "
    "loses a shadow card.",
).attach_to(CHARACTERS.named("Gandalf").target())


@STAFF.action(cost=EXHAUST_IT, when=staffs_powers)
def gandalfs_staff(g: Game, use: Use) -> None:
    chosen = choose_one(g, use, staffs_powers(g, use))
    if isinstance(chosen, Seat):
        with g.as_seat(chosen.number):
            draw(g, 1)
    elif chosen.zone == PARTY:
        gain(g, [chosen], 1, use.card)
    else:
        discard_shadow(g, chosen)


PIPE = card(
    "142009", "On an Istari, one each. Action, exhaust: swap a card in hand for your top card."
)


@PIPE.attach_to(ISTARI.target(), one_each=True).action(
    cost=EXHAUST_IT,
    when=lambda g, use: g.state.hand and len(g.state.deck),
    otherwise="needs a card in hand and one in your deck",
)
def wizard_pipe(g: Game, use: Use) -> None:
    given = choose_code(g, Kind.PUT_BACK, "Which card goes on top of your deck?", g.state.hand, use)
    taken = piles.take_top(
        g, PLAYER_DECK, f"Take the top card of {whose(g)} deck. Which is it?", "draw"
    )
    g.state.hand.remove(given)
    piles.add_to_hand(g, taken)
    piles.put_on_top(g, PLAYER_DECK, given)
    log_code(g, given, f"goes on top of {whose(g)} deck")
