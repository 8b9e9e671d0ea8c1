"""What must hold at every question. Random play checks it, and so does importing a save."""

from collections import Counter

from lonehand.games.lotr import aspects, records
from lonehand.games.lotr.abilities import TEXTS
from lonehand.games.lotr.printed import HERO, PRINTED, CardType, Keyword
from lonehand.games.lotr.rules.areas import leaders
from lonehand.games.lotr.rules.facedown import all_unseen
from lonehand.games.lotr.rules.modifiers import because, has, hit_points_left
from lonehand.games.lotr.rules.parties import player_cards
from lonehand.games.lotr.rules.piles import deck_named
from lonehand.games.lotr.rules.players import players
from lonehand.games.lotr.rules.progress import left_to_explore
from lonehand.games.lotr.rules.setting_up import encounter_cards
from lonehand.games.lotr.rules.table import enemies, locations
from lonehand.games.lotr.rules.threat import ELIMINATION
from lonehand.games.lotr.state import ACTIVE, ATTACHED, GUARDED, PARTY, PILES, PLAYER_DECK, QUEST
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Phase


def check(g: Game) -> None:
    _every_card_is_somewhere(g)
    if g.state.apart is None:
        _area_is_in_order(g)
        return
    seats = sorted(seat for group in g.state.apart.groups for seat in group)
    assert seats == list(range(len(g.state.seats))), "a player is not in one staging area"
    twin = Game(g.type, g.setup, g.rules, g.state.copy())
    for leader in leaders(g):
        twin.state.sit(leader)
        _area_is_in_order(twin)


def _most_active(g: Game) -> int:
    """A location that joins the active one may be replaced there by any other."""
    texts = [TEXTS[code] for code in encounter_cards(g.setup.scenario, g.rules)]
    given = {constant.aspect for text in texts for constant in text.constants}
    return 2 if aspects.JOINS_ACTIVE.name in given else 1


def _area_is_in_order(g: Game) -> None:
    state = g.state
    _seats_are_in_order(g)
    movable = [card for card in state.zones[ACTIVE] if not because(g, aspects.IMMUNE, card)]
    assert len(movable) <= 1 or len(movable) <= _most_active(g), "two locations are active"
    assert len(state.zones[QUEST]) <= 1, "two stages are in play"
    attachments = [card for card in state.attached if card.printed.type is not HERO]
    titles = [
        c.name for c in state.all_characters + attachments if c.printed.unique and not c.facedown
    ]
    assert len(titles) == len(set(titles)), "a unique card is in play twice"
    for card in state.cards.values():
        assert min(card.damage, card.resources, card.progress) >= 0, f"{card} owes tokens"
        if card.zone in (ATTACHED, GUARDED):
            assert card.host in state.cards or card.host == PLAYER_DECK, f"{card} has no host"
    for enemy in enemies(g):
        assert hit_points_left(g, enemy) > 0 or has(g, enemy, Keyword.INDESTRUCTIBLE), (
            f"{enemy} should be dead"
        )
    for location in locations(g):
        unexplored = left_to_explore(g, location) > 0 or not location.printed.quest_points
        assert unexplored or because(g, aspects.PASSES_PROGRESS, location), (
            f"{location} should be explored"
        )
    if state.phase != Phase.COMBAT and not state.attacks:
        assert all(card.ticket for card in state.shadows), "a shadow card has outlived its attack"
    for unseen in all_unseen(g):
        assert unseen.ticket in deck_named(g, unseen.deck).facedown, f"{unseen} is in no deck"


def _seats_are_in_order(g: Game) -> None:
    state = g.state
    playing = [seat.number for seat in players(g) if not seat.eliminated]
    assert state.first in playing, "the first player is out of the game"
    for seat in state.seats:
        if not (seat.eliminated or g.result):
            assert 0 <= seat.threat < ELIMINATION, f"threat is {seat.threat}"
    for card in state.cards.values():
        assert 0 <= card.owner < len(state.seats), f"{card} has no owner"
    for card in state.all_characters + state.all_engaged:
        assert card.controller in playing, f"{card} is with nobody in the game"
    for card in state.attached:
        host = state.cards.get(card.host)
        if host is not None and host.zone == PARTY:
            assert card.controller == host.controller, f"{card} is not its bearer's"


def _every_card_is_somewhere(g: Game) -> None:
    state = g.state
    found = Counter(code for pile in PILES for code in getattr(state, pile))
    found.update(code for seat in state.seats for code in seat.hand + seat.discard)
    found.update(
        c.printed.front or c.code for c in state.every_card() if not c.ticket and c.zone != QUEST
    )
    for deck in (*[seat.deck for seat in state.seats], state.encounter_deck, *state.decks.values()):
        known = [code for code in deck.facedown.values() if code is not None]
        found.update(deck.unaccounted() + Counter((*deck.top, *deck.bottom, *known)))
        unknown = len(deck.facedown) - len(known)
        assert deck.unaccounted().total() == deck.loose + unknown, f"the {deck.name} miscounts"
    found -= Counter(code for code in state.victory if PRINTED[code].type is CardType.QUEST)
    dealt = Counter(player_cards(g.setup) + encounter_cards(g.setup.scenario, g.rules))
    dealt.update(code for seat in state.seats for code in seat.heroes)
    dealt.update(records.BROUGHT_IN.read(g))
    assert found == dealt, f"cards lost: {dealt - found}, gained: {found - dealt}"
