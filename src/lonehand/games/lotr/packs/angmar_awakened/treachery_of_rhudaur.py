"""The Treachery of Rhudaur: player cards."""

from lonehand.engine.events import Note
from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import ANY, ITSELF, YOURS, Limit, Use
from lonehand.games.lotr.printed import ALLY, PRINTED, Printed, Sphere, Trait
from lonehand.games.lotr.records import Record
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.entering import can_enter_play, put_into_play
from lonehand.games.lotr.rules.log import whose
from lonehand.games.lotr.rules.players import choose_player, players
from lonehand.games.lotr.rules.table import PASS, choose_code, still_here
from lonehand.games.lotr.state import HAND, PLAYER_DECK, Seat
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period
from lonehand.games.lotr.triggers import DISCARDED_FROM_HAND, ENTERS_PLAY, REVEALING, ROUND_ENDS
from lonehand.games.lotr.vocabulary.costs import DISCARD_A_CARD, EXHAUST_IT
from lonehand.games.lotr.vocabulary.declare import ONCE_A_ROUND, card
from lonehand.games.lotr.vocabulary.effects import draws_a_card, recover
from lonehand.games.lotr.vocabulary.groups import ENEMIES, ENGAGED_ENEMIES, HEROES, YOUR_ENEMIES
from lonehand.games.lotr.vocabulary.phrases import (
    boost,
    cancel_revealed_card,
    leaves_at_end,
    never_fights,
)
from lonehand.games.lotr.vocabulary.searching import ANY_CARD, Wanted
from lonehand.games.lotr.vocabulary.targets import (
    A_CHARACTER,
    both,
    can_cancel_revealed,
    can_draw,
    subject_remains,
)
from lonehand.games.lotr.vocabulary.who import A_PLAYER

ERESTOR = card("10084", "You draw 3 more cards each round, and discard your hand as it ends.")


@ERESTOR.gives(aspects.CARDS_DRAWN, YOURS, 3).forced(
    ROUND_ENDS, ANY, when=lambda g, use: g.state.hand
)
def erestor(g: Game, use: Use) -> None:
    hand = list(g.state.hand)
    top = choose_code(g, Kind.CHOICE, "Your hand is discarded. Which card lies on top?", hand, use)
    hand.remove(top)
    for code in (*hand, top):
        piles.discard_from_hand(g, code)


REINFORCEMENTS = card(
    "10085",
    "Three heroes must share the cost. Up to 2 allies from any hands join any players, and "
    "return to hand as the phase ends.",
)
REINFORCEMENTS.text.pools = 3
AN_ALLY_CARD = Wanted("ally", (ALLY,))


def takers(g: Game, ally: Printed) -> list[Seat]:
    able = []
    for seat in players(g):
        with g.as_seat(seat.number):
            if can_enter_play(g, ally):
                able.append(seat)
    return able


def reserves(g: Game, hand: list[str]) -> list[Printed]:
    return [PRINTED[code] for code in AN_ALLY_CARD.among(hand) if takers(g, PRINTED[code])]


def call_up(g: Game, use: Use) -> list[tuple[Seat, Printed, Seat]]:
    """Each player offers from their own hand, in turn. Returns each owner, ally and controller."""
    called: list[tuple[Seat, Printed, Seat]] = []
    for owner in players(g, use.player):
        hand = list(owner.hand)
        with g.as_seat(owner.number):
            while len(called) < 2:
                titles = [ally.name for _, ally, _ in called if ally.unique]
                options = {ally.slug: ally for ally in reserves(g, hand) if ally.name not in titles}
                prompt = f"{use.card.name}: put an ally into play?"
                ally = g.ask(Kind.CHOICE, prompt, {**options, PASS: None}, use)
                if ally is None:
                    break
                hand.remove(ally.code)
                taker = choose_player(g, f"Who gets {ally.name}?", takers(g, ally), use)
                called.append((owner, ally, taker))
    return called


@REINFORCEMENTS.action(
    when=lambda g, use: any(reserves(g, seat.hand) for seat in players(g)),
    otherwise="needs an ally in a hand",
)
def reinforcements(g: Game, use: Use) -> None:
    for owner, ally, taker in call_up(g, use):
        owner.hand.remove(ally.code)
        with g.as_seat(taker.number):
            leaves_at_end(g, put_into_play(g, ally.code, owner.number), Period.PHASE, HAND)


SPEAR = card(
    "10087",
    "On a Noldor or Silvan hero. Action, 3 times a phase, discard a card: +1 attack this phase.",
).attach_to(HEROES.having(Trait.NOLDOR, Trait.SILVAN).target())


@SPEAR.action(cost=DISCARD_A_CARD, limit=Limit(3, Period.PHASE))
def elven_spear(g: Game, use: Use) -> None:
    boost(g, use, still_here(g, [use.card.host]), attack=1)


HORN = card(
    "10088",
    "This phase every enemy has −1 attack. Or, at threat 40 or more, one player's have −3.",
)


@HORN.action(when=ENEMIES.exist, otherwise=ENEMIES.lacking)
def horns_cry(g: Game, use: Use) -> None:
    boost(g, use, ENEMIES(g), attack=-1)


@HORN.action(
    valour=True,
    label="valour",
    who=A_PLAYER,
    when=YOUR_ENEMIES.exist,
    otherwise=ENGAGED_ENEMIES.lacking,
)
def horns_cry_in_valour(g: Game, use: Use) -> None:
    boost(g, use, YOUR_ENEMIES(g), attack=-3)


def can_be_woven(g: Game, use: Use) -> list[str]:
    return ANY_CARD.among(g.state.discard[-1:])


WEAVER = card("10089", "Never fights. On arrival: shuffle your top discard into your deck.")


@never_fights(WEAVER).response(ENTERS_PLAY, ITSELF, when=can_be_woven)
def galadhrim_weaver(g: Game, use: Use) -> None:
    piles.shuffle(g, PLAYER_DECK, [g.state.discard.pop()])
    g.emit(Note(f"{use.card.name} shuffles a discarded card into {whose(g)} deck."))


HARP = card(
    "10090", "On a Spirit hero. When you discard a card from hand, exhaust to take it back."
)
HARP.attach_to(HEROES.having(Sphere.SPIRIT).target())
HARPED = Record[str](lambda code: f"{code} harped", Period.PHASE, each_player=True)


def still_discarded(g: Game, use: Use) -> bool:
    """An older copy in the pile will not do, once another Harp has taken this one."""
    code = use.event.code
    return code in g.state.discard and HARPED.times(g, code) < records.DISCARDS.times(g, code)


@HARP.response(DISCARDED_FROM_HAND, YOURS, cost=EXHAUST_IT, when=still_discarded)
def silver_harp(g: Game, use: Use) -> None:
    if still_discarded(g, use):
        HARPED.note(g, use.event.code)
        recover(g, use.event.code)


card("10091", "Once a round, when you discard from hand: draw 1.").response(
    DISCARDED_FROM_HAND, YOURS, limit=ONCE_A_ROUND, when=can_draw
)(draws_a_card)


def has_a_namesake_won(g: Game, use: Use) -> bool:
    return PRINTED[use.event.code].name in [PRINTED[code].name for code in g.state.victory]


card(
    "10092", "Cancel and discard a revealed card whose namesake is in the victory display."
).response(REVEALING, ANY, when=both(subject_remains, can_cancel_revealed, has_a_namesake_won))(
    cancel_revealed_card
)

FRIEND = card("10093", "On a character: it is also Noldor and Silvan.").attach_to(A_CHARACTER)
FRIEND.grants(Trait.NOLDOR).grants(Trait.SILVAN)
