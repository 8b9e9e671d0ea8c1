"""A player leaving the game."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.events import Eliminated
from lonehand.games.lotr.printed import HERO, LOCATION, PRINTED
from lonehand.games.lotr.rules.areas import give_up_area
from lonehand.games.lotr.rules.ending import lose
from lonehand.games.lotr.rules.facedown import discard_facedown, unseen_with
from lonehand.games.lotr.rules.leaving import discard_shadow, take_off_table
from lonehand.games.lotr.rules.log import log
from lonehand.games.lotr.rules.modifiers import because
from lonehand.games.lotr.rules.players import pass_first_player_token, player_count, players
from lonehand.games.lotr.rules.timing import occurrence
from lonehand.games.lotr.state import DISCARD, HELD, IN_PLAY, PRISON, STAGING, Card, Seat
from lonehand.games.lotr.steps import Game, step
from lonehand.games.lotr.triggers import RETURNS, STAGED, Occurrence


def eliminate_the_bereft(g: Game) -> list[Occurrence]:
    """Whoever has no hero left is out, but for one whose only hero has been taken prisoner."""
    state = g.state
    owners = [card.owner for card in state.all_characters if card.printed.type is HERO]
    if aspects.BECOMES_A_HERO.name in state.constants:
        owners += [
            c.controller for c in state.all_characters if because(g, aspects.BECOMES_A_HERO, c)
        ]
    if state.shared:
        owners += [p.owner for p in state.zones[PRISON] if len(state.seats[p.owner].heroes) == 1]
    events = []
    for seat in players(g):
        if seat.number not in owners and not _has_a_lost_hero(g, seat):
            events += eliminate(g, seat, "all heroes are dead")
    return events


def _has_a_lost_hero(g: Game, seat: Seat) -> bool:
    """One who was shuffled into the deck, and may yet be found."""
    cards = (*seat.deck.contents(), *seat.hand, *g.state.seen)
    return any(PRINTED[code].type is HERO for code in cards)


def eliminate(g: Game, seat: Seat, cause: str) -> list[Occurrence]:
    """With the last player the game is lost. Returns the occurrences, for the caller to raise."""
    state = g.state
    if player_count(g) == 1 and state.apart is None:
        lose(g, cause)
    g.emit(Eliminated(seat.name, cause))
    for attack in state.attacks:
        if not attack.by_player and attack.seat == seat.number:
            attack.enemy = ""  # an attack with no enemy has stopped
    events = []
    for enemy in [card for card in state.all_engaged if card.controller == seat.number]:
        events += _disengage(g, enemy)
    for card in state.zones[HELD].copy():
        if card.controller == seat.number and card.printed.type is LOCATION:
            card.progress = 0
            events += _disengage(g, card)
    for unseen in unseen_with(g, seat.id):
        discard_facedown(g, unseen, "a hidden card")
    # Characters first, so that their attachments leave with them.
    for card in [*state.all_characters, *state.cards.values()]:
        if card.controller == seat.number and card.zone in IN_PLAY:
            events += take_off_table(g, card, DISCARD)
    seat.discard += seat.hand
    seat.hand = []
    seat.eliminated = True
    g.then_for(seat.number, discard_whole_deck)
    if state.apart is not None:
        state.first = state.first_among(state.apart.here, state.apart.token)
        if not players(g):
            g.before_all(give_up_area)
    elif state.first == seat.number:
        pass_first_player_token(g)
    return events


def _disengage(g: Game, enemy: Card) -> list[Occurrence]:
    if enemy.ticket:  # a player's card cannot lie in the staging area
        return take_off_table(g, enemy, DISCARD)
    for shadow in [shadow for shadow in g.state.shadows if shadow.host == enemy.id]:
        discard_shadow(g, shadow)
    g.state.move(enemy, STAGING)
    log(g, enemy, "returns to the staging area")
    return [occurrence(STAGED, enemy, how=RETURNS)]


@step
def discard_whole_deck(g: Game) -> None:
    """With a card of it facedown elsewhere the deck stays shut, or it would tell which."""
    seat = g.state.you
    if not seat.deck.facedown:
        for code in sorted(seat.deck.contents().elements()):
            seat.deck.remove(code)
            seat.discard.append(code)
